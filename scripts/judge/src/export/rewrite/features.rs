//! Writes each crate's features into its conditions, since a judge passes none to rustc.

use super::cfg::CfgLeaf;
use super::prune::Reached;
use super::tree::{CrateId, Obstacle, Tree, UnitId};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

pub fn write_in_features(tree: &mut Tree, reached: &Reached) -> Result<(), Obstacle> {
    let mut edits = Vec::new();
    for (id, file) in tree.files.iter().enumerate() {
        for setting in &file.settings {
            let holds_it = |&unit: &UnitId| {
                let unit = &tree.units[unit];
                unit.file == id && unit.range.contains(&setting.range.start)
            };
            let innermost = (0..tree.units.len()).rfind(holds_it);
            if innermost.is_some_and(|unit| !reached.is_kept[unit]) {
                continue;
            }
            // In an exported macro, a condition is about the crate that calls it.
            let deciders: BTreeSet<CrateId> = match innermost {
                Some(unit) if tree.is_exported_macro(unit) => reached.callers(tree, unit).collect(),
                _ => BTreeSet::from([file.of_crate]),
            };
            let obstacle = |reason: &str| Obstacle {
                file: id,
                at: setting.range.start,
                of_crate: file.of_crate,
                reason: reason.into(),
            };
            let mut wanted = Vec::new();
            for decider in deciders {
                wanted.push(edit(setting, &tree.crates[decider].cfg).map_err(obstacle)?);
            }
            wanted.dedup();
            if wanted.len() > 1 {
                return Err(obstacle(
                    "the crates that call this macro differ in this feature",
                ));
            }
            edits.extend(wanted.pop().flatten().map(|edit| (id, edit)));
        }
    }
    for (file, (range, text)) in edits {
        tree.files[file].edits.replace(range, text);
    }
    Ok(())
}

/// What makes a setting true, if it is.
fn edit(
    setting: &CfgLeaf,
    own: &HashSet<String>,
) -> Result<Option<(Range<usize>, String)>, &'static str> {
    let is_made_up = setting.text.starts_with('$') && setting.text.contains('=');
    if is_made_up && !own.is_empty() {
        return Err("a macro puts this `cfg` together from its variables");
    }
    let Some(variable) = setting.text.strip_prefix("feature=$") else {
        return Ok(own
            .contains(&setting.text)
            .then(|| (setting.range.clone(), "all()".into())));
    };
    let features = own
        .iter()
        .filter_map(|setting| setting.strip_prefix("feature="));
    let patterns: BTreeSet<_> = features.map(|literal| format!("b{literal}")).collect();
    if patterns.is_empty() {
        return Ok(None);
    }
    let call = setting
        .call
        .clone()
        .ok_or("a macro's variable names a feature in this `cfg`")?;
    let patterns = Vec::from_iter(patterns).join(" | ");
    Ok(Some((
        call,
        format!("::std::matches!(${variable}.as_bytes(), {patterns})"),
    )))
}
