//! Coordinates in a grid.

use super::reader::clamp;
use super::{Reader, Refusal, Token};
use crate::message::{Message, messages};
use crate::search::{Cell, Grid, Shape};

messages! {
    coordinate_zero();
}

/// Words the refusal of a row and a column outside a grid. It is told whether they would fit the
/// other way round.
type Outside = fn(String, String, Shape, bool) -> Message;

/// The cell at a row and a column that count from 1, if it is inside.
#[inline(always)]
fn cell(shape: Shape, row: u32, column: u32) -> Option<Cell> {
    Some(Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) })
        .filter(|&cell| shape.contains(cell))
}

impl Reader<'_> {
    /// The cell that two tokens name.
    pub fn cell(
        self,
        shape: Shape,
        row: Token,
        column: Token,
        outside: Outside,
    ) -> Result<Cell, Refusal> {
        cell(shape, clamp(row.value), clamp(column.value))
            .ok_or_else(|| self.refuse_cell(shape, row, column, outside))
    }

    /// The rest of the sample as the open cells of a grid: `count` pairs of row and column.
    pub fn open_cells(
        &mut self,
        shape: Shape,
        count: Token,
        outside: Outside,
    ) -> Result<Grid, Refusal> {
        let start = *self;
        let mut grid = Grid::filled(shape, Grid::BLOCKED);
        self.pairs(
            count,
            count.value,
            |row, column| cell(shape, row, column).map(|cell| grid[cell] = Grid::OPEN).is_some(),
            |row, column| start.refuse_cell(shape, row, column, outside),
        )?;
        Ok(grid)
    }

    fn refuse_cell(self, shape: Shape, row: Token, column: Token, outside: Outside) -> Refusal {
        if row.value == 0 || column.value == 0 {
            return self.refuse(row, say::coordinate_zero());
        }
        let swapped = cell(shape, clamp(column.value), clamp(row.value)).is_some();
        self.refuse(row, outside(self.quote(row), self.quote(column), shape, swapped))
    }
}
