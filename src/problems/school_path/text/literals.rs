//! Numbers and lists of puddles, as programming languages write them.

use super::say;
use crate::input::{Kind, Reader, Refusal, Token, unclosed_bracket};
use crate::message::Message;

/// Words that may stand before a list's bracket and change nothing in it.
const BUILDERS: &[&str] = &[
    "vec",
    "std",
    "vector",
    "int",
    "arrayOf",
    "intArrayOf",
    "listOf",
    "mutableListOf",
    "emptyArray",
];

/// A value that is written out.
#[derive(Clone, Copy)]
pub(super) enum Literal<'a> {
    Number(Token),
    List(List<'a>),
}

/// A well-formed list, to be read again once the size of the town is known.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    pub start: Reader<'a>,
    pub bytes: usize,
}

/// Why some text is no literal. Code around a call holds many such, so lines are not counted yet.
pub(super) enum Fault {
    Stray(Token),
    Because(Token, fn() -> Message),
    Refused(Refusal),
}

impl Fault {
    pub fn refusal(self, reader: Reader) -> Refusal {
        match self {
            Self::Stray(token) => reader.unexpected(token),
            Self::Because(token, cause) => reader.refuse(token, cause()),
            Self::Refused(refusal) => refusal,
        }
    }
}

impl<'a> Literal<'a> {
    pub fn read(reader: &mut Reader<'a>) -> Result<Self, Fault> {
        if reader.peek().kind == Kind::Number {
            let token = reader.token();
            let computed = Fault::Because(token, say::division_or_comment);
            return if divides(reader.rest()) { Err(computed) } else { Ok(Self::Number(token)) };
        }
        let start = *reader;
        List::read(reader, &mut |_, _| Ok(()))?;
        Ok(Self::List(List { start, bytes: start.rest().len() - reader.rest().len() }))
    }

    /// Whether a literal may start with this token.
    pub fn starts(reader: Reader, token: Token) -> bool {
        let word = reader.text(token);
        token.kind != Kind::Word || word == "new" || BUILDERS.contains(&word)
    }
}

impl List<'_> {
    /// Hands each puddle of one list to `each`, and returns how deep its brackets went.
    pub fn read(
        reader: &mut Reader,
        each: &mut dyn FnMut(Token, Token) -> Result<(), Refusal>,
    ) -> Result<u32, Fault> {
        let first = reader.peek();
        let (mut depth, mut deepest) = (0, 0);
        let mut previous = Kind::End;
        loop {
            let token = reader.token();
            let mut kind = token.kind;
            match (kind, reader.text(token)) {
                (Kind::Open, _) => {
                    depth += 1;
                    deepest = deepest.max(depth);
                }
                (Kind::Close, _) if depth > 0 => depth -= 1,
                (Kind::Number, _) if previous == Kind::Open => {
                    let y = expect(reader, Kind::Number, token)?;
                    expect(reader, Kind::Close, token)?;
                    each(token, y).map_err(Fault::Refused)?;
                    depth -= 1;
                    kind = Kind::Close;
                }
                (Kind::Number, _) if depth > 0 => {
                    return Err(Fault::Because(token, say::puddle_needs_two));
                }
                (Kind::Word, "new") if is_empty_array(reader)? => kind = Kind::Close,
                (Kind::Word, _) if Literal::starts(*reader, token) => {}
                (Kind::Mark, "<" | ">" | ":" | "!")
                    if matches!(previous, Kind::Word | Kind::Mark) => {}
                _ if token.ends_sample() && depth > 0 => {
                    return Err(Fault::Because(first, unclosed_bracket));
                }
                _ if token.ends_sample() => {
                    return Err(Fault::Because(first, say::puddles_not_a_list));
                }
                _ => return Err(Fault::Stray(token)),
            }
            if kind == Kind::Close && depth == 0 {
                return Ok(deepest);
            }
            previous = kind;
        }
    }
}

/// Whether a text starts with `// 2` and no more, which Python takes for a division.
fn divides(text: &str) -> bool {
    let divisor =
        text.trim_start_matches(' ').strip_prefix("//").map(|rest| rest.trim_start_matches(' '));
    divisor.is_some_and(|divisor| {
        let after = divisor.trim_start_matches(|c: char| c.is_ascii_digit());
        let next = after.trim_start_matches(' ').chars().next();
        after.len() < divisor.len() && next.is_none_or(|c| ",;)#\r\n".contains(c))
    })
}

/// The next part of the puddle that starts with `x`.
fn expect(reader: &mut Reader, kind: Kind, x: Token) -> Result<Token, Fault> {
    let token = reader.token();
    match token.kind {
        _ if token.kind == kind => Ok(token),
        Kind::Number | Kind::Open | Kind::Close => Err(Fault::Because(x, say::puddle_needs_two)),
        _ if token.ends_sample() => Err(Fault::Because(x, unclosed_bracket)),
        _ => Err(Fault::Stray(token)),
    }
}

/// Passes the type after Java's `new`. `int[0][2]` is an empty list, and `int[][]` precedes one.
fn is_empty_array(reader: &mut Reader) -> Result<bool, Fault> {
    let name = reader.token();
    if reader.text(name) != "int" {
        return Err(Fault::Because(name, say::puddles_not_a_list));
    }
    let mut length = None;
    while reader.text(reader.peek()) == "[" {
        reader.token();
        if reader.peek().kind == Kind::Number {
            length = length.or(Some(reader.token()));
        }
        if reader.token().kind != Kind::Close {
            return Err(Fault::Because(name, say::puddles_not_a_list));
        }
    }
    match length {
        _ if reader.text(reader.peek()) == "{" => Ok(false),
        Some(length) if length.value == 0 => Ok(true),
        _ => Err(Fault::Because(name, say::puddles_not_a_list)),
    }
}
