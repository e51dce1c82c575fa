//! The two streams. Nothing is printed once the judge has been interrupted.

use super::failure::render_failure;
use super::protocol::{self, Message};
use super::style::{Style, escape_lines};
use crate::model::Failure;
use crate::system::{cleanup, wire};
use anyhow::anyhow;
use std::io::{self, Write};
use std::sync::{LazyLock, OnceLock};

static FIRST_ERROR: OnceLock<String> = OnceLock::new();

/// Whether a watch has started this judge, and takes messages in place of text.
pub fn is_watched() -> bool {
    static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| {
        std::env::args_os()
            .nth(1)
            .is_some_and(|it| it == protocol::COMMAND)
    });
    *IS_WATCHED
}

/// Sends a message to the watch, if there is one.
pub fn tell(message: &Message) {
    cleanup::stop_if_interrupted();
    if is_watched() {
        // A watch that has gone is about to end us.
        wire::send(&mut io::stdout().lock(), message).ok();
    }
}

/// Prints text that a renderer has made safe.
pub fn print(text: &str) {
    if is_watched() {
        tell(&Message::Output(text.into()));
    } else {
        print_bytes(text.as_bytes());
    }
}

/// Prints data as it is. A reader that has gone is no error, but a full disk is.
pub fn print_bytes(bytes: &[u8]) {
    cleanup::stop_if_interrupted();
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            FIRST_ERROR.get_or_init(|| error.to_string());
        }
        _ => {}
    }
}

pub fn output_error() -> Option<anyhow::Error> {
    FIRST_ERROR
        .get()
        .map(|error| anyhow!("cannot write to standard output: {error}"))
}

/// Prints text that a renderer has made safe.
pub fn print_on_stderr(text: &str) {
    if is_watched() {
        return tell(&Message::Note(text.into()));
    }
    cleanup::stop_if_interrupted();
    _ = io::stderr().write_all(text.as_bytes());
}

/// Prints lines of any text on standard output.
pub fn say(text: &str) {
    print(&escape_lines(text));
}

/// Prints lines of any text on standard error.
pub fn note(text: &str) {
    print_on_stderr(&escape_lines(text));
}

/// For commands whose standard output is data.
pub fn fail_on_stderr(subject: &str, failure: &Failure) {
    print_on_stderr(&render_failure(
        subject,
        failure,
        Style::of(std::io::stderr()),
    ));
}
