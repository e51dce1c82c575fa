//! Makes a problem of what the browser has posted.

use super::cases::add_new_cases;
use crate::jobs::creating;
use crate::model::{Problem, ProblemId};
use crate::steps::create::{self, NewCase, StoredCases};
use crate::steps::find::Workspace;
use crate::steps::foreign::Posted;
use crate::steps::template::Heading;
use crate::steps::text;
use anyhow::Result;

pub struct Arrival {
    pub name: String,
    pub is_new: bool,
    pub samples_added: usize,
    pub conflicts: Vec<Conflict>,
    pub is_interactive: bool,
    pub uses_files: bool,
    /// Sentences on what was posted and not taken.
    pub warnings: Vec<String>,
}

/// A sample that arrived with another output than the stored one, which was kept.
pub struct Conflict {
    pub case: String,
    pub stored: String,
    pub posted: String,
}

/// A problem that is here already only gains the samples that it lacks.
pub fn import_posted(workspace: &Workspace, posted: Posted) -> Result<Arrival> {
    let samples = (1..).zip(&posted.samples).map(|(number, [input, output])| NewCase {
        name: format!("sample-{number}"),
        input: input.clone().into(),
        output: Some(output.clone().into()),
        needs_output: true,
    });
    let names = workspace.names()?;
    let known = names
        .iter()
        .flat_map(|name| workspace.problem(name))
        .find(|problem| is_same_problem(problem, &posted));
    let (is_interactive, uses_files, mut conflicts) =
        (posted.is_interactive, posted.uses_files, Vec::new());
    if let Some(problem) = known {
        let (stored, mut lacking) = (StoredCases::of(&problem)?, Vec::new());
        for sample in samples.filter(|sample| stored.twin_of(sample).is_none()) {
            let mut same_input = stored.with_input(&sample.input).iter();
            match same_input.find_map(|(case, files)| Some((case, files.expected.as_ref()?))) {
                Some((case, expected)) => conflicts.push(Conflict {
                    case: case.clone(),
                    stored: text::decode(&text::read(expected)?),
                    posted: text::decode(&sample.output.unwrap_or_default()),
                }),
                None => lacking.push(Ok(sample)),
            }
        }
        let samples_added = add_new_cases(workspace, &problem, &mut lacking.into_iter())?.added;
        return Ok(Arrival {
            name: problem.name,
            is_new: false,
            samples_added,
            conflicts,
            is_interactive,
            uses_files,
            warnings: Vec::new(),
        });
    }
    let wanted = create::derive_name(&posted.title, posted.url.as_deref());
    let name = create::first_free(&wanted, &mut |name| {
        !names.iter().any(|taken| taken.eq_ignore_ascii_case(name))
    });
    let (samples, Posted { title, url, time_limit_ms, memory_limit_mib, warnings, .. }) =
        (Vec::from_iter(samples), posted);
    let samples_added = samples.len();
    creating::add_problem(
        workspace,
        Heading { name: name.clone(), title: Some(title), url },
        create::starters::StatedLimits { time_ms: time_limit_ms, memory_mib: memory_limit_mib },
        samples,
    )?;
    Ok(Arrival {
        name,
        is_new: true,
        samples_added,
        conflicts,
        is_interactive,
        uses_files,
        warnings,
    })
}

/// Where the address has a known shape, the id decides. Elsewhere one page may hold several problems.
fn is_same_problem(problem: &Problem, posted: &Posted) -> bool {
    let urls = [&problem.settings.url, &posted.url];
    let [known, arrived] = urls.map(|url| url.as_deref().and_then(ProblemId::of_url));
    let is_same_page = urls[0] == urls[1] || (known.is_some() && known == arrived);
    let is_certain = arrived.is_some_and(|id| id.is_certain);
    is_same_page
        && (is_certain
            || problem.title().map_or(posted.url.is_some(), |title| title == posted.title))
}
