//! How a bot gets where it is going, and what it does on the way.

use super::danger::Danger;
use super::errands::{compass, home};
use super::{Bot, REACTION, View};
use crate::base::{DT, Tile, Vec2};
use crate::sim::{BodyFilter, Controls, Mover, Order, Shot, Side, Spot, Zone};
use std::collections::VecDeque;

/// How far it plans a way round things.
const HORIZON: i32 = 24;
/// How far ahead it looks for danger, in seconds.
const FORESIGHT: f32 = 0.35;
/// It runs from the horde no further from home than this.
const LEASH: f32 = 25.0;
/// What the worst of fire weighs, where a step straight toward its goal weighs 1.
const MOST_FOR_FIRE: f32 = 0.9;
/// The kite's circle.
const KITING: f32 = 11.0;
/// The steps that a stick has from its middle to its rim.
const STICK: f32 = 8.0;

impl View<'_> {
    /// Its cursor is on its goal, unless it has to aim its attack.
    pub(super) fn steer(&self) -> Controls {
        let me = self.body.pos;
        let danger = self.look_round();
        let goal = match (self.bot, self.job()) {
            (_, Some(job)) => self.goal_of(&job),
            (Bot::Kite, _) => home() + Vec2::from_angle((me - home()).angle() + 0.5) * KITING,
            _ if self.carries_orb() => self.goal_with_orb(&danger),
            (Bot::Turtle, _) => self.shelter_within(&[4.0], &danger),
            _ => self.goal_without_orb(&danger),
        };
        let heading = self.safest_heading(self.way_to(goal), &danger) * STICK;
        let foe = self.foe_to_aim_at();
        // A cursor right at its feet would mean that it is building.
        let aim = foe.unwrap_or(if goal.is_within(0.2, me) {
            goal + Vec2::splat(0.5)
        } else {
            goal
        });
        Controls {
            walk: (heading.x.round() as i8, heading.y.round() as i8),
            aim: Spot::near(aim),
            attack: foe.is_some(),
            special: self.enemies_within(2.5, me) >= 3,
        }
    }

    /// Only where its attack does not fire by itself.
    fn foe_to_aim_at(&self) -> Option<Vec2> {
        if self.player.rounds_grown.is_some() || self.carries_orb() && self.bot != Bot::Kite {
            return None;
        }
        let reach = self.content[self.player.attack(self.content)].range.0;
        let foe = self.world.crowds().creatures.nearest(
            reach,
            self.body.pos,
            BodyFilter::HORDE,
            |_| true,
        )?;
        Some(foe.pos)
    }

    /// Out of a boss's move, through a crowd that is in its way, or after what it chases.
    pub(super) fn wants_to_dash(&self) -> bool {
        let can_dash = self.world.check(self.player.id, &Order::Dash).is_ok()
            && self.player.controls.walk != (0, 0);
        let me = self.body.pos;
        let heading = self.player.controls.heading();
        let lands_at = me + heading * self.content.rules.hero.dash_distance.0;
        if !can_dash
            || self.bot == Bot::Turtle
            || (self.carries_orb() && !self.may_carry_orb_to(lands_at))
        {
            return false;
        }
        let is_hemmed_in = self.enemies_within(1.5, me + heading) >= 3;
        let is_deep_in = |&(zone, weight): &(Zone, f32)| {
            weight >= 1.0 && zone.gap_to(me) < -0.8 && zone.gap_to(lands_at) > 0.0
        };
        is_hemmed_in
            || self.zones_nearby().iter().any(is_deep_in)
            || self.would_gain_by_a_dash(heading)
    }

    /// A unit vector along the shortest walk to a place, or zero on arrival.
    fn way_to(&self, goal: Vec2) -> Vec2 {
        let me = self.body.pos;
        if me.is_within(0.6, goal) {
            return Vec2::ZERO;
        }
        // A body is wider than the line through its middle.
        let aside = (goal - me).unit().perpendicular() * self.body.radius;
        let is_clear = |offset: Vec2| {
            self.world
                .obstacles()
                .is_clear(me + offset, goal + offset, Mover::Player)
        };
        if is_clear(aside) && is_clear(aside * -1.0) {
            return (goal - me).unit();
        }
        (self.first_step_to(goal).centre() - me).unit()
    }

    /// A breadth-first search outward for the tile nearest to the goal, carrying each tile's first step.
    fn first_step_to(&self, goal: Vec2) -> Tile {
        let start = self.body.pos.tile();
        let side = 2 * HORIZON + 1;
        let mut seen = vec![false; (side * side) as usize];
        let mut frontier = VecDeque::from([(start, start)]);
        let mut least_distance = f32::MAX;
        let mut best = start;
        while let Some((tile, first)) = frontier.pop_front() {
            let distance = tile.centre().distance(goal);
            if distance < least_distance {
                least_distance = distance;
                best = first;
            }
            if tile == goal.tile() {
                break;
            }
            for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let next = tile.offset(x, y);
                if next.rings_to(start) > HORIZON as u32
                    || self.world.obstacles().stops(next, Mover::Player)
                {
                    continue;
                }
                let cell =
                    ((next.y - start.y + HORIZON) * side + next.x - start.x + HORIZON) as usize;
                if !seen[cell] {
                    seen[cell] = true;
                    frontier.push_back((next, if tile == start { next } else { first }));
                }
            }
        }
        best
    }

    /// The best of its wish, standing still and eight other ways, weighing progress against danger.
    fn safest_heading(&self, wish: Vec2, danger: &Danger) -> Vec2 {
        let me = self.body.pos;
        let stride = self.body.speed * FORESIGHT;
        let is_exposed = !self.world.is_at_hearth(self.player.id);
        let is_noticed = |shot: &&Shot| {
            let is_hostile =
                (shot.source.crossfire && is_exposed) || shot.source.side == Side::Horde;
            is_hostile && shot.age >= REACTION && shot.pos.is_within(6.0, me)
        };
        let shots: Vec<_> = self.world.shots().iter().filter(is_noticed).collect();
        let fear = 1.4 - self.body.health_share();

        let score = |heading: Vec2| {
            let to = me + heading * stride;
            let midway = me.lerp(to, 0.6);
            let would_graze = |shot: &&&Shot| {
                let passes =
                    midway.nearest_on(shot.pos, shot.pos + shot.velocity * (FORESIGHT / DT));
                midway.is_within(0.7, passes)
            };
            let grazes = shots.iter().filter(would_graze).count().min(4) as f32;
            let warnings = 0.5 * (danger.warnings_at(to) + danger.warnings_at(midway));
            let is_blocked = heading != wish
                && !self
                    .world
                    .obstacles()
                    .is_clear(me, me + heading, Mover::Player);
            let is_off_limits =
                self.carries_orb() && self.may_carry_orb_to(me) && !self.may_carry_orb_to(to);
            let barred = if is_blocked || is_off_limits {
                99.0
            } else {
                0.0
            };
            let fire = fear * (0.4 * grazes + 1.5 * warnings);
            // Small arms are worth a detour, but never worth standing still for: they may not stop.
            let fire = if danger.has_boss_move_at(to) {
                fire
            } else {
                MOST_FOR_FIRE * fire / (fire + 0.4)
            };
            let risk = fire + 2.5 * fear * danger.horde_at(to);
            // Fleeing for ever is no escape, so the further out it is, the more it will brave to turn back.
            let flight = (to.distance(home()) - me.distance(home())).max(0.0)
                * (me.distance(home()) - LEASH).max(0.0);
            let risk = risk + 0.5 * flight;
            heading.dot(wish) - 0.05 * heading.length() - risk - barred
        };
        let scored = compass()
            .chain([Vec2::ZERO, wish])
            .map(|heading| (heading, score(heading)));
        scored
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .map_or(wish, |(heading, _)| heading)
    }
}
