//! Cuts a solution down to the code that reads its input, as the start of another program.

use super::skeleton::parse;
use crate::source::tokens::{leaves, tokenize};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Expr, Item, Stmt};

const READING_MACROS: [&str; 3] = ["input", "input_interactive", "read_value"];
/// Names of proconio and std that reading may need an import for.
const IMPORTED: [&str; 7] = [
    "input_interactive",
    "read_value",
    "derive_readable",
    "LineSource",
    "OnceSource",
    "AutoSource",
    "BufReader",
];
const DEEPEST_CALL: usize = 4;

/// The lines of a `main` that reads what the solution reads. None, if it calls no `input!`.
pub fn reading_part(source: &str) -> Vec<String> {
    let Ok(file) = tokenize(source).and_then(parse) else {
        return Vec::new();
    };
    let mut lines = Cutter {
        items: &file.items,
        depth: 0,
    }
    .function("main");
    for item in file.items.iter().rev() {
        let name = match item {
            Item::Struct(it) => &it.ident,
            Item::Const(it) => &it.ident,
            Item::Type(it) => &it.ident,
            _ => continue,
        };
        if mentions(&lines, &name.to_string()) {
            lines.splice(0..0, lines_of(item));
        }
    }
    if IMPORTED.iter().any(|name| mentions(&lines, name)) {
        let is_needed = |item: &&Item| {
            matches!(item, Item::Use(_))
                && words(item).iter().any(|it| it == "proconio" || it == "io")
        };
        lines.splice(0..0, file.items.iter().filter(is_needed).flat_map(lines_of));
    }
    lines
}

#[derive(Clone, Copy)]
struct Cutter<'a> {
    items: &'a [Item],
    depth: usize,
}

impl Cutter<'_> {
    fn function(self, name: &str) -> Vec<String> {
        let found = self.items.iter().find_map(|item| match item {
            Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        });
        let found = found.filter(|it| self.depth < DEEPEST_CALL && it.sig.inputs.is_empty());
        let inner = Self {
            depth: self.depth + 1,
            ..self
        };
        found
            .map(|function| inner.block(&function.block))
            .unwrap_or_default()
    }

    /// From the end, so that a `let` is kept if what follows it needs it.
    fn block(self, block: &syn::Block) -> Vec<String> {
        let mut lines = Vec::new();
        for statement in block.stmts.iter().rev() {
            let kept = match statement {
                Stmt::Macro(_) | Stmt::Local(_) if reads(statement) => lines_of(statement),
                Stmt::Macro(call) => self.calls_in(&call.mac.tokens),
                Stmt::Local(local)
                    if words(&local.pat).iter().any(|it| {
                        it != "mut" && it != "_" && is_name(it) && mentions(&lines, it)
                    }) =>
                {
                    lines_of(statement)
                }
                Stmt::Local(local) => self.calls_in(local),
                Stmt::Item(item @ Item::Use(_)) if words(item).contains(&"proconio".into()) => {
                    lines_of(item)
                }
                Stmt::Item(_) => Vec::new(),
                Stmt::Expr(expr, _) => self.expression(expr),
            };
            lines.splice(0..0, kept);
        }
        lines
    }

    fn expression(self, expr: &Expr) -> Vec<String> {
        match expr {
            Expr::Macro(_) if reads(expr) => lines_of(expr),
            Expr::Block(inner) => self.block(&inner.block),
            Expr::ForLoop(each) => {
                let head = format!("for {} in {}", text(&each.pat), text(&each.expr));
                braced_if_any(&head, self.block(&each.body))
            }
            Expr::Match(choice) => {
                let bodies: Vec<_> = choice
                    .arms
                    .iter()
                    .map(|arm| self.expression(&arm.body))
                    .collect();
                if bodies.iter().all(Vec::is_empty) {
                    return Vec::new();
                }
                let arms = choice.arms.iter().zip(bodies);
                let arms =
                    arms.flat_map(|(arm, body)| braced(&format!("{} =>", text(&arm.pat)), body));
                braced(&format!("match {}", text(&choice.expr)), arms.collect())
            }
            Expr::If(choice) => {
                let first = self.block(&choice.then_branch);
                let rest = choice
                    .else_branch
                    .as_ref()
                    .map(|(_, rest)| self.expression(rest));
                let head = format!("if {}", text(&choice.cond));
                let Some(rest) = rest.filter(|lines| !lines.is_empty()) else {
                    return braced_if_any(&head, first);
                };
                let mut lines = braced(&head, first);
                lines.pop();
                [lines, braced("} else", rest)].concat()
            }
            Expr::While(each) => braced_if_any("loop", self.block(&each.body)),
            Expr::Loop(each) => braced_if_any("loop", self.block(&each.body)),
            _ => self.calls_in(expr),
        }
    }

    fn calls_in(self, code: &dyn ToTokens) -> Vec<String> {
        words(code)
            .iter()
            .flat_map(|name| self.function(name))
            .collect()
    }
}

fn words(code: &dyn ToTokens) -> Vec<String> {
    leaves(code.to_token_stream())
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

fn reads(code: &dyn ToTokens) -> bool {
    words(code)
        .windows(2)
        .any(|pair| READING_MACROS.contains(&&*pair[0]) && pair[1] == "!")
}

fn mentions(lines: &[String], name: &str) -> bool {
    tokenize(&lines.join("\n")).is_ok_and(|tokens| leaves(tokens).iter().any(|leaf| leaf == name))
}

fn text(code: &impl Spanned) -> String {
    code.span().source_text().unwrap_or_default()
}

/// As they were written, without the indentation of the first.
fn lines_of(code: &impl Spanned) -> Vec<String> {
    let indentation = " ".repeat(code.span().start().column);
    text(code)
        .lines()
        .map(|line| line.strip_prefix(&indentation).unwrap_or(line).into())
        .collect()
}

fn braced(head: &str, body: Vec<String>) -> Vec<String> {
    let indented = body.iter().map(|line| format!("    {line}"));
    [format!("{head} {{")]
        .into_iter()
        .chain(indented)
        .chain(["}".into()])
        .collect()
}

fn braced_if_any(head: &str, body: Vec<String>) -> Vec<String> {
    if body.is_empty() {
        body
    } else {
        braced(head, body)
    }
}
