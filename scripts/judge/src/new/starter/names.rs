//! Names the starter's variables.

use std::collections::HashSet;

/// Rust's keywords, and the names that the starters use themselves.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield answer given kind out solution solve";

/// The names that are in sight.
#[derive(Clone, Default)]
pub struct Names(HashSet<String>);

impl Names {
    /// `wanted` in lower case, changed if it is reserved or taken.
    pub fn add(&mut self, wanted: &str) -> String {
        // A draft numbers a name that the spec's language does not allow there, as in `t_2`.
        let mut name = wanted.trim_end_matches("_2").to_lowercase();
        if RESERVED.split(' ').any(|word| word == name) {
            name.push('_');
        }
        let numbered = (2..).map(|number| format!("{name}{number}"));
        self.add_first_free([name.clone()].into_iter().chain(numbered))
    }

    pub fn add_for_unnamed(&mut self) -> String {
        let letters = "xyzabc".chars().map(String::from);
        self.add_first_free(letters.chain((2..).map(|number| format!("x{number}"))))
    }

    fn add_first_free(&mut self, mut candidates: impl Iterator<Item = String>) -> String {
        let free = candidates.find(|name| self.0.insert(name.clone()));
        free.expect("the candidates never end")
    }
}

/// The name of an array of rows, such as `xy` for rows of `x` and `y`, if their names give one.
pub fn of_rows(columns: &[String]) -> Option<String> {
    if let [only] = columns {
        return Some(only.clone());
    }
    let letters = Vec::from_iter(
        columns
            .iter()
            .map(|it| it.trim_end_matches(char::is_numeric)),
    );
    let is_new = |at: usize| letters[at].len() == 1 && !letters[..at].contains(&letters[at]);
    ((1..=4).contains(&letters.len()) && (0..letters.len()).all(is_new)).then(|| letters.concat())
}
