//! The shapes that announce an attack, unless it is your own side's and can hurt you: that one is striped.

use crate::base::DT;
use crate::client::art::{BLACK, Ink, RED, WHITE};
use crate::client::scene::{Painter, faintness};
use crate::content::{Delivery, Origin, Power, Whom};
use crate::sim::{Launch, Side, Zone};
use std::f32::consts::TAU;

use super::attacks::look_of;
use super::overlap::Overlap;
use super::threats::is_own_fire;

const WARNINGS_AT_FULL_STRENGTH: usize = 3;
/// Warnings that begin and end within about this many tiles of one another are drawn as one.
const ALIKE: f32 = 1.0;
/// A warning further than this many tiles from the player fades in a crowd of them.
const CONCERNS_WITHIN: f32 = 1.0;
/// A boss's warnings are this many times as bold as any other.
const BOSS_BOLDNESS: f32 = 1.6;

impl Painter<'_> {
    /// Every attack that is winding up shows the ground that it will cover, filling as its moment comes.
    pub(super) fn warnings(&mut self) {
        let world = self.world;
        let camera = self.camera;
        let nearby = world
            .pending()
            .iter()
            .filter(|pending| camera.sees(pending.launch.from, 40.0))
            .filter(|pending| !is_own_fire(world.content(), &pending.launch));
        let in_a_crowd = faintness(nearby.clone().count(), WARNINGS_AT_FULL_STRENGTH);
        let mut origins = Overlap::default();
        let mut aims = Overlap::default();
        let mut far_rings = Overlap::default();
        let me = world.body_of(self.player).pos;
        for pending in nearby {
            let launch = &pending.launch;
            let power = &self.content[pending.launch.power];
            let is_by_boss = world.crowds().bosses.contains(&launch.source.owner);
            let by_origin = origins.opacity_of_next(launch.from, ALIKE);
            let by_aim = aims.opacity_of_next(launch.aim, ALIKE);
            if !is_by_boss && by_origin < 1.0 && by_aim < 1.0 {
                continue;
            }
            // A siege draws hundreds. Those that are nowhere near the player would bury the ones that are.
            let zone = Zone::of(power, launch);
            let opacity = match zone {
                Some(zone) if is_by_boss || zone.gap_to(me) < CONCERNS_WITHIN => 1.0,
                Some(Zone::Ring { centre, radius }) => {
                    in_a_crowd * far_rings.opacity_of_next(centre, radius).floor()
                }
                Some(Zone::Lane { .. }) => in_a_crowd,
                None => 1.0,
            };
            if opacity == 0.0 {
                continue;
            }
            let fill = if is_by_boss {
                BOSS_BOLDNESS
            } else {
                in_a_crowd
            };
            let is_hostile = launch.source.side == Side::Horde;
            let own = look_of(power, 0).map_or(WHITE, |look| self.canvas.ink_of(look));
            let ink = if is_hostile {
                RED.mix(own, 0.2).fade(opacity)
            } else {
                own.fade(0.6)
            };
            let progress = (self.world.now() - pending.began).seconds()
                / (pending.due - pending.began).seconds().max(DT);
            match (pending.winding_up, power.pattern.scatter.0) {
                (true, 0.0) => {
                    for n in 0..power.pattern.count.0 {
                        self.footprint(
                            &launch.turned(power.pattern.turn_of(n)),
                            power,
                            progress,
                            ink,
                            fill,
                        );
                    }
                }
                (true, scatter) => self.canvas.dashed_ring(
                    self.at(launch.aim),
                    self.px(scatter),
                    self.hair() * 1.5,
                    ink,
                ),
                (false, _) if is_hostile || power.pattern.from == Origin::Target => {
                    self.footprint(launch, power, progress, ink, fill)
                }
                (false, _) => {}
            }
        }
    }

    fn footprint(&mut self, launch: &Launch, power: &Power, progress: f32, ink: Ink, fill: f32) {
        let full = (0.0, TAU);
        let (centre, radius, angles) = match power.delivery {
            Delivery::Burst { radius, arc } => {
                let cone = arc.map(|arc| {
                    (
                        launch.angle - arc.radians() / 2.0,
                        launch.angle + arc.radians() / 2.0,
                    )
                });
                (
                    launch.from,
                    radius.map_or(launch.range, |radius| radius.0),
                    cone.unwrap_or(full),
                )
            }
            Delivery::Field { radius, .. } => (launch.from, radius.0, full),
            Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => {
                (launch.aim, radius.0, full)
            }
            Delivery::Chain { .. } => (launch.from, launch.range, full),
            Delivery::Sword { arc, .. } => (
                launch.from,
                launch.range,
                (
                    launch.angle - arc.radians() / 2.0,
                    launch.angle + arc.radians() / 2.0,
                ),
            ),
            Delivery::Direct => (launch.aim, 0.8, full),
            Delivery::Missile { radius, .. } | Delivery::Rush { radius, .. } => {
                return self.lane(launch, launch.range, radius.0 * 2.0, progress, ink, fill);
            }
            Delivery::Repeater { count, step, .. } => {
                return self.lane(launch, count.0 as f32 * step.0, step.0, progress, ink, fill);
            }
            Delivery::Ray { width }
            | Delivery::Dagger { width, .. }
            | Delivery::Saber { width }
            | Delivery::Tentacle { width, .. } => {
                return self.lane(launch, launch.range, width.0, progress, ink, fill);
            }
        };
        let at = self.at(centre);
        let radius = self.px(radius * launch.area);
        if power.whom != Whom::Nobody {
            for radius in [radius, radius * progress] {
                self.canvas.wedge(at, radius, angles, ink.fade(0.13 * fill));
            }
        }
        if fill > 1.0 {
            self.canvas
                .arc(at, radius, angles, self.hair() * 6.0, BLACK.fade(0.7));
        }
        let width = self.hair() * 1.5 * fill.max(1.0);
        self.canvas.arc(at, radius, angles, width, ink);
    }

    fn lane(
        &mut self,
        launch: &Launch,
        length: f32,
        width: f32,
        progress: f32,
        ink: Ink,
        fill: f32,
    ) {
        let from = self.at(launch.from);
        let heading = launch.heading();
        let along = heading * self.px(length);
        let side = heading.perpendicular() * self.px(width / 2.0);
        for share in [1.0, progress] {
            self.canvas.line(
                from,
                from + along * share,
                self.px(width) * 0.9,
                ink.fade(0.16 * fill),
            );
        }
        for side in [side, side * -1.0] {
            let edge = from + side;
            if fill > 1.0 {
                self.canvas
                    .line(edge, edge + along, self.hair() * 6.0, BLACK.fade(0.7));
            }
            let width = self.hair() * fill.max(1.0);
            self.canvas.line(edge, edge + along, width, ink.fade(0.8));
        }
    }
}
