//! The one small value that the panels are drawn from.

use std::iter::once;

use serde::Serialize;

use super::quiz::Score;
use super::rival::{Finding, Rival, Trial};
use super::{Mode, Session, Side};
use crate::edit::Field;
use crate::lesson::{Meter, Outcome, Run, Verdict};
use crate::message::{Message, Place};
use crate::problem::say::method_does_not_apply;
use crate::search::{Node, Order};

/// A long list shows this many items from each end.
const ENDS: usize = 8;
/// How many of an array's items are shown.
const TABLE_WINDOW: u32 = 24;
/// How much of a long answer is shown.
const ANSWER_BYTES: usize = 4000;

/// A node in a panel.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Item {
    node: Node,
    place: Place,
    value: Option<f64>,
}

/// The two ends of a queue or stack. A short one is all in `front`.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Frontier {
    order: Order,
    length: usize,
    front: Vec<Item>,
    back: Vec<Item>,
}

/// One run at its current position.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct State {
    step: u64,
    step_count: u64,
    kind: &'static str,
    narration: Message,
    /// The node that the step is about.
    subject: Option<Item>,
    frontier: Option<Frontier>,
    /// The part of the answer's array that is near the subject.
    table: Vec<Item>,
    meters: Vec<Meter>,
    /// The final answer. A long one is cut, and ends with an ellipsis.
    answer: Option<String>,
    verdict: Option<Verdict>,
}

impl State {
    /// Reads a run whose outcome, if it is known, is `outcome`.
    pub fn of(run: &Run, outcome: Option<&Outcome>) -> Self {
        let rounded = |value: i64| match run.now().unit() {
            1 => value as f64,
            unit => (value as f64 / unit as f64 * 100.0).round() / 100.0,
        };
        let item = |node| Item {
            node,
            place: run.now().place(node),
            value: run.now().value(node).map(rounded),
        };
        let items = |nodes: &[Node]| nodes.iter().copied().map(item).collect();
        let subject = run.now().beat().map(crate::lesson::Beat::subject);
        let frontier = run.now().order().map(|order| {
            let nodes = run.now().frontier();
            let (front, back) = if nodes.len() > 2 * ENDS + 2 {
                (&nodes[..ENDS], &nodes[nodes.len() - ENDS..])
            } else {
                (&*nodes, &[][..])
            };
            Frontier { order, length: nodes.len(), front: items(front), back: items(back) }
        });
        let table = run.now().table().map_or(vec![], |nodes| {
            let page = subject.unwrap_or(0).saturating_sub(*nodes.start()) / TABLE_WINDOW;
            nodes
                .skip((page * TABLE_WINDOW) as usize)
                .take(TABLE_WINDOW as usize)
                .map(item)
                .collect()
        });
        let shortened = |answer: &String| match answer
            .get(..ANSWER_BYTES)
            .and_then(|start| start.rsplit_once('\n'))
        {
            Some((start, _)) => format!("{start}\n…"),
            None => answer.clone(),
        };
        Self {
            step: run.position(),
            step_count: run.length(),
            kind: run.kind(),
            narration: run.narration(),
            subject: subject.map(item),
            frontier,
            table,
            meters: run.now().meters(),
            answer: outcome.and_then(|outcome| outcome.as_ref().ok()).map(shortened),
            verdict: outcome.and_then(|outcome| outcome.as_ref().err()).copied(),
        }
    }
}

/// The run beside the right one.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Beside {
    id: &'static str,
    state: State,
    finding: Option<Finding>,
    trials: Vec<Trial>,
}

/// The node under the pointer or the cursor.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Pointed {
    node: Node,
    place: Place,
    /// Whether it is in the second pane.
    beside: bool,
    about: Option<Message>,
}

/// Everything that the page shows outside the canvas.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(clippy::struct_excessive_bools, reason = "they are unrelated facts")]
pub struct Snapshot {
    problem: &'static str,
    revision: u32,
    own: bool,
    mode: Mode,
    method: &'static str,
    /// The methods that apply to this input.
    methods: Vec<&'static str>,
    tool: &'static str,
    fields: Vec<Field>,
    /// The lines of the legend that apply.
    legend: Vec<&'static str>,
    samples: usize,
    can_undo: bool,
    can_redo: bool,
    notes: Vec<Message>,
    settled: bool,
    step: u64,
    step_count: u64,
    state: State,
    beside: Option<Beside>,
    pointed: Option<Pointed>,
    grabbed: Option<Place>,
    question: Option<Message>,
    score: Score,
}

impl Session {
    /// What the panels show now.
    pub fn snapshot(&self) -> Snapshot {
        let read = |side: &Side| State::of(&side.run, side.outcome.as_ref());
        let mut state = read(&self.side);
        if self.mode == Mode::Predict && self.position() < self.length() {
            (state.answer, state.frontier) = (None, None);
        }
        let pointed = self.pointed().and_then(|(pane, node)| {
            let run = self.runs().nth(pane)?;
            let about = self.may_inspect().then(|| run.now().inspect(node).0);
            Some(Pointed { node, place: run.now().place(node), beside: pane == 1, about })
        });
        let puzzle = self.puzzle();
        let rival = self.rival.as_ref().map(Rival::id);
        let shown = || once(self.method.id).chain(rival.filter(|&id| id != self.method.id));
        let mut fields = puzzle.fields();
        let used = |id: &&str| shown().any(|method| puzzle.uses(method, id));
        fields.retain(|field| used(&field.id));
        let mut notes = self.notes.clone().unwrap_or_default();
        notes.extend(shown().filter_map(|method| puzzle.caveat(method)));
        notes.extend(
            (!puzzle.offers(self.chosen.id)).then(|| method_does_not_apply(self.chosen.id)),
        );
        Snapshot {
            problem: self.entry.about.id,
            revision: self.revision,
            own: self.own,
            mode: self.mode,
            method: self.method.id,
            methods: (self.entry.methods)()
                .iter()
                .map(|method| method.id)
                .filter(|id| puzzle.offers(id))
                .collect(),
            tool: self.tool.0,
            fields,
            legend: self.entry.about.legend.iter().map(|line| line.0).filter(used).collect(),
            samples: self.samples.len(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            notes,
            settled: self.settled,
            step: self.position(),
            step_count: self.length(),
            state,
            beside: self.rival.as_ref().map(|rival| Beside {
                id: rival.id(),
                state: read(&rival.side),
                finding: rival.finding.clone(),
                trials: rival.trials.clone(),
            }),
            pointed,
            grabbed: self.pointer.grabbed.map(|node| self.side.run.now().place(node)),
            question: self.question().map(|question| question.ask.clone()),
            score: self.quiz.score.clone(),
        }
    }
}
