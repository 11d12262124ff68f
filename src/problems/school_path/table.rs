use std::rc::Rc;

use crate::search::{Cell, Grid};
use crate::solver::{Solver, push};

/// Route counts are kept modulo this.
pub const MODULUS: u32 = 1_000_000_007;

/// How a cell's count is made. The defaults are right; a mistake replaces one of them.
pub trait Recurrence: Clone + 'static {
    /// The count for a cell, from those above it and to its left.
    #[inline(always)]
    fn add(above: i32, left: i32) -> i32 {
        let sum = above + left;
        if sum >= MODULUS as i32 { sum - MODULUS as i32 } else { sum }
    }

    /// A count that was written beforehand, and is not added up.
    #[inline(always)]
    fn preset(&self, _: Cell) -> Option<i32> {
        None
    }
}

/// The right recurrence.
#[derive(Clone, Copy, Debug)]
pub struct Modular;

impl Recurrence for Modular {}

/// How one cell got its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Home has one route: staying put.
    Home,
    /// A puddle has none.
    Puddle(Cell),
    /// The sum of the cells above and to the left.
    Fill(Cell),
    /// See [`Recurrence::preset`].
    Preset(Cell),
}

/// Counts the routes to each cell, row by row. Each step fills one cell, in O(1).
#[derive(Clone, Debug)]
pub struct Table<R = Modular> {
    grid: Rc<Grid>,
    recurrence: R,
    /// The counts so far, row by row.
    ways: Vec<i32>,
    next: Cell,
}

impl<R: Recurrence> Iterator for Table<R> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let (cell, shape) = (self.next, self.grid.shape());
        if cell.row == shape.rows {
            return None;
        }
        let step = self.step_for(cell);
        let ways = match step {
            Step::Home => 1,
            Step::Puddle(_) => 0,
            Step::Preset(_) => self.recurrence.preset(cell).unwrap_or(0),
            Step::Fill(_) => {
                let (above, left) = self.summands(cell);
                R::add(above, left)
            }
        };
        push(&mut self.ways, ways);

        self.next.column += 1;
        if self.next.column == shape.columns {
            self.next = Cell { row: cell.row + 1, column: 0 };
        }
        Some(step)
    }
}

impl<R: Recurrence> Table<R> {
    pub(super) fn new(grid: Grid, recurrence: R) -> Self {
        let ways = Vec::with_capacity(grid.shape().rows as usize * grid.shape().columns as usize);
        Self { grid: Rc::new(grid), recurrence, ways, next: Cell::default() }
    }

    /// The town.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A cell's count, once it is filled.
    #[inline]
    pub fn ways(&self, cell: Cell) -> Option<i32> {
        self.ways.get(self.index(cell)).copied()
    }

    /// The count of the cell that was filled last, modulo [`MODULUS`]: at the end, the answer.
    pub fn routes(&self) -> i32 {
        self.ways.last().map_or(0, |ways| ways % MODULUS as i32)
    }

    /// The step that fills a cell.
    #[inline(always)]
    pub fn step_for(&self, cell: Cell) -> Step {
        if self.grid[cell] == Grid::BLOCKED {
            Step::Puddle(cell)
        } else if cell == Cell::default() {
            Step::Home
        } else if self.recurrence.preset(cell).is_some() {
            Step::Preset(cell)
        } else {
            Step::Fill(cell)
        }
    }

    /// The counts above a cell and to its left, with 0 past the edge. Both must be filled.
    #[inline(always)]
    pub(super) fn summands(&self, cell: Cell) -> (i32, i32) {
        let index = self.index(cell);
        let above =
            if cell.row > 0 { self.ways[index - self.grid.shape().columns as usize] } else { 0 };
        let left = if cell.column > 0 { self.ways[index - 1] } else { 0 };
        (above, left)
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.grid.shape().columns as usize + cell.column as usize
    }
}

impl<R: Recurrence> Solver for Table<R> {
    fn bytes(&self) -> usize {
        size_of_val(&self.ways[..])
    }
}
