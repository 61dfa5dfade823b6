//! Where a bot walks and what it shoots at.

use super::{Bot, View};
use crate::sim::prelude::*;
use std::collections::VecDeque;

/// How far it plans a way round things.
const HORIZON: i32 = 30;
/// How far ahead it looks for danger, in seconds.
const FORESIGHT: f32 = 0.35;

impl View<'_> {
    pub(super) fn steer(&self, bot: Bot) -> Controls {
        let me = self.body.pos;
        let reach = self.content[self.player.attack(self.content)].range.0;
        let foe = self.world.crowds.creatures.nearest(reach, me, Sieve::any(Traits::HORDE), |_| true);
        let wish = match bot {
            Bot::Builder => self.way_to(self.errand()),
            Bot::Kite => {
                self.way_to(MAP_MIDDLE.centre() + Vec2::from_angle((me - MAP_MIDDLE.centre()).angle() + 0.5) * 11.0)
            }
            Bot::Idle | Bot::Turtle => Vec2::ZERO,
        };
        let heading = if bot == Bot::Turtle { wish } else { self.safest_heading(wish) };
        Controls {
            walk: ((heading.x * 8.0).round() as i8, (heading.y * 8.0).round() as i8),
            aim: foe.map_or(self.player.controls.aim, |foe| Spot::near(foe.pos)),
            attack: foe.is_some(),
            special: self.enemies_within(2.5, me) >= 3,
        }
    }

    pub(super) fn wants_to_dash(&self) -> bool {
        let is_cornered = self.enemies_within(1.0, self.body.pos) >= 3 || self.warnings_at(self.body.pos) > 0.0;
        is_cornered
            && self.player.motion.dashes >= 1.0
            && self.player.motion.dash.is_none()
            && self.player.controls.walk != (0, 0)
    }

    /// The place most worth going to now.
    fn errand(&self) -> Vec2 {
        let (world, me, home) = (self.world, self.body.pos, MAP_MIDDLE.centre());
        let has_cards = self.player.hand.cards().next().is_some();
        if world.orb.carrier.is_some() || self.orb_needs_carrying() || (has_cards && !me.is_within(4.0, home)) {
            return if world.orb.carrier.is_some() { home } else { world.gold_orb().pos };
        }
        let caution = if self.body.health_share() < 0.5 { 6.0 } else { 1.0 };
        let appeal = |worth: f32, at: Vec2| {
            worth / (at.distance(me) + 3.0) / (1.0 + caution * self.enemies_within(3.0, at) as f32 * 0.5)
        };
        let piles = world
            .piles
            .iter()
            .filter(|pile| pile.pos.is_within(22.0, home))
            .map(|pile| (pile.count as f32 + 1.0, pile.pos));
        let has_room = self.player.bag.len() < self.content.rules.hero.bag.0 as usize;
        let pickups = world
            .pickups
            .iter()
            .filter(|pickup| has_room && pickup.dropped_by.is_none())
            .map(|pickup| (8.0, pickup.pos));
        let sites =
            world.sites.iter().filter(|site| site.pos.is_within(20.0 + world.round().min(40) as f32, home)).map(
                |site| {
                    let is_there = site.pos.is_within(site.radius(&self.content.rules), me);
                    let worth = match site.kind {
                        SiteKind::Altar(_) if world.round() >= 4 && self.body.health_share() > 0.6 => 40.0 * site.stock,
                        SiteKind::Deposit(_) if site.stock >= if is_there { 1.0 } else { 10.0 } => {
                            site.stock.clamp(8.0, 25.0) * 0.6
                        }
                        _ => 0.0,
                    };
                    (worth, site.pos)
                },
            );
        // Orbs in the pocket are a reason to go home and spend them.
        let savings = (self.player.orbs.grey as f32 * 0.2).min(40.0) * f32::from(u8::from(!me.is_within(4.0, home)));
        let best =
            piles.chain(pickups).chain(sites).chain([(savings + 0.1, home)]).map(|(worth, at)| (appeal(worth, at), at));
        best.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(home, |(_, at)| at)
    }

    /// A unit vector along the shortest walk to a place, or zero on arrival.
    fn way_to(&self, goal: Vec2) -> Vec2 {
        let (lots, me) = (&self.world.lots, self.body.pos);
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
                let cell = ((next.y - start.y + HORIZON) * side + next.x - start.x + HORIZON) as usize;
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
    fn safest_heading(&self, wish: Vec2) -> Vec2 {
        let (me, stride) = (self.body.pos, self.body.speed * FORESIGHT);
        let can_hurt =
            |shot: &&Shot| (shot.source.crossfire || shot.source.side == Side::Horde) && shot.pos.is_within(8.0, me);
        let shots: Vec<_> = self.world.shots.iter().filter(can_hurt).collect();
        let fear = 1.5 - self.body.health_share();
        let score = |heading: Vec2| {
            let to = me + heading * stride;
            let midway = me.lerp(to, 0.6);
            let grazes = shots.iter().filter(|shot| {
                midway.is_within(0.7, midway.nearest_on(shot.pos, shot.pos + shot.velocity * (FORESIGHT / DT)))
            });
            let crowd = self.enemies_within(1.2, to) as f32 + 0.2 * self.enemies_within(3.0, to) as f32;
            let blocked = heading != wish && !self.world.lots.is_clear(me, me + heading, Mover::Player);
            heading.dot(wish)
                - 0.05 * heading.length()
                - fear * (crowd + 0.6 * grazes.count() as f32)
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

    /// How many announced attacks and lingering hazards cover a place.
    fn warnings_at(&self, at: Vec2) -> f32 {
        let is_hostile = |launch: &Launch| launch.source.side == Side::Horde || launch.source.crossfire;
        let announced =
            self.world.pending.iter().map(|pending| &pending.launch).filter(|launch| launch.source.side == Side::Horde);
        let announced = announced.filter(|launch| match self.content[launch.power].delivery {
            Delivery::Burst { radius, .. } => {
                at.is_within(radius.map_or(launch.range, |radius| radius.0) + 0.6, launch.from)
            }
            Delivery::Shell { radius, .. } => at.is_within(radius.0 + 0.6, launch.aim),
            _ => at.is_within(2.0, at.nearest_on(launch.from, launch.from + launch.heading() * launch.range)),
        });
        let lingering = self
            .world
            .hazards
            .iter()
            .filter(|hazard| is_hostile(&hazard.launch) && at.is_within(hazard.radius + 0.4, hazard.pos));
        announced.count() as f32 + 0.2 * lingering.count().min(4) as f32
    }
}
