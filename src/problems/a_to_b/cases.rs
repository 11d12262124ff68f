//! The inputs that a program is checked on.

use rand::RngExt;

use super::LARGEST;
use crate::check::{Case, Ruling, Simplification, Suite};
use crate::edit::{Random, seeded};

/// The numbers are A and B.
pub(super) const SUITE: &Suite = &Suite {
    seconds: 2,
    megabytes: 512,
    signature: &[],
    read: |text| Case::read(text, 2, 0),
    print: |case| Some(case.print(&[&case.numbers[..2]])),
    cases,
    simplifications,
    costs: &[("visited-array", &[Ruling::Memory])],
};

const MOST: u32 = LARGEST as u32;

fn pair((a, b): (u32, u32)) -> Case {
    Case { numbers: [a, b, 0], pairs: vec![] }
}

/// Where random moves from `a` end, before they would pass `most`.
fn walk(a: u32, most: u32, random: &mut Random) -> u32 {
    let mut b = a;
    while b <= most / 2 {
        b = if b < most / 10 && random.random_ratio(1, 3) { b * 10 + 1 } else { b * 2 };
    }
    b
}

/// Pairs with a route, and pairs that only just miss having one.
fn near_routes(
    cases: &mut Vec<Case>,
    rounds: u32,
    (most_a, most_b): (u32, u32),
    random: &mut Random,
) {
    for round in 0..rounds {
        let a = random.random_range(1..=most_a);
        let b = walk(a, most_b, random);
        cases.push(pair(match round % 6 {
            1 => (a + 1, b),
            3 => (a, b + 1),
            5 => (a, walk(a * 10 + 3 + round / 6 % 4 * 2, most_b, random)),
            _ => (a, b),
        }));
    }
}

fn cases() -> Vec<Case> {
    let random = &mut seeded(3);
    let mut cases = vec![];
    for b in 2..=6 {
        cases.extend((1..b).map(|a| pair((a, b))));
    }
    cases.extend((7..=17).chain([19, 21, 22, 23, 41, 101, 111]).map(|b| pair((1, b))));
    let small =
        [(2, 11), (2, 20), (2, 21), (5, 11), (10, 11), (10, 21), (10, 101), (11, 111), (3, 134)];
    cases.extend(small.map(pair));
    near_routes(&mut cases, 18, (9, 3_000), random);
    near_routes(&mut cases, 12, (300, 3_000_000), random);
    // Large, but no move overflows yet: a program that fails here has B's size to blame.
    cases.extend([(100_000_000, 200_000_000), (1, 111_111_111), (1, 200_000_000)].map(pair));
    // Appending 1 gives B only in 32 bits.
    for a in [500_000_000u32, 480_000_000, 505_000_001, 490_000_007, 520_000_000, 510_000_003] {
        cases.push(pair((a, a.wrapping_mul(10).wrapping_add(1))));
    }
    let largest = [
        (MOST - 1, MOST),
        (MOST / 2, MOST),
        (MOST / 2 + 1, MOST),
        (MOST / 512, MOST),
        (MOST / 10, MOST),
        (MOST / 10 - 1, MOST - 9),
        (MOST / 10 - 1, MOST - 1),
        (1, 1 << 29),
        (1, (1 << 29) + 1),
        (1, 888_888_888),
        (1, MOST - 9),
        (1, MOST - 1),
        (1, MOST),
        (2, MOST),
    ];
    cases.extend(largest.map(pair));
    near_routes(&mut cases, 12, (20, MOST), random);
    near_routes(&mut cases, 6, (1_000_000, MOST), random);
    cases
}

/// The number one move before, or the nearest thing to it.
fn before(b: u32) -> u32 {
    if b.is_multiple_of(2) { b / 2 } else { b / 10 }
}

/// The number that `start` leads to by the moves that lead from `a` to `b`, or nearly do.
fn replayed(start: u32, a: u32, b: u32) -> u32 {
    if b <= a {
        return start;
    }
    let earlier = replayed(start, a, before(b));
    if b.is_multiple_of(2) {
        earlier.saturating_mul(2)
    } else {
        earlier.saturating_mul(10).saturating_add(b % 10)
    }
}

/// Each makes B smaller, or else keeps B and makes A smaller.
fn simplifications(case: &Case) -> Vec<Simplification> {
    let [a, b, _] = case.numbers;
    let mut pairs = vec![(1, replayed(1, a, b)), (a, before(b)), (a / 10, b / 10), (a / 2, b / 2)];
    for next in [a.saturating_mul(10).saturating_add(1), a * 2] {
        pairs.push((a, replayed(a, next, b)));
    }
    pairs.extend([(a / 2, replayed(a / 2, a, b)), (a - 1, replayed(a - 1, a, b)), (1, b)]);
    for shift in 1..=b.ilog2() {
        pairs.extend([(a, b - (b >> shift)), (a - (a >> shift), b)]);
    }
    pairs.push((a - 1, b - 1));
    let way = |(new_a, new_b): (u32, u32)| -> Simplification {
        Box::new(move |case| *case = pair((new_a, new_b)))
    };
    pairs.into_iter().filter(|&(new_a, new_b)| (new_b, new_a) < (b, a)).map(way).collect()
}
