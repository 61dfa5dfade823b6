//! The orb's light as the light of the scene: its pool on the ground, the dark round it, and the rim of its aura.

use crate::base::{Stream, Vec2};
use crate::client::art::{BLACK, GOLD, Ink, RIGHT, Rect, WHITE, shade_at};
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, LOW_LIGHT};
use crate::sim::World;
use std::f32::consts::TAU;

/// The light that is shown closes on the true one by this many factors of e a second.
const EASING: f32 = 7.0;
/// The dark is at its deepest this many auras from the orb, and this many tiles more.
const REACH_IN_AURAS: f32 = 2.3;
const LEAST_REACH: f32 = 2.0;
/// How much of the far ground the dark hides, at full light and at none.
const DUSK: f32 = 0.5;
const NIGHT: f32 = 0.94;
const DARKNESS: Ink = Ink::hex(0x04050b);
const LAMPLIGHT: Ink = Ink::hex(0xffae42);
const MOONLIGHT: Ink = Ink::hex(0x7f9be0);
/// In tiles.
const MOONLIGHT_REACH: f32 = 7.0;
const MOTES: u64 = 36;
const RAYS: u8 = 14;

/// The orb's light as it is shown, which swells and sinks where the true one jumps.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub light: f32,
    /// In tiles.
    pub aura: f32,
    orb: Vec2,
}

impl Lighting {
    pub fn of(world: &World) -> Lighting {
        Lighting {
            light: world.orb().light,
            aura: world.aura(),
            orb: world.gold_orb().pos,
        }
    }

    /// As if the orb's aura covered the map.
    pub(super) fn everywhere(world: &World) -> Lighting {
        Lighting {
            light: 1.0,
            aura: 1e4,
            ..Lighting::of(world)
        }
    }

    pub(super) fn eased_toward(self, wanted: Lighting, dt: f32) -> Lighting {
        let share = 1.0 - (-dt * EASING).exp();
        Lighting {
            light: self.light + (wanted.light - self.light) * share,
            aura: self.aura + (wanted.aura - self.aura) * share,
            orb: wanted.orb,
        }
    }

    /// In tiles.
    fn reach(self) -> f32 {
        self.aura * REACH_IN_AURAS + LEAST_REACH
    }

    /// How dark the far ground is, from 0 to 1.
    pub fn deepest(self) -> f32 {
        NIGHT + (DUSK - NIGHT) * self.light.max(0.0).sqrt()
    }

    /// How dark a place is, from 0 to 1.
    pub fn darkness_at(self, pos: Vec2) -> f32 {
        self.deepest() * shade_at(pos.distance(self.orb) / self.reach())
    }

    /// How strongly the orb shines on a place, from 0 to 1.
    pub fn warmth_at(self, pos: Vec2) -> f32 {
        (1.0 - pos.distance(self.orb) / (self.aura * 1.6).max(0.1)).max(0.0)
    }

    /// A colour as it looks at a place. `sinks` is how far it gives way to the dark, from 0 to 1.
    pub fn lit(self, ink: Ink, pos: Vec2, sinks: f32) -> Ink {
        ink.mix(BLACK.fade(ink.0[3]), self.darkness_at(pos) * sinks)
    }

    /// The same for a surface, which also takes on the orb's colour.
    pub fn warmed(self, ink: Ink, pos: Vec2, sinks: f32, shine: f32) -> Ink {
        self.lit(ink, pos, sinks)
            .mix(LAMPLIGHT, self.warmth_at(pos) * shine)
    }
}

impl Painter<'_> {
    pub(super) fn orb_place(&self) -> Vec2 {
        self.place_of(self.world.gold_orb())
    }

    /// About 1. A low light gutters.
    fn flicker(&self) -> f32 {
        let seconds = self.canvas.seconds;
        let unrest = (1.0 - self.lighting.light / (2.0 * LOW_LIGHT)).max(0.1);
        let wobble = (seconds * 7.3).sin() * (seconds * 3.1).sin();
        1.0 + 0.12 * unrest * wobble * self.flashes
    }

    pub(super) fn pool_of_light(&mut self) {
        let radius = self.px(self.lighting.aura * 2.0 + 1.0) * self.flicker();
        let strength = 0.2 + 0.14 * self.lighting.light;
        self.canvas
            .glow(self.orb_place(), radius, LAMPLIGHT.fade(strength));
    }

    pub(super) fn darkness(&mut self) {
        let side = 2.0 * self.px(self.lighting.reach()) * self.flicker();
        let clearing = Rect::around(self.orb_place(), side, side);
        self.canvas
            .shade(clearing, DARKNESS.fade(self.lighting.deepest()));
        // A player who has left the orb can still see where they tread.
        for player in self.world.players() {
            let body = self.world.body_of(player.id);
            let ink = MOONLIGHT.fade(0.2 * self.lighting.darkness_at(body.pos));
            self.canvas
                .glow(self.place_of(body), self.px(MOONLIGHT_REACH), ink);
        }
    }

    pub(super) fn aura(&mut self) {
        let centre = self.orb_place();
        let radius = self.px(self.lighting.aura);
        self.canvas.disc(centre, radius, GOLD.fade(0.022).light());
        self.canvas
            .dashed_ring(centre, radius, self.hair(), GOLD.fade(0.6));
        self.motes(centre, radius);
        self.hearth(centre);
        let overcharge = ((self.lighting.light - 1.0) * 5.0).min(1.0);
        if overcharge > 0.01 {
            self.sunburst(centre, radius, overcharge);
        }
    }

    /// Where your own side's fire does not hurt. It brightens while you stand in it.
    fn hearth(&mut self, centre: Vec2) {
        let Some(radius) = self.world.hearth() else {
            return;
        };
        let is_sheltering = self.world.is_at_hearth(self.player);
        let strength = if is_sheltering { 1.0 } else { 0.55 };
        let radius = self.px(radius);
        self.canvas
            .disc(centre, radius, GOLD.fade(0.09 * strength).light());
        self.canvas.ring(
            centre,
            radius,
            self.hair() * 1.5,
            GOLD.fade(0.85 * strength),
        );
    }

    /// Sparks that drift out from the orb, fewer as its light sinks.
    fn motes(&mut self, centre: Vec2, radius: f32) {
        for mote in 0..(MOTES as f32 * self.lighting.light) as u64 {
            let mut rolls = Stream::nth(0, "motes", mote);
            let progress = (self.canvas.seconds * rolls.between(0.06, 0.16) + rolls.unit()).fract();
            let direction = Vec2::from_angle(rolls.angle() + progress * 0.7);
            let at = centre + direction * (radius * progress.sqrt());
            let opacity = 2.6 * progress * (1.0 - progress);
            self.canvas.disc(
                at,
                self.px(rolls.between(0.035, 0.07)),
                GOLD.fade(opacity).light(),
            );
        }
    }

    /// An overcharged orb is a small sun.
    fn sunburst(&mut self, centre: Vec2, radius: f32, strength: f32) {
        let seconds = self.canvas.seconds;
        for ray in 0..RAYS {
            let place = f32::from(ray);
            let direction = Vec2::from_angle(TAU * place / f32::from(RAYS) + seconds * 0.18);
            let length = radius * (1.35 + 0.3 * (seconds * 1.3 + place * 2.4).sin());
            let ink = GOLD.fade(0.11 * strength).light();
            // They start clear of the carrier, where they would add up to a glare.
            let root = centre + direction * self.px(1.1);
            self.canvas
                .ray(root, centre + direction * length, self.px(1.5), ink);
            let on_rim = Vec2::from_angle(TAU * place / f32::from(RAYS) - seconds * 0.12);
            self.canvas.sprite(
                Icon::Sparkle.id(),
                centre + on_rim * radius,
                Vec2::splat(self.px(0.4 * strength)),
                RIGHT,
                GOLD.mix(WHITE, 0.5),
            );
        }
        self.canvas
            .ring(centre, radius, self.hair() * 2.0, GOLD.fade(0.8 * strength));
    }
}
