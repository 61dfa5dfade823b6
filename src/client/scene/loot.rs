//! Gems, cards and gear that lie on the ground.

use crate::base::Vec2;
use crate::client::art::{BLACK, Blank, Ink, PANEL, RIGHT, Rect, SKY, TEXT, VIOLET, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::OrbColour;
use crate::sim::{Pickup, Pile, Thing};

/// In tiles: the radius of a gem of one orb, what each doubling adds, and the most.
const LEAST_GEM: f32 = 0.17;
const GEM_A_DOUBLING: f32 = 0.04;
const MOST_GEM: f32 = 0.44;
/// A gem fades over the last so many seconds of its life.
const FADING_SECONDS: f32 = 8.0;
/// Light enough to see in the dark, and dull enough never to be taken for white.
const GREY_GEM: Ink = Ink::hex(0x8791ad);

/// Only so many of the gems in sight shine: the largest. The rest lie quiet, or a late field would be a carpet.
const MOST_SHINING: usize = 14;
/// A quiet gem's size and opacity, against a shining one's.
const QUIET_SIZE: f32 = 0.65;
const QUIET_OPACITY: f32 = 0.6;

/// The count that a gem must exceed to shine, among gems of these counts.
fn count_to_outshine(mut counts: Vec<u32>) -> u32 {
    if counts.len() <= MOST_SHINING {
        return 0;
    }
    *counts
        .select_nth_unstable_by(MOST_SHINING, |a, b| b.cmp(a))
        .1
}

/// In tiles.
pub fn gem_radius(count: u32) -> f32 {
    (LEAST_GEM + GEM_A_DOUBLING * (count.max(1) as f32).log2()).min(MOST_GEM)
}

pub(super) fn gem_ink(colour: OrbColour) -> Ink {
    if colour == OrbColour::Grey {
        GREY_GEM
    } else {
        colour.into()
    }
}

impl Painter<'_> {
    pub(super) fn loot(&mut self) {
        let world = self.world;
        let collectors: Vec<_> = world
            .players()
            .iter()
            .filter(|player| world.body_of(player.id).is_alive())
            .map(|player| (world.body_of(player.id).pos, world.pickup_reach(player.id)))
            .collect();
        let camera = self.camera;
        let in_sight = || {
            world
                .piles()
                .iter()
                .filter(|pile| camera.sees(pile.pos, 1.0))
        };
        let to_outshine = count_to_outshine(in_sight().map(|pile| pile.count).collect());
        for pile in in_sight() {
            let drawn_to = collectors
                .iter()
                .find(|&&(pos, reach)| pile.pos.is_within(reach, pos));
            if let Some(&(collector, _)) = drawn_to {
                let tail = pile.pos + (pile.pos - collector).unit() * 3.2;
                let width = self.px(gem_radius(pile.count) * 3.5);
                self.canvas.ray(
                    self.at(pile.pos),
                    self.at(tail),
                    width,
                    gem_ink(pile.colour).light(),
                );
            }
            // What thieves are after must always be seen.
            let shines = pile.count > to_outshine || pile.ruin.is_some() || drawn_to.is_some();
            self.gem(pile, shines);
        }
        for pickup in world.pickups() {
            if pickup.fades_at.is_none() && self.camera.sees(pickup.pos, 1.0) {
                self.pickup(pickup, 1.0);
            }
        }
    }

    fn gem(&mut self, pile: &Pile, shines: bool) {
        let age = (self.world.now() - pile.dropped_at).seconds();
        let opacity = ((self.content.rules.loot.fades.0 - age) / FADING_SECONDS).min(1.0);
        let swell = 1.0 + 0.4 * (1.0 - age * 6.0).max(0.0);
        let radius = self.px(gem_radius(pile.count)) * swell;
        let ink = gem_ink(pile.colour).fade(opacity);
        // Gems of several colours often lie on one spot, so each colour keeps to its own side of it.
        let aside = Vec2::from_angle(f32::from(pile.colour as u8) * 2.4) * 0.28;
        let at = self.at(pile.pos + aside);
        if !shines {
            let half = Vec2::splat(radius * QUIET_SIZE);
            self.canvas
                .sprite(Icon::Gem.id(), at, half, RIGHT, ink.fade(QUIET_OPACITY));
            return;
        }
        self.canvas.glow(at, radius * 3.0, ink.fade(0.3));
        self.canvas
            .solid_sprite(Icon::Gem.id(), at, Vec2::splat(radius), RIGHT, ink);
        if pile.colour != OrbColour::Grey {
            // Its colour's own mark, for those who cannot tell the colours apart.
            let badge = at + Vec2::new(radius * 0.75, radius * 0.6);
            self.canvas.orb(pile.colour, badge, self.px(0.16), opacity);
        }
        let twinkle = (self.canvas.seconds * 2.2 + pile.dropped_at.0 as f32)
            .sin()
            .powi(15);
        if twinkle > 0.05 {
            let corner = at - Vec2::new(radius * 0.3, radius * 0.5);
            let size = Vec2::splat(radius * twinkle);
            self.canvas
                .sprite(Icon::Sparkle.id(), corner, size, RIGHT, WHITE.fade(opacity));
        }
        if pile.ruin.is_some() {
            let ripple = self.px(0.4 + age.fract() * 0.5);
            self.canvas
                .blank(Blank::Hoop, at, ripple, SKY.fade(1.0 - age.fract()));
        }
    }

    /// Each stands under a beam, in a ring that runs down with its time.
    pub(super) fn prizes(&mut self) {
        let Some(rules) = &self.content.rules.prizes else {
            return;
        };
        let ink = self.canvas.ink_of(Icon::Prize.id());
        for pickup in self.world.pickups() {
            if let Some(fades_at) = pickup.fades_at
                && self.camera.sees(pickup.pos, 11.0)
            {
                let at = self.at(pickup.pos);
                let left = (fades_at - self.world.now()).seconds() / rules.lasts.0;
                self.beam(at, 2.2, ink);
                self.canvas.disc(at, self.px(1.1), BLACK.fade(0.6));
                self.canvas
                    .gauge(at, self.px(1.1), left, self.px(0.11), ink);
                self.pickup(pickup, 1.3);
            }
        }
    }

    fn pickup(&mut self, pickup: &Pickup, size: f32) {
        let (look, rim) = match &pickup.thing {
            Thing::Card(card) => (self.content.part(card.part).look, TEXT),
            Thing::Gear(item) => (
                self.content[item.gear].look,
                if item.rune.is_some() { VIOLET } else { WHITE },
            ),
        };
        let bob = 0.08 * (self.canvas.seconds * 3.0 + pickup.pos.x).sin();
        let at = self.at(pickup.pos + Vec2::new(0.0, bob));
        let unit = self.px(size);
        let card = Rect::around(at, unit * 0.8, unit);
        self.canvas.glow(at, unit * 1.5, rim.fade(0.35));
        self.canvas.rounded(card, unit * 0.14, None, PANEL);
        self.canvas
            .rounded(card, unit * 0.14, Some(self.hair()), rim);
        self.canvas.icon(look, at, unit * 0.28, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::{MOST_SHINING, count_to_outshine};

    #[test]
    fn a_few_gems_all_shine_and_of_many_only_the_largest() {
        assert_eq!(count_to_outshine(vec![1; MOST_SHINING]), 0);
        assert_eq!(
            count_to_outshine((1..=200).collect()),
            200 - MOST_SHINING as u32
        );
    }
}
