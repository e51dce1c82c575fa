//! The one table of the screen's keys: each with its action and its help.

use crate::report::pad;
use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, Esc, Left, PageDown, PageUp, Right, Tab, Up,
};

#[derive(Clone, Copy)]
pub enum Action {
    MoveMark(isize),
    Scroll(isize),
    Paste,
    Stop,
    Help,
    ToggleVerbose,
    ToggleDebug,
    Quit,
    OnProblem(ProblemAction),
}

/// It acts on the marked problem.
#[derive(Clone, Copy)]
pub enum ProblemAction {
    Edit,
    Copy { is_forced: bool },
    AddCase,
    Accept,
    KeepAsBrute,
    KeepEarlierAsBrute,
    PasteBrute,
    AddHelper,
    AddChecker,
    Stress { seeks_slowest: bool },
    KeepInput,
    DismissInput,
    DropAssume,
    CorrectExample,
    Set,
    RunAll,
}

const PAGE_LINES: isize = 10;
const DIGITS: [KeyCode; 8] = [
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
];

use Action::*;
use ProblemAction::*;

#[rustfmt::skip]
const BINDINGS: &[(&[KeyCode], Action, &str)] = &[
    (&[Char('j'), Right, Tab], MoveMark(1), "mark the next problem"),
    (&[Char('k'), Left, BackTab], MoveMark(-1), "mark the one before"),
    (&[Down], Scroll(1), "scroll down"),
    (&[Up], Scroll(-1), "scroll up"),
    (&[PageDown], Scroll(PAGE_LINES), ""),
    (&[PageUp], Scroll(-PAGE_LINES), ""),
    (&[Char('p')], Paste, "paste the page that you copied"),
    (&[Char('e')], OnProblem(Edit), "open the source in your editor"),
    (&[Char('c')], OnProblem(Copy { is_forced: false }), "copy the export"),
    (&[Char('C')], OnProblem(Copy { is_forced: true }), "copy in spite of a failure"),
    (&[Char('n')], OnProblem(AddCase), "add a case"),
    (&[Char('a')], OnProblem(Accept), "accept the output as an answer"),
    (&[Char('b')], OnProblem(KeepAsBrute), "keep the solution as brute.rs"),
    (&[Char('B')], OnProblem(KeepEarlierAsBrute), "the too slow version as brute.rs"),
    (&[Char('P')], OnProblem(PasteBrute), "paste an accepted solution as brute"),
    (&[Char('h')], OnProblem(AddHelper), "add a spec or another helper"),
    (&[Char('K')], OnProblem(AddChecker), "add a checker"),
    (&[Char('m')], OnProblem(Set), "set a key of the manifest"),
    (&[Char('s')], OnProblem(Stress { seeks_slowest: false }), "stress test"),
    (&[Char('w')], OnProblem(Stress { seeks_slowest: true }), "hunt for the worst input"),
    (&[Char('u')], OnProblem(KeepInput), "keep the input shown as a case"),
    (&[Char('i')], OnProblem(DismissInput), "the input shown is not valid"),
    (&[Char('o')], OnProblem(DropAssume), "drop an assume that limits nothing"),
    (&DIGITS, OnProblem(CorrectExample), "correct that example's answer"),
    (&[Char('v')], ToggleVerbose, "show all streams, on or off"),
    (&[Char('d')], ToggleDebug, "debug build, on or off"),
    (&[Char('r')], OnProblem(RunAll), "run all cases of a scored problem"),
    (&[Char('x'), Esc], Stop, "stop that, or clear its text"),
    (&[Char('?')], Help, "these keys"),
    (&[Char('q')], Quit, "quit (Ctrl-C)"),
];

pub fn action_of(key: KeyCode) -> Option<Action> {
    BINDINGS
        .iter()
        .find(|(keys, ..)| keys.contains(&key))
        .map(|(_, action, _)| *action)
}

/// In two columns, within 80.
pub fn help() -> String {
    let label = |keys: &[KeyCode]| match keys {
        [Char(first), .., Char(last)] => format!("{first}-{last}"),
        [Down] => "↓".into(),
        [Up] => "↑".into(),
        _ => keys[0].to_string(),
    };
    let described = BINDINGS.iter().filter(|(.., help)| !help.is_empty());
    let cells: Vec<_> = described
        .map(|(keys, _, help)| pad(&format!("{}  {help}", label(keys)), 40))
        .collect();
    cells
        .chunks(2)
        .map(|row| row.concat().trim_end().to_string() + "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_actions_and_the_help_fits() {
        let keys: Vec<_> = BINDINGS.iter().flat_map(|(keys, ..)| *keys).collect();
        assert!((1..keys.len()).all(|at| !keys[..at].contains(&keys[at])));
        assert!(help().lines().all(|line| line.chars().count() <= 80));
    }
}
