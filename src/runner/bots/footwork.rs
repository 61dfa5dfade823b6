//! Where a bot walks and what it shoots at.

use super::danger::Danger;
use super::{Bot, View};
use crate::base::{DT, Ticks, Vec2};
use crate::sim::{BodyFilter, Controls, MAP_MIDDLE, Mover, Shot, Side, Spot};
use std::collections::VecDeque;

/// How far it plans a way round things.
const HORIZON: i32 = 30;
/// How far ahead it looks for danger, in seconds.
const FORESIGHT: f32 = 0.35;

impl View<'_> {
    pub(super) fn steer(&self) -> Controls {
        let (me, danger) = (self.body.pos, self.look_round());
        let reach = self.content[self.player.attack(self.content)].range.0;
        let foe = self
            .world
            .crowds()
            .creatures
            .nearest(reach, me, BodyFilter::HORDE, |_| true);
        let wish = match self.bot {
            Bot::Kite => self.way_to(
                MAP_MIDDLE.centre()
                    + Vec2::from_angle((me - MAP_MIDDLE.centre()).angle() + 0.5) * 11.0,
            ),
            Bot::Idle => Vec2::ZERO,
            Bot::Turtle => self.way_to(self.shelter_within(&[4.0], &danger)),
            _ => self.way_to(self.errand(&danger)),
        };
        let heading = self.safest_heading(wish, &danger);
        Controls {
            walk: (
                (heading.x * 8.0).round() as i8,
                (heading.y * 8.0).round() as i8,
            ),
            aim: foe.map_or(self.player.controls.aim, |foe| Spot::near(foe.pos)),
            attack: foe.is_some(),
            special: self.enemies_within(2.5, me) >= 3,
        }
    }

    pub(super) fn wants_to_dash(&self) -> bool {
        let is_hurt =
            self.body.unhurt_for(self.world.now()) < Ticks(12) && self.body.health_share() < 0.5;
        let is_cornered = is_hurt
            || self.enemies_within(1.0, self.body.pos) >= 3
            || self.warnings_at(self.body.pos) > 0.5;
        is_cornered
            && self.player.motion.dashes >= 1.0
            && self.player.motion.dash.is_none()
            && self.player.controls.walk != (0, 0)
    }

    /// A unit vector along the shortest walk to a place, or zero on arrival.
    fn way_to(&self, goal: Vec2) -> Vec2 {
        let (lots, me) = (&self.world.obstacles(), self.body.pos);
        if me.is_within(0.4, goal) {
            return Vec2::ZERO;
        }
        if lots.is_clear(me, goal, Mover::Player) {
            return (goal - me).unit();
        }
        // A breadth-first search outward, carrying each tile's first step, for the tile nearest to the goal.
        let (start, side) = (me.tile(), 2 * HORIZON + 1);
        let mut seen = vec![false; (side * side) as usize];
        let (mut frontier, mut best) = (VecDeque::from([(start, start)]), (f32::MAX, start));
        while let Some((tile, first)) = frontier.pop_front().filter(|_| best.0 > 1.0) {
            if tile.centre().distance(goal) < best.0 {
                best = (tile.centre().distance(goal), first);
            }
            for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y)) {
                let cell =
                    ((next.y - start.y + HORIZON) * side + next.x - start.x + HORIZON) as usize;
                if next.rings_to(start) <= HORIZON as u32
                    && !lots.stops(next, Mover::Player)
                    && !std::mem::replace(&mut seen[cell], true)
                {
                    frontier.push_back((next, if tile == start { next } else { first }));
                }
            }
        }
        (best.1.centre() - me).unit()
    }

    /// The best of its wish, standing still and eight other ways, weighing progress against danger.
    fn safest_heading(&self, wish: Vec2, danger: &Danger) -> Vec2 {
        let (me, stride) = (self.body.pos, self.body.speed * FORESIGHT);
        let can_hurt = |shot: &&Shot| {
            (shot.source.crossfire || shot.source.side == Side::Horde)
                && shot.pos.is_within(8.0, me)
        };
        let shots: Vec<_> = self.world.shots().iter().filter(can_hurt).collect();
        let fear = 1.5 - self.body.health_share();
        let score = |heading: Vec2| {
            let to = me + heading * stride;
            let midway = me.lerp(to, 0.6);
            let grazes = shots.iter().filter(|shot| {
                midway.is_within(
                    0.7,
                    midway.nearest_on(shot.pos, shot.pos + shot.velocity * (FORESIGHT / DT)),
                )
            });
            let crowd =
                self.enemies_within(1.2, to) as f32 + 0.2 * self.enemies_within(3.0, to) as f32;
            let blocked = heading != wish
                && !self
                    .world
                    .obstacles()
                    .is_clear(me, me + heading, Mover::Player);
            heading.dot(wish)
                - 0.05 * heading.length()
                - fear * (crowd + 0.6 * grazes.count().min(5) as f32 + danger.crossfire_at(to))
                - 4.0 * danger.horde_at(to)
                - 3.0 * self.warnings_at(to)
                - f32::from(u8::from(blocked)) * 9.0
        };
        let others = (0..8u8).map(|n| Vec2::from_angle(f32::from(n) * std::f32::consts::FRAC_PI_4));
        others
            .chain([Vec2::ZERO, wish])
            .map(|heading| (score(heading), heading))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(wish, |best| best.1)
    }
}
