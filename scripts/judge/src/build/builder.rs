//! Builds solutions and helpers, each as if it were alone, and keeps them for this run.

use super::advice::{missing_crates, with_crate_hint};
use super::outputs::{Compiled, Job, Refusal};
use super::package::Package;
use super::rust::{Batch, BuildOptions};
use super::variant::Variant;
use super::{cpp, mirror, python};
use crate::find::{Workspace, entries, files_below, resolved};
use crate::judges::Pin;
use crate::model::Ingredients;
use crate::model::{Events, Failure, Helper, Label, Language, Problem, Profile, Program, Verdict};
use crate::source;
use crate::system::cleanup;
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};

/// A problem's solution, or one of its other programs.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub problem: &'a Problem,
    pub source: &'a Path,
}

pub struct Built {
    /// After a failure it has no executable, and only the files that are known.
    pub program: Program,
    pub failure: Option<Failure>,
    /// The well-known crates that it has failed for want of.
    pub missing_crates: Vec<Pin>,
}

/// What became of each source that was asked for.
#[derive(Default)]
pub struct Programs(HashMap<PathBuf, Built>);

pub struct Builder<'a> {
    pub(super) workspace: &'a Workspace,
    /// For solutions. Helpers are always optimised.
    profile: Profile,
    pub(super) events: Events<'a>,
    /// This run's own folder of executables.
    kept: OnceLock<PathBuf>,
    kept_count: AtomicUsize,
    /// By problem, for all of its programs that were built.
    made_of: Mutex<HashMap<String, Ingredients>>,
}

impl<'a> Target<'a> {
    pub fn solution(problem: &'a Problem) -> Self {
        Self {
            problem,
            source: &problem.source,
        }
    }

    fn is_solution(self) -> bool {
        self.source == self.problem.source
    }

    /// The solution, the brute force and the wrong solutions share the problem's arithmetic.
    fn solves_the_problem(self) -> bool {
        let helper = self
            .problem
            .helpers
            .iter()
            .find(|(_, source)| source == self.source);
        helper.is_none_or(|(helper, _)| *helper == Helper::Brute)
    }

    /// Whether it asks cargo for its own folder, perhaps to name a file beyond that.
    fn names_its_folder(self) -> bool {
        let files = files_below(&self.problem.folder).unwrap_or_default();
        let mut sources = files
            .iter()
            .filter(|file| Language::of(file) == Some(Language::Rust));
        self.is_solution() && sources.any(|file| source::names_its_folder(file))
    }
}

impl Programs {
    pub fn get(&self, source: &Path) -> Result<Program, Failure> {
        let built = &self.0[source];
        built
            .failure
            .clone()
            .map_or_else(|| Ok(built.program.clone()), Err)
    }

    pub fn insert(&mut self, source: &Path, built: Built) {
        self.0.insert(source.into(), built);
    }

    pub fn take(&mut self, source: &Path) -> Option<Built> {
        self.0.remove(source)
    }

    pub fn built(&self, source: &Path) -> Option<&Built> {
        self.0.get(source)
    }
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, profile: Profile, events: Events<'a>) -> Self {
        Self {
            workspace,
            profile,
            events,
            kept: OnceLock::new(),
            kept_count: AtomicUsize::new(0),
            made_of: Mutex::default(),
        }
    }

    pub fn made_of(&self, problem: &str) -> Ingredients {
        let all = self.made_of.lock().expect("no build panics");
        all.get(problem).cloned().unwrap_or_default()
    }

    pub fn build(&self, targets: &[Target]) -> Result<Programs> {
        let mut programs = Programs::default();
        let mut batches: BTreeMap<_, Vec<(Target, Job)>> = BTreeMap::new();
        for &target in targets {
            let compiled = match Language::of(target.source) {
                Some(Language::Cpp) => self.compile_cpp(target.source),
                Some(Language::Python) => python::program(target.source).map(|it| (it, None)),
                _ => {
                    let job = self.job(target)?;
                    // The batch with the most crates goes first, since cargo builds these side by side.
                    let order = Reverse(job.package.dependency_count());
                    let signature = job.package.dependency_signature();
                    let key = (
                        !target.is_solution(),
                        order,
                        signature,
                        self.build_options(target),
                    );
                    batches.entry(key).or_default().push((target, job));
                    continue;
                }
            };
            programs.0.insert(
                target.source.into(),
                self.conclude(target, compiled.map_err(Failure::from)),
            );
        }
        for ((.., build_options), members) in &batches {
            let batch = Batch {
                workspace: self.workspace,
                build_options: *build_options,
                rustc_call: None,
                events: self.events,
                keep: &|path| self.keep(path),
            };
            let jobs: Vec<_> = members.iter().map(|(_, job)| job).collect();
            let mut compiled = batch
                .build(&jobs)
                .map(Vec::into_iter)
                .map_err(Failure::from);
            for (target, _) in members {
                let own = compiled
                    .as_mut()
                    .map(|all| all.next().expect("each job has a result"));
                programs.0.insert(
                    target.source.into(),
                    self.conclude(*target, own.map_err(|failure| failure.clone())),
                );
            }
        }
        Ok(programs)
    }

    pub fn build_variant(&self, problem: &Problem, variant: Variant) -> Result<Program, Failure> {
        let target = Target::solution(problem);
        let mut job = self.job(target)?;
        let binary = format!("{}--{}", problem.name, variant.name());
        job.package.manifest["bin"][0]["name"] = binary.as_str().into();
        let mut build_options = BuildOptions {
            profile: Profile::Release,
            ..self.build_options(target)
        };
        if variant == Variant::Wrapping {
            build_options.overflow_checks = Some(false);
        }
        let mut flags = ["--package", &problem.name, "--bin", &binary, "--"]
            .map(String::from)
            .to_vec();
        flags.extend(variant.rustc_flags(self.workspace, problem));
        let batch = Batch {
            workspace: self.workspace,
            build_options,
            rustc_call: Some(flags),
            events: self.events,
            keep: &|path| self.keep(path),
        };
        let Built {
            mut program,
            failure,
            ..
        } = self.conclude(target, Ok(batch.build(&[&job])?.remove(0)));
        if variant == Variant::Traced {
            program.profile = Profile::Debug;
        }
        failure.map_or(Ok(program), Err)
    }

    fn build_options(&self, target: Target) -> BuildOptions {
        let overflow_checks = target.problem.settings.overflow_checks;
        BuildOptions {
            profile: if target.is_solution() {
                self.profile
            } else {
                Profile::Release
            },
            overflow_checks: overflow_checks.filter(|_| target.solves_the_problem()),
            names_its_folder: target.names_its_folder(),
        }
    }

    fn job(&self, target: Target) -> Result<Job> {
        let package = if target.is_solution() {
            Package::solution(target.problem)
        } else {
            Package::helper(self.workspace, target.problem, target.source)?
        };
        Ok(Job {
            package,
            source: target.source.into(),
            manifest: target.problem.folder.join("Cargo.toml"),
        })
    }

    fn compile_cpp(&self, source: &Path) -> Result<Compiled> {
        let _lock = mirror::lock(self.workspace)?;
        Ok(match cpp::compile(self.workspace, source, self.events)? {
            Ok(program) => (
                Program {
                    executable: self.keep(&program.executable)?,
                    ..program
                },
                None,
            ),
            Err(errors) => (only(source), Some(Refusal::Compiler(errors, Vec::new()))),
        })
    }

    /// Says whose fault a failed build is.
    fn conclude(&self, target: Target, compiled: Result<Compiled, Failure>) -> Built {
        let (program, refusal) = match compiled {
            Ok(compiled) => compiled,
            Err(failure) => {
                return Built {
                    program: only(target.source),
                    failure: Some(failure),
                    missing_crates: Vec::new(),
                };
            }
        };
        let mut all = self.made_of.lock().expect("no build panics");
        all.entry(target.problem.name.clone())
            .or_default()
            .add(&program);
        let of_helper = || {
            Failure::error(format!(
                "{} does not compile",
                self.workspace.show(target.source)
            ))
        };
        let compiler = if program.language() == Some(Language::Cpp) {
            Label::Compiler
        } else {
            Label::Rustc
        };
        let missing_crates = match &refusal {
            Some(Refusal::Compiler(_, errors)) => missing_crates(target.problem, errors),
            _ => Vec::new(),
        };
        let failure = refusal.map(|refusal| match (refusal, target.is_solution()) {
            (Refusal::Compiler(log, _), true) => {
                let failure = Failure::new(Verdict::CompileError, "it does not compile");
                with_crate_hint(
                    failure.with(compiler, &log),
                    target.problem,
                    &missing_crates,
                )
            }
            (Refusal::Cargo(log), true) => {
                Failure::error("cargo did not build it").with(Label::Cargo, &log)
            }
            (Refusal::Compiler(log, _), false) => of_helper().with(compiler, &log),
            (Refusal::Cargo(log), false) => of_helper().with(Label::Cargo, &log),
        });
        Built {
            program,
            failure,
            missing_crates,
        }
    }

    /// Links an executable into this run's folder. A compiler replaces its output, and never
    /// writes into it, so the link keeps this very build. The caller holds the build lock.
    fn keep(&self, executable: &Path) -> Result<PathBuf> {
        if self.kept.get().is_none() {
            _ = self
                .kept
                .set(new_run_folder(&self.workspace.cache().join("runs"))?);
        }
        let number = self.kept_count.fetch_add(1, Relaxed);
        let name = format!(
            "{number}-{}",
            executable.file_name().unwrap_or_default().display()
        );
        let kept = self.kept.get().expect("it was just set").join(name);
        fs::hard_link(executable, &kept).or_else(|_| fs::copy(executable, &kept).map(drop))?;
        Ok(kept)
    }
}

/// A folder that stays locked while this process lives. Those of killed judges are removed.
fn new_run_folder(parent: &Path) -> Result<PathBuf> {
    fs::create_dir_all(parent)?;
    for (_, entry) in entries(parent)? {
        if File::open(entry.path()).is_ok_and(|folder| folder.try_lock().is_ok()) {
            _ = fs::remove_dir_all(entry.path());
        }
    }
    let folder = cleanup::scratch_in(parent, "run")?;
    let lock = File::open(&folder)?;
    lock.lock()?;
    std::mem::forget(lock);
    Ok(folder)
}

/// A program of which nothing but its source is known.
fn only(source: &Path) -> Program {
    Program {
        source: source.into(),
        files: vec![resolved(source)],
        ..Program::default()
    }
}
