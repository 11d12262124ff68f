use super::queue::Queue;
use super::{Found, Graph, Node, Order, Search, Step};
use crate::solver::{Solver, one_by_one};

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
    /// The node that left the queue last, and its neighbours still to be looked at.
    current: Node,
    slots: std::ops::Range<u32>,
    /// How many layers have been opened, and how much of the last is still in the queue.
    layers: u32,
    left_in_layer: usize,
    arrived: Option<Node>,
}

impl<G: Graph> Iterator for BreadthFirst<G> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if let Some(slot) = self.slots.next() {
            let from = self.current;
            let (to, found) = self.graph.probe(from, slot);
            self.queue.push_if(found == Found::New, to);
            return Some(Step::Probe { from, to, found });
        }
        if self.arrived.is_some() {
            return None;
        }

        let node = self.queue.pop()?;
        self.graph.close(node);
        let opens_layer = self.count_layers();
        if self.graph.is_goal(node) {
            self.arrived = Some(node);
            return Some(Step::Arrive { node });
        }
        self.current = node;
        self.slots = 0..self.graph.degree(node);
        self.queue.reserve(self.slots.len());
        Some(Step::Dequeue { node, opens_layer })
    }
}

impl<G> BreadthFirst<G> {
    /// When a layer's first node leaves, the rest of the queue is exactly the rest of that layer.
    #[inline(always)]
    fn count_layers(&mut self) -> bool {
        let opens_layer = self.left_in_layer == 0;
        self.layers += u32::from(opens_layer);
        self.left_in_layer = if opens_layer { self.queue.len() } else { self.left_in_layer - 1 };
        opens_layer
    }
}

impl<G: Graph> Solver for BreadthFirst<G> {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.queue.bytes()
    }

    fn frontier(&self) -> &[Node] {
        self.queue.waiting()
    }

    /// Takes a dequeue and its probes as one turn, in which the compiler knows each call's branch.
    #[inline]
    fn advance(&mut self, most: u64) -> u64 {
        let Some(degree) = G::DEGREE else { return one_by_one(self, most) };
        let mut left = most - one_by_one(self, most.min(self.slots.len() as u64));
        while left > u64::from(degree) && self.slots.is_empty() {
            match self.next() {
                Some(Step::Dequeue { .. }) => left -= 1 + u64::from(degree),
                last => return most - left + u64::from(last.is_some()),
            }
            for _ in 0..degree {
                self.next();
            }
        }
        most - left + one_by_one(self, left)
    }
}

impl<G: Graph> Search for BreadthFirst<G> {
    type Graph = G;
    const ORDER: Order = Order::Queue;

    fn new(graph: G) -> Self {
        let queue = Queue::default();
        Self { graph, queue, current: 0, slots: 0..0, layers: 0, left_in_layer: 0, arrived: None }
    }

    #[inline]
    fn start(&mut self, root: Node) -> Step {
        self.graph.plant(root);
        self.queue.reserve(1);
        self.queue.push_if(true, root);
        Step::Start { node: root }
    }

    fn graph(&self) -> &G {
        &self.graph
    }

    fn graph_mut(&mut self) -> &mut G {
        &mut self.graph
    }

    fn arrived(&self) -> Option<Node> {
        self.arrived
    }

    fn reached(&self) -> usize {
        self.queue.pushed()
    }

    fn deepest(&self) -> u32 {
        self.layers.saturating_sub(1)
    }
}
