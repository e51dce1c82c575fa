//! Which problems and cases a call means.

use crate::process::{Ran, run};
use crate::workspace::{ECHO, Workspace, command, git};

fn judged(ran: Ran) -> Vec<String> {
    let report = ran.exits(0).json();
    report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_name_is_whole_a_prefix_or_a_path() {
    let workspace = Workspace::new();
    ["n-queens", "sum", "sum-2"]
        .iter()
        .for_each(|name| workspace.passing(name));
    for name in [
        "n-queens",
        "n-",
        "problems/n-queens/src/main.rs",
        "testcases/n-queens/",
    ] {
        assert_eq!(
            judged(workspace.run(&format!("check.sh --json {name}"))),
            ["n-queens"]
        );
    }
    assert_eq!(judged(workspace.run("check.sh --json sum")), ["sum"]);
    let mut from_inside = command("../../scripts/check.sh");
    from_inside
        .args([".", "--json"])
        .current_dir(workspace.path("problems/sum-2"));
    assert_eq!(judged(run(&mut from_inside, "")), ["sum-2"]);

    workspace
        .run("check.sh n-quens")
        .exits(2)
        .says(&["did you mean `n-queens`?"]);
    workspace
        .run("check.sh su")
        .exits(2)
        .says(&["sum\n", "sum-2\n"]);
    workspace
        .run("check.sh sum --case b")
        .exits(2)
        .says(&["no case is named `b`"]);
    for flags in ["--jobs 0", "--shard 0/2", "--shard 3/2", "--case"] {
        workspace.run(&format!("check.sh {flags}")).exits(2);
    }
}

#[test]
fn json_has_the_documented_fields() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let report = workspace.run("check.sh --json").exits(0).json();
    let case = &report["problems"][0]["cases"][0];
    assert_eq!(
        (&report["passed"], &report["failed"]),
        (&1.into(), &0.into())
    );
    assert_eq!(
        [
            &report["problems"][0]["verdict"],
            &case["verdict"],
            &case["name"]
        ],
        ["AC", "AC", "a"]
    );
    assert!(
        ["cpu_ms", "wall_ms", "memory_kib"]
            .iter()
            .all(|field| case[field].is_u64())
    );
}

#[test]
fn shards_cover_every_problem_once() {
    let workspace = Workspace::new();
    let names = ["a", "b", "c", "d"];
    names.iter().for_each(|name| workspace.passing(name));
    for count in [1, 3, 5] {
        let shards = (1..=count)
            .map(|index| workspace.run(&format!("check.sh --json --shard {index}/{count}")));
        let mut covered: Vec<_> = shards.flat_map(judged).collect();
        covered.sort();
        assert_eq!(covered, names);
    }
}

#[test]
fn changed_counts_committed_uncommitted_and_untracked_files() {
    let workspace = Workspace::new();
    ["a", "b", "c"]
        .iter()
        .for_each(|name| workspace.passing(name));
    workspace.write(".gitignore", "target\n");
    workspace.run("check.sh").exits(0);
    let commit =
        || [&["add", "."][..], &["commit", "-m", "step"]].map(|args| git(&workspace.root, args));
    git(&workspace.root, &["init"]);
    commit();
    let changed =
        |revision| judged(workspace.run(&format!("check.sh --changed {revision} --json")));
    assert_eq!(changed(""), [""; 0]);

    workspace.solve("a", &format!("{ECHO}\n"));
    assert_eq!(changed(""), ["a"]);
    commit();
    workspace.case("c/新しい", "2", "2");
    assert_eq!(changed(""), ["c"]);
    assert_eq!(changed("HEAD~"), ["a", "c"]);

    for shared in ["Cargo.toml", ".cargo/config.toml", "scripts/notes"] {
        commit();
        let old = std::fs::read_to_string(workspace.path(shared)).unwrap_or_default();
        workspace.write(shared, format!("# touched\n{old}"));
        assert_eq!(changed(""), ["a", "b", "c"], "{shared}");
    }
    workspace
        .run("check.sh --changed no-such-branch")
        .exits(2)
        .says(&["no-such-branch"]);
}

#[test]
fn a_workspace_without_problems_passes() {
    let workspace = Workspace::new();
    for line in ["check.sh", "stress.sh", "stress.sh --wrong"] {
        workspace.run(line).exits(0).ends_with("0 passed, 0 failed");
    }
    workspace.run("export.sh --all --out exports").exits(0);
}
