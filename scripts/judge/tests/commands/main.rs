//! Drives the real scripts on temporary workspaces.

#![cfg(test)]

mod building;
mod bundling;
mod cases;
mod checkers;
mod compatibility;
mod contest;
mod copies;
mod creating;
mod delivering;
mod doubts;
mod drafts;
mod editions;
mod exporting;
mod faulty;
mod files;
mod github;
mod hints;
mod importing;
mod installing;
mod languages;
mod layers;
mod listening;
mod manifests;
mod manual;
mod many_tests;
mod messages;
mod pages;
mod picture;
mod portability;
mod pruning;
mod published;
mod references;
mod refusing;
mod remembering;
mod repositories;
mod rules;
mod runaways;
mod running;
mod scores;
mod screen;
mod seeing;
mod selecting;
mod shipped;
mod shortcuts;
mod slowest;
mod specs;
mod stale;
mod starters;
mod stressing;
mod traps;
mod unsure;
mod verdicts;
mod watching;

mod process;
#[path = "../../src/statement/page/made_up.rs"]
mod sites;
mod workspace;
