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

/// Version 0.1 exported each of these.
const RARE_ITEMS: &str = r#"use itertools::*;
fn main() {
    let it = || [3, 1, 1, 2].into_iter();
    assert_equal(it().coalesce(|a, b| if a == b { Ok(a) } else { Err((a, b)) }), [3, 1, 2]);
    assert_equal(it().duplicates().interleave([5]).merge([0]), [0, 1, 5]);
    assert_equal(Itertools::intersperse(it().take_while_inclusive(|&x| x > 1), 0), [3, 0, 1]);
    assert_equal(it().take_while_ref(|&x| x > 1).chain(repeat_n(7, 1)), [3, 7]);
    assert_equal(multizip((it(), iterate(1, |x| x * 2))).skip(3), [(2, 8)]);
    assert_eq!(it().zip_longest([9]).next(), Some(EitherOrBoth::Both(3, 9)));
    assert_eq!((it().max_set(), it().min_set_by_key(|&x| x)), (vec![3], vec![1, 1]));
    assert_eq!(it().into_group_map_by(|x| x % 2)[&0], [2]);
    let (left, _): (Vec<_>, Vec<_>) = multiunzip(zip(it(), it()));
    println!("{}", left.into_iter().collect_array::<4>().unwrap()[1]);
}"#;

#[test]
fn what_a_stand_in_lacks_comes_from_the_real_source() {
    let workspace = Workspace::with_crates();
    workspace.passing("rare");
    workspace.solve("rare", RARE_ITEMS);
    workspace
        .run(&format!("export.sh rare --rustc '{}'", oldest_rustc()))
        .exits(0)
        .says(&["From itertools 0.14.0, under the licence MIT OR Apache-2.0"]);
}
