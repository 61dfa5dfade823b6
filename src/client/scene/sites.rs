//! Deposits, clay pits, altars and rifts.

use super::labels::Urgency;
use crate::base::{Id, Ticks, Vec2};
use crate::client::art::{BLACK, Blank, Ink, RIGHT, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, tree_ink};
use crate::content::God;
use crate::sim::{Rift, Site, SiteKind, Thing};

/// In tiles.
const BEAM_HEIGHT: f32 = 11.0;

impl Painter<'_> {
    pub(super) fn sites(&mut self) {
        for site in self.world.sites() {
            if !self.camera.sees(site.pos, BEAM_HEIGHT) {
                continue;
            }
            match site.kind {
                SiteKind::Altar(god) => self.altar(site, god),
                SiteKind::Deposit(colour) => {
                    let ink = self.quarry(site, Icon::Deposit, colour.into(), fullness(site));
                    let corner = self.at(site.pos + Vec2::splat(0.6));
                    self.canvas.orb(colour, corner, self.px(0.2), ink.0[3]);
                }
                SiteKind::Clay => {
                    let ink = self.canvas.ink_of(Icon::Clay.id());
                    self.quarry(site, Icon::Clay, ink, site.progress);
                }
            }
        }
        for rift in &self.world.director().rifts {
            self.rift(rift);
        }
    }

    /// A place to gather from. It keeps to the background until the player comes near. Returns its ink.
    fn quarry(&mut self, site: &Site, icon: Icon, ink: Ink, share: f32) -> Ink {
        let at = self.at(site.pos);
        let reach = site.radius(&self.content.rules);
        let is_near = site
            .pos
            .is_within(reach + 3.0, self.world.body_of(self.player).pos);
        let opacity = if is_near {
            0.8
        } else {
            0.5 - 0.35 * self.lighting.darkness_at(site.pos)
        };
        let ink = ink.fade(opacity);
        let lit = if site.stock >= 1.0 {
            ink
        } else {
            ink.fade(0.25)
        };
        self.canvas
            .glow(at, self.px(reach * 1.4), ink.fade(0.25 * fullness(site)));
        self.canvas
            .sprite(icon.id(), at, Vec2::splat(self.px(0.55)), RIGHT, lit);
        if is_near {
            self.canvas
                .dashed_ring(at, self.px(reach), self.hair(), lit.fade(0.45));
            self.canvas
                .gauge(at, self.px(0.9), share, self.hair() * 1.8, ink);
        }
        ink
    }

    fn altar(&mut self, site: &Site, god: Id<God>) {
        let at = self.at(site.pos);
        let reach = self.px(site.radius(&self.content.rules));
        let look = self.content[god].look;
        let is_spent = site.stock < 1.0;
        let ink = self
            .canvas
            .ink_of(look)
            .fade(if is_spent { 0.25 } else { 1.0 });
        self.canvas
            .glow(at, reach * 1.4, ink.fade(0.22 + 0.3 * site.progress));
        self.canvas
            .dashed_ring(at, reach, self.hair() * 1.4, ink.fade(0.6));
        if site.sinks_at.is_some() {
            self.beam(at, 2.6, ink);
        }
        self.canvas
            .solid_sprite(Icon::Altar.id(), at, Vec2::splat(self.px(1.0)), RIGHT, ink);
        if is_spent {
            return;
        }
        let bob = self.px(1.8 + 0.12 * (self.canvas.seconds * 2.0).sin());
        self.canvas
            .icon(look, at - Vec2::new(0.0, bob), self.px(0.6), 1.0);
        if site.progress > 0.0 {
            self.canvas.disc(at, reach, ink.fade(0.12));
            self.canvas
                .gauge(at, reach, site.progress, self.px(0.18), ink);
            let percent = (site.progress * 100.0).floor();
            let name = &self.content[god].name;
            let words = self
                .content
                .text
                .fill("field.altar_held", &[name, &percent]);
            let under = at + Vec2::new(0.0, self.px(1.6));
            self.label(Urgency::Name, &words, under, 14.0, ink.mix(WHITE, 0.5));
        }
    }

    /// A pillar of light that stands on a place.
    pub(super) fn beam(&mut self, foot: Vec2, width: f32, ink: Ink) {
        let top = foot - Vec2::new(0.0, self.px(BEAM_HEIGHT));
        let width = self.px(width) * (1.0 + 0.1 * (self.canvas.seconds * 4.0).sin());
        self.canvas.ray(foot, top, width, ink.fade(0.75).light());
        self.canvas
            .ray(foot, top, width * 0.22, WHITE.fade(0.8).light());
        self.canvas.glow(foot, width * 0.9, ink.fade(0.6));
    }

    /// The time that is left to each risen altar and each prize, written over the crowd.
    pub(super) fn countdowns(&mut self) {
        for site in self.world.sites() {
            if let Some(sinks_at) = site.sinks_at
                && !site.awake
            {
                let words = self.content.text.get("field.bring_the_orb");
                self.countdown(site.pos + Vec2::new(0.0, 2.2), words, sinks_at);
            }
        }
        for pickup in self.world.pickups() {
            if let Some(fades_at) = pickup.fades_at {
                let name = match &pickup.thing {
                    Thing::Card(card) => self.content.part(card.part).name,
                    Thing::Gear(item) => &self.content[item.gear].name,
                };
                let words = self.content.text.fill("field.prize", &[&name]);
                self.countdown(pickup.pos + Vec2::new(0.0, 1.6), &words, fades_at);
            }
        }
    }

    fn countdown(&mut self, pos: Vec2, what: &str, until: Ticks) {
        if self.camera.sees(pos, 3.0) {
            let left = (until - self.world.now()).seconds().ceil();
            let words = self.content.text.fill("field.countdown", &[&what, &left]);
            self.label(Urgency::Name, &words, self.at(pos), 14.0, WHITE);
        }
    }

    fn rift(&mut self, rift: &Rift) {
        let Some(pos) = rift.pos.filter(|&pos| self.camera.sees(pos, 3.0)) else {
            return;
        };
        let at = self.at(pos);
        let ink = tree_ink(self.world, Some(rift.breed.tree));
        let left = (rift.opens_at - self.world.now()).seconds();
        let opening = (1.0 - left / self.content.rules.enemies.rift_warning.0.max(0.1)).max(0.1);
        let radius = self.px(0.5 + opening);
        self.canvas.glow(at, self.px(3.5), ink.fade(opening * 0.7));
        self.canvas.disc(at, radius * 0.9, BLACK);
        let spin = Vec2::from_angle(self.canvas.seconds * 3.0);
        self.canvas
            .sprite(Icon::Rift.id(), at, Vec2::splat(radius), spin, ink);
        self.canvas.blank(
            Blank::Hoop,
            at,
            self.px(3.0 - 1.4 * opening),
            ink.fade(0.5 * opening),
        );
    }
}

fn fullness(site: &Site) -> f32 {
    (site.stock / site.size.max(1.0)).min(1.0)
}
