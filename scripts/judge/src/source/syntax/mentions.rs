//! Finds every path in a stream of tokens. It works on tokens, so it also sees inside macros.

use crate::source::tokens::tokenize;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone)]
pub struct Mention {
    pub segments: Vec<Segment>,
    /// Where a `::` stands before the first segment.
    pub leading_colons: Option<Range<usize>>,
    pub role: Usage,
    /// It stands in the arguments of a macro.
    pub is_in_macro_call: bool,
    /// It stands in the rules of a macro, so it is resolved where that is called.
    pub is_in_macro_rules: bool,
    pub line: usize,
}

impl Mention {
    pub fn is_import(&self) -> bool {
        matches!(
            self.role,
            Usage::Import { .. } | Usage::Glob { .. } | Usage::Crate { .. }
        )
    }

    /// The start of a path such as `$crate::$name`, which goes on with a macro's variable.
    pub fn before_variable(&self) -> Option<Self> {
        let length = self.segments[1..]
            .iter()
            .position(|it| it.name.starts_with('$'))?
            + 1;
        let role = Usage::Glob { leaf: 0..0 };
        Some(Self {
            segments: self.segments[..length].to_vec(),
            role,
            ..self.clone()
        })
    }

    /// The same without a place, for code that is in no file.
    pub fn unwritten(mut self) -> Self {
        self.segments
            .iter_mut()
            .for_each(|segment| segment.range = 0..0);
        self
    }
}

#[derive(Clone)]
pub struct Segment {
    pub name: String,
    pub range: Range<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Usage {
    Plain,
    Macro,
    /// After a `.`, after a type in angle brackets, or after `fn`, `const` or `type`.
    Member,
    /// One leaf of a `use`, with the name that it binds and the leaf's own text.
    Import {
        binds: String,
        leaf: Range<usize>,
    },
    Glob {
        leaf: Range<usize>,
    },
    /// `extern crate`, with the name that it binds.
    Crate {
        binds: String,
    },
}

#[derive(Clone, Copy, Default)]
struct Context {
    is_in_macro_call: bool,
    is_in_macro_rules: bool,
}

pub fn mentions(tokens: TokenStream) -> Vec<Mention> {
    let mut found = Vec::new();
    scan(tokens, Context::default(), &mut found);
    found
}

/// The names that a source may mean as crates.
pub fn crates_named(source: &str) -> BTreeSet<String> {
    let found = mentions(tokenize(source).unwrap_or_default());
    let is_path = |mention: &&Mention| {
        mention.segments.len() > 1
            || !matches!(mention.role, Usage::Plain | Usage::Macro | Usage::Member)
    };
    found
        .iter()
        .filter(is_path)
        .filter(|it| it.role != Usage::Member)
        .map(|it| it.segments[0].name.clone())
        .collect()
}

fn scan(tokens: TokenStream, context: Context, found: &mut Vec<Mention>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut at = 0;
    while at < tokens.len() {
        let before = |distance: usize| at.checked_sub(distance).and_then(|index| tokens.get(index));
        match &tokens[at] {
            TokenTree::Group(group) => {
                let defines =
                    is_word(before(3), "macro_rules") || is_word(before(4), "macro_rules");
                let calls =
                    is_mark(before(1), '!') && matches!(before(2), Some(TokenTree::Ident(_)));
                let inner = Context {
                    is_in_macro_call: context.is_in_macro_call || calls,
                    is_in_macro_rules: context.is_in_macro_rules || defines,
                };
                scan(group.stream(), inner, found);
                at += 1;
            }
            TokenTree::Literal(literal) => {
                if context.is_in_macro_call {
                    found.extend(captured_names(&literal.to_string()).map(|name| {
                        let segments = vec![Segment {
                            name: name.into(),
                            range: literal.span().byte_range(),
                        }];
                        mention(segments, None, Usage::Plain, context, &tokens[at])
                    }));
                }
                at += 1;
            }
            TokenTree::Ident(word) if word == "use" && !is_mark(tokens.get(at + 1), '<') => {
                let length = tokens[at..]
                    .iter()
                    .position(|token| is_mark(Some(token), ';'))
                    .unwrap_or(tokens.len() - at);
                use_tree(&tokens[at + 1..at + length], &[], None, context, found);
                at += length;
            }
            TokenTree::Ident(word)
                if word == "extern"
                    && is_word(tokens.get(at + 1), "crate")
                    && at + 2 < tokens.len() =>
            {
                let named = segment(&tokens[at + 2]);
                let alias = tokens
                    .get(at + 4)
                    .filter(|_| is_word(tokens.get(at + 3), "as"));
                let binds = alias.map_or(named.name.clone(), |alias| segment(alias).name);
                found.push(mention(
                    vec![named],
                    None,
                    Usage::Crate { binds },
                    context,
                    &tokens[at],
                ));
                at += if alias.is_some() { 5 } else { 3 };
            }
            TokenTree::Ident(word) if is_mark(before(1), '\'') || is_keyword(&word.to_string()) => {
                at += 1
            }
            TokenTree::Ident(_) => at = path(&tokens, at, context, found),
            TokenTree::Punct(_) => at += 1,
        }
    }
}

/// Reads the path that starts at `start`, and returns where it ends.
fn path(tokens: &[TokenTree], start: usize, context: Context, found: &mut Vec<Mention>) -> usize {
    let before = |distance: usize| {
        start
            .checked_sub(distance)
            .and_then(|index| tokens.get(index))
    };
    let mut segments = vec![segment(&tokens[start])];
    let mut end = start + 1;
    while is_colons(tokens, end) {
        let is_variable = is_mark(tokens.get(end + 2), '$');
        let at = end + 2 + usize::from(is_variable);
        let Some(name @ TokenTree::Ident(_)) = tokens.get(at) else {
            break;
        };
        let mut next = segment(name);
        if is_variable {
            next.name.insert(0, '$');
        }
        segments.push(next);
        end = at + 1;
    }
    if is_mark(before(1), '$') {
        segments[0].name.insert(0, '$');
    }
    let has_colons = start >= 2 && is_colons(tokens, start - 2);
    let is_arrow = is_mark(before(4), '-') || is_mark(before(4), '=');
    let is_after_type = has_colons && is_mark(before(3), '>') && !is_arrow;
    let is_after_dot = is_mark(before(1), '.') && !is_mark(before(2), '.');
    let is_defined = ["fn", "const", "type"]
        .iter()
        .any(|word| is_word(before(1), word))
        && !is_mark(before(2), '*');
    let is_called =
        is_mark(tokens.get(end), '!') && matches!(tokens.get(end + 1), Some(TokenTree::Group(_)));
    // `impl<T> ::a::B` and `<T>::a::b` read alike, so a long path counts as both.
    if is_after_type && segments.len() > 1 {
        found.push(mention(
            segments.clone(),
            None,
            Usage::Member,
            context,
            &tokens[start],
        ));
    }
    let role = if is_called {
        Usage::Macro
    } else if is_after_dot || is_defined || (is_after_type && segments.len() == 1) {
        Usage::Member
    } else {
        Usage::Plain
    };
    let colons = has_colons.then(|| {
        tokens[start - 2].span().byte_range().start..tokens[start - 1].span().byte_range().end
    });
    found.push(mention(segments, colons, role, context, &tokens[start]));
    end
}

fn use_tree(
    tokens: &[TokenTree],
    prefix: &[Segment],
    mut colons: Option<Range<usize>>,
    context: Context,
    found: &mut Vec<Mention>,
) {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
        return;
    };
    let leaf = first.span().byte_range().start..last.span().byte_range().end;
    if prefix.is_empty() && is_colons(tokens, 0) {
        colons = Some(leaf.start..tokens[1].span().byte_range().end);
    }
    let mut segments = prefix.to_vec();
    let mut alias = None;
    let mut is_glob = false;
    for (index, token) in tokens.iter().enumerate() {
        let previous = index.checked_sub(1).and_then(|index| tokens.get(index));
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                let inner: Vec<_> = group.stream().into_iter().collect();
                return inner
                    .split(|token| is_mark(Some(token), ','))
                    .for_each(|tree| use_tree(tree, &segments, colons.clone(), context, found));
            }
            TokenTree::Ident(_) if is_word(previous, "as") => alias = Some(segment(token).name),
            TokenTree::Ident(word) if word == "as" || (word == "self" && !segments.is_empty()) => {}
            TokenTree::Ident(_) if is_mark(previous, '$') => segments.push(Segment {
                name: format!("${token}"),
                ..segment(token)
            }),
            TokenTree::Ident(_) => segments.push(segment(token)),
            _ => is_glob |= is_mark(Some(token), '*'),
        }
    }
    let Some(name) = segments.last().map(|last| last.name.clone()) else {
        return;
    };
    let role = if is_glob {
        Usage::Glob { leaf }
    } else {
        Usage::Import {
            binds: alias.unwrap_or(name),
            leaf,
        }
    };
    found.push(mention(segments, colons, role, context, first));
}

/// The names in a format string's braces.
fn captured_names(literal: &str) -> impl Iterator<Item = &str> {
    let placeholders = literal
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = placeholders.flat_map(|inside| {
        inside.split(|character: char| !character.is_alphanumeric() && character != '_')
    });
    words.filter(|word| word.starts_with(char::is_uppercase))
}

fn mention(
    segments: Vec<Segment>,
    leading_colons: Option<Range<usize>>,
    role: Usage,
    context: Context,
    token: &TokenTree,
) -> Mention {
    let Context {
        is_in_macro_call,
        is_in_macro_rules,
    } = context;
    Mention {
        segments,
        leading_colons,
        role,
        is_in_macro_call,
        is_in_macro_rules,
        line: token.span().start().line,
    }
}

fn segment(token: &TokenTree) -> Segment {
    Segment {
        name: token.to_string().trim_start_matches("r#").into(),
        range: token.span().byte_range(),
    }
}

fn is_keyword(word: &str) -> bool {
    let keywords = "as break const dyn else enum fn for if impl in let match mod move mut pub ref return static struct trait type unsafe where while";
    keywords.split(' ').any(|keyword| keyword == word)
}

fn is_word(token: Option<&TokenTree>, wanted: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(word)) if word == wanted)
}

fn is_mark(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(mark)) if mark.as_char() == wanted)
}

fn is_colons(tokens: &[TokenTree], at: usize) -> bool {
    let is_joint = matches!(tokens.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == ':' && mark.spacing() == Spacing::Joint);
    is_joint && is_mark(tokens.get(at + 1), ':')
}
