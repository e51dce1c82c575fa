//! Shows results on a terminal, as JSON, and for GitHub Actions. Users' text is escaped here.

mod block;
mod failure;
pub mod github;
pub mod json;
#[cfg(feature = "full")]
pub mod making;
mod output;
mod progress;
#[cfg(feature = "full")]
pub mod screen;
pub mod stress;
mod table;
pub mod terminal;
mod text;
pub mod timing;

pub use failure::render_failure;
pub use output::{note, output_error, print, print_bytes, print_on_stderr, say};
pub use progress::Progress;
pub use text::{Style, is_live};
