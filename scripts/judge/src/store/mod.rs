//! Adds cases and other files: all or nothing, and never over the user's own.
//!
//! Start at `files.rs`, which the other writes through.

mod case;
mod files;

pub use case::{
    NewCase, StoredCases, add_case, case_exists, check_case_name, next_case_name, plain_case_name,
    replace_answer, save_counterexample,
};
pub use files::{first_free, is_taken, move_new_files, replace_file, write_new_files};
