//! The gold orb, carried or dropped.

use crate::base::{DT, PlayerId, Vec2};
use crate::content::Content;
use crate::sim::combat::Combat;
use crate::sim::field::view::FieldView;
use crate::sim::hero::form::can_orb_reach;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Core, Natural, OwnedBody, Role};
use crate::sim::model::loadout::{Fitting, Loadout, Provider};
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::refusal::{Refusal, require};

/// It starts in a player's hands.
pub fn add_gold_orb(
    content: &'static Content,
    players: &Players,
    bodies: &mut Bodies,
    carrier: PlayerId,
) -> GoldOrb {
    let rules = &content.rules.orb;
    let natural = Natural {
        health: rules.health.0,
        ..Natural::default()
    };
    let body = OwnedBody::new(
        Role::Orb,
        bodies[players[carrier].body].pos,
        rules.radius.0,
        natural,
    );
    let id = bodies.add(content, body, gold_orb_fitting(content, players));
    GoldOrb::new(id, Some(carrier))
}

/// Every player's boons bless it, and so does every kind of keeper.
pub fn gold_orb_fitting(content: &'static Content, players: &Players) -> Fitting {
    let mut loadout = Loadout::default();
    for owned in players.all().iter().flat_map(|player| &player.boons) {
        loadout.attach(
            Provider::Boon(owned.boon),
            &content[owned.boon].orb,
            owned.scale(content),
        );
    }
    for (id, keeper) in content.keepers.iter() {
        if players.all().iter().any(|player| player.keeper == Some(id)) {
            loadout.attach(Provider::Keeper(id), &keeper.orb, 1.0);
        }
    }
    Fitting::unarmed(loadout)
}

pub fn carry_gold_orb(combat: &mut Combat) {
    let id = combat.orb.body;
    combat.bodies[id].stride = Vec2::ZERO;
    let Some(carrier) = combat.orb.carrier else {
        return;
    };
    let Core { pos, stride, .. } = *combat.view().body_of(carrier);
    combat.bodies[id].pos = pos;
    combat.bodies[id].stride = stride;
    combat.heal(id, combat.rules().orb.carried_regen.0 * DT);
}

/// Who will carry the orb once a player has dropped or taken it.
pub fn plan_orb_toggle(view: FieldView, player: PlayerId) -> Result<Option<PlayerId>, Refusal> {
    if let Some(carrier) = view.orb.carrier {
        require(carrier == player, Refusal::OrbTaken)?;
        return Ok(None);
    }
    let orb = view.gold_orb();
    let is_near = view
        .body_of(player)
        .pos
        .is_within(view.context.rules().hero.arm.0, orb.pos);
    require(orb.is_alive() && is_near, Refusal::TooFar)?;
    require(can_orb_reach(view, player), Refusal::TooFar)?;
    Ok(Some(player))
}
