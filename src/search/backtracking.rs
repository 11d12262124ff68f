use super::{Found, Graph, GridGraph, Node, Twist};

/// Unmarks each cell on the way back, so that a depth-first search walks every route to the goal.
#[derive(Clone, Debug)]
pub struct Backtracking {
    goal: Node,
    directions: u32,
    length: u32,
    /// How many routes have been walked.
    pub routes: u64,
    /// The fewest cells on any of them.
    pub shortest: Option<u32>,
}

impl Backtracking {
    /// Only the graph's first `directions` directions are tried.
    pub fn new(goal: Node, directions: u32) -> Self {
        Self { goal, directions, length: 0, routes: 0, shortest: None }
    }

    fn enter(&mut self, node: Node) {
        self.length += 1;
        if node == self.goal {
            self.routes += 1;
            self.shortest = Some(self.shortest.map_or(self.length, |best| best.min(self.length)));
        }
    }
}

impl Twist<GridGraph> for Backtracking {
    fn degree(&self, _: &GridGraph, node: Node) -> u32 {
        if node == self.goal { 0 } else { self.directions }
    }

    fn probe(&mut self, graph: &mut GridGraph, from: Node, slot: u32) -> (Node, Found) {
        let (to, found) = graph.probe(from, slot);
        if found == Found::New {
            self.enter(to);
        }
        (to, found)
    }

    fn plant(&mut self, graph: &mut GridGraph, root: Node) {
        graph.plant(root);
        self.enter(root);
    }

    fn close(&mut self, graph: &mut GridGraph, node: Node) {
        graph.forget(node);
        self.length -= 1;
    }
}
