//! How many parent-child links lie between two people.

mod text;

use crate::search::{Forest, Node};

/// Families, and two people in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kinship {
    /// Each edge is a parent and a child. Nobody has two parents.
    pub family: Forest,
    /// The person to start from.
    pub from: Node,
    /// The person to reach.
    pub to: Node,
}
