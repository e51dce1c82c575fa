//! The values on a line: numbers, words, choices and arrays.

use super::expression::integer;
use super::scope::{Mistake, Scope};
use super::token::{
    Input, Parsed, RESERVED, blank, keyword, need, nested, number, offset, quoted, take, word,
};
use crate::steps::spec::resolved::{BlockKind, Expr, Op, Order, Part, Slot, Value};
use winnow::Parser;
use winnow::combinator::{opt, peek, terminated};

/// Values parted by commas, each with or without a name.
pub fn fields(input: &mut Input) -> Parsed<Vec<Value>> {
    let mut values = vec![field(input)?];
    while take(input, ",")? && !input.starts_with(['\n', '}']) && !input.is_empty() {
        values.push(field(input)?);
    }
    Ok(values)
}

fn field(input: &mut Input) -> Parsed<Value> {
    let (at, first_slot) = (offset(input), input.state.spec.variables.len());
    let name = opt(terminated(word, (':', blank))).parse_next(input)?;
    if let Some(name) = name.filter(|name| RESERVED.split(' ').any(|word| word == *name)) {
        return Err(Mistake::new(at, format!("`{name}` is a reserved word; choose another name")));
    }
    let value = value(input)?;
    if let Some(name) = name {
        input.state.name(name, &value);
        input.state.spec.variables[first_slot..]
            .iter_mut()
            .for_each(|variable| variable.name = name.into());
    }
    Ok(value)
}

fn value(input: &mut Input) -> Parsed<Value> {
    let at = offset(input);
    if !has_choices(input) {
        return single(input);
    }
    let mut choices = Vec::new();
    loop {
        let position = input.state.open(offset(input), BlockKind::Choice);
        let choice = single(input)?;
        input.state.close();
        if matches!(choice, Value::Array { .. }) {
            return Err(Mistake::new(at, "an array cannot be one of several values; use `either`"));
        }
        choices.push((position, choice));
        if !take(input, "|")? {
            break;
        }
    }
    let slots: Vec<_> = choices.iter().map(|(_, choice)| choice.slot()).collect();
    let bounds =
        [(0, Op::Min), (1, Op::Max)].map(|(end, op)| combined(&input.state, &slots, end, op));
    Ok(Value::OneOf { choices, result: input.state.declare(at, bounds) })
}

/// Whether a `|` follows before this value ends. Its first choice needs a block of its own.
fn has_choices(input: &Input) -> bool {
    let (mut depth, mut is_quoted, mut previous) = (0, false, ' ');
    for character in input.chars() {
        match character {
            '"' if previous != '\\' => is_quoted = !is_quoted,
            '\n' => break,
            _ if is_quoted => {}
            '/' if previous == '/' => break,
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            '|' if depth == 0 => return true,
            ',' | ';' | '}' | ']' if depth == 0 => break,
            _ => {}
        }
        previous = if previous == '\\' { ' ' } else { character };
    }
    false
}

/// One end of the bounds of all `slots`, joined by `op` as a tree of little depth.
fn combined(scope: &Scope, slots: &[Slot], end: usize, op: Op) -> Expr {
    match slots.split_at(slots.len() / 2) {
        ([], only) => scope.bounds(only[0])[end].clone(),
        (first, second) => {
            combined(scope, first, end, op).apply(op, combined(scope, second, end, op))
        }
    }
}

fn single(input: &mut Input) -> Parsed<Value> {
    if input.starts_with('[') {
        nested(input, array)
    } else if input.starts_with('"') || opt(peek(word)).parse_next(input)? == Some("chars") {
        joined_word(input)
    } else {
        range(input)
    }
}

fn array(input: &mut Input) -> Parsed<Value> {
    let at = offset(input);
    need(input, "[")?;
    let position = input.state.open(at, BlockKind::Items);
    let item = value(input)?;
    input.state.close();
    need(input, ";")?;
    let count = integer(input)?;
    need(input, "]")?;
    input.state.set_count(position, count);
    let mut order = Order::default();
    while order_flag(input, &mut order)? {}
    if order.is_distinct {
        require_enough_values(&mut input.state, position, &[&item]);
    }
    Ok(Value::Array { position, item: Box::new(item), order })
}

/// Takes `distinct` or `sorted`, if one is next.
pub fn order_flag(input: &mut Input, order: &mut Order) -> Parsed<bool> {
    let (is_distinct, is_sorted) = (keyword(input, "distinct")?, keyword(input, "sorted")?);
    order.is_distinct |= is_distinct;
    order.is_sorted |= is_sorted;
    Ok(is_distinct || is_sorted)
}

/// The rounds of a block can differ only if `values` have that many forms together.
pub fn require_enough_values(scope: &mut Scope, position: Slot, values: &[&Value]) {
    let forms = values.iter().take(MOST_COUNTED).map(|value| forms_of(scope, value));
    let Some(forms) =
        forms.reduce(|a, b| a.apply(Op::Multiply, b)).filter(|_| values.len() <= MOST_COUNTED)
    else {
        return;
    };
    let (at, count) = (scope.spec.variables[position].at, scope.spec.count(position).clone());
    // Where the forms depend on the round, their number in one round says nothing.
    if forms.variables().iter().all(|&slot| slot < position) {
        let is_empty = count.clone().apply(Op::AtMost, Expr::Number(0));
        scope.require(
            at,
            is_empty.apply(Op::Or, count.apply(Op::AtMost, forms)),
            "have this many distinct values",
        );
    }
}

/// More values than this have forms enough, and would make a deep expression.
const MOST_COUNTED: usize = 100;

/// At least as many as the forms that a value can take.
fn forms_of(scope: &Scope, value: &Value) -> Expr {
    let plenty = Expr::Number(i64::MAX.into());
    let span = |slot| {
        let [least, greatest] = scope.bounds(slot);
        greatest.apply(Op::Subtract, least).plus(1)
    };
    match value {
        Value::Integer(slot) | Value::Decimal { slot, .. } => span(*slot),
        Value::OneOf { choices, .. } if choices.len() <= MOST_COUNTED => {
            let forms = choices
                .iter()
                .map(|(_, choice)| forms_of(scope, choice).apply(Op::Max, Expr::Number(0)));
            forms.fold(Expr::Number(0), |sum, forms| sum.apply(Op::Add, forms))
        }
        Value::Word { parts, .. } => match &parts[..] {
            [Part::Text(_)] => Expr::Number(1),
            [Part::Chars { set, length, .. }] => {
                let [_, longest] = scope.bounds(*length);
                Expr::Number(set.len() as i128)
                    .apply(Op::Power, longest)
                    .apply(Op::Multiply, span(*length))
            }
            _ => plenty,
        },
        _ => plenty,
    }
}

fn joined_word(input: &mut Input) -> Parsed<Value> {
    let at = offset(input);
    let (mut parts, mut lengths) = (Vec::new(), Vec::new());
    loop {
        let (part, length) = if keyword(input, "chars")? {
            chars(input)?
        } else {
            let text = quoted(input)?;
            let length = Expr::Number(text.len() as i128);
            (Part::Text(text), input.state.declare(at, [length.clone(), length]))
        };
        parts.push(part);
        lengths.push(length);
        if !take(input, "+")? {
            break;
        }
    }
    let length = match &parts[..] {
        [Part::Chars { length, .. }] => *length,
        _ => {
            let bounds = [0, 1].map(|end| combined(&input.state, &lengths, end, Op::Add));
            input.state.declare(at, bounds)
        }
    };
    Ok(Value::Word { length, parts })
}

fn chars(input: &mut Input) -> Parsed<(Part, Slot)> {
    need(input, "(")?;
    let set = character_set(input)?;
    need(input, ",")?;
    let at = offset(input);
    let Value::Integer(length) = range(input)? else {
        return Err(Mistake::new(at, "a length is an integer"));
    };
    need(input, ")")?;
    let position = input.state.plain_block(at, Expr::Variable(length));
    let mut some = None;
    if keyword(input, "some")? {
        let at = offset(input);
        let wanted: Vec<_> =
            character_set(input)?.into_iter().filter(|byte| set.contains(byte)).collect();
        if wanted.is_empty() {
            return Err(Mistake::new(at, "none of these is among the word's characters"));
        }
        input.state.require(
            at,
            Expr::Number(0).apply(Op::Less, Expr::Variable(length)),
            "have one of these characters",
        );
        some = Some(wanted);
    }
    Ok((Part::Chars { set, some, length, position }, length))
}

/// The characters of a set such as `"a-z_"`, in the order in which they are written.
pub fn character_set(input: &mut Input) -> Parsed<Vec<u8>> {
    let at = offset(input);
    let text = quoted(input)?;
    let (mut set, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, more @ ..] = rest {
        let (last, after) =
            if let [b'-', last, after @ ..] = more { (last, after) } else { (first, more) };
        if !last.is_ascii_graphic() || !first.is_ascii_graphic() || last < first {
            return Err(Mistake::new(
                at,
                "a set has ASCII characters and rising ranges; a plain `-` goes first or last",
            ));
        }
        set.extend(Vec::from_iter((*first..=*last).filter(|byte| !set.contains(byte))));
        rest = after;
    }
    Ok(set)
}

fn range(input: &mut Input) -> Parsed<Value> {
    let at = offset(input);
    let least = bound(input)?;
    let includes_end = take(input, "..=")?;
    let excludes_end = !includes_end && take(input, "..")?;
    let greatest = if includes_end || excludes_end { bound(input)? } else { least.clone() };
    let digits = least.1.max(greatest.1);
    let [least, greatest] =
        [least, greatest].map(|(bound, own_digits)| match digits - own_digits {
            0 => bound,
            missing => bound.apply(Op::Multiply, Expr::Number(10_i128.pow(missing))),
        });
    let greatest = if excludes_end { greatest.plus(-1) } else { greatest };
    let slot = input.state.declare_drawn(at, [least, greatest]);
    Ok(if digits == 0 {
        Value::Integer(slot)
    } else {
        Value::Decimal { slot, digits, excludes_end }
    })
}

/// A bound, in units of its last decimal digit, and how many such digits it has.
fn bound(input: &mut Input) -> Parsed<(Expr, u32)> {
    let decimal = (opt(('-', blank)), number).verify(|(_, number)| number.digits > 0);
    match opt(decimal).parse_next(input)? {
        Some((sign, number)) => Ok((
            Expr::Number(if sign.is_some() { -number.units } else { number.units }),
            number.digits,
        )),
        None => Ok((integer(input)?, 0)),
    }
}
