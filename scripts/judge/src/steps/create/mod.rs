//! Creates problems, cases and helpers. All or nothing, and never over the user's files.
//!
//! Start at `files.rs`, which the others write through.

mod case;
mod files;
mod names;
mod problem;
mod settings;
pub mod starters;

pub use case::{
    NewCase, StoredCases, add_case, case_exists, check_case_name, next_case_name, plain_case_name,
    replace_answer, save_counterexample,
};
pub use files::{first_free, move_new_files, write_new_files};
pub use {
    names::{derive_name, refusal, valid_name},
    problem::{NewProblem, add_problem},
    settings::{Setting, parse_setting, with_settings},
};
