//! Attacks that last: shells, fields, mines and charges. Blades and tentacles are in `limb`.

use crate::sim::prelude::*;
use std::f32::consts::PI;

const MAX_HAZARDS: usize = 1_500;
/// A cloud that no head fired keeps this share of its speed from one tick to the next.
const CLOUD_GLIDE: f32 = 0.97;
const MINE_FLIGHT: Ticks = Ticks(20);
/// In radians a second.
const CIRCLING: f32 = 6.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub launch: Launch,
    pub pos: Vec2,
    pub radius: f32,
    pub age: Ticks,
    pub life: Ticks,
    /// A blade from hilt to tip, or a tentacle's joints.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joints: Vec<Vec2>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) struck: Vec<BodyId>,
}

impl Hazard {
    /// How much of its life has passed.
    pub fn progress(&self) -> f32 {
        (self.age.0 as f32 / self.life.0.max(1) as f32).min(1.0)
    }
}

impl World {
    pub(super) fn add_hazard(&mut self, launch: &Launch, power: &Power) {
        let mut launch = *launch;
        if matches!(
            power.delivery,
            Delivery::Shell { .. } | Delivery::Mine { .. } | Delivery::Field { follows: None, .. }
        ) {
            self.choose_landing(&mut launch, power);
        }
        let travel = |distance: f32, speed: Speed| distance / (speed.0 * launch.haste).max(0.1);
        let until_next_attack = || {
            self.mount_of(&launch).map_or(0.25, |(body, mount)| {
                1.0 / mount.rate(self.content(), body).max(0.5)
            })
        };
        let (seconds, radius) = match power.delivery {
            Delivery::Shell { speed, radius } => (
                travel(launch.from.distance(launch.aim), speed),
                radius.0 * launch.area,
            ),
            Delivery::Field {
                lifetime, radius, ..
            }
            | Delivery::Mine {
                lifetime, radius, ..
            } => (lifetime.0, radius.0 * launch.area),
            Delivery::Rush { speed, radius } => (travel(launch.range, speed), radius.0),
            Delivery::Dagger { speed, width } => (
                2.0 * travel(launch.from.distance(launch.aim).min(launch.range), speed),
                width.0,
            ),
            Delivery::Sword { seconds, width, .. } | Delivery::Tentacle { seconds, width } => {
                (seconds.0 / launch.haste, width.0)
            }
            Delivery::Saber { width } => (until_next_attack(), width.0),
            _ => return,
        };
        // What lingers leaves room for what does not, or a minefield would silence every blade and mortar.
        let room = match power.delivery {
            Delivery::Mine { .. } => MAX_HAZARDS / 2,
            Delivery::Field { .. } => MAX_HAZARDS * 4 / 5,
            _ => MAX_HAZARDS,
        };
        if self.hazards.len() < room {
            let life = Ticks::from_seconds(seconds).max(Ticks(2));
            self.hazards.push(Hazard {
                launch,
                pos: launch.from,
                radius,
                age: Ticks(0),
                life,
                joints: Vec::new(),
                struck: Vec::new(),
            });
        }
    }

    /// What firing properties do to where an area comes down.
    fn choose_landing(&mut self, launch: &mut Launch, power: &Power) {
        let is_thrown = !matches!(power.delivery, Delivery::Field { .. });
        if launch.tags.has(Tag::Random) && !is_thrown {
            launch.from += self.streams.combat.in_disc(launch.range * 0.5);
        }
        // The enemy's shells are aimed where they were announced, so that they can be dodged.
        if launch.tags.has(Tag::Homing) && is_thrown && power.casting.windup.0 == 0.0 {
            let foe = self.nearest_foe(
                &launch.source,
                launch.aim,
                self.rules().properties.homing_reach.0,
            );
            launch.aim = foe.map_or(launch.aim, |foe| launch.aim.lerp(foe.pos, 0.8));
        }
    }

    #[inline(never)]
    pub(in crate::sim) fn run_hazards(&mut self) {
        // Hits only queue their consequences, so no hazard is added while the list is out.
        let mut hazards = std::mem::take(&mut self.hazards);
        hazards.retain_mut(|hazard| self.run_hazard(hazard));
        self.hazards = hazards;
    }

    /// Returns whether it goes on.
    fn run_hazard(&mut self, hazard: &mut Hazard) -> bool {
        let power = &self.content()[hazard.launch.power];
        hazard.age = hazard.age + Ticks(1);
        let (over, mut bursts) = (hazard.age >= hazard.life, false);
        match power.delivery {
            Delivery::Shell { .. } => {
                (hazard.pos, bursts) = (
                    hazard
                        .launch
                        .from
                        .lerp(hazard.launch.aim, hazard.progress()),
                    over,
                )
            }
            Delivery::Mine { trigger, .. } => bursts = self.run_mine(hazard, power, trigger.0),
            Delivery::Field { .. } => self.run_field(hazard, power),
            Delivery::Rush { .. } => self.run_rush(hazard, power),
            _ => self.run_limb(hazard, power),
        }
        if bursts {
            self.burst(&hazard.launch, hazard.pos, hazard.radius, PI);
        } else if over {
            self.finish(&hazard.launch, hazard.pos);
        }
        !(bursts || over)
    }

    /// Returns whether it was stepped on.
    fn run_mine(&mut self, mine: &mut Hazard, power: &Power, trigger: f32) -> bool {
        if mine.age <= MINE_FLIGHT {
            mine.pos = mine
                .launch
                .from
                .lerp(mine.launch.aim, mine.age.0 as f32 / MINE_FLIGHT.0 as f32);
            return false;
        }
        if !mine.age.every(3, 0) {
            return false;
        }
        self.drift(mine, DT);
        let treads = |member: &Member| self.is_touchable(&mine.launch, power, member);
        self.crowds
            .creatures
            .nearest(
                trigger,
                mine.pos,
                mine.launch.source.sieve(power, false),
                treads,
            )
            .is_some()
    }

    fn drift(&self, hazard: &mut Hazard, seconds: f32) {
        let rules = &self.rules().properties;
        let foe = hazard
            .launch
            .tags
            .has(Tag::Homing)
            .then(|| self.nearest_foe(&hazard.launch.source, hazard.pos, rules.homing_reach.0));
        if let Some(foe) = foe.flatten() {
            hazard.pos += (foe.pos - hazard.pos).capped(rules.homing_drift.0 * seconds);
        }
    }

    fn run_field(&mut self, field: &mut Hazard, power: &'static Power) {
        let Delivery::Field {
            every,
            speed,
            growth,
            fades,
            pull,
            follows,
            ..
        } = power.delivery
        else {
            return;
        };
        let mut launch = field.launch;
        field.radius += growth.0 * launch.area / field.life.0 as f32;
        if let Some(distance) = follows {
            let host = match power.pattern.from {
                Origin::Target => launch.target,
                Origin::Orb => self.orb.body,
                _ => launch.source.owner,
            };
            // It stays where its host fell.
            field.launch.from = self.bodies.get(host).map_or(launch.from, |host| host.pos);
            field.pos = field.launch.from
                + Vec2::from_angle(launch.angle + field.age.seconds() * CIRCLING) * distance.0;
        } else {
            if speed.0 > 0.0 {
                let first_step = speed.0 * launch.haste * DT;
                // A head's cloud comes to rest where it was aimed, or it would never reach the end of its range.
                let glide = match launch.mount {
                    Some(_) => {
                        1.0 - first_step / launch.from.distance(launch.aim).max(first_step * 2.0)
                    }
                    None => CLOUD_GLIDE,
                };
                let step = launch.heading() * (first_step * math::pow(glide, field.age.0 as f32));
                field.pos =
                    self.lots
                        .slide(field.pos, step, 0.0, Mover::shot_of(launch.source.side));
            }
            self.drift(field, DT);
        }
        if pull.0 > 0.0 {
            self.drag_in(field, power, pull.0 * DT);
        }
        if (field.age - Ticks(1)).every(every.ticks().0, 0) {
            launch.source.strength *= if fades { 1.0 - field.progress() } else { 1.0 };
            self.touch_area(&launch, field.pos, field.radius, PI);
        }
    }

    /// A well takes everything loose: creatures, shots and orbs.
    fn drag_in(&mut self, well: &Hazard, power: &Power, step: f32) {
        // Every shot against every well is dear, so each well takes its turn and pulls the harder for it.
        const TURNS: u32 = 4;
        if !well.age.every(TURNS, 0) {
            return;
        }
        let toward = |pos: Vec2| {
            if pos.is_within(well.radius, well.pos) {
                (well.pos - pos).capped(step * TURNS as f32)
            } else {
                Vec2::ZERO
            }
        };
        let found = self.find_along(
            &well.launch.source,
            power,
            (well.pos, well.pos),
            well.radius,
            false,
        );
        for member in found
            .iter()
            .filter(|member| member.id != well.launch.source.owner)
        {
            if let Some(body) = self
                .bodies
                .living_mut(member.id)
                .filter(|body| body.is_pushable())
            {
                body.shove += toward(body.pos);
            }
        }
        self.work.found = found;
        self.shots
            .iter_mut()
            .for_each(|shot| shot.pos += toward(shot.pos));
        self.piles
            .iter_mut()
            .for_each(|pile| pile.pos += toward(pile.pos));
    }

    fn run_rush(&mut self, rush: &mut Hazard, power: &'static Power) {
        let Some(body) = self
            .bodies
            .living_mut(rush.launch.source.owner)
            .filter(|body| body.is_creature())
        else {
            rush.life = rush.age;
            return;
        };
        let (from, heading) = (body.pos, rush.launch.heading());
        let mover = if body.player().is_some() {
            Mover::Player
        } else {
            Mover::Charger
        };
        body.pos = self.lots.slide(
            from,
            heading * (rush.launch.range / rush.life.0 as f32),
            body.radius,
            mover,
        );
        (body.facing, rush.pos) = (heading, body.pos);
        self.cut(
            &rush.launch,
            power,
            (from, rush.pos),
            rush.radius * 2.0,
            &mut rush.struck,
        );
    }
}
