//! The values on a line: numbers, words, choices and arrays.

use super::expression::integer;
use super::token::{
    Input, Mistake, Parsed, blank, is_reserved, keyword, need, nested, offset, quoted, take,
    thousands, unknown, word,
};
use super::tree::{At, Expr, Field, Order, Part, Range, Set, Value};
use winnow::Parser;
use winnow::combinator::{opt, peek, terminated};
use winnow::stream::Stream;

/// Values parted by commas, each with or without a name.
pub fn fields(input: &mut Input) -> Parsed<Vec<Field>> {
    let mut fields = vec![field(input)?];
    loop {
        let comma = offset(input);
        if !take(input, ",")? || input.starts_with(['\n', '}', ')']) || input.is_empty() {
            return Ok(fields);
        }
        let next = field(input)?;
        let follows_a_range = matches!(
            fields.last().map(|last| &last.value),
            Some(Value::Range(Range {
                greatest: Some(Expr::Number { .. }),
                ..
            }))
        );
        let is_three_digits = matches!(
            &next.value,
            Value::Range(Range {
                least: Expr::Number {
                    units: 100..1000,
                    ..
                },
                greatest: None,
                ..
            })
        );
        if follows_a_range && is_three_digits && next.name.is_none() && next.at.0 == comma + 1 {
            return Err(thousands(comma));
        }
        fields.push(next);
    }
}

fn field(input: &mut Input) -> Parsed<Field> {
    let at = offset(input);
    let name = opt(terminated(word, (':', blank))).parse_next(input)?;
    if let Some(name) = name.filter(|name| is_reserved(name)) {
        return Err(Mistake::new(
            at,
            format!("`{name}` is a reserved word; choose another name"),
        ));
    }
    Ok(Field {
        at: At(at),
        name: name.map(String::from),
        value: value(input)?,
    })
}

fn value(input: &mut Input) -> Parsed<Value> {
    let at = offset(input);
    let mut choices = vec![single(input)?];
    while take(input, "|")? {
        choices.push(single(input)?);
    }
    if choices.len() == 1 {
        return Ok(choices.remove(0));
    } else if choices
        .iter()
        .any(|it| matches!(it, Value::Array { .. } | Value::Table { .. }))
    {
        return Err(Mistake::new(
            at,
            "an array cannot be one of several values; use `either`",
        ));
    }
    Ok(Value::OneOf(At(at), choices))
}

fn single(input: &mut Input) -> Parsed<Value> {
    if input.starts_with('[') {
        nested(input, array)
    } else if input.starts_with('"') || opt(peek(word)).parse_next(input)? == Some("chars") {
        joined_word(input)
    } else {
        range(input).map(Value::Range)
    }
}

fn array(input: &mut Input) -> Parsed<Value> {
    let at = At(offset(input));
    need(input, "[")?;
    let row = tuple(input)?;
    let item = if row.is_empty() {
        Some(value(input)?)
    } else {
        None
    };
    need(input, ";")?;
    let count = integer(input)?;
    need(input, "]")?;
    let mut order = Order::default();
    while order_flag(input, &mut order)? {}
    Ok(match item {
        Some(item) => Value::Array {
            at,
            item: Box::new(item),
            count,
            order,
        },
        None => Value::Table {
            at,
            row,
            count,
            order,
        },
    })
}

/// The fields of a tuple, or none if the next `(` only starts a bound.
fn tuple(input: &mut Input) -> Parsed<Vec<Field>> {
    let start = input.checkpoint();
    if take(input, "(")? {
        let row = nested(input, fields)?;
        if row.len() > 1 {
            return need(input, ")").map(|()| row);
        }
    }
    input.reset(&start);
    Ok(Vec::new())
}

/// Takes `distinct` or `sorted`, if one is next.
pub fn order_flag(input: &mut Input, order: &mut Order) -> Parsed<bool> {
    if keyword(input, "distinct")? {
        order.is_distinct = true;
    } else if keyword(input, "sorted")? {
        order.is_sorted = true;
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn joined_word(input: &mut Input) -> Parsed<Value> {
    let at = At(offset(input));
    let mut parts = Vec::new();
    loop {
        parts.push(if keyword(input, "chars")? {
            chars(input)?
        } else {
            Part::Text(quoted(input)?)
        });
        if !take(input, "+")? {
            return Ok(Value::Word(at, parts));
        }
    }
}

fn chars(input: &mut Input) -> Parsed<Part> {
    need(input, "(")?;
    let set = character_set(input)?;
    need(input, ",")?;
    let length = range(input)?;
    need(input, ")")?;
    Ok(Part::Chars {
        set,
        length,
        some: set_after(input, "some")?,
    })
}

/// The set that follows a keyword, if that is next.
pub fn set_after(input: &mut Input, wanted: &str) -> Parsed<Option<Set>> {
    keyword(input, wanted)?
        .then(|| character_set(input))
        .transpose()
}

/// A set such as `"a-z_"`.
pub fn character_set(input: &mut Input) -> Parsed<Set> {
    let at = offset(input);
    if unknown(input)? {
        return Ok(Set(At(at), None));
    }
    let text = quoted(input)?;
    let mut rest = text.as_bytes();
    let is_rusts = |part: &[u8]| matches!(part, [first, b'.', b'.', last] | [first, b'.', b'.', b'=', last] if is_range(*first, *last));
    let is_bracketed =
        matches!(rest, [b'[', inner @ .., b']'] if inner.iter().any(u8::is_ascii_alphanumeric));
    if is_bracketed || rest.windows(4).chain(rest.windows(5)).any(is_rusts) {
        let message = "write a set as \"a-z0-9\", with no dots or brackets;\n\
                       if those are meant as characters, put them last";
        return Err(Mistake::new(at, message));
    }
    let mut set = Vec::new();
    while let [first, more @ ..] = rest {
        let (last, after) = if let [b'-', last, after @ ..] = more {
            (last, after)
        } else {
            (first, more)
        };
        if !first.is_ascii_graphic() || (first != last && !is_range(*first, *last)) {
            let message = "a set has ASCII characters, and rising ranges of letters or of digits;\n\
                           a plain `-` goes first or last";
            return Err(Mistake::new(at, message));
        }
        set.extend(Vec::from_iter(
            (*first..=*last).filter(|byte| !set.contains(byte)),
        ));
        rest = after;
    }
    Ok(Set(At(at), Some(set)))
}

/// `!-~` is every visible character. Another range of punctuation is a `-` in the wrong place.
fn is_range(first: u8, last: u8) -> bool {
    let kinds = [
        u8::is_ascii_digit,
        u8::is_ascii_lowercase,
        u8::is_ascii_uppercase,
    ];
    let is_of_one_kind = kinds
        .iter()
        .any(|is_kind| is_kind(&first) && is_kind(&last));
    (first < last && is_of_one_kind) || (first, last) == (b'!', b'~')
}

fn range(input: &mut Input) -> Parsed<Range> {
    let at = At(offset(input));
    let least = integer(input)?;
    let includes_end = take(input, "..=")?;
    let excludes_end = !includes_end && take(input, "..")?;
    let greatest = (includes_end || excludes_end)
        .then(|| integer(input))
        .transpose()?;
    Ok(Range {
        at,
        least,
        greatest,
        excludes_end,
    })
}
