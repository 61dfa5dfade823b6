//! The top bar, the boss's health, and the player's own vitals.

use crate::base::PlayerId;
use crate::base::Vec2;
use crate::client::art::{
    DIM, EDGE, GOLD, GREEN, ORANGE, PANEL, PINK, RED, RIGHT, Rect, SKY, TEXT, WHITE,
};
use crate::client::input::Bind;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui, clock};
use crate::content::{OrbColour, Stat, number};
use crate::sim::{Mode, Order, World};

pub(super) const BOSSES_SHOWN: usize = 3;

pub fn top_bar(ui: &mut Ui, world: &World, viewer: PlayerId, bar: Rect, is_slowed: bool) {
    let (content, player, round) = (world.content(), world.player(viewer), world.round());
    ui.canvas.fill(bar.scaled(ui.scale), PANEL.fade(0.96));
    ui.line(bar.at(0.0, 1.0), bar.at(1.0, 1.0), 1.0, EDGE);
    let mut row = Rect {
        x: 18.0,
        w: bar.w - 36.0,
        ..bar
    };
    if world.setup.mode == Mode::Sandbox {
        return ui.text(
            row,
            &ui.say("top.sandbox", &[&ui.key_of(Bind::Build)]),
            Style::STRONG.centred(),
        );
    }
    for colour in OrbColour::ALL {
        let count = number(player.orbs[colour] as f32);
        let mut cell =
            row.cut_left((42.0 + ui.width_of(&count, Style::STRONG.size(17.0))).clamp(66.0, 82.0));
        ui.tooltip(
            cell,
            &content.text.of("orb_name", colour),
            || content.text.of("orb_source", colour),
            colour.into(),
        );
        ui.orb(colour, cell.cut_left(22.0).at(0.4, 0.5), 8.5);
        ui.text(cell, &count, Style::STRONG.size(17.0));
    }
    let (middle, length) = (bar.sized(126.0, 40.0), content.rules.run.round.ticks().0);
    ui.text(
        Rect { h: 28.0, ..middle },
        &ui.say("top.round", &[&round]),
        Style::STRONG.size(17.0).centred(),
    );
    ui.bar(
        Rect {
            y: middle.y + 30.0,
            h: 4.0,
            ..middle
        },
        (world.now.0 % length) as f32 / length as f32,
        TEXT,
    );
    let mut row = Rect::between(
        Vec2::new(middle.right() + 16.0, 0.0),
        Vec2::new(row.right(), bar.h),
    );
    ui.text(
        row.cut_left(80.0),
        &clock(world.now),
        Style::BODY.size(15.0),
    );
    let pressure = row.cut_left(230.0);
    ui.tooltip(
        pressure,
        &ui.word("top.pressure"),
        || content.text.get("top.pressure_about").into(),
        PINK,
    );
    ui.label(
        Rect {
            w: 70.0,
            ..pressure
        },
        "top.pressure",
        Style::SMALL,
    );
    let (gauge, full) = (
        Rect::new(pressure.x + 74.0, 19.0, 150.0, 8.0),
        content.rules.director.target.0.max(0.1) * 1.4,
    );
    ui.bar(gauge, world.director.pressure / full, PINK);
    ui.fill(
        Rect::around(gauge.at(1.0 / 1.4, 0.5), 2.0, 18.0),
        0.0,
        WHITE,
    );
    if is_slowed {
        ui.line(bar.at(0.0, 1.0), bar.at(1.0, 1.0), 3.0, SKY);
        return ui.label(row, "top.slowed", Style::BODY.ink(SKY).right());
    }
    if !world.crowds.bosses.is_empty() {
        return ui.label(row, "top.boss_here", Style::BODY.ink(ORANGE).right());
    }
    let next = content
        .bosses
        .iter()
        .map(|(_, boss)| boss.round.0)
        .filter(|&comes| comes > round && world.setup.has_director())
        .min();
    if let Some(rounds) = next.map(|comes| comes - round) {
        ui.text(
            row,
            &ui.say(
                if rounds == 1 {
                    "top.boss_next"
                } else {
                    "top.boss_in"
                },
                &[&rounds],
            ),
            Style::BODY.ink(ORANGE).right(),
        );
    }
}

/// The health of each boss on the field, under the top bar.
fn boss_bars(ui: &mut Ui, world: &World) {
    let mut room = Rect::new(ui.screen.centre().x - 230.0, 54.0, 460.0, 200.0);
    for body in world
        .crowds
        .bosses
        .iter()
        .filter_map(|&id| world.bodies.get(id))
        .take(BOSSES_SHOWN)
    {
        let Some(boss) = body.boss().map(|fight| &world.content()[fight.boss]) else {
            continue;
        };
        let ink = ui.canvas.ink_of(boss.look);
        ui.fill(Rect { h: 35.0, ..room }.inset(-3.0), 6.0, PANEL.fade(0.85));
        ui.text(
            room.cut_top(20.0),
            &boss.name,
            Style::STRONG.ink(ink).centred(),
        );
        let bar = room.row(9.0, 14.0);
        ui.bar(bar, body.health_share(), ink);
        boss.phases.iter().skip(1).for_each(|phase| {
            ui.fill(
                Rect::around(bar.at(phase.from.0, 0.5), 2.0, 15.0),
                0.0,
                WHITE,
            )
        });
    }
}

pub fn vitals(ui: &mut Ui, world: &World, viewer: PlayerId, rect: Rect, orders: &mut Vec<Order>) {
    boss_bars(ui, world);
    let (content, player, body) = (world.content(), world.player(viewer), world.body_of(viewer));
    let mut room = ui.panel(rect, 12.0);
    let head = room.row(16.0, 2.0);
    ui.label(head, "vitals.health", Style::SMALL);
    ui.text(
        head,
        &format!(
            "{} / {}",
            number(body.health.ceil()),
            number(body.max_health.ceil())
        ),
        Style::STRONG.size(13.5).right(),
    );
    ui.bar(
        room.row(9.0, 5.0),
        body.health_share(),
        if body.health_share() < 0.3 {
            RED
        } else {
            GREEN
        },
    );

    let mut row = room.row(14.0, 6.0);
    for n in (0..body.amount(Stat::DashCharges, 0.0).round().min(6.0) as u8).rev() {
        let ready = (player.motion.dashes - f32::from(n)).clamp(0.0, 1.0);
        ui.tinted(
            Icon::Dash.id(),
            row.cut_right(17.0).inset(1.0),
            RIGHT,
            if ready >= 1.0 {
                WHITE
            } else {
                DIM.fade(0.3 + ready * 0.5)
            },
        );
    }
    let special = player.weapon(content).special;
    if let Some(icon) = content[special].icon {
        ui.icon(
            icon,
            row.cut_left(20.0).cut_left(14.0),
            player.special_charge.clamp(0.3, 1.0),
        );
    }
    let energy = row.sized(row.w, 5.0);
    ui.bar(
        Rect {
            w: energy.w - 6.0,
            ..energy
        },
        player.energy / body.amount(Stat::Energy, 0.0).max(1.0),
        SKY.mix(DIM, f32::from(u8::from(player.special_charge < 1.0))),
    );
    let title = ui.say(
        "vitals.energy",
        &[&content[special].name, &ui.key_of(Bind::Special)],
    );
    ui.tooltip(
        row,
        &title,
        || content.describe(1.0).power_card(special),
        SKY,
    );

    let (prompt, order) = match (player.form.filter(|form| form.by_choice), world.orb.carrier) {
        (Some(_), _) => (
            ui.say("vitals.end_form", &[&ui.key_of(Bind::Use)]),
            Order::EndTransform,
        ),
        (_, Some(_)) => (
            ui.say("vitals.drop_orb", &[&ui.key_of(Bind::Orb)]),
            Order::ToggleOrb,
        ),
        (_, None) => (
            ui.say("vitals.take_orb", &[&ui.key_of(Bind::Orb)]),
            Order::ToggleOrb,
        ),
    };
    let button = room.cut_right(112.0);
    ui.text(
        Rect { h: 17.0, ..button },
        &prompt,
        Style::BODY.ink(GOLD).right(),
    );
    let orb = world.gold_orb();
    let about = || {
        content.text.fill(
            "vitals.orb_health",
            &[&number(orb.health.ceil()), &number(orb.max_health)],
        )
    };
    ui.tooltip(button, &ui.word("side.orb"), about, GOLD);
    let mut gauge = Rect {
        y: button.y + 19.0,
        h: 15.0,
        ..button
    };
    ui.text(
        gauge.cut_left(56.0),
        &ui.say("vitals.orb", &[&number(orb.health.ceil())]),
        Style::SMALL.ink(GOLD),
    );
    ui.bar(gauge.sized(gauge.w, 6.0), orb.health_share(), GOLD);
    orders.extend(ui.clicked("orb", button).then_some(order));
    let step = (room.w / player.boons.len().max(1) as f32).min(32.0);
    for owned in &player.boons {
        let (cell, boon) = (room.cut_left(step), &content[owned.boon]);
        ui.icon(boon.look, cell.sized(step.max(16.0) - 6.0, 24.0), 1.0);
        ui.tooltip(
            cell,
            &boon.name,
            || content.describe(owned.scale(content)).boon(boon),
            ui.canvas.ink_of(boon.look),
        );
    }
}
