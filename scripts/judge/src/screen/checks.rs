//! Decides which problems are judged when: what was saved at once, and the rest when nothing runs.

use super::board::{Board, Status};
use super::worker::{Spawner, Worker};
use crate::find::recent;
use crate::model::{Event, Summary, Verdict, contest_of};
use crate::report::protocol::{Check, Message, WorkerRequest};
use anyhow::Result;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Checks {
    /// The problems that were saved last.
    pub latest: Vec<String>,
    pub due: BTreeSet<String>,
    /// The check that the user waits for.
    shown: Option<Worker>,
    /// Judges the rest of the contest, when nothing else runs.
    quiet: Option<Worker>,
    /// Those that have their verdict, and whose search for a wrong answer was cut short.
    unsearched: BTreeSet<String>,
}

impl Checks {
    /// The problems whose files are watched.
    pub fn followed(&self, board: &Board) -> Vec<String> {
        let named = board.named.iter().flatten();
        self.latest
            .iter()
            .chain(&board.listed)
            .chain(named)
            .cloned()
            .collect()
    }

    /// Something that the problem rests on has changed.
    pub fn outdate(&mut self, board: &mut Board, name: String) {
        let is_shown = self.latest.contains(&name) || board.marked.as_ref() == Some(&name);
        if is_shown || board.named.is_some() {
            self.due.insert(name);
        } else {
            board.statuses.remove(&name);
            board.reports.remove(&name);
            self.make_way(board);
        }
    }

    /// Ends what would hold up a run that the user waits for.
    pub fn make_way(&mut self, board: &Board) {
        let has_verdict = |name: &String| {
            matches!(
                board.statuses.get(name),
                Some(Status::Comparing | Status::Judged(_))
            )
        };
        let searching = self
            .shown
            .take_if(|run| board.has_screen && run.names.iter().all(has_verdict));
        let ended = searching.into_iter().chain(self.quiet.take());
        self.unsearched
            .extend(ended.flat_map(|run| run.names).filter(has_verdict));
    }

    /// Forgets the problems that were removed, and returns them.
    pub fn drop_removed(&mut self, board: &mut Board) -> Vec<String> {
        let workspace = board.workspace;
        let mut removed = self.followed(board);
        removed.retain(|name| !workspace.exists(name));
        removed.sort_unstable();
        removed.dedup();
        removed.retain(|name| board.statuses.remove(name).is_some() || self.latest.contains(name));
        self.latest.retain(|name| workspace.exists(name));
        self.shown
            .take_if(|run| run.names.iter().all(|it| removed.contains(it)));
        board.drop_removed();
        removed
    }

    /// Starts a check of what was saved, and returns whether there was any.
    pub fn judge_due(
        &mut self,
        board: &mut Board,
        spawner: &mut Spawner,
        check: &Check,
    ) -> Result<bool> {
        let workspace = board.workspace;
        let (untouched, mut names): (Vec<_>, Vec<_>) = std::mem::take(&mut self.due)
            .into_iter()
            .filter(|name| workspace.exists(name) && board.may_follow(name))
            .partition(|name| recent::is_untouched(workspace, name));
        for name in &untouched {
            board.statuses.insert(name.clone(), Status::Untouched);
        }
        let Some(first) = names.first().cloned() else {
            if let Some(name) = untouched.first() {
                let marked = board
                    .marked
                    .clone()
                    .filter(|it| contest_of(it) == contest_of(name));
                board.turn_to(marked.as_ref().unwrap_or(name));
            }
            return Ok(false);
        };

        self.latest = names.clone();
        self.make_way(board);
        let interrupted = self.shown.take().into_iter().flat_map(|run| run.names);
        names.extend(interrupted.filter(|name| {
            matches!(board.statuses.get(name), Some(Status::Judging)) && workspace.exists(name)
        }));
        names.sort_unstable();
        names.dedup();
        for name in &names {
            board.statuses.insert(name.clone(), Status::Judging);
        }
        self.shown = Some(self.start(
            board,
            spawner,
            Check {
                names,
                ..check.clone()
            },
        )?);
        board.refresh(&first);
        Ok(true)
    }

    /// Unless a check runs, judges a listed problem that has no status. One at a time, so that
    /// each has a report of its own.
    pub fn judge_the_rest(&mut self, board: &mut Board, spawner: &mut Spawner) -> Result<()> {
        if self.shown.is_some() || self.quiet.is_some() {
            return Ok(());
        }
        let mut listed = board.marked.iter().chain(&board.listed);
        let next = listed
            .find(|name| !board.statuses.contains_key(*name) || self.unsearched.contains(*name))
            .cloned();
        self.judge_quietly(board, spawner, Vec::from_iter(next))
    }

    pub fn judge_quietly(
        &mut self,
        board: &mut Board,
        spawner: &mut Spawner,
        names: Vec<String>,
    ) -> Result<()> {
        if !names.is_empty() {
            let check = Check {
                names,
                jobs: Some(1),
                ..Check::default()
            };
            self.quiet = Some(self.start(board, spawner, check)?);
        }
        Ok(())
    }

    /// Takes in a check's message, and returns whether the user waits for that check.
    pub fn note_message(&mut self, board: &mut Board, number: usize, message: &Message) -> bool {
        let is_it = |run: &&Worker| run.number == number;
        let Some(run) = self.shown.iter().chain(&self.quiet).find(is_it) else {
            return false;
        };
        match message {
            Message::Event(Event::Judged { name, summary }) => {
                board
                    .statuses
                    .insert(name.clone(), Status::Judged(summary.clone()));
            }
            Message::Event(Event::Comparing { name }) => {
                board.statuses.insert(name.clone(), Status::Comparing);
            }
            Message::Examples { name, examples } => {
                board.examples.insert(name.clone(), examples.clone());
            }
            Message::Output(text) | Message::Note(text) => {
                for name in &run.names {
                    *board.reports.entry(name.clone()).or_default() += text;
                }
            }
            _ => {}
        }
        self.shown.iter().any(|run| run.number == number)
    }

    /// A check that ends without a verdict has met an error.
    pub fn note_end(&mut self, board: &mut Board, number: usize) {
        let is_it = |run: &mut Worker| run.number == number;
        let ended = self
            .quiet
            .take_if(is_it)
            .or_else(|| self.shown.take_if(is_it));
        for name in ended.into_iter().flat_map(|run| run.names) {
            let status = board.statuses.entry(name).or_insert(Status::Judging);
            if matches!(status, Status::Judging | Status::Comparing) {
                *status = Status::Judged(Summary::of(Verdict::Error));
            }
        }
    }

    fn start(&mut self, board: &mut Board, spawner: &mut Spawner, check: Check) -> Result<Worker> {
        self.make_way(board);
        self.unsearched.retain(|name| !check.names.contains(name));
        board.reports.retain(|name, _| !check.names.contains(name));
        board.examples.retain(|name, _| !check.names.contains(name));
        spawner.start(&WorkerRequest::Check(Check {
            asks_reference: check.asks_reference || board.has_screen,
            is_hurried: true,
            ..check
        }))
    }
}
