//! Takes an input of many tests apart, and puts tests together.

use super::read::{places, validate};
use super::resolved::{Expr, Line, Spec, Value};

impl Spec {
    /// Whether the whole input is a count named `t` and one `repeat t`. Other rounds may be
    /// queries that depend on each other.
    pub fn has_many_tests(&self) -> bool {
        let mut lines = self
            .lines
            .iter()
            .filter(|line| !matches!(line, Line::Require(_)));
        let (Some(Line::Fields(first)), Some(Line::Repeat { position, .. }), None) =
            (lines.next(), lines.next(), lines.next())
        else {
            return false;
        };
        let [Value::Integer(count)] = first[..] else {
            return false;
        };
        self.variables[count].name == "t" && *self.count(*position) == Expr::Variable(count)
    }
}

/// The text of each test, if the input is valid and has many tests.
pub fn split_tests<'a>(spec: &'a Spec, input: &'a [u8]) -> Option<Vec<&'a [u8]>> {
    if !spec.has_many_tests() {
        return None;
    }
    let places = places(spec, input).ok()?;
    let tests = places.get(1..)?.chunk_by(|a, b| a.round == b.round);
    Some(
        tests
            .map(|test| &input[test[0].bytes.start..test[test.len() - 1].bytes.end])
            .collect(),
    )
}

/// One input of these tests, if that is valid.
pub fn join_tests(spec: &Spec, tests: &[&[u8]]) -> Option<Vec<u8>> {
    let mut input = format!("{}\n", tests.len()).into_bytes();
    for test in tests {
        input.extend_from_slice(test);
        input.push(b'\n');
    }
    validate(spec, &input).is_ok().then_some(input)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::parse;

    #[test]
    fn tests_are_split_and_joined_only_within_the_spec() {
        let spec =
            parse("t: 1..=3\nrepeat t { n: 1..=2\n[1..=9; n] }\nrequire sum(n) <= 3").unwrap();
        let tests = split_tests(&spec, b"2\n1\n5\n2\n6 7\n").unwrap();
        assert_eq!(
            Vec::from_iter(tests.iter().map(|it| it.trim_ascii())),
            [&b"1\n5"[..], b"2\n6 7"]
        );
        let joined = join_tests(&spec, &[tests[1], tests[0]]).unwrap();
        assert_eq!(joined, b"2\n2\n6 7\n1\n5\n");
        assert_eq!(join_tests(&spec, &[tests[1], tests[1]]), None);
        assert!(
            !parse("n: 1..=3\nrepeat n { 1..=9 }")
                .unwrap()
                .has_many_tests()
        );
    }
}
