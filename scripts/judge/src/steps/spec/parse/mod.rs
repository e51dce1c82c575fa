//! Reads the text of a spec. A name means something earlier, so one pass resolves them all.

mod expression;
mod line;
mod scope;
mod token;
mod value;

use super::analysis;
use super::resolved::Spec;
use crate::model::Failure;
use crate::steps::text;
use scope::Scope;
use std::io::Read;
use std::path::Path;
use token::Input;
use winnow::stream::LocatingSlice;

const LONGEST_KIB: u64 = 16;

pub fn load(path: &Path) -> Result<Spec, Failure> {
    let mut bytes = Vec::new();
    text::open(path)?.take((LONGEST_KIB << 10) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_KIB << 10 {
        return Err(Failure::error(format!(
            "input.spec is longer than the limit of {LONGEST_KIB} KiB"
        )));
    }
    // A comment may be in any encoding.
    parse(&String::from_utf8_lossy(&bytes))
}

pub fn parse(text: &str) -> Result<Spec, Failure> {
    // A caret then stands under the right character.
    let text = text.replace(['\t', '\u{a0}', '\u{3000}'], " ").replace('\r', "\n");
    let mut input = Input { input: LocatingSlice::new(&text), state: Scope::default() };
    let lines = line::whole_spec(&mut input);
    let mut spec = Spec { text: text.clone(), ..input.state.spec };
    spec.lines = lines.map_err(|mistake| spec.failure(mistake.at, &mistake.message))?;
    analysis::complete(&mut spec);
    Ok(spec)
}
