//! Text to values, or a refusal that names the line and the cause.
//!
//! One tokenizer serves every problem. A `Reader` cuts its tokens into samples and hands out
//! numbers, pairs, grids and edges, from which each problem builds its grammar.

mod blanks;
mod cells;
mod characters;
mod comments;
mod digits;
mod edges;
mod faults;
mod labels;
pub mod limits;
mod printer;
mod reader;
mod refusal;
mod rows;
mod tokens;

pub(crate) use edges::{cut_off, first_cycle};
pub(crate) use faults::quote;
pub(crate) use printer::Printer;
pub(crate) use reader::{Reader, say::unclosed_bracket};
pub use refusal::Refusal;
pub(crate) use tokens::{Kind, Token};
