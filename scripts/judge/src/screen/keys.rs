//! Carries out the actions of the screen's keys, and the answers to its questions.

use super::assumptions;
use super::bindings::{Action, ProblemAction, action_of};
use super::dialog::{Dialog, Question, STARTERS};
use super::draw::View;
use super::form::Form;
use super::session::Session;
use super::terminal::Terminal;
use super::worker::WatchEvent;
use crate::model::Profile;
use crate::report::escape_lines;
use crate::report::protocol::{Check, WorkerRequest};
use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use std::ops::ControlFlow;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::Sender;

pub struct Controls<'a> {
    pub session: Session<'a>,
    pub terminal: Terminal,
    pub view: View,
    pub sender: Sender<WatchEvent>,
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char(letter)
}

/// The item that a digit stands for, from 1.
fn chosen<T>(items: &[T], key: KeyCode) -> Option<&T> {
    items.get(key.as_char()?.to_digit(10)?.checked_sub(1)? as usize)
}

impl Controls<'_> {
    /// Breaks if the user has quit.
    pub fn take(&mut self, events: Vec<Event>) -> Result<ControlFlow<()>> {
        for event in events {
            match (event, &mut self.view.dialog) {
                (Event::Paste(text), Some(Dialog::Typing(_, form))) => form.paste(&text),
                (Event::Paste(_), _) => self
                    .session
                    .say("Press p to paste a page, or n to add a case.\n"),
                (Event::Key(key), _) if key.is_release() => {}
                (Event::Key(key), None | Some(Dialog::Keys)) => {
                    if matches!(action_of(key.code), Some(Action::Quit))
                        || is_control(key, 'c')
                        || is_control(key, 'd')
                    {
                        return Ok(ControlFlow::Break(()));
                    }
                    let was_helping = self.view.dialog.take().is_some();
                    let only_closes =
                        was_helping && matches!(key.code, KeyCode::Esc | KeyCode::Char('?'));
                    if !only_closes && !key.modifiers.contains(KeyModifiers::CONTROL) {
                        self.press(key.code)?;
                    }
                }
                (Event::Key(key), Some(_)) => self.answer(key)?,
                _ => {}
            }
        }
        self.terminal.read_more_keys();
        Ok(ControlFlow::Continue(()))
    }

    fn press(&mut self, key: KeyCode) -> Result<()> {
        let Self { session, view, .. } = self;
        let scrolled = std::mem::take(&mut view.scrolled);
        match action_of(key) {
            Some(Action::Scroll(lines)) => view.scrolled = scrolled.saturating_add_signed(lines),
            Some(Action::MoveMark(steps)) => session.move_mark(steps),
            Some(Action::Stop) => session.stop_job(),
            Some(Action::Help) => view.dialog = Some(Dialog::Keys),
            Some(Action::Paste) => {
                let marked = session.board.marked.clone();
                session.start_job(
                    "Reading the page",
                    &WorkerRequest::Paste {
                        marked,
                        typed: None,
                    },
                )?;
            }
            Some(Action::ToggleVerbose) => {
                session.check.is_verbose ^= true;
                session.judge_again();
            }
            Some(Action::ToggleDebug) => {
                session.check.profile = match session.check.profile {
                    Profile::Debug => Profile::Release,
                    Profile::Release => Profile::Debug,
                };
                session.judge_again();
            }
            Some(Action::OnProblem(action)) => match session.board.marked.clone() {
                Some(name) => self.act_on(name, action, key)?,
                None => session.say("Paste a page with p, or save a solution first.\n"),
            },
            Some(Action::Quit) | None => {}
        }
        Ok(())
    }

    fn act_on(&mut self, name: String, action: ProblemAction, key: KeyCode) -> Result<()> {
        let Self { session, view, .. } = self;
        let profile = session.check.profile;
        let workspace = session.board.workspace;
        match action {
            ProblemAction::Copy { is_forced } => session.start_copy(name, is_forced)?,
            ProblemAction::Stress { seeks_slowest } => {
                let doing = if seeks_slowest {
                    "Hunting"
                } else {
                    "Stress testing"
                };
                session.start_job(
                    doing,
                    &WorkerRequest::Stress {
                        name,
                        profile,
                        seeks_slowest,
                    },
                )?;
            }
            ProblemAction::RunAll => {
                let check = Check {
                    names: vec![name],
                    ..session.check.clone()
                };
                session.start_job("Judging all cases", &WorkerRequest::Check(check))?;
            }
            ProblemAction::KeepAsBrute => {
                session.start_job("Keeping it", &WorkerRequest::KeepAsBrute { name })?
            }
            ProblemAction::Accept => {
                let case = session.job.as_ref().and_then(|job| job.case.clone());
                session.start_job("Running it", &WorkerRequest::Propose { name, case })?;
            }
            ProblemAction::AddCase => view.dialog = Some(Dialog::asking(Question::Case { name })),
            ProblemAction::Set => view.dialog = Some(Dialog::asking(Question::Setting { name })),
            ProblemAction::KeepInput => {
                session.start_job("Keeping it", &WorkerRequest::KeepInput { name, profile })?
            }
            ProblemAction::DismissInput => match assumptions::dismiss_input(workspace, &name) {
                Ok(()) => session.judge_again(),
                Err(error) => session.say(&escape_lines(&format!("{error:#}"))),
            },
            ProblemAction::DropAssume => match &assumptions::sentences(workspace, &name)[..] {
                [] => session.say("Its spec assumes nothing.\n"),
                [only] => self.drop_assume(&name, only),
                several => {
                    view.dialog = Some(Dialog::Assumes {
                        name,
                        sentences: several.into(),
                    })
                }
            },
            ProblemAction::KeepEarlierAsBrute => {
                session.start_job("Keeping it", &WorkerRequest::KeepEarlierAsBrute { name })?
            }
            ProblemAction::PasteBrute => {
                session.start_job("Trying it", &WorkerRequest::PasteBrute { name })?
            }
            ProblemAction::CorrectExample => {
                let example = session
                    .board
                    .examples
                    .get(&name)
                    .and_then(|it| chosen(it, key));
                view.dialog = example.map(|example| Dialog::correcting(name, example));
            }
            ProblemAction::AddHelper => view.dialog = Some(Dialog::Starter { name }),
            ProblemAction::AddChecker => session.start_job(
                "Adding it",
                &WorkerRequest::AddStarter {
                    name,
                    starter: "checker".into(),
                },
            )?,
            ProblemAction::Edit => self.open_editor(&name),
        }
        Ok(())
    }

    fn drop_assume(&mut self, name: &str, sentence: &str) {
        if let Err(error) = assumptions::drop_sentence(self.session.board.workspace, name, sentence)
        {
            self.session.say(&escape_lines(&format!("{error:#}")));
        }
    }

    /// Any key that a question does not expect is a no.
    fn answer(&mut self, key: KeyEvent) -> Result<()> {
        let dialog = self.view.dialog.take();
        if key.code == KeyCode::Esc || is_control(key, 'c') {
            return Ok(());
        }
        match (dialog, key.code) {
            (Some(Dialog::Typing(question, form)), _) => self.fill_in(question, form, key)?,
            (Some(Dialog::Accept(proposal)), KeyCode::Char('y')) => {
                self.session
                    .start_job("Accepting it", &WorkerRequest::Accept(proposal))?;
            }
            (Some(Dialog::Assumes { name, sentences }), key) => {
                if let Some(sentence) = chosen(&sentences, key) {
                    self.drop_assume(&name, sentence);
                }
            }
            (Some(Dialog::Starter { name }), KeyCode::Char(letter)) => {
                if let Some(&starter) = STARTERS.iter().find(|starter| starter.starts_with(letter))
                {
                    self.session.start_job(
                        "Adding it",
                        &WorkerRequest::AddStarter {
                            name,
                            starter: starter.into(),
                        },
                    )?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn fill_in(&mut self, question: Question, mut form: Form, key: KeyEvent) -> Result<()> {
        let is_one_line = !matches!(question, Question::Case { .. });
        let is_done = is_control(key, 'd') || (is_one_line && key.code == KeyCode::Enter);
        let Some(text) = form.text(0).filter(|_| is_done) else {
            form.press(key);
            self.view.dialog = Some(Dialog::Typing(question, form));
            return Ok(());
        };
        let (doing, request) = match question {
            Question::Case { name } => {
                let profile = self.session.check.profile;
                (
                    "Running the new case",
                    WorkerRequest::AddCase {
                        name,
                        input: text,
                        answer: form.text(1),
                        profile,
                    },
                )
            }
            Question::Setting { name } => (
                "Setting it",
                WorkerRequest::Set {
                    name,
                    setting: text.trim().into(),
                },
            ),
            Question::NameOfPage => (
                "Reading the page",
                WorkerRequest::Paste {
                    marked: None,
                    typed: Some(text.trim().into()),
                },
            ),
        };
        self.session.start_job(doing, &request)
    }

    /// Saves are still judged while the editor has the terminal.
    fn open_editor(&mut self, name: &str) {
        let mut settings = ["VISUAL", "EDITOR"].into_iter().flat_map(std::env::var);
        let Some(editor) = settings.find(|editor| !editor.trim().is_empty()) else {
            return self
                .session
                .say("Set VISUAL or EDITOR to your editor, and start again.\n");
        };
        // By custom the variable is shell code. The path stays an argument.
        let mut command = Command::new("sh");
        command
            .args(["-c", &format!("{editor} \"$1\""), "sh"])
            .arg(self.session.board.workspace.source(name));
        self.terminal.suspend();
        let sender = self.sender.clone();
        std::thread::spawn(move || sender.send(WatchEvent::EditorClosed(command.status())).ok());
    }

    pub fn close_editor(&mut self, status: std::io::Result<ExitStatus>) -> Result<()> {
        if !status.is_ok_and(|status| status.success()) {
            self.session
                .say("The editor has failed; see what VISUAL or EDITOR names.\n");
        }
        Ok(self.terminal.resume()?)
    }
}
