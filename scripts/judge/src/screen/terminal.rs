//! Holds the terminal: its modes, its keys, and the rows that it shows.

use super::worker::WatchEvent;
use crate::system::cleanup;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub columns: usize,
    pub rows: usize,
}

pub struct Terminal {
    /// False while an editor has it.
    is_ours: bool,
    shown: Vec<String>,
    area: Area,
    read_on: Sender<()>,
}

impl Terminal {
    pub fn open(watch_events: Sender<WatchEvent>) -> io::Result<Self> {
        cleanup::at_exit(restore);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));

        let (read_on, may_read) = mpsc::channel();
        // It waits after each batch, so that it takes no key from an editor that one has opened.
        std::thread::spawn(move || {
            while may_read.recv().is_ok()
                && let Ok(events) = waiting_events()
                && watch_events.send(WatchEvent::Terminal(events)).is_ok()
            {}
        });
        let mut terminal = Self {
            is_ours: false,
            shown: Vec::new(),
            area: Area::default(),
            read_on,
        };
        terminal.resume()?;
        Ok(terminal)
    }

    /// Gives the terminal to another program.
    pub fn suspend(&mut self) {
        self.is_ours = false;
        restore();
    }

    pub fn resume(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            cursor::Hide,
            EnableBracketedPaste
        )?;
        self.is_ours = true;
        self.shown.clear();
        self.read_more_keys();
        Ok(())
    }

    pub fn read_more_keys(&self) {
        if self.is_ours {
            self.read_on.send(()).ok();
        }
    }

    /// `rows_for` gives text that is safe to print, for each row of the terminal.
    pub fn show(&mut self, rows_for: impl FnOnce(Area) -> Vec<String>) -> io::Result<()> {
        cleanup::stop_if_interrupted();
        if !self.is_ours {
            return Ok(());
        }
        let (columns, rows) = terminal::size()?;
        let area = Area {
            columns: columns.into(),
            rows: rows.into(),
        };
        if std::mem::replace(&mut self.area, area) != area {
            self.shown.clear();
        }
        let rows = rows_for(area);
        let mut bytes = Vec::new();
        for (number, row) in rows.iter().enumerate().take(area.rows) {
            if self.shown.get(number) != Some(row) {
                let start = cursor::MoveTo(0, number as u16);
                queue!(
                    bytes,
                    start,
                    Clear(ClearType::CurrentLine),
                    Print(row),
                    ResetColor
                )?;
            }
        }
        self.shown = rows;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }

    pub fn ring(&self) {
        crate::report::print("\x07");
    }
}

fn waiting_events() -> io::Result<Vec<event::Event>> {
    let mut events = vec![event::read()?];
    while event::poll(Duration::ZERO)? {
        events.push(event::read()?);
    }
    Ok(events)
}

/// A terminal that has gone needs no restoring.
fn restore() {
    execute!(
        io::stdout(),
        DisableBracketedPaste,
        cursor::Show,
        EnableLineWrap,
        LeaveAlternateScreen
    )
    .ok();
    terminal::disable_raw_mode().ok();
}
