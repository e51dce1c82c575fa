//! Decides `cfg` conditions as the judge's compiler will, as far as they do not rest on its machine.

use super::tokens::{Extent, arguments, extent, is_std_macro, span_of, word};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

const OF_THE_SYSTEM: [&str; 4] = ["unix", "windows", "target_os", "target_family"];
const OF_THE_MACHINE: [&str; 2] = ["target_", "panic"];
const ON_WINDOWS: [&str; 3] = [
    "windows",
    r#"target_os="windows""#,
    r#"target_family="windows""#,
];

#[derive(Clone, Copy)]
pub struct Cfg<'a> {
    /// What is set for this crate alone. In an exported macro it is unknown: the caller's counts.
    pub own: Option<&'a HashSet<String>>,
    pub judge: &'a [&'a str],
    /// Otherwise the system is left open, since the bundle must also run on this one.
    pub assumes_windows: bool,
}

impl Cfg<'_> {
    /// Nothing if it is left open.
    pub fn decide(&self, condition: &[TokenTree]) -> Option<bool> {
        let [operator, TokenTree::Group(group)] = condition else {
            return self.is_set(&setting(condition));
        };
        let parts = arguments(group.stream());
        let parts: Vec<_> = parts.iter().map(|part| self.decide(part)).collect();
        let decisive = match word(operator).as_str() {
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

    fn is_set(&self, setting: &str) -> Option<bool> {
        if is_of_the_system(setting) {
            return self.assumes_windows.then(|| ON_WINDOWS.contains(&setting));
        }
        if OF_THE_MACHINE
            .iter()
            .any(|start| setting.starts_with(start))
        {
            return None;
        }
        if setting == "true" || self.judge.contains(&setting) {
            return Some(true);
        }
        if setting == "test" {
            return Some(false);
        }
        self.own.map(|own| own.contains(setting))
    }

    /// Lists the code that is turned off, each stretch from its attribute's bracket.
    pub fn disabled(&self, tokens: TokenStream) -> Vec<Extent> {
        let tokens = Vec::from_iter(tokens);
        let mut found = Vec::new();
        let mut is_exported = false;
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else {
                continue;
            };
            let before = |distance| word_before(&tokens, at, distance);
            let is_inner = before(1) == "!" && before(2) == "#";
            if group.delimiter() == Delimiter::Bracket && (before(1) == "#" || is_inner) {
                is_exported |= group.to_string().starts_with("[macro_export");
                if !self.turns_off(group.stream()) {
                    continue;
                } else if is_inner {
                    found.push(Extent {
                        range: span_of(&tokens[at..]),
                        is_item: false,
                    });
                } else {
                    found.extend(extent(&tokens[at..]));
                }
            } else if std::mem::take(&mut is_exported) {
                found.extend(Self { own: None, ..*self }.disabled(group.stream()));
            } else {
                found.extend(self.disabled(group.stream()));
            }
        }
        found
    }

    fn turns_off(&self, attribute: TokenStream) -> bool {
        match &Vec::from_iter(attribute)[..] {
            [name] => word(name) == "test",
            [name, TokenTree::Group(group)]
                if word(name) == "cfg" && !group.to_string().contains('$') =>
            {
                let parts = arguments(group.stream());
                parts
                    .first()
                    .is_some_and(|condition| self.decide(condition) == Some(false))
            }
            _ => false,
        }
    }
}

/// One leaf of a condition.
pub struct CfgLeaf {
    pub range: Range<usize>,
    /// Without spaces, as in `feature="std"`.
    pub text: String,
    /// The whole `cfg!(…)`, if that holds nothing else.
    pub call: Option<Range<usize>>,
}

fn word_before(tokens: &[TokenTree], at: usize, distance: usize) -> String {
    at.checked_sub(distance)
        .map(|index| word(&tokens[index]))
        .unwrap_or_default()
}

/// Each setting that the code asks for, also in what it gives to a macro.
pub fn settings(tokens: TokenStream) -> Vec<CfgLeaf> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let before = |distance| word_before(&tokens, at, distance);
        let called = (before(1) == "!").then(|| before(2));
        let is_cfg_call = called.as_deref() == Some("cfg");
        if is_cfg_call || ["cfg", "cfg_attr"].contains(&before(1).as_str()) {
            let is_plain_call = is_cfg_call && before(3) != ":";
            let call = is_plain_call.then(|| span_of(&tokens[at - 2..=at]));
            if let Some(condition) = arguments(group.stream()).first() {
                found.extend(leaves(condition, call));
            }
            continue;
        }
        if called.is_some_and(|name| !name.is_empty() && !is_std_macro(&name)) {
            found.extend(features_among(group.stream()));
        }
        found.extend(settings(group.stream()));
    }
    found
}

/// A macro may make a condition of any `feature = "…"` that it is given, wherever that stands.
fn features_among(tokens: TokenStream) -> Vec<CfgLeaf> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match (token, tokens.get(at..at + 3)) {
            (TokenTree::Group(group), _) => found.extend(features_among(group.stream())),
            (_, Some(three)) if setting(three).starts_with("feature=\"") => {
                found.extend(leaves(three, None))
            }
            _ => {}
        }
    }
    found
}

fn leaves(condition: &[TokenTree], call: Option<Range<usize>>) -> Vec<CfgLeaf> {
    if let [_, TokenTree::Group(group)] = condition {
        return arguments(group.stream())
            .iter()
            .flat_map(|part| leaves(part, None))
            .collect();
    }
    vec![CfgLeaf {
        range: span_of(condition),
        text: setting(condition),
        call,
    }]
}

fn setting(tokens: &[TokenTree]) -> String {
    tokens.iter().map(ToString::to_string).collect()
}

pub fn is_of_the_system(setting: &str) -> bool {
    OF_THE_SYSTEM.contains(&setting.split('=').next().unwrap_or_default())
}
