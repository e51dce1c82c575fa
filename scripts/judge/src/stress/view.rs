//! The lines of a stress test.

use super::search::Stressed;
use super::slow::Slowest;
use super::wrong::Rejection;
use crate::model::{Failure, Label, Verdict, counted};
use crate::report::protocol::Example;
use crate::report::render_other_kinds;
use crate::report::{
    Block, Style, all_lines, cost_line, escape, escape_lines, pad, render_case, render_failure,
    width,
};

/// `names` are all the problems of the run, so that their lines align.
pub fn passed_line(
    name: &str,
    names: &[String],
    stressed: &Stressed,
    seed: u64,
    are_validated: bool,
    style: Style,
) -> String {
    if stressed.outcome.evidence().is_some() {
        return render_case(name, &stressed.outcome, None, style)
            + &render_other_kinds(name, &stressed.others, style);
    }
    let tally = &stressed.tally;
    let columns = names
        .iter()
        .map(|name| width(&escape(name)))
        .max()
        .unwrap_or(0);
    let mut line = format!(
        "{} {}  {} from seed {seed}: {}",
        style.verdict(stressed.outcome.verdict()),
        pad(&escape(name), columns),
        counted(tally.runs, "run"),
        counted(tally.different_inputs, "different input"),
    );
    match &tally.largest_size {
        Some((size, name)) if name.is_empty() => line += &format!(", up to size {size}"),
        Some((size, name)) => line += &format!(", up to {} = {size}", escape(name)),
        None => {}
    }
    if stressed.outcome.verdict() == Verdict::Ran && are_validated {
        line += "; their answers are valid by the checker";
    } else if stressed.outcome.verdict() == Verdict::Ran {
        line += "; no crash, but no answer was judged";
    }
    if tally.too_slow + tally.crashed > 0 {
        line += &format!("; skipped {}", tally.skipped());
    }
    line + "\n"
}

pub fn slowest(name: &str, slowest: &Slowest, style: Style) -> String {
    if slowest.outcome.evidence().is_some() {
        return render_case(name, &slowest.outcome, None, style);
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
    block.add(
        "again",
        all_lines(
            &slowest
                .again
                .as_ref()
                .map(|it| style.step(it))
                .unwrap_or_default(),
        ),
    );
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

/// Side by side within 80 columns, each under the number that its key has.
pub fn render_examples(examples: &[Example], style: Style) -> String {
    let column = |(number, example): (usize, &Example)| {
        let mut cells = vec![format!(
            "[{number}]{}",
            if example.may_be_invalid { "?" } else { "" }
        )];
        cells.extend(all_lines(&example.input));
        cells.extend(
            all_lines(example.output.trim_end())
                .iter()
                .map(|line| format!("→ {line}")),
        );
        cells
    };
    let columns: Vec<_> = (1..).zip(examples).map(column).collect();
    let width_of =
        |cells: &Vec<String>| cells.iter().map(|cell| width(cell) + 2).max().unwrap_or(0);
    let mut text = String::new();
    let mut rest = &columns[..];
    while !rest.is_empty() {
        let fits = |&count: &usize| rest[..count].iter().map(width_of).sum::<usize>() <= 80;
        let (band, later) = rest.split_at((1..=rest.len()).rfind(fits).unwrap_or(1));
        for row in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
            let cell = |cells: &Vec<String>| {
                pad(cells.get(row).map_or("", String::as_str), width_of(cells))
            };
            let line = band
                .iter()
                .map(cell)
                .collect::<String>()
                .trim_end()
                .to_string();
            text += &(if row == 0 {
                style.dim(&line)
            } else {
                escape_lines(&line).trim_end().into()
            } + "\n");
        }
        rest = later;
    }
    if examples.iter().any(|it| it.may_be_invalid) {
        text += &(style.caution("? may break what is assumed") + "\n");
    }
    text
}

/// On the screen a saved input is judged again at once, and shown as that case.
pub fn failed_lines(name: &str, failure: &Failure, style: Style) -> String {
    match failure.detail(Label::Saved).filter(|_| style.has_keys) {
        Some(file) => format!(
            "{} found, and saved as {}\n",
            style.verdict(failure.verdict),
            escape(file)
        ),
        None => render_failure(name, failure, style) + "\n",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_stand_side_by_side_as_far_as_they_fit() {
        let example = |input: &str| Example {
            input: input.into(),
            output: "7\n".into(),
            may_be_invalid: false,
        };
        let wide = "9".repeat(70);
        let text = render_examples(
            &[example("1\n"), example("2\n3 4 5\n"), example(&wide)],
            Style::PLAIN,
        );
        assert_eq!(
            text,
            format!("[1]  [2]\n1    2\n→ 7  3 4 5\n     → 7\n[3]\n{wide}\n→ 7\n")
        );
    }
}
