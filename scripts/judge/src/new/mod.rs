//! Creates problems, cases and helpers: from a page, the browser's extension, other tools' files,
//! or nothing.
//!
//! Start at `creating.rs`. `importing/` brings in what `foreign/` and `statement/` have read.

mod accepted;
mod accepting;
mod brute;
mod case;
mod creating;
mod foreign;
mod importing;
mod listening;
mod names;
mod page;
mod settings;
mod staging;
mod starter;
mod view;

pub use accepted::{LARGEST_SOURCE_BYTES, add_accepted, language_of};
pub use brute::{keep_as_brute, keep_earlier_as_brute};
pub use case::{Expected, accept, accept_output, add_case, store};
pub use creating::{Starter, add_problem, add_starters, change_settings};
pub use importing::{Page, import_cases, import_repository};
pub use listening::{Received, listen};
pub use names::{check_name, known_or_valid};
pub use page::add_page;
pub use settings::{Setting, parse_setting};
pub use view::{
    imported_cases, imported_repository, next_steps, proposal, received, show_received, started,
    touched,
};
