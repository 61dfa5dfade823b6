//! A thief: what it is after, what it has taken, and the rift that it is running for.

use super::labels::Urgency;
use crate::base::Vec2;
use crate::client::art::{BLACK, RIGHT, YELLOW};
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, tree_ink};
use crate::content::OrbColour;
use crate::sim::{HeistStage, Swag};

impl Painter<'_> {
    pub(super) fn thief(&mut self) {
        let Some(heist) = &self.world.director().heist else {
            return;
        };
        let Some(body) = self.world.bodies().living(heist.thief) else {
            return;
        };
        let at = self.place_of(body);
        let radius = self.px(0.85);
        let spin = Vec2::from_angle(self.effects.seconds() * 3.0);
        let key = match &heist.stage {
            HeistStage::Sneaking(quarry) => {
                let quarry = self.at(quarry.pos);
                let words = self.content.text.get("thief.wants");
                let under = quarry + Vec2::new(0.0, self.px(1.5));
                self.label(Urgency::Name, words, under, 13.0, YELLOW);
                self.canvas.dashes(at, quarry, self.hair() * 2.0, YELLOW);
                let sights = Vec2::splat(self.px(1.2));
                self.canvas
                    .sprite(Icon::Mark.id(), quarry, sights, spin, YELLOW);
                self.canvas.disc(at, radius, BLACK.fade(0.75));
                self.canvas
                    .dashed_ring(at, radius, self.hair() * 2.0, YELLOW);
                "thief.sneaking"
            }
            HeistStage::Fleeing { stolen, rift, .. } => {
                let rift = self.at(*rift);
                let ink = tree_ink(self.world, Some(heist.tree));
                self.canvas
                    .dashes(at, rift, self.hair() * 2.0, YELLOW.fade(0.7));
                self.canvas.glow(rift, self.px(3.5), ink.fade(0.6));
                self.canvas
                    .sprite(Icon::Rift.id(), rift, Vec2::splat(self.px(1.4)), RIGHT, ink);
                self.trail_to(body.pos, 1.0, YELLOW);
                self.sack(stolen.swag(), at + (at - rift).unit() * self.px(1.4));
                self.canvas.glow(at, radius * 3.0, YELLOW.fade(0.35));
                self.canvas.disc(at, radius, BLACK.fade(0.75));
                self.canvas.ring(at, radius, self.px(0.1), YELLOW);
                "thief.fleeing"
            }
        };
        self.canvas.icon(Icon::Thief.id(), at, radius * 0.75, 1.0);
        let above = at - Vec2::new(0.0, radius + self.px(0.5));
        self.label(
            Urgency::Name,
            self.content.text.get(key),
            above,
            14.0,
            YELLOW,
        );
    }

    fn sack(&mut self, swag: Swag, at: Vec2) {
        let radius = self.px(0.48);
        self.canvas.disc(at, radius * 1.35, BLACK.fade(0.85));
        self.canvas.ring(at, radius * 1.35, self.hair(), YELLOW);
        match swag {
            Swag::Part(part) => self
                .canvas
                .icon(self.content.part(part).look, at, radius, 1.0),
            Swag::Gear(gear) => self.canvas.icon(self.content[gear].look, at, radius, 1.0),
            Swag::Blue(_) => self.canvas.orb(OrbColour::Blue, at, radius * 0.8, 1.0),
        }
    }
}
