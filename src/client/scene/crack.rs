//! The moment of a crack: time stops for a breath while the flare spreads. It runs on real time.

use crate::base::{Stream, Vec2};
use crate::client::art::{BLACK, GOLD, Rect, WHITE};
use crate::client::scene::Painter;
use crate::sim::Crack;
use std::f32::consts::TAU;

/// Time stands still for this long, and then takes this long to come back to its pace.
const STILL_SECONDS: f32 = 1.3;
const WAKING_SECONDS: f32 = 0.7;
/// The flare gathers for this long, and then spreads at so many tiles a second.
const GATHERING_SECONDS: f32 = 0.25;
const FLARE_SPEED: f32 = 30.0;
const FRACTURES: u8 = 9;
const FRACTURE_JOINTS: u8 = 7;

#[derive(Clone, Copy)]
pub struct CrackMoment {
    pub crack: Crack,
    /// Counts from 1.
    pub number: u32,
    pub is_fatal: bool,
    pub at: Vec2,
    /// In real seconds.
    pub age: f32,
}

impl CrackMoment {
    /// What the pace of time is multiplied by.
    pub fn pace(&self) -> f32 {
        ((self.age - STILL_SECONDS) / WAKING_SECONDS).clamp(0.0, 1.0)
    }
}

/// How long after a crack its flare has spread so many tiles.
pub(super) fn flare_arrives(tiles: f32) -> f32 {
    GATHERING_SECONDS + tiles / FLARE_SPEED
}

impl Painter<'_> {
    pub(super) fn flare(&mut self, moment: &CrackMoment) {
        let left = 1.0 - moment.pace();
        if left <= 0.0 {
            return;
        }
        let centre = self.at(moment.at);
        let screen = Rect::between(Vec2::ZERO, self.canvas.size);
        self.canvas.fill(screen, BLACK.fade(0.3 * left));
        self.fractures(moment, left);
        let spreading = moment.age - GATHERING_SECONDS;
        if spreading < 0.0 {
            return;
        }
        let radius = self.px(spreading * FLARE_SPEED);
        let brightness = 0.3 + 0.7 * self.flashes;
        for (behind, width, opacity) in [(1.6, 3.0, 0.1), (0.6, 1.2, 0.22), (0.0, 0.25, 0.9)] {
            let ink = GOLD
                .mix(WHITE, opacity * 0.6)
                .fade(opacity * left * brightness)
                .light();
            self.canvas.ring(
                centre,
                (radius - self.px(behind)).max(0.0),
                self.px(width),
                ink,
            );
        }
        let glare = (1.0 - spreading * 1.6).max(0.0) * self.flashes;
        self.canvas.glow(
            centre,
            self.px(26.0),
            GOLD.mix(WHITE, 0.5).fade(glare * 0.55),
        );
    }

    /// Jagged lines of light that run out from the orb.
    fn fractures(&mut self, moment: &CrackMoment, opacity: f32) {
        let mut rolls = Stream::new(moment.number.into(), "fractures");
        let grown = (moment.age / GATHERING_SECONDS).min(1.0);
        for fracture in 0..FRACTURES {
            let bearing = TAU * (f32::from(fracture) + rolls.unit() * 0.6) / f32::from(FRACTURES);
            let mut from = self.at(moment.at);
            for joint in 0..FRACTURE_JOINTS {
                let direction = Vec2::from_angle(bearing + rolls.between(-0.7, 0.7));
                let to = from + direction * self.px(rolls.between(0.6, 1.8) * grown);
                let taper = 1.0 - f32::from(joint) / f32::from(FRACTURE_JOINTS);
                self.canvas.neon(
                    from,
                    to,
                    self.px(0.14 * taper),
                    GOLD.fade(opacity * taper.sqrt()),
                );
                from = to;
            }
        }
    }
}
