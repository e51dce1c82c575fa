//! Other people's crates as they are pasted, beside the real ones.

use crate::exporting::oldest_rustc;
use crate::workspace::Workspace;

/// Runs a solution with the real crates, and requires the same output of its export.
fn export_beside_the_real_run(workspace: &Workspace, name: &str, input: &str) -> String {
    let real = workspace
        .feed(&format!("run.sh {name}"), input)
        .exits(0)
        .stdout;
    assert!(!real.is_empty());
    workspace.case(&format!("{name}/a"), input, real);
    let line = format!("export.sh {name} --rustc '{}'", oldest_rustc());
    workspace
        .run(&line)
        .exits(0)
        .says(&["1 case passed"])
        .stdout
}

#[test]
fn the_stand_in_reads_what_proconio_reads() {
    let workspace = Workspace::with_crates();
    let manifest = "[dependencies]\nproconio.workspace = true\nitertools.workspace = true";
    workspace.problem("all", manifest, include_str!("../programs/stand_in.rs"));
    let seeds: String = (0..300).map(|seed| format!("{seed} ")).collect();
    let text = export_beside_the_real_run(&workspace, "all", &format!("300\r\n{seeds}"));
    assert!(text.contains("stand-in for proconio"));
}

const ITERATORS: &str = r#"use itertools::*;
fn main() {
    let it = || [3, 1, 1, 2].into_iter();
    println!("{:?}", it().coalesce(|a, b| if a == b { Ok(a) } else { Err((a, b)) }).collect_vec());
    println!("{}", it().duplicates().interleave([5]).merge([0]).join(" "));
    println!("{:?}", multizip((it(), iterate(1, |x| x * 2))).last());
    println!("{:?} {:?}", it().max_set(), it().tuple_windows::<(_, _)>().last());
    println!("{}", (0..25).permutations(26).count());
    println!("{}", (0..12).map(|_| 0..10).multi_cartesian_product().count());
    let long = vec![1_usize; 1_000_000];
    println!("{}", (0..long.len()).map(|i| long.iter().dropping(i).next().unwrap()).sum::<usize>());
}"#;

#[test]
fn itertools_comes_from_its_source_at_the_users_version() {
    let workspace = Workspace::with_crates();
    workspace.problem(
        "new",
        "[dependencies]\nitertools.workspace = true",
        ITERATORS,
    );
    let text = export_beside_the_real_run(&workspace, "new", "");
    assert!(text.contains("From itertools 0.14.0, under the licence MIT OR Apache-2.0"));

    // Version 0.11 gives nothing here, and 0.14 one empty list.
    let source = r#"use itertools::Itertools;
        fn main() { println!("{}", (0..0).map(|_| 0..1).multi_cartesian_product().count()); }"#;
    workspace.problem("old", "[dependencies]\nitertools = '=0.11.0'", source);
    assert!(export_beside_the_real_run(&workspace, "old", "").contains("itertools 0.11.0"));
    assert_eq!(workspace.read("testcases/old/a.out"), "0\n");
}

const NUMBERS: &str = r#"use num::{Integer, Zero, integer::{div_rem, lcm, sqrt}};
fn main() {
    let mut sets = petgraph::unionfind::UnionFind::<usize>::new(3);
    sets.union(0, 2);
    println!("{:?} {}", sets.into_labeling(), sqrt(u64::MAX));
    println!("{:?} {} {}", div_rem(-7_i64, 2), lcm(4_u128, 6), 12_u32.gcd(&18));
    println!("{} {}", num::pow(3_i32, 4), i8::zero());
}"#;

#[test]
fn num_and_a_union_find_fit_a_small_judge() {
    let workspace = Workspace::with_crates();
    let manifest = "[dependencies]\nnum = { version = '=0.4.3', default-features = false }\n\
                    petgraph = { version = '=0.8.2', default-features = false }";
    workspace.problem("numbers", manifest, NUMBERS);
    let text = export_beside_the_real_run(&workspace, "numbers", "");
    assert!(text.contains("From num-integer") && text.contains("From petgraph 0.8.2"));

    workspace.solve("numbers", &NUMBERS.replace("sets.union", "sets.onion"));
    let ran = workspace
        .run("export.sh numbers")
        .exits(1)
        .says(&["line 4", "`onion`"]);
    assert_eq!(ran.stderr.matches(", line ").count(), 1, "{}", ran.stderr);
}

#[test]
fn a_denied_lint_an_unreached_crate_and_proconios_macros_are_no_obstacle() {
    let workspace = Workspace::with_crates();
    let manifest = "[dependencies]\nascii = '=1.1.0'\nproconio.workspace = true\n\
                    proconio-derive = '0.2'\nsmallvec = { version = '1.15', features = ['serde'] }";
    let source = r#"use ::{proconio_derive::fastout, smallvec::*, std::cmp::max};
        #[fastout]
        fn main() {
            let list: SmallVec<[u8; 2]> = smallvec![1, max(2, 3)];
            let mut text = ascii::AsciiString::from_ascii("ab").unwrap();
            text.push(ascii::AsciiChar::new('c'));
            println!("{list:?} {}", text.trim());
        }"#;
    workspace.problem("mixed", manifest, source);
    assert!(!export_beside_the_real_run(&workspace, "mixed", "").contains("From serde"));
}
