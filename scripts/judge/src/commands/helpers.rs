//! `judge helpers`.

use crate::build;
use crate::find::Workspace;
use anyhow::Result;
use std::process::ExitCode;

pub const HELP: &str = "\
Writes a manifest with one binary for each Rust helper and wrong solution,
and prints its path. Clippy, rustfmt and rust-analyzer can then work on them.

Usage: judge helpers

Examples:
  cargo clippy --manifest-path \"$(judge helpers)\"
";

pub fn main(mut args: lexopt::Parser) -> Result<ExitCode> {
    if let Some(arg) = args.next()? {
        return Err(arg.unexpected().into());
    }
    let manifest = build::helpers_manifest(&Workspace::find()?)?;
    crate::report::print(&format!("{}\n", manifest.display()));
    Ok(ExitCode::SUCCESS)
}
