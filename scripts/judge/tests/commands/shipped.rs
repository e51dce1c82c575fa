//! The problems that come with the project, and the docs. A problem that was removed is left out.

use crate::process::{Ran, run};
use crate::workspace::{Workspace, command, project};
use std::fs;

fn script(name: &str, args: &[&str], input: &str) -> Ran {
    run(
        command(project().join(format!("scripts/{name}.sh"))).args(args),
        input,
    )
}

fn is_here(name: &str) -> bool {
    project().join("problems").join(name).is_dir()
}

/// The targets of the Markdown links in a text.
fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](")
        .skip(1)
        .filter_map(|rest| rest.split([')', '#']).next())
}

fn problem_of(link: &str) -> Option<&str> {
    link.trim_start_matches("../")
        .strip_prefix("problems/")?
        .strip_suffix("/src/main.rs")
}

/// The name and the url in each row of the index.
fn index() -> Vec<(String, String)> {
    let page = fs::read_to_string(project().join("docs/problems.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| ["));
    rows.filter_map(|row| {
        Some((
            problem_of(links(row).next()?)?.into(),
            links(row).last()?.into(),
        ))
    })
    .collect()
}

#[test]
fn the_index_is_true() {
    let index = index();
    let is_listed = |name: &str| index.iter().any(|(listed, _)| listed == name);
    for entry in project()
        .join("problems")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
    {
        let Ok(manifest) = fs::read_to_string(entry.path().join("Cargo.toml")) else {
            continue;
        };
        let name = entry.file_name().into_string().unwrap();
        for (listed, url) in &index {
            let has_url = manifest.contains(&format!("url = {url:?}"));
            assert!(
                *listed != name || has_url,
                "{name} has another url than {url}"
            );
            assert!(!has_url || is_here(listed), "{listed} is now {name}");
        }
    }
    let guide = fs::read_to_string(project().join("docs/enumeration.md")).unwrap_or_default();
    for name in links(&guide)
        .filter_map(problem_of)
        .filter(|name| is_here(name))
    {
        assert!(is_listed(name), "{name} is not in the index");
    }
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    let pages = project()
        .join("docs")
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    for page in pages.chain([project().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap_or_default();
        for link in links(&text).filter(|link| !link.contains("://") && problem_of(link).is_none())
        {
            assert!(
                page.parent().unwrap().join(link).exists(),
                "{link} in {}",
                page.display()
            );
        }
    }
}

#[test]
#[ignore = "it compiles each problem five times; .ci/run runs it"]
fn each_exports_for_its_own_judge_and_in_21_kb_for_any_edition() {
    let index = index();
    let names: Vec<_> = index
        .iter()
        .map(|(name, _)| name.as_str())
        .filter(|name| is_here(name))
        .collect();
    assert!(
        !is_here("n-queens") || names.contains(&"n-queens"),
        "the index cannot be read"
    );
    let folder = tempfile::tempdir().unwrap();
    let export = |names: &[&str], flags: &[&str]| {
        let out = ["--stored", "--out", folder.path().to_str().unwrap()];
        if !names.is_empty() {
            script("export", &[names, flags, &out].concat(), "").exits(0);
        }
    };
    let text = |name| fs::read_to_string(folder.path().join(format!("{name}.rs"))).unwrap();
    export(&names, &[]);
    export(&names, &["--judge", "std"]);
    for name in names {
        assert!(text(name).len() <= 21_000, "{name}");
        for edition in ["2018", "2021", "2024"] {
            let mut rustc = crate::workspace::command("rustc");
            rustc.args([
                "--emit=metadata",
                "--edition",
                edition,
                &format!("{name}.rs"),
            ]);
            crate::process::run(rustc.current_dir(&folder), "").exits(0);
        }
    }
}

/// Their judges take any order, so `check.sh` does not hold them to the one that is documented.
#[test]
fn subsets_and_queens_come_in_the_order_of_brute_force() {
    for (name, case) in [("subsets", "two-digits"), ("n-queens", "eight")]
        .into_iter()
        .filter(|it| is_here(it.0))
    {
        let read = |ending| {
            fs::read_to_string(project().join(format!("testcases/{name}/{case}.{ending}"))).unwrap()
        };
        assert_eq!(script("run", &[name], &read("in")).stdout, read("out"));
    }
}

#[test]
fn queens_are_as_many_as_published() {
    let counts = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
    for (n, count) in (1..).zip(counts).filter(|_| is_here("n-queens")) {
        assert_eq!(
            script("run", &["n-queens"], &n.to_string())
                .stdout
                .matches("\n\n")
                .count(),
            count
        );
    }
}

#[test]
fn core_problems_take_untidy_input_and_refuse_what_is_out_of_range() {
    let too_long = format!("{0} {0}", "0".repeat(30));
    let bright = "2 ".repeat(30);
    let out_of_range: [(&str, &[&str]); 7] = [
        ("lights-out", &[&bright]),
        ("special-lock", &["01 0", "2 0", &too_long]),
        ("clocks", &["4 0 0 0 0 0 0 0 0", "-1 0 0 0 0 0 0 0 0"]),
        ("subsets", &["21", "-1"]),
        ("combinations", &["3 4", "26 1"]),
        ("permutations", &["0", "10"]),
        ("n-queens", &["0", "99999999999999999999"]),
    ];
    for (name, inputs) in out_of_range.into_iter().filter(|it| is_here(it.0)) {
        let sample =
            fs::read_to_string(project().join(format!("testcases/{name}/sample-1.in"))).unwrap();
        let untidy = format!(" {}", sample.trim_end().replace('\n', "  \r\n\r\n"));
        let [tidy, untidy] =
            [sample, untidy].map(|input| script("run", &[name], &input).exits(0).stdout);
        assert_eq!(tidy, untidy);
        for input in inputs {
            assert_eq!(
                script("run", &[name], input).exits(101).stdout,
                "",
                "{name}: {input}"
            );
        }
    }
}

#[test]
fn the_guides_programs_pass_their_problems_cases() {
    let guide = fs::read_to_string(project().join("docs/enumeration.md")).unwrap();
    let workspace = Workspace::with_crates();
    let programs: Vec<_> = guide
        .split("```rust\n// ")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(programs.len() >= 4);
    for (number, program) in programs.iter().enumerate() {
        let problem = program.split(':').next().unwrap();
        let name = format!("guide-{number}");
        if !is_here(problem) {
            continue;
        }
        workspace.problem(&name, "time-limit-ms = 30000\n[dependencies]\nproconio.workspace = true\nitertools.workspace = true", &format!("// {program}"));
        for entry in project()
            .join("testcases")
            .join(problem)
            .read_dir()
            .unwrap()
            .flatten()
        {
            let file = entry.file_name().into_string().unwrap();
            if file.ends_with(".in") || file.contains(".out") {
                workspace.write(
                    &format!("testcases/{name}/{file}"),
                    fs::read(entry.path()).unwrap(),
                );
            }
        }
    }
    workspace.run("check.sh").exits(0);
}
