//! Predict mode: the run stops before a step, and asks what it will do.

use super::{Mode, Session};
use crate::input::Refusal;
use crate::lesson::{Question, Reply, Run};
use crate::message::{Message, Place, messages};
use crate::scene::{Board, Look};
use crate::search::{Node, Order};

messages! {
    reply_with_cell();
    reply_with_number();
    not_that(reply: Place);
}

/// The score, and what became of the last reply.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Score {
    right: u32,
    asked: u32,
    /// Whether the last reply was right.
    last: Option<bool>,
    /// Why, in order.
    reasons: Vec<Message>,
}

#[derive(Default)]
pub(super) struct Quiz {
    /// The position from which the next question was looked for.
    searched_from: Option<u64>,
    /// The position just before that question's step.
    next: Option<(u64, Question)>,
    /// Questions before this position have been scored, and do not count again.
    scored: u64,
    pub score: Score,
}

impl Quiz {
    /// Finds the next question, which moves the run. Returns whether it was known already.
    pub fn prepare(&mut self, run: &mut Run) -> bool {
        let at = run.position();
        let known = self
            .searched_from
            .is_some_and(|from| from <= at && self.position().is_none_or(|next| at <= next));
        if !known {
            self.searched_from = Some(at);
            self.next = run.find_question(at).map(|question| (run.position() - 1, question));
        }
        known
    }

    pub fn position(&self) -> Option<u64> {
        self.next.as_ref().map(|(position, _)| *position)
    }

    pub fn forget_run(&mut self) {
        self.scored = 0;
        self.forget_question();
    }

    fn forget_question(&mut self) {
        (self.searched_from, self.next) = (None, None);
    }
}

impl Session {
    /// The question that is waiting for a reply.
    pub(super) fn question(&self) -> Option<&Question> {
        let (position, question) = self.quiz.next.as_ref()?;
        (self.mode == Mode::Predict && *position == self.position()).then_some(question)
    }

    /// Replies with a number, a node's number or a cell's coordinates, as typed.
    pub fn reply(&mut self, text: &str) -> Result<(), Refusal> {
        self.settle();
        let Some(question) = self.question() else { return Ok(()) };
        let on_grid = matches!((question.answer, self.board(0)), (Reply::Node(_), Board::Grid(_)));
        let text = if on_grid { text.replace([',', '(', ')'], " ") } else { text.replace(',', "") };
        let numbers: Result<Vec<i64>, _> = text.split_whitespace().map(str::parse).collect();
        match (numbers.as_deref(), self.board(0)) {
            (Ok(&[first, second]), &Board::Grid(board)) if on_grid => {
                self.judge(Place::Cell(first, second), board.node(first, second));
            }
            _ if on_grid => return Err(say::reply_with_cell().into()),
            (Ok(&[number]), _) => {
                let run = &self.side.run;
                let named = run
                    .now()
                    .frontier()
                    .iter()
                    .copied()
                    .find(|&node| run.now().place(node) == Place::Node(number));
                self.judge(Place::Node(number), named);
            }
            _ => return Err(say::reply_with_number().into()),
        }
        Ok(())
    }

    /// Replies with a node, if the open question asks for one. Returns whether it did.
    pub(super) fn reply_with(&mut self, node: Node) -> bool {
        let asked = matches!(self.question(), Some(Question { answer: Reply::Node(_), .. }));
        if asked {
            self.judge(self.side.run.now().place(node), Some(node));
        }
        asked
    }

    fn judge(&mut self, reply: Place, node: Option<Node>) {
        let Some((position, Question { answer, why, .. })) = self.quiz.next.take() else { return };
        let run = &self.side.run;
        // Which of two equals a priority queue gives first is no part of the algorithm.
        let ties = |node, answer| {
            run.now().order() == Some(Order::Priority)
                && run.now().look(node) == Look::Waiting
                && run.now().value(node) == run.now().value(answer)
        };
        let (right, node) = match answer {
            Reply::Node(answer) => (
                run.now().place(answer) == reply || node.is_some_and(|node| ties(node, answer)),
                node,
            ),
            Reply::Number(answer) => (Place::Node(answer) == reply, None),
        };
        let objection = (!right)
            .then(|| node.map_or_else(|| say::not_that(reply), |node| run.now().inspect(node).0));
        let (score, counts) = (&self.quiz.score, position >= self.quiz.scored);
        self.quiz.score = Score {
            right: score.right + u32::from(right && counts),
            asked: score.asked + u32::from(counts),
            last: Some(right),
            reasons: objection.into_iter().chain([why]).collect(),
        };
        self.quiz.scored = self.quiz.scored.max(position + 1);
        self.quiz.forget_question();
        self.seek(position + 1);
    }
}
