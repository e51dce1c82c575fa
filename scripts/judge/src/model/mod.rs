//! The plain types that every other layer speaks in. It knows nothing of processes or terminals.
//! Start at `problem.rs`, and then `results.rs` for what judging one gives.

mod case;
mod comparison;
mod event;
mod failure;
mod limits;
mod next_step;
mod outcome;
mod problem;
mod program;
mod results;
mod score;
pub mod usage;
mod verdict;
mod words;

pub use case::{Case, CaseFiles};
pub use comparison::{
    Answers, Comparison, Difference, ErrorKind, Excerpt, Item, LinePair, Mode, Piece,
};
pub use event::{Event, Events};
pub use failure::{Detail, FailingTest, Failure, Label};
pub use limits::{Cost, Limits, Microseconds};
pub use next_step::NextStep;
pub use outcome::{Outcome, Reason, Summary};
pub use problem::{FileNames, Helper, Problem, Settings, Tool, contest_of};
pub use program::{Ingredients, Language, Profile, Program};
pub use results::{Basis, CaseResult, ProblemResult, Searched, Streams, Totals, totals};
pub use score::{Goal, Score};
pub use verdict::Verdict;
pub use words::counted;
