//! `judge check --watch`.

use super::board::Board;
use super::dialog::{Dialog, Question};
use super::draw::{self, View};
use super::keys::Controls;
use super::session::Session;
use super::terminal::Terminal;
use super::worker::WatchEvent;
use crate::find::Workspace;
use crate::model::Event;
use crate::new::{self, Received};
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
    let (sender, watch_events) = mpsc::channel();
    if let Some(port) = listen {
        let sender = sender.clone();
        new::listen(&workspace.root, port, move |received| {
            sender.send(WatchEvent::Received(received)).ok();
        })?;
    }
    let session = Session::start(board, check, sender.clone())?;
    if !session.board.has_screen {
        return as_a_log(session, &watch_events);
    }
    let controls = Controls {
        session,
        terminal: Terminal::open(sender.clone())?,
        view: View::default(),
        sender,
    };
    on_the_screen(controls, &watch_events)
}

/// Waits for something to happen, and takes all that comes with it.
fn next_batch(watch_events: &Receiver<WatchEvent>) -> Result<Vec<WatchEvent>> {
    let mut batch = Vec::new();
    let mut patience = Duration::ZERO;
    let mut next = Some(watch_events.recv()?);
    while let Some(watch_event) = next {
        if matches!(watch_event, WatchEvent::Saved(_)) {
            patience = QUIET;
        }
        batch.push(watch_event);
        next = watch_events.recv_timeout(patience).ok();
    }
    Ok(batch)
}

fn as_a_log(mut session: Session, watch_events: &Receiver<WatchEvent>) -> Result<ExitCode> {
    report::note("Watching for saves. Ctrl-C stops.");
    loop {
        for name in session.drop_removed() {
            report::note(&format!("{name} is gone."));
        }
        if let Some(names) = session.judge_due()? {
            report::note(&format!("Judging {}", names.join(", ")));
        }
        for watch_event in next_batch(watch_events)? {
            match watch_event {
                WatchEvent::Saved(path) => session.note_save(&path),
                WatchEvent::Overflowed => session.note_overflow(),
                WatchEvent::Ended(run) => {
                    session.note_end(run);
                }
                WatchEvent::Received(received) => new::show_received(&received),
                WatchEvent::Message(run, message) => match session.note_message(run, message) {
                    Some(Message::Output(text)) => report::print(&text),
                    Some(Message::Note(text)) => report::print_on_stderr(&text),
                    Some(Message::Event(Event::SlowStep(line) | Event::Changing(line))) => {
                        report::note(&line)
                    }
                    _ => {}
                },
                WatchEvent::Terminal(_) | WatchEvent::EditorClosed(_) => {}
            }
        }
    }
}

fn on_the_screen(mut controls: Controls, watch_events: &Receiver<WatchEvent>) -> Result<ExitCode> {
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
        for watch_event in next_batch(watch_events)? {
            if handle(watch_event, &mut controls)?.is_break() {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
}

fn handle(watch_event: WatchEvent, controls: &mut Controls) -> Result<ControlFlow<()>> {
    let Controls {
        session,
        terminal,
        view,
        ..
    } = controls;
    match watch_event {
        WatchEvent::Terminal(events) => return controls.take(events),
        WatchEvent::EditorClosed(status) => controls.close_editor(status)?,
        WatchEvent::Saved(path) => session.note_save(&path),
        WatchEvent::Overflowed => session.note_overflow(),
        WatchEvent::Ended(run) => {
            if session.note_end(run) {
                view.scrolled = 0;
                terminal.ring();
            }
        }
        WatchEvent::Message(run, message) => match session.note_message(run, message) {
            Some(Message::Arrived { name }) => session.note_arrival(&name),
            Some(Message::ForTerminal(sequence)) => report::print(&sequence),
            Some(Message::Event(Event::Changing(line))) => session.say(&escape_lines(&line)),
            Some(Message::AsksForName) => view.dialog = Some(Dialog::asking(Question::NameOfPage)),
            Some(Message::Proposal(proposal)) => view.dialog = Some(Dialog::Accept(proposal)),
            _ => {}
        },
        WatchEvent::Received(received) => {
            match &received {
                Received::Listening { port, .. } => view.port = Some(*port),
                Received::Arrived(arrival) => session.board.turn_to(&arrival.name),
                _ => {}
            }
            session.say(&new::received(&received).0);
        }
    }
    Ok(ControlFlow::Continue(()))
}
