//! The contest's screen, and `--watch` without one.
//!
//! Each save or key starts another judge with an `Order`, and the screen shows what that says.
//! Start at `watch.rs`.

mod child;
mod dialog;
mod draw;
mod errands;
mod keys;
mod orders;
mod saves;
mod session;
mod terminal;
mod watch;

pub use orders::obey;
pub use watch::watch;
