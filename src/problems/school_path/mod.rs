//! The number of routes to school that go right or down and avoid the puddles.

mod text;

use crate::search::Grid;

/// A town with home at the top left and school at the bottom right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchoolPath {
    /// Puddles are blocked.
    pub grid: Grid,
}
