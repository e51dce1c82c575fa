//! The ways in which judges name the two files of a case.

/// What a file of an archive is, by its path alone.
pub enum FileKind {
    /// Half of a case. Its partner has the same `key`: the folders, and then the case's name.
    Case {
        key: Vec<String>,
        is_input: bool,
    },
    /// It looks like a case, and is made to test the judge's own programs.
    ForHelpers {
        folder: String,
    },
    /// A folder's own entry, or what a file manager leaves behind.
    Hidden,
    Other,
}

const INPUT_WORDS: [&str; 4] = ["in", "input", "inputs", "i"];
const OUTPUT_WORDS: [&str; 9] = [
    "out", "output", "outputs", "ans", "answer", "answers", "expected", "o", "a",
];
/// Polygon's and Kattis's inputs that are wrong on purpose.
const HELPER_TESTS: [&str; 6] = [
    "checker-tests",
    "validator-tests",
    "interactor-tests",
    "valid_output",
    "invalid_*",
    "submissions",
];

pub fn kind_of(file: &str) -> FileKind {
    let mut folders: Vec<_> = file
        .split('/')
        .filter(|part| !["", ".", ".."].contains(part))
        .collect();
    let is_hidden = |part: &&str| part.starts_with('.') || *part == "__MACOSX";
    if file.ends_with('/') || folders.is_empty() || folders.iter().any(is_hidden) {
        return FileKind::Hidden;
    }
    let name = folders.pop().expect("it is not empty");
    let is_for_helpers = |folder: &&str| {
        HELPER_TESTS
            .iter()
            .any(|known| match known.strip_suffix('*') {
                Some(start) => folder.starts_with(start),
                None => folder == known,
            })
    };
    if let Some(last) = folders.iter().position(is_for_helpers) {
        return FileKind::ForHelpers {
            folder: folders[..=last].join("/"),
        };
    }
    let mut key: Vec<_> = folders.iter().map(|folder| folder.to_string()).collect();
    // A letter alone is a problem's folder more often than a side's.
    let by_folder = folders.last().and_then(|folder| split_off_side(folder, 2));
    if let Some((rest, _)) = &by_folder {
        key.pop();
        key.extend((!rest.is_empty()).then(|| rest.clone()));
    }
    match half_of_case(name, by_folder.map(|(_, is_input)| is_input)) {
        Some((stem, is_input)) => {
            key.push(stem);
            FileKind::Case { key, is_input }
        }
        None => FileKind::Other,
    }
}

/// The case's name, and whether the file is its input.
fn half_of_case(name: &str, by_folder: Option<bool>) -> Option<(String, bool)> {
    let name = name.strip_suffix(".gz").unwrap_or(name);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    // `.i` and `.o` are a compiler's.
    if let Some(is_input) = side_of(ending).filter(|_| ending.len() > 1 || ending == "a") {
        return Some((stem.into(), is_input));
    }
    // As COCI has them: `sum.in.1a`.
    if let Some((task, word)) = stem.rsplit_once('.')
        && let Some(is_input) = side_of(word).filter(|_| word.len() > 1)
        && ending.starts_with(|first: char| first.is_ascii_digit())
    {
        return Some((format!("{task}-{ending}"), is_input));
    }
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_text = ending.is_empty() || ending.eq_ignore_ascii_case("txt");
    let stem = match (is_text, is_number(ending)) {
        (true, _) => stem,
        (_, true) => name,
        _ => return None,
    };
    let shortest_word = if is_text { 2 } else { 1 };
    match (split_off_side(stem, shortest_word), by_folder) {
        (Some((rest, is_input)), None) => Some((rest, is_input)),
        (Some((rest, own)), Some(is_input)) if own == is_input => Some((rest, is_input)),
        (_, Some(is_input)) => Some((stem.into(), is_input)),
        (None, None) => is_number(name).then(|| (name.into(), true)),
    }
}

/// A name without its last word that means input or output, and whether that means input.
fn split_off_side(name: &str, shortest_word: usize) -> Option<(String, bool)> {
    let pieces = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    let mut end = name.len();
    for piece in pieces.rev() {
        let start = end - piece.len();
        let word = &name[start..end];
        if let Some(is_input) = side_of(word).filter(|_| word.len() >= shortest_word) {
            let sides = [&name[..start], &name[end..]].map(|it| it.trim_matches(['-', '_', '.']));
            return Some((sides.join("-").trim_matches('-').into(), is_input));
        }
        end = start;
    }
    None
}

fn side_of(word: &str) -> Option<bool> {
    let word = word.to_lowercase();
    let is_input = INPUT_WORDS.contains(&word.as_str());
    (is_input || OUTPUT_WORDS.contains(&word.as_str())).then_some(is_input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_may_stand_before_a_cases_label() {
        for (file, case, is_input) in [
            ("sum.in.1a", "sum-1a", true),
            ("sum.out.1a", "sum-1a", false),
            ("sum.dummy.in.2", "sum.dummy-2", true),
        ] {
            assert_eq!(half_of_case(file, None), Some((case.into(), is_input)));
        }
    }
}
