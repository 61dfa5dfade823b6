//! How large the interface is drawn, for a window and a setting.

use crate::base::Vec2;

/// Every screen fits in this many units.
const LEAST_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const STEPS: [u32; 7] = [75, 90, 100, 125, 150, 175, 200];

/// Both are pixels in a unit.
#[derive(Clone, Copy)]
pub struct Scaling {
    usual: f32,
    pub(super) largest: f32,
}

impl Scaling {
    /// 100% grows more slowly than the window: it is all that fits at 1280×720, and half of what fits at 3840×2160.
    /// On a screen with several pixels to a point, those sizes are in points.
    pub fn of(window: Vec2, density: Option<f32>) -> Scaling {
        let largest = (window.x / LEAST_SIZE.x)
            .min(window.y / LEAST_SIZE.y)
            .max(0.05);
        Scaling {
            usual: (0.75 * density.unwrap_or(1.0) + largest / 4.0).clamp(largest / 2.0, largest),
            largest,
        }
    }

    pub fn pixels_a_unit(self, percent: u32) -> f32 {
        (self.usual * self.nearest_that_fits(percent) as f32 / 100.0).min(self.largest)
    }

    pub fn nearest_that_fits(self, percent: u32) -> u32 {
        percent.clamp(STEPS[0], (self.largest / self.usual * 100.0).round() as u32)
    }

    /// The percentages that look different in this window, ending with the largest that fits.
    pub fn choices(self) -> Vec<u32> {
        let mut choices = STEPS.map(|step| self.nearest_that_fits(step)).to_vec();
        choices.dedup();
        choices
    }
}
