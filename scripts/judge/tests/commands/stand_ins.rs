//! The stand-ins as they are pasted, beside the real crates.

use crate::exporting::oldest_rustc;
use crate::workspace::Workspace;

#[test]
fn an_export_logs_what_the_real_crates_log() {
    let workspace = Workspace::with_crates();
    let manifest = "time-limit-ms = 20000\n[dependencies]\nproconio.workspace = true\nitertools.workspace = true\n\
        num = { version = '0.4.3', default-features = false }\npetgraph = { version = '0.8.2', default-features = false }";
    workspace.problem("all", manifest, include_str!("../programs/stand_ins.rs"));
    let seeds = format!("300\r\n{}", (0..300).map(|seed| format!("{seed} ")).collect::<String>());
    let real = workspace.feed("run.sh all", &seeds).exits(0).stdout;
    assert!(real.lines().count() > 10_000);
    workspace.case("all/a", seeds, real);
    let exported =
        workspace.run(&format!("export.sh all --judge cses --rustc '{}'", oldest_rustc())).exits(0);
    exported.says(&[
        "stand-in for itertools",
        "stand-in for num.",
        "stand-in for petgraph",
        "stand-in for proconio",
    ]);
}

#[test]
fn what_a_stand_in_lacks_comes_from_the_real_source() {
    let workspace = Workspace::with_crates();
    workspace.passing("rare");
    workspace.solve("rare", r#"use itertools::Itertools; fn main() { println!("{}", [1, 1].iter().duplicates().interleave(&[]).join("")) }"#);
    workspace
        .run("export.sh rare")
        .exits(0)
        .says(&["From itertools 0.14.0, under the licence MIT OR Apache-2.0"]);
}
