//! Times solutions, beside their brute force and other programs. Start at `race.rs`.

mod race;
mod view;

pub use race::race;
pub use view::render_race;
