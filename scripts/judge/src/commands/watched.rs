//! A judge that a watch has started. It does one order, and ends.

use super::{check, export, stress};
use crate::model::protocol::Order;
use crate::steps::find::Workspace;
use crate::steps::wire;
use crate::views::Progress;
use anyhow::Result;
use std::process::ExitCode;

pub fn main(_: lexopt::Parser) -> Result<ExitCode> {
    let order = wire::receive(&mut std::io::stdin())?;
    let workspace = Workspace::find()?;
    match order {
        Order::Check(order) => check::run(&workspace, &order.names, &order, &Progress::new()),
        Order::Copy { name } => export::run(Ok(workspace), &export::Options::to_copy(name)),
        Order::Stress { name, profile } => {
            stress::run(&workspace, &stress::Options::of(name, profile, false))
        }
    }
}
