//! Shows events. On a terminal, one line says what is going on, and vanishes when that ends.

use super::output::{is_watched, note, print, print_on_stderr, tell};
use super::protocol::Message;
use super::style::{escape, is_live};
use crate::model::Event;
use crate::system::cleanup;
use std::io::Write;
use std::sync::{Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

const REDRAW_AFTER: Duration = Duration::from_millis(40);

static MEASURED: Mutex<String> = Mutex::new(String::new());

pub struct Progress {
    is_live: bool,
    last_drawn: Mutex<Option<Instant>>,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            is_live: is_live(std::io::stderr()),
            last_drawn: Mutex::new(None),
        }
    }

    pub fn show(&self, event: Event) {
        match event {
            Event::Notice(line) if is_watched() => note(&line),
            event if is_watched() => tell(&Message::Event(event)),
            Event::Measured(line) => {
                static SHOWN_AT_EXIT: Once = Once::new();
                SHOWN_AT_EXIT.call_once(|| cleanup::at_exit(show_what_was_measured));
                *MEASURED.lock().unwrap_or_else(PoisonError::into_inner) = line;
            }
            Event::Built { .. } | Event::Comparing { .. } | Event::Judged { .. } => {}
            Event::Working(line) if self.is_live => self.draw(&line, REDRAW_AFTER),
            Event::Working(_) => {}
            Event::SlowStep(line) if self.is_live => self.draw(line.trim_start(), Duration::ZERO),
            Event::SlowStep(line) | Event::Notice(line) | Event::Changing(line) => {
                self.clear();
                note(&line);
            }
        }
    }

    /// Prints text that a renderer has made safe.
    pub fn print(&self, text: &str) {
        self.clear();
        print(text);
    }

    /// Makes way for other output.
    pub fn clear(&self) {
        if self
            .last_drawn
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
            .is_some()
        {
            print_on_stderr("\r\x1b[K");
        }
    }

    fn draw(&self, line: &str, pause: Duration) {
        let mut last_drawn = self
            .last_drawn
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if last_drawn.is_none_or(|time| time.elapsed() >= pause) {
            *last_drawn = Some(Instant::now());
            // Wrapping is off while it is drawn, since a wrapped line could not be erased.
            print_on_stderr(&format!("\r\x1b[K\x1b[?7l{}\x1b[?7h", escape(line)));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// The one thing that is printed after an interrupt.
fn show_what_was_measured() {
    let line = MEASURED.lock().unwrap_or_else(PoisonError::into_inner);
    if !line.is_empty() {
        writeln!(
            std::io::stderr(),
            "\nStopped, and not recorded. {}",
            escape(&line)
        )
        .ok();
    }
}
