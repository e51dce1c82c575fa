//! The state of a watch: the contest, each problem's status, and the run that is shown.

use super::errands::{CopyState, Copying, Errand};
use super::saves::Saves;
use super::worker::{Happening, Worker};
use crate::find::{Stamp, Workspace, recent};
use crate::model::{Case, Event, Verdict, contest_of};
use crate::report::protocol::{Assignment, Check, Message};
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
    /// Each problem's last report, which is safe to print.
    pub reports: HashMap<String, String>,
    /// The problem that the keys act on.
    pub marked: Option<String>,
    pub errand: Option<Errand>,
    pub copy: Option<Copying>,
    /// The problems that were saved last.
    latest: Vec<String>,
    workspace: &'a Workspace,
    sender: Sender<Happening>,
    saves: Saves<'a>,
    due: BTreeSet<String>,
    shown: Option<Worker>,
    /// Judges the rest of the contest, when nothing else runs.
    quiet: Option<Worker>,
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
        let mut session = Self {
            settings,
            listed: Vec::new(),
            statuses: HashMap::new(),
            reports: HashMap::new(),
            marked: None,
            errand: None,
            copy: None,
            latest: Vec::new(),
            workspace,
            sender,
            saves,
            due,
            shown: None,
            quiet: None,
            runs_started: 0,
        };
        match (
            session.settings.named.clone(),
            recent::saved_last(workspace),
        ) {
            (Some(named), _) => session.turn_to(&named[0])?,
            (None, Ok(name)) if session.settings.has_screen => {
                session.due.insert(name);
            }
            (None, Ok(name)) => session.latest = vec![name],
            (None, Err(_)) => {}
        }
        session.judge_quietly(session.latest.clone())?;
        Ok(session)
    }

    pub fn note_save(&mut self, path: &Path) {
        self.saves.follow(path);
        if let Some(copy) = &mut self.copy {
            copy.is_edited = !copy.stamp.is_current();
        }
        if let Some(name) = self.saves.owner(path) {
            self.follow_the_user(&name, path);
            self.due.insert(name);
        }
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

    /// Moves the mark to a problem that the user has saved. Errands write cases and helpers too.
    fn follow_the_user(&mut self, name: &str, path: &Path) {
        let is_solution = path.starts_with(self.workspace.problem_folder(name).join("src"));
        let is_case = Case::split_file_name(&path.to_string_lossy()).is_some();
        let is_followed = self
            .settings
            .named
            .as_ref()
            .is_none_or(|named| named.iter().any(|it| it == name));
        if !is_followed || recent::is_untouched(self.workspace, name) {
            return;
        }
        if is_solution {
            self.dismiss_errand();
        }
        if let Some(errand) = self.errand.as_mut().filter(|it| it.is_search && !is_case) {
            errand.stop();
        }
        if is_solution || !self.errand.as_ref().is_some_and(Errand::is_running) {
            self.marked = Some(name.into());
        }
    }

    pub fn note_overflow(&mut self) {
        self.saves.follow(Path::new("/"));
        self.followed()
            .into_iter()
            .for_each(|name| self.outdate(name));
    }

    fn followed(&self) -> Vec<String> {
        let named = self.settings.named.iter().flatten();
        self.latest
            .iter()
            .chain(&self.listed)
            .chain(named)
            .cloned()
            .collect()
    }

    fn outdate(&mut self, name: String) {
        let is_shown = self.latest.contains(&name) || self.marked.as_ref() == Some(&name);
        if is_shown || self.settings.named.is_some() {
            self.due.insert(name);
        } else {
            self.statuses.remove(&name);
            self.reports.remove(&name);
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
        self.marked.take_if(|name| !self.workspace.exists(name));
        if self.marked.is_none() {
            self.marked = self.listed.first().cloned();
        }
        self.shown.take_if(|run| {
            !run.names.is_empty() && run.names.iter().all(|it| removed.contains(it))
        });
        removed
    }

    /// Starts a check of what was saved, and returns those problems.
    pub fn judge_due(&mut self) -> Result<Option<&[String]>> {
        let is_followed = |name: &String| {
            self.workspace.exists(name)
                && self
                    .settings
                    .named
                    .as_ref()
                    .is_none_or(|it| it.contains(name))
        };
        let (untouched, mut names): (Vec<_>, Vec<_>) = std::mem::take(&mut self.due)
            .into_iter()
            .filter(is_followed)
            .partition(|name| recent::is_untouched(self.workspace, name));
        self.statuses.extend(
            untouched
                .iter()
                .map(|name| (name.clone(), Status::Untouched)),
        );
        let Some(first) = names.first().cloned() else {
            if let Some(name) = untouched.first() {
                let is_of_its_contest = |marked: &String| contest_of(marked) == contest_of(name);
                self.turn_to(
                    &self
                        .marked
                        .clone()
                        .filter(is_of_its_contest)
                        .unwrap_or(name.clone()),
                )?;
            }
            self.judge_the_rest()?;
            return Ok(None);
        };
        self.latest = names.clone();
        let unfinished = self.shown.take().into_iter().flat_map(|run| run.names);
        names.extend(unfinished.filter(|name| {
            matches!(self.statuses.get(name), Some(Status::Judging)) && self.workspace.exists(name)
        }));
        self.statuses
            .extend(names.iter().map(|name| (name.clone(), Status::Judging)));
        names.sort_unstable();
        names.dedup();
        self.shown = Some(self.run(&Assignment::Check(Check {
            names,
            is_hurried: true,
            ..self.settings.check.clone()
        }))?);
        self.turn_to(&self.marked.clone().unwrap_or(first))?;
        Ok(Some(&self.latest))
    }

    pub fn judge_again(&mut self) {
        self.due.extend(self.marked.clone());
    }

    /// Moves the mark down the list, or up, and round its ends.
    pub fn move_mark(&mut self, steps: isize) -> Result<()> {
        let Some(place) = self
            .listed
            .iter()
            .position(|it| Some(it) == self.marked.as_ref())
        else {
            return Ok(());
        };
        let place = (place as isize + steps).rem_euclid(self.listed.len() as isize);
        self.errand.take_if(|errand| !errand.is_running());
        self.mark(&self.listed[place as usize].clone())
    }

    /// Of the problems that one page brings, the first gets the mark.
    pub fn note_arrival(&mut self, name: &str) -> Result<()> {
        let is_first = self
            .errand
            .as_mut()
            .is_some_and(|it| !std::mem::replace(&mut it.has_brought_one, true));
        if is_first {
            return self.mark(name);
        }
        self.turn_to(&self.marked.clone().unwrap_or(name.into()))
    }

    fn mark(&mut self, name: &str) -> Result<()> {
        self.marked = Some(name.into());
        self.turn_to(name)
    }

    /// Starts an errand in place of the last. `doing` is shown until it tells its progress.
    pub fn start_errand(&mut self, doing: &str, assignment: &Assignment) -> Result<()> {
        self.errand = None;
        let errand = Errand::new(Some(self.run(assignment)?), doing);
        self.errand = Some(Errand {
            is_search: matches!(assignment, Assignment::Stress { .. } | Assignment::Check(_)),
            ..errand
        });
        Ok(())
    }

    /// Shows a text that is safe to print, where an errand's would be.
    pub fn say(&mut self, text: &str) {
        self.errand
            .get_or_insert_with(|| Errand::new(None, ""))
            .text += text;
    }

    /// Stops the errand, or else clears its text away.
    pub fn stop_errand(&mut self) {
        match &mut self.errand {
            Some(errand) if errand.is_running() => errand.stop(),
            _ => self.errand = None,
        }
    }

    /// One that writes files is left to end.
    fn dismiss_errand(&mut self) {
        self.errand
            .take_if(|errand| errand.is_search || !errand.is_running());
    }

    pub fn start_copy(&mut self, name: String, is_forced: bool) -> Result<()> {
        self.copy = None;
        self.dismiss_errand();
        let stamp = Stamp::of(&self.saves.solution_files(&name), None);
        let run = self.run(&Assignment::Copy {
            name: name.clone(),
            is_forced,
        })?;
        let errand = Errand::new(Some(run), "");
        self.copy = Some(Copying {
            name,
            state: CopyState::Exporting,
            is_forced,
            is_edited: false,
            errand,
            stamp,
        });
        Ok(())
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
            ..place
                .saturating_sub(MOST_LISTED / 2)
                .min(names.len().saturating_sub(MOST_LISTED)),
        );
        names.truncate(MOST_LISTED);
        for name in names
            .iter()
            .filter(|name| recent::is_untouched(self.workspace, name))
        {
            self.statuses.insert(name.clone(), Status::Untouched);
        }
        if self
            .marked
            .as_ref()
            .is_none_or(|marked| !names.contains(marked))
        {
            self.marked = Some(name.into());
        }
        self.listed = names;
        Ok(())
    }

    /// Takes in a run's message, and returns it unless it is of a run that nobody waits for.
    pub fn hear(&mut self, number: usize, message: Message) -> Option<Message> {
        if let Message::Event(Event::Built { name, files }) = &message {
            self.saves
                .learn(name.clone(), files.iter().map(PathBuf::from).collect());
        }
        if let Some(copy) = self.copy.as_mut().filter(|copy| copy.errand.is_run(number)) {
            copy.hear(&message);
            return Some(message);
        }
        if let Some(errand) = self.errand.as_mut().filter(|errand| errand.is_run(number)) {
            errand.hear(&message);
            return Some(message);
        }
        let run = self
            .shown
            .iter()
            .chain(&self.quiet)
            .find(|run| run.number == number)?;
        match &message {
            Message::Event(Event::Judged { name, verdict }) => {
                self.statuses.insert(name.clone(), Status::Judged(*verdict));
            }
            Message::Output(text) | Message::Note(text) => {
                for name in &run.names {
                    *self.reports.entry(name.clone()).or_default() += text;
                }
            }
            _ => {}
        }
        self.shown
            .as_ref()
            .is_some_and(|run| run.number == number)
            .then_some(message)
    }

    /// Returns whether it was a copy that has ended badly.
    pub fn note_end(&mut self, number: usize) -> bool {
        if let Some(errand) = self.errand.as_mut().filter(|errand| errand.is_run(number)) {
            errand.run = None;
        }
        self.end_check(number);
        let Some(copy) = self.copy.as_mut().filter(|copy| copy.errand.is_run(number)) else {
            return false;
        };
        let has_failed = copy.end();
        let text = copy.errand.text.clone();
        if has_failed {
            self.dismiss_errand();
        }
        self.say(&text);
        has_failed
    }

    /// A check that ends without a verdict has met an error.
    fn end_check(&mut self, number: usize) {
        let is_it = |run: &mut Worker| run.number == number;
        let ended = self
            .quiet
            .take_if(is_it)
            .or_else(|| self.shown.take_if(is_it));
        for name in ended.into_iter().flat_map(|run| run.names) {
            let status = self.statuses.entry(name).or_insert(Status::Judging);
            if matches!(status, Status::Judging) {
                *status = Status::Judged(Verdict::Error);
            }
        }
    }

    /// Once nothing else runs, judges the listed problems that have no status.
    fn judge_the_rest(&mut self) -> Result<()> {
        let mut errands = self
            .errand
            .iter()
            .chain(self.copy.iter().map(|copy| &copy.errand));
        if self.shown.is_some() || self.quiet.is_some() || errands.any(Errand::is_running) {
            return Ok(());
        }
        // One at a time, so that each has a report of its own.
        let next = self
            .marked
            .iter()
            .chain(&self.listed)
            .find(|name| !self.statuses.contains_key(*name));
        self.judge_quietly(Vec::from_iter(next.cloned()))
    }

    fn judge_quietly(&mut self, names: Vec<String>) -> Result<()> {
        if !names.is_empty() {
            let check = Check {
                names,
                jobs: Some(1),
                is_hurried: true,
                ..Check::default()
            };
            self.quiet = Some(self.run(&Assignment::Check(check))?);
        }
        Ok(())
    }

    fn run(&mut self, assignment: &Assignment) -> Result<Worker> {
        // It would hold up the run that the user waits for.
        self.quiet = None;
        if let Assignment::Check(check) = assignment {
            self.reports.retain(|name, _| !check.names.contains(name));
        }
        self.runs_started += 1;
        Worker::start(assignment, self.runs_started, self.sender.clone())
    }
}
