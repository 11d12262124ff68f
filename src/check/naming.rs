//! Which known mistake, if any, a program behaves like.

use std::rc::Rc;

use super::case::Suite;
use super::judge::{Attempt, Ruling, Test, tidied};
use crate::lesson::Verdict;
use crate::problem::Entry;

/// A model that takes more steps than this on an input says nothing about it.
const EFFORT: u64 = 400_000;
/// Longer inputs take a program long, and tell mistakes apart no better.
const LONGEST_PROBE: usize = 20_000;
/// How many further inputs are run on which the suspects fail, and on which they do not.
const PROBES: [usize; 2] = [10, 8];
/// One wrong answer in common may be chance.
const FEWEST_SHARED_FAILURES: usize = 3;

/// One way of writing a known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The mistake's id.
    pub id: &'static str,
    /// See [`Mistake::variants`](crate::problem::Mistake::variants).
    pub variant: u32,
}

/// What a model does with an input.
#[derive(PartialEq)]
enum Prediction {
    Prints(String),
    Crashes,
    OutOfBudget,
}

impl Suspect {
    fn predict(self, test: &Test) -> Prediction {
        let outcome = test.puzzle.blunder(self.id, self.variant).and_then(|mut run| {
            run.approach(u64::MAX, EFFORT);
            run.outcome()
        });
        match outcome {
            Some(Ok(answer)) => Prediction::Prints(tidied(&answer)),
            Some(Err(Verdict::Crash)) => Prediction::Crashes,
            _ => Prediction::OutOfBudget,
        }
    }

    /// Whether the model does as the program did. `None` if either ran out of budget.
    fn matches(self, attempt: &Attempt) -> Option<bool> {
        if attempt.cut_short() {
            return None;
        }
        match self.predict(&attempt.test) {
            Prediction::Prints(answer) => {
                Some(attempt.ruling != Ruling::Crash && answer == attempt.got)
            }
            Prediction::Crashes => Some(attempt.ruling == Ruling::Crash),
            Prediction::OutOfBudget => None,
        }
    }

    /// Whether the run speaks against the program having this mistake.
    pub(super) fn is_cleared_by(self, attempt: &Attempt) -> bool {
        self.matches(attempt) == Some(false)
    }
}

/// The mistakes of logic that fail as the program does, and that no run speaks against.
pub fn suspects(entry: &Entry, failure: &Attempt, attempts: &[Attempt]) -> Vec<Suspect> {
    let mut suspects = vec![];
    for mistake in (entry.mistakes)().into_iter().filter(|mistake| mistake.budget.is_none()) {
        suspects.extend((0..mistake.variants).map(|variant| Suspect { id: mistake.id, variant }));
    }
    suspects.retain(|suspect| {
        suspect.matches(failure) == Some(true)
            && !attempts.iter().any(|attempt| suspect.is_cleared_by(attempt))
    });
    suspects
}

/// The tests worth running: first those that tell the suspects apart, then a spread of those on
/// which they fail and on which they do not, which tells them from faults that are in no list.
pub fn probes(suspects: &[Suspect], untried: &[Rc<Test>]) -> Vec<Rc<Test>> {
    let mut chosen = vec![];
    let mut spare: [Vec<&Rc<Test>>; 2] = Default::default();
    let mut alike: Vec<_> = (0..suspects.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    for test in untried.iter().filter(|test| test.input.len() <= LONGEST_PROBE) {
        let predictions: Vec<_> = suspects.iter().map(|suspect| suspect.predict(test)).collect();
        if predictions.contains(&Prediction::OutOfBudget) {
            continue;
        }
        let before = alike.len();
        alike.retain(|&(a, b)| predictions[a] == predictions[b]);
        if alike.len() < before {
            chosen.push(test.clone());
        } else if let Some(first) = predictions.first() {
            let right = matches!(first, Prediction::Prints(answer) if *answer == test.expected);
            spare[usize::from(right)].push(test);
        }
    }
    for turn in 0..PROBES[0] {
        for (tests, most) in spare.iter().zip(PROBES) {
            let count = most.min(tests.len());
            if turn < count {
                chosen.push(tests[turn * tests.len() / count].clone());
            }
        }
    }
    chosen
}

/// The one mistake that is left, if the program has failed in its way often enough.
pub fn by_outputs(suspects: &[Suspect], attempts: &[Attempt]) -> Option<Suspect> {
    let first = *suspects.first()?;
    let failures = attempts.iter().filter(|attempt| attempt.ruling != Ruling::Passed);
    let shared = failures.filter(|attempt| first.matches(attempt) == Some(true));
    let enough = shared.take(FEWEST_SHARED_FAILURES).count() == FEWEST_SHARED_FAILURES;
    (enough && suspects.iter().all(|suspect| suspect.id == first.id)).then_some(first)
}

/// The one mistake of cost whose model first runs out of budget on the very input where the
/// program did, after both got through all those before it.
pub fn by_cost(suite: &Suite, before: &[Attempt], failure: &Attempt) -> Option<Suspect> {
    let mut fitting = suite.costs.iter().filter(|(id, rulings)| {
        let runs_out = |attempt: &Attempt| {
            attempt.test.puzzle.blunder(id, 0).is_some_and(|mut run| run.finish().is_err())
        };
        failure.cut_short()
            && rulings.contains(&failure.ruling)
            && runs_out(failure)
            && !before.iter().any(|attempt| attempt.ruling == Ruling::Passed && runs_out(attempt))
    });
    let &(id, _) = fitting.next()?;
    fitting.next().is_none().then_some(Suspect { id, variant: 0 })
}
