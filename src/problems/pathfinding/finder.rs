//! Any of the searches as one type, so that their lesson and timeline are compiled once.

use std::borrow::Cow;

use crate::search::{
    BestFirst, Bidirectional, BreadthFirst, Cost, DepthFirst, Graph, JumpPoint, Node, Order, Route,
    Search, Status, Step, WeightedGrid,
};
use crate::solver::Solver;

/// A search, and then the walk back from the goal.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each is named after its search")]
#[allow(clippy::large_enum_variant, reason = "each is dwarfed by its graph's arrays")]
pub enum Finder {
    BreadthFirst(Route<BreadthFirst<WeightedGrid>>),
    DepthFirst(Route<DepthFirst<WeightedGrid>>),
    Bidirectional(Route<Bidirectional>),
    BestFirst(Route<BestFirst>),
    JumpPoint(Route<JumpPoint>),
}

macro_rules! each {
    ($finder:expr, $route:ident => $body:expr) => {
        match $finder {
            Finder::BreadthFirst($route) => $body,
            Finder::DepthFirst($route) => $body,
            Finder::Bidirectional($route) => $body,
            Finder::BestFirst($route) => $body,
            Finder::JumpPoint($route) => $body,
        }
    };
}

impl Finder {
    /// The graph, with the marks made so far.
    #[inline]
    pub fn graph(&self) -> &WeightedGrid {
        each!(self, route => route.graph())
    }

    /// Where the search starts.
    pub fn root(&self) -> Node {
        each!(self, route => route.root())
    }

    /// How many cells are on the route traced so far.
    pub fn length(&self) -> u32 {
        each!(self, route => route.length()).unwrap_or(0)
    }

    /// The route's cost, once all of it has been traced.
    pub fn cost(&self) -> Option<Cost> {
        let graph = self.graph();
        (graph.status(self.root()) == Status::OnRoute).then(|| graph.tally().route)
    }

    /// How many cells have had their turn. Depth-first search gives a cell its turn on reaching it.
    pub fn expanded(&self) -> u32 {
        match self {
            Self::DepthFirst(route) => route.search().reached() as u32,
            _ => self.graph().tally().closed,
        }
    }

    /// How the frontier works.
    pub fn order(&self) -> Order {
        fn order<S: Search>(_: &Route<S>) -> Order {
            S::ORDER
        }
        each!(self, route => order(route))
    }

    /// The frontier: a queue from its front, or a stack from its bottom.
    pub fn waiting(&self) -> Cow<'_, [Node]> {
        match self {
            Self::BestFirst(route) => route.search().waiting().into(),
            Self::JumpPoint(route) => route.search().waiting().into(),
            _ => self.frontier().into(),
        }
    }
}

impl Iterator for Finder {
    type Item = Step;

    #[inline(never)]
    fn next(&mut self) -> Option<Step> {
        each!(self, route => route.next())
    }
}

impl Solver for Finder {
    fn bytes(&self) -> usize {
        each!(self, route => route.bytes())
    }

    fn frontier(&self) -> &[Node] {
        each!(self, route => route.frontier())
    }

    fn advance(&mut self, most: u64) -> u64 {
        each!(self, route => route.advance(most))
    }
}
