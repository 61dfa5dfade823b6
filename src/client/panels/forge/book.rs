//! The run's book of recipes. A known one crafts at a click, and an unknown one sets the bars to its clue.

use super::Forge;
use super::sizes::{Size, shortfall};
use crate::client::art::{CYAN, DIM, EDGE, ORANGE, PANEL, RIGHT, Rect, TEXT, WELL, WHITE, YELLOW};
use crate::client::interaction::Interaction;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Orbs, Part, Recipe, number, snake_case};
use crate::sim::{Forecast, World};

/// How many orbs of its two main colours an unknown recipe's clue puts in the mix.
const CLUE_MIX: [u32; 2] = [6, 4];
const COLUMNS: usize = 4;
const CELL_HEIGHT: f32 = 44.0;
const ORB_RADIUS: f32 = 5.0;

impl Forge {
    /// Returns what a click would make, where the pointer is on a known recipe.
    pub(super) fn book(
        &mut self,
        ui: &mut Ui,
        world: &World,
        mut room: Rect,
        interaction: &mut Interaction,
    ) -> Option<Forecast> {
        let viewer = interaction.player;
        let mut book = world.book().to_vec();
        book.sort_by_key(|&part| (!world.knows(viewer, part), shelf(part)));
        let found = book.partition_point(|&part| world.knows(viewer, part));

        let mut head = room.row(28.0, 8.0);
        for (size, cell) in Size::ALL
            .into_iter()
            .zip(head.cut_right(288.0).columns::<3>(6.0))
        {
            let key = format!("forge.{}", snake_case(size));
            let label = ui.word(&key);
            let about = ui.word(&format!("{key}_about"));
            ui.tooltip(cell, &label, || about, CYAN);
            let is_chosen = self.size == size;
            let ink = if is_chosen { CYAN } else { DIM };
            if ui.choice(key, cell, &label, ink, is_chosen) {
                self.size = size;
            }
        }
        head.cut_right(8.0);
        ui.label(head.cut_right(150.0), "forge.size", Style::SMALL.right());
        let tally = ui.say("forge.recipes", &[&found, &book.len()]);
        ui.text(head, &tally, Style::SMALL);

        let mut pointed_at = None;
        let grid = (COLUMNS, CELL_HEIGHT);
        for (index, cell) in ui.scrolling(room, book.len(), grid, &mut self.first_row) {
            let part = book[index];
            if index >= found {
                self.unknown_recipe(ui, world, cell, part);
            } else if let Some(forecast) = self.size.forecast(world, viewer, part)
                && self.known_recipe(ui, world, cell, forecast, interaction)
            {
                pointed_at = Some(forecast);
            }
        }
        ui.keep_tooltip_off(room);
        pointed_at
    }

    /// Returns whether the pointer is on it.
    fn known_recipe(
        &mut self,
        ui: &mut Ui,
        world: &World,
        cell: Rect,
        forecast: Forecast,
        interaction: &mut Interaction,
    ) -> bool {
        let viewer = interaction.player;
        let part = world.content().part(forecast.part);
        let missing = shortfall(world, viewer, forecast.price);
        let can_pay = missing.total() == 0;
        let mut main = cell;
        let tuner = main.cut_right(22.0);
        let is_pointed_at = ui.hovers(main) || ui.hovers(tuner);
        let ink = ui.canvas.ink_of(part.look);
        let rim = if can_pay || is_pointed_at { ink } else { PANEL };
        ui.frame(cell, 6.0, rim, is_pointed_at);

        let mut inside = main.inset(5.0);
        let opacity = if can_pay { 1.0 } else { 0.45 };
        ui.icon(part.look, inside.cut_left(25.0).sized(20.0, 20.0), opacity);
        inside.cut_left(4.0);
        let name = Style::BODY
            .size(12.5)
            .ink(if can_pay { WHITE } else { DIM });
        ui.text(inside.cut_top(18.0), part.name, name);
        if can_pay {
            let power = ui.say("card.power", &[&number(forecast.power.floor())]);
            tag(ui, &mut inside, &power, Style::SMALL.ink(TEXT));
            orbs_of(ui, inside, colours_of(forecast.price));
        } else {
            let style = Style::SMALL.ink(ORANGE);
            let colours = colours_of(missing);
            if let [only] = colours[..] {
                let words = ui.say("forge.needs_count", &[&missing[only]]);
                tag(ui, &mut inside, &words, style);
            } else {
                tag(ui, &mut inside, &ui.word("forge.needs"), style);
            }
            orbs_of(ui, inside, colours);
        }

        let lore = world.player(viewer).lore_of(forecast.part);
        let is_perfect = lore.is_some_and(|lore| lore.closeness >= 1.0);
        let is_lit = ui.hovers(tuner) || self.guide.sought == Some(forecast.part);
        ui.fill(tuner.inset(2.0), 4.0, if is_lit { EDGE } else { WELL });
        if is_perfect {
            let star = tuner.sized(14.0, 14.0);
            ui.tinted(Icon::Sparkle.id(), star, RIGHT, YELLOW);
        } else {
            ui.icon(Icon::Bars.id(), tuner.sized(9.0, 9.0), 0.7);
        }
        let about = ui.word(if is_perfect {
            "forge.tune_perfect"
        } else {
            "forge.tune_about"
        });
        ui.tooltip(tuner, &ui.word("forge.tune"), || about, TEXT);

        if ui.clicked(format!("craft.{}", part.id), main) {
            self.order(world, forecast.mix, interaction);
        }
        if ui.clicked(format!("recipe.{}", part.id), tuner) {
            self.seek(forecast.part, forecast.mix);
        }
        is_pointed_at
    }

    fn unknown_recipe(&mut self, ui: &mut Ui, world: &World, cell: Rect, sought: Part) {
        let content = world.content();
        let part = content.part(sought);
        let Some(recipe) = part.recipe else {
            return;
        };
        let clue = clue_to(recipe);
        let is_lit = ui.hovers(cell) || self.guide.sought == Some(sought);
        ui.frame(cell, 6.0, if is_lit { YELLOW } else { PANEL }, is_lit);
        let mut inside = cell.inset(5.0);
        ui.icon(part.look, inside.cut_left(25.0).sized(20.0, 20.0), 0.4);
        inside.cut_left(4.0);
        ui.text(
            inside.cut_right(12.0),
            "?",
            Style::STRONG.ink(DIM).centred(),
        );
        let name = Style::BODY.size(12.5).ink(DIM);
        ui.text(inside.cut_top(18.0), part.name, name);
        tag(ui, &mut inside, &ui.word("forge.mostly"), Style::SMALL);
        orbs_of(ui, inside, colours_of(clue));

        let about = || {
            let colours = colours_of(clue).into_iter();
            let names: Vec<_> = colours.map(|each| content.text.of("orb", each)).collect();
            let clue = content.text.fill("forge.seek", &[&names.join(", ")]);
            format!("{}\n{clue}", part.about)
        };
        ui.tooltip(cell, part.name, about, YELLOW);
        if ui.clicked(format!("recipe.{}", part.id), cell) {
            self.seek(sought, clue);
        }
    }

    fn seek(&mut self, part: Part, from: Orbs) {
        self.mix = from;
        self.guide.seek(Some(part), from);
    }
}

/// The order of the book.
fn shelf(part: Part) -> u8 {
    match part {
        Part::Base(_) => 0,
        Part::Head(_) => 1,
        Part::Module(_) => 2,
        Part::Fixture(_) => 3,
        Part::Scroll(_) => 4,
    }
}

/// A start to try things from: its two main colours, and enough of them.
fn clue_to(recipe: &Recipe) -> Orbs {
    let mut clue = Orbs::default();
    for (colour, count) in colours_of(recipe.mix).into_iter().zip(CLUE_MIX) {
        clue[colour] = count;
    }
    clue.ratio().in_whole_orbs(recipe.mix.total())
}

/// The most plentiful first.
pub fn colours_of(orbs: Orbs) -> Vec<OrbColour> {
    let mut colours = OrbColour::ALL.to_vec();
    colours.retain(|&colour| orbs[colour] > 0);
    colours.sort_by_key(|&colour| std::cmp::Reverse(orbs[colour]));
    colours
}

/// A few words, cut off the left of a row.
fn tag(ui: &mut Ui, row: &mut Rect, words: &str, style: Style) {
    let width = (ui.width_of(words, style) + 4.0).min(row.w);
    ui.text(row.cut_left(width), words, style);
}

fn orbs_of(ui: &mut Ui, mut row: Rect, colours: Vec<OrbColour>) {
    let pitch = (row.w / colours.len() as f32).min(ORB_RADIUS * 2.0 + 3.0);
    for colour in colours {
        ui.orb(colour, row.cut_left(pitch).centre(), ORB_RADIUS);
    }
}
