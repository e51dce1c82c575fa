//! How the judge was called: wrong calls, and commands for the user to call next.

use std::borrow::Cow;
use std::path::PathBuf;

/// An unknown flag, problem or case. The exit status is 2.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl std::fmt::Display for WrongCall {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

pub fn wrong_call(message: impl Into<String>) -> anyhow::Error {
    WrongCall(message.into()).into()
}

/// A wrong call for a name that is not one of `known`, with the nearest that is.
pub fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> anyhow::Error {
    let likeness = |known: &str| {
        if known.contains(name) {
            1.0
        } else {
            strsim::normalized_damerau_levenshtein(name, known)
        }
    };
    let nearest = known
        .into_iter()
        .filter(|known| likeness(known) >= 0.5)
        .min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    wrong_call(match nearest {
        Some(nearest) => format!("no {kind} is named `{name}`; did you mean `{nearest}`?"),
        None => format!("no {kind} is named `{name}`"),
    })
}

/// The scripts' folder as the user typed it, unless the judge was called directly.
pub fn scripts_folder() -> Option<PathBuf> {
    std::env::var_os("JUDGE_SCRIPTS").map(PathBuf::from)
}

/// A command that can be pasted into the shell that called the judge.
pub fn command(name: &str, args: &[&str]) -> String {
    let mut words = match scripts_folder() {
        Some(folder) if name == "helpers" => {
            vec![format!("{}/judge.sh", folder.display()), name.into()]
        }
        Some(folder) => vec![format!("{}/{name}.sh", folder.display())],
        None => vec!["judge".to_string(), name.to_string()],
    };
    words.extend(args.iter().map(|arg| arg.to_string()));
    // shlex would quote a harmless `=`.
    let quoted = |word: &String| match shlex::try_quote(&word.replace('=', "")) {
        Ok(Cow::Borrowed(_)) => word.clone(),
        _ => shlex::try_quote(word)
            .expect("file names hold no NUL")
            .into_owned(),
    };
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}
