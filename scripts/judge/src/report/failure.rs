//! One failure, or one case with all its streams, as a block of labelled lines.

use super::block::{Block, TEXT_COLUMNS, all_lines, first_lines, outer_lines};
use super::settling::how_to_settle;
use super::style::{Style, escape, keep_end, keep_start, pad, width};
use crate::model::counted;
use crate::model::{
    Difference, Excerpt, FailingTest, Failure, Item, Label, LinePair, Outcome, Streams,
};
use crate::text::decode;

const COLUMNS_BEFORE_DIFFERENCE: usize = 40;
/// A log's lines may wrap, so that a message stays whole.
const LOG_COLUMNS: usize = 400;

/// `subject` says what failed. Each line of the result starts with a verdict or a label.
pub fn render_failure(subject: &str, failure: &Failure, style: Style) -> String {
    render_case(subject, &Outcome::Failed(failure.clone()), None, style)
}

/// The streams, where they were kept, take the place of the failure's excerpts of them.
pub fn render_case(
    subject: &str,
    outcome: &Outcome,
    streams: Option<&Streams>,
    style: Style,
) -> String {
    let mut block = Block {
        text: format!(
            "{} {}\n",
            style.outcome(outcome.verdict(), outcome.reason()),
            escape(subject)
        ),
        style,
    };
    let failure = outcome.evidence();
    block.add(
        "problem",
        failure
            .map(|failure| all_lines(failure.message.trim_end()))
            .unwrap_or_default(),
    );
    if let Some(reason) = outcome.reason() {
        block.add(Label::Unsure.name(), vec![style.caution(reason.words())]);
    }
    let test = failure.and_then(|failure| failure.test.as_deref());
    match (streams, failure.and_then(|failure| failure.input.as_ref())) {
        (Some(streams), _) => add_streams(&mut block, streams),
        (None, _) if test.is_some() => {}
        (None, Some(input)) => block.add("input", first_lines(input, 8)),
        (None, None) => {}
    }
    if let Some(failure) = failure {
        match test {
            Some(test) => add_test(&mut block, test),
            None => add_difference(&mut block, failure),
        }
        let is_stream = |label| {
            matches!(
                label,
                Label::Stderr | Label::Printed | Label::Expected | Label::Exchange
            )
        };
        let mut details: Vec<_> = failure
            .details
            .iter()
            .filter(|detail| streams.is_none() || !is_stream(detail.label))
            .collect();
        // It is seldom the right way out.
        details.sort_by_key(|detail| detail.label == Label::Wrapping);
        for detail in details {
            let text = detail.worded(|step| style.step(step));
            if !text.is_empty() {
                block.add(detail.label.name(), detail_lines(detail.label, &text));
            }
        }
    }
    if let Some(reason) = outcome.reason() {
        block.add("next", all_lines(how_to_settle(reason, style.has_keys)));
    }
    block.text
}

/// On the screen they come one at a time, as the user answers.
pub fn render_other_kinds(name: &str, others: &[Outcome], style: Style) -> String {
    if style.has_keys && !others.is_empty() {
        return style.dim(&format!(
            "    and {} of difference",
            counted(others.len(), "more kind")
        )) + "\n";
    }
    let block = |outcome| {
        format!(
            "\n{}",
            render_case(&format!("{name}, in another way"), outcome, None, style)
        )
    };
    others.iter().map(block).collect()
}

fn detail_lines(label: Label, text: &str) -> Vec<String> {
    match label {
        Label::Expected => first_lines(text, 8),
        Label::Printed => outer_lines(text, [5, 5], TEXT_COLUMNS),
        Label::Rustc | Label::Cargo | Label::Compiler => outer_lines(text, [60, 0], LOG_COLUMNS),
        _ => outer_lines(text, [6, 10], LOG_COLUMNS),
    }
}

fn add_streams(block: &mut Block, streams: &Streams) {
    let Streams {
        input,
        expected,
        stdout,
        exchange,
        stderr,
        referee,
    } = streams;
    let stderr = Some(stderr).filter(|text| !text.is_empty());
    let texts = [
        ("input", Some(input)),
        ("expected", expected.as_ref()),
        ("stdout", stdout.as_ref()),
        ("exchange", exchange.as_ref()),
        ("stderr", stderr),
        ("referee", Some(referee).filter(|text| !text.is_empty())),
    ];
    for (label, text) in texts {
        match text {
            Some(text) if text.is_empty() => block.add(label, vec![block.style.dim("(nothing)")]),
            Some(text) => block.add(label, all_lines(text)),
            None => {}
        }
    }
}

fn add_test(block: &mut Block, test: &FailingTest) {
    block.add("test", vec![format!("{} of {}", test.number, test.count)]);
    block.add("input", first_lines(&test.input, 12));
    block.add(
        "expected",
        first_lines(test.expected.as_deref().unwrap_or_default(), 12),
    );
    if test.printed.is_empty() {
        block.add("printed", vec![block.style.dim("(nothing)")]);
    }
    block.add("printed", first_lines(&test.printed, 12));
}

fn add_difference(block: &mut Block, failure: &Failure) {
    match failure.difference.as_deref() {
        Some(Difference::At { expected, printed }) => {
            if let Some(previous) = printed
                .previous_line
                .as_ref()
                .filter(|_| failure.lines.is_empty())
            {
                block.add(
                    &format!("line {}", printed.line - 1),
                    vec![keep_start(&escape(&decode(previous)), TEXT_COLUMNS)],
                );
            }
            let (expected, _) = window(expected);
            let (printed, column) = window(printed);
            block.add("expected", vec![expected]);
            block.add("printed", vec![printed, " ".repeat(column) + "^"]);
            add_line_pairs(block, &failure.lines);
        }
        Some(Difference::Items { missing, extra, .. }) => {
            for (label, item) in [("missing", missing), ("extra", extra)] {
                block.add(label, item.as_ref().map(item_lines).unwrap_or_default());
            }
        }
        None => {}
    }
}

/// Side by side if they fit, and otherwise a differing line below the expected one.
fn add_line_pairs(block: &mut Block, pairs: &[LinePair]) {
    let shown = |line: &Option<String>| line.as_deref().map_or("(no line)".into(), escape);
    let rows: Vec<_> = pairs
        .iter()
        .map(|pair| (shown(&pair.expected), shown(&pair.printed), pair.differs))
        .collect();
    let left = rows
        .iter()
        .map(|(expected, ..)| width(expected))
        .fold("expected".len(), usize::max);
    let fits = rows
        .iter()
        .all(|(_, printed, _)| left + 3 + width(printed) <= TEXT_COLUMNS);
    if fits && !rows.is_empty() {
        block.add(
            "lines",
            vec![
                block
                    .style
                    .dim(&format!("{}   printed", pad("expected", left))),
            ],
        );
    }
    for (number, (expected, printed, differs)) in (1..).zip(rows) {
        let lines = match (fits, differs) {
            (true, true) => {
                vec![
                    block
                        .style
                        .alarm(&format!("{} ≠ {printed}", pad(&expected, left))),
                ]
            }
            (true, false) => vec![format!("{}   {printed}", pad(&expected, left))],
            (false, true) => {
                vec![
                    format!("  {expected}"),
                    block.style.alarm(&format!("≠ {printed}")),
                ]
            }
            (false, false) => vec![format!("  {expected}")],
        };
        block.add(&number.to_string(), lines);
    }
}

/// The line around an excerpt's place, and the column of the place within that.
fn window(excerpt: &Excerpt) -> (String, usize) {
    let before = keep_end(&escape(&decode(&excerpt.before)), COLUMNS_BEFORE_DIFFERENCE);
    let after = if excerpt.after.is_empty() {
        "(the end)".into()
    } else {
        escape(&decode(&excerpt.after).replace('\n', "⏎"))
    };
    let column = width(&before);
    // Escaped once more, since the two halves may form a command together.
    (
        escape(&(before + &keep_start(&after, TEXT_COLUMNS - column))),
        column,
    )
}

fn item_lines(item: &Item) -> Vec<String> {
    if item.text.trim_ascii().is_empty() {
        vec!["(a blank line)".into()]
    } else {
        first_lines(decode(&item.text).trim_end_matches(['\r', '\n']), 16)
    }
}
