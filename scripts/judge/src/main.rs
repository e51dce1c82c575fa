//! The program behind `scripts/*.sh`.
//!
//! Data flows one way: `find` → `build` → `run` → `compare` → `report`. `judging` turns
//! runs into verdicts, and `commands` only combine these steps.

mod build;
mod commands;
mod create;
mod export;
mod find;
mod judging;
mod report;
mod stress;
mod usage;

use judge::{cleanup, compare, run, stored, sys, verdict};
use std::process::ExitCode;

fn main() -> ExitCode {
    let result = commands::dispatch(lexopt::Parser::from_env());
    cleanup::remove_scratch();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report::note(&format!("error: {error:#}"));
            let wrong_call = error.is::<usage::WrongCall>() || error.is::<lexopt::Error>();
            ExitCode::from(if wrong_call { 2 } else { 1 })
        }
    }
}
