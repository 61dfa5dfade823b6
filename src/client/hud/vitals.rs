//! The player's own corner: their health, the orb's, their energy, their keys and their boons.

use super::boss_bars::boss_bars;
use crate::base::PlayerId;
use crate::client::art::{DIM, GOLD, GREEN, Ink, RED, RIGHT, Rect, SKY, TEXT, WHITE};
use crate::client::input::Bind;
use crate::client::symbols::{Icon, LOW_HEALTH};
use crate::client::ui::{Landmark, Style, Ui};
use crate::content::{Stat, number};
use crate::sim::{Body, Order, Player, World};

const MOST_DASHES_SHOWN: f32 = 6.0;

pub fn vitals(ui: &mut Ui, world: &World, viewer: PlayerId, rect: Rect, orders: &mut Vec<Order>) {
    boss_bars(ui, world);
    let player = world.player(viewer);
    let body = world.body_of(viewer);
    let mut room = ui.panel(rect, 10.0);
    if !player.boons.is_empty() {
        boons(ui, player, room.cut_bottom(20.0));
    }
    let pitch = room.h / 4.0;
    let is_low = body.health_share() < LOW_HEALTH;
    let ink = if is_low { RED } else { GREEN };
    let row = room.cut_top(pitch);
    gauge(ui, row, "vitals.health", body.health, body.max_health, ink);
    orb_health(ui, world, room.cut_top(pitch));
    energy(ui, player, body, room.cut_top(pitch));
    orders.extend(orb_button(ui, world, player, room.cut_left(100.0)));
    dashes(ui, player, body, &mut room);
    special(ui, player, room);
}

fn gauge(ui: &mut Ui, mut row: Rect, key: &str, amount: f32, most: f32, ink: Ink) {
    ui.label(row.cut_left(56.0), key, Style::SMALL.ink(TEXT));
    let figure = number(amount.max(0.0).ceil());
    let style = Style::STRONG.size(13.5).right();
    ui.text(row.cut_right(44.0), &figure, style);
    ui.bar(row.sized(row.w, 9.0), amount / most.max(1.0), ink);
}

fn orb_health(ui: &mut Ui, world: &World, row: Rect) {
    let orb = world.gold_orb();
    let key = if world.crack_rules().is_some() {
        "vitals.orb_health_cracks"
    } else {
        "vitals.orb_health"
    };
    let about = ui.say(key, &[&number(orb.health.ceil()), &number(orb.max_health)]);
    ui.tooltip(row, &ui.word("side.orb"), || about, GOLD);
    gauge(ui, row, "vitals.orb_name", orb.health, orb.max_health, GOLD);
}

fn energy(ui: &mut Ui, player: &Player, body: Body, row: Rect) {
    let most = body.amount(Stat::Energy, 0.0);
    let about = ui.say("vitals.energy_about", &[&ui.key_of(Bind::Special)]);
    ui.tooltip(row, &ui.word("vitals.energy_name"), || about, SKY);
    gauge(ui, row, "vitals.energy_name", player.energy, most, SKY);
}

fn dashes(ui: &mut Ui, player: &Player, body: Body, row: &mut Rect) {
    let charges = body.amount(Stat::DashCharges, 0.0).round();
    let shown = charges.min(MOST_DASHES_SHOWN);
    let mut room = row.cut_right((15.0 * shown).min(45.0));
    let about = ui.say("vitals.dashes_about", &[&ui.key_of(Bind::Dash)]);
    ui.tooltip(room, &ui.word("vitals.dashes"), || about, WHITE);
    let step = room.w / shown.max(1.0);
    for charge in 0..shown as u8 {
        let ready = (player.motion.dashes - f32::from(charge)).clamp(0.0, 1.0);
        let ink = if ready >= 1.0 {
            WHITE
        } else {
            DIM.fade(0.3 + ready * 0.5)
        };
        let cell = room.cut_left(step).sized(13.0, 13.0);
        ui.tinted(Icon::Dash.id(), cell, RIGHT, ink);
    }
}

/// The weapon's second move, by its key and its name.
fn special(ui: &mut Ui, player: &Player, mut row: Rect) {
    let content = ui.content();
    let special = player.weapon(content).special;
    let name = &content[special].name;
    let key = ui.key_of(Bind::Special);
    let is_ready = player.special_charge >= 1.0;
    let style = Style::SMALL.ink(if is_ready { SKY } else { DIM });
    if let Some(icon) = content[special].icon {
        let opacity = player.special_charge.clamp(0.3, 1.0);
        ui.icon(icon, row.cut_left(16.0).sized(14.0, 14.0), opacity);
    }
    let words = ui.say("vitals.special", &[&key, name]);
    ui.name_if_it_fits(row.sized(row.w - 8.0, row.h), &words, style);
    ui.landmark(Landmark::Special, row);
    let title = ui.say("vitals.energy", &[name, &key]);
    let about = || content.describe(1.0).power_card(special);
    ui.tooltip(row, &title, about, SKY);
}

/// Returns its order if it is clicked.
fn orb_button(ui: &mut Ui, world: &World, player: &Player, button: Rect) -> Option<Order> {
    let (key, bind, order) = if player.form.is_some_and(|form| form.by_choice) {
        ("vitals.end_form", Bind::Use, Order::EndTransform)
    } else if world.orb().carrier == Some(player.id) {
        ("vitals.drop_orb", Bind::Orb, Order::ToggleOrb)
    } else {
        ("vitals.take_orb", Bind::Orb, Order::ToggleOrb)
    };
    let prompt = ui.say(key, &[&ui.key_of(bind)]);
    ui.text(button, &prompt, Style::BODY.size(12.5).ink(GOLD));
    ui.clicked("orb", button).then_some(order)
}

fn boons(ui: &mut Ui, player: &Player, mut room: Rect) {
    let content = ui.content();
    room.cut_top(2.0);
    let step = (room.w / player.boons.len() as f32).min(24.0);
    for owned in &player.boons {
        let cell = room.cut_left(step);
        let boon = &content[owned.boon];
        ui.icon(boon.look, cell.sized(step.max(14.0) - 4.0, cell.h), 1.0);
        let about = || content.describe(owned.scale(content)).boon(boon);
        ui.tooltip(cell, &boon.name, about, ui.canvas.ink_of(boon.look));
    }
}
