//! The contest's screen. This file holds the terminal, and `draw.rs` says what is shown where.

use super::draw::{self, View};
use super::session::Session;
use super::worker::Happening;
use crate::report;
use crate::system::cleanup;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Terminal};
use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

pub struct Screen {
    pub view: View,
    /// None while an editor has it.
    terminal: Option<DefaultTerminal>,
    read_on: Sender<()>,
}

impl Screen {
    pub fn open(happenings: Sender<Happening>) -> io::Result<Self> {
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
                && happenings.send(Happening::Terminal(events)).is_ok()
            {}
        });
        let mut screen = Self {
            view: View::default(),
            terminal: None,
            read_on,
        };
        screen.resume()?;
        Ok(screen)
    }

    /// Gives the terminal to another program.
    pub fn suspend(&mut self) {
        self.terminal = None;
        restore();
    }

    pub fn resume(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            EnableBracketedPaste
        )?;
        self.terminal = Some(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        self.read_more_keys();
        Ok(())
    }

    pub fn read_more_keys(&self) {
        if self.terminal.is_some() {
            self.read_on.send(()).ok();
        }
    }

    pub fn draw(&mut self, session: &Session) -> io::Result<()> {
        cleanup::stop_if_interrupted();
        if let Some(terminal) = &mut self.terminal {
            terminal.draw(|frame| draw::draw(frame, session, &mut self.view))?;
        }
        Ok(())
    }

    pub fn ring(&self) {
        report::print("\x07");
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
        LeaveAlternateScreen
    )
    .ok();
    terminal::disable_raw_mode().ok();
}
