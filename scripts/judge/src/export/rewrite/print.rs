//! Joins the edited files into one text: the user's own first, and then the crates.

use super::edits::{Replacement, TracedText};
use super::minify::minify;
use super::paths::Additions;
use super::prune::Reached;
use super::tree::{CrateId, FileId, MAIN, Origin, Tree};
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Joined {
    pub traced: TracedText,
    /// Where each crate's code stands.
    pub parts: Vec<(CrateId, Range<usize>)>,
}

/// `allowed` are lints that deny by default. Cargo lifts them for crates, and a judge does not.
pub fn draft(
    tree: &Tree,
    reached: &Reached,
    additions: &Additions,
    home: &str,
    allowed: &BTreeSet<String>,
) -> Joined {
    let mut traced = TracedText::default();
    print_file(tree, MAIN, &mut traced);
    let mut parts = vec![(MAIN, 0..traced.text.len())];
    let mut crates: Vec<_> = reached
        .crates
        .keys()
        .copied()
        .filter(|&id| id != MAIN)
        .collect();
    crates.sort_by_key(|&id| {
        (
            tree.crates[id].origin != Origin::Library,
            &tree.crates[id].name,
        )
    });
    if crates.is_empty() {
        return Joined { traced, parts };
    }
    let added = |id| {
        additions
            .get(&id)
            .into_iter()
            .flatten()
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let line_end = if traced.text.ends_with('\n') {
        ""
    } else {
        "\n"
    };
    let imports = added(MAIN).replace("use ", "#[allow(unused)] use ");
    let allowed: String = allowed.iter().map(|lint| format!(", {lint}")).collect();
    traced.text += &format!(
        "{line_end}\n{imports}#[allow(warnings, unused, unsafe_code, static_mut_refs{allowed})]\nmod {} {{\n",
        home.trim_start_matches("crate::")
    );
    for id in crates {
        let of_crate = &tree.crates[id];
        traced
            .text
            .extend(of_crate.notice.lines().map(|line| format!("// {line}\n")));
        traced.text += &format!("pub mod {} {{\n", of_crate.name);
        let start = traced.text.len();
        print_file(
            tree,
            tree.modules[of_crate.root.expect("it is loaded")].file,
            &mut traced,
        );
        traced.text += &format!("\n{}", added(id));
        parts.push((id, start..traced.text.len()));
        traced.text += "}\n";
    }
    traced.text += "}\n";
    Joined { traced, parts }
}

/// The solution alone, and then a text that was bundled for it before.
pub fn with_tail(solution: &Tree, tail: &str) -> Joined {
    let mut traced = TracedText::default();
    print_file(solution, MAIN, &mut traced);
    let parts = vec![(MAIN, 0..traced.text.len())];
    traced.text += tail;
    Joined { traced, parts }
}

fn print_file(tree: &Tree, id: FileId, traced: &mut TracedText) {
    let file = &tree.files[id];
    let mut done = 0;
    let end = (
        file.text.len()..file.text.len(),
        Replacement::Text(String::new()),
    );
    for (range, replacement) in file.edits.in_order().into_iter().chain([end]) {
        traced.marks.push((traced.text.len(), id, done));
        traced.text += &file.text[done..range.start];
        done = range.end;
        match replacement {
            Replacement::Text(text) => traced.text += &text,
            Replacement::File(before, inner, after) => {
                traced.text += before;
                print_file(tree, inner, traced);
                traced.text += after;
            }
        }
    }
}

impl Joined {
    /// The crate whose code stands at this byte.
    pub fn crate_at(&self, at: usize) -> Option<CrateId> {
        self.parts
            .iter()
            .find(|(_, range)| range.contains(&at))
            .map(|&(id, _)| id)
    }
    /// The text with some crates minified, and the size of each part in it.
    pub fn finish(&self, is_minified: &dyn Fn(CrateId) -> bool) -> (String, Vec<(CrateId, usize)>) {
        let mut text = String::new();
        let mut sizes = Vec::new();
        let mut done = 0;
        for (id, range) in &self.parts {
            let code = &self.traced.text[range.clone()];
            let code = match *id {
                MAIN => code.into(),
                id if is_minified(id) => minify(code) + "\n",
                _ => code.trim().to_string() + "\n",
            };
            text = text + &self.traced.text[done..range.start] + &code;
            sizes.push((*id, code.len()));
            done = range.end;
        }
        (text + &self.traced.text[done..], sizes)
    }
}
