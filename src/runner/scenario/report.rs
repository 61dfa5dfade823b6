//! Runs a scenario to its end and says what happened, as JSON. Scripts read it, so no field may be lost or changed.

use super::describe::{
    describe_body, describe_field, describe_orb, describe_players, is_of_the_horde,
};
use super::ledger::Ledger;
use super::{Scenario, Staged};
use crate::base::BodyId;
use crate::content::snake_case;
use crate::runner::Run;
use crate::sim::{Verdict, World};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The bodies, shots and so on in a report, over all of its frames. Each takes some thousands of bytes of memory.
const MAX_DESCRIBED: usize = 250_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Without the lists that grow with the field: `enemies.each`, `frames` and `end`.
    Summary,
}

#[cfg(test)]
pub fn report(scenario: &Scenario, run: &mut Run, staged: Staged) -> Value {
    report_in(Detail::Full, scenario, run, staged).unwrap()
}

pub fn report_in(
    detail: Detail,
    scenario: &Scenario,
    run: &mut Run,
    mut staged: Staged,
) -> Result<Value, String> {
    let mut described = staged.enemies.len();
    let mut count_in = |world: &World, times: usize| {
        described += things_on_the_field(world) * times;
        if described > MAX_DESCRIBED {
            return Err(format!(
                "its report is over the limit of {MAX_DESCRIBED} things, counting those in every frame"
            ));
        }
        Ok(())
    };
    let mut ledger = Ledger::new(&run.world, &staged);
    let mut frames = Vec::new();
    let mut verdicts = Vec::new();
    let mut frame_times: Vec<_> = scenario.frames.iter().map(|at| at.ticks()).collect();
    frame_times.sort();
    let mut frame_times = frame_times.into_iter().peekable();
    loop {
        verdicts.extend(staged.cue(run).into_iter().map(verdict_name));
        ledger.catch_up(&mut run.world);
        let now = run.world.now();
        let due = std::iter::from_fn(|| frame_times.next_if(|at| *at <= now)).count();
        if detail == Detail::Full && due > 0 {
            count_in(&run.world, due)?;
            frames.extend(std::iter::repeat_n(
                describe_field(&run.world, &ledger),
                due,
            ));
        }
        if now >= scenario.seconds.ticks() {
            break;
        }
        run.step();
    }

    let world = &run.world;
    let tally = world.tally();
    let players = describe_players(world, &ledger);
    let procs: BTreeMap<_, _> = tally
        .procs
        .iter()
        .map(|(module, count)| (module.as_str(), count))
        .collect();
    let mut facts = json!({
        "hash": format!("{:016x}", world.digest().total()),
        "player": players[0],
        "players": players,
        "orb": describe_orb(world),
        "towers": describe_pieces(world, &staged.towers, &ledger),
        "modules": describe_pieces(world, &staged.modules, &ledger),
        "walls": describe_pieces(world, &staged.walls, &ledger),
        "enemies": {
            "alive": world.bodies().ids_where(is_of_the_horde).len(),
            "killed": tally.kills,
            "damage_taken": tally.taken_by_horde,

        },
        "procs": procs,
        "casts": ledger.casts,
        "events": ledger.events,
        "commands": verdicts,
        "script_errors": ledger.script_errors,
        "outcome": world.outcome().map(snake_case),
    });
    // These are moved in, since `json!` would copy them.
    if detail == Detail::Full {
        facts["frames"] = frames.into();
        count_in(world, 1)?;
        facts["end"] = describe_field(world, &ledger);
        facts["enemies"]["each"] = describe_pieces(world, &staged.enemies, &ledger).into();
    }
    Ok(facts)
}

fn things_on_the_field(world: &World) -> usize {
    world.bodies().ids_where(|_| true).len()
        + world.shots().len()
        + world.hazards().len()
        + world.pending().len()
        + world.piles().len()
}

pub(super) fn verdict_name(verdict: Verdict) -> String {
    match verdict {
        Ok(()) => "ok".into(),
        Err(refusal) => snake_case(refusal),
    }
}

/// The living as they are, and the dead as they were last seen.
fn describe_pieces(world: &World, ids: &[BodyId], ledger: &Ledger) -> Vec<Value> {
    let describe = |&id| {
        let body = world
            .bodies()
            .get(id)
            .unwrap_or(ledger.last_seen[&id].view());
        describe_body(world, body, ledger)
    };
    ids.iter().map(describe).collect()
}
