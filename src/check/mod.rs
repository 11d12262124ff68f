//! Finds an input that breaks a program, shrinks it, and names the mistake.
//!
//! The checker runs nothing. A host asks for inputs, as many at a time as it can run, and tells
//! what came of each in the order that it got them. So the result does not depend on how many run
//! at once.
//!
//! ```
//! use chageun::check::{Checker, Execution, Ruling};
//!
//! let mut checker = Checker::new(chageun::problems::find("a-to-b")?, true)?;
//! while checker.hand_out().is_some() {
//!     checker.tell(Execution { output: Ok("-1"), error: "", ms: 0.0 }, 0.0);
//! }
//! let report = checker.report();
//! assert_eq!((report.verdict, &*report.failure.unwrap().input), (Ruling::Wrong, "1 2\n"));
//! # Ok::<(), chageun::input::Refusal>(())
//! ```

pub mod case;
pub mod forests;
pub mod grids;
mod judge;
mod naming;
mod report;

use std::collections::VecDeque;
use std::rc::Rc;

pub use case::{Case, Simplification, Suite};
pub use judge::{Execution, Ruling};
pub use report::{Counterexample, Job, Progress, Report, Stage};

use self::judge::{Attempt, Test};
use self::naming::Suspect;
use crate::input::Refusal;
use crate::message::messages;
use crate::problem::Entry;

messages! {
    no_check(problem: Text);
}

/// Shrinking, and then naming, each get the time of this many of the program's quickest runs.
const BUDGET_RUNS: f64 = 60.0;
const BUDGET_MS: (f64, f64) = (4_000.0, 8_000.0);
/// A host that cannot finish this many inputs will do no better on the larger ones.
const MOST_UNKNOWN: usize = 3;

/// One check of one program.
pub struct Checker {
    entry: &'static Entry,
    suite: &'static Suite,
    shrinks_time_outs: bool,
    tests: Vec<Rc<Test>>,
    stage: Stage,
    /// What this stage has yet to hand out, before any simplification.
    queue: VecDeque<Rc<Test>>,
    /// The ways to simplify the smallest failure, which are tried in a circle.
    ways: Vec<Simplification>,
    /// What is left of the circle.
    turns: std::ops::Range<usize>,
    /// What is being run, each with the turn that made it.
    pending: VecDeque<(Rc<Test>, usize)>,
    attempts: Vec<Attempt>,
    /// The first and the smallest failure, as indices of attempts.
    failures: Option<(usize, usize)>,
    /// Whether no simplification keeps the smallest failure failing.
    minimal: bool,
    suspects: Vec<Suspect>,
    /// The quickest and the slowest run.
    pace: (f64, f64),
    now: f64,
    deadline: f64,
}

impl Checker {
    /// Starts a check. Each step in shrinking a time-out takes the whole time limit, so a host may decline it.
    pub fn new(entry: &'static Entry, shrinks_time_outs: bool) -> Result<Self, Refusal> {
        let suite = entry.suite.ok_or_else(|| say::no_check(entry.about.id))?;
        let samples = entry.about.samples.iter().map(|text| (suite.read)(text));
        let mut tests: Vec<Rc<Test>> = vec![];
        for case in samples.chain((suite.cases)()) {
            let test = Test::new(entry, suite, case);
            tests.extend(test.filter(|test| tests.iter().all(|other| other.input != test.input)));
        }
        Ok(Self {
            entry,
            suite,
            shrinks_time_outs,
            queue: tests.clone().into(),
            tests,
            stage: Stage::Searching,
            ways: vec![],
            turns: 0..0,
            pending: VecDeque::new(),
            attempts: vec![],
            failures: None,
            minimal: false,
            suspects: vec![],
            pace: (f64::INFINITY, 0.0),
            now: 0.0,
            deadline: f64::INFINITY,
        })
    }

    /// The problem's limits and signature.
    pub fn suite(&self) -> &'static Suite {
        self.suite
    }

    /// The next input to run. `None` if those already handed out must be told first, or else at the end.
    pub fn hand_out(&mut self) -> Option<Job> {
        while self.stage != Stage::Done {
            if let Some((test, turn)) = self.candidate() {
                let searching = self.stage == Stage::Searching;
                let needs_limit = self.smallest().is_none_or(|worst| worst.ruling == Ruling::Time);
                let cut_off_ms = (!needs_limit).then_some(1_000.0 + 3.0 * self.pace.1);
                let job = Job { input: test.input.clone(), confirm: searching, cut_off_ms };
                self.pending.push_back((test, turn));
                return Some(job);
            }
            if !self.pending.is_empty() {
                break;
            }
            self.minimal |= self.stage == Stage::Shrinking && self.count(Ruling::Unknown) == 0;
            self.advance();
        }
        None
    }

    /// Takes the result of the oldest job, at `now` on any clock of milliseconds.
    ///
    /// Returns whether the other jobs that are out are still wanted. If not, they must not be told.
    pub fn tell(&mut self, run: Execution, now: f64) -> bool {
        let Some((test, turn)) = self.pending.pop_front() else { return false };
        let attempt = Attempt::judge(test, run);
        self.now = now;
        if attempt.ruling != Ruling::Unknown && self.stage == Stage::Searching {
            self.pace = (self.pace.0.min(run.ms), self.pace.1.max(run.ms));
        }
        self.suspects.retain(|suspect| !suspect.is_cleared_by(&attempt));
        let (index, kind) = (self.attempts.len(), (attempt.ruling, attempt.too_deep));
        self.attempts.push(attempt);

        let over = match (self.stage, self.failures) {
            (Stage::Searching, _) => match kind.0 {
                Ruling::Passed => false,
                Ruling::Unknown => self.count(Ruling::Unknown) == MOST_UNKNOWN,
                _ => self.failures.replace((index, index)).is_none(),
            },
            (Stage::Shrinking, Some((first, _))) => {
                // Only the same kind of failure counts, or one fault would be traded for another.
                if kind == (self.attempts[first].ruling, self.attempts[first].too_deep) {
                    self.failures = Some((first, index));
                    self.simplify_from(turn);
                }
                false
            }
            _ => self.suspects.is_empty(),
        };
        if over || now > self.deadline {
            self.advance();
        }
        !self.pending.is_empty()
    }

    fn smallest(&self) -> Option<&Attempt> {
        self.failures.map(|(_, smallest)| &self.attempts[smallest])
    }

    fn count(&self, ruling: Ruling) -> usize {
        self.attempts.iter().filter(|attempt| attempt.ruling == ruling).count()
    }

    fn is_new(&self, test: &Test) -> bool {
        let told = self.attempts.iter().map(|attempt| &attempt.test);
        told.chain(self.pending.iter().map(|job| &job.0)).all(|other| other.input != test.input)
    }

    fn candidate(&mut self) -> Option<(Rc<Test>, usize)> {
        if let Some(test) = self.queue.pop_front() {
            return Some((test, 0));
        }
        while let Some(turn) = self.turns.next() {
            let turn = turn % self.ways.len();
            let mut case = self.smallest()?.test.case.clone();
            self.ways[turn](&mut case);
            if let Some(test) = Test::new(self.entry, self.suite, case).filter(|t| self.is_new(t)) {
                return Some((test, turn));
            }
        }
        None
    }

    /// Goes once round the simplifications, from the one that last worked: those before it have
    /// just failed on an input much like this one.
    fn simplify_from(&mut self, turn: usize) {
        self.pending.clear();
        let case = self.smallest().map(|attempt| &attempt.test.case);
        self.ways = case.map(self.suite.simplifications).unwrap_or_default();
        self.turns = turn..turn + self.ways.len();
    }

    /// Ends this stage, and starts the next.
    fn advance(&mut self) {
        self.pending.clear();
        self.queue.clear();
        self.turns = 0..0;
        self.deadline = self.now + (BUDGET_RUNS * self.pace.0).clamp(BUDGET_MS.0, BUDGET_MS.1);
        let untried: Vec<_> = self.tests.iter().filter(|test| self.is_new(test)).cloned().collect();
        self.stage = match (self.stage, self.smallest()) {
            (Stage::Searching, Some(failure))
                if self.shrinks_time_outs || failure.ruling != Ruling::Time =>
            {
                // A program that fails a sample often fails everything.
                let tiniest = &self.tests[self.entry.about.samples.len()];
                if self.is_new(tiniest) {
                    self.queue.push_back(tiniest.clone());
                }
                self.simplify_from(0);
                Stage::Shrinking
            }
            (Stage::Shrinking, Some(failure)) => {
                self.suspects = naming::suspects(self.entry, failure, &self.attempts);
                self.queue = naming::probes(&self.suspects, &untried).into();
                Stage::Naming
            }
            _ => Stage::Done,
        };
    }
}
