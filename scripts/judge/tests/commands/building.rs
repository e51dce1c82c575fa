//! Every verdict is about the files as they are, whatever else is in the workspace.

use crate::process::{Background, run, wait_for};
use crate::stale::write_as_old;
use crate::workspace::{ECHO, Workspace, git, reading};

const USES_LIBRARY: &str = "[dependencies]\nlibrary.path = '../../library'";

fn with_library() -> Workspace {
    let workspace = Workspace::new();
    workspace.library(
        "library",
        "edition = '2021'\n[features]\nextra = []",
        "mod one; pub use one::*;",
    );
    workspace.write("library/src/one.rs", "pub const ONE: u8 = 1;");
    workspace.passing("plain");
    workspace.passing("user");
    workspace.problem(
        "user",
        USES_LIBRARY,
        r#"fn main() { println!("{}", library::ONE) }"#,
    );
    workspace
}

#[test]
fn any_file_that_rustc_read_may_be_replaced_by_an_older_one() {
    let workspace = with_library();
    workspace.solve(
        "plain",
        r#"mod util; fn main() { println!("{}{}", util::ONE, include_str!("../end.txt")) }"#,
    );
    let files = [
        ("problems/plain/src/util.rs", "pub const ONE: u8 = 1;"),
        ("problems/plain/end.txt", ""),
        ("library/src/one.rs", "pub const ONE: u8 = 1;"),
    ];
    files
        .iter()
        .for_each(|(path, text)| workspace.write(path, text));
    workspace.run("check.sh").exits(0);
    for (path, right) in files {
        write_as_old(&workspace, path, "pub const ONE: u8 = 2;");
        workspace
            .run("check.sh")
            .exits(1)
            .ends_with("1 passed, 1 failed");
        write_as_old(&workspace, path, right);
        workspace.run("check.sh").exits(0);
    }
    write_as_old(
        &workspace,
        "library/src/one.rs",
        "pub const ONE: u8 = \"\";",
    );
    workspace
        .run("check.sh")
        .says(&["CE  user", "library/src/one.rs:1", "AC  plain"]);
}

#[test]
fn a_source_that_is_swapped_during_the_build_is_built_again() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    write_as_old(&workspace, "wrong.rs", "fn main() {}");
    let swap = format!(
        "\"$@\" || exit\ncase \"$*\" in *main.rs*) cd '{}'; mv wrong.rs problems/echo/src/main.rs 2>/dev/null;; esac\nexit 0",
        workspace.root.display()
    );
    workspace.write_script("swapper", &swap);
    run(
        workspace
            .command("check.sh")
            .env("RUSTC_WRAPPER", workspace.path("swapper")),
        "",
    )
    .says(&["WA  echo"]);
}

#[test]
fn a_run_keeps_its_binary() {
    let workspace = Workspace::new();
    let go = workspace.path("go");
    let waiting = format!(
        "while !std::path::Path::new({go:?}).exists() {{ std::thread::sleep(std::time::Duration::from_millis(20)) }} println!(\"1\");"
    );
    workspace.problem("slow", "time-limit-ms = 300000", &reading(&waiting));
    ["a", "b", "c"]
        .iter()
        .for_each(|case| workspace.case(&format!("slow/{case}"), "", "1"));
    let first = Background::start(workspace.command("check.sh --jobs 1"));
    wait_for("the first case", || {
        workspace
            .processes()
            .iter()
            .any(|line| line.ends_with("-slow"))
    });
    workspace.solve("slow", "fn main() {}");
    workspace.run("check.sh").ends_with("0 passed, 3 failed");
    workspace.write("go", "");
    first.until("3 passed, 0 failed");
}

#[test]
fn problems_are_built_apart_and_the_roots_settings_apply() {
    let workspace = Workspace::new();
    workspace.write_manifest("exclude = ['problems/ac-excluded']");
    workspace.library(
        "library",
        "edition = '2021'\n[features]\nextra = []",
        "#[cfg(feature = \"extra\")] pub fn extra() {}",
    );
    workspace.write(
        ".cargo/config.toml",
        "build.rustflags = ['--cfg', 'configured']",
    );
    let needs_extra = reading(r#"library::extra(); println!("{input}");"#);
    for (name, lines, source) in [
        (
            "ac-asks",
            "[dependencies]\nlibrary = { path = '../../library', features = ['extra'] }",
            &*needs_extra,
        ),
        ("ce-does-not-ask", USES_LIBRARY, &needs_extra),
        (
            "err-unknown-crate",
            "[dependencies]\nno-such-crate-anywhere = '1'",
            ECHO,
        ),
        ("err-bad-manifest", "[lints]\nrust = 7", ECHO),
        ("ac-excluded", "", ECHO),
        ("ac-configured", "", &format!("#[cfg(configured)] {ECHO}")),
    ] {
        workspace.problem(name, lines, source);
        workspace.case(&format!("{name}/ac"), "1", "1");
    }
    workspace.assert_verdicts_are_as_named(6);
}

#[test]
fn a_helper_has_its_problems_dependencies() {
    let workspace = with_library();
    workspace.write(
        "testcases/user/brute.rs",
        workspace.read("problems/user/src/main.rs") + "\nconst _: () = ();",
    );
    workspace.write("testcases/user/input.spec", "1..=9");
    workspace
        .run("stress.sh user --runs 60")
        .exits(0)
        .says(&["AC  user"]);
}

#[test]
fn changed_and_watch_follow_the_library() {
    let workspace = with_library();
    workspace.write(".gitignore", "target\n");
    workspace.write("Cargo.lock", "version = 4\n");
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "all"]] {
        git(&workspace.root, args);
    }
    workspace.write(
        "Cargo.lock",
        "version = 4\n\n[[package]]\nname = \"fresh\"\nversion = \"0.0.0\"\n",
    );
    workspace.passing("fresh");
    workspace
        .run("check.sh --changed")
        .says(&["AC  fresh"])
        .ends_with("1 passed, 0 failed");
    workspace.write("library/src/one.rs", "pub const ONE: u8 = 2;");
    workspace
        .run("check.sh --changed")
        .says(&["WA  user"])
        .ends_with("1 passed, 1 failed");

    let watch = Background::start(workspace.command("check.sh --watch user"));
    watch.until("0 passed, 1 failed");
    workspace.write("library/src/one.rs", "pub const ONE: u8 = 1;");
    watch.until("1 passed, 0 failed");
}
