//! How a bundle is made, and what is changed when that fails. Nothing is tried that cannot help.

use super::diagnostics::error_place;
use crate::build::Diagnostic;
use crate::model::Failure;
use std::collections::BTreeSet;

/// What rustc says of an item, a method or an `impl` that is not there.
const MISSING: [&str; 14] = [
    "E0046", "E0277", "E0282", "E0283", "E0369", "E0405", "E0407", "E0412", "E0422", "E0425",
    "E0432", "E0433", "E0531", "E0599",
];

#[derive(Clone, Default, PartialEq)]
pub struct Plan {
    /// The solution's own tests and unused items go too.
    pub prunes_solution: bool,
    /// In case a needed item was taken for unused, the user's libraries stay whole, and published
    /// crates keep their macros whole.
    pub keeps_more: bool,
    /// Published crates of an older edition are carried over, like the user's own code.
    pub migrates_published: bool,
    pub allowed_lints: BTreeSet<String>,
}

/// A failed attempt, with the plan that might do better.
pub struct FailedAttempt {
    pub failure: Failure,
    pub next: Option<Plan>,
    /// What rustc said, if all of it is about the solution's own text.
    pub own_errors: Option<Vec<Diagnostic>>,
}

impl<T: Into<Failure>> From<T> for FailedAttempt {
    fn from(failure: T) -> Self {
        Self {
            failure: failure.into(),
            next: None,
            own_errors: None,
        }
    }
}

/// What a bundle that does not compile is made of.
pub struct Contents {
    /// Where the solution's own text ends.
    pub own_length: usize,
    pub has_pruned_crate: bool,
    pub has_older_crate: bool,
}

impl FailedAttempt {
    /// Whether no other bundle could mend it. `names` are those that the crates define.
    pub fn is_users_error(&self, names: &BTreeSet<String>) -> bool {
        let may_be_ours = |error: &Diagnostic| {
            let mut quoted = error.message.split('`').skip(1).step_by(2);
            let is_of_a_name = error.message.contains("cannot find") || error.has_code(&["E0599"]);
            is_missing(error)
                && (!is_of_a_name || quoted.next().is_none_or(|name| names.contains(name)))
        };
        self.own_errors
            .as_ref()
            .is_some_and(|errors| !errors.iter().any(may_be_ours))
    }
}

impl Contents {
    pub fn is_in_a_crate(&self, error: &Diagnostic) -> bool {
        let place = error_place(error, &|file| file.ends_with("main.rs"));
        place.is_some_and(|span| span.byte_start >= self.own_length)
    }
}

fn is_missing(error: &Diagnostic) -> bool {
    error.has_code(&MISSING) || error.message.contains("cannot find")
}

impl Plan {
    pub fn for_less_text(&self) -> Option<Self> {
        let can_help = !self.prunes_solution && !self.keeps_more;
        can_help.then(|| Self {
            prunes_solution: true,
            ..self.clone()
        })
    }

    pub fn against(&self, errors: &[Diagnostic], contents: &Contents) -> Option<Self> {
        let in_crates: Vec<_> = errors
            .iter()
            .filter(|it| contents.is_in_a_crate(it))
            .collect();
        let mut next = self.clone();
        next.allowed_lints.extend(
            in_crates
                .iter()
                .filter_map(|it| it.denying_lint())
                .map(String::from),
        );
        if next == *self {
            next.migrates_published |= contents.has_older_crate && !in_crates.is_empty();
        }

        if next == *self {
            next.keeps_more |= contents.has_pruned_crate && errors.iter().any(is_missing);
        }
        (next != *self).then_some(next)
    }
}
