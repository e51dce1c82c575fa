//! Follows a solution from `main` to its `input!` calls, through loops, branches and calls.

use super::read_type::{Count, ReadType, Types, split};
use super::skeleton::parse;
use crate::source::tokens::tokenize;
use crate::spec::syntax::Operator;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::HashMap;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Functions that call each other many times over could keep a walk going for ever.
const MOST_CALLS: usize = 2000;
/// A closure that is given to one of these runs once for each item.
const PER_ITEM: [&str; 5] = ["map", "for_each", "filter_map", "flat_map", "fold"];

pub enum Step {
    Read(String, ReadType),
    Repeat(Count, Vec<Step>),
    /// Each branch, with the literal that selects it.
    Either(Vec<(Option<String>, Vec<Step>)>),
    /// The line of a loop whose number of rounds cannot be told.
    Unclear(usize),
}

/// What a source reads, in order. One that does not parse reads nothing.
pub fn steps_of(source: &str) -> Vec<Step> {
    let Ok(file) = tokenize(source).and_then(parse) else {
        return Vec::new();
    };
    let mut definitions = ReadableTypes::default();
    definitions.visit_file(&file);
    let mut walk = Walk {
        definitions,
        steps: Vec::new(),
        open_calls: Vec::new(),
        calls: 0,
        reads_from_a_source: None,
    };
    walk.call("main");
    walk.steps
}

#[derive(Clone, Copy)]
enum Body<'a> {
    Function(&'a syn::Block),
    Closure(&'a syn::Expr),
}

#[derive(Default)]
struct ReadableTypes<'a> {
    bodies: HashMap<String, Body<'a>>,
    types: Types,
}

impl<'a> Visit<'a> for ReadableTypes<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        self.types.note(item);
        if let syn::Item::Fn(function) = item {
            self.bodies.insert(
                function.sig.ident.to_string(),
                Body::Function(&function.block),
            );
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.bodies
            .entry(method.sig.ident.to_string())
            .or_insert(Body::Function(&method.block));
    }
}

struct Walk<'a> {
    definitions: ReadableTypes<'a>,
    steps: Vec<Step>,
    open_calls: Vec<String>,
    calls: usize,
    /// Whether the first read has a `from`.
    reads_from_a_source: Option<bool>,
}

impl<'a> Walk<'a> {
    fn within(&mut self, visit: impl FnOnce(&mut Self)) -> Vec<Step> {
        let outer = std::mem::take(&mut self.steps);
        visit(self);
        std::mem::replace(&mut self.steps, outer)
    }

    fn call(&mut self, name: &str) {
        let Some(&body) = self.definitions.bodies.get(name) else {
            return;
        };
        self.calls += 1;
        if self.calls > MOST_CALLS || self.open_calls.iter().any(|open| open == name) {
            return;
        }
        self.open_calls.push(name.into());
        match body {
            Body::Function(block) => self.visit_block(block),
            Body::Closure(body) => self.visit_expr(body),
        }
        self.open_calls.pop();
    }

    fn repeat(&mut self, count: Option<Count>, at: &syn::Expr, visit: impl FnOnce(&mut Self)) {
        let steps = self.within(visit);
        if !steps.is_empty() {
            let unclear = || Step::Unclear(at.span().start().line);
            self.steps
                .push(count.map_or_else(unclear, |count| Step::Repeat(count, steps)));
        }
    }

    fn branches(&mut self, branches: Vec<(Option<String>, Vec<Step>)>) {
        if branches.iter().any(|(_, steps)| !steps.is_empty()) {
            self.steps.push(Step::Either(branches));
        }
    }

    fn chain_of_ifs(&mut self, first: &'a syn::Expr) {
        let mut branches = Vec::new();
        let mut rest = Some(first);
        while let Some(syn::Expr::If(choice)) = rest {
            self.visit_expr(&choice.cond);
            let tag = match &*choice.cond {
                syn::Expr::Binary(test) if matches!(test.op, syn::BinOp::Eq(_)) => {
                    literal(&test.right)
                }
                _ => None,
            };
            branches.push((tag, self.within(|it| it.visit_block(&choice.then_branch))));
            rest = choice.else_branch.as_ref().map(|(_, other)| &**other);
        }
        branches.extend(rest.map(|other| (None, self.within(|it| it.visit_expr(other)))));
        self.branches(branches);
    }
}

impl<'a> Visit<'a> for Walk<'a> {
    /// A function's body counts where it is called.
    fn visit_item(&mut self, _: &'a syn::Item) {}

    fn visit_local(&mut self, local: &'a syn::Local) {
        let (syn::Pat::Ident(name), Some(start)) = (&local.pat, &local.init) else {
            return visit::visit_local(self, local);
        };
        if let syn::Expr::Closure(closure) = &*start.expr {
            self.definitions
                .bodies
                .insert(name.ident.to_string(), Body::Closure(&closure.body));
            return;
        }
        let mut steps = self.within(|it| it.visit_expr(&start.expr));
        if let [Step::Read(unnamed, _)] = &mut steps[..]
            && unnamed.is_empty()
        {
            *unnamed = name.ident.to_string();
        }
        self.steps.extend(steps);
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        let name = call
            .path
            .segments
            .last()
            .map(|last| last.ident.to_string())
            .unwrap_or_default();
        let fields = split(call.tokens.clone(), ',');
        let types = &self.definitions.types;
        let is_a_read = ["read_value", "input", "input_interactive"].contains(&&*name);
        let has_a_source = fields.first().is_some_and(|it| {
            it[0].to_string() == "from" && it.get(1).is_some_and(|next| next.to_string() != ":")
        });
        // An interactor reads its input from a source of its own, and the solution's words from stdin.
        if is_a_read && *self.reads_from_a_source.get_or_insert(has_a_source) && !has_a_source {
            return;
        }
        if name == "read_value" {
            self.steps.extend(
                fields
                    .last()
                    .map(|it| Step::Read(String::new(), types.read(it, 0))),
            );
        } else if is_a_read {
            self.steps
                .extend(fields.iter().filter_map(|field| read_of(field, types)));
        } else {
            // A call may stand among the arguments of a macro that prints.
            for pair in Vec::from_iter(call.tokens.clone()).windows(2) {
                if let [TokenTree::Ident(function), TokenTree::Group(_)] = pair {
                    self.call(&function.to_string());
                }
            }
        }
    }

    fn visit_expr(&mut self, expr: &'a syn::Expr) {
        match expr {
            syn::Expr::ForLoop(each) => {
                self.visit_expr(&each.expr);
                self.repeat(rounds(&each.expr), expr, |it| it.visit_block(&each.body));
            }
            syn::Expr::While(each) => {
                self.repeat(countdown(&each.cond), expr, |it| it.visit_block(&each.body))
            }
            syn::Expr::Loop(each) => self.repeat(None, expr, |it| it.visit_block(&each.body)),
            syn::Expr::MethodCall(call) if PER_ITEM.iter().any(|name| call.method == name) => {
                self.visit_expr(&call.receiver);
                let arguments =
                    |it: &mut Self| call.args.iter().for_each(|each| it.visit_expr(each));
                self.repeat(rounds(&call.receiver), expr, arguments);
            }
            syn::Expr::MethodCall(call) => {
                visit::visit_expr(self, expr);
                self.call(&call.method.to_string());
            }
            syn::Expr::Call(call) => {
                call.args
                    .iter()
                    .for_each(|argument| self.visit_expr(argument));
                self.visit_expr(&call.func);
            }
            // A function that is named is called there, or by what it is given to.
            syn::Expr::Path(path) => path
                .path
                .segments
                .last()
                .into_iter()
                .for_each(|it| self.call(&it.ident.to_string())),
            syn::Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                let arms = choice.arms.iter();
                let mut branches: Vec<_> = arms
                    .map(|arm| {
                        (
                            literal(&arm.pat),
                            self.within(|it| it.visit_expr(&arm.body)),
                        )
                    })
                    .collect();
                branches.retain(|(tag, steps)| tag.is_some() || !steps.is_empty());
                self.branches(branches);
            }
            syn::Expr::If(_) => self.chain_of_ifs(expr),
            _ => visit::visit_expr(self, expr),
        }
    }
}

/// From `mut a: [u32; n]` or `(h, w): (usize, usize)`.
fn read_of(field: &[TokenTree], types: &Types) -> Option<Step> {
    let colon = field.iter().position(|token| token.to_string() == ":")?;
    let mut read = types.read(&field[colon + 1..], 0);
    let name = match (field[..colon].last()?, &mut read) {
        (TokenTree::Group(names), ReadType::Parts(parts)) => {
            for (tokens, (name, _)) in split(names.stream(), ',').iter().zip(parts) {
                *name = tokens.last()?.to_string();
            }
            String::new()
        }
        (name, _) => name.to_string(),
    };
    Some(Step::Read(name, read))
}

fn literal(tokens: &dyn ToTokens) -> Option<String> {
    match syn::parse2(tokens.to_token_stream()).ok()? {
        syn::Lit::Int(number) => Some(number.base10_digits().into()),
        syn::Lit::Char(character) => Some(character.value().into()),
        syn::Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}

/// The number of rounds of `0..n`, `1..=n` and the like.
fn rounds(range: &syn::Expr) -> Option<Count> {
    match range {
        syn::Expr::Paren(inner) => rounds(&inner.expr),
        syn::Expr::MethodCall(call) if call.method == "rev" => rounds(&call.receiver),
        syn::Expr::Range(range) => {
            let Count::Number(start) = Count::of(range.start.as_ref()?) else {
                return None;
            };
            let end = Count::of(range.end.as_ref()?);
            Some(
                match start - i128::from(matches!(range.limits, syn::RangeLimits::Closed(_))) {
                    0 => end,
                    skipped @ 1.. => end.apply(Operator::Subtract, Count::Number(skipped)),
                    extra => end.apply(Operator::Add, Count::Number(-extra)),
                },
            )
        }
        _ => None,
    }
}

/// The number of rounds of `while t > 0`.
fn countdown(condition: &syn::Expr) -> Option<Count> {
    let syn::Expr::Binary(test) = condition else {
        return None;
    };
    let is_above_zero = matches!(test.op, syn::BinOp::Gt(_) | syn::BinOp::Ne(_))
        && matches!(Count::of(&test.right), Count::Number(0));
    is_above_zero.then(|| Count::of(&test.left))
}
