//! The judge's format: reading it as people paste it, and printing it.

use std::fmt;

use super::FoodWaste;
use crate::input::{Printer, Reader, Refusal};
use crate::message::messages;
use crate::search::Grid;

messages! {
    waste_outside(row: Text, column: Text, rows: Int, columns: Int);
    waste_swapped(row: Text, column: Text, rows: Int, columns: Int);
}

impl FoodWaste {
    /// Every sample in a text: `N M K`, then K lines `row column`.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        Reader::new(text)?.samples(|reader| {
            let (rows, columns) = (reader.number("N")?, reader.number("M")?);
            let shape = reader.admit_grid(rows, rows.value, columns.value)?;
            let count = reader.number("K")?;
            let grid = reader.open_cells(shape, count, |row, column, shape, swapped| {
                let cause = if swapped { say::waste_swapped } else { say::waste_outside };
                cause(row, column, shape.rows, shape.columns)
            })?;
            Ok(Self { grid })
        })
    }
}

impl fmt::Display for FoodWaste {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.grid.shape();
        let waste = self.grid.cells_with(Grid::OPEN);
        let mut printer = Printer::default();
        printer.line(&[shape.rows, shape.columns, waste.clone().count() as u32]);
        waste.fold(&mut printer, |out, cell| out.line(&[cell.row + 1, cell.column + 1])).finish(f)
    }
}
