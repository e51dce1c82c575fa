//! Matches a token against the parts of a word.

use super::resolved::Part;
use super::state::State;

pub fn fits(state: &State, parts: &[Part], token: &[u8]) -> bool {
    // Where in the token the next part may start, in rising order.
    let mut starts = vec![0];
    for (index, part) in parts.iter().enumerate() {
        let earliest_end = if index + 1 == parts.len() {
            token.len()
        } else {
            0
        };
        starts = match part {
            Part::Text(text) => {
                let fitting = starts
                    .into_iter()
                    .filter(|&start| token[start..].starts_with(text.as_bytes()));
                fitting.map(|start| start + text.len()).collect()
            }
            Part::Chars {
                set, some, length, ..
            } => {
                let Some(lengths) = state.bounds(*length) else {
                    return false;
                };
                ends_of_chars(
                    token,
                    &starts,
                    (set, some.as_deref()),
                    lengths,
                    earliest_end,
                )
            }
        };
    }
    starts.contains(&token.len())
}

fn ends_of_chars(
    token: &[u8],
    starts: &[usize],
    (set, some): (&[u8], Option<&[u8]>),
    lengths: (i128, i128),
    earliest_end: usize,
) -> Vec<usize> {
    let [shortest, longest] =
        [lengths.0, lengths.1].map(|length| length.clamp(0, token.len() as i128 + 1) as usize);
    let is_in_set = membership(set);
    let next = |from: usize, is_found: &dyn Fn(u8) -> bool| {
        from + token[from..]
            .iter()
            .take_while(|&&byte| !is_found(byte))
            .count()
    };
    let mut ends = Vec::new();
    let mut stranger = 0;
    let mut wanted = 0;
    for &start in starts {
        stranger = next(stranger.max(start), &|byte| !is_in_set[usize::from(byte)]);
        let mut first = (start + shortest)
            .max(earliest_end)
            .max(ends.last().map_or(0, |last| last + 1));
        if let Some(some) = some {
            wanted = next(wanted.max(start), &|byte| some.contains(&byte));
            first = first.max(wanted + 1);
        }
        ends.extend(first..=stranger.min(start + longest));
    }
    ends
}

pub fn membership(set: &[u8]) -> [bool; 256] {
    let mut is_member = [false; 256];
    set.iter()
        .for_each(|&byte| is_member[usize::from(byte)] = true);
    is_member
}
