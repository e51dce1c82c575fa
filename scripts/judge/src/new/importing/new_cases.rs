//! Adds those of some cases that a problem lacks: all of them, or none.

use crate::find::Workspace;
use crate::model::Problem;
use crate::store::{self, NewCase, StoredCases};
use crate::system::cleanup;
use anyhow::Result;

#[derive(Default)]
pub struct ImportedCases {
    pub added: usize,
    pub known: usize,
    /// A sentence on each file that was left out.
    pub strays: Vec<String>,
    pub hints: Vec<String>,
}

/// Leaves out those that are stored already, and gives the others free names.
pub fn add_new_cases(
    workspace: &Workspace,
    problem: &Problem,
    cases: &mut dyn Iterator<Item = Result<NewCase>>,
) -> Result<ImportedCases> {
    let staging = cleanup::scratch_in(&workspace.root, ".new")?;
    let mut stored = StoredCases::of(problem)?;
    let mut imported = ImportedCases::default();
    for case in cases {
        let mut case = case?;
        if stored.twin_of(&case).is_some() {
            imported.known += 1;
            continue;
        }
        case.name = store::first_free(&store::plain_case_name(&case.name), &mut |name| {
            !store::case_exists(&problem.cases_folder, name) && !store::case_exists(&staging, name)
        });
        stored.note(
            &case.input,
            case.name.clone(),
            store::add_case(&staging, &case)?,
        );
        imported.added += 1;
    }
    store::move_new_files(&staging, &problem.cases_folder)?;
    std::fs::remove_dir(staging)?;
    Ok(imported)
}
