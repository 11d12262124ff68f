//! Resumable searches, and the grids and forests that they walk.

mod forest;
mod grid;

pub use forest::Forest;
pub use grid::{Cell, Grid, Shape};

/// An index into a graph's arrays.
pub type Node = u32;
