//! What every algorithm here is: an iterator of steps whose state can be read and cloned.

/// A state machine that does real work in each `next()`.
///
/// The answer is what is left in it when the iterator ends. Once ended, it stays ended.
pub trait Solver: Iterator<Item: Copy> + Clone {
    /// Roughly how much memory a clone takes.
    fn bytes(&self) -> usize;

    /// The queue, or the stack from its bottom, where there is one.
    fn frontier(&self) -> &[crate::search::Node] {
        &[]
    }

    /// Calls `next()` up to `most` times, and returns how many steps there were.
    ///
    /// A solver overrides this only to group the calls in a way that compiles well.
    fn advance(&mut self, most: u64) -> u64 {
        one_by_one(self, most)
    }

    /// The solver after its last step.
    #[must_use]
    fn finished(mut self) -> Self {
        self.advance(u64::MAX);
        self
    }
}

/// [`Solver::advance`], with no grouping.
pub(crate) fn one_by_one(steps: &mut impl Iterator, most: u64) -> u64 {
    let mut taken = 0;
    while taken < most && steps.next().is_some() {
        taken += 1;
    }
    taken
}
