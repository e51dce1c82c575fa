//! The contest's screen, and `--watch` without one.
//!
//! Each save or key starts another judge with an `WorkerRequest`, and the screen shows what that says.
//! Start at `watch.rs`.

mod assumptions;
mod bindings;
mod board;
mod checks;
mod copying;
mod dialog;
mod draw;
mod form;
mod jobs;
mod keys;
mod requests;
mod saves;
mod session;
mod terminal;
mod watch;
mod worker;

pub use requests::serve_request;
pub use watch::watch;
