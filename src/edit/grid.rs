//! Editing a grid.

use super::{Edit, Field, Role, count, seeded, shapes};
use crate::input::{Refusal, limits};
use crate::search::{Grid, Node, Shape};

/// The shapes that a grid can be given.
pub const GENERATORS: &[&str] = &["random", "perfect-maze", "spiral", "open"];

/// What a problem's grid is painted with.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// What the drawing tool lays down.
    pub ink: u8,
    /// What an empty grid holds.
    pub blank: u8,
}

impl Paint {
    /// Obstacles on open ground.
    pub const OBSTACLES: Self = Self { ink: Grid::BLOCKED, blank: Grid::OPEN };

    /// Applies an edit. A stroke erases if its tool is `erase` or it began on ink.
    pub fn edit(self, grid: &mut Grid, edit: Edit) -> Result<(), Refusal> {
        let shape = grid.shape();
        match edit {
            Edit::Stroke { tool, nodes } => {
                let began_on_ink =
                    nodes.first().is_some_and(|&node| grid.nodes()[node as usize] == self.ink);
                fill(
                    grid,
                    nodes,
                    if tool == "erase" || began_on_ink { self.blank } else { self.ink },
                );
            }
            Edit::Set { field: "rows", value } => {
                self.resize(grid, limits::shape(count(value)?, shape.columns.into())?);
            }
            Edit::Set { field: "columns", value } => {
                self.resize(grid, limits::shape(shape.rows.into(), count(value)?)?);
            }
            Edit::Generate { shape: name, percent, seed } => {
                *grid = match name {
                    "random" => shapes::scattered(shape, self, percent, &mut seeded(seed)),
                    "perfect-maze" => shapes::perfect_maze(shape, &mut seeded(seed)),
                    "spiral" => shapes::spiral(shape),
                    _ => Grid::filled(shape, Grid::OPEN),
                };
            }
            Edit::Clear => *grid = Grid::filled(shape, self.blank),
            Edit::Set { .. } | Edit::Tap { .. } | Edit::Drop { .. } => {}
        }
        Ok(())
    }

    /// Keeps the top left part that both shapes have.
    fn resize(self, grid: &mut Grid, shape: Shape) {
        let old = std::mem::replace(grid, Grid::filled(shape, self.blank));
        let columns = shape.columns.min(old.shape().columns) as usize;
        for row in 0..shape.rows.min(old.shape().rows) {
            grid.row_mut(row)[..columns].copy_from_slice(&old.row(row)[..columns]);
        }
    }
}

/// Writes a value into cells.
pub fn fill(grid: &mut Grid, nodes: &[Node], value: u8) {
    let shape = grid.shape();
    nodes.iter().filter_map(|&node| shape.cell(node)).for_each(|cell| grid[cell] = value);
}

/// A grid's two size fields.
pub fn fields(shape: Shape) -> Vec<Field> {
    vec![
        Field::typed("rows", Role::Size, shape.rows),
        Field::typed("columns", Role::Size, shape.columns),
    ]
}
