//! Bounds, counts and conditions.

use super::token::{
    Input, Mistake, Parsed, blank, expected, is_reserved, need, nested, number, offset, take,
    unknown, word,
};
use super::tree::{At, Expr, Function, Operator};
use winnow::Parser;
use winnow::combinator::{Infix, alt, expression, opt};
use winnow::error::ParserError;

const MOST_OPERATORS: usize = 200;
const RANGE_FORM: &str = "for 1 <= n <= 10^5 write `n: 1..=1e5`";

pub fn integer(input: &mut Input) -> Parsed<Expr> {
    let at = offset(input);
    let found = any(input)?;
    if found.is_condition() {
        let message =
            format!("expected a number; a condition goes after `require`, and\n{RANGE_FORM}");
        return Err(Mistake::new(at, message));
    }
    Ok(found)
}

pub fn condition(input: &mut Input) -> Parsed<Expr> {
    match any(input)? {
        found if found.is_condition() || found == Expr::Unknown => Ok(found),
        _ => expected(input, "a comparison, such as `<=` or `==`"),
    }
}

fn any(input: &mut Input) -> Parsed<Expr> {
    expression(operand).infix(infix).parse_next(input)
}

fn infix<'a>(input: &mut Input<'a>) -> Parsed<Infix<Input<'a>, Expr, Mistake>> {
    // winnow takes a plain function, which cannot hold the operator.
    macro_rules! binding {
        ($side:ident, $operator:ident) => {
            Infix::$side(Operator::$operator.spelling().1, |input, a, b| {
                join(input, a, Operator::$operator, b)
            })
        };
    }
    let pairs = alt(("||", "&&", "==", "!=", "<=", ">="));
    let operator: Infix<_, _, _> =
        match alt((pairs, winnow::token::take(1_usize))).parse_next(input)? {
            "||" => binding!(Left, Or),
            "&&" => binding!(Left, And),
            "==" => binding!(Left, Equal),
            "!=" => binding!(Left, Unequal),
            "<=" => binding!(Left, AtMost),
            ">=" => binding!(Left, AtLeast),
            "<" => binding!(Left, Less),
            ">" => binding!(Left, Greater),
            "+" => binding!(Left, Add),
            "-" => binding!(Left, Subtract),
            "*" => binding!(Left, Multiply),
            "/" => binding!(Left, Divide),
            "%" => binding!(Left, Remainder),
            "^" => binding!(Right, Power),
            _ => return Err(Mistake::from_input(input)),
        };
    blank(input)?;
    count_operator(input).map(|()| operator)
}

fn count_operator(input: &mut Input) -> Parsed<()> {
    input.state.operators += 1;
    if input.state.operators > MOST_OPERATORS {
        let message = format!("this line has more operators than the limit of {MOST_OPERATORS}");
        return Err(Mistake::new(offset(input), message));
    }
    Ok(())
}

fn join(input: &mut Input, left: Expr, operator: Operator, right: Expr) -> Parsed<Expr> {
    let joins_conditions = matches!(operator, Operator::And | Operator::Or);
    if left.is_condition() != joins_conditions || right.is_condition() != joins_conditions {
        let message = format!(
            "the expression before this mixes numbers and conditions;\n\
             {RANGE_FORM}, or `require a <= b && b <= c`"
        );
        return Err(Mistake::new(offset(input), message));
    }
    Ok(Expr::Binary(
        At(offset(input)),
        operator,
        Box::new([left, right]),
    ))
}

fn operand(input: &mut Input) -> Parsed<Expr> {
    let at = At(offset(input));
    if unknown(input)? {
        return Ok(Expr::Unknown);
    } else if take(input, "-")? {
        return negated(input);
    } else if take(input, "(")? {
        let inner = nested(input, any)?;
        return need(input, ")").map(|()| inner);
    } else if let Some(number) = opt(number).parse_next(input)? {
        return Ok(Expr::Number {
            at,
            units: number.units,
            digits: number.digits,
        });
    }
    let Some(name) = opt(word).parse_next(input)? else {
        return expected(input, "a number or a name");
    };
    if let Some(function) = Function::ALL
        .into_iter()
        .find(|function| function.name() == name && (is_reserved(name) || input.starts_with('(')))
    {
        need(input, "(")?;
        let arguments = nested(input, |input| arguments(input, function))?;
        need(input, ")").map(|()| Expr::Call(at, function, arguments))
    } else if is_reserved(name) {
        let message = format!("expected a number or a name, not the reserved word `{name}`");
        Err(Mistake::new(at.0, message))
    } else if take(input, "[")? {
        let index = nested(input, integer)?;
        need(input, "]").map(|()| Expr::Item(at, name.into(), Box::new(index)))
    } else {
        Ok(Expr::Name(at, name.into()))
    }
}

/// What follows a `-`.
fn negated(input: &mut Input) -> Parsed<Expr> {
    count_operator(input)?;
    let inner = nested(input, |input| {
        expression(operand)
            .infix(infix)
            .current_precedence_level(Operator::NEGATION)
            .parse_next(input)
    })?;
    if inner.is_condition() {
        return expected(input, "a number after `-`");
    }
    Ok(Expr::Negative(Box::new(inner)))
}

fn arguments(input: &mut Input, function: Function) -> Parsed<Vec<Expr>> {
    let mut arguments = vec![integer(input)?];
    while matches!(function, Function::Min | Function::Max) && take(input, ",")? {
        count_operator(input)?;
        arguments.push(integer(input)?);
    }
    Ok(arguments)
}
