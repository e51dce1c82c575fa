//! Types each page's `console` examples into a new workspace, and compares what they print.

use crate::process::run;
use crate::screen::fake_clipboard;
use crate::workspace::{Workspace, command, project};
use regex_lite::Regex;
use std::fs;

/// What differs from machine to machine: cargo's progress, times, memory and compilers.
const VARYING: [&str; 7] = [
    r"(?m)^\s*(Compiling|Checking|Blocking|Updating|Locking|Adding|Download\w*|Creating|note:) .*$",
    r"(?m)^warning: .* took \d+ ms.*$",
    r"[\d.]+ / \d+ (ms|MiB)",
    r"(?m) \d+ +\d+\.\d$",
    r#""(cpu_ms|wall_ms|memory_kib)":\d+"#,
    r"rustc [\d.]+( \(the judge has [\d.]+\))?|\d+ bytes|judge-\w+/",
    // A stress test goes on to larger inputs only while the brute force is quick.
    r"\d+ different inputs, up to n = \d+|in run \d+, from input.spec at size \d+|\d+ inputs",
];

struct Step {
    typed: String,
    /// A line `…` stands for any lines.
    printed: String,
}

fn steps(page: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for rest in page.split("```console\n").skip(1) {
        let block = format!("\n{}", rest.split("```").next().unwrap());
        for step in block.split("\n$ ").skip(1) {
            let step = format!("{step}\n");
            let end = if step.contains("<<'END'") {
                "\nEND\n"
            } else {
                "\n"
            };
            let (typed, printed) = step.split_at(step.find(end).unwrap() + end.len());
            steps.push(Step {
                typed: typed.into(),
                printed: printed.into(),
            });
        }
    }
    steps
}

fn steady_words(text: &str) -> String {
    let mut text = text.to_string();
    for pattern in VARYING {
        text = Regex::new(pattern)
            .unwrap()
            .replace_all(&text, " ")
            .into_owned();
    }
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn fits(shown: &str, printed: &str) -> bool {
    let parts = shown
        .split("\n…\n")
        .map(|part| regex_lite::escape(&steady_words(part)));
    let pattern = format!("^{}$", Vec::from_iter(parts).join(".*"));
    Regex::new(&pattern)
        .unwrap()
        .is_match(&steady_words(printed))
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    // A user may have removed the manual.
    let Ok(examples) = project().join("docs/examples").canonicalize() else {
        return;
    };
    let pages = fs::read_dir(project().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.chain([project().join("README.md")]) {
        let steps = steps(&fs::read_to_string(&page).unwrap_or_default());
        if steps.is_empty() {
            continue;
        }
        let workspace = Workspace::with_crates();
        workspace.write(
            "Cargo.toml",
            fs::read(project().join("Cargo.toml")).unwrap(),
        );
        fs::create_dir(workspace.path("docs")).unwrap();
        std::os::unix::fs::symlink(&examples, workspace.path("docs/examples")).unwrap();
        fake_clipboard(&workspace);
        workspace.write("clipboard", workspace.read("docs/examples/pairs.md"));
        for Step {
            typed,
            printed: shown,
        } in steps
        {
            let script = format!("exec 2>&1; PATH=$PWD/bin:$PATH\n{typed}");
            let mut bash = command("bash");
            let printed = run(bash.args(["-c", &script]).current_dir(&workspace.root), "").stdout;
            let is_true = fits(&format!("\n{shown}"), &printed);
            assert!(
                is_true,
                "{}: {typed}shows\n{shown}\nbut prints\n{printed}",
                page.display()
            );
            count += 1;
        }
    }
    assert!(count > 20, "the examples were not found");
}
