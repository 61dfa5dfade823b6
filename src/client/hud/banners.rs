//! What must not be missed, in large letters over the field: a crack with its cause, a boss's entrance, and the dark.

use super::boss_card::boss_card;
use super::orb_gauge::bead;
use crate::base::Vec2;
use crate::client::art::{BLACK, GOLD, OWN_FIRE, Rect, TEXT, WHITE};
use crate::client::scene::{BossMoment, View};
use crate::client::symbols::MOST_CRACKS_SHOWN;
use crate::client::ui::{Style, Ui};
use crate::client::wording::crack_cause;
use crate::sim::World;

/// In real seconds.
const CRACK_SECONDS: f32 = 6.0;

/// `field` is what the bosses' bars leave free. They stand at its foot, clear of the lessons.
pub fn banners(ui: &mut Ui, world: &World, view: &View, field: Rect) {
    let foot = Vec2::new(ui.screen.centre().x, field.bottom() - 30.0);
    if let Some(moment) = view.crack
        && moment.age < CRACK_SECONDS
        && let Some(rules) = world.crack_rules()
    {
        let opacity = ((CRACK_SECONDS - moment.age) * 1.5).min(1.0);
        let mut room = plate(ui, foot, Vec2::new(560.0, 124.0), opacity);
        let title = if moment.is_fatal {
            "crack.title_fatal"
        } else {
            "crack.title"
        };
        ui.label(
            room.cut_top(44.0),
            title,
            Style::TITLE.size(34.0).ink(GOLD.fade(opacity)).centred(),
        );
        let cause = crack_cause(ui, &moment.crack, view.player);
        let ink = if moment.crack.own_side {
            OWN_FIRE
        } else {
            WHITE
        };
        ui.text(
            room.cut_top(30.0),
            &cause,
            Style::STRONG.size(19.0).ink(ink.fade(opacity)).centred(),
        );
        let left = rules.fatal.0.saturating_sub(moment.number);
        cracks_left(ui, room, left, rules.fatal.0, opacity);
    } else if let Some(moment) = BossMoment::of(world) {
        boss_card(ui, world, moment, &view.camera, field);
    } else if world.orb().is_dark() && world.outcome().is_none() {
        let mut room = plate(ui, foot, Vec2::new(400.0, 62.0), 0.9);
        ui.label(
            room.cut_top(24.0),
            "light.out",
            Style::STRONG.size(17.0).centred(),
        );
        ui.label(room, "light.out_how", Style::BODY.ink(GOLD).centred());
    }
}

/// Returns the room inside it. Unlike a panel, it lets clicks through to the field.
fn plate(ui: &mut Ui, foot: Vec2, size: Vec2, opacity: f32) -> Rect {
    let rect = Rect::new(foot.x - size.x / 2.0, foot.y - size.y, size.x, size.y);
    ui.float();
    ui.fill(rect, 10.0, BLACK.fade(0.85 * opacity));
    ui.outline(rect, 10.0, 1.0, GOLD.fade(0.4 * opacity));
    rect.inset(10.0)
}

fn cracks_left(ui: &mut Ui, row: Rect, left: u32, fatal: u32, opacity: f32) {
    let words = match left {
        0 => ui.word("crack.none_left"),
        1 => ui.word("crack.one_left"),
        _ => ui.say("crack.left", &[&left]),
    };
    let style = Style::STRONG.ink(TEXT.fade(opacity));
    let beads = fatal.min(MOST_CRACKS_SHOWN);
    let width = 22.0 * beads as f32 + 8.0 + ui.width_of(&words, style);
    let mut row = row.sized(width.min(row.w), row.h);
    for place in 0..beads {
        bead(ui, row.cut_left(22.0).centre(), 8.0 * opacity, place < left);
    }
    ui.text(row, &words, style.right());
}
