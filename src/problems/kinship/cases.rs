//! The inputs that a program is checked on.

use rand::RngExt;

use crate::check::case::{fewer_pairs, interleaved};
use crate::check::forests::{self, grown, renamed, scrambled, under};
use crate::check::{Case, Simplification, Suite};
use crate::edit::{Random, seeded};
use crate::search::Node;

/// The numbers are n and the two people. Pairs are a parent and a child.
pub(super) const SUITE: &Suite = &Suite {
    seconds: 1,
    megabytes: 128,
    signature: &[],
    read: |text| Case::read(text, 3, 1),
    // The statement does not say whether m may be 0, so no program is held to it.
    print: |case| {
        let (numbers, links) = (&case.numbers, case.pairs.len() as u32);
        (links > 0).then(|| case.print(&[&numbers[..1], &numbers[1..], &[links]]))
    },
    cases,
    simplifications,
    costs: &[],
};

/// Gives each person's parent, or 0.
type Parent = fn(Node) -> Node;

fn asking(family: &Case, (from, to): (Node, Node)) -> Case {
    Case { numbers: [family.numbers[0], from, to], pairs: family.pairs.clone() }
}

/// A random family, split in `families`, and two people in it.
fn any(size: u32, reach: u32, families: u32, random: &mut Random) -> Case {
    let mut family = grown(size, reach, random);
    for _ in 1..families {
        family.pairs.swap_remove(random.random_range(0..family.pairs.len() as u32) as usize);
    }
    let from = random.random_range(1..=size);
    let to = (from + random.random_range(0..size - 1)) % size + 1;
    scrambled(asking(&family, (from, to)), 0, random)
}

fn cases() -> Vec<Case> {
    let random = &mut seeded(5);
    let mut cases = vec![];
    let tiny: [(u32, &[_]); 6] = [
        (2, &[(1, 2)]),
        (2, &[(2, 1)]),
        (3, &[(1, 2)]),
        (3, &[(1, 2), (1, 3)]),
        (3, &[(2, 3), (1, 2)]),
        (3, &[(3, 2), (3, 1)]),
    ];
    for (size, links) in tiny {
        let family = Case { numbers: [size, 0, 0], pairs: links.to_vec() };
        for from in 1..=size {
            cases.extend((1..=size).map(|to| asking(&family, (from, to))));
        }
    }
    for round in 0..54 {
        let size = 4 + round / 3;
        cases.push(any(size, [size, 3, 2][round as usize % 3], 1 + round % 4 / 3, random));
    }
    cases.push(asking(&under(99, &mut |person| person - 1), (1, 99)));
    let largest: [(Parent, &[_]); 6] = [
        (|person| Node::from(person == 100), &[(1, 100), (100, 2), (2, 3)]),
        (|person| Node::from(person == 2), &[(1, 2), (1, 100)]),
        (|person| person - 1, &[(1, 100), (100, 1), (50, 51)]),
        (|_| 1, &[(99, 100), (2, 1)]),
        // Two lines of descent, from one ancestor and from two.
        (|person| person.max(3) - 2, &[(99, 100)]),
        (|person| person - 2, &[(99, 100), (2, 100)]),
    ];
    for (mut parent, questions) in largest {
        let family = under(100, &mut parent);
        for &question in questions {
            let case = asking(&family, question);
            cases.extend([case.clone(), renamed(case, &|person| 101 - person)]);
        }
    }
    for round in 0..10 {
        cases.push(any(100, [100, 4][round as usize % 2], 1 + round / 7 * 3, random));
    }
    cases
}

fn parents(case: &Case) -> Vec<Node> {
    let mut parents = vec![0; case.numbers[0] as usize + 1];
    case.pairs.iter().for_each(|&(parent, child)| parents[child as usize] = parent);
    parents
}

fn simplifications(case: &Case) -> Vec<Simplification> {
    interleaved(vec![forests::fewer_nodes(case, 0, parents), fewer_pairs(case)])
}
