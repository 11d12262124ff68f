//! The judge's format: reading it as people paste it, and printing it.

use std::{fmt, mem};

use super::Kinship;
use crate::input::{Printer, Reader, Refusal, first_cycle};
use crate::message::{Message, messages};
use crate::search::Forest;

messages! {
    no_such_person(person: Text, size: Int);
    own_parent(person: Int);
    repeated_link(parent: Int, child: Int);
    second_parent(child: Int, first: Int, second: Int);
    family_cycle(parent: Int, child: Int);
}

impl Kinship {
    /// Every sample in a text: `n`, `a b`, `m`, then m lines `parent child`.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        Reader::new(text)?.samples(|reader| {
            let people = reader.number("n")?;
            let size = reader.admit_nodes(people)?;
            let (a, b) = (reader.number("a")?, reader.number("b")?);
            let from = reader.node(a, size, say::no_such_person)?;
            let to = reader.node(b, size, say::no_such_person)?;
            let count = reader.number("m")?;
            reader.check_pair(a, b, count)?;
            let start = *reader;
            let family = reader.edges(size, count, count.value, say::no_such_person)?;
            match first_fault(&family) {
                Some((index, cause)) => Err(start.refuse_edge(index, cause)),
                None => Ok(Self { family, from, to }),
            }
        })
    }
}

/// Whether nobody has two parents, and every line of ancestors ends.
///
/// Each pass at least doubles how far up everyone points. Its look-ups do not wait for one
/// another, which makes this much faster than the union-find that names the link at fault.
fn is_sound(family: &Forest) -> bool {
    let mut above = vec![0; family.size as usize + 1];
    let single = |&(parent, child)| mem::replace(&mut above[child as usize], parent) == 0;
    family.edges.iter().all(single)
        && (0..=family.size.ilog2()).any(|_| {
            let mut pending = 0;
            for person in 1..above.len() {
                above[person] = above[above[person] as usize];
                pending |= above[person];
            }
            pending == 0
        })
}

/// The first link that no family can have, and why.
fn first_fault(family: &Forest) -> Option<(usize, Message)> {
    if is_sound(family) {
        return None;
    }
    let cycle = first_cycle(family);
    let mut parents = vec![0; family.size as usize + 1];
    family.edges.iter().enumerate().find_map(|(index, &(parent, child))| {
        let cause = match mem::replace(&mut parents[child as usize], parent) {
            0 if cycle != Some(index) => return None,
            _ if parent == child => say::own_parent(child),
            0 => say::family_cycle(parent, child),
            first if first == parent => say::repeated_link(parent, child),
            first => say::second_parent(child, first, parent),
        };
        Some((index, cause))
    })
}

impl fmt::Display for Kinship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Forest { size, edges } = &self.family;
        let mut printer = Printer::default();
        printer.line(&[*size]).line(&[self.from, self.to]).line(&[edges.len() as u32]);
        printer.edges(edges).finish(f)
    }
}
