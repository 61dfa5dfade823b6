//! The one look of danger from your own side: orange and black stripes, which nothing else wears.

use crate::base::Vec2;
use crate::client::art::{BLACK, Ink, OWN_FIRE, WHITE};
use crate::client::scene::threats::Threat;
use crate::client::scene::{Painter, faintness};
use crate::sim::Zone;
use std::f32::consts::TAU;

/// In tiles: from one stripe to the next, and the width of the band that they make round a ring.
const PITCH: f32 = 0.62;
const BAND: f32 = 0.36;
/// In stripes a second.
const CRAWL: f32 = 2.5;
const THREATS_AT_FULL_STRENGTH: usize = 5;
const MOST_STRIPES: f32 = 160.0;

impl Painter<'_> {
    /// Those that the player stands in come last, and are never dimmed.
    pub(super) fn own_fire(&mut self, threats: &[Threat]) {
        let me = self.world.body_of(self.player);
        let in_a_crowd = faintness(threats.len(), THREATS_AT_FULL_STRENGTH).max(0.4);
        for threat in threats.iter().filter(|threat| !threat.endangers(me)) {
            self.threat(threat, 0.85 * threat.strength * in_a_crowd);
        }
        for threat in threats.iter().filter(|threat| threat.endangers(me)) {
            self.threat(threat, 1.0);
        }
    }

    fn threat(&mut self, threat: &Threat, opacity: f32) {
        // It turns white in its last moment.
        let heat = threat
            .progress
            .map_or(0.0, |progress| progress.powi(6) * 0.7 * self.flashes);
        let ink = OWN_FIRE.mix(WHITE, heat).fade(opacity);
        match threat.zone {
            Zone::Lane {
                from,
                to,
                half_width,
            } => self.striped_lane(
                self.at(from),
                self.at(to),
                self.px(half_width),
                threat.progress,
                ink,
            ),
            Zone::Ring { centre, radius } if self.camera.sees(centre, radius) => {
                let at = self.at(centre);
                self.striped_ring(at, self.px(radius), ink);
                if let Some(progress) = threat.progress {
                    self.canvas
                        .disc(at, self.px(radius) * progress, ink.fade(0.13));
                    self.canvas
                        .ring(at, self.px(radius) * progress, self.hair(), ink.fade(0.7));
                }
            }
            Zone::Ring { .. } => {}
        }
    }

    /// The stripes crawl the way that the attack goes. With `progress`, they light up along its length.
    fn striped_lane(
        &mut self,
        from: Vec2,
        to: Vec2,
        half_width: f32,
        progress: Option<f32>,
        ink: Ink,
    ) {
        let heading = (to - from).unit();
        let side = heading.perpendicular() * half_width;
        let length = from.distance(to);
        let pitch = self.px(PITCH).max(length / MOST_STRIPES);
        let slant = heading * half_width.min(pitch);
        let backing = BLACK.fade(0.6 * ink.0[3]);
        self.canvas
            .polygon([from - side, to - side, to + side, from + side], backing);
        // A wide lane is more see-through, or it would hide the enemies in it.
        let weight = (self.px(0.3) / half_width).clamp(0.4, 1.0);
        let crawled = (self.canvas.seconds * CRAWL).fract();
        for stripe in 0..(length / pitch - 0.5) as u32 {
            let along = (stripe as f32 + crawled) * pitch;
            let middle = from + heading * along;
            let is_lit = progress.is_none_or(|progress| along <= progress * length);
            let ink = ink.fade(if is_lit { weight } else { weight * 0.45 });
            self.canvas.stripe(
                middle - side - slant,
                middle + side + slant,
                heading * (pitch * 0.3),
                ink,
            );
        }
        for side in [side, side * -1.0] {
            self.canvas.line(from + side, to + side, self.hair(), ink);
        }
    }

    /// A striped band just inside a circle.
    pub(super) fn striped_ring(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        let band = self.px(BAND).min(radius * 0.4);
        let stripes = (TAU * radius / self.px(PITCH))
            .round()
            .clamp(6.0, MOST_STRIPES);
        let step = TAU / stripes;
        let crawled = (self.canvas.seconds * CRAWL).fract();
        self.canvas.ring(
            centre,
            radius - band / 2.0,
            band * 0.8,
            BLACK.fade(0.5 * ink.0[3]),
        );
        for stripe in 0..stripes as u32 {
            let angle = (stripe as f32 + crawled) * step;
            let inward = Vec2::from_angle(angle);
            let inner = centre + inward * (radius - band);
            let outer = centre + Vec2::from_angle(angle + step * 0.6) * radius;
            self.canvas.stripe(
                inner,
                outer,
                inward.perpendicular() * (radius * step * 0.3),
                ink,
            );
        }
        self.canvas.ring(centre, radius, self.hair(), ink);
    }

    /// A striped band round the whole screen.
    pub(super) fn striped_frame(&mut self, opacity: f32) {
        let size = self.canvas.size;
        let depth = size.y * 0.014;
        let corners = [
            Vec2::ZERO,
            Vec2::new(size.x, 0.0),
            size,
            Vec2::new(0.0, size.y),
        ];
        for (n, &from) in corners.iter().enumerate() {
            let to = corners[(n + 1) % corners.len()];
            self.striped_lane(from, to, depth, None, OWN_FIRE.fade(opacity));
        }
    }
}
