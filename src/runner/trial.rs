//! Setting a trial out, and judging an attempt at it.

use super::scenario::Scenario;
use crate::base::{Id, Ticks};
use crate::content::{BASE_ID, Content, Pack, Trial};
use crate::sim::{Side, World};
use crate::store::Medal;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Judgement {
    UnderWay,
    Failed,
    Cleared(Medal),
}

/// The mod that a trial is in, and the name of its scenario there.
pub fn file_of(content: &Content, trial: Id<Trial>) -> Result<(&Pack, &str), String> {
    let author = trial
        .as_str()
        .split_once(':')
        .map_or(BASE_ID, |(author, _)| author);
    let mut packs = content.sources.packs.iter();
    let pack = packs.find(|pack| pack.manifest.id == author);
    let pack = pack.ok_or_else(|| format!("{author} is not loaded"))?;
    let name = content[trial].scenario.as_str();
    if !pack.scenarios().any(|each| each == name) {
        return Err(format!(
            "the trial `{trial}` needs {}, which is not there",
            pack.path_of(name)
        ));
    }
    Ok((pack, name))
}

pub fn scenario_of(content: &Content, trial: Id<Trial>) -> Result<Scenario, String> {
    let (pack, name) = file_of(content, trial)?;
    Scenario::in_pack(content, pack, name).map_err(|problems| problems.to_string())
}

pub fn judge(world: &World, trial: &Trial, time_allowed: Ticks) -> Judgement {
    if world.outcome().is_some() || world.now() > time_allowed {
        return Judgement::Failed;
    }
    if world
        .bodies()
        .iter()
        .any(|body| body.side == Side::Horde && body.is_alive())
    {
        return Judgement::UnderWay;
    }
    let read = |measure| world.measure(measure);
    Judgement::Cleared(
        match (
            trial.silver.within.holds(read),
            trial.gold.within.holds(read),
        ) {
            (true, true) => Medal::Gold,
            (true, false) => Medal::Silver,
            (false, _) => Medal::Bronze,
        },
    )
}
