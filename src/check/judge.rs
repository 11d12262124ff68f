//! An input with its right answer, and the verdict on a program's run of it.

use std::rc::Rc;

use super::case::{Case, Suite};
use crate::problem::{Entry, Puzzle};

/// More than any right answer takes.
const KEPT_BYTES: usize = 2 << 20;
/// How Python, Java and JavaScript say that the stack is full.
const STACK_ERRORS: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "too much recursion"];

/// What a run, or a whole check, comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Ruling {
    Passed,
    Wrong,
    Crash,
    Time,
    Memory,
    Output,
    /// The host could not see the run through, which says nothing about the program.
    Unknown,
}

/// What a host saw of one run.
#[derive(Clone, Copy, Debug)]
pub struct Execution<'a> {
    /// What it printed or returned, or else how it was ended.
    pub output: Result<&'a str, Ruling>,
    /// Its last words.
    pub error: &'a str,
    /// How long it took.
    pub ms: f64,
}

/// An input that obeys the original problem's rules.
pub struct Test {
    pub case: Case,
    pub input: String,
    pub puzzle: Rc<dyn Puzzle>,
    pub expected: String,
}

impl Test {
    /// `None` if the case breaks a rule.
    pub fn new(entry: &Entry, suite: &Suite, case: Case) -> Option<Rc<Self>> {
        let input = (suite.print)(&case)?;
        let puzzle = entry.first(&input).ok()?;
        let expected = tidied(&entry.start(&puzzle, &[]).ok()?.finish().ok()?);
        let obeys = puzzle.broken_rules(&expected).is_empty();
        obeys.then(|| Rc::new(Self { case, input, puzzle, expected }))
    }
}

/// An output as a judge reads it: without white space at the ends of lines, or at its own end.
pub fn tidied(output: &str) -> String {
    let mut text = String::new();
    for line in output.trim_ascii_end().split('\n') {
        text.push_str(line.trim_ascii_end());
        text.push('\n');
        if text.len() > KEPT_BYTES {
            break;
        }
    }
    text.pop();
    text
}

/// A test, and what the program made of it.
pub struct Attempt {
    pub test: Rc<Test>,
    pub ruling: Ruling,
    /// Empty unless the run came to its own end.
    pub got: String,
    /// Whether it crashed for want of stack, which is a matter of cost and not of logic.
    pub too_deep: bool,
}

impl Attempt {
    pub fn judge(test: Rc<Test>, run: Execution) -> Self {
        let got = tidied(run.output.unwrap_or_default());
        let ruling = match run.output {
            Ok(_) if got == test.expected => Ruling::Passed,
            Ok(_) => Ruling::Wrong,
            Err(ruling) => ruling,
        };
        let too_deep =
            ruling == Ruling::Crash && STACK_ERRORS.iter().any(|words| run.error.contains(words));
        Self { test, ruling, got, too_deep }
    }

    /// Whether the program was stopped, or ran out of something, before it could show its logic.
    pub fn cut_short(&self) -> bool {
        self.too_deep || !matches!(self.ruling, Ruling::Passed | Ruling::Wrong | Ruling::Crash)
    }

    /// The first line, from 1, at which the output differs from the right one.
    pub fn first_difference(&self) -> u32 {
        let pairs = self.test.expected.split('\n').zip(self.got.split('\n'));
        pairs.take_while(|(expected, got)| expected == got).count() as u32 + 1
    }

    /// Whether the values are right, and only the white space between them is not.
    pub fn only_spacing(&self) -> bool {
        self.test.expected.split_ascii_whitespace().eq(self.got.split_ascii_whitespace())
    }
}
