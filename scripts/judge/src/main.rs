//! The program behind `scripts/*.sh`. `commands` reads the flags, and calls a feature's folder.

// The whole build is the one that is linted for what nothing uses.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

mod commands;

// The features.
mod bench;
mod check;
#[cfg(feature = "full")]
mod export;
#[cfg(feature = "full")]
mod new;
#[cfg(feature = "full")]
mod repository;
mod scores;
#[cfg(feature = "full")]
mod screen;
#[cfg(feature = "full")]
mod statement;
mod stress;

// The core, which knows no feature.
mod build;
mod find;
mod judges;
mod judging;
mod report;
mod run;
mod source;
mod store;
mod system;

use judge::{compare, model, spec, text};
use std::process::ExitCode;

fn main() -> ExitCode {
    let status = commands::dispatch(lexopt::Parser::from_env());
    system::cleanup::finish();
    match status.and_then(|status| report::output_error().map_or(Ok(status), Err)) {
        Ok(status) => status,
        Err(error) => {
            report::note(&format!("error: {error:#}"));
            let wrong_call = error.is::<model::usage::WrongCall>() || error.is::<lexopt::Error>();
            ExitCode::from(if wrong_call { 2 } else { 1 })
        }
    }
}
