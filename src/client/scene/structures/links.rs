//! The links between touching proc modules: an arrow across the edge that they share, and a spark when one fires.

use crate::base::Vec2;
use crate::client::art::{Ink, PANEL, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::sim::{ProcLink, Structure};

/// In tiles. Arrows keep to their right, so that a link each way is two lanes.
const LANE_OFFSET: f32 = 0.15;
const ARROW_RADIUS: f32 = 0.13;
const HALF_LENGTH: f32 = 0.22;

/// A second link between the same two kinds of module adds nothing, so only the first counts.
pub fn working_links(links: &[ProcLink]) -> Vec<ProcLink> {
    let mut working: Vec<ProcLink> = Vec::new();
    for &link in links {
        let is_twin = |other: &ProcLink| other.cause == link.cause && other.effect == link.effect;
        if !working.iter().any(is_twin) {
            working.push(link);
        }
    }
    working
}

/// The middle of the edge that two structures share, and the way across it from the first.
fn crossing(from: &Structure, to: &Structure) -> (Vec2, Vec2) {
    let far_corner = |structure: &Structure| structure.centre() + structure.half_size();
    let left = from.at.corner().x.max(to.at.corner().x);
    let top = from.at.corner().y.max(to.at.corner().y);
    let right = far_corner(from).x.min(far_corner(to).x);
    let bottom = far_corner(from).y.min(far_corner(to).y);
    let apart = to.centre() - from.centre();
    let across = if left == right {
        Vec2::new(apart.x.signum(), 0.0)
    } else {
        Vec2::new(0.0, apart.y.signum())
    };
    (Vec2::new(left + right, top + bottom) * 0.5, across)
}

impl Painter<'_> {
    /// Those of every tower in sight. Towers that share two modules share their link.
    pub(super) fn links(&mut self) {
        let world = self.world;
        let mut drawn = Vec::new();
        for (body, _) in world.structures() {
            for link in working_links(&body.loadout().links) {
                if drawn.contains(&link) || !self.camera.sees(link.from, 2.0) {
                    continue;
                }
                drawn.push(link);
                let from = world.structure_at(link.from.tile());
                let to = world.structure_at(link.to.tile());
                if let Some(((_, from), (_, to))) = from.zip(to) {
                    let own = self.canvas.ink_of(Icon::Link.id()).mix(WHITE, 0.25);
                    let ink = self.lighting.lit(own, link.from, 0.5);
                    self.link(from, to, ink.fade(0.62));
                    self.pulse(link, from, to, ink);
                }
            }
        }
    }

    /// Previews draw with this too.
    pub fn link(&mut self, from: &Structure, to: &Structure, ink: Ink) {
        let (edge, across) = crossing(from, to);
        let middle = edge + across.perpendicular() * LANE_OFFSET;
        let tail = self.at(middle - across * HALF_LENGTH);
        let tip = self.at(middle + across * (HALF_LENGTH - ARROW_RADIUS * 0.6));
        self.canvas.line(tail, tip, self.px(0.24), PANEL);
        self.canvas.line(tail, tip, self.hair() * 1.6, ink);
        let half = Vec2::splat(self.px(ARROW_RADIUS));
        self.canvas
            .sprite(Icon::LinkTip.id(), tip, half, across, ink);
    }

    fn pulse(&mut self, link: ProcLink, from: &Structure, to: &Structure, ink: Ink) {
        let Some(progress) = self.base_effects.pulse_along(link) else {
            return;
        };
        let (edge, across) = crossing(from, to);
        let gate = edge + across.perpendicular() * LANE_OFFSET;
        let spark = if progress < 0.5 {
            link.from.lerp(gate, progress * 2.0)
        } else {
            gate.lerp(link.to, progress * 2.0 - 1.0)
        };
        let swell = (progress * std::f32::consts::PI).sin();
        let halo = ink.fade(0.6 * swell * self.flashes);
        self.canvas.glow(self.at(spark), self.px(0.6), halo);
        self.canvas
            .disc(self.at(spark), self.px(0.09), WHITE.fade(swell * 1.5));
    }
}
