//! What one key would do just now, said quietly above the deck: rebuild the ghosts in reach, or show a mutation.

use crate::client::art::{DIM, Ink, Rect, SKY, TEXT, VIOLET, WHITE};
use crate::client::input::Bind;
use crate::client::interaction::Interaction;
use crate::client::ui::{Style, Ui};
use crate::client::wording::list_orbs;
use crate::sim::{Order, Rebuilding, Refusal, World};

const HEIGHT: f32 = 28.0;
const GAP: f32 = 6.0;

/// They stack upward from the bottom of `room`.
pub fn prompts(ui: &mut Ui, world: &World, mut room: Rect, interaction: &mut Interaction) {
    let player = interaction.player;
    let rebuilding = match world.rebuilding_nearby(player) {
        Ok(plan) => Some((rebuilding_words(ui, world, interaction, &plan), SKY)),
        Err(Refusal::NoGhost) => None,
        Err(why) => {
            let why = why.explain(&world.content().text);
            Some((ui.say("prompt.cannot_rebuild", &[&why]), DIM))
        }
    };
    if let Some((words, ink)) = rebuilding
        && prompt(ui, &mut room, "prompt.rebuild", Bind::Rebuild, &words, ink)
    {
        interaction.orders.push(Order::RebuildNearby);
    }

    let waiting = world
        .structures()
        .filter(|(body, _)| body.tower().is_some_and(|tower| tower.offer.is_some()));
    let towers: Vec<_> = waiting.map(|(body, _)| body.id).collect();
    let words = match towers.len() {
        0 => return,
        1 => ui.word("prompt.mutation"),
        count => ui.say("prompt.mutations", &[&count]),
    };
    let key = Bind::NextMutation;
    if prompt(ui, &mut room, "prompt.mutation", key, &words, VIOLET) {
        interaction.held = None;
        interaction.pinned = towers.first().copied();
    }
}

fn rebuilding_words(
    ui: &Ui,
    world: &World,
    interaction: &Interaction,
    plan: &Rebuilding,
) -> String {
    let ghosts = world.ghosts().iter();
    let in_reach = ghosts
        .filter(|ghost| world.is_in_build_range(interaction.player, ghost))
        .count();
    let count = plan.structures.len();
    let how_many = if count < in_reach {
        ui.say("prompt.some_of", &[&count, &in_reach])
    } else {
        count.to_string()
    };
    if plan.price.total() == 0 {
        ui.say("prompt.rebuild_free", &[&how_many])
    } else {
        let price = list_orbs(&world.content().text, plan.price);
        ui.say("prompt.rebuild", &[&how_many, &price])
    }
}

/// A key and what it does. Returns whether it was clicked.
fn prompt(ui: &mut Ui, room: &mut Rect, name: &str, bind: Bind, words: &str, ink: Ink) -> bool {
    let key = ui.key_of(bind);
    let key_width = ui.width_of(&key, Style::BODY) + 14.0;
    let row = room.cut_bottom(HEIGHT);
    room.cut_bottom(GAP);
    let rect = Rect {
        w: (key_width + ui.width_of(words, Style::BODY) + 24.0).min(row.w),
        ..row
    };
    ui.frame(rect, 7.0, ink, ui.hovers(rect));
    let mut inside = rect.inset(4.0);
    let cap = inside.cut_left(key_width);
    ui.fill(cap, 5.0, ink.fade(0.25));
    ui.text(cap, &key, Style::BODY.ink(WHITE).centred());
    inside.cut_left(8.0);
    ui.text(inside, words, Style::BODY.ink(TEXT.mix(ink, 0.4)));
    ui.clicked(name, rect)
}
