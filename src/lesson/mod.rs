//! How a solver's steps are shown, told and asked about. The solver knows none of it.

mod moment;
mod run;
mod search;
pub mod telling;

pub use moment::Moment;
pub use run::{Halt, Outcome, Run, Verdict};
pub use search::SearchLesson;

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::message::{Message, Place};
use crate::scene::{Board, Look, Workings};
use crate::search::{Node, Order};
use crate::solver::Solver;

/// How far one press of "forward" goes. Each stride also stops where the longer ones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stride {
    /// Every step.
    Step,
    /// The next node's turn.
    Node,
    /// The next layer or row.
    Layer,
    /// The end of a whole search.
    Whole,
}

/// What one step touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Names the step in `chageun steps`, and the lines that it lights in a listing.
    pub kind: &'static str,
    /// The longest stride that stops here.
    pub stride: Stride,
    /// The node being worked on.
    pub current: Node,
    /// The node that the step reaches or fills.
    pub fresh: Option<Node>,
    /// What the step looks at.
    pub arrows: [Option<(Node, Node)>; 2],
}

impl Beat {
    /// A step that works on one node and looks at no other.
    pub fn at(kind: &'static str, stride: Stride, current: Node) -> Self {
        Self { kind, stride, current, fresh: None, arrows: [None; 2] }
    }

    /// The node that the step is about.
    pub fn subject(self) -> Node {
        self.fresh.unwrap_or(self.current)
    }
}

/// An answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Reply {
    Node(Node),
    Number(i64),
}

/// What predict mode asks just before a step.
#[derive(Clone, Debug)]
pub struct Question {
    /// The question.
    pub ask: Message,
    /// The node that it names, to be marked.
    pub about: Option<Node>,
    /// The right reply.
    pub answer: Reply,
    /// Why that is right.
    pub why: Message,
}

/// A cost or a count, to be compared between two runs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Meter {
    /// Its name in the dictionary.
    pub id: &'static str,
    /// Its reading now.
    pub value: f64,
}

/// A solver's step, for short.
pub type StepOf<L> = <<L as Lesson>::Solver as Iterator>::Item;

/// Reads a solver's state for the page. Where a method takes a step, the state is the one after it.
pub trait Lesson: 'static {
    /// What is read.
    type Solver: Solver;
    /// How the solver's frontier works, if it has one.
    const ORDER: Option<Order> = None;
    /// The value that stands for 1, where values have fractions.
    const UNIT: u64 = 1;

    /// What a judge expects of a finished solver, with no final line break.
    fn answer(&self, solver: &Self::Solver) -> String;
    /// What to say of a finished solver.
    fn conclusion(&self, solver: &Self::Solver) -> Message;
    /// Where things are, given the farthest state. A `veiled` board must not give predictions away.
    fn board(&self, solver: &Self::Solver, veiled: bool) -> Board;
    /// What a node is called.
    fn place(&self, solver: &Self::Solver, node: Node) -> Place;
    /// How a node looks.
    fn look(&self, solver: &Self::Solver, node: Node) -> Look;
    /// The greatest shade that any node has.
    fn darkest(&self, solver: &Self::Solver) -> u32;
    /// The number written on a node.
    fn value(&self, solver: &Self::Solver, node: Node) -> Option<i64>;
    /// Dictionary words to write on nodes.
    fn tags(&self, solver: &Self::Solver) -> Vec<(Node, &'static str)>;
    /// What a step touches.
    fn beat(&self, solver: &Self::Solver, step: StepOf<Self>) -> Beat;
    /// What to say of a step.
    fn narrate(&self, solver: &Self::Solver, step: StepOf<Self>) -> Message;
    /// What to ask before a step, if anything.
    fn question(&self, solver: &Self::Solver, step: StepOf<Self>) -> Option<Question>;
    /// A node's value and how it got it, and the nodes that show that.
    fn inspect(&self, solver: &Self::Solver, node: Node) -> (Message, Vec<Node>);

    /// Whether a node's value is wrong, given the value that the right solver ends with there.
    fn differs(&self, solver: &Self::Solver, node: Node, right: Option<i64>) -> bool {
        unequal(self.value(solver, node), right)
    }

    /// [`Self::ORDER`], for a lesson that serves several searches.
    fn order(&self) -> Option<Order> {
        Self::ORDER
    }

    /// The frontier as it is listed, for a solver that does not keep it in that order.
    fn frontier<'a>(&self, solver: &'a Self::Solver) -> Cow<'a, [Node]> {
        solver.frontier().into()
    }

    /// Named numbers to write on a node that has room for them. The middle one is its value.
    fn workings(&self, _: &Self::Solver, _: Node) -> Option<Workings> {
        None
    }

    /// Each cell's weight, up to 9, on a grid where some are above 1.
    fn weights<'a>(&self, _: &'a Self::Solver) -> Option<&'a [u8]> {
        None
    }

    /// The node from which a node was reached.
    fn parent(&self, _: &Self::Solver, _: Node) -> Option<Node> {
        None
    }

    /// The route traced so far.
    fn route(&self, _: &Self::Solver) -> Vec<Node> {
        vec![]
    }

    /// The nodes whose values are listed as an array.
    fn table(&self) -> Option<RangeInclusive<Node>> {
        None
    }

    /// Costs other than the steps and the frontier.
    fn meters(&self, _: &Self::Solver) -> Vec<Meter> {
        vec![]
    }

    /// Called when the timeline has moved, for a lesson whose memo holds at one position only.
    fn moved(&self) {}
}

/// A value that only one side has is not yet a difference.
fn unequal(value: Option<i64>, right: Option<i64>) -> bool {
    value.zip(right).is_some_and(|(value, right)| value != right)
}
