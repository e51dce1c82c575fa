//! Prints the steps that read an input as lines of Rust.

use super::layout::{Read, Step};

pub const TODO: &str = "todo!();";

#[derive(Clone, Copy)]
pub struct Printer {
    /// A checker and an interactor have the input in `given`, not on stdin.
    pub reads_from_given: bool,
    /// Whether a `todo!()` marks each place where the user goes on.
    pub marks_todo: bool,
}

impl Printer {
    pub fn block(self, steps: &[Step]) -> Vec<String> {
        let mut lines = Vec::new();
        let are_reads = |a: &Step, b: &Step| matches!((a, b), (Step::Read(_), Step::Read(_)));
        let groups = Vec::from_iter(steps.chunk_by(are_reads));
        for (at, group) in groups.iter().enumerate() {
            let printer = Self {
                marks_todo: self.marks_todo && at + 1 == groups.len(),
                ..self
            };
            lines.extend(match &group[0] {
                Step::Read(_) => self.input(&reads_in(group)),
                Step::Loop {
                    head,
                    body,
                    kept_in: Some(vector),
                } => self.collecting(head, body, vector),
                Step::Loop { head, body, .. } => braced(head, printer.block(body)),
                Step::Match { kind_type, arms } => printer.query(kind_type, arms),
            });
        }
        let has_its_own = matches!(
            steps.last(),
            Some(Step::Loop { kept_in: None, .. } | Step::Match { .. })
        );
        if self.marks_todo && !has_its_own {
            lines.push(TODO.into());
        }
        lines
    }

    pub fn input(self, reads: &[&Read]) -> Vec<String> {
        let source = if self.reads_from_given {
            "from &mut given, "
        } else {
            ""
        };
        if let [only] = reads {
            return vec![format!(
                "input! {{ {source}{}: {} }}",
                only.name, only.rust_type
            )];
        }
        let entry = |read: &&Read| match &read.columns[..] {
            [] => format!("{}: {},", read.name, read.rust_type),
            columns => format!(
                "{}: {}, // ({})",
                read.name,
                read.rust_type,
                columns.join(", ")
            ),
        };
        let mut lines = Vec::from_iter(self.reads_from_given.then(|| source.trim_end().into()));
        lines.extend(reads.iter().map(entry));
        braced("input!", lines)
    }

    fn collecting(self, head: &str, body: &[Step], vector: &str) -> Vec<String> {
        let reads = reads_in(body);
        let names = Vec::from_iter(reads.iter().map(|it| &*it.name).filter(|it| *it != "_"));
        let row = match names[..] {
            [only] => only.into(),
            _ => format!("({})", names.join(", ")),
        };
        let body = [self.input(&reads), vec![format!("{vector}.push({row});")]];
        [
            vec![format!("let mut {vector} = Vec::new();")],
            braced(head, body.concat()),
        ]
        .concat()
    }

    fn query(self, kind_type: &str, arms: &[(String, Vec<Step>)]) -> Vec<String> {
        let kind = Read::new("kind", kind_type);
        let mut cases = Vec::new();
        for (pattern, steps) in arms {
            match self.block(steps) {
                body if body.is_empty() => cases.push(format!("{pattern} => {{}}")),
                body => cases.extend(braced(&format!("{pattern} =>"), body)),
            }
        }
        cases.push("_ => unreachable!(),".into());
        let head = if kind_type == "String" {
            "match kind.as_str()"
        } else {
            "match kind"
        };
        [self.input(&[&kind]), braced(head, cases)].concat()
    }
}

fn reads_in(steps: &[Step]) -> Vec<&Read> {
    let reads = steps.iter().filter_map(|step| match step {
        Step::Read(read) => Some(read),
        _ => None,
    });
    reads.collect()
}

pub fn braced(head: &str, body: Vec<String>) -> Vec<String> {
    let mut lines = vec![format!("{head} {{")];
    lines.extend(body.iter().map(|line| format!("    {line}")));
    lines.push("}".into());
    lines
}
