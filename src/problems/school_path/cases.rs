//! The inputs that a program is checked on.

use rand::RngExt;

use crate::check::grids::{self, Sides, both_ways, with};
use crate::check::{Case, Ruling, Suite};
use crate::edit::{Random, seeded};
use crate::input::Printer;

/// Pairs are puddles. The judge states no limits, so these are usual ones.
pub(super) const SUITE: &Suite = &Suite {
    seconds: 1,
    megabytes: 256,
    signature: &["int", "int", "int[][]"],
    read,
    print: |case| {
        let mut printer = Printer::default();
        super::text::print(
            &mut printer,
            case.numbers[0],
            case.numbers[1],
            &mut case.pairs.iter().copied(),
        );
        Some(printer.into_text())
    },
    cases,
    simplifications: grids::simplifications,
    costs: &[("every-route", &[Ruling::Time, Ruling::Memory])],
};

fn read(text: &str) -> Case {
    Case::read(text, 2, 0)
}

/// Up to `count` puddles in no order, many of them on the border, where most faults are.
fn rainy((m, n): Sides, count: u32, random: &mut Random) -> Case {
    let mut case = with((m, n), &[]);
    for _ in 0..count {
        let [x, y] = [m, n].map(|side| match random.random_range(0..10u32) {
            0 => 1,
            1 => side,
            _ => random.random_range(1..=side),
        });
        if ![(1, 1), (m, n)].contains(&(x, y)) && !case.pairs.contains(&(x, y)) {
            case.pairs.push((x, y));
        }
    }
    case
}

fn cases() -> Vec<Case> {
    let random = &mut seeded(1);
    let mut cases = vec![];
    for (sides, most) in [((1, 2), 0), ((1, 3), 1), ((2, 2), 2), ((1, 4), 1), ((2, 3), 2)] {
        cases.extend(grids::every(sides, most).into_iter().flat_map(both_ways));
    }
    cases.extend(grids::every((3, 3), 1));
    // The only way through turns back, or two routes are left that must not be added up.
    let winding = [
        "3 5  1 2  2 2  2 4  3 4",
        "5 4  4 4  2 1  4 3  2 2  4 2  2 3",
        "6 5  2 1  2 2  4 5  4 4  4 3  3 4  5 2  1 4",
        "4 7  4 5  1 3  3 5  2 3  2 5  3 3",
        "7 4  2 1  2 2  2 3  4 2  4 3  4 4  6 2  6 3",
    ];
    cases.extend(winding.into_iter().map(read).flat_map(both_ways));
    for round in 0..30 {
        cases.push(rainy(grids::sides(3..=5 + round / 7, random), 2 + round / 4, random));
    }
    // Long, but with few routes: a program that walks each route gets through these.
    for narrow in ["100 1", "100 1  99 1", "100 2  100 1  50 2", "100 3  1 3  98 1  2 2"] {
        cases.extend(both_ways(read(narrow)));
    }
    cases.push(read("100 100  2 1  1 2"));
    cases
        .extend([(20, 20), (18, 18), (17, 19), (35, 34), (100, 100)].map(|sides| with(sides, &[])));
    let wide = [
        "100 99",
        "100 100  100 99  99 100",
        "100 100  100 1  99 100",
        "100 100  2 1  100 50",
        "100 10  50 1  50 2  50 3  50 4  50 5  50 6  50 7  50 8  50 9  50 10",
        "100 100  10 1  9 2  8 3  7 4  6 5  5 6  4 7  3 8  2 9  1 100",
    ];
    cases.extend(wide.into_iter().map(read).flat_map(both_ways));
    for _ in 0..10 {
        cases.push(rainy(grids::sides(20..=100, random), 10, random));
    }
    cases
}
