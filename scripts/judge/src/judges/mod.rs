//! The online judges: what each accepts, and what a problem's address says.
//!
//! To add one, give it a row in `table.rs`, and its addresses' shape in `address.rs`.

mod address;
mod table;

pub use address::ProblemId;
pub use table::{ForgivenCase, Judge, Pin};
