//! What a problem must provide, and the form in which the rest of the program sees one.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::check::Suite;
use crate::edit::{Edit, Field, Tool};
use crate::input::Refusal;
use crate::lesson::{Run, Stride};
use crate::message::{Message, messages};
use crate::scene::Look;

messages! {
    unknown_method(name: Text, known: Text);
    unknown_mistake(name: Text);
    method_does_not_apply(name: Text);
    rule_range(name: Text, least: Int, most: Int);
}

/// The note for a value outside the range that the original problem gives it.
pub fn range_rule(
    name: &str,
    value: impl Into<u64>,
    range: RangeInclusive<u64>,
) -> Option<Message> {
    (!range.contains(&value.into())).then(|| say::rule_range(name, *range.start(), *range.end()))
}

/// The facts about a problem that no input changes. Each `id` is a name in the dictionary.
#[derive(Debug)]
pub struct About {
    /// Its name in links and commands.
    pub id: &'static str,
    /// Its number at the judge that it comes from.
    pub number: Option<u32>,
    /// The official samples.
    pub samples: &'static [&'static str],
    /// Further inputs, by name. The page opens on the first.
    pub examples: &'static [(&'static str, &'static str)],
    /// The shapes that [`Edit::Generate`] takes.
    pub generators: &'static [&'static str],
    /// The first is chosen on opening.
    pub tools: &'static [Tool],
    /// What each look means here.
    pub legend: &'static [(&'static str, Look)],
}

/// A right way to solve a problem.
#[derive(Debug)]
pub struct Method {
    /// Also the name of its listings.
    pub id: &'static str,
    /// The strides on offer, by name.
    pub strides: &'static [(&'static str, Stride)],
}

impl Method {
    /// Breadth-first search.
    pub const BFS: Self = Self {
        id: "bfs",
        strides: &[("neighbour", Stride::Step), ("node", Stride::Node), ("layer", Stride::Layer)],
    };
    /// Depth-first search.
    pub const DFS: Self =
        Self { id: "dfs", strides: &[("neighbour", Stride::Step), ("node", Stride::Node)] };
}

/// A wrong way to solve a problem.
#[derive(Debug)]
pub struct Mistake {
    /// Also the name of the diff that fixes it.
    pub id: &'static str,
    /// The right method to show beside it.
    pub method: &'static str,
    /// A small input that shows it well.
    pub example: fn() -> String,
    /// The smallest input that shows it, where a test has established one.
    pub smallest: Option<&'static str>,
    /// Tests that it is known to have got past, other than the samples.
    pub survived: &'static [&'static str],
    /// For a mistake of cost: the meter that grows, and the reading at which it is stopped.
    pub budget: Option<(&'static str, u64)>,
    /// In how many ways people write it. Variant 0 is the one that is shown.
    pub variants: u32,
}

impl Mistake {
    /// A mistake with one variant, to be filled in with `..`.
    pub const fn new(id: &'static str, method: &'static str, example: fn() -> String) -> Self {
        Self { id, method, example, smallest: None, survived: &[], budget: None, variants: 1 }
    }
}

/// A method, and how to start it.
pub type MethodOf<P> = (Method, fn(&P) -> Run);
/// A mistake, and how to start one of its variants.
pub type MistakeOf<P> = (Mistake, fn(&P, u32) -> Run);

/// A problem, implemented by the type of its input. `Display` prints the judge's format.
pub trait Problem: Clone + PartialEq + Display + 'static {
    /// Its fixed facts.
    const ABOUT: &About;
    /// The first is the default.
    const METHODS: &[MethodOf<Self>];
    /// Most frequent first.
    const MISTAKES: &[MistakeOf<Self>];
    /// How people's programs are checked, if they can be.
    const SUITE: Option<&Suite> = None;

    /// Every sample in a text. Never empty.
    fn samples(text: &str) -> Result<Vec<Self>, Refusal>;
    /// Applies a change. After a refusal the value is thrown away.
    fn edit(&mut self, edit: Edit) -> Result<(), Refusal>;
    /// What can be typed or chosen.
    fn fields(&self) -> Vec<Field>;
    /// The original problem's rules that this input breaks, given its answer.
    fn broken_rules(&self, answer: &str) -> Vec<Message>;
    /// Roughly how much memory a clone takes.
    fn bytes(&self) -> usize;

    /// Whether a method applies to this input.
    fn offers(&self, _method: &str) -> bool {
        true
    }

    /// Why a method may not give the best answer to this input.
    fn caveat(&self, _method: &str) -> Option<Message> {
        None
    }

    /// Whether a field or a line of the legend matters to a method or a mistake. The page hides the others.
    fn uses(_method: &str, _id: &str) -> bool {
        true
    }

    /// [`Self::samples`], with the settings that make a good first picture in the page.
    fn shown(text: &str) -> Result<Vec<Self>, Refusal> {
        Self::samples(text)
    }

    /// The text that a link carries. It is a released format: [`Self::unpack`] must always read it.
    fn pack(&self) -> String {
        self.to_string()
    }

    /// Reads what [`Self::pack`] wrote.
    fn unpack(text: &str) -> Result<Vec<Self>, Refusal> {
        Self::samples(text)
    }
}

/// An input of any problem. Each method is the one of [`Problem`] with the same name.
#[allow(missing_docs)]
pub trait Puzzle: Display {
    /// Starts a method.
    fn run(&self, method: &str) -> Result<Run, Refusal>;
    /// Starts a mistake.
    fn blunder(&self, mistake: &str, variant: u32) -> Option<Run>;
    /// A changed copy, or `None` if the edit changes nothing.
    fn edited(&self, edit: Edit) -> Result<Option<Rc<dyn Puzzle>>, Refusal>;
    fn fields(&self) -> Vec<Field>;
    fn broken_rules(&self, answer: &str) -> Vec<Message>;
    fn bytes(&self) -> usize;
    fn offers(&self, method: &str) -> bool;
    fn caveat(&self, method: &str) -> Option<Message>;
    fn uses(&self, method: &str, id: &str) -> bool;
    fn pack(&self) -> String;
}

/// A wrapper, so that the two traits' methods of one name never meet on one type.
struct Erased<P>(P);

impl<P: Problem> Display for Erased<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Hides which problem an input belongs to.
pub fn erase(input: impl Problem) -> Rc<dyn Puzzle> {
    Rc::new(Erased(input))
}

impl<P: Problem> Puzzle for Erased<P> {
    fn run(&self, id: &str) -> Result<Run, Refusal> {
        match P::METHODS.iter().find(|(method, _)| method.id == id) {
            Some((_, start)) if self.0.offers(id) => Ok(start(&self.0)),
            Some(_) => Err(say::method_does_not_apply(id).into()),
            None => {
                let known: Vec<_> = P::METHODS.iter().map(|(method, _)| method.id).collect();
                Err(say::unknown_method(id, known.join(", ")).into())
            }
        }
    }

    fn blunder(&self, id: &str, variant: u32) -> Option<Run> {
        P::MISTAKES
            .iter()
            .find(|(mistake, _)| mistake.id == id)
            .map(|(_, start)| start(&self.0, variant))
    }

    fn edited(&self, edit: Edit) -> Result<Option<Rc<dyn Puzzle>>, Refusal> {
        let mut copy = self.0.clone();
        copy.edit(edit)?;
        Ok((copy != self.0).then(|| erase(copy)))
    }

    fn fields(&self) -> Vec<Field> {
        self.0.fields()
    }

    fn broken_rules(&self, answer: &str) -> Vec<Message> {
        self.0.broken_rules(answer)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    fn offers(&self, method: &str) -> bool {
        self.0.offers(method)
    }

    fn caveat(&self, method: &str) -> Option<Message> {
        self.0.caveat(method)
    }

    fn uses(&self, method: &str, id: &str) -> bool {
        P::uses(method, id)
    }

    fn pack(&self) -> String {
        self.0.pack()
    }
}

/// Reads every sample in a text.
pub type Reader = fn(&str) -> Result<Vec<Rc<dyn Puzzle>>, Refusal>;

/// A line of the registry.
pub struct Entry {
    /// Its fixed facts.
    pub about: &'static About,
    /// Reads text as people paste it.
    pub read: Reader,
    /// Reads such text for the page.
    pub show: Reader,
    /// Reads the text that a link carries.
    pub unpack: Reader,
    /// The first is the default.
    pub methods: fn() -> Vec<&'static Method>,
    /// Most frequent first.
    pub mistakes: fn() -> Vec<&'static Mistake>,
    /// How people's programs are checked, if they can be.
    pub suite: Option<&'static Suite>,
}

impl Entry {
    /// The entry for a problem.
    pub const fn of<P: Problem>() -> Self {
        Self {
            about: P::ABOUT,
            read: |text| Ok(P::samples(text)?.into_iter().map(erase).collect()),
            show: |text| Ok(P::shown(text)?.into_iter().map(erase).collect()),
            unpack: |text| Ok(P::unpack(text)?.into_iter().map(erase).collect()),
            methods: || P::METHODS.iter().map(|(method, _)| method).collect(),
            mistakes: || P::MISTAKES.iter().map(|(mistake, _)| mistake).collect(),
            suite: P::SUITE,
        }
    }

    /// The first sample in a text.
    pub fn first(&self, text: &str) -> Result<Rc<dyn Puzzle>, Refusal> {
        Ok((self.read)(text)?.swap_remove(0))
    }

    /// Starts a run. An option names a `method` (or `search`) or a `mistake`, or else sets a field outside the text.
    pub fn start(
        &self,
        puzzle: &Rc<dyn Puzzle>,
        options: &[(String, String)],
    ) -> Result<Run, Refusal> {
        let mut puzzle = puzzle.clone();
        let mut method = (self.methods)()[0].id;
        let mut mistake = None;
        for (name, value) in options {
            match name.as_str() {
                "method" | "search" => method = value,
                "mistake" => mistake = Some(value),
                _ => puzzle = crate::edit::with_setting(puzzle, name, value)?,
            }
        }
        match mistake {
            Some(id) => Ok(puzzle.blunder(id, 0).ok_or_else(|| say::unknown_mistake(id))?),
            None => puzzle.run(method),
        }
    }
}
