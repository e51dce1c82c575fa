//! Follows saves: each starts a `judge check`, and ends the one that it outdates.

mod child;
mod saves;
mod session;

pub use child::Happening;
pub use session::{Session, Settings, Status};
