//! Each node's parent, when node 1 is the root.

mod text;

use crate::search::Forest;

/// A tree whose edges have no direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeParents {
    /// Connected.
    pub tree: Forest,
}
