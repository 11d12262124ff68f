//! Coordinates in a grid.

use super::{Reader, Refusal, Token};
use crate::message::{Message, messages};
use crate::search::{Cell, Shape};

messages! {
    coordinate_zero();
}

impl Reader<'_> {
    /// The cell at a row and a column that count from 1.
    ///
    /// `outside` words the refusal, and is told whether the two would fit the other way round.
    #[inline(always)]
    pub fn cell(
        &self,
        shape: Shape,
        row: Token,
        column: Token,
        outside: impl FnOnce(bool) -> Message,
    ) -> Result<Cell, Refusal> {
        let fits = |row: Token, column: Token| {
            (1..=shape.rows.into()).contains(&row.value)
                && (1..=shape.columns.into()).contains(&column.value)
        };
        if fits(row, column) {
            Ok(Cell { row: row.value as u32 - 1, column: column.value as u32 - 1 })
        } else if row.value == 0 || column.value == 0 {
            Err(self.refuse(row, say::coordinate_zero()))
        } else {
            Err(self.refuse(row, outside(fits(column, row))))
        }
    }
}
