//! Takes a solution's `#[cfg(brute)]` code out of what is pasted.

use super::edits::Edits;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

struct Remover<'a> {
    text: &'a str,
    edits: &'a mut Edits,
}

pub fn remove_brute(file: &syn::File, text: &str, edits: &mut Edits) {
    Remover { text, edits }.visit_file(file);
}

impl Remover<'_> {
    /// Returns whether the code was only for the brute force.
    fn removes(&mut self, code: &impl ToTokens) -> bool {
        let tokens = Vec::from_iter(code.to_token_stream());
        let mut attributes = tokens
            .chunks_exact(2)
            .take_while(|pair| pair[0].to_string() == "#");
        let is_brutes =
            attributes.any(|pair| pair[1].to_string().replace(' ', "") == "[cfg(brute)]");
        if is_brutes {
            self.remove(code.span().byte_range());
        }
        is_brutes
    }

    /// With its line, if nothing else stands there.
    fn remove(&mut self, range: std::ops::Range<usize>) {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let is_alone = before.ends_with('\n') && self.text[range.end..].starts_with('\n');
        self.edits.replace(
            if is_alone {
                before.len()..range.end + 1
            } else {
                range
            },
            "",
        );
    }
}

impl Visit<'_> for Remover<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if !self.removes(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !self.removes(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !self.removes(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if !self.removes(arm) {
            visit::visit_arm(self, arm);
        }
    }
}
