//! Builds a program of AtCoder's heuristic tools, once, and far from the user's workspace.

use super::cargo::Cargo;
use super::mirror;
use crate::find::{Workspace, files_below};
use crate::model::{Events, Failure, Label, Problem, Program, Tool};
use crate::system::{cleanup, fingerprint};
use std::fs;
use std::path::{Path, PathBuf};

pub fn build_tool(
    workspace: &Workspace,
    problem: &Problem,
    tool: Tool,
    events: Events,
) -> Result<Program, Failure> {
    let folder = problem.cases_folder.join(Tool::FOLDER);
    let mut files = files_below(&folder.join("src"))?;
    files.extend(["Cargo.toml", "Cargo.lock", "build.rs"].map(|name| folder.join(name)));
    files.retain(|file| file.is_file());
    files.sort_unstable();

    let executable = workspace.cache().join(format!(
        "tools/{}-{:032x}",
        tool.name(),
        fingerprint(&files)
    ));
    if !executable.is_file() {
        let built = compile(&folder, tool, events)?;
        let _lock = mirror::lock(workspace)?;
        let staged = executable.with_extension("new");
        fs::create_dir_all(staged.with_file_name(""))?;
        fs::copy(built, &staged)?;
        fs::rename(staged, &executable)?;
    }
    let source = folder.join(format!("src/bin/{}.rs", tool.name()));
    Ok(Program {
        source,
        files,
        executable,
        ..Program::default()
    })
}

/// In a copy, so that cargo neither writes among the user's files nor takes their settings.
fn compile(folder: &Path, tool: Tool, events: Events) -> Result<PathBuf, Failure> {
    let root = cleanup::scratch()?;
    for file in files_below(folder)? {
        let inside = file.strip_prefix(folder).expect("it lies below");
        // A pinned toolchain would be downloaded without a question.
        if !inside.starts_with("in") && !inside.to_string_lossy().starts_with("rust-toolchain") {
            fs::create_dir_all(root.join(inside).with_file_name(""))?;
            fs::copy(&file, root.join(inside))?;
        }
    }
    let apart = Workspace {
        target: root.join("target"),
        ..Workspace::at(&root)?
    };
    let report = Cargo::new(&apart, root.join("Cargo.toml"), events)
        .compile("build", &["--bin", tool.name()])?;
    let built = report
        .artifacts
        .iter()
        .find_map(|artifact| artifact.executable.clone());
    built.filter(|_| report.succeeded).ok_or_else(|| {
        let errors: String = report.errors().map(|error| error.rendered()).collect();
        let failure = Failure::error(format!("`{}` of tools/ does not compile", tool.name()));
        failure
            .with(Label::Rustc, &errors)
            .with(Label::Cargo, &report.log)
    })
}
