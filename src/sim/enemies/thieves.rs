//! When a thief may come, what it goes for, and which of the crowd it is.

use crate::base::{BodyId, Stream, Ticks, Vec2};
use crate::content::{OrbColour, ThiefRules};
use crate::sim::enemies::lineup::next_boss_at;
use crate::sim::enemies::spawner::Spawner;
use crate::sim::field::crowd::Member;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::creature::Errand;
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::filter::BodyFilter;
use crate::sim::model::heist::{Heist, HeistStage, Quarry, QuarryKind};
use crate::sim::model::loot::{Loot, Pickup, Pile};
use crate::sim::model::site::Site;

/// Piles drift as they gather, so one this near to where it lay is the same one.
const SAME_PLACE: f32 = 2.0;

pub fn is_time_for_a_thief(
    view: FieldView,
    rules: &ThiefRules,
    director: &Director,
    sites: &[Site],
) -> bool {
    let now = view.context.now;
    let is_calling = |site: &Site| site.sinks_at.is_some() || (site.awake && site.stock >= 1.0);
    now >= director.thief_due.unwrap_or(rules.first.ticks())
        && view.field.crowds.bosses.is_empty()
        && !sites.iter().any(is_calling)
        && next_boss_at(view.context) > now + rules.before_a_boss.ticks()
}

/// A prize if one lies about. Otherwise a module or a pile of blue orbs, the dearer the likelier.
pub fn choose_quarry(
    view: FieldView,
    rules: &ThiefRules,
    loot: &Loot,
    rolls: &mut Stream,
) -> Option<Quarry> {
    if let Some(prize) = loot.pickups.iter().find(|pickup| is_prize(pickup)) {
        return Some(Quarry {
            kind: QuarryKind::Prize,
            pos: prize.pos,
        });
    }
    let mut choices = Vec::new();
    for (_, module) in view.structures().filter(|(_, each)| each.is_module()) {
        choices.push((QuarryKind::Module, module.centre(), module.paid().max(1)));
    }
    let orbs_a_blue = view.context.rules().structures.paid_a_blue.0;
    for pile in loot.piles.iter().filter(|pile| is_hoard(rules, pile)) {
        let worth = pile.count.saturating_mul(orbs_a_blue);
        choices.push((QuarryKind::Blue, pile.pos, worth));
    }
    let chosen = rolls.weighted(choices.iter().map(|&(.., worth)| worth as f32))?;
    let (kind, pos, _) = choices[chosen];
    Some(Quarry { kind, pos })
}

fn is_prize(pickup: &Pickup) -> bool {
    pickup.fades_at.is_some()
}

fn is_hoard(rules: &ThiefRules, pile: &Pile) -> bool {
    pile.colour == OrbColour::Blue && pile.count >= rules.least_blue.0
}

/// Where a quarry is kept.
#[derive(Clone, Copy)]
pub enum Whereabouts {
    Structure(BodyId),
    Pickup(usize),
    Pile(usize),
}

/// None if it has gone.
pub fn find_quarry(
    view: FieldView,
    rules: &ThiefRules,
    loot: &Loot,
    quarry: Quarry,
) -> Option<Whereabouts> {
    let is_there = |pos: Vec2| pos.is_within(SAME_PLACE, quarry.pos);
    match quarry.kind {
        QuarryKind::Module => {
            let (body, structure) = view.structure_at(quarry.pos.tile())?;
            (body.is_alive() && structure.is_module()).then_some(Whereabouts::Structure(body.id))
        }
        QuarryKind::Prize => loot
            .pickups
            .iter()
            .position(|pickup| is_prize(pickup) && is_there(pickup.pos))
            .map(Whereabouts::Pickup),
        QuarryKind::Blue => loot
            .piles
            .iter()
            .position(|pile| is_hoard(rules, pile) && is_there(pile.pos))
            .map(Whereabouts::Pile),
    }
}

/// Makes a thief of the nearest enemy that is far enough off to be seen coming, if there is one.
pub fn send_thief(spawner: &mut Spawner, rules: &ThiefRules, quarry: Quarry) {
    let tree_of = |id: BodyId| {
        let enemy = spawner.bodies.living(id).and_then(Body::enemy)?;
        let tree = enemy.breed?.tree;
        (!enemy.elite && !enemy.still && !spawner.director.tree(tree).retired).then_some(tree)
    };
    let will_do = |member: &Member| {
        !member.pos.is_within(rules.comes_from.least.0, quarry.pos) && tree_of(member.id).is_some()
    };
    let creatures = &spawner.field.crowds.creatures;
    let reach = rules.comes_from.most.0;
    let Some(thief) = creatures.nearest(reach, quarry.pos, BodyFilter::HORDE, will_do) else {
        return;
    };
    let Some(tree) = tree_of(thief.id) else {
        return;
    };

    spawner.bodies.body_mut(thief.id).statuses_mut().clear();
    spawner.change_enemy(thief.id, |enemy| {
        enemy.thief = true;
        enemy.sets_off_at = Ticks(0);
        enemy.errand = Some(Errand::Loot(quarry.pos));
    });
    spawner.director.heist = Some(Heist {
        thief: thief.id,
        tree,
        came_from: thief.pos,
        stage: HeistStage::Sneaking(quarry),
    });
    spawner.director.thief_due = Some(spawner.context.now + rules.every.ticks());
    spawner.events.push(Event::ThiefCame(thief.pos));
}
