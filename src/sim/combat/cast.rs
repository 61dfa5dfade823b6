//! Casting a power: where it starts, its windup, its pattern, and handing each piece to its delivery.

use crate::base::{Id, Stream, Ticks, Vec2, math};
use crate::content::{Delivery, Origin, Pattern, Power, PropertyRules, Stat, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::combat::shot::add_shot;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::attacks::{Launch, MAX_AREA, Pending};
use crate::sim::model::event::Event;
use crate::sim::model::loadout::Tags;
use crate::sim::model::source::Source;
use std::f32::consts::{PI, TAU};

const MAX_PENDING: usize = 4_000;
const ARMS_LENGTH: f32 = 1.2;
/// A scattered piece is announced again where it will fall, for this share of the cast's windup.
const SCATTER_WARNING: f32 = 0.6;
/// How far firing properties move an area that would be centred on its caster, in its radii.
const FANNED_SHIFT: f32 = 0.75;
const RANDOM_SHIFT: f32 = 1.5;
const HOMING_SHIFT: f32 = 0.5;

/// The angles at which firing properties send one attack.
pub fn muzzles(rules: &PropertyRules, tags: Tags) -> impl Iterator<Item = f32> + Clone + use<> {
    let ways: u8 = if tags.has(Tag::Omni) {
        8
    } else if tags.has(Tag::Bidirectional) {
        2
    } else {
        1
    };
    let sides: &[f32] = if tags.has(Tag::Funnel) {
        &[-1.0, 1.0]
    } else {
        &[0.0]
    };
    let half_funnel = rules.funnel_angle.radians() / 2.0;
    (0..ways).flat_map(move |way| {
        let angle = TAU * f32::from(way) / f32::from(ways);
        sides.iter().map(move |side| angle + side * half_funnel)
    })
}

impl Combat<'_> {
    pub fn cast_from_action(&mut self, power: Id<Power>, job: &Job) {
        let content = self.content();
        let Some(chain) = job.source.chain.one_cast_deeper() else {
            return;
        };
        let owner = self.bodies.get(job.source.owner);
        let replacement = owner.map_or(power, |owner| owner.power_in_place_of(content, power));
        // A replacement may cast the power that it stands for.
        let power = if job.source.power == Some(replacement) {
            power
        } else {
            replacement
        };
        let from = owner.map_or(job.target.at, |owner| owner.pos);
        let mut launch = Launch::new(
            content,
            power,
            Source {
                chain,
                ..job.source
            },
            from,
            job.target.at,
        );
        if content[power].pattern.from == Origin::Target || launch.from.is_within(0.01, launch.aim)
        {
            launch.angle = job.target.heading.angle();
        }
        launch.target = job.target.body;
        launch.area = (job.area * self.attacker_stats(&job.source).area).min(MAX_AREA);
        if content[power].scales_with_aura {
            let share = self.view().aura() / content.rules.orb.aura.0.max(1.0);
            launch.area *= share;
            // A burst with no radius of its own takes it from the range, and must not grow twice over.
            if !matches!(content[power].delivery, Delivery::Burst { .. }) {
                launch.range *= share;
            }
        }
        self.cast(launch);
    }

    pub fn cast(&mut self, mut launch: Launch) {
        self.name_cast(&mut launch.source);
        let power = &self.content()[launch.power];
        launch.source.stats = Some(self.attacker_stats(&launch.source));
        if let Some(owner) = self.bodies.get(launch.source.owner) {
            let strength = owner.amount(Stat::Strength(launch.power), 1.0);
            launch.source.strength = math::saturate(launch.source.strength * strength);
        }
        launch.from = match power.pattern.from {
            Origin::Caster => launch.from,
            Origin::Target => launch.aim,
            Origin::ArmsLength => {
                let hand = launch.from + launch.heading() * ARMS_LENGTH;
                let mover = Mover::shot_of(launch.source.side);
                self.field.obstacles.furthest(launch.from, hand, mover)
            }
            Origin::Orb => self.view().gold_orb().pos,
        };
        match power
            .casting
            .windup
            .ticks()
            .max(self.warning_for_players(&launch))
        {
            Ticks(0) => self.release(&launch),
            windup => self.postpone(launch, windup, true),
        }
    }

    fn postpone(&mut self, launch: Launch, by: Ticks, winding_up: bool) {
        let now = self.context.now;
        if self.attacks.pending.len() < MAX_PENDING {
            self.attacks.pending.push(Pending {
                launch,
                began: now,
                due: now + by,
                winding_up,
            });
        }
    }

    pub fn release_pending(&mut self) {
        self.interrupt_pending();
        let now = self.context.now;
        let due: Vec<_> = self
            .attacks
            .pending
            .extract_if(.., |pending| pending.due <= now)
            .collect();
        for pending in due {
            if pending.winding_up {
                self.release(&pending.launch);
            } else {
                self.deliver(&pending.launch);
            }
        }
    }

    /// Sends out every piece of a cast whose windup is over.
    fn release(&mut self, launch: &Launch) {
        let power = &self.content()[launch.power];
        let pattern = &power.pattern;
        self.events.push(Event::Cast {
            power: launch.power,
            caster: launch.source.owner,
            at: launch.from,
            angle: launch.angle,
            mount: launch.mount,
        });
        if !power.on_cast.is_empty() {
            let target = ActionTarget {
                body: launch.target,
                ..ActionTarget::at(launch.from, launch.heading())
            };
            self.queue
                .push(Job::new(&power.on_cast, launch.source, target));
        }
        let falls_scattered = pattern.scatter.0 > 0.0 && pattern.from == Origin::Target;
        let warning = if falls_scattered {
            power.casting.windup.0 * SCATTER_WARNING
        } else {
            0.0
        };
        for (way, muzzle) in muzzles(&self.rules().properties, launch.tags).enumerate() {
            for n in 0..pattern.count.0 {
                if !self.queue.may_deliver() {
                    return;
                }
                let mut piece = roll_piece(launch, pattern, muzzle, n, self.rolls);
                let is_middle = way == 0 && n == pattern.count.0 / 2;
                piece.source.is_extra |= !is_middle;
                match Ticks::from_seconds(pattern.delay_between.0 * n as f32 + warning) {
                    Ticks(0) => self.deliver(&piece),
                    delay => self.postpone(piece, delay, false),
                }
            }
        }
    }

    fn deliver(&mut self, launch: &Launch) {
        let power = &self.content()[launch.power];
        match power.delivery {
            Delivery::Direct => self.deliver_direct(launch, power),
            Delivery::Missile { .. } => add_shot(self.attacks, self.context.content, launch),
            Delivery::Ray { width } => self.deliver_ray(launch, power, width.0),
            Delivery::Burst { radius, arc } => {
                let radius = radius.map_or(launch.range, |radius| radius.0) * launch.area;
                match arc {
                    Some(arc) => self.burst(launch, launch.from, radius, arc.radians() / 2.0),
                    None => {
                        let centre = self.displaced(launch, radius);
                        self.burst(launch, centre, radius, PI);
                    }
                }
            }
            Delivery::Chain {
                jumps,
                reach,
                bolts,
            } => self.deliver_chain(launch, power, jumps.0, reach.0, bolts.0),
            Delivery::Repeater {
                power,
                count,
                step,
                delay,
            } => self.repeat(launch, power, count.0, step.0, delay.0),
            Delivery::Shell { .. }
            | Delivery::Field { .. }
            | Delivery::Mine { .. }
            | Delivery::Rush { .. }
            | Delivery::Dagger { .. }
            | Delivery::Sword { .. }
            | Delivery::Saber { .. }
            | Delivery::Tentacle { .. } => self.add_hazard(launch, power),
        }
    }

    /// Lays another power down again and again along a line.
    fn repeat(&mut self, launch: &Launch, each: Id<Power>, count: u32, step: f32, delay: f32) {
        let content = self.content();
        let Some(chain) = launch.source.chain.one_cast_deeper() else {
            return;
        };
        let source = Source {
            chain,
            ..launch.source
        };
        for n in 1..=count {
            let at = launch.from + launch.heading() * (step * n as f32);
            let piece = Launch {
                angle: launch.angle,
                ..Launch::new(content, each, source, at, at)
            };
            let wait =
                Ticks::from_seconds(delay * (n - 1) as f32) + content[each].casting.windup.ticks();
            self.postpone(piece, wait.max(self.warning_for_players(&piece)), true);
        }
    }

    /// Where firing properties move an area that would be centred on its caster.
    fn displaced(&mut self, launch: &Launch, radius: f32) -> Vec2 {
        let mut centre = launch.from;
        if launch.mount.is_none() {
            return centre;
        }
        if launch.fanned {
            centre += launch.heading() * (radius * FANNED_SHIFT);
        }
        if launch.tags.has(Tag::Random) {
            centre += self.rolls.in_disc(radius * RANDOM_SHIFT);
        }
        let reach = radius + self.rules().properties.homing_reach.0;
        if launch.tags.has(Tag::Homing)
            && let Some(foe) = self.view().nearest_foe(&launch.source, centre, reach)
        {
            centre += (foe.pos - centre).capped(radius * HOMING_SHIFT);
        }
        self.moved_fairly(launch, centre, radius)
    }
}

/// The `n`-th piece of a pattern from one muzzle, with its random spread, speed and scatter.
fn roll_piece(
    launch: &Launch,
    pattern: &Pattern,
    muzzle: f32,
    n: u32,
    rolls: &mut Stream,
) -> Launch {
    let spread = if pattern.spread.0 == 0.0 {
        0.0
    } else {
        pattern.spread.radians() * (rolls.unit() - 0.5)
    };
    let mut piece = launch.turned(muzzle + pattern.turn_of(n) + spread);
    piece.fanned = muzzle != 0.0;
    if pattern.speed_spread.0 > 0.0 {
        piece.haste *= (1.0 + pattern.speed_spread.0 * rolls.between(-1.0, 1.0)).max(0.1);
    }
    if pattern.scatter.0 > 0.0 {
        piece.aim += rolls.in_disc(pattern.scatter.0);
        if pattern.from == Origin::Target {
            piece.from = piece.aim;
        } else {
            piece.angle = (piece.aim - piece.from).angle();
        }
    }
    piece
}
