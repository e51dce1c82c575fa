//! A program is never its own reference.

use crate::find::files_below;
use crate::model::{Helper, Problem};
use crate::source::{changes_with_brute, is_code_of};
use std::path::Path;

/// Why the problem's brute force is only the solution again, if it is. It must have one.
pub fn why_no_reference(problem: &Problem) -> Option<&'static str> {
    let Some(brute) = problem.helper(Helper::Brute) else {
        let files = files_below(&problem.folder.join("src")).ok()?;
        let has_an_effect = files.iter().any(|file| changes_with_brute(file));
        return (!has_an_effect)
            .then_some("what cfg(brute) adds is never called, so it is no reference");
    };
    let is_a_copy = is_code_of(brute, &problem.source)
        || is_copy_of_sources(&problem.cases_folder.join("brute"), problem);
    is_a_copy.then_some("brute.rs equals the solution, so it is no reference")
}

pub fn is_copy_of_sources(copy: &Path, problem: &Problem) -> bool {
    let sources = problem.folder.join("src");
    let is_copied = |file: &Path| {
        file.strip_prefix(&sources)
            .is_ok_and(|it| is_code_of(&copy.join(it), file))
    };
    files_below(&sources).is_ok_and(|files| files.iter().all(|file| is_copied(file)))
}
