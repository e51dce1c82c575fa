//! Brings in what other tools have made.
//!
//! Each file takes one source: a page, a post of the browser extension, a repository, an archive of
//! cases, or a contest's tools. Start at `posted.rs`, which pages go through too.

mod cases;
mod new_cases;
mod old_crate;
mod page;
mod posted;
mod repository;
mod tools;

pub use cases::import_cases;
pub use new_cases::ImportedCases;
pub use page::{Page, import_page};
pub use posted::{Arrival, import_posted};
pub use repository::{ImportedRepository, import_repository};
