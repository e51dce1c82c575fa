//! A pasted page gives a solution and helpers that read its input.

use crate::process::run;
use crate::sites::{SUM, Task};
use crate::workspace::{Workspace, command, project};

const QUERIES: Task = Task {
    story: "Each answer is taken modulo $998244353$.",
    constraints: "$1 \\leq Q \\leq 100$\n$1 \\leq x \\leq 10^9$",
    input: "<pre>$Q$\n$query_1$\n$\\vdots$\n$query_Q$\n</pre><p>Each query is in one of the following formats:</p><pre>1 $x$\n</pre><pre>2\n</pre>",
    sample: ["2\n1 5\n2\n", "5\n"],
    ..SUM
};
const TESTS: Task = Task {
    input: "The first line contains one integer $t$ ($1 \\le t \\le 9$) — the number of test cases.</p>\
            <p>The only line of each test case contains one integer $n$ ($1 \\le n \\le 99$).",
    sample: ["2\n3\n4\n", "3\n4\n"],
    ..SUM
};
const GUESSING: Task = Task {
    story: "This is an interactive problem. Say the number that you are told.",
    output: "Print it.</p><p>Hacks</p><p>To hack, use the following format.</p>\
             <p>The first line should contain one integer $t$ ($1 \\le t \\le 9$) — the number of test cases.</p>\
             <p>The only line of each test case should contain one integer $x$ ($1 \\le x \\le 99$).",
    ..TESTS
};

fn paste(workspace: &Workspace, name: &str, page: &str) {
    workspace
        .feed(&format!("new.sh {name} --page -"), page)
        .exits(0);
}

fn edit(workspace: &Workspace, path: &str, from: &str, to: &str) {
    let text = workspace.read(path);
    assert!(text.contains(from), "{text}");
    workspace.write(path, text.replace(from, to));
}

#[test]
fn a_starter_is_untouched_until_it_is_edited_and_is_then_never_replaced() {
    let workspace = Workspace::with_crates();
    let main = "problems/sum/src/main.rs";
    paste(&workspace, "sum", &SUM.in_english());
    assert!(
        workspace
            .read(main)
            .contains("n: usize,\n        a: [i64; n],")
    );

    let clone = Workspace::with_crates();
    for file in [main, "problems/sum/Cargo.toml"] {
        clone.write(file, workspace.read(file).replace('\n', "\r\n"));
    }
    clone.run("check.sh --list").says(&["untouched"]);

    edit(
        &workspace,
        main,
        "todo!();",
        "println!(\"{}\", a.iter().sum::<i64>());",
    );
    let edited = workspace.read(main);
    paste(&workspace, "sum", &SUM.in_english());
    assert_eq!(workspace.read(main), edited);
    workspace.run("export.sh sum --judge std --stored").exits(0);
}

#[test]
fn a_users_template_gets_the_input_only_where_it_asks_for_it() {
    let workspace = Workspace::without_crates();
    paste(&workspace, "plain", &SUM.in_english());
    assert_eq!(
        workspace.read("problems/plain/src/main.rs"),
        "//! A - Made Up\nfn main() {}\n"
    );
    workspace.write(
        ".templates/main.rs",
        "fn main() {\n  {{input}}\n  mine();\n}\n",
    );
    paste(&workspace, "own", &SUM.in_english());
    let wanted = "use proconio::input;\n\nfn main() {\n  input! {\n      n: usize,\n      a: [i64; n],\n  }\n  mine();\n}\n";
    assert!(
        workspace
            .read("problems/own/src/main.rs")
            .starts_with(wanted)
    );
}

#[test]
fn the_starters_are_formatted_and_free_of_warnings() {
    let workspace = Workspace::with_crates();
    for file in ["Cargo.toml", "rustfmt.toml"] {
        workspace.write(file, std::fs::read(project().join(file)).unwrap());
    }
    paste(&workspace, "queries", &QUERIES.in_english());
    paste(&workspace, "tests", &TESTS.on_codeforces());
    workspace.run("new.sh blank").exits(0);
    assert!(
        workspace
            .read("problems/queries/src/main.rs")
            .contains("const MOD: i64 = 998_244_353;")
    );
    assert!(
        workspace
            .read("problems/queries/src/main.rs")
            .contains("match kind {")
    );
    for name in ["queries", "tests", "blank"] {
        let helpers = ["brute", "checker", "interactor", "validator"];
        workspace
            .run(&format!(
                "new.sh {name} --helper {}",
                helpers.join(" --helper ")
            ))
            .exits(0);
        // As further binaries of the problem, one call lints them all.
        for helper in helpers {
            let source = workspace.read(&format!("testcases/{name}/{helper}.rs"));
            workspace.write(
                &format!("problems/{name}/src/bin/{name}-{helper}.rs"),
                source,
            );
        }
    }
    let buffers = |helper| {
        workspace
            .read(&format!("testcases/tests/{helper}.rs"))
            .contains("BufWriter")
    };
    assert!(buffers("brute") && !buffers("validator"));
    for call in ["fmt --check --all", "clippy --workspace -- -D warnings"] {
        run(
            command("cargo")
                .args(call.split(' '))
                .current_dir(&workspace.root),
            "",
        )
        .exits(0);
    }
}

#[test]
fn an_interactive_page_gives_the_spec_and_the_interactor_of_its_hidden_input() {
    let workspace = Workspace::with_crates();
    paste(&workspace, "guess", &GUESSING.on_codeforces());
    let spec = "testcases/guess/input.spec";
    assert_eq!(workspace.read(spec), "t: 1..=9\nrepeat t { x: 1..=99 }\n");
    let solution = |end: &str| {
        format!(
            "fn main() {{ for line in std::io::stdin().lines().skip(1) {{ println!(\"{{}}\", line.unwrap()); }} {end} }}"
        )
    };
    workspace.solve("guess", &solution(""));
    workspace.run("check.sh").exits(0);

    workspace.run("new.sh guess --helper interactor").exits(0);
    let interactor = "testcases/guess/interactor.rs";
    edit(
        &workspace,
        interactor,
        "let word: String",
        "println!(\"{x}\");\nlet word: i64",
    );
    edit(
        &workspace,
        interactor,
        "todo!(\"answer {word:?}\");",
        "if word == x { Ok(()) } else { Err(\"wrong\".into()) }",
    );
    workspace.write("testcases/guess/a.in", "2\n5\n6\n");
    workspace.run("check.sh").exits(0).says(&["AC  guess"]);
    workspace.solve("guess", &solution("println!(\"bye\");"));
    workspace
        .run("check.sh --stored")
        .exits(1)
        .says(&["\"bye\" comes after the answer"]);

    workspace.remove(spec);
    workspace.run("new.sh guess --helper spec").exits(0);
    assert!(
        workspace
            .read(spec)
            .contains("t: ?..=?\nrepeat t { x: ?..=? }"),
        "{}",
        workspace.read(spec)
    );
}
