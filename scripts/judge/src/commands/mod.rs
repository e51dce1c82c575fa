//! The commands. Each reads its flags, and calls its feature.
//!
//! `dispatch` picks one by its name. Start at `check.rs`.

mod bench;
mod check;
mod flags;
mod helpers;
mod run;

#[cfg(feature = "full")]
mod export;
#[cfg(feature = "full")]
mod new;
#[cfg(feature = "full")]
mod repository;
mod stress;

use crate::model::usage;
use crate::report;
use crate::run::{launcher, tester};
use crate::system::cleanup;
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::process::ExitCode;

const HELP: &str = "\
Checks, stress-tests and exports the solutions of the workspace around the
current folder. `scripts/check.sh ARGS` is `judge check ARGS`, and so on.

Usage: judge COMMAND [ARGS]

  check    Build problems, and judge them on their cases and extremes
  export   Print the one tested file to paste into a judge
  stress   Search generated inputs for one that a solution fails
  new      Create or import problems, cases and helpers
  run      Run a solution on typed input, or on one case
  bench    Time solutions on their heaviest case
  init     Make a repository of your own
  update   Move such a repository to another version of the judge
  helpers  Print the path of a manifest that holds every helper program

Examples:
  judge check n-queens
  judge export --help
";

type Command = fn(Parser) -> Result<ExitCode>;

const COMMANDS: &[(&str, Command, &str)] = &[
    ("check", check::main, check::HELP),
    ("run", run::main, run::HELP),
    ("bench", bench::main, bench::HELP),
    ("helpers", helpers::main, helpers::HELP),
    #[cfg(feature = "full")]
    ("export", export::main, export::HELP),
    ("stress", stress::main, stress::HELP),
    #[cfg(feature = "full")]
    ("new", new::main, new::HELP),
    #[cfg(feature = "full")]
    ("init", repository::init, repository::INIT_HELP),
    #[cfg(feature = "full")]
    ("update", repository::update, repository::UPDATE_HELP),
    #[cfg(feature = "full")]
    (
        crate::report::protocol::COMMAND,
        crate::screen::serve_request,
        "",
    ),
];

pub fn dispatch(mut args: Parser) -> Result<ExitCode> {
    let name = match args.next()? {
        Some(Value(name)) => name.string()?,
        Some(Short('h') | Long("help")) => return show(HELP),
        Some(Short('V') | Long("version")) => {
            return show(concat!("judge ", env!("CARGO_PKG_VERSION")));
        }
        Some(other) => return Err(other.unexpected().into()),
        None => return Err(usage::wrong_call(format!("name a command\n\n{HELP}"))),
    };
    if name == launcher::COMMAND {
        return launcher::serve(args.value()?.as_ref()).map(|()| ExitCode::SUCCESS);
    }
    if name == tester::DOUBLE {
        return tester::play_the_double().map(|()| ExitCode::SUCCESS);
    }
    let Some((_, command, help)) = COMMANDS.iter().find(|(known, ..)| *known == name) else {
        let public = COMMANDS.iter().filter(|(.., help)| !help.is_empty());
        return Err(usage::unknown(
            "command",
            &name,
            public.map(|(known, ..)| *known),
        ));
    };
    if args
        .raw_args()?
        .as_slice()
        .iter()
        .any(|arg| arg == "--help" || arg == "-h")
    {
        return show(&help.replace(&format!("judge {name}"), &usage::command(&name, &[])));
    }
    cleanup::handle_interrupts()?;
    command(args).map_err(|error| {
        if error.is::<lexopt::Error>() {
            usage::wrong_call(format!(
                "{error}\nSee {}",
                usage::command(&name, &["--help"])
            ))
        } else {
            error
        }
    })
}

fn show(text: &str) -> Result<ExitCode> {
    report::say(text);
    Ok(ExitCode::SUCCESS)
}
