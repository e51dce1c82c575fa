//! The commands. Each reads its arguments and combines the steps.

mod bench;
mod check;
mod export;
mod helpers;
mod listen;
mod new;
mod run;
mod stress;
mod watch;
mod wrong;

use crate::run::launcher;
use crate::{cleanup, report, usage};
use anyhow::Result;
use lexopt::{Parser, prelude::*};

const HELP: &str = "\
Checks, stress-tests and exports the solutions of the workspace around the
current folder. `scripts/check.sh ARGS` is `judge check ARGS`, and so on.

Usage: judge COMMAND [ARGS]

  check    Build problems and judge them on their stored cases
  export   Print the one tested file to paste into a judge
  stress   Compare solutions with their brute.rs on generated inputs
  new      Create a problem, or add a case or a helper to one
  run      Run a solution on typed input
  bench    Time solutions on their heaviest case
  helpers  Print the path of a manifest that holds every helper program

Examples:
  judge check n-queens
  judge export --help
";

/// A command returns whether everything passed.
type Command = fn(Parser) -> Result<bool>;

const COMMANDS: [(&str, Command, &str); 7] = [
    ("check", check::main, check::HELP),
    ("export", export::main, export::HELP),
    ("stress", stress::main, stress::HELP),
    ("new", new::main, new::HELP),
    ("run", run::main, run::HELP),
    ("bench", bench::main, bench::HELP),
    ("helpers", helpers::main, helpers::HELP),
];

pub fn dispatch(mut args: Parser) -> Result<bool> {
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
        return launcher::serve(args.value()?.as_ref()).map(|()| true);
    }
    let Some((_, command, help)) = COMMANDS.iter().find(|(known, ..)| *known == name) else {
        return Err(usage::unknown("command", &name, COMMANDS.map(|(known, ..)| known)));
    };
    if args.raw_args()?.as_slice().iter().any(|arg| arg == "--help" || arg == "-h") {
        return show(&help.replace(&format!("judge {name}"), &usage::command(&name, &[])));
    }
    cleanup::handle_interrupts()?;
    command(args).map_err(|error| match error.is::<lexopt::Error>() {
        true => usage::wrong_call(format!("{error}\nSee {}", usage::command(&name, &["--help"]))),
        false => error,
    })
}

fn show(text: &str) -> Result<bool> {
    report::say(text);
    Ok(true)
}

/// The value of a flag that may go without one.
fn optional_value(args: &mut Parser) -> Result<Option<String>> {
    let value = args.optional_value().or_else(|| {
        args.try_raw_args()?.next_if(|next| !next.as_encoded_bytes().starts_with(b"-"))
    });
    Ok(value.map(ValueExt::string).transpose()?)
}
