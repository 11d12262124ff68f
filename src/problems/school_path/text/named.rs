//! Values that have names: assignments, and tables with a header.

use super::literals::Literal;
use super::{Arguments, NAMES, SchoolPath, parameter, say};
use crate::input::{Kind, Reader, Refusal, Token};

/// Headers of a column that holds the answer.
const ANSWERS: [&str; 6] = ["return", "result", "answer", "expected", "결과", "답"];
/// The most tokens in a type, and the most names in one assignment.
const LONGEST: usize = 16;

/// The samples up to the next label.
pub(super) fn read(reader: &mut Reader) -> Result<Vec<SchoolPath>, Refusal> {
    match header(reader) {
        Some(columns) => table(reader, &columns),
        None => assignments(reader),
    }
}

/// Passes a header, and returns each column's parameter, or `None` for the answer.
fn header(reader: &mut Reader) -> Option<Vec<Option<usize>>> {
    let mut ahead = *reader;
    let mut columns = Vec::new();
    while ahead.peek().kind == Kind::Word {
        let word = reader.text(ahead.peek());
        let column = parameter(word);
        let known = column.is_some() || ANSWERS.iter().any(|name| name.eq_ignore_ascii_case(word));
        if !known || columns.contains(&column) {
            break;
        }
        ahead.token();
        columns.push(column);
    }
    if columns.iter().flatten().count() < NAMES.len() || reader.text(ahead.peek()) == "=" {
        return None;
    }
    *reader = ahead;
    Some(columns)
}

fn table(reader: &mut Reader, columns: &[Option<usize>]) -> Result<Vec<SchoolPath>, Refusal> {
    let mut towns = Vec::new();
    while towns.is_empty() || !{ *reader }.value().ends_sample() {
        let place = reader.peek();
        let mut arguments = Arguments::default();
        for &column in columns {
            if reader.peek().ends_sample() {
                break;
            }
            match column {
                Some(index) => {
                    let literal = Literal::read(reader).map_err(|fault| fault.refusal(*reader))?;
                    arguments[index] = Some(literal);
                }
                None if columns.last() == Some(&None) && starts_row(*reader) => {}
                None => pass_answer(reader),
            }
        }
        towns.push(SchoolPath::of(reader, place, arguments)?);
    }
    Ok(towns)
}

/// Whether a line of several values starts here, so that the last cell before it was blank.
fn starts_row(mut reader: Reader) -> bool {
    reader.token().leads && !reader.token().leads
}

/// Passes an answer, which may group its thousands.
fn pass_answer(reader: &mut Reader) {
    let mut token = reader.token();
    while token.kind == Kind::Malformed && reader.between(token, reader.peek()) == "," {
        token = reader.token();
    }
}

fn assignments(reader: &mut Reader) -> Result<Vec<SchoolPath>, Refusal> {
    let mut towns = Vec::new();
    let mut arguments = Arguments::default();
    let mut place = reader.peek();
    while !{ *reader }.value().ends_sample() {
        place = { *reader }.value();
        for name in declared(reader).ok_or_else(|| reader.unexpected(place))? {
            let index = parameter(reader.text(name)).ok_or_else(|| reader.unexpected(name))?;
            if reader.peek().ends_sample() {
                return Err(reader.missing(name, NAMES[index]));
            }
            let literal = Literal::read(reader).map_err(|fault| fault.refusal(*reader))?;
            if arguments[index].replace(literal).is_some() {
                return Err(reader.refuse(name, say::given_twice(NAMES[index])));
            }
        }
        if arguments.iter().all(Option::is_some) {
            towns.push(SchoolPath::of(reader, place, std::mem::take(&mut arguments))?);
        }
    }
    if arguments.iter().any(Option::is_some) {
        towns.push(SchoolPath::of(reader, place, arguments)?);
    }
    Ok(towns)
}

/// Passes the types and keywords before a parameter's name, then all up to its value.
fn declared(reader: &mut Reader) -> Option<Vec<Token>> {
    for count in 0..LONGEST {
        let leads = reader.peek().leads;
        let token = reader.value();
        let text = reader.text(token);
        if count > 0 && leads {
            break;
        } else if parameter(text).is_some() {
            return targets(reader, token, true);
        } else if token.kind != Kind::Word && (count == 0 || !["<", ">", ":", "&"].contains(&text))
        {
            break;
        }
    }
    None
}

/// If the name just read starts an assignment, passes all up to its first value and returns the
/// names, of which `m, n = 4, 3` has two. `keyed` also takes `m: 4`.
pub(super) fn targets(reader: &mut Reader, first: Token, keyed: bool) -> Option<Vec<Token>> {
    let mut ahead = *reader;
    let mut names = vec![first];
    let (mut previous, mut after_colon) = (first, None);
    for _ in 0..LONGEST {
        let before = ahead;
        let token = ahead.token();
        match (token.kind, reader.text(token)) {
            _ if token.leads => break,
            (_, "=") if !ahead.rest().starts_with(['=', '>']) => {
                *reader = ahead;
                return Some(names);
            }
            // C++ needs no equals sign.
            (_, "{") if previous.start == first.start && !Literal::starts(ahead, first) => {
                *reader = before;
                return Some(names);
            }
            (_, ":") => after_colon = after_colon.or(Some(ahead)),
            (_, "[" | "]") => {}
            (Kind::Word, _) | (_, "<" | ">") if after_colon.is_some() => {}
            (Kind::Word, _) if reader.between(previous, token).trim() == "," => names.push(token),
            _ => break,
        }
        previous = token;
    }
    // With no equals sign after it, what followed the colon was the value and not a type.
    *reader = after_colon.filter(|_| keyed)?;
    Some(names)
}
