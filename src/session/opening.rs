//! From a link to a session, and back.

use super::{END, Mode, Session};
use crate::edit::{Role, count, with_setting};
use crate::input::Refusal;
use crate::link::{Carried, Link, Packed};
use crate::problem::Entry;

/// The options that say how an input is looked at, and are not part of it.
const VIEW_OPTIONS: [&str; 5] = ["method", "mode", "mistake", "rival", "step"];

impl Session {
    /// Opens a link. One with no input opens on its mistake's example, else the `draft`, else the first example.
    pub fn open(
        entry: &'static Entry,
        mut link: Link,
        draft: Option<Link>,
    ) -> Result<Self, Refusal> {
        let mistake =
            link.option("mistake").map(|id| super::rival::find_mistake(entry, id)).transpose()?;
        // The page marks its own history entries with `draft`: they stand for the draft as it is now.
        let marked = link.option("draft").is_some();
        let own = marked || link.input.is_none() && mistake.is_none();
        if let Some(Link { input, mut options, .. }) = draft.filter(|_| own) {
            options.retain(|(name, _)| !VIEW_OPTIONS.contains(&name.as_str()));
            link.input = input;
            link.options =
                if marked { [link.options, options] } else { [options, link.options] }.concat();
        }
        let samples = match (&link.input, mistake) {
            (Some(Carried::Text(text)), _) => (entry.show)(text),
            (Some(Carried::Packed(packed)), _) => (entry.unpack)(&packed.text()?),
            (None, Some(mistake)) => (entry.read)(&(mistake.example)()),
            (None, None) => (entry.read)(entry.about.examples[0].1),
        }?;

        let mut puzzle = samples[0].clone();
        for field in puzzle.fields().into_iter().filter(|field| field.role == Role::Setting) {
            if let Some(value) = link.option(field.id) {
                puzzle = with_setting(puzzle, field.id, value)?;
            }
        }
        let mut session = Self::new(entry, puzzle)?;
        (session.own, session.seeks_fault) = (own, mistake.is_some());
        session.samples = if samples.len() > 1 { samples } else { vec![] };
        if let Some(method) = link.option("method").or(link.option("search")) {
            session.set_method(method)?;
        }
        let implied = [("mistake", "mistakes"), ("rival", "race")]
            .into_iter()
            .find(|&(name, _)| link.option(name).is_some());
        if let Some(mode) = link.option("mode").or(implied.map(|(_, mode)| mode)) {
            session
                .set_mode(mode, link.option(if mode == "race" { "rival" } else { "mistake" }))?;
        }
        if let (Some(mistake), Some(variant), Some(rival)) =
            (mistake, link.option("variant"), &mut session.rival)
        {
            rival.variant = (count(variant)? % u64::from(mistake.variants)) as u32;
            session.restart();
        }
        session.wish = match link.option("step") {
            Some("end") => END,
            Some(step) => count(step)?,
            None if session.mode == Mode::Mistakes => END,
            None => 0,
        };
        Ok(session)
    }

    /// The link that opens this state.
    pub fn link(&self) -> Link {
        let finished = self.wish == END || self.settled && self.wish >= self.length();
        let rival = self
            .rival
            .as_ref()
            .map(|rival| (if self.mode == Mode::Race { "rival" } else { "mistake" }, rival.id()));
        let step = if finished { "end".into() } else { self.wish.to_string() };
        let variant = self
            .rival
            .as_ref()
            .filter(|rival| rival.variant > 0)
            .map(|rival| rival.variant.to_string());
        let fields = self.puzzle().fields();
        let settings = fields
            .iter()
            .filter(|field| field.role == Role::Setting)
            .map(|field| (field.id, &*field.value));
        let options = [("method", self.method.id), ("mode", self.mode.name())]
            .into_iter()
            .chain(rival)
            .chain(variant.as_deref().map(|variant| ("variant", variant)))
            .chain(settings);
        Link {
            problem: self.entry.about.id.into(),
            input: Some(Carried::Packed(
                self.packed.get_or_init(|| Packed::new(&self.puzzle().pack())).clone(),
            )),
            options: options
                .chain([("step", &*step)])
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        }
    }

    /// Makes the input the visitor's own.
    pub fn adopt(&mut self) {
        self.own = true;
    }
}
