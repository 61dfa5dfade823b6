//! The six bars that set the mix.

use super::Forge;
use crate::base::{PlayerId, Vec2};
use crate::client::art::{DIM, Ink, PANEL, RED, Rect, WELL, WHITE};
use crate::client::input::LEFT_BUTTON;
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Orbs, number, snake_case};
use crate::sim::{KnownRecipe, World};

const MOST_OF_A_COLOUR: u32 = 9_999;
/// The bars are never scaled to fewer orbs than this.
const LEAST_TOP: u32 = 12;

impl Forge {
    pub(super) fn bars(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        mut room: Rect,
        lore: Option<&KnownRecipe>,
    ) {
        let [clear, more] = room.row(26.0, 8.0).cut_right(230.0).columns(6.0);
        if ui.button("forge.clear", clear, DIM) {
            self.mix = Orbs::default();
        }
        if ui.button("forge.more", more, DIM)
            && let Ok(forecast) = world.forecast(viewer, self.mix)
        {
            self.mix = self.mix.ratio().in_whole_orbs(
                (forecast.power as u32 + 1)
                    .saturating_mul(forecast.least)
                    .min(MOST_OF_A_COLOUR),
            );
        }
        ui.label(
            Rect::new(room.x, room.y - 34.0, room.w - 236.0, 26.0),
            if lore.is_some() {
                "forge.dashed"
            } else {
                "forge.drag"
            },
            Style::SMALL,
        );
        if !ui.input.held.contains(LEFT_BUTTON) {
            self.dragged = None;
        }
        if self.dragged.is_none() {
            let counts = OrbColour::ALL.map(|colour| self.mix[colour]);
            let tallest = counts.into_iter().max().unwrap_or(0);
            self.top = (tallest * 5 / 4).max(LEAST_TOP);
        }
        let best = lore.map(|lore| lore.best_mix.ratio().in_whole_orbs(self.mix.total()));
        for (colour, mut column) in OrbColour::ALL.into_iter().zip(room.columns::<6>(14.0)) {
            let owned = world.player(viewer).orbs[colour];
            let ink = Ink::from(colour);
            let name = snake_case(colour);
            let mut change = ui.scrolled(column).round() as i32;
            let [less, more] = column.cut_bottom(24.0).columns(3.0);
            if ui.choice(format!("more.{name}"), more, "+", DIM, false) {
                change += 1;
            }
            if ui.choice(format!("less.{name}"), less, "−", DIM, false) {
                change -= 1;
            }
            self.mix[colour] = self.mix[colour]
                .saturating_add_signed(change)
                .min(MOST_OF_A_COLOUR);
            let is_short = world
                .check_price(viewer, Orbs::of(colour, self.mix[colour]))
                .is_err();
            ui.text(
                column.cut_bottom(22.0),
                &ui.say("forge.of", &[&number(owned as f32)]),
                Style::SMALL.centred(),
            );
            ui.text(
                column.cut_bottom(22.0),
                &self.mix[colour].to_string(),
                Style::STRONG
                    .size(19.0)
                    .ink(if is_short { RED } else { WHITE })
                    .centred(),
            );
            ui.orb(colour, column.cut_bottom(30.0).centre(), 9.0);
            if ui.clicked(format!("bar.{name}"), column) || self.dragged == Some(colour) {
                self.dragged = Some(colour);
                self.mix[colour] = (((column.bottom() - ui.pointer.y) / column.h).clamp(0.0, 1.0)
                    * self.top as f32)
                    .round() as u32;
            }
            let height = |count: u32| column.h * (count as f32 / self.top as f32).min(1.0);
            ui.fill(column, 6.0, WELL);
            if self.mix[colour] > 0 {
                let filled = column
                    .to_owned()
                    .cut_bottom(height(self.mix[colour]).max(8.0));
                ui.fill(filled, 6.0, PANEL.mix(ink, 0.55));
                ui.outline(filled, 6.0, 2.0, ink);
            }
            if let Some(y) = best
                .filter(|best| best[colour] > 0)
                .map(|best| column.bottom() - height(best[colour]))
            {
                ui.dashes(
                    Vec2::new(column.x - 4.0, y),
                    Vec2::new(column.right() + 4.0, y),
                    WHITE,
                );
            }
        }
    }
}
