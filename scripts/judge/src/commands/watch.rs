//! `judge check --watch`.

use crate::jobs::listening::{self, Heard};
use crate::jobs::watching::{Happening, News, Session, Settings};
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
pub fn watch(
    workspace: &Workspace,
    settings: Settings,
    listen: Option<Option<u16>>,
) -> Result<ExitCode> {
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
        (Happening::Ended(run), _) => session.note_end(run)?,
        (Happening::Line(run, line), screen) => match (session.hear(run, line), screen) {
            (Some(News::Line(line)), Some(screen)) => screen.details.push(line),
            (Some(News::Line(line)), None) => views::print(&(line + "\n")),
            (Some(News::BuildEnded), Some(screen)) => screen.clear_details(),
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
    let stress =
        ["stress"].into_iter().chain(session.settings.is_debug.then_some("--debug")).collect();
    let mut run = |doing: &str, args| {
        let name = session.run_on_latest(args)?;
        screen.clear_details();
        screen.details.push(name.map_or("Save a solution first.".into(), |name| {
            format!("{doing} {}…", name.escape_debug())
        }));
        anyhow::Ok(())
    };
    match key {
        KeyCode::Char('c') => run("Exporting", vec!["export", "--copy"])?,
        KeyCode::Char('s') => run("Stress testing", stress)?,
        KeyCode::Char('v') => session.settings.is_verbose ^= true,
        KeyCode::Char('d') => session.settings.is_debug ^= true,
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
