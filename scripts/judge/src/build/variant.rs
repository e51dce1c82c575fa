//! The other ways in which a solution is built. Each is a binary of its own, so none replaces another.

use crate::find::Workspace;
use crate::model::Problem;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    /// With `cfg(brute)`, which makes it the reference.
    Brute,
    /// Without overflow checks, as on the judge.
    Wrapping,
    /// Unoptimised and with line numbers, beside its LLVM IR.
    Traced,
}

impl Variant {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Wrapping => "wrapping",
            Self::Traced => "traced",
        }
    }

    /// For the solution's own crate.
    pub(super) fn rustc_flags(self, workspace: &Workspace, problem: &Problem) -> Vec<String> {
        match self {
            Self::Brute => vec!["--cfg=brute".into()],
            Self::Wrapping => Vec::new(),
            Self::Traced => {
                let code = format!(
                    "--emit=llvm-ir={}",
                    traced_code(workspace, problem).display()
                );
                ["-Copt-level=0", "-Cdebuginfo=1", "-Cstrip=none", &code]
                    .map(String::from)
                    .into()
            }
        }
    }
}

/// Where the traced build leaves its LLVM IR.
pub fn traced_code(workspace: &Workspace, problem: &Problem) -> PathBuf {
    workspace.cache().join(format!("{}.ll", problem.name))
}
