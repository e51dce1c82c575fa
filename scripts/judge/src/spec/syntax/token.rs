//! The smallest pieces of a spec. Each parser skips the spaces and the comment after its piece.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::ParserError;
use winnow::stream::{LocatingSlice, Location, Stateful};
use winnow::token::{one_of, take_till, take_while};

pub type Input<'a> = Stateful<LocatingSlice<&'a str>, ParserState>;
pub type Parsed<T> = Result<T, Mistake>;

const RESERVED: &str = "abs acyclic ascending chars connected directed distinct either from graph grid len max min once repeat \
    require simple some sorted sum tree";
const DEEPEST: usize = 16;

#[derive(Debug)]
pub struct Mistake {
    pub at: usize,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct ParserState {
    depth: usize,
    /// How many operators the current line has had.
    pub operators: usize,
    pub first_unknown: Option<usize>,
}

impl Mistake {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self {
            at,
            message: message.into(),
        }
    }
}

pub fn is_reserved(name: &str) -> bool {
    RESERVED.split(' ').any(|word| word == name)
}

/// A number as it was written: `units` of its last decimal digit.
pub struct Literal {
    pub units: i128,
    pub digits: u32,
}

impl<'a> ParserError<Input<'a>> for Mistake {
    type Inner = Self;

    fn from_input(input: &Input<'a>) -> Self {
        Self {
            at: offset(input),
            message: String::new(),
        }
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
    Err(Mistake::new(offset(input), format!("expected {what}")))
}

/// Takes a `?` if one is next.
pub fn unknown(input: &mut Input) -> Parsed<bool> {
    let at = offset(input);
    let is_unknown = take(input, "?")?;
    if is_unknown {
        input.state.first_unknown.get_or_insert(at);
    }
    Ok(is_unknown)
}

pub fn blank(input: &mut Input) -> Parsed<()> {
    (take_while(0.., ' '), opt(("//", take_till(0.., '\n'))))
        .void()
        .parse_next(input)
}

/// Takes a symbol if it is next.
pub fn take(input: &mut Input, symbol: &str) -> Parsed<bool> {
    Ok(opt((symbol, blank)).parse_next(input)?.is_some())
}

pub fn need(input: &mut Input, symbol: &str) -> Parsed<()> {
    if take(input, symbol)? {
        Ok(())
    } else {
        expected(input, &format!("`{symbol}`"))
    }
}

pub fn line_breaks(input: &mut Input) -> Parsed<bool> {
    let any = take(input, "\n")?;
    while take(input, "\n")? {}
    Ok(any)
}

pub fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let first = one_of(|character: char| character.is_alphabetic() || character == '_');
    let rest = take_while(0.., |character: char| {
        character.is_alphanumeric() || character == '_'
    });
    let word = (first, rest).take().parse_next(input)?;
    blank(input).map(|()| word)
}

/// Takes a reserved word if it is next.
pub fn keyword(input: &mut Input, wanted: &str) -> Parsed<bool> {
    Ok(opt(word.verify(|word: &str| word == wanted))
        .parse_next(input)?
        .is_some())
}

/// The text between quotes.
pub fn sentence(input: &mut Input) -> Parsed<String> {
    let at = offset(input);
    let escaped = preceded('\\', one_of(['"', '\\']));
    let character = alt((
        escaped,
        one_of(|character| !matches!(character, '"' | '\n')),
    ));
    let characters = winnow::combinator::repeat(0.., character);
    let text = opt(delimited('"', characters, '"')).parse_next(input)?;
    blank(input)?;
    text.ok_or_else(|| Mistake::new(at, "expected characters between two `\"`"))
}

/// The text between quotes, which is one token of an input.
pub fn quoted(input: &mut Input) -> Parsed<String> {
    let at = offset(input);
    let text = sentence(input)?;
    if text.is_empty() || text.contains(char::is_whitespace) {
        let message = "a word is not empty and has no space; part two words with a comma";
        return Err(Mistake::new(at, message));
    }
    Ok(text)
}

fn digits<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    (one_of('0'..='9'), take_while(0.., ('0'..='9', '_')))
        .take()
        .parse_next(input)
}

pub fn number(input: &mut Input) -> Parsed<Literal> {
    let at = offset(input);
    let exponent = preceded(one_of(['e', 'E']), (opt('-'), digits).take());
    let (whole, fraction, exponent) =
        (digits, opt(preceded('.', digits)), opt(exponent)).parse_next(input)?;
    refuse_thousands(input)?;
    blank(input)?;
    let [whole, fraction, exponent] =
        [whole, fraction.unwrap_or(""), exponent.unwrap_or("0")].map(|text| text.replace('_', ""));
    let scaled = || {
        let units: i128 = format!("{whole}{fraction}").parse().ok()?;
        let shift = exponent
            .parse::<i32>()
            .ok()?
            .checked_sub(fraction.len() as i32)?;
        let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
        Some(if shift >= 0 {
            Literal {
                units: units.checked_mul(scale)?,
                digits: 0,
            }
        } else {
            Literal {
                units,
                digits: shift.unsigned_abs(),
            }
        })
    };
    scaled().ok_or_else(|| Mistake::new(at, "this number does not fit in an i128"))
}

/// `200,000` would be two values. No value starts with a needless 0.
fn refuse_thousands(input: &Input) -> Parsed<()> {
    let group = input
        .strip_prefix(',')
        .map(|rest| rest.split(|it: char| !it.is_ascii_digit()));
    match group.and_then(|mut pieces| pieces.next()) {
        Some(group) if group.len() == 3 && group.starts_with('0') => Err(thousands(offset(input))),
        _ => Ok(()),
    }
}

pub fn thousands(at: usize) -> Mistake {
    Mistake::new(
        at,
        "a comma parts two values; write 200_000 or 2e5, or a space after the comma",
    )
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
