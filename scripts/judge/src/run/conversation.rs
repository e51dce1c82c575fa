//! Runs a solution and an interactor against each other.
//!
//! A relay between them logs the exchange, and doubles its time. So a conversation that
//! turns out long is started again, with the two joined directly.

use super::execution::{Ending, TESTLIB_POINTS};
use super::messages::{Conversation, Launch};
use super::process::Process;
use super::relay::Relay;
use super::supervisor::Supervisor;
use anyhow::Result;
use std::io::{self, PipeWriter};
use std::time::Duration;

/// How often the speaker may change before the relay is given up.
const MOST_RELAYED_TURNS: u64 = 1000;
/// How long an interactor may idle after the solution has failed, and still reject its answer.
const GRACE: Duration = Duration::from_millis(500);

pub fn converse(
    supervisor: &mut Supervisor,
    launches: [&Launch; 2],
    logs_all: bool,
) -> Result<Conversation> {
    let most_turns = if logs_all {
        u64::MAX
    } else {
        MOST_RELAYED_TURNS
    };
    let relayed = relayed(supervisor, launches, most_turns)?;
    if relayed.is_logged_whole {
        return Ok(relayed);
    }
    let ((solution_reads, to_solution), (interactor_reads, to_interactor)) =
        (io::pipe()?, io::pipe()?);
    // Our copies of the reading ends spare a speaker a broken pipe.
    let solution = Process::start(
        launches[0],
        solution_reads.try_clone()?,
        to_interactor.try_clone()?,
    )?;
    let interactor = Process::start(launches[1], interactor_reads.try_clone()?, to_solution)?;
    // Without a relay, only the pipe itself can tell the solution that the interactor has closed it.
    let mut shutdown = Shutdown::holding([None, Some(to_interactor)]);
    let [solution, interactor] =
        supervisor.supervise([solution, interactor], &mut |both| shutdown.steer(both))?;
    Ok(Conversation {
        solution: solution.into_execution(0)?,
        interactor: interactor.into_execution(0)?,
        ..relayed
    })
}

fn relayed(
    supervisor: &mut Supervisor,
    launches: [&Launch; 2],
    most_turns: u64,
) -> Result<Conversation> {
    let relay = Relay::default();
    let mut is_logged_whole = true;
    let [solution, interactor] = std::thread::scope(|scope| {
        let start = |launch| -> Result<_> {
            let (stdin, to_program) = io::pipe()?;
            let (from_program, stdout) = io::pipe()?;
            Ok((
                Process::start(launch, stdin, stdout)?,
                to_program,
                from_program,
            ))
        };
        let (solution, to_solution, from_solution) = start(launches[0])?;
        let (interactor, to_interactor, from_interactor) = start(launches[1])?;
        let mut shutdown = Shutdown::holding([
            Some(to_solution.try_clone()?),
            Some(to_interactor.try_clone()?),
        ]);
        let relay = &relay;
        scope.spawn(move || relay.forward(0, from_solution, to_interactor, launches[0].limits));
        let replies =
            scope.spawn(move || relay.forward(1, from_interactor, to_solution, launches[1].limits));
        supervisor.supervise([solution, interactor], &mut |both| {
            is_logged_whole &= relay.turns() <= most_turns;
            for (process, sent) in both.iter_mut().zip(relay.sent()) {
                process.execution.output_bytes = sent;
                if !is_logged_whole {
                    process.cut_off();
                }
            }
            // One that has closed its output by ending is no longer found waiting.
            if replies.is_finished() && both[1].waits_on_a_pipe() {
                shutdown.inputs[0] = None;
            }
            shutdown.steer(both);
        })
    })?;
    let sent = relay.sent();
    Ok(Conversation {
        solution: solution.into_execution(sent[0])?,
        interactor: interactor.into_execution(sent[1])?,
        exchange: relay.transcript(),
        is_logged_whole,
    })
}

/// Decides what becomes of one side once the other has ended.
struct Shutdown {
    /// Each side's input stays open until the other has ended well. So neither fails on an
    /// early end of input, and a rejection is always about what the solution said.
    inputs: [Option<PipeWriter>; 2],
    /// How long the interactor had been blocked when the solution failed.
    blocked_before: Option<Duration>,
}

impl Shutdown {
    fn holding(inputs: [Option<PipeWriter>; 2]) -> Self {
        Self {
            inputs,
            blocked_before: None,
        }
    }

    fn steer(&mut self, [solution, interactor]: &mut [Process; 2]) {
        if interactor.has_failed() && interactor.execution.ending != Ending::Exited(TESTLIB_POINTS)
        {
            solution.cut_off();
        } else if !interactor.is_running {
            self.inputs[0] = None;
        }
        if solution.has_failed() {
            let blocked = interactor.execution.blocked;
            let idled = blocked - *self.blocked_before.get_or_insert(blocked);
            if idled > GRACE || (idled > GRACE / 10 && interactor.waits_on_a_pipe()) {
                interactor.cut_off();
            }
        } else if !solution.is_running {
            self.inputs[1] = None;
        }
    }
}
