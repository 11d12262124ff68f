//! The largest clump of food waste on a floor.

mod text;

use crate::search::Grid;

/// A floor with waste on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoodWaste {
    /// Waste is open, and bare floor is blocked.
    pub grid: Grid,
}
