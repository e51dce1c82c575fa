//! Input and output through files.

use crate::sites::SUM;
use crate::workspace::{ECHO, Workspace};

const FILES: &str = "input-file = 'sum.in'\noutput-file = 'sum.out'\noutput-limit-mib = 1";
const BY_FILES: &str = r#"fn main() {
    let input = std::fs::read_to_string("sum.in").unwrap();
    assert!(std::fs::read_dir(".").unwrap().count() == 1, "something is left over");
    assert!(std::io::read_to_string(std::io::stdin()).unwrap().is_empty());
    println!("noise");
    match input.trim() {
        "silent" => {}
        "flood" => std::fs::write("sum.out", vec![b'x'; 2 << 20]).unwrap(),
        _ => std::fs::write("sum.out", input).unwrap(),
    }
}"#;

#[test]
fn the_output_file_is_what_is_judged() {
    let workspace = Workspace::new();
    workspace.problem("p", FILES, BY_FILES);
    workspace.case("p/ac", "1\n", "1\n");
    workspace.case("p/ole", "flood\n", "1\n");
    workspace.case("p/wa-differs", "1\n", "noise\n");
    workspace.case("p/wa-missing", "silent\n", "noise\n");
    workspace.assert_verdicts_are_as_named(4);
    workspace
        .run("check.sh p --case wa-missing")
        .says(&["did not write sum.out", "went to stdout"]);
    for name in ["../x", "a/b", "a\\\\b", ".."] {
        workspace
            .run(&format!("new.sh p --set 'input-file=\"{name}\"'"))
            .exits(2)
            .says(&["a plain file name"]);
    }
}

#[test]
fn every_command_uses_the_files_and_a_brute_force_may_not() {
    let workspace = Workspace::new();
    workspace.problem("p", FILES, BY_FILES);
    workspace.case("p/a", "17\n", "17\n");
    workspace.write("testcases/p/input.spec", "1..=99");
    workspace
        .run("export.sh p")
        .exits(0)
        .says(&["1 case passed", "extremes ran"]);
    workspace
        .feed("run.sh p", "42\n")
        .exits(0)
        .says(&["noise\n42\n"]);
    workspace
        .run("run.sh p --case a")
        .exits(0)
        .says(&["noise\n17\n"]);
    for brute in [
        ECHO,
        "fn main() { std::fs::copy(\"sum.in\", \"sum.out\").unwrap(); }",
    ] {
        workspace.write("testcases/p/brute.rs", brute);
        workspace
            .run("stress.sh p --runs 100")
            .exits(0)
            .says(&["AC  p"]);
    }
}

#[test]
fn a_page_names_the_files() {
    let workspace = Workspace::without_crates();
    let fields = "<div class='input-file'><div>input</div>input.txt</div>\
        <div class='output-file'><div>output</div>standard output</div>";
    let page = SUM
        .on_codeforces()
        .replace("megabytes</div>", &format!("megabytes</div>{fields}"));
    let ran = workspace.feed("new.sh --page -", &page).exits(0);
    ran.says(&["input-file = \"input.txt\""])
        .omits(&["output-file"]);
    let markdown = "# Gift\n\n## Input format (file gift.in)\n\nOne integer $n$.\n\n\
        ## Output format (file gift.out)\n\nIt.\n\n```input1\n2\n```\n\n```output1\n2\n```\n";
    workspace
        .feed("new.sh gift --page -", markdown)
        .exits(0)
        .says(&["\"gift.in\"", "\"gift.out\""]);
}
