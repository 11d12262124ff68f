use super::{Found, Graph, Grid, Node, Shape, Status};
use crate::lanes;

/// A move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// The order in which the solvers and the listings look at neighbours.
    pub const CLOCKWISE: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// What the move adds to a node, wrapping.
    #[inline(always)]
    pub fn offset(self, shape: Shape) -> u32 {
        match self {
            Self::Right => 1,
            Self::Down => shape.stride(),
            Self::Left => 1u32.wrapping_neg(),
            Self::Up => shape.stride().wrapping_neg(),
        }
    }
}

// A reached cell's byte: its status above, and below it the slot that led there. The lowest bit is
// left to `Grid::OPEN`, so that it alone tells whether a cell is new.
const SLOT: u8 = 0b110;
const ROOT: u8 = 1 << 3;
const WAITING: u8 = 1 << 4;
const DONE: u8 = 1 << 5;
const ON_ROUTE: u8 = 1 << 6;

/// A grid's open cells, joined in four directions.
///
/// Wall, mark and parent share one byte a cell, so a probe is one load and a clone is small.
#[derive(Clone, Debug)]
pub struct GridGraph {
    shape: Shape,
    marks: Vec<u8>,
    goal: Node,
}

impl GridGraph {
    /// With no goal, a search visits all that it can reach.
    pub fn new(grid: &Grid, goal: Option<Node>) -> Self {
        let shape = grid.shape();
        // Node 0 is on the border, where no search arrives.
        Self { shape, marks: grid.openings(), goal: goal.unwrap_or(0) }
    }

    /// The grid's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Neighbour number `slot` of a cell.
    #[inline(always)]
    pub fn neighbour(&self, node: Node, slot: u32) -> Node {
        // `Direction::CLOCKWISE`, with no branch where the slot is not a constant.
        let length = if slot & 1 == 0 { 1 } else { self.shape.stride() };
        node.wrapping_add(if slot & 2 == 0 { length } else { length.wrapping_neg() })
    }

    /// Whether a cell is open and not yet reached.
    #[inline(always)]
    pub fn is_unseen(&self, node: Node) -> bool {
        self.marks[node as usize] == Grid::OPEN
    }

    /// Takes the mark off a cell, as backtracking does.
    pub fn forget(&mut self, node: Node) {
        self.marks[node as usize] = Grid::OPEN;
    }
}

impl Graph for GridGraph {
    const DEGREE: Option<u32> = Some(4);

    #[inline(always)]
    fn degree(&self, _: Node) -> u32 {
        4
    }

    #[inline(always)]
    fn probe(&mut self, from: Node, slot: u32) -> (Node, Found) {
        let to = self.neighbour(from, slot);
        let mark = &mut self.marks[to as usize];
        let new = *mark & Grid::OPEN;
        let found = match (new, *mark) {
            (Grid::OPEN, _) => Found::New,
            (_, Grid::BLOCKED) => Found::Blocked,
            _ => Found::Seen,
        };
        // Arithmetic, since in a random maze a branch on `new` cannot be predicted.
        *mark += new * ((WAITING | (slot as u8) << 1) - Grid::OPEN);
        (to, found)
    }

    #[inline(always)]
    fn plant(&mut self, root: Node) {
        self.marks[root as usize] = WAITING | ROOT;
    }

    #[inline(always)]
    fn close(&mut self, node: Node) {
        self.marks[node as usize] |= DONE;
    }

    fn trace(&mut self, node: Node) {
        self.marks[node as usize] |= ON_ROUTE;
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        node == self.goal
    }

    #[inline(always)]
    fn skippable(&self, from: Node) -> u32 {
        let ahead = self.marks[from as usize..].first_chunk();
        ahead.map_or(0, |marks| lanes::before(marks, Grid::OPEN))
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

    #[inline(always)]
    fn parent(&self, node: Node) -> Option<Node> {
        let mark = self.marks[node as usize];
        let slot = u32::from((mark & SLOT) >> 1);
        // The way back is two slots round.
        (mark >= WAITING && mark & ROOT == 0).then(|| self.neighbour(node, slot + 2))
    }

    fn nodes(&self) -> usize {
        self.marks.len()
    }

    fn bytes(&self) -> usize {
        self.marks.len()
    }
}
