//! The player's own corner: health, dashes, energy, boons and the gold orb.

use super::boss_bars::boss_bars;
use crate::base::PlayerId;
use crate::client::art::{DIM, GOLD, GREEN, RED, RIGHT, Rect, SKY, WHITE};
use crate::client::input::Bind;
use crate::client::symbols::{Icon, LOW_HEALTH};
use crate::client::ui::{Style, Ui};
use crate::content::{Stat, number};
use crate::sim::{Body, Order, Player, World};

const MOST_DASHES_SHOWN: f32 = 6.0;

pub fn vitals(ui: &mut Ui, world: &World, viewer: PlayerId, rect: Rect, orders: &mut Vec<Order>) {
    boss_bars(ui, world);
    let player = world.player(viewer);
    let body = world.body_of(viewer);
    let mut room = ui.panel(rect, 12.0);
    health(ui, body, &mut room);
    let mut row = room.row(14.0, 6.0);
    dashes(ui, player, body, &mut row);
    energy(ui, player, body, row);
    orders.extend(orb_button(ui, world, player, room.cut_right(112.0)));
    boons(ui, player, room);
}

fn health(ui: &mut Ui, body: Body, room: &mut Rect) {
    let head = room.row(16.0, 2.0);
    let figures = format!(
        "{} / {}",
        number(body.health.ceil()),
        number(body.max_health.ceil())
    );
    ui.label(head, "vitals.health", Style::SMALL);
    ui.text(head, &figures, Style::STRONG.size(13.5).right());
    let share = body.health_share();
    let ink = if share < LOW_HEALTH { RED } else { GREEN };
    ui.bar(room.row(9.0, 5.0), share, ink);
}

fn dashes(ui: &mut Ui, player: &Player, body: Body, row: &mut Rect) {
    let charges = body.amount(Stat::DashCharges, 0.0).round();
    for charge in (0..charges.min(MOST_DASHES_SHOWN) as u8).rev() {
        let ready = (player.motion.dashes - f32::from(charge)).clamp(0.0, 1.0);
        let ink = if ready >= 1.0 {
            WHITE
        } else {
            DIM.fade(0.3 + ready * 0.5)
        };
        ui.tinted(Icon::Dash.id(), row.cut_right(17.0).inset(1.0), RIGHT, ink);
    }
}

/// The weapon's special, and the energy that it spends.
fn energy(ui: &mut Ui, player: &Player, body: Body, mut row: Rect) {
    let content = ui.content();
    let special = player.weapon(content).special;
    if let Some(icon) = content[special].icon {
        let opacity = player.special_charge.clamp(0.3, 1.0);
        ui.icon(icon, row.cut_left(20.0).cut_left(14.0), opacity);
    }
    let mut bar = row.sized(row.w, 5.0);
    bar.w -= 6.0;
    let share = player.energy / body.amount(Stat::Energy, 0.0).max(1.0);
    let dimming = if player.special_charge < 1.0 {
        1.0
    } else {
        0.0
    };
    ui.bar(bar, share, SKY.mix(DIM, dimming));
    let title = ui.say(
        "vitals.energy",
        &[&content[special].name, &ui.key_of(Bind::Special)],
    );
    let about = || content.describe(1.0).power_card(special);
    ui.tooltip(row, &title, about, SKY);
}

/// The orb's health under a prompt. Returns the prompt's order if it is clicked.
fn orb_button(ui: &mut Ui, world: &World, player: &Player, button: Rect) -> Option<Order> {
    let (key, bind, order) = if player.form.is_some_and(|form| form.by_choice) {
        ("vitals.end_form", Bind::Use, Order::EndTransform)
    } else if world.orb().carrier == Some(player.id) {
        ("vitals.drop_orb", Bind::Orb, Order::ToggleOrb)
    } else {
        ("vitals.take_orb", Bind::Orb, Order::ToggleOrb)
    };
    let prompt = ui.say(key, &[&ui.key_of(bind)]);
    ui.text(
        Rect { h: 17.0, ..button },
        &prompt,
        Style::BODY.ink(GOLD).right(),
    );

    let orb = world.gold_orb();
    let health = number(orb.health.ceil());
    let key = if world.crack_rules().is_some() {
        "vitals.orb_health_cracks"
    } else {
        "vitals.orb_health"
    };
    let about = ui.say(key, &[&health, &number(orb.max_health)]);
    ui.tooltip(button, &ui.word("side.orb"), || about, GOLD);
    let mut gauge = Rect::new(button.x, button.y + 19.0, button.w, 15.0);
    let label = ui.say("vitals.orb", &[&health]);
    ui.text(gauge.cut_left(56.0), &label, Style::SMALL.ink(GOLD));
    ui.bar(gauge.sized(gauge.w, 6.0), orb.health_share(), GOLD);
    ui.clicked("orb", button).then_some(order)
}

fn boons(ui: &mut Ui, player: &Player, mut room: Rect) {
    let content = ui.content();
    let step = (room.w / player.boons.len().max(1) as f32).min(32.0);
    for owned in &player.boons {
        let cell = room.cut_left(step);
        let boon = &content[owned.boon];
        ui.icon(boon.look, cell.sized(step.max(16.0) - 6.0, 24.0), 1.0);
        let about = || content.describe(owned.scale(content)).boon(boon);
        ui.tooltip(cell, &boon.name, about, ui.canvas.ink_of(boon.look));
    }
}
