use super::{Found, Graph, Node, Order, Search, Step};
use crate::solver::Solver;

/// Depth-first search. Its stack is the call stack that the recursive version would have.
///
/// Takes O(nodes + edges) steps, each in amortised O(1).
///
/// ```
/// use chageun::search::{DepthFirst, Forest, ForestGraph, Found, Search, Step};
///
/// let forest = Forest { size: 4, edges: vec![(1, 2), (2, 3), (1, 4)] };
/// let mut search = DepthFirst::new(ForestGraph::new(&forest, None));
/// search.start(1);
/// let order = search.filter_map(|step| match step {
///     Step::Probe { to, found: Found::New, .. } => Some(to),
///     _ => None,
/// });
/// assert!(order.eq([2, 3, 4]));
/// ```
#[derive(Clone, Debug)]
pub struct DepthFirst<G> {
    graph: G,
    stack: Vec<Node>,
    /// For each node on the stack, the next neighbour to look at.
    cursors: Vec<u32>,
    reached: usize,
    tallest: usize,
    arrived: Option<Node>,
}

impl<G: Graph> Iterator for DepthFirst<G> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let node = *self.stack.last()?;
        if self.graph.is_goal(node) {
            return self.arrived.replace(node).is_none().then_some(Step::Arrive { node });
        }

        let cursor = self.cursors.last_mut()?;
        if *cursor == self.graph.degree(node) {
            self.stack.pop();
            self.cursors.pop();
            self.graph.close(node);
            return Some(Step::Retreat { node });
        }
        let (to, found) = self.graph.probe(node, *cursor);
        *cursor += 1;
        if found == Found::New {
            self.enter(to);
        }
        Some(Step::Probe { from: node, to, found })
    }
}

impl<G> DepthFirst<G> {
    fn enter(&mut self, node: Node) {
        self.stack.push(node);
        self.cursors.push(0);
        self.reached += 1;
        self.tallest = self.tallest.max(self.stack.len());
    }
}

impl<G: Graph> Solver for DepthFirst<G> {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.tallest * size_of::<(Node, u32)>()
    }

    fn frontier(&self) -> &[Node] {
        &self.stack
    }
}

impl<G: Graph> Search for DepthFirst<G> {
    type Graph = G;
    const ORDER: Order = Order::Stack;

    fn new(graph: G) -> Self {
        Self { graph, stack: vec![], cursors: vec![], reached: 0, tallest: 0, arrived: None }
    }

    fn start(&mut self, root: Node) -> Step {
        self.graph.plant(root);
        self.enter(root);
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
        self.reached
    }

    fn deepest(&self) -> u32 {
        self.tallest.saturating_sub(1) as u32
    }
}
