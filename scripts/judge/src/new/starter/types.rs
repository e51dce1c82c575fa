//! Chooses the Rust type of a value from its bounds, and from how the rest of the spec uses it.

use super::counts::names_in;
use crate::spec::syntax::{Expr, Field, Function, Line, Operator, Part, Range, Value};
use std::collections::{HashMap, HashSet};

/// A number up to this may be the length of an array.
const LARGEST_SIZE: f64 = 2e7;
/// Statements use these letters for sizes.
const SIZE_NAMES: [&str; 6] = ["n", "m", "k", "h", "w", "q"];
/// With these names, a number from 1 to n says how many, and not which.
const AMOUNT_NAMES: [&str; 6] = ["k", "d", "m", "n", "len", "cnt"];
/// With these names, a single number from 1 to n is a vertex or a cell.
const PLACE_NAMES: [&str; 9] = ["s", "t", "u", "v", "x", "y", "a", "b", "root"];

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Alone,
    /// In one of many rows, such as a query.
    InRow,
    InArray,
    InPermutation,
}

/// What is known of the values that were read so far.
#[derive(Default)]
pub struct Types {
    /// The names that count something.
    counts: HashSet<String>,
    /// Those that are the upper bound of the items of an array, or of a row.
    bounds: HashSet<String>,
    has_vertices: bool,
    read: HashMap<String, Number>,
}

#[derive(Clone, Copy)]
struct Number {
    rust_type: &'static str,
    /// The least and the greatest value, as far as they are known.
    range: [Option<f64>; 2],
}

impl Types {
    pub fn of(lines: &[Line]) -> Self {
        let mut types = Self::default();
        for line in lines {
            types.note_line(line, false);
        }
        types
    }

    fn note_line(&mut self, line: &Line, is_repeated: bool) {
        match line {
            Line::Fields(fields) => self.note_fields(fields, is_repeated),
            Line::Repeat { count, body, .. } => {
                self.counts.extend(names_in(count));
                body.iter().for_each(|it| self.note_line(it, true));
            }
            Line::Either { choices, .. } => {
                let lines = choices.iter().flat_map(|it| &it.lines);
                lines.for_each(|it| self.note_line(it, is_repeated));
            }
            Line::Graph(graph) => {
                let sizes = graph.edges.iter().chain([&graph.vertices]);
                self.counts.extend(sizes.flat_map(names_in));
                self.has_vertices = true;
                self.note_fields(&graph.fields, true);
            }
            Line::Grid(grid) => {
                let sizes = [&grid.height, &grid.width];
                self.counts.extend(sizes.into_iter().flat_map(names_in));
            }
            Line::Require(..) | Line::Assume(_) | Line::Comment(_) => {}
        }
    }

    fn note_fields(&mut self, fields: &[Field], is_repeated: bool) {
        fields
            .iter()
            .for_each(|it| self.note_value(&it.value, is_repeated));
    }

    fn note_value(&mut self, value: &Value, is_repeated: bool) {
        match value {
            Value::Range(range) => {
                let bound = range.greatest.iter().filter(|_| is_repeated);
                self.bounds.extend(bound.flat_map(names_in));
            }
            Value::Word(_, parts) => {
                for part in parts {
                    if let Part::Chars { length, .. } = part {
                        self.counts.extend(names_in(&length.least));
                    }
                }
            }
            Value::OneOf(_, values) => values
                .iter()
                .for_each(|it| self.note_value(it, is_repeated)),
            Value::Array { item, count, .. } => {
                self.counts.extend(names_in(count));
                self.note_value(item, true);
            }
            Value::Table { row, count, .. } => {
                self.counts.extend(names_in(count));
                self.note_fields(row, true);
            }
        }
    }

    /// The type of a value that is one word of the input.
    pub fn of_word(&mut self, name: &str, value: &Value, place: Place) -> &'static str {
        match value {
            Value::Range(range) => {
                let number = self.number(name, range, place);
                self.read.insert(name.into(), number);
                number.rust_type
            }
            Value::Word(_, parts) => of_text(parts),
            Value::OneOf(_, values) => {
                let each = values.iter().map(|it| self.of_word("", it, Place::Alone));
                common_type(&Vec::from_iter(each))
            }
            Value::Array { .. } | Value::Table { .. } => "String",
        }
    }

    fn number(&self, name: &str, range: &Range, place: Place) -> Number {
        let upper = range.greatest.as_ref().unwrap_or(&range.least);
        let [least, greatest] = [self.extent(&range.least)[0], self.extent(upper)[1]];
        let is_unsigned = least.is_some_and(|it| it >= 0.0);
        let is_small = is_unsigned && greatest.is_some_and(|it| it <= LARGEST_SIZE);
        let is_named_as_a_size = place == Place::Alone
            && (SIZE_NAMES.contains(&&*name.to_lowercase()) || self.bounds.contains(name));
        let widest = f64::max(-least.unwrap_or(0.0), greatest.unwrap_or(0.0));

        let rust_type = if has_decimals(&range.least) || has_decimals(upper) {
            "f64"
        } else if self.counts.contains(name) {
            "usize"
        } else if is_unsigned && self.is_an_index_bound(upper) {
            let starts_at_one = least.is_some_and(|it| it >= 1.0);
            if starts_at_one && self.is_a_position(name, upper, place) {
                "Usize1"
            } else {
                "usize"
            }
        } else if is_small && is_named_as_a_size {
            "usize"
        } else if widest <= i64::MAX as f64 {
            "i64"
        } else if is_unsigned && widest <= u64::MAX as f64 {
            "u64"
        } else {
            "i128"
        };
        Number {
            rust_type,
            range: [least, greatest],
        }
    }

    /// Whether a bound is a size or nearly one, as `n`, `n - 1` and `2 * n` are.
    fn is_an_index_bound(&self, bound: &Expr) -> bool {
        use Operator::{Add, Multiply, Subtract};
        match bound {
            Expr::Name(_, name) => match self.read.get(name) {
                Some(number) => ["usize", "Usize1"].contains(&number.rust_type),
                None => name == "i",
            },
            Expr::Call(_, Function::Len, _) => true,
            Expr::Binary(_, Add | Subtract | Multiply, sides) => match &**sides {
                [size, Expr::Number { units: ..=4, .. }]
                | [Expr::Number { units: ..=4, .. }, size] => self.is_an_index_bound(size),
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether a number from 1 to some size says which item is meant.
    fn is_a_position(&self, name: &str, upper: &Expr, place: Place) -> bool {
        let name = &*name.to_lowercase();
        match place {
            Place::Alone => self.has_vertices && PLACE_NAMES.contains(&name),
            Place::InRow => !AMOUNT_NAMES.contains(&name),
            // The parents in a tree.
            Place::InArray => name == "p" || names_in(upper).contains(&"i".into()),
            Place::InPermutation => true,
        }
    }

    /// The least and the greatest value of an expression, roughly.
    fn extent(&self, expr: &Expr) -> [Option<f64>; 2] {
        match expr {
            Expr::Number { units, digits, .. } => {
                [Some(*units as f64 / 10f64.powi(*digits as i32)); 2]
            }
            Expr::Name(_, name) | Expr::Item(_, name, _) => match self.read.get(name) {
                Some(number) => number.range,
                None => [Some(1.0), None],
            },
            Expr::Negative(inner) => {
                let [least, greatest] = self.extent(inner);
                [greatest, least].map(|it| Some(-it?))
            }
            Expr::Binary(_, operator, sides) => {
                let [left, right] = sides.each_ref().map(|it| self.extent(it));
                [0, 1].map(|end| match operator {
                    Operator::Add => Some(left[end]? + right[end]?),
                    Operator::Subtract => Some(left[end]? - right[1 - end]?),
                    Operator::Multiply => Some(left[end]? * right[end]?),
                    Operator::Power => Some(left[end]?.powf(right[end]?)),
                    _ => left[end],
                })
            }
            Expr::Call(_, function @ (Function::Min | Function::Max), all) => [0, 1].map(|end| {
                let known = all.iter().filter_map(|it| self.extent(it)[end]);
                known.reduce(if *function == Function::Min {
                    f64::min
                } else {
                    f64::max
                })
            }),
            Expr::Call(..) | Expr::Unknown => [None; 2],
        }
    }
}

fn has_decimals(bound: &Expr) -> bool {
    match bound {
        Expr::Number { digits, .. } => *digits > 0,
        Expr::Negative(inner) => has_decimals(inner),
        _ => false,
    }
}

fn of_text(parts: &[Part]) -> &'static str {
    let is_digits = |part: &Part| match part {
        Part::Chars { set, .. } => set.1.iter().flatten().all(u8::is_ascii_digit),
        Part::Text(_) => false,
    };
    match parts {
        [Part::Text(text)] if text.chars().count() == 1 => "char",
        [Part::Text(_)] => "String",
        [Part::Chars { length, .. }] if *length == Range::exactly(Expr::integer(1)) => "char",
        // A number that is too long for an integer: a first digit, and then any.
        [_, _] if parts.iter().all(is_digits) => "String",
        _ => "Chars",
    }
}

/// The type that reads a value of any of these types.
pub fn common_type(types: &[&str]) -> &'static str {
    let all_are = |wanted: &[&str]| types.iter().all(|it| wanted.contains(it));
    if all_are(&["char"]) {
        "char"
    } else if all_are(&["usize", "Usize1"]) {
        "usize"
    } else if all_are(&["usize", "Usize1", "i64"]) {
        "i64"
    } else if all_are(&["usize", "Usize1", "i64", "f64"]) {
        "f64"
    } else {
        "String"
    }
}
