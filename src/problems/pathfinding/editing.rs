//! Painting the grid, moving its two ends, and choosing the rules.

use std::rc::Rc;

use super::{HEAVIEST, Pathfinding, is_weighted};
use crate::edit::grid::{self, Paint};
use crate::edit::{Edit, Field, Role, seeded, shapes};
use crate::input::{Refusal, quote};
use crate::message::messages;
use crate::search::{Cell, Grid, Heuristic, Node};

messages! {
    not_a_choice(name: Text, value: Text, choices: Text);
    not_a_cell(name: Text);
    cell_outside(name: Text, right: Int, bottom: Int);
}

const SWITCH: &[&str] = &["false", "true"];
const BRUSHES: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const HEURISTIC_NAMES: &[&str] = &["auto", "manhattan", "octile", "euclidean", "chebyshev"];
const HEURISTICS: [Option<Heuristic>; 5] = [
    None,
    Some(Heuristic::Manhattan),
    Some(Heuristic::Octile),
    Some(Heuristic::Euclidean),
    Some(Heuristic::Chebyshev),
];

impl Pathfinding {
    pub(super) fn settings(&self) -> Vec<Field> {
        let end = |id, Cell { row, column }| {
            Field::typed(id, Role::Setting, format_args!("{column},{row}"))
        };
        let choice = |id, choices: &[&'static str], index: usize| Field {
            choices: choices.to_vec(),
            ..Field::typed(id, Role::Setting, choices[index])
        };
        let heuristic = HEURISTICS.iter().position(|&other| other == self.heuristic).unwrap_or(0);
        let mut fields = grid::fields(self.grid.shape());
        fields.extend([
            end("start", self.start),
            end("goal", self.goal),
            choice("diagonals", SWITCH, self.diagonals.into()),
            choice("heuristic", HEURISTIC_NAMES, heuristic),
            choice("weight", BRUSHES, usize::from(self.brush) - 1),
        ]);
        fields
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Set { field: field @ "start", value } => self.start = self.cell(field, value)?,
            Edit::Set { field: field @ "goal", value } => self.goal = self.cell(field, value)?,
            Edit::Set { field: field @ "diagonals", value } => {
                self.diagonals = choose(field, value, SWITCH)? == 1;
            }
            Edit::Set { field: field @ "heuristic", value } => {
                self.heuristic = HEURISTICS[choose(field, value, HEURISTIC_NAMES)?];
            }
            Edit::Set { field: field @ "weight", value } => {
                self.brush = choose(field, value, BRUSHES)? as u8 + 1;
            }
            Edit::Stroke { tool, nodes } => self.stroke(tool, nodes),
            _ => self.rebuild(edit)?,
        }
        Ok(())
    }

    /// A stroke that begins on an end carries it, whatever the tool, and leaves it on no wall.
    fn stroke(&mut self, tool: &str, nodes: &[Node]) {
        let shape = self.grid.shape();
        let cells = || nodes.iter().filter_map(|&node| shape.cell(node));
        let Some(first) = cells().next() else { return };
        let landing = cells().rfind(|&cell| self.grid[cell] != Grid::BLOCKED);
        let ink = match tool {
            "wall" => Grid::BLOCKED,
            "weight" => self.brush,
            _ => Grid::OPEN,
        };
        match (tool, first == self.start, first == self.goal) {
            ("goal", _, true) | ("goal", false, _) | (_, false, true) => {
                self.goal = landing.unwrap_or(self.goal);
            }
            ("start", ..) | (_, true, _) => self.start = landing.unwrap_or(self.start),
            _ => self.paint(cells(), if self.grid[first] == ink { Grid::OPEN } else { ink }),
        }
    }

    /// No wall is put on an end.
    fn paint(&mut self, cells: impl Iterator<Item = Cell>, ink: u8) {
        let grid = Rc::make_mut(&mut self.grid);
        for cell in cells {
            if ink != Grid::BLOCKED || cell != self.start && cell != self.goal {
                grid[cell] = ink;
            }
        }
        self.weighted = is_weighted(grid);
    }

    /// Resizes, generates or clears. A goal in the corner stays in the corner.
    fn rebuild(&mut self, edit: Edit) -> Result<(), Refusal> {
        let cornered = self.grid.shape().node(self.goal) == self.grid.shape().last();
        let grid = Rc::make_mut(&mut self.grid);
        if let Edit::Generate { shape: "terrain", seed, .. } = edit {
            *grid = shapes::hills(grid.shape(), HEAVIEST, &mut seeded(seed));
        } else {
            Paint::OBSTACLES.edit(grid, edit)?;
        }
        let (row, column) = (grid.shape().rows - 1, grid.shape().columns - 1);
        let inside = |end: Cell| Cell { row: end.row.min(row), column: end.column.min(column) };
        self.start = inside(self.start);
        self.goal = if cornered { Cell { row, column } } else { inside(self.goal) };
        self.weighted = is_weighted(grid);
        self.free_ends();
        Ok(())
    }

    /// Moves each end that is on a wall to the nearest open cell.
    pub(super) fn free_ends(&mut self) {
        for end in [&mut self.start, &mut self.goal] {
            if self.grid[*end] == Grid::BLOCKED {
                let open =
                    self.grid.shape().cells().filter(|&cell| self.grid[cell] != Grid::BLOCKED);
                let away =
                    |cell: &Cell| cell.row.abs_diff(end.row) + cell.column.abs_diff(end.column);
                *end = open.min_by_key(away).unwrap_or(*end);
            }
        }
    }

    /// Reads `x,y`, with or without brackets and spaces.
    fn cell(&self, name: &str, value: &str) -> Result<Cell, Refusal> {
        let inner = value.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
        let (x, y) = inner.split_once(',').or(inner.split_once(' ')).unwrap_or((inner, ""));
        let (Ok(x), Ok(y)) = (x.trim().parse::<i64>(), y.trim().parse::<i64>()) else {
            return Err(say::not_a_cell(name).into());
        };
        let shape = self.grid.shape();
        let cell = self.board().node(x, y).and_then(|node| shape.cell(node));
        cell.ok_or_else(|| say::cell_outside(name, shape.columns - 1, shape.rows - 1).into())
    }
}

fn choose(name: &str, value: &str, choices: &[&str]) -> Result<usize, Refusal> {
    let index = choices.iter().position(|&choice| choice == value);
    index.ok_or_else(|| say::not_a_choice(name, quote(value), choices.join(", ")).into())
}
