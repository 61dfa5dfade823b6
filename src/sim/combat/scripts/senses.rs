//! What a script can see of the bodies on the field.

use crate::base::{BodyId, Vec2};
use crate::content::{Call, Content};
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, Role, Side};
use crate::sim::model::terrain::MAP_MIDDLE;
use std::sync::Arc;

/// Lets the script that is about to run on `call` read `bodies`.
pub fn lend(
    call: &mut Call,
    content: &'static Content,
    bodies: &Arc<Bodies>,
    carrier: Option<BodyId>,
) {
    let senses = &mut call.senses;
    let all = bodies.clone();
    senses.describe_by(move |id, facts| {
        let Some(body) = all.get(id) else { return };
        facts.id = id;
        facts.kind = kind_of(body);
        facts.sort = sort_of(content, body);
        facts.is_horde = body.side == Side::Horde;
        facts.in_aura = body.in_aura;
        facts.carries_orb = carrier == Some(id);
        facts.at = from_middle(body.pos);
        facts.radius = body.radius;
        facts.health = body.health;
        facts.max_health = body.max_health;
        for active in body.statuses() {
            facts.statuses.push((active.status, active.stacks));
        }
    });
    let all = bodies.clone();
    senses.find = Some(Arc::new(move |serial| {
        all.iter()
            .map(|body| body.id)
            .find(|id| id.serial == serial)
    }));
    let all = bodies.clone();
    senses.within = Some(Arc::new(move |centre, reach| {
        within(&all, centre + MAP_MIDDLE.corner(), reach)
    }));
    let all = bodies.clone();
    senses.stat = Some(Arc::new(move |id, stat| {
        all.get(id).map_or(0.0, |body| body.current(content, stat))
    }));
    let all = bodies.clone();
    senses.has_tag = Some(Arc::new(move |id, tag| {
        all.get(id).is_some_and(|body| body.has_tag(content, tag))
    }));
}

/// Scripts count places as scenarios do.
pub fn from_middle(place: Vec2) -> Vec2 {
    place - MAP_MIDDLE.corner()
}

/// The crowd grids would be quicker, but a script may run when they are out of date.
fn within(bodies: &Bodies, centre: Vec2, reach: f32) -> Vec<BodyId> {
    let mut found = Vec::new();
    for body in bodies.iter() {
        if body.is_alive() && body.gap_to(centre) <= reach {
            found.push((body.pos.distance(centre), body.id));
        }
    }
    found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    found.into_iter().map(|(_, id)| id).collect()
}

fn kind_of(body: Body) -> &'static str {
    match body.role() {
        Role::Player(_) => "player",
        Role::Orb => "orb",
        Role::Enemy(_) => "enemy",
        Role::Boss(_) => "boss",
        Role::Summon(_) => "summon",
        Role::Structure(structure) if structure.tower.is_some() => "tower",
        Role::Structure(structure) if structure.is_module() => "module",
        Role::Structure(_) => "fixture",
    }
}

fn sort_of(content: &Content, body: Body) -> &'static str {
    match body.role() {
        Role::Player(_) | Role::Orb => "",
        Role::Enemy(enemy) => enemy.shape.as_str(),
        Role::Boss(fight) => fight.boss.as_str(),
        Role::Summon(summon) => summon.creature.as_str(),
        Role::Structure(structure) => content.part(structure.card.part).id,
    }
}
