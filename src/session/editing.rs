//! The ways in which the input changes.

use std::rc::Rc;

use super::{LOOK, Session};
use crate::edit::{Edit, Field, Role, with_setting};
use crate::input::Refusal;
use crate::problem::Puzzle;
use crate::scene::Camera;

fn sizes(puzzle: &dyn Puzzle) -> Vec<Field> {
    puzzle.fields().into_iter().filter(|field| field.role != Role::Setting).collect()
}

impl Session {
    /// Applies an edit, as one entry for undo. A refusal changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        if let Some(puzzle) = self.puzzle().edited(edit)? {
            let by_hand =
                matches!(edit, Edit::Tap { .. } | Edit::Drop { .. } | Edit::Stroke { .. });
            let (camera, pointer) = (self.camera, self.pointer.clone());
            self.samples.clear();
            self.replace(puzzle, true);
            if by_hand {
                (self.camera, self.pointer) = (camera, pointer);
            }
        }
        Ok(())
    }

    /// Takes the input from text. While `typing` goes on, it is all one entry for undo.
    pub fn set_text(&mut self, text: &str, typing: bool) -> Result<(), Refusal> {
        let mut samples = (self.entry.show)(text)?;
        let first = self.with_present_settings(samples[0].clone());
        if samples.len() == 1 {
            samples.clear();
        }
        self.samples = samples;
        self.replace(first, !typing);
        if !typing {
            self.fit();
        }
        Ok(())
    }

    /// The input in the judge's format, unless that is longer than `most` bytes.
    pub fn text(&self, most: usize) -> Option<String> {
        // No text is shorter than this share of its input's memory, bar a grid that is nearly blank.
        let may_fit = self.puzzle().bytes() / 4 <= most;
        may_fit.then(|| self.puzzle().to_string()).filter(|text| text.len() <= most)
    }

    /// Takes another of the samples that the last text held.
    pub fn choose_sample(&mut self, index: usize) {
        if let Some(sample) = self.samples.get(index) {
            self.replace(self.with_present_settings(sample.clone()), true);
        }
    }

    /// Goes back one edit, or forward again.
    pub fn undo(&mut self, redo: bool) {
        self.cancel();
        self.change(|session| if redo { session.history.redo() } else { session.history.undo() });
    }

    /// Chooses what the pointer does.
    pub fn set_tool(&mut self, id: &str) {
        self.tool =
            self.entry.about.tools.iter().copied().find(|tool| tool.0 == id).unwrap_or(LOOK);
        self.pointer.change_tool();
    }

    /// Text holds no settings. A choice carries over to new text, and a position does if the size is the same.
    fn with_present_settings(&self, new: Rc<dyn Puzzle>) -> Rc<dyn Puzzle> {
        let same_size = sizes(&*new) == sizes(&**self.puzzle());
        let kept = self
            .puzzle()
            .fields()
            .into_iter()
            .filter(|field| same_size || !field.choices.is_empty());
        kept.fold(new, |puzzle, field| {
            with_setting(puzzle.clone(), field.id, &field.value).unwrap_or(puzzle)
        })
    }

    pub(super) fn replace(&mut self, puzzle: Rc<dyn Puzzle>, undoable: bool) {
        self.cancel();
        self.change(|session| {
            if undoable {
                session.history.record(session.puzzle().clone());
            }
            session.history.amend(puzzle);
        });
    }

    /// Every change of input but a stroke's passes here. One of another size is shown whole.
    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = sizes(&**self.puzzle());
        self.hold_end();
        change(self);
        if sizes(&**self.puzzle()) != before {
            (self.camera, self.pointer) = (Camera::default(), super::Pointer::default());
        }
        self.input_changed();
    }

    pub(super) fn input_changed(&mut self) {
        self.revision += 1;
        self.packed.take();
        self.restart();
    }
}
