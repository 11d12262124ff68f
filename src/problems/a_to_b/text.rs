//! The judge's format: reading it as people paste it, and printing it.

use std::fmt;

use super::AToB;
use crate::input::{Reader, Refusal, Token, limits};
use crate::message::messages;

messages! {
    at_least_one(name: Text);
}

impl AToB {
    /// Every sample in a text: `A B`.
    pub fn read(text: &str) -> Result<Vec<Self>, Refusal> {
        Reader::new(text)?.samples(|reader| {
            let (a, b) = (reader.number("A")?, reader.number("B")?);
            reader.admit(a, 0)?;
            let checked = |token: Token, name| match token.value {
                0 => Err(reader.refuse(token, say::at_least_one(name))),
                1..=limits::NUMBER => Ok(token.value),
                _ => Err(reader.refuse(token, limits::say::number_too_large(limits::NUMBER))),
            };
            Ok(Self { a: checked(a, "A")?, b: checked(b, "B")? })
        })
    }
}

impl fmt::Display for AToB {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.a, self.b)
    }
}
