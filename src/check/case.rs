//! The one form in which the checker makes and simplifies the inputs of every problem.

use std::ops::Range;

use super::Ruling;
use crate::input::Printer;

/// An input as a few numbers and a list of pairs. Unlike a problem's own type, it keeps the order
/// in which the pairs are written, on which a faulty program may depend.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// Sizes and the like. Those that a problem does not use are 0.
    pub numbers: [u32; 3],
    /// Coordinates or edges, counted from 1.
    pub pairs: Vec<(u32, u32)>,
}

impl Case {
    /// Reads clean text that holds `numbers` numbers, then `counts` that follow from the pairs, then the pairs.
    pub fn read(text: &str, numbers: usize, counts: usize) -> Self {
        let values: Vec<u32> =
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect();
        let mut case = Self::default();
        case.numbers[..numbers].copy_from_slice(&values[..numbers]);
        case.pairs = values[numbers + counts..].chunks_exact(2).map(|p| (p[0], p[1])).collect();
        case
    }

    /// Some lines of numbers, then a line a pair.
    pub fn print(&self, head: &[&[u32]]) -> String {
        let mut printer = Printer::default();
        for line in head {
            printer.line(line);
        }
        printer.edges(&self.pairs);
        printer.into_text()
    }
}

/// One way to make a case simpler. The result need not be a valid input: the checker tests that.
pub type Simplification = Box<dyn Fn(&mut Case)>;

/// How programs for one problem are checked.
#[derive(Debug)]
pub struct Suite {
    /// The judge's limit on time.
    pub seconds: u32,
    /// The judge's limit on memory.
    pub megabytes: u32,
    /// The types that `solution` takes, where a program is that function. Otherwise empty.
    pub signature: &'static [&'static str],
    /// Reads an official sample.
    pub read: fn(&str) -> Case,
    /// The judge's format, or `None` if the case breaks a rule that the problem does not note.
    pub print: fn(&Case) -> Option<String>,
    /// What is tried after the samples: tiny, then random, then extreme. Invalid ones are left out.
    pub cases: fn() -> Vec<Case>,
    /// The boldest come first.
    pub simplifications: fn(&Case) -> Vec<Simplification>,
    /// The mistakes of cost that the cases single out, and how a program that makes each one ends.
    pub costs: &'static [(&'static str, &'static [Ruling])],
}

/// Parts of `0..length` to take out: ever shorter tails, which bisect a limit on size, and then
/// ever shorter pieces from all along it.
pub fn spans(length: u32) -> Vec<Range<u32>> {
    /// No time budget would reach the pieces of a finer division.
    const MOST_PIECES: u32 = 256;
    let halved = |&width: &u32| (width > 1).then(|| width.div_ceil(2));
    let widths = std::iter::successors(Some(length.div_ceil(2)).filter(|&half| half > 0), halved);
    let mut spans: Vec<_> = widths.clone().map(|width| length - width..length).collect();
    for width in widths.take_while(|width| length / width <= MOST_PIECES) {
        spans.extend((0..length - width).step_by(width as usize).map(|from| from..from + width));
    }
    spans
}

/// Leaving out some of the pairs.
pub fn fewer_pairs(case: &Case) -> Vec<Simplification> {
    let mut ways: Vec<Simplification> = vec![];
    for span in spans(case.pairs.len() as u32) {
        ways.push(Box::new(move |case| {
            case.pairs.drain(span.start as usize..span.end as usize);
        }));
    }
    ways
}

/// Taking turns among lists, so that the boldest of each come first.
pub fn interleaved(lists: Vec<Vec<Simplification>>) -> Vec<Simplification> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    let mut lists: Vec<_> = lists.into_iter().map(Vec::into_iter).collect();
    let mut ways = vec![];
    for _ in 0..longest {
        ways.extend(lists.iter_mut().filter_map(Iterator::next));
    }
    ways
}
