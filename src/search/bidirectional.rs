use super::queue::Queue;
use super::{Found, Graph, Node, Order, STRAIGHT, Search, Step, WeightedGrid};
use crate::solver::Solver;

/// Breadth-first search from both ends, until the two touch.
///
/// Both share one queue, which makes them take turns a whole layer at a time. That is why the first
/// touch gives a route of fewest moves. Takes O(cells) steps.
///
/// ```
/// use chageun::search::{Bidirectional, Grid, Rank, Route, Shape, WeightedGrid};
/// use chageun::solver::Solver;
///
/// let shape = Shape { rows: 3, columns: 4 };
/// let graph = WeightedGrid::new(Grid::filled(shape, 1).into(), shape.last(), false, Rank::Cost);
/// assert_eq!(Route::<Bidirectional>::new(graph, shape.first()).finished().length(), Some(6));
/// ```
#[derive(Clone, Debug)]
pub struct Bidirectional {
    graph: WeightedGrid,
    queue: Queue,
    /// How much of the queue is from the start, and how much from the goal.
    waiting: [u32; 2],
    /// The cell that left the queue last, and its neighbours still to be looked at.
    current: Node,
    slots: std::ops::Range<u32>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Only the start is in the queue.
    Half,
    Searching,
    /// The current cell touches the other search through this slot.
    Met(u32),
    Arrived,
}

impl Iterator for Bidirectional {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (from, goal) = (self.current, self.graph.goal());
        match self.phase {
            Phase::Half if from == goal => Some(self.arrive()),
            Phase::Half if self.graph.is_open(goal) => {
                self.graph.plant_goal();
                self.enqueue(goal);
                self.phase = Phase::Searching;
                Some(Step::Start { node: goal })
            }
            Phase::Searching => match self.slots.next() {
                Some(slot) => Some(self.probe(slot)),
                None => self.dequeue(),
            },
            Phase::Met(slot) => {
                if self.graph.is_from_goal(from) {
                    self.graph.join(self.graph.neighbour(from, slot), WeightedGrid::opposite(slot));
                } else {
                    self.graph.join(from, slot);
                }
                Some(self.arrive())
            }
            Phase::Half | Phase::Arrived => None,
        }
    }
}

impl Bidirectional {
    fn dequeue(&mut self) -> Option<Step> {
        // An end that has nothing left to look at is walled in.
        if self.waiting.contains(&0) {
            return None;
        }
        let (node, _) = self.queue.pop()?;
        self.waiting[self.side(node)] -= 1;
        self.graph.close(node);
        let opens_layer = node == self.current || self.side(node) != self.side(self.current);
        (self.current, self.slots) = (node, 0..self.graph.degree(node));
        Some(Step::Dequeue { node, opens_layer })
    }

    fn probe(&mut self, slot: u32) -> Step {
        let from = self.current;
        let (to, mut found) = self.graph.probe(from, slot);
        if found == Found::New {
            self.enqueue(to);
        } else if found == Found::Seen && self.side(to) != self.side(from) {
            (self.phase, found) = (Phase::Met(slot), Found::Met);
        }
        Step::Probe { from, to, found }
    }

    fn enqueue(&mut self, node: Node) {
        self.queue.push(node);
        self.waiting[self.side(node)] += 1;
    }

    fn arrive(&mut self) -> Step {
        self.phase = Phase::Arrived;
        Step::Arrive { node: self.graph.goal() }
    }

    fn side(&self, node: Node) -> usize {
        self.graph.is_from_goal(node).into()
    }
}

impl Solver for Bidirectional {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.queue.bytes()
    }

    fn frontier(&self) -> &[Node] {
        self.queue.waiting()
    }
}

impl Search for Bidirectional {
    type Graph = WeightedGrid;
    const ORDER: Order = Order::Queue;

    fn new(graph: WeightedGrid) -> Self {
        let queue = Queue::default();
        Self { graph, queue, waiting: [0; 2], current: 0, slots: 0..0, phase: Phase::Searching }
    }

    fn start(&mut self, root: Node) -> Step {
        self.graph.plant(root);
        self.enqueue(root);
        (self.current, self.phase) = (root, Phase::Half);
        Step::Start { node: root }
    }

    fn graph(&self) -> &WeightedGrid {
        &self.graph
    }

    fn graph_mut(&mut self) -> &mut WeightedGrid {
        &mut self.graph
    }

    fn arrived(&self) -> Option<Node> {
        (self.phase == Phase::Arrived).then(|| self.graph.goal())
    }

    fn reached(&self) -> usize {
        self.queue.pushed()
    }

    fn deepest(&self) -> u32 {
        (self.graph.tally().dearest / STRAIGHT) as u32
    }
}
