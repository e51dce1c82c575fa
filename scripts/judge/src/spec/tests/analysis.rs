//! What is worked out about a spec's variables before anything is generated.

use crate::spec::parse;
use crate::spec::resolved::{Purpose, Spec, Variable};

fn named<'a>(spec: &'a Spec, name: &str) -> &'a Variable {
    let is_it = |it: &&Variable| it.name == name && it.block.is_none();
    spec.variables.iter().find(is_it).unwrap()
}

#[test]
fn a_range_is_narrowed_by_what_comes_later() {
    for (text, wanted) in [
        ("x: 1..=99, y: 7..=x", (7, 99)),
        ("x: 1..=99, y: x+1..=20", (1, 19)),
        ("x: 1..=99, y: 3..=9\nrequire x*y <= 30", (1, 10)),
        ("x: -99..=99\nrequire abs(x) <= 4 && x != -4", (-3, 4)),
        ("x: 0..=99\n[1..=5; x] distinct", (0, 5)),
        (
            "x: 0..=99\nrepeat x distinct { 1..=2, \"a\" | \"b\" | \"c\" }",
            (0, 6),
        ),
        ("x: 0..=99\nrepeat x distinct { chars(\"ab\", 3) }", (0, 8)),
        ("x: 0..=99\ngraph 4, x simple", (0, 6)),
        ("x: 0..=99\ngraph 4, x simple directed", (0, 12)),
        ("x: 0..=99\ngraph 4, x simple directed acyclic", (0, 6)),
        ("x: 0..=99\ngraph 4, x simple directed ascending", (0, 6)),
        ("x: 0..=99\ngraph 4, x connected", (3, 99)),
        ("x: 1..=99\ngraph x, 3 ascending", (2, 99)),
        ("x: 0..=99\ngrid x, 2 \".\" once \"SGT\"", (2, 99)),
        ("x: 0..=99\ngrid x, 1 \".#\" once \"S\" some \"#\"", (2, 99)),
        ("x: 0..=99\nrepeat x { either {\n1\nsome 2\n} }", (1, 99)),
    ] {
        assert_eq!(named(&parse(text).unwrap(), "x").range, wanted, "{text}");
    }
}

#[test]
fn each_variable_has_its_purpose() {
    let text =
        "t: 1..=9\nrepeat t {\nn: 1..=9, m: n..=9, k: 1..=9\nrepeat m { l: 1..=n, r: l..=n }\n}";
    let spec = parse(text).unwrap();
    let is = |name, purpose| named(&spec, name).purpose == purpose;
    assert!(is("t", Purpose::Rounds) && is("n", Purpose::Size) && is("m", Purpose::Size));
    assert!(is("k", Purpose::Parameter) && is("l", Purpose::Item));
}

#[test]
fn the_start_of_a_range_is_known_in_each_spelling() {
    for (text, opens) in [
        ("l: 1..=9, r: l..=9", [true, false]),
        ("r: 1..=9, l: 1..=r", [true, false]),
        ("l: 1..=9, r: 1..=9", [true, false]),
        ("l: 1..=9, r: 1..=8", [false, false]),
        ("r: 1..=9\nrepeat 2 { l: 1..=r }", [false, false]),
        ("r: 1..=9, 0..=1, l: 1..=r", [false, false]),
    ] {
        let spec = parse(text).unwrap();
        assert_eq!(
            ["l", "r"].map(|name| named(&spec, name).opens_a_range),
            opens,
            "{text}"
        );
    }
}
