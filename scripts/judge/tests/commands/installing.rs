//! The judge installed by cargo, in a workspace without `scripts/`.

use crate::process::run;
use crate::workspace::lasting_folder;
use crate::workspace::{Workspace, command, git, project, reading};
use std::fs;
use std::path::Path;

fn assert_it_works(installed: &Path) {
    let workspace = Workspace::without_crates();
    fs::remove_dir_all(workspace.path("scripts")).unwrap();
    workspace.passing("echo");
    let judge = |args: &[&str]| {
        run(
            command(installed.join("bin/judge"))
                .args(args)
                .current_dir(workspace.path("problems/echo")),
            "",
        )
    };
    judge(&["check"]).exits(0).ends_with("1 passed, 0 failed");
    workspace.solve(
        "echo",
        "fn main() { proconio::input!(n: u8); println!(\"{n}\"); }",
    );
    judge(&["export", "echo"]).exits(0).says(&["mod proconio"]);
    workspace.library(
        "library",
        "edition = '2024'",
        "pub fn same(n: u8) -> u8 { n }",
    );
    workspace.problem(
        "echo",
        "[dependencies]\nlibrary.path = '../../library'",
        &reading("println!(\"{}\", library::same(input.parse().unwrap()));"),
    );
    workspace.write("testcases/echo/input.spec", "1..=255");
    judge(&["export"])
        .exits(0)
        .says(&["pub fn same", "extremes ran"]);
    judge(&["new", "echo", "--helper", "brute"])
        .exits(0)
        .says(&["brute.rs"]);
    workspace.write("page.html", crate::sites::SUM.in_english());
    let page = workspace.path("page.html");
    judge(&["new", "--page", page.to_str().unwrap()])
        .exits(0)
        .says(&["abc900-a", "n: 1..=2e5"]);
    judge(&["check", "--help"])
        .exits(0)
        .says(&["  judge check"]);
}

/// One build shows both: the repository's copy of the judge is replaced by its package.
#[test]
#[ignore = "it builds the judge once more; .ci/run runs it"]
fn its_package_installs_from_a_git_repository() {
    // Cargo keeps a copy of each repository that it sees, so this one keeps its path.
    let repository = lasting_folder("repository");
    _ = fs::remove_dir_all(&repository);
    fs::create_dir_all(&repository).unwrap();
    // The scripts have built the same libraries there. Optimising the judge would add a minute.
    let target = project().join("scripts/judge/target");
    let installed = tempfile::tempdir().unwrap();
    let in_repository = |script: &str| {
        let mut bash = command("bash");
        bash.args(["-ec", script]).current_dir(&repository);
        bash.env("CARGO_TARGET_DIR", &target)
            .env("PROJECT", project())
            .env("ROOT", installed.path());
        run(&mut bash, "").exits(0);
    };
    in_repository(concat!(
        r#"tar -C "$PROJECT" --exclude target --exclude .git -cf - . | tar -xf -
        cargo package --no-verify --allow-dirty --manifest-path scripts/judge/Cargo.toml
        rm -r scripts/judge && mkdir scripts/judge
        tar -C scripts/judge --strip-components 1 -xzmf "$CARGO_TARGET_DIR"/package/judge-"#,
        env!("CARGO_PKG_VERSION"),
        ".crate
        echo [workspace] >>scripts/judge/Cargo.toml"
    ));
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "copy"]] {
        git(&repository, args);
    }
    in_repository(
        r#"cargo install --config=profile.release.package.judge.opt-level=0 --locked \
            --root "$ROOT" --git "file://$PWD" judge"#,
    );
    assert_it_works(installed.path());
}
