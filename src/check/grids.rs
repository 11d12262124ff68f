//! Cases whose numbers are the two sides of a grid, and whose pairs are its marked cells.

use std::ops::{Range, RangeInclusive};

use rand::RngExt;

use super::case::{Case, Simplification, fewer_pairs, interleaved, spans};
use crate::edit::Random;
use crate::edit::shapes::shuffle;
use crate::search::Grid;

/// The lengths along a pair's first and second coordinate.
pub type Sides = (u32, u32);

/// The grid with just these cells marked.
pub fn with(sides: Sides, marked: &[(u32, u32)]) -> Case {
    Case { numbers: [sides.0, sides.1, 0], pairs: marked.to_vec() }
}

/// The grid whose marked cells are those that a test picks.
pub fn picked(sides: Sides, is_marked: &mut dyn FnMut(u32, u32) -> bool) -> Case {
    let mut case = with(sides, &[]);
    for i in 1..=sides.0 {
        case.pairs.extend((1..=sides.1).filter(|&j| is_marked(i, j)).map(|j| (i, j)));
    }
    case
}

/// The cells that hold `value`, as rows and columns.
pub fn of(grid: &Grid, value: u8) -> Case {
    let sides = (grid.shape().rows, grid.shape().columns);
    picked(sides, &mut |row, column| grid.row(row - 1)[column as usize - 1] == value)
}

/// Sides drawn from a range.
pub fn sides(range: RangeInclusive<u32>, random: &mut Random) -> Sides {
    (random.random_range(range.clone()), random.random_range(range))
}

/// About `percent` of the cells marked, in no order.
pub fn scattered(sides: Sides, percent: u32, random: &mut Random) -> Case {
    let mut case = picked(sides, &mut |_, _| random.random_range(0..100u32) < percent);
    shuffle(&mut case.pairs, random);
    case
}

/// Every way to mark up to `most` cells, fewest first. For a few cells only.
pub fn every(sides: Sides, most: u32) -> Vec<Case> {
    let mut cases = vec![];
    for marks in 0..=most {
        for mask in (0..1u32 << (sides.0 * sides.1)).filter(|mask| mask.count_ones() == marks) {
            cases.push(picked(sides, &mut |i, j| mask >> ((i - 1) * sides.1 + j - 1) & 1 == 1));
        }
    }
    cases
}

/// A case, and its mirror image in the diagonal.
pub fn both_ways(case: Case) -> [Case; 2] {
    let mut mirrored = case.clone();
    mirrored.numbers.swap(0, 1);
    mirrored.pairs.iter_mut().for_each(|pair| *pair = (pair.1, pair.0));
    [case, mirrored]
}

/// Whether a cell lies between the lanes of one path that goes to and fro over the whole grid.
pub fn between_lanes(sides: Sides, i: u32, j: u32) -> bool {
    i.is_multiple_of(2) && j != if i.is_multiple_of(4) { 1 } else { sides.1 }
}

/// Takes out some lines along one axis, and closes the gap.
fn cut(case: &mut Case, axis: usize, span: &Range<u32>) {
    let width = span.end - span.start;
    case.numbers[axis] -= width;
    case.pairs.retain_mut(|pair| {
        let line = if axis == 0 { &mut pair.0 } else { &mut pair.1 };
        let kept = !span.contains(&(*line - 1));
        *line -= if *line > span.end { width } else { 0 };
        kept
    });
}

/// Fewer rows, fewer columns, fewer of both, and fewer marks.
pub fn simplifications(case: &Case) -> Vec<Simplification> {
    let cuts = |axes: Range<usize>| {
        let length = axes.clone().map(|axis| case.numbers[axis]).min().unwrap_or(0);
        let way = |span| -> Simplification {
            let axes = axes.clone();
            Box::new(move |case| axes.clone().for_each(|axis| cut(case, axis, &span)))
        };
        spans(length).into_iter().map(way).collect()
    };
    interleaved(vec![cuts(0..2), cuts(0..1), cuts(1..2), fewer_pairs(case)])
}
