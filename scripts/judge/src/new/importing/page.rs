//! Makes problems of a page that the user has copied or saved.

use super::posted::{Arrival, Conflict, import_posted};
use crate::find::{Workspace, cases_of, template};
use crate::judges::ProblemId;
use crate::judges::{ForgivenCase, Judge};
use crate::model::Problem;
use crate::model::usage::wrong_call;
use crate::new::creating;
use crate::new::foreign::{MOST_SAMPLES, Posted};
use crate::new::starter::{self, Extras};
use crate::report::protocol::Message;
use crate::spec::syntax;
use crate::statement::drafting;
use crate::statement::page::{self, Statement};
use crate::store::{self, NewCase, StoredCases};
use crate::{report, text};
use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Page<'a> {
    pub text: &'a str,
    /// The address that the user gives, in place of what the page tells.
    pub url: Option<&'a str>,
    /// The address that the browser copied it from.
    pub source_url: Option<&'a str>,
    /// The problem that it belongs to.
    pub name: Option<&'a str>,
    /// The same, but only if the page does not tell which problem it is.
    pub fallback_name: Option<&'a str>,
}

pub fn import_page(workspace: &Workspace, page: &Page) -> Result<Vec<Arrival>> {
    let mut statements = page::read(page.text)?;
    address(&mut statements, page);
    if let Some(name) = page.name.filter(|_| statements.len() > 1) {
        let id = |url: &Option<String>| url.as_deref().and_then(ProblemId::of_url);
        let own = workspace
            .problem(name)
            .ok()
            .and_then(|problem| id(&problem.settings.url));
        statements.retain(|statement| own.is_some() && id(&statement.url) == own);
        if statements.is_empty() {
            return Err(wrong_call(format!(
                "this page has several problems, and none is known as {name}; leave out the name"
            )));
        }
    }
    let fallback = page
        .fallback_name
        .filter(|name| matches!(&statements[..], [only] if only.url.is_none() && may_be_its_page(workspace, name, only)));
    let name = page.name.or(fallback);
    if name.is_none() && statements.iter().any(|statement| statement.url.is_none()) {
        if workspace.has_screen {
            report::tell(&Message::AsksForName);
            return Ok(Vec::new());
        }
        return Err(wrong_call(
            "this page does not tell its address; give --url, or the problem's NAME",
        ));
    }
    ensure!(
        statements.iter().all(|it| it.samples.len() <= MOST_SAMPLES),
        "it has more than {MOST_SAMPLES} samples"
    );
    statements
        .iter()
        .map(|statement| import_one(workspace, statement, name))
        .collect()
}

/// Whether a problem has no cases yet, or one of the page's samples.
fn may_be_its_page(workspace: &Workspace, name: &str, statement: &Statement) -> bool {
    let Ok(problem) = workspace.problem(name) else {
        return false;
    };
    let is_sample = |stored: StoredCases, [input, output]: &[String; 2]| {
        let sample = NewCase {
            name: String::new(),
            input: input.clone().into(),
            output: Some(output.clone().into()),
            needs_output: true,
        };
        stored.twin_of(&sample).is_some()
    };
    let is_blank = cases_of(&problem).is_ok_and(|cases| cases.is_empty())
        && problem.spec.is_none()
        && template::is_untouched(workspace, &problem);
    is_blank
        || statement.samples.first().is_some_and(|sample| {
            StoredCases::of(&problem).is_ok_and(|stored| is_sample(stored, sample))
        })
}

fn address(statements: &mut [Statement], page: &Page) {
    let is_of_one_problem = |url: &&str| ProblemId::of_url(url).is_some_and(|id| id.is_certain);
    if let [only] = statements {
        let told = page
            .url
            .or(page.source_url.filter(is_of_one_problem))
            .map(String::from);
        only.url = told
            .or(only.url.take())
            .or(page.source_url.map(String::from));
    } else if let Some(contest) = page.url.or(page.source_url) {
        for statement in statements
            .iter_mut()
            .filter(|it| it.url.is_none() || page.url.is_some())
        {
            statement.url = Some(page::task_address(
                contest,
                statement.title.as_deref().unwrap_or_default(),
            ));
        }
    }
}

fn import_one(workspace: &Workspace, statement: &Statement, name: Option<&str>) -> Result<Arrival> {
    let rules = statement.rules();
    let mut posted = Posted {
        title: statement.title.clone(),
        url: statement.url.clone(),
        samples: statement.samples.clone(),
        warnings: statement.warnings.clone(),
        ..Posted::default()
    };
    posted.set_limits(statement.time_limit_ms, statement.memory_limit_mib);
    if rules.is_interactive {
        posted.set("interactive", true);
        // What such a page shows is one side of a conversation, which no interactor would read.
        posted.samples.clear();
        let mut arrival = import_posted(workspace, &posted, name)?;
        if let Some(hidden) = statement.hidden_input() {
            add_spec(workspace, &hidden, &mut arrival)?;
            let warning =
                "input.spec: no sample can confirm it, so compare it with the page's \"Hacks\"";
            arrival
                .warnings
                .extend(arrival.spec.is_some().then(|| warning.into()));
        }
        return Ok(arrival);
    }
    if posted.samples.is_empty() {
        posted.warnings.push("no sample was found; their headings should be \"Sample Input\" and \"Sample Output\", or \"Examples\"".into());
    }
    for (key, name) in [
        ("input-file", &statement.files.input),
        ("output-file", &statement.files.output),
    ] {
        if let Some(name) = name {
            posted.set(key, name.as_str());
        }
    }
    if let Some((tolerance, kind)) = rules.tolerance {
        posted.set("tolerance", tolerance);
        if let Some(name) = kind.name() {
            posted.set("tolerance-kind", name);
        }
    }
    // Without the key, a `Yes` for `YES` would be unsure on such a judge.
    let leaves_case_open =
        Judge::of_url(statement.url.as_deref()).forgives_case == ForgivenCase::YesAndNo;
    if rules.ignores_case || (rules.says_yes_or_no && leaves_case_open) {
        posted.set("ignore-case", rules.ignores_case);
    }
    if rules.has_several_answers {
        posted.set("compare", "several");
        if let Some(word) = rules.no_answer {
            posted.set("no-answer", word);
        }
    }
    let mut arrival = import_posted(workspace, &posted, name)?;
    add_spec(workspace, statement, &mut arrival)?;
    let extras = Extras {
        modulus: rules.modulus,
        prints_many_lines: rules.prints_many_lines,
    };
    start_solution(workspace, &workspace.problem(&arrival.name)?, extras)?;
    Ok(arrival)
}

/// Gives a solution that nobody has edited the code that reads its input.
fn start_solution(workspace: &Workspace, problem: &Problem, extras: Extras) -> Result<()> {
    let Some(spec) = problem
        .spec
        .as_deref()
        .filter(|_| template::is_untouched(workspace, problem))
    else {
        return Ok(());
    };
    let spec = text::decode(&text::read(spec)?);
    match starter::solution(workspace, problem, &spec, extras)? {
        Some(source) if source != text::read_to_string(&problem.source)? => {
            store::replace_file(&workspace.root, &problem.source, &source)
        }
        _ => Ok(()),
    }
}

fn add_spec(workspace: &Workspace, statement: &Statement, arrival: &mut Arrival) -> Result<()> {
    let problem = workspace.problem(&arrival.name)?;
    let source = text::read_to_string(&problem.source)
        .ok()
        .filter(|_| !template::is_untouched(workspace, &problem) && !problem.is_interactive());
    let draft = drafting::from_statement(statement, source.as_deref());
    let old = problem
        .spec
        .as_deref()
        .map(text::read)
        .transpose()?
        .map(|it| text::decode(&it));
    let tree = |text: &str| {
        syntax::parse(&syntax::in_ascii(text))
            .ok()
            .map(|parse| parse.lines)
    };
    match old {
        Some(old) if tree(&old) == tree(&draft.text) => return Ok(()),
        Some(old) if !is_only_a_draft(&old, &problem) => {
            let subject = "the page gives another input.spec".into();
            arrival.conflicts.push(Conflict {
                subject,
                stored: old,
                arrived: draft.text,
            });
            return Ok(());
        }
        _ => store::replace_file(
            &workspace.root,
            &problem.cases_folder.join(Problem::SPEC_FILE),
            &draft.text,
        )?,
    }
    arrival
        .warnings
        .extend(draft.remark.map(|remark| format!("input.spec: {remark}")));
    arrival.spec = Some(draft.text);
    Ok(())
}

/// Whether a spec is still as we wrote it, with nothing filled in.
fn is_only_a_draft(spec: &str, problem: &Problem) -> bool {
    drafting::is_waiting_for_a_layout(spec)
        || creating::draft_spec(problem, None).is_ok_and(|draft| draft.text == spec)
}
