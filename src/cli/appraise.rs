//! `appraise`: what each head and module is worth, for whoever tunes the data.

use super::Done;
use super::parallel::in_order;
use super::table::{Table, tenths};
use crate::base::Id;
use crate::content::{Content, Head, Module, Part};
use crate::runner::{Appraisal, appraise, shuffle_base};
use crate::sim::Refusal;
use crate::store::Save;
use serde_json::{Value, json};
use std::path::Path;

/// A head's row names so many of the modules that help it most.
const WANTS: usize = 4;

/// How a head did with a module, against how it did alone.
struct Pairing {
    head: Id<Head>,
    module: Id<Module>,
    with: Appraisal,
    alone: Appraisal,
}

impl Pairing {
    fn gain(&self, of: fn(&Appraisal) -> f64) -> f64 {
        of(&self.with) / of(&self.alone).max(1e-6) - 1.0
    }

    /// The mean of its gains in the three fights.
    fn fighting_gain(&self) -> f64 {
        (self.gain(DEALT) + self.gain(HELD) + self.gain(HELD_LATE)) / 3.0
    }
}

const DEALT: fn(&Appraisal) -> f64 = |each| each.column.dealt;
const HELD: fn(&Appraisal) -> f64 = |each| each.held;
const HELD_LATE: fn(&Appraisal) -> f64 = |each| each.held_late;
const STOOD: fn(&Appraisal) -> f64 = |each| each.stood;
const EARNED: fn(&Appraisal) -> f64 = |each| each.earned;

/// Every head alone, then every module beside whichever of `partners` it helps most in each trial.
pub(super) fn appraise_parts(content: &'static Content, partners: &[Id<Head>], json: bool) -> Done {
    let explain = |why: Refusal| why.explain(&content.text);
    let heads: Vec<_> = content.heads.ids().collect();
    let mut bare = Vec::new();
    let try_head = |&head: &Id<Head>| (head, appraise(content, head, None));
    in_order(&heads, try_head, |(head, alone)| {
        bare.push((head, alone.map_err(explain)?));
        Ok(())
    })?;

    let mut jobs = Vec::new();
    for module in content.modules.ids() {
        let partners = bare.iter().filter(|(head, _)| partners.contains(head));
        jobs.extend(partners.map(|&(head, alone)| (head, module, alone)));
    }
    let mut pairings = Vec::new();
    let try_pair = |&(head, module, alone): &(Id<Head>, Id<Module>, Appraisal)| {
        let with = appraise(content, head, Some(module)).map_err(explain)?;
        Ok::<_, String>(Pairing {
            head,
            module,
            with,
            alone,
        })
    };
    in_order(&jobs, try_pair, |pairing| {
        pairings.push(pairing?);
        Ok(())
    })?;

    let mut table = Table::new(json);
    for (head, alone) in &bare {
        let mut cells = figures(content, Part::Head(*head), *head, alone);
        cells.extend(gains(&[]));
        cells.push(("wants", wants_of(*head, &pairings)));
        table.row(&cells);
    }
    for alike in pairings.chunk_by(|a, b| a.module == b.module) {
        // Of equal gains, the first counts.
        let last_to_first = alike.iter().rev();
        if let Some(best) = last_to_first.max_by(|a, b| a.gain(DEALT).total_cmp(&b.gain(DEALT))) {
            let mut cells = figures(content, Part::Module(best.module), best.head, &best.with);
            cells.extend(gains(alike));
            cells.push(("wants", Value::Null));
            table.row(&cells);
        }
    }
    Ok(())
}

fn figures(
    content: &Content,
    part: Part,
    head: Id<Head>,
    appraisal: &Appraisal,
) -> Vec<(&'static str, Value)> {
    let part = content.part(part);
    let suffered_percent = (appraisal.column.suffered * 100.0).round() / 100.0;
    vec![
        ("part", json!(part.id)),
        ("head", json!(head)),
        ("orbs", json!(part.recipe.map(|recipe| recipe.mix.total()))),
        ("dealt", json!(tenths(appraisal.column.dealt))),
        ("suffered_percent", json!(suffered_percent)),
        ("held", json!(tenths(appraisal.held))),
        ("held_late", json!(tenths(appraisal.held_late))),
    ]
}

/// A module's greatest gain in each trial.
fn gains(pairings: &[Pairing]) -> [(&'static str, Value); 5] {
    let percent = |of: fn(&Appraisal) -> f64| {
        let gains = pairings.iter().map(|pairing| pairing.gain(of));
        json!(gains.reduce(f64::max).map(|gain| (100.0 * gain).round()))
    };
    [
        ("gain_percent", percent(DEALT)),
        ("held_percent", percent(HELD)),
        ("late_percent", percent(HELD_LATE)),
        ("stood_percent", percent(STOOD)),
        ("earned_percent", percent(EARNED)),
    ]
}

fn wants_of(head: Id<Head>, pairings: &[Pairing]) -> Value {
    let mut own: Vec<_> = pairings.iter().filter(|each| each.head == head).collect();
    own.sort_by(|a, b| b.fighting_gain().total_cmp(&a.fighting_gain()));
    let names: Vec<_> = own
        .iter()
        .take(WANTS)
        .map(|each| each.module.as_str())
        .collect();
    json!((!names.is_empty()).then(|| names.join(", ")))
}

/// `appraise --base`: what a saved base deals as it was built, and with its modules shuffled.
pub(super) fn appraise_base(path: &Path, json: bool) -> Done {
    let world = Save::read(path).map_err(|error| error.about(path))?.world;
    let text = &world.content().text;
    let found = shuffle_base(&world).map_err(|why| why.explain(text))?;
    if found.as_built <= 0.0 {
        return Err(format!("{} has no tower that deals damage", path.display()).into());
    }
    let loss = |dealt: f64| json!((100.0 * (1.0 - dealt / found.as_built)).round());
    Table::new(json).row(&[
        ("dealt", json!(found.as_built.round())),
        ("shuffled_loses_percent", loss(found.shuffled)),
        ("but_targeting_percent", loss(found.shuffled_but_targeting)),
    ]);
    Ok(())
}
