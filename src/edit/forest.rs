//! Editing a forest. Edges that an edit does not touch keep their order and direction.

use super::count;
use crate::input::{Refusal, limits};
use crate::message::messages;
use crate::search::{Forest, Node};

messages! {
    own_descendant(node: Int, onto: Int);
}

/// The shapes that a forest can be given.
pub const GENERATORS: &[&str] = &["random-tree", "chain", "star", "caterpillar"];

/// A forest, and which end of each edge is the parent.
pub struct Rooted<'a> {
    forest: &'a mut Forest,
    /// 0 where there is none.
    parents: Vec<Node>,
}

impl<'a> Rooted<'a> {
    /// `links` are each parent and child.
    pub fn new(forest: &'a mut Forest, links: &[(Node, Node)]) -> Self {
        let mut parents = vec![0; forest.size as usize + 1];
        for &(parent, child) in links {
            parents[child as usize] = parent;
        }
        Self { forest, parents }
    }

    /// Adds a node under `parent`, or on its own.
    pub fn add_node(self, parent: Option<Node>) -> Result<(), Refusal> {
        self.forest.size = limits::nodes(u64::from(self.forest.size) + 1)?;
        self.forest.edges.extend(parent.map(|parent| (parent, self.forest.size)));
        Ok(())
    }

    /// Hangs a node, with all that is under it, from another parent or from none.
    pub fn reparent(self, node: Node, onto: Option<Node>) -> Result<(), Refusal> {
        let above = |&node: &Node| Some(self.parents[node as usize]).filter(|&parent| parent != 0);
        if let Some(onto) = onto
            && std::iter::successors(Some(onto), above).any(|ancestor| ancestor == node)
        {
            return Err(say::own_descendant(node, onto).into());
        }
        if above(&node) != onto {
            let parent = self.parents[node as usize];
            self.forest.edges.retain(|&edge| edge != (parent, node) && edge != (node, parent));
            self.forest.edges.extend(onto.map(|onto| (onto, node)));
        }
        Ok(())
    }

    /// Removes nodes. Their children go to the nearest ancestor that stays, and higher numbers close the gaps.
    pub fn remove(mut self, goes: impl Fn(Node) -> bool) -> Result<(), Refusal> {
        let mut size = 0;
        let stay = (1..=self.forest.size).map(|node| {
            size += u32::from(!goes(node));
            size
        });
        let names: Vec<Node> = std::iter::once(0).chain(stay).collect();
        self.forest.size = limits::nodes(size.into())?;

        let mut edges = std::mem::take(&mut self.forest.edges);
        let child_first: Vec<bool> =
            edges.iter().map(|&(a, b)| self.parents[a as usize] == b).collect();
        let mut child_first = child_first.into_iter();
        edges.retain_mut(|(a, b)| {
            let (parent, child) = if child_first.next() == Some(true) { (b, a) } else { (a, b) };
            if goes(*child) {
                return false;
            }
            let heir = self.survivor(*parent, &goes);
            (*parent, *child) = (names[heir as usize], names[*child as usize]);
            heir != 0
        });
        self.forest.edges = edges;
        Ok(())
    }

    /// The node or its nearest ancestor that stays, or 0. Shortens the way for the next caller.
    fn survivor(&mut self, node: Node, goes: &impl Fn(Node) -> bool) -> Node {
        let mut top = node;
        while top != 0 && goes(top) {
            top = self.parents[top as usize];
        }
        let mut below = node;
        while below != top {
            below = std::mem::replace(&mut self.parents[below as usize], top);
        }
        top
    }

    /// Removes the highest nodes, or adds each new one under the node with half its number.
    pub fn resize(self, value: &str) -> Result<(), Refusal> {
        let size = limits::nodes(count(value)?)?;
        if size < self.forest.size {
            return self.remove(|node| node > size);
        }
        self.forest.edges.extend((self.forest.size + 1..=size).map(|node| (node / 2, node)));
        self.forest.size = size;
        Ok(())
    }
}
