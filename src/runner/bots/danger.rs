//! What a bot sees of the danger about it: the horde, its own towers' fire, and announced attacks.

use super::View;
use crate::base::Vec2;
use crate::content::{Delivery, Stat, Tag};
use crate::sim::{Body, Launch, Mount, Side, targeting_tier};
use std::collections::BTreeMap;

/// Enemies are sized up by the square of this many tiles, as a person sizes up a crowd.
const GLANCE: i32 = 4;
/// The seconds of exposure, and the tiles that the horde may advance meanwhile, that a risk is reckoned for.
const EXPOSURE: (f32, f32) = (2.0, 4.0);

/// One look round, which many places are then weighed against.
pub(super) struct Danger {
    crowds: Vec<Crowding>,
    /// The towers that do not spare it and are firing.
    careless: Vec<Firing>,
}

#[derive(Default)]
struct Crowding {
    middle: Vec2,
    reach: f32,
    /// The share of the bot's health that it could take in a second.
    harm: f32,
}

struct Firing {
    from: Vec2,
    reach: f32,
    /// The end of its line of fire and where its target stands. None if it strikes all round.
    line: Option<(Vec2, Vec2)>,
}

impl Danger {
    /// How unwise it is to stay somewhere. At 1 it expects to be badly hurt.
    pub(super) fn at(&self, at: Vec2) -> f32 {
        self.horde_at(at) + 0.5 * self.crossfire_at(at)
    }

    pub(super) fn horde_at(&self, at: Vec2) -> f32 {
        let exposure = |crowd: &Crowding| {
            (1.0 - (at.distance(crowd.middle) - crowd.reach - 1.0) / EXPOSURE.1).clamp(0.0, 1.5)
        };
        self.crowds
            .iter()
            .map(|crowd| exposure(crowd) * crowd.harm)
            .sum::<f32>()
            * EXPOSURE.0
    }

    /// About how many towers are firing through a place. Shots stray and home, so all of a tower's range counts a little.
    pub(super) fn crossfire_at(&self, at: Vec2) -> f32 {
        let exposure = |tower: &Firing| match tower.line {
            Some((end, target))
                if at.is_within(1.2, at.nearest_on(tower.from, end))
                    || at.is_within(3.0, target) =>
            {
                1.0
            }
            Some((end, _)) if (at - tower.from).unit().dot((end - tower.from).unit()) > 0.7 => 0.3,
            Some(_) => 0.03,
            None => 1.0,
        };
        self.careless
            .iter()
            .filter(|tower| at.is_within(tower.reach + 3.0, tower.from))
            .map(exposure)
            .sum()
    }
}

impl View<'_> {
    pub(super) fn look_round(&self) -> Danger {
        let mut squares = BTreeMap::<_, (Crowding, f32)>::new();
        for enemy in self
            .world
            .bodies()
            .iter()
            .filter(|body| body.side == Side::Horde)
        {
            let tile = enemy.pos.tile();
            let (crowd, count) = squares
                .entry((tile.x / GLANCE, tile.y / GLANCE, enemy.reach as u8))
                .or_default();
            *count += 1.0;
            crowd.middle = crowd.middle.lerp(enemy.pos, 1.0 / *count);
            crowd.reach = enemy.reach + enemy.radius;
            crowd.harm +=
                enemy.amount(Stat::Damage, enemy.natural().damage) / self.body.health.max(1.0);
        }
        let careless = self
            .towers()
            .filter(|&(body, ..)| targeting_tier(self.content, body, body.tags) < 3);
        let firing = careless.flat_map(|(body, ..)| {
            body.mounts()
                .iter()
                .filter_map(move |mount| self.firing(body, mount))
        });
        Danger {
            crowds: squares.into_values().map(|(crowd, _)| crowd).collect(),
            careless: firing.collect(),
        }
    }

    fn firing(&self, tower: Body, mount: &Mount) -> Option<Firing> {
        let end = tower.pos + Vec2::from_angle(mount.state.angle) * (tower.reach + 1.0);
        let is_unaimed =
            targeting_tier(self.content, tower, tower.tags) == 0 || tower.tags.has(Tag::Random);
        let target = mount
            .state
            .target
            .and_then(|id| self.world.bodies().living(id))
            .map(|target| target.pos);
        let target = target.or(is_unaimed.then_some(end))?;
        let has_no_front = matches!(
            self.content[mount.power].delivery,
            Delivery::Burst { .. } | Delivery::Chain { .. }
        ) || [Tag::Polar, Tag::Orbiting, Tag::Omni, Tag::Random]
            .into_iter()
            .any(|tag| tower.tags.has(tag));
        Some(Firing {
            from: tower.pos,
            reach: tower.reach,
            line: (!has_no_front).then_some((end, target)),
        })
    }

    /// How many announced attacks, lit fuses and lingering hazards cover a place.
    pub(super) fn warnings_at(&self, at: Vec2) -> f32 {
        let is_hostile =
            |launch: &Launch| launch.source.side == Side::Horde || launch.source.crossfire;
        let announced = self
            .world
            .pending()
            .iter()
            .map(|pending| &pending.launch)
            .filter(|launch| launch.source.side == Side::Horde);
        let announced = announced.filter(|launch| match self.content[launch.power].delivery {
            Delivery::Burst { radius, .. } => at.is_within(
                radius.map_or(launch.range, |radius| radius.0) + 0.6,
                launch.from,
            ),
            Delivery::Shell { radius, .. } => at.is_within(radius.0 + 0.6, launch.aim),
            _ => at.is_within(
                2.0,
                at.nearest_on(launch.from, launch.from + launch.heading() * launch.range),
            ),
        });
        let lingering = self.world.hazards().iter().filter(|hazard| {
            is_hostile(&hazard.launch) && at.is_within(hazard.radius + 0.4, hazard.pos)
        });
        let rules = &self.content.rules.structures;
        let lit = self.world.structures().filter(|(body, each)| {
            each.explodes_at.is_some() && at.is_within(each.blast_radius(rules) + 0.6, body.pos)
        });
        announced.count() as f32 + 0.4 * lit.count() as f32 + 0.2 * lingering.count().min(4) as f32
    }
}
