//! Step-by-step solvers for coding-test problems, and everything that the visualizer shows of them.

pub mod input;
pub mod message;
pub mod problems;
pub mod search;
#[cfg(target_family = "wasm")]
mod web;
