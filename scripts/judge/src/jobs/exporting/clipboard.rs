//! Puts text on the clipboard through the system's own tool, which keeps it there after we end.

use anyhow::{Result, bail};
use std::io::Write;
use std::process::{Command, Stdio};

/// In order of preference. A tool whose display is not there fails, and the next is tried.
const TOOLS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("clip.exe", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
];

pub fn copy(text: &str) -> Result<()> {
    if !TOOLS.iter().any(|(tool, args)| feed(tool, args, text).unwrap_or(false)) {
        bail!(
            "no clipboard tool worked; install wl-clipboard on Wayland, or xclip or xsel\n\
             on X11 (macOS has pbcopy, and WSL has clip.exe), or leave out --copy"
        );
    }
    Ok(())
}

fn feed(tool: &str, args: &[&str], text: &str) -> std::io::Result<bool> {
    // clip.exe takes other bytes in the console's code page, and pbcopy in the locale's.
    let bytes = match tool == "clip.exe" && !text.is_ascii() {
        true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.as_bytes().to_vec(),
    };
    let mut command = Command::new(tool);
    command.args(args).envs((tool == "pbcopy").then_some(("LC_ALL", "en_US.UTF-8")));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let written = child.stdin.take().expect("stdin is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}
