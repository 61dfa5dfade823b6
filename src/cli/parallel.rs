//! Long work on all cores, with its results in order.

use super::Done;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Hands each job's result to `report` as soon as those before it are out.
pub(super) fn in_order<Job: Sync, Answer: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Answer + Sync,
    mut report: impl FnMut(Answer) -> Done,
) -> Done {
    let (taken, progress) = (
        AtomicUsize::new(0),
        indicatif::ProgressBar::new(jobs.len() as u64),
    );
    progress.tick();
    let done = std::thread::scope(|scope| {
        let (finished, answers) = mpsc::channel();
        for finished in vec![finished; std::thread::available_parallelism().map_or(1, usize::from)]
        {
            let (numbers, work) = (
                std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed)),
                &work,
            );
            scope.spawn(move || {
                numbers
                    .take_while(|&n| n < jobs.len())
                    .try_for_each(|n| finished.send((n, work(&jobs[n]))))
            });
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (n, answer) in answers {
            early.insert(n, answer);
            progress.inc(1);
            while let Some(answer) = early.remove(&next) {
                progress.suspend(|| report(answer))?;
                next += 1;
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    done
}
