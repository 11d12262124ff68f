//! Moving along the timeline.

use super::{END, Mode, Session};
use crate::lesson::{Beat, Run, Stride};

/// How fast to play.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Strides a second.
    pub rate: f64,
    /// About the most seconds that the whole run may take, which overrides a rate that is too slow for that.
    pub within: f64,
}

impl Session {
    /// Goes to a position. From the last on, the run stays finished through edits.
    pub fn seek(&mut self, position: u64) {
        self.previous = self.side.run.now().beat().map(|beat| beat.current);
        let known = self.side.outcome.is_some()
            && self.rival.as_ref().is_none_or(|rival| rival.side.outcome.is_some());
        self.wish = if known && position >= self.length() { END } else { position };
        self.settled = false;
    }

    /// Takes one stride, and brings the step into view.
    pub fn step(&mut self, stride: &str, back: bool) {
        self.settle();
        let (stride, from) = (self.stride(stride), self.position());
        if !back {
            self.forward(1, stride, &[]);
        } else if stride == Stride::Step {
            self.seek(from.saturating_sub(1));
        } else {
            self.move_leader(|run| run.find_back(from, &|beat| beat.stride >= stride));
        }
        self.settle();
        self.reveal_current();
    }

    /// Readies a finished run to be played again, and makes the first stride come at once.
    pub fn rewind_if_finished(&mut self) {
        if self.wish == END || self.settled && self.wish >= self.length() {
            self.seek(0);
            self.quiz = super::Quiz::default();
        }
        self.owed = 1.0;
    }

    /// Plays for some seconds. Stops at the end, at a question, or at a step whose kind is in `stops`.
    ///
    /// Returns the strides a second at which it goes on, or `None` if it has stopped.
    pub fn play(&mut self, seconds: f64, pace: Pace, stride: &str, stops: &[&str]) -> Option<f64> {
        if !self.settled {
            return Some(pace.rate);
        }
        let (stride, mut needed) = (self.stride(stride), self.length() as f64 / pace.within);
        if pace.rate > 0.0 {
            // A long run gathers speed, so that its first steps can be followed.
            needed = needed.min(self.position() as f64 / 2.0);
        }
        // A rate in strides says little about the time in all, so it is left alone where the strides are long.
        let hurried = needed > pace.rate && (stride == Stride::Step || pace.rate == 0.0);
        let (stride, rate) = if hurried { (Stride::Step, needed) } else { (stride, pace.rate) };
        self.owed += seconds * rate;
        let strides = self.owed.floor();
        self.owed -= strides;
        (strides == 0.0 || self.forward(strides as u64, stride, stops)).then_some(rate)
    }

    /// Goes to the first step that reaches the pointed node.
    pub fn seek_pointed(&mut self) {
        self.settle();
        let Some((pane, node)) = self.pointed() else { return };
        let side = self
            .rival
            .as_mut()
            .filter(|_| pane == 1)
            .map_or(&mut self.side, |rival| &mut rival.side);
        let found = side.run.find(0, END, &mut |beat| beat.fresh == Some(node))
            || side.run.find(0, END, &mut |beat| {
                beat.current == node || beat.arrows[0].is_some_and(|(_, to)| to == node)
            });
        let position = if found { side.run.position() } else { self.wish };
        self.seek(position);
    }

    /// Goes to the step at which the wrong run first goes wrong.
    pub fn seek_difference(&mut self) {
        self.settle();
        if let Some(position) =
            self.rival.as_ref().and_then(|rival| rival.finding.as_ref()?.position)
        {
            self.seek(position);
            self.settle();
            self.close_in_on_fault();
            self.reveal_current();
        }
    }

    fn stride(&self, name: &str) -> Stride {
        self.method
            .strides
            .iter()
            .find(|stride| stride.0 == name)
            .map_or(Stride::Step, |stride| stride.1)
    }

    /// Returns whether nothing stopped it.
    fn forward(&mut self, strides: u64, stride: Stride, stops: &[&str]) -> bool {
        let from = self.position();
        let question = self.quiz.position().filter(|_| self.mode == Mode::Predict);
        let until = question.unwrap_or(self.length());
        let mut stopped = false;
        if stride == Stride::Step && stops.is_empty() {
            self.seek(from.saturating_add(strides).min(until));
        } else {
            let mut left = strides;
            let mut arrives = |beat: Beat| {
                stopped = stops.contains(&beat.kind);
                left -= u64::from(beat.stride >= stride);
                stopped || left == 0
            };
            self.move_leader(|run| _ = run.find(from, until, &mut arrives));
        }
        !stopped && self.position() < until
    }

    /// Moves the run that sets the strides, and has the other follow. That is the right one while it lasts.
    fn move_leader(&mut self, motion: impl FnOnce(&mut Run)) {
        let (previous, spent) = (
            self.side.run.now().beat().map(|beat| beat.current),
            self.position() >= self.side.run.length(),
        );
        let longer = self
            .rival
            .as_mut()
            .filter(|rival| spent && rival.side.run.length() > self.side.run.length());
        let run = &mut longer.map_or(&mut self.side, |rival| &mut rival.side).run;
        motion(run);
        let position = run.position();
        self.seek(position);
        self.previous = previous;
    }
}
