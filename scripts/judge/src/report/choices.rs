//! Tells the user which problems were chosen for them, and which were left out.

use super::output::note;
use crate::find::{Workspace, recent};

/// Tells the user which problem was chosen for them.
pub fn announced(name: String) -> String {
    note(&format!("Problem: {name}"));
    name
}

/// Takes out the problems that are still the template, for `--skip-untouched`, and counts them.
pub fn skip_untouched(workspace: &Workspace, names: &mut Vec<String>) -> usize {
    let before = names.len();
    names.retain(|name| !recent::is_untouched(workspace, name));
    let skipped = before - names.len();
    if skipped > 0 {
        note(&format!(
            "Left out {}.",
            crate::model::counted(skipped, "untouched problem")
        ));
    }
    skipped
}
