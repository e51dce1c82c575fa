//! A checker as its own jury.
//!
//! A right answer is a fit jury's answer, so `checker INPUT OUTPUT OUTPUT` must accept it. A
//! rejection then proves an output invalid, on any input and with no reference.

use super::answer::{PREVIEW_BYTES, run_checker};
use super::case_run::Provenance;
use super::submission::Submission;
use crate::model::{CaseFiles, Outcome};
use crate::run::{EXPECTED, INPUT, OUTPUT, Runner};
use crate::text;

/// A checker that takes this many outputs as answers will take the rest too.
const MOST_CASES: usize = 50;

impl Submission<'_> {
    /// Finds out, once, whether the checker can be called in that way. Some cannot, since their
    /// stored answers have another form than an output, such as the best value alone.
    pub fn try_checker_as_jury(&self, runner: &mut Runner) {
        let problem = self.problem();
        if self.helpers.checker.is_none() || problem.judges_any_input() || problem.is_interactive()
        {
            return;
        }
        self.helpers.is_own_jury.get_or_init(|| {
            let cases = self.task.all_cases.iter().flat_map(|case| &case.files);
            let checked = cases
                .filter(|files| files.expected.is_some())
                .take(MOST_CASES);
            let answers: Vec<_> = checked
                .filter_map(|files| self.is_fit_jury(runner, files))
                .collect();
            !answers.is_empty() && !answers.contains(&false)
        });
    }

    /// A warning, if the checker takes no output at all for a stored answer. It would pass anything.
    pub fn lax_checker(&self, runner: &mut Runner) -> Option<String> {
        let problem = self.problem();
        let checker = self
            .helpers
            .checker
            .as_ref()
            .filter(|_| !problem.is_interactive() && !problem.is_scored())?;
        let mut cases = self.task.all_cases.iter().flat_map(|case| &case.files);
        let (input, expected) = cases.find_map(|files| {
            let expected = files.expected.as_ref()?;
            let start = text::start_of(text::open(expected).ok()?, PREVIEW_BYTES).ok()?;
            (!start.trim().is_empty()).then_some((&files.input, expected))
        })?;
        let input = runner.stage(&mut text::open(input).ok()?, INPUT).ok()?;
        runner
            .stage(&mut text::open(expected).ok()?, EXPECTED)
            .ok()?;
        runner.stage(&mut std::io::empty(), OUTPUT).ok()?;
        run_checker(runner, problem, checker, &input, [OUTPUT, EXPECTED]).ok()?;
        Some(format!(
            "{} accepts an empty output, so its word may mean little",
            checker.file_name()
        ))
    }

    /// Nothing if the solution does not pass the case, since its output then shows nothing.
    fn is_fit_jury(&self, runner: &mut Runner, files: &CaseFiles) -> Option<bool> {
        let input = runner
            .stage(&mut text::open(&files.input).ok()?, INPUT)
            .ok()?;
        let result = self.judge(
            runner,
            &input,
            files.expected.as_deref(),
            Provenance::Stored,
        );
        matches!(result.outcome, Outcome::Passed)
            .then(|| self.validate(runner, &input, OUTPUT).is_ok())
    }
}
