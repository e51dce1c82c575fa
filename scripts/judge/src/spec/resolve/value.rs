//! Resolves the values on a line: numbers, words, choices and arrays.

use super::expression::expression;
use super::scope::{Resolved, Scope};
use crate::spec::resolved::{BlockKind, Expr, Op, Order, Part, Slot, Value};
use crate::spec::syntax::{self, Field, Mistake, Range, Set};

pub fn with_shared_values(scope: &Scope, fields: &[Field]) -> Vec<Field> {
    syntax::sharing_values(fields, &|name| scope.look_up(0, name).is_ok())
}

pub fn fields(scope: &mut Scope, written: &[Field]) -> Resolved<Vec<Value>> {
    with_shared_values(scope, written)
        .iter()
        .map(|it| field(scope, it))
        .collect()
}

fn field(scope: &mut Scope, field: &Field) -> Resolved<Value> {
    let first_slot = scope.spec.variables.len();
    let value = value(scope, &field.value, field.name.as_deref())?;
    if let Some(name) = &field.name {
        scope.name(name, &value);
        scope.spec.variables[first_slot..]
            .iter_mut()
            .for_each(|it| it.name.clone_from(name));
    }
    Ok(value)
}

fn value(scope: &mut Scope, written: &syntax::Value, name: Option<&str>) -> Resolved<Value> {
    match written {
        syntax::Value::Range(written) => {
            let name = name.filter(|_| !scope.blocks.is_empty());
            scope.declaring = name.map(|name| (name.into(), scope.spec.variables.len()));
            let range = range(scope, written);
            scope.declaring = None;
            range
        }
        syntax::Value::Word(at, parts) => word(scope, at.0, parts),
        syntax::Value::OneOf(at, written) => {
            let mut choices = Vec::new();
            for choice in written {
                let position = scope.open(at.0, BlockKind::Choice);
                choices.push((position, value(scope, choice, None)?));
                scope.close();
            }
            let slots: Vec<_> = choices.iter().map(|(_, choice)| choice.slot()).collect();
            let bounds =
                [(0, Op::Min), (1, Op::Max)].map(|(end, op)| combined(scope, &slots, end, op));
            Ok(Value::OneOf {
                choices,
                result: scope.declare(at.0, bounds),
            })
        }
        syntax::Value::Array {
            at,
            item,
            count,
            order,
        } => {
            let position = scope.open(at.0, BlockKind::Items);
            let item = value(scope, item, name)?;
            scope.close();
            let count = expression(scope, count)?;
            scope.set_count(position, count);
            if order.is_distinct {
                require_enough_values(scope, position, &[&item]);
            }
            let order = Order {
                is_distinct: order.is_distinct,
                is_sorted: order.is_sorted,
                keys: Vec::new(),
            };
            Ok(Value::Array {
                position,
                item: Box::new(item),
                order,
            })
        }
        syntax::Value::Table { at, .. } => Err(Mistake::new(
            at.0,
            "tuples stand one to a line, so this needs a line of its own",
        )),
    }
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

fn word(scope: &mut Scope, at: usize, written: &[syntax::Part]) -> Resolved<Value> {
    let mut parts = Vec::new();
    let mut lengths = Vec::new();
    for part in written {
        let (part, length) = match part {
            syntax::Part::Chars { set, length, some } => chars(scope, set, length, some.as_ref())?,
            syntax::Part::Text(text) => {
                let length = Expr::Number(text.len() as i128);
                (
                    Part::Text(text.clone()),
                    scope.declare(at, [length.clone(), length]),
                )
            }
        };
        parts.push(part);
        lengths.push(length);
    }
    let length = match &parts[..] {
        [Part::Chars { length, .. }] => *length,
        _ => {
            let bounds = [0, 1].map(|end| combined(scope, &lengths, end, Op::Add));
            scope.declare(at, bounds)
        }
    };
    Ok(Value::Word { length, parts })
}

fn chars(
    scope: &mut Scope,
    set: &Set,
    length: &Range,
    some: Option<&Set>,
) -> Resolved<(Part, Slot)> {
    let at = length.at.0;
    let Value::Integer(length) = range(scope, length)? else {
        return Err(Mistake::new(at, "a length is an integer"));
    };
    let position = scope.plain_block(at, Expr::Variable(length));
    let set = characters(set);
    let some = some_of(scope, &set, some, Expr::Variable(length))?;
    Ok((
        Part::Chars {
            set,
            some,
            length,
            position,
        },
        length,
    ))
}

pub fn characters(set: &Set) -> Vec<u8> {
    set.1.clone().expect("a spec with a `?` is not resolved")
}

/// The characters after `some`. There must be `room` for one.
pub fn some_of(
    scope: &mut Scope,
    set: &[u8],
    some: Option<&Set>,
    room: Expr,
) -> Resolved<Option<Vec<u8>>> {
    let Some(some @ Set(at, _)) = some else {
        return Ok(None);
    };
    let mut wanted = characters(some);
    wanted.retain(|byte| set.contains(byte));
    if wanted.is_empty() {
        return Err(Mistake::new(
            at.0,
            "none of these is among the word's characters",
        ));
    }
    scope.require(
        at.0,
        Expr::Number(0).apply(Op::Less, room),
        "have one of these characters",
    );
    Ok(Some(wanted))
}

fn range(scope: &mut Scope, range: &Range) -> Resolved<Value> {
    let least = bound(scope, &range.least)?;
    let greatest = match &range.greatest {
        Some(greatest) => bound(scope, greatest)?,
        None => least.clone(),
    };
    let digits = least.1.max(greatest.1);
    let [least, greatest] =
        [least, greatest].map(|(bound, own_digits)| match digits - own_digits {
            0 => bound,
            missing => bound.apply(Op::Multiply, Expr::Number(10_i128.pow(missing))),
        });
    let excludes_end = range.excludes_end;
    let greatest = if excludes_end {
        greatest.plus(-1)
    } else {
        greatest
    };
    let slot = scope.declare_drawn(range.at.0, [least, greatest]);
    Ok(if digits == 0 {
        Value::Integer(slot)
    } else {
        Value::Decimal {
            slot,
            digits,
            excludes_end,
        }
    })
}

/// A bound, in units of its last decimal digit, and how many such digits it has.
fn bound(scope: &mut Scope, written: &syntax::Expr) -> Resolved<(Expr, u32)> {
    let (sign, unsigned) = match written {
        syntax::Expr::Negative(inner) => (-1, &**inner),
        _ => (1, written),
    };
    match unsigned {
        syntax::Expr::Number { units, digits, .. } => Ok((Expr::Number(sign * units), *digits)),
        _ => Ok((expression(scope, written)?, 0)),
    }
}

/// The rounds of a block can differ only if `values` have that many forms together.
pub fn require_enough_values(scope: &mut Scope, position: Slot, values: &[&Value]) {
    let forms = values
        .iter()
        .take(MOST_COUNTED)
        .map(|value| forms_of(scope, value));
    let Some(forms) = forms
        .reduce(|a, b| a.apply(Op::Multiply, b))
        .filter(|_| values.len() <= MOST_COUNTED)
    else {
        return;
    };
    let at = scope.spec.variables[position].at;
    let count = scope.spec.count(position).clone();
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
