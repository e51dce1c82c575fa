//! From the top: the problems, what is on the clipboard, the marked problem's report, and the keys.

use super::board::{Board, Status};
use super::dialog::Dialog;
use super::session::Session;
use super::terminal::Area;
use crate::model::{Profile, Summary, Verdict};
use crate::report::{Style, escape, keep_start, pad, width};

const STATUS_COLUMNS: usize = 12;
/// The remarks after longer names are not aligned.
const LONGEST_NAME: usize = 24;
const SHORTEST_NAME: usize = 12;
/// What stands before the rest of a labelled line that is wrapped.
const GUTTER: &str = "           | ";

/// What is shown, apart from the session.
#[derive(Default)]
pub struct View {
    pub dialog: Option<Dialog>,
    pub scrolled: usize,
    pub port: Option<u16>,
}

/// One line for each row of the terminal.
pub fn rows(session: &Session, view: &mut View, area: Area, style: Style) -> Vec<String> {
    let mut rows = problem_rows(
        &session.board,
        Area {
            rows: (area.rows * 2 / 5).max(1),
            ..area
        },
        style,
    );
    rows.push(match &session.copy {
        Some(copy) => copy.line(session.board.summary(&copy.name), style),
        None => style.dim("clipboard: nothing copied yet"),
    });
    rows.push(rule(session, area.columns, style));
    let middle = Area {
        rows: area.rows.saturating_sub(rows.len() + 1),
        ..area
    };
    let (mut body, keys) = match &view.dialog {
        Some(dialog) => (dialog.rows(middle, style), dialog.key_line().into()),
        None => (
            report_rows(session, &mut view.scrolled, middle),
            key_line(session, view.port),
        ),
    };
    body.resize(middle.rows, String::new());
    rows.extend(body);
    rows.push(style.dim(&keep_start(&keys, area.columns)));
    rows
}

fn problem_rows(board: &Board, area: Area, style: Style) -> Vec<String> {
    if board.listed.is_empty() {
        return vec!["Watching for saves. Copy a problem's page, and press p.".into()];
    }
    let names = board.listed.iter().map(|name| width(&escape(name)));
    let name_columns = names.max().unwrap_or(0).min(LONGEST_NAME);
    let row = |name: &String| {
        let cell = |text: &str| pad(text, STATUS_COLUMNS);
        let (status, remark) = match board.statuses.get(name) {
            Some(Status::Untouched) => (style.dim(&cell("untouched")), ""),
            Some(Status::Judged(summary)) => {
                let (word, remark) = words_for(summary);
                (
                    style.as_summary(summary, &cell(&format!("{word} {}", summary.shown.code()))),
                    remark,
                )
            }
            Some(Status::Comparing) => (cell("comparing…"), ""),
            Some(Status::Judging) | None => (cell("judging…"), ""),
        };
        let mark = if board.marked.as_ref() == Some(name) {
            '>'
        } else {
            ' '
        };
        // A long name gives way to its remark.
        let room = area
            .columns
            .saturating_sub(STATUS_COLUMNS + 5 + width(remark))
            .max(SHORTEST_NAME);
        let rest = format!(
            "{}  {remark}",
            pad(&keep_start(&escape(name), room), name_columns.min(room))
        );
        format!(
            "{mark} {status} {}",
            keep_start(
                rest.trim_end(),
                area.columns.saturating_sub(STATUS_COLUMNS + 3)
            )
        )
    };
    let hidden = (board.place_of_mark().unwrap_or(0) + 1).saturating_sub(area.rows);
    board
        .listed
        .iter()
        .skip(hidden)
        .take(area.rows)
        .map(row)
        .collect()
}

/// The word before the verdict, and what follows the name.
fn words_for(summary: &Summary) -> (&'static str, &str) {
    match summary.unsure {
        _ if summary.verdict.is_failure() => ("failing", ""),
        Some(reason) => ("unsure ", reason.words()),
        None if summary.verdict == Verdict::Accepted => ("passing", &summary.rests_on),
        None => ("only", "no answer was judged"),
    }
}

fn rule(session: &Session, columns: usize, style: Style) -> String {
    let running = session.job.as_ref().filter(|job| job.is_running());
    let title = running.map(|job| format!(" {} (x stops) ", escape(job.progress.trim())));
    let title = keep_start(&title.unwrap_or_default(), columns);
    style.bold(&title) + &style.dim(&"─".repeat(columns.saturating_sub(width(&title))))
}

/// What the last job said stands above the report, until a later report needs the user.
fn report_rows(session: &Session, scrolled: &mut usize, area: Area) -> Vec<String> {
    let said = session.job.as_ref().map_or("", |job| &job.text);
    let mut texts = [said, session.board.marked_report()];
    if session.job.as_ref().is_some_and(|job| job.is_outdated) {
        texts.reverse();
    }
    let mut lines: Vec<_> = texts[0].lines().collect();
    lines.extend((!lines.is_empty()).then_some(""));
    lines.extend(texts[1].lines());
    *scrolled = lines.len().saturating_sub(area.rows / 2).min(*scrolled);
    // A report may be far longer than a screen, so only what can be seen is laid out.
    let visible = lines.iter().skip(*scrolled);
    visible
        .flat_map(|line| wrapped(line, area))
        .take(area.rows)
        .collect()
}

fn wrapped(line: &str, area: Area) -> Vec<String> {
    let start: String = line.chars().take(area.rows * area.columns).collect();
    let is_labelled = start.contains(" |") && area.columns > 2 * GUTTER.len();
    let options = textwrap::Options::new(area.columns)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent(if is_labelled { GUTTER } else { "" });
    textwrap::wrap(&start, options)
        .into_iter()
        .map(String::from)
        .collect()
}

fn key_line(session: &Session, port: Option<u16>) -> String {
    let check = &session.check;
    let state = |is_on| if is_on { "on" } else { "off" };
    let verbose = state(check.is_verbose);
    let debug = state(check.profile == Profile::Debug);
    let port = port
        .map(|port| format!("  port {port}"))
        .unwrap_or_default();
    format!("c copy  s stress  v verbose {verbose}  d debug {debug}  ? all keys  q quit{port}")
}
