//! `judge helpers`.

use crate::build;
use crate::find::Workspace;
use anyhow::Result;

pub const HELP: &str = "\
Writes a manifest with one binary for each helper program and wrong solution,
and prints its path. Clippy, rustfmt and rust-analyzer can then work on them.

Usage: judge helpers

Examples:
  cargo clippy --manifest-path \"$(judge helpers)\"
";

pub fn main(mut args: lexopt::Parser) -> Result<bool> {
    if let Some(arg) = args.next()? {
        return Err(arg.unexpected().into());
    }
    let manifest = build::helpers_manifest(&Workspace::find()?)?;
    crate::report::print(&format!("{}\n", manifest.display()));
    Ok(true)
}
