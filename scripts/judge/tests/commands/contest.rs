//! Contests that are played on the screen.

use crate::listening::{Listener, problem};
use crate::process::{run, wait_for};
use crate::screen::WATCH;
use crate::screen::{Screen, fake_clipboard};
use crate::sites::SUM;
use crate::unsure::{SAME, digit, digits};
use crate::workspace::{ECHO, Workspace, XVFB_FLAGS, has_real_clipboard, reading};

const REVERSE: &str = r#"let items: Vec<_> = input.split_whitespace().skip(1).collect(); println!("{}", Vec::from_iter(items.into_iter().rev()).join(" "));"#;

fn summing(integer: &str) -> String {
    reading(&format!(
        "let items = input.split_whitespace().skip(1).flat_map(str::parse::<{integer}>); println!(\"{{}}\", items.fold(0, |a, b| a + b));"
    ))
}

#[test]
fn problems_go_from_arrival_to_the_clipboard() {
    let workspace = Workspace::without_crates();
    fake_clipboard(&workspace);
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let mut screen = Screen::open(&workspace, &format!("{WATCH} --listen --port {port}"));
    screen.see("Listening");
    for letter in ["a", "b", "c"] {
        let url = format!("https://codeforces.com/contest/9/problem/{letter}");
        Listener::on(port).post(&problem(&format!("{letter}. Task"), &url));
        screen.see(&format!("untouched    cf9-{letter}-task"));
    }
    workspace.solve("cf9-a-task", &reading("panic!(\"日本語\")"));
    screen.see("> failing RE   cf9-a-task");
    workspace.solve("cf9-b-task", &reading(REVERSE));
    screen.see("> passing AC   cf9-b-task");
    screen.press("c", "clipboard: cf9-b-task, copied at");
    screen.see("cf9-b-task for codeforces");
    assert!(workspace.read("clipboard").contains("rev()"));
    workspace.solve("cf9-b-task", &(reading(REVERSE) + "\n// More."));
    screen.see("clipboard: cf9-b-task, EDITED SINCE");
    screen.press("v", "stdout | 2 1");
    screen.press("s", "needs input.spec");

    screen.press("k", "日本語");
    screen.press("c", "NOT COPIED: cf9-a-task");
    wait_for("an empty clipboard", || {
        workspace.read("clipboard").is_empty()
    });
    screen.press("C", "FORCED despite RE");
    assert!(workspace.read("clipboard").contains("panic!"));
    screen.press("d", "debug on");
    screen.press("?", "hunt for the worst input");
    screen.resize(5, 20);
    screen.resize(30, 100);
    screen.see(&"─".repeat(100));
    screen.quit();
}

#[test]
fn a_page_becomes_a_problem_with_cases_and_a_brute_force() {
    let workspace = Workspace::without_crates();
    fake_clipboard(&workspace);
    workspace.write("clipboard", SUM.in_english());
    workspace.write("next.rs", summing("u64"));
    workspace.write_script(
        "bin/edit",
        "read -r line; cp next.rs \"$2\"; echo \"$1 $line\" >typed",
    );
    let mut screen = Screen::open(&workspace, &format!("EDITOR='edit --wait' {WATCH}"));
    screen.press("p", "> untouched    abc900-a-made-up");
    screen.see("input.spec | n: 1..=2e5");
    screen.press("e", "");
    wait_for("the editor", || !screen.text().contains("all keys"));
    screen.press("quit\r", "> passing AC");
    assert_eq!(workspace.read("typed"), "--wait quit\n");

    let case = |file: &str| workspace.read(&format!("testcases/abc900-a-made-up/{file}"));
    screen.press("n", "Answer, or nothing");
    let items = "1 ".repeat(49_999) + "1";
    screen.press(
        &format!("\x1b[200~50000\r{items}\x1b[201~\x04"),
        "case-1.unchecked.in",
    );
    screen.see("case case-1");
    screen.press("a", "new answer | 50000");
    screen.press("y", "case-1.out");
    assert_eq!(
        [case("case-1.in"), case("case-1.out")],
        [format!("50000\n{items}\n"), "50000\n".into()]
    );

    screen.press("n2\r1 2\t4\x04", "printed | 3");
    screen.see("> failing WA");
    screen.press("a", "old answer | 4");
    screen.press("n", "all keys");
    assert_eq!(case("case-2.out"), "4\n");
    screen.press("a", "Make this output the answer?");
    screen.press("y", "> passing AC");
    assert_eq!([case("case-2.out"), case("case-2.out.old")], ["3\n", "4\n"]);

    screen.press("b", "brute.rs");
    screen.press("w", "slowest");
    screen.press("x", "Stopped.");
    workspace.solve(
        "abc900-a-made-up",
        &summing("u64").replace("a + b", "a + b + u64::from(b == 5)"),
    );
    wait_for("the save", || !screen.text().contains("Stopped."));
    screen.press("s", "stress-1.in");
    screen.see("> failing WA");
    screen.press("hv", "validator.rs");
    screen.terminate();
}

#[test]
fn an_export_that_fails_behind_its_copy_is_an_alarm() {
    let workspace = Workspace::new();
    fake_clipboard(&workspace);
    let only_pasted = "while cfg!(ONLINE_JUDGE) && input == \"9\" { \
        assert!(std::fs::read_to_string(GATE).unwrap().is_empty()); std::thread::sleep(std::time::Duration::from_millis(9)); }";
    let gate = format!("{:?}", workspace.path("gate"));
    workspace.write("gate", "");
    let settings = "url = 'https://codeforces.com/contest/1/problem/A'\ntime-limit-ms = 60000";
    workspace.problem(
        "p",
        settings,
        &reading(&(only_pasted.replace("GATE", &gate) + "println!(\"{input}\");")),
    );
    workspace.case("p/a", "1\n", "1\n");
    workspace.write("testcases/p/input.spec", "1..=9");
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("> passing AC");
    screen.press("c", "clipboard: p, its extremes are running");
    assert!(workspace.read("clipboard").contains("fn main"));
    workspace.write("gate", "open");
    screen.see("ALARM: p failed after it was copied");
    assert_eq!(workspace.read("clipboard"), "");
    screen.quit();
}

#[test]
fn a_refusal_empties_a_real_clipboard() {
    if !has_real_clipboard() {
        return;
    }
    let workspace = Workspace::new();
    workspace.passing("p");

    let show = "xclip -selection clipboard -o >held";
    workspace.write_script(
        "bin/session",
        &format!("{WATCH}; {show}1; {WATCH}; {show}2"),
    );
    let mut screen = Screen::open(&workspace, &format!("xvfb-run {XVFB_FLAGS} session"));
    screen.press("c", "clipboard: p, copied at");
    screen.press("q", "nothing copied yet");
    workspace.solve("p", &ECHO.replace("unwrap();", "unwrap(); panic!()"));
    screen.press("c", "NOT COPIED: p");
    screen.quit();
    assert!(workspace.read("held1").contains("fn main"));
    assert_eq!(workspace.read("held2"), "");
}

#[test]
fn a_copy_outlives_the_process_group_that_made_it() {
    if !has_real_clipboard() {
        return;
    }
    let workspace = Workspace::new();
    workspace.passing("p");

    // As when the screen is closed just after a copy.
    let script = "set -m; scripts/export.sh p --copy & wait $!
        kill -KILL -- -$! 2>/dev/null
        for _ in {1..100}; do xclip -selection clipboard -o >held && break; sleep 0.1; done";
    run(&mut workspace.under_xvfb(script), "").exits(0);
    assert!(workspace.read("held").contains("fn main"));
}

#[test]
fn a_wrong_first_attempt_is_found_in_each_of_the_ways() {
    let workspace = Workspace::new();
    fake_clipboard(&workspace);
    for name in ["c-a", "c-b", "c-c", "c-d"] {
        workspace.problem(name, "time-limit-ms = 200", "fn main() {}");
        workspace.case(&format!("{name}/sample-1"), "1\n", "1\n");
        workspace.write(&format!("testcases/{name}/input.spec"), "x: 0..=9");
    }
    let wrong = digit(r#"println!("{}", if x == 4 { 77 } else { x });"#);
    let mut screen = Screen::open(&workspace, WATCH);

    for name in ["c-a", "c-b", "c-c", "c-d"] {
        screen.see(&format!("failing WA   {name}"));
    }

    workspace.solve("c-a", &wrong.replace("x == 4", "x == 4 && !cfg!(brute)"));
    screen.see("found | in run");
    screen.press("u", "case case-1");
    assert_eq!(workspace.read("testcases/c-a/case-1.out"), "4\n");
    workspace.solve("c-a", &digit(&format!("let _ = cfg!(brute); {SAME}")));
    screen.see("> passing AC   c-a  10 inputs against the brute force");

    workspace.solve(
        "c-b",
        &digit(&format!("while std::hint::black_box(x) == 9 {{}} {SAME}")),
    );
    screen.see("> failing TLE  c-b");
    let earlier = format!(
        "{}/earlier/c-b*",
        workspace.path("target/judge-*").display()
    );
    wait_for("the earlier version", || {
        glob::glob(&earlier).unwrap().count() == 1
    });
    workspace.solve("c-b", &wrong);
    screen.see("> unsure  WA   c-b  an earlier version answers otherwise");
    screen.press("B", "> failing WA   c-b");

    workspace.solve("c-c", &wrong);
    screen.see("> passing AC   c-c  the samples alone");
    workspace.write("clipboard", ECHO);
    screen.press("P", "> failing WA   c-c");
    screen.see("input | 4");

    workspace.solve("c-d", &wrong);
    screen.see("→ 77");
    let examples = workspace.run("stress.sh c-d --examples --json").json();
    let place = examples["examples"]
        .as_array()
        .unwrap()
        .iter()
        .position(|it| it["input"] == "4\n");
    screen.press(&(place.unwrap() + 1).to_string(), "The right answer");
    screen.press("4\x04", "> failing WA   c-d");
    screen.quit();
}

#[test]
fn the_clipboards_line_says_what_is_known_since_the_copy() {
    let workspace = digits("compare = 'several'", "", SAME);
    workspace.library(
        "library",
        "edition = '2024'",
        "pub fn same(x: u64) -> u64 { x }",
    );
    let source = digit(r#"println!("{}", library::same(x));"#);
    workspace.problem(
        "p",
        "compare = 'several'\n[dependencies]\nlibrary.path = '../../library'",
        &source,
    );
    fake_clipboard(&workspace);
    let mut screen = Screen::open(&workspace, WATCH);
    screen.press("c", "clipboard: p, copied at");
    workspace.case("p/other", "2", "3");
    screen.see("clipboard: p, unsure: another answer");
    screen.see("create | press K");
    screen.press("mcompare=lines\r", "> failing WA");
    screen.press("C", "forced, WARNING: it now gets WA");
    workspace.write("library/src/lib.rs", "pub fn same(x: u64) -> u64 { x + 1 }");
    screen.see("EDITED SINCE");
    screen.quit();
}

#[test]
fn a_page_without_an_address_never_joins_a_solved_problem() {
    let workspace = Workspace::without_crates();
    workspace.passing("solved");
    fake_clipboard(&workspace);
    workspace.write("clipboard", "# Other\n\n## Input\n\nA number.\n\n## Sample Input\n\n```\n5\n```\n\n## Sample Output\n\n```\n6\n```\n");
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("> passing AC   solved");
    screen.press("p", "Type a name");
    screen.press("other\r", "> untouched    other");
    assert_eq!(workspace.list("testcases/solved"), ["a.in", "a.out"]);
    screen.quit();
}

#[test]
fn without_a_clipboard_tool_the_copy_goes_through_the_terminal() {
    let workspace = Workspace::new();
    workspace.passing("p");
    for tool in ["pbcopy", "clip.exe", "wl-copy", "xclip", "xsel", "tmux"] {
        workspace.write_script(&format!("bin/{tool}"), "exit 1");
    }
    for (setting, start) in [
        ("-u TMUX", "\x1b]52;c;"),
        ("TMUX=1", "\x1bPtmux;\x1b\x1b]52;c;"),
    ] {
        let mut screen = Screen::open(&workspace, &format!("{setting} {WATCH}"));
        screen.press("c", "clipboard: p, sent to the terminal");
        // "fn mai" in base64.
        assert!(screen.received().contains(&format!("{start}Zm4gbWFp")));
        screen.quit();
    }
}
