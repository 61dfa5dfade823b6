//! The forge: a book of recipes that craft at a click, and six bars for finding new ones and better mixes.

mod bars;
mod book;
mod card;
mod guide;
mod last_craft;
mod sizes;

use crate::client::art::{CYAN, EDGE, Rect};
use crate::client::interaction::Interaction;
use crate::client::ui::Ui;
use crate::content::{OrbColour, Orbs};
use crate::sim::{Event, Forecast, Order, World};
use guide::Guide;
use last_craft::Craft;
use sizes::Size;

#[derive(Default)]
pub struct Forge {
    size: Size,
    first_row: usize,
    /// What the bars hold.
    mix: Orbs,
    /// The top of the bars, which holds still while one is dragged.
    top: u32,
    dragged: Option<OrbColour>,
    guide: Guide,
    /// The closeness of the best mix for what was last ordered, as it was before that craft.
    best_before: Option<f32>,
    made: Option<Craft>,
}

impl Forge {
    pub fn on_event(&mut self, event: &Event) {
        if let Event::Crafted {
            card,
            closeness,
            first,
            ..
        } = event
        {
            let card = *card.clone();
            self.made = Some(Craft::new(card, *closeness, *first, self.best_before));
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, world: &World, interaction: &mut Interaction) -> bool {
        let viewer = interaction.player;
        let Some(mut room) = ui.sheet("forge.title", 1200.0, 640.0) else {
            return false;
        };
        let mut bench = room.cut_right(440.0);
        room.cut_right(22.0);
        let strip = room.cut_bottom(64.0);
        room.cut_bottom(8.0);
        let pointed_at = self.book(ui, world, room, interaction);
        let stays = match &mut self.made {
            Some(craft) => craft.show(ui, world, strip, interaction),
            None => {
                last_craft::show_how(ui, strip);
                true
            }
        };

        let card_room = bench.row(196.0, 8.0);
        let button = bench.cut_bottom(38.0);
        bench.cut_bottom(4.0);
        let guide_room = bench.cut_bottom(46.0);
        self.bars(ui, world, viewer, bench);
        self.guide.follow(world, viewer, self.mix);
        self.guide.show(ui, world, viewer, guide_room);
        let in_the_bars = world.forecast(viewer, self.mix).ok();
        card::show(ui, world, viewer, card_room, pointed_at.or(in_the_bars));
        self.craft_button(ui, world, button, in_the_bars, interaction);
        if let Some(craft) = &self.made {
            craft.throw_sparks(ui, strip);
        }
        stays
    }

    fn craft_button(
        &mut self,
        ui: &mut Ui,
        world: &World,
        rect: Rect,
        forecast: Option<Forecast>,
        interaction: &mut Interaction,
    ) {
        let can_craft = forecast.is_some_and(|forecast| {
            forecast.power >= 1.0
                && world
                    .check_price(interaction.player, forecast.price)
                    .is_ok()
        });
        let ink = if can_craft { CYAN } else { EDGE };
        let label = ui.word("forge.craft_mix");
        if ui.choice("forge.craft", rect, &label, ink, can_craft) {
            self.order(world, self.mix, interaction);
        }
    }

    fn order(&mut self, world: &World, mix: Orbs, interaction: &mut Interaction) {
        let viewer = interaction.player;
        let forecast = world.forecast(viewer, mix).ok();
        let lore = forecast.and_then(|forecast| world.player(viewer).lore_of(forecast.part));
        self.best_before = lore.map(|lore| lore.closeness);
        interaction.orders.push(Order::Craft(mix));
    }
}
