//! Follows saves: each starts a `judge check`, and ends the one that it outdates.
//!
//! Start at `session.rs`. What a key of the screen starts runs beside the checks, in `errands.rs`.

mod child;
mod errands;
mod saves;
mod session;

pub use child::Happening;
pub use errands::{Copy, CopyState};
pub use session::{Session, Settings, Status};
