//! Makes someone's accepted solution the brute force, once it has passed the stored cases.

use super::view;
use crate::find::{Workspace, is_untouched_starter};
use crate::judging::{Grader, Patience, Role, Task, try_on_stored_cases};
use crate::model::{Failure, Helper, Language, Profile};
use crate::report::{Progress, Style, render_failure};
use crate::system::cleanup;
use crate::{store, text};
use anyhow::Result;
use std::path::PathBuf;
use std::{fs, io};

/// More than any judge takes.
pub const LARGEST_SOURCE_BYTES: u64 = 1 << 20;

/// Returns the file that was written.
fn adopt_as_brute(
    grader: &mut Grader,
    name: &str,
    source: &str,
    language: Language,
) -> Result<PathBuf, Failure> {
    let workspace = grader.workspace;
    let mut task = Task::load(workspace, name)?;
    let problem = &mut task.problem;
    if source.len() as u64 > LARGEST_SOURCE_BYTES {
        return Err(Failure::error("it is larger than the limit of 1 MiB"));
    } else if !problem.can_have_a_reference() {
        return Err(Failure::error(
            "nothing compares its answers, so it has no use for a reference",
        ));
    } else if let Some(own) = problem.helper(Helper::Brute) {
        return Err(Failure::error(format!(
            "{} exists, and is kept; remove it first",
            workspace.show(own)
        )));
    }

    // It is tried out of sight, so that a watch never meets one that fails.
    let file = format!("brute.{}", language.ending());
    let path = problem.cases_folder.join(&file);
    fs::create_dir_all(workspace.cache())?;
    let staged = cleanup::scratch_in(&workspace.cache(), ".new")?.join(&file);
    fs::write(&staged, source)?;
    problem.helpers.push((Helper::Brute, staged));
    let starter = problem.cases_folder.join("brute.rs");
    let submission = grader.prepare_one(
        task,
        &[Role::REFEREES, &[Role::Helper(Helper::Brute)]].concat(),
    )?;
    try_on_stored_cases(&submission, grader.pool.first(), Patience::Long)?;

    if text::read_to_string(&starter).is_ok_and(|it| is_untouched_starter(&it)) {
        fs::remove_file(starter)?;
    }
    Ok(store::write_new_files(vec![(path, source.into())])?.remove(0))
}

/// A clipboard has no file's ending to go by.
pub fn language_of(source: &str) -> Option<Language> {
    let starts = |starts: &[&str]| {
        source
            .lines()
            .any(|line| starts.iter().any(|it| line.trim_start().starts_with(it)))
    };
    if source.contains("fn main") {
        Some(Language::Rust)
    } else if starts(&["#include", "# include", "using namespace"]) {
        Some(Language::Cpp)
    } else {
        let has_both = ["input", "stdin", "open(0"]
            .iter()
            .any(|it| source.contains(it))
            && ["print", "stdout"].iter().any(|it| source.contains(it));
        has_both.then_some(Language::Python)
    }
}

/// Does so and says what came of it. Returns whether it was taken.
pub fn add_accepted(
    workspace: &Workspace,
    name: &str,
    source: &str,
    language: Language,
) -> Result<bool> {
    let progress = Progress::new();
    let events = |event| progress.show(event);
    // Trying it may add a crate that it names.
    let manifests = [
        workspace.problem_folder(name).join("Cargo.toml"),
        workspace.root.join("Cargo.lock"),
    ];
    let before = manifests.each_ref().map(|path| fs::read(path).ok());
    let adopted = adopt_as_brute(
        &mut Grader::new(workspace, Profile::Release, None, &events)?,
        name,
        source,
        language,
    );
    for (path, bytes) in manifests.iter().zip(before).filter(|_| adopted.is_err()) {
        if let Some(bytes) = bytes.filter(|it| fs::read(path).is_ok_and(|now| now != *it)) {
            store::replace_file(&workspace.root, path, bytes)?;
        }
    }
    progress.print(&match &adopted {
        Ok(path) => view::touched("Created", workspace, std::slice::from_ref(path)),
        Err(failure) => render_failure(name, failure, Style::of(io::stdout())),
    });
    Ok(adopted.is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_solution_tells_its_language() {
        for (source, ending) in [
            ("use proconio::input;\nfn main() { print!() }", Some("rs")),
            (
                "// input\n#include <cstdio>\nint main() { printf(); }",
                Some("cpp"),
            ),
            ("print(int(input()) + 1)", Some("py")),
            ("Wrong answer on test 37", None),
        ] {
            assert_eq!(language_of(source).map(Language::ending), ending);
        }
    }
}
