//! Everything that one visitor has open: an input, its runs, a position and a camera.
//!
//! The page forwards events here, paints, and shows the [`Snapshot`].

mod editing;
mod history;
mod opening;
mod playback;
mod pointer;
mod quiz;
mod rival;
mod snapshot;
mod stage;

pub use playback::Pace;
pub use snapshot::{Snapshot, State};
pub use stage::Style;

use std::cell::OnceCell;
use std::rc::Rc;

use self::history::History;
use self::pointer::Pointer;
use self::quiz::Quiz;
use self::rival::Rival;
use crate::edit::{Gesture, Tool};
use crate::input::Refusal;
use crate::lesson::{Outcome, Run};
use crate::link::Packed;
use crate::message::{Message, messages};
use crate::problem::{Entry, Method, Puzzle};
use crate::scene::{Camera, Point};
use crate::search::Node;

messages! {
    unknown_mode(name: Text);
}

/// The position that stands for the end of whatever run there is.
const END: u64 = u64::MAX;
/// The steps in one call of [`Session::work`]: a few milliseconds.
const EFFORT: u64 = 400_000;
/// The tool that every problem has.
const LOOK: Tool = ("look", Gesture::Look);

/// What the visitor is doing with the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Mode {
    Watch,
    Predict,
    Mistakes,
    Race,
    Check,
}

impl Mode {
    const NAMES: [(Self, &str); 5] = [
        (Self::Watch, "watch"),
        (Self::Predict, "predict"),
        (Self::Mistakes, "mistakes"),
        (Self::Race, "race"),
        (Self::Check, "check"),
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

/// A run, and its outcome once that is known. An answer can take megabytes, so it is made once.
struct Side {
    run: Run,
    outcome: Option<Outcome>,
}

impl Side {
    fn new(run: Run) -> Self {
        Self { run, outcome: None }
    }

    fn approach(&mut self, position: u64) -> bool {
        let complete = self.run.approach(position, EFFORT);
        if self.outcome.is_none() {
            self.outcome = self.run.outcome();
        }
        complete
    }
}

/// One problem, open in the page.
pub struct Session {
    entry: &'static Entry,
    history: History,
    /// Counts changes of input, so that the page knows when to fetch the text.
    revision: u32,
    /// The input as a link carries it, kept because a large one is slow to compress.
    packed: OnceCell<Packed>,
    /// The samples of the last text, if it had several.
    samples: Vec<Rc<dyn Puzzle>>,
    /// Whether the input is the visitor's own, and not one that a link brought.
    own: bool,
    method: &'static Method,
    /// The method that was asked for. Another stands in while it does not apply.
    chosen: &'static Method,
    mode: Mode,
    side: Side,
    /// The original rules that the input breaks, once the answer is known.
    notes: Option<Vec<Message>>,
    rival: Option<Rival>,
    quiz: Quiz,
    /// The position to show. It outlives edits, and may be past the end.
    wish: u64,
    /// Whether every run is at `wish`.
    settled: bool,
    /// The part of a stride that playing has earned and not yet taken.
    owed: f64,
    /// The node that was current before the last move.
    previous: Option<Node>,
    camera: Camera,
    /// Whether the camera is yet to close in on where a mistake first goes wrong.
    seeks_fault: bool,
    canvas: Point,
    pixel_ratio: f64,
    tool: Tool,
    pointer: Pointer,
}

impl Session {
    fn new(entry: &'static Entry, puzzle: Rc<dyn Puzzle>) -> Result<Self, Refusal> {
        let method = (entry.methods)()[0];
        Ok(Self {
            entry,
            side: Side::new(puzzle.run(method.id)?),
            history: History::new(puzzle),
            revision: 0,
            packed: OnceCell::new(),
            samples: vec![],
            own: true,
            method,
            chosen: method,
            seeks_fault: false,
            mode: Mode::Watch,
            notes: None,
            rival: None,
            quiz: Quiz::default(),
            wish: 0,
            settled: false,
            owed: 0.0,
            previous: None,
            camera: Camera::default(),
            canvas: Point { x: 800.0, y: 600.0 },
            pixel_ratio: 1.0,
            tool: entry.about.tools.first().copied().unwrap_or(LOOK),
            pointer: Pointer::default(),
        })
    }

    /// The input.
    pub fn puzzle(&self) -> &Rc<dyn Puzzle> {
        self.history.present()
    }

    /// The right run's whole answer, once it is known.
    pub fn answer(&self) -> Option<&str> {
        self.side.outcome.as_ref()?.as_deref().ok()
    }

    /// Does a few milliseconds of what is left to do, and returns whether all is done.
    pub fn work(&mut self) -> bool {
        self.apply_stroke();
        if !self.settled {
            self.settled = self.side.approach(self.wish)
                && self.rival.as_mut().is_none_or(|rival| rival.approach(self.wish, &self.side))
                && (self.mode != Mode::Predict || self.quiz.prepare(&mut self.side.run));
            if self.settled && std::mem::take(&mut self.seeks_fault) {
                self.close_in_on_fault();
            }
            if self.notes.is_none() {
                self.notes = self.answer().map(|answer| self.puzzle().broken_rules(answer));
            }
        }
        self.settled
    }

    /// Does all that is left to do.
    pub fn settle(&mut self) {
        while !self.work() {}
    }

    /// Chooses a method.
    pub fn set_method(&mut self, id: &str) -> Result<(), Refusal> {
        self.puzzle().run(id)?;
        self.hold_end();
        self.chosen = (self.entry.methods)()
            .into_iter()
            .find(|method| method.id == id)
            .unwrap_or(self.method);
        self.restart();
        Ok(())
    }

    /// Chooses a mode, and with it a mistake or a method to run beside the right one.
    pub fn set_mode(&mut self, name: &str, rival: Option<&str>) -> Result<(), Refusal> {
        let (mode, _) =
            Mode::NAMES.into_iter().find(|mode| mode.1 == name).ok_or(say::unknown_mode(name))?;
        self.hold_end();
        self.rival = match (mode, rival) {
            (Mode::Mistakes, Some(id)) => Some(Rival::mistake(self.entry, &**self.puzzle(), id)?),
            (Mode::Race, id) => Some(Rival::racer(self.entry, &**self.puzzle(), id, self.method)?),
            _ => None,
        };
        if mode == Mode::Predict && self.wish == END {
            self.wish = 0;
        }
        // A click that is meant as an answer must not draw.
        if (mode == Mode::Predict) != (self.mode == Mode::Predict) {
            let usual = self.entry.about.tools.first().filter(|_| mode != Mode::Predict);
            self.set_tool(usual.unwrap_or(&LOOK).0);
        }
        (self.mode, self.quiz) = (mode, Quiz::default());
        self.restart();
        Ok(())
    }

    /// Starts every run afresh, after a change of input, method or mode.
    fn restart(&mut self) {
        let puzzle = self.puzzle().clone();
        // A mistake has its own right method. And an edit can rule one out, as weights do for jump points.
        let mistake = self.rival.as_ref().and_then(Rival::as_mistake);
        let wanted = mistake.map_or(self.chosen.id, |mistake| mistake.method);
        let mut methods = (self.entry.methods)();
        methods.sort_by_key(|method| method.id != wanted);
        if let Some((method, run)) =
            methods.into_iter().find_map(|m| Some((m, puzzle.run(m.id).ok()?)))
        {
            (self.method, self.side) = (method, Side::new(run));
        }
        if let Some(rival) = &mut self.rival {
            rival.restart(self.entry, &*puzzle, self.method);
        }
        self.quiz.forget_run();
        (self.notes, self.previous, self.settled) = (None, None, false);
    }

    /// Makes a run that shows as finished stay finished, whatever length it has next.
    fn hold_end(&mut self) {
        if self.settled && self.wish >= self.length() {
            self.wish = END;
        }
    }

    /// The right run, and then the one beside it.
    fn runs(&self) -> impl Iterator<Item = &Run> {
        std::iter::once(&self.side)
            .chain(self.rival.as_ref().map(|rival| &rival.side))
            .map(|side| &side.run)
    }

    /// The timeline's length: that of the longer run.
    fn length(&self) -> u64 {
        self.runs().map(Run::length).max().unwrap_or(0)
    }

    fn position(&self) -> u64 {
        self.wish.min(self.length())
    }
}
