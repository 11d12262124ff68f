//! Changes to an input, and how grids and forests take them.

pub mod forest;
pub mod grid;
pub mod shapes;

use std::num::IntErrorKind;
use std::rc::Rc;

use rand::SeedableRng;

use crate::input::Refusal;
use crate::message::messages;
use crate::problem::Puzzle;
use crate::search::Node;

messages! {
    not_a_count(value: Text);
    unknown_option(name: Text);
}

/// The random source. Sample `u32` from it, never `usize`, so that native and wasm agree.
pub type Random = rand_pcg::Pcg32;

/// The random source for a seed.
pub fn seeded(seed: u32) -> Random {
    Random::seed_from_u64(seed.into())
}

/// One thing that a user does to an input.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Edit<'a> {
    /// A painting `tool` passed over `nodes`, in order.
    Stroke { tool: &'a str, nodes: &'a [Node] },
    /// A tapping `tool` was used on a `node`, or on nothing.
    Tap { tool: &'a str, node: Option<Node> },
    /// A `node` was dragged `onto` another, or onto nothing.
    Drop { node: Node, onto: Option<Node> },
    /// A `field` was given a `value`.
    Set { field: &'a str, value: &'a str },
    /// A new input of the same size, in some `shape`; a random one is `percent` filled.
    Generate { shape: &'a str, percent: u32, seed: u32 },
    /// Everything was taken away.
    Clear,
}

/// What the pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Gives [`Edit::Stroke`].
    Paint,
    /// Gives [`Edit::Tap`].
    Tap,
    /// Gives [`Edit::Drop`].
    Drag,
    /// Edits nothing.
    Look,
}

/// A tool's name in the dictionary, and its gesture.
pub type Tool = (&'static str, Gesture);

/// Where a field belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Role {
    /// A size, which the text holds too.
    Size,
    /// Another number that the text holds.
    Number,
    /// Something that the text does not hold: it travels as an option.
    Setting,
}

/// Something that can be typed or chosen.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Field {
    /// Its name in the dictionary and in links.
    pub id: &'static str,
    /// Its value now.
    pub value: String,
    /// Where it belongs.
    pub role: Role,
    /// The values on offer, if it is a choice.
    pub choices: Vec<&'static str>,
}

impl Field {
    /// A field that is typed.
    pub fn typed(id: &'static str, role: Role, value: impl std::fmt::Display) -> Self {
        Self { id, value: value.to_string(), role, choices: vec![] }
    }
}

/// A field's value as a whole number. One too large to hold is left for a limit to refuse.
pub fn count(value: &str) -> Result<u64, Refusal> {
    match value.trim().parse() {
        Ok(count) => Ok(count),
        Err(error) if *std::num::ParseIntError::kind(&error) == IntErrorKind::PosOverflow => {
            Ok(u64::MAX)
        }
        Err(_) => Err(say::not_a_count(value).into()),
    }
}

/// The input with one of its settings changed.
pub fn with_setting(
    puzzle: Rc<dyn Puzzle>,
    name: &str,
    value: &str,
) -> Result<Rc<dyn Puzzle>, Refusal> {
    if !puzzle.fields().iter().any(|field| field.role == Role::Setting && field.id == name) {
        return Err(say::unknown_option(name).into());
    }
    Ok(puzzle.edited(Edit::Set { field: name, value })?.unwrap_or(puzzle))
}
