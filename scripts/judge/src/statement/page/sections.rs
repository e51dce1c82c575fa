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
        r"^(interaction|протокол взаимодействия|input and output|input/output|入出力$|交互)",
    ),
    (
        Section::Samples,
        r"^(examples?|samples?|пример|入出力例|(输入输出)?样例)",
    ),
    (
        Section::Constraints,
        r"^(constrain|ограничения|制約|数据范围|limits)",
    ),
    (Section::Input, r"^(input|入力|输入|входные данные)"),
    (Section::Output, r"^(output|出力|输出|выходные данные)"),
    (
        Section::Notes,
        r"^(notes?$|примечани|explanation|说明|提示)",
    ),
    (Section::Story, r""),
];

fn section_of(heading: &str) -> Section {
    static COMPILED: LazyLock<[(Section, Regex); 9]> =
        LazyLock::new(|| HEADINGS.map(|(section, source)| (section, pattern(source))));
    let found = COMPILED
        .iter()
        .find(|(_, pattern)| pattern.is_match(&heading.to_lowercase()));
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
                    text: as_file(verbatim.trim_end()),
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

/// An empty last line stays, since it may be an empty list.
fn as_file(text: &str) -> String {
    text.trim_start_matches('\n')
        .trim_end_matches([' ', '\t'])
        .lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

impl Statement {
    /// Takes the limits from any text that names them.
    pub(super) fn read_limits(&mut self, text: &str) {
        static TEX: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\\(text|mathrm|rm)|\\[,;! ]|[${}~]"));
        static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d)[, ](\d{3})\b"));
        static TIME: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?:time limit|時間制限|时间限制|ограничение по времени)\D{0,16}(\d+(?:[.,]\d+)?) *(ms|mil|毫秒|ミリ|мс|милли)?",
            )
        });
        static MEMORY: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?:memory limit|メモリ制限|内存限制|ограничение по памяти)\D{0,16}(\d+(?:[.,]\d+)?) *([kgкг])?",
            )
        });
        let text = TEX.replace_all(text, "").to_lowercase();
        let text = THOUSANDS.replace_all(&text, "$1$2");
        let limit = |pattern: &Regex, scale: fn(&str) -> f64| {
            let found = pattern.captures(&text)?;
            let unit = found.get(2).map_or("", |unit| unit.as_str());
            Some((found[1].replace(',', ".").parse::<f64>().ok()? * scale(unit)).round() as i64)
        };
        self.time_limit_ms = limit(&TIME, |unit| if unit.is_empty() { 1000.0 } else { 1.0 });
        self.memory_limit_mib = limit(&MEMORY, |unit| match unit {
            "k" | "к" => 1.0 / 1024.0,
            "g" | "г" => 1024.0,
            _ => 1.0,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_read_in_its_unit() {
        for (text, time_ms, memory_mib) in [
            ("时间限制：1000毫秒 内存限制：131072 KB", 1000, 128),
            (
                r"Time limit: 2000\,\text{ms}, memory limit: 1\,\text{GB}",
                2000,
                1024,
            ),
            ("Time Limit: 2,500 ms / Memory Limit: 1,024 MiB", 2500, 1024),
            (
                "Ограничение по времени на тест 1,5 секунды ограничение по памяти на тест 64 мегабайта",
                1500,
                64,
            ),
        ] {
            let mut statement = Statement::default();
            statement.read_limits(text);
            assert_eq!(
                [statement.time_limit_ms, statement.memory_limit_mib],
                [Some(time_ms), Some(memory_mib)],
                "{text}"
            );
        }
    }

    #[test]
    fn only_whole_empty_lines_stay_at_the_end_of_a_sample() {
        assert_eq!(as_file("\n0 \n\n"), "0\n\n");
        assert_eq!(as_file("1\n2\n   "), "1\n2\n");
    }
}
