//! Other builds of a solution, which are made only once a verdict needs them.

use crate::build::{Builder, Variant};
use crate::model::{Problem, Program};
use std::sync::Mutex;
use std::sync::{Arc, OnceLock};

pub struct Variants<'a> {
    builder: Arc<Builder<'a>>,
    wrapping: OnceLock<Option<Program>>,
    traced: OnceLock<Option<Program>>,
    /// Where the solution has wrapped on a stored case, and still answered it rightly.
    harmless_places: Mutex<Vec<String>>,
}

impl<'a> Variants<'a> {
    pub fn new(builder: Arc<Builder<'a>>) -> Self {
        Self {
            builder,
            wrapping: OnceLock::new(),
            traced: OnceLock::new(),
            harmless_places: Mutex::default(),
        }
    }

    pub fn note_harmless(&self, place: &str) {
        self.harmless_places
            .lock()
            .expect("no run panics")
            .push(place.into());
    }

    pub fn is_harmless(&self, place: &str) -> bool {
        self.harmless_places
            .lock()
            .expect("no run panics")
            .iter()
            .any(|it| it == place)
    }

    pub fn wrapping(&self, problem: &Problem) -> Option<&Program> {
        let build = || self.builder.build_variant(problem, Variant::Wrapping).ok();
        self.wrapping.get_or_init(build).as_ref()
    }

    pub fn traced(&self, problem: &Problem) -> Option<&Program> {
        let build = || self.builder.build_variant(problem, Variant::Traced).ok();
        self.traced.get_or_init(build).as_ref()
    }
}
