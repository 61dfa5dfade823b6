//! The one look of danger from your own side: orange and black stripes, which nothing else wears.

use super::labels::Urgency;
use super::overlap::Overlap;
use crate::base::Vec2;
use crate::client::art::{BLACK, Ink, OWN_FIRE, WHITE};
use crate::client::scene::threats::Threat;
use crate::client::scene::{Painter, faintness};
use crate::sim::{Credit, Zone};
use std::f32::consts::TAU;

/// In tiles: from one stripe to the next, and the width of the band that they make round a ring.
const PITCH: f32 = 0.62;
const BAND: f32 = 0.36;
/// In stripes a second.
const CRAWL: f32 = 2.5;
const THREATS_AT_FULL_STRENGTH: usize = 5;
const MOST_BOLD: usize = 2;
const MOST_STRIPES: f32 = 160.0;
/// Rings wider than this many tiles share one outline where they overlap, or they would cross in a tangle.
const WIDE_RING: f32 = 3.0;
/// In tiles: how far below the player stripes are named, and how near they must be for that.
const NAME_BELOW: f32 = 2.3;
const NAMED_WITHIN: f32 = 2.5;

fn is_wide_ring(zone: &Zone) -> bool {
    matches!(zone, Zone::Ring { radius, .. } if *radius > WIDE_RING)
}

/// The wide rings that take the place of a wide ring's outline where they cover it. A faint one hides no stronger one.
fn rings_over(threat: &Threat, threats: &[Threat]) -> Vec<Zone> {
    if !is_wide_ring(&threat.zone) {
        return Vec::new();
    }
    let stronger = threats
        .iter()
        .filter(|other| other.strength >= threat.strength);
    let zones = stronger.map(|other| other.zone);
    zones.filter(is_wide_ring).collect()
}

impl Painter<'_> {
    /// The first few that the player stands in come last, and are never dimmed.
    pub(super) fn own_fire(&mut self, threats: &[Threat]) {
        let me = self.world.body_of(self.player);
        let in_a_crowd = faintness(threats.len(), THREATS_AT_FULL_STRENGTH).max(0.25);
        // A whole fan of lanes at full strength would black out whatever lies under it.
        let (mut boldest, mut others): (Vec<&Threat>, Vec<&Threat>) =
            threats.iter().partition(|threat| threat.endangers(me));
        others.extend(boldest.drain(MOST_BOLD.min(boldest.len())..));
        let mut rings = Overlap::default();
        for threat in others {
            // A volley on one spot would add up to a solid disc. The oldest, which lands first, stands for it.
            let in_a_heap = match threat.zone {
                Zone::Ring { centre, radius } if threat.progress.is_some() => {
                    rings.opacity_of_next(centre, radius)
                }
                _ => 1.0,
            };
            if in_a_heap > 0.0 {
                let opacity = 0.85 * threat.strength * in_a_crowd * in_a_heap;
                self.threat(threat, threats, opacity);
            }
        }
        for threat in boldest {
            self.threat(threat, threats, 1.0);
        }
    }

    /// Says whose fire the stripes are, under a player who is in them or near them.
    pub(super) fn name_own_fire(&mut self, threats: &[Threat]) {
        let me = self.world.body_of(self.player);
        let gap = |threat: &&Threat| threat.zone.gap_to(me.pos);
        let nearest = threats.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let over_me = threats.iter().find(|threat| threat.endangers(me));
        let (threat, unnamed, named, opacity) = match (over_me, nearest) {
            (Some(over_me), _) => (over_me, "own_fire.inside", "own_fire.inside_of", 1.0),
            (None, Some(near)) if gap(&near) < NAMED_WITHIN => (
                near,
                "own_fire.near",
                "own_fire.near_of",
                near.strength.sqrt(),
            ),
            _ => return,
        };
        let text = &self.content.text;
        let words = match threat.credit {
            Credit::Head(head) => text.fill(named, &[&self.content[head].name]),
            _ => text.get(unnamed).to_owned(),
        };
        let at = self.place_of(me) + Vec2::new(0.0, self.px(NAME_BELOW));
        let ink = OWN_FIRE.mix(WHITE, 0.6).fade(opacity);
        self.label(Urgency::Danger, &words, at, 13.0, ink);
    }

    fn threat(&mut self, threat: &Threat, all: &[Threat], opacity: f32) {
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
                let covers = rings_over(threat, all);
                self.striped_ring(at, self.px(radius), ink, &covers);
                // Wide rings share their fill too, or it would hide the base.
                let fill = ink.fade(faintness(covers.len().max(1), 1));
                // A tint says which side of the stripes is the dangerous one.
                self.canvas.disc(at, self.px(radius), fill.fade(0.04));
                if let Some(progress) = threat.progress {
                    self.canvas
                        .disc(at, self.px(radius) * progress, fill.fade(0.13));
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
        let backing = BLACK.fade(0.6 * ink.0[3] * ink.0[3]);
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

    /// A striped band just inside a circle, but for where it lies well within one of the `covers`.
    pub(super) fn striped_ring(&mut self, centre: Vec2, radius: f32, ink: Ink, covers: &[Zone]) {
        let band = self.px(BAND).min(radius * 0.4);
        let stripes = (TAU * radius / self.px(PITCH))
            .round()
            .clamp(6.0, MOST_STRIPES);
        let step = TAU / stripes;
        let crawled = (self.canvas.seconds * CRAWL).fract();
        let backing = BLACK.fade(0.5 * ink.0[3]);
        for stripe in 0..stripes as u32 {
            let angle = (stripe as f32 + crawled) * step;
            let inward = Vec2::from_angle(angle);
            let on_rim = self.camera.to_world(centre + inward * radius);
            if covers.iter().any(|cover| cover.gap_to(on_rim) < -BAND) {
                continue;
            }
            let ends = [inward, Vec2::from_angle(angle + step)];
            let [from, to] = ends.map(|end| centre + end * radius);
            let [inner, next_inner] = ends.map(|end| centre + end * (radius - band));
            self.canvas.polygon([from, to, next_inner, inner], backing);
            self.canvas.line(from, to, self.hair(), ink);
            let outer = centre + Vec2::from_angle(angle + step * 0.6) * radius;
            self.canvas.stripe(
                inner,
                outer,
                inward.perpendicular() * (radius * step * 0.3),
                ink,
            );
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(radius: f32, strength: f32) -> Threat {
        let centre = Vec2::ZERO;
        Threat {
            zone: Zone::Ring { centre, radius },
            credit: Credit::Blast,
            progress: None,
            strength,
        }
    }

    #[test]
    fn a_wide_ring_hides_neither_a_small_blast_nor_a_stronger_threat() {
        let [faint, blast, strong] = [ring(9.0, 0.3), ring(1.5, 1.0), ring(6.0, 1.0)];
        let all = [faint, blast, strong];
        let covers = |threat: &Threat| rings_over(threat, &all).len();
        // Each wide ring counts itself, which covers none of its own rim.
        assert_eq!([covers(&faint), covers(&blast), covers(&strong)], [2, 0, 1]);
    }
}
