use super::AToB;
use crate::solver::Solver;

/// One step of the walk down from B.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The walk starts at B.
    Start,
    /// An even number can only have been made by doubling.
    Halve,
    /// A number that ends in 1 can only have been made by appending it.
    Strip,
    /// No move makes any other number.
    Stuck,
}

/// Undoes moves from B. Each number has at most one move that makes it, so there is nothing to search.
///
/// `ANY_ODD` is the mistake of stripping 3, 5, 7 and 9 as well.
#[derive(Clone, Debug)]
pub struct Backward<const ANY_ODD: bool = false> {
    pair: AToB,
    numbers: Vec<u64>,
    stuck: bool,
}

impl<const ANY_ODD: bool> Iterator for Backward<ANY_ODD> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (step, number) = match self.numbers.last().copied() {
            None => (Step::Start, self.pair.b),
            Some(number) if number <= self.pair.a || self.stuck => return None,
            Some(number) if number % 2 == 0 => (Step::Halve, number / 2),
            Some(number) if number % 10 == 1 || ANY_ODD => (Step::Strip, number / 10),
            Some(_) => {
                self.stuck = true;
                return Some(Step::Stuck);
            }
        };
        self.numbers.push(number);
        Some(step)
    }
}

impl<const ANY_ODD: bool> Backward<ANY_ODD> {
    pub(super) fn new(pair: AToB) -> Self {
        Self { pair, numbers: vec![], stuck: false }
    }

    /// A and B.
    pub fn pair(&self) -> AToB {
        self.pair
    }

    /// The numbers met so far, from B down.
    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }

    /// How many numbers there are from B to A, once the walk is there.
    pub fn length(&self) -> Option<usize> {
        (self.numbers.last() == Some(&self.pair.a)).then_some(self.numbers.len())
    }
}

impl<const ANY_ODD: bool> Solver for Backward<ANY_ODD> {
    fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..])
    }
}
