//! Drives the real scripts on temporary workspaces.

mod cases;
mod delivering;
mod exporting;
mod github;
mod installing;
mod listening;
mod making;
mod messages;
mod refusing;
mod runaways;
mod running;
mod selecting;
mod shipped;
mod stale;
mod stressing;
mod verdicts;
mod watching;

mod process;
mod workspace;
