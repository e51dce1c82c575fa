//! What a check tells the watcher that started it, in lines between those of its report.

use crate::model::ProblemResult;
use std::path::PathBuf;

/// A report never holds this character, since users' text is escaped.
const SEPARATOR: char = '\0';

pub enum Told {
    /// The files that a problem's programs are made of.
    Files {
        name: String,
        files: Vec<PathBuf>,
    },
    Verdict {
        name: String,
        passes: bool,
        code: String,
    },
}

impl Told {
    pub fn verdict_of(result: &ProblemResult) -> Self {
        let verdict = result.verdict();
        Self::Verdict {
            name: result.name.clone(),
            passes: !verdict.is_failure(),
            code: verdict.code().into(),
        }
    }

    pub fn to_line(&self) -> String {
        let fields = match self {
            Self::Files { name, files } => ["files".into(), name.clone()]
                .into_iter()
                .chain(files.iter().map(|file| file.display().to_string()))
                .collect(),
            Self::Verdict { name, passes, code } => {
                vec!["verdict".into(), name.clone(), passes.to_string(), code.clone()]
            }
        };
        fields
            .iter()
            .flat_map(|field| [SEPARATOR.to_string(), field.replace('\n', " ")])
            .collect::<String>()
            + "\n"
    }

    pub fn from_line(line: &str) -> Option<Self> {
        match Vec::from_iter(line.strip_prefix(SEPARATOR)?.split(SEPARATOR))[..] {
            ["files", name, ref files @ ..] => Some(Self::Files {
                name: name.into(),
                files: files.iter().map(PathBuf::from).collect(),
            }),
            ["verdict", name, passes, code] => Some(Self::Verdict {
                name: name.into(),
                passes: passes.parse().ok()?,
                code: code.into(),
            }),
            _ => None,
        }
    }
}
