//! Compiles a helper that is written in C++.

use super::freshness::{Freshness, read_dep_info};
use crate::find::{Workspace, files_below, resolved};
use crate::model::{Event, Events, Program};
use crate::system::cleanup::{self, Child};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// `2a` is C++20, as compilers since 2018 spell it.
const FLAGS: [&str; 2] = ["-O2", "-std=gnu++2a"];

/// The variables that name further folders of headers.
const HEADER_PATHS: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

/// The program, or the compiler's errors. The caller holds the build lock.
pub fn compile(
    workspace: &Workspace,
    source: &Path,
    events: Events,
) -> Result<Result<Program, String>> {
    let compiler = env::var("CXX")
        .ok()
        .filter(|words| !words.trim().is_empty())
        .unwrap_or("c++".into());
    let words = shlex::split(&compiler).context("CXX has an open quote")?;
    let search_paths = HEADER_PATHS.map(|name| env::var_os(name).unwrap_or_default());
    let call = format!("{source:?} {words:?} {FLAGS:?} {search_paths:?}");
    let identity = xxhash_rust::xxh3::xxh3_64(call.as_bytes());
    let folder = workspace.cache().join(format!("cpp/{identity:016x}"));
    fs::create_dir_all(&folder)?;
    let executable = folder.join("helper");
    let dep_info = folder.join("helper.d");
    let mut header_folders = vec![source.with_file_name("")];
    let named_folders = search_paths.iter().flat_map(env::split_paths);
    let named_folders = named_folders.filter(|folder| !folder.as_os_str().is_empty());
    header_folders.extend(named_folders.map(|folder| workspace.root.join(folder)));
    let read_files = || -> Result<Vec<PathBuf>> {
        let mut files = read_dep_info(&dep_info, &workspace.root)?;
        files.extend(namesakes(&files, &header_folders));
        Ok(files)
    };

    let mut freshness = Freshness::before_build(&folder, &[source])?;
    while !read_files().is_ok_and(|files| freshness.vouches(&executable, &files)) {
        events(Event::SlowStep(format!(
            "   Compiling {}",
            workspace.show(source)
        )));
        // Another run may still be using the old one, by a link of its own.
        _ = fs::remove_file(&executable);
        let mut command = Command::new(&words[0]);
        command
            .args(FLAGS)
            .args(&words[1..])
            .args(["-MD", "-MT", "helper", "-MF"])
            .arg(&dep_info);
        command
            .arg("-o")
            .arg(&executable)
            .arg(workspace.show(source))
            .current_dir(&workspace.root);
        let advice = || {
            format!(
                "{} needs a C++ compiler; install one, or name it in CXX",
                workspace.show(source)
            )
        };
        let (succeeded, log) = Child::run(&mut command).with_context(advice)?;
        if !succeeded {
            cleanup::ensure_room(&env::temp_dir(), &log)?;
            cleanup::ensure_room(&folder, &log)?;
            return Ok(Err(log));
        }
        freshness.stamp(&executable, &read_files()?)?;
    }
    let files = [read_files()?, vec![resolved(source)]].concat();
    Ok(Ok(Program {
        source: source.into(),
        files,
        executable,
        ..Program::default()
    }))
}

/// The files in `folders` that are named as one of `headers`, and so might be included instead.
fn namesakes(headers: &[PathBuf], folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut files: Vec<_> = folders
        .iter()
        .flat_map(|it| files_below(it))
        .flatten()
        .collect();
    files.retain(|file| {
        headers
            .iter()
            .any(|header| header.file_name() == file.file_name())
    });
    files.sort_unstable();
    files
}
