//! Clean text, written without a formatter call for each value.

use std::fmt;

use super::digits;
use crate::search::{Grid, Node};

/// ASCII text under construction.
#[derive(Default)]
pub(crate) struct Printer(Vec<u8>);

impl Printer {
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    /// Copies eight bytes and drops the spare ones, since a copy of varying length is a slow call in wasm.
    #[inline(always)]
    pub fn number(&mut self, number: u32) -> &mut Self {
        if number >= 100_000_000 {
            return self.text(&number.to_string());
        }
        let digits = digits::split(number);
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        let end = self.0.len() + 8 - zeros as usize;
        self.0.extend_from_slice(&((digits >> (8 * zeros)) | 0x3030_3030_3030_3030).to_le_bytes());
        self.0.truncate(end);
        self
    }

    /// A line a number.
    pub fn column(&mut self, numbers: &[u32]) -> &mut Self {
        self.0.reserve(numbers.len() * 7 + 8);
        // In pieces, since a JavaScript engine switches to its optimised code only between calls.
        numbers.chunks(1 << 14).fold(self, |printer, piece| printer.separated(piece, b'\n'))
    }

    #[inline(never)]
    fn separated(&mut self, numbers: &[u32], gap: u8) -> &mut Self {
        for &number in numbers {
            self.number(number).0.push(gap);
        }
        self
    }

    /// A line of numbers with spaces between them.
    pub fn line(&mut self, numbers: &[u32]) -> &mut Self {
        self.separated(numbers, b' ').0.pop();
        self.0.push(b'\n');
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
            let start = self.0.len();
            self.0.resize(start + shape.columns as usize, 0);
            crate::lanes::lower(grid.row(row), &mut self.0[start..], b'0'.wrapping_neg(), b'9');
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
