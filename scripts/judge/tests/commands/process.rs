//! Runs a command to its end or in the background, and asserts on what it says.

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// Only keeps a broken test from hanging. No test depends on how fast the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command may end without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        code: output.status.code(),
        stdout,
        stderr,
    }
}

impl Ran {
    pub fn text(&self) -> String {
        format!("{}{}", self.stderr, self.stdout)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(
                self.text().contains(part),
                "{part:?} is not in:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn omits(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(
                !self.text().contains(part),
                "{part:?} is in:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn ends_with(self, line: &str) -> Self {
        assert_eq!(self.stdout.lines().last(), Some(line), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}: {}", self.text()))
    }

    /// The text of the first line with this label, in the report of a failure.
    #[track_caller]
    pub fn detail(&self, label: &str) -> &str {
        let label = format!("{label} | ");
        let found = self
            .stdout
            .lines()
            .find_map(|line| line.trim_start().strip_prefix(&label));
        found.unwrap_or_else(|| panic!("{label:?} is not in:\n{}", self.text()))
    }
}

/// A command in a process group of its own, as a shell would start it.
pub struct Background {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Background {
    pub fn start(mut command: Command) -> Self {
        // Under nohup, the command would inherit an ignored hang-up. A handler is not inherited.
        let has_come = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGHUP, has_come).unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        command
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer);
        let child = command.process_group(0).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Returns what it prints up to the next line that holds `part`.
    #[track_caller]
    pub fn until(&self, part: &str) -> String {
        let mut text = String::new();
        while !text.contains(part) {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("{part:?} never followed:\n{text}")
            };
            text = text + &line + "\n";
        }
        text
    }

    pub fn signal(&mut self, name: &str) {
        if self.child.try_wait().unwrap().is_none() {
            let group = format!("-{}", self.child.id());
            run(
                Command::new("bash").args(["-c", "kill -s \"$0\" -- \"$1\"", name, &group]),
                "",
            );
            self.child.wait().unwrap();
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.signal("TERM");
    }
}

#[track_caller]
pub fn wait_for(what: &str, has_happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE, "{what} never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}
