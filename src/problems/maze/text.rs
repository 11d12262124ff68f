//! The judge's format: reading it as people paste it, and printing it.

use std::fmt;

use super::Maze;
use crate::input::{Printer, Reader, Refusal};
use crate::search::Grid;

impl Maze {
    /// Every sample in a text: `N M`, which may be left out, then N rows of M digits.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        Reader::new(text)?.samples(|reader| Ok(Self { grid: reader.grid(Grid::OPEN)? }))
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::default().grid(&self.grid).finish(f)
    }
}
