//! Summoned creatures: drones, sentries, decoys and pets.

use crate::base::{BodyId, Id, Vec2, math};
use crate::content::{Creature, Gait, Limit, Seconds, Stat};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::Job;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::{Body, BodyKind, Natural, OwnedBody, Role};
use crate::sim::model::context::Context;
use crate::sim::model::creature::Summon;
use crate::sim::model::event::Event;
use crate::sim::model::source::{Credit, Source};

const MAX_SUMMONS: usize = 400;
/// Summons come down within this distance of their place.
const SCATTER: f32 = 0.4;
/// A summon hears of changes to its tower once in this many ticks.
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
        for _ in 0..count.min(self.room_for_summons(creature, limit, &master)) {
            let pos = self
                .field
                .obstacles
                .nearest_room(job.target.at + self.rolls.in_disc(SCATTER), Mover::Charger);
            let summon = Summon {
                creature,
                master,
                haste: 1.0,
                leaves_at,
            };
            let fitting = summon.fitting(content);
            let body = OwnedBody::new(Role::Summon(Box::new(summon)), pos, kind.radius.0, natural);
            self.bodies.add(content, body, fitting);
            self.events.push(Event::Summoned(pos));
        }
    }

    fn room_for_summons(&self, creature: Id<Creature>, limit: Limit, master: &Source) -> u32 {
        let limit = match limit {
            Limit::Unlimited => u32::MAX,
            Limit::Fixed(limit) => limit.0,
            Limit::Per(each, step, stat) => {
                let value = match self.bodies.get(master.owner) {
                    _ if stat == Stat::Damage => master.base,
                    Some(owner) => owner.amount(stat, 0.0),
                    None => 0.0,
                };
                each.0.saturating_mul(((value / step.0) as u32).max(1))
            }
        };
        let mut all = 0;
        let mut own = 0;
        for summon in self
            .bodies
            .iter()
            .filter(|body| body.is_alive() && body.kind == BodyKind::Summon)
            .filter_map(Body::summon)
        {
            all += 1;
            if summon.creature == creature && summon.master.owner == master.owner {
                own += 1;
            }
        }
        limit
            .saturating_sub(own)
            .min(MAX_SUMMONS.saturating_sub(all) as u32)
    }

    /// A head's summons are its attack, so they keep up with whatever is done to the tower.
    fn keep_up_with_tower(&mut self, id: BodyId) {
        let content = self.content();
        let Some(summon) = self.bodies.body(id).summon() else {
            return;
        };
        let Some(tower) = self
            .bodies
            .living(summon.master.owner)
            .filter(|master| master.tower().is_some())
        else {
            return;
        };
        let Some(mount) = tower
            .mounts()
            .iter()
            .find(|mount| Some(mount.power) == summon.master.power)
        else {
            return;
        };
        let damage = mount.damage(content, tower)
            * summon.master.strength
            * content[summon.creature].damage.0;
        let haste = tower.amount(Stat::AttackRate, 1.0) * mount.rate_scale;

        let mut body = self.bodies.body_mut(id);
        body.details.natural.damage = math::saturate(damage);
        if let Some(summon) = body.details.summon_mut()
            && summon.haste != haste
        {
            summon.haste = haste;
            let fitting = summon.fitting(content);
            body.wear(content, fitting);
        }
    }

    /// Where a summon wants to go, as a vector no longer than 1. One whose time or master is gone is dismissed.
    pub fn direct_summon(&mut self, id: BodyId) -> Vec2 {
        if self.context.now.every(BRIEFING, id.slot) {
            self.keep_up_with_tower(id);
        }
        let body = self.bodies.body(id);
        let Some(summon) = body.summon() else {
            return Vec2::ZERO;
        };
        let leaves = match summon.leaves_at {
            Some(leaves_at) => self.context.now >= leaves_at,
            None => self.bodies.living(summon.master.owner).is_none(),
        };
        if leaves {
            self.slay(id, Credit::Decay);
            return Vec2::ZERO;
        }
        // It slows over the last half tile.
        ((goal_of_summon(self.view(), body, summon) - body.pos) * 2.0).capped(1.0)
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
