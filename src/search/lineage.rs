use std::cell::Cell;

use super::{Graph, Node};

const SHORT_CLIMB: u32 = 6;

/// A memo of a number that each node inherits from its parent, such as its depth.
///
/// A search stores only parents, which keeps it fast and its clones small. A parent never changes
/// once it is set, so one memo serves every step of a run, in amortised O(1) a look-up.
#[derive(Debug)]
pub struct Lineage {
    /// One more than the number, or 0 where it is not known yet.
    known: Vec<Cell<u32>>,
}

impl Lineage {
    /// Nodes from `nodes` up are worked out afresh each time.
    pub fn new(nodes: usize) -> Self {
        Self { known: vec![Cell::new(0); nodes] }
    }

    /// Drops all that is known, for a search in which parents change.
    pub fn forget(&self) {
        self.known.iter().for_each(|known| known.set(0));
    }

    /// The edges between a reached node and its root.
    #[inline(always)]
    pub fn depth(&self, graph: &impl Graph, node: Node) -> u32 {
        self.inherit(graph, node, 1, |_| 0)
    }

    /// The number that `of_root` gives to a reached node's root.
    #[inline(always)]
    pub fn label(&self, graph: &impl Graph, node: Node, of_root: impl Fn(Node) -> u32) -> u32 {
        self.inherit(graph, node, 0, of_root)
    }

    #[inline(always)]
    fn recall(&self, node: Node) -> Option<u32> {
        self.known.get(node as usize)?.get().checked_sub(1)
    }

    #[inline(always)]
    fn remember(&self, node: Node, number: u32) {
        if let Some(known) = self.known.get(node as usize) {
            known.set(number + 1);
        }
    }

    #[inline(always)]
    fn inherit(
        &self,
        graph: &impl Graph,
        node: Node,
        rise: u32,
        of_root: impl Fn(Node) -> u32,
    ) -> u32 {
        let (mut top, mut climbed) = (node, 0);
        let mut number = loop {
            if let Some(number) = self.recall(top) {
                break number + climbed * rise;
            }
            match graph.parent(top) {
                Some(parent) => (top, climbed) = (parent, climbed + 1),
                None => break of_root(top) + climbed * rise,
            }
        };
        self.remember(node, number);
        let own = number;
        // A short way is as quick to climb again as to note down.
        if climbed > SHORT_CLIMB {
            for ancestor in graph.ancestry(node).take(climbed as usize) {
                self.remember(ancestor, number);
                number = number.wrapping_sub(rise);
            }
        }
        own
    }
}
