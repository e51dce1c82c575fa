//! The contest's screen in a pseudo-terminal of 80 by 24, as a user sees it.

use crate::process::wait_for;
use crate::workspace::Workspace;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

pub const WATCH: &str = "scripts/check.sh --watch";

pub struct Screen {
    watch: Box<dyn Child + Send + Sync>,
    terminal: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    drawn: Arc<Mutex<vt100::Parser>>,
    received: Arc<Mutex<Vec<u8>>>,
    settings_before: String,
}

/// Makes the file `clipboard` the clipboard of whatever has `bin/` on its path.
pub fn fake_clipboard(workspace: &Workspace) {
    workspace.write_script(
        "bin/pbcopy",
        "cat >clipboard.new && mv clipboard.new clipboard",
    );
    workspace.write_script("bin/pbpaste", "cat clipboard");
    workspace.write_script("bin/osascript", "exit 1");
    workspace.write("clipboard", "");
}

impl Screen {
    /// `line` is for bash, at the workspace's root.
    pub fn open(workspace: &Workspace, line: &str) -> Self {
        let size = PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        };
        let pair = native_pty_system().openpty(size).unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("bash");
        command.args([
            "-c",
            &format!("PATH=$PWD/bin:$PATH TERM=xterm exec env {line}"),
        ]);
        command.cwd(&workspace.root);
        for name in [
            "CARGO_TARGET_DIR",
            "GITHUB_ACTIONS",
            "VISUAL",
            "WAYLAND_DISPLAY",
        ] {
            command.env_remove(name);
        }
        let watch = pair.slave.spawn_command(command).unwrap();
        let drawn = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let mut output = pair.master.try_clone_reader().unwrap();
        let parser = Arc::clone(&drawn);
        let received = Arc::<Mutex<Vec<u8>>>::default();
        let log = Arc::clone(&received);
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut chunk) {
                log.lock().unwrap().extend(&chunk[..count]);
                parser.lock().unwrap().process(&chunk[..count]);
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let screen = Self {
            watch,
            terminal: pair.master,
            keys,
            drawn,
            received,
            settings_before,
        };
        screen.see("? all keys");
        screen
    }

    pub fn text(&self) -> String {
        self.drawn.lock().unwrap().screen().contents()
    }

    pub fn cells(&self) -> vt100::Screen {
        self.drawn.lock().unwrap().screen().clone()
    }

    /// All that was sent to the terminal, escape sequences too.
    pub fn received(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap()).into_owned()
    }

    pub fn see(&self, part: &str) {
        wait_for(part, || self.text().contains(part));
    }

    /// Presses keys, and waits for a text.
    pub fn press(&mut self, keys: &str, part: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.see(part);
    }

    pub fn resize(&self, rows: u16, cols: u16) {
        self.drawn.lock().unwrap().screen_mut().set_size(rows, cols);
        self.terminal
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn quit(self) {
        self.quit_by(b"q");
    }

    pub fn quit_by(mut self, key: &[u8]) {
        self.keys.write_all(key).unwrap();
        assert!(self.watch.wait().unwrap().success());
        self.assert_restored();
    }

    pub fn terminate(mut self) {
        let pid = self.watch.process_id().unwrap().to_string();
        std::process::Command::new("kill")
            .arg(pid)
            .status()
            .unwrap();
        self.watch.wait().unwrap();
        self.assert_restored();
    }

    fn assert_restored(&self) {
        wait_for("the old screen", || {
            !self.drawn.lock().unwrap().screen().alternate_screen()
        });
        assert!(!self.drawn.lock().unwrap().screen().bracketed_paste());
        assert_eq!(
            format!("{:?}", self.terminal.get_termios()),
            self.settings_before
        );
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The screen was:\n{}", self.text());
            self.watch.kill().ok();
        }
    }
}
