//! `judge export`.

use super::flags;
use crate::export::{self, ExportOptions};
use crate::find::Workspace;
use crate::judges::Judge;
use crate::model::usage::wrong_call;
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::process::ExitCode;

pub const HELP: &str = "\
Prints the file to paste into a judge, once that very file has compiled with
bare rustc and passed every case and extreme. What the solution uses of your
modules, your library and crates that the judge lacks is added to it.

Usage: judge export [NAME] [FLAGS]
       judge export FILE.rs [FLAGS]     A lone file, which is only compiled
       judge export --all --out DIR [FLAGS]

Without a NAME: the problem whose folder you are in, or the one saved last.

  --judge JUDGE     atcoder, codeforces, luogu, aoj, cses, kattis, yukicoder,
                    library-checker or std (default: by the url, or else std)
  --stored          Judge it on stored cases only: no extremes, no reference
  --force           Export although cases fail or there are none
  --copy            Put the file on the clipboard, in place of printing it. An
                    earlier export is first taken off it
  --rustc PATH      Compile with this (default: the judge's version if rustup
                    has it, or else the current one)
  --skip-untouched  Leave out problems whose source is still the template
  --out DIR         Write DIR/<name>.rs for each NAME, or for --all

Examples:
  judge export n-queens --judge codeforces --copy
  judge export old/solution.rs > paste.rs
  judge export --all --out exports
";

pub fn main(args: Parser) -> Result<ExitCode> {
    let options = parse(args)?;
    export::run(Workspace::find(), &options).map(flags::exit_status)
}

fn parse(mut args: Parser) -> Result<ExportOptions> {
    let mut options = ExportOptions::default();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => options.names.push(name.string()?),
            Long("judge") => options.judge = Some(Judge::named(&args.value()?.string()?)?),
            Long("rustc") => options.rustc = Some(args.value()?.into()),
            Long("out") => options.out = Some(args.value()?.into()),
            Long("all") => options.all = true,
            Long("copy") => options.copy = true,
            Long("stored") => options.stored = true,
            Long("skip-untouched") => options.skips_untouched = true,
            Long("force") => options.force = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let fault = match (&options.out, options.names.len()) {
        (_, 1..) if options.all => "give a NAME or --all, not both",
        (None, count) if count > 1 || options.all => "several exports need --out DIR",
        (Some(_), _) if options.copy => "give --copy or --out, not both",
        _ => return Ok(options),
    };
    Err(wrong_call(fault))
}
