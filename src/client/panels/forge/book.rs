//! The run's book of recipes, known and unknown.

use crate::base::{PlayerId, Vec2};
use crate::client::art::{DIM, PANEL, Rect};
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Orbs};
use crate::sim::World;

use super::Forge;

/// How many orbs of its two main colours an unknown recipe's clue puts in the mix.
const CLUE_MIX: [u32; 2] = [6, 4];

impl Forge {
    pub(super) fn book(&mut self, ui: &mut Ui, world: &World, viewer: PlayerId, mut room: Rect) {
        let content = world.content();
        let chosen = world
            .forecast(viewer, self.mix)
            .ok()
            .map(|forecast| forecast.part);
        let mut book = world.book().to_vec();
        book.sort_by_key(|&part| !world.knows(viewer, part));
        let found = book
            .iter()
            .filter(|&&part| world.knows(viewer, part))
            .count();
        ui.text(
            room.row(26.0, 8.0),
            &ui.say("forge.recipes", &[&found, &book.len()]),
            Style::SMALL,
        );
        for (index, cell) in ui.scrolling(room, book.len(), (8, 51.0), &mut self.first_row) {
            let part = content.part(book[index]);
            let Some(recipe) = part.recipe else {
                continue;
            };
            let mut colours: Vec<_> = OrbColour::ALL
                .into_iter()
                .filter(|&colour| recipe.mix[colour] > 0)
                .collect();
            colours.sort_by_key(|&colour| std::cmp::Reverse(recipe.mix[colour]));
            colours.truncate(if world.knows(viewer, book[index]) {
                4
            } else {
                2
            });
            let suggestion = world.suggested_mix(viewer, book[index], 1);
            let mut inside = cell.inset(6.0);
            let ink = ui.canvas.ink_of(part.look);
            let can_pay = suggestion.is_some_and(|mix| world.check_price(viewer, mix).is_ok());
            let is_lit = chosen == Some(book[index]) || ui.hovers(cell);
            ui.frame(
                cell,
                6.0,
                if is_lit && suggestion.is_some() {
                    ink
                } else if can_pay {
                    DIM
                } else {
                    PANEL
                },
                is_lit,
            );
            let foot = inside.cut_bottom(9.0);
            for (n, &colour) in colours.iter().enumerate() {
                ui.orb(
                    colour,
                    foot.centre()
                        + Vec2::new((n as f32 - (colours.len() - 1) as f32 / 2.0) * 11.0, 0.0),
                    4.6,
                );
            }
            let names = colours
                .iter()
                .map(|colour| content.text.of("orb", colour))
                .collect::<Vec<_>>()
                .join(", ");
            if suggestion.is_some() {
                ui.icon(
                    part.look,
                    inside.inset(4.0),
                    if can_pay { 1.0 } else { 0.45 },
                );
                ui.tooltip(
                    cell,
                    part.name,
                    || content.describe(1.0).part(book[index]),
                    ink,
                );
            } else {
                ui.text(inside, "?", Style::STRONG.ink(DIM).centred());
                ui.tooltip(
                    cell,
                    &ui.word("forge.unknown"),
                    || content.text.fill("forge.clue", &[&names]),
                    DIM,
                );
            }
            if ui.clicked(format!("recipe.{}", part.id), cell) {
                // An unknown recipe gives only its clue: a start to try things from.
                let mut clue = Orbs::default();
                for (&colour, count) in colours.iter().zip(CLUE_MIX) {
                    clue[colour] = count;
                }
                self.mix = suggestion.unwrap_or(clue);
            }
        }
    }
}
