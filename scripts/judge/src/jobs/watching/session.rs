//! The state of a watch: the contest, each problem's status, and the run that is shown.

use super::child::{Happening, Run};
use super::saves::Saves;
use crate::jobs::recent;
use crate::model::protocol::{Check, Message, Order};
use crate::model::{Event, Verdict, contest_of};
use crate::steps::find::Workspace;
use anyhow::Result;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

/// A prefix such as `cses` may stand for hundreds of problems.
const MOST_LISTED: usize = 12;

pub struct Settings {
    pub named: Option<Vec<String>>,
    /// For each check, but for its names.
    pub check: Check,
    pub has_screen: bool,
}

#[derive(Clone)]
pub enum Status {
    Untouched,
    Judging,
    Judged(Verdict),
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
        self.saves.follow(path);
        self.due.extend(self.saves.owner(path));
        for name in self.followed() {
            let is_unbuilt = matches!(
                self.statuses.get(&name),
                None | Some(
                    Status::Judging | Status::Judged(Verdict::CompileError | Verdict::Error)
                )
            );
            if self.saves.is_used_by(path, &name)
                || (is_unbuilt && self.saves.may_be_missed_by(path, &name))
            {
                self.outdate(name);
            }
        }
    }

    pub fn note_overflow(&mut self) {
        self.saves.follow(Path::new("/"));
        self.followed().into_iter().for_each(|name| self.outdate(name));
    }

    fn followed(&self) -> Vec<String> {
        let named = self.settings.named.iter().flatten();
        self.latest.iter().chain(&self.listed).chain(named).cloned().collect()
    }

    fn outdate(&mut self, name: String) {
        if self.latest.contains(&name) || self.settings.named.is_some() {
            self.due.insert(name);
        } else {
            self.statuses.remove(&name);
            self.quiet = None;
        }
    }

    /// Forgets the problems that were removed, and returns them.
    pub fn drop_removed(&mut self) -> Vec<String> {
        let mut removed = self.followed();
        removed.retain(|name| !self.workspace.exists(name));
        removed.sort_unstable();
        removed.dedup();
        removed.retain(|name| self.statuses.remove(name).is_some() || self.latest.contains(name));
        self.listed.retain(|name| self.workspace.exists(name));
        self.latest.retain(|name| self.workspace.exists(name));
        self.shown.take_if(|run| {
            !run.names.is_empty() && run.names.iter().all(|it| removed.contains(it))
        });
        removed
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
            self.judge_the_rest()?;
            return Ok(None);
        };
        self.latest = names.clone();
        let unfinished = self.shown.take().into_iter().flat_map(|run| run.names);
        names.extend(unfinished.filter(|name| {
            matches!(self.statuses.get(name), Some(Status::Judging)) && self.workspace.exists(name)
        }));
        self.statuses.extend(names.iter().map(|name| (name.clone(), Status::Judging)));
        names.sort_unstable();
        names.dedup();
        self.shown = Some(self.run(&Order::Check(Check { names, ..self.settings.check.clone() }))?);
        self.turn_to(&first)?;
        Ok(Some(&self.latest))
    }

    pub fn judge_again(&mut self) {
        self.due.extend(self.latest.iter().cloned());
    }

    /// Runs another command on the problem that was saved last, in place of its check.
    pub fn run_on_latest(&mut self, order: impl Fn(String) -> Order) -> Result<Option<String>> {
        let Some(name) = self.latest.first().cloned() else { return Ok(None) };
        self.shown = None;
        self.statuses.retain(|_, status| !matches!(status, Status::Judging));
        self.shown = Some(self.run(&order(name.clone()))?);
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

    /// Takes in a run's message, and returns it if it is for the user to see.
    pub fn hear(&mut self, number: usize, message: Message) -> Option<Message> {
        let is_from = |run: &Option<Run>| run.as_ref().is_some_and(|run| run.number == number);
        let is_shown = is_from(&self.shown);
        match &message {
            Message::Event(Event::Built { name, files }) => {
                self.saves.learn(name.clone(), files.iter().map(PathBuf::from).collect());
            }
            Message::Event(Event::Judged { name, verdict }) if is_shown || is_from(&self.quiet) => {
                self.statuses.insert(name.clone(), Status::Judged(*verdict));
            }
            _ => {}
        }
        is_shown.then_some(message)
    }

    /// A check that ends without a verdict has met an error.
    pub fn note_end(&mut self, number: usize) {
        let is_it = |run: &mut Run| run.number == number;
        let ended = self.quiet.take_if(is_it).or_else(|| self.shown.take_if(is_it));
        for name in ended.into_iter().flat_map(|run| run.names) {
            let status = self.statuses.entry(name).or_insert(Status::Judging);
            if matches!(status, Status::Judging) {
                *status = Status::Judged(Verdict::Error);
            }
        }
    }

    /// Once nothing else runs, judges the listed problems that have no status.
    fn judge_the_rest(&mut self) -> Result<()> {
        if self.shown.is_some() || self.quiet.is_some() {
            return Ok(());
        }
        let mut names = self.listed.clone();
        names.retain(|name| !self.statuses.contains_key(name));
        self.judge_quietly(names)
    }

    fn judge_quietly(&mut self, names: Vec<String>) -> Result<()> {
        if !names.is_empty() {
            let check = Check { names, jobs: Some(1), ..Check::default() };
            self.quiet = Some(self.run(&Order::Check(check))?);
        }
        Ok(())
    }

    fn run(&mut self, order: &Order) -> Result<Run> {
        // It would hold up the run that the user waits for.
        self.quiet = None;
        self.runs_started += 1;
        Run::start(order, self.runs_started, self.sender.clone())
    }
}
