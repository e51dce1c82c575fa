//! `judge new NAME --case`, which asks for what its flags do not give.

use super::{accepting, view};
use crate::find::Workspace;
use crate::judging::{Grader, Task, answer_by_brute, has_brute_within};
use crate::model::usage::{self, wrong_call};
use crate::model::{Helper, Problem, Profile};
use crate::report::protocol::{Message, Proposal};
use crate::report::{self, Progress, Style};
use crate::store::{self, NewCase};
use crate::text;
use anyhow::{Result, ensure};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub enum Expected {
    Text(String),
    File(PathBuf),
    Brute,
    Nothing,
}

pub fn add_case(
    workspace: &Workspace,
    problem: &Problem,
    name: Option<String>,
    expected: Option<Expected>,
    progress: &Progress,
) -> Result<ExitCode> {
    // All that can be refused is refused before the user types anything.
    let name = name.unwrap_or_else(|| store::next_case_name(&problem.cases_folder, "case"));
    store::check_case_name(&problem.cases_folder, &name)?;
    let needs_output = problem.needs_expected();
    let mut output = None;
    let mut asks_brute = false;
    let is_unchecked = matches!(expected, Some(Expected::Nothing));
    match expected.or((needs_output && !io::stdin().is_terminal()).then_some(Expected::Brute)) {
        Some(Expected::Text(text)) if text.is_empty() || text.ends_with('\n') => {
            output = Some(text.into_bytes())
        }
        Some(Expected::Text(text)) => output = Some((text + "\n").into_bytes()),
        Some(Expected::File(path)) => output = Some(text::read(&path)?),
        Some(Expected::Brute) => {
            let missing = || {
                wrong_call(format!(
                    "testcases/{} has no brute.rs that is written; give --output or --output-file",
                    problem.name
                ))
            };
            if !problem.has(Helper::Brute) && !has_brute_within(problem) {
                return Err(missing());
            }
            asks_brute = true;
        }
        Some(Expected::Nothing) | None => {}
    }
    let input = read_stdin("the input")?;
    ensure!(
        !input.is_empty() || output.is_some(),
        "the input is empty, so no case was added"
    );
    if asks_brute {
        let events = |event| progress.show(event);
        let mut grader = Grader::new(workspace, Profile::Release, None, &events)?;
        let answer = answer_by_brute(&mut grader, problem.clone(), &input);
        progress.clear();
        if let Err(failure) = answer.map(|answer| output = Some(answer)) {
            report::print(&report::render_failure(
                &problem.name,
                &failure,
                Style::of(io::stdout()),
            ));
            return Ok(ExitCode::FAILURE);
        }
    } else if output.is_none() && needs_output && !is_unchecked {
        output = Some(read_stdin("the expected output")?);
    }
    store(
        workspace,
        problem,
        &NewCase {
            name,
            input,
            output,
            needs_output,
        },
    )?;
    Ok(ExitCode::SUCCESS)
}

pub fn store(workspace: &Workspace, problem: &Problem, case: &NewCase) -> Result<()> {
    let files = store::add_case(&problem.cases_folder, case)?;
    let paths = Vec::from_iter([files.input].into_iter().chain(files.expected));
    report::print(&view::touched("Created", workspace, &paths));
    Ok(())
}

/// Makes the solution's output a case's answer. Under a watch, that is only proposed.
pub fn accept_output(workspace: &Workspace, name: &str, case: Option<&str>) -> Result<ExitCode> {
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(workspace, Profile::Release, None, &events)?;
    let task = Task::load(workspace, name);
    if let (Ok(task), Some(case)) = (&task, case)
        && !task.cases.iter().any(|it| it.is_called(case))
    {
        return Err(usage::unknown(
            "stored case",
            case,
            task.cases.iter().map(|it| &*it.name),
        ));
    }
    let proposal = task.and_then(|task| accepting::propose(&mut grader, task, case));
    progress.clear();
    match proposal {
        Ok(proposal) if report::is_watched() => report::tell(&Message::Proposal(proposal)),
        Ok(proposal) => accept(workspace, &proposal)?,
        Err(failure) => {
            report::fail_on_stderr(name, &failure);
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn accept(workspace: &Workspace, proposal: &Proposal) -> Result<()> {
    let (new, old) = accepting::accept(&workspace.problem(&proposal.name)?, proposal)?;
    report::print(&view::proposal(proposal));
    report::print(&view::touched("Created", workspace, &[new]));
    report::print(&view::touched(
        "The old answer is in",
        workspace,
        old.as_slice(),
    ));
    Ok(())
}

fn read_stdin(what: &str) -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        report::note(&format!(
            "Paste or type {what}, then press Ctrl-D on a new line:"
        ));
    }
    text::Text::new(UntilEnd(Some(io::stdin())), Path::new("stdin")).into_bytes()
}

/// A terminal can be read again after Ctrl-D, but one Ctrl-D should end one text.
struct UntilEnd(Option<io::Stdin>);

impl io::Read for UntilEnd {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |stdin| stdin.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}
