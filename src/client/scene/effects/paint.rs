//! Draws the effects that are in the air.

use super::{Effect, Visual};
use crate::base::{Stream, Vec2};
use crate::client::art::Ink;
use crate::client::scene::{Painter, faintness};
use crate::client::symbols::{Icon, LOW_HEALTH};

const LIGHTS_AT_FULL_STRENGTH: usize = 60;

impl Painter<'_> {
    pub fn effects(&mut self) {
        let lights = self
            .effects
            .effects
            .iter()
            .filter(|effect| !matches!(effect.visual, Visual::Shard { .. }))
            .count();
        let strength = faintness(lights, LIGHTS_AT_FULL_STRENGTH);
        for Effect {
            visual,
            at,
            ink,
            age,
            life,
        } in &self.effects.effects
        {
            let progress = age / life;
            let from = self.at(*at);
            let eased = 1.0 - (1.0 - progress).powi(3);
            let ink = ink.fade((1.0 - progress * progress) * strength);
            match *visual {
                Visual::Shard { velocity } => {
                    let at = from + velocity * self.px(eased * life * 0.5);
                    let facing = velocity.unit();
                    self.canvas.sprite(
                        Icon::Shard.id(),
                        at,
                        Vec2::splat(self.px(0.2 - 0.1 * progress)),
                        facing,
                        ink,
                    );
                }
                Visual::Flash { radius } => self.canvas.glow(from, self.px(radius), ink),
                Visual::Ring { radius, angles } => {
                    let radius = self.px(radius) * (0.45 + 0.55 * eased);
                    self.canvas
                        .wedge(from, radius, angles, ink.fade(0.07).light());
                    self.canvas.arc(
                        from,
                        radius,
                        angles,
                        self.px(0.12 * (1.0 - progress)) + 1.0,
                        ink,
                    );
                }
                Visual::Ray { to, width } => self.canvas.neon(
                    from,
                    self.at(to),
                    self.px(width.max(0.12) * (0.7 - 0.4 * progress)),
                    ink,
                ),
                Visual::Lightning { to, seed } => self.lightning(
                    from,
                    self.at(to),
                    seed.wrapping_add((age * 20.0) as u32),
                    ink,
                ),
                Visual::Sprite { look, size, facing } => {
                    self.canvas
                        .sprite(look, from, Vec2::splat(self.px(size)), facing, ink)
                }
                Visual::Homing { colour, player } => {
                    let to = self
                        .world
                        .players()
                        .get(player.index())
                        .map_or(from, |player| {
                            self.place_of(self.world.bodies().body(player.body))
                        });
                    self.canvas.orb(
                        colour,
                        from.lerp(to, progress),
                        self.px(0.15),
                        1.0 - progress * 0.5,
                    );
                }
            }
        }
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

    /// The edge of the screen reddens when an enemy hurts you, and turns orange when your own side does.
    pub fn hurt_flash(&mut self, strength: f32) {
        let since_hurt = self.effects.seconds - self.effects.hurt_at;
        let ink = self.effects.hurt_ink;
        let me = self.world.body_of(self.player);
        let size = self.canvas.size;
        let danger = if me.health_share() < LOW_HEALTH && me.is_alive() {
            0.35 + 0.15 * (self.canvas.seconds * 6.0).sin()
        } else {
            0.0
        };
        let opacity = (1.0 - since_hurt * 4.0).max(danger) * strength;
        if opacity <= 0.0 {
            return;
        }
        let corners = [
            Vec2::ZERO,
            Vec2::new(size.x, 0.0),
            size,
            Vec2::new(0.0, size.y),
        ];
        for n in 0..4 {
            for depth in [0.02, 0.05, 0.09] {
                self.canvas.line(
                    corners[n],
                    corners[(n + 1) % 4],
                    size.y * depth,
                    ink.fade(opacity * 0.12),
                );
            }
        }
    }
}
