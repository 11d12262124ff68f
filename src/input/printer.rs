//! Clean text, written without a formatter call for each value.

use std::fmt;

use crate::search::{Grid, Node};

/// ASCII text under construction.
#[derive(Default)]
pub(crate) struct Printer(Vec<u8>);

impl Printer {
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// A line of numbers with spaces between them.
    pub fn line(&mut self, numbers: &[u32]) -> &mut Self {
        for (index, &number) in numbers.iter().enumerate() {
            self.number(number).0.push(if index + 1 < numbers.len() { b' ' } else { b'\n' });
        }
        self
    }

    /// A line an edge.
    pub fn edges(&mut self, edges: &[(Node, Node)]) -> &mut Self {
        edges.iter().fold(self, |printer, &(a, b)| printer.line(&[a, b]))
    }

    /// A size line, then rows of joined digits.
    pub fn grid(&mut self, grid: &Grid) -> &mut Self {
        let shape = grid.shape();
        self.line(&[shape.rows, shape.columns]).0.reserve(shape.nodes());
        for row in 0..shape.rows {
            self.0.extend(grid.row(row).iter().map(|cell| b'0' + cell));
            self.0.push(b'\n');
        }
        self
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.0).unwrap_or_default()
    }

    pub fn finish(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)
    }
}
