//! Which of a player's towers and recipes get through to a tree.

use crate::base::PlayerId;
use crate::client::art::{GREEN, RED, RIGHT, Rect, TEXT};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::describe::percent;
use crate::content::{Part, Tag};
use crate::sim::{Defences, Tree, World};

pub(super) const HEIGHT: f32 = 2.0 * ROW_HEIGHT;
const ROW_HEIGHT: f32 = 22.0;
/// A weapon answers a tree if this share of its damage gets through, and is countered under the second.
const ANSWERS: f32 = 0.8;
const COUNTERED: f32 = 0.6;

struct Matchup {
    part: Part,
    /// The share of its damage that gets through. None for a module that reveals the cloaked.
    share: Option<f32>,
}

pub(super) fn answers(ui: &mut Ui, world: &World, player: PlayerId, tree: &Tree, mut room: Rect) {
    let defences = Defences::of(world.content(), tree);
    let towers = of_towers(world, &defences);
    row(ui, "trees.your_towers", &towers, room.cut_top(ROW_HEIGHT));
    let recipes = of_recipes(world, player, &defences);
    row(ui, "trees.your_recipes", &recipes, room);
}

/// The towers that stand, gathered by their first head, best first.
fn of_towers(world: &World, defences: &Defences) -> Vec<Matchup> {
    let mut kinds: Vec<(Part, Vec<f32>)> = Vec::new();
    for (body, structure) in world.structures() {
        let Some(head) = structure.heads().next() else {
            continue;
        };
        let share = defences.against_tower(world.content(), body);
        match kinds.iter_mut().find(|(part, _)| *part == head.part) {
            Some((_, shares)) => shares.push(share),
            None => kinds.push((head.part, vec![share])),
        }
    }
    let means = kinds
        .into_iter()
        .map(|(part, shares)| (part, shares.iter().sum::<f32>() / shares.len() as f32));
    best_first(means.collect())
}

/// The heads that the player knows, best first, after any module that the tree calls for.
fn of_recipes(world: &World, player: PlayerId, defences: &Defences) -> Vec<Matchup> {
    let content = world.content();
    let mut matchups = Vec::new();
    let mut heads = Vec::new();
    for &part in world
        .book()
        .iter()
        .filter(|&&part| world.knows(player, part))
    {
        match part {
            Part::Head(head) => heads.extend(
                defences
                    .against_head(content, head)
                    .map(|share| (part, share)),
            ),
            Part::Module(id)
                if defences.is_cloaked() && content[id].kit.tags.contains(&Tag::Detector) =>
            {
                matchups.push(Matchup { part, share: None })
            }
            _ => {}
        }
    }
    matchups.extend(best_first(heads));
    matchups
}

fn best_first(mut shares: Vec<(Part, f32)>) -> Vec<Matchup> {
    shares.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let matchup = |(part, share)| Matchup {
        part,
        share: Some(share),
    };
    shares.into_iter().map(matchup).collect()
}

pub(super) fn whole_percent(share: f32) -> String {
    percent((share * 100.0).round() / 100.0)
}

/// As many as fit.
fn row(ui: &mut Ui, heading: &str, matchups: &[Matchup], mut room: Rect) {
    ui.label(room.cut_left(100.0), heading, Style::SMALL);
    for &Matchup { part, share } in matchups {
        let card = ui.content().part(part);
        let (label, about) = match share.map(whole_percent) {
            Some(share) => (
                ui.say("trees.share", &[&card.name, &share]),
                ui.say("trees.gets_through", &[&share]),
            ),
            None => (card.name.to_owned(), ui.word("trees.detects")),
        };
        let (sign, ink) = match share {
            Some(share) if share < COUNTERED => (Some(Icon::Cross), RED),
            Some(share) if share < ANSWERS => (None, TEXT),
            _ => (Some(Icon::Tick), GREEN),
        };
        let width = ui.width_of(&label, Style::BODY) + 52.0;
        if width > room.w {
            return;
        }
        let mut cell = room.cut_left(width);
        ui.tooltip(cell, card.name, || about, ink);
        ui.icon(card.look, cell.cut_left(22.0).sized(14.0, 14.0), 1.0);
        ui.text(cell.cut_left(width - 50.0), &label, Style::BODY.ink(ink));
        if let Some(sign) = sign {
            ui.tinted(sign.id(), cell.cut_left(16.0).sized(11.0, 11.0), RIGHT, ink);
        }
    }
}
