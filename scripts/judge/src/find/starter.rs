//! Knows a helper that is still its starter, by a last line that vouches for the rest.

use xxhash_rust::xxh3::xxh3_64;

const MARK: &str = "// Starter ";

pub fn marked_as_starter(source: &str) -> String {
    let digest = digest(source);
    format!("{source}\n{MARK}{digest}: the judge passes over this file until you change it.\n")
}

pub fn is_untouched_starter(source: &str) -> bool {
    source.rsplit_once(MARK).is_some_and(|(code, mark)| {
        mark.starts_with(&digest(code)) && mark.trim().lines().count() == 1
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
