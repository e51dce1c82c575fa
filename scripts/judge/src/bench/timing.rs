//! Times a solution on its heaviest case, beside other programs.

use crate::judging::{Provenance, Submission};
use crate::model::{Case, Failure, Label, Limits, Program, Verdict};
use crate::run::{ANSWER, INPUT, OUTPUT, Runner};
use crate::text;
use std::path::{Path, PathBuf};
use std::time::Duration;

const ROUNDS: usize = 41;
/// A slow program sits out the later rounds once it has had this much time.
const TIME_PER_PROGRAM: Duration = Duration::from_secs(2);

pub struct Benchmark {
    pub case: String,
    /// The solution comes first.
    pub contestants: Vec<Contestant>,
}

pub struct Contestant {
    pub label: String,
    pub failed_with: Option<Verdict>,
    /// `None` stands for `cat`.
    program: Option<Program>,
    times: Vec<Duration>,
}

/// `rivals` are folders that may hold a program of the problem's name.
pub fn race(
    runner: &mut Runner,
    submission: &Submission,

    rivals: &[PathBuf],
) -> Result<Benchmark, Failure> {
    let problem = &submission.task.problem;
    let case = heaviest(runner, submission)?;
    let files = case.files.as_ref().expect("the case has passed");
    let input = runner.stage(&mut text::open(&files.input)?, INPUT)?;
    let mut contestants = vec![Contestant::new(
        "solution",
        Some(submission.program.clone()),
    )];
    let mut answer = None;
    if let Some(expected) = &files.expected {
        std::io::copy(
            &mut text::open(expected)?,
            &mut std::fs::File::create(answer.insert(runner.path(ANSWER)))?,
        )?;
        contestants.push(Contestant::new("cat of the output", None));
    }
    if let Some(brute) = &submission.helpers.brute {
        contestants.push(Contestant::new(&brute.file_name(), Some(brute.clone())));
    }
    for rival in rivals
        .iter()
        .filter(|folder| folder.join(&problem.name).is_file())
    {
        let program = Program::ready(&rival.join(&problem.name).canonicalize()?);
        contestants.push(Contestant::new(&rival.display().to_string(), Some(program)));
    }
    // Taking turns spreads any disturbance over all of them.
    for _ in 0..ROUNDS {
        for contestant in contestants
            .iter_mut()
            .filter(|it| it.times.iter().sum::<Duration>() < TIME_PER_PROGRAM)
        {
            contestant.run_once(runner, submission, &input, answer.as_deref())?;
        }
    }
    Ok(Benchmark {
        case: case.name.clone(),
        contestants,
    })
}

/// The case that takes the most CPU time; among the instant ones, the one with most input.
fn heaviest<'a>(runner: &mut Runner, submission: &'a Submission) -> Result<&'a Case, Failure> {
    let mut weighed = Vec::new();
    for case in &submission.task.cases {
        let result = submission.judge_case(runner, case);
        if let Some(failure) = result.outcome.failure() {
            return Err(failure.clone().with(Label::Case, &case.name));
        }
        weighed.push((
            (
                result.cost.cpu.as_millis() / 2,
                runner.path(INPUT).metadata()?.len(),
            ),
            case,
        ));
    }
    let heaviest = weighed.into_iter().max_by_key(|(weight, _)| *weight);
    heaviest
        .map(|(_, case)| case)
        .ok_or_else(|| Failure::error("only stored cases are timed"))
}

impl Contestant {
    fn new(label: &str, program: Option<Program>) -> Self {
        Self {
            label: label.into(),
            failed_with: None,
            program,
            times: Vec::new(),
        }
    }

    fn run_once(
        &mut self,
        runner: &mut Runner,
        submission: &Submission,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<(), Failure> {
        let Some(program) = &self.program else {
            let run = runner.run(
                &Program::ready(Path::new("cat")),
                &[ANSWER],
                None,
                OUTPUT,
                Limits::HELPER,
            )?;
            self.times.push(run.cost.wall);
            return Ok(());
        };
        let rival = Submission {
            limits: Limits::HELPER,
            ..submission.of(program.clone())
        };
        let result = rival.judge(runner, input, answer, Provenance::Stored);
        self.times.push(result.cost.wall);
        match result.outcome.failure().cloned() {
            Some(failure) if failure.verdict == Verdict::Error => return Err(failure),
            Some(failure) => self.failed_with = Some(failure.verdict),
            None => {}
        }
        Ok(())
    }

    pub fn median(&self) -> Duration {
        let mut times = self.times.clone();
        times.sort_unstable();
        times[times.len() / 2]
    }
}
