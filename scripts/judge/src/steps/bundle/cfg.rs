//! Decides `cfg` conditions as the judge's compiler will, as far as they do not rest on its machine.

use super::edits::Edits;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

pub struct Cfg<'a> {
    /// What is set for this crate alone, and so must be written into its text.
    pub own: &'a HashSet<String>,
    pub judge: &'a [&'a str],
}

impl Cfg<'_> {
    /// Nothing if it depends on the machine.
    pub fn decide(&self, condition: &[TokenTree]) -> Option<bool> {
        let [operator, TokenTree::Group(group)] = condition else {
            let text: String = condition.iter().map(ToString::to_string).collect();
            let is_of_the_machine =
                ["target_", "unix", "windows", "panic"].iter().any(|word| text.starts_with(word));
            return (!is_of_the_machine).then(|| {
                text == "true" || self.own.contains(&text) || self.judge.contains(&&*text)
            });
        };
        let parts: Vec<_> =
            arguments(group.stream()).iter().map(|part| self.decide(part)).collect();
        let decisive = match operator.to_string().as_str() {
            "not" => return parts.first()?.map(|holds| !holds),
            "any" => true,
            _ => false,
        };
        if parts.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!parts.contains(&None)).then_some(!decisive)
        }
    }

    /// Writes the crate's own settings into its conditions, and lists the code that is turned off.
    pub fn apply(&self, tokens: TokenStream, edits: &mut Edits, disabled: &mut Vec<Range<usize>>) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let before = |distance: usize| {
                at.checked_sub(distance).map(|index| word(&tokens[index])).unwrap_or_default()
            };
            let is_inner = before(1) == "!" && before(2) == "#";
            if group.delimiter() == Delimiter::Bracket
                && (before(1) == "#" || is_inner)
                && self.turns_off(group.stream())
            {
                let ends_it = |token: &&TokenTree| {
                    matches!(token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace)
                        || [";", ","].contains(&&*word(token))
                };
                let last = tokens[at..]
                    .iter()
                    .find(|token| !is_inner && ends_it(token))
                    .or(tokens.last())
                    .unwrap_or(token);
                disabled.push(token.span().byte_range().start..last.span().byte_range().end);
            }
            match ["cfg", "cfg_attr"].contains(&&*before(1))
                || (before(1) == "!" && before(2) == "cfg")
            {
                true => arguments(group.stream())
                    .first()
                    .into_iter()
                    .for_each(|condition| self.write_in(condition, edits)),
                false => self.apply(group.stream(), edits, disabled),
            }
        }
    }

    fn turns_off(&self, attribute: TokenStream) -> bool {
        match &Vec::from_iter(attribute)[..] {
            [name] => word(name) == "test",
            [name, TokenTree::Group(group)]
                if word(name) == "cfg" && !group.to_string().contains('$') =>
            {
                arguments(group.stream())
                    .first()
                    .is_some_and(|condition| self.decide(condition) == Some(false))
            }
            _ => false,
        }
    }

    fn write_in(&self, condition: &[TokenTree], edits: &mut Edits) {
        if let [_, TokenTree::Group(group)] = condition {
            arguments(group.stream()).iter().for_each(|part| self.write_in(part, edits));
        } else if self.own.contains(&condition.iter().map(ToString::to_string).collect::<String>())
        {
            edits.replace(
                condition[0].span().byte_range().start
                    ..condition[condition.len() - 1].span().byte_range().end,
                "all()",
            );
        }
    }
}

pub fn arguments(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    tokens
        .split(|token| word(token) == ",")
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

/// The text of a name or a mark, and nothing for a group or a literal.
pub fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Ident(_) | TokenTree::Punct(_)) {
        token.to_string()
    } else {
        String::new()
    }
}
