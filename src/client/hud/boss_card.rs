//! A boss's title card, across the screen as it falls from the sky and again as it dies.

use crate::client::art::{BLACK, Rect, TEXT, WHITE};
use crate::client::boss_figure::BossFigure;
use crate::client::scene::{BossMoment, Camera};
use crate::client::ui::{Style, Ui};
use crate::sim::World;

const HEIGHT: f32 = 136.0;
const WIDTH: f32 = 660.0;
/// The share of the moment in which it slides in, and in which it fades out.
const EASING: f32 = 0.12;
/// In tiles below the screen's middle. The camera settles on the boss, and the card must not jump as it wavers.
const WELL_BELOW: f32 = 3.0;

/// It takes the side of `field` that the boss is not on.
pub(super) fn boss_card(
    ui: &mut Ui,
    world: &World,
    moment: BossMoment,
    camera: &Camera,
    mut field: Rect,
) {
    let boss = &world.content()[moment.boss];
    let arrived = (moment.progress / EASING).min(1.0);
    let opacity = arrived.min((1.0 - moment.progress) / EASING);
    let ink = ui.canvas.ink_of(boss.look);
    let band = if moment.at.y > camera.centre.y + WELL_BELOW {
        field.cut_top(HEIGHT)
    } else {
        field.cut_bottom(HEIGHT + 8.0).cut_top(HEIGHT)
    };
    let band = Rect {
        x: 0.0,
        w: ui.screen.w,
        ..band
    };
    ui.float();
    ui.cover(band);
    ui.fill(band, 0.0, BLACK.fade(0.86 * opacity));
    let pixels = band.scaled(ui.scale);
    for side in [0.0, 1.0] {
        let glow = ink.fade(0.3 * opacity).light();
        ui.canvas
            .ray(pixels.centre(), pixels.at(side, 0.5), pixels.h, glow);
        let rule = band.sized(band.w * arrived, band.h);
        ui.line(
            rule.at(0.0, side),
            rule.at(1.0, side),
            2.0,
            ink.fade(opacity),
        );
    }

    let mut room = band.sized(WIDTH, HEIGHT - 20.0);
    room.x += 80.0 * (1.0 - arrived).powi(2);
    let emblem = room.cut_left(room.h).centre() * ui.scale;
    let figure = BossFigure {
        opacity,
        ..BossFigure::new(boss.look, emblem, 44.0 * ui.scale)
    };
    figure.draw(ui.canvas, ui.canvas.seconds);
    room.cut_left(28.0);
    let arrivals = world.boss_arrivals();
    let place = arrivals.iter().position(|each| each.boss == moment.boss);
    let over = match place {
        _ if moment.is_dying => ui.word("boss.slain"),
        _ if world.is_last_boss(moment.boss) => ui.word("boss.last"),
        Some(place) => ui.say("boss.nth", &[&(place + 1), &arrivals.len()]),
        None => ui.word("boss.stray"),
    };
    let small = Style::STRONG.ink(ink.mix(WHITE, 0.3).fade(opacity));
    ui.text(room.cut_top(20.0), &over, small);
    let large = Style::TITLE.size(50.0).ink(WHITE.fade(opacity));
    ui.text(room.cut_top(56.0), &boss.name, large);
    let under = if moment.is_dying {
        ui.word("boss.slain_how")
    } else {
        boss.about.clone()
    };
    let style = Style::BODY.size(14.5).ink(TEXT.fade(opacity));
    ui.paragraph(&mut room, &under, style);
    ui.float();
}
