//! Attacks that last: shells, fields, mines and charges. Blades and tentacles are in `limb`.

use crate::base::{DT, Ticks, Vec2, math};
use crate::content::{Delivery, Origin, Power, Speed, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::instant::Line;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::attacks::{Hazard, Launch};
use crate::sim::model::zone::Zone;
use std::f32::consts::PI;

const MAX_HAZARDS: usize = 1_500;
const SHORTEST_LIFE: Ticks = Ticks(2);
/// A saber that no mount holds lasts this many seconds.
const LOOSE_SABER: f32 = 0.25;
/// A cloud that no head fired keeps this share of its speed from one tick to the next.
const CLOUD_GLIDE: f32 = 0.97;
const MINE_FLIGHT: Ticks = Ticks(20);
/// A mine feels for feet once in this many ticks.
const MINE_CHECK: u32 = 3;
/// Homing moves a shell or a mine this share of the way to the nearest foe.
const HOMING_THROW: f32 = 0.8;
/// In radians a second, for a field that follows a body.
const CIRCLING: f32 = 6.0;
/// Every shot against every well is dear, so a well pulls once in this many ticks, and the harder for it.
const WELL_TURNS: u32 = 4;

impl Combat<'_> {
    pub(super) fn add_hazard(&mut self, launch: &Launch, power: &Power) {
        let mut launch = *launch;
        self.choose_landing(&mut launch, power);
        let travel = |distance: f32, speed: Speed| distance / (speed.0 * launch.haste).max(0.1);
        let to_aim = launch.from.distance(launch.aim);
        let (seconds, radius) = match power.delivery {
            Delivery::Shell { speed, radius } => (travel(to_aim, speed), radius.0 * launch.area),
            Delivery::Field {
                lifetime, radius, ..
            }
            | Delivery::Mine {
                lifetime, radius, ..
            } => (lifetime.0, radius.0 * launch.area),
            Delivery::Rush { speed, radius } => (travel(launch.range, speed), radius.0),
            Delivery::Dagger { speed, width } => {
                (2.0 * travel(to_aim.min(launch.range), speed), width.0)
            }
            Delivery::Sword { seconds, width, .. } | Delivery::Tentacle { seconds, width } => {
                (seconds.0 / launch.haste, width.0)
            }
            Delivery::Saber { width } => (self.until_next_attack(&launch), width.0),
            _ => return,
        };
        // What lingers leaves room for what does not, or a minefield would silence every blade and mortar.
        let room = match power.delivery {
            Delivery::Mine { .. } => MAX_HAZARDS / 2,
            Delivery::Field { .. } => MAX_HAZARDS * 4 / 5,
            _ => MAX_HAZARDS,
        };
        if self.attacks.hazards.len() < room {
            let mut life = Ticks::from_seconds(seconds).max(SHORTEST_LIFE);
            // A shell's flight is its warning, so a short lob at a player hangs in the air.
            if matches!(power.delivery, Delivery::Shell { .. }) {
                let centre = launch.aim;
                life = life.max(self.warning_over(Zone::Ring { centre, radius }, &launch));
            }
            self.attacks.hazards.push(Hazard {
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

    fn until_next_attack(&self, launch: &Launch) -> f32 {
        match self.mount_of(launch) {
            Some((body, mount)) => 1.0 / mount.rate(self.content(), body).max(0.5),
            None => LOOSE_SABER,
        }
    }

    /// What firing properties do to where an area comes down.
    fn choose_landing(&mut self, launch: &mut Launch, power: &Power) {
        match power.delivery {
            Delivery::Field {
                follows: None,
                radius,
                ..
            } if launch.tags.has(Tag::Random) => {
                let scattered = launch.from + self.rolls.in_disc(launch.range * 0.5);
                launch.from = self.moved_fairly(launch, scattered, radius.0 * launch.area);
            }
            Delivery::Shell { .. } | Delivery::Mine { .. } if launch.tags.has(Tag::Homing) => {
                // What was announced falls where it was announced, so that it can be dodged.
                let was_announced = power.casting.windup.0 > 0.0;
                let reach = self.rules().properties.homing_reach.0;
                if !was_announced
                    && let Some(foe) = self.view().nearest_foe(&launch.source, launch.aim, reach)
                {
                    launch.aim = launch.aim.lerp(foe.pos, HOMING_THROW);
                }
            }
            _ => {}
        }
    }

    #[inline(never)]
    pub fn run_hazards(&mut self) {
        // Hits only queue their consequences, so no hazard is added while the list is out.
        let mut hazards = std::mem::take(&mut self.attacks.hazards);
        hazards.retain_mut(|hazard| self.run_hazard(hazard));
        self.attacks.hazards = hazards;
    }

    /// Returns whether it goes on.
    fn run_hazard(&mut self, hazard: &mut Hazard) -> bool {
        let power = &self.content()[hazard.launch.power];
        if self.is_let_go(hazard, power) {
            return false;
        }
        hazard.age = hazard.age + Ticks(1);
        let is_over = hazard.age >= hazard.life;
        let mut bursts = false;
        match power.delivery {
            Delivery::Shell { .. } => {
                hazard.pos = hazard
                    .launch
                    .from
                    .lerp(hazard.launch.aim, hazard.progress());
                bursts = is_over;
            }
            Delivery::Mine { trigger, .. } => bursts = self.run_mine(hazard, power, trigger.0),
            Delivery::Field { .. } => self.run_field(hazard, power),
            Delivery::Rush { .. } => self.run_rush(hazard, power),
            _ => self.run_limb(hazard, power),
        }
        if bursts {
            self.burst(&hazard.launch, hazard.pos, hazard.radius, PI);
        } else if is_over {
            self.finish(&hazard.launch, hazard.pos);
        }
        !bursts && !is_over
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
        if !mine.age.every(MINE_CHECK, 0) {
            return false;
        }
        self.drift(mine);
        let filter = mine.launch.source.filter(power, false);
        let treads = |member: &Member| self.can_hit(&mine.launch, power, member);
        self.field
            .crowds
            .creatures
            .nearest(trigger, mine.pos, filter, treads)
            .is_some()
    }

    /// A homing hazard creeps toward the nearest foe.
    fn drift(&self, hazard: &mut Hazard) {
        let rules = &self.rules().properties;
        if hazard.launch.tags.has(Tag::Homing)
            && let Some(foe) =
                self.view()
                    .nearest_foe(&hazard.launch.source, hazard.pos, rules.homing_reach.0)
        {
            hazard.pos += (foe.pos - hazard.pos).capped(rules.homing_drift.0 * DT);
        }
    }

    fn run_field(&mut self, hazard: &mut Hazard, power: &'static Power) {
        let Delivery::Field {
            every,
            speed,
            growth,
            fades,
            pull,
            follows,
            once,
            ..
        } = power.delivery
        else {
            return;
        };
        let mut launch = hazard.launch;
        hazard.radius += growth.0 * launch.area / hazard.life.0 as f32;
        match follows {
            Some(distance) => self.follow_host(hazard, power, distance.0),
            None => {
                self.glide(hazard, speed.0);
                self.drift(hazard);
            }
        }
        if pull.0 > 0.0 && hazard.age.every(WELL_TURNS, 0) {
            self.drag_in(hazard, power, pull.0 * DT * WELL_TURNS as f32);
        }
        if (hazard.age - Ticks(1)).every(every.ticks().0, 0) {
            if fades {
                launch.source.strength *= 1.0 - hazard.progress();
            }
            let struck = once.then_some(&mut hazard.struck);
            self.hit_area(&launch, hazard.pos, hazard.radius, PI, struck);
        }
    }

    /// It circles the body that it started on, and stays where that one falls.
    fn follow_host(&self, hazard: &mut Hazard, power: &Power, distance: f32) {
        let launch = &mut hazard.launch;
        let host = match power.pattern.from {
            Origin::Target => launch.target,
            Origin::Orb => self.orb.body,
            Origin::Caster | Origin::ArmsLength => launch.source.owner,
        };
        if let Some(host) = self.bodies.get(host) {
            launch.from = host.pos;
        }
        hazard.pos = launch.from
            + Vec2::from_angle(launch.angle + hazard.age.seconds() * CIRCLING) * distance;
    }

    fn glide(&self, cloud: &mut Hazard, speed: f32) {
        if speed == 0.0 {
            return;
        }
        let launch = &cloud.launch;
        let first_step = speed * launch.haste * DT;
        // A head's cloud comes to rest where it was aimed, or it would never reach the end of its range.
        let kept_a_tick = match launch.mount {
            Some(_) => 1.0 - first_step / launch.from.distance(launch.aim).max(first_step * 2.0),
            None => CLOUD_GLIDE,
        };
        let step = launch.heading() * (first_step * math::pow(kept_a_tick, cloud.age.0 as f32));
        cloud.pos =
            self.field
                .obstacles
                .slide(cloud.pos, step, 0.0, Mover::shot_of(launch.source.side));
    }

    /// A well takes everything loose: creatures, shots and orbs.
    fn drag_in(&mut self, well: &Hazard, power: &Power, step: f32) {
        let pull_on = |pos: Vec2| {
            if pos.is_within(well.radius, well.pos) {
                (well.pos - pos).capped(step)
            } else {
                Vec2::ZERO
            }
        };
        let source = &well.launch.source;
        let found = self.find_along(source, power, Line::point(well.pos), well.radius, false);
        for member in &found {
            if member.id != source.owner && self.can_be_pushed(member.id) {
                let body = &mut self.bodies[member.id];
                body.shove += pull_on(body.pos);
            }
        }
        self.queue.search_buffer = found;
        let obstacles = &self.field.obstacles;
        let drag = |pos: &mut Vec2, mover: Mover| {
            if pos.is_within(well.radius, well.pos) {
                *pos = obstacles.furthest(*pos, *pos + pull_on(*pos), mover);
            }
        };
        for shot in &mut self.attacks.shots {
            drag(&mut shot.pos, Mover::shot_of(shot.source.side));
        }
        for pile in &mut self.loot.piles {
            drag(&mut pile.pos, Mover::Charger);
        }
    }

    fn run_rush(&mut self, rush: &mut Hazard, power: &'static Power) {
        let Some(mut body) = self
            .bodies
            .living_mut(rush.launch.source.owner)
            .filter(|body| body.is_creature())
        else {
            rush.life = rush.age;
            return;
        };
        let from = body.pos;
        let heading = rush.launch.heading();
        let step = heading * (rush.launch.range / rush.life.0 as f32);
        let mover = match Mover::of(body.view()) {
            Mover::Walker => Mover::Charger,
            usual => usual,
        };
        body.pos = self.field.obstacles.slide(from, step, body.radius, mover);
        body.facing = heading;
        rush.pos = body.pos;
        self.hit_line(
            &rush.launch,
            power,
            Line { from, to: rush.pos },
            rush.radius * 2.0,
            &mut rush.struck,
        );
    }
}
