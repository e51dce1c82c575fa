//! A spec as it is written: its syntax tree, and the ways from text to that and back.
//!
//! Start at `tree.rs`. `line.rs` parses a whole line, and `print.rs` writes a tree as text.

mod expression;
mod line;
mod print;
mod spelling;
mod token;
mod tree;
mod value;

pub use line::{Parse, parse};
pub use print::print;
pub use spelling::{as_plain_text, in_ascii};
pub use token::{Mistake, is_reserved};
pub use tree::*;
