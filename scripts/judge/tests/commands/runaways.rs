//! Solutions that would never end, and what is left after them.

use crate::process::{Background, wait_for};
use crate::workspace::{Workspace, reading};

/// Run with an argument, it is the child that a solution leaves behind.
const RUNAWAY: &str = r#"
    let forever = || loop { std::thread::sleep(std::time::Duration::from_secs(1)) };
    if std::env::args().len() > 1 { forever() }
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    child.arg("child").stdin(std::process::Stdio::null());
    let line = "x".repeat(1000);
    match input {
        "loop" => loop { std::hint::black_box(()) },
        "sleep" => forever(),
        "print" => loop { println!("{line}") },
        "debug" => loop { eprintln!("{line}") },
        "allocate" => loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); },
        "ask for the moon" => _ = std::hint::black_box(Vec::<u8>::with_capacity(1 << 60)),
        "leave a child" => _ = child.spawn().unwrap(),
        "wait for a child" => _ = child.status(),
        "detach a child" => _ = std::os::unix::process::CommandExt::process_group(&mut child, 0).spawn().unwrap(),
        _ => unreachable!(),
    }"#;

fn assert_nothing_is_left(workspace: &Workspace) {
    assert_eq!(workspace.processes(), [""; 0]);
    assert_eq!(workspace.list("../tmp"), [""; 0]);
}

#[test]
fn all_runaways_at_once_end_with_their_verdicts() {
    let workspace = Workspace::new();
    workspace.problem(
        "away",
        "time-limit-ms = 500\nmemory-limit-mib = 32\noutput-limit-mib = 1",
        &reading(RUNAWAY),
    );
    let mut cases = vec![
        ("tle", "loop"),
        ("tle", "sleep"),
        ("ole", "print"),
        ("tle", "debug"),
        ("mle", "allocate"),
        ("mle", "ask for the moon"),
        ("ac", "leave a child"),
        ("tle", "wait for a child"),
    ];
    cases.extend(cfg!(target_os = "linux").then_some(("ac", "detach a child")));
    for (verdict, input) in &cases {
        workspace.case(&format!("away/{verdict}-{input}"), input, "");
    }
    workspace.assert_verdicts_are_as_named(cases.len());
    assert_nothing_is_left(&workspace);
}

#[test]
fn an_interrupt_leaves_no_process_and_no_file() {
    let workspace = Workspace::new();
    workspace.problem("away", "time-limit-ms = 3600000", &reading(RUNAWAY));
    workspace.case("away/a", "wait for a child", "");
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mut check = Background::start(workspace.command("check.sh"));
        wait_for("the child's start", || {
            workspace
                .processes()
                .iter()
                .any(|line| line.ends_with("away child"))
        });
        check.signal(signal);
        // A judge that is killed outright leaves the cleaning to its launchers.
        if signal == "KILL" {
            wait_for("the clean-up", || workspace.processes().is_empty());
        }
        assert_nothing_is_left(&workspace);
    }
}

#[test]
fn waiting_for_a_core_is_not_held_against_a_solution() {
    let workspace = Workspace::new();
    // Each spins for 1.5 s by the clock, and gets a sixteenth of a core.
    let body = "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 1500 {}";
    let cases = 16 * std::thread::available_parallelism().unwrap().get();
    workspace.problem("busy", "time-limit-ms = 300", &reading(body));
    for case in 0..cases {
        workspace.case(&format!("busy/{case}"), "", "");
    }
    let report = workspace
        .run(&format!("check.sh --json --jobs {cases}"))
        .exits(0)
        .json();
    let cases = report["problems"][0]["cases"].as_array().unwrap();
    assert!(
        cases
            .iter()
            .any(|case| case["wall_ms"].as_u64() > Some(300)),
        "no case had to wait"
    );
}

#[test]
fn an_interrupt_is_a_quiet_stop() {
    let workspace = Workspace::new();
    workspace.problem("away", "time-limit-ms = 3600000", &reading(RUNAWAY));
    workspace.case("away/a", "sleep", "");
    workspace.write("testcases/away/input.spec", "\"sleep\"");
    for (line, signal) in [
        ("stress.sh", "INT"),
        ("check.sh", "INT"),
        ("check.sh --watch away", "HUP"),
        ("export.sh away", "HUP"),
    ] {
        let mut running = Background::start(workspace.command(&format!("{line} >log 2>&1")));
        wait_for("the solution's start", || {
            workspace
                .processes()
                .iter()
                .any(|it| it.ends_with("-away") || it.ends_with("/main"))
        });
        running.signal(signal);
        assert_nothing_is_left(&workspace);
        assert!(
            !workspace.read("log").contains("ERR"),
            "{}",
            workspace.read("log")
        );
    }
    assert_eq!(
        workspace.list("testcases/away"),
        ["a.in", "a.out", "input.spec"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let workspace = Workspace::new();
    workspace.problem(
        "loud",
        "",
        r#"fn main() { println!("{}", "x".repeat(1 << 20)) }"#,
    );
    workspace.case("loud/a", "1", "x".repeat(1 << 20));
    workspace
        .run("check.sh --json >/dev/full")
        .exits(1)
        .says(&["cannot write to standard output"]);

    let mut small_disk = crate::workspace::command("unshare");
    let script =
        "mount -t tmpfs -o size=256k none ../tmp && echo mounted && TMPDIR=../tmp scripts/check.sh";
    let Some(ran) = small_disk
        .args(["-rm", "sh", "-c", script])
        .current_dir(&workspace.root)
        .output()
        .ok()
        .filter(|it| !it.stdout.is_empty())
    else {
        return eprintln!("this machine lets no user mount a small disk");
    };
    let report = String::from_utf8_lossy(&ran.stdout);
    assert!(
        report.contains("ERR loud") && report.contains("is full"),
        "{report}"
    );
}
