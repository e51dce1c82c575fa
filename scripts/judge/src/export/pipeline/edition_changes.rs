//! Warns of the user's code that compiles in the judge's edition, and does something else there.

use super::compiler::Compiler;
use super::diagnostics::error_place;
use super::guards::held_guards;
use super::refusals::Refusals;
use crate::build::Diagnostic;
use crate::export::rewrite::print::Joined;
use crate::export::rewrite::tree::CrateId;
use crate::export::rewrite::{arguments, is_std_macro};
use crate::source::flat;
use crate::source::syntax::{leaves, tokenize};
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};

const DROP_ORDER: [&str; 2] = ["tail_expr_drop_order", "if_let_rescope"];
const BY_REFERENCE: [&str; 2] = ["array_into_iter", "boxed_slice_into_iter"];
const FRAGMENT: &str = "edition_2024_expr_fragment_specifier";
/// Code that says none of these cannot tell when a temporary is dropped.
pub const SEES_DROPS: [&str; 5] = ["Drop", "borrow_mut", "try_borrow_mut", "Mutex", "RwLock"];

pub struct EditionChanges<'a> {
    refusals: &'a Refusals<'a>,
    compiler: &'a Compiler<'a>,
    pub sees_drops: bool,
    /// The lints that may find something, going by the words of the user's code.
    lints: Vec<&'static str>,
}

impl<'a> EditionChanges<'a> {
    pub fn of(draft: &Joined, refusals: &'a Refusals<'a>, compiler: &'a Compiler<'a>) -> Self {
        let own = draft
            .parts
            .iter()
            .filter(|(id, _)| refusals.tree.crates[*id].origin.is_users());
        let tokens = own.flat_map(|(_, range)| tokenize(&draft.traced.text[range.clone()]));
        let tokens = TokenStream::from_iter(tokens);
        let words = leaves(tokens.clone());
        let says = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        let sees_drops = says(&SEES_DROPS);
        let iterates_a_box = says(&["into_iter"])
            && (says(&["Box", "into_boxed_slice"]) || compiler.edition == "2018");
        let mut lints = Vec::new();
        lints.extend(DROP_ORDER.iter().filter(|_| sees_drops));
        lints.extend(BY_REFERENCE.iter().filter(|_| iterates_a_box));
        lints.extend(
            (says(&["macro_rules"]) && gives_a_macro_a_newer_expression(tokens))
                .then_some(FRAGMENT),
        );
        Self {
            refusals,
            compiler,
            sees_drops,
            lints,
        }
    }

    /// For code of a newer edition than the judge's.
    pub fn of_newer_code(&self, draft: &Joined) -> Result<Vec<String>> {
        let is_newer =
            |id: CrateId| *self.refusals.tree.crates[id].edition > *self.compiler.edition;
        if self.lints.is_empty() || !draft.parts.iter().any(|&(id, _)| is_newer(id)) {
            return Ok(Vec::new());
        }
        let guards = if self.sees_drops {
            held_guards(&draft.traced.text)
        } else {
            Vec::new()
        };
        let is_rescoped =
            |id: CrateId| is_newer(id) && self.refusals.tree.crates[id].edition == "2024";
        if let Some(at) = guards
            .into_iter()
            .find(|&at| draft.crate_at(at).is_some_and(is_rescoped))
        {
            let edition = self.compiler.edition;
            let message = format!(
                "in edition {edition}, which the export has, this `if let` holds its guard through the `else`; bind the value with `let` first"
            );
            anyhow::bail!(
                self.refusals
                    .located(draft, at, &message)
                    .unwrap_or(message)
            );
        }
        let found =
            self.compiler
                .current()
                .lint(&draft.traced.text, self.compiler.edition, &self.lints)?;
        Ok(self.warnings(&found, draft, &is_newer))
    }

    pub fn warnings(
        &self,
        found: &[Diagnostic],
        draft: &Joined,
        is_moved: &dyn Fn(CrateId) -> bool,
    ) -> Vec<String> {
        let warning = |diagnostic: &Diagnostic| {
            let at = error_place(diagnostic, &|file| file.ends_with("main.rs"))?.byte_start;
            let of_crate =
                &self.refusals.tree.crates[draft.crate_at(at).filter(|&id| is_moved(id))?];
            let (what, remedy) = match diagnostic {
                it if it.has_code(&DROP_ORDER) => (
                    "a temporary is dropped in another order",
                    "bind it with `let`",
                ),
                it if it.has_code(&BY_REFERENCE) => (
                    "`into_iter` gives references, not values,",
                    "write `IntoIterator::into_iter(…)`",
                ),
                _ => (
                    "an `expr` takes `_` and `const` blocks otherwise",
                    "give them a rule of their own",
                ),
            };
            let [judges, own] = [self.compiler.edition, &of_crate.edition];
            let message = format!(
                "{what} in edition {judges}, which the export has, than in {own}; {remedy}"
            );
            let located = self
                .refusals
                .located(draft, at, &message)
                .filter(|_| of_crate.origin.is_users())?;
            located.lines().next().map(String::from)
        };
        found
            .iter()
            .filter(|it| it.has_code(&self.lints))
            .filter_map(warning)
            .collect()
    }
}

/// Whether some macro of the user's is given `_` or a `const` block as an argument.
fn gives_a_macro_a_newer_expression(tokens: TokenStream) -> bool {
    let tokens: Vec<_> = flat(tokens).map(|(_, token)| token).collect();
    tokens.windows(3).any(|three| match three {
        [
            TokenTree::Ident(name),
            TokenTree::Punct(mark),
            TokenTree::Group(given),
        ] if mark.as_char() == '!' && !is_std_macro(&name.to_string()) => {
            let mut arguments = arguments(given.stream()).into_iter();
            arguments.any(|it| {
                it.first()
                    .is_some_and(|first| ["_", "const"].contains(&&*first.to_string()))
            })
        }
        _ => false,
    })
}
