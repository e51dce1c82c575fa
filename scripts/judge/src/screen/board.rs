//! The list on the screen: the contest's problems, how each stands, and which one is marked.

use crate::find::{Workspace, recent};
use crate::model::{Summary, contest_of};
use crate::report::protocol::Example;
use anyhow::Result;
use std::collections::HashMap;

/// A prefix such as `cses` may stand for hundreds of problems.
const MOST_LISTED: usize = 12;

#[derive(Clone)]
pub enum Status {
    Untouched,
    Judging,
    /// Its cases and extremes have passed, and a search may still fail it.
    Comparing,
    Judged(Summary),
}

pub struct Board<'a> {
    pub workspace: &'a Workspace,
    /// The only problems that are followed, if the user has named any.
    pub named: Option<Vec<String>>,
    /// Without a screen, nothing is listed.
    pub has_screen: bool,
    pub listed: Vec<String>,
    pub statuses: HashMap<String, Status>,
    /// Each problem's last report, which is safe to print.
    pub reports: HashMap<String, String>,
    /// Those that each report shows.
    pub examples: HashMap<String, Vec<Example>>,
    /// The problem that the keys act on.
    pub marked: Option<String>,
}

impl<'a> Board<'a> {
    pub fn new(workspace: &'a Workspace, wanted: &[String], has_screen: bool) -> Result<Self> {
        Ok(Self {
            workspace,
            named: (!wanted.is_empty())
                .then(|| workspace.select(wanted))
                .transpose()?,
            has_screen,
            listed: Vec::new(),
            statuses: HashMap::new(),
            reports: HashMap::new(),
            examples: HashMap::new(),
            marked: None,
        })
    }

    pub fn may_follow(&self, name: &str) -> bool {
        self.named
            .as_ref()
            .is_none_or(|named| named.iter().any(|it| it == name))
    }

    pub fn summary(&self, name: &str) -> Option<&Summary> {
        match self.statuses.get(name) {
            Some(Status::Judged(summary)) => Some(summary),
            _ => None,
        }
    }

    pub fn marked_report(&self) -> &str {
        let report = self.marked.as_ref().and_then(|name| self.reports.get(name));
        report.map_or("", String::as_str)
    }

    pub fn place_of_mark(&self) -> Option<usize> {
        self.listed
            .iter()
            .position(|name| Some(name) == self.marked.as_ref())
    }

    pub fn mark(&mut self, name: &str) {
        self.marked = Some(name.into());
        self.turn_to(name);
    }

    /// Moves the mark down the list, or up, and round its ends.
    pub fn move_mark(&mut self, steps: isize) {
        if let Some(place) = self.place_of_mark() {
            let place = (place as isize + steps).rem_euclid(self.listed.len() as isize);
            self.mark(&self.listed[place as usize].clone());
        }
    }

    /// Lists the contest of the marked problem, or else that of `name`.
    pub fn refresh(&mut self, name: &str) {
        self.turn_to(&self.marked.clone().unwrap_or(name.into()));
    }

    /// Makes a problem's contest the current one.
    pub fn turn_to(&mut self, name: &str) {
        if !self.has_screen {
            return;
        }
        let names = self.named.clone().unwrap_or_else(|| self.contest(name));
        self.listed = window_around(names, name);
        for name in &self.listed {
            if recent::is_untouched(self.workspace, name) {
                self.statuses.insert(name.clone(), Status::Untouched);
            }
        }
        if self.place_of_mark().is_none() {
            self.marked = Some(name.into());
        }
    }

    pub fn drop_removed(&mut self) {
        self.listed.retain(|name| self.workspace.exists(name));
        self.marked.take_if(|name| !self.workspace.exists(name));
        if self.marked.is_none() {
            self.marked = self.listed.first().cloned();
        }
    }

    fn contest(&self, name: &str) -> Vec<String> {
        let prefix = format!("{}-", contest_of(name));
        let mut names = self.workspace.select(&[prefix]).unwrap_or_default();
        if !names.iter().any(|other| other == name) {
            names.insert(0, name.into());
        }
        names
    }
}

fn window_around(mut names: Vec<String>, name: &str) -> Vec<String> {
    let place = names.iter().position(|other| other == name).unwrap_or(0);
    let last_start = names.len().saturating_sub(MOST_LISTED);
    names.drain(..place.saturating_sub(MOST_LISTED / 2).min(last_start));
    names.truncate(MOST_LISTED);
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_contest_is_listed_around_the_problem() {
        let names: Vec<_> = (0..30).map(|number| number.to_string()).collect();
        for (name, first) in [("2", 0), ("15", 9), ("29", 18)] {
            assert_eq!(window_around(names.clone(), name), names[first..first + 12]);
        }
    }
}
