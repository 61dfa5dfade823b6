//! The six bars that set the mix.

use super::Forge;
use crate::base::{PlayerId, Vec2};
use crate::client::art::{DIM, Ink, PANEL, RED, Rect, TEXT, WELL, WHITE};
use crate::client::input::LEFT_BUTTON;
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Orbs, number, snake_case};
use crate::sim::World;

const MOST_OF_A_COLOUR: u32 = 9_999;
/// The bars are never scaled to fewer orbs than this.
const LEAST_TOP: u32 = 12;

impl Forge {
    pub(super) fn bars(&mut self, ui: &mut Ui, world: &World, viewer: PlayerId, mut room: Rect) {
        let forecast = world.forecast(viewer, self.mix).ok();
        let lore = forecast.and_then(|forecast| world.player(viewer).lore_of(forecast.part));
        let mut head = room.row(24.0, 6.0);
        let [clear, more] = head.cut_right(200.0).columns(6.0);
        if ui.button("forge.clear", clear, DIM) {
            self.mix = Orbs::default();
            self.guide.seek(None, self.mix);
        }
        if ui.button("forge.more", more, DIM)
            && let Some(forecast) = forecast
        {
            let amount = (forecast.power as u32 + 1).saturating_mul(forecast.least);
            self.mix = self.mix.ratio().in_whole_orbs(amount.min(MOST_OF_A_COLOUR));
        }
        let caption = if lore.is_some() {
            "forge.dashed"
        } else {
            "forge.experiment"
        };
        ui.label(head, caption, Style::SMALL);

        if !ui.input.held.contains(LEFT_BUTTON) {
            self.dragged = None;
        }
        if self.dragged.is_none() {
            let counts = OrbColour::ALL.map(|colour| self.mix[colour]);
            let tallest = counts.into_iter().max().unwrap_or(0);
            self.top = (tallest * 5 / 4).max(LEAST_TOP);
        }
        let best = lore.map(|lore| lore.best_mix.ratio().in_whole_orbs(self.mix.total()));
        for (colour, mut column) in OrbColour::ALL.into_iter().zip(room.columns::<6>(8.0)) {
            self.steppers(ui, colour, &mut column);
            self.figures(ui, world, viewer, colour, &mut column);
            self.bar(ui, colour, column, best.map_or(0, |best| best[colour]));
        }
    }

    /// The buttons under a bar, and the wheel over it.
    fn steppers(&mut self, ui: &mut Ui, colour: OrbColour, column: &mut Rect) {
        let name = snake_case(colour);
        let mut change = ui.scrolled(*column).round() as i32;
        let [less, more] = column.cut_bottom(24.0).columns(3.0);
        if ui.choice(format!("less.{name}"), less, "−", DIM, false) {
            change -= 1;
        }
        if ui.choice(format!("more.{name}"), more, "+", DIM, false) {
            change += 1;
        }
        self.mix[colour] = self.mix[colour]
            .saturating_add_signed(change)
            .min(MOST_OF_A_COLOUR);
    }

    /// The colour's name, and how many are in the mix of how many the player has.
    fn figures(
        &self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        colour: OrbColour,
        column: &mut Rect,
    ) {
        let text = &world.content().text;
        let count = self.mix[colour];
        let owned = number(world.player(viewer).orbs[colour] as f32);
        let is_short = world.check_price(viewer, Orbs::of(colour, count)).is_err();
        let ink = match count {
            _ if is_short => RED,
            0 => DIM,
            _ => WHITE,
        };
        let words = ui.say("forge.count_of", &[&count, &owned]);
        let style = Style::BODY.size(12.0).ink(ink).centred();
        ui.text(column.cut_bottom(20.0), &words, style);

        let row = column.cut_bottom(22.0);
        let name = text.of("orb", colour);
        let source = || text.of("forge.source", colour);
        ui.tooltip(row, &text.of("orb_name", colour), source, colour.into());
        let style = Style::SMALL.ink(TEXT);
        let mut label = row.sized((ui.width_of(&name, style) + 17.0).min(row.w), row.h);
        ui.orb(colour, label.cut_left(12.0).centre(), 6.0);
        label.cut_left(4.0);
        ui.text(label, &name, style);
    }

    /// `best` is its count in the best mix so far, at this amount.
    fn bar(&mut self, ui: &mut Ui, colour: OrbColour, column: Rect, best: u32) {
        let name = format!("bar.{}", snake_case(colour));
        let is_pressed = ui.clicked(name, column) && column.contains(ui.pointer);
        if is_pressed || self.dragged == Some(colour) {
            self.dragged = Some(colour);
            let share = ((column.bottom() - ui.pointer.y) / column.h).clamp(0.0, 1.0);
            self.mix[colour] = (share * self.top as f32).round() as u32;
        }
        let height = |count: u32| column.h * (count as f32 / self.top as f32).min(1.0);
        ui.fill(column, 6.0, WELL);
        if self.mix[colour] > 0 {
            let ink = Ink::from(colour);
            let mut well = column;
            let filled = well.cut_bottom(height(self.mix[colour]).max(8.0));
            // Dimmed like the others, white would be one more grey.
            let strength = if colour == OrbColour::White {
                0.95
            } else {
                0.5
            };
            ui.fill(filled, 6.0, PANEL.mix(ink, strength));
            ui.outline(filled, 6.0, 2.0, ink);
        }
        if best > 0 {
            let y = column.bottom() - height(best);
            let from = Vec2::new(column.x - 3.0, y);
            ui.dashes(from, Vec2::new(column.right() + 3.0, y), WHITE);
        }
    }
}
