//! Stands in for proconio 0.5.0, with std alone.

mod macros;
pub mod marker;
pub mod source;

use crate::source::{Source, line::LineSource};
use std::io::{BufReader, Stdin, stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

type Shared = LineSource<BufReader<Stdin>>;

#[doc(hidden)]
pub fn lock_stdin() -> MutexGuard<'static, Shared> {
    static STDIN: OnceLock<Mutex<Shared>> = OnceLock::new();
    let open = || Mutex::new(LineSource::with_greed(BufReader::new(stdin()), true));
    STDIN.get_or_init(open).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    lock_stdin().is_empty()
}
