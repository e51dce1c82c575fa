//! From a file to a spec that can be used.

use super::resolved::{Spec, failure_at, line_at};
use super::syntax::{self, Mistake};
use super::{analysis, resolve};
use crate::model::Failure;
use crate::text;
use std::io::Read;
use std::path::Path;

const LONGEST_KIB: u64 = 16;

#[derive(Debug)]
pub enum Unusable {
    /// It still has a `?`, first on this line.
    Unfinished {
        line: usize,
    },
    Faulty(Box<Failure>),
}

pub fn load(path: &Path) -> Result<Spec, Unusable> {
    let mut bytes = Vec::new();
    let read =
        text::open(path).and_then(|it| it.take((LONGEST_KIB << 10) + 1).read_to_end(&mut bytes));
    read.map_err(|error| Unusable::Faulty(Box::new(error.into())))?;
    // A comment may be in any encoding.
    parse(&String::from_utf8_lossy(&bytes))
}

pub fn parse(text: &str) -> Result<Spec, Unusable> {
    if text.len() as u64 > LONGEST_KIB << 10 {
        let message = format!("input.spec is longer than the limit of {LONGEST_KIB} KiB");
        return Err(Unusable::Faulty(Box::new(Failure::error(message))));
    }
    let text = syntax::in_ascii(text);
    let faulty = |mistake: Mistake| {
        Unusable::Faulty(Box::new(failure_at(&text, mistake.at, &mistake.message)))
    };
    let tree = syntax::parse(&text).map_err(faulty)?;
    if let Some(at) = tree.first_unknown {
        return Err(Unusable::Unfinished {
            line: line_at(&text, at),
        });
    }
    let mut spec = resolve::resolve(&tree.lines).map_err(faulty)?;
    spec.text = text;
    analysis::complete(&mut spec);
    Ok(spec)
}
