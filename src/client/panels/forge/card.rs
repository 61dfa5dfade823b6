//! The card that a recipe or the bars would make: what it does, what it costs, and where to get what is missing.

use super::book::colours_of;
use super::sizes::shortfall;
use crate::base::PlayerId;
use crate::client::art::{CYAN, EDGE, Ink, ORANGE, Rect, TEXT, WHITE, YELLOW};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::client::wording::{card_effect, chain_role, list_orbs};
use crate::content::{Part, number};
use crate::sim::{Card, Forecast, Refusal, World};

/// The words for the chance of a mutation, each from the chance at which it begins.
const MUTATION_ODDS: [(f32, &str); 3] = [
    (0.45, "forge.likely"),
    (0.2, "forge.possible"),
    (0.0, "forge.unlikely"),
];
/// The sources of any further missing colours would not fit.
const MOST_SOURCES: usize = 2;
const LINE_HEIGHT: f32 = 16.0;

pub fn show(ui: &mut Ui, world: &World, viewer: PlayerId, room: Rect, forecast: Option<Forecast>) {
    let Some(forecast) = forecast else {
        ui.frame(room, 10.0, EDGE, false);
        let words = ui.word("forge.bars_how");
        ui.paragraph(&mut room.sized(330.0, 80.0), &words, Style::BODY.centred());
        return;
    };
    let content = world.content();
    let part = content.part(forecast.part);
    let ink = ui.canvas.ink_of(part.look);
    ui.frame(room, 10.0, ink, false);
    ui.outline(room, 10.0, 2.0, ink);
    let mut inside = room.inset(12.0);

    let mut head = inside.row(42.0, 4.0);
    ui.icon(part.look, head.cut_left(42.0).inset(4.0), 1.0);
    head.cut_left(8.0);
    let mut figures = head.cut_right(120.0);
    let power = number((forecast.power * 10.0).round() / 10.0);
    let power = ui.say("change.power", &[&power]);
    ui.text(figures.cut_top(24.0), &power, Style::STRONG.right());
    let mut odds = MUTATION_ODDS.into_iter();
    if let Some((_, key)) = odds.find(|&(least, _)| forecast.mutation_chance >= least) {
        let words = ui.say("forge.trait_odds", &[&ui.word(key)]);
        ui.text(figures, &words, Style::SMALL.right());
    }
    ui.text(head.cut_top(24.0), part.name, Style::TITLE.size(20.0));
    let mut kind = content.kind_of(forecast.part).to_uppercase();
    if !world.knows(viewer, forecast.part) {
        kind = ui.say("forge.new_kind", &[&kind]);
    }
    ui.text(head, &kind, Style::SMALL.ink(ink));

    price(ui, world, viewer, &mut inside, forecast);
    let card = Card {
        power: forecast.power.max(1.0),
        ..Card::plain(content, forecast.part)
    };
    let mut words = card_effect(content, &card);
    if let Some(role) = chain_role(content, forecast.part) {
        words = format!("{words} {role}");
    }
    ui.paragraph(&mut inside, &words, Style::BODY.size(12.5));
}

/// Takes its room from the bottom of `room`.
fn price(ui: &mut Ui, world: &World, viewer: PlayerId, room: &mut Rect, forecast: Forecast) {
    let text = &world.content().text;
    let missing = shortfall(world, viewer, forecast.price);
    let short_colours = colours_of(missing);
    for &colour in short_colours.iter().take(MOST_SOURCES).rev() {
        let mut line = room.cut_bottom(LINE_HEIGHT);
        ui.orb(colour, line.cut_left(12.0).centre(), 5.0);
        line.cut_left(5.0);
        let source = text.of("forge.source", colour);
        ui.text(line, &source, Style::SMALL.ink(TEXT));
    }
    let (words, ink) = if forecast.power < 1.0 {
        (Refusal::MixTooSmall(forecast.least).explain(text), ORANGE)
    } else if short_colours.is_empty() {
        if let Some((words, ink)) = remark(ui, world, viewer, forecast.part) {
            ui.text(room.cut_bottom(LINE_HEIGHT), &words, Style::SMALL.ink(ink));
        }
        let price = list_orbs(text, forecast.price);
        (ui.say("price.costs", &[&price]), WHITE)
    } else {
        let missing = list_orbs(text, missing);
        (ui.say("forge.missing", &[&missing]), ORANGE)
    };
    ui.text(room.cut_bottom(20.0), &words, Style::BODY.ink(ink));
}

/// What is most worth knowing about having this card just now.
fn remark(ui: &Ui, world: &World, viewer: PlayerId, part: Part) -> Option<(String, Ink)> {
    if !world.player(viewer).hand.has_room(world.content(), part) {
        return Some((ui.word("forge.no_room"), ORANGE));
    }
    if !world.knows(viewer, part) {
        return Some((ui.word("forge.craft_to_learn"), YELLOW));
    }
    let standing = || world.structures().flat_map(|(_, each)| each.cards());
    let likes_it = |card: &&Card| {
        let mut likes = card.wants.iter().flat_map(|wants| &wants.likes);
        likes.any(|&id| Part::Module(id) == part)
    };
    let admirers = standing().filter(likes_it).count();
    if admirers > 0 {
        let words = ui.say("forge.liked_by", &[&admirers]);
        return Some((words, ui.canvas.ink_of(Icon::Liked.id())));
    }
    let can_fuse = world.rules().towers.fuses && standing().any(|card| card.part == part);
    can_fuse.then(|| (ui.word("forge.can_fuse"), CYAN))
}
