//! One folder a problem.

pub mod a_to_b;
pub mod food_waste;
pub mod kinship;
pub mod maze;
pub mod school_path;
pub mod tree_parents;
