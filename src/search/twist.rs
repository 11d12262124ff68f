use super::{Found, Graph, Node, Status};

/// A change to how a search treats a graph. Each method's default changes nothing.
///
/// This is how a mistake reuses the right solver, which stays plain.
#[allow(missing_docs, reason = "each stands in for the method of `Graph` with the same name")]
pub trait Twist<G: Graph>: Clone {
    fn degree(&self, graph: &G, node: Node) -> u32 {
        graph.degree(node)
    }

    fn probe(&mut self, graph: &mut G, from: Node, slot: u32) -> (Node, Found) {
        graph.probe(from, slot)
    }

    fn plant(&mut self, graph: &mut G, root: Node) {
        graph.plant(root);
    }

    fn close(&mut self, graph: &mut G, node: Node) {
        graph.close(node);
    }

    /// The memory that the twist's own state takes.
    fn bytes(&self) -> usize {
        0
    }
}

/// A graph seen through a [`Twist`].
#[derive(Clone, Debug)]
pub struct Twisted<G, T> {
    /// The graph as the right solver would see it.
    pub graph: G,
    /// What is done differently.
    pub twist: T,
}

impl<G: Graph, T: Twist<G>> Graph for Twisted<G, T> {
    fn degree(&self, node: Node) -> u32 {
        self.twist.degree(&self.graph, node)
    }

    fn probe(&mut self, from: Node, slot: u32) -> (Node, Found) {
        self.twist.probe(&mut self.graph, from, slot)
    }

    fn plant(&mut self, root: Node) {
        self.twist.plant(&mut self.graph, root);
    }

    fn close(&mut self, node: Node) {
        self.twist.close(&mut self.graph, node);
    }

    fn trace(&mut self, node: Node) {
        self.graph.trace(node);
    }

    fn is_goal(&self, node: Node) -> bool {
        self.graph.is_goal(node)
    }

    fn status(&self, node: Node) -> Status {
        self.graph.status(node)
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.graph.parent(node)
    }

    fn nodes(&self) -> usize {
        self.graph.nodes()
    }

    fn bytes(&self) -> usize {
        self.graph.bytes() + self.twist.bytes()
    }
}

impl<G, T> std::borrow::Borrow<G> for Twisted<G, T> {
    fn borrow(&self) -> &G {
        &self.graph
    }
}
