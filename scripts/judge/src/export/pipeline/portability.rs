//! Refuses what compiles here and would not on the judge: newer calls of std, and Unix's.

use super::diagnostics::error_place;
use super::refusals::Refusals;
use super::request::refusal;
use crate::build::Diagnostic;
use crate::export::rewrite::cfg::{Cfg, is_of_the_system, settings};
use crate::export::rewrite::print::Joined;
use crate::model::{Failure, Label};
use crate::source::syntax::{Mention, mentions, tokenize};
use std::collections::HashSet;

/// The modules of `std::os` that Windows lacks.
const OF_UNIX: [&str; 4] = ["unix", "fd", "linux", "macos"];

pub struct Portability<'a> {
    pub refusals: &'a Refusals<'a>,
    pub draft: &'a Joined,
}

impl Portability<'_> {
    /// Returns what could not be checked. `newer_calls` is nothing if clippy could not be asked.
    pub fn check(
        &self,
        newer_calls: Option<Vec<Diagnostic>>,
    ) -> Result<Vec<&'static str>, Failure> {
        let mut unchecked = Vec::new();
        match newer_calls {
            Some(calls) => self.refuse_newer_calls(&calls)?,
            None => unchecked.push("newer calls of std (that needs clippy)"),
        }
        if self.refusals.request.judge.builds_on_windows && self.refuse_unix()? {
            unchecked.push("the code for Windows");
        }
        Ok(unchecked)
    }

    fn refuse_newer_calls(&self, calls: &[Diagnostic]) -> Result<(), Failure> {
        let request = self.refusals.request;
        let located = calls.iter().filter_map(|call| {
            let own = call.spans.iter().find(|span| span.is_primary)?;
            let name = self.draft.traced.text.get(own.byte_start..own.byte_end)?;
            let version = call.message.rsplit('`').nth(1)?;
            let at = error_place(call, &|file| file.ends_with("main.rs"))?.byte_start;
            self.refusals.located(
                self.draft,
                at,
                &format!("`{name}` came with Rust {version}"),
            )
        });
        let located: Vec<_> = located.collect();
        if located.is_empty() {
            return Ok(());
        }
        let setting = format!("rustc {}", request.judge.rustc);
        Err(request.compile_failure(&setting, located.into_iter()))
    }

    /// Returns whether some code depends on the system.
    fn refuse_unix(&self) -> Result<bool, Failure> {
        let judge = self.refusals.request.judge;
        let tokens = tokenize(&self.draft.traced.text)?;
        let cfg = Cfg {
            own: Some(&HashSet::new()),
            judge: judge.cfg,
            assumes_windows: true,
        };
        let disabled = cfg.disabled(tokens.clone());
        let places = mentions(tokens.clone())
            .into_iter()
            .filter_map(|it| place_of_unix(&it));
        let mut compiled = places.filter(|at| !disabled.iter().any(|off| off.range.contains(at)));
        if let Some(at) = compiled.next() {
            let advice = "Windows lacks this; put it under `#[cfg(unix)]`, or use `std::io`";
            let place = self
                .refusals
                .located(self.draft, at, advice)
                .unwrap_or_default();
            let message = format!(
                "it does not compile for {}, which builds on Windows",
                judge.name
            );
            return Err(refusal(message).with(Label::Rustc, &place));
        }
        Ok(settings(tokens)
            .iter()
            .any(|setting| is_of_the_system(&setting.text)))
    }
}

fn place_of_unix(mention: &Mention) -> Option<usize> {
    match &mention.segments[..] {
        [first, os, module, ..]
            if first.name == "std"
                && os.name == "os"
                && OF_UNIX.contains(&module.name.as_str()) =>
        {
            Some(module.range.start)
        }
        _ => None,
    }
}
