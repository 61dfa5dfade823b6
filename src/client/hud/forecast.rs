//! Who comes next, from where, what is new about them and what beats it.

use crate::base::{Id, Ticks, Vec2};
use crate::client::art::{EDGE, GREEN, Ink, PANEL, RIGHT, Rect, TEXT, WHITE};
use crate::client::input::Bind;
use crate::client::scene::BossMoment;
use crate::client::symbols::{Icon, tree_ink};
use crate::client::ui::{Style, Ui, roman};
use crate::client::wording::remedy;
use crate::content::{Boss, Content, Upgrade};
use crate::sim::{Tree, Wave, World};

const ROWS: usize = 2;
const ROW_HEIGHT: f32 = 52.0;
const GAP: f32 = 4.0;
pub(super) const HEIGHT: f32 = ROWS as f32 * (ROW_HEIGHT + GAP);
/// A boss is shown so many rounds ahead, and a tree is new for so many.
const BOSS_NOTICE: u32 = 2;
const NEW_TREE: u32 = 4;
/// An answer to the players stays the news until the tree has bought so many things since.
const STILL_NEWS: usize = 3;

/// The soonest is lowest.
pub fn forecast(ui: &mut Ui, world: &World, mut room: Rect) {
    // A boss's title card takes its place.
    if BossMoment::of(world).is_some() {
        return;
    }
    let boss = world
        .next_boss()
        .filter(|next| next.round <= world.round() + BOSS_NOTICE);
    let mut next_row = || {
        room.cut_bottom(GAP);
        room.cut_bottom(ROW_HEIGHT)
    };
    for wave in world
        .waves()
        .iter()
        .take(ROWS - usize::from(boss.is_some()))
    {
        wave_row(ui, world, wave, next_row());
    }
    if let Some(next) = boss {
        let round = world.rules().run.round.ticks();
        let comes_at = Ticks((next.round - 1).saturating_mul(round.0));
        boss_row(ui, next.boss, comes_at - world.now(), next_row());
    }
}

/// Draws its plate and its first line. Returns the room for its picture, and for the rest of its words.
fn begin_row(ui: &mut Ui, row: Rect, title: &str, wait: Ticks, ink: Ink) -> (Rect, Rect) {
    ui.fill(row, 8.0, PANEL.fade(0.88));
    ui.cover(row);
    ui.outline(row, 8.0, 1.0, EDGE.mix(ink, 0.35));
    let mut room = row.inset(3.0);
    let picture = room.cut_left(room.h);
    room.cut_left(5.0);
    room.cut_right(5.0);
    let mut heading = room.cut_top(17.0);
    let when = match wait.seconds().round() as u32 {
        0..=1 => ui.word("forecast.now"),
        seconds => ui.say("field.seconds", &[&seconds]),
    };
    ui.text(
        heading.cut_right(40.0),
        &when,
        Style::BODY.ink(WHITE).right(),
    );
    ui.text(heading, title, Style::BODY.ink(ink.mix(WHITE, 0.35)));
    (picture, room)
}

fn boss_row(ui: &mut Ui, id: Id<Boss>, wait: Ticks, row: Rect) {
    let content = ui.content();
    let boss = &content[id];
    let ink = ui.canvas.ink_of(boss.look);
    let (picture, mut words) = begin_row(ui, row, &boss.name, wait, ink);
    ui.icon(boss.look, picture.inset(4.0), 1.0);
    let hint = match content.tasks_of(id).first() {
        Some(&task) => &content[task].says,
        None => &boss.about,
    };
    ui.paragraph(&mut words, hint, Style::SMALL.size(10.7).ink(GREEN));
}

fn wave_row(ui: &mut Ui, world: &World, wave: &Wave, row: Rect) {
    let content = world.content();
    let tree = world.director().tree(wave.breed.tree);
    let ink = tree_ink(world, Some(wave.breed.tree));
    let name = &content[tree.lineage].name;
    let title = ui.say("forecast.who", &[name, &wave.count]);
    let (picture, mut words) = begin_row(ui, row, &title, wave.opens_at - world.now(), ink);
    compass(ui, tree, wave, picture, ink);

    let adjectives: Vec<_> = tree
        .adjectives
        .iter()
        .map(|&id| &*content[id].name)
        .collect();
    let adjectives = adjectives.join(", ");
    let bought = tree.first_purchases(wave.breed.purchases);
    let novelty = novelty(content, bought);
    let new_tree = ui.say("forecast.new_tree", &[&adjectives]);
    let style = Style::SMALL.ink(TEXT);
    let is_new_tree = world.round() < tree.born_round + NEW_TREE && tree.born_round > 1;
    let news = match novelty {
        _ if is_new_tree && ui.width_of(&new_tree, style) <= words.w => new_tree,
        Some(id) if content[id].ranks.0 > 1 => {
            let rank = bought.iter().filter(|&&each| each == id).count() as u32;
            ui.say(
                "forecast.new",
                &[&format!("{} {}", content[id].name, roman(rank))],
            )
        }
        Some(id) => ui.say("forecast.new", &[&content[id].name]),
        None => ui.word("forecast.plain"),
    };
    ui.text(words.cut_top(14.5), &news, style);
    let remedy = match novelty {
        Some(id) => remedy(content, &content[id]),
        None => ui.word("beats.anything"),
    };
    ui.text(
        words,
        &ui.say("forecast.beat", &[&remedy]),
        style.ink(GREEN),
    );

    let nature = ui.say("trees.nature", &[name, &adjectives]);
    let about = ui.say("forecast.about", &[&nature, &ui.key_of(Bind::Trees)]);
    ui.tooltip(row, name, || about, ink);
}

/// One of its members, with an arrow coming in from each side that it will come from.
fn compass(ui: &mut Ui, tree: &Tree, wave: &Wave, picture: Rect, ink: Ink) {
    let content = ui.content();
    let shapes = tree.shapes(content, wave.breed.purchases);
    if let Some(&shape) = shapes.last() {
        ui.tinted(content[shape].look, picture.sized(12.0, 12.0), RIGHT, ink);
    }
    for look in tree.adjectives.iter().filter_map(|&id| content[id].look) {
        ui.tinted(look, picture.sized(24.0, 24.0), RIGHT, ink);
    }
    for &bearing in &wave.bearings {
        let side = Vec2::from_angle(bearing);
        let arrow = Rect::around(picture.centre() + side * 18.0, 9.0, 9.0);
        ui.tinted(Icon::Arrow.id(), arrow, side * -1.0, WHITE);
    }
}

/// Its latest answer to the players if that is recent, or else its latest purchase.
fn novelty(content: &Content, bought: &[Id<Upgrade>]) -> Option<Id<Upgrade>> {
    let mut recent = bought.iter().rev().take(STILL_NEWS);
    let answer = recent.find(|&&id| content[id].answered().is_some());
    answer.or(bought.last()).copied()
}
