use super::code::Printer;
use super::layout::Layout;

/// The code for a spec, on one line.
fn code(spec: &str) -> Option<String> {
    let printer = Printer {
        reads_from_given: false,
        marks_todo: false,
    };
    let lines = printer.block(&Layout::of(spec)?.steps);
    Some(Vec::from_iter(lines.iter().map(|it| it.trim())).join(" "))
}

#[track_caller]
fn assert_reads(table: &[(&str, &str)]) {
    for (spec, entries) in table {
        let code = code(spec).unwrap_or_default().replace(", }", " }");
        assert_eq!(code, format!("input! {{ {entries} }}"), "{spec}");
    }
}

#[test]
fn a_number_gets_the_type_of_its_use_and_its_bounds() {
    assert_reads(&[
        (
            "n: 1..=2e5, k: 1..=n\na: [1..=1e9; n]",
            "n: usize, k: usize, a: [i64; n]",
        ),
        ("n: 1..=1e18, x: -5..=5", "n: i64, x: i64"),
        ("n: 2..=2e5, x: 0..=100", "n: usize, x: i64"),
        ("a: 1..=20, b: 1..=a, t_2: 1..=99", "a: i64, b: i64, t: i64"),
        (
            "x: 0..=1e19, y: -1e19..=0, z: 0..=1e30",
            "x: u64, y: i128, z: i128",
        ),
        (
            "x: 0..=10^19, y: 0..=2^62, z: -x..=0",
            "x: u64, y: i64, z: i128",
        ),
        ("x: -1.5..=2, y: 0..=0.25", "x: f64, y: f64"),
        ("x: -1 | 1..=9, y: 1 | 0.5..=1", "x: i64, y: f64"),
        (
            "n: ?..=?\na: [?..=?; n]\nassume \"odd\"",
            "n: usize, a: [i64; n]",
        ),
    ]);
}

#[test]
fn vertices_and_positions_count_from_zero() {
    assert_reads(&[
        (
            "n, m: 2..=9\ngraph n, m { 1..=1e9 }",
            "n: usize, m: usize, edges: [(Usize1, Usize1, i64); m]",
        ),
        (
            "n: 2..=9, s, k: 1..=n\ntree n",
            "n: usize, s: Usize1, k: usize, edges: [(Usize1, Usize1); n - 1]",
        ),
        (
            "n: 2..=9\ntree n + 1 from 0",
            "n: usize, edges: [(usize, usize); n]",
        ),
        ("n: 1..=9, x: 1..=n", "n: usize, x: usize"),
        (
            "n: 1..=9\nb: [1..=n; n] distinct\na: [1..=n; n]",
            "n: usize, b: [Usize1; n], a: [usize; n]",
        ),
        ("n: 2..=9\na: [1..=i; n-1]", "n: usize, a: [Usize1; n - 1]"),
        (
            "n, q: 1..=9\nrepeat q { l: 1..=n, r: l..=n, k: 1..=n, x: 0..=n-1 }",
            "n: usize, q: usize, queries: [(Usize1, Usize1, usize, usize); q], // (l, r, k, x)",
        ),
    ]);
}

#[test]
fn text_is_read_by_its_length_and_its_letters() {
    assert_reads(&[
        (
            "s: chars(\"a-z\", 1..=9), c: chars(?, 1), d: \"L\" | \"R\"",
            "s: Chars, c: char, d: char",
        ),
        (
            "x: chars(\"1-9\", 1) + chars(\"0-9\", 0..=59), w: \"add\" | \"x\"",
            "x: String, w: String",
        ),
        (
            "h, w: 1..=9\ngrid h, w \".#\"",
            "h: usize, w: usize, grid: [Chars; h]",
        ),
    ]);
}

#[test]
fn rounds_become_one_array_with_a_usable_name() {
    assert_reads(&[
        (
            "h, w: 1..=9\nrepeat h { a: [0..=9; w] }",
            "h: usize, w: usize, a: [[i64; w]; h]",
        ),
        (
            "n: 1..=9\nrepeat 2^n - 1 { x, y: 0..=99 }",
            "n: usize, xy: [(i64, i64); (1 << n) - 1]",
        ),
        (
            "n: 1..=9\nrepeat n * (n - 1) / 2 { k: 1..=9, a: [0..=99; k] }",
            "n: usize, a: [[i64]; n * (n - 1) / 2]",
        ),
        (
            "N, n, type: 1..=9\n[0..=99; min(N, n)]\n7",
            "n: usize, n2: usize, type_: i64, x: [i64; usize::min(n, n2)], _: i64",
        ),
    ]);
}

#[test]
fn what_no_array_can_read_gets_a_loop() {
    assert_eq!(
        code("n: 1..=9\nrepeat n { a: [0..=99; n - i] }").unwrap(),
        "input! { n: usize } let mut rows = Vec::new(); for i in 1..=n { input! { a: [i64; n - i] } rows.push(a); }"
    );
    assert_eq!(
        code("q: 1..=9\nrepeat q { either {\n1, x: 1..=99\n2..=3\n} }").unwrap(),
        "input! { q: usize } for _ in 0..q { input! { kind: usize } match kind { 1 => { input! { x: i64 } } 2..=3 => {} _ => unreachable!(), } }"
    );
    let words = code("repeat 3 { either {\n\"add\", x: 1..=99\n\"?\"\n} }").unwrap();
    assert!(words.contains("match kind.as_str() { \"add\" =>") && words.contains("\"?\" => {}"));
}

#[test]
fn only_a_count_named_t_starts_many_tests() {
    let has_many = |name| {
        Layout::of(&format!("{name}: 1..=9\nrepeat {name} {{ x: 1..=9 }}"))
            .unwrap()
            .has_many_tests
    };
    assert!(has_many("t") && !has_many("n"));
}

#[test]
fn an_unknown_layout_gives_no_code() {
    for spec in ["?\nassume \"n is small\"", "a: [1..=9; ?]", "not a spec {"] {
        assert_eq!(code(spec), None, "{spec}");
    }
}

#[test]
fn a_todo_stands_only_where_the_reading_ends() {
    let printer = Printer {
        reads_from_given: false,
        marks_todo: true,
    };
    let queries = "repeat 3 { either {\n1\n2\n} }";
    for (spec, count) in [
        (queries.to_string(), 2),
        (format!("{queries}\nx: 1..=9"), 1),
    ] {
        let lines = printer.block(&Layout::of(&spec).unwrap().steps);
        assert_eq!(
            lines.iter().filter(|it| it.contains("todo!")).count(),
            count,
            "{spec}"
        );
    }
}
