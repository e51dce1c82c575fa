//! Turns a solution into the one file that a judge accepts, and compiles that file.

mod compiler;
mod edits;
mod imports;
mod mentions;
mod parts;
mod rewrite;
mod stand_ins;

use crate::steps::find::Workspace;
use crate::steps::{cleanup, stored};
use crate::words::{Events, Failure, Judge, Label, Problem, Program, Verdict};
use compiler::CompileError;
use compiler::Compiler;
use imports::Dropped;
use std::path::Path;

const STAND_INS_HEADING: &str = "\n// Stand-ins for the crates that are used above.\n";
const SHOWN_ERRORS: usize = 5;

pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub source: &'a Path,
    pub problem: Option<&'a Problem>,
    pub judge: &'static Judge,
    pub rustc: Option<&'a Path>,
    pub events: Events<'a>,
}

pub struct Export {
    pub text: String,
    pub program: Program,
    pub judge: &'static Judge,
    pub rustc: String,
    pub edition: &'static str,
    pub warnings: Vec<String>,
}

pub fn export(request: &Request) -> Result<Export, Failure> {
    let (path, judge, folder) = (request.source, request.judge, &cleanup::scratch()?);
    let mut compiler = Compiler::find(judge, request.rustc, &request.workspace.root)?;
    compiler.add_crates(request, &stored::read_to_string(path)?)?;
    let compiler = &compiler;
    let refuse = |error: anyhow::Error| Failure::new(Verdict::CompileError, format!("{error:#}"));
    let mut original = stored::read_to_string(path)?;
    if original.starts_with("#!/") {
        original.insert_str(0, "// ");
    }
    let (mut source, mut stand_ins) = match judge.crate_called("proconio") {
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
    Ok(Export {
        text,
        program: Program::ready(&executable),
        judge,
        rustc: compiler.version.clone(),
        edition: judge.editions[0],
        warnings: Vec::new(),
    })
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
        judge.name, compiler.version, judge.editions[0]
    );
    let failure = Failure::new(Verdict::CompileError, message)
        .with(Label::Rustc, &described.collect::<String>());
    failure.with(Label::Imports, &unavailable.collect::<String>())
}
