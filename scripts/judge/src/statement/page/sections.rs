//! Sorts a statement's blocks under their headings, and takes out its samples and limits.

use super::blocks::flatten;
use super::inlines::pattern;
use super::statement::{Paragraph, ParagraphKind, Statement};
use regex_lite::Regex;
use scraper::ElementRef;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Story,
    Constraints,
    Input,
    Output,
    Interaction,
    Samples,
    SampleInput,
    SampleOutput,
    Notes,
}

/// The first that fits counts.
const HEADINGS: [(Section, &str); 9] = [
    (
        Section::SampleInput,
        r"^((sample|example) input|入力例|(样例)?输入(样例)? ?#?\d|样例输入|输入样例)",
    ),
    (
        Section::SampleOutput,
        r"^((sample|example) output|出力例|(样例)?输出(样例)? ?#?\d|样例输出|输出样例)",
    ),
    (
        Section::Interaction,
        r"^(interaction|input and output|input/output|入出力$|交互)",
    ),
    (
        Section::Samples,
        r"^(examples?|samples?|入出力例|(输入输出)?样例)",
    ),
    (
        Section::Constraints,
        r"^(constraints?|制約|数据范围|limits)",
    ),
    (Section::Input, r"^(input|入力|输入)"),
    (Section::Output, r"^(output|出力|输出)"),
    (Section::Notes, r"^(notes?$|explanation|说明|提示)"),
    (Section::Story, r""),
];

fn section_of(heading: &str) -> Section {
    static COMPILED: LazyLock<[(Section, Regex); 9]> =
        LazyLock::new(|| HEADINGS.map(|(section, source)| (section, pattern(source))));
    let found = COMPILED
        .iter()
        .find(|(_, pattern)| pattern.is_match(heading));
    found.map_or(Section::Story, |(section, _)| *section)
}

/// All of a statement but what only its site knows where to find.
pub fn statement_in(root: ElementRef) -> Statement {
    let (blocks, inlines) = flatten(root);
    let mut statement = Statement {
        inlines,
        ..Statement::default()
    };
    let mut section = Section::Story;
    let mut inputs = Vec::new();
    let mut outputs = Vec::new();
    for block in blocks {
        let is_among_samples = matches!(
            section,
            Section::Samples | Section::SampleInput | Section::SampleOutput
        );
        let is_label = is_among_samples && !block.is_lines() && block.text.chars().count() < 12;
        if block.kind == ParagraphKind::Heading || is_label {
            section = match section_of(&block.text) {
                Section::Input if is_among_samples => Section::SampleInput,
                Section::Output if is_among_samples => Section::SampleOutput,
                Section::Story if is_among_samples => Section::Samples,
                other => other,
            };
            match section {
                Section::Input => statement.files.input = file_in(&block.text),
                Section::Output => statement.files.output = file_in(&block.text),
                _ => {}
            }
            statement.has_interaction_section |= section == Section::Interaction;
            continue;
        }
        if let ParagraphKind::Lines { label, verbatim } = &block.kind {
            if section == Section::SampleInput || label.starts_with("input") {
                inputs.push(as_file(verbatim));
                section = Section::Samples;
                continue;
            } else if section == Section::SampleOutput || label.starts_with("output") {
                outputs.push(SampleOutput {
                    text: as_file(verbatim),
                    inputs_before: inputs.len(),
                });
                section = Section::Samples;
                continue;
            }
        }
        blocks_of(&mut statement, section).push(block);
    }
    statement.samples = paired(inputs, outputs);
    statement
}

struct SampleOutput {
    text: String,
    inputs_before: usize,
}

/// Some pages list all inputs first. Elsewhere an output follows its input, and a stray block is dropped.
fn paired(inputs: Vec<String>, mut outputs: Vec<SampleOutput>) -> Vec<[String; 2]> {
    let inputs_come_first = outputs.iter().all(|it| it.inputs_before == inputs.len());
    if inputs_come_first && inputs.len() == outputs.len() {
        return inputs
            .into_iter()
            .zip(outputs)
            .map(|(input, output)| [input, output.text])
            .collect();
    }
    outputs.dedup_by_key(|output| output.inputs_before);
    outputs
        .into_iter()
        .filter(|output| output.inputs_before > 0)
        .map(|output| [inputs[output.inputs_before - 1].clone(), output.text])
        .collect()
}

/// USACO's headings say "(file name.in)".
fn file_in(heading: &str) -> Option<String> {
    static FILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(file ([\w.-]+)\)"));
    Some(FILE.captures(heading)?[1].into())
}

fn blocks_of(statement: &mut Statement, section: Section) -> &mut Vec<Paragraph> {
    match section {
        Section::Story | Section::Interaction => &mut statement.story,
        Section::Constraints => &mut statement.constraints,
        Section::Input => &mut statement.input,
        Section::Output => &mut statement.output,
        _ => &mut statement.notes,
    }
}

fn as_file(text: &str) -> String {
    text.trim_start_matches('\n')
        .trim_end()
        .lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

impl Statement {
    /// Takes the limits from any text that names them.
    pub(super) fn read_limits(&mut self, text: &str) {
        static TIME: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?:time limit|時間制限|时间限制|ограничение по времени)\D{0,16}(\d+(?:\.\d+)?) ?(ms|mil|msec)?",
            )
        });
        static MEMORY: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?:memory limit|メモリ制限|内存限制|ограничение по памяти)\D{0,16}(\d+(?:\.\d+)?) ?([kg])?",
            )
        });
        let limit = |pattern: &Regex, scale: fn(&str) -> f64| {
            let found = pattern.captures(text)?;
            let unit = found
                .get(2)
                .map_or(String::new(), |unit| unit.as_str().to_lowercase());
            Some((found[1].parse::<f64>().ok()? * scale(&unit)).round() as i64)
        };
        self.time_limit_ms = limit(&TIME, |unit| if unit.is_empty() { 1000.0 } else { 1.0 });
        self.memory_limit_mib = limit(&MEMORY, |unit| match unit {
            "k" => 1.0 / 1024.0,
            "g" => 1024.0,
            _ => 1.0,
        });
    }
}
