//! Reads rustc's diagnostics: where an error is, and what it suggests.

use serde_json::Value;
use std::ops::Range;

/// An error's file, byte and message. Inside macros, the place is the outermost wanted call.
pub fn error_place<'a>(
    error: &'a Value,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Option<(&'a str, usize, &'a str)> {
    let primary = error["spans"].as_array()?.iter().find(|span| span["is_primary"] == true);
    let calls = std::iter::successors(primary, |span| span["expansion"].get("span"));
    let span = calls.filter(|span| span["file_name"].as_str().is_some_and(is_wanted)).last()?;
    Some((
        span["file_name"].as_str()?,
        span["byte_start"].as_u64()? as usize,
        error["message"].as_str()?,
    ))
}

/// The file, the bytes and the new text of each change that rustc suggests for a lint.
pub fn suggestions(diagnostic: &Value) -> Vec<(String, Range<usize>, String)> {
    let is_sure = |span: &&Value| {
        span["suggestion_applicability"] == "MachineApplicable"
            || diagnostic["code"]["code"] == "unused_extern_crates"
    };
    let change = |span: &Value| {
        let [start, end] =
            ["byte_start", "byte_end"].map(|key| span[key].as_u64().map(|at| at as usize));
        Some((
            span["file_name"].as_str()?.into(),
            start?..end?,
            span["suggested_replacement"].as_str()?.into(),
        ))
    };
    let children = diagnostic["children"].as_array().into_iter().flatten();
    children
        .flat_map(|child| child["spans"].as_array())
        .flatten()
        .filter(is_sure)
        .filter_map(change)
        .collect()
}
