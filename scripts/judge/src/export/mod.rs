//! Turns a solution into the one file that a judge accepts, and compiles that file.

pub mod clipboard;
mod compiler;
mod edits;
mod folder;
mod imports;
mod judges;
mod mentions;
mod parts;
mod rewrite;
mod stand_ins;

pub use compiler::Compiler;
pub use folder::Folder;
pub use judges::Judge;

use crate::stored;
use crate::verdict::{Failure, Verdict};
use compiler::CompileError;
use imports::Dropped;
use std::path::{Path, PathBuf};

const STAND_INS_HEADING: &str = "\n// Stand-ins for the crates that are used above.\n";
const SHOWN_ERRORS: usize = 5;

pub struct Export {
    pub text: String,
    pub executable: PathBuf,
}

/// Builds the export of the file `path` in the scratch folder `folder`.
pub fn prepare(
    path: &Path,
    judge: &Judge,
    compiler: &Compiler,
    folder: &Path,
) -> Result<Export, Failure> {
    let refuse = |error: anyhow::Error| Failure::new(Verdict::CompileError, format!("{error:#}"));
    let mut original = stored::read_to_string(path)?;
    if original.starts_with("#!/") {
        original.insert_str(0, "// ");
    }
    let (mut source, mut stand_ins) = match judge.version_of("proconio") {
        Some(_) => (original.clone(), String::new()),
        None => rewrite::with_stand_ins(&original).map_err(refuse)?,
    };
    if !stand_ins.is_empty() {
        let line_end = if source.ends_with('\n') { "" } else { "\n" };
        stand_ins = format!("{line_end}{STAND_INS_HEADING}{stand_ins}");
    }
    let compile = |source: &str, name| {
        compiler.compile(&format!("{source}{stand_ins}"), &folder.join(name)).map_err(refuse)
    };

    let (mut dropped, mut decoy) = (Vec::new(), None);
    let executable = loop {
        let errors = match compile(&source, "export")? {
            Ok(executable) => break executable,
            Err(errors) => errors,
        };
        match imports::drop_failed(&source, &errors) {
            Ok(pruned) if pruned.source != source => {
                dropped.extend(pruned.dropped);
                decoy.get_or_insert(pruned.decoy);
                source = pruned.source;
            }
            _ => return Err(refusal(&original, &errors, &dropped, judge, compiler)),
        }
    };
    if let Some(decoy) = decoy
        && is_still_named(&dropped, &source)
        && let Err(mut errors) = compile(&decoy, "decoy")?
    {
        errors.retain(|error| !imports::CANNOT_IMPORT.contains(&&*error.code));
        errors
            .iter_mut()
            .for_each(|error| error.message = "this uses an import that is not available".into());
        if !errors.is_empty() {
            return Err(refusal(&original, &errors, &dropped, judge, compiler));
        }
    }

    let text = source + &stand_ins;
    if text.len() > judge.source_limit {
        let message = format!(
            "it has {} bytes, and {} takes at most {}",
            text.len(),
            judge.name,
            judge.source_limit
        );
        return Err(Failure::new(Verdict::CompileError, message));
    }
    Ok(Export { text, executable })
}

fn is_still_named(dropped: &[Dropped], source: &str) -> bool {
    let mentions = rewrite::scan(source).unwrap_or_default();
    let mut bare =
        mentions.iter().filter(|it| it.role == mentions::Role::Name && it.parent.is_none());
    bare.any(|it| dropped.iter().any(|import| import.name.as_ref() == Some(&it.name)))
}

/// The errors by the solution's own lines, and the imports whose loss may have caused them.
fn refusal(
    source: &str,
    errors: &[CompileError],
    dropped: &[Dropped],
    judge: &Judge,
    compiler: &Compiler,
) -> Failure {
    let lines: Vec<_> = source.lines().collect();
    let described = errors.iter().take(SHOWN_ERRORS).map(|error| {
        match error.lines.iter().find_map(|&line| Some((line, lines.get(line.checked_sub(1)?)?))) {
            Some((number, line)) => {
                format!("line {number}: {}\n    {}\n", error.message, line.trim())
            }
            None => format!("{}\n", error.message),
        }
    });
    // Our own items are dropped when they are unused, which says nothing about an error.
    let unavailable = dropped.iter().filter(|import| !stand_ins::supplies(&import.path));
    let unavailable = unavailable
        .map(|import| format!("line {}: `{}` is not available\n", import.line, import.path));
    let message = format!(
        "it does not compile for {} (rustc {}, edition {})",
        judge.name, compiler.version, judge.edition
    );
    let failure =
        Failure::new(Verdict::CompileError, message).with("rustc", &described.collect::<String>());
    failure.with("imports", &unavailable.collect::<String>())
}
