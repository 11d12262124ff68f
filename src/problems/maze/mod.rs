//! The fewest cells from the top left of a maze to its bottom right.

mod text;

use crate::search::Grid;

/// A maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// Walls are blocked.
    pub grid: Grid,
}
