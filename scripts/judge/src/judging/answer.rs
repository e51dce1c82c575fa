//! Decides whether an answer is right: by comparison, by a checker or by an interactor.

use crate::compare::Hint;
use crate::judges::ForgivenCase;
use crate::judges::Judge;
use crate::model::NextStep;
use crate::model::{Difference, Excerpt, Reason};
use crate::model::{
    Failure, Helper, Label, Language, Limits, Mode, Problem, Program, Streams, Verdict,
};
use crate::run::TESTLIB_POINTS;
use crate::run::{Conversation, EXPECTED, Ending, Execution, OUTPUT, Runner, SPARE, ends_of};
use crate::{compare, source, text};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const PREVIEW_BYTES: usize = 1024;

/// testlib's words for `_pc(marks)`. The exit status is the marks, so it may be 0.
const PARTLY_RIGHT: &str = "partially correct (";
pub const FASTOUT_HINT: &str =
    "#[fastout] holds all output back until the end, flush or not; remove it";
pub const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;

pub fn compare(
    runner: &Runner,
    problem: &Problem,
    expected: &Path,
    run: &Execution,
) -> Result<(), Failure> {
    let comparison = problem.settings.comparison;
    let open = || open_both(runner, expected);
    let Some(difference) = compare::difference(comparison, &open)? else {
        return Ok(());
    };
    let mut failure = Failure::new(Verdict::WrongAnswer, difference.to_string())
        .with(Label::Stderr, &ends_of(&run.stderr));
    let is_open = may_have_other_answers(problem, &difference);
    failure.difference = Some(Box::new(difference));
    failure.lines = compare::line_pairs(comparison, &open)?;
    let other_answers = is_open.then(|| Hint {
        cause: "other answers may be allowed; if the statement says so:",
        setting: Some("compare=several".into()),
    });
    let Some(hint) = compare::hint(comparison, run.output_bytes, &open)?.or(other_answers) else {
        return Err(failure);
    };
    let failure = failure.with(Label::Hint, hint.cause);
    Err(match hint.setting {
        Some(setting) => {
            failure.with_step(Label::Mend, NextStep::Set(problem.name.clone(), setting))
        }
        None => failure,
    })
}

/// Why an output that differs may pass all the same, on a judge that usually asks for less.
pub fn forgiven_difference(
    runner: &Runner,
    problem: &Problem,
    expected: &Path,
) -> io::Result<Option<Reason>> {
    let settings = &problem.settings;
    let judge = Judge::of_url(settings.url.as_deref());
    let passes = |looser| {
        Ok::<_, io::Error>(compare::difference(looser, &|| open_both(runner, expected))?.is_none())
    };
    let mut looser = settings.comparison;
    if judge.forgives_spacing && looser.mode == Mode::Lines && !settings.states_its_comparison {
        looser.mode = Mode::Tokens;
        if passes(looser)? {
            return Ok(Some(Reason::Spacing));
        }
    }
    let forgives_case = !settings.states_its_case
        && match judge.forgives_case {
            ForgivenCase::Never => false,
            ForgivenCase::YesAndNo => has_no_words_but_yes_and_no(expected)?,
            ForgivenCase::AnyWord => true,
        };
    looser.ignore_case = true;
    Ok((forgives_case && passes(looser)?).then_some(Reason::LetterCase))
}

fn has_no_words_but_yes_and_no(expected: &Path) -> io::Result<bool> {
    let start = text::start_of(text::open(expected)?, PREVIEW_BYTES)?.to_lowercase();
    let start = start
        .rsplit_once('\n')
        .map_or(&*start, |(whole_lines, _)| whole_lines);
    let mut words = start
        .split_whitespace()
        .filter(|it| it.contains(char::is_alphabetic));
    Ok(words.all(|word| word == "yes" || word == "no"))
}

/// Whether other answers are conceivable: the page has not said, and the answer is a list.
fn may_have_other_answers(problem: &Problem, difference: &Difference) -> bool {
    let Difference::At { expected, printed } = difference else {
        return false;
    };
    let is_a_list = |excerpt: &Excerpt| {
        [&excerpt.before[..], &excerpt.after]
            .concat()
            .trim_ascii()
            .contains(&b' ')
    };
    let settings = &problem.settings;
    settings.url.is_some()
        && !settings.states_its_comparison
        && is_a_list(expected)
        && is_a_list(printed)
}

fn open_both(runner: &Runner, expected: &Path) -> io::Result<[Box<dyn Read>; 2]> {
    Ok([
        Box::new(text::open(expected)?),
        Box::new(File::open(runner.path(OUTPUT))?),
    ])
}

/// Returns the checker's run if it has accepted. Without an expected output, it is given an
/// empty file.
pub fn ask_checker(
    runner: &mut Runner,
    problem: &Problem,
    checker: &Program,
    input: &Path,
    expected: Option<&Path>,
    run: &Execution,
) -> Result<Execution, Failure> {
    match expected {
        Some(expected) => runner.stage(&mut text::open(expected)?, EXPECTED)?,
        None => runner.stage(&mut io::empty(), EXPECTED)?,
    };
    run_checker(runner, problem, checker, input, [OUTPUT, EXPECTED]).map_err(
        |failure| match failure.verdict {
            Verdict::Error => failure,
            _ => failure.with(Label::Stderr, &ends_of(&run.stderr)),
        },
    )
}

/// The checker on two of the runner's files: an output, and the jury's answer.
pub fn run_checker(
    runner: &mut Runner,
    problem: &Problem,
    checker: &Program,
    input: &Path,
    [output, jury]: [&str; 2],
) -> Result<Execution, Failure> {
    let checked = runner.run(
        checker,
        &[&input.to_string_lossy(), output, jury],
        None,
        SPARE,
        Limits::HELPER,
    )?;
    referee_verdict(problem, Helper::Checker, checker, &checked).map_err(|mut failure| {
        let shown = |file| preview(&runner.path(file)).unwrap_or_default();
        if failure.detail(Label::Reason).is_none() {
            failure = failure.with(Label::Reason, &shown(SPARE));
        }
        if jury != output {
            failure = failure.with(Label::Expected, &shown(jury));
        }
        failure.with(Label::Printed, &shown(output))
    })?;
    Ok(checked)
}

/// An interactor never sees the end of a failed solution's output. So if it rejects, it rejects
/// what was said, and a crash on hearing that is not the cause.
pub fn of_conversation(
    problem: &Problem,
    conversation: &Conversation,
    interactor: &Program,
) -> Result<(), Failure> {
    let solution = &conversation.solution;
    let failure = match (
        solution.failure(),
        referee_verdict(
            problem,
            Helper::Interactor,
            interactor,
            &conversation.interactor,
        ),
    ) {
        (None, Ok(())) => return Ok(()),
        (_, Err(failure)) if failure.verdict == Verdict::Error => return Err(failure),
        (Some(failure), _) if failure.verdict != Verdict::RuntimeError => failure,
        (_, Err(failure)) | (Some(failure), Ok(())) => failure,
    };
    let hint = if solution.is_stuck() && source::uses_fastout(&problem.source) {
        FASTOUT_HINT
    } else if solution.is_stuck() && source::starts_with_read_value(&problem.source) {
        "as the first read, read_value! waits for the end of the input; use input! there"
    } else if solution.is_stuck() {
        "both sides were waiting; flush the output before each read"
    } else {
        ""
    };
    Err(failure
        .with(Label::Stderr, &ends_of(&solution.stderr))
        .with(Label::Hint, hint))
}

/// Exit 0 accepts, 1 or 2 rejects, and anything else is the referee's own fault.
fn referee_verdict(
    problem: &Problem,
    role: Helper,
    referee: &Program,
    run: &Execution,
) -> Result<(), Failure> {
    // Python also exits with 1 when it crashes.
    let has_crashed =
        referee.language() == Some(Language::Python) && run.stderr.contains("  File \"");
    let reason = || ends_of(&run.stderr);
    match (run.ending, run.broken_limit()) {
        (Ending::Exited(_), None) if run.stderr.contains(PARTLY_RIGHT) => {
            let message = format!("the {} finds it only partly right", role.name());
            Err(Failure::new(Verdict::WrongAnswer, message).with(Label::Reason, &reason()))
        }
        (Ending::Exited(KATTIS_ACCEPTS | KATTIS_REJECTS), None) => {
            let hint = "42 and 43 are Kattis's verdicts, and its arguments differ too;\n\
                        here 0 accepts and 1 rejects";
            run.blame_helper(referee)
                .map_err(|failure| failure.with(Label::Hint, hint))
        }
        (Ending::Exited(1 | 2), None) if !has_crashed => Err(Failure::new(
            Verdict::WrongAnswer,
            format!("the {} rejected it", role.name()),
        )
        .with(Label::Reason, &reason())),
        (Ending::Exited(TESTLIB_POINTS), None) if problem.is_scored() => Ok(()),
        (Ending::Exited(TESTLIB_POINTS), None) => {
            let message = format!(
                "{} ended with exit status 7, a score; set score = \"max\" or \"min\"",
                referee.file_name()
            );
            Err(Failure::error(message).with(Label::Stderr, &reason()))
        }
        _ => run.blame_helper(referee),
    }
}

/// The start of a file.
pub fn preview(path: &Path) -> Option<String> {
    text::start_of(File::open(path).ok()?, PREVIEW_BYTES).ok()
}

/// As much of a file as `-v` shows.
pub fn whole(path: &Path) -> Option<String> {
    text::start_of(File::open(path).ok()?, Streams::KEPT_BYTES).ok()
}
