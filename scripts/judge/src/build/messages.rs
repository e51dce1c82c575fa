//! The JSON that cargo and rustc print while they compile.

use super::json::json_structs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct BuildLog {
    pub succeeded: bool,
    /// What cargo said, but for its progress.
    pub log: String,
    pub artifacts: Vec<Artifact>,
    /// Each with the manifest of the package that it is about.
    pub diagnostics: Vec<(PathBuf, Diagnostic)>,
    /// A package's id, and a `cfg` that its build script set.
    pub cfgs: Vec<(String, String)>,
}

pub struct Artifact {
    pub package_id: String,
    pub manifest: PathBuf,
    pub target: CargoTarget,
    pub outputs: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Cargo kept it from an earlier call.
    pub is_reused: bool,
}

json_structs! {
    pub struct CargoTarget {
        pub name: String,
        pub kind: Vec<String>,
        /// The root of its crate.
        pub src_path: String,
        pub edition: String,
    }

    pub struct Diagnostic {
        pub message: String,
        pub level: String,
        pub code: Option<Code>,
        pub rendered: Option<String>,
        pub spans: Vec<Span>,
        pub children: Vec<Diagnostic>,
    }

    pub struct Code {
        code: String,
    }

    pub struct Span {
        pub file_name: String,
        pub byte_start: usize,
        pub byte_end: usize,
        pub is_primary: bool,
        text: Vec<SpanLine>,
        pub suggested_replacement: Option<String>,
        pub suggestion_applicability: Option<String>,
        /// The macro call that this code comes from.
        pub expansion: Option<Box<Expansion>>,
    }

    pub struct Expansion {
        pub span: Span,
    }

    /// Columns are characters, from 1.
    struct SpanLine {
        text: String,
        highlight_start: usize,
        highlight_end: usize,
    }

    /// One line of cargo's. `reason` says which of the other fields it has.
    struct CargoLine {
        reason: String,
        package_id: String,
        manifest_path: String,
        target: CargoTarget,
        filenames: Vec<String>,
        executable: Option<String>,
        fresh: bool,
        message: Diagnostic,
        cfgs: Vec<String>,
    }
}

impl BuildLog {
    /// Build scripts and macros may print lines of their own, which are passed over.
    pub(super) fn record(&mut self, line: &str) {
        let Ok(message) = serde_json::from_str::<CargoLine>(line) else {
            return;
        };
        let manifest = PathBuf::from(message.manifest_path);
        match message.reason.as_str() {
            "compiler-message" => self.diagnostics.push((manifest, message.message)),
            "compiler-artifact" => self.artifacts.push(Artifact {
                package_id: message.package_id,
                manifest,
                target: message.target,
                outputs: message.filenames.iter().map(PathBuf::from).collect(),
                executable: message.executable.map(PathBuf::from),
                is_reused: message.fresh,
            }),
            "build-script-executed" => {
                let package_id = message.package_id;
                self.cfgs.extend(
                    message
                        .cfgs
                        .into_iter()
                        .map(|cfg| (package_id.clone(), cfg)),
                );
            }
            _ => {}
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics
            .iter()
            .map(|(_, diagnostic)| diagnostic)
            .filter(|it| it.is_error())
    }
}

impl CargoTarget {
    pub fn is_build_script(&self) -> bool {
        self.kind.iter().any(|kind| kind == "custom-build")
    }
}

impl Artifact {
    /// Whether its sources are the user's, and so may change.
    pub fn is_local(&self) -> bool {
        self.package_id.starts_with("path+")
    }

    /// `name version`, from an id such as `registry+URL#name@version` or `git+URL/name#version`.
    pub fn pin(&self) -> String {
        let (source, rest) = self.package_id.rsplit_once('#').unwrap_or_default();
        let repository = source
            .split('?')
            .next()
            .and_then(|url| url.rsplit('/').next());
        let (name, version) = rest
            .split_once('@')
            .unwrap_or((repository.unwrap_or_default(), rest));
        format!("{name} {version}")
    }
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.level.starts_with("error")
    }

    pub fn is_warning(&self) -> bool {
        self.level == "warning"
    }

    /// Whether it has one of these error codes or lint names.
    pub fn has_code(&self, codes: &[&str]) -> bool {
        self.code
            .as_ref()
            .is_some_and(|it| codes.contains(&it.code.as_str()))
    }

    /// The lint that makes it an error. Its code may be a number, but the first of its kind has a note.
    pub fn denying_lint(&self) -> Option<&str> {
        let rest = self
            .children
            .iter()
            .find_map(|note| note.message.strip_prefix("`#[deny("))?;
        rest.split(')').next()
    }

    pub fn rendered(&self) -> &str {
        self.rendered.as_deref().unwrap_or_default()
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.spans.iter().map(|span| Path::new(&span.file_name))
    }

    /// The pieces of source that it is about.
    pub fn subjects(&self) -> impl Iterator<Item = String> {
        let spans = self.spans.iter().filter(|span| span.is_primary);
        spans.filter_map(|span| span.text.first()).map(|line| {
            let up_to_the_end = line.text.chars().take(line.highlight_end.saturating_sub(1));
            up_to_the_end
                .skip(line.highlight_start.saturating_sub(1))
                .collect()
        })
    }
}
