//! Every name that a file mentions, and how. Works on tokens, so it sees into macros too.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// Words after which `::` starts a path.
const BEFORE_A_PATH: &str = "as break dyn else for if impl in let match mut return use where while";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Name,
    Macro,
    Method,
}

pub struct Mention {
    /// `*` for a glob import.
    pub name: String,
    pub role: Role,
    pub range: Range<usize>,
    /// The path segment before it, across the braces of a `use` too. Empty if that is a type.
    pub parent: Option<String>,
    /// The `::` before it, if that starts the path.
    pub leading_colons: Option<Range<usize>>,
    /// A `::` follows.
    pub has_child: bool,
    /// If it ends a path in a `use`: the name that this binds.
    pub binds: Option<String>,
    pub in_macro_rules: bool,
}

#[derive(Clone, Default)]
struct Context {
    in_use: bool,
    in_macro_rules: bool,
    parent: Option<String>,
}

pub fn find(tokens: TokenStream) -> Vec<Mention> {
    let mut mentions = Vec::new();
    walk(tokens, &Context::default(), &mut mentions);
    mentions
}

fn walk(tokens: TokenStream, outer: &Context, mentions: &mut Vec<Mention>) {
    let tokens = Tokens(tokens.into_iter().collect());
    let mut in_use = outer.in_use;
    for (token, at) in tokens.0.iter().zip(0..) {
        let follows_colons = tokens.is_colons(at - 2);
        let segment_before = tokens
            .word(at - 3)
            .filter(|word| !BEFORE_A_PATH.split(' ').any(|keyword| keyword == word));
        let parent = match follows_colons {
            true => segment_before.or(tokens.is(at - 3, '>').then(String::new)),
            false => outer.parent.clone(),
        };
        let name = match token {
            TokenTree::Group(group) => {
                let in_macro_rules =
                    outer.in_macro_rules || tokens.word(at - 3).as_deref() == Some("macro_rules");
                walk(
                    group.stream(),
                    &Context { in_use, in_macro_rules, parent: parent.filter(|_| in_use) },
                    mentions,
                );
                continue;
            }
            TokenTree::Ident(word) => word.to_string(),
            TokenTree::Punct(_) if in_use && tokens.is(at, '*') => "*".into(),
            _ => {
                in_use &= !tokens.is(at, ';');
                continue;
            }
        };
        // `use<'a>` is a bound, not an import.
        in_use |= name == "use" && !tokens.is(at + 1, '<');
        let previous = tokens.word(at - 1).unwrap_or_default();
        if previous == "fn" || in_use && (previous == "as" || name == "as" || name == "use") {
            continue;
        }
        let has_child = tokens.is_colons(at + 1);
        let follows_dot = tokens.is(at - 1, '.') && !tokens.is(at - 2, '.');
        let role = match tokens.delimiter(at + 1) {
            next if follows_dot && (next == Some(Delimiter::Parenthesis) || has_child) => {
                Role::Method
            }
            _ if follows_dot => continue,
            _ if tokens.is(at + 1, '!') && tokens.delimiter(at + 2).is_some() => Role::Macro,
            _ => Role::Name,
        };
        let name = if in_use && name == "self" && !has_child {
            parent.clone().unwrap_or(name)
        } else {
            name
        };
        let alias = tokens.word(at + 2).filter(|_| tokens.word(at + 1).as_deref() == Some("as"));
        let range = token.span().byte_range();
        mentions.push(Mention {
            binds: (in_use && !has_child).then(|| alias.unwrap_or(name.clone())),
            leading_colons: (follows_colons && parent.is_none())
                .then(|| tokens.0[at as usize - 2].span().byte_range().start..range.start),
            in_macro_rules: outer.in_macro_rules,
            name,
            role,
            range,
            parent,
            has_child,
        });
    }
}

/// The tokens of one group, at indices that may lie outside it.
struct Tokens(Vec<TokenTree>);

impl Tokens {
    fn get(&self, at: isize) -> Option<&TokenTree> {
        self.0.get(usize::try_from(at).ok()?)
    }

    fn is(&self, at: isize, wanted: char) -> bool {
        matches!(self.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted)
    }

    fn is_colons(&self, at: isize) -> bool {
        let is_joint = matches!(self.get(at), Some(TokenTree::Punct(mark)) if mark.spacing() == Spacing::Joint);
        is_joint && self.is(at, ':') && self.is(at + 1, ':')
    }

    fn word(&self, at: isize) -> Option<String> {
        match self.get(at)? {
            TokenTree::Ident(word) => Some(word.to_string()),
            _ => None,
        }
    }

    fn delimiter(&self, at: isize) -> Option<Delimiter> {
        match self.get(at)? {
            TokenTree::Group(group) => Some(group.delimiter()),
            _ => None,
        }
    }
}
