//! Finds a case's score in what a helper, a tool or the solution has said.

use crate::model::{Failure, Label, Limits, Program, Score, Verdict};
use crate::run::{Ending, Execution, OUTPUT, Runner, SPARE, TESTLIB_POINTS, ends_of};
use crate::text;
use std::path::Path;

/// The score of a referee that has accepted. `said` is all that it printed.
pub fn of_referee(referee: &Program, run: &Execution, said: &str) -> Result<Score, Failure> {
    let claim = if run.ending == Ending::Exited(TESTLIB_POINTS) {
        said.rsplit_once("points ")
            .and_then(|(_, rest)| rest.split_whitespace().next())
    } else {
        Score::last_claim(said)
    };
    claim.and_then(Score::parse).ok_or_else(|| {
        let fault = match claim {
            Some(claim) => {
                format!("gave the score `{claim}`, which is no number of up to 30 digits")
            }
            None => "printed no `Score = N`".into(),
        };
        Failure::error(format!("{} {fault}", referee.file_name()))
            .with(Label::Reason, &ends_of(said))
    })
}

/// All that the helper printed whose stdout is the runner's file `SPARE`.
pub fn said_by(runner: &Runner, run: &Execution) -> std::io::Result<String> {
    Ok(text::decode(&std::fs::read(runner.path(SPARE))?) + &run.stderr)
}

/// Has AtCoder's `vis` score the runner's output file.
pub fn ask_vis(runner: &mut Runner, vis: &Program, input: &Path) -> Result<Score, Failure> {
    let run = runner.run(
        vis,
        &[&input.to_string_lossy(), OUTPUT],
        None,
        SPARE,
        Limits::HELPER,
    )?;
    of_tool(vis, &run, &said_by(runner, &run)?)
}

/// AtCoder's tools reject by a score of 0.
pub fn of_tool(tool: &Program, run: &Execution, said: &str) -> Result<Score, Failure> {
    run.blame_helper(tool)?;
    let score = of_referee(tool, run, said)?;
    if score == Score::default() {
        let failure = Failure::new(
            Verdict::WrongAnswer,
            format!("{} gives it no score", tool.file_name()),
        );
        return Err(failure.with(Label::Reason, &ends_of(said)));
    }
    Ok(score)
}
