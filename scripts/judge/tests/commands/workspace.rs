//! A temporary workspace with the project's scripts, in a path with a space.

use crate::process::{Ran, run};
use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

/// By default the server restarts whenever its last client leaves, and may refuse the next.
pub const XVFB_FLAGS: &str = "--auto-servernum --server-args=-noreset";

/// Prints its input, so that a case chooses the output too.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// The same by other code, since a program is never its own reference.
pub const OTHER_ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";

const PLAIN_MANIFEST: &str = r#"
[workspace]
members = ["problems/*"]
resolver = "3"
package.edition = "2024"
lints.rust = {}
"#;
const PINS: &str = r#"
dependencies.proconio = { version = "=0.5.0", features = ["derive"] }
dependencies.itertools = "=0.14.0"
"#;

pub fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .canonicalize()
        .unwrap()
}

/// A folder that outlives the tests, in cargo's target folder.
pub fn lasting_folder(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name(name)
}

/// A program that has its whole input in `input`, without the whitespace around it.
pub fn reading(body: &str) -> String {
    format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap(); let input = text.trim(); {body} }}"
    )
}

/// A command that sees none of the settings of whoever runs the tests.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    let settings = "CI CARGO_TARGET_DIR GITHUB_ACTIONS GITHUB_STEP_SUMMARY GITHUB_WORKSPACE GIT_DIR GIT_INDEX_FILE NO_COLOR CLICOLOR_FORCE CXX";
    for name in settings.split(' ') {
        command.env_remove(name);
    }
    command.env("GIT_CONFIG_GLOBAL", "/dev/null");
    command
}

/// Whether a test that needs these tools can run. Under CI it must; elsewhere it is named as skipped.
pub fn has_tools(tools: &[&str]) -> bool {
    let is_missing = |tool: &&&str| {
        let found = command("bash")
            .args(["-c", "command -v \"$0\"", tool])
            .output();
        !found.unwrap().status.success()
    };
    let Some(tool) = tools.iter().find(is_missing) else {
        return true;
    };
    skip_for_want_of(tool);
    false
}

pub fn skip_for_want_of(tool: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI lacks {tool}");
    let thread = std::thread::current();
    // `eprintln!` would be hidden once the test has passed.
    let line = format!("skipped {}, for want of {tool}\n", thread.name().unwrap());
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

pub fn has_real_clipboard() -> bool {
    has_tools(&["xvfb-run", "xclip"])
}

pub fn git(folder: &Path, args: &[&str]) {
    let identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
    ];
    let dates =
        ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "2000-01-01T00:00:00Z"));
    run(
        command("git")
            .current_dir(folder)
            .envs(dates)
            .args(identity)
            .args(args),
        "",
    )
    .exits(0);
}

pub struct Workspace {
    pub root: PathBuf,
    /// The judge's `TMPDIR`.
    pub temporary: PathBuf,
    _folder: tempfile::TempDir,
    needs_crates: bool,
}

impl Workspace {
    /// For solutions that need only std, which build in a moment.
    pub fn new() -> Self {
        static BUILD_THE_JUDGE: Once = Once::new();
        BUILD_THE_JUDGE.call_once(|| {
            run(
                command(project().join("scripts/judge.sh")).args(["new", "--help"]),
                "",
            )
            .exits(0);
        });
        let folder = tempfile::tempdir().unwrap();
        let [root, temporary] =
            ["my work", "tmp"].map(|name| folder.path().canonicalize().unwrap().join(name));
        for folder in [&root.join("scripts"), &root.join("problems"), &temporary] {
            fs::create_dir_all(folder).unwrap();
        }
        for name in ["judge", "check", "export", "stress", "new", "run", "bench"] {
            let script = format!("scripts/{name}.sh");
            symlink(project().join(&script), root.join(&script)).unwrap();
        }
        symlink(project().join("scripts/judge"), root.join("scripts/judge")).unwrap();
        let workspace = Self {
            root,
            temporary,
            _folder: folder,
            needs_crates: false,
        };
        workspace.write_manifest("");
        workspace
    }

    /// The same, where a new problem needs only std too.
    pub fn without_crates() -> Self {
        let workspace = Self::new();
        let manifest = include_str!("../../templates/manifest.toml").lines();
        let lines =
            manifest.filter(|line| !line.starts_with("proconio") && !line.starts_with("itertools"));
        workspace.write(
            ".templates/manifest.toml",
            lines.map(|line| format!("{line}\n")).collect::<String>(),
        );
        workspace.write(".templates/main.rs", "//! {{title}}\nfn main() {}\n");
        workspace
    }

    /// A script for bash at the root, with a display and a clipboard of its own.
    pub fn under_xvfb(&self, script: &str) -> Command {
        let mut command = command("xvfb-run");
        command
            .args(XVFB_FLAGS.split(' '))
            .args(["bash", "-c", script])
            .current_dir(&self.root);
        command.env_remove("WAYLAND_DISPLAY");
        command
    }

    /// For solutions that use the crates. Such tests share one lasting target folder.
    pub fn with_crates() -> Self {
        let mut workspace = Self::new();
        let target = lasting_folder("shared-target");
        fs::create_dir_all(&target).unwrap();
        workspace.needs_crates = true;
        symlink(target, workspace.path("target")).unwrap();
        workspace.write_manifest(PINS);
        _ = fs::copy(project().join("Cargo.lock"), workspace.path("Cargo.lock"));
        workspace
    }

    /// A root manifest with the project's own profile, and further lines under `[workspace]`.
    pub fn write_manifest(&self, lines: &str) {
        let ours: toml::Table = fs::read_to_string(project().join("Cargo.toml"))
            .unwrap()
            .parse()
            .unwrap();
        let profile = ours["profile"].clone();
        self.write(
            "Cargo.toml",
            format!(
                "{PLAIN_MANIFEST}{lines}\n{}",
                toml::toml! { profile = profile }
            ),
        );
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// The sorted names in a folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    pub fn remove(&self, path: &str) {
        let path = self.path(path);
        fs::remove_file(&path)
            .or_else(|_| fs::remove_dir_all(&path))
            .unwrap();
    }

    pub fn write_script(&self, path: &str, body: &str) {
        self.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Adds a problem with these lines under `[package.metadata.judge]`.
    pub fn problem(&self, name: &str, settings: &str, source: &str) {
        let manifest = format!(
            "[package]\nname = {name:?}\nedition.workspace = true\n[package.metadata.judge]\n"
        );
        self.solve(name, source);
        self.write(&format!("problems/{name}/Cargo.toml"), manifest + settings);
    }

    /// Adds a library crate in `folder`, with further lines in its manifest.
    pub fn library(&self, folder: &str, lines: &str, source: &str) {
        let name = folder.rsplit('/').next().unwrap();
        self.write(
            &format!("{folder}/Cargo.toml"),
            format!("[package]\nname = {name:?}\n{lines}"),
        );
        self.write(&format!("{folder}/src/lib.rs"), source);
    }

    pub fn solve(&self, name: &str, source: &str) {
        self.write(&format!("problems/{name}/src/main.rs"), source);
    }

    /// Adds a case, which is named as `problem/case`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(&format!("testcases/{name}.in"), input);
        self.write(&format!("testcases/{name}.out"), expected);
    }

    /// Adds a problem that passes its one case, `a`.
    pub fn passing(&self, name: &str) {
        self.problem(name, "", ECHO);
        self.case(&format!("{name}/a"), "1\n", "1\n");
    }

    /// A line for bash at the root, with `scripts/` in front.
    pub fn command(&self, line: &str) -> Command {
        let mut command = command("bash");
        command.args(["-c", &format!("exec env scripts/{line}")]);
        command
            .current_dir(&self.root)
            .env("TMPDIR", &self.temporary);
        // Building the judge has fetched all that a plain workspace needs.
        command.envs((!self.needs_crates).then_some(("CARGO_NET_OFFLINE", "true")));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: &str) -> Ran {
        run(&mut self.command(line), input)
    }

    /// Judges everything. Each case, and each problem without any, is named for its verdict: `wa-swapped`.
    #[track_caller]
    pub fn assert_verdicts_are_as_named(&self, count: usize) {
        let ran = self.run("check.sh --json");
        let report = ran.json();
        let mut verdicts = Vec::new();
        for problem in report["problems"].as_array().unwrap() {
            let cases = problem["cases"].as_array().unwrap();
            for judged in if cases.is_empty() {
                std::slice::from_ref(problem)
            } else {
                cases
            } {
                let wanted = judged["name"]
                    .as_str()
                    .unwrap()
                    .split('-')
                    .next()
                    .unwrap()
                    .to_uppercase();
                assert_eq!(
                    judged["verdict"], wanted,
                    "in {}: {judged:#}",
                    problem["name"]
                );
                verdicts.push(wanted);
            }
        }
        let passed = verdicts.iter().filter(|verdict| *verdict == "AC").count();
        assert_eq!(
            (verdicts.len(), &report["passed"], &report["failed"]),
            (count, &passed.into(), &(count - passed).into())
        );
        ran.exits(i32::from(passed < count));
    }

    /// The command lines of the processes that run a file of this workspace.
    pub fn processes(&self) -> Vec<String> {
        let listing = command("ps")
            .args(["-A", "-ww", "-o", "args="])
            .output()
            .unwrap()
            .stdout;
        let folder = self.root.parent().unwrap().to_str().unwrap();
        String::from_utf8_lossy(&listing)
            .lines()
            .filter(|line| line.contains(folder))
            .map(String::from)
            .collect()
    }
}
