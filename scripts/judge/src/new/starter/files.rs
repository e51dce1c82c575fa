//! The text of each file that a new problem or helper starts with.

use super::code::TODO;
use super::layout::Layout;
use super::source::{self, Extras};
use crate::find::template::{self, Heading, Placeholder, fill, read};
use crate::find::{Workspace, marked_as_starter, starter_mark};
use crate::model::{Helper, Problem};
use crate::source::syntax;
use crate::text;
use anyhow::Result;
use toml::Value;

macro_rules! template {
    ($workspace:expr, $file:literal) => {
        read(
            $workspace,
            $file,
            include_str!(concat!("../../../templates/", $file)),
        )
    };
}

/// The line of a template that handles one test, and what it becomes where there are many.
const CHECKER_TESTS: [&str; 2] = ["let tests = 1;", "input! { from &mut given, tests: usize }"];
const INTERACTOR_TESTS: [&str; 2] = [
    "play(&mut given, &mut solution)?;",
    concat!(
        "input! { from &mut given, t: usize }\n",
        "    println!(\"{t}\");\n",
        "    for _ in 0..t {\n",
        "        play(&mut given, &mut solution)?;\n",
        "    }",
    ),
];

/// As a statement gives them, if it does.
#[derive(Clone, Copy, Default)]
pub struct StatedLimits {
    pub time_ms: Option<i64>,
    pub memory_mib: Option<i64>,
}

pub fn manifest(workspace: &Workspace, heading: &Heading, limits: StatedLimits) -> Result<String> {
    let quoted = |text: &Option<String>| text.as_deref().map(|text| Value::from(text).to_string());
    let values = [
        ("name", Some(heading.name.clone())),
        ("title", quoted(&heading.title)),
        ("url", quoted(&heading.url)),
        (
            "time-limit-ms",
            limits.time_ms.map(|limit| limit.to_string()),
        ),
        (
            "memory-limit-mib",
            limits.memory_mib.map(|limit| limit.to_string()),
        ),
    ];
    Ok(fill(&template!(workspace, "manifest.toml")?, &values))
}

/// A solution that reads what the spec describes. Nothing without a layout, or without `{{input}}`.
pub fn solution(
    workspace: &Workspace,
    problem: &Problem,
    spec: &str,
    extras: Extras,
) -> Result<Option<String>> {
    let template = template::of_solution(workspace)?;
    let (Some(place), Some(layout)) = (Placeholder::find(&template), Layout::of(spec)) else {
        return Ok(None);
    };
    let source = source::program(&place, &layout, extras, true);
    Ok(Some(marked(&Heading::of(problem).fill(&source))))
}

/// The mark stands beside the last `todo!()`, so that it goes when the solution is written.
fn marked(source: &str) -> String {
    match source.rsplit_once(&format!("{TODO}\n")) {
        Some((before, after)) => format!("{before}{TODO} {}\n{after}", starter_mark(source)),
        None => format!("{}\n{}\n", source.trim_end(), starter_mark(source)),
    }
}

/// A generator's starter works as it is. The others are marked, and wait until they are written.
pub fn helper(workspace: &Workspace, problem: &Problem, helper: Helper) -> Result<String> {
    let template = match helper {
        Helper::Brute => template!(workspace, "brute.rs"),
        Helper::Generator => template!(workspace, "generator.rs"),
        Helper::Checker => template!(workspace, "checker.rs"),
        Helper::Interactor => template!(workspace, "interactor.rs"),
        Helper::Validator => template!(workspace, "validator.rs"),
    }?;
    let Some(place) = Placeholder::find(&template) else {
        return Ok(template);
    };
    let spec = problem.spec.as_deref().map(text::read).transpose()?;
    let layout = spec.and_then(|it| Layout::of(&text::decode(&it)));
    // An interactive solution reads the conversation, not the input.
    let is_telling = !problem.is_interactive()
        && helper != Helper::Interactor
        && !template::is_untouched(workspace, problem);
    let own_reading = if is_telling {
        syntax::reading_part(&text::read_to_string(&problem.source)?)
    } else {
        Vec::new()
    };
    Ok(marked_as_starter(&filled_helper(
        &place,
        helper,
        layout,
        own_reading,
    )))
}

/// A brute force or a validator reads as the solution does, if that was edited. A checker prefers
/// the spec, which tells where one test ends.
fn filled_helper(
    place: &Placeholder,
    helper: Helper,
    layout: Option<Layout>,
    mut own_reading: Vec<String>,
) -> String {
    if let Helper::Checker | Helper::Interactor = helper {
        let [one, many] = if helper == Helper::Checker {
            CHECKER_TESTS
        } else {
            INTERACTOR_TESTS
        };
        return match layout {
            Some(layout) => source::jury(place, &layout, one, many),
            None if own_reading.is_empty() => {
                place.filled(&["input! { from &mut given, n: usize }".into()])
            }
            None => source::with_lines(place, &reading_from_given(&own_reading)),
        };
    }
    match layout {
        _ if !own_reading.is_empty() => {
            own_reading.extend(place.ends_its_block().then(|| TODO.into()));
            source::with_lines(place, &own_reading)
        }
        Some(layout) => source::program(place, &layout, Extras::default(), helper == Helper::Brute),
        None => place.without_a_layout(&format!("{}.rs", helper.name())),
    }
}

fn reading_from_given(lines: &[String]) -> Vec<String> {
    let call = regex_lite::Regex::new(
        r"\b(input|read_value)(?:_interactive)?!(\s*[{(\[])(\s*from [^,]*,)?",
    );
    let call = call.expect("the pattern is ours");
    let code = lines.join("\n");
    call.replace_all(&code, "$1!$2 from &mut given,")
        .lines()
        .map(String::from)
        .collect()
}
