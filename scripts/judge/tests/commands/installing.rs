//! The judge installed by cargo, in a workspace without `scripts/`.

use crate::process::run;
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

#[test]
fn it_installs_from_git_and_from_its_package() {
    // Cargo keeps a copy of each repository that it sees, so this one keeps its path.
    let repository = Path::new(env!("CARGO_TARGET_TMPDIR")).join("repository");
    let scratch = tempfile::tempdir().unwrap();
    _ = fs::remove_dir_all(&repository);
    fs::create_dir_all(&repository).unwrap();
    let copy = "tar -C \"$0\" --exclude target --exclude .git -cf - . | tar -xf -";
    run(
        command("bash")
            .args(["-c", copy])
            .arg(project())
            .current_dir(&repository),
        "",
    )
    .exits(0);
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "copy"]] {
        git(&repository, args);
    }
    // The scripts have built the same libraries there. Optimising the judge would add a minute.
    let target = project().join("scripts/judge/target");
    let quickly = "--config=profile.release.package.judge.opt-level=0";
    let cargo = |args: &[&str]| {
        let mut cargo = command("cargo");
        cargo
            .args(args)
            .env("CARGO_TARGET_DIR", &target)
            .current_dir(repository.join("scripts/judge"));
        run(&mut cargo, "").exits(0);
    };
    let install = |name, source: &[&str]| {
        let root = scratch.path().join(name);
        cargo(
            &[
                &[
                    "install",
                    quickly,
                    "--locked",
                    "--root",
                    root.to_str().unwrap(),
                ],
                source,
            ]
            .concat(),
        );
        assert_it_works(&root);
    };
    install(
        "from-git",
        &[
            "--git",
            &format!("file://{}", repository.display()),
            "judge",
        ],
    );

    cargo(&["package", "--no-verify"]);
    let name = concat!("judge-", env!("CARGO_PKG_VERSION"));
    let archive = target.join(format!("package/{name}.crate"));
    run(
        command("tar")
            .arg("-xzmf")
            .arg(archive)
            .current_dir(&scratch),
        "",
    )
    .exits(0);
    install(
        "from-package",
        &["--path", scratch.path().join(name).to_str().unwrap()],
    );
}
