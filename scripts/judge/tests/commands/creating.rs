//! `new.sh`: problems, cases and helpers.

use crate::workspace::{ECHO, Workspace};

#[test]
fn a_new_problem_builds_with_its_helpers_but_is_not_a_pass() {
    let workspace = Workspace::with_crates();
    workspace
        .run("new.sh fresh --url 'https://example.com/?a=\"b\"'")
        .exits(0)
        .says(&["Next"]);
    let manifest: toml::Table = workspace.read("problems/fresh/Cargo.toml").parse().unwrap();
    assert_eq!(
        manifest["package"]["metadata"]["judge"]["url"].as_str(),
        Some("https://example.com/?a=\"b\"")
    );
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["ERR fresh", "has no cases"]);

    workspace
        .feed("new.sh fresh --case --output ''", "1\n")
        .exits(0);
    workspace.run("check.sh").exits(1).omits(&["CE ", "ERR"]);
    workspace
        .run("new.sh fresh --helper brute --helper generator --helper checker")
        .exits(0);
    workspace
        .run("stress.sh fresh")
        .exits(1)
        .says(&["brute.rs is not used until"]);
    workspace
        .run("new.sh fresh --helper interactor")
        .exits(0)
        .says(&["interactor.rs"]);
}

#[test]
fn a_refused_name_is_explained_and_leaves_nothing() {
    let workspace = Workspace::new();
    for (name, reason) in [
        ("1a", "starts with a letter"),
        ("test", "reserves"),
        ("build", "cargo"),
        ("fn", "keyword"),
        ("../x", "only ASCII"),
        ("'a b'", "only ASCII"),
        ("itertools", "a crate"),
        (&"a".repeat(300), "longer"),
    ] {
        workspace
            .run(&format!("new.sh {name}"))
            .exits(2)
            .says(&[reason]);
    }
    assert_eq!(
        [workspace.list("problems"), workspace.list("testcases")],
        [[""; 0]; 2]
    );
}

#[test]
fn nothing_is_overwritten() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write("testcases/echo/brute.rs", "mine");
    for line in [
        "echo",
        "Echo",
        "echo --case a --output 2",
        "echo --helper generator --helper brute",
    ] {
        workspace.feed(&format!("new.sh {line}"), "2\n").exits(1);
    }
    assert_eq!(
        workspace.list("testcases/echo"),
        ["a.in", "a.out", "brute.rs"]
    );
    let files = [
        "problems/echo/src/main.rs",
        "testcases/echo/a.in",
        "testcases/echo/brute.rs",
    ];
    assert_eq!(
        files.map(|file| workspace.read(file)),
        [ECHO, "1\n", "mine"]
    );
}

#[test]
fn the_users_template_is_used_and_a_broken_one_leaves_nothing() {
    let workspace = Workspace::new();
    let manifest = "[package]\nname = \"{{name}}\"\n";
    workspace.write(".templates/manifest.toml", manifest);
    workspace.write(
        ".templates/main.rs",
        "// {{name}}\n// {{url}}\nfn main() { println!(\"{{}}\") }\n",
    );
    workspace.run("new.sh mine").exits(0);
    assert_eq!(
        workspace.read("problems/mine/src/main.rs"),
        "// mine\nfn main() { println!(\"{{}}\") }\n"
    );

    let before = ["", "problems", "testcases"].map(|folder| workspace.list(folder));
    for fault in ["[half", "edition = '1999'"] {
        workspace.write(".templates/manifest.toml", format!("{manifest}{fault}"));
        workspace.run("new.sh other").exits(1).says(&["template"]);
        assert_eq!(
            ["", "problems", "testcases"].map(|folder| workspace.list(folder)),
            before
        );
    }
}

#[test]
fn a_case_takes_its_output_from_a_flag_a_file_or_brute() {
    let workspace = Workspace::new();
    workspace.problem("echo", "", ECHO);
    workspace
        .feed("new.sh echo --case", "1\n")
        .exits(2)
        .says(&["no brute.rs", "--output"]);
    workspace
        .feed("new.sh echo --case ../x --output 1", "1\n")
        .exits(2);
    workspace.write("testcases/echo/brute.rs", ECHO);
    workspace.write("answer.txt", "2\r\n");
    workspace
        .feed("new.sh echo --case sample-1 --output 1", "1\r\n")
        .exits(0);
    workspace
        .feed("new.sh echo --case --output-file answer.txt", "2\n")
        .exits(0);
    workspace
        .feed("new.sh echo --case", &"3\n".repeat(1 << 20))
        .exits(0)
        .says(&["case-2.out.gz"]);
    assert_eq!(workspace.read("testcases/echo/sample-1.in"), "1\n");
    workspace.run("check.sh").ends_with("3 passed, 0 failed");
}
