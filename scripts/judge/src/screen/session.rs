//! The state of a watch. Saves go to `Checks`, keys start jobs, and both show on the `Board`.

use super::board::{Board, Status};
use super::checks::Checks;
use super::copying::Copying;
use super::jobs::Job;
use super::saves::Saves;
use super::worker::{Spawner, WatchEvent};
use crate::find::recent;
use crate::model::{Case, Event, Verdict};
use crate::report::protocol::{Check, Message, WorkerRequest};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

/// A job's text of this length pushes nothing off the screen.
const FEW_LINES: usize = 3;

pub struct Session<'a> {
    pub board: Board<'a>,
    /// For each check, but for its names.
    pub check: Check,
    pub job: Option<Job>,
    pub copy: Option<Copying>,
    checks: Checks,
    saves: Saves<'a>,
    spawner: Spawner,
}

impl<'a> Session<'a> {
    pub fn start(mut board: Board<'a>, check: Check, sender: Sender<WatchEvent>) -> Result<Self> {
        let saves = Saves::new(board.workspace, sender.clone())?;
        let mut spawner = Spawner::new(sender, board.has_screen);
        let mut checks = Checks::default();
        match (board.named.clone(), recent::saved_last(board.workspace)) {
            (Some(named), _) => {
                board.turn_to(&named[0]);
                checks.due.extend(named);
            }
            (None, Ok(name)) if board.has_screen => checks.due.extend([name]),
            (None, Ok(name)) => {
                checks.latest = vec![name.clone()];
                checks.judge_quietly(&mut board, &mut spawner, vec![name])?;
            }
            (None, Err(_)) => {}
        }
        Ok(Self {
            board,
            check,
            job: None,
            copy: None,
            checks,
            saves,
            spawner,
        })
    }

    pub fn note_save(&mut self, path: &Path) {
        self.saves.follow(path);
        if let Some(copy) = &mut self.copy {
            copy.note_save();
        }
        if let Some(name) = self.saves.owner(path) {
            self.follow_the_user(&name, path);
            self.checks.due.insert(name);
        }
        for name in self.checks.followed(&self.board) {
            let is_unbuilt = match self.board.statuses.get(&name) {
                Some(Status::Judged(summary)) => {
                    matches!(summary.verdict, Verdict::CompileError | Verdict::Error)
                }
                status => !matches!(status, Some(Status::Untouched)),
            };
            if self.saves.is_used_by(path, &name)
                || (is_unbuilt && self.saves.may_be_missed_by(path, &name))
            {
                self.checks.outdate(&mut self.board, name);
            }
        }
    }

    /// Moves the mark to a problem that the user has saved. Errands write cases and helpers too.
    fn follow_the_user(&mut self, name: &str, path: &Path) {
        let workspace = self.board.workspace;
        if !self.board.may_follow(name) || recent::is_untouched(workspace, name) {
            return;
        }
        let is_solution = path.starts_with(workspace.problem_folder(name).join("src"));
        let is_case = Case::split_file_name(&path.to_string_lossy()).is_some();
        if is_solution {
            self.dismiss_job();
        }
        if let Some(job) = self.job.as_mut().filter(|it| it.is_search && !is_case) {
            job.stop();
        }
        if is_solution || !self.job.as_ref().is_some_and(Job::is_running) {
            self.board.marked = Some(name.into());
        }
    }

    pub fn note_overflow(&mut self) {
        self.saves.follow(Path::new("/"));
        for name in self.checks.followed(&self.board) {
            self.checks.outdate(&mut self.board, name);
        }
    }

    /// Forgets the problems that were removed, and returns them.
    pub fn drop_removed(&mut self) -> Vec<String> {
        self.checks.drop_removed(&mut self.board)
    }

    /// Starts a check of what was saved, and returns those problems.
    pub fn judge_due(&mut self) -> Result<Option<&[String]>> {
        if self
            .checks
            .judge_due(&mut self.board, &mut self.spawner, &self.check)?
        {
            return Ok(Some(&self.checks.latest));
        }
        let copying = self.copy.iter().map(|copy| &copy.job);
        if !self.job.iter().chain(copying).any(Job::is_running) {
            self.checks
                .judge_the_rest(&mut self.board, &mut self.spawner)?;
        }
        Ok(None)
    }

    pub fn judge_again(&mut self) {
        self.checks.due.extend(self.board.marked.clone());
    }

    pub fn move_mark(&mut self, steps: isize) {
        self.job.take_if(|job| !job.is_running());
        self.board.move_mark(steps);
    }

    /// Of the problems that one page brings, the first gets the mark.
    pub fn note_arrival(&mut self, name: &str) {
        match &mut self.job {
            Some(job) if !job.has_brought_one => {
                job.has_brought_one = true;
                self.board.mark(name);
            }
            _ => self.board.refresh(name),
        }
    }

    /// Starts a job in place of the last. `doing` is shown until it tells its progress.
    pub fn start_job(&mut self, doing: &str, request: &WorkerRequest) -> Result<()> {
        self.job = None;
        self.checks.make_way(&self.board);
        let mut job = Job::new(Some(self.spawner.start(request)?), doing);
        job.is_search = matches!(
            request,
            WorkerRequest::Stress { .. } | WorkerRequest::Check(_)
        );
        if let WorkerRequest::Check(check) = request {
            self.board
                .reports
                .retain(|name, _| !check.names.contains(name));
        }
        self.job = Some(job);
        Ok(())
    }

    /// Shows a text that is safe to print, where a job's would be.
    pub fn say(&mut self, text: &str) {
        self.job.take_if(|job| job.is_outdated);
        self.job.get_or_insert_with(|| Job::new(None, "")).text += text;
    }

    /// Stops the job, or else clears its text away.
    pub fn stop_job(&mut self) {
        match &mut self.job {
            Some(job) if job.is_running() => job.stop(),
            _ => self.job = None,
        }
    }

    /// One that writes files is left to end.
    fn dismiss_job(&mut self) {
        self.job.take_if(|job| job.is_search || !job.is_running());
    }

    pub fn start_copy(&mut self, name: String, is_forced: bool) -> Result<()> {
        self.dismiss_job();
        if let Some(summary) = self
            .board
            .summary(&name)
            .filter(|it| it.verdict.is_failure() && !is_forced)
        {
            // An older export must not stay to be submitted in its place.
            self.say(&format!(
                "It gets {}, so it is not copied. To export it in spite of this, press C.\n",
                summary.verdict.code()
            ));
            let worker = self.spawner.start(&WorkerRequest::Withdraw)?;
            self.copy = Some(Copying::refused(name, worker));
            return Ok(());
        }
        self.copy = None;
        self.checks.make_way(&self.board);

        let worker = self.spawner.start(&WorkerRequest::Copy {
            name: name.clone(),
            is_forced,
        })?;
        self.copy = Some(Copying::new(name, is_forced, worker));
        Ok(())
    }

    /// Takes in a worker's message, and returns it unless nobody waits for that worker.
    pub fn note_message(&mut self, number: usize, message: Message) -> Option<Message> {
        if let Message::Event(Event::Built { name, files }) = &message {
            self.saves
                .learn(name.clone(), files.iter().map(PathBuf::from).collect());
        }
        if let Some(copy) = self.copy.as_mut().filter(|copy| copy.job.is_run(number)) {
            if let Message::Copied { stamp, .. } = &message {
                self.saves.learn(copy.name.clone(), stamp.sources());
            }
            copy.note_message(&message);
        } else if let Some(job) = self.job.as_mut().filter(|job| job.is_run(number)) {
            job.note_message(&message);
        } else if !self.checks.note_message(&mut self.board, number, &message) {
            return None;
        }
        let needs_the_user = match &message {
            Message::Event(Event::Judged { summary, .. }) => {
                summary.verdict.is_failure() || summary.unsure.is_some()
            }
            other => matches!(other, Message::Examples { .. }),
        };

        if let Some(job) = self
            .job
            .as_mut()
            .filter(|it| needs_the_user && !it.is_running())
        {
            job.is_outdated |= job.text.lines().count() > FEW_LINES;
        }
        Some(message)
    }

    /// Returns whether it was a copy that has ended badly.
    pub fn note_end(&mut self, number: usize) -> bool {
        if let Some(job) = self.job.as_mut().filter(|job| job.is_run(number)) {
            job.run = None;
        }
        self.checks.note_end(&mut self.board, number);
        let Some(copy) = self.copy.as_mut().filter(|copy| copy.job.is_run(number)) else {
            return false;
        };
        let has_failed = copy.end();
        let text = copy.job.text.clone();
        if has_failed {
            self.dismiss_job();
        }
        self.say(&text);
        has_failed
    }
}
