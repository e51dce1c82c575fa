//! Applies the rules of a `macro_rules!` to the arguments of one call.

use super::tokens::word;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::Item;
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};

#[derive(Clone)]
enum Captured {
    One(TokenStream),
    Many(Vec<Captured>),
}

type Captures = HashMap<String, Captured>;

enum Fragment {
    Token(TokenTree),
    Group(Delimiter, Vec<Fragment>),
    /// Its name, and in a pattern its kind.
    Variable(String, String),
    Repeat {
        body: Vec<Fragment>,
        separator: Vec<TokenTree>,
    },
}

pub fn expand(rules: TokenStream, arguments: &TokenStream) -> Option<TokenStream> {
    let groups = rules.into_iter().filter_map(|token| {
        if let TokenTree::Group(group) = token {
            Some(group.stream())
        } else {
            None
        }
    });
    Vec::from_iter(groups).chunks_exact(2).find_map(|rule| {
        let pattern = pieces(rule[0].clone(), true);
        let mut captures = Captures::new();
        (|input: ParseStream| capture(&pattern, input, &mut captures))
            .parse2(arguments.clone())
            .ok()?;
        Some(transcribe(&pieces(rule[1].clone(), false), &captures))
    })
}

fn pieces(tokens: TokenStream, is_pattern: bool) -> Vec<Fragment> {
    let mut tokens = tokens.into_iter().peekable();
    let mut found = Vec::new();
    while let Some(token) = tokens.next() {
        found.push(match (&token, tokens.next_if(|_| word(&token) == "$")) {
            (TokenTree::Group(group), _) => {
                Fragment::Group(group.delimiter(), pieces(group.stream(), is_pattern))
            }
            (_, Some(TokenTree::Group(group))) => {
                let is_operator = |token: &TokenTree| ["*", "+", "?"].contains(&&*word(token));
                let separator = tokens
                    .by_ref()
                    .take_while(|token| !is_operator(token))
                    .collect();
                Fragment::Repeat {
                    body: pieces(group.stream(), is_pattern),
                    separator,
                }
            }
            (_, Some(name)) if word(&name) == "crate" => Fragment::Token(name),
            (_, Some(name)) => {
                let kind = if is_pattern {
                    tokens.nth(1).as_ref().map(word)
                } else {
                    None
                };
                Fragment::Variable(word(&name), kind.unwrap_or_default())
            }
            (_, None) => Fragment::Token(token),
        });
    }
    found
}

fn capture(pattern: &[Fragment], input: ParseStream, captures: &mut Captures) -> syn::Result<()> {
    let expect = |input: ParseStream, wanted: &TokenTree| {
        if input.parse::<TokenTree>()?.to_string() == wanted.to_string() {
            Ok(())
        } else {
            Err(input.error("another token"))
        }
    };
    for piece in pattern {
        match piece {
            Fragment::Token(wanted) => expect(input, wanted)?,
            Fragment::Variable(name, kind) => {
                captures.insert(name.clone(), Captured::One(fragment(kind, input)?));
            }
            Fragment::Group(delimiter, inner) => match input.parse()? {
                TokenTree::Group(group) if group.delimiter() == *delimiter => {
                    (|input: ParseStream| capture(inner, input, captures))
                        .parse2(group.stream())?;
                }
                _ => return Err(input.error("another token")),
            },
            Fragment::Repeat { body, separator } => {
                let mut rounds: Vec<Captures> = Vec::new();
                while !input.is_empty() {
                    let ahead = input.fork();
                    let mut round = Captures::new();
                    let is_separated = rounds.is_empty()
                        || separator
                            .iter()
                            .all(|wanted| expect(&ahead, wanted).is_ok());
                    if !is_separated
                        || capture(body, &ahead, &mut round).is_err()
                        || ahead.cursor() == input.cursor()
                    {
                        break;
                    }
                    input.advance_to(&ahead);
                    rounds.push(round);
                }
                for name in variables(body) {
                    captures.insert(
                        name.into(),
                        Captured::Many(
                            rounds
                                .iter_mut()
                                .filter_map(|round| round.remove(name))
                                .collect(),
                        ),
                    );
                }
            }
        }
    }
    Ok(())
}

fn fragment(kind: &str, input: ParseStream) -> syn::Result<TokenStream> {
    let sealed = |tokens| TokenStream::from(TokenTree::Group(Group::new(Delimiter::None, tokens)));
    Ok(match kind {
        "ident" => input.call(syn::Ident::parse_any)?.to_token_stream(),
        "ty" => sealed(input.parse::<syn::Type>()?.to_token_stream()),
        "path" => input.parse::<syn::Path>()?.to_token_stream(),
        "expr" | "expr_2021" => sealed(input.parse::<syn::Expr>()?.to_token_stream()),
        "literal" => input.parse::<syn::Lit>()?.to_token_stream(),
        "stmt" => input.parse::<syn::Stmt>()?.to_token_stream(),
        "block" => input.parse::<syn::Block>()?.to_token_stream(),
        "item" => input.parse::<Item>()?.to_token_stream(),
        "meta" => input.parse::<syn::Meta>()?.to_token_stream(),
        "vis" => input.parse::<syn::Visibility>()?.to_token_stream(),
        "pat" | "pat_param" => input.call(syn::Pat::parse_single)?.to_token_stream(),
        "lifetime" | "tt" if input.peek(syn::Lifetime) => {
            input.parse::<syn::Lifetime>()?.to_token_stream()
        }
        "tt" => {
            let mut tokens = vec![input.parse::<TokenTree>()?];
            // An operator such as `+=` is one token to a macro.
            let is_joint = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.spacing() == proc_macro2::Spacing::Joint);
            while tokens.last().is_some_and(is_joint)
                && input
                    .cursor()
                    .punct()
                    .is_some_and(|(next, _)| "=<>&|:.".contains(next.as_char()))
            {
                tokens.push(input.parse()?);
            }
            tokens.into_iter().collect()
        }
        _ => return Err(input.error("a kind that items are not made of")),
    })
}

fn variables(pieces: &[Fragment]) -> Vec<&str> {
    let named = pieces.iter().flat_map(|piece| match piece {
        Fragment::Variable(name, _) => vec![name.as_str()],
        Fragment::Group(_, body) | Fragment::Repeat { body, .. } => variables(body),
        Fragment::Token(_) => Vec::new(),
    });
    named.collect()
}

fn transcribe(pieces: &[Fragment], captures: &Captures) -> TokenStream {
    let mut tokens = TokenStream::new();
    for piece in pieces {
        match piece {
            Fragment::Token(token) => tokens.extend([token.clone()]),
            Fragment::Group(delimiter, inner) => tokens.extend([TokenTree::Group(Group::new(
                *delimiter,
                transcribe(inner, captures),
            ))]),
            Fragment::Variable(name, _) => {
                if let Some(Captured::One(captured)) = captures.get(name) {
                    tokens.extend(captured.clone());
                }
            }
            Fragment::Repeat { body, separator } => {
                let used: Vec<_> = variables(body)
                    .into_iter()
                    .filter_map(|name| captures.get_key_value(name))
                    .collect();
                let counts = used.iter().filter_map(|(_, it)| {
                    if let Captured::Many(rounds) = it {
                        Some(rounds.len())
                    } else {
                        None
                    }
                });
                for index in 0..counts.min().unwrap_or(0) {
                    let round = used.iter().map(|&(name, captured)| match captured {
                        Captured::Many(rounds) => (name.clone(), rounds[index].clone()),
                        one => (name.clone(), one.clone()),
                    });
                    tokens.extend(separator.iter().filter(|_| index > 0).cloned());
                    tokens.extend(transcribe(body, &round.collect()));
                }
            }
        }
    }
    tokens
}
