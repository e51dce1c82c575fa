//! The rules of judging that a page or a judge brings.

use crate::workspace::{ECHO, Workspace};

#[test]
fn a_tolerance_allows_only_its_kind_of_error() {
    let workspace = Workspace::new();
    for (name, kind) in [
        ("absolute", ["wa-large", "ac-small"]),
        ("relative", ["ac-large", "wa-small"]),
    ] {
        workspace.problem(
            name,
            &format!("tolerance = 1e-3\ntolerance-kind = '{name}'"),
            ECHO,
        );
        workspace.case(&format!("{name}/{}", kind[0]), "3140000", "3141592.65359");
        workspace.case(&format!("{name}/{}", kind[1]), "0.0015", "0.001");
    }
    workspace.assert_verdicts_are_as_named(4);
}

#[test]
fn another_letter_case_is_unsure_where_the_judge_usually_takes_it() {
    let workspace = Workspace::new();
    let codeforces = "url = 'https://codeforces.com/contest/1/problem/A'";
    let kattis = "url = 'https://open.kattis.com/problems/a'";
    for (settings, printed, expected, status) in [
        (codeforces, "Yes\nno", "YES\nNO", 0),
        (codeforces, "Ann", "ANN", 1),
        (
            &format!("{codeforces}\nignore-case = false"),
            "Yes",
            "YES",
            1,
        ),
        (kattis, "Ann\nBob", "ANN BOB", 0),
        ("", "Yes", "YES", 1),
    ] {
        workspace.problem("p", settings, ECHO);
        workspace.case("p/a", printed, expected);
        let ran = workspace.run("check.sh --json").exits(status);
        assert_eq!(
            ran.json()["problems"][0]["unsure"],
            status == 0,
            "{printed}"
        );
    }
}

#[test]
fn a_list_that_differs_names_the_key_for_other_answers() {
    let workspace = Workspace::new();
    workspace.problem("p", "url = 'https://cses.fi/problemset/task/1'", ECHO);
    workspace.case("p/sample-1", "2 1 3", "3 1 2");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["other answers may be allowed", "--set compare=several"]);
    workspace.case("p/sample-1", "2", "3");
    workspace.run("check.sh").exits(1).omits(&["several"]);
}

#[test]
fn another_problems_page_is_refused_under_a_name() {
    let workspace = Workspace::without_crates();
    let page = |title: &str, sample: &str| {
        format!(
            "# {title}\n\n## Input\n\nThe line contains $n$ ($1 ≤ n ≤ 9$).\n\n```input1\n{sample}\n```\n\n```output1\n1\n```\n"
        )
    };
    workspace
        .feed("new.sh p --page -", &page("Owls", "1"))
        .exits(0);
    workspace
        .feed("new.sh p --page -", &page("Huts", "2"))
        .exits(2)
        .says(&["Owls", "Huts"]);
    assert!(!workspace.path("testcases/p/sample-2.in").exists());
    workspace
        .feed("new.sh p --page -", &page("A. Owls", "2"))
        .exits(0);
}

#[test]
fn only_a_codeforces_page_that_is_silent_on_case_says_that_it_matters() {
    let workspace = Workspace::without_crates();
    let task = crate::sites::Task {
        sample: ["2\n3 4\n", "YES\n"],
        output: "Print YES or NO.",
        ..crate::sites::SUM
    };
    for (name, page, is_set) in [
        ("cf", task.on_codeforces(), true),
        ("abc", task.in_english(), false),
    ] {
        workspace
            .feed(&format!("new.sh {name} --page -"), &page)
            .exits(0);
        let manifest = workspace.read(&format!("problems/{name}/Cargo.toml"));
        assert_eq!(
            manifest.contains("ignore-case = false"),
            is_set,
            "{manifest}"
        );
    }
}
