//! The judge's format: reading it as people paste it, and printing it.

mod calls;
mod literals;
mod named;

use std::fmt;

use self::literals::{List, Literal};
use super::SchoolPath;
use crate::input::{Kind, Printer, Reader, Refusal, Token};
use crate::message::messages;
use crate::search::{Cell, Grid, Shape};

messages! {
    puddle_outside(x: Text, y: Text, m: Int, n: Int);
    puddle_swapped(x: Text, y: Text, m: Int, n: Int);
    puddle_needs_two();
    puddles_not_a_list();
    too_much_code(limit: Int);
    unknown_value(name: Text);
    division_or_comment();
    given_twice(name: Text);
}

/// The parameters of `solution`, in order.
const NAMES: [&str; 3] = ["m", "n", "puddles"];

impl SchoolPath {
    /// Every sample in a text: `m, n, [[x, y], ...]`, calls of `solution`, assignments or a table.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        let reader = Reader::new(text)?;
        let called = calls::read(reader.in_code())?;
        if !called.is_empty() {
            return Ok(called);
        }
        let groups = reader.samples(|reader| match { *reader }.value().kind {
            Kind::Word => named::read(reader),
            _ => Ok(vec![Self::bare(reader)?]),
        })?;
        Ok(groups.into_iter().flatten().collect())
    }

    /// Values with no names: m, n, then one list of puddles, or the puddles one by one.
    fn bare(reader: &mut Reader) -> Result<Self, Refusal> {
        let (m, n) = (reader.number("m")?, reader.number("n")?);
        if reader.depth() > 1 && reader.peek().kind == Kind::Close {
            // These are the puddles alone.
            return Err(reader.missing(m, "m"));
        }
        let mut town = Self::dry(reader, m, n)?;
        while reader.peek().kind == Kind::Close {
            reader.token();
        }
        if reader.peek().kind == Kind::Number {
            while let Some([x, y]) = reader.pair()? {
                town.flood(reader, x, y)?;
            }
        }
        // A bracket may also open the next label.
        let labelled = |mut ahead: Reader| {
            ahead.token();
            matches!(ahead.token().kind, Kind::Input | Kind::Output)
        };
        while matches!(reader.peek().kind, Kind::Open | Kind::Word) && !labelled(*reader) {
            let start = *reader;
            let depth = List::read(reader, &mut |x, y| town.flood(&start, x, y))
                .map_err(|fault| fault.refusal(start))?;
            if depth != 1 {
                break;
            }
        }
        Ok(town)
    }

    /// The town that three arguments describe. `place` is blamed for one that is missing.
    fn of(reader: &mut Reader, place: Token, arguments: Arguments) -> Result<Self, Refusal> {
        let given =
            |index: usize| arguments[index].ok_or_else(|| reader.missing(place, NAMES[index]));
        let size = |index| match given(index)? {
            Literal::Number(token) => Ok(token),
            Literal::List(list) => Err(reader.missing(list.start.peek(), NAMES[index])),
        };
        let (m, n) = (size(0)?, size(1)?);
        let List { start, bytes } = match given(2)? {
            Literal::List(list) => list,
            Literal::Number(token) => return Err(reader.refuse(token, say::puddles_not_a_list())),
        };
        // Many calls may name one long list, and each reads it again.
        reader.reread(place, bytes)?;
        let mut town = Self::dry(reader, m, n)?;
        List::read(&mut { start }, &mut |x, y| town.flood(&start, x, y))
            .map_err(|fault| fault.refusal(start))?;
        Ok(town)
    }

    fn dry(reader: &mut Reader, m: Token, n: Token) -> Result<Self, Refusal> {
        Ok(Self { grid: Grid::filled(reader.admit_grid(m, n.value, m.value)?, Grid::OPEN) })
    }

    fn flood(&mut self, reader: &Reader, x: Token, y: Token) -> Result<(), Refusal> {
        let cell = reader.cell(self.grid.shape(), y, x, |y, x, shape, swapped| {
            let cause = if swapped { say::puddle_swapped } else { say::puddle_outside };
            cause(x, y, shape.columns, shape.rows)
        })?;
        self.grid[cell] = Grid::BLOCKED;
        Ok(())
    }
}

/// The values of [`NAMES`], as far as they are known.
type Arguments<'a> = [Option<Literal<'a>>; 3];

/// Which of [`NAMES`] a word is.
fn parameter(word: &str) -> Option<usize> {
    NAMES.iter().position(|name| name.eq_ignore_ascii_case(word))
}

impl fmt::Display for SchoolPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { rows, columns } = self.grid.shape();
        let mut printer = Printer::default();
        let puddles = self.grid.cells_with(Grid::BLOCKED);
        print(
            &mut printer,
            columns,
            rows,
            &mut puddles.map(|Cell { row, column }| (column + 1, row + 1)),
        );
        printer.finish(f)
    }
}

/// The arguments of `solution`, with the puddles in the order given.
pub(super) fn print(
    printer: &mut Printer,
    m: u32,
    n: u32,
    puddles: &mut dyn Iterator<Item = (u32, u32)>,
) {
    printer.number(m).text(", ").number(n).text(", [");
    let mut opening = "[";
    for (x, y) in puddles {
        printer.text(opening).number(x).text(", ").number(y).text("]");
        opening = ", [";
    }
    printer.text("]\n");
}
