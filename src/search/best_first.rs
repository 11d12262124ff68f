use std::marker::PhantomData;

use super::priority_queue::PriorityQueue;
use super::{Found, Graph, Node, Order, STRAIGHT, Search, Status, Step, WeightedGrid};
use crate::solver::{Solver, one_by_one};

/// How a best-first search gets from one cell to the next.
pub trait Moves: Clone {
    /// Whether a move is so short that a copy of it for each direction pays.
    const QUICK: bool = false;

    /// The slots to try from a cell, one bit each.
    fn slots(graph: &WeightedGrid, from: Node) -> u8;
    /// Moves in one direction, and offers the way there to the cell at which the move ends.
    fn follow(graph: &mut WeightedGrid, from: Node, slot: u32) -> (Node, Found);
}

/// One cell at a time, in every direction.
#[derive(Clone, Debug)]
pub struct Adjacent;

impl Moves for Adjacent {
    const QUICK: bool = true;

    #[inline(always)]
    fn slots(graph: &WeightedGrid, _: Node) -> u8 {
        if graph.has_diagonals() { 0xff } else { 0x0f }
    }

    #[inline(always)]
    fn follow(graph: &mut WeightedGrid, from: Node, slot: u32) -> (Node, Found) {
        let to = graph.neighbour(from, slot);
        // Most moves would gain nothing even at weight 1, so that is asked first.
        if graph.cost(from) + WeightedGrid::length(slot) < graph.cost(to)
            && graph.allows(from, slot)
        {
            let cost = graph.cost(from) + graph.toll(to, slot);
            return (to, graph.relax(to, slot, cost, false));
        }
        (to, if graph.allows(from, slot) { Found::Seen } else { Found::Blocked })
    }
}

/// Best-first search: the cell of least priority leaves the frontier next, and of equals the newest.
///
/// The graph's [`Rank`](super::Rank) makes it Dijkstra's algorithm, A* or greedy search. No cell
/// leaves twice, so it takes O(cells) steps.
///
/// ```
/// use chageun::search::{BestFirst, Grid, Rank, Route, STRAIGHT, Shape, WeightedGrid};
/// use chageun::solver::Solver;
///
/// let shape = Shape { rows: 2, columns: 3 };
/// let mut grid = Grid::filled(shape, 1);
/// grid.row_mut(0)[1] = 9;
/// let graph = WeightedGrid::new(grid.into(), shape.first() + 2, false, Rank::Cost);
/// let route = Route::<BestFirst>::new(graph, shape.first()).finished();
/// assert_eq!(route.graph().tally().route, 4 * STRAIGHT);
/// ```
#[derive(Clone, Debug)]
pub struct BestFirst<M = Adjacent> {
    graph: WeightedGrid,
    queue: PriorityQueue,
    /// The cell that left the queue last, and a bit for each direction still to be tried from it.
    current: Node,
    slots: u8,
    arrived: Option<Node>,
    moves: PhantomData<M>,
}

impl<M: Moves> Iterator for BestFirst<M> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.slots == 0 {
            return self.dequeue();
        }
        let slot = self.slots.trailing_zeros();
        self.slots &= self.slots - 1;
        Some(self.probe(slot))
    }
}

impl<M: Moves> BestFirst<M> {
    #[inline(always)]
    fn dequeue(&mut self) -> Option<Step> {
        if self.arrived.is_some() {
            return None;
        }
        let node = pop_waiting(&mut self.queue, &self.graph)?;
        self.graph.close(node);
        if self.graph.is_goal(node) {
            self.arrived = Some(node);
            return Some(Step::Arrive { node });
        }
        (self.current, self.slots) = (node, M::slots(&self.graph, node));
        Some(Step::Dequeue { node, opens_layer: false })
    }

    #[inline(always)]
    fn probe(&mut self, slot: u32) -> Step {
        let from = self.current;
        let (to, found) = M::follow(&mut self.graph, from, slot);
        if matches!(found, Found::New | Found::Cheaper) {
            self.queue.push(self.graph.priority(to), to);
        }
        Step::Probe { from, to, found }
    }

    /// The frontier, in the order in which it would leave.
    pub fn waiting(&self) -> Vec<Node> {
        let (mut queue, mut listed) = (self.queue.clone(), vec![0u8; self.graph.nodes() / 8 + 1]);
        let mut is_first = |node: &Node| {
            let (byte, bit) = (&mut listed[*node as usize / 8], 1 << (node % 8));
            std::mem::replace(byte, *byte | bit) & bit == 0
        };
        std::iter::from_fn(|| pop_waiting(&mut queue, &self.graph)).filter(&mut is_first).collect()
    }
}

/// A cell that was made cheaper is in the queue again, and its older entries are passed over.
#[inline(always)]
fn pop_waiting(queue: &mut PriorityQueue, graph: &WeightedGrid) -> Option<Node> {
    loop {
        let node = queue.pop()?;
        if graph.status(node) == Status::Waiting {
            return Some(node);
        }
    }
}

impl<M: Moves> Solver for BestFirst<M> {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.queue.bytes()
    }

    /// A turn is a dequeue and its probes, in which each slot is a constant.
    #[inline(always)]
    fn turns(&mut self, left: &mut u32) -> bool {
        if !M::QUICK {
            return one_by_one(self, left);
        }
        while self.slots == 0 && *left > 8 {
            if self.dequeue().is_none() {
                return true;
            }
            let slots = std::mem::take(&mut self.slots);
            *left -= 1 + slots.count_ones();
            macro_rules! probe {
                ($($slot:literal)*) => { $(if slots & 1 << $slot != 0 { self.probe($slot); })* };
            }
            probe!(0 1 2 3 4 5 6 7);
        }
        false
    }
}

impl<M: Moves> Search for BestFirst<M> {
    type Graph = WeightedGrid;
    const ORDER: Order = Order::Priority;

    fn new(graph: WeightedGrid) -> Self {
        let queue = PriorityQueue::new();
        Self { graph, queue, current: 0, slots: 0, arrived: None, moves: PhantomData }
    }

    fn start(&mut self, root: Node) -> Step {
        self.graph.plant(root);
        self.queue.push(self.graph.priority(root), root);
        Step::Start { node: root }
    }

    fn graph(&self) -> &WeightedGrid {
        &self.graph
    }

    fn graph_mut(&mut self) -> &mut WeightedGrid {
        &mut self.graph
    }

    fn arrived(&self) -> Option<Node> {
        self.arrived
    }

    fn reached(&self) -> usize {
        let tally = self.graph.tally();
        (tally.closed + tally.waiting) as usize
    }

    fn deepest(&self) -> u32 {
        (self.graph.tally().dearest / STRAIGHT) as u32
    }
}
