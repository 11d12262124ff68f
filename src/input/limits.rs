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
/// Samples in one text.
pub const SAMPLES: u32 = 1_000;
/// Cells or nodes in all the samples of one text, since a few bytes can announce a huge grid.
pub const TOTAL: u64 = 4 * CELLS;

messages! {
    empty_grid();
    too_many_cells(limit: Int);
    no_nodes();
    too_many_nodes(limit: Int);
    number_too_large(limit: Int);
    text_too_long(mebibytes: Int);
    too_many_samples(limit: Int);
    samples_too_large(limit: Int);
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

/// Refuses a text of more than [`TEXT`] bytes.
pub fn text(bytes: usize) -> Result<(), Refusal> {
    if bytes > TEXT { Err(say::text_too_long(TEXT >> 20).into()) } else { Ok(()) }
}

/// What the samples of one text have taken so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    samples: u32,
    size: u64,
    reread: usize,
}

impl Budget {
    /// Counts bytes that one more sample shares with others. All told they must fit in a text.
    pub fn reread(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.reread += bytes;
        text(self.reread)
    }

    /// Counts one more sample, of `size` cells or nodes.
    pub fn admit(&mut self, size: u64) -> Result<(), Refusal> {
        self.samples += 1;
        self.size += size;
        if self.samples > SAMPLES {
            Err(say::too_many_samples(SAMPLES).into())
        } else if self.size > TOTAL {
            Err(say::samples_too_large(TOTAL).into())
        } else {
            Ok(())
        }
    }
}
