//! Reads the part of TeX that statements use. Nothing is refused: the rest becomes text.

use super::formula::{Formula, Node};

const DEEPEST: usize = 16;
/// A longer formula is no constraint, and would make deep expressions.
const LONGEST_BYTES: usize = 1000;

/// Each sign, and its other spellings.
const SIGNS: [(char, &str); 25] = [
    ('±', r"\pm"),
    ('%', r"\bmod \mod"),
    ('⇒', r"\Rightarrow \implies \Longrightarrow ⟹"),
    ('≤', r"\leqslant \leqq \leq \le <= &lt;= ≦ ⩽"),
    ('≥', r"\geqslant \geqq \geq \ge >= &gt;= ≧ ⩾"),
    ('≠', r"\neq \ne \not= != \mathrlap{\,/}{=}"),
    ('<', r"\lt &lt; ＜"),
    ('>', r"\gt &gt; ＞"),
    ('∈', r"\in"),
    ('×', r"\times \cdot \ast * · ⋅ ∗"),
    ('-', "− –"),
    (
        '…',
        r"\ldots \cdots \vdots \ddots \dotsc \dotsb \dots ... .. ⋯ ⋮ ⋱ ︙ ・・・ ：",
    ),
    ('|', r"\lvert \rvert \vert \mid ∣"),
    ('{', r"\{ \lbrace"),
    ('}', r"\} \rbrace"),
    ('[', r"\lbrack"),
    (']', r"\rbrack"),
    ('(', "（"),
    (')', "）"),
    ('⌊', r"\lfloor"),
    ('⌋', r"\rfloor"),
    ('⌈', r"\lceil"),
    ('⌉', r"\rceil"),
    ('∑', r"\sum \Sigma Σ"),
    (';', r"\land \wedge \qquad \quad ∧"),
];
/// These only change how something looks.
const LOOKS: &str = "left right big Big bigl bigr Bigl Bigr displaystyle textstyle limits rm it bf \
                     mathrm textbf mathit mathbf mathsf operatorname boldsymbol small large enspace";

pub fn parse(text: &str) -> Formula {
    if text.len() > LONGEST_BYTES {
        return Formula(vec![Node::Text(
            text.chars().take(40).chain(['…']).collect(),
        )]);
    }
    let mut nodes = TexReader {
        rest: text,
        depth: 0,
    }
    .nodes();
    // A full stop alone stands for a line of dots.
    while nodes.len() > 1
        && nodes
            .pop_if(|node| matches!(node, Node::Space | Node::Symbol('.')))
            .is_some()
    {}
    Formula(
        nodes
            .into_iter()
            .skip_while(|node| *node == Node::Space)
            .collect(),
    )
}

struct TexReader<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> TexReader<'a> {
    /// Up to the end of the open braces.
    fn nodes(&mut self) -> Vec<Node> {
        let mut nodes = Vec::new();
        while !(self.rest.is_empty() || (self.take("}") && self.depth > 0)) {
            for node in self.next(usize::MAX) {
                push(&mut nodes, node);
            }
        }
        nodes
    }

    /// One item, of at most `longest` letters or digits.
    fn next(&mut self, longest: usize) -> Vec<Node> {
        let Some(first) = self.rest.chars().next() else {
            return Vec::new();
        };
        let node = if let Some(sign) = self.sign() {
            Node::Symbol(sign)
        } else if first.is_ascii_digit() {
            Node::Number(self.number(longest))
        } else if first.is_ascii_alphabetic() {
            Node::Name(self.run(longest, |it| it.is_ascii_alphabetic()).into())
        } else if self.take("_") || self.take("\\_") {
            Node::Sub(self.argument())
        } else if self.take("^") {
            Node::Sup(self.argument())
        } else if self.take("{") {
            return self.deeper(Self::nodes);
        } else if self.take("\\") {
            return self.command();
        } else {
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '\u{2061}'..='\u{2064}' | '\u{200b}' => return Vec::new(),
                '′' => Node::Symbol('\''),
                'ℓ' => Node::Name("l".into()),
                _ if first == '~' || first.is_whitespace() => Node::Space,
                _ => Node::Symbol(first),
            }
        };
        vec![node]
    }

    fn sign(&mut self) -> Option<char> {
        let fits = |spelling: &&str| {
            self.rest.strip_prefix(*spelling).is_some_and(|rest| {
                let is_letter = |it: char| it.is_ascii_alphabetic();
                !(spelling.ends_with(is_letter) && rest.starts_with(is_letter))
            })
        };
        let (sign, spelling) = SIGNS
            .iter()
            .find_map(|(sign, all)| Some((*sign, all.split(' ').find(fits)?)))?;
        self.rest = &self.rest[spelling.len()..];
        if spelling.starts_with('\\') {
            self.rest = self.rest.trim_start_matches(' ');
        }
        Some(sign)
    }

    /// With its groups of thousands.
    fn number(&mut self, longest: usize) -> String {
        let is_digit = |it: char| it.is_ascii_digit();
        let mut number = self.run(longest, is_digit).to_string();
        if longest <= 1 {
            return number;
        }
        loop {
            let is_group = |rest: &&str| rest.chars().take_while(|&it| is_digit(it)).count() == 3;
            let gaps = [
                "\\,", "\\ ", "\\;", "{,}", "~", " ", "\u{2009}", "\u{200a}", "\u{202f}", "\u{a0}",
            ];
            let after_gap = gaps.iter().find_map(|gap| self.rest.strip_prefix(gap));
            let after_comma = self
                .rest
                .strip_prefix(',')
                .filter(|rest| rest.starts_with('0'));
            if let Some(rest) = after_gap
                .or(after_comma)
                .map(str::trim_start)
                .filter(is_group)
            {
                self.rest = rest;
            } else if self
                .rest
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(is_digit))
            {
                number += self.run(1, |_| true);
            } else {
                break;
            }
            number += self.run(longest, is_digit);
        }
        number
    }

    fn command(&mut self) -> Vec<Node> {
        let name = self.run(usize::MAX, |it| it.is_ascii_alphabetic());
        if name.is_empty() {
            return match self.run(1, |_| true).chars().next() {
                Some('!') | None => Vec::new(),
                Some(',' | ';' | ':' | ' ' | '\\') => vec![Node::Space],
                Some(mark) => vec![Node::Symbol(mark)],
            };
        }
        self.rest = self.rest.trim_start_matches(' ');
        vec![match name {
            _ if LOOKS.split(' ').any(|look| look == name) => return Vec::new(),
            "frac" | "dfrac" | "tfrac" => Node::Fraction(self.argument(), self.argument()),
            "min" | "max" => Node::Name(name.into()),
            "ell" => Node::Name("l".into()),
            "prime" => Node::Symbol('\''),
            "color" | "textcolor" => {
                self.verbatim();
                return Vec::new();
            }
            "hspace" | "phantom" => {
                self.verbatim();
                Node::Space
            }
            "texttt" | "mathtt" => Node::Code(self.verbatim().replace('\\', "")),
            "text" | "textrm" | "textit" | "mbox" => words(self.verbatim()),
            _ => Node::Text(format!("\\{name}")),
        }]
    }

    fn argument(&mut self) -> Formula {
        self.rest = self.rest.trim_start();
        let nodes = self.deeper(|reader| {
            let is_a_look = reader.rest.starts_with('\\');
            let nodes = reader.next(1);
            if nodes.is_empty() && is_a_look {
                reader.next(1)
            } else {
                nodes
            }
        });
        Formula(nodes)
    }

    /// The text in the next braces.
    fn verbatim(&mut self) -> &'a str {
        if !self.take("{") {
            return self.run(1, |_| true);
        }
        let text = self.run(usize::MAX, |it| it != '}');
        self.take("}");
        text
    }

    fn deeper(&mut self, read: impl FnOnce(&mut Self) -> Vec<Node>) -> Vec<Node> {
        if self.depth == DEEPEST {
            return vec![Node::Text(std::mem::take(&mut self.rest).into())];
        }
        self.depth += 1;
        let nodes = read(self);
        self.depth -= 1;
        nodes
    }

    fn take(&mut self, start: &str) -> bool {
        self.rest
            .strip_prefix(start)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn run(&mut self, longest: usize, belongs: impl Fn(char) -> bool) -> &'a str {
        let characters = self
            .rest
            .chars()
            .take(longest)
            .take_while(|&it| belongs(it));
        let (run, rest) = self.rest.split_at(characters.map(char::len_utf8).sum());
        self.rest = rest;
        run
    }
}

fn words(text: &str) -> Node {
    match text.trim() {
        "" => Node::Space,
        "and" | "かつ" => Node::Symbol(';'),
        "or" | "if" | "for" => Node::Text(text.into()),
        word if word.chars().all(char::is_alphabetic) => Node::Name(word.into()),
        _ => Node::Text(text.into()),
    }
}

/// Adds a node, joined to the last where the two are one thing.
fn push(nodes: &mut Vec<Node>, node: Node) {
    if matches!(node, Node::Sub(_) | Node::Sup(_) | Node::Space) {
        nodes.pop_if(|last| *last == Node::Space);
    }
    let prime = Node::Symbol('\'');
    let is_prime = node == prime || node == Node::Sup(Formula(vec![prime]));
    match (nodes.last_mut(), node) {
        (Some(Node::Name(name)), _) if is_prime => name.push('\''),
        (Some(Node::Symbol('…')), Node::Symbol('…')) => {}
        (Some(Node::Code(code)), Node::Code(more)) => code.push_str(&more),
        (_, node) => nodes.push(node),
    }
}
