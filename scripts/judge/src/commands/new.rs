//! `judge new`.

use super::flags;
use crate::find::Workspace;
use crate::find::template::Heading;
use crate::model::Language;
use crate::model::usage::wrong_call;
use crate::new::{
    self, Expected, Page, Setting, Starter, accept_output, add_case, add_page, check_name,
    keep_as_brute, known_or_valid,
};
use crate::report::{self, Progress};
use crate::{scores, text};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;

pub const HELP: &str = "\
Creates or imports problems, and adds to them. Nothing of yours is lost.
In place of a NAME, --last means the problem that was saved last.

Usage: judge new [NAME] --paste | --page FILE [--url URL]
       judge new NAME [--url URL]
       judge new NAME --case [CASE] [--output TEXT | --output-file F | --brute]
       judge new NAME --accept CASE | --keep-as-brute | --brute-from FILE
       judge new NAME --restore RUN
       judge new NAME --helper KIND | --set KEY=VALUE | --import PATH
       judge new --import FOLDER
       judge new --listen [--port P]

  --paste          Read the page that you copied by Ctrl-A and Ctrl-C: a problem
                   or a contest, with its samples, limits and input.spec
  --page FILE      The same from a saved page or Markdown, or from stdin for -
  --url URL        The problem's page, which picks the judge and its usual limits
  --case [CASE]    Add a case, whose input is typed or piped in. Unless a flag
                   gives the expected output, you are asked for it; with piped
                   input, it comes from brute.rs
  --output TEXT    The case's expected output
  --output-file F  The same, from a file
  --brute          The same, from brute.rs
  --unchecked      The case has no expected output
  --accept CASE    Make the solution's output this case's answer. The old one
                   is kept as CASE.out.old
  --keep-as-brute  Copy the solution to brute.rs
  --brute-from F   Make an accepted .rs, .cpp or .py the brute force, if it
                   passes the stored cases. For practice, never in a contest
  --restore RUN    Get back a scored run's source: by its number, or `best`
  --helper KIND    Add a draft of the spec, or a starter program: spec, brute,
                   generator, checker, interactor or validator; may be repeated
  --set KEY=VALUE  Set a key of [package.metadata.judge]; may be repeated
  --import PATH    With a NAME: add the cases in a folder or a zip file, or
                   the tools of an AtCoder heuristic contest.
                   Without: bring in a cargo-compete repository or contest
  --listen         Receive problems from the Competitive Companion extension
  --port P         Listen here, not on the first free port of the extension's

Examples:
  judge new --paste
  judge new abc001-a --url https://atcoder.jp/contests/abc001/tasks/abc001_1
  echo 15 10 | judge new abc001-a --case sample-1 --output 5
  judge new abc001-a --helper spec --helper brute
  judge new abc001-a --set tolerance=1e-6
  judge new --import ../atcoder
  judge new --listen
";

#[derive(Default)]
struct NewFlags {
    name: Option<String>,
    url: Option<String>,
    case: Option<Option<String>>,
    expected: Option<Expected>,
    starters: Vec<Starter>,
    settings: Vec<Setting>,
    import: Option<PathBuf>,
    /// The page's file, or none for the clipboard.
    page: Option<Option<PathBuf>>,
    accepted_case: Option<String>,
    keeps_as_brute: bool,
    brute_from: Option<PathBuf>,
    restored_run: Option<String>,
    last: bool,
    listen: bool,
    port: Option<u16>,
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let workspace = &Workspace::find()?;
    if options.last {
        let mut names = Vec::from_iter(options.name);
        flags::name_the_last(workspace, &mut names)?;
        options.name = names.pop();
    }
    if let Some(file) = &options.page {
        let name = options
            .name
            .map(|name| known_or_valid(workspace, name))
            .transpose()?;
        let known = Page {
            url: options.url.as_deref(),
            name: name.as_deref(),
            ..Page::default()
        };
        return add_page(workspace, file.as_deref(), known);
    }
    let progress = Progress::new();
    let events = &|event| progress.show(event);
    let load = |name: &str| workspace.problem(&workspace.resolve(name)?);
    let report = match (options.name, options.import, options.case) {
        (None, ..) if options.listen => {
            new::listen(&workspace.root, options.port, |heard| {
                new::show_heard(&heard)
            })?;
            loop {
                std::thread::park();
            }
        }
        (None, Some(folder), _) => {
            new::imported_repository(&new::import_repository(workspace, &folder, events)?)
        }
        (None, ..) => {
            return Err(wrong_call(
                "name the problem, or give --paste, --listen or --import",
            ));
        }
        (Some(name), Some(path), _) => {
            let problem = load(&name)?;
            new::imported_cases(
                &problem.name,
                &new::import_cases(workspace, &problem, &path, events)?,
            )
        }
        (Some(name), _, Some(case)) => {
            return add_case(workspace, &load(&name)?, case, options.expected, &progress);
        }
        (Some(name), ..) if options.accepted_case.is_some() => {
            return accept_output(
                workspace,
                &workspace.resolve(&name)?,
                options.accepted_case.as_deref(),
            );
        }
        (Some(name), ..) if options.restored_run.is_some() => scores::restore(
            workspace,
            &load(&name)?,
            &options.restored_run.unwrap_or_default(),
        )?,
        (Some(name), ..) if options.brute_from.is_some() => {
            let file = options.brute_from.unwrap_or_default();
            let language = Language::of(&file)
                .ok_or_else(|| wrong_call("--brute-from takes a .rs, .cpp or .py file"))?;
            let source = text::read_to_string(&file)?;
            return new::add_accepted(workspace, &workspace.resolve(&name)?, &source, language)
                .map(flags::exit_status);
        }
        (Some(name), ..) if options.keeps_as_brute => new::touched(
            "Created",
            workspace,
            &keep_as_brute(workspace, &load(&name)?)?,
        ),
        (Some(name), ..) if !options.starters.is_empty() => new::started(
            workspace,
            &new::add_starters(workspace, &load(&name)?, &options.starters)?,
        ),
        (Some(name), ..) if !options.settings.is_empty() => {
            let name = workspace.resolve(&name)?;
            let manifest = new::change_settings(workspace, &name, &options.settings)?;
            new::touched("Changed", workspace, &[manifest])
        }
        (Some(name), ..) => {
            check_name(&name)?;
            new::add_problem(
                workspace,
                Heading {
                    name: name.clone(),
                    url: options.url,
                    title: None,
                },
                Default::default(),
                Vec::new(),
            )?;
            new::next_steps(&name)
        }
    };
    progress.clear();
    report::print(&report);
    Ok(ExitCode::SUCCESS)
}

fn parse(mut args: Parser) -> Result<NewFlags> {
    let mut options = NewFlags::default();
    while let Some(arg) = args.next()? {
        let lacks_output = options.expected.is_none();
        match arg {
            Value(name) if options.name.is_none() => options.name = Some(name.string()?),
            Long("url") => options.url = Some(args.value()?.string()?),
            Long("case") => options.case = Some(flags::optional_value(&mut args)?),
            Long("output") if lacks_output => {
                options.expected = Some(Expected::Text(args.value()?.string()?))
            }
            Long("output-file") if lacks_output => {
                options.expected = Some(Expected::File(args.value()?.into()))
            }
            Long("brute") if lacks_output => options.expected = Some(Expected::Brute),
            Long("helper") => options.starters.push(args.value()?.parse()?),
            Long("set") => options
                .settings
                .push(new::parse_setting(&args.value()?.string()?)?),
            Long("import") if options.import.is_none() => {
                options.import = Some(args.value()?.into())
            }
            Long("paste") if options.page.is_none() => options.page = Some(None),
            Long("page") if options.page.is_none() => {
                options.page = Some(Some(args.value()?.into()))
            }
            Long("unchecked") if lacks_output => options.expected = Some(Expected::Nothing),
            Long("accept") => options.accepted_case = Some(args.value()?.string()?),
            Long("keep-as-brute") => options.keeps_as_brute = true,
            Long("brute-from") => options.brute_from = Some(args.value()?.into()),
            Long("restore") => options.restored_run = Some(args.value()?.string()?),
            Long("last") => options.last = true,
            Long("listen") => options.listen = true,
            Long("port") => options.port = Some(args.value()?.parse()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let NewFlags {
        name,
        url,
        case,
        expected,
        starters,
        settings,
        import,
        page,
        listen,
        port,
        ..
    } = &options;
    let jobs = [
        url.is_some() || page.is_some(),
        case.is_some(),
        !starters.is_empty(),
        !settings.is_empty(),
        import.is_some(),
        *listen,
        options.accepted_case.is_some(),
        options.keeps_as_brute,
        options.brute_from.is_some(),
        options.restored_run.is_some(),
    ];
    let fault = if jobs.iter().filter(|&&is_asked| is_asked).count() > 1 {
        "give only one of --url, --paste, --page, --case, --accept, --keep-as-brute,\n\
         --brute-from, --restore, --helper, --set, --import and --listen"
    } else if expected.is_some() && case.is_none() {
        "an expected output goes with --case"
    } else if port.is_some() && !listen {
        "--port goes with --listen"
    } else if (name.is_some() || options.last) && *listen {
        "--listen names the problems itself"
    } else if let Some(missing) = import
        .iter()
        .chain(&options.brute_from)
        .find(|path| !path.exists())
    {
        &format!("{} does not exist", missing.display())
    } else {
        return Ok(options);
    };
    Err(wrong_call(fault))
}
