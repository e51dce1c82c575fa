//! What a problem may be called, and a good name for an imported one.

use crate::find::Workspace;
use crate::judges::ProblemId;
use crate::model::usage::wrong_call;
use anyhow::Result;
use http::Uri;

const LONGEST: usize = 64;
const LONGEST_DERIVED: usize = 48;

/// Names that are refused, and why.
const RESERVED: [(&str, &str); 4] = [
    (
        "build deps examples incremental",
        "cargo has a folder of that name",
    ),
    ("test std core alloc proc-macro gen", "Rust reserves it"),
    (
        "proconio proconio-derive itertools either fastrand syn quote proc-macro2 unicode-ident",
        "a crate that solutions use has that name",
    ),
    (
        "con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
        "Windows reserves it",
    ),
];

/// Why cargo or a file system would refuse a name, if it would.
pub fn refusal(name: &str) -> Option<&'static str> {
    let normal = name.to_ascii_lowercase().replace('_', "-");
    let reserved = RESERVED
        .iter()
        .find(|(names, _)| names.split(' ').any(|word| word == normal));
    if !name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    {
        Some("a crate's name has only ASCII letters, digits, `-` and `_`")
    } else if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        Some("a crate's name starts with a letter")
    } else if name.len() > LONGEST {
        Some("it is longer than 64 characters")
    } else if syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_err() {
        Some("it is a Rust keyword")
    } else {
        reserved.map(|&(_, reason)| reason)
    }
}

/// The nearest name to any text that is not refused.
pub fn valid_name(text: &str) -> String {
    let mut name = String::new();
    for word in words(text) {
        if !name.is_empty() && name.len() + word.len() >= LONGEST_DERIVED {
            break;
        }
        name = if name.is_empty() {
            word
        } else {
            format!("{name}-{word}")
        };
    }
    name.truncate(LONGEST_DERIVED);
    match refusal(&name) {
        None => name,
        Some(_) if name.is_empty() => "problem".into(),
        Some(_) => format!("p-{name}"),
    }
}

/// The judge's own id for a problem, then its title: `abc128-c-switches`.
pub fn derive_name(title: &str, url: Option<&str>) -> String {
    let id = url.and_then(id_in_url).unwrap_or_default();
    let id = words(&id);
    let mut title = words(&without_tags(title));
    // Titles tend to start with the end of the id: "C - Switches", "P1985 Fliptile".
    let repeated = (0..=id.len())
        .rev()
        .find(|&count| title.starts_with(&id[id.len() - count..]));
    title.drain(..repeated.unwrap_or(0));
    valid_name(&[id, title].concat().join(" "))
}

fn id_in_url(url: &str) -> Option<String> {
    let known = ProblemId::of_url(url)?;
    let url: Uri = url.trim().parse().ok()?;
    let host = url.host()?.to_ascii_lowercase();
    let path: Vec<_> = url
        .path()
        .split('/')
        .filter(|part| !part.is_empty())
        .collect();
    let is_generic = |label: &&str| ["com", "org", "edu", "net", "ac", "co"].contains(label);
    let site = host.rsplit('.').skip(1).find(|label| !is_generic(label))?;
    Some(match (known.site.as_str(), &path[..]) {
        // The letter comes from the title, since a task shared by two contests has the other's.
        ("atcoder", ["contests", contest, ..]) => contest.to_string(),
        ("codeforces", _) if path.contains(&"problem") => format!("cf{}", known.id),
        ("aoj" | "cses", _) if known.is_certain => format!("{} {}", known.site, known.id),
        ("codeforces", ["contest" | "gym", contest, "problems"]) => format!("cf{contest}"),
        (_, [.., last]) if site == "kattis" || last.contains(|c: char| c.is_ascii_digit()) => {
            format!("{site} {last}")
        }
        _ => site.into(),
    })
}

/// Drops a tag such as "[USACO07OPEN]".
fn without_tags(title: &str) -> String {
    let mut parts = title.split('[');
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |text, part| {
        text + " " + part.split_once(']').map_or(part, |(_, rest)| rest)
    })
}

fn words(text: &str) -> Vec<String> {
    let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

pub fn check_name(name: &str) -> Result<()> {
    let Some(reason) = refusal(name) else {
        return Ok(());
    };
    let valid = valid_name(name);
    Err(wrong_call(format!(
        "`{name}` cannot name a problem: {reason}; try `{valid}`"
    )))
}

/// The problem that a NAME means, or else a new one of that name.
pub fn known_or_valid(workspace: &Workspace, name: String) -> Result<String> {
    let is_meant = |full: &String| {
        !full.starts_with(&name) || full[name.len()..].starts_with('-') || *full == name
    };
    workspace
        .resolve(&name)
        .ok()
        .filter(is_meant)
        .map_or_else(|| check_name(&name).map(|()| name.clone()), Ok)
}
