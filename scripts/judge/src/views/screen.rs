//! The contest's screen: a line for each problem, the last run's output, and the keys.

use super::output::print;
use super::style::{Style, escape, keep_start, pad};
use crate::jobs::watching::{Session, Status};
use crate::steps::cleanup;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use std::io;

pub struct Screen {
    /// Lines that are safe to print.
    pub details: Vec<String>,
    pub scrolled: usize,
    pub port: Option<u16>,
    style: Style,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        cleanup::at_exit(restore);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(Self { details: Vec::new(), scrolled: 0, port: None, style: Style::of(io::stdout()) })
    }

    pub fn clear_details(&mut self) {
        (self.details, self.scrolled) = (Vec::new(), 0);
    }

    pub fn draw(&mut self, session: &Session) {
        let size =
            terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
        let (columns, rows) = (usize::from(size.0), usize::from(size.1));
        let mut lines = self.problem_lines(session, columns);
        lines.truncate(rows / 2);
        lines.push(self.style.dim(&"─".repeat(columns)));
        let room = rows.saturating_sub(lines.len() + 1);
        let details: Vec<_> = self
            .details
            .iter()
            .flat_map(|line| textwrap::wrap(line, columns))
            .map(String::from)
            .collect();
        self.scrolled = self.scrolled.min(details.len().saturating_sub(room));
        let is_cut = details.len() > room;
        lines.extend(details.into_iter().skip(self.scrolled).take(room));
        lines.resize(rows - 1, String::new());
        lines.push(self.style.dim(&keep_start(&self.key_line(session, is_cut), columns - 1)));
        let cleared = lines.iter().map(|line| format!("{}{line}", Clear(ClearType::CurrentLine)));
        print(&format!("{}{}", cursor::MoveTo(0, 0), cleared.collect::<Vec<_>>().join("\r\n")));
    }

    fn problem_lines(&self, session: &Session, columns: usize) -> Vec<String> {
        let line = |name: &String| {
            let status = match session.statuses.get(name) {
                Some(Status::Untouched) => self.style.dim(&pad("untouched", 13)),
                Some(Status::Judged(verdict)) if verdict.is_failure() => {
                    self.style.alarm(&pad(&format!("failing {}", verdict.code()), 13))
                }
                Some(Status::Judged(verdict)) => {
                    self.style.paint("32", &pad(&format!("passing {}", verdict.code()), 13))
                }
                Some(Status::Judging) | None => pad("judging…", 13),
            };
            let mark = if session.latest.contains(name) { '>' } else { ' ' };
            format!("{mark} {status}{}", keep_start(&escape(name), columns.saturating_sub(15)))
        };
        let mut lines: Vec<_> = session.listed.iter().map(line).collect();
        lines.extend(lines.is_empty().then(|| "Watching for saves.".into()));
        lines
    }

    fn key_line(&self, session: &Session, can_scroll: bool) -> String {
        let check = &session.settings.check;
        let [verbose, debug] = [check.is_verbose, check.profile == crate::model::Profile::Debug]
            .map(|is_on| if is_on { "on" } else { "off" });
        let scroll = if can_scroll { "  ↑↓ scroll" } else { "" };
        let port = self.port.map(|port| format!("  port {port}")).unwrap_or_default();
        format!("c copy  s stress  v verbose {verbose}  d debug {debug}  q quit{scroll}{port}")
    }
}

fn restore() {
    _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}
