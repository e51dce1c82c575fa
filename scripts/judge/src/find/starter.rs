//! Tells whether a file is still its starter. A comment in it holds a digest of all the rest.

use xxhash_rust::xxh3::xxh3_64;

const MARK: &str = "// Starter ";

/// The comment, which may end any line of the source.
pub fn starter_mark(source: &str) -> String {
    format!(
        "{MARK}{}: not used until you change this file.",
        digest(source)
    )
}

pub fn marked_as_starter(source: &str) -> String {
    format!("{source}\n{}\n", starter_mark(source))
}

pub fn is_untouched_starter(source: &str) -> bool {
    source.rsplit_once(MARK).is_some_and(|(before, rest)| {
        let (mark, after) = rest.split_once('\n').unwrap_or((rest, ""));
        mark.starts_with(&digest(&[before, after].concat()))
    })
}

/// Formatting is no change.
fn digest(source: &str) -> String {
    let code = source.replace(|it: char| it.is_whitespace() || it == ',', "");
    format!("{:08x}", xxh3_64(code.as_bytes()) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_edit_but_formatting_ends_it() {
        let starter = marked_as_starter("fn main() { go(1) }\n");
        assert!(is_untouched_starter(
            &starter.replace("{ go(1) }", "{\r\n go(1,)\r\n}")
        ));
        for edited in [
            starter.replace("go(1)", "go(2)"),
            starter.clone() + "fn go() {}",
            "fn main() {}".into(),
        ] {
            assert!(!is_untouched_starter(&edited), "{edited}");
        }
    }
}
