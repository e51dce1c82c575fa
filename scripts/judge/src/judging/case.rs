//! Judges one executable on one input.

use crate::build::Executables;
use crate::compare::{self, Comparison};
use crate::find::{Case, Helper, Problem};
use crate::run::{Conversation, Cost, EXPECTED, INPUT, Limits, OUTPUT, Outcome, Runner, SPARE};
use crate::verdict::{CaseResult, Failure, Verdict};
use crate::{report, stored};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const PREVIEW_BYTES: u64 = 1024;

/// A solution that is ready to be judged by its problem's rules.
pub struct Entry {
    pub solution: PathBuf,
    pub limits: Limits,
    referee: Referee,
}

enum Referee {
    Comparison(Comparison),
    Checker(PathBuf),
    Interactor(PathBuf),
}

impl Entry {
    pub fn new(
        problem: &Problem,
        solution: PathBuf,
        helpers: &Executables,
    ) -> Result<Self, Failure> {
        let built = |helper| helpers.of(&problem.helper(helper));
        let referee = match problem.referee {
            None => Referee::Comparison(problem.settings.comparison),
            Some(Helper::Interactor) => Referee::Interactor(built(Helper::Interactor)?),
            Some(checker) => Referee::Checker(built(checker)?),
        };
        Ok(Self { solution, limits: problem.settings.limits, referee })
    }

    pub fn judge(&self, runner: &mut Runner, case: &Case) -> CaseResult {
        let mut cost = Cost::default();
        let mut attempt = || {
            let files = case.files.as_ref().map_err(|fault| Failure::new(Verdict::Error, fault))?;
            runner.stage(stored::open(&files.input)?, INPUT)?;
            self.judge_staged(runner, files.expected.as_deref(), &mut cost)
        };
        let failure = attempt().err();
        CaseResult { name: case.name.clone(), cost, failure }
    }

    /// Judges the input that the runner holds, and sets `cost` once the solution has run.
    pub fn judge_staged(
        &self,
        runner: &mut Runner,
        expected: Option<&Path>,
        cost: &mut Cost,
    ) -> Result<(), Failure> {
        let judged = match (&self.referee, expected) {
            (Referee::Interactor(interactor), _) => {
                let conversation = runner.converse(&self.solution, interactor, self.limits)?;
                *cost = conversation.solution.cost;
                judge_conversation(&conversation)
            }
            (_, None) => Err(Failure::new(Verdict::Error, "there is no expected output")),
            (Referee::Comparison(comparison), Some(expected)) => {
                let run = self.run(runner, expected, cost);
                run.and_then(|run| compare_output(runner, *comparison, expected, &run))
            }
            (Referee::Checker(checker), Some(expected)) => {
                let run = self.run(runner, expected, cost);
                run.and_then(|run| ask_checker(runner, checker, expected, &run))
            }
        };
        judged.map_err(|failure| Failure { input: input_preview(runner), ..failure })
    }

    fn run(
        &self,
        runner: &mut Runner,
        expected: &Path,
        cost: &mut Cost,
    ) -> Result<Outcome, Failure> {
        let run = runner.run(&self.solution, &[], Some(INPUT), OUTPUT, self.limits)?;
        *cost = run.cost;
        let Some(failure) = run.failure() else {
            return Ok(run);
        };
        // A damaged case is the graver news.
        stored::verify(expected)?;
        Err(failure)
    }
}

fn compare_output(
    runner: &Runner,
    comparison: Comparison,
    expected: &Path,
    run: &Outcome,
) -> Result<(), Failure> {
    let open = || -> io::Result<[Box<dyn Read>; 2]> {
        Ok([Box::new(stored::open(expected)?), Box::new(File::open(runner.path(OUTPUT))?)])
    };
    let Some(difference) = comparison.difference(&open)? else {
        return Ok(());
    };
    let hint = compare::hint(comparison, run.output_bytes, &open)?;
    let mut failure = Failure::new(Verdict::WrongAnswer, report::describe(&difference));
    failure.difference = Some(Box::new(difference));
    Err(failure.with("stderr", &run.stderr).with("hint", hint.unwrap_or_default()))
}

fn ask_checker(
    runner: &mut Runner,
    checker: &Path,
    expected: &Path,
    run: &Outcome,
) -> Result<(), Failure> {
    runner.stage(stored::open(expected)?, EXPECTED)?;
    let checked = runner.run(checker, &[INPUT, OUTPUT, EXPECTED], None, SPARE, Limits::HELPER)?;
    referee_verdict(Helper::Checker, &checked).map_err(|failure| {
        let shown = |file| preview(&runner.path(file)).unwrap_or_default();
        let failure = failure.with("expected", &shown(EXPECTED)).with("printed", &shown(OUTPUT));
        match failure.verdict {
            Verdict::Error => failure,
            _ => failure.with("stderr", &run.stderr),
        }
    })
}

fn judge_conversation(conversation: &Conversation) -> Result<(), Failure> {
    let Conversation { solution, interactor, exchange } = conversation;
    let failure = match (solution.failure(), referee_verdict(Helper::Interactor, interactor)) {
        (None, Ok(())) => return Ok(()),
        (_, Err(failure)) if failure.verdict == Verdict::Error => failure,
        (None, Err(failure)) => failure.with("stderr", &solution.stderr),
        (Some(failure), _) => failure,
    };
    let hint = match solution.is_stuck() {
        true => "both sides were waiting; flush the output before each read",
        false => "",
    };
    Err(failure.with("exchange", exchange).with("hint", hint))
}

/// Exit 0 accepts, 1 or 2 rejects, and anything else is the referee's own fault.
fn referee_verdict(referee: Helper, run: &Outcome) -> Result<(), Failure> {
    match (run.status.code(), run.broken_limit()) {
        (Some(1 | 2), None) => {
            let rejection =
                Failure::new(Verdict::WrongAnswer, format!("the {} rejected it", referee.name()));
            Err(rejection.with("reason", &run.stderr))
        }
        _ => run.blame_helper(&referee.file_name()),
    }
}

pub fn input_preview(runner: &Runner) -> Option<String> {
    preview(&runner.path(INPUT))
}

fn preview(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    File::open(path).ok()?.take(PREVIEW_BYTES).read_to_end(&mut start).ok()?;
    let is_cut = start.len() as u64 == PREVIEW_BYTES;
    Some(stored::decode(&start) + if is_cut { "…" } else { "" })
}
