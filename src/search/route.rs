use super::{Graph, Node, Search, Status, Step};
use crate::solver::Solver;

/// A search from one root, and then the walk back along the parents from the goal.
#[derive(Clone, Debug)]
pub struct Route<S> {
    search: S,
    root: Node,
    started: bool,
    /// The part of the route traced so far: its newest node, and how many nodes it has.
    tip: Option<Node>,
    length: u32,
}

impl<S: Search> Route<S> {
    /// A root that is blocked gives no steps.
    pub fn new(graph: S::Graph, root: Node) -> Self {
        let started = graph.status(root) == Status::Blocked;
        Self { search: S::new(graph), root, started, tip: None, length: 0 }
    }

    /// The search, as far as it has got.
    pub fn search(&self) -> &S {
        &self.search
    }

    /// The graph, with the marks made so far.
    pub fn graph(&self) -> &S::Graph {
        self.search.graph()
    }

    /// Where the search starts.
    pub fn root(&self) -> Node {
        self.root
    }

    /// How many nodes are on the route traced so far, both ends counted.
    pub fn length(&self) -> Option<u32> {
        self.tip.map(|_| self.length)
    }

    fn trace_back(&mut self) -> Option<Step> {
        let node = match self.tip {
            None => self.search.arrived()?,
            Some(tip) => self.graph().parent(tip)?,
        };
        self.search.graph_mut().trace(node);
        self.tip = Some(node);
        self.length += 1;
        Some(Step::Trace { node })
    }
}

impl<S: Search> Iterator for Route<S> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if !self.started {
            self.started = true;
            return Some(self.search.start(self.root));
        }
        self.search.next().or_else(|| self.trace_back())
    }
}

impl<S: Search> Solver for Route<S> {
    fn bytes(&self) -> usize {
        self.search.bytes()
    }

    fn frontier(&self) -> &[Node] {
        self.search.frontier()
    }

    fn advance(&mut self, most: u64) -> u64 {
        let mut taken = 0;
        while taken < most && self.next().is_some() {
            taken += 1;
            if self.tip.is_none() {
                taken += self.search.advance(most - taken);
            }
        }
        taken
    }
}
