//! Builds packages with the same dependencies in one mirror.

use super::attempt::Attempt;
use super::cargo::Cargo;
use super::messages::{BuildLog, Diagnostic};
use super::mirror::Mirror;
use super::outputs::{Compiled, Job, JobOutput};
use crate::find::Workspace;
use crate::model::Event;
use crate::model::{Events, Profile};
use crate::system::cleanup;
use anyhow::{Result, bail};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// How often a build is repeated for sources that are outdated or still changing.
const MOST_ATTEMPTS: usize = 5;

/// How a batch is compiled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BuildOptions {
    pub profile: Profile,
    pub overflow_checks: Option<bool>,
    /// `CARGO_MANIFEST_DIR` must be the user's folder, not the mirror's.
    pub names_its_folder: bool,
}

pub struct Batch<'a> {
    pub workspace: &'a Workspace,
    pub build_options: BuildOptions,
    /// The arguments of `cargo rustc`, in place of a plain build.
    pub rustc_call: Option<Vec<String>>,
    pub events: Events<'a>,
    /// Puts an executable where later builds do not replace it.
    pub keep: &'a dyn Fn(&Path) -> Result<PathBuf>,
}

impl Batch<'_> {
    /// Cargo lists an executable's files only when the whole call succeeds. So the jobs that fail
    /// are left out, and the rest is asked for again.
    pub fn build(&self, jobs: &[&Job]) -> Result<Vec<Compiled>> {
        let mut attempt = Attempt::new(jobs.iter().map(|job| &*job.source).collect());
        let mut open = jobs.to_vec();
        let mut settled: Vec<Compiled> = Vec::new();
        while !open.is_empty() {
            let some = self.settle_some(&open, &mut attempt)?;
            let sources: HashSet<_> = some.iter().map(|(program, _)| &program.source).collect();
            open.retain(|job| !sources.contains(&job.source));
            settled.extend(some);
        }
        let places: HashMap<_, _> = jobs.iter().map(|job| &job.source).zip(0..).collect();
        settled.sort_by_key(|(program, _)| places[&program.source]);
        Ok(settled)
    }

    fn settle_some(&self, jobs: &[&Job], attempt: &mut Attempt) -> Result<Vec<Compiled>> {
        let packages: Vec<_> = jobs.iter().map(|job| &job.package).collect();
        let mirror = Mirror::write(self.workspace, &packages)?;
        let log = self.call_cargo(jobs, &mirror, attempt)?;
        let is_unexplained = !log.succeeded && log.errors().next().is_none();
        if is_unexplained
            && jobs.len() > 1
            && log.artifacts.iter().all(|it| it.executable.is_none())
        {
            drop(mirror);
            // One bad manifest stops cargo for all, so find it by halves.
            let (first, second) = jobs.split_at(jobs.len() / 2);
            let mut halves = self.build(first)?;
            halves.extend(self.build(second)?);
            return Ok(halves);
        }

        let job_output = |&job| JobOutput {
            workspace: self.workspace,
            job,
            log: &log,
            mirror: &mirror,
        };
        let mut makeups: Vec<_> = jobs.iter().map(job_output).collect();
        let is_unlinked = |job_output: &JobOutput| job_output.executable().is_none();
        if !log.succeeded && makeups.iter().any(is_unlinked) {
            makeups.retain(is_unlinked);
        }
        makeups
            .iter()
            .map(|job_output| self.kept(job_output.compiled()?))
            .collect()
    }

    fn call_cargo(
        &self,
        jobs: &[&Job],
        mirror: &Mirror,
        attempt: &mut Attempt,
    ) -> Result<BuildLog> {
        let events = |event| match event {
            Event::SlowStep(line) => (self.events)(Event::SlowStep(with_helpers_named(line, jobs))),
            other => (self.events)(other),
        };
        let mut cargo = Cargo::new(self.workspace, mirror.manifest(), &events);
        cargo.profile = self.build_options.profile;
        cargo.overflow_checks = self.build_options.overflow_checks;
        if self.build_options.names_its_folder {
            cargo.wrapper = Some(mirror.folder_wrapper()?);
        }
        for _ in 0..MOST_ATTEMPTS {
            if let Some(log) = attempt.build(&cargo, mirror, self.rustc_call.as_deref())? {
                if !log.succeeded {
                    self.ensure_room(&log)?;
                }
                return Ok(log);
            }
        }
        bail!("its sources keep changing while it is built; try again")
    }

    fn kept(&self, (mut program, refusal): Compiled) -> Result<Compiled> {
        program.profile = self.build_options.profile;
        if refusal.is_none() {
            program.executable = (self.keep)(&program.executable)?;
        }
        Ok((program, refusal))
    }

    fn ensure_room(&self, report: &BuildLog) -> Result<()> {
        let said = report
            .errors()
            .map(Diagnostic::rendered)
            .collect::<String>()
            + &report.log;
        cleanup::ensure_room(&std::env::temp_dir(), &said)?;
        cleanup::ensure_room(&self.workspace.target, &said)
    }
}

/// Cargo knows a helper only by the name that was made up for its package.
fn with_helpers_named(line: String, jobs: &[&Job]) -> String {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    for job in jobs.iter().filter(|job| job.package.original.is_none()) {
        if let Some((verb, _)) = line.split_once(&name_of(&job.package.place)) {
            return format!(
                "{verb}{} of {}",
                name_of(&job.source),
                name_of(job.manifest.parent().unwrap_or(&job.manifest))
            );
        }
    }
    line
}
