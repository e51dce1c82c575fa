//! From a copied page to a statement, and from that to a spec and the rules of judging.
//!
//! Start at `page/`, and go on to `rules/` and `drafting/`.

pub mod drafting;
pub mod page;
mod rules;
