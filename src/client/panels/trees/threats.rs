//! What matters most about a tree: its three chief threats and its latest change, each with what beats it.

use crate::base::Id;
use crate::client::art::{GREEN, Ink, PANEL, Rect, WHITE};
use crate::client::ui::{Style, Ui, roman};
use crate::client::wording::remedy;
use crate::content::{Content, Upgrade};
use crate::sim::Tree;

const CHIEF_THREATS: usize = 3;

/// The upgrades whose ranks add most to its pressure, the greatest first.
pub fn chief_threats(content: &Content, tree: &Tree) -> Vec<Id<Upgrade>> {
    let weight = |id: &Id<Upgrade>| content[*id].pressure.0 * tree.rank_of(*id) as f32;
    let mut bought = tree.nodes.clone();
    bought.retain(|id| tree.bought.contains(id));
    bought.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    bought.truncate(CHIEF_THREATS);
    bought
}

pub fn ranked_name(content: &Content, tree: &Tree, id: Id<Upgrade>) -> String {
    let upgrade = &content[id];
    match tree.rank_of(id) {
        rank @ 1.. if upgrade.ranks.0 > 1 => format!("{} {}", upgrade.name, roman(rank)),
        _ => upgrade.name.clone(),
    }
}

/// Takes its room from the top of `room`.
pub fn show(ui: &mut Ui, tree: &Tree, room: &mut Rect, ink: Ink) {
    ui.label(room.cut_top(20.0), "trees.threats", Style::SMALL);
    let Some(&latest) = tree.bought.last() else {
        return ui.label(room.row(20.0, 10.0), "trees.nothing_yet", Style::BODY);
    };
    for id in chief_threats(ui.content(), tree) {
        card(ui, tree, id, room.row(40.0, 4.0), ink);
    }
    ui.label(room.cut_top(20.0), "trees.latest", Style::SMALL);
    card(ui, tree, latest, room.row(40.0, 4.0), WHITE);
}

fn card(ui: &mut Ui, tree: &Tree, id: Id<Upgrade>, rect: Rect, ink: Ink) {
    let content = ui.content();
    let upgrade = &content[id];
    ui.fill(rect, 7.0, PANEL.mix(ink, 0.12));
    ui.outline(rect, 7.0, 1.0, ink);
    let about = || content.describe(1.0).upgrade(upgrade);
    ui.tooltip(rect, &upgrade.name, about, ink);
    let mut inside = rect.sized(rect.w - 20.0, rect.h - 6.0);
    let name = ranked_name(content, tree, id);
    ui.text(inside.cut_top(19.0), &name, Style::STRONG);
    let answer = ui.say("forecast.beat", &[&remedy(content, upgrade)]);
    ui.text(inside, &answer, Style::SMALL.ink(GREEN));
}
