//! A solution, a helper or an export, and all that it is made of.

use nanoserde::{DeBin, SerBin};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Program {
    /// The file that holds `main`.
    pub source: PathBuf,
    /// Every local file that the compiler read, the manifests, and the files that set flags.
    /// After a failed build, those that are known.
    pub files: Vec<PathBuf>,
    /// The other crates that went into it, as `name version`.
    pub pins: Vec<String>,
    pub profile: Profile,
    /// The compiler's warnings about its own code.
    pub warnings: String,
    /// What runs. A later build does not replace it.
    pub executable: PathBuf,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, SerBin, DeBin)]
pub enum Profile {
    #[default]
    Release,
    Debug,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

/// The files and the locked crates of several programs.
#[derive(Clone, Default)]
pub struct Ingredients {
    pub files: BTreeSet<PathBuf>,
    /// As `name version`.
    pub crates: BTreeSet<String>,
}

impl Ingredients {
    pub fn add(&mut self, program: &Program) {
        self.files.extend(program.files.iter().cloned());
        self.crates.extend(program.pins.iter().cloned());
    }
}

impl Profile {
    pub fn cargo_name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Debug => "dev",
        }
    }
}

impl Program {
    /// A program that was made elsewhere.
    pub fn ready(executable: &Path) -> Self {
        Self {
            executable: executable.into(),
            ..Self::default()
        }
    }

    pub fn language(&self) -> Option<Language> {
        Language::of(&self.source)
    }

    /// The name of its source file, as messages show it.
    pub fn file_name(&self) -> String {
        self.source
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

impl Language {
    /// Where a helper exists in several, the first counts.
    pub const ENDINGS: [(&str, Self); 3] =
        [("rs", Self::Rust), ("cpp", Self::Cpp), ("py", Self::Python)];

    pub fn ending(self) -> &'static str {
        Self::ENDINGS
            .iter()
            .find(|(_, language)| *language == self)
            .map_or("", |(ending, _)| ending)
    }

    pub fn of(source: &Path) -> Option<Self> {
        let ending = source.extension()?;
        Self::ENDINGS
            .iter()
            .find(|(known, _)| ending == *known)
            .map(|&(_, language)| language)
    }
}
