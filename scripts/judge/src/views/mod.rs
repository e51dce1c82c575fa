//! Shows results on a terminal, as JSON, and for GitHub Actions. Users' text is escaped here.
//!
//! Start at `terminal.rs`, the report of a check. Only `output.rs` writes to the streams.

mod block;
#[cfg(feature = "full")]
pub mod creation;
#[cfg(feature = "full")]
pub mod export;
mod failure;
pub mod github;
pub mod json;
pub mod list;
mod output;
mod progress;
pub mod scores;
#[cfg(feature = "full")]
pub mod screen;
#[cfg(feature = "full")]
pub mod stress;
mod style;
mod table;
pub mod terminal;
pub mod timing;

pub use failure::render_failure;
pub use output::{note, output_error, print, print_bytes, print_on_stderr, say};
pub use progress::Progress;
pub use style::Style;
#[cfg(feature = "full")]
pub use {
    output::{is_watched, tell},
    style::is_live,
};
