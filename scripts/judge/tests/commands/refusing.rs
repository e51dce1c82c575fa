//! Exports that must not be printed.

use crate::workspace::{ECHO, Workspace};

#[test]
fn what_cannot_be_supplied_is_named_with_its_line() {
    let workspace = Workspace::new();
    workspace.write("other.rs", "");
    for (source, parts) in [
        (
            "use itertools::Itertools;\nfn main() {\n[1].iter().nonsense(); }",
            ["nonsense", "line 3"],
        ),
        // Without its import, this call would silently go to the glob's `max`.
        (
            "use {other::max, std::cmp::*};\nfn main() { max(1, 2); }",
            ["`other`", "line 1"],
        ),
        (
            "fn main() { include_str!(concat!(env!(\"PWD\"), \"/other.rs\")); }",
            ["includes", "other.rs"],
        ),
        (
            &format!("fn main() {{}} // {}", "x".repeat(64_000)),
            ["the solution", "at most 64000"],
        ),
    ] {
        workspace.write("lone.rs", source);
        assert_eq!(
            workspace
                .run("export.sh lone.rs")
                .exits(1)
                .says(&parts)
                .stdout,
            ""
        );
    }
}

#[test]
fn the_export_itself_must_pass_every_case() {
    let workspace = Workspace::new();
    // Cargo sets this variable and a judge does not, so only the exported file goes wrong.
    let source =
        "fn main() { println!(\"{}\", u8::from(option_env!(\"CARGO_BIN_NAME\").is_some())); }";
    workspace.passing("fragile");
    workspace.solve("fragile", source);
    workspace.run("check.sh").exits(0);
    assert_eq!(
        workspace
            .run("export.sh fragile")
            .exits(1)
            .says(&["WA  fragile"])
            .stdout,
        ""
    );

    workspace.problem("untested", "", ECHO);
    assert_eq!(
        workspace
            .run("export.sh untested")
            .exits(1)
            .says(&["has no cases"])
            .stdout,
        ""
    );

    for name in ["fragile", "untested"] {
        assert!(
            workspace
                .run(&format!("export.sh {name} --force"))
                .exits(0)
                .says(&["FORCED"])
                .stdout
                .contains("fn main")
        );
    }
    workspace.solve("fragile", "fn main() { missing() }");
    assert_eq!(
        workspace
            .run("export.sh fragile --force")
            .exits(1)
            .says(&["src/main.rs, line 1"])
            .stdout,
        ""
    );
}

#[test]
fn the_judges_edition_is_used() {
    let workspace = Workspace::new();
    workspace.write(
        "lone.rs",
        "fn main() { if let Some(n) = Some(1) && n > 0 {} }",
    );
    workspace
        .run("export.sh lone.rs --judge codeforces")
        .exits(1)
        .says(&["edition 2021"]);
    workspace.run("export.sh lone.rs --judge luogu").exits(0);
    workspace.passing("chained");
    workspace.solve(
        "chained",
        "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"1\") } }",
    );
    workspace
        .run("export.sh chained --judge codeforces")
        .exits(0)
        .says(&["submit as Rust 2024"]);
    workspace.solve(
        "chained",
        "fn main() { #[cfg(not(ONLINE_JUDGE))] println!(\"1\"); dbg!(); }",
    );
    workspace
        .run("export.sh chained --judge codeforces")
        .exits(1)
        .says(&["WA  chained"]);
    workspace
        .run("export.sh --judge kattis")
        .exits(0)
        .says(&["Problem: chained", "dbg! is left"]);
}

#[test]
fn wrong_calls_exit_with_2() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    for args in [
        "echo --judge topcoder",
        "--all",
        "missing.rs",
        "echo --all --out x",
        "nobody",
    ] {
        assert_eq!(
            workspace.run(&format!("export.sh {args}")).exits(2).stdout,
            ""
        );
    }
    workspace
        .run("export.sh echo --rustc ./nowhere")
        .exits(1)
        .says(&["not a working rustc"]);
}
