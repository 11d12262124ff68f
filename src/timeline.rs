//! Seeking to any step of any solver. Going back is a replay from the nearest clone.

use crate::solver::Solver;

/// The most memory that one timeline's checkpoints take.
const CHECKPOINT_BYTES: usize = 96 << 20;
const MOST_CHECKPOINTS: usize = 32;
/// Fewer steps than this replay too quickly to be worth a clone.
const CLOSEST_CHECKPOINTS: u64 = 2048;

/// Where a run is cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Nowhere.
    Unlimited,
    /// After this many steps.
    Steps(u64),
    /// Once the frontier holds more nodes than this.
    Frontier(usize),
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The solver had no step left.
    Answered,
    /// The budget ran out.
    CutShort,
}

/// A solver at one position.
///
/// Position 0 is before the first step. Ending counts as a step, in which the answer is given.
#[derive(Clone, Debug)]
pub struct Frame<S: Solver> {
    /// The state.
    pub solver: S,
    /// How many steps led here.
    pub at: u64,
    /// The solver's latest step. `None` at the start, and once it has answered.
    pub step: Option<S::Item>,
    /// Set at the last position only.
    pub ending: Option<Ending>,
}

impl<S: Solver> Frame<S> {
    /// Takes one step, and returns it unless it was the ending.
    #[inline]
    fn take(&mut self) -> Option<S::Item> {
        self.step = self.solver.next();
        self.at += 1;
        if self.step.is_none() {
            self.ending = Some(Ending::Answered);
        }
        self.step
    }

    fn run_to(&mut self, position: u64) {
        if self.at < position && self.ending.is_none() {
            self.at += self.solver.advance(position - self.at - 1);
            self.take();
        }
    }

    fn run_within(&mut self, budget: Budget, position: u64) {
        let spent = |frame: &Self| match budget {
            Budget::Unlimited => false,
            Budget::Steps(most) => frame.at >= most,
            Budget::Frontier(most) => frame.solver.frontier().len() > most,
        };
        while self.at < position && self.ending.is_none() {
            if spent(self) {
                self.at += 1;
                self.ending = Some(Ending::CutShort);
                return;
            }
            match budget {
                Budget::Unlimited => self.run_to(position),
                Budget::Steps(most) => self.run_to(position.min(most)),
                Budget::Frontier(_) => drop(self.take()),
            }
        }
    }
}

/// Every position of one run.
///
/// A scout runs to the end first, to learn the length and the answer. Checkpoints are made only
/// as replays pass them, so an edit pays for one solve and no more.
///
/// ```
/// use chageun::problems::a_to_b::AToB;
/// use chageun::timeline::Timeline;
///
/// let solver = AToB { a: 2, b: 162 }.forward();
/// let mut timeline = Timeline::new(solver.clone());
/// assert_eq!(timeline.seek(7).step, solver.clone().nth(6));
/// assert_eq!(timeline.seek(3).step, solver.clone().nth(2));
/// ```
pub struct Timeline<S: Solver> {
    budget: Budget,
    scout: Frame<S>,
    /// `None` stands for wherever the scout is.
    cursor: Option<Frame<S>>,
    /// In order, starting with position 0.
    checkpoints: Vec<Frame<S>>,
}

impl<S: Solver> Timeline<S> {
    /// A timeline that has taken no step yet.
    pub fn new(solver: S) -> Self {
        Self::within(solver, Budget::Unlimited)
    }

    /// A timeline that ends early if the budget runs out.
    pub fn within(solver: S, budget: Budget) -> Self {
        let scout = Frame { solver, at: 0, step: None, ending: None };
        Self { budget, checkpoints: vec![scout.clone()], scout, cursor: None }
    }

    /// The position that was sought, or the nearest reached so far.
    pub fn current(&self) -> &Frame<S> {
        self.cursor.as_ref().unwrap_or(&self.scout)
    }

    /// The farthest position reached: the last one, once the run has an ending.
    pub fn farthest(&self) -> &Frame<S> {
        &self.scout
    }

    /// Goes to a position, or to the last if there are fewer.
    pub fn seek(&mut self, position: u64) -> &Frame<S> {
        while !self.approach(position, u64::MAX) {}
        self.current()
    }

    /// Spends about `effort` steps on a seek, and returns whether it is complete.
    pub fn approach(&mut self, position: u64, effort: u64) -> bool {
        if self.scout.ending.is_none() {
            self.explore(position, effort);
        } else if position < self.scout.at {
            self.replay(position, effort);
        } else {
            self.cursor = None;
        }
        self.scout.ending.is_some() && self.current().at == position.min(self.scout.at)
    }

    fn explore(&mut self, position: u64, effort: u64) {
        if self.scout.at == position {
            self.cursor = Some(self.scout.clone());
        }
        let stop = if self.scout.at < position { position } else { u64::MAX };
        self.scout.run_within(self.budget, stop.min(self.scout.at.saturating_add(effort)));
    }

    fn replay(&mut self, position: u64, effort: u64) {
        let count =
            (CHECKPOINT_BYTES / self.scout.solver.bytes().max(1)).clamp(1, MOST_CHECKPOINTS);
        let spacing = self.scout.at.div_ceil(count as u64).max(CLOSEST_CHECKPOINTS);

        let mut cursor = self.nearest(position);
        let stop = position.min(cursor.at.saturating_add(effort));
        // Only the last checkpoint on the way is made: a first long seek would spend most of its time on the rest.
        let last = stop - stop % spacing;
        if cursor.at < last {
            cursor.run_to(last);
            if let Err(index) = self.checkpoints.binary_search_by_key(&last, |c| c.at) {
                self.checkpoints.insert(index, cursor.clone());
            }
        }
        cursor.run_to(stop);
        self.cursor = Some(cursor);
    }

    /// The cursor or a checkpoint, whichever is closer without being past `position`.
    fn nearest(&mut self, position: u64) -> Frame<S> {
        let checkpoint =
            &self.checkpoints[self.checkpoints.partition_point(|c| c.at <= position) - 1];
        let cursor = self.cursor.take().filter(|c| (checkpoint.at..=position).contains(&c.at));
        cursor.unwrap_or_else(|| checkpoint.clone())
    }

    /// Goes to the first position after `from` whose state is `wanted`, or else to `until` or the end.
    ///
    /// Returns whether it found one.
    pub fn find(&mut self, from: u64, until: u64, wanted: &mut dyn FnMut(&S) -> bool) -> bool {
        self.seek(from);
        let Some(cursor) = &mut self.cursor else { return false };
        while cursor.at < until.min(self.scout.at - 1) {
            if cursor.take().is_some() && wanted(&cursor.solver) {
                return true;
            }
        }
        self.seek(until);
        false
    }

    /// Goes to the last position before `before` whose state is `wanted`, or else to 0.
    pub fn find_back(&mut self, before: u64, wanted: &dyn Fn(&S) -> bool) {
        let mut until = before.saturating_sub(1);
        let mut reach = CLOSEST_CHECKPOINTS;
        let mut found = 0;
        while found == 0 && until > 0 {
            let from = until.saturating_sub(reach);
            let mut at = from;
            self.find(from, until, &mut |solver| {
                at += 1;
                found = if wanted(solver) { at } else { found };
                false
            });
            (until, reach) = (from, reach * 4);
        }
        self.seek(found);
    }
}
