use std::fmt;

use crate::message::Message;

/// Why an input was not taken.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Refusal {
    /// The line at fault, counted from 1, where there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: Message,
}

impl Refusal {
    /// The same refusal, blamed on a line.
    #[must_use]
    pub fn at(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<Message> for Refusal {
    fn from(cause: Message) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause.key.replace('_', " "))
    }
}

impl std::error::Error for Refusal {}
