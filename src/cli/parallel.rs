//! Long work on all cores, with its results in order.

use super::Done;
use super::output::stop_if_nobody_reads;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Hands each job's result to `report` as soon as those before it are out.
pub(super) fn in_order<Job: Sync, Answer: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Answer + Sync,
    mut report: impl FnMut(Answer) -> Done,
) -> Done {
    let taken = AtomicUsize::new(0);
    let progress = indicatif::ProgressBar::new(jobs.len() as u64);
    progress.tick();
    let work_through = |finished: mpsc::Sender<(usize, Answer)>| {
        loop {
            let n = taken.fetch_add(1, Ordering::Relaxed);
            // Sending fails once a report has, and then no more answers are wanted.
            if n >= jobs.len() || finished.send((n, work(&jobs[n]))).is_err() {
                return;
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let done = std::thread::scope(|scope| {
        let (finished, answers) = mpsc::channel();
        for finished in vec![finished; cores] {
            scope.spawn(|| work_through(finished));
        }
        let mut early = BTreeMap::new();
        let mut next = 0;
        for (n, answer) in answers {
            early.insert(n, answer);
            progress.inc(1);
            while let Some(answer) = early.remove(&next) {
                progress.suspend(|| report(answer).inspect(|()| stop_if_nobody_reads()))?;
                next += 1;
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    done
}
