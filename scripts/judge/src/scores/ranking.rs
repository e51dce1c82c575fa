//! Sets a run against each case's best score, the previous run and the best run.

use super::history::{History, PastRun, Scores, Snapshot};
use crate::find::{Workspace, files_below};
use crate::judging::{Prepared, outputs_folder};
use crate::model::{Case, Goal, Helper, Problem, ProblemResult, Profile, Score, Tool};
use anyhow::{Context, Result};
use std::cmp::Ordering;
use std::fs;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

/// A split of wins and losses that chance gives less often than this is more than noise.
const SIGNIFICANCE: f64 = 0.05;

/// What runs are measured by: the present cases, under the present scorer.
pub struct Scale {
    goal: Goal,
    keys: Vec<String>,
}

/// A check of a scored problem, from before its first case.
pub struct ScoredRun<'a> {
    workspace: &'a Workspace,
    scale: Scale,
    /// Only a whole run has them.
    sources: Option<Snapshot>,
}

pub struct Ranking {
    /// The worst first.
    pub cases: Vec<RankedCase>,
    pub mean_relative: f64,
    /// A part of a run is not remembered, and has none.
    pub number: Option<u64>,
    pub previous: Option<HeadToHead>,
    pub best: Option<HeadToHead>,
    pub outputs: String,
}

pub struct RankedCase {
    pub name: String,
    pub score: Option<Score>,
    /// Before this run.
    pub best: Option<Score>,
    pub relative: f64,
}

/// This run against an earlier one, on the cases that they share.
pub struct HeadToHead {
    pub number: u64,
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
    /// Of the lost ones, those that now have no score.
    pub newly_failed: usize,
}

impl Scale {
    pub fn of(problem: &Problem, cases: &[Case]) -> Result<Self> {
        let goal = problem
            .settings
            .goal
            .with_context(|| format!("{} is not a scored problem", problem.name))?;
        let mut scorer_files = Vec::new();
        if problem.tool.is_some() {
            scorer_files = files_below(&problem.cases_folder.join(Tool::FOLDER).join("src"))?;
            scorer_files.sort_unstable();
        }
        let referees = [Helper::Checker, Helper::Interactor].map(|helper| problem.helper(helper));
        scorer_files.extend(referees.into_iter().flatten().map(Into::into));
        let mut scorer = Xxh3::with_seed(goal as u64);
        for file in scorer_files {
            scorer.update(&fs::read(file)?);
        }
        let key = |case: &Case| {
            let input = case
                .files
                .iter()
                .flat_map(|files| crate::text::read(&files.input))
                .next();
            format!(
                "{:016x}",
                xxh3_64_with_seed(&input.unwrap_or_default(), scorer.digest())
            )
        };
        Ok(Self {
            goal,
            keys: cases.iter().map(key).collect(),
        })
    }

    /// A run's score on each case.
    pub fn scores_of(&self, run: &PastRun) -> Vec<Option<Score>> {
        self.keys
            .iter()
            .map(|key| score_in(&run.scores, key))
            .collect()
    }

    pub fn mean_relative(&self, scores: &Scores, history: &History) -> f64 {
        let relative = |key: &String| {
            self.goal
                .relative(score_in(scores, key), score_in(&history.best_scores, key))
        };
        self.keys.iter().map(relative).sum::<f64>() / self.keys.len().max(1) as f64
    }

    /// The one that scored the most cases; of those, the one with the best mean relative score.
    pub fn best_run<'a>(&self, history: &'a History) -> Option<&'a PastRun> {
        let merit = |run: &PastRun| {
            let scores: Vec<_> = self
                .scores_of(run)
                .into_iter()
                .flatten()
                .map(Some)
                .collect();
            (
                scores.len(),
                self.mean_relative(&run.scores, history),
                Score::total(scores),
            )
        };
        let merits = history
            .runs
            .iter()
            .map(|run| (run, merit(run)))
            .filter(|(_, merit)| merit.0 > 0);
        let best = merits.max_by(|(_, a), (_, b)| {
            a.0.cmp(&b.0)
                .then(a.1.total_cmp(&b.1))
                .then(self.goal.compare(a.2, b.2))
        });
        best.map(|(run, _)| run)
    }

    fn duel(&self, scores: &Scores, other: &PastRun) -> Option<HeadToHead> {
        let mut duel = HeadToHead {
            number: other.number,
            won: 0,
            lost: 0,
            tied: 0,
            newly_failed: 0,
        };
        for (key, &own) in scores {
            let Some(&theirs) = other.scores.get(key) else {
                continue;
            };
            match self.goal.compare(own, theirs) {
                Ordering::Greater => duel.won += 1,
                Ordering::Less => duel.lost += 1,
                Ordering::Equal => duel.tied += 1,
            }
            duel.newly_failed += usize::from(own.is_none() && theirs.is_some());
        }
        (duel.won + duel.lost + duel.tied > 0).then_some(duel)
    }
}

fn score_in(scores: &Scores, key: &str) -> Option<Score> {
    scores.get(key).copied().flatten()
}

impl<'a> ScoredRun<'a> {
    /// The files are read now, since they may be edited while a long run goes on.
    pub fn start(prepared: &'a Prepared) -> Result<Option<Self>> {
        let Ok(submission) = &prepared.submission else {
            return Ok(None);
        };
        let task = &submission.task;
        if !task.problem.is_scored() || task.cases.is_empty() {
            return Ok(None);
        }
        let is_whole = task.cases.len() == task.all_cases.len()
            && submission.program.profile == Profile::Release;
        let sources = is_whole.then(|| Snapshot::of(&task.problem)).transpose()?;
        Ok(Some(Self {
            workspace: submission.workspace,
            scale: Scale::of(&task.problem, &task.cases)?,
            sources,
        }))
    }

    /// Also remembers the run, if it is a whole one.
    pub fn rank(&self, result: &ProblemResult) -> Result<Ranking> {
        let Self {
            workspace,
            scale,
            sources,
        } = self;
        let mut history = History::open(workspace, &result.name)?;
        let mut scores = Scores::new();
        let mut cases = Vec::new();
        for (key, case) in scale.keys.iter().zip(&result.cases) {
            let best = score_in(&history.best_scores, key);
            let new_best = std::cmp::max_by(best, case.score, |a, b| scale.goal.compare(*a, *b));
            history.best_scores.insert(key.clone(), new_best);
            scores.insert(key.clone(), case.score);
            let relative = scale.goal.relative(case.score, new_best);
            cases.push(RankedCase {
                name: case.name.clone(),
                score: case.score,
                best,
                relative,
            });
        }
        cases.sort_by(|a, b| a.relative.total_cmp(&b.relative));
        let mean_relative = scale.mean_relative(&scores, &history);
        let previous = history
            .runs
            .iter()
            .rev()
            .find_map(|run| scale.duel(&scores, run));
        let best = scale
            .best_run(&history)
            .and_then(|run| scale.duel(&scores, run));
        let spared = best.as_ref().map(|duel| duel.number);
        let number = sources
            .as_ref()
            .map(|sources| history.add(scores, sources, spared))
            .transpose()?;
        let outputs = workspace.show(&outputs_folder(workspace, &result.name));
        Ok(Ranking {
            cases,
            mean_relative,
            number,
            previous,
            best,
            outputs,
        })
    }
}

impl HeadToHead {
    /// The two-sided sign test: how often tossing a coin for each case is at least as lopsided.
    pub fn p_value(&self) -> f64 {
        let tosses = (self.won + self.lost) as f64;
        let mut log_chance = -tosses * 2_f64.ln();
        let mut tail = 0.0;
        for heads in 0..=self.won.min(self.lost) {
            tail += log_chance.exp();
            log_chance += ((tosses - heads as f64) / (heads + 1) as f64).ln();
        }
        (2.0 * tail).min(1.0)
    }

    pub fn is_more_than_noise(&self) -> bool {
        self.p_value() < SIGNIFICANCE
    }
}
