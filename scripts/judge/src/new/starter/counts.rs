//! Writes a spec's count, such as `2^n - 1`, as a Rust expression of type `usize`.

use crate::spec::syntax::{Expr, Function, Operator};
use std::collections::HashMap;

/// The Rust expression that each name of the spec stands for.
pub type Variables = HashMap<String, String>;

/// Nothing if the count has a `?`, or a name that is out of the starter's reach.
pub fn in_rust(count: &Expr, variables: &Variables) -> Option<String> {
    let operand = |expr: &Expr, least_binding: i64| {
        let text = in_rust(expr, variables)?;
        let needs_brackets = match expr {
            Expr::Binary(_, Operator::Power, _) => true,
            Expr::Binary(_, operator, _) => operator.spelling().1 < least_binding,
            _ => false,
        };
        Some(if needs_brackets {
            format!("({text})")
        } else {
            text
        })
    };
    let plain = |expr| in_rust(expr, variables);
    Some(match count {
        Expr::Number {
            units, digits: 0, ..
        } => units.to_string(),
        Expr::Name(_, name) => variables.get(name)?.clone(),
        Expr::Item(_, name, index) => format!("{}[{} - 1]", variables.get(name)?, plain(index)?),
        Expr::Binary(_, Operator::Power, sides) if sides[0] == Expr::integer(2) => {
            format!("1 << {}", operand(&sides[1], i64::MAX)?)
        }
        Expr::Binary(_, Operator::Power, sides) => {
            let exponent = operand(&sides[1], i64::MAX)?;
            format!("usize::pow({}, {exponent} as u32)", plain(&sides[0])?)
        }
        Expr::Binary(_, operator, sides) => {
            let (sign, binding) = operator.spelling();
            let (left, right) = (
                operand(&sides[0], binding)?,
                operand(&sides[1], binding + 1)?,
            );
            format!("{left} {sign} {right}")
        }
        Expr::Call(_, function, arguments) => match (function, &arguments[..]) {
            (Function::Len, [word]) => format!("{}.len()", plain(word)?),
            (Function::Sum, [array]) => format!("{}.iter().sum::<usize>()", plain(array)?),
            (Function::Min | Function::Max, [left, right]) => {
                format!(
                    "usize::{}({}, {})",
                    function.name(),
                    plain(left)?,
                    plain(right)?
                )
            }
            _ => return None,
        },
        Expr::Number { .. } | Expr::Negative(_) | Expr::Unknown => return None,
    })
}

pub fn names_in(expr: &Expr) -> Vec<String> {
    match expr {
        Expr::Name(_, name) => vec![name.clone()],
        Expr::Item(_, name, index) => [vec![name.clone()], names_in(index)].concat(),
        Expr::Negative(inner) => names_in(inner),
        Expr::Binary(_, _, sides) => sides.iter().flat_map(names_in).collect(),
        Expr::Call(_, _, arguments) => arguments.iter().flat_map(names_in).collect(),
        Expr::Number { .. } | Expr::Unknown => Vec::new(),
    }
}
