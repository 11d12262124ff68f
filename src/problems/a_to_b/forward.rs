use super::AToB;
use crate::search::{Found, Graph, Node, Status};
use crate::solver::push;

#[derive(Clone, Copy, Debug)]
struct Branch {
    number: i64,
    parent: Node,
    status: Status,
}

/// The numbers that can be made from A, which come into being as a search looks at them.
///
/// Doubling gives an even number and appending 1 an odd one, so no number is made twice and
/// nothing needs a visited mark. A number past B is kept, as blocked, to be drawn as cut.
#[derive(Clone, Debug)]
pub struct NumberTree {
    branches: Vec<Branch>,
    b: i64,
}

impl NumberTree {
    /// The node of A.
    pub const ROOT: Node = 0;

    pub(super) fn new(pair: AToB) -> Self {
        let root = Branch { number: pair.a as i64, parent: Self::ROOT, status: Status::Unseen };
        // About as many as will be made, so that the list is not moved as it grows.
        let mut branches = Vec::with_capacity(4 * (pair.b / pair.a).isqrt() as usize + 1);
        branches.push(root);
        Self { branches, b: pair.b as i64 }
    }

    /// The number at a node.
    #[inline(always)]
    pub fn number(&self, node: Node) -> i64 {
        self.branches[node as usize].number
    }

    /// B.
    pub fn goal(&self) -> i64 {
        self.b
    }

    /// What move number `slot` makes of a node's number.
    #[inline(always)]
    pub(super) fn moved(&self, node: Node, slot: u32) -> i64 {
        if slot == 0 { self.number(node) * 2 } else { self.number(node) * 10 + 1 }
    }

    #[inline(always)]
    pub(super) fn grow(&mut self, parent: Node, number: i64) -> (Node, Found) {
        let (status, found) = if number > self.b {
            (Status::Blocked, Found::Blocked)
        } else {
            (Status::Waiting, Found::New)
        };
        push(&mut self.branches, Branch { number, parent, status });
        (self.branches.len() as Node - 1, found)
    }

    /// How many characters the widest number takes.
    pub(super) fn longest_number(&self) -> usize {
        let width = |branch: &Branch| {
            branch.number.unsigned_abs().max(1).ilog10() + 1 + u32::from(branch.number < 0)
        };
        self.branches.iter().map(width).max().unwrap_or(1) as usize
    }
}

impl Graph for NumberTree {
    const DEGREE: Option<u32> = Some(2);

    fn degree(&self, _: Node) -> u32 {
        2
    }

    #[inline(always)]
    fn probe(&mut self, from: Node, slot: u32) -> (Node, Found) {
        self.grow(from, self.moved(from, slot))
    }

    fn plant(&mut self, root: Node) {
        self.branches[root as usize].status = Status::Waiting;
    }

    #[inline(always)]
    fn close(&mut self, node: Node) {
        self.branches[node as usize].status = Status::Done;
    }

    fn trace(&mut self, node: Node) {
        self.branches[node as usize].status = Status::OnRoute;
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.number(node) == self.b
    }

    fn status(&self, node: Node) -> Status {
        self.branches[node as usize].status
    }

    fn parent(&self, node: Node) -> Option<Node> {
        (node != Self::ROOT).then(|| self.branches[node as usize].parent)
    }

    fn nodes(&self) -> usize {
        self.branches.len()
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.branches[..])
    }
}
