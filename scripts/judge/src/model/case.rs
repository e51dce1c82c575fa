//! One input that a solution is judged on.

use std::path::PathBuf;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// The files, or what is wrong with them.
    pub files: Result<CaseFiles, String>,
}

#[derive(Clone)]
pub struct CaseFiles {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

impl Case {
    /// What stands before `.in` in the name of an input that needs no expected output.
    pub const UNCHECKED: &str = ".unchecked";
    /// What the name of each of a statement's own cases starts with.
    pub const SAMPLE: &str = "sample";
    /// What the name of every generated extreme starts with.
    pub const EXTREME: &str = "extreme-";

    /// The extreme that looks for state that is left over between tests.
    pub const LEAKS: &str = "extreme-tests-together";

    /// Whether `--case wanted` means this case: by its name, or by one of its files' names.
    pub fn is_called(&self, wanted: &str) -> bool {
        let stem = Self::split_file_name(wanted).map(|(stem, _)| stem);
        let mut names = [wanted].into_iter().chain(stem);
        names
            .any(|name| name == self.name || name.strip_suffix(Self::UNCHECKED) == Some(&self.name))
    }

    /// Whether it is a sound case without an expected output.
    pub fn is_unchecked(&self) -> bool {
        self.files
            .as_ref()
            .is_ok_and(|files| files.expected.is_none())
    }

    /// The stem of a case's file, and whether the file is the input.
    pub fn split_file_name(file: &str) -> Option<(&str, bool)> {
        match file.strip_suffix(".gz").unwrap_or(file).rsplit_once('.')? {
            (stem, "in") => Some((stem, true)),
            (stem, "out") => Some((stem, false)),
            _ => None,
        }
    }
}
