//! The forge: the mix of orbs, the card that it would make, and the last one made.

mod bars;
mod book;

use crate::client::art::{CYAN, DIM, EDGE, GREEN, ORANGE, Rect, WHITE, YELLOW};
use crate::client::interaction::{Held, Interaction};
use crate::client::ui::{Style, Ui};
use crate::client::wording::card_words;
use crate::content::describe::percent;
use crate::content::{OrbColour, Orbs, number};
use crate::sim::{Card, Event, Forecast, Order, Refusal, Thing, World};

/// The words for closeness before a craft, each from the closeness at which it begins.
const GRADES: [(f32, &str); 4] = [
    (0.9, "forge.spot_on"),
    (0.7, "forge.close"),
    (0.4, "forge.rough"),
    (0.0, "forge.far"),
];

/// The words for the chance of a mutation, likewise.
const MUTATION_ODDS: [(f32, &str); 3] = [
    (0.45, "forge.likely"),
    (0.2, "forge.possible"),
    (0.0, "forge.unlikely"),
];

struct Craft {
    card: Card,
    closeness: f32,
    /// It found the recipe.
    is_first: bool,
}

#[derive(Default)]
pub struct Forge {
    mix: Orbs,
    /// The top of the bars, which holds still while one is dragged.
    top: u32,
    dragged: Option<OrbColour>,
    first_row: usize,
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
            self.made = Some(Craft {
                card: *card.clone(),
                closeness: *closeness,
                is_first: *first,
            });
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, world: &World, interaction: &mut Interaction) -> bool {
        let viewer = interaction.player;
        let Some(mut room) = ui.sheet("forge.title", 1200.0, 640.0) else {
            return false;
        };
        self.book(ui, world, viewer, room.cut_right(450.0));
        room.cut_right(26.0);
        let forecast = world.forecast(viewer, self.mix).ok();
        let stays = self.last_craft(ui, world, room.cut_bottom(78.0), interaction);
        room.cut_bottom(10.0);
        let mut gauge = room.cut_bottom(34.0);
        let grade = forecast.and_then(|forecast| {
            GRADES
                .iter()
                .position(|grade| forecast.closeness >= grade.0)
        });
        ui.label(gauge.cut_left(96.0), "forge.closeness", Style::SMALL);
        ui.label(
            gauge.cut_right(90.0),
            grade.map_or("", |grade| GRADES[grade].1),
            Style::STRONG.ink(YELLOW).right(),
        );
        ui.bar(
            gauge.sized(gauge.w, 8.0),
            grade.map_or(0.0, |grade| 1.0 - grade as f32 * 0.27),
            YELLOW,
        );
        self.card(ui, world, room.cut_right(250.0), forecast, interaction);
        room.cut_right(22.0);
        self.bars(
            ui,
            world,
            viewer,
            room,
            forecast.and_then(|forecast| world.player(viewer).lore_of(forecast.part)),
        );
        stays
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        world: &World,
        mut room: Rect,
        forecast: Option<Forecast>,
        interaction: &mut Interaction,
    ) {
        let viewer = interaction.player;
        let content = world.content();
        let fault = match forecast {
            None => Err(Refusal::EmptyMix),
            Some(forecast) if forecast.power < 1.0 => Err(Refusal::MixTooSmall(forecast.least)),
            Some(forecast) => world.check_price(viewer, forecast.price),
        };
        let was_just_made = self
            .made
            .as_ref()
            .zip(forecast)
            .is_some_and(|(made, next)| made.card.part == next.part);
        let (remark, ink) = match fault {
            Err(Refusal::TooPoor(colour, price)) if was_just_made => (
                ui.say("forge.another", &[&price, &content.text.of("orb", colour)]),
                DIM,
            ),
            _ => (
                fault
                    .err()
                    .map(|why| why.explain(&content.text))
                    .unwrap_or_default(),
                ORANGE,
            ),
        };
        ui.text(
            room.cut_bottom(24.0),
            &remark,
            Style::SMALL.ink(ink).centred(),
        );
        if ui.choice(
            "forge.craft",
            room.cut_bottom(46.0),
            &ui.word("forge.craft"),
            if fault.is_ok() { CYAN } else { EDGE },
            fault.is_ok(),
        ) {
            interaction.orders.push(Order::Craft(self.mix));
        }
        room.cut_bottom(12.0);
        let Some(forecast) = forecast else {
            ui.frame(room, 10.0, EDGE, false);
            return ui.paragraph(
                &mut room.inset(20.0).sized(210.0, 170.0),
                &ui.word("forge.how"),
                Style::BODY.centred(),
            );
        };
        let part = content.part(forecast.part);
        let mut inside = room.inset(14.0);
        let ink = ui.canvas.ink_of(part.look);
        ui.frame(room, 10.0, ink, false);
        ui.outline(room, 10.0, 2.0, ink);
        ui.icon(part.look, inside.row(66.0, 4.0).inset(7.0), 1.0);
        ui.text(
            inside.cut_top(26.0),
            part.name,
            Style::TITLE.size(20.0).centred(),
        );
        ui.text(
            inside.row(18.0, 6.0),
            &content.kind_of(forecast.part).to_uppercase(),
            Style::SMALL.ink(ink).centred(),
        );
        let odds = MUTATION_ODDS
            .into_iter()
            .find(|&(least, _)| forecast.mutation_chance >= least);
        ui.pair(
            inside.cut_bottom(20.0),
            &ui.word("forge.mutation"),
            &ui.word(odds.map_or("", |(_, key)| key)),
            YELLOW,
        );
        ui.pair(
            inside.cut_bottom(20.0),
            &ui.word("forge.power"),
            &number(forecast.power),
            WHITE,
        );
        let words = card_words(
            content,
            &Card {
                power: forecast.power.max(1.0),
                ..Card::plain(content, forecast.part)
            },
        );
        ui.paragraph(
            &mut inside,
            words.lines().next().unwrap_or_default(),
            Style::BODY.centred(),
        );
    }

    /// Returns whether the forge stays open.
    fn last_craft(
        &mut self,
        ui: &mut Ui,
        world: &World,
        rect: Rect,
        interaction: &mut Interaction,
    ) -> bool {
        let viewer = interaction.player;
        let content = world.content();
        let hand = &world.player(viewer).hand;
        let Some(Craft {
            card,
            closeness,
            is_first,
        }) = &self.made
        else {
            return true;
        };
        let part = content.part(card.part);
        let mut inside = rect.inset(12.0);
        ui.frame(rect, 8.0, ui.canvas.ink_of(part.look), false);
        ui.icon(part.look, inside.cut_left(54.0).inset(10.0), 1.0);
        let slot = hand
            .cards()
            .rfind(|&(slot, held)| held.part == card.part && hand.can_reach(content, slot))
            .map(|(slot, _)| slot);
        let places =
            slot.is_some() && ui.button("forge.place", inside.cut_right(130.0).inset(5.0), GREEN);
        ui.text(
            inside.cut_top(24.0),
            &ui.say(
                if *is_first {
                    "forge.found"
                } else {
                    "forge.made"
                },
                &[&part.name],
            ),
            Style::STRONG,
        );
        let mutation = card
            .mutation
            .map(|id| {
                ui.say(
                    "forge.mutated",
                    &[
                        &content[id].name,
                        &content.describe(1.0).kit(&content[id].gain),
                    ],
                )
            })
            .unwrap_or_default();
        let fell = if world
            .pickups()
            .iter()
            .any(|pickup| matches!(&pickup.thing, Thing::Card(lying) if lying.crafted_at == card.crafted_at))
        {
            "forge.fell"
        } else {
            ""
        };
        ui.paragraph(
            &mut inside,
            &format!(
                "{} {mutation} {}",
                ui.say("forge.exact", &[&percent(*closeness), &number(card.power)]),
                ui.word(fell)
            ),
            Style::BODY,
        );
        if places {
            interaction.held = slot.map(Held::Card);
        }
        !places
    }
}
