//! The end screen's right column: the score, what the run has earned, and what is nearly earned.

use crate::base::Id;
use crate::client::art::{DIM, GOLD, GREEN, Rect, VIOLET, WHITE};
use crate::client::navigation::Navigation;
use crate::client::rewards::{CARD_HEIGHT, feat_card, rewards_of};
use crate::client::ui::{Style, Ui};
use crate::content::{Feat, Rune, number};
use crate::runner::run_code::run_code;
use crate::sim::{Mode, World};
use crate::store::Progress;

const UNLOCK_HEIGHT: f32 = 30.0;

/// What a run has added to the profile.
#[derive(Default)]
pub struct Earned {
    pub runes: Vec<Id<Rune>>,
    pub feats: Vec<Id<Feat>>,
    /// The score that it had to beat.
    pub best_before: Option<u32>,
}

pub fn show(
    ui: &mut Ui,
    world: &World,
    earned: &Earned,
    progress: &Progress,
    column: Rect,
) -> Option<Navigation> {
    let content = world.content();
    let mut room = ui.panel(column, 16.0);
    score(ui, world, earned.best_before, &mut room);
    let mut copy = None;
    if world.setup().mode == Mode::Run {
        let code = run_code(world.setup());
        let label = ui.say("ending.code", &[&code]);
        if ui.choice("ending.code", room.cut_bottom(32.0), &label, DIM, true) {
            copy = Some(Navigation::CopyCode(code));
        }
        room.cut_bottom(10.0);
    }
    if world.setup().taken_over {
        let words = ui.word("ending.taken_over");
        ui.paragraph(&mut room, &words, Style::BODY.ink(VIOLET));
    }
    if let Some(&nearest) = progress.nearest_feats(content).first() {
        feat_card(ui, content, progress, nearest, room.cut_bottom(CARD_HEIGHT));
        ui.label(room.cut_bottom(22.0), "ending.nearest", Style::SMALL);
    }
    unlocks(ui, world, earned, room);
    copy
}

fn score(ui: &mut Ui, world: &World, best_before: Option<u32>, room: &mut Rect) {
    let score = world.score();
    ui.label(room.cut_top(18.0), "ending.score", Style::SMALL.centred());
    ui.text(
        room.cut_top(58.0),
        &score.to_string(),
        Style::TITLE.size(50.0).centred(),
    );
    let (standing, ink) = match best_before {
        _ if !world.setup().earns_unlocks() => (String::new(), DIM),
        None => (ui.word("ending.first_score"), DIM),
        Some(best) if score > best => (ui.say("ending.new_best", &[&best]), GREEN),
        Some(best) => (ui.say("ending.best", &[&best]), DIM),
    };
    ui.text(
        room.row(20.0, 8.0),
        &standing,
        Style::BODY.ink(ink).centred(),
    );
    let tally = world.tally();
    let rank = world.setup().rank(world.content());
    let mut counts = vec![
        ("ending.boss_count", tally.bosses_killed.len() as f32),
        ("ending.crafted", tally.crafted as f32),
    ];
    counts.extend((rank > 0).then_some(("ending.rank", rank as f32)));
    for (key, count) in counts {
        ui.pair(room.cut_top(22.0), &ui.word(key), &number(count), WHITE);
    }
    room.cut_top(8.0);
}

fn unlocks(ui: &mut Ui, world: &World, earned: &Earned, mut room: Rect) {
    let content = world.content();
    let mut lines = Vec::new();
    for &feat in &earned.feats {
        lines.push((content[feat].look, rewards_of(ui, content, feat), GOLD));
    }
    for &rune in &earned.runes {
        let words = ui.say("ending.unlocked", &[&content[rune].name]);
        lines.push((content[rune].look, words, VIOLET));
    }
    let rows = (room.h / UNLOCK_HEIGHT) as usize;
    let shown = if lines.len() > rows {
        rows.saturating_sub(1)
    } else {
        lines.len()
    };
    for (look, words, ink) in &lines[..shown] {
        let mut row = room.cut_top(UNLOCK_HEIGHT);
        ui.icon(*look, row.cut_left(30.0).inset(5.0), 1.0);
        ui.text(row, words, Style::BODY.ink(*ink));
    }
    if shown < lines.len() {
        let more = ui.say("ending.more", &[&(lines.len() - shown)]);
        ui.text(room.cut_top(UNLOCK_HEIGHT), &more, Style::BODY.ink(DIM));
    }
}
