//! The largest inputs taken. Each is checked before anything of its size is allocated.

use super::Refusal;
use crate::message::messages;
use crate::search::Shape;

/// Cells in a grid of any shape.
pub const CELLS: u64 = 4_000_000;
/// People or nodes in a forest.
pub const NODES: u64 = 1_000_000;
/// A and B.
pub const NUMBER: u64 = 10_000_000_000;
/// Bytes of text.
pub const TEXT: usize = 64 << 20;

messages! {
    empty_grid();
    too_many_cells(limit: Int);
    no_nodes();
    too_many_nodes(limit: Int);
}

/// The shape of a grid that is within the limit.
pub fn shape(rows: u64, columns: u64) -> Result<Shape, Refusal> {
    match rows.saturating_mul(columns) {
        0 => Err(say::empty_grid().into()),
        1..=CELLS => Ok(Shape { rows: rows as u32, columns: columns as u32 }),
        _ => Err(say::too_many_cells(CELLS).into()),
    }
}

/// The size of a forest that is within the limit.
pub fn nodes(count: u64) -> Result<u32, Refusal> {
    match count {
        0 => Err(say::no_nodes().into()),
        1..=NODES => Ok(count as u32),
        _ => Err(say::too_many_nodes(NODES).into()),
    }
}
