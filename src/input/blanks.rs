//! A spreadsheet's blank cells, which would shift the rest of a grid unseen where no size is given.

use super::Token;

/// What the gaps between a grid's cells have shown so far. An error is the cell after a blank one.
pub(super) struct Blanks {
    /// How many delimiters the first gap within a row has, counted up to two.
    spacing: Option<usize>,
    /// The first cell after a gap that has room for a blank one.
    suspect: Option<Token>,
    has_zero: bool,
}

impl Blanks {
    pub fn after(first: Token) -> Self {
        Self { spacing: None, suspect: None, has_zero: first.value == 0 }
    }

    /// Refuses a row whose cells are not spaced as the first ones were.
    #[inline(always)]
    pub fn notice(&mut self, gap: &[u8], cell: Token, bracketed: bool) -> Result<(), Token> {
        self.has_zero |= cell.value == 0;
        let delimits = |&&byte: &&u8| match byte {
            b'\t' | b',' | b';' => !(cell.leads && bracketed),
            _ => byte == b'|' && !cell.leads,
        };
        // Tabs around one comma only line it up.
        let aligned = !cell.leads && gap.trim_ascii().len() == 1;
        let delimiters = gap.iter().filter(delimits).count().min(if aligned { 1 } else { 2 });
        if delimiters == 2 {
            self.suspect.get_or_insert(cell);
        }
        if !cell.leads && (*self.spacing.get_or_insert(delimiters) == 2) != (delimiters == 2) {
            return Err(self.suspect.filter(|_| delimiters < 2).unwrap_or(cell));
        }
        Ok(())
    }

    /// Where no wall is written, even gaps that are all alike may stand for walls.
    pub fn finish(self) -> Result<(), Token> {
        self.suspect.filter(|_| !self.has_zero && self.spacing != Some(0)).map_or(Ok(()), Err)
    }
}
