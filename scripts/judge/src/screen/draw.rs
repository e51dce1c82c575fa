//! From the top: the problems, what is on the clipboard, the marked problem's report, and the keys.

use super::dialog::Dialog;
use super::errands::{CopyState, Copying};
use super::session::{Session, Status};
use crate::model::Profile;
use crate::report::{escape, keep_start};
use ansi_to_tui::IntoText;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, List, ListState, Paragraph, Wrap};

/// A longer name would push the clipboard's state off an 80-column line.
const LONGEST_NAME: usize = 28;

pub fn draw(frame: &mut Frame, session: &Session, view: &mut View) {
    let list_height = (session.listed.len().max(1) as u16).min(frame.area().height * 2 / 5);
    let heights = [
        Constraint::Length(list_height),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
    let [list, clipboard, middle, keys] = Layout::vertical(heights).areas(frame.area());
    draw_problems(frame, list, session);
    frame.render_widget(clipboard_line(session.copy.as_ref()), clipboard);
    let mut rule = Block::new()
        .borders(Borders::TOP)
        .border_style(Style::new().dim());
    if let Some(errand) = session.errand.as_ref().filter(|errand| errand.is_running()) {
        rule = rule.title(format!(" {} (x stops) ", escape(errand.progress.trim())).bold());
    }
    let inner = rule.inner(middle);
    frame.render_widget(rule, middle);
    let key_line = match &mut view.dialog {
        Some(dialog) => {
            dialog.draw(frame, inner);
            dialog.key_line().into()
        }
        None => {
            draw_report(frame, inner, session, &mut view.scrolled);
            key_line(session, view.port)
        }
    };
    frame.render_widget(key_line.dim(), keys);
}

fn draw_problems(frame: &mut Frame, area: Rect, session: &Session) {
    if session.listed.is_empty() {
        let invitation = "Watching for saves. Copy a problem's page, and press p.";
        return frame.render_widget(invitation, area);
    }
    let line = |name: &String| {
        let cell = |text: &str| format!("{text:<12} ");
        let status = match session.statuses.get(name) {
            Some(Status::Untouched) => cell("untouched").dim(),
            Some(Status::Judged(verdict)) if verdict.is_failure() => {
                cell(&format!("failing {}", verdict.code())).red()
            }
            Some(Status::Judged(verdict)) => cell(&format!("passing {}", verdict.code())).green(),
            Some(Status::Judging) | None => cell("judging…").into(),
        };
        Line::from(vec![status, escape(name).into()])
    };
    let marked = session
        .listed
        .iter()
        .position(|name| Some(name) == session.marked.as_ref());
    let list = List::new(session.listed.iter().map(line)).highlight_symbol("> ");
    frame.render_stateful_widget(list, area, &mut ListState::default().with_selected(marked));
}

fn clipboard_line(copy: Option<&Copying>) -> Paragraph<'static> {
    let Some(copy) = copy else {
        return Paragraph::new("clipboard: nothing copied yet").dim();
    };
    let name = keep_start(&escape(&copy.name), LONGEST_NAME);
    let forced = if copy.is_forced { ", forced" } else { "" };
    let alarm = Style::new().red().bold().reversed();
    let caution = Style::new().yellow();
    let (text, style) = match copy.state {
        CopyState::Exporting => (format!("clipboard: wait, exporting {name}…"), caution),
        CopyState::Refused => (
            format!("NOT COPIED: {name}. C copies in spite of a failure."),
            alarm,
        ),
        CopyState::Withdrawn => (
            format!("ALARM: {name} failed after it was copied. Do not submit."),
            alarm,
        ),
        _ if copy.is_edited => (
            format!("clipboard: {name}{forced}, EDITED SINCE"),
            caution.bold(),
        ),
        CopyState::Checking => (
            format!("clipboard: {name}{forced}, its extremes are running"),
            caution,
        ),
        CopyState::Copied => (
            format!("clipboard: {name}{forced}, as it is saved"),
            Style::new().green(),
        ),
    };
    Paragraph::new(text).style(style)
}

/// What the last errand said stands above the report.
fn draw_report(frame: &mut Frame, area: Rect, session: &Session, scrolled: &mut usize) {
    let mut lines: Vec<_> = session
        .errand
        .iter()
        .flat_map(|errand| errand.text.lines())
        .collect();
    if !lines.is_empty() {
        lines.push("");
    }
    let report = session
        .marked
        .as_ref()
        .and_then(|name| session.reports.get(name));
    lines.extend(report.into_iter().flat_map(|text| text.lines()));
    let height = usize::from(area.height);
    *scrolled = lines.len().saturating_sub(height / 2).min(*scrolled);
    // A report may be far longer than a screen, so only what can be seen is laid out.
    let most_characters = height * usize::from(area.width);
    let cut = |line: &&str| {
        line.chars()
            .take(most_characters)
            .chain(['\n'])
            .collect::<String>()
    };
    let visible: String = lines.iter().skip(*scrolled).take(height).map(cut).collect();
    let text = visible.into_text().unwrap_or_default();
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: false }), area);
}

fn key_line(session: &Session, port: Option<u16>) -> String {
    let check = &session.settings.check;
    let state = |is_on| if is_on { "on" } else { "off" };
    let verbose = state(check.is_verbose);
    let debug = state(check.profile == Profile::Debug);
    let port = port
        .map(|port| format!("  port {port}"))
        .unwrap_or_default();
    format!("c copy  s stress  v verbose {verbose}  d debug {debug}  ? all keys  q quit{port}")
}

/// What is shown, apart from the session.
#[derive(Default)]
pub struct View {
    pub dialog: Option<Dialog>,
    pub scrolled: usize,
    pub port: Option<u16>,
}
