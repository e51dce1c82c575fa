//! The types that `input!` reads.

use crate::spec::syntax::Operator;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;

const INTEGERS: &str = "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize Usize1 Isize1";
const DEEPEST: usize = 8;

#[derive(Clone)]
pub enum ReadType {
    Integer,
    Word,
    Character,
    /// Its name.
    Unknown(String),
    /// A tuple or a struct. A part may have a name.
    Parts(Vec<(String, ReadType)>),
    /// Without a count, that is read first.
    Array(Box<ReadType>, Option<Count>),
}

#[derive(Clone)]
pub enum Count {
    Number(i128),
    Name(String),
    Binary(Operator, Box<[Count; 2]>),
    Unknown,
}

/// The source's readable structs and its aliases, by name.
#[derive(Default)]
pub struct Types(HashMap<String, Vec<(String, TokenStream)>>);

impl Types {
    pub fn note(&mut self, item: &syn::Item) {
        let is_readable = |attribute: &syn::Attribute| {
            attribute
                .path()
                .segments
                .last()
                .is_some_and(|last| last.ident == "derive_readable")
        };
        let (name, parts) = match item {
            syn::Item::Type(alias) => (
                &alias.ident,
                vec![(String::new(), alias.ty.to_token_stream())],
            ),
            syn::Item::Struct(record) if record.attrs.iter().any(is_readable) => {
                let part = |field: &syn::Field| {
                    (
                        field.ident.iter().map(ToString::to_string).collect(),
                        field.ty.to_token_stream(),
                    )
                };
                (&record.ident, record.fields.iter().map(part).collect())
            }
            _ => return,
        };
        self.0.insert(name.to_string(), parts);
    }

    pub fn read(&self, tokens: &[TokenTree], depth: usize) -> ReadType {
        let name = tokens.last().map(ToString::to_string).unwrap_or_default();
        match (tokens.last(), self.0.get(&name)) {
            _ if depth > DEEPEST => ReadType::Unknown(name),
            (Some(TokenTree::Group(group)), _) if group.delimiter() == Delimiter::Bracket => {
                let halves = split(group.stream(), ';');
                let item = self.read(halves.first().map_or(&[], Vec::as_slice), depth + 1);
                let count = |tokens: &Vec<TokenTree>| {
                    syn::parse2(tokens.iter().cloned().collect())
                        .map_or(Count::Unknown, |it| Count::of(&it))
                };
                ReadType::Array(Box::new(item), halves.get(1).map(count))
            }
            (Some(TokenTree::Group(group)), _) => {
                let parts = split(group.stream(), ',');
                ReadType::Parts(
                    parts
                        .iter()
                        .map(|it| (String::new(), self.read(it, depth + 1)))
                        .collect(),
                )
            }
            (_, Some(parts)) => {
                let read =
                    |tokens: &TokenStream| self.read(&Vec::from_iter(tokens.clone()), depth + 1);
                match &parts[..] {
                    [(name, only)] if name.is_empty() => read(only),
                    _ => ReadType::Parts(
                        parts
                            .iter()
                            .map(|(name, it)| (name.clone(), read(it)))
                            .collect(),
                    ),
                }
            }
            _ if INTEGERS.split(' ').any(|integer| integer == name) => ReadType::Integer,
            _ if ["String", "Chars", "Bytes"].contains(&name.as_str()) => ReadType::Word,
            _ if name == "char" => ReadType::Character,
            _ => ReadType::Unknown(name),
        }
    }
}

impl Count {
    pub fn of(expr: &syn::Expr) -> Self {
        match expr {
            syn::Expr::Lit(syn::ExprLit {
                lit: syn::Lit::Int(number),
                ..
            }) => number.base10_parse().map_or(Self::Unknown, Self::Number),
            syn::Expr::Path(path) => path
                .path
                .get_ident()
                .map_or(Self::Unknown, |it| Self::Name(it.to_string())),
            syn::Expr::Paren(inner) => Self::of(&inner.expr),
            syn::Expr::Cast(cast) => Self::of(&cast.expr),
            syn::Expr::Binary(binary) => {
                let left = Self::of(&binary.left);
                let right = Self::of(&binary.right);
                match binary.op {
                    syn::BinOp::Add(_) => left.apply(Operator::Add, right),
                    syn::BinOp::Sub(_) => left.apply(Operator::Subtract, right),
                    syn::BinOp::Mul(_) => left.apply(Operator::Multiply, right),
                    syn::BinOp::Div(_) => left.apply(Operator::Divide, right),
                    syn::BinOp::Shl(_) if matches!(left, Self::Number(1)) => {
                        Self::Number(2).apply(Operator::Power, right)
                    }
                    _ => Self::Unknown,
                }
            }
            _ => Self::Unknown,
        }
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]))
    }
}

pub fn split(tokens: TokenStream, mark: char) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let parts =
        tokens.split(|token| matches!(token, TokenTree::Punct(found) if found.as_char() == mark));
    parts
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}
