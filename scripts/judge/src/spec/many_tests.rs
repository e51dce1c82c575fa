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
