//! `appraise`: what each head and module is worth, for whoever tunes the data.

use super::Done;
use super::parallel::in_order;
use super::table::{Table, tenths};
use crate::base::Id;
use crate::content::{Content, Head, Module, Part};
use crate::runner::{Showing, appraise};
use serde_json::json;

/// How a head did, alone or with a module.
struct Trial {
    part: Part,
    head: Id<Head>,
    showing: Showing,
    /// What the module added, as a share of the head's damage alone.
    gain: Option<f64>,
}

/// Every head alone, then every module beside whichever of the core heads it helps most.
pub(super) fn appraise_parts(content: &'static Content, json: bool) -> Done {
    let mut table = Table::new(json);
    let mut core_heads = Vec::new();
    let heads: Vec<_> = content.heads.ids().collect();
    let try_head = |&head: &Id<Head>| try_alone(content, head);
    in_order(&heads, try_head, |trial| {
        let trial = trial?;
        print(&mut table, content, &trial);
        if content
            .part(trial.part)
            .recipe
            .is_some_and(|recipe| recipe.core)
        {
            core_heads.push(trial);
        }
        Ok(())
    })?;
    let modules: Vec<_> = content.modules.ids().collect();
    let try_module = |&module: &Id<Module>| best_trial(content, module, &core_heads);
    in_order(&modules, try_module, |best| {
        if let Some(trial) = best? {
            print(&mut table, content, &trial);
        }
        Ok(())
    })
}

fn try_alone(content: &'static Content, head: Id<Head>) -> Result<Trial, String> {
    Ok(Trial {
        part: Part::Head(head),
        head,
        showing: appraise(content, head, None).map_err(|why| why.explain(&content.text))?,
        gain: None,
    })
}

/// Of equal gains, the first counts.
fn best_trial(
    content: &'static Content,
    module: Id<Module>,
    bare_heads: &[Trial],
) -> Result<Option<Trial>, String> {
    let mut best: Option<Trial> = None;
    for alone in bare_heads {
        let showing = appraise(content, alone.head, Some(module))
            .map_err(|why| why.explain(&content.text))?;
        let gain = Some(showing.dealt / alone.showing.dealt.max(1e-6) - 1.0);
        if best.as_ref().is_none_or(|best| gain > best.gain) {
            best = Some(Trial {
                part: Part::Module(module),
                head: alone.head,
                showing,
                gain,
            });
        }
    }
    Ok(best)
}

fn print(table: &mut Table, content: &Content, trial: &Trial) {
    let part = content.part(trial.part);
    let orbs = part.recipe.map(|recipe| recipe.mix.total());
    let gain_percent = trial.gain.map(|gain| (100.0 * gain).round());
    let suffered_percent = (trial.showing.suffered * 100.0).round() / 100.0;
    table.row(&[
        ("part", json!(part.id)),
        ("head", json!(trial.head)),
        ("orbs", json!(orbs)),
        ("dealt", json!(tenths(trial.showing.dealt))),
        ("gain_percent", json!(gain_percent)),
        ("suffered_percent", json!(suffered_percent)),
    ]);
}
