//! The judge's imports point down its layers, and no two of its modules import each other.

use crate::workspace::project;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["commands", "views", "jobs", "steps", "model"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn imports_point_one_way() {
    let source = project().join("scripts/judge/src");
    let mut imports = BTreeSet::new();
    for (level, layer) in LAYERS.iter().enumerate() {
        for file in files_in(&source.join(layer)) {
            let text = std::fs::read_to_string(&file).unwrap();
            let upper = LAYERS[..level]
                .iter()
                .find(|upper| text.contains(&format!("crate::{upper}")));
            assert_eq!(upper, None, "{}", file.display());
            assert!(
                level < 2 || !text.contains("println!("),
                "{} prints",
                file.display()
            );

            let own = file.strip_prefix(&source).unwrap().with_extension("");
            let own_module: PathBuf = own.iter().take(2).collect();
            let first_words = |prefix: &str| {
                let rests = text
                    .lines()
                    .filter_map(|line| line.strip_prefix(prefix))
                    .map(String::from)
                    .collect::<Vec<_>>();
                rests
                    .into_iter()
                    .flat_map(|rest| match rest.strip_prefix('{') {
                        Some(group) => group.split(", ").map(String::from).collect(),
                        None => vec![rest],
                    })
            };
            let name = |rest: String| rest.split([':', ';', '}']).next().unwrap().to_string();
            imports.extend(
                first_words("use super::")
                    .map(|rest| (own.clone(), own.with_file_name(name(rest)))),
            );
            imports.extend(
                first_words(&format!("use crate::{layer}::"))
                    .map(|rest| (own_module.clone(), Path::new(layer).join(name(rest)))),
            );
        }
    }
    assert!(imports.len() > 100);
    let mutual: Vec<_> = imports
        .iter()
        .filter(|(a, b)| a != b && imports.contains(&(b.clone(), a.clone())))
        .collect();
    assert!(mutual.is_empty(), "{mutual:?}");
}
