//! Flattens a statement's markup into headings, paragraphs, list items and blocks of lines.

use super::document::{first, has_class};
use super::inlines::{Inlines, pattern};
use super::mathml;
use super::statement::{Paragraph, ParagraphKind};
use regex_lite::Regex;
use scraper::{ElementRef, Html};
use std::sync::LazyLock;

const LEFT_OUT_TAGS: [&str; 5] = ["style", "button", "nav", "head", "textarea"];
/// Buttons, hidden text, and the copies that a renderer keeps of a formula.
const LEFT_OUT_CLASSES: [&str; 8] = [
    "text-hidden",
    "btn-copy",
    "div-btn-copy",
    "input-output-copier",
    "MathJax_Preview",
    "MJX_Assistive_MathML",
    "katex-html",
    "header",
];
const BLOCK_TAGS: [&str; 8] = ["p", "div", "section", "ul", "ol", "tr", "br", "details"];

#[derive(Default)]
struct Flattener {
    blocks: Vec<Paragraph>,
    inlines: Inlines,
    open: String,
    list_depth: usize,
    is_in_lines: bool,
    /// MathJax keeps the TeX of a drawn formula in a script after it.
    has_drawn_formulas: bool,
    /// Where a task leaves a tag open, the next task stands inside it.
    has_met_next_task: bool,
}

pub fn flatten(root: ElementRef) -> (Vec<Paragraph>, Inlines) {
    let has_drawn_formulas = first(root, "[data-mathml]").is_some();
    let mut flattener = Flattener {
        has_drawn_formulas,
        ..Flattener::default()
    };
    flattener.children(root);
    flattener.close();
    (flattener.blocks, flattener.inlines)
}

impl Flattener {
    fn children(&mut self, element: ElementRef) {
        for child in element.children() {
            self.has_met_next_task |= ElementRef::wrap(child).is_some_and(starts_a_task);
            if self.has_met_next_task {
                return;
            } else if let Some(inner) = ElementRef::wrap(child) {
                self.element(inner);
            } else if let Some(text) = child.value().as_text() {
                self.open += &self.inlines.add_text(text);
            }
        }
    }

    fn element(&mut self, element: ElementRef) {
        let tag = element.value().name();
        if is_left_out(element) {
            return;
        } else if let Some(tex) = self.formula(element) {
            return self.open.push_str(&self.inlines.add_tex(&tex));
        }
        let is_heading = matches!(tag, "h1" | "h2" | "h3" | "h4" | "h5" | "h6")
            || has_class(element, "section-title")
            || (tag == "div" && has_class(element, "title"));
        if self.is_in_lines {
            self.children(element);
            self.open
                .extend(matches!(tag, "br" | "p" | "div").then_some('\n'));
        } else if matches!(tag, "code" | "tt" | "samp") || has_class(element, "tex-font-style-tt") {
            self.code(element);
        } else if matches!(tag, "pre" | "blockquote") {
            self.lines(element);
        } else if is_heading {
            self.close();
            self.children(element);
            self.close_as(ParagraphKind::Heading);
        } else if tag == "li" {
            self.close();
            self.list_depth += 1;
            self.children(element);
            self.close();
            self.list_depth -= 1;
        } else if BLOCK_TAGS.contains(&tag) {
            self.close();
            self.children(element);
            self.close();
        } else if tag != "script" {
            self.children(element);
        }
    }

    /// Its TeX, if the element is a formula in any of the ways in which sites hold one.
    fn formula(&self, element: ElementRef) -> Option<String> {
        let tag = element.value().name();
        if let Some(markup) = element.attr("data-mathml") {
            let parsed = super::document::parse(markup).unwrap_or_else(|_| Html::new_document());
            let math = parsed
                .tree
                .nodes()
                .filter_map(ElementRef::wrap)
                .find(|it| it.value().name() == "math");
            return Some(math.map(mathml::as_tex).unwrap_or_default());
        } else if tag == "script" {
            let is_tex = element
                .attr("type")
                .is_some_and(|kind| kind.starts_with("math/tex"));
            return (is_tex && !self.has_drawn_formulas).then(|| element.text().collect());
        }
        let is_formula = matches!(tag, "var" | "math" | "mjx-container" | "sup" | "sub")
            || ["katex", "math", "tex-span", "tex-formula"]
                .iter()
                .any(|it| has_class(element, it));
        if !is_formula || first(element, "[data-mathml]").is_some() {
            return None;
        }
        Some(mathml::as_tex(first(element, "math").unwrap_or(element)))
    }

    /// Code that holds formulas shows a form of line, and stays a run of those.
    fn code(&mut self, element: ElementRef) {
        let text: String = element.text().collect();
        if element.child_elements().next().is_some() || text.matches('$').count() > 1 {
            self.children(element);
        } else {
            self.open.push(self.inlines.add_code(&text));
        }
    }

    fn lines(&mut self, element: ElementRef) {
        self.close();
        self.is_in_lines = true;
        self.children(element);
        self.is_in_lines = false;
        let classes = first(element, "code")
            .into_iter()
            .flat_map(|code| code.value().classes());
        let label = classes
            .filter_map(|class| class.strip_prefix("language-"))
            .collect();
        let mut verbatim = String::new();
        add_verbatim(element, &mut verbatim);
        let text = std::mem::take(&mut self.open);
        self.blocks.push(Paragraph {
            kind: ParagraphKind::Lines { label, verbatim },
            text,
        });
    }

    fn close(&mut self) {
        self.close_as(if self.list_depth > 0 {
            ParagraphKind::ListItem
        } else {
            ParagraphKind::Paragraph
        });
    }

    fn close_as(&mut self, kind: ParagraphKind) {
        static QUOTED: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"(^|[ (])["'«“‘「]([!#-&(-~]{1,12}|<c>)["'»”’」]"#));
        let text = std::mem::take(&mut self.open)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        // A word in quotes stands for itself, as code does.
        let text = QUOTED.replace_all(&text, |found: &regex_lite::Captures| {
            let inner = if found[2].is_ascii() {
                self.inlines.add_code(&found[2]).into()
            } else {
                found[2].to_string()
            };
            format!("{}{inner}", &found[1])
        });
        if !text.is_empty() {
            self.blocks.push(Paragraph {
                kind,
                text: self.inlines.join_formulas(&text),
            });
        }
    }
}

fn starts_a_task(element: ElementRef) -> bool {
    element.attr("id") == Some("task-statement")
        || has_class(element, "problem-statement")
        || (element.value().name() == "span" && has_class(element, "h2"))
}

fn is_left_out(element: ElementRef) -> bool {
    LEFT_OUT_TAGS.contains(&element.value().name())
        || element
            .value()
            .classes()
            .any(|class| LEFT_OUT_CLASSES.contains(&class))
}

/// A sample's own characters. Codeforces has a `div` or a `br` for each line.
fn add_verbatim(element: ElementRef, text: &mut String) {
    for child in element.children() {
        match ElementRef::wrap(child) {
            Some(inner) if is_left_out(inner) => {}
            Some(inner) => {
                add_verbatim(inner, text);
                let is_broken = first(inner, "br").is_some();
                let ends_a_line = matches!(inner.value().name(), "br" | "div" | "li") && !is_broken;
                text.extend(ends_a_line.then_some('\n'));
            }
            None => text.extend(child.value().as_text().map(|it| it.replace('\u{a0}', " "))),
        }
    }
}
