//! Runs a solution for the user to watch.

use super::judging::{Loaded, Submission, extreme_cases};
use crate::model::{Case, Events, Failure};
use crate::steps::run::{INPUT, Pool};
use crate::steps::text;
use anyhow::Result;
use std::path::PathBuf;

/// A stored case or an extreme.
pub enum Chosen<'a> {
    Stored(&'a Case),
    Extreme(&'a str),
}

pub fn choose<'a>(loaded: &'a Loaded, wanted: &'a str) -> Result<Chosen<'a>> {
    match loaded.cases.iter().find(|case| case.is_called(wanted)) {
        Some(case) => Ok(Chosen::Stored(case)),
        None if loaded.has_case(wanted) => Ok(Chosen::Extreme(wanted)),
        None => Err(loaded.unknown_case(wanted)),
    }
}

/// A file with the clean text of the case's input.
pub fn input_file(
    submission: &Submission,
    chosen: &Chosen,
    pool: &mut Pool,
    events: Events,
) -> Result<PathBuf, Failure> {
    match chosen {
        Chosen::Extreme(name) => extreme_cases(submission, pool, events)?.input(name),
        Chosen::Stored(case) => {
            let files = case.files.as_ref().map_err(Failure::error)?;
            Ok(pool.first().stage(&mut text::open(&files.input)?, INPUT)?)
        }
    }
}
