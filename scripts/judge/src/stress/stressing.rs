//! Does what `stress.sh` was asked for, and prints each problem's lines as they become known.

use super::prober::Size;
use super::problems::{one_input, prepare};
use super::search::{Schedule, stress};
use super::slow::find_slowest;
use super::view;
use super::wrong::reject_wrong;
use crate::find::Workspace;
use crate::judging::{Grader, Prepared};
use crate::model::usage::wrong_call;
use crate::model::{Profile, Verdict};
use crate::report::{self, Progress, Report, Style, totals_line};
use anyhow::Result;
use std::num::NonZero;
use std::time::Duration;

#[derive(Default)]
pub struct StressOptions {
    pub names: Vec<String>,
    pub profile: Profile,
    pub runs: Option<NonZero<usize>>,
    pub time: Option<Duration>,
    pub seed: Option<u64>,
    pub jobs: Option<NonZero<usize>>,
    pub size: Option<Size>,
    pub last: bool,
    pub skips_untouched: bool,
    pub slow: bool,
    pub print: bool,
    pub wrong: bool,
}

/// Returns whether nothing failed.
pub fn run(workspace: &Workspace, options: &StressOptions) -> Result<bool> {
    let mut names = workspace.select(&options.names)?;
    if options.skips_untouched {
        report::skip_untouched(workspace, &mut names);
    }
    let were_named = !options.names.is_empty();
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(
        workspace,
        options.profile,
        options.jobs.map(NonZero::get),
        &events,
    )?;
    let verdicts = match &names[..] {
        [name] if options.print && were_named => {
            let size = options.size.unwrap_or(Size::Level(10));
            let input = one_input(&mut grader, name, options.schedule().seed, size);
            progress.clear();
            return Ok(match input {
                Ok(input) => {
                    report::print_bytes(&input);
                    true
                }
                Err(failure) => {
                    report::fail_on_stderr(name, &failure);
                    false
                }
            });
        }
        _ if options.print => return Err(wrong_call("--print needs one problem")),
        _ if options.wrong => {
            let rejections = reject_wrong(&mut grader, &names, were_named)?;
            progress.print(&view::rejections(&rejections, Style::of(std::io::stdout())));
            let verdict = |is_rejected| {
                if is_rejected {
                    Verdict::Accepted
                } else {
                    Verdict::Error
                }
            };
            rejections
                .iter()
                .map(|it| verdict(it.result.is_ok()))
                .collect()
        }
        _ => search(&mut grader, &names, options, &progress)?,
    };
    let passed = verdicts
        .iter()
        .filter(|&&verdict| verdict == Verdict::Accepted)
        .count();
    let failed = verdicts
        .iter()
        .filter(|verdict| verdict.is_failure())
        .count();
    progress.print(&totals_line((passed, failed)));
    Ok(failed == 0)
}

/// Prints each problem's lines as they become known.
fn search(
    grader: &mut Grader,
    names: &[String],
    options: &StressOptions,
    progress: &Progress,
) -> Result<Vec<Verdict>> {
    let style = Style::of(std::io::stdout());
    let schedule = options.schedule();
    let mut verdicts = Vec::new();
    let were_named = !options.names.is_empty();
    for Prepared {
        name, submission, ..
    } in prepare(grader, names, were_named, options.slow)?
    {
        let mut warnings = submission
            .as_ref()
            .map(|it| it.problem().warnings.clone())
            .unwrap_or_default();
        let searched = submission.and_then(|submission| {
            if options.slow {
                let slowest = find_slowest(&submission, schedule, &mut grader.pool, grader.events)?;
                progress.print(&view::slowest(&name, &slowest, style));
                warnings.extend(slowest.warnings);
                return Ok(Verdict::Ran);
            }
            let stressed = stress(&submission, schedule, &mut grader.pool, grader.events)?;
            progress.print(&view::passed_line(
                &name,
                names,
                &stressed,
                schedule.seed,
                style,
            ));
            warnings.extend(stressed.warnings);
            Ok(stressed.verdict)
        });
        verdicts.push(searched.unwrap_or_else(|failure| {
            progress.print(&(report::render_failure(&name, &failure, style) + "\n"));
            failure.verdict
        }));
        progress.print(&Report::plain(style).warnings(&name, &warnings));
    }
    progress.print(&view::untested_line(names.len() - verdicts.len()));
    Ok(verdicts)
}

impl StressOptions {
    pub fn of(name: String, profile: Profile, slow: bool) -> Self {
        Self {
            names: vec![name],
            profile,
            slow,
            ..Self::default()
        }
    }
    fn schedule(&self) -> Schedule {
        let (runs, time) = match (self.runs, self.time) {
            (None, None) if self.slow => (usize::MAX, Duration::from_secs(10)),
            (None, None) => (1000, Duration::from_secs(3)),
            (runs, time) => (
                runs.map_or(usize::MAX, NonZero::get),
                time.unwrap_or(Duration::MAX),
            ),
        };
        Schedule {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
            runs,
            time,
        }
    }
}
