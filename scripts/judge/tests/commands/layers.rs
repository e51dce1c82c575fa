//! The judge's shape: no cycle between folders or files, and imports that point down.

use crate::workspace::project;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The names of the modules from `src/` down, and perhaps of an item.
type Route = Vec<String>;

struct SourceFile {
    /// That of a `mod.rs` ends in `mod`.
    route: Route,
    text: String,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.push(path);
        }
    }
    files
}

fn source_files() -> Vec<SourceFile> {
    let root = project().join("scripts/judge/src");
    let read = |file: PathBuf| {
        let inside = file.strip_prefix(&root).unwrap().with_extension("");
        SourceFile {
            route: inside.iter().map(|it| it.display().to_string()).collect(),
            text: std::fs::read_to_string(&file).unwrap(),
        }
    };
    files_in(&root).into_iter().map(read).collect()
}

/// Adds each path that starts at `crate` or `super`, as seen from `module`.
fn collect_paths(tokens: TokenStream, module: &[String], found: &mut Vec<Route>) {
    let tokens = Vec::from_iter(tokens);
    let word = |index: usize| tokens.get(index).map(ToString::to_string);
    for (index, token) in tokens.iter().enumerate() {
        let before = |distance| word(index.checked_sub(distance)?);
        if let TokenTree::Group(group) = token {
            let mut inner = module.to_vec();
            inner.extend(before(1).filter(|_| before(2).as_deref() == Some("mod")));
            collect_paths(group.stream(), &inner, found);
        } else if ["crate", "super"].contains(&&*token.to_string())
            && before(1).as_deref() != Some(":")
            && word(index + 1).as_deref() == Some(":")
        {
            follow_path(&tokens[index..], module.to_vec(), found);
        }
    }
}

fn follow_path(tokens: &[TokenTree], mut route: Route, found: &mut Vec<Route>) {
    match tokens.first() {
        Some(TokenTree::Group(group)) => {
            for branch in Vec::from_iter(group.stream()).split(|it| it.to_string() == ",") {
                follow_path(branch, route.clone(), found);
            }
            return;
        }
        Some(name) if name.to_string() == "crate" => route.clear(),
        Some(name) if name.to_string() == "super" => drop(route.pop()),
        Some(name) => route.push(name.to_string()),
        None => return,
    }
    match tokens.get(1) {
        Some(colon) if colon.to_string() == ":" && tokens.len() > 3 => {
            follow_path(&tokens[3..], route, found)
        }
        _ => found.push(route),
    }
}

/// Each import, as the two neighbours in one folder that it joins.
fn imports(files: &[SourceFile]) -> BTreeMap<Route, BTreeSet<Route>> {
    let exists = |route: &[String]| files.iter().any(|file| file.route.starts_with(route));
    let mut imports: BTreeMap<Route, BTreeSet<Route>> = BTreeMap::new();
    for file in files {
        let (name, folder) = file.route.split_last().unwrap();
        let module = if name == "mod" { folder } else { &file.route };
        let mut paths = Vec::new();
        collect_paths(file.text.parse().unwrap(), module, &mut paths);
        for path in paths.iter().filter(|path| !path.starts_with(&file.route)) {
            let shared = (0..path.len()).find(|&it| path[it] != file.route[it]);
            let Some(shared) = shared else { continue };
            let mut target = path[..=shared].to_vec();
            if !exists(&target) {
                target[shared] = "mod".into();
            }
            let own = file.route[..=shared].to_vec();
            if own != target {
                imports.entry(own).or_default().insert(target);
            }
        }
        // A `mod.rs` stands above all that its folder holds.
        for depth in 1..file.route.len() {
            let above = [&file.route[..depth], &["mod".into()]].concat();
            if file.route[depth] != "mod" && !file.route[depth].ends_with("tests") {
                let below = file.route[..=depth].to_vec();
                imports.entry(above).or_default().insert(below);
            }
        }
    }
    imports
}

fn leads_back_to(start: &Route, imports: &BTreeMap<Route, BTreeSet<Route>>) -> bool {
    let mut reached = BTreeSet::new();
    let mut open = vec![start];
    while let Some(route) = open.pop() {
        let next = imports.get(route).into_iter().flatten();
        open.extend(next.filter(|&it| reached.insert(it)));
    }
    reached.contains(start)
}

#[test]
fn no_import_leads_back() {
    let imports = imports(&source_files());
    assert!(imports.len() > 100, "the imports were not found");
    let on_a_cycle = imports.keys().filter(|it| leads_back_to(it, &imports));
    let on_a_cycle: Vec<_> = on_a_cycle.map(|route| route.join("/")).collect();
    assert!(on_a_cycle.is_empty(), "{on_a_cycle:#?}");
}

/// What a user would name. All else is the core, but for `commands`.
const FEATURES: [&str; 9] = [
    "repository",
    "bench",
    "check",
    "export",
    "new",
    "scores",
    "screen",
    "statement",
    "stress",
];

#[test]
fn the_core_knows_no_feature() {
    let is_feature = |route: &Route| FEATURES.contains(&route[0].as_str());
    let imports = imports(&source_files());
    assert!(
        imports[&vec!["commands".to_string()]]
            .iter()
            .any(is_feature)
    );
    for (from, targets) in imports {
        if !is_feature(&from) && from[0] != "commands" {
            assert_eq!(targets.iter().find(|it| is_feature(it)), None, "{from:?}");
        }
    }
}

#[test]
fn nothing_prints_past_the_report() {
    for SourceFile { route, text } in source_files() {
        let prints = |line: &str| {
            line.trim_start()
                .trim_start_matches('e')
                .starts_with("println!(")
        };
        assert!(!text.lines().any(prints), "{route:?}");
    }
}
