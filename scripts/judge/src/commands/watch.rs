//! `judge check --watch`.

use crate::jobs::listening::{self, Heard};
use crate::jobs::watching::{Happening, Session, Settings};
use crate::model::protocol::{Check, Message, Order};
use crate::model::{self, Profile};
use crate::steps::find::Workspace;
use crate::views::{self, creation, screen::Screen};
use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events. They count as one until this much quiet follows.
const QUIET: Duration = Duration::from_millis(8);
const PAGE_LINES: usize = 10;

/// `listen` holds the port, if one was chosen. Without a screen, only a signal ends this.
pub fn watch(workspace: &Workspace, check: Check, listen: Option<Option<u16>>) -> Result<ExitCode> {
    let is_live = views::is_live(std::io::stdout()) && views::is_live(std::io::stdin());
    let settings = Settings {
        named: (!check.names.is_empty()).then(|| workspace.select(&check.names)).transpose()?,
        has_screen: is_live && !check.is_json,
        check,
    };
    let (sender, happenings) = mpsc::channel();
    if let Some(port) = listen {
        let sender = sender.clone();
        listening::listen(&workspace.root, port, move |heard| {
            _ = sender.send(Happening::Heard(heard))
        })?;
    }
    let mut session = Session::start(workspace, settings, sender.clone())?;
    let mut screen = session.settings.has_screen.then(Screen::open).transpose()?;
    match screen {
        Some(_) => {
            _ = std::thread::spawn(move || {
                while event::read().is_ok_and(|it| sender.send(Happening::Terminal(it)).is_ok()) {}
            })
        }
        None => views::note("Watching for saves. Ctrl-C stops."),
    }
    loop {
        for name in session.drop_removed() {
            let news = format!("{} is gone.", name.escape_debug());
            match &mut screen {
                Some(screen) => screen.details = vec![news],
                None => views::note(&news),
            }
        }
        match (session.judge_due()?, &mut screen) {
            (Some(_), Some(screen)) => screen.clear_details(),
            (Some(names), None) => views::note(&format!("Judging {}", names.join(", "))),
            (None, _) => {}
        }
        screen.iter_mut().for_each(|screen| screen.draw(&session));
        let (mut next, mut patience) = (Some(happenings.recv()?), Duration::ZERO);
        while let Some(happening) = next {
            if matches!(happening, Happening::Saved(_)) {
                patience = QUIET;
            }
            if !handle(happening, &mut session, &mut screen)? {
                return Ok(ExitCode::SUCCESS);
            }
            next = happenings.recv_timeout(patience).ok();
        }
    }
}

/// False if the user has quit.
fn handle(
    happening: Happening,
    session: &mut Session,
    screen: &mut Option<Screen>,
) -> Result<bool> {
    match (happening, screen) {
        (Happening::Saved(path), _) => session.note_save(&path),
        (Happening::Overflowed, _) => session.note_overflow(),
        (Happening::Ended(run), _) => session.note_end(run),
        (Happening::Message(run, message), screen) => match (session.hear(run, message), screen) {
            (Some(Message::Output(text) | Message::Note(text)), Some(screen)) => {
                screen.details.extend(text.lines().map(String::from));
            }
            (Some(Message::Output(text)), None) => views::print(&text),
            (Some(Message::Note(text)), None) => views::print_on_stderr(&text),
            (Some(Message::Event(model::Event::SlowStep(line))), None) => views::note(&line),
            _ => {}
        },
        (Happening::Heard(heard), None) => creation::show_heard(&heard),
        (Happening::Heard(heard), Some(screen)) => {
            match &heard {
                Heard::Listening { port, .. } => screen.port = Some(*port),
                Heard::Arrived(arrival) => session.turn_to(&arrival.name)?,
                _ => {}
            }
            screen.details.extend(creation::heard(&heard).0.lines().map(String::from));
        }
        (Happening::Terminal(Event::Key(key)), Some(screen)) if key.is_press() => {
            let is_interrupt = key.modifiers.contains(KeyModifiers::CONTROL)
                && matches!(key.code, KeyCode::Char('c' | 'd'));
            if is_interrupt || key.code == KeyCode::Char('q') {
                return Ok(false);
            }
            press(key.code, session, screen)?;
        }
        (Happening::Terminal(_), _) => {}
    }
    Ok(true)
}

fn press(key: KeyCode, session: &mut Session, screen: &mut Screen) -> Result<()> {
    let profile = session.settings.check.profile;
    let mut run = |doing: &str, order: &dyn Fn(String) -> Order| {
        let name = session.run_on_latest(order)?;
        screen.clear_details();
        screen.details.push(name.map_or("Save a solution first.".into(), |name| {
            format!("{doing} {}…", name.escape_debug())
        }));
        anyhow::Ok(())
    };
    match key {
        KeyCode::Char('c') => run("Exporting", &|name| Order::Copy { name })?,
        KeyCode::Char('s') => run("Stress testing", &|name| Order::Stress { name, profile })?,
        KeyCode::Char('v') => session.settings.check.is_verbose ^= true,
        KeyCode::Char('d') if profile == Profile::Debug => {
            session.settings.check.profile = Profile::Release;
        }
        KeyCode::Char('d') => session.settings.check.profile = Profile::Debug,
        KeyCode::Up => screen.scrolled = screen.scrolled.saturating_sub(1),
        KeyCode::Down => screen.scrolled += 1,
        KeyCode::PageUp => screen.scrolled = screen.scrolled.saturating_sub(PAGE_LINES),
        KeyCode::PageDown => screen.scrolled += PAGE_LINES,
        _ => {}
    }
    if matches!(key, KeyCode::Char('v' | 'd')) {
        session.judge_again();
    }
    Ok(())
}
