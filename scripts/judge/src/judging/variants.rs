//! Other builds of a solution, which are made only once a verdict needs them.

use crate::build::{Builder, Variant};
use crate::model::{Problem, Program};
use std::sync::{Arc, OnceLock};

pub struct Variants<'a> {
    builder: Arc<Builder<'a>>,
    wrapping: OnceLock<Option<Program>>,
    traced: OnceLock<Option<Program>>,
}

impl<'a> Variants<'a> {
    pub fn new(builder: Arc<Builder<'a>>) -> Self {
        Self {
            builder,
            wrapping: OnceLock::new(),
            traced: OnceLock::new(),
        }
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
