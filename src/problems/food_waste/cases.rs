//! The inputs that a program is checked on.

use crate::check::grids::{self, both_ways, picked, scattered, with};
use crate::check::{Case, Ruling, Suite};
use crate::edit::{seeded, shapes};
use crate::search::{Grid, Shape};

/// Pairs are waste.
pub(super) const SUITE: &Suite = &Suite {
    seconds: 2,
    megabytes: 128,
    signature: &[],
    read: |text| Case::read(text, 2, 1),
    print: |case| Some(case.print(&[&[case.numbers[0], case.numbers[1], case.pairs.len() as u32]])),
    cases,
    simplifications: grids::simplifications,
    costs: &[("deep-recursion", &[Ruling::Crash])],
};

fn cases() -> Vec<Case> {
    let random = &mut seeded(4);
    let mut cases = vec![];
    for (sides, most) in [((1, 1), 1), ((1, 2), 2), ((1, 3), 3), ((2, 2), 4)] {
        cases.extend(grids::every(sides, most).into_iter().flat_map(both_ways));
    }
    // Clumps that a scan enters in the middle, and ones that touch only across the border.
    let shaped: [(_, &[_]); 5] = [
        ((2, 3), &[(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]),
        ((2, 3), &[(2, 1), (1, 3), (2, 3)]),
        ((2, 4), &[(1, 4), (2, 1), (2, 2)]),
        ((3, 3), &[(3, 2), (2, 2), (2, 1), (1, 2), (2, 3)]),
        ((3, 4), &[(3, 4), (3, 1), (1, 4), (1, 1)]),
    ];
    cases.extend(shaped.into_iter().flat_map(|(sides, waste)| both_ways(with(sides, waste))));
    for round in 0..44 {
        let sides = grids::sides(2..=4 + round / 4, random);
        cases.push(scattered(sides, 35 + round % 5 * 10, random));
    }
    // Large, but with small clumps: a fill that recurses gets through these.
    cases.extend([(1, 1), (100, 100)].map(|cell| with((100, 100), &[cell])));
    cases.extend(both_ways(with((100, 100), &[(100, 1), (1, 100), (99, 1)])));
    cases.extend(both_ways(with((100, 100), &[(1, 11), (11, 1), (11, 2), (99, 100)])));
    cases.extend(both_ways(scattered((1, 100), 100, random)));
    cases.extend(both_ways(scattered((100, 7), 55, random)));
    cases.push(picked((100, 100), &mut |row, column| (row + column) % 2 == 0));
    cases.extend(both_ways(picked((100, 100), &mut |row, _| row == 100)));
    cases.extend([20, 45].map(|percent| scattered((100, 100), percent, random)));

    cases.extend([(40, 40), (100, 100)].map(|sides| picked(sides, &mut |_, _| true)));
    let lanes = picked((99, 100), &mut |row, column| !grids::between_lanes((99, 100), row, column));
    cases.extend(both_ways(lanes));
    cases.push(grids::of(&shapes::spiral(Shape { rows: 100, columns: 100 }), Grid::OPEN));
    for (sides, percent) in [((63, 100), 60), ((100, 71), 70), ((100, 100), 59), ((100, 100), 97)] {
        cases.push(scattered(sides, percent, random));
    }
    cases
}
