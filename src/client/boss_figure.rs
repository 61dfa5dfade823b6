//! A boss as a creature that moves: the limbs of its look, posed for a moment.

use crate::base::{Id, Vec2};
use crate::client::art::{Canvas, RIGHT, WHITE};
use crate::content::{FigureLimb, Look};
use std::f32::consts::TAU;

const USUAL_SWING_SECONDS: f32 = 1.5;
/// The share of a swing by which each link of a chain follows the one before.
const LINK_LAG: f32 = 0.14;
/// How far a figure that is seen from the side tilts toward where it is going, in radians.
const MOST_TILT: f32 = 0.35;

/// Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct BossFigure {
    pub look: Id<Look>,
    pub at: Vec2,
    pub radius: f32,
    pub facing: Vec2,
    /// How far a hit or a windup has whitened it, from 0 to 1.
    pub whiteness: f32,
    pub opacity: f32,
}

/// Where one link of a limb lies in a figure of radius 1 that faces right.
#[derive(Clone, Copy)]
struct Link {
    at: Vec2,
    facing: Vec2,
    size: f32,
}

impl BossFigure {
    /// Facing right.
    pub fn new(look: Id<Look>, at: Vec2, radius: f32) -> BossFigure {
        BossFigure {
            look,
            at,
            radius,
            facing: RIGHT,
            whiteness: 0.0,
            opacity: 1.0,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas, seconds: f32) {
        let content = canvas.content;
        let look = content.looks.get(self.look);
        let Some(figure) = look.and_then(|look| look.figure.as_ref()) else {
            let whole = Link {
                at: Vec2::ZERO,
                facing: RIGHT,
                size: 1.0,
            };
            return self.draw_link(canvas, self.look, whole, self.facing.x.signum(), false);
        };
        if figure.side_on {
            let side = self.facing.x.signum();
            self.facing = Vec2::from_angle(self.facing.y * side * MOST_TILT) * side;
        }
        // Facing left it is mirrored, or it would be upside down.
        let side = self.facing.x.signum();
        for limb in &figure.limbs {
            // The root of a chain covers the rest.
            for link in pose(limb, seconds).into_iter().rev() {
                self.draw_link(canvas, limb.look, link, side, limb.glows);
                if limb.paired {
                    self.draw_link(canvas, limb.look, link, -side, limb.glows);
                }
            }
        }
    }

    /// `side` is −1 for the link's mirror image.
    fn draw_link(&self, canvas: &mut Canvas, look: Id<Look>, link: Link, side: f32, glows: bool) {
        let placed = |point: Vec2| Vec2::new(point.x, point.y * side).turned_along(self.facing);
        let at = self.at + placed(link.at) * self.radius;
        let half = Vec2::new(1.0, side) * (link.size * self.radius);
        let ink = canvas.ink_of(look).mix(WHITE, self.whiteness);
        let ink = ink.fade(self.opacity);
        if glows {
            canvas.sprite(look, at, half, placed(link.facing), ink);
        } else {
            canvas.solid_sprite(look, at, half, placed(link.facing), ink);
        }
    }
}

/// A limb's links, from its root to its tip.
fn pose(limb: &FigureLimb, seconds: f32) -> Vec<Link> {
    let period = limb.seconds.map_or(USUAL_SWING_SECONDS, |period| period.0);
    let mut at = Vec2::new(limb.at.0.0, limb.at.1.0);
    let mut angle = limb.turn.radians() + limb.spin.radians() * seconds;
    let mut size = limb.size.0;
    let mut links = Vec::new();
    for place in 0..limb.links.0 {
        let swing = seconds / period - limb.lag.0 - place as f32 * LINK_LAG;
        let sway = limb.sways.radians() * (swing * TAU).sin();
        // Further links swing wider, as a tail does.
        let facing = Vec2::from_angle(angle + sway * (1.0 + place as f32).sqrt());
        links.push(Link { at, facing, size });
        at += facing * (size * limb.gap.0);
        angle += limb.bend.radians();
        size *= limb.taper.0.min(1.0);
    }
    links
}

#[test]
fn a_chain_holds_together_however_it_swings() {
    let text = r#"(look: "orb", size: 0.5, sways: 40, links: 4, gap: 0.8, taper: 0.5)"#;
    let tail: FigureLimb = ron::from_str(text).unwrap();
    for seconds in [0.0, 0.4, 1.1] {
        let links = pose(&tail, seconds);
        let gaps = links.windows(2).map(|two| two[0].at.distance(two[1].at));
        let hundredths: Vec<_> = gaps.map(|gap| (gap * 100.0).round()).collect();
        assert_eq!(hundredths, [40.0, 20.0, 10.0]);
    }
    assert_ne!(pose(&tail, 0.0)[3].at, pose(&tail, 0.4)[3].at);
}
