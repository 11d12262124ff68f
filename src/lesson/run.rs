use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::{Beat, Lesson, Meter, Question};
use crate::message::{Message, Place, messages};
use crate::scene::{Board, Colour, Look, Picture, Shader, Workings};
use crate::search::{Node, Order};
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
        }
    }

    /// Once the queue is longer than `nodes`.
    pub fn memory(nodes: u64) -> Self {
        Self {
            budget: Budget::Frontier(nodes as usize),
            verdict: Verdict::Memory,
            why: say::out_of_memory(nodes),
        }
    }

    /// Once the stack is deeper than [`Self::CALLS`].
    pub fn recursion() -> Self {
        let budget = Budget::Frontier(Self::CALLS as usize);
        Self { budget, verdict: Verdict::Crash, why: say::too_deep(Self::CALLS + 1) }
    }

    /// In place of the step after `steps`.
    pub fn after(steps: u64, verdict: Verdict, why: Message) -> Self {
        Self { budget: Budget::Steps(steps), verdict, why }
    }
}

/// A timeline and its lesson, whatever the solver. As a [`Picture`] it shows the current position.
pub trait Run: Picture {
    /// Spends about `effort` steps on a seek, and returns whether it is complete.
    fn approach(&mut self, position: u64, effort: u64) -> bool;
    /// Goes to the first wanted step after `from`, or else to `until`. Returns whether it found one.
    fn find(&mut self, from: u64, until: u64, wanted: &mut dyn FnMut(Beat) -> bool) -> bool;
    /// Goes to the last wanted step before `before`, or else to the start.
    fn find_back(&mut self, before: u64, wanted: &dyn Fn(Beat) -> bool);
    /// Goes to the first step after `from` that has a question.
    fn find_question(&mut self, from: u64) -> Option<Question>;
    /// Goes to the first step that writes a value other than `right`'s, and returns its node.
    fn find_difference(&mut self, right: &dyn Run) -> Option<Node>;

    /// The current position.
    fn position(&self) -> u64;
    /// The farthest position reached, which is the last once there is an outcome.
    fn length(&self) -> u64;
    /// `None` until the end has been reached.
    fn outcome(&self) -> Option<Outcome>;
    /// Where things are. A `veiled` board does not give predictions away.
    fn board(&self, veiled: bool) -> &Board;
    /// What the current step touches.
    fn beat(&self) -> Option<Beat>;
    /// The current step's kind; also `ready` at the start, and `answer` or `halt` at the end.
    fn kind(&self) -> &'static str;
    /// What to say of the current step.
    fn narration(&self) -> Message;
    /// What to say of the end.
    fn conclusion(&self) -> Message;
    /// The value that a node ends with.
    fn final_value(&self, node: Node) -> Option<i64>;
    /// Whether a node's value is now other than the one that `right` ends with.
    fn differs(&self, node: Node, right: &dyn Run) -> bool;
    /// See [`Lesson::ORDER`].
    fn order(&self) -> Option<Order>;
    /// See [`Lesson::tags`].
    fn tags(&self) -> Vec<(Node, &'static str)>;
    /// See [`Lesson::inspect`].
    fn inspect(&self, node: Node) -> (Message, Vec<Node>);
    /// See [`Lesson::table`].
    fn table(&self) -> Option<RangeInclusive<Node>>;
    /// See [`Lesson::meters`].
    fn meters(&self) -> Vec<Meter>;

    /// Goes to a position, or to the last if there are fewer.
    fn seek(&mut self, position: u64) {
        while !self.approach(position, u64::MAX) {}
    }

    /// Runs to the end.
    fn finish(&mut self) -> Outcome {
        self.seek(u64::MAX);
        self.outcome().unwrap_or(Err(Verdict::Crash))
    }
}

/// The one implementation of [`Run`].
pub struct Staged<L: Lesson> {
    lesson: L,
    timeline: Timeline<L::Solver>,
    halt: Option<Halt>,
    /// Plain and veiled.
    boards: [OnceCell<Board>; 2],
}

impl<L: Lesson> Staged<L> {
    /// A run to the solver's own end.
    pub fn run(lesson: L, solver: L::Solver) -> Box<dyn Run> {
        Self::until(lesson, solver, None)
    }

    /// A run that may be stopped first.
    pub fn until(lesson: L, solver: L::Solver, halt: Option<Halt>) -> Box<dyn Run> {
        let budget = halt.as_ref().map_or(Budget::Unlimited, |halt| halt.budget);
        let timeline = Timeline::within(solver, budget);
        Box::new(Self { lesson, timeline, halt, boards: Default::default() })
    }

    fn now(&self) -> &L::Solver {
        &self.timeline.current().solver
    }

    fn last(&self) -> &L::Solver {
        &self.timeline.farthest().solver
    }

    fn halted(&self) -> Option<&Halt> {
        self.halt.as_ref().filter(|_| self.timeline.farthest().ending == Some(Ending::CutShort))
    }
}

impl<L: Lesson> Run for Staged<L> {
    fn approach(&mut self, position: u64, effort: u64) -> bool {
        let before = (self.position(), self.length());
        let complete = self.timeline.approach(position, effort);
        if self.position() != before.0 {
            self.lesson.moved();
        }
        if self.length() != before.1 {
            self.boards = Default::default();
        }
        complete
    }

    fn find(&mut self, from: u64, until: u64, wanted: &mut dyn FnMut(Beat) -> bool) -> bool {
        self.lesson.moved();
        self.timeline.find(from, until, &mut |solver, step| wanted(self.lesson.beat(solver, step)))
    }

    fn find_back(&mut self, before: u64, wanted: &dyn Fn(Beat) -> bool) {
        self.lesson.moved();
        self.timeline.find_back(before, &|solver, step| wanted(self.lesson.beat(solver, step)));
    }

    fn find_question(&mut self, from: u64) -> Option<Question> {
        let mut question = None;
        self.timeline.find(from, u64::MAX, &mut |solver, step| {
            question = self.lesson.question(solver, step);
            question.is_some()
        });
        question
    }

    fn find_difference(&mut self, right: &dyn Run) -> Option<Node> {
        let mut node = 0;
        let found = self.timeline.find(0, u64::MAX, &mut |solver, step| {
            node = self.lesson.beat(solver, step).subject();
            self.lesson.differs(solver, node, right.final_value(node))
        });
        found.then_some(node)
    }

    fn position(&self) -> u64 {
        self.timeline.current().at
    }

    fn length(&self) -> u64 {
        self.timeline.farthest().at
    }

    fn outcome(&self) -> Option<Outcome> {
        self.timeline.farthest().ending?;
        Some(
            self.halted()
                .map_or_else(|| Ok(self.lesson.answer(self.last())), |halt| Err(halt.verdict)),
        )
    }

    fn board(&self, veiled: bool) -> &Board {
        self.boards[usize::from(veiled)].get_or_init(|| self.lesson.board(self.last(), veiled))
    }

    fn beat(&self) -> Option<Beat> {
        self.timeline.current().step.map(|step| self.lesson.beat(self.now(), step))
    }

    fn kind(&self) -> &'static str {
        match self.timeline.current().ending {
            Some(Ending::Answered) => "answer",
            Some(Ending::CutShort) => "halt",
            None => self.beat().map_or("ready", |beat| beat.kind),
        }
    }

    fn narration(&self) -> Message {
        let frame = self.timeline.current();
        match (frame.ending, frame.step) {
            (Some(_), _) => self.conclusion(),
            (None, Some(step)) => self.lesson.narrate(self.now(), step),
            (None, None) => say::ready(),
        }
    }

    fn conclusion(&self) -> Message {
        self.halted().map_or_else(|| self.lesson.conclusion(self.last()), |halt| halt.why.clone())
    }

    fn final_value(&self, node: Node) -> Option<i64> {
        self.lesson.value(self.last(), node)
    }

    fn differs(&self, node: Node, right: &dyn Run) -> bool {
        self.lesson.differs(self.now(), node, right.final_value(node))
    }

    fn order(&self) -> Option<Order> {
        self.lesson.order()
    }

    fn tags(&self) -> Vec<(Node, &'static str)> {
        self.lesson.tags(self.now())
    }

    fn inspect(&self, node: Node) -> (Message, Vec<Node>) {
        self.lesson.inspect(self.now(), node)
    }

    fn table(&self) -> Option<RangeInclusive<Node>> {
        self.lesson.table()
    }

    fn meters(&self) -> Vec<Meter> {
        self.lesson.meters(self.now())
    }
}

impl<L: Lesson> Picture for Staged<L> {
    fn look(&self, node: Node) -> Look {
        self.lesson.look(self.now(), node)
    }

    fn colours(&self, base: Node, offsets: &[u32], shader: &Shader, out: &mut [Colour]) {
        let solver = self.now();
        for (colour, offset) in out.iter_mut().zip(offsets) {
            *colour = shader.colour(self.lesson.look(solver, base + offset));
        }
    }

    fn darkest(&self) -> u32 {
        self.lesson.darkest(self.last())
    }

    fn place(&self, node: Node) -> Place {
        self.lesson.place(self.now(), node)
    }

    fn value(&self, node: Node) -> Option<i64> {
        self.lesson.value(self.now(), node)
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.lesson.parent(self.now(), node)
    }

    fn unit(&self) -> u64 {
        L::UNIT
    }

    fn workings(&self, node: Node) -> Option<Workings> {
        self.lesson.workings(self.now(), node)
    }

    fn weights(&self) -> Option<&[u8]> {
        self.lesson.weights(self.now())
    }

    fn frontier(&self) -> Cow<'_, [Node]> {
        self.lesson.frontier(self.now())
    }

    fn route(&self) -> Vec<Node> {
        self.lesson.route(self.now())
    }
}
