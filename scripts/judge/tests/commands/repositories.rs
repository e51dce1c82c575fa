//! `init.sh` and `update.sh`, with a copy of this project as the source.

use crate::process::{Background, Ran, run, wait_for};
use crate::workspace::{Workspace, command, git, project};
use std::process::Command;

const ADD_A_PROBLEM: &str = r#"mkdir -p problems/mine/src testcases/mine
    printf '[package]\nname = "mine"\nedition = "2024"\n' >problems/mine/Cargo.toml
    echo 'fn main() { println!("7"); }' >problems/mine/src/main.rs
    echo >testcases/mine/1.in; echo 7 >testcases/mine/1.out"#;

/// A folder with `source`, its `clone`, and a cache of its own.
struct Machine(Workspace);

impl Machine {
    fn new() -> Self {
        let machine = Self(Workspace::new());
        let copy = r#"rm -r scripts problems Cargo.toml; mkdir source
            tar -C "$PROJECT" --exclude target --exclude .git --exclude exports --exclude ./problems --exclude ./testcases -cf - . | tar -C source -xf -
            mkdir -p source/problems/lights-out/src source/testcases/lights-out
            touch source/problems/lights-out/src/main.rs source/testcases/lights-out/1.in
            git init --quiet source"#;
        machine.bash(copy).exits(0);
        machine.commit("source");
        let clone = r#"git clone --quiet "file://$PWD/source" clone; mkdir clone/scripts/judge/target
            cp "$PROJECT"/scripts/judge/target/{judge,record} clone/scripts/judge/target"#;
        machine.bash(clone).exits(0);
        machine
    }

    fn command(&self, script: &str) -> Command {
        let mut bash = command("bash");
        bash.args(["-ec", script]).current_dir(&self.0.root);
        bash.env("PROJECT", project())
            .env("XDG_CACHE_HOME", self.0.path("the cache"));
        bash.env("CARGO_NET_OFFLINE", "true");
        bash
    }

    fn bash(&self, script: &str) -> Ran {
        run(&mut self.command(script), "")
    }

    fn commit(&self, folder: &str) {
        git(&self.0.path(folder), &["add", "--all"]);
        git(
            &self.0.path(folder),
            &["commit", "--quiet", "--message", "change"],
        );
    }

    fn assert_unchanged(&self, folder: &str) {
        assert_eq!(
            self.bash(&format!("git -C {folder} status --porcelain"))
                .stdout,
            ""
        );
    }

    /// Commits a judge that is built in a moment, and only prints a word.
    fn release(&self, word: &str) {
        self.bash("cd source/scripts/judge; rm -rf src Cargo.lock")
            .exits(0);
        let manifest =
            "[package]\nname = 'judge'\nedition = '2024'\n[features]\nfull = []\n[workspace]";
        self.0.write("source/scripts/judge/Cargo.toml", manifest);
        self.0.write(
            "source/scripts/judge/src/main.rs",
            format!("fn main() {{ println!({word}); }}"),
        );
        self.commit("source");
    }
}

#[test]
fn a_new_repository_is_small_and_works_at_once_without_its_source() {
    let machine = Machine::new();
    machine.bash("clone/scripts/init.sh 'my own'").exits(0);
    let top = [
        ".git",
        ".gitattributes",
        ".github",
        ".gitignore",
        "Cargo.toml",
        "README.md",
        "problems",
        "scripts",
        "testcases",
    ];
    assert_eq!(machine.0.list("my own"), top);
    assert_eq!(machine.0.list("my own/.github/workflows"), ["ci.yml"]);
    let all = machine
        .bash("cd 'my own'; git ls-files --others -z | xargs -0 cat")
        .stdout;
    assert!(
        (100..=300).contains(&all.lines().count()),
        "{}",
        all.lines().count()
    );

    machine
        .bash("my\\ own/scripts/init.sh second --examples")
        .exits(0);
    assert_eq!(
        machine.0.list("second/problems"),
        [".gitkeep", "lights-out"]
    );
    machine.bash("rm -rf source clone").exits(0);
    machine
        .bash(&format!(
            "cd 'my own'; {ADD_A_PROBLEM}; scripts/export.sh mine; scripts/check.sh"
        ))
        .exits(0)
        .says(&["fn main"])
        .omits(&["Building"])
        .ends_with("1 passed, 0 failed");
}

#[test]
fn a_wrong_source_or_folder_changes_nothing() {
    let machine = Machine::new();
    let refuses = |flags: &str, words: &str| {
        machine
            .bash(&format!("clone/scripts/init.sh mine {flags}"))
            .exits(1)
            .says(&[words]);
    };
    refuses("--source nowhere", "cannot reach nowhere");
    refuses("--rev 1234567", "has no commit 1234567");
    assert!(!machine.0.path("mine").exists());
    machine.0.write("mine/scripts/check.sh", "my own");
    refuses("", "in the way");
    assert_eq!(machine.0.list("mine"), ["scripts"]);

    machine.0.remove("mine/scripts");
    machine.0.write("mine/README.md", "my own");
    let installed = "clone/scripts/judge/target/judge";
    machine
        .bash(&format!("{installed} check"))
        .exits(2)
        .says(&["judge init"]);
    let ran = machine
        .bash(&format!("{installed} init mine"))
        .exits(2)
        .says(&["--source URL"]);
    assert_eq!(ran.stderr.lines().count(), 1);
    machine
        .bash(&format!("{installed} init mine --source source"))
        .exits(0)
        .says(&["Left README.md"]);
    assert_eq!(machine.0.read("mine/README.md"), "my own");
    refuses("", "already");
}

#[test]
fn a_clone_is_converted_in_place_and_loses_no_work() {
    let machine = Machine::new();
    let work = "echo '# mine' >>Cargo.toml; echo mine >docs/notes.md; echo edited >>docs/ci.md";
    machine
        .bash(&format!("cd clone; {ADD_A_PROBLEM}; {work}"))
        .exits(0);
    machine.0.write("clone/scripts/judge/notes.txt", "mine");
    machine.commit("clone");
    machine
        .bash("cd clone; scripts/init.sh .")
        .exits(1)
        .says(&["docs/ci.md", "scripts/judge/notes.txt"])
        .omits(&["notes.md"]);
    machine.assert_unchanged("clone");

    machine
        .bash("cd clone; git checkout HEAD~ docs/ci.md; rm scripts/judge/notes.txt")
        .exits(0);
    machine.commit("clone");
    machine
        .bash("git clone --quiet --bare clone fork; cd clone; scripts/init.sh . --source ../fork")
        .exits(1)
        .says(&["problems of your own"]);
    // Another clone's judge does the work, since this one would be rebuilt for its template.
    machine
        .0
        .write("clone/scripts/judge/templates/main.rs", "// my template\n");
    let convert = r#"git clone --quiet source other; cp -R clone/scripts/judge/target other/scripts/judge
        other/scripts/init.sh clone"#;
    machine.bash(convert).exits(0);
    assert!(!machine.0.path("clone/scripts/judge").exists());
    assert_eq!(machine.0.list("clone/docs"), ["notes.md"]);
    assert_eq!(machine.0.list("clone/.github"), ["workflows"]);
    assert_eq!(
        machine.0.read("clone/.templates/main.rs"),
        "// my template\n"
    );
    assert!(machine.0.read("clone/Cargo.toml").ends_with("# mine\n"));
    machine
        .bash("cd clone; git log --oneline; scripts/check.sh mine")
        .exits(0)
        .omits(&["Building"]);
}

#[test]
fn an_update_builds_first_and_keeps_what_the_user_has_edited() {
    let machine = Machine::new();
    let edit = "echo '# mine' >>scripts/run.sh; rm scripts/bench.sh";
    machine
        .bash(&format!(
            "clone/scripts/init.sh mine; cd mine; {ADD_A_PROBLEM}; {edit}"
        ))
        .exits(0);
    machine.commit("mine");
    machine
        .bash("mine/scripts/update.sh")
        .exits(0)
        .says(&["already"]);
    machine.release("does not compile");
    machine
        .bash("mine/scripts/update.sh")
        .exits(1)
        .says(&["nothing has changed"]);
    machine
        .bash("mine/scripts/update.sh --source nowhere")
        .exits(1);
    machine.assert_unchanged("mine");

    let change = r"cd source; printf '\n## Format 99\n\n- Rename a key.\n' >>docs/changelog.md
        for file in scripts/{run,check,bench}.sh .github/workflows/ci.yml Cargo.toml; do echo '# new' >>$file; done";
    machine.bash(change).exits(0);
    machine.release("\"newer\"");
    machine
        .bash("mine/scripts/update.sh")
        .exits(0)
        .says(&[
            "Left scripts/run.sh",
            "Left out scripts/bench.sh",
            "## Format 99\n- Rename a key.",
        ])
        .omits(&["Format 5"]);
    let changed = machine.bash("git -C mine status --porcelain").stdout;
    assert_eq!(
        changed,
        " M .github/workflows/ci.yml\n M scripts/check.sh\n M scripts/judge.pin\n"
    );
    machine
        .bash("mine/scripts/check.sh")
        .exits(0)
        .omits(&["Building"])
        .ends_with("newer");
}

#[test]
fn the_pinned_judge_is_built_once_also_after_a_killed_build() {
    let machine = Machine::new();
    machine.release("\"pinned\"");
    machine
        .bash("clone/scripts/init.sh mine --rev HEAD; sed -i.old 's/$/\r/' mine/scripts/judge.pin")
        .exits(0);
    machine.release("\"later\"");
    machine
        .bash("mv source gone; mine/scripts/check.sh")
        .exits(1)
        .says(&["cannot fetch"]);

    machine.0.write_script(
        "bin/cargo",
        "touch \"$XDG_CACHE_HOME/started\"; exec sleep 600",
    );
    let mut killed = Background::start(
        machine.command("mv gone source; PATH=$PWD/bin:$PATH exec mine/scripts/check.sh"),
    );
    wait_for("the build", || machine.0.path("the cache/started").exists());
    killed.signal("KILL");
    let ran = machine
        .bash("mine/scripts/check.sh & mine/scripts/new.sh; wait $!")
        .exits(0);
    assert_eq!(ran.stdout, "pinned\npinned\n");
    assert_eq!(ran.stderr.lines().count(), 1, "{}", ran.stderr);
}

#[test]
fn only_shipped_problems_are_linted() {
    let machine = Machine::new();
    let names = machine.bash(&format!("cd clone; {ADD_A_PROBLEM}; .ci/on-shipped echo"));
    assert_eq!(names.stdout, "lights-out\n");
    machine
        .bash("cd clone; rm -r problems/lights-out; .ci/on-shipped false")
        .exits(0);
}
