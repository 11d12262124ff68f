//! The second run, beside the right one: a mistake, or another method.

use super::Side;
use crate::input::Refusal;
use crate::message::{Message, messages};
use crate::problem::say::unknown_mistake;
use crate::problem::{Entry, Method, Mistake, Puzzle};
use crate::search::Node;

messages! {
    mistake_hidden();
    first_difference(node: Place, from: Place, right: Int, wrong: Int);
    only_answer_differs();
}

/// What comparing a mistake with the right run showed.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Finding {
    /// Whether both give the same answer.
    pub hidden: bool,
    /// The first step that writes a wrong value, or else the wrong ending.
    pub position: Option<u64>,
    #[serde(skip)]
    pub node: Option<Node>,
    /// The node at which the run crashes, if it writes no wrong value first.
    #[serde(skip)]
    pub crash_site: Option<Node>,
    /// What goes wrong.
    pub reasons: Vec<Message>,
}

/// A well-known test, and whether the mistake gets past it.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Trial {
    input: &'static str,
    official: bool,
    passes: bool,
}

#[derive(Clone, Copy)]
enum Contender {
    Mistake(&'static Mistake),
    Method(&'static Method),
}

pub(super) struct Rival {
    contender: Contender,
    /// Which way of writing a mistake is shown.
    pub variant: u32,
    pub side: Side,
    pub finding: Option<Finding>,
    pub trials: Vec<Trial>,
}

pub(super) fn find_mistake(entry: &Entry, id: &str) -> Result<&'static Mistake, Refusal> {
    Ok((entry.mistakes)()
        .into_iter()
        .find(|mistake| mistake.id == id)
        .ok_or(unknown_mistake(id))?)
}

impl Rival {
    pub fn mistake(entry: &Entry, puzzle: &dyn Puzzle, id: &str) -> Result<Self, Refusal> {
        let mistake = find_mistake(entry, id)?;
        let blunder = |puzzle: &dyn Puzzle| puzzle.blunder(id, 0).ok_or(unknown_mistake(id));
        let trial = |input: &'static str, official| -> Result<_, Refusal> {
            let puzzle = entry.first(input)?;
            Ok(Trial {
                input,
                official,
                passes: blunder(&*puzzle)?.finish() == puzzle.run(mistake.method)?.finish(),
            })
        };
        let samples = entry.about.samples.iter().map(|input| trial(input, true));
        let trials = samples
            .chain(mistake.survived.iter().map(|input| trial(input, false)))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            contender: Contender::Mistake(mistake),
            variant: 0,
            side: Side::new(blunder(puzzle)?),
            finding: None,
            trials,
        })
    }

    /// With no `id`, the first method that applies and is not `other`.
    pub fn racer(
        entry: &Entry,
        puzzle: &dyn Puzzle,
        id: Option<&str>,
        other: &'static Method,
    ) -> Result<Self, Refusal> {
        let suits = |method: &&Method| {
            id.map_or(method.id != other.id && puzzle.offers(method.id), |id| id == method.id)
        };
        let method = (entry.methods)().into_iter().find(suits).unwrap_or(other);
        let side = Side::new(puzzle.run(id.unwrap_or(method.id))?);
        Ok(Self {
            contender: Contender::Method(method),
            variant: 0,
            side,
            finding: None,
            trials: vec![],
        })
    }

    pub fn id(&self) -> &'static str {
        match self.contender {
            Contender::Mistake(mistake) => mistake.id,
            Contender::Method(method) => method.id,
        }
    }

    pub fn as_mistake(&self) -> Option<&'static Mistake> {
        match self.contender {
            Contender::Mistake(mistake) => Some(mistake),
            Contender::Method(_) => None,
        }
    }

    /// Whether wrong values are marked. A mistake of cost has none to show.
    pub fn compares_values(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.node.is_some())
    }

    pub fn restart(&mut self, entry: &Entry, puzzle: &dyn Puzzle, other: &'static Method) {
        self.finding = None;
        if self.as_mistake().is_none() {
            let racer = |id| Self::racer(entry, puzzle, id, other).ok();
            if let Some(racer) = racer(Some(self.id())).or_else(|| racer(None)) {
                *self = racer;
            }
        } else if let Some(run) = puzzle.blunder(self.id(), self.variant) {
            self.side = Side::new(run);
        }
    }

    /// Like [`Side::approach`], and compares the runs once both have ended.
    pub fn approach(&mut self, position: u64, right: &Side) -> bool {
        let complete = self.side.approach(position);
        match self.as_mistake() {
            Some(mistake) if complete && self.finding.is_none() => {
                self.finding = Some(self.compare(mistake, right));
                false
            }
            _ => complete,
        }
    }

    fn compare(&mut self, mistake: &Mistake, right: &Side) -> Finding {
        let (run, hidden) = (&mut self.side.run, self.side.outcome == right.outcome);
        let node = mistake.budget.is_none().then(|| run.find_difference(&right.run)).flatten();
        let difference = node.map(|node| {
            let (place, from) =
                (run.now().place(node), run.now().place(run.now().parent(node).unwrap_or(node)));
            say::first_difference(
                place,
                from,
                right.run.last().value(node).unwrap_or(-1),
                run.now().value(node).unwrap_or(-1),
            )
        });
        let ending = match self.side.outcome {
            _ if hidden => Some(say::mistake_hidden()),
            Some(Err(_)) => Some(run.conclusion()),
            _ => node.is_none().then(say::only_answer_differs),
        };
        let position =
            if node.is_some() { Some(run.position()) } else { (!hidden).then(|| run.length()) };
        let reasons = difference.into_iter().chain(ending).collect();
        Finding {
            hidden,
            position,
            node,
            crash_site: run.halted().and_then(|halt| halt.site),
            reasons,
        }
    }
}
