//! What differs between this machine and the judge: its compiler, its edition and its system.

use crate::workspace::{ECHO, Workspace};

const USES_LIBRARY: &str = "[dependencies]\nlibrary.path = '../../library'";

#[test]
fn a_call_that_is_newer_than_the_judge_is_refused() {
    let workspace = Workspace::new();
    workspace.passing("root");
    workspace.solve("root", "fn main() {\nprintln!(\"{}\", 1_u8.isqrt()) }");
    let line = "export.sh root --rustc rustc --judge";
    workspace
        .run(&format!("{line} cses"))
        .exits(1)
        .says(&["line 2: `isqrt()` came with Rust 1.84"]);
    workspace
        .run(&format!("{line} kattis"))
        .exits(0)
        .omits(&["not checked"]);

    workspace.write_script("bin/clippy-driver", "exit 1");
    let path = format!(
        "{}:{}",
        workspace.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let mut without_clippy = workspace.command(&format!("{line} cses"));
    crate::process::run(without_clippy.env("PATH", path), "")
        .exits(0)
        .says(&["not checked: newer calls of std"]);
}

#[test]
fn what_only_unix_has_is_refused_for_a_judge_on_windows() {
    let workspace = Workspace::with_crates();
    workspace.passing("raw");
    workspace.solve(
        "raw",
        &format!("{ECHO}\nfn fd() {{ use std::{{os::unix::io::AsRawFd}}; }}"),
    );
    workspace
        .run("export.sh raw --judge codeforces")
        .exits(1)
        .says(&["Windows", "line 2"]);
    workspace.run("export.sh raw --judge cses").exits(0);

    // The unused import of another crate makes export ask rustc which imports are unused.

    let source = format!(
        "use std::io::Write;\nuse either::*;\n{ECHO}\n\
         #[cfg(unix)] fn fd<A, B>(a: A, b: B) {{ use std::os::fd::RawFd; }}\n\
         #[cfg(windows)] fn fd() {{ std::io::stdout().flush(); }}"
    );
    workspace.solve("raw", &source);
    let ran = workspace.run("export.sh raw --judge codeforces").exits(0);
    ran.says(&["use std::io::Write;", "not checked: the code for Windows"])
        .omits(&["either"]);
}

#[test]
fn a_module_has_the_path_that_holds_on_the_judge() {
    let workspace = Workspace::new();
    workspace.passing("log");
    let source = format!("#[cfg_attr(ONLINE_JUDGE, path = \"quiet.rs\")] mod log; {ECHO}");
    workspace.solve("log", &source);
    workspace.write("problems/log/src/quiet.rs", "// The quiet one.");
    workspace.write("problems/log/src/log.rs", "// The loud one.");
    workspace
        .run("export.sh log --judge codeforces")
        .exits(0)
        .says(&["The quiet one"]);
    workspace
        .run("export.sh log --judge cses")
        .exits(0)
        .says(&["The loud one"]);
    workspace.solve("log", &source.replace("ONLINE_JUDGE", "unix"));
    workspace
        .run("export.sh log")
        .exits(1)
        .says(&["`mod log` depends on the machine"]);
}

const TEMPORARY: &str =
    "pub struct Loud(pub u8); impl Drop for Loud { fn drop(&mut self) { eprint!(\"{}\", self.0) } }
pub fn one() -> u8 { let _local = Loud(2); Loud(1).0 }";

#[test]
fn another_order_of_drops_gets_a_warning() {
    let workspace = Workspace::new();
    workspace.passing("user");
    workspace.problem(
        "user",
        USES_LIBRARY,
        "fn main() { println!(\"{}\", library::one()) }",
    );
    let warning = "library/src/lib.rs, line 2: a temporary is dropped in another order";
    for (edition, other, same) in [("2021", "luogu", "cses"), ("2024", "cses", "luogu")] {
        workspace.library("library", &format!("edition = '{edition}'"), TEMPORARY);
        workspace
            .run(&format!("export.sh user --judge {other}"))
            .exits(0)
            .says(&[warning]);
        workspace
            .run(&format!("export.sh user --judge {same}"))
            .exits(0)
            .omits(&["temporary"]);
    }
}

#[test]
fn a_feature_that_cannot_be_written_in_is_refused() {
    let workspace = Workspace::new();
    let library = "macro_rules! gate { ($f:literal) => { #[cfg(feature = $f)] return 1; } }\n\
                   pub fn one() -> u8 { gate!(\"on\"); 0 }";
    workspace.library(
        "library",
        "edition = '2021'\n[features]\ndefault = ['on']\non = []",
        library,
    );
    workspace.passing("user");
    workspace.problem(
        "user",
        USES_LIBRARY,
        "fn main() { println!(\"{}\", library::one()) }",
    );
    workspace
        .run("export.sh user --force")
        .exits(1)
        .says(&["line 1", "names a feature"]);
}

#[test]
fn a_profile_that_aborts_does_not_reach_the_judges_crates() {
    let workspace = Workspace::with_crates();
    workspace.write(
        "Cargo.toml",
        workspace.read("Cargo.toml") + "panic = 'abort'\n",
    );
    workspace.passing("user");
    workspace.solve(
        "user",
        "fn main() { println!(\"{}\", either::Left::<u8, u8>(1)) }",
    );
    workspace.run("export.sh user --judge atcoder").exits(0);
}

#[test]
fn a_solution_is_pruned_only_if_it_would_not_fit() {
    let workspace = Workspace::new();
    workspace.passing("long");
    let write = |padding: usize| {
        let text = format!("pub const TEXT: &str = {:?};", "x".repeat(padding));
        workspace.write("problems/long/src/spare.rs", &text);
        let tests = format!("#[cfg(test)] mod tests {{ {text} }}");
        workspace.solve(
            "long",
            &format!("#[path = \"spare.rs\"] mod unused; {tests} {ECHO}"),
        );
    };
    write(10);
    workspace
        .run("export.sh long")
        .exits(0)
        .says(&["mod unused", "mod tests"]);
    write(70_000);
    workspace.run("export.sh long").exits(0).omits(&["xxx"]);
}
