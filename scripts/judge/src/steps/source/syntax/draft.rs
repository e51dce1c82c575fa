//! Drafts an `input.spec` from a solution's `input!` calls, laid out as a sample is.

use super::reads::{ReadType, Step, steps_of};
use std::collections::HashMap;

const HEADING: &str =
    "// Fill in each question mark from the statement. For sums: require sum(n) <= 2e5\n";

pub fn draft_spec(source: &str, sample: &str) -> String {
    let tokens = sample
        .lines()
        .enumerate()
        .flat_map(|(line, text)| text.split_whitespace().map(move |token| (line, token)));
    let mut layout = Layout { tokens: tokens.collect(), next: 0, values: HashMap::new() };
    let lines = layout.lines(&steps_of(source));
    let body = if lines.is_empty() {
        "// No `input!` call was found.\nn: ?..=?".into()
    } else {
        lines.join("\n")
    };
    format!("{HEADING}{body}\n")
}

/// Walks through the sample as the solution would, to see where its lines end.
struct Layout<'a> {
    tokens: Vec<(usize, &'a str)>,
    next: usize,
    values: HashMap<String, usize>,
}

impl Layout<'_> {
    fn lines(&mut self, steps: &[Step]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        // The last line is a list of fields that the next may join.
        let mut is_open = false;
        for step in steps {
            match step {
                Step::Read(name, kind) => {
                    let joins = is_open
                        && self.continues_line().unwrap_or(matches!(kind, ReadType::Token(_)));
                    let (text, is_fields) = self.read(name, kind);
                    match lines.last_mut().filter(|_| joins && is_fields) {
                        Some(line) => *line += &format!(", {text}"),
                        None => lines.push(text),
                    }
                    is_open = is_fields;
                    continue;
                }
                Step::Repeat(count, body) => {
                    let body_lines = self.lines(body);
                    (1..self.count(count)).for_each(|_| _ = self.lines(body));
                    lines.extend(block(&format!("repeat {count}"), body_lines));
                }
                Step::Either(branches) => {
                    let tag = lines.pop_if(|line| is_open && !line.contains(", "));
                    lines.extend(self.either(branches, tag));
                }
                Step::Unclear(line) => lines.push(format!(
                    "?  // line {line} of the solution reads in a loop that is not plain"
                )),
            }
            is_open = false;
        }
        lines
    }

    /// `tag` is the field before the branches, whose value selects one.
    fn either(
        &mut self,
        branches: &[(Option<String>, Vec<Step>)],
        tag: Option<String>,
    ) -> Vec<String> {
        let (start, selector) = (
            self.next,
            self.next.checked_sub(1).and_then(|index| self.tokens.get(index)).map(|it| it.1),
        );
        let mut end = None;
        let mut choices = Vec::new();
        for (literal, steps) in branches {
            self.next = start;
            let first = tag.as_ref().map(|_| literal.clone().unwrap_or("?".into()));
            let fields: Vec<_> = first.into_iter().chain(self.lines(steps)).collect();
            let is_plain = !fields.is_empty() && !fields.concat().contains(['{', '/']);
            choices.push(if is_plain {
                fields.join(", ")
            } else {
                "?  // this branch is not one plain line".into()
            });
            if literal.as_ref().is_none_or(|literal| Some(literal.trim_matches('"')) == selector) {
                end.get_or_insert(self.next);
            }
        }
        self.next = end.unwrap_or(self.next);
        [
            vec!["either {".into()],
            choices.iter().map(|choice| format!("    {choice}")).collect(),
            vec!["}".into()],
        ]
        .concat()
    }

    /// The spec's text for a field, and whether that is plain fields and not a block.
    fn read(&mut self, name: &str, kind: &ReadType) -> (String, bool) {
        let is_name = name != "_" && name.starts_with(|first: char| first.is_alphabetic());
        let label = if is_name { format!("{name}: ") } else { String::new() };
        match kind {
            ReadType::Token(text) => {
                let value = self.tokens.get(self.next).and_then(|(_, token)| token.parse().ok());
                self.values.extend(value.map(|value| (name.into(), value)));
                self.next += 1;
                (format!("{label}{text}"), true)
            }
            ReadType::Tuple(parts) => (
                parts.iter().map(|part| self.read("_", part).0).collect::<Vec<_>>().join(", "),
                true,
            ),
            ReadType::Array(item, None) => {
                let count = format!("{}_count", if is_name { name } else { "item" });
                let (first, joins) =
                    (self.read(&count, &ReadType::Token("?..=?")).0, self.continues_line());
                let (items, is_fields) = self.array(&label, item, &count);
                if is_fields && joins != Some(false) {
                    (format!("{first}, {items}"), true)
                } else {
                    (format!("{first}\n{items}"), false)
                }
            }
            ReadType::Array(item, Some(count)) => self.array(&label, item, count),
        }
    }

    fn array(&mut self, label: &str, item: &ReadType, count: &str) -> (String, bool) {
        let (rounds, (text, _)) = (self.count(count), self.read("_", item));
        let is_one_line = matches!(item, ReadType::Token(token) if self.continues_line().filter(|_| rounds > 1).unwrap_or(*token == "?..=?"));
        (1..rounds).for_each(|_| _ = self.read("_", item));
        match is_one_line {
            true => (format!("{label}[{text}; {count}]"), true),
            false => (
                block(&format!("repeat {count}"), text.lines().map(String::from).collect())
                    .join("\n"),
                false,
            ),
        }
    }

    /// Whether the sample's next token is on the line of its last, if the sample reaches that far.
    fn continues_line(&self) -> Option<bool> {
        Some(self.tokens.get(self.next)?.0 == self.tokens.get(self.next.checked_sub(1)?)?.0)
    }

    /// The value of a count such as `2*n-1` in the sample, as far as the sample has tokens.
    fn count(&self, text: &str) -> usize {
        let factor = |word: &str| word.parse().ok().or(self.values.get(word).copied()).unwrap_or(1);
        let product = |term: &str| term.split('*').map(factor).fold(1, usize::saturating_mul);
        let difference =
            |terms: &str| terms.split('-').map(product).reduce(usize::saturating_sub).unwrap_or(0);
        text.split('+')
            .map(difference)
            .fold(0, usize::saturating_add)
            .min(self.tokens.len().saturating_sub(self.next))
    }
}

fn block(head: &str, body: Vec<String>) -> Vec<String> {
    match &body[..] {
        [line] if !line.contains(['\n', '/']) => vec![format!("{head} {{ {line} }}")],
        _ => {
            let indented =
                body.iter().flat_map(|text| text.lines()).map(|line| format!("    {line}"));
            [format!("{head} {{")].into_iter().chain(indented).chain(["}".into()]).collect()
        }
    }
}
