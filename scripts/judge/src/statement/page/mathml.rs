//! Writes MathML, and formulas in plain HTML tags, as TeX. So one reader serves all three.

use scraper::ElementRef;

pub fn as_tex(element: ElementRef) -> String {
    let parts = || element.child_elements().map(as_tex).collect::<Vec<_>>();
    let text = || element.text().collect::<String>();
    let is_typewriter = element.attr("mathvariant") == Some("monospace");
    match (element.value().name(), element.child_elements().count()) {
        ("annotation" | "annotation-xml" | "mpadded" | "mphantom", _) => String::new(),
        ("mspace", _) => " ".into(),
        ("mi" | "mn" | "mo" | "mtext", _) if is_typewriter => format!("\\texttt{{{}}}", text()),
        ("code" | "tt", _) => format!("\\texttt{{{}}}", text()),
        ("mi" | "mo", 0) if text().chars().count() > 1 => format!("{{{}}}", text()),
        ("mo" | "mi", 0) if ["{", "}"].contains(&text().as_str()) => format!("\\{}", text()),
        ("mn", _) => text().replace(',', ""),
        ("mtext", _) if text().trim().is_empty() => " ".into(),
        ("mtext", _) => format!("\\text{{{}}}", text()),
        ("msub" | "munder", 2) => scripts(&parts(), "_"),
        ("msup" | "mover", 2) => scripts(&parts(), "^"),
        ("msubsup" | "munderover", 3) => scripts(&parts(), "_^"),
        ("mfrac", 2) if element.attr("linethickness").is_none() => {
            format!("\\frac{{{}}}", parts().join("}{"))
        }
        ("mfrac" | "msqrt" | "mroot" | "mtable" | "img", _) => {
            format!("\\unknown{{{}}}", parts().concat())
        }
        ("sub", _) => format!("_{{{}}}", inside(element)),
        ("sup", _) => format!("^{{{}}}", inside(element)),
        ("math" | "semantics" | "mrow" | "mstyle", _) => parts().concat(),
        _ => inside(element),
    }
}

fn scripts(parts: &[String], marks: &str) -> String {
    let scripts = marks
        .chars()
        .zip(&parts[1..])
        .map(|(mark, part)| format!("{mark}{{{part}}}"));
    parts[0].clone() + &scripts.collect::<String>()
}

fn inside(element: ElementRef) -> String {
    let piece = |child| match ElementRef::wrap(child) {
        Some(inner) => as_tex(inner),
        None => child
            .value()
            .as_text()
            .map_or(String::new(), |text| text.to_string()),
    };
    element.children().map(piece).collect()
}
