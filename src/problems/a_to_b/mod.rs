//! The fewest numbers from A to B, when a move doubles or appends the digit 1.

mod text;

/// Two numbers, each from 1 to [`NUMBER`](crate::input::limits::NUMBER).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AToB {
    /// The number to start from.
    pub a: u64,
    /// The number to reach.
    pub b: u64,
}
