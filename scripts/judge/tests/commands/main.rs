//! Drives the real scripts on temporary workspaces.

mod building;
mod bundling;
mod cases;
mod compatibility;
mod contest;
mod creating;
mod delivering;
mod doubts;
mod drafts;
mod exporting;
mod faulty;
mod github;
mod importing;
mod installing;
mod languages;
mod layers;
mod listening;
mod manifests;
mod messages;
mod pages;
mod refusing;
mod runaways;
mod running;
mod seeing;
mod selecting;
mod shipped;
mod specs;
mod stale;
mod stand_ins;
mod stressing;
mod verdicts;
mod watching;

mod process;
mod sites;
mod workspace;
