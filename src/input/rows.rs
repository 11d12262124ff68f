//! A grid of digits, with or without a line that gives its size.

use super::characters::{Class, first_class, last_class};
use super::{Kind, Reader, Refusal, Token, digits, limits};
use crate::message::{Message, messages};
use crate::search::{Grid, Shape};

messages! {
    size_missing();
    row_length(expected: Int, given: Int);
    row_count(announced: Int, given: Int);
    size_swapped(rows: Int, columns: Int);
    digit_too_high(digit: Int, highest: Int);
    uneven_rows();
    empty_cell();
}

/// Why one reading does not fit. The other may, so lines are not counted yet.
enum Misfit {
    Stray(Token),
    Because(Token, Message),
}

impl Reader<'_> {
    /// The rest of the sample as a grid of the digits from 0 to `highest`.
    ///
    /// The first two values are its rows and columns when that reading fits exactly. Otherwise
    /// equal rows stand for themselves.
    pub fn grid(&mut self, highest: u8) -> Result<Grid, Refusal> {
        let start = *self;
        let mut ahead = start;
        let (first, second, third) = (ahead.value(), ahead.value(), ahead.value());
        let size_line = second.kind == Kind::Number && !second.leads && third.leads;
        let is_row = |token| {
            let run = start.text(token);
            token.kind != Kind::Number || run.len() > 24 || digits::each(run).all(|d| d <= highest)
        };
        let looks_sized = size_line || !is_row(first) || !second.leads && !is_row(second);

        // A first line with one value is a row before it is half of a size.
        let mut blamed = None;
        for sized in [!second.leads, second.leads] {
            *self = start;
            match if sized { self.sized(highest) } else { self.bare(highest) } {
                Ok(grid) => return Ok(grid),
                Err(misfit) if sized == looks_sized || blamed.is_none() => blamed = Some(misfit),
                Err(_) => {}
            }
        }
        Err(match blamed {
            Some(Misfit::Because(token, cause)) => self.refuse(token, cause),
            Some(Misfit::Stray(token)) => self.unexpected(token),
            None => self.refuse(first, say::size_missing()),
        })
    }

    /// The next run of digits, or `None` at the end of the sample.
    #[inline(always)]
    fn run(&mut self) -> Result<Option<Token>, Misfit> {
        let token = self.value_inline();
        match token.kind {
            Kind::Number => Ok(Some(token)),
            _ if token.ends_sample() => Ok(None),
            _ => Err(Misfit::Stray(token)),
        }
    }

    #[inline(always)]
    fn width(self, token: Token) -> usize {
        let run = self.text(token);
        if run.is_ascii() { run.len() } else { run.chars().count() }
    }

    fn sized(&mut self, highest: u8) -> Result<Grid, Misfit> {
        let first = { *self }.value();
        let (Some(rows), Some(columns)) = (self.run()?, self.run()?) else {
            return Err(Misfit::Because(first, say::size_missing()));
        };
        let shape = self.admit_shape(first, rows.value, columns.value)?;
        let start = *self;
        self.fill(first, shape, highest).map_err(|misfit| {
            let turned = Shape { rows: shape.columns, columns: shape.rows };
            if { start }.fill(first, turned, highest).is_ok() {
                Misfit::Because(first, say::size_swapped(turned.rows, turned.columns))
            } else {
                misfit
            }
        })
    }

    fn admit_shape(&mut self, token: Token, rows: u64, columns: u64) -> Result<Shape, Misfit> {
        let blame = |refusal: Refusal| Misfit::Because(token, refusal.cause);
        let shape = limits::shape(rows, columns).map_err(blame)?;
        self.budget.admit(rows * columns).map_err(blame)?;
        Ok(shape)
    }

    /// Reads rows into a grid of a known shape. They have a line each, or all share one.
    fn fill(&mut self, announcer: Token, shape: Shape, highest: u8) -> Result<Grid, Misfit> {
        let columns = shape.columns as usize;
        // A text too short to fill the grid is still read, for the sake of a precise refusal.
        let plausible = shape.rows as usize * columns <= self.rest().len();
        let mut grid = plausible.then(|| Grid::filled(shape, 0));
        let mut lined = None;
        let (mut row, mut blamed) = (0, announcer);
        let mut next = self.run()?;
        while let Some(first) = next {
            let mut cells =
                grid.as_mut().filter(|_| row < shape.rows).map(|grid| grid.row_mut(row));
            let (mut given, mut pieces) = (0, 0);
            while let Some(token) = next
                && (given == 0 || !token.leads && (given < columns || lined == Some(true)))
            {
                let width = self.width(token);
                if let Some(cells) =
                    cells.as_mut().and_then(|row| row.get_mut(given..given + width))
                    && !digits::copy(self.text(token), cells, highest)
                {
                    let digit = cells.iter().copied().find(|&digit| digit > highest).unwrap_or(0);
                    return Err(Misfit::Because(token, say::digit_too_high(digit, highest)));
                }
                given += width;
                pieces += 1;
                next = self.run()?;
                // Spaced digits show where a row ends only by its line.
                if pieces == 2 && lined.is_none() {
                    lined = Some(self.has_more_lines(next));
                }
            }
            if given != columns {
                return Err(if row < shape.rows {
                    Misfit::Because(first, say::row_length(columns, given))
                } else {
                    Misfit::Stray(first)
                });
            }
            if row == shape.rows {
                blamed = first;
            }
            row += 1;
        }
        grid.filter(|_| row == shape.rows)
            .ok_or_else(|| Misfit::Because(blamed, say::row_count(shape.rows, row)))
    }

    /// Whether the values from `next` on run past the current line.
    fn has_more_lines(mut self, next: Option<Token>) -> bool {
        let Some(mut token) = next else { return false };
        while !token.leads {
            token = self.value();
        }
        !token.ends_sample()
    }

    fn bare(&mut self, highest: u8) -> Result<Grid, Misfit> {
        let first = { *self }.value();
        let (rows, columns) = self.measure()?;
        let shape = self.admit_shape(first, rows, columns)?;
        self.fill(first, shape, highest)
    }

    /// The rows and columns of a grid with no size line: all rows are joined, or all are spaced.
    fn measure(mut self) -> Result<(u64, u64), Misfit> {
        let start = self.value();
        if start.kind != Kind::Number {
            return Err(Misfit::Stray(start));
        }
        let nested = self.tokens.depth > 1;
        let joined = self.width(start) > 1;
        let (mut lines, mut runs, mut first_line) = (1, 1, 1);
        let (mut previous, mut spacing) = (start, None);
        while runs <= limits::CELLS
            && let Some(token) = self.run()?
        {
            if (self.width(token) > 1) != joined {
                let expected = if joined { self.width(start) as u64 } else { first_line };
                let cause = match self.width(token) as u64 {
                    given if given == expected || !token.leads => say::uneven_rows(),
                    given => say::row_length(expected, given),
                };
                return Err(Misfit::Because(token, cause));
            }
            if token.leads {
                lines += 1;
            } else if !joined {
                // A spreadsheet's blank cell would shift the rest of its row unseen.
                let gap = &self.tokens.text.as_bytes()[previous.end as usize..token.start as usize];
                let wide = gap.iter().filter(|byte| b"\t,;|".contains(byte)).count() > 1
                    && gap.trim_ascii().len() != 1;
                if *spacing.get_or_insert(wide) != wide {
                    return Err(Misfit::Because(token, say::empty_cell()));
                }
            }
            first_line += u64::from(lines == 1);
            runs += 1;
            previous = token;
        }
        // Two numbers alone are a size with no rows, unless quotes show them to be rows.
        let (before, after) = self.tokens.text.split_at(start.start as usize);
        let quoted = last_class(before) == Class::Quote
            && first_class(&after[self.text(start).len()..]) == Class::Quote;
        if runs > limits::CELLS {
            Ok((runs, 1))
        } else if joined
            && (lines == runs && (runs > 1 || quoted) || lines == 1 && (runs > 2 || quoted))
        {
            Ok((runs, self.width(start) as u64))
        } else if lines == 1 && (joined || !nested) {
            Err(Misfit::Because(start, say::size_missing()))
        } else if joined || first_line == 1 && lines < runs {
            Err(Misfit::Because(start, say::uneven_rows()))
        } else {
            Ok((lines, first_line))
        }
    }
}
