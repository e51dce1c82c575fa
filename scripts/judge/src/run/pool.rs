//! Spreads work over the cores, with one runner for each.

use super::runner::Runner;
use anyhow::Result;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

pub struct Pool {
    jobs: usize,
    runners: Vec<Runner>,
}

impl Pool {
    /// Starts the first runner at once, so that it is ready when the build ends.
    pub fn new(jobs: Option<usize>) -> Result<Self> {
        Ok(Self {
            jobs: jobs.unwrap_or_else(cores),
            runners: vec![Runner::new()?],
        })
    }

    /// For solutions that watch the clock, and would do worse if they had to share a core.
    pub fn keep_to_the_cores(&mut self) {
        self.jobs = self.jobs.min(cores());
        self.runners.truncate(self.jobs);
    }

    pub fn first(&mut self) -> &mut Runner {
        &mut self.runners[0]
    }

    /// Calls `work` for each index below `count`, starting them in order. After a break no
    /// new index is started, but all below it are finished, however many runners there are.
    pub fn for_each(
        &mut self,
        count: usize,
        work: &(dyn Fn(&mut Runner, usize) -> ControlFlow<()> + Sync),
    ) -> Result<()> {
        while self.runners.len() < self.jobs.min(count) {
            self.runners.push(Runner::new()?);
        }
        let next = AtomicUsize::new(0);
        let serve = |runner: &mut Runner| {
            while let Ok(index) =
                next.fetch_update(Relaxed, Relaxed, |index| (index < count).then(|| index + 1))
            {
                if work(runner, index).is_break() {
                    next.store(count, Relaxed);
                }
            }
        };
        let (first, others) = self.runners.split_first_mut().expect("there is a runner");
        std::thread::scope(|scope| {
            for runner in others {
                scope.spawn(|| serve(runner));
            }
            serve(first);
        });
        Ok(())
    }

    pub fn map<T: Sync, R: Send + Sync>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut Runner, &T) -> R + Sync,
    ) -> Result<Vec<R>> {
        self.map_until(items, work, |_| false)
    }

    /// The results in order, up to and with the first that `is_last`.
    pub fn map_until<T: Sync, R: Send + Sync>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut Runner, &T) -> R + Sync,
        is_last: fn(&R) -> bool,
    ) -> Result<Vec<R>> {
        let slots: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
        self.for_each(items.len(), &|runner, index| {
            let result = slots[index].get_or_init(|| work(runner, &items[index]));
            if is_last(result) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        let mut results: Vec<_> = slots.into_iter().map_while(OnceLock::into_inner).collect();
        if let Some(last) = results.iter().position(is_last) {
            results.truncate(last + 1);
        }
        Ok(results)
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}
