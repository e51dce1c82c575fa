//! The lines of a stress test.

use super::search::Stressed;
use super::slow::Slowest;
use super::wrong::Rejection;
use crate::model::{Verdict, counted};
use crate::report::{Block, Style, all_lines, cost_line, escape, pad, render_failure, width};

/// `names` are all the problems of the run, so that their lines align.
pub fn passed_line(
    name: &str,
    names: &[String],
    stressed: &Stressed,
    seed: u64,
    style: Style,
) -> String {
    if let Some(doubt) = &stressed.doubt {
        return render_failure(&format!("{name}, doubtful"), doubt, style);
    }
    let columns = names
        .iter()
        .map(|name| width(&escape(name)))
        .max()
        .unwrap_or(0);
    let mut line = format!(
        "{} {}  {} from seed {seed}: {}",
        style.verdict(stressed.verdict),
        pad(&escape(name), columns),
        counted(stressed.runs, "run"),
        counted(stressed.different_inputs, "different input"),
    );
    match &stressed.largest_size {
        Some((size, name)) if name.is_empty() => line += &format!(", up to size {size}"),
        Some((size, name)) => line += &format!(", up to {} = {size}", escape(name)),
        None => {}
    }
    if stressed.verdict == Verdict::Ran {
        line += "; no crash, but no answer was judged";
    }
    line + "\n"
}

pub fn slowest(name: &str, slowest: &Slowest, style: Style) -> String {
    if let Some(doubt) = &slowest.doubt {
        return render_failure(&format!("{name}, doubtful"), doubt, style);
    }
    let recipes = counted(slowest.runs, "recipe");
    let text = format!(
        "{} {}  {recipes}, and none broke a limit\n",
        style.verdict(Verdict::Ran),
        escape(name)
    );
    let mut block = Block { text, style };
    block.add("worst", vec![cost_line(slowest.cost, slowest.limits)]);
    block.add("recipe", all_lines(&slowest.recipe));
    block.add(
        "growth",
        all_lines(slowest.growth.as_deref().unwrap_or_default()),
    );
    block.add("again", all_lines(&slowest.again));
    block.text
}

pub fn untested_line(count: usize) -> String {
    if count == 0 {
        return String::new();
    }
    format!(
        "Not tested, for want of a spec or a generator: {}\n",
        counted(count, "problem")
    )
}

pub fn rejections(rejections: &[Rejection], style: Style) -> String {
    let line = |Rejection { subject, result }: &Rejection| match result {
        Ok((verdict, case)) => {
            format!(
                "ok  {}: {} on {}\n",
                escape(subject),
                verdict.code(),
                escape(case)
            )
        }
        Err(failure) => render_failure(subject, failure, style),
    };
    rejections.iter().map(line).collect()
}
