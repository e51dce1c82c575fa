//! `judge check --watch`.

use super::board::Board;
use super::dialog::{Dialog, Question};
use super::draw::{self, View};
use super::keys::Controls;
use super::session::Session;
use super::terminal::Terminal;
use super::worker::Happening;
use crate::find::Workspace;
use crate::model::Event;
use crate::new::{self, Heard};
use crate::report::protocol::{Check, Message};
use crate::report::{self, Style, escape_lines};
use anyhow::Result;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// An editor's save is several events. They count as one until this much quiet follows.
const QUIET: Duration = Duration::from_millis(8);

/// `listen` holds the port, if one was chosen. Without a screen, only a signal ends this.
pub fn watch(workspace: &Workspace, check: Check, listen: Option<Option<u16>>) -> Result<ExitCode> {
    let is_live = report::is_live(std::io::stdout()) && report::is_live(std::io::stdin());
    let board = Board::new(workspace, &check.names, is_live && !check.is_json)?;
    let (sender, happenings) = mpsc::channel();
    if let Some(port) = listen {
        let sender = sender.clone();
        new::listen(&workspace.root, port, move |heard| {
            sender.send(Happening::Heard(heard)).ok();
        })?;
    }
    let session = Session::start(board, check, sender.clone())?;
    if !session.board.has_screen {
        return as_a_log(session, &happenings);
    }
    let controls = Controls {
        session,
        terminal: Terminal::open(sender.clone())?,
        view: View::default(),
        sender,
    };
    on_the_screen(controls, &happenings)
}

/// Waits for something to happen, and takes all that comes with it.
fn next_batch(happenings: &Receiver<Happening>) -> Result<Vec<Happening>> {
    let mut batch = Vec::new();
    let mut patience = Duration::ZERO;
    let mut next = Some(happenings.recv()?);
    while let Some(happening) = next {
        if matches!(happening, Happening::Saved(_)) {
            patience = QUIET;
        }
        batch.push(happening);
        next = happenings.recv_timeout(patience).ok();
    }
    Ok(batch)
}

fn as_a_log(mut session: Session, happenings: &Receiver<Happening>) -> Result<ExitCode> {
    report::note("Watching for saves. Ctrl-C stops.");
    loop {
        for name in session.drop_removed() {
            report::note(&format!("{name} is gone."));
        }
        if let Some(names) = session.judge_due()? {
            report::note(&format!("Judging {}", names.join(", ")));
        }
        for happening in next_batch(happenings)? {
            match happening {
                Happening::Saved(path) => session.note_save(&path),
                Happening::Overflowed => session.note_overflow(),
                Happening::Ended(run) => {
                    session.note_end(run);
                }
                Happening::Heard(heard) => new::show_heard(&heard),
                Happening::Message(run, message) => match session.hear(run, message) {
                    Some(Message::Output(text)) => report::print(&text),
                    Some(Message::Note(text)) => report::print_on_stderr(&text),
                    Some(Message::Event(Event::SlowStep(line) | Event::Changing(line))) => {
                        report::note(&line)
                    }
                    _ => {}
                },
                Happening::Terminal(_) | Happening::EditorClosed(_) => {}
            }
        }
    }
}

fn on_the_screen(mut controls: Controls, happenings: &Receiver<Happening>) -> Result<ExitCode> {
    loop {
        let Controls {
            session,
            terminal,
            view,
            ..
        } = &mut controls;
        for name in session.drop_removed() {
            session.say(&format!("{} is gone.\n", name.escape_debug()));
        }
        if session.judge_due()?.is_some() {
            view.scrolled = 0;
        }
        terminal.show(|area| draw::rows(session, view, area, Style::of(std::io::stdout())))?;
        for happening in next_batch(happenings)? {
            if handle(happening, &mut controls)?.is_break() {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
}

fn handle(happening: Happening, controls: &mut Controls) -> Result<ControlFlow<()>> {
    let Controls {
        session,
        terminal,
        view,
        ..
    } = controls;
    match happening {
        Happening::Terminal(events) => return controls.take(events),
        Happening::EditorClosed(status) => controls.close_editor(status)?,
        Happening::Saved(path) => session.note_save(&path),
        Happening::Overflowed => session.note_overflow(),
        Happening::Ended(run) => {
            if session.note_end(run) {
                view.scrolled = 0;
                terminal.ring();
            }
        }
        Happening::Message(run, message) => match session.hear(run, message) {
            Some(Message::Arrived { name }) => session.note_arrival(&name),
            Some(Message::ForTerminal(sequence)) => report::print(&sequence),
            Some(Message::Event(Event::Changing(line))) => session.say(&escape_lines(&line)),
            Some(Message::AsksForName) => view.dialog = Some(Dialog::asking(Question::NameOfPage)),
            Some(Message::Proposal(proposal)) => view.dialog = Some(Dialog::Accept(proposal)),
            _ => {}
        },
        Happening::Heard(heard) => {
            match &heard {
                Heard::Listening { port, .. } => view.port = Some(*port),
                Heard::Arrived(arrival) => session.board.turn_to(&arrival.name),
                _ => {}
            }
            session.say(&new::heard(&heard).0);
        }
    }
    Ok(ControlFlow::Continue(()))
}
