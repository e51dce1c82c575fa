//! The clipboard, through the system's own tools. They keep a copy there after we end.

use crate::text::Text;
use anyhow::{Result, bail};
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

/// One system's commands. A tool whose display is not there fails, and the next is tried.
struct Utility {
    copy: &'static [&'static str],
    paste_text: &'static [&'static str],
    /// The commands that ask for HTML, and for the address that Chromium adds to a copy.
    paste_html: &'static [&'static str],
    paste_url: &'static [&'static str],
}

const MAC_HTML: &str = "ObjC.import('AppKit'); ObjC.unwrap($.NSPasteboard.generalPasteboard.stringForType('public.html')) || ''";
/// .NET decodes "HTML Format" in the ANSI code page. Windows takes a format's name in any case,
/// and under another spelling .NET hands over the bytes, which are UTF-8.
const WINDOWS_HTML: &str = "Add-Type -AssemblyName System.Windows.Forms; \
    $bytes = [Windows.Forms.Clipboard]::GetData('Html Format'); \
    if ($bytes) { $bytes.CopyTo([Console]::OpenStandardOutput()) }";
const WINDOWS_TEXT: &str = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw";

/// In order of preference.
const TOOLS: [Utility; 5] = [
    Utility {
        copy: &["pbcopy"],
        paste_text: &["pbpaste"],
        paste_html: &["osascript", "-l", "JavaScript", "-e", MAC_HTML],
        paste_url: &[],
    },
    Utility {
        copy: &["clip.exe"],
        paste_text: &["powershell.exe", "-NoProfile", "-Command", WINDOWS_TEXT],
        paste_html: &["powershell.exe", "-NoProfile", "-Command", WINDOWS_HTML],
        paste_url: &[],
    },
    Utility {
        copy: &["wl-copy"],
        paste_text: &["wl-paste", "--no-newline"],
        paste_html: &["wl-paste", "--type", "text/html"],
        paste_url: &["wl-paste", "--type", "chromium/x-source-url"],
    },
    Utility {
        copy: &["xclip", "-selection", "clipboard"],
        paste_text: &["xclip", "-selection", "clipboard", "-o"],
        paste_html: &["xclip", "-selection", "clipboard", "-o", "-t", "text/html"],
        paste_url: &[
            "xclip",
            "-selection",
            "clipboard",
            "-o",
            "-t",
            "chromium/x-source-url",
        ],
    },
    Utility {
        copy: &["xsel", "--clipboard", "--input"],
        paste_text: &["xsel", "--clipboard", "--output"],
        paste_html: &[],
        paste_url: &[],
    },
];

pub struct Pasted {
    /// HTML, if the clipboard has that.
    pub text: String,
    pub source_url: Option<String>,
}

pub fn copy(text: &str) -> Result<()> {
    if !TOOLS
        .iter()
        .any(|tool| feed(tool.copy, text).unwrap_or(false))
    {
        bail!(
            "no clipboard tool worked; install wl-clipboard on Wayland, or xclip or xsel\n\
             on X11 (macOS has pbcopy, and WSL has clip.exe), or leave out --copy"
        );
    }
    Ok(())
}

/// The start of the clipboard's plain text, if a tool can read it.
pub fn text(most_bytes: u64) -> Option<String> {
    TOOLS
        .iter()
        .find_map(|tool| output_of(tool.paste_text, most_bytes))
}

/// Reads at most one byte more than `most_bytes`.
pub fn paste(most_bytes: u64) -> Result<Pasted> {
    let is_filled = |text: &String| !text.trim().is_empty();
    for tool in &TOOLS {
        let html = output_of(tool.paste_html, most_bytes).filter(is_filled);
        if let Some(text) =
            html.or_else(|| output_of(tool.paste_text, most_bytes).filter(is_filled))
        {
            let url = output_of(tool.paste_url, 4096).map(|url| url.trim().to_string());
            let (text, url) = without_windows_header(text, url);
            let is_address =
                |url: &String| url.starts_with("http") && !url.contains(char::is_whitespace);
            return Ok(Pasted {
                text,
                source_url: url.filter(is_address),
            });
        }
    }
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let is_installed =
        |program: &&str| std::env::split_paths(&search_path).any(|it| it.join(program).is_file());
    if TOOLS
        .iter()
        .any(|tool| tool.paste_html.first().is_some_and(is_installed))
    {
        bail!(
            "the clipboard is empty, or there is no display; on the problem's page, press Ctrl-A and Ctrl-C"
        );
    }
    bail!(
        "no clipboard tool was found; install wl-clipboard or xclip, or save the page and give --page"
    )
}

/// Before the HTML, Windows has lines such as `SourceURL:…`.
fn without_windows_header(text: String, url: Option<String>) -> (String, Option<String>) {
    let Some(start) = text.find('<').filter(|_| text.starts_with("Version:")) else {
        return (text, url);
    };
    let (header, html) = text.split_at(start);
    let url = header
        .lines()
        .find_map(|line| line.strip_prefix("SourceURL:"));
    (html.trim_end_matches('\0').into(), url.map(String::from))
}

fn command(words: &[&str]) -> Option<Command> {
    let (program, args) = words.split_first()?;
    let mut command = Command::new(program);
    command.args(args).stderr(Stdio::null());
    // macOS's tools go by the locale.
    command.envs(
        program
            .starts_with("pb")
            .then_some(("LC_ALL", "en_US.UTF-8")),
    );
    Some(command)
}

fn output_of(words: &[&str], most_bytes: u64) -> Option<String> {
    let mut child = command(words)?
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let bytes = Text::new(
        child.stdout.take()?.take(most_bytes + 1),
        Path::new("the clipboard"),
    )
    .into_bytes();
    let has_succeeded = child.wait().is_ok_and(|status| status.success());
    let bytes = bytes
        .ok()
        .filter(|bytes| has_succeeded || bytes.len() as u64 > most_bytes)?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn feed(words: &[&str], text: &str) -> std::io::Result<bool> {
    // clip.exe takes other bytes in the console's code page.
    let bytes = if words == ["clip.exe"] && !text.is_ascii() {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.as_bytes().to_vec()
    };
    let Some(mut command) = command(words) else {
        return Ok(false);
    };
    // The tool stays to serve the copy, so a signal to our group must not reach it.
    let mut child = command
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let written = child
        .stdin
        .take()
        .expect("stdin is piped")
        .write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}
