//! What every feature's view is made of. Users' text is escaped here.
//!
//! Start at `results.rs`, the report on judged problems. Only `output.rs` writes to the streams.

mod block;
mod causes;
mod choices;
mod failure;
mod output;
mod progress;
pub mod protocol;
mod results;
mod settling;
mod style;
mod table;

pub use block::{Block, all_lines, first_lines};
pub use choices::{announced, skip_untouched};
pub use failure::{render_case, render_failure, render_other_kinds};
pub use output::{
    fail_on_stderr, is_watched, note, output_error, print, print_bytes, print_on_stderr, say, tell,
};
pub use progress::Progress;
pub use results::{Report, cost_line, totals_lines};
pub use style::{
    Style, escape, escape_lines, is_in_github_actions, is_live, json_line, keep_end, keep_start,
    pad, width,
};
pub use table::cost_cells;
