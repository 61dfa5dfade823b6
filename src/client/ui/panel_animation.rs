//! Eases in a panel that has just opened, by fading and lifting what was drawn from its veil on.

use crate::client::ui::Ui;

const SECONDS: f32 = 0.18;
/// How far below its place a panel starts, in units.
const RISE: f32 = 16.0;

#[derive(Default)]
pub struct PanelAnimation {
    /// How many veils the last frame had. One more means that a panel has opened.
    veils: usize,
    age: f32,
}

impl PanelAnimation {
    pub fn ease(&mut self, ui: &mut Ui) {
        if ui.veils.len() > self.veils {
            self.age = 0.0;
        }
        self.veils = ui.veils.len();
        self.age += ui.dt;
        if self.age >= SECONDS {
            return;
        }
        let Some(&veil) = ui.veils.last() else {
            return;
        };
        let left = (1.0 - self.age / SECONDS).powi(3);
        for quad in ui.canvas.quads[veil..].iter_mut() {
            quad.ink = quad.ink.fade(1.0 - left);
        }
        let drop = (RISE * left * ui.scale).round();
        for corner in ui.canvas.quads[veil + 1..]
            .iter_mut()
            .flat_map(|quad| &mut quad.corners)
        {
            corner.y += drop;
        }
    }
}
