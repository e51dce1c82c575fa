//! Bounds, counts and conditions.

use super::scope::{Mistake, NameType};
use super::token::{
    Input, Parsed, RESERVED, blank, expected, need, nested, number, offset, take, word,
};
use crate::steps::spec::resolved::{Expr, Op};
use winnow::Parser;
use winnow::combinator::{Infix, alt, expression, opt, peek};
use winnow::error::ParserError;
use winnow::stream::Stream;

const MOST_OPERATORS: usize = 200;

pub fn integer(input: &mut Input) -> Parsed<Expr> {
    let at = offset(input);
    match any(input)? {
        found if found.is_condition() => {
            Err(Mistake::new(at, "expected a number; a condition goes after `require`"))
        }
        found => Ok(found),
    }
}

pub fn condition(input: &mut Input) -> Parsed<Expr> {
    match any(input)? {
        found if found.is_condition() => Ok(found),
        _ => expected(input, "a comparison, such as `<=` or `==`"),
    }
}

fn any(input: &mut Input) -> Parsed<Expr> {
    expression(operand).infix(infix).parse_next(input)
}

/// What follows a `-`. Only `^` binds tighter.
fn negated(input: &mut Input) -> Parsed<Expr> {
    count_operator(input)?;
    let inner = nested(input, |input| {
        expression(operand).infix(infix).current_precedence_level(11).parse_next(input)
    })?;
    join(input, Expr::Number(0), Op::Subtract, inner)
}

fn infix<'a>(input: &mut Input<'a>) -> Parsed<Infix<Input<'a>, Expr, Mistake>> {
    let pairs = alt(("||", "&&", "==", "!=", "<=", ">="));
    let symbol = alt((pairs, winnow::token::take(1_usize))).parse_next(input)?;
    let operator: Infix<_, _, _> = match symbol {
        "||" => Infix::Left(1, |input, a, b| join(input, a, Op::Or, b)),
        "&&" => Infix::Left(3, |input, a, b| join(input, a, Op::And, b)),
        "==" => Infix::Left(5, |input, a, b| join(input, a, Op::Equal, b)),
        "!=" => Infix::Left(5, |input, a, b| join(input, a, Op::Unequal, b)),
        "<=" => Infix::Left(5, |input, a, b| join(input, a, Op::AtMost, b)),
        ">=" => Infix::Left(5, |input, a, b| join(input, b, Op::AtMost, a)),
        "<" => Infix::Left(5, |input, a, b| join(input, a, Op::Less, b)),
        ">" => Infix::Left(5, |input, a, b| join(input, b, Op::Less, a)),
        "+" => Infix::Left(7, |input, a, b| join(input, a, Op::Add, b)),
        "-" => Infix::Left(7, |input, a, b| join(input, a, Op::Subtract, b)),
        "*" => Infix::Left(9, |input, a, b| join(input, a, Op::Multiply, b)),
        "/" => Infix::Left(9, |input, a, b| join(input, a, Op::Divide, b)),
        "%" => Infix::Left(9, |input, a, b| join(input, a, Op::Remainder, b)),
        "^" => Infix::Right(13, |input, a, b| join(input, a, Op::Power, b)),
        _ => return Err(Mistake::from_input(input)),
    };
    blank(input)?;
    count_operator(input).map(|()| operator)
}

fn count_operator(input: &mut Input) -> Parsed<()> {
    input.state.operators += 1;
    match input.state.operators > MOST_OPERATORS {
        true => Err(Mistake::new(
            offset(input),
            format!("this line has more operators than the limit of {MOST_OPERATORS}"),
        )),
        false => Ok(()),
    }
}

fn join(input: &mut Input, left: Expr, op: Op, right: Expr) -> Parsed<Expr> {
    let joins_conditions = matches!(op, Op::And | Op::Or);
    if left.is_condition() != joins_conditions || right.is_condition() != joins_conditions {
        let advice =
            "the expression before this mixes numbers and conditions; write `a <= b && b <= c`";
        return Err(Mistake::new(offset(input), advice));
    }
    let (Expr::Number(a), Expr::Number(b)) = (&left, &right) else {
        return Ok(left.apply(op, right));
    };
    let value = op.exactly(*a, *b);
    let joined = left.apply(op, right);
    match value {
        _ if joined.is_condition() => Ok(joined),
        Some(value) => Ok(Expr::Number(value)),
        None => {
            Err(Mistake::new(offset(input), "the expression before this has no value in an i128"))
        }
    }
}

fn operand(input: &mut Input) -> Parsed<Expr> {
    let at = offset(input);
    if take(input, "-")? {
        return negated(input);
    } else if take(input, "(")? {
        let inner = nested(input, any)?;
        return need(input, ")").map(|()| inner);
    }
    if let Some(number) = opt(number).parse_next(input)? {
        return match number.digits {
            0 => Ok(Expr::Number(number.units)),
            _ => Err(Mistake::new(at, "expected an integer; a decimal can only be a whole bound")),
        };
    }
    match opt(word).parse_next(input)? {
        Some(function @ ("min" | "max" | "abs" | "len" | "sum")) => {
            need(input, "(")?;
            let result = nested(input, |input| call(input, at, function))?;
            need(input, ")").map(|()| result)
        }
        Some(reserved) if RESERVED.split(' ').any(|word| word == reserved) => Err(Mistake::new(
            at,
            format!("expected a number or a name, not the reserved word `{reserved}`"),
        )),
        Some(text) => match input.state.look_up(at, text)? {
            name if name.kind == NameType::Integer => Ok(Expr::Variable(name.slot)),
            _ => Err(Mistake::new(
                at,
                format!("`{text}` is not an integer; `len` and `sum` take words and arrays"),
            )),
        },
        None => expected(input, "a number or a name"),
    }
}

fn call(input: &mut Input, at: usize, function: &str) -> Parsed<Expr> {
    match function {
        "abs" => Ok(Expr::Abs(Box::new(integer(input)?))),
        "len" => length(input),
        "sum" if !input.state.is_in_require || input.state.is_in_sum => {
            Err(Mistake::new(at, "`sum` stands only in a `require`, and not in another `sum`"))
        }
        "sum" => {
            input.state.is_in_sum = true;
            let (term, restarts_with) = match summed_array(input)? {
                Some(array) => array,
                None => (integer(input)?, None),
            };
            input.state.is_in_sum = false;
            input.state.sum(at, term, restarts_with)
        }
        _ => {
            let op = if function == "min" { Op::Min } else { Op::Max };
            let mut result = integer(input)?;
            while take(input, ",")? {
                count_operator(input)?;
                let next = integer(input)?;
                result = join(input, result, op, next)?;
            }
            Ok(result)
        }
    }
}

fn length(input: &mut Input) -> Parsed<Expr> {
    let at = offset(input);
    let Some(text) = opt(word).parse_next(input)? else {
        return expected(input, "the name of a word or an array");
    };
    let name = input.state.look_up(at, text)?;
    match name.kind {
        NameType::Word => Ok(Expr::Variable(name.slot)),
        NameType::Array { position, .. } => Ok(input.state.spec.count(position).clone()),
        _ => Err(Mistake::new(at, format!("`{text}` is not a word or an array"))),
    }
}

/// If an array's name is next: its item, and its position unless its block has ended.
fn summed_array(input: &mut Input) -> Parsed<Option<(Expr, Option<usize>)>> {
    let (at, start) = (offset(input), input.checkpoint());
    if let Some((text, _)) = opt((word, peek(')'))).parse_next(input)?
        && let name = input.state.look_up(at, text)?
        && let NameType::Array { position, is_of_integers: true } = name.kind
    {
        return Ok(Some((
            Expr::Variable(name.slot),
            input.state.is_in_sight(&name).then_some(position),
        )));
    }
    input.reset(&start);
    Ok(None)
}
