//! Finds the `input!` calls of a solution, and the loops and branches around them.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

pub enum ReadType {
    /// The spec's text for one token.
    Token(&'static str),
    Tuple(Vec<ReadType>),
    Array(Box<ReadType>, Option<String>),
}

pub enum Step {
    Read(String, ReadType),
    Repeat(String, Vec<Step>),
    /// Each branch, with the literal that selects it.
    Either(Vec<(Option<String>, Vec<Step>)>),
    Unclear(usize),
}

/// What a source reads, in order. One that does not parse reads nothing.
pub fn steps_of(source: &str) -> Vec<Step> {
    Finder::within(|finder| syn::parse_file(source).iter().for_each(|file| finder.visit_file(file)))
}

struct Finder {
    steps: Vec<Step>,
}

impl Finder {
    fn within(visit: impl FnOnce(&mut Self)) -> Vec<Step> {
        let mut inner = Self { steps: Vec::new() };
        visit(&mut inner);
        inner.steps
    }

    fn unclear(&mut self, node: &dyn syn::spanned::Spanned, steps: Vec<Step>) {
        self.steps.extend((!steps.is_empty()).then(|| Step::Unclear(node.span().start().line)));
    }

    fn branches(&mut self, branches: Vec<(Option<String>, Vec<Step>)>) {
        self.steps.extend(
            branches.iter().any(|(_, steps)| !steps.is_empty()).then_some(Step::Either(branches)),
        );
    }
}

impl Visit<'_> for Finder {
    fn visit_macro(&mut self, call: &syn::Macro) {
        if call
            .path
            .segments
            .last()
            .is_some_and(|last| last.ident == "input" || last.ident == "input_interactive")
        {
            for field in split(call.tokens.clone(), ',') {
                let Some(colon) = field.iter().position(|token| token.to_string() == ":") else {
                    continue;
                };
                let name = field[colon.saturating_sub(1)].to_string();
                self.steps.push(Step::Read(name, kind(&field[colon + 1..])));
            }
        }
    }

    fn visit_expr(&mut self, expr: &syn::Expr) {
        match expr {
            syn::Expr::ForLoop(each) => {
                match (Self::within(|it| it.visit_block(&each.body)), rounds(&each.expr)) {
                    (steps, Some(count)) if !steps.is_empty() => {
                        self.steps.push(Step::Repeat(count, steps))
                    }
                    (steps, _) => self.unclear(expr, steps),
                }
            }
            syn::Expr::Match(choice) => {
                let branch = |arm: &syn::Arm| {
                    (literal(&arm.pat), Self::within(|it| it.visit_expr(&arm.body)))
                };
                self.branches(
                    choice
                        .arms
                        .iter()
                        .map(branch)
                        .filter(|(tag, steps)| tag.is_some() || !steps.is_empty())
                        .collect(),
                );
            }
            syn::Expr::If(_) => {
                let (mut branches, mut rest) = (Vec::new(), Some(expr));
                while let Some(syn::Expr::If(choice)) = rest {
                    let tag = match &*choice.cond {
                        syn::Expr::Binary(test) if matches!(test.op, syn::BinOp::Eq(_)) => {
                            literal(&test.right)
                        }
                        _ => None,
                    };
                    branches.push((tag, Self::within(|it| it.visit_block(&choice.then_branch))));
                    rest = choice.else_branch.as_ref().map(|(_, other)| &**other);
                }
                branches.extend(rest.map(|other| (None, Self::within(|it| it.visit_expr(other)))));
                self.branches(branches);
            }
            syn::Expr::While(_) | syn::Expr::Loop(_) | syn::Expr::Closure(_) => {
                self.unclear(expr, Self::within(|it| visit::visit_expr(it, expr)));
            }
            _ => visit::visit_expr(self, expr),
        }
    }
}

fn text(tokens: &dyn ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(" as usize", "").replace(' ', "")
}

fn literal(tokens: &dyn ToTokens) -> Option<String> {
    syn::parse2::<syn::Lit>(tokens.to_token_stream())
        .ok()
        .map(|literal| text(&literal).replace('\'', "\""))
}

/// The number of rounds of `0..n`, `1..=n` and the like.
fn rounds(range: &syn::Expr) -> Option<String> {
    let syn::Expr::Range(range) = range else { return None };
    let (start, end) = (text(range.start.as_ref()?), text(range.end.as_ref()?));
    match (start.as_str(), matches!(range.limits, syn::RangeLimits::Closed(_))) {
        ("0", false) | ("1", true) => Some(end),
        ("1", false) => Some(end + "-1"),
        _ => None,
    }
}

fn split(tokens: TokenStream, mark: char) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let parts =
        tokens.split(|token| matches!(token, TokenTree::Punct(found) if found.as_char() == mark));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

fn kind(tokens: &[TokenTree]) -> ReadType {
    match tokens.last() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Bracket => {
            let parts = split(group.stream(), ';');
            let count = parts.get(1).map(|count| text(&TokenStream::from_iter(count.clone())));
            ReadType::Array(Box::new(kind(parts.first().map_or(&[], Vec::as_slice))), count)
        }
        Some(TokenTree::Group(group)) => {
            ReadType::Tuple(split(group.stream(), ',').iter().map(|part| kind(part)).collect())
        }
        last => ReadType::Token(match last.map(ToString::to_string).unwrap_or_default().as_str() {
            "String" | "Chars" | "Bytes" => "chars(?, ?..=?)",
            "char" => "chars(?, 1)",
            _ => "?..=?",
        }),
    }
}
