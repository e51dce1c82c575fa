//! Turns a spec's lines into the steps that a program takes to read them.

use super::counts::{Variables, in_rust, names_in};
use super::names::{self, Names};
use super::types::{Place, Types, common_type};
use crate::spec::syntax::{self, Choice, Expr, Field, Graph, Line, Operator, Part, Value};

/// One entry of an `input!` call.
#[derive(Clone)]
pub struct Read {
    pub name: String,
    pub rust_type: String,
    /// The names of a row's values, where the array's own name does not tell them.
    pub columns: Vec<String>,
}

impl Read {
    pub fn new(name: &str, rust_type: &str) -> Self {
        Self {
            name: name.into(),
            rust_type: rust_type.into(),
            columns: Vec::new(),
        }
    }
}

pub enum Step {
    Read(Read),
    Loop {
        /// Such as `for _ in 0..q`.
        head: String,
        body: Vec<Step>,
        /// The vector that keeps each round's values, if they are all plain reads.
        kept_in: Option<String>,
    },
    /// A query: its kind, and each kind's pattern with the values that follow.
    Match {
        kind_type: &'static str,
        arms: Vec<(String, Vec<Step>)>,
    },
}

pub struct Layout {
    /// Whether the input starts with a number of tests. Then the steps read one test.
    pub has_many_tests: bool,
    pub steps: Vec<Step>,
}

impl Layout {
    /// Nothing if the spec does not tell the order of the values, or how many there are.
    pub fn of(spec: &str) -> Option<Self> {
        let mut lines = syntax::parse(&syntax::in_ascii(spec)).ok()?.lines;
        name_all_fields(&mut lines, vec!["i".into(), "row".into()]);
        let (has_many_tests, own) = match holding_values(&lines)[..] {
            [Line::Fields(first), Line::Repeat { count, body, .. }]
                if matches!(&first[..], [only] if only.name.as_deref() == Some("t"))
                    && *count == Expr::name("t") =>
            {
                (true, body)
            }
            _ => (false, &lines),
        };
        let steps = Scope::default().lines(own, &mut Types::of(own))?;
        (!steps.is_empty()).then_some(Self {
            has_many_tests,
            steps,
        })
    }
}

/// Writes `x, y: 1..=9` out as two fields. `known` are the names that are in sight.
fn name_all_fields(lines: &mut [Line], mut known: Vec<String>) {
    for line in lines {
        match line {
            Line::Fields(fields) | Line::Graph(Graph { fields, .. }) => {
                *fields = syntax::sharing_values(fields, &|name| known.iter().any(|it| it == name));
                known.extend(fields.iter().flat_map(|it| it.name.clone()));
            }
            Line::Repeat { body, .. } => name_all_fields(body, known.clone()),
            Line::Either { choices, .. } => {
                for choice in choices {
                    name_all_fields(&mut choice.lines, known.clone());
                }
            }
            Line::Grid(_) | Line::Require(..) | Line::Assume(_) | Line::Comment(_) => {}
        }
    }
}

fn holding_values(lines: &[Line]) -> Vec<&Line> {
    let is_a_remark =
        |line: &&Line| matches!(line, Line::Require(..) | Line::Assume(_) | Line::Comment(_));
    lines.iter().filter(|line| !is_a_remark(line)).collect()
}

/// The variables that are in sight at one place of the program.
#[derive(Clone, Default)]
struct Scope {
    names: Names,
    variables: Variables,
    is_in_a_loop: bool,
}

impl Scope {
    fn lines(&mut self, lines: &[Line], types: &mut Types) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for line in holding_values(lines) {
            match line {
                Line::Fields(fields) => {
                    steps.extend(self.fields(fields, types)?.into_iter().map(Step::Read))
                }
                Line::Repeat { count, body, .. } => steps.push(self.repeat(count, body, types)?),
                Line::Either { choices, .. } => steps.extend(self.either(choices, types)?),
                Line::Graph(graph) => steps.push(Step::Read(self.graph(graph, types)?)),
                Line::Grid(grid) => {
                    steps.push(Step::Read(self.array("grid", "Chars", &grid.height)?))
                }
                Line::Require(..) | Line::Assume(_) | Line::Comment(_) => {}
            }
        }
        Some(steps)
    }

    fn inner(&self) -> Self {
        Self {
            is_in_a_loop: true,
            ..self.clone()
        }
    }

    fn fields(&mut self, fields: &[Field], types: &mut Types) -> Option<Vec<Read>> {
        fields.iter().map(|it| self.field(it, types)).collect()
    }

    fn field(&mut self, field: &Field, types: &mut Types) -> Option<Read> {
        let place = if self.is_in_a_loop {
            Place::InRow
        } else {
            Place::Alone
        };
        let stated = field.name.as_deref().unwrap_or_default();
        let rust_type = self.type_of(stated, &field.value, place, types)?;
        let name = match &field.value {
            _ if !stated.is_empty() => self.names.add(stated),
            // A lone `?` stands for a layout that is not known.
            Value::Range(range) if *range == syntax::Range::exactly(Expr::Unknown) => return None,
            value if pattern_of(value).is_some_and(|it| !it.contains(['|', '.'])) => "_".into(),
            _ => self.names.add_for_unnamed(),
        };
        self.variables.insert(stated.into(), name.clone());
        Some(Read::new(&name, &rust_type))
    }

    fn type_of(
        &self,
        name: &str,
        value: &Value,
        place: Place,
        types: &mut Types,
    ) -> Option<String> {
        let (item, count) = match value {
            Value::Array {
                item, count, order, ..
            } => {
                let place = if order.is_distinct {
                    Place::InPermutation
                } else {
                    Place::InArray
                };
                (self.type_of(name, item, place, types)?, count)
            }
            Value::Table { row, count, .. } => (row_type(&self.inner().fields(row, types)?), count),
            word => return Some(types.of_word(name, word, place).into()),
        };
        Some(format!("[{item}; {}]", in_rust(count, &self.variables)?))
    }

    fn array(&mut self, name: &str, item: &str, count: &Expr) -> Option<Read> {
        let rust_type = format!("[{item}; {}]", in_rust(count, &self.variables)?);
        Some(Read::new(&self.names.add(name), &rust_type))
    }

    fn graph(&mut self, graph: &Graph, types: &mut Types) -> Option<Read> {
        let end = Read::new(
            "",
            if graph.flags.is_from_zero {
                "usize"
            } else {
                "Usize1"
            },
        );
        let mut row = vec![end; 2];
        row.extend(self.inner().fields(&graph.fields, types)?);
        let of_a_tree = match &graph.vertices {
            Expr::Binary(_, Operator::Add, sides) if sides[1] == Expr::integer(1) => {
                sides[0].clone()
            }
            vertices => vertices.clone().apply(Operator::Subtract, Expr::integer(1)),
        };
        self.array(
            "edges",
            &row_type(&row),
            graph.edges.as_ref().unwrap_or(&of_a_tree),
        )
    }

    /// One array where `input!` can read all the rounds, and otherwise a loop.
    fn repeat(&mut self, count: &Expr, body: &[Line], types: &mut Types) -> Option<Step> {
        let rounds = in_rust(count, &self.variables)?;
        let mut inner = self.inner();
        let (head, steps) = match inner.clone().lines(body, types) {
            Some(steps) => (format!("for _ in 0..{rounds}"), steps),
            // A count may depend on the round, as in a triangle of numbers.
            None => {
                let round = inner.names.add("i");
                inner.variables.insert("i".into(), round.clone());
                (
                    format!("for {round} in 1..={rounds}"),
                    inner.lines(body, types)?,
                )
            }
        };
        let as_read = |step: &Step| match step {
            Step::Read(read) => Some(read.clone()),
            _ => None,
        };
        let Some(reads) = steps.iter().map(as_read).collect::<Option<Vec<_>>>() else {
            return Some(Step::Loop {
                head,
                body: steps,
                kept_in: None,
            });
        };
        let row = without_lengths(&reads);
        let columns = Vec::from_iter(row.iter().map(|it| it.name.clone()).filter(|it| it != "_"));
        let are_queries = columns.len() > 1 && names_in(count) == ["q"];
        let telling_name = names::of_rows(&columns).filter(|_| !are_queries);
        let varies = |name: &String| row.iter().any(|it| mentions(&it.rust_type, name));
        if head.starts_with("for _") && !reads.iter().map(|it| &it.name).any(varies) {
            let plain_name = if are_queries { "queries" } else { "rows" };
            let mut array = self.array(
                telling_name.as_deref().unwrap_or(plain_name),
                &row_type(&row),
                count,
            )?;
            match &columns[..] {
                [only] => _ = self.variables.insert(only.clone(), array.name.clone()),
                _ if telling_name.is_none() => array.columns = columns,
                _ => {}
            }
            return Some(Step::Read(array));
        }
        let kept_in = Some(self.names.add("rows"));
        Some(Step::Loop {
            head,
            body: steps,
            kept_in,
        })
    }

    fn either(&mut self, choices: &[Choice], types: &mut Types) -> Option<Vec<Step>> {
        let forms = choices
            .iter()
            .map(|choice| match holding_values(&choice.lines)[..] {
                [Line::Fields(fields)] => Some(&fields[..]),
                _ => None,
            });
        let forms: Vec<&[Field]> = forms.collect::<Option<_>>()?;
        let mut arms: Vec<(String, Vec<Step>)> = Vec::new();
        for form in &forms {
            let pattern = pattern_of(&form[0].value);
            let Some(pattern) = pattern.filter(|new| arms.iter().all(|(old, _)| old != new)) else {
                return self.merged(&forms, types);
            };
            let reads = self.inner().fields(&form[1..], types)?;
            arms.push((pattern, reads.into_iter().map(Step::Read).collect()));
        }
        let kinds = forms
            .iter()
            .map(|it| types.of_word("", &it[0].value, Place::Alone));
        let kind_type = match common_type(&Vec::from_iter(kinds)) {
            "i64" if arms.iter().all(|(pattern, _)| !pattern.contains('-')) => "usize",
            other => other,
        };
        if kind_type == "String" {
            for (pattern, _) in &mut arms {
                *pattern = as_strings(pattern)?;
            }
        }
        Some(vec![Step::Match { kind_type, arms }])
    }

    /// Forms that no first word tells apart are read as one, if they are equally long.
    fn merged(&mut self, forms: &[&[Field]], types: &mut Types) -> Option<Vec<Step>> {
        let each = forms.iter().map(|form| self.inner().fields(form, types));
        let each: Vec<Vec<Read>> = each.collect::<Option<_>>()?;
        let is_a_word = |read: &Read| !read.rust_type.starts_with('[');
        if !each
            .iter()
            .all(|it| it.len() == each[0].len() && it.iter().all(is_a_word))
        {
            return None;
        }
        let column = |at: usize| {
            let own = Vec::from_iter(each.iter().map(|form| &*form[at].rust_type));
            let is_shared = own.iter().all(|it| *it == own[0]);
            let stated = forms.iter().find_map(|form| form[at].name.as_deref());
            let name = match stated {
                Some(name) => self.names.add(name),
                None => self.names.add_for_unnamed(),
            };
            Step::Read(Read::new(
                &name,
                if is_shared { own[0] } else { common_type(&own) },
            ))
        };
        Some((0..each[0].len()).map(column).collect())
    }
}

/// `k: usize, a: [i64; k]` becomes `a: [i64]`, for which `input!` reads the length itself.
fn without_lengths(reads: &[Read]) -> Vec<Read> {
    let mut row: Vec<Read> = Vec::new();
    for mut read in reads.iter().cloned() {
        let length = row.last().map(|it| it.name.clone()).unwrap_or_default();
        let uses = reads.iter().filter(|it| mentions(&it.rust_type, &length));
        if let Some(start) = read.rust_type.strip_suffix(&format!("; {length}]"))
            && uses.count() == 1
            && !mentions(start, &length)
        {
            read.rust_type = format!("{start}]");
            row.pop();
        }
        row.push(read);
    }
    row
}

fn row_type(row: &[Read]) -> String {
    match row {
        [only] => only.rust_type.clone(),
        _ => format!(
            "({})",
            Vec::from_iter(row.iter().map(|it| &*it.rust_type)).join(", ")
        ),
    }
}

pub fn mentions(code: &str, name: &str) -> bool {
    let mut words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
    !name.is_empty() && words.any(|word| word == name)
}

/// The Rust pattern that matches a value, if that is a constant or one of a few.
fn pattern_of(value: &Value) -> Option<String> {
    let number = |expr: &Expr| match expr {
        Expr::Number {
            units, digits: 0, ..
        } => Some(*units),
        _ => None,
    };
    match value {
        Value::Range(range) => {
            let least = number(&range.least)?;
            let Some(greatest) = &range.greatest else {
                return Some(least.to_string());
            };
            let greatest = number(greatest)? - i128::from(range.excludes_end);
            (greatest - least < 10).then(|| format!("{least}..={greatest}"))
        }
        Value::Word(_, parts) => match &parts[..] {
            [Part::Text(text)] => Some(match Vec::from_iter(text.chars())[..] {
                [only] => format!("{only:?}"),
                _ => format!("{text:?}"),
            }),
            _ => None,
        },
        Value::OneOf(_, values) => Some(
            values
                .iter()
                .map(pattern_of)
                .collect::<Option<Vec<_>>>()?
                .join(" | "),
        ),
        Value::Array { .. } | Value::Table { .. } => None,
    }
}

/// The same pattern, for a kind that is read as a string.
fn as_strings(pattern: &str) -> Option<String> {
    let quoted = |one: &str| match one {
        _ if one.starts_with('"') => Some(one.to_string()),
        _ if one.contains("..") => None,
        _ => Some(format!("{:?}", one.trim_matches('\''))),
    };
    Some(
        pattern
            .split(" | ")
            .map(quoted)
            .collect::<Option<Vec<_>>>()?
            .join(" | "),
    )
}
