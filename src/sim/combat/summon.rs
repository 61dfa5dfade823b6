//! Summoned creatures: drones, sentries, decoys and pets.

use crate::base::{BodyId, Id, Vec2, math};
use crate::content::{Action, Creature, Gait, Limit, Power, Seconds, Stat, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::Job;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::{Body, BodyKind, Natural, OwnedBody, Role, Side};
use crate::sim::model::context::Context;
use crate::sim::model::creature::Summon;
use crate::sim::model::event::Event;
use crate::sim::model::source::{Credit, Source};

/// For each side.
const MAX_SUMMONS: u32 = 400;
/// Summons come down within this distance of their place.
const SCATTER: f32 = 0.4;
/// A summon hears of changes to its maker once in this many ticks.
const BRIEFING: u32 = 15;
/// How near a follower stays to its player, and to the cursor.
const HEEL: f32 = 2.0;
const CURSOR_RING: f32 = 0.5;
/// In radians a second, round whatever it stays near.
const WHEELING: f32 = 0.8;
/// A hunter keeps this share of its range from its prey.
const STAND_OFF: f32 = 0.6;
/// A circling summon makes for the point this many radians further round.
const CIRCLE_LEAD: f32 = 0.5;

impl Combat<'_> {
    pub fn summon(
        &mut self,
        creature: Id<Creature>,
        count: u32,
        seconds: Option<Seconds>,
        limit: Limit,
        job: &Job,
    ) {
        let content = self.content();
        let kind = &content[creature];
        let master = job.source;
        let natural = Natural {
            health: kind.health.0 * master.strength.max(1.0),
            damage: math::saturate(master.base * master.strength * kind.damage.0),
            speed: kind.speed.0,
        };
        let leaves_at = seconds.map(|seconds| self.context.now + seconds.ticks());
        let maker = self.bodies.get(master.owner);
        let is_orphan = leaves_at.is_some() && !maker.is_some_and(|maker| maker.is_alive());
        let obstacles = &self.field.obstacles;
        let mover = match master.side {
            _ if kind.kit.tags.contains(&Tag::Flying) => Mover::Flyer,
            Side::Keepers => Mover::Charger,
            Side::Horde => Mover::Walker,
        };
        // A walker is set down no further than its maker could shoot.
        let place = match maker {
            Some(maker) if mover != Mover::Flyer => {
                obstacles.furthest(maker.pos, job.target.at, Mover::shot_of(master.side))
            }
            _ => job.target.at,
        };
        let place = obstacles.nearest_room(place, mover);
        for _ in 0..count.min(room_for_summons(self.view(), creature, limit, &master)) {
            let pos = obstacles.furthest(place, place + self.rolls.in_disc(SCATTER), mover);
            let summon = Summon {
                creature,
                master,
                haste: 1.0,
                leaves_at,
                is_orphan,
            };
            let fitting = summon.fitting(content);
            let body = OwnedBody::new(Role::Summon(Box::new(summon)), pos, kind.radius.0, natural);
            self.bodies.add(content, body, fitting);
            self.events.push(Event::Summoned(pos));
        }
    }

    /// Dismisses each summon whose time or maker is gone, and tells the rest of changes to their makers.
    pub fn tend_summons(&mut self) {
        for &id in &self.field.crowds.summons {
            let Some(summon) = self.bodies.living(id).and_then(Body::summon) else {
                continue;
            };
            if must_leave(self.view(), summon) {
                self.slay(id, Credit::Decay);
            } else if self.context.now.every(BRIEFING, id.slot) {
                self.keep_up_with_maker(id);
            }
        }
    }

    /// It takes its damage from its maker as they now are, and from a tower also its rate and whom it spares.
    fn keep_up_with_maker(&mut self, id: BodyId) {
        let content = self.content();
        let Some(summon) = self.bodies.body(id).summon() else {
            return;
        };
        let Some(maker) = self.bodies.living(summon.master.owner) else {
            return;
        };
        let mount = maker
            .mounts()
            .iter()
            .find(|mount| Some(mount.power) == summon.master.power);
        let source = self.view().source_of(maker, mount);
        let damage = source.base * summon.master.strength * content[summon.creature].damage.0;
        let haste = match mount {
            Some(mount) if maker.tower().is_some() => {
                maker.amount(Stat::AttackRate, 1.0) * mount.rate_scale
            }
            _ => summon.haste,
        };

        let mut body = self.bodies.body_mut(id);
        body.details.natural.damage = math::saturate(damage);
        let Some(summon) = body.details.summon_mut() else {
            return;
        };
        summon.master.crossfire = source.crossfire;
        if summon.haste != haste {
            summon.haste = haste;
            let fitting = summon.fitting(content);
            body.wear(content, fitting);
        }
    }
}

fn must_leave(view: FieldView, summon: &Summon) -> bool {
    let master = &summon.master;
    if summon
        .leaves_at
        .is_some_and(|leaves_at| view.context.now >= leaves_at)
    {
        return true;
    }
    let Some(maker) = view.bodies.living(master.owner) else {
        return !summon.is_orphan;
    };
    // A head's summons are its attack, and go with it.
    let is_from_head = maker.tower().is_some() && master.is_own_move();
    is_from_head
        && maker
            .mounts()
            .iter()
            .all(|mount| Some(mount.power) != master.power)
}

fn room_for_summons(view: FieldView, creature: Id<Creature>, limit: Limit, master: &Source) -> u32 {
    let limit = match limit {
        Limit::Unlimited => u32::MAX,
        Limit::Fixed(limit) => limit.0,
        Limit::Per(each, step, stat) => {
            let value = match view.bodies.get(master.owner) {
                _ if stat == Stat::Damage => master.base,
                Some(owner) => owner.amount(stat, 0.0),
                None => 0.0,
            };
            each.0.saturating_mul(((value / step.0) as u32).max(1))
        }
    };
    let mut on_its_side = 0;
    let mut own = 0;
    // Those that came in this very tick are not yet in the crowds, so the bodies are counted.
    let summons = view
        .bodies
        .iter()
        .filter(|body| body.kind == BodyKind::Summon && body.is_alive())
        .filter_map(Body::summon);
    for summon in summons {
        if summon.master.side == master.side {
            on_its_side += 1;
        }
        if summon.creature == creature && summon.master.owner == master.owner {
            own += 1;
        }
    }
    limit
        .saturating_sub(own)
        .min(MAX_SUMMONS.saturating_sub(on_its_side))
}

/// Whether all that a power does is summon, and there is no room for what it summons.
pub fn summons_in_vain(view: FieldView, power: &Power, caster: &Source) -> bool {
    let is_in_vain = |action: &Action| match *action {
        Action::Summon {
            creature, limit, ..
        } => room_for_summons(view, creature, limit, caster) == 0,
        _ => false,
    };
    let does_more = power.damage.is_some() || !power.on_hit.is_empty() || !power.on_end.is_empty();
    !does_more && !power.on_cast.is_empty() && power.on_cast.iter().all(is_in_vain)
}

/// Where a summon wants to go, as a vector no longer than 1. It slows over the last half tile.
pub fn summon_heading(view: FieldView, body: Body) -> Vec2 {
    match body.summon() {
        Some(summon) => ((goal_of_summon(view, body, summon) - body.pos) * 2.0).capped(1.0),
        None => Vec2::ZERO,
    }
}

fn goal_of_summon(view: FieldView, body: Body, summon: &Summon) -> Vec2 {
    let Context { content, now, .. } = view.context;
    let master = view.bodies.living(summon.master.owner);
    let home = master.map_or(body.pos, |master| master.pos);
    let player = view.player_behind(&summon.master);
    // Each has its own place on the ring, so that they do not stack.
    let ring = |radius: f32| {
        Vec2::from_angle(now.seconds() * WHEELING + body.id.serial as f32 * math::GOLDEN_ANGLE)
            * radius
    };
    match content[summon.creature].gait {
        Gait::Still => body.pos,
        Gait::Hunt(leash) => {
            // A tower's range lengthens the leash, or it would launch at enemies that its drones ignore.
            let leash = match master {
                Some(tower) if tower.tower().is_some() => tower
                    .amount(Stat::Range, leash.0)
                    .min(content.rules.towers.max_range.0),
                _ => leash.0,
            };
            let stand_off = body
                .mounts()
                .first()
                .map_or(0.0, |mount| content[mount.power].range.0 * STAND_OFF);
            match view.nearest_foe(&view.source_of(body, None), home, leash) {
                Some(foe) => foe.pos + ring(stand_off),
                None => home + ring(HEEL),
            }
        }
        Gait::Circle(radius) => {
            let out = if body.pos == home {
                body.facing
            } else {
                (body.pos - home).unit()
            };
            home + Vec2::from_angle(CIRCLE_LEAD).turned_along(out) * radius.0
        }
        Gait::Cursor => {
            player.map_or(home, |player| view.players[player].controls.aim.point())
                + ring(CURSOR_RING)
        }
        Gait::Follow => player.map_or(home, |player| view.body_of(player).pos) + ring(HEEL),
    }
}
