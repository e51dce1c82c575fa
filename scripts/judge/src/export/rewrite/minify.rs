//! Prints Rust without comments, spare spaces, or attributes that only speak to readers.

use super::tokens::word;
use crate::source::syntax::tokenize;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

const LINE_BYTES: usize = 200;
const FOR_READERS: [&str; 4] = ["doc", "must_use", "deprecated", "rustfmt"];
/// The pairs of marks that are read as one, or as the start of a comment.
const JOINING: &str = ":: -> => == != <= >= && || << >> += -= *= /= %= ^= &= |= .. .= <- // /* ##";

pub fn minify(text: &str) -> String {
    let mut printer = Printer {
        text: String::new(),
        line_start: 0,
        is_joint: false,
        is_after_literal: false,
    };
    printer.print(
        tokenize(text).expect("it was parsed when it was loaded"),
        false,
    );
    printer.text
}

struct Printer {
    text: String,
    line_start: usize,
    is_joint: bool,
    is_after_literal: bool,
}

impl Printer {
    /// A macro's rules may ask for any attribute, so its arguments keep them all.
    fn print(&mut self, tokens: TokenStream, are_arguments: bool) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut at = 0;
        while at < tokens.len() {
            if !are_arguments && let Some(length) = idle_attribute(&tokens[at..]) {
                at += length;
                continue;
            }
            match &tokens[at] {
                TokenTree::Group(group) => {
                    let [open, close] = match group.delimiter() {
                        Delimiter::Parenthesis => ["(", ")"],
                        Delimiter::Bracket => ["[", "]"],
                        _ => ["{", "}"],
                    };
                    self.push(open, None);
                    let is_call = matches!(&tokens[..at], [.., TokenTree::Ident(_), mark] if word(mark) == "!");
                    self.print(group.stream(), are_arguments || is_call);
                    self.push(close, None);
                }
                token => self.push(&token.to_string(), Some(token)),
            }
            at += 1;
        }
    }

    fn push(&mut self, piece: &str, token: Option<&TokenTree>) {
        let last = self.text.chars().next_back().unwrap_or('\n');
        let next = piece.chars().next().unwrap_or(' ');
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let would_join = ((is_word(last) || self.is_after_literal)
            && (is_word(next) || "\"'#".contains(next)))
            || (self.is_after_literal && next == '.' && last == '.')
            || (!self.is_joint && JOINING.split(' ').any(|pair| pair.chars().eq([last, next])));
        if would_join {
            self.text.push(' ');
        } else if self.text.len() - self.line_start > LINE_BYTES && ";{}".contains(last) {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text += piece;
        self.is_joint =
            matches!(token, Some(TokenTree::Punct(mark)) if mark.spacing() == Spacing::Joint);
        self.is_after_literal = matches!(token, Some(TokenTree::Literal(_)));
    }
}

/// How many tokens the first attribute takes, if it means nothing to the compiler.
fn idle_attribute(tokens: &[TokenTree]) -> Option<usize> {
    let length = if word(tokens.get(1)?) == "!" { 3 } else { 2 };
    let TokenTree::Group(group) = tokens.get(length - 1).filter(|_| word(&tokens[0]) == "#")?
    else {
        return None;
    };
    let inner: Vec<_> = group.stream().into_iter().collect();
    let has_variable = inner
        .iter()
        .any(|token| !matches!(token, TokenTree::Literal(_)) && token.to_string().contains('$'));
    let is_for_readers = FOR_READERS.contains(&&*word(inner.first()?)) && !has_variable;
    let always_holds = group.stream().to_string().replace(' ', "") == "cfg(all())";
    (is_for_readers || always_holds).then_some(length)
}
