//! Resolves bounds, counts and conditions.

use super::scope::{NameType, Resolved, Scope};
use crate::spec::resolved::{Expr, Op};
use crate::spec::syntax::{self, Function, Mistake, Operator};

pub fn expression(scope: &mut Scope, written: &syntax::Expr) -> Resolved<Expr> {
    match written {
        syntax::Expr::Number {
            units, digits: 0, ..
        } => Ok(Expr::Number(*units)),
        syntax::Expr::Number { at, .. } => Err(Mistake::new(
            at.0,
            "expected an integer; a decimal can only be a whole bound",
        )),
        syntax::Expr::Name(at, text) => match scope.look_up(at.0, text)? {
            name if name.kind == NameType::Integer => Ok(Expr::Variable(name.slot)),
            _ => {
                let message =
                    format!("`{text}` is not an integer; `len` and `sum` take words and arrays");
                Err(Mistake::new(at.0, message))
            }
        },
        syntax::Expr::Item(at, text, index) => {
            let slot = scope.look_up_items(at.0, text)?;
            scope.spec.indexed.push(slot);
            Ok(Expr::Item(slot, Box::new(expression(scope, index)?)))
        }
        syntax::Expr::Negative(inner) => {
            join(0, Expr::Number(0), Op::Subtract, expression(scope, inner)?)
        }
        syntax::Expr::Binary(at, operator, sides) => binary(scope, at.0, *operator, sides),
        syntax::Expr::Call(at, function, arguments) => call(scope, at.0, *function, arguments),
        syntax::Expr::Unknown => Err(Mistake::new(0, "fill in each `?` from the statement")),
    }
}

fn binary(
    scope: &mut Scope,
    at: usize,
    operator: Operator,
    [left, right]: &[syntax::Expr; 2],
) -> Resolved<Expr> {
    let right = expression(scope, right)?;
    // `2.5*10^5`, as statements write it.
    if let (syntax::Expr::Number { units, digits, .. }, Expr::Number(factor)) = (left, &right)
        && operator == Operator::Multiply
        && let scale = 10_i128.pow(*digits)
        && factor % scale == 0
    {
        return join(
            at,
            Expr::Number(*units),
            Op::Multiply,
            Expr::Number(factor / scale),
        );
    }
    let left = expression(scope, left)?;
    let op = match operator {
        Operator::AtLeast => return join(at, right, Op::AtMost, left),
        Operator::Greater => return join(at, right, Op::Less, left),
        Operator::Or => Op::Or,
        Operator::And => Op::And,
        Operator::Equal => Op::Equal,
        Operator::Unequal => Op::Unequal,
        Operator::AtMost => Op::AtMost,
        Operator::Less => Op::Less,
        Operator::Add => Op::Add,
        Operator::Subtract => Op::Subtract,
        Operator::Multiply => Op::Multiply,
        Operator::Divide => Op::Divide,
        Operator::Remainder => Op::Remainder,
        Operator::Power => Op::Power,
    };
    join(at, left, op, right)
}

/// Numbers are worked out at once.
fn join(at: usize, left: Expr, op: Op, right: Expr) -> Resolved<Expr> {
    let joined = left.apply(op, right);
    match &joined {
        Expr::Binary(_, sides) if !joined.is_condition() => match **sides {
            [Expr::Number(a), Expr::Number(b)] => {
                op.exactly(a, b).map(Expr::Number).ok_or_else(|| {
                    Mistake::new(at, "the expression before this has no value in an i128")
                })
            }
            _ => Ok(joined),
        },
        _ => Ok(joined),
    }
}

fn call(
    scope: &mut Scope,
    at: usize,
    function: Function,
    arguments: &[syntax::Expr],
) -> Resolved<Expr> {
    let op = match function {
        Function::Abs => return Ok(Expr::Abs(Box::new(expression(scope, &arguments[0])?))),
        Function::Len => return length(scope, at, &arguments[0]),
        Function::Sum => return sum(scope, at, &arguments[0]),
        Function::Prime => {
            let number = expression(scope, &arguments[0])?;
            return Ok(number.apply(Op::Prime, Expr::Number(0)));
        }
        Function::Min => Op::Min,
        Function::Max => Op::Max,
    };
    let mut result = expression(scope, &arguments[0])?;
    for argument in &arguments[1..] {
        result = join(at, result, op, expression(scope, argument)?)?;
    }
    Ok(result)
}

fn length(scope: &mut Scope, at: usize, argument: &syntax::Expr) -> Resolved<Expr> {
    let syntax::Expr::Name(at, text) = argument else {
        return Err(Mistake::new(at, "expected the name of a word or an array"));
    };
    let name = scope.look_up(at.0, text)?;
    match name.kind {
        NameType::Word | NameType::OneOfWords => Ok(Expr::Variable(name.slot)),
        NameType::Array { position, .. } => Ok(scope.spec.count(position).clone()),
        _ => Err(Mistake::new(
            at.0,
            format!("`{text}` is not a word or an array"),
        )),
    }
}

fn sum(scope: &mut Scope, at: usize, argument: &syntax::Expr) -> Resolved<Expr> {
    if !scope.is_in_require || scope.is_in_sum {
        return Err(Mistake::new(
            at,
            "`sum` stands only in a `require`, and not in another `sum`",
        ));
    }
    scope.is_in_sum = true;
    // The sum of an array whose block is still open starts again with each such array.
    let (term, restarts_with) = if let syntax::Expr::Name(at, text) = argument
        && let name = scope.look_up(at.0, text)?
        && let NameType::Array {
            position,
            is_of_integers: true,
        } = name.kind
    {
        (
            Expr::Variable(name.slot),
            scope.is_in_sight(&name).then_some(position),
        )
    } else {
        (expression(scope, argument)?, None)
    };
    scope.is_in_sum = false;
    scope.sum(at, term, restarts_with)
}
