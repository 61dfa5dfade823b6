//! `verify`: does a replay come out as it was recorded?

use super::summary::summary;
use super::{Done, say};
use crate::base::Ticks;
use crate::runner::{Playback, Verification};
use crate::store::{FileError, Replay};
use serde_json::json;
use std::path::Path;
use std::time::Instant;

pub(super) fn verify(path: &Path, time_seeks: bool, json: bool) -> Done {
    let checked = Replay::read(path)
        .and_then(Playback::new)
        .and_then(|mut playback| {
            let progress = indicatif::ProgressBar::new(playback.replay.end.tick.0.into());
            let verification = playback.verify(|tick| progress.set_position(tick.0.into()));
            progress.finish_and_clear();
            Ok((verification?, playback))
        });
    let (verification, mut playback) = checked.map_err(|error| {
        if json {
            say(json!({ "result": "damaged", "ticks": 0, "hash": "", "why": error.to_string() }));
        }
        error.about(path)
    })?;
    let run = summary(&playback.world);
    let cut_short = playback.replay.cut_short;
    let (result, words) = match &verification {
        Verification::Verified => ("verified", "verified".into()),
        Verification::OlderRules => (
            "older_rules",
            "recorded under other rules: it plays, but cannot be confirmed".into(),
        ),
        Verification::Diverged {
            last_match,
            first_difference,
            parts,
        } => (
            "diverged",
            format!(
                "diverged: tick {} is the first checked that differs, in {} (tick {} still matched)",
                first_difference.0,
                if parts.is_empty() {
                    "its digest alone".into()
                } else {
                    parts.join(", ")
                },
                last_match.0
            ),
        ),
    };
    let mut line = json!({
        "result": result,
        "ticks": run["ticks"],
        "hash": run["hash"],
        "cut_short": cut_short,
        "outcome": run["outcome"],
        "kills": run["kills"],
        "towers": run["towers"],
    });
    if let Verification::Diverged {
        last_match,
        first_difference,
        parts,
    } = &verification
    {
        line["last_match"] = last_match.0.into();
        line["first_difference"] = first_difference.0.into();
        line["parts"] = json!(parts);
    }
    let mut notes = String::new();
    if cut_short {
        notes += ", up to where the file is cut short";
    }
    if time_seeks {
        let slowest = slowest_times(&mut playback).map_err(|error| error.about(path))?;
        line["slowest_seek_ms"] = slowest.seek_ms.into();
        line["slowest_saving_ms"] = slowest.saving_ms.into();
        notes += &format!("; slowest seek {} ms", line["slowest_seek_ms"]);
    }
    if json {
        say(line);
    } else {
        say(format!("{words} ({} ticks{notes})", run["ticks"]));
    }
    if let Verification::Diverged { .. } = verification {
        Err(format!("{} {words}", path.display()).into())
    } else {
        Ok(())
    }
}

#[derive(Default)]
struct SlowestTimes {
    seek_ms: f64,
    /// The most that recording would add to a frame.
    saving_ms: f64,
}

/// The worst seek is to the tick just before a snapshot, and going backwards makes every seek load one. The worst
/// frame copies the state for the replay and again for an autosave; the rest is another thread's work.
fn slowest_times(playback: &mut Playback) -> Result<SlowestTimes, FileError> {
    let targets: Vec<_> = playback
        .replay
        .snapshots
        .iter()
        .rev()
        .map(|(cursor, _)| cursor.tick - Ticks(1))
        .collect();
    let since = |began: Instant| (began.elapsed().as_secs_f64() * 1e4).round() / 10.0;
    let mut slowest = SlowestTimes::default();
    for tick in targets {
        let began = Instant::now();
        playback.seek(tick)?;
        slowest.seek_ms = slowest.seek_ms.max(since(began));

        let began = Instant::now();
        let world = &playback.world;
        std::hint::black_box((world.copy_state(), world.copy_state()));
        slowest.saving_ms = slowest.saving_ms.max(since(began));
    }
    Ok(slowest)
}
