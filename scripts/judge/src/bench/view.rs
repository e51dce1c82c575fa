//! The table of a benchmark.

use super::timing::Benchmark;
use crate::report::escape;

pub fn render_race(name: &str, race: &Benchmark) -> String {
    let solution = race.contestants[0].median();
    let mut text = format!("{}, case {}\n", escape(name), escape(&race.case));
    for contestant in &race.contestants {
        let milliseconds = contestant.median().as_secs_f64() * 1000.0;
        let ratio = contestant.median().div_duration_f64(solution);
        let remark = contestant
            .failed_with
            .map(|verdict| format!(" ({})", verdict.code()))
            .unwrap_or_default();
        text += &format!(
            "{milliseconds:>11.2} ms {ratio:>8.2}×  {}{remark}\n",
            escape(&contestant.label)
        );
    }
    text
}
