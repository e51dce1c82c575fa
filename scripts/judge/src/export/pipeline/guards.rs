//! Finds an `if let` whose `else` takes a cell or a lock that its condition has taken.
//!
//! Edition 2024 drops the condition's guard before the `else`. Older ones hold it, so there the
//! same code panics or hangs. rustc's own lint passes over the guards of std.

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

const SHARED: [&str; 2] = ["borrow", "read"];
const EXCLUSIVE: [&str; 3] = ["borrow_mut", "write", "lock"];

/// The offset of each such `if` in the source.
pub fn held_guards(source: &str) -> Vec<usize> {
    let mut finder = Finder::default();
    if let Ok(file) = syn::parse_file(source) {
        finder.visit_file(&file);
    }
    finder.0
}

#[derive(Default)]
struct Finder(Vec<usize>);

impl Visit<'_> for Finder {
    fn visit_expr_if(&mut self, branch: &syn::ExprIf) {
        if let (syn::Expr::Let(condition), Some((_, otherwise))) =
            (&*branch.cond, &branch.else_branch)
        {
            let [held, taken] = [&condition.expr, otherwise].map(|it| guards_in(it));
            let clash = |(cell, is_exclusive): &(String, bool)| {
                taken
                    .iter()
                    .any(|other| other.0 == *cell && (*is_exclusive || other.1))
            };
            self.0.extend(
                held.iter()
                    .any(clash)
                    .then(|| branch.if_token.span().byte_range().start),
            );
        }
        visit::visit_expr_if(self, branch);
    }
}

/// What each guard is taken of, and whether it excludes all others.
fn guards_in(expression: &syn::Expr) -> Vec<(String, bool)> {
    let mut guards = Guards::default();
    guards.visit_expr(expression);
    guards.0
}

#[derive(Default)]
struct Guards(Vec<(String, bool)>);

impl Visit<'_> for Guards {
    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let method = call.method.to_string();
        let is_exclusive = EXCLUSIVE.contains(&&*method);
        if call.args.is_empty() && (is_exclusive || SHARED.contains(&&*method)) {
            self.0
                .push((call.receiver.to_token_stream().to_string(), is_exclusive));
        }
        visit::visit_expr_method_call(self, call);
    }
}

#[cfg(test)]
mod tests {
    use super::held_guards;

    #[test]
    fn only_a_second_guard_of_the_same_cell_is_found() {
        let count = |otherwise: &str| {
            held_guards(&format!(
                "fn f() {{ if let Some(x) = memo.borrow().get(0) {{ }} else {{ {otherwise}; }} }}"
            ))
            .len()
        };
        assert_eq!(count("memo.borrow_mut().push(1)"), 1);
        assert_eq!(
            count("memo.borrow().len()") + count("other.borrow_mut().push(1)"),
            0
        );
    }
}
