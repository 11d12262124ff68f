//! The judge's format: reading it as people paste it, and printing it.

use std::fmt;

use super::TreeParents;
use crate::input::{Printer, Reader, Refusal, cut_off, first_cycle};
use crate::message::messages;

messages! {
    no_such_node(node: Text, size: Int);
    self_loop(node: Int);
    tree_cycle(a: Int, b: Int, apart: Int);
}

impl TreeParents {
    /// Every sample in a text: `N`, then N − 1 edges.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        Reader::new(text)?.samples(|reader| {
            let nodes = reader.number("N")?;
            let size = reader.admit_nodes(nodes)?;
            let start = *reader;
            let tree = reader.edges(size, nodes, nodes.value - 1, say::no_such_node)?;
            // N − 1 edges that close no cycle connect all N nodes.
            let Some(index) = first_cycle(&tree) else { return Ok(Self { tree }) };
            let (a, b) = tree.edges[index];
            let cause =
                if a == b { say::self_loop(a) } else { say::tree_cycle(a, b, cut_off(&tree)) };
            Err(start.refuse_edge(index, cause))
        })
    }
}

impl fmt::Display for TreeParents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::default().line(&[self.tree.size]).edges(&self.tree.edges).finish(f)
    }
}
