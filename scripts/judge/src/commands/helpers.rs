//! `judge helpers`.

use crate::build;
use crate::find::Workspace;
use anyhow::Result;
use lexopt::prelude::*;
use std::process::ExitCode;

pub const HELP: &str = "\
Writes a manifest with one binary for each Rust helper and wrong solution,
and prints its path. Clippy, rustfmt and rust-analyzer can then work on them.

Usage: judge helpers [NAME...]

Examples:
  cargo clippy --manifest-path \"$(judge helpers)\"
";

pub fn main(mut args: lexopt::Parser) -> Result<ExitCode> {
    let mut wanted = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => wanted.push(name.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let workspace = Workspace::find()?;
    let manifest = build::helpers_manifest(&workspace, &workspace.select(&wanted)?)?;
    crate::report::print(&format!("{}\n", manifest.display()));
    Ok(ExitCode::SUCCESS)
}
