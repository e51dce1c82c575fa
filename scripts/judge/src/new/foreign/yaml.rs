//! A YAML document whose scalars stay the text that was written: `007` is not 7.

use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::rc::Rc;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

const DEEPEST: usize = 32;

/// An alias shares its anchor's parts, so it cannot blow a small file up.
#[derive(Clone)]
pub enum Yaml {
    Null,
    Text(Rc<str>),
    List(Rc<[Yaml]>),
    /// Keys and values in turn.
    Map(Rc<[Yaml]>),
}

impl Yaml {
    /// The first document of a text.
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser::new_from_str(text);
        let mut anchors = HashMap::new();
        // Each open list or map: its anchor, and its parts so far.
        let mut open: Vec<(usize, Vec<Self>)> = Vec::new();
        loop {
            let (event, _) = parser.next_token()?;
            let (anchor, node) = match event {
                Event::StreamEnd => return Ok(Self::Null),
                Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                    ensure!(
                        open.len() < DEEPEST,
                        "it nests deeper than the limit of {DEEPEST}"
                    );
                    open.push((anchor, Vec::new()));
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let (anchor, parts) = open.pop().unwrap_or_default();
                    let wrap = if event == Event::MappingEnd {
                        Self::Map
                    } else {
                        Self::List
                    };
                    (anchor, wrap(parts.into()))
                }
                Event::Scalar(text, TScalarStyle::Plain, anchor, _)
                    if ["", "~", "null"].contains(&text.as_str()) =>
                {
                    (anchor, Self::Null)
                }
                Event::Scalar(text, _, anchor, _) => (anchor, Self::Text(text.into())),
                Event::Alias(anchor) => (0, anchors.get(&anchor).cloned().unwrap_or(Self::Null)),
                _ => continue,
            };
            anchors.insert(anchor, node.clone());
            match open.last_mut() {
                Some((_, parts)) => parts.push(node),
                None => return Ok(node),
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(parts) = self else { return None };
        parts
            .chunks_exact(2)
            .find(|pair| pair[0].text() == Some(key))
            .map(|pair| &pair[1])
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn text_at(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn list_at(&self, key: &str) -> &[Self] {
        if let Some(Self::List(items)) = self.get(key) {
            items
        } else {
            &[]
        }
    }
}
