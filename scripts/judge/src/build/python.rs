//! A helper that is written in Python. It runs in place.

use crate::find::{files_below, resolved};
use crate::model::{Language, Program};
use anyhow::Result;
use std::env;
use std::path::Path;

/// It counts as made of every module that it could import from its folder or `PYTHONPATH`.
pub fn program(source: &Path) -> Result<Program> {
    let search_path = env::var_os("PYTHONPATH").unwrap_or_default();
    let mut folders = vec![
        source.with_file_name(""),
        resolved(source).with_file_name(""),
    ];
    folders.extend(env::split_paths(&search_path).filter(|folder| folder.is_dir()));
    let mut files = Vec::new();
    for folder in folders {
        let modules = files_below(&folder)?.into_iter();
        let modules = modules.filter(|file| Language::of(file) == Some(Language::Python));
        files.extend(modules.map(|file| resolved(&file)));
    }
    files.sort_unstable();
    files.dedup();
    Ok(Program {
        source: source.into(),
        files,
        executable: source.into(),
        ..Program::default()
    })
}
