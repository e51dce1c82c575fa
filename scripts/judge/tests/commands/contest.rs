//! The contest's screen, through a pseudo-terminal of 80 columns.

use crate::listening::{Listener, problem};
use crate::process::wait_for;
use crate::workspace::{Workspace, reading};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

const REVERSE: &str = r#"let items: Vec<_> = input.split_whitespace().skip(1).collect(); println!("{}", Vec::from_iter(items.into_iter().rev()).join(" "));"#;

#[test]
fn six_problems_go_from_arrival_to_the_clipboard() {
    let workspace = Workspace::with_crates();
    ["pbcopy", "clip.exe"]
        .iter()
        .for_each(|tool| workspace.write_script(&format!("bin/{tool}"), "cat >>clipboard"));
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let terminal =
        native_pty_system().openpty(PtySize { rows: 30, cols: 80, ..PtySize::default() }).unwrap();
    let settings = terminal.master.get_termios();
    let mut command = CommandBuilder::new("bash");
    command.args([
        "-c",
        &format!(
            "PATH=$PWD/bin:$PATH TERM=xterm exec scripts/check.sh --watch --listen --port {port}"
        ),
    ]);
    command.cwd(&workspace.root);
    ["CARGO_TARGET_DIR", "GITHUB_ACTIONS"].iter().for_each(|name| command.env_remove(name));
    let mut watch = terminal.slave.spawn_command(command).unwrap();
    let screen = Arc::new(Mutex::new(vt100::Parser::new(30, 80, 0)));
    let (mut output, drawn) = (terminal.master.try_clone_reader().unwrap(), Arc::clone(&screen));
    std::thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = output.read(&mut chunk) {
            drawn.lock().unwrap().process(&chunk[..count]);
        }
    });
    let see =
        |part: &str| wait_for(part, || screen.lock().unwrap().screen().contents().contains(part));
    let mut keys = terminal.master.take_writer().unwrap();

    see("Listening");
    let letters = ["a", "b", "c", "d", "e", "f"];
    for letter in letters {
        Listener::on(port).post(&problem(
            &format!("{letter}. Task"),
            &format!("https://codeforces.com/contest/9/problem/{letter}"),
        ));
    }
    letters.iter().for_each(|letter| see(&format!("untouched    cf9-{letter}-task")));
    for (body, status) in [
        ("", "failing WA"),
        ("panic!()", "failing RE"),
        ("loop { std::hint::black_box(()) }", "failing TLE"),
    ] {
        workspace.solve("cf9-a-task", &reading(body));
        see(status);
        assert!(!screen.lock().unwrap().screen().contents().contains("Compiling"));
    }
    for letter in letters {
        workspace.solve(&format!("cf9-{letter}-task"), &reading(REVERSE));
        see(&format!("> passing AC   cf9-{letter}-task"));
        keys.write_all(b"c").unwrap();
        see(&format!("cf9-{letter}-task for codeforces"));
    }
    assert_eq!(workspace.read("clipboard").matches("fn main").count(), 6);
    for (key, shown) in [(b"v", "stdout | 2 1"), (b"s", "needs input.spec"), (b"d", "debug on")] {
        keys.write_all(key).unwrap();
        see(shown);
    }
    keys.write_all(b"q").unwrap();
    assert!(watch.wait().unwrap().success());
    wait_for("the old screen", || !screen.lock().unwrap().screen().alternate_screen());
    assert_eq!(terminal.master.get_termios(), settings);
}
