//! Solutions with the faults that contestants make. Each passes its sample, and fails an extreme.

use crate::workspace::{Workspace, reading};

const ARRAY: [&str; 2] = ["n: 1..=2e5\n[1..=1e9; n]", "3\n2 1 2"];
const RANGES: [&str; 2] = [
    "n: 1..=2e5\n[1..=1e9; n]\nq: 1..=2e5\nrepeat q { l: 1..=n, r: l..=n }",
    "2\n1 2\n1\n1 2",
];
const TREE: [&str; 2] = ["n: 2..=2e5\ntree n", "3\n1 2\n1 3"];
const GRAPH: [&str; 2] = ["n: 1..=2e5, m: 0..=2e5\ngraph n, m simple", "3 1\n1 2"];
const ROUNDS: [&str; 2] = [
    "t: 1..=1e4\nrepeat t {\nn: 1..=2e5\n[1..=1e9; n]\n}\nrequire sum(n) <= 2e5",
    "1\n2\n1 2",
];
const PAIR: [&str; 2] = ["a: 0..=1e18, b: a..=1e18", "2 6"];

/// The verdict and the fault, the spec with its sample, and code that has all numbers in `a`.
const FAULTS: [(&str, [&str; 2], &str); 22] = [
    (
        "tle-all-pairs",
        ARRAY,
        "for x in rest { for y in rest { keep(x ^ y); } }",
    ),
    (
        "tle-remove-from-the-front",
        ARRAY,
        "let mut queue = rest.to_vec(); while !queue.is_empty() { keep(queue.remove(0)); }",
    ),
    (
        "tle-first-pivot",
        ARRAY,
        "let mut open = vec![rest.to_vec()]; while let Some(part) = open.pop() { if part.len() > 1 { let (low, high) = part[1..].iter().partition(|x| **x < part[0]); open.extend([low, high]); } }",
    ),
    (
        "tle-scan-for-a-greater",
        ARRAY,
        "for i in 0..n { keep(rest[i..].iter().position(|x| *x > rest[i]).unwrap_or(0)); }",
    ),
    (
        "tle-count-up-to-a-value",
        ARRAY,
        "for &x in rest { for step in 0..x { keep(step); } }",
    ),
    (
        "mle-table-by-value",
        ARRAY,
        "keep(std::hint::black_box(vec![1_u8; *rest.iter().max().unwrap()]).len());",
    ),
    (
        "mle-square-table",
        ARRAY,
        "keep(std::hint::black_box(vec![vec![1_u8; n]; n]).len());",
    ),
    (
        "re-sum-in-i32",
        ARRAY,
        "keep(rest.iter().map(|&x| x as i32).sum::<i32>() as usize);",
    ),
    (
        "re-sum-of-squares",
        ARRAY,
        "keep(rest.iter().map(|x| x * x).sum());",
    ),
    (
        "re-pair-count-in-i32",
        ARRAY,
        "keep((n as i32 * (n as i32 - 1) / 2) as usize);",
    ),
    ("re-second-item", ARRAY, "keep(rest[1]);"),
    (
        "re-no-second-value",
        ARRAY,
        "keep(n.min(2) - 1 + if n > 1 { *rest.iter().find(|x| **x != rest[0]).unwrap() } else { 1 });",
    ),
    (
        "tle-sum-each-range",
        RANGES,
        "for range in rest[n + 1..].chunks(2) { keep(rest[range[0] - 1..range[1]].iter().sum()); }",
    ),
    (
        "re-index-past-the-end",
        RANGES,
        "for range in rest[n + 1..].chunks(2) { keep(rest[..n][range[0]]); }",
    ),
    (
        "tle-walk-to-the-root",
        TREE,
        "let mut up = vec![0; n + 1]; for edge in rest.chunks(2) { up[edge[0].max(edge[1])] = edge[0].min(edge[1]); } for mut v in 1..=n { while v != 0 { v = keep(up[v]); } }",
    ),
    (
        "tle-pairs-of-neighbours",
        TREE,
        "let mut degree = vec![0; n + 1]; rest.iter().for_each(|&v| degree[v] += 1); for d in degree { for pair in 0..d * d { keep(pair); } }",
    ),
    (
        "re-no-edges",
        GRAPH,
        "keep(*rest[1..].iter().max().unwrap());",
    ),
    (
        "mle-adjacency-matrix",
        GRAPH,
        "keep(std::hint::black_box(vec![vec![true; n]; n]).len());",
    ),
    (
        "tle-clear-for-each-test",
        ROUNDS,
        "let mut table = vec![0_usize; 2_000_000]; for test in 0..n { table.fill(test); keep(std::hint::black_box(&table)[0]); }",
    ),
    (
        "tle-square-in-one-test",
        ROUNDS,
        "for pair in 0..rest[0] * rest[0] { keep(pair); }",
    ),
    ("re-product-of-two", PAIR, "keep(n * rest[0]);"),
    ("re-divide-by-zero", PAIR, "keep(rest[0] / n);"),
];

#[test]
fn the_extremes_catch_every_one() {
    let workspace = Workspace::new();
    for (name, [spec, sample], body) in FAULTS {
        let numbers =
            "let a: Vec<usize> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
            let n = a[0];
            let rest = &a[1..];
            let keep = std::hint::black_box::<usize>;";
        let settings = if name.starts_with("tle") {
            "time-limit-ms = 200"
        } else {
            "time-limit-ms = 20000\nmemory-limit-mib = 64"
        };
        workspace.problem(name, settings, &reading(&format!("{numbers} {body}")));
        workspace.case(&format!("{name}/sample"), sample, "");
        workspace.write(&format!("testcases/{name}/input.spec"), spec);
    }
    let report = workspace.run("check.sh --json").exits(1).json();
    assert_eq!(
        (&report["passed"], &report["failed"]),
        (&FAULTS.len().into(), &FAULTS.len().into())
    );
    for problem in report["problems"].as_array().unwrap() {
        let wanted = problem["name"]
            .as_str()
            .unwrap()
            .split('-')
            .next()
            .unwrap()
            .to_uppercase();
        assert_eq!(problem["verdict"], wanted, "{}", problem["name"]);
    }
}
