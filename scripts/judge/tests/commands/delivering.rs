//! Where an export goes, and which compiler made it.

use crate::process::run;
use crate::workspace::{ECHO, Workspace};

/// Runs a line with these scripts in place of the system's programs.
fn with_programs(
    workspace: &Workspace,
    line: &str,
    programs: &[(&str, &str)],
) -> crate::process::Ran {
    programs
        .iter()
        .for_each(|(name, body)| workspace.write_script(&format!("bin/{name}"), body));
    let path = format!(
        "{}:{}",
        workspace.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    run(workspace.command(line).env("PATH", path), "")
}

#[test]
fn copy_uses_whichever_clipboard_tool_works() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let tools = ["pbcopy", "clip.exe", "wl-copy", "xclip", "xsel"];
    for working in tools {
        let programs = tools.map(|tool| {
            (
                tool,
                if tool == working {
                    "cat >\"$0.got\""
                } else {
                    "exit 1"
                },
            )
        });
        let ran = with_programs(&workspace, "export.sh echo --copy", &programs)
            .exits(0)
            .says(&["copied"]);
        assert_eq!(
            [ran.stdout, workspace.read(&format!("bin/{working}.got"))],
            ["", ECHO]
        );
    }
    with_programs(
        &workspace,
        "export.sh echo --copy",
        &tools.map(|tool| (tool, "exit 1")),
    )
    .exits(1)
    .says(&["install"]);
}

#[test]
fn the_judges_own_rustc_is_used_when_rustup_has_it() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let programs = [
        (
            "rustup",
            r#"case $1 in toolchain) echo 1.75.0-any;; which) echo "${0%/*}/old";; esac"#,
        ),
        (
            "old",
            r#"[ "$1" = --version ] && echo rustc 1.75.0 || exec rustc "$@""#,
        ),
    ];
    let export = |judge| {
        with_programs(
            &workspace,
            &format!("export.sh echo --judge {judge}"),
            &programs,
        )
    };
    export("cses").exits(0).says(&["rustc 1.75.0;"]);
    export("aoj")
        .exits(0)
        .says(&["(the judge has 1.79)"])
        .omits(&["1.75"]);
}

#[test]
fn a_folder_holds_only_tested_exports_and_the_users_files_stay() {
    let workspace = Workspace::new();
    ["a", "b", "c"]
        .iter()
        .for_each(|name| workspace.passing(name));
    workspace.run("export.sh --all --out out").exits(0);
    workspace.solve("a", &format!("// Newer.\n{ECHO}"));
    workspace.case("b/a", "1", "2");
    workspace.write("out/c.rs", "mine");
    _ = std::fs::remove_dir_all(workspace.path("target"));

    workspace
        .run("export.sh --all --out out")
        .exits(1)
        .says(&["WA  b", "out/c.rs"]);
    assert_eq!(workspace.list("out"), [".exported", "a.rs", "c.rs"]);
    assert!(workspace.read("out/a.rs").starts_with("// Newer."));
    assert_eq!(workspace.read("out/c.rs"), "mine");
}
