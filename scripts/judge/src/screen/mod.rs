//! The contest's screen, and `--watch` without one.
//!
//! Each save or key starts another judge with an `Assignment`, and the screen shows what that says.
//! Start at `watch.rs`.

mod assignments;
mod assumptions;
mod bindings;
mod board;
mod checks;
mod copying;
mod dialog;
mod draw;
mod errands;
mod form;
mod keys;
mod saves;
mod session;
mod terminal;
mod watch;
mod worker;

pub use assignments::obey;
pub use watch::watch;
