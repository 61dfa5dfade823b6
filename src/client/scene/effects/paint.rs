//! Draws the effects that are in the air.

use super::popups::Harm;
use super::{Effect, STAIN_SECONDS, Visual};
use crate::base::{Stream, Vec2};
use crate::client::art::{Blank, GOLD, Ink, RIGHT, Rect, WHITE};
use crate::client::scene::overlap::Overlap;
use crate::client::scene::{Painter, faintness};
use crate::client::symbols::{Icon, LOW_HEALTH};

const GLARES_AT_FULL_STRENGTH: usize = 14;
const STREAKS_AT_FULL_STRENGTH: usize = 40;
/// In tiles. Nearer together than this, they are thinned out.
const POPS_APART: f32 = 1.0;
const RAYS_APART: f32 = 0.5;

impl Visual {
    /// Broad light, which would hide the crowd if it were drawn over it.
    fn is_glare(&self) -> bool {
        matches!(self, Visual::Flash { .. } | Visual::Ring { .. })
    }

    fn is_streak(&self) -> bool {
        matches!(
            self,
            Visual::Ray { .. } | Visual::Lightning { .. } | Visual::Sprite { .. }
        )
    }
}

impl Painter<'_> {
    /// Where enemies have died, the ground keeps their colour for a while.
    pub fn stains(&mut self) {
        for stain in &self.effects.stains {
            let left = 1.0 - (self.effects.seconds - stain.when) / STAIN_SECONDS;
            if self.camera.sees(stain.at, 2.0) {
                let ink = stain.ink.fade(0.2 * left);
                self.canvas
                    .blank(Blank::Glow, self.at(stain.at), self.px(stain.radius), ink);
            }
        }
    }

    /// Flashes and bursts go under the crowd, which stands out against them.
    pub fn glare(&mut self) {
        let glares = self
            .effects
            .effects
            .iter()
            .filter(|effect| effect.visual.is_glare());
        let strength = faintness(glares.clone().count(), GLARES_AT_FULL_STRENGTH);
        let mut flashes = Overlap::default();
        let mut rings = Overlap::default();
        for effect in glares.rev() {
            let opacity = match effect.visual {
                Visual::Flash { radius } => flashes.opacity_of_next(effect.at, radius),
                Visual::Ring { radius, .. } => rings.opacity_of_next(effect.at, radius),
                _ => 1.0,
            };
            self.effect(effect, strength * opacity);
        }
    }

    pub fn sparks(&mut self) {
        let effects = &self.effects.effects;
        let streaks = effects
            .iter()
            .filter(|effect| effect.visual.is_streak())
            .count();
        let in_a_crowd = faintness(streaks, STREAKS_AT_FULL_STRENGTH);
        let mut pops = Overlap::default();
        let mut rays = Overlap::default();
        for effect in effects.iter().filter(|effect| !effect.visual.is_glare()) {
            let strength = match effect.visual {
                Visual::Pop { .. } => pops.opacity_of_next(effect.at, POPS_APART),
                Visual::Ray { to, .. } | Visual::Lightning { to, .. } => {
                    in_a_crowd * rays.opacity_of_next(effect.at.lerp(to, 0.75), RAYS_APART)
                }
                Visual::Sprite { .. } => in_a_crowd,
                _ => 1.0,
            };
            self.effect(effect, strength);
        }
    }

    fn effect(&mut self, effect: &Effect, strength: f32) {
        if strength <= 0.0 {
            return;
        }
        let progress = effect.age / effect.life;
        let from = self.at(effect.at);
        let eased = 1.0 - (1.0 - progress).powi(3);
        let ink = effect.ink.fade((1.0 - progress * progress) * strength);
        match effect.visual {
            Visual::Shard { velocity } => {
                let at = from + velocity * self.px(eased * effect.life * 0.5);
                let size = Vec2::splat(self.px(0.2 - 0.1 * progress));
                self.canvas
                    .sprite(Icon::Shard.id(), at, size, velocity.unit(), ink);
            }
            Visual::Flash { radius } => self.canvas.glow(from, self.px(radius), ink),
            Visual::Ring { radius, angles } => {
                let radius = self.px(radius) * (0.45 + 0.55 * eased);
                let width = self.px(0.12 * (1.0 - progress)) + 1.0;
                self.canvas
                    .wedge(from, radius, angles, ink.fade(0.07).light());
                self.canvas.arc(from, radius, angles, width, ink);
            }
            Visual::Wave { radius } => {
                let radius = self.px(radius) * progress;
                self.canvas
                    .ring(from, radius, self.px(0.7), ink.fade(0.14).light());
                self.canvas.ring(from, radius, self.px(0.08), ink);
            }
            Visual::Pop { radius } => {
                self.pop(from, self.px(radius), progress, effect.ink.fade(strength))
            }
            Visual::Husk { radius, waits } if effect.age < waits => {
                let size = Vec2::splat(self.px(radius * 1.2));
                let ink = effect.ink.mix(GOLD, (effect.age / waits).powi(3));
                self.canvas
                    .solid_sprite(Icon::Husk.id(), from, size, RIGHT, ink);
            }
            Visual::Husk { radius, waits } => {
                let burnt = (effect.age - waits) / (effect.life - waits);
                self.pop(from, self.px(radius), burnt, GOLD);
            }
            Visual::Ray { to, width } => {
                let width = self.px(width.max(0.12) * (0.7 - 0.4 * progress));
                self.canvas.neon(from, self.at(to), width, ink);
            }
            Visual::Lightning { to, seed } => {
                let seed = seed.wrapping_add((effect.age * 20.0) as u32);
                self.lightning(from, self.at(to), seed, ink);
            }
            Visual::Sprite { look, size, facing } => {
                self.canvas
                    .sprite(look, from, Vec2::splat(self.px(size)), facing, ink)
            }
            Visual::Homing { player, bearing } => {
                if let Some(player) = self.world.players().get(player.index()) {
                    let centre = self.place_of(self.world.body_of(player.id));
                    self.spiral(centre, bearing, progress, effect.ink);
                }
            }
        }
    }

    /// A white heart that shrinks inside a ring that bursts.
    fn pop(&mut self, at: Vec2, radius: f32, progress: f32, ink: Ink) {
        let eased = 1.0 - (1.0 - progress).powi(3);
        let heart = radius * 1.25 * (1.0 - progress * 2.0);
        if heart > 0.0 {
            let white = WHITE.fade(ink.0[3]);
            self.canvas.disc(at, heart, ink.mix(white, self.flashes));
        }
        self.canvas.blank(
            Blank::Hoop,
            at,
            radius * (1.2 + 1.7 * eased),
            ink.fade(1.0 - progress),
        );
    }

    /// A spark that swings out round whoever took a gem, and falls into them.
    fn spiral(&mut self, centre: Vec2, bearing: f32, progress: f32, ink: Ink) {
        let unit = self.px(1.0);
        let place = |progress: f32| {
            let radius = 1.9 * (1.0 - progress * progress);
            centre + Vec2::from_angle(bearing + progress * 4.5) * (radius * unit)
        };
        let head = place(progress);
        let tail = head + (place(progress - 0.1) - head) * 2.2;
        let ink = ink.mix(GOLD, progress);
        self.canvas.ray(head, tail, unit * 0.55, ink.light());
        self.canvas.sprite(
            Icon::Sparkle.id(),
            head,
            Vec2::splat(unit * 0.26),
            RIGHT,
            ink,
        );
    }

    fn lightning(&mut self, from: Vec2, to: Vec2, seed: u32, ink: Ink) {
        let mut rolls = Stream::new(seed.into(), "lightning");
        let pieces = (from.distance(to) / self.px(0.6)).ceil().clamp(2.0, 24.0) as u8;
        let mut last = from;
        for n in 1..=pieces {
            let mut next = from.lerp(to, f32::from(n) / f32::from(pieces));
            if n < pieces {
                next += rolls.in_disc(self.px(0.35));
            }
            self.canvas.neon(last, next, self.px(0.08), ink);
            last = next;
        }
    }

    /// The edge of the screen reddens when an enemy hurts you, and is striped when your own side does.
    pub fn hurt_flash(&mut self) {
        let fresh = 1.0 - (self.effects.seconds - self.effects.hurt_at) * 4.0;
        let me = self.world.body_of(self.player);
        let mut redness = 0.0;
        if me.health_share() < LOW_HEALTH && me.is_alive() {
            redness = 0.6 + 0.25 * (self.canvas.seconds * 6.0).sin();
        }
        if self.effects.hurt_by != Harm::OwnSide {
            redness = fresh.max(redness);
        } else if fresh * self.flashes > 0.0 {
            self.striped_frame(fresh * self.flashes);
        }
        if redness * self.flashes > 0.0 {
            let size = self.canvas.size;
            let clearing = Rect::around(size * 0.5, size.x * 2.0, size.y * 2.0);
            self.canvas.shade(
                clearing,
                Harm::Taken.ink().fade(0.4 * redness * self.flashes),
            );
        }
    }
}
