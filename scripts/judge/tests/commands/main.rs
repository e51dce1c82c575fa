//! Drives the real scripts on temporary workspaces.

mod building;
mod bundling;
mod cases;
mod compatibility;

mod contest;
mod copies;
mod creating;
mod delivering;
mod drafts;
mod editions;
mod exporting;
mod faulty;
mod files;
mod github;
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
mod stressing;
mod unsure;
mod verdicts;
mod watching;

mod process;
#[path = "../../src/statement/page/made_up.rs"]
mod sites;
mod workspace;
