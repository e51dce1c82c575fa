//! The smallest pieces of a spec. Each parser skips the spaces and the comment after its piece.

use super::scope::{Mistake, Scope};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::ParserError;
use winnow::stream::{LocatingSlice, Location, Stateful};
use winnow::token::{one_of, take_till, take_while};

pub type Input<'a> = Stateful<LocatingSlice<&'a str>, Scope>;
pub type Parsed<T> = Result<T, Mistake>;

pub const RESERVED: &str = "abs acyclic ascending chars connected directed distinct either from graph grid len max min once repeat \
    require simple some sorted sum tree";
const DEEPEST: usize = 16;

/// A number as it was written: `units` of its last decimal digit.
pub struct Number {
    pub units: i128,
    pub digits: u32,
}

impl<'a> ParserError<Input<'a>> for Mistake {
    type Inner = Self;

    fn from_input(input: &Input<'a>) -> Self {
        Self { at: offset(input), message: String::new() }
    }

    /// Only a mistake that has been named is final.
    fn is_backtrack(&self) -> bool {
        self.message.is_empty()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub fn offset(input: &Input) -> usize {
    input.current_token_start()
}

pub fn expected<T>(input: &Input, what: &str) -> Parsed<T> {
    let message = match input.starts_with('?') {
        true => "fill in this `?` from the statement".into(),
        false => format!("expected {what}"),
    };
    Err(Mistake { at: offset(input), message })
}

pub fn blank(input: &mut Input) -> Parsed<()> {
    (take_while(0.., ' '), opt(("//", take_till(0.., '\n')))).void().parse_next(input)
}

/// Takes a symbol if it is next.
pub fn take(input: &mut Input, symbol: &str) -> Parsed<bool> {
    Ok(opt((symbol, blank)).parse_next(input)?.is_some())
}

pub fn need(input: &mut Input, symbol: &str) -> Parsed<()> {
    if take(input, symbol)? { Ok(()) } else { expected(input, &format!("`{symbol}`")) }
}

pub fn line_breaks(input: &mut Input) -> Parsed<bool> {
    let any = take(input, "\n")?;
    while take(input, "\n")? {}
    Ok(any)
}

pub fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let first = one_of(|character: char| character.is_alphabetic() || character == '_');
    let rest = take_while(0.., |character: char| character.is_alphanumeric() || character == '_');
    let word = (first, rest).take().parse_next(input)?;
    blank(input).map(|()| word)
}

/// Takes a reserved word if it is next.
pub fn keyword(input: &mut Input, wanted: &str) -> Parsed<bool> {
    Ok(opt(word.verify(|word: &str| word == wanted)).parse_next(input)?.is_some())
}

/// The text between quotes, which is one token of an input.
pub fn quoted(input: &mut Input) -> Parsed<String> {
    let at = offset(input);
    let escaped = preceded('\\', one_of(['"', '\\']));
    let character = alt((escaped, one_of(|character| !matches!(character, '"' | '\n'))));
    let characters = winnow::combinator::repeat(0.., character);
    let text: Option<String> = opt(delimited('"', characters, '"')).parse_next(input)?;
    match text {
        Some(text) if !text.is_empty() && !text.contains(char::is_whitespace) => {
            blank(input).map(|()| text)
        }
        Some(_) => Err(Mistake::new(
            at,
            "a word is not empty and has no space; part two words with a comma",
        )),
        None => Err(Mistake::new(at, "expected characters between two `\"`")),
    }
}

fn digits<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    (one_of('0'..='9'), take_while(0.., ('0'..='9', '_'))).take().parse_next(input)
}

pub fn number(input: &mut Input) -> Parsed<Number> {
    let at = offset(input);
    let exponent = preceded(one_of(['e', 'E']), (opt('-'), digits).take());
    let (whole, fraction, exponent) =
        (digits, opt(preceded('.', digits)), opt(exponent)).parse_next(input)?;
    blank(input)?;
    let [whole, fraction, exponent] =
        [whole, fraction.unwrap_or(""), exponent.unwrap_or("0")].map(|text| text.replace('_', ""));
    let scaled = || {
        let units: i128 = format!("{whole}{fraction}").parse().ok()?;
        let shift = exponent.parse::<i32>().ok()?.checked_sub(fraction.len() as i32)?;
        let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
        match shift >= 0 {
            true => Some(Number { units: units.checked_mul(scale)?, digits: 0 }),
            false => Some(Number { units, digits: shift.unsigned_abs() }),
        }
    };
    scaled().ok_or_else(|| Mistake::new(at, "this number does not fit in an i128"))
}

/// Parses what stands inside brackets of any kind.
pub fn nested<T>(input: &mut Input, inside: impl FnOnce(&mut Input) -> Parsed<T>) -> Parsed<T> {
    input.state.depth += 1;
    if input.state.depth > DEEPEST {
        return Err(Mistake::new(
            offset(input),
            format!("brackets nest deeper than the limit of {DEEPEST}"),
        ));
    }
    let parsed = inside(input)?;
    input.state.depth -= 1;
    Ok(parsed)
}
