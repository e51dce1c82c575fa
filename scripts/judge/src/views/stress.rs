//! The lines of a stress test.

use super::failure::render_failure;
use super::style::{Style, escape, pad, width};
use crate::jobs::stressing::{Rejection, Stressed};
use crate::model::{Verdict, counted};

/// `names` are all the problems of the run, so that their lines align.
pub fn passed_line(
    name: &str,
    names: &[String],
    stressed: &Stressed,
    seed: u64,
    style: Style,
) -> String {
    let columns = names.iter().map(|name| width(&escape(name))).max().unwrap_or(0);
    let remark =
        if stressed.verdict == Verdict::Ran { "; no crash, but no answer was judged" } else { "" };
    let (verdict, runs) = (style.verdict(stressed.verdict), counted(stressed.runs, "run"));
    format!("{verdict} {}  {runs} from seed {seed}{remark}\n", pad(&escape(name), columns))
}

pub fn untested_line(count: usize) -> String {
    if count == 0 {
        return String::new();
    }
    format!("Not tested, for want of a spec or a generator: {}\n", counted(count, "problem"))
}

pub fn rejections(rejections: &[Rejection], style: Style) -> String {
    let line = |Rejection { subject, result }: &Rejection| match result {
        Ok((verdict, case)) => {
            format!("ok  {}: {} on {}\n", escape(subject), verdict.code(), escape(case))
        }
        Err(failure) => render_failure(subject, failure, style),
    };
    rejections.iter().map(line).collect()
}
