//! Resolves the names of a syntax tree. A name means something earlier, so one pass does it.
//!
//! Start at `scope.rs`, which holds the names that are known so far.

mod expression;
mod line;
mod scope;
mod value;

use super::resolved::Spec;
use super::syntax::{Line, Mistake};

pub fn resolve(lines: &[Line]) -> Result<Spec, Mistake> {
    let mut scope = scope::Scope::default();
    let lines = line::lines(&mut scope, lines)?;
    Ok(Spec {
        lines,
        ..scope.spec
    })
}
