//! The shortcuts that problem setters are known to break.

use crate::workspace::{ECHO, Workspace, reading};

const BELLMAN_FORD_WITH_A_QUEUE: &str = r#"
    let numbers = Vec::from_iter(input.split_whitespace().map(|it| it.parse::<usize>().unwrap()));
    let n = numbers[0];
    let mut edges = vec![Vec::new(); n + 1];
    for edge in numbers[2..].chunks(3) {
        edges[edge[0]].push((edge[1], edge[2]));
        if BOTH_WAYS { edges[edge[1]].push((edge[0], edge[2])); }
    }
    let (mut distance, mut is_queued) = (vec![usize::MAX; n + 1], vec![false; n + 1]);
    let mut queue = std::collections::VecDeque::from([1]);
    let mut steps = 0;
    distance[1] = 0;
    while let Some(u) = queue.pop_front() {
        is_queued[u] = false;
        steps += 1;
        assert!(steps < 100 * n, "it is quadratic");
        for &(v, weight) in &edges[u] {
            if distance[u] + weight < distance[v] {
                distance[v] = distance[u] + weight;
                if !std::mem::replace(&mut is_queued[v], true) { queue.push_back(v); }
            }
        }
    }
    println!("{}", distance[n]);"#;

#[test]
fn a_long_grid_makes_bellman_ford_with_a_queue_quadratic() {
    let workspace = Workspace::new();
    workspace.case("p/a", "2 1\n1 2 5\n", "5");
    for (flags, both_ways) in [("simple connected", "true"), ("directed", "false")] {
        let source = BELLMAN_FORD_WITH_A_QUEUE.replace("BOTH_WAYS", both_ways);
        workspace.problem("p", "", &reading(&source));
        let spec = format!("n: 2..=3e4, m: 1..=6e4\ngraph n, m {flags} {{ 1..=1e9 }}");
        workspace.write("testcases/p/input.spec", spec);
        workspace
            .run("check.sh p --case extreme-long-grid")
            .exits(1)
            .says(&["it is quadratic"]);
    }
}

#[test]
fn a_thue_morse_string_breaks_a_hash_modulo_two_to_the_64() {
    let workspace = Workspace::new();
    let halves_are_equal = |key: &str| {
        reading(&format!(
            "let (left, right) = input.as_bytes().split_at(input.len() / 2);
             let key = |half: &[u8]| {key};
             println!(\"{{}}\", key(left) == key(right));"
        ))
    };
    let hash =
        "half.iter().fold(0u64, |hash, &it| hash.wrapping_mul(1_000_003).wrapping_add(it.into()))";
    workspace.problem("p", "", &halves_are_equal(hash));
    workspace.case("p/sample-1", "abab", "true");
    workspace.write("testcases/p/input.spec", "chars(\"a-z\", 2..=1e5)");
    workspace.write("testcases/p/brute.rs", halves_are_equal("half.to_vec()"));
    workspace
        .run("check.sh p --case extreme-thue-morse")
        .exits(0);
    workspace
        .run("stress.sh p --runs 1000")
        .exits(1)
        .says(&["WA  p", "abbabaabbaababba"]);
}

#[test]
fn printing_is_blamed_only_where_it_took_the_time() {
    let workspace = Workspace::new();
    workspace.case("p/a", "", "");
    let endless = "loop { std::hint::black_box(()) }";
    let buffered = format!("print!(\"{{}}\", \"1\\n\".repeat(3_000_000)); {endless}");
    for (body, is_blamed) in [("loop { println!(\"1\") }", true), (&buffered, false)] {
        workspace.problem(
            "p",
            "time-limit-ms = 500",
            &format!("fn main() {{ {body} }}"),
        );
        let ran = workspace.run("check.sh").exits(1).says(&["TLE p"]);
        assert_eq!(
            ran.text().contains("BufWriter"),
            is_blamed,
            "{}",
            ran.text()
        );
    }
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_warning() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    workspace.write(
        "testcases/p/generator.rs",
        "fn main() { println!(\"{}\", std::process::id()); }",
    );
    workspace
        .run("stress.sh p --runs 5")
        .exits(0)
        .says(&["two inputs for one seed"]);
    workspace.write("testcases/p/generator.rs", "fn main() { println!(\"1\"); }");
    workspace
        .run("stress.sh p --runs 5")
        .exits(0)
        .omits(&["two inputs for one seed"]);
}
