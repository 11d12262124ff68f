use std::rc::Rc;

use super::{Cost, DIAGONAL, Direction, Found, Graph, Grid, Node, Rank, STRAIGHT, Status};

// An unreached cell's mark is `Grid::BLOCKED`, `Grid::OPEN` or this.
const SWEPT: u8 = 2;
// A reached cell's mark: the slot that led there, three flags, and its status on top.
const SLOT: u8 = 0b111;
const ROOT: u8 = 1 << 3;
const FROM_GOAL: u8 = 1 << 4;
const JUMPED: u8 = 1 << 5;
const WAITING: u8 = 1 << 6;
const DONE: u8 = 2 << 6;
const ON_ROUTE: u8 = 3 << 6;

/// What a search has spent so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The cells in the frontier now.
    pub waiting: u32,
    /// The most that there have been.
    pub most_waiting: u32,
    /// The cells that have left the frontier.
    pub closed: u32,
    /// The highest cost of any of those.
    pub dearest: Cost,
    /// The cost of the part of the route that has been traced.
    pub route: Cost,
}

/// A grid whose cells cost their weight to enter, joined in four directions or eight.
///
/// Slots 0 to 3 are [`Direction::CLOCKWISE`]. Slot 4 + i is the diagonal between slot i and the next:
/// it costs √2 times the weight, and needs both of those cells to be open.
///
/// As a [`Graph`] it serves the searches that know no costs, and counts every move as [`STRAIGHT`].
#[derive(Clone, Debug)]
pub struct WeightedGrid {
    grid: Rc<Grid>,
    marks: Vec<u8>,
    /// Inverted, so that zeroed memory is infinite. Empty until the search starts, so that the first
    /// checkpoint is small.
    costs: Vec<Cost>,
    offsets: [u32; 8],
    degree: u32,
    goal: Node,
    /// The goal's column and row, with the border counted.
    goal_at: (u32, u32),
    rank: Rank,
    /// From this mark up, a cheaper way changes nothing. Greedy search keeps the first that it finds.
    settled: u8,
    tally: Tally,
}

impl WeightedGrid {
    /// `rank` matters to a best-first search only.
    pub fn new(grid: Rc<Grid>, goal: Node, diagonals: bool, rank: Rank) -> Self {
        let shape = grid.shape();
        let straight = |slot: usize| Direction::CLOCKWISE[slot % 4].offset(shape);
        Self {
            marks: grid.openings(),
            costs: vec![],
            offsets: std::array::from_fn(|slot| {
                straight(slot).wrapping_add(if slot < 4 { 0 } else { straight(slot + 1) })
            }),
            degree: if diagonals { 8 } else { 4 },
            goal,
            goal_at: (goal % shape.stride(), goal / shape.stride()),
            rank,
            settled: if let Rank::Estimate(_) = rank { WAITING } else { DONE },
            tally: Tally::default(),
            grid,
        }
    }

    /// Where the search ends.
    pub fn goal(&self) -> Node {
        self.goal
    }

    /// What a best-first search takes the least of.
    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// What the search has spent so far.
    pub fn tally(&self) -> Tally {
        Tally { most_waiting: self.tally.most_waiting.max(self.tally.waiting), ..self.tally }
    }

    /// Whether there are eight directions.
    #[inline(always)]
    pub fn has_diagonals(&self) -> bool {
        self.degree == 8
    }

    /// Neighbour number `slot` of a cell.
    #[inline(always)]
    pub fn neighbour(&self, node: Node, slot: u32) -> Node {
        node.wrapping_add(self.offsets[slot as usize % 8])
    }

    /// The slot that leads back.
    #[inline(always)]
    pub fn opposite(slot: u32) -> u32 {
        slot ^ 2
    }

    /// Whether a cell is no wall.
    #[inline(always)]
    pub fn is_open(&self, node: Node) -> bool {
        self.marks.get(node as usize).is_some_and(|&mark| mark != Grid::BLOCKED)
    }

    /// Whether a move ends on an open cell, and cuts no corner.
    #[inline(always)]
    pub fn allows(&self, from: Node, slot: u32) -> bool {
        let open = |slot| self.is_open(self.neighbour(from, slot));
        open(slot) && (slot < 4 || open(slot % 4) && open((slot + 1) % 4))
    }

    /// What entering a cell by a slot costs.
    #[inline(always)]
    pub fn toll(&self, to: Node, slot: u32) -> Cost {
        Cost::from(self.weights()[to as usize]) * Self::length(slot)
    }

    /// What a move costs at weight 1.
    #[inline(always)]
    pub fn length(slot: u32) -> Cost {
        if slot < 4 { STRAIGHT } else { DIAGONAL }
    }

    /// Each node's weight, or 0 for a wall.
    #[inline(always)]
    pub fn weights(&self) -> &[u8] {
        self.grid.nodes()
    }

    /// g: the cost of the best way found to a cell. With none yet it is infinite.
    #[inline(always)]
    pub fn cost(&self, node: Node) -> Cost {
        !self.costs[node as usize]
    }

    /// h: the guess at the cost from a cell to the goal.
    #[inline(always)]
    pub fn estimate(&self, node: Node) -> Cost {
        let (Rank::Sum(heuristic) | Rank::Estimate(heuristic)) = self.rank else { return 0 };
        let (stride, (x, y)) = (self.offsets[1], self.goal_at);
        heuristic.estimate((node % stride).abs_diff(x), (node / stride).abs_diff(y))
    }

    /// What the rank makes of a reached cell.
    #[inline(always)]
    pub fn priority(&self, node: Node) -> Cost {
        self.estimate(node) + if let Rank::Estimate(_) = self.rank { 0 } else { self.cost(node) }
    }

    /// Offers a way into an open cell by a slot. It is taken if it is the first, or lowers the priority.
    #[inline(always)]
    pub fn relax(&mut self, to: Node, slot: u32, cost: Cost, jumped: bool) -> Found {
        let mark = self.marks[to as usize];
        if mark >= self.settled || cost >= self.cost(to) {
            return Found::Seen;
        }
        self.tally.waiting += u32::from(mark < WAITING);
        self.write(to, WAITING | if jumped { JUMPED } else { 0 } | slot as u8, cost);
        if mark < WAITING { Found::New } else { Found::Cheaper }
    }

    #[inline(always)]
    fn write(&mut self, node: Node, mark: u8, cost: Cost) {
        self.marks[node as usize] = mark;
        self.costs[node as usize] = !cost;
    }

    /// The slot by which a cell was reached.
    #[inline(always)]
    pub fn heading(&self, node: Node) -> Option<u32> {
        let mark = self.marks[node as usize];
        (mark >= WAITING && mark & ROOT == 0).then_some(u32::from(mark & SLOT))
    }

    /// Notes that a jump passed over an open cell.
    #[inline(always)]
    pub fn sweep(&mut self, node: Node) {
        let mark = &mut self.marks[node as usize];
        *mark = SWEPT.max(*mark);
    }

    /// Whether a jump passed over a cell, and none ended there.
    pub fn is_swept(&self, node: Node) -> bool {
        self.marks[node as usize] == SWEPT
    }

    /// Makes the goal a second root.
    pub fn plant_goal(&mut self) {
        self.plant(self.goal);
        self.marks[self.goal as usize] |= FROM_GOAL;
    }

    /// Whether a cell was reached from the goal's end.
    #[inline(always)]
    pub fn is_from_goal(&self, node: Node) -> bool {
        self.marks[node as usize] & FROM_GOAL != 0
    }

    /// Joins two searches that touch, by turning round the parents between them and the goal.
    pub fn join(&mut self, mut from: Node, slot: u32) {
        let mut onward = Some(slot);
        while let Some(slot) = onward {
            let to = self.neighbour(from, slot);
            onward = self.heading(to).map(Self::opposite);
            let kept = self.marks[to as usize] & !(SLOT | ROOT);
            self.write(to, kept | slot as u8, self.cost(from) + STRAIGHT);
            from = to;
        }
    }

    /// Whether a jump that has cost `cost` at this cell may have begun there.
    fn is_origin(&self, node: Node, cost: Cost) -> bool {
        self.marks[node as usize] >= DONE && self.cost(node) == cost
    }
}

impl Graph for WeightedGrid {
    #[inline(always)]
    fn degree(&self, _: Node) -> u32 {
        self.degree
    }

    #[inline(always)]
    fn probe(&mut self, from: Node, slot: u32) -> (Node, Found) {
        let to = self.neighbour(from, slot);
        if !self.allows(from, slot) {
            return (to, Found::Blocked);
        } else if self.marks[to as usize] >= WAITING {
            return (to, Found::Seen);
        }
        let side = self.marks[from as usize] & FROM_GOAL;
        self.write(to, WAITING | side | slot as u8, self.cost(from) + STRAIGHT);
        self.tally.waiting += 1;
        (to, Found::New)
    }

    fn plant(&mut self, root: Node) {
        if self.costs.is_empty() {
            self.costs = vec![0; self.marks.len()];
        }
        self.write(root, WAITING | ROOT, 0);
        self.tally.waiting += 1;
    }

    #[inline(always)]
    fn close(&mut self, node: Node) {
        self.marks[node as usize] += DONE - WAITING;
        self.tally.dearest = self.tally.dearest.max(self.cost(node));
        self.tally.most_waiting = self.tally.most_waiting.max(self.tally.waiting);
        self.tally.waiting -= 1;
        self.tally.closed += 1;
    }

    /// The route takes in the cells that a jump passed over, one at a time.
    fn trace(&mut self, node: Node) {
        self.marks[node as usize] |= ON_ROUTE;
        let Some(slot) = self.heading(node) else { return };
        let (behind, toll) = (self.neighbour(node, Self::opposite(slot)), self.toll(node, slot));
        self.tally.route += toll;
        if self.marks[node as usize] & JUMPED != 0
            && !self.is_origin(behind, self.cost(node) - toll)
        {
            self.write(behind, DONE | JUMPED | slot as u8, self.cost(node) - toll);
        }
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        node == self.goal
    }

    #[inline(always)]
    fn status(&self, node: Node) -> Status {
        match self.marks[node as usize] {
            Grid::BLOCKED => Status::Blocked,
            ON_ROUTE.. => Status::OnRoute,
            DONE.. => Status::Done,
            WAITING.. => Status::Waiting,
            _ => Status::Unseen,
        }
    }

    /// A jump's length is not stored: it began where the costs say that it did.
    fn parent(&self, node: Node) -> Option<Node> {
        let slot = self.heading(node)?;
        let (mut at, mut cost) = (node, self.cost(node));
        loop {
            cost = cost.saturating_sub(self.toll(at, slot));
            at = self.neighbour(at, Self::opposite(slot));
            if self.marks[node as usize] & JUMPED == 0 || self.is_origin(at, cost) {
                return Some(at);
            }
        }
    }

    fn nodes(&self) -> usize {
        self.marks.len()
    }

    fn bytes(&self) -> usize {
        self.marks.len() * (1 + size_of::<Cost>())
    }
}
