//! One line on a terminal that says what is going on, and vanishes when that ends.

use super::text::{escape, is_live};
use std::io::{Write, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const REDRAW_AFTER: Duration = Duration::from_millis(40);

pub struct Progress {
    live: bool,
    last_drawn: Mutex<Option<Instant>>,
}

impl Progress {
    pub fn new() -> Self {
        Self { live: is_live(stderr()), last_drawn: Mutex::new(None) }
    }

    pub fn show(&self, line: impl FnOnce() -> String) {
        if self.live
            && let Ok(mut last_drawn) = self.last_drawn.try_lock()
            && last_drawn.is_none_or(|time| time.elapsed() >= REDRAW_AFTER)
        {
            *last_drawn = Some(Instant::now());
            draw(&line());
        }
    }

    /// For steps slow enough to be worth a line each in a log.
    pub fn show_or_log(&self, line: &str) {
        match self.last_drawn.lock() {
            Ok(mut last_drawn) if self.live => {
                *last_drawn = Some(Instant::now());
                draw(line.trim_start());
            }
            _ => super::note(line),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.last_drawn.get_mut().is_ok_and(|time| time.is_some()) {
            draw("");
        }
    }
}

fn draw(line: &str) {
    // Wrapping is off while it is drawn, since a wrapped line could not be erased.
    _ = stderr().write_all(format!("\r\x1b[K\x1b[?7l{}\x1b[?7h", escape(line)).as_bytes());
}
