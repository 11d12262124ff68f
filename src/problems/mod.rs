//! One folder a problem, and the registry of them.

pub mod a_to_b;
pub mod food_waste;
pub mod kinship;
pub mod maze;
pub mod pathfinding;
pub mod school_path;
pub mod tree_parents;

use crate::input::Refusal;
use crate::message::messages;
use crate::problem::Entry;

/// Every problem, in the order of the page's tabs.
pub static ALL: &[Entry] = &[
    Entry::of::<school_path::SchoolPath>(),
    Entry::of::<maze::Maze>(),
    Entry::of::<a_to_b::AToB>(),
    Entry::of::<food_waste::FoodWaste>(),
    Entry::of::<kinship::Kinship>(),
    Entry::of::<tree_parents::TreeParents>(),
    Entry::of::<pathfinding::Pathfinding>(),
];

messages! {
    unknown_problem(name: Text, nearest: Text);
    no_such_problem(name: Text, known: Text);
}

/// The problem with an id, or a refusal that suggests the nearest.
pub fn find(id: &str) -> Result<&'static Entry, Refusal> {
    ALL.iter().find(|entry| entry.about.id == id).ok_or_else(|| {
        let name: String = id.chars().take(40).collect();
        let likeness = |entry: &Entry| match entry.about.number {
            Some(number) if number.to_string() == name => 1.0,
            _ => strsim::jaro_winkler(&name.to_ascii_lowercase(), entry.about.id),
        };
        let nearest = ALL.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        if let Some(entry) = nearest.filter(|entry| likeness(entry) > 0.55) {
            return say::unknown_problem(&name, entry.about.id).into();
        }
        let known: Vec<_> = ALL.iter().map(|entry| entry.about.id).collect();
        say::no_such_problem(&name, known.join(", ")).into()
    })
}
