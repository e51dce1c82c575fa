//! Times solutions, beside their brute force and other programs. Start at `timing.rs`.

mod timing;
mod view;

pub use timing::race;
pub use view::render_race;
