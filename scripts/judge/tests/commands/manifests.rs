//! What a manifest can say about a build: its binaries, its library, its paths and its arithmetic.

use crate::process::run;
use crate::workspace::{ECHO, Workspace, reading};

#[test]
fn each_problem_runs_its_own_binary_and_no_other_is_built() {
    let workspace = Workspace::new();
    let targets = "[[bin]]\nname = 'main'\npath = './src/main.rs'\n[lib]\nname = 'common'";
    for (name, printed, case) in [("a", 1, "ac"), ("b", 2, "wa"), ("c", 1, "ac")] {
        workspace.problem(
            name,
            targets,
            "fn main() { println!(\"{}\", common::ANSWER); }",
        );
        let library = format!("pub const ANSWER: u8 = {printed};");
        workspace.write(&format!("problems/{name}/src/lib.rs"), library);
        workspace.case(&format!("{name}/{case}"), "", "1");
    }
    workspace.write("problems/a/src/bin/naive.rs", "not Rust");
    workspace.assert_verdicts_are_as_named(3);
    workspace.assert_verdicts_are_as_named(3);
}

#[test]
fn paths_that_leave_their_folder_lead_where_they_do_under_cargo() {
    let workspace = Workspace::new();
    workspace.write("../common/lib.rs", "pub const ANSWER: u8 = 1;");
    let printing = |path: &str| format!("fn main() {{ println!(\"{{}}\", {path}); }}");
    workspace.problem(
        "linked",
        "[lib]\npath = '../../../common/lib.rs'",
        &printing("linked::ANSWER"),
    );
    let include = r#"include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../common/lib.rs"));"#;
    workspace.problem("included", "", &(include.to_string() + &printing("ANSWER")));
    ["linked/a", "included/a"]
        .iter()
        .for_each(|case| workspace.case(case, "", "1"));
    let check = || workspace.run("check.sh");
    check().exits(0).ends_with("2 passed, 0 failed");
    workspace.write("../common/lib.rs", "pub const ANSWER: u8 = 2;");
    check().exits(1).ends_with("0 passed, 2 failed");
}

#[test]
fn a_target_folder_may_lie_above_the_workspace() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    // The scripts would build the judge again in that folder.
    let mut check = workspace.command("judge/target/judge check");
    run(check.env("CARGO_TARGET_DIR", "../shared"), "")
        .exits(0)
        .ends_with("1 passed, 0 failed");
    assert!(workspace.path("../shared/release/echo").exists());
}

#[test]
fn every_command_lets_integers_wrap_once_the_manifest_says_so() {
    let workspace = Workspace::new();
    workspace.library("library", "", "pub fn before(n: u32) -> u32 { n + !0 }");
    let source =
        reading("println!(\"{}\", library::before(input.parse::<u32>().unwrap() + 1) + !0 + 1);");
    workspace.problem(
        "wrap",
        "[dependencies]\nlibrary.path = '../../library'",
        &source,
    );
    workspace.case("wrap/a", "5", "5");
    workspace.write("testcases/wrap/brute.rs", source + "const _: () = ();");
    workspace.write("testcases/wrap/input.spec", "1..=9");
    let command = "new.sh wrap --set overflow-checks=false";
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["RE  wrap", "1 unsure", command]);
    workspace.run(command).exits(0);
    for line in [
        "check.sh",
        "check.sh --debug --stored",
        "stress.sh --runs 5",
        "run.sh wrap",
        "export.sh wrap",
        "bench.sh",
        "new.sh wrap --case --brute",
    ] {
        workspace.feed(line, "7").exits(0).omits(&["overflow"]);
    }
    assert_eq!(workspace.read("testcases/wrap/case-1.out"), "7\n");
}

#[test]
fn export_and_check_agree_on_the_overflow_checks_of_the_root_profile() {
    let workspace = Workspace::new();
    let root = workspace
        .read("Cargo.toml")
        .replace("overflow-checks = true", "overflow-checks = false");
    workspace.write("Cargo.toml", root);
    workspace.problem(
        "wrap",
        "",
        &reading("println!(\"{}\", input.parse::<u8>().unwrap() + 255);"),
    );
    workspace.case("wrap/a", "5", "4");
    for is_checked in [false, true] {
        for line in ["check.sh", "export.sh wrap"] {
            let ran = workspace.run(line).exits(0);
            assert_eq!(ran.text().contains("with overflow"), is_checked, "{line}");
        }
        workspace
            .run("new.sh wrap --set overflow-checks=true")
            .exits(0);
    }
}

#[test]
fn the_cfg_of_a_judge_gets_a_note_and_no_warning() {
    let workspace = Workspace::new();
    let cfgs =
        "#[cfg(ONLINE_JUDGE)] fn a() {} #[cfg(atcoder)] fn b() {} #[cfg(misspelt)] fn c() {}";
    workspace.problem(
        "echo",
        "",
        &format!("{}\n{ECHO}", cfgs.replace("} ", "}\n")),
    );
    workspace.case("echo/a", "1", "2");
    workspace
        .run("check.sh")
        .says(&[
            "cfg(ONLINE_JUDGE) is off here; only export",
            "name: `misspelt`",
        ])
        .omits(&["name: `ONLINE_JUDGE`", "name: `atcoder`"]);
}
