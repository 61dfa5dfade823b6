//! Feats and medals, as the menus, a run and its end all show them.

use crate::base::Id;
use crate::client::art::{DIM, GOLD, Ink, RIGHT, Rect, VIOLET, WHITE};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Feat, Trial, Unlock, number};
use crate::store::{Medal, Progress};

pub const CARD_HEIGHT: f32 = 100.0;
pub const MEDALS_HEIGHT: f32 = 3.0 * MEDAL_HEIGHT;
const MEDAL_HEIGHT: f32 = 26.0;

/// What a feat gives, in words.
pub fn rewards_of(ui: &Ui, content: &Content, feat: Id<Feat>) -> String {
    let name = |unlock: &Unlock| match *unlock {
        Unlock::Keeper(keeper) => ui.say("feats.keeper", &[&content[keeper].name]),
        Unlock::Land(land) => ui.say("feats.land", &[&content[land].name]),
        Unlock::Mode(mode) => ui.say("feats.mode", &[&content[mode].name]),
        Unlock::Oaths => ui.word("feats.oaths"),
        Unlock::Recipe(part) => ui.say("feats.recipe", &[&content.part(part).name]),
    };
    content[feat]
        .unlocks
        .iter()
        .map(name)
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn feat_card(ui: &mut Ui, content: &Content, progress: &Progress, id: Id<Feat>, cell: Rect) {
    let feat = &content[id];
    let is_done = progress.has_done(id);
    ui.frame(cell, 8.0, if is_done { GOLD } else { DIM }, false);
    let mut inside = cell.sized(cell.w - 20.0, cell.h - 12.0);
    let mut heading = inside.cut_top(24.0);
    ui.icon(feat.look, heading.cut_left(28.0).sized(22.0, 22.0), 1.0);
    let so_far = progress.toward(content, id);
    if is_done {
        ui.tinted(Icon::Tick.id(), heading.cut_right(18.0), RIGHT, GOLD);
    } else {
        let count = ui.say(
            "feats.so_far",
            &[&number(so_far.floor()), &number(feat.goal.0)],
        );
        let width = ui.width_of(&count, Style::SMALL) + 4.0;
        ui.text(heading.cut_right(width), &count, Style::SMALL.right());
    }
    ui.text(heading, &feat.name, Style::STRONG.size(14.0));
    let ink = if is_done {
        GOLD
    } else {
        ui.canvas.ink_of(feat.look)
    };
    ui.bar(inside.cut_bottom(4.0), so_far / feat.goal.0, ink);
    let rewards = rewards_of(ui, content, id);
    ui.text(
        inside.cut_bottom(22.0),
        &rewards,
        Style::BODY.size(12.5).ink(VIOLET),
    );
    ui.paragraph(&mut inside, &feat.task(), Style::BODY.size(12.5));
}

pub fn medal_ink(medal: Medal) -> Ink {
    match medal {
        Medal::Bronze => Ink::hex(0xd98a4a),
        Medal::Silver => Ink::hex(0xd5dcf0),
        Medal::Gold => GOLD,
    }
}

/// What each medal asks. Those up to `earned` are lit.
pub fn medals(ui: &mut Ui, trial: &Trial, earned: Option<Medal>, mut room: Rect) {
    for (medal, task) in [
        (Medal::Bronze, ui.word("trial.clear_it")),
        (Medal::Silver, trial.silver.task()),
        (Medal::Gold, trial.gold.task()),
    ] {
        let mut row = room.cut_top(MEDAL_HEIGHT);
        let is_earned = earned >= Some(medal);
        let icon = if is_earned {
            Icon::Medal
        } else {
            Icon::NoMedal
        };
        ui.tinted(
            icon.id(),
            row.cut_left(28.0).sized(22.0, 22.0),
            RIGHT,
            medal_ink(medal),
        );
        let style = Style::BODY.size(13.5);
        ui.text(row, &task, if is_earned { style.ink(WHITE) } else { style });
    }
}
