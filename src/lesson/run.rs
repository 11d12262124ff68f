use std::cell::OnceCell;

use super::moment::{self, Moment, Moving};
use super::{Beat, Lesson, Question};
use crate::message::{Message, messages};
use crate::scene::Board;
use crate::search::Node;
use crate::timeline::{Budget, Ending, Timeline};

messages! {
    ready();
    out_of_time(steps: Int);
    out_of_memory(nodes: Int);
    too_deep(calls: Int);
}

/// How a judge would end a program that gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Verdict {
    Time,
    Memory,
    Crash,
}

/// The answer, or the verdict that came in its place.
pub type Outcome = Result<String, Verdict>;

/// Where a faulty solver is stopped, and why.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Halt {
    pub budget: Budget,
    pub verdict: Verdict,
    pub why: Message,
    /// The node to blame, where there is one.
    pub site: Option<Node>,
}

impl Halt {
    /// The steps that stand for a judge's time limit: a few seconds of Python.
    pub const STEPS: u64 = 50_000_000;
    /// The calls that fit under Python's default recursion limit of 1,000.
    pub const CALLS: u64 = 999;

    /// After [`Self::STEPS`].
    pub fn time() -> Self {
        Self {
            budget: Budget::Steps(Self::STEPS),
            verdict: Verdict::Time,
            why: say::out_of_time(Self::STEPS),
            site: None,
        }
    }

    /// Once the queue is longer than `nodes`.
    pub fn memory(nodes: u64) -> Self {
        Self {
            budget: Budget::Frontier(nodes as usize),
            verdict: Verdict::Memory,
            why: say::out_of_memory(nodes),
            site: None,
        }
    }

    /// Once the stack is deeper than [`Self::CALLS`].
    pub fn recursion() -> Self {
        let budget = Budget::Frontier(Self::CALLS as usize);
        Self { budget, verdict: Verdict::Crash, why: say::too_deep(Self::CALLS + 1), site: None }
    }

    /// In place of the step after `steps`.
    pub fn after(steps: u64, verdict: Verdict, why: Message) -> Self {
        Self { budget: Budget::Steps(steps), verdict, why, site: None }
    }
}

/// A timeline and its lesson, whatever the solver.
pub struct Run {
    timeline: Timeline<Box<dyn Moving>>,
    halt: Option<Halt>,
    /// Plain and veiled.
    boards: [OnceCell<Board>; 2],
}

impl Run {
    /// A run to the solver's own end.
    pub fn new<L: Lesson>(lesson: L, solver: L::Solver) -> Self {
        Self::until(lesson, solver, None)
    }

    /// A run that may be stopped first.
    pub fn until<L: Lesson>(lesson: L, solver: L::Solver, halt: Option<Halt>) -> Self {
        Self::starting(moment::first(lesson, solver), halt)
    }

    #[inline(never)]
    fn starting(first: Box<dyn Moving>, halt: Option<Halt>) -> Self {
        let budget = halt.as_ref().map_or(Budget::Unlimited, |halt| halt.budget);
        Self { timeline: Timeline::within(first, budget), halt, boards: Default::default() }
    }

    /// The current position's state.
    pub fn now(&self) -> &dyn Moment {
        &*self.timeline.current().solver
    }

    /// The farthest position's state, which is the last once there is an outcome.
    pub fn last(&self) -> &dyn Moment {
        &*self.timeline.farthest().solver
    }

    /// The current position.
    pub fn position(&self) -> u64 {
        self.timeline.current().at
    }

    /// The farthest position reached.
    pub fn length(&self) -> u64 {
        self.timeline.farthest().at
    }

    /// Spends about `effort` steps on a seek, and returns whether it is complete.
    pub fn approach(&mut self, position: u64, effort: u64) -> bool {
        let before = (self.position(), self.length());
        let complete = self.timeline.approach(position, effort);
        if self.position() != before.0 {
            self.now().moved();
        }
        if self.length() != before.1 {
            self.boards = Default::default();
        }
        complete
    }

    /// Goes to a position, or to the last if there are fewer.
    pub fn seek(&mut self, position: u64) {
        while !self.approach(position, u64::MAX) {}
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Outcome {
        self.seek(u64::MAX);
        self.outcome().unwrap_or(Err(Verdict::Crash))
    }

    /// Goes to the first wanted step after `from`, or else to `until`. Returns whether it found one.
    pub fn find(&mut self, from: u64, until: u64, wanted: &mut dyn FnMut(Beat) -> bool) -> bool {
        self.now().moved();
        self.timeline.find(from, until, &mut |moment| moment.beat().is_some_and(&mut *wanted))
    }

    /// Goes to the last wanted step before `before`, or else to the start.
    pub fn find_back(&mut self, before: u64, wanted: &dyn Fn(Beat) -> bool) {
        self.now().moved();
        self.timeline.find_back(before, &|moment| moment.beat().is_some_and(wanted));
    }

    /// Goes to the first step after `from` that has a question.
    pub fn find_question(&mut self, from: u64) -> Option<Question> {
        let found = self.timeline.find(from, u64::MAX, &mut |moment| moment.question().is_some());
        self.now().question().filter(|_| found)
    }

    /// Goes to the first step that writes a value other than `right`'s, and returns its node.
    pub fn find_difference(&mut self, right: &Self) -> Option<Node> {
        let mut wrong = None;
        self.timeline.find(0, u64::MAX, &mut |moment| {
            let subject = moment.beat().map(Beat::subject);
            wrong = subject.filter(|&node| moment.differs(node, right.last().value(node)));
            wrong.is_some()
        });
        wrong
    }

    /// `None` until the end has been reached.
    pub fn outcome(&self) -> Option<Outcome> {
        self.timeline.farthest().ending?;
        Some(self.halted().map_or_else(|| Ok(self.last().answer()), |halt| Err(halt.verdict)))
    }

    /// Where things are. A `veiled` board does not give predictions away.
    pub fn board(&self, veiled: bool) -> &Board {
        self.boards[usize::from(veiled)].get_or_init(|| self.last().board(veiled))
    }

    /// The current step's kind; also `ready` at the start, and `answer` or `halt` at the end.
    pub fn kind(&self) -> &'static str {
        match self.timeline.current().ending {
            Some(Ending::Answered) => "answer",
            Some(Ending::CutShort) => "halt",
            None => self.now().beat().map_or("ready", |beat| beat.kind),
        }
    }

    /// What to say of the current step.
    pub fn narration(&self) -> Message {
        match self.timeline.current().ending {
            Some(_) => self.conclusion(),
            None => self.now().narrate().unwrap_or_else(say::ready),
        }
    }

    /// What to say of the end.
    pub fn conclusion(&self) -> Message {
        self.halted().map_or_else(|| self.last().conclusion(), |halt| halt.why.clone())
    }

    /// What stopped the run, once it has.
    pub fn halted(&self) -> Option<&Halt> {
        self.halt.as_ref().filter(|_| self.timeline.farthest().ending == Some(Ending::CutShort))
    }
}
