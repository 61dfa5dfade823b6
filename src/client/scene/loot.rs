//! Orbs, cards and gear that lie on the ground.

use crate::base::Vec2;
use crate::client::art::{PANEL, Rect, SKY, TEXT, VIOLET, WHITE};
use crate::client::scene::Painter;
use crate::content::OrbColour;
use crate::sim::Thing;

impl Painter<'_> {
    pub(super) fn loot(&mut self) {
        let now = self.world.now();
        let fades = self.content.rules.loot.fades.0;
        for pile in self
            .world
            .piles()
            .iter()
            .filter(|pile| self.camera.sees(pile.pos, 1.0))
        {
            let age = (now - pile.dropped_at).seconds();
            let size_of_one = if pile.colour == OrbColour::Grey {
                0.11
            } else {
                0.16
            };
            let size = size_of_one * (pile.count as f32).powf(0.22).min(2.6);
            let at = self.at(pile.pos);
            let opacity = ((fades - age) / 8.0).min(1.0);
            self.canvas.orb(
                pile.colour,
                at,
                self.px(size) * (1.0 + 0.6 * (1.0 - age * 6.0).max(0.0)),
                opacity,
            );
            if pile.ruin.is_some() {
                self.canvas.ring(
                    at,
                    self.px(0.3 + age.fract() * 0.5),
                    self.hair(),
                    SKY.fade(1.0 - age.fract()),
                );
            }
        }
        for pickup in self
            .world
            .pickups()
            .iter()
            .filter(|pickup| self.camera.sees(pickup.pos, 1.0))
        {
            let (look, rim) = match &pickup.thing {
                Thing::Card(card) => (self.content.part(card.part).look, TEXT),
                Thing::Gear(item) => (
                    self.content[item.gear].look,
                    if item.rune.is_some() { VIOLET } else { WHITE },
                ),
            };
            let at = self.at(pickup.pos
                + Vec2::new(0.0, 0.08 * (self.canvas.seconds * 3.0 + pickup.pos.x).sin()));
            let card = Rect::around(at, self.px(0.8), self.px(1.0));
            self.canvas.glow(at, self.px(1.5), rim.fade(0.35));
            self.canvas.rounded(card, self.px(0.14), None, PANEL);
            self.canvas
                .rounded(card, self.px(0.14), Some(self.hair()), rim);
            self.canvas.icon(look, at, self.px(0.28), 1.0);
        }
    }
}
