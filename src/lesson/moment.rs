//! A solver and its lesson behind one type, so that the timeline and the session are compiled once.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Beat, Lesson, Meter, Question, StepOf};
use crate::message::{Message, Place};
use crate::scene::{Board, Colour, Look, Picture, Shader, Workings};
use crate::search::{Node, Order};
use crate::solver::Solver;

/// Any solver at one position. Each method is the one of [`Lesson`] with the same name.
#[allow(missing_docs)]
pub trait Moment: Picture {
    fn answer(&self) -> String;
    fn conclusion(&self) -> Message;
    fn board(&self, veiled: bool) -> Board;
    fn darkest(&self) -> u32;
    fn tags(&self) -> Vec<(Node, &'static str)>;
    fn beat(&self) -> Option<Beat>;
    fn narrate(&self) -> Option<Message>;
    fn question(&self) -> Option<Question>;
    fn inspect(&self, node: Node) -> (Message, Vec<Node>);
    fn differs(&self, node: Node, right: Option<i64>) -> bool;
    fn order(&self) -> Option<Order>;
    fn table(&self) -> Option<RangeInclusive<Node>>;
    fn meters(&self) -> Vec<Meter>;
    fn moved(&self);
}

/// [`Solver`], in a form that can be boxed. The step is kept in the moment, and not handed out.
pub(super) trait Moving: Moment + Iterator<Item = ()> {
    fn fork(&self) -> Box<dyn Moving>;
    fn size(&self) -> usize;
    fn waiting(&self) -> &[Node];
    fn skip_ahead(&mut self, most: u64) -> u64;
}

impl Clone for Box<dyn Moving> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

impl Solver for Box<dyn Moving> {
    fn bytes(&self) -> usize {
        self.size()
    }

    fn frontier(&self) -> &[Node] {
        self.waiting()
    }

    fn advance(&mut self, most: u64) -> u64 {
        self.skip_ahead(most)
    }
}

/// The moment before a solver's first step.
pub(super) fn first<L: Lesson>(lesson: L, solver: L::Solver) -> Box<dyn Moving> {
    Box::new(Taught { lesson: Rc::new(lesson), solver, step: None })
}

struct Taught<L: Lesson> {
    lesson: Rc<L>,
    solver: L::Solver,
    step: Option<StepOf<L>>,
}

impl<L: Lesson> Iterator for Taught<L> {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        self.step = self.solver.next();
        self.step.map(drop)
    }
}

impl<L: Lesson> Moving for Taught<L> {
    fn fork(&self) -> Box<dyn Moving> {
        Box::new(Self { lesson: self.lesson.clone(), solver: self.solver.clone(), step: self.step })
    }

    fn size(&self) -> usize {
        self.solver.bytes()
    }

    fn waiting(&self) -> &[Node] {
        self.solver.frontier()
    }

    fn skip_ahead(&mut self, most: u64) -> u64 {
        self.step = None;
        self.solver.advance(most)
    }
}

impl<L: Lesson> Moment for Taught<L> {
    fn answer(&self) -> String {
        self.lesson.answer(&self.solver)
    }

    fn conclusion(&self) -> Message {
        self.lesson.conclusion(&self.solver)
    }

    fn board(&self, veiled: bool) -> Board {
        self.lesson.board(&self.solver, veiled)
    }

    fn darkest(&self) -> u32 {
        self.lesson.darkest(&self.solver)
    }

    fn tags(&self) -> Vec<(Node, &'static str)> {
        self.lesson.tags(&self.solver)
    }

    fn beat(&self) -> Option<Beat> {
        Some(self.lesson.beat(&self.solver, self.step?))
    }

    fn narrate(&self) -> Option<Message> {
        Some(self.lesson.narrate(&self.solver, self.step?))
    }

    fn question(&self) -> Option<Question> {
        self.lesson.question(&self.solver, self.step?)
    }

    fn inspect(&self, node: Node) -> (Message, Vec<Node>) {
        self.lesson.inspect(&self.solver, node)
    }

    fn differs(&self, node: Node, right: Option<i64>) -> bool {
        self.lesson.differs(&self.solver, node, right)
    }

    fn order(&self) -> Option<Order> {
        self.lesson.order()
    }

    fn table(&self) -> Option<RangeInclusive<Node>> {
        self.lesson.table()
    }

    fn meters(&self) -> Vec<Meter> {
        self.lesson.meters(&self.solver)
    }

    fn moved(&self) {
        self.lesson.moved();
    }
}

impl<L: Lesson> Picture for Taught<L> {
    fn look(&self, node: Node) -> Look {
        self.lesson.look(&self.solver, node)
    }

    fn colours(&self, base: Node, offsets: &[u32], shader: &Shader, out: &mut [Colour]) {
        for (colour, offset) in out.iter_mut().zip(offsets) {
            *colour = shader.colour(self.lesson.look(&self.solver, base + offset));
        }
    }

    fn place(&self, node: Node) -> Place {
        self.lesson.place(&self.solver, node)
    }

    fn value(&self, node: Node) -> Option<i64> {
        self.lesson.value(&self.solver, node)
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.lesson.parent(&self.solver, node)
    }

    fn unit(&self) -> u64 {
        L::UNIT
    }

    fn workings(&self, node: Node) -> Option<Workings> {
        self.lesson.workings(&self.solver, node)
    }

    fn weights(&self) -> Option<&[u8]> {
        self.lesson.weights(&self.solver)
    }

    fn frontier(&self) -> Cow<'_, [Node]> {
        self.lesson.frontier(&self.solver)
    }

    fn route(&self) -> Vec<Node> {
        self.lesson.route(&self.solver)
    }
}
