//! Parses HTML within limits, and finds things in it.

use anyhow::{Result, ensure};
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Selector};

const DEEPEST: usize = 200;
/// The parser compares each attribute with all before it.
const MOST_ATTRIBUTES: usize = 3000;
/// The parser's time grows with the square of the depth, so that is checked as it goes.
const CHUNK_BYTES: usize = 4096;

pub fn parse(text: &str) -> Result<Html> {
    ensure!(
        text.split('<')
            .all(|tag| attributes_in(tag) <= MOST_ATTRIBUTES),
        "a tag of the page has more attributes than the limit of {MOST_ATTRIBUTES}"
    );
    let too_deep = || format!("the page nests deeper than the limit of {DEEPEST} elements");
    let mut parser =
        html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut rest = text;
    let mut checked = 0;
    while !rest.is_empty() {
        let end = (CHUNK_BYTES..rest.len()).find(|&end| rest.is_char_boundary(end));
        let (chunk, after) = rest.split_at(end.unwrap_or(rest.len()));
        parser.process(chunk.into());
        let document = parser.tokenizer.sink.sink.0.borrow();
        let new_nodes = document
            .tree
            .nodes()
            .rev()
            .take(document.tree.nodes().len() - checked);
        let mut leaves = new_nodes.filter(|node| !node.has_children());
        ensure!(
            leaves.all(|leaf| leaf.ancestors().nth(DEEPEST).is_none()),
            too_deep()
        );
        checked = document.tree.nodes().len();
        ensure!(
            checked <= text.len() + 8,
            "the page's tags are too tangled to be read"
        );
        rest = after;
    }
    Ok(parser.finish())
}

/// About how many, in what follows a `<`.
fn attributes_in(tag: &str) -> usize {
    let inside = tag.split_once('>').map_or(tag, |(inside, _)| inside);
    let unquoted = inside
        .split('"')
        .step_by(2)
        .filter(|_| tag.starts_with(char::is_alphabetic));
    unquoted.flat_map(str::split_whitespace).count()
}

pub fn all<'a>(within: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    within
        .select(&Selector::parse(selector).expect("the selector is ours"))
        .collect()
}

pub fn first<'a>(within: ElementRef<'a>, selector: &str) -> Option<ElementRef<'a>> {
    within
        .select(&Selector::parse(selector).expect("the selector is ours"))
        .next()
}

pub fn has_class(element: ElementRef, class: &str) -> bool {
    element.value().classes().any(|own| own == class)
}

/// With single spaces.
pub fn text_of(element: ElementRef) -> String {
    element
        .text()
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The text that is not inside a child, such as a button.
pub fn own_text(element: ElementRef) -> String {
    let pieces = element
        .children()
        .filter_map(|child| child.value().as_text());
    pieces
        .flat_map(|text| text.split_whitespace())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The first link whose address fits, and the groups of the pattern in it.
pub fn link_like(within: ElementRef, shape: &regex_lite::Regex) -> Option<Vec<String>> {
    let addresses = all(within, "a[href]")
        .into_iter()
        .filter_map(|link| link.attr("href"));
    let found = addresses
        .into_iter()
        .find_map(|address| shape.captures(address))?;
    Some(
        found
            .iter()
            .skip(1)
            .flatten()
            .map(|group| group.as_str().into())
            .collect(),
    )
}
