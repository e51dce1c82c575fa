//! Cuts a panic's backtrace down to the user's own lines.

use crate::model::Program;
use std::path::Path;

pub const HEADING: &str = "stack backtrace:";

/// A program's stderr without its backtraces, and a line for each frame in its own files.
pub fn split_backtrace(stderr: &str, program: &Program, root: &Path) -> (String, String) {
    let mut rest = String::new();
    let mut frames = String::new();
    // The function of the last frame, while a backtrace is being read.
    let mut function: Option<&str> = None;
    for line in stderr.split_inclusive('\n') {
        let text = line.trim();
        let numbered = text
            .split_once(": ")
            .filter(|(number, _)| number.parse::<u32>().is_ok());
        match (function, numbered, text.strip_prefix("at ")) {
            _ if text == HEADING => function = Some(""),
            (Some(_), Some((_, name)), _) => function = Some(name),
            (Some(name), _, Some(place)) => frames.extend(
                own_place(place, program, root).map(|place| format!("{place} in {name}\n")),
            ),
            (Some(_), ..) if text.starts_with("note: Some details are omitted") => function = None,
            _ => rest += line,
        }
    }
    (rest, frames)
}

/// `file:line:column` from the workspace's root, if the file is one of the program's.
pub fn own_place(place: &str, program: &Program, root: &Path) -> Option<String> {
    let (file_and_line, column) = place.rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    // A backtrace shortens what lies below the current folder, and a panic counts from the root.
    let start = if file.starts_with("./") {
        std::env::current_dir().ok()?
    } else {
        root.into()
    };
    let file = start.join(file).canonicalize().ok()?;
    let shown = file.strip_prefix(root).unwrap_or(&file).display();
    program
        .files
        .contains(&file)
        .then(|| format!("{shown}:{line}:{column}"))
}
