//! Casting a power: where it starts, its windup, its pattern, and handing each piece to its delivery.

use crate::sim::prelude::*;
use std::f32::consts::{PI, TAU};

const MAX_PENDING: usize = 4_000;
const MAX_AREA: f32 = 4.0;
const ARMS_LENGTH: f32 = 1.2;

/// One use of a power, with everything about its caster that it needs.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    pub power: Id<Power>,
    pub source: Source,
    pub from: Vec2,
    /// The place aimed at.
    pub aim: Vec2,
    pub angle: f32,
    pub target: BodyId,
    pub tags: Tags,
    pub range: f32,
    /// Multiplies how fast it travels.
    pub haste: f32,
    /// Multiplies its radius.
    pub area: f32,
    pub pierce: u32,
    pub mount: Option<u8>,
    /// It is one of several ways that a firing property sends an attack.
    pub fanned: bool,
}

/// A cast that is winding up, or a piece of a pattern that is waiting its turn.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub launch: Launch,
    pub began: Ticks,
    pub due: Ticks,
    pub winding_up: bool,
}

impl Launch {
    /// A plain cast, to be changed by whoever knows better.
    pub fn new(
        content: &Content,
        power: Id<Power>,
        source: Source,
        from: Vec2,
        aim: Vec2,
    ) -> Launch {
        Launch {
            power,
            source: Source {
                power: Some(power),
                ..source
            },
            from,
            aim,
            angle: (aim - from).angle(),
            target: BodyId::NOBODY,
            tags: Tags::default().with_all(&content[power].steering),
            range: content[power].range.0,
            haste: 1.0,
            area: 1.0,
            pierce: 0,
            mount: None,
            fanned: false,
        }
    }

    /// The same cast with its caster's firing properties and stats.
    pub fn by(self, content: &Content, caster: &Body) -> Launch {
        let tags = caster.firing_tags(&content[self.power]);
        let (haste, pierce) = (
            caster.stat(Stat::AttackSpeed, 1.0).clamp(0.1, 6.0),
            caster.amount(Stat::Pierce, 0.0).round() as u32,
        );
        Launch {
            tags,
            haste,
            pierce,
            area: caster.amount(Stat::Area, 1.0).min(MAX_AREA),
            ..self
        }
    }

    pub fn heading(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// The body that it starts on, and so passes over.
    pub fn skipped(&self, power: &Power) -> Option<BodyId> {
        (power.pattern.from == Origin::Target).then_some(self.target)
    }

    /// The same cast, turned about its start.
    pub fn turned(&self, by: f32) -> Launch {
        if by == 0.0 {
            return *self;
        }
        Launch {
            angle: self.angle + by,
            aim: self.from + (self.aim - self.from).turned_along(Vec2::from_angle(by)),
            ..*self
        }
    }
}

impl Body {
    pub fn firing_tags(&self, power: &Power) -> Tags {
        let tags = self.tags.with_all(&power.steering);
        if self.in_aura {
            tags.with(Tag::Homing)
        } else {
            tags
        }
    }
}

/// The angles at which firing properties send one attack.
pub fn muzzles(rules: &PropertyRules, tags: Tags) -> impl Iterator<Item = f32> + Clone + use<> {
    let ways: u8 = if tags.has(Tag::Omni) {
        8
    } else {
        1 + u8::from(tags.has(Tag::Bidirectional))
    };
    let (pair, half) = (tags.has(Tag::Funnel), rules.funnel_angle.radians() / 2.0);
    (0..ways).flat_map(move |way| {
        let angle = TAU * f32::from(way) / f32::from(ways);
        if pair {
            [Some(angle - half), Some(angle + half)]
        } else {
            [Some(angle), None]
        }
        .into_iter()
        .flatten()
    })
}

impl Pattern {
    /// How far the `n`-th piece is turned, before any random spread.
    pub fn turn_of(&self, n: u32) -> f32 {
        self.turn.radians()
            + self.angle_between.radians() * (n as f32 - (self.count.0 - 1) as f32 / 2.0)
    }
}

impl World {
    pub(super) fn cast_from_action(&mut self, power: Id<Power>, job: &Job) {
        let (content, Job { source, scene, .. }) = (self.content(), job);
        let Some(chain) = source.chain.one_cast_deeper() else {
            return;
        };
        let owner = self.bodies.get(source.owner);
        let mut launch = Launch::new(
            content,
            power,
            Source { chain, ..*source },
            owner.map_or(scene.at, |owner| owner.pos),
            scene.at,
        );
        if content[power].pattern.from == Origin::Target || launch.from.is_within(0.01, launch.aim)
        {
            launch.angle = scene.heading.angle();
        }
        launch.target = scene.target;
        launch.area =
            (job.area * owner.map_or(1.0, |owner| owner.amount(Stat::Area, 1.0))).min(MAX_AREA);
        self.cast(launch);
    }

    pub(in crate::sim) fn cast(&mut self, mut launch: Launch) {
        let power = &self.content()[launch.power];
        launch.from = match power.pattern.from {
            Origin::Caster => launch.from,
            Origin::Target => launch.aim,
            Origin::ArmsLength => launch.from + launch.heading() * ARMS_LENGTH,
            Origin::Orb => self.gold_orb().pos,
        };
        match power.casting.windup.ticks() {
            Ticks(0) => self.release(&launch),
            windup => self.postpone(launch, windup, true),
        }
    }

    fn postpone(&mut self, launch: Launch, by: Ticks, winding_up: bool) {
        if self.pending.len() < MAX_PENDING {
            self.pending.push(Pending {
                launch,
                began: self.now,
                due: self.now + by,
                winding_up,
            });
        }
    }

    pub(in crate::sim) fn release_pending(&mut self) {
        let now = self.now;
        let due: Vec<_> = self
            .pending
            .extract_if(.., |pending| pending.due <= now)
            .collect();
        for Pending {
            launch, winding_up, ..
        } in due
        {
            if winding_up {
                self.release(&launch)
            } else {
                self.deliver(&launch)
            }
        }
    }

    fn release(&mut self, launch: &Launch) {
        let Launch {
            power: id,
            source,
            from,
            angle,
            target,
            mount,
            ..
        } = *launch;
        let (power, rules) = (&self.content()[id], &self.rules().properties);
        let pattern = &power.pattern;
        self.events.push(Event::Cast {
            power: id,
            caster: source.owner,
            at: from,
            angle,
            mount,
        });
        if !power.on_cast.is_empty() {
            self.work.queue(Job::new(
                &power.on_cast,
                source,
                Scene {
                    target,
                    ..Scene::at(from, launch.heading())
                },
            ));
        }
        for (way, muzzle) in muzzles(rules, launch.tags).enumerate() {
            for n in 0..pattern.count.0 {
                if !self.work.may_deliver() {
                    return;
                }
                let rolls = &mut self.streams.combat;
                let spread = if pattern.spread.0 == 0.0 {
                    0.0
                } else {
                    pattern.spread.radians() * (rolls.unit() - 0.5)
                };
                let mut piece = Launch {
                    fanned: muzzle != 0.0,
                    ..launch.turned(muzzle + pattern.turn_of(n) + spread)
                };
                piece.source.is_extra |= way > 0 || n != pattern.count.0 / 2;
                if pattern.speed_spread.0 > 0.0 {
                    piece.haste *=
                        (1.0 + pattern.speed_spread.0 * rolls.between(-1.0, 1.0)).max(0.1);
                }
                if pattern.scatter.0 > 0.0 {
                    piece.aim += rolls.in_disc(pattern.scatter.0);
                    match pattern.from {
                        Origin::Target => piece.from = piece.aim,
                        _ => piece.angle = (piece.aim - piece.from).angle(),
                    }
                }
                // Scattered pieces that were wound up for are announced again where each will fall.
                let warning = if pattern.scatter.0 > 0.0 && pattern.from == Origin::Target {
                    power.casting.windup.0 * 0.6
                } else {
                    0.0
                };
                match Ticks::from_seconds(pattern.delay_between.0 * n as f32 + warning) {
                    Ticks(0) => self.deliver(&piece),
                    delay => self.postpone(piece, delay, false),
                }
            }
        }
    }

    fn deliver(&mut self, launch: &Launch) {
        let content = self.content();
        let power = &content[launch.power];
        match power.delivery {
            Delivery::Direct => self.deliver_direct(launch, power),
            Delivery::Missile { .. } => self.add_shot(launch),
            Delivery::Ray { width } => self.deliver_ray(launch, power, width.0),
            Delivery::Burst { radius, arc } => {
                let radius = radius.map_or(launch.range, |radius| radius.0) * launch.area;
                let centre = if arc.is_some() {
                    launch.from
                } else {
                    self.displaced(launch, radius)
                };
                self.burst(
                    launch,
                    centre,
                    radius,
                    arc.map_or(PI, |arc| arc.radians() / 2.0),
                );
            }
            Delivery::Chain {
                jumps,
                reach,
                bolts,
            } => self.deliver_chain(launch, power, jumps.0, reach.0, bolts.0),
            Delivery::Repeater {
                power: each,
                count,
                step,
                delay,
            } => {
                let Some(chain) = launch.source.chain.one_cast_deeper() else {
                    return;
                };
                for n in 1..=count.0 {
                    let at = launch.from + launch.heading() * (step.0 * n as f32);
                    let piece = Launch {
                        angle: launch.angle,
                        ..Launch::new(
                            content,
                            each,
                            Source {
                                chain,
                                ..launch.source
                            },
                            at,
                            at,
                        )
                    };
                    self.postpone(
                        piece,
                        Ticks::from_seconds(delay.0 * (n - 1) as f32)
                            + content[each].casting.windup.ticks(),
                        true,
                    );
                }
            }
            _ => self.add_hazard(launch, power),
        }
    }

    /// Where firing properties move an area that would be centred on its caster.
    fn displaced(&mut self, launch: &Launch, radius: f32) -> Vec2 {
        if launch.mount.is_none() {
            return launch.from;
        }
        let mut centre =
            launch.from + launch.heading() * if launch.fanned { radius * 0.75 } else { 0.0 };
        if launch.tags.has(Tag::Random) {
            centre += self.streams.combat.in_disc(radius * 1.5);
        }
        let reach = radius + self.rules().properties.homing_reach.0;
        let foe = launch
            .tags
            .has(Tag::Homing)
            .then(|| self.nearest_foe(&launch.source, centre, reach))
            .flatten();
        foe.map_or(centre, |foe| {
            centre + (foe.pos - centre).capped(radius * 0.5)
        })
    }

    pub(super) fn nearest_foe(&self, source: &Source, at: Vec2, reach: f32) -> Option<Member> {
        self.nearest_foe_but(source, at, reach, &[])
    }

    pub(super) fn nearest_foe_but(
        &self,
        source: &Source,
        at: Vec2,
        reach: f32,
        done: &[BodyId],
    ) -> Option<Member> {
        let fits =
            |member: &Member| !done.contains(&member.id) && self.bodies.living(member.id).is_some();
        match source.side {
            Side::Keepers => self
                .crowds
                .creatures
                .nearest(reach, at, source.foes(), fits),
            Side::Horde => self.crowds.holdings.nearest(
                reach,
                at,
                source.foes().without(Traits::STRUCTURE),
                fits,
            ),
        }
    }
}
