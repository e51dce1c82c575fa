//! Makes a problem of what has arrived, or gives one that is here already what it lacks.

use super::new_cases::add_new_cases;
use crate::find::Workspace;
use crate::find::template::Heading;
use crate::judges::ProblemId;
use crate::model::{Problem, usage};
use crate::new::creating;
use crate::new::foreign::Posted;
use crate::new::names::derive_name;
use crate::new::settings::Setting;
use crate::new::starter::StatedLimits;
use crate::store::{self, NewCase, StoredCases};
use crate::text;
use anyhow::Result;

#[derive(Default)]
pub struct Arrival {
    pub name: String,
    pub is_new: bool,
    pub samples_added: usize,
    /// The keys that were set, and their values.
    pub settings: toml::Table,
    /// The text of `input.spec`, if that was written.
    pub spec: Option<String>,
    pub conflicts: Vec<Conflict>,
    pub warnings: Vec<String>,
}

/// Something that arrived in another form than the stored one, which was kept.
pub struct Conflict {
    pub subject: String,
    pub stored: String,
    pub arrived: String,
}

/// `name` is the problem that the user says it is, which need not be here yet.
pub fn import_posted(
    workspace: &Workspace,
    posted: &Posted,
    name: Option<&str>,
) -> Result<Arrival> {
    let names = workspace.names()?;
    let known = match name {
        Some(name) if workspace.problem_folder(name).exists() => Some(workspace.problem(name)?),
        Some(_) => None,
        None => names
            .iter()
            .flat_map(|it| workspace.problem(it))
            .find(|it| is_same_problem(it, posted)),
    };
    let mut arrival = Arrival {
        warnings: posted.warnings.clone(),
        ..Arrival::default()
    };
    let mut has_arrived_before = false;
    if let Some(problem) = &known {
        refuse_another_problem(problem, posted)?;
        arrival.name.clone_from(&problem.name);
        add_lacking_samples(workspace, problem, posted, &mut arrival)?;
        has_arrived_before =
            problem.spec.is_some() && !posted.samples.is_empty() && arrival.samples_added == 0;
    } else {
        let wanted = derive_name(
            posted.title.as_deref().unwrap_or_default(),
            posted.url.as_deref(),
        );
        let mut is_free = |name: &str| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name));
        arrival.name = name.map_or_else(|| store::first_free(&wanted, &mut is_free), String::from);
        arrival.is_new = true;
        arrival.samples_added = posted.samples.len();
        let heading = Heading {
            name: arrival.name.clone(),
            title: posted.title.clone(),
            url: posted.url.clone(),
        };
        let limit = |key| posted.settings.get(key)?.as_integer();
        let limits = StatedLimits {
            time_ms: limit("time-limit-ms"),
            memory_mib: limit("memory-limit-mib"),
        };
        let has_old_cases = workspace.cases_folder(&arrival.name).exists();
        creating::add_problem(
            workspace,
            heading,
            limits,
            samples(posted).filter(|_| !has_old_cases).collect(),
        )?;
        if has_old_cases {
            add_lacking_samples(
                workspace,
                &workspace.problem(&arrival.name)?,
                posted,
                &mut arrival,
            )?;
            arrival.warnings.push(format!(
                "testcases/{} was here already; all that it had is kept, and is judged too",
                arrival.name
            ));
        }
    }
    add_lacking_settings(workspace, posted, has_arrived_before, &mut arrival)?;
    Ok(arrival)
}

fn samples(posted: &Posted) -> impl Iterator<Item = NewCase> {
    (1..)
        .zip(&posted.samples)
        .map(|(number, [input, output])| NewCase {
            name: format!("sample-{number}"),
            input: input.clone().into(),
            output: Some(output.clone().into()),
            needs_output: true,
        })
}

fn add_lacking_samples(
    workspace: &Workspace,
    problem: &Problem,
    posted: &Posted,
    arrival: &mut Arrival,
) -> Result<()> {
    let stored = StoredCases::of(problem)?;
    let mut lacking = Vec::new();
    for sample in samples(posted).filter(|sample| stored.twin_of(sample).is_none()) {
        let mut same_input = stored.with_input(&sample.input).iter();
        match same_input.find_map(|(case, files)| Some((case, files.expected.as_ref()?))) {
            Some((case, expected)) => arrival.conflicts.push(Conflict {
                subject: format!("{case} arrived with another output"),
                stored: text::decode(&text::read(expected)?),
                arrived: text::decode(&sample.output.unwrap_or_default()),
            }),
            None => lacking.push(Ok(sample)),
        }
    }
    arrival.samples_added = add_new_cases(workspace, problem, &mut lacking.into_iter())?.added;
    Ok(())
}

/// The keys that make a comparison looser. One that the user has taken out stays out.
const RULES: [&str; 5] = [
    "compare",
    "no-answer",
    "tolerance",
    "tolerance-kind",
    "ignore-case",
];

fn add_lacking_settings(
    workspace: &Workspace,
    posted: &Posted,
    has_arrived_before: bool,
    arrival: &mut Arrival,
) -> Result<()> {
    let problem = workspace.problem(&arrival.name)?;
    let own = problem.manifest["package"]
        .get("metadata")
        .and_then(|it| it.get("judge"));
    let own = |key: &str| own?.get(key);
    let mut stated = posted.settings.clone();
    stated.extend(
        posted
            .url
            .clone()
            .filter(|_| own("url").is_none())
            .map(|url| ("url".into(), url.into())),
    );
    let mut lacking = Vec::new();
    for (key, value) in stated {
        let is_ruled_out = (key == "tolerance"
            && !problem.settings.comparison.mode.allows_tolerance())
            || (has_arrived_before && RULES.contains(&key.as_str()));
        match own(&key) {
            Some(kept) if *kept != value => arrival
                .warnings
                .push(format!("{key} = {kept} is kept; {value} has arrived")),
            Some(_) if arrival.is_new => {
                arrival.settings.insert(key, value);
            }
            Some(_) => {}
            None if is_ruled_out => arrival.warnings.push(format!(
                "its comparison is kept; {key} = {value} has arrived"
            )),
            None => {
                lacking.push(Setting::new(&key, &value)?);
                arrival.settings.insert(key, value);
            }
        }
    }
    if !lacking.is_empty() {
        creating::change_settings(workspace, &arrival.name, &lacking)?;
    }
    Ok(())
}

/// Two problems never merge, also when the user names the wrong one.
fn refuse_another_problem(problem: &Problem, posted: &Posted) -> Result<()> {
    let id = |url: &Option<String>| ProblemId::of_url(url.as_deref()?).filter(|id| id.is_certain);
    match (id(&problem.settings.url), id(&posted.url)) {
        (Some(own), Some(other)) if own != other => {
            let url = posted.url.as_deref().unwrap_or_default();
            Err(usage::wrong_call(format!(
                "this page is {url}, and {} is another problem",
                problem.name
            )))
        }
        (Some(_), Some(_)) => Ok(()),
        _ => refuse_another_title(problem, posted),
    }
}

/// Without two addresses, a page is another's if both its title and its samples are.
fn refuse_another_title(problem: &Problem, posted: &Posted) -> Result<()> {
    // One site writes "A - Sum" where the extension writes "A. Sum", or only "Sum".
    let letters = |title: &str| {
        title
            .to_lowercase()
            .replace(|it: char| !it.is_alphanumeric(), "")
    };
    let Some((own, other)) = problem.title().zip(posted.title.as_deref()) else {
        return Ok(());
    };
    let is_alike =
        letters(own).ends_with(&letters(other)) || letters(other).ends_with(&letters(own));
    let stored = StoredCases::of(problem)?;
    if is_alike || samples(posted).any(|sample| stored.twin_of(&sample).is_some()) {
        return Ok(());
    }
    Err(usage::wrong_call(format!(
        "this page is \"{other}\", and {} is \"{own}\"; give the page another NAME",
        problem.name
    )))
}

/// Where the address has a known shape, the id decides. Elsewhere one page may hold several problems.
fn is_same_problem(problem: &Problem, posted: &Posted) -> bool {
    let urls = [&problem.settings.url, &posted.url];
    let [known, arrived] = urls.map(|url| url.as_deref().and_then(ProblemId::of_url));
    let is_same_page = urls[0] == urls[1] || (known.is_some() && known == arrived);
    let is_certain = arrived.is_some_and(|id| id.is_certain);
    let has_its_title = problem.title().map_or(posted.url.is_some(), |it| {
        Some(it) == posted.title.as_deref()
    });
    is_same_page && (is_certain || has_its_title)
}
