//! What one version of `docs/changelog.md` has that an earlier one lacks.

/// The new entries, each under its headings.
pub fn additions(old: &str, new: &str) -> String {
    let known: Vec<_> = entries(old).iter().map(|it| unwrapped(it)).collect();
    let mut headings: Vec<String> = Vec::new();
    let mut added = String::new();
    for entry in entries(new) {
        if entry.starts_with('#') {
            let level = |heading: &str| heading.find(' ');
            headings.retain(|above| level(above) < level(&entry));
            headings.push(entry);
        } else if !known.contains(&unwrapped(&entry)) {
            added.extend(headings.drain(..).map(|heading| format!("\n{heading}")));
            added += &entry;
        }
    }
    added
}

/// Headings, paragraphs and the items of lists.
fn entries(text: &str) -> Vec<String> {
    let mut entries = vec![String::new()];
    for line in text.lines() {
        if line.trim().is_empty() || line.starts_with("- ") {
            entries.push(String::new());
        }
        if let Some(last) = entries.last_mut().filter(|_| !line.trim().is_empty()) {
            *last += &format!("{line}\n");
        }
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn unwrapped(entry: &str) -> String {
    Vec::from_iter(entry.split_whitespace()).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_entries_are_given_with_their_headings() {
        let old = "## Format 5\n\n- One step\n  in two lines.\n\n## Format 4\n\n- Old.\n";
        let new = "## Format 6\n\nDo this.\n\n## Format 5\n\n- One step in two lines.\n- Another.\n\n## Format 4\n\n- Old.\n";
        assert_eq!(
            additions(old, new),
            "\n## Format 6\nDo this.\n\n## Format 5\n- Another.\n"
        );
        assert_eq!(additions(new, new), "");
    }
}
