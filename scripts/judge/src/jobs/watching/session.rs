//! The state of a watch: the contest, each problem's status, and the run that is shown.

use super::child::{Happening, Order, Run};
use super::saves::Saves;
use crate::jobs::protocol::Told;
use crate::jobs::recent;
use crate::steps::find::{Workspace, contest_of};
use anyhow::Result;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::mpsc::Sender;

/// A prefix such as `cses` may stand for hundreds of problems.
const MOST_LISTED: usize = 12;

pub struct Settings {
    pub named: Option<Vec<String>>,
    /// For each check.
    pub flags: Vec<String>,
    pub is_verbose: bool,
    pub is_debug: bool,
    pub has_screen: bool,
}

#[derive(Clone)]
pub enum Status {
    Untouched,
    Judging,
    /// With the verdict's code.
    Failing(String),
    Passing(String),
}

/// What the shown run has to say.
pub enum News {
    Line(String),
    /// The lines so far were the compiler's progress.
    BuildEnded,
}

pub struct Session<'a> {
    pub settings: Settings,
    /// The problems of the current contest.
    pub listed: Vec<String>,
    pub statuses: HashMap<String, Status>,
    /// The problems that were saved last.
    pub latest: Vec<String>,
    workspace: &'a Workspace,
    sender: Sender<Happening>,
    saves: Saves<'a>,
    due: BTreeSet<String>,
    shown: Option<Run>,
    /// Judges the rest of the contest, for their statuses and files alone.
    quiet: Option<Run>,
    runs_started: usize,
}

impl<'a> Session<'a> {
    pub fn start(
        workspace: &'a Workspace,
        settings: Settings,
        sender: Sender<Happening>,
    ) -> Result<Self> {
        let saves = Saves::new(workspace, sender.clone())?;
        let due = settings.named.iter().flatten().cloned().collect();
        let (listed, statuses, latest) = (Vec::new(), HashMap::new(), Vec::new());
        let mut session = Self {
            settings,
            listed,
            statuses,
            latest,
            workspace,
            sender,
            saves,
            due,
            shown: None,
            quiet: None,
            runs_started: 0,
        };
        match (session.settings.named.clone(), recent::saved_last(workspace)) {
            (Some(named), _) => session.turn_to(&named[0])?,
            (None, Ok(name)) if session.settings.has_screen => _ = session.due.insert(name),
            (None, Ok(name)) => session.latest = vec![name],
            (None, Err(_)) => {}
        }
        session.judge_quietly(session.latest.clone())?;
        Ok(session)
    }

    pub fn note_save(&mut self, path: &Path) {
        self.due.extend(self.saves.owner(path));
        let followed =
            self.latest.iter().chain(&self.listed).chain(self.settings.named.iter().flatten());
        for name in
            Vec::from_iter(followed.filter(|name| self.saves.is_used_by(path, name)).cloned())
        {
            match self.latest.contains(&name) || self.settings.named.is_some() {
                true => _ = self.due.insert(name),
                false => _ = self.statuses.remove(&name),
            }
        }
    }

    /// Starts a check of what was saved, and returns those problems.
    pub fn judge_due(&mut self) -> Result<Option<&[String]>> {
        let is_followed = |name: &String| {
            self.workspace.exists(name)
                && self.settings.named.as_ref().is_none_or(|it| it.contains(name))
        };
        let (untouched, mut names): (Vec<_>, Vec<_>) = std::mem::take(&mut self.due)
            .into_iter()
            .filter(is_followed)
            .partition(|name| recent::is_untouched(self.workspace, name));
        self.statuses.extend(untouched.iter().map(|name| (name.clone(), Status::Untouched)));
        let Some(first) = names.first().cloned() else {
            untouched.first().map(|name| self.turn_to(name)).transpose()?;
            return Ok(None);
        };
        self.latest = names.clone();
        let unfinished = self.shown.take().into_iter().flat_map(|run| run.names);
        names.extend(unfinished.filter(|name| {
            matches!(self.statuses.get(name), Some(Status::Judging)) && self.workspace.exists(name)
        }));
        self.statuses.extend(names.iter().map(|name| (name.clone(), Status::Judging)));
        let flags = self.settings.flags.clone();
        let mut args: Vec<_> =
            ["check", "--watched"].into_iter().chain(flags.iter().map(String::as_str)).collect();
        args.extend(self.settings.is_verbose.then_some("--verbose"));
        args.extend(self.settings.is_debug.then_some("--debug"));
        self.shown = Some(self.run(args, names, self.settings.has_screen)?);
        self.turn_to(&first)?;
        Ok(Some(&self.latest))
    }

    pub fn judge_again(&mut self) {
        self.due.extend(self.latest.iter().cloned());
    }

    /// Runs another command on the problem that was saved last, in place of its check.
    pub fn run_on_latest(&mut self, args: Vec<&str>) -> Result<Option<String>> {
        let Some(name) = self.latest.first().cloned() else { return Ok(None) };
        self.shown = None;
        self.statuses.retain(|_, status| !matches!(status, Status::Judging));
        self.shown = Some(self.run(args, vec![name.clone()], true)?);
        Ok(Some(name))
    }

    /// Makes a problem's contest the current one.
    pub fn turn_to(&mut self, name: &str) -> Result<()> {
        if !self.settings.has_screen {
            return Ok(());
        }
        let mut names = self.settings.named.clone().map_or_else(
            || {
                self.workspace
                    .select(&[format!("{}-", contest_of(name))])
                    .or_else(|_| anyhow::Ok(vec![name.into()]))
            },
            Ok,
        )?;
        if !names.iter().any(|other| other == name) && self.settings.named.is_none() {
            names.insert(0, name.into());
        }
        let place = names.iter().position(|other| other == name).unwrap_or(0);
        names.drain(
            ..place.saturating_sub(MOST_LISTED / 2).min(names.len().saturating_sub(MOST_LISTED)),
        );
        names.truncate(MOST_LISTED);
        for name in names.iter().filter(|name| recent::is_untouched(self.workspace, name)) {
            self.statuses.insert(name.clone(), Status::Untouched);
        }
        self.listed = names;
        Ok(())
    }

    /// Takes in a run's line, and returns what it means for the user.
    pub fn hear(&mut self, number: usize, line: String) -> Option<News> {
        let is_shown = self.shown.as_ref().is_some_and(|run| run.number == number);
        let news = match Told::from_line(&line) {
            Some(Told::Files { name, files }) => {
                self.saves.learn(name, files);
                News::BuildEnded
            }
            Some(Told::Verdict { name, passes, code }) => {
                if is_shown || !self.statuses.contains_key(&name) {
                    let status = if passes { Status::Passing(code) } else { Status::Failing(code) };
                    self.statuses.insert(name, status);
                }
                return None;
            }
            None => News::Line(line),
        };
        is_shown.then_some(news)
    }

    pub fn note_end(&mut self, number: usize) -> Result<()> {
        self.quiet.take_if(|run| run.number == number);
        if self.shown.take_if(|run| run.number == number).is_some() {
            self.judge_quietly(
                self.listed
                    .iter()
                    .filter(|name| !self.statuses.contains_key(*name))
                    .cloned()
                    .collect(),
            )?;
        }
        Ok(())
    }

    fn judge_quietly(&mut self, names: Vec<String>) -> Result<()> {
        if !names.is_empty() {
            self.quiet = Some(self.run(vec!["check", "--watched", "--jobs=1"], names, true)?);
        }
        Ok(())
    }

    fn run(&mut self, args: Vec<&str>, names: Vec<String>, is_captured: bool) -> Result<Run> {
        // It would hold up the run that the user waits for.
        self.quiet = None;
        self.runs_started += 1;
        let has_colour = std::io::IsTerminal::is_terminal(&std::io::stdout());
        Run::start(
            Order { args, names, is_captured, has_colour },
            self.runs_started,
            self.sender.clone(),
        )
    }
}
