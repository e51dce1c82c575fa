//! `judge init` and `judge update`.

use crate::find::Workspace;
use crate::model::usage::wrong_call;
use crate::report;
use crate::repository::{self, Version};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;

pub const INIT_HELP: &str = "\
Makes a repository of your own: a crate for each problem, the small scripts and
a workflow, without the judge's source. Given a clone of the judge's repository,
it converts that in place. It overwrites nothing of yours, and commits nothing.

Usage: judge init DIR [FLAGS]

  --source URL  The judge's git repository (default: this clone's origin)
  --rev REV     Its commit to pin (default: this clone's HEAD, or the newest
                commit before that which the source has)
  --examples    Add the shipped problems

Examples:
  judge init ../contests
  judge init . --source https://example.org/judge.git
";

pub const UPDATE_HELP: &str = "\
Builds another version of the judge, and then pins it. The scripts and the
workflow are refreshed unless you have edited them. It prints the upgrade steps,
touches no problem, and commits nothing.

Usage: judge update [FLAGS]

  --source URL  The judge's git repository (default: the pinned one)
  --rev REV     Its commit to pin (default: its newest)

Examples:
  judge update
  judge update --rev 1a2b3c4
";

pub fn init(mut args: Parser) -> Result<ExitCode> {
    let mut folder = None;
    let mut version = Version::default();
    let mut adds_examples = false;
    while let Some(arg) = args.next()? {
        match arg {
            Value(path) if folder.is_none() => folder = Some(PathBuf::from(path)),
            Long("source") => version.url = Some(args.value()?.string()?),
            Long("rev") => version.revision = Some(args.value()?.string()?),
            Long("examples") => adds_examples = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let folder = folder.filter(|path| !path.as_os_str().is_empty());
    let folder = folder.ok_or_else(|| wrong_call("name the folder of your repository"))?;
    report::say(&repository::init(&folder, version, adds_examples)?);
    Ok(ExitCode::SUCCESS)
}

pub fn update(mut args: Parser) -> Result<ExitCode> {
    let mut version = Version::default();
    while let Some(arg) = args.next()? {
        match arg {
            Long("source") => version.url = Some(args.value()?.string()?),
            Long("rev") => version.revision = Some(args.value()?.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    report::say(&repository::update(&Workspace::find()?.root, version)?);
    Ok(ExitCode::SUCCESS)
}
