//! Samples, and the numbers and pairs in them.

use super::Refusal;
use super::characters::{Class, class, line_of};
use super::faults::{diagnose, quote};
use super::limits::{self, Budget};
use super::tokens::{Kind, Token, Tokens};
use crate::message::{Message, messages};
use crate::search::Shape;

messages! {
    no_input();
    empty_sample();
    output_again();
    missing_value(name: Text);
    left_over(text: Text);
    broken_pair();
    unclosed_bracket();
    pair_count(announced: Int, given: Int);
}

/// Reads the samples of one text. Copy it to look ahead or to come back.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(super) tokens: Tokens<'a>,
    pub(super) budget: Budget,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Result<Self, Refusal> {
        limits::text(text.len())?;
        Ok(Self { tokens: Tokens::new(text), budget: Budget::default() })
    }

    /// The same place in a text that is code, and so has no labels.
    pub fn in_code(mut self) -> Self {
        self.tokens.labelled = false;
        self
    }

    /// How many brackets are open.
    pub fn depth(self) -> u32 {
        self.tokens.depth
    }

    /// Applies a grammar to each sample, and refuses what it leaves over.
    pub fn samples<T>(
        mut self,
        mut grammar: impl FnMut(&mut Self) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let mut samples = Vec::new();
        while self.start_sample()? {
            samples.push(grammar(&mut self)?);
            self.end_sample()?;
        }
        if samples.is_empty() { Err(say::no_input().into()) } else { Ok(samples) }
    }

    /// Passes labels and outputs, and returns whether a sample follows.
    fn start_sample(&mut self) -> Result<bool, Refusal> {
        let mut label = None;
        for _ in 0..limits::SAMPLES {
            let mut ahead = *self;
            let token = ahead.value();
            match (token.kind, label) {
                (Kind::Input, _) => {
                    label = Some(token);
                    *self = ahead;
                    self.tokens.at = token.end as usize;
                }
                (Kind::Output | Kind::End, Some(label)) => {
                    return Err(self.refuse(label, say::empty_sample()));
                }
                (Kind::Output, None) => self.pass_output()?,
                (kind, _) => return Ok(kind != Kind::End),
            }
        }
        Err(self.refuse(self.peek(), limits::say::too_many_samples(limits::SAMPLES)))
    }

    /// Passes all up to the next input label. The same output label again would end a sample unseen.
    fn pass_output(&mut self) -> Result<(), Refusal> {
        let reader = *self;
        let letters = |token| reader.text(token).chars().filter(|&c| class(c) == Class::Letter);
        let mut first = None;
        loop {
            let token = self.token();
            match token.kind {
                Kind::Input | Kind::End => {
                    self.tokens.at = token.start as usize;
                    return Ok(());
                }
                Kind::Output => match first {
                    None => first = Some(token),
                    Some(first) if token.leads && letters(first).eq(letters(token)) => {
                        return Err(self.refuse(token, say::output_again()));
                    }
                    Some(_) => {}
                },
                _ => {}
            }
        }
    }

    fn end_sample(&mut self) -> Result<(), Refusal> {
        let token = self.value();
        if token.ends_sample() { Ok(()) } else { Err(self.unexpected(token)) }
    }

    /// The next token of any kind.
    pub fn token(&mut self) -> Token {
        self.tokens.next()
    }

    /// The next token of any kind, which is not passed.
    pub fn peek(mut self) -> Token {
        self.token()
    }

    /// The next token that is no bracket. It leads if a bracket came before it, since brackets
    /// group values as lines do. The end of the sample is never passed.
    #[inline(never)]
    pub fn value(&mut self) -> Token {
        let mut bracketed = false;
        loop {
            let token = self.tokens.next();
            match token.kind {
                Kind::Open | Kind::Close => bracketed = true,
                Kind::Input | Kind::Output => {
                    self.tokens.at = token.start as usize;
                    return Token { leads: true, ..token };
                }
                _ => return Token { leads: token.leads | bracketed, ..token },
            }
        }
    }

    /// The next value, which the problem calls `name`.
    pub fn number(&mut self, name: &str) -> Result<Token, Refusal> {
        let previous = self.tokens.at as u32;
        let token = self.value();
        match token.kind {
            Kind::Number => Ok(token),
            _ if token.ends_sample() => Err(self.missing(Token { start: previous, ..token }, name)),
            _ => Err(self.unexpected(token)),
        }
    }

    /// The next two values, or `None` at the end of the sample.
    ///
    /// They are on one line, or each is alone on its own: otherwise some line holds a value too
    /// many or too few, even if the total fits.
    #[inline(never)]
    pub fn pair(&mut self) -> Result<Option<[Token; 2]>, Refusal> {
        let first = self.value();
        if first.kind != Kind::Number {
            return if first.ends_sample() { Ok(None) } else { Err(self.unexpected(first)) };
        }
        let second = self.value();
        if second.kind != Kind::Number || second.leads {
            self.check_split(first, second)?;
        }
        Ok(Some([first, second]))
    }

    #[cold]
    fn check_split(mut self, first: Token, second: Token) -> Result<(), Refusal> {
        if second.kind != Kind::Number && !second.ends_sample() {
            return Err(self.unexpected(second));
        }
        if second.ends_sample() {
            return Err(self.refuse(first, say::broken_pair()));
        }
        let next = self.value();
        self.check_pair(first, second, next)
    }

    /// Refuses a pair that is split between lines which hold other values too.
    pub fn check_pair(self, first: Token, second: Token, next: Token) -> Result<(), Refusal> {
        let alone = first.leads && (next.leads || next.kind != Kind::Number);
        if second.leads && !alone { Err(self.refuse(first, say::broken_pair())) } else { Ok(()) }
    }

    /// Hands the rest of the sample to `accept`, pair by pair: as many as `source` announced.
    /// `reject` words the refusal of a pair that is not accepted.
    pub fn pairs(
        &mut self,
        source: Token,
        announced: u64,
        mut accept: impl FnMut(u32, u32) -> bool,
        reject: impl FnOnce(Token, Token) -> Refusal,
    ) -> Result<(), Refusal> {
        let mut given = 0;
        loop {
            // A JavaScript engine switches to its optimised code only between calls.
            let batch = (announced - given).min(1 << 14) as u32;
            given += u64::from(self.tokens.plain_pairs(batch, &mut accept));
            if given == announced {
                break;
            }
            let Some([first, second]) = self.pair()? else { break };
            if !accept(clamp(first.value), clamp(second.value)) {
                return Err(reject(first, second));
            }
            given += 1;
        }
        let blamed = if given == announced { { *self }.value() } else { source };
        while self.pair()?.is_some() {
            given += 1;
        }
        if given == announced {
            Ok(())
        } else if announced > limits::NUMBER {
            Err(self.refuse(source, limits::say::number_too_large(limits::NUMBER)))
        } else {
            Err(self.refuse(blamed, say::pair_count(announced, given)))
        }
    }

    /// Counts a sample of `size` cells or nodes against the limits on one text.
    pub fn admit(&mut self, token: Token, size: u64) -> Result<(), Refusal> {
        self.budget.admit(size).map_err(|refusal| self.refuse(token, refusal.cause))
    }

    /// Counts bytes that are about to be read a second time against the limit on text.
    pub fn reread(&mut self, token: Token, bytes: usize) -> Result<(), Refusal> {
        self.budget.reread(bytes).map_err(|refusal| self.refuse(token, refusal.cause))
    }

    /// Admits a sample that is a grid of this size.
    pub fn admit_grid(&mut self, token: Token, rows: u64, columns: u64) -> Result<Shape, Refusal> {
        let shape = limits::shape(rows, columns).map_err(|why| self.refuse(token, why.cause))?;
        self.admit(token, rows * columns)?;
        Ok(shape)
    }

    /// Admits a sample that has this many nodes.
    pub fn admit_nodes(&mut self, count: Token) -> Result<u32, Refusal> {
        let size = limits::nodes(count.value).map_err(|why| self.refuse(count, why.cause))?;
        self.admit(count, count.value)?;
        Ok(size)
    }

    /// A token as it is written.
    #[inline]
    pub fn text(self, token: Token) -> &'a str {
        &self.tokens.text[token.start as usize..token.end as usize]
    }

    /// A token as a message may repeat it.
    pub fn quote(self, token: Token) -> String {
        quote(self.text(token))
    }

    /// What separates two tokens.
    pub fn between(self, first: Token, second: Token) -> &'a str {
        &self.tokens.text[first.end as usize..second.start as usize]
    }

    /// The text that is not read yet.
    pub fn rest(self) -> &'a str {
        &self.tokens.text[self.tokens.at..]
    }

    /// Blames a token's line. This counts lines, so call it only for a refusal that will stand.
    #[cold]
    pub fn refuse(self, token: Token, cause: Message) -> Refusal {
        Refusal::from(cause).at(line_of(self.tokens.text, token.start as usize))
    }

    /// Refuses a sample that lacks the value called `name`.
    #[cold]
    pub fn missing(self, token: Token, name: &str) -> Refusal {
        self.refuse(token, say::missing_value(name))
    }

    /// Refuses a token that has no place where it stands.
    #[cold]
    pub fn unexpected(self, token: Token) -> Refusal {
        let cause = match token.kind {
            Kind::Number | Kind::Open | Kind::Close => say::left_over(self.quote(token)),
            _ => diagnose(self.tokens.text, token),
        };
        self.refuse(token, cause)
    }
}

/// A value, or one that is past every limit too.
pub(super) fn clamp(value: u64) -> u32 {
    value.try_into().unwrap_or(u32::MAX)
}
