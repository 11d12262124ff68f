//! Text to values, or a refusal that names the line and the cause.

pub mod limits;
mod refusal;

pub use refusal::Refusal;
