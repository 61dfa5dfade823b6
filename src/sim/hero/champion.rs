//! What keeps a player in the fight: they grow with the rounds, attack by themselves, and mark targets for the towers.

use crate::base::{PlayerId, Vec2};
use crate::content::{Cost, Power, Stat};
use crate::sim::combat::Combat;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::hero::arrival::refit_player;
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::filter::BodyFilter;
use crate::sim::model::player::Marked;

/// A player marks the enemy that is this near to where they aim.
const MARKING: f32 = 2.0;

pub(super) fn keep_up_with_rounds(combat: &mut Combat, id: PlayerId) {
    let context = combat.context;
    let rounds = context.champion_rules().map(|_| context.round() - 1);
    let player = &mut combat.players[id];
    if player.rounds_grown != rounds {
        player.rounds_grown = rounds;
        refit_player(context.content, player, combat.bodies);
    }
}

/// What a player's attack goes for when they do not aim it: a boss or an elite if it can, or else the nearest enemy.
pub(super) fn automatic_target(view: FieldView, id: PlayerId, attack: &Power) -> Option<Member> {
    view.context.champion_rules()?;
    // Nothing is spent without the player's say.
    if attack
        .casting
        .costs
        .iter()
        .any(|cost| !matches!(cost, Cost::Energy(_)))
    {
        return None;
    }
    let body = view.body_of(id);
    let range = body.amount(Stat::Range, attack.range.0);
    let creatures = &view.field.crowds.creatures;
    let is_in_sight = |foe: &Member| {
        view.field
            .obstacles
            .is_clear(body.pos, foe.pos, Mover::KeeperShot)
    };
    let is_great = |foe: &Member| view.bodies.living(foe.id).is_some_and(is_worth_marking);
    let great = creatures.nearest(range, body.pos, BodyFilter::HORDE, |foe| {
        is_great(foe) && is_in_sight(foe)
    });
    great.or_else(|| creatures.nearest(range, body.pos, BodyFilter::HORDE, is_in_sight))
}

fn is_worth_marking(body: Body) -> bool {
    body.kind == BodyKind::Boss || body.enemy().is_some_and(|enemy| enemy.elite)
}

/// An aimed attack marks whatever it is aimed at. One that fires by itself marks only a boss or an elite.
pub(super) fn mark_target(combat: &mut Combat, id: PlayerId, at: Vec2, is_aimed: bool) {
    let Some(rules) = combat.context.champion_rules() else {
        return;
    };
    let may_mark = |foe: &Member| {
        combat
            .bodies
            .living(foe.id)
            .is_some_and(|body| is_aimed || is_worth_marking(body))
    };
    if let Some(foe) =
        combat
            .field
            .crowds
            .creatures
            .nearest(MARKING, at, BodyFilter::HORDE, may_mark)
    {
        combat.players[id].mark = Some(Marked {
            body: foe.id,
            until: combat.context.now + rules.mark_lasts.ticks(),
        });
    }
}
