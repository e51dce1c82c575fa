//! Brings in what other tools have made.

mod cases;
mod old_crate;
mod page;
mod posted;
mod repository;
mod tools;

pub use cases::{ImportedCases, import_cases};
pub use page::{Page, import_page};
pub use posted::{Arrival, import_posted};
pub use repository::{ImportedRepository, import_repository};
