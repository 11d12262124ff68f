//! The edges of a forest.

use super::reader::clamp;
use super::{Reader, Refusal, Token};
use crate::message::Message;
use crate::search::{Forest, Node};

/// Words the refusal of a number that names none of so many nodes.
type Unknown = fn(String, u32) -> Message;

impl Reader<'_> {
    /// The node that a token names among `size`.
    pub fn node(self, token: Token, size: u32, unknown: Unknown) -> Result<Node, Refusal> {
        if (1..=size.into()).contains(&token.value) {
            Ok(token.value as Node)
        } else {
            Err(self.refuse_node(token, size, unknown))
        }
    }

    fn refuse_node(self, token: Token, size: u32, unknown: Unknown) -> Refusal {
        self.refuse(token, unknown(self.quote(token), size))
    }

    /// The rest of the sample as `count` edges among `size` nodes. They may still close a cycle.
    pub fn edges(
        &mut self,
        size: u32,
        source: Token,
        count: u64,
        unknown: Unknown,
    ) -> Result<Forest, Refusal> {
        let start = *self;
        // An edge takes four bytes of text. Any `size` edges close a cycle, so no more are kept.
        let room = (count.min(size.into()) as usize).min(self.rest().len().div_ceil(4));
        let mut edges = vec![(0, 0); room];
        let mut slots = edges.iter_mut();
        let known = move |node: Node| node.wrapping_sub(1) < size;
        self.pairs(
            source,
            count,
            move |a, b| {
                let fits = known(a) && known(b);
                if fits && let Some(slot) = slots.next() {
                    *slot = (a, b);
                }
                fits
            },
            |a, b| start.refuse_node(if known(clamp(a.value)) { b } else { a }, size, unknown),
        )?;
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
    #[inline(always)]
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
