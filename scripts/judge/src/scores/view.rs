//! The scores of a run, and the list of the remembered runs.

use super::history::History;
use super::ranking::{HeadToHead, Ranking, Scale};
use crate::model::{ProblemResult, Score, counted};
use crate::report::{Block, Style, escape, pad, width};

const MOST_CASES_SHOWN: usize = 10;

pub fn render_ranking(result: &ProblemResult, ranking: &Ranking, style: Style) -> String {
    let run = ranking
        .number
        .map_or("not recorded".into(), |number| format!("run {number}"));
    let mut block = Block {
        text: format!("\nScores of {}, {run}\n", escape(&result.name)),
        style,
    };
    block.add("worst", case_lines(ranking, style));
    block.add("total", vec![total(result)]);
    block.add(
        "relative",
        vec![format!(
            "{} of each case's best, on average",
            percent(ranking.mean_relative)
        )],
    );
    block.add("previous", ranking.previous.iter().map(duel_line).collect());
    block.add("best", ranking.best.iter().map(duel_line).collect());
    block.add("outputs", vec![escape(&ranking.outputs) + "/"]);
    block.text + "\n"
}

/// A sum that lacks a case could look better than it is, so none is given.
pub fn total(result: &ProblemResult) -> String {
    let unscored = result
        .cases
        .iter()
        .filter(|case| case.score.is_none())
        .count();
    match result.total_score() {
        Some(total) => total.to_string(),
        None => format!("none, with {} unscored", counted(unscored, "case")),
    }
}

fn case_lines(ranking: &Ranking, style: Style) -> Vec<String> {
    let mut rows = vec![["case", "score", "best", "relative"].map(String::from)];
    for case in ranking.cases.iter().take(MOST_CASES_SHOWN) {
        rows.push([
            escape(&case.name),
            shown(case.score),
            shown(case.best),
            percent(case.relative),
        ]);
    }
    let mut lines = aligned(&rows);
    lines[0] = style.dim(&lines[0]);
    if ranking.cases.len() > MOST_CASES_SHOWN {
        lines.push(style.dim(&format!(
            "and {} more",
            ranking.cases.len() - MOST_CASES_SHOWN
        )));
    }
    lines
}

fn duel_line(duel: &HeadToHead) -> String {
    let HeadToHead {
        number,
        won,
        lost,
        tied,
        newly_failed,
    } = duel;
    let finding = if *newly_failed > 0 {
        format!("worse, with {newly_failed} newly failed")
    } else if won + lost == 0 {
        "the same".into()
    } else if !duel.is_more_than_noise() {
        format!("may be noise (p = {:.2})", duel.p_value())
    } else {
        let side = if won > lost { "better" } else { "worse" };
        format!("{side}, more than noise (p < 0.05)")
    };
    format!("run {number}: {won} won, {lost} lost, {tied} tied; {finding}")
}

/// `folder_of` says where a run's source lies.
pub fn render_history(
    history: &History,
    scale: &Scale,
    folder_of: &dyn Fn(u64) -> String,
) -> String {
    let best = scale.best_run(history).map(|run| run.number);
    let mut rows = vec![["run", "cases", "total", "relative"].map(String::from)];
    let mut remarks = vec!["source".to_string()];
    for run in &history.runs {
        let scores = scale.scores_of(run);
        let cases = format!("{}/{}", scores.iter().flatten().count(), scores.len());
        let relative = percent(scale.mean_relative(&run.scores, history));
        rows.push([
            run.number.to_string(),
            cases,
            shown(Score::total(scores)),
            relative,
        ]);
        let mark = if Some(run.number) == best {
            "  best"
        } else {
            ""
        };
        remarks.push(escape(&folder_of(run.number)) + mark);
    }
    aligned(&rows)
        .iter()
        .zip(remarks)
        .map(|(line, remark)| format!("{line}  {remark}\n"))
        .collect()
}

/// The first column to the left, and the numbers to the right.
fn aligned(rows: &[[String; 4]]) -> Vec<String> {
    let columns = |index: usize| rows.iter().map(|row| width(&row[index])).max().unwrap_or(0);
    let line = |row: &[String; 4]| {
        let numbers = (1..4).map(|index| format!("  {:>1$}", row[index], columns(index)));
        pad(&row[0], columns(0)) + &numbers.collect::<String>()
    };
    rows.iter().map(line).collect()
}

fn shown(score: Option<Score>) -> String {
    score.map_or("-".into(), |score| score.to_string())
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}
