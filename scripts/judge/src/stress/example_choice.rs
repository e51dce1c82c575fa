//! Chooses the few examples that show the most different behaviours, beyond those of the samples.

use super::explorer::kind_of;
use crate::report::protocol::Example;
use crate::spec::{self, Spec};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

const MOST_EXAMPLES: usize = 8;
/// A new kind of answer, a new size or a new sign of a whole list counts as this many new traits of an input.
const ANSWER_WEIGHT: usize = 3;

/// Something about an example that a solution may treat in a way of its own.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    Answer(u64),
    /// The least or the greatest number that any example has under this name.
    End(String, Ordering),
    /// How a value compares with 0.
    Sign(String, Ordering),
    /// How a value compares with the one before it, and the names of both.
    Step(String, String, Ordering),
    /// Whether the values of one name, or the characters of a word, are all alike.
    Alike(String, bool),
    /// How all the values of one name compare with 0, where there are several that agree.
    AllSigns(String, Ordering),
    /// How many words and characters the input has.
    Size(usize),
}

/// Each is the shortest input that shows the most of what no earlier one has.
pub fn choose(spec: &Spec, candidates: &[Example], stored: &[Example]) -> Vec<Example> {
    let ends = ends_of(spec, candidates);
    let shown_by = |example| behaviours(marks_of(spec, example, &ends));
    let mut shown: BTreeSet<_> = stored.iter().flat_map(shown_by).collect();
    let is_stored = |example: &Example| {
        let words = example.input.split_whitespace();
        stored
            .iter()
            .any(|it| it.input.split_whitespace().eq(words.clone()))
    };
    let mut open: Vec<_> = candidates
        .iter()
        .filter(|it| !is_stored(it))
        .map(|it| (it, shown_by(it)))
        .collect();
    open.sort_by_key(|(example, _)| std::cmp::Reverse(example.input.len()));

    let mut chosen = Vec::new();
    // Anyone would start with the least size.
    let least = open.iter().map(|(example, _)| size_of(example)).min();
    let is_all_negative =
        |(mark, _): &Behaviour| matches!(mark, Trait::AllSigns(_, Ordering::Less));
    let lacks_negatives = !shown.iter().any(is_all_negative);
    while chosen.len() < MOST_EXAMPLES {
        let gain = |&at: &usize| -> usize {
            let weight = |behaviour: &Behaviour| match behaviour {
                (Trait::Answer(_) | Trait::Size(_) | Trait::AllSigns(..), None) => ANSWER_WEIGHT,
                (Trait::Size(_), Some(_)) => 0,
                _ => 1,
            };
            open[at].1.difference(&shown).map(weight).sum()
        };
        let is_due = |at: &usize| match chosen.len() {
            0 => Some(size_of(open[*at].0)) == least,
            1 if lacks_negatives => open[*at].1.iter().any(is_all_negative),
            _ => true,
        };
        let Some(best) = (0..open.len()).max_by_key(|at| (is_due(at), gain(at))) else {
            break;
        };
        let (example, behaviours) = open.remove(best);
        shown.extend(behaviours);
        chosen.push(example.clone());
    }
    chosen.sort_by_key(|example| (size_of(example), example.input.len()));
    chosen
}

/// A number counts as one, and a word by its length.
fn size_of(example: &Example) -> usize {
    let size = |word: &str| {
        if word.parse::<i64>().is_ok() {
            1
        } else {
            word.len()
        }
    };
    example.input.split_whitespace().map(size).sum()
}

/// A mark by itself, or beside a kind of answer.
type Behaviour = (Trait, Option<u64>);

fn behaviours((answer, marks): (u64, Vec<Trait>)) -> BTreeSet<Behaviour> {
    let both = |mark: Trait| [(mark.clone(), None), (mark, Some(answer))];
    marks
        .into_iter()
        .flat_map(both)
        .chain([(Trait::Answer(answer), None)])
        .collect()
}

fn named_words<'a>(spec: &Spec, example: &'a Example) -> Vec<(String, &'a str)> {
    let places = spec::places(spec, example.input.as_bytes()).unwrap_or_default();
    places
        .into_iter()
        .map(|place| (place.name.to_string(), &example.input[place.bytes]))
        .collect()
}

fn ends_of(spec: &Spec, examples: &[Example]) -> BTreeMap<String, [i128; 2]> {
    let mut ends = BTreeMap::new();
    for (name, word) in examples.iter().flat_map(|it| named_words(spec, it)) {
        if let Ok(number) = word.parse::<i128>() {
            let [least, greatest] = ends.entry(name).or_insert([number; 2]);
            *least = number.min(*least);
            *greatest = number.max(*greatest);
        }
    }
    ends
}

fn marks_of(
    spec: &Spec,
    example: &Example,
    ends: &BTreeMap<String, [i128; 2]>,
) -> (u64, Vec<Trait>) {
    let mut marks = vec![Trait::Size(size_of(example))];
    let mut previous: Option<(String, i128)> = None;
    let mut by_name: BTreeMap<String, BTreeSet<i128>> = BTreeMap::new();
    for (name, word) in named_words(spec, example) {
        let values = by_name.entry(name.clone()).or_default();
        let Ok(number) = word.parse::<i128>() else {
            values.extend(word.bytes().map(i128::from));
            continue;
        };
        values.insert(number);
        marks.push(Trait::Sign(name.clone(), number.cmp(&0)));
        for (end, side) in ends
            .get(&name)
            .into_iter()
            .flatten()
            .zip([Ordering::Less, Ordering::Greater])
        {
            marks.extend((*end == number).then(|| Trait::End(name.clone(), side)));
        }
        if let Some((before, value)) = previous.replace((name.clone(), number)) {
            marks.push(Trait::Step(before, name, value.cmp(&number)));
        }
    }
    for (name, values) in by_name.iter().filter(|(_, values)| values.len() > 1) {
        let signs: BTreeSet<_> = values.iter().map(|it| it.cmp(&0)).collect();
        marks.extend(
            signs
                .first()
                .filter(|_| signs.len() == 1)
                .map(|&sign| Trait::AllSigns(name.clone(), sign)),
        );
    }
    marks.extend(
        by_name
            .into_iter()
            .map(|(name, values)| Trait::Alike(name, values.len() == 1)),
    );
    (kind_of(example.output.as_bytes()), marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example(a: i32, b: i32) -> Example {
        let output = if a * b == 42 { "Yes" } else { "No" };
        Example {
            input: format!("{a} {b}\n"),
            output: output.into(),
            may_be_invalid: false,
        }
    }

    #[test]
    fn a_rare_answer_and_the_ends_are_shown_and_a_sample_is_not() {
        let spec = spec::parse("a: 1..=9, b: 7..=20").unwrap();
        let all: Vec<_> = (4..=9)
            .flat_map(|a| (7..=20).map(move |b| example(a, b)))
            .collect();
        let chosen = choose(&spec, &all, &[example(9, 9)]);
        let inputs: Vec<_> = chosen.iter().map(|it| it.input.as_str()).collect();
        assert_eq!(inputs.len(), MOST_EXAMPLES);
        assert!(
            inputs.contains(&"6 7\n") && !inputs.contains(&"9 9\n"),
            "{inputs:?}"
        );
        assert!(inputs.iter().any(|it| it.starts_with("4 ")));
        assert!(inputs.iter().any(|it| it.ends_with(" 20\n")));
        assert!(inputs.is_sorted_by_key(|it| it.len()));
        assert_eq!(choose(&spec, &all[..2], &[]).len(), 2);
    }
}
