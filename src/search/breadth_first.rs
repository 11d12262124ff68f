use super::queue::Queue;
use super::{Found, Graph, Node, Order, Search, Step};
use crate::solver::{Solver, one_by_one};

/// How many steps are taken between two looks at the queue as a whole.
const STRETCH: u32 = 512;

/// Breadth-first search: nodes leave the queue in order of their distance from the root.
///
/// Takes O(nodes + edges) steps, each in amortised O(1).
///
/// ```
/// use chageun::search::{BreadthFirst, Forest, ForestGraph, Search, Step};
///
/// let forest = Forest { size: 4, edges: vec![(1, 2), (2, 3), (1, 4)] };
/// let mut search = BreadthFirst::new(ForestGraph::new(&forest, None));
/// search.start(1);
/// let order = search.filter_map(|step| match step {
///     Step::Dequeue { node, .. } => Some(node),
///     _ => None,
/// });
/// assert!(order.eq([1, 2, 4, 3]));
/// ```
#[derive(Clone, Debug)]
pub struct BreadthFirst<G> {
    graph: G,
    queue: Queue,
    /// The node that left the queue last, its next neighbour to look at, and how many it has.
    current: Node,
    slot: u32,
    degree: u32,
    arrived: Option<Node>,
}

impl<G: Graph> Iterator for BreadthFirst<G> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.slot == self.degree {
            return self.dequeue();
        }
        let from = self.current;
        let (to, found) = self.graph.probe(from, self.slot);
        self.slot += 1;
        if found == Found::New {
            self.queue.push(to);
        }
        Some(Step::Probe { from, to, found })
    }
}

impl<G: Graph> BreadthFirst<G> {
    #[inline(always)]
    fn dequeue(&mut self) -> Option<Step> {
        if self.arrived.is_some() {
            return None;
        }
        let (node, opens_layer) = self.queue.pop()?;
        self.graph.close(node);
        if self.graph.is_goal(node) {
            self.arrived = Some(node);
            return Some(Step::Arrive { node });
        }
        (self.current, self.slot, self.degree) = (node, 0, self.graph.degree(node));
        Some(Step::Dequeue { node, opens_layer })
    }

    /// Plain steps, with the graph told now and then which nodes are next. One in a tree takes three.
    #[inline(always)]
    fn steps_with_foresight(&mut self, left: &mut u32) -> bool {
        while *left > 0 {
            let waiting = self.queue.waiting();
            self.graph.prefetch(&waiting[..waiting.len().min(STRETCH as usize / 3)]);
            let mut some = STRETCH.min(*left);
            *left -= some;
            if one_by_one(self, &mut some) {
                *left += some;
                return true;
            }
        }
        false
    }
}

impl<G: Graph> Solver for BreadthFirst<G> {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.queue.bytes()
    }

    fn frontier(&self) -> &[Node] {
        self.queue.waiting()
    }

    /// Where the degree is fixed, a turn is a dequeue and its probes, and each slot is a constant.
    #[inline(always)]
    fn turns(&mut self, left: &mut u32) -> bool {
        let Some(degree) = G::DEGREE else { return self.steps_with_foresight(left) };
        while self.slot == self.degree && *left > degree {
            // Room is made for many turns at once, which keeps every call out of the inner loop.
            let floor = left.saturating_sub(STRETCH).max(degree);
            self.queue.reserve(STRETCH as usize + 8);
            while *left > floor {
                let Some(step) = self.dequeue() else { return true };
                *left -= 1;
                let Step::Dequeue { node, .. } = step else { return true };
                macro_rules! probes {
                    ($($slot:literal)*) => {
                        [$(if $slot < degree { self.graph.probe(node, $slot) } else { (node, Found::Seen) }),*]
                    };
                }
                self.queue.push_new(probes!(0 1 2 3));
                self.slot = degree;
                *left -= degree;
            }
        }
        false
    }
}

impl<G: Graph> Search for BreadthFirst<G> {
    type Graph = G;
    const ORDER: Order = Order::Queue;

    fn new(graph: G) -> Self {
        let queue = Queue::default();
        Self { graph, queue, current: 0, slot: 0, degree: 0, arrived: None }
    }

    #[inline(always)]
    fn start(&mut self, root: Node) -> Step {
        self.graph.plant(root);
        self.queue.push(root);
        Step::Start { node: root }
    }

    #[inline(always)]
    fn graph(&self) -> &G {
        &self.graph
    }

    fn graph_mut(&mut self) -> &mut G {
        &mut self.graph
    }

    fn arrived(&self) -> Option<Node> {
        self.arrived
    }

    #[inline(always)]
    fn reached(&self) -> usize {
        self.queue.pushed()
    }

    fn deepest(&self) -> u32 {
        self.queue.layers().saturating_sub(1)
    }
}
