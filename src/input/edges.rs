//! The edges of a forest.

use super::{Reader, Refusal, Token};
use crate::message::Message;
use crate::search::{Forest, Node};

impl Reader<'_> {
    /// The node that a token names among `size`, or a refusal worded by `unknown`.
    #[inline(always)]
    pub fn node(
        &self,
        token: Token,
        size: u32,
        unknown: fn(String, u32) -> Message,
    ) -> Result<Node, Refusal> {
        if (1..=size.into()).contains(&token.value) {
            Ok(token.value as Node)
        } else {
            Err(self.refuse(token, unknown(self.quote(token), size)))
        }
    }

    /// The rest of the sample as `count` edges among `size` nodes. They may still close a cycle.
    pub fn edges(
        &mut self,
        size: u32,
        announcer: Token,
        count: u64,
        unknown: fn(String, u32) -> Message,
    ) -> Result<Forest, Refusal> {
        let start = *self;
        // An edge takes four bytes of text, and `size` edges are sure to close a cycle.
        let most = size as usize;
        let mut edges =
            Vec::with_capacity((count.min(size.into()) as usize).min(self.rest().len() / 4));
        self.pairs(announcer, count, |a, b| {
            let edge = (start.node(a, size, unknown)?, start.node(b, size, unknown)?);
            if edges.len() < most {
                edges.push(edge);
            }
            Ok(())
        })?;
        Ok(Forest { size, edges })
    }

    /// Blames the line of an edge, by its index among those that start here.
    pub fn refuse_edge(mut self, index: usize, cause: Message) -> Refusal {
        for _ in 0..2 * index {
            self.value();
        }
        let token = self.value();
        self.refuse(token, cause)
    }
}

/// The index of the first edge that joins two nodes which earlier edges already connect.
pub(crate) fn first_cycle(forest: &Forest) -> Option<usize> {
    let mut sets = Sets::new(forest.size);
    forest.edges.iter().position(|&(a, b)| !sets.join(a, b))
}

/// The lowest node that no path joins to node 1, or 0 if there is none.
pub(crate) fn cut_off(forest: &Forest) -> Node {
    let mut sets = Sets::new(forest.size);
    for &(a, b) in &forest.edges {
        sets.join(a, b);
    }
    (2..=forest.size).find(|&node| sets.0[node as usize] == node).unwrap_or(0)
}

/// Rem's union-find: each node links to a lower one in its set, or to itself if it is the lowest.
struct Sets(Vec<Node>);

impl Sets {
    fn new(size: u32) -> Self {
        Self((0..=size).collect())
    }

    /// Returns whether the two were apart. Splicing the paths on the way keeps this O(log n).
    fn join(&mut self, mut a: Node, mut b: Node) -> bool {
        loop {
            let (above_a, above_b) = (self.0[a as usize], self.0[b as usize]);
            if above_a == above_b {
                return false;
            }
            let (node, other) = if above_a > above_b { (a, b) } else { (b, a) };
            let above = above_a.max(above_b);
            self.0[node as usize] = above_a.min(above_b);
            if node == above {
                return true;
            }
            (a, b) = (above, other);
        }
    }
}
