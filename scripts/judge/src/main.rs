//! The program behind `scripts/*.sh`.
//!
//! Imports point one way: `commands` → `views` → `jobs` → `steps` → `model`.

mod commands;
mod jobs;
mod steps;
mod views;

use judge::model;
use std::process::ExitCode;

fn main() -> ExitCode {
    let status = commands::dispatch(lexopt::Parser::from_env());
    steps::cleanup::finish();
    match status.and_then(|status| views::output_error().map_or(Ok(status), Err)) {
        Ok(status) => status,
        Err(error) => {
            views::note(&format!("error: {error:#}"));
            let wrong_call = error.is::<model::usage::WrongCall>() || error.is::<lexopt::Error>();
            ExitCode::from(if wrong_call { 2 } else { 1 })
        }
    }
}
