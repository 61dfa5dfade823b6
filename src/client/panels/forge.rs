//! The forge: six bars, the card that they would make, and the run's book.

use crate::base::PlayerId;
use crate::base::Vec2;
use crate::client::art::{
    CYAN, DIM, EDGE, GREEN, Ink, ORANGE, PANEL, RED, Rect, WELL, WHITE, YELLOW,
};
use crate::client::input::LEFT_BUTTON;
use crate::client::interaction::{Held, Interaction};
use crate::client::ui::{Style, Ui};
use crate::client::wording::card_words;
use crate::content::describe::percent;
use crate::content::{OrbColour, Orbs, number, snake_case};
use crate::sim::Event;
use crate::sim::{Card, Forecast, Lore, Order, Refusal, Thing, World};

/// The words for closeness before a craft, each from the closeness at which it begins.
const GRADES: [(f32, &str); 4] = [
    (0.9, "forge.spot_on"),
    (0.7, "forge.close"),
    (0.4, "forge.rough"),
    (0.0, "forge.far"),
];

#[derive(Default)]
pub struct Forge {
    mix: Orbs,
    /// The top of the bars, which holds still while one is dragged.
    top: u32,
    dragged: Option<OrbColour>,
    first_row: usize,
    /// The last craft, its exact closeness, and whether it found the recipe.
    made: Option<(Card, f32, bool)>,
}

impl Forge {
    pub fn on_event(&mut self, event: &Event) {
        if let Event::Crafted {
            card,
            closeness,
            first,
        } = event
        {
            self.made = Some((*card.clone(), *closeness, *first));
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

    fn bars(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        mut room: Rect,
        lore: Option<&Lore>,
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
                    .min(9_999),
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
        self.dragged = self.dragged.filter(|_| ui.input.held.contains(LEFT_BUTTON));
        if self.dragged.is_none() {
            self.top = (OrbColour::ALL
                .iter()
                .map(|&colour| self.mix[colour])
                .max()
                .unwrap_or(0)
                * 5
                / 4)
            .max(12);
        }
        let best = lore.map(|lore| lore.best_mix.ratio().in_whole_orbs(self.mix.total()));
        for (colour, mut column) in OrbColour::ALL.into_iter().zip(room.columns::<6>(14.0)) {
            let owned = world.player(viewer).orbs[colour];
            let ink = Ink::from(colour);
            let name = snake_case(colour);
            let mut change = ui.scrolled(column).round() as i32;
            let [less, more] = column.cut_bottom(24.0).columns(3.0);
            change += i32::from(ui.choice(format!("more.{name}"), more, "+", DIM, false))
                - i32::from(ui.choice(format!("less.{name}"), less, "−", DIM, false));
            self.mix[colour] = self.mix[colour].saturating_add_signed(change).min(9_999);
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
            .is_some_and(|(made, next)| made.0.part == next.part);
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
        let odds = [
            (0.45, "forge.likely"),
            (0.2, "forge.possible"),
            (0.0, "forge.unlikely"),
        ]
        .into_iter()
        .find(|odds| forecast.mutation_chance >= odds.0);
        ui.pair(
            inside.cut_bottom(20.0),
            &ui.word("forge.mutation"),
            &ui.word(odds.map_or("", |odds| odds.1)),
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
        let (content, hand, Some((card, closeness, first))) =
            (world.content(), &world.player(viewer).hand, &self.made)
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
            slot.filter(|_| ui.button("forge.place", inside.cut_right(130.0).inset(5.0), GREEN));
        ui.text(
            inside.cut_top(24.0),
            &ui.say(
                if *first { "forge.found" } else { "forge.made" },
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
            .pickups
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
        interaction.held = places.map(Held::Card).or(interaction.held);
        places.is_none()
    }

    fn book(&mut self, ui: &mut Ui, world: &World, viewer: PlayerId, mut room: Rect) {
        let content = world.content();
        let chosen = world
            .forecast(viewer, self.mix)
            .ok()
            .map(|forecast| forecast.part);
        let mut book = world.book.clone();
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
            let (part, Some(recipe)) =
                (content.part(book[index]), content.part(book[index]).recipe)
            else {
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
                let share = |colour| {
                    colours
                        .iter()
                        .zip([6, 4])
                        .find(|(each, _)| **each == colour)
                        .map_or(0, |pair| pair.1)
                };
                self.mix = suggestion.unwrap_or(Orbs::from_fn(share));
            }
        }
    }
}
