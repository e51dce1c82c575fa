//! Puts the code that reads the input into a template, with the items that this code needs.

use super::code::{Printer, braced};
use super::layout::{Layout, Read, Step, mentions};
use crate::find::template::Placeholder;

/// What a statement tells beyond the input's layout.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub modulus: Option<i64>,
    pub prints_many_lines: bool,
}

const BUFFER: &str = "let out = &mut BufWriter::new(std::io::stdout().lock());";

/// A program that reads stdin: a solution, a brute force or a validator.
pub fn program(place: &Placeholder, layout: &Layout, extras: Extras, prints: bool) -> String {
    // A template that names one of these has its own way of printing.
    let may_buffer = prints && !["Write", "fastout", "out"].iter().any(|it| has(place, it));
    let has_queries = matches!(layout.steps.last(), Some(Step::Loop { kept_in: None, .. }));
    let buffers = may_buffer && (extras.prints_many_lines || layout.has_many_tests || has_queries);
    let printer = Printer {
        reads_from_given: false,
        marks_todo: layout.has_many_tests || place.ends_its_block(),
    };
    let mut body = Vec::from_iter(buffers.then(|| BUFFER.to_string()));
    let mut functions = Vec::new();
    if layout.has_many_tests {
        let name = if has(place, "solve") {
            "solve_one_test"
        } else {
            "solve"
        };
        let (argument, parameter) = if buffers {
            ("out", "out: &mut impl Write")
        } else {
            ("", "")
        };
        body.extend(each_test(printer, vec![format!("{name}({argument});")]));
        functions = braced(
            &format!("fn {name}({parameter})"),
            printer.block(&layout.steps),
        );
    } else {
        body.extend(printer.block(&layout.steps));
    }

    let mut imports = proconio_imports(place, &[body.clone(), functions.clone()].concat());
    imports.extend(buffers.then(|| "use std::io::{BufWriter, Write};".into()));
    let modulus = extras.modulus.filter(|_| !has(place, "MOD"));
    let constant = modulus.map(|it| format!("const MOD: i64 = {};", in_groups(it)));
    let mut source = with_items(place, &imports, constant, &body);
    if !functions.is_empty() {
        source = format!("{}\n\n{}\n", source.trim_end(), functions.join("\n"));
    }
    source
}

/// A checker or an interactor. `one_test` is the template's line that changes where there are
/// many tests, and `many_tests` is what it becomes.
pub fn jury(place: &Placeholder, layout: &Layout, one_test: &str, many_tests: &str) -> String {
    let printer = Printer {
        reads_from_given: true,
        marks_todo: false,
    };
    let mut body = printer.block(&layout.steps);
    let has_a_loop = place.after.contains(one_test);
    if layout.has_many_tests && !has_a_loop {
        body = each_test(printer, body);
    }
    let source = with_lines(place, &body);
    if layout.has_many_tests {
        source.replace(one_test, many_tests)
    } else {
        source
    }
}

/// The template with these lines, and with the imports that they need.
pub fn with_lines(place: &Placeholder, body: &[String]) -> String {
    with_items(place, &proconio_imports(place, body), None, body)
}

fn each_test(printer: Printer, body: Vec<String>) -> Vec<String> {
    let count = Read::new("t", "usize");
    [printer.input(&[&count]), braced("for _ in 0..t", body)].concat()
}

fn has(place: &Placeholder, name: &str) -> bool {
    let lines = place.before.lines().chain(place.after.lines());
    let mut code = lines.filter(|line| !line.trim_start().starts_with("//"));
    code.any(|line| mentions(line, name))
}

/// Those that the code needs and the template lacks.
fn proconio_imports(place: &Placeholder, code: &[String]) -> Vec<String> {
    let lacks = |name: &str, glob: &str| {
        code.iter().any(|line| mentions(line, name))
            && !has(place, name)
            && !place.before.contains(glob)
    };
    let wanted = [
        ("input", "proconio::*", "use proconio::input;"),
        ("Chars", "marker::*", "use proconio::marker::Chars;"),
        ("Usize1", "marker::*", "use proconio::marker::Usize1;"),
    ];
    let lacking = wanted
        .into_iter()
        .filter(|(name, glob, _)| lacks(name, glob));
    lacking.map(|(.., import)| import.into()).collect()
}

/// The imports and the constant go above the function that holds the placeholder.
fn with_items(
    place: &Placeholder,
    imports: &[String],
    constant: Option<String>,
    body: &[String],
) -> String {
    let lines = Vec::from_iter(place.before.split_inclusive('\n'));
    let is_function = |line: &&str| line.trim_start_matches("pub ").starts_with("fn ");
    let mut start = lines.iter().rposition(is_function).unwrap_or(0);
    while start > 0
        && ["#[", "///"]
            .iter()
            .any(|it| lines[start - 1].starts_with(it))
    {
        start -= 1;
    }
    let mut top = lines[..start].concat();
    if !imports.is_empty() {
        if top
            .trim_end()
            .lines()
            .last()
            .is_some_and(|it| it.starts_with("use "))
        {
            top = format!("{}\n", top.trim_end());
        }
        top += &format!("{}\n\n", imports.join("\n"));
    }
    top.extend(constant.map(|it| it + "\n\n"));
    // Nothing that was read is used yet.
    let top = top.replace("#![allow(unused_imports)]", "#![allow(unused)]");
    let before = top + &lines[start..].concat();
    Placeholder {
        before: &before,
        after: place.after,
    }
    .filled(body)
}

/// `998_244_353`.
fn in_groups(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{}_{:03}", in_groups(number / 1000), number % 1000),
    }
}
