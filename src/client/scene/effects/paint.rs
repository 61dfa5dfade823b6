//! Draws the effects that are in the air.

use super::{Effect, Popup, Visual};
use crate::base::{Stream, Vec2};
use crate::client::art::{Ink, WHITE};
use crate::client::scene::{Painter, faintness};
use crate::client::symbols::Icon;
use crate::content::number;

const LIGHTS_AT_FULL_STRENGTH: usize = 60;

impl Painter<'_> {
    pub fn effects(&mut self) {
        let lights = self
            .effects
            .effects
            .iter()
            .filter(|effect| !matches!(effect.visual, Visual::Shard(_)))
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
                Visual::Shard(velocity) => {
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
                Visual::Flash(radius) => self.canvas.glow(from, self.px(radius), ink),
                Visual::Ring(radius, angles) => {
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
                Visual::Ray(to, width) => self.canvas.neon(
                    from,
                    self.at(to),
                    self.px(width.max(0.12) * (0.7 - 0.4 * progress)),
                    ink,
                ),
                Visual::Bolt(to, seed) => self.lightning(
                    from,
                    self.at(to),
                    seed.wrapping_add((age * 20.0) as u32),
                    ink,
                ),
                Visual::Sprite(look, size, facing) => {
                    self.canvas
                        .sprite(look, from, Vec2::splat(self.px(size)), facing, ink)
                }
                Visual::Homing(colour, player) => {
                    let to = self
                        .world
                        .players
                        .get(player.index())
                        .map_or(from, |player| {
                            self.place_of(&self.world.bodies[player.body])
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
        (1..=pieces).fold(from, |last, n| {
            let next = from.lerp(to, f32::from(n) / f32::from(pieces))
                + if n < pieces {
                    rolls.in_disc(self.px(0.35))
                } else {
                    Vec2::ZERO
                };
            self.canvas.neon(last, next, self.px(0.08), ink);
            next
        });
    }

    pub fn numbers(&mut self, scale: f32) {
        for Popup {
            at,
            amount,
            words,
            ink,
            age,
        } in &self.effects.numbers
        {
            let (size, life) = if words.is_some() {
                (13.0, 1.4)
            } else {
                (if *ink == WHITE { 13.0 } else { 17.0 }, 0.8)
            };
            let text = words.clone().unwrap_or_else(|| {
                number(if *amount < 3.0 {
                    (amount * 10.0).round() / 10.0
                } else {
                    amount.round()
                })
            });
            self.canvas.caption(
                &text,
                self.at(*at - Vec2::new(0.0, 1.15 + age * 1.1)),
                size * scale,
                ink.fade((life - age) * 4.0),
            );
        }
    }

    /// The edge of the screen reddens when an enemy hurts you, and turns orange when your own side does.
    pub fn hurt_flash(&mut self, strength: f32) {
        let (at, ink) = self.effects.hurt;
        let me = self.world.body_of(self.player);
        let size = self.canvas.size;
        let danger = if me.health_share() < 0.3 && me.is_alive() {
            0.35 + 0.15 * (self.canvas.seconds * 6.0).sin()
        } else {
            0.0
        };
        let opacity = (1.0 - (self.effects.seconds - at) * 4.0).max(danger) * strength;
        let corners = [
            Vec2::ZERO,
            Vec2::new(size.x, 0.0),
            size,
            Vec2::new(0.0, size.y),
        ];
        for n in (0..4).filter(|_| opacity > 0.0) {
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
