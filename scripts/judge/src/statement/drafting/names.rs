//! Gives each variable a name that the spec's language takes.

use super::table::{Entry, RepetitionKind, Table};
use super::term::Term;
use crate::spec::syntax::is_reserved;

/// `ends` are those of a graph's edge. An unnamed variable gets an empty name.
pub fn of(table: &Table, ends: Option<[usize; 2]>) -> Vec<String> {
    let mut names = vec![String::new(); table.variables.len()];
    // The judge takes `t` and `repeat t` for independent tests, so nothing else is called that.
    if let [Entry::Line(_), Entry::Repeat(block, _)] = table.entries[..]
        && table.blocks[block].kind == RepetitionKind::Tests
        && let Term::Variable(count) = table.blocks[block].rounds.count
    {
        names[count] = "t".into();
    }
    for (end, name) in ends.into_iter().flatten().zip(["u", "v"]) {
        names[end] = name.into();
    }
    for id in 0..names.len() {
        let wanted = wanted(table, id);
        if !names[id].is_empty() || wanted.is_empty() {
            continue;
        }
        let counts_rounds = |block: usize| table.blocks[block].rounds.count == Term::Variable(id);
        let looks_like_tests = matches!(table.entries[..], [Entry::Line(_), Entry::Repeat(block, _)] if id == 0 && counts_rounds(block));
        let is_free = |name: &String| {
            let meets = |other: usize| {
                table.is_in_sight(other.min(id), other.max(id))
                    || !is_in_lines(table, other.min(id))
            };
            let is_special = is_reserved(name)
                || name == "i"
                || name == "row"
                || (name == "t" && looks_like_tests);
            let is_taken = (0..names.len()).any(|other| names[other] == *name && meets(other));
            !is_special && !is_taken
        };
        let numbered = (2..).map(|number| format!("{wanted}_{number}"));
        let index = (wanted == "i").then(|| "index".to_string());
        names[id] = index
            .into_iter()
            .chain([wanted.clone()])
            .chain(numbered)
            .find(is_free)
            .expect("some number is free");
    }
    names
}

/// Such a name is out of sight once its lines have ended.
fn is_in_lines(table: &Table, id: usize) -> bool {
    matches!(
        table.innermost(id),
        Some(RepetitionKind::Lines | RepetitionKind::Form(_))
    )
}

fn wanted(table: &Table, id: usize) -> String {
    let value = &table.variables[id].value;
    if value.read_as.is_some() && !value.base.is_empty() {
        return value.base.clone();
    }
    let base = value.alias.as_ref().unwrap_or(&value.base);
    let mut name = base
        .strip_prefix('#')
        .map_or(base.to_lowercase(), |made_up| made_up[..1].into());
    for index in value.indices.iter().flatten() {
        match index {
            Term::Number(number) => name += &number.unsigned_abs().to_string(),
            other => name += &other.as_name().unwrap_or_default().to_lowercase(),
        }
    }
    name.retain(|it| it.is_ascii_alphanumeric() || it == '\'');
    name.replace('\'', "2")
        .trim_start_matches(|it: char| it.is_ascii_digit())
        .into()
}
