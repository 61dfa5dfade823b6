//! Which of a tower's proc modules touch, and so set one another off.

use crate::base::Id;
use crate::content::{Action, Content, Module, ModuleKind, Moment};
use crate::sim::model::loadout::ProcLink;
use crate::sim::model::structure::Structure;

/// Actions are followed only so deep, since powers and statuses may name one another.
const DEEPEST: u32 = 4;

/// Each way in which one of these modules sets off another.
pub fn proc_links(content: &Content, modules: &[&Structure]) -> Vec<ProcLink> {
    let mut links = Vec::new();
    if content.rules.towers.linked_chance.is_none() {
        return links;
    }
    let procs: Vec<_> = modules
        .iter()
        .filter_map(|&module| Some((proc_on_hit(content, module)?, module)))
        .collect();
    for &(cause, from) in &procs {
        for &(effect, to) in &procs {
            if cause != effect && from.touches(to) && sets_off_procs(content, cause) {
                links.push(ProcLink {
                    cause,
                    effect,
                    from: from.centre(),
                    to: to.centre(),
                });
            }
        }
    }
    links
}

fn proc_on_hit(content: &Content, structure: &Structure) -> Option<Id<Module>> {
    let id = structure.card.module()?;
    let module = &content[id];
    let mut triggers = module.kit.triggers.iter();
    (module.kind == ModuleKind::Proc && triggers.any(|trigger| trigger.on == Moment::Hit))
        .then_some(id)
}

/// Whether it makes hits of its own. A slow or a stun can end a chain, but not pass it on.
pub fn sets_off_procs(content: &Content, module: Id<Module>) -> bool {
    let mut triggers = content[module].kit.triggers.iter();
    triggers.any(|trigger| makes_hits(content, &trigger.then, 0))
}

fn makes_hits(content: &Content, actions: &[Action], depth: u32) -> bool {
    let leads_on = |actions: &[Action]| depth < DEEPEST && makes_hits(content, actions, depth + 1);
    actions.iter().any(|action| match action {
        Action::Cast(power) => {
            let power = &content[*power];
            let can_proc = power.proc_coefficient.is_none_or(|share| share.0 > 0.0);
            (power.damage.is_some() && can_proc)
                || leads_on(&power.on_hit)
                || leads_on(&power.on_end)
        }
        Action::Apply { status, .. } => {
            let mut triggers = content[*status].kit.triggers.iter();
            triggers.any(|trigger| leads_on(&trigger.then))
        }
        Action::If {
            then, otherwise, ..
        } => leads_on(then) || leads_on(otherwise),
        // Nobody can tell what a script will cast.
        Action::Script(..) => true,
        _ => false,
    })
}
