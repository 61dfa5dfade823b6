//! The enemy's trees: what each has bought, what it is saving for, and what it is weak to.

mod threats;

use super::answers::{self, answers, whole_percent};
use crate::base::{Id, PlayerId, Vec2, math};
use crate::client::art::{DIM, EDGE, GREEN, Ink, PANEL, Rect, SKY, TEXT, WELL, WHITE, YELLOW};
use crate::client::symbols::tree_ink;
use crate::client::ui::{Style, Ui};
use crate::client::wording::weaknesses;
use crate::content::{Cause, Content, OrbColour, Upgrade, number};
use crate::sim::{Tree, World};
use threats::{chief_threats, ranked_name};

/// Returns whether it stays open.
pub fn trees(ui: &mut Ui, world: &World, player: PlayerId, chosen: &mut usize) -> bool {
    let Some(mut room) = ui.sheet("trees.title", 1240.0, 650.0) else {
        return false;
    };
    let content = world.content();
    let living = world.director().living_trees().collect::<Vec<_>>();
    let adjectives = |tree: &Tree| {
        tree.adjectives
            .iter()
            .map(|&id| content[id].name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    for (index, (&(id, tree), cell)) in living
        .iter()
        .zip(room.row(30.0, 12.0).grid(living.len().max(5), 30.0, 8.0))
        .enumerate()
    {
        let name = &content[tree.lineage].name;
        let about = || {
            tree.adjectives
                .iter()
                .map(|&id| format!("{}: {}", content[id].name, content[id].about))
                .collect::<Vec<_>>()
                .join("\n")
        };
        ui.tooltip(cell, name, about, tree_ink(world, Some(id)));
        let label = Some(format!("{name} · {}", adjectives(tree)))
            .filter(|label| ui.width_of(label, Style::BODY) < cell.w);
        if ui.choice(
            format!("tree.{index}"),
            cell,
            label.as_ref().unwrap_or(name),
            tree_ink(world, Some(id)),
            index == *chosen,
        ) {
            *chosen = index;
        }
    }
    match living.get(*chosen).or(living.last()) {
        Some(&(id, tree)) => {
            summary(
                ui,
                world,
                tree,
                room.cut_right(310.0),
                tree_ink(world, Some(id)),
            );
            room.cut_right(24.0);
            let nature = ui.say(
                "trees.nature",
                &[&content[tree.lineage].name, &adjectives(tree)],
            );
            // There is room to say what one adjective does. The tab's tooltip explains several.
            let meaning = if let [only] = tree.adjectives[..] {
                content[only].about.as_str()
            } else {
                ""
            };
            let fallback = tree
                .fallback
                .map(|id| ui.say("trees.fallback", &[&content[id].name]));
            let motives: Vec<_> = killers(content, tree).into_iter().chain(fallback).collect();
            let line = [nature.as_str(), meaning].join(" ");
            ui.text(
                room.cut_top(20.0),
                &line,
                Style::BODY.ink(tree_ink(world, Some(id))),
            );
            ui.text(
                room.row(16.0, 2.0),
                &motives.join(" "),
                Style::SMALL.ink(TEXT),
            );
            answers(ui, world, player, tree, room.cut_bottom(answers::HEIGHT));
            room.cut_bottom(4.0);
            branches(ui, world, tree, room, tree_ink(world, Some(id)));
        }
        None => ui.label(room, "trees.none", Style::BODY.centred()),
    }
    true
}

/// What the players lean on, as the tree has felt it.
fn killers(content: &Content, tree: &Tree) -> Option<String> {
    let text = &content.text;
    let leaning = content.rules.counters.as_ref()?.leaning.0;
    let mut causes = Vec::new();
    for cause in Cause::ALL {
        let share = tree.losses.share(cause);
        if share >= leaning {
            let share = whole_percent(share);
            causes.push(text.fill("trees.share", &[&text.of("cause", cause), &share]));
        }
    }
    (!causes.is_empty()).then(|| text.fill("trees.killed_by", &[&causes.join(", ")]))
}

/// What the players' losses have bought it, latest first.
fn spoils(content: &Content, tree: &Tree) -> String {
    let text = &content.text;
    let mut lines = Vec::new();
    for &(upgrade, swag) in tree.plunder.iter().rev() {
        let name = &content[upgrade].name;
        lines.push(text.fill("trees.plunder", &[name, &swag.name(content)]));
    }
    for &(upgrade, count, ruin) in tree.spoils.iter().rev() {
        let name = &content[upgrade].name;
        lines.push(text.fill("trees.spoil", &[name, &count, &content.part(ruin).name]));
    }
    lines.truncate(12);
    lines.join("\n")
}

/// The tree grows from left to right. It shows what is bought, and what could be bought next.
fn branches(ui: &mut Ui, world: &World, tree: &Tree, room: Rect, ink: Ink) {
    let content = world.content();
    let bids = tree.bids(world.content(), world.director().main_element());
    let shown: Vec<_> = tree
        .nodes
        .iter()
        .copied()
        .filter(|&id| tree.bought.contains(&id) || bids.iter().any(|bid| bid.upgrade == id))
        .collect();
    let threats = chief_threats(content, tree);
    let mut nodes = Vec::new();
    let mut rows = 0.0;
    lay_out(content, &shown, None, 0, &mut rows, &mut nodes);
    let columns = nodes
        .iter()
        .map(|node| node.depth)
        .max()
        .unwrap_or(0)
        .max(3) as f32
        + 1.0;
    let pitch = (room.h / rows.max(1.0)).min(40.0);
    let width = room.w / columns;
    let cell = |depth: u32, row: f32| {
        let centre = room.at(0.0, 0.5)
            + Vec2::new(
                width * (depth as f32 + 0.5),
                pitch * (row + 0.5 - rows / 2.0),
            );
        Rect::around(centre, width * 0.8, (pitch - 3.0).min(28.0))
    };
    for &Node {
        upgrade: id,
        depth,
        row,
    } in &nodes
    {
        let rect = cell(depth, row);
        let rank = id.map_or(1, |id| tree.rank_of(id));
        let is_goal = id.is_some() && tree.saving_for == id;
        let bid = bids.iter().find(|bid| Some(bid.upgrade) == id);
        if let Some(parent) =
            id.and_then(|id| nodes.iter().find(|node| node.upgrade == content[id].after))
        {
            curved_link(
                ui,
                cell(parent.depth, parent.row).at(1.0, 0.5),
                rect.at(0.0, 0.5),
                if rank > 0 { EDGE.mix(ink, 0.45) } else { WELL },
            );
        }
        let is_threat = id.is_some_and(|id| threats.contains(&id));
        let is_latest = id.is_some() && id == tree.bought.last().copied();
        let (fill, rim, letters) = if is_threat {
            (PANEL.mix(ink, 0.55), ink, WHITE)
        } else if is_latest {
            (PANEL.mix(WHITE, 0.12), WHITE, WHITE)
        } else if is_goal {
            (PANEL, YELLOW, YELLOW)
        } else if rank > 0 {
            (PANEL, EDGE.mix(ink, 0.3), TEXT)
        } else {
            (PANEL, PANEL, DIM.fade(0.8))
        };
        ui.fill(rect, rect.h / 2.0, fill);
        ui.outline(rect, rect.h / 2.0, 1.0, if is_latest { WHITE } else { rim });
        let name = id.map_or(&content[content.rules.trees.root].name, |id| {
            &content[id].name
        });
        let mut label = id.map_or(name.clone(), |id| ranked_name(content, tree, id));
        if is_latest && !is_goal {
            label = ui.say("trees.new", &[&label]);
        }
        if let Some(bid) = bid
            && is_goal
        {
            label = ui.say(
                "trees.saving",
                &[
                    &label,
                    &number(tree.points.floor()),
                    &number(bid.cost.ceil()),
                ],
            );
        }
        let style = Style::BODY.size((rect.h * 0.7).min(13.0)).ink(letters);
        ui.text(rect.sized(rect.w - 12.0, rect.h), &label, style.centred());
        if let Some(id) = id {
            let price = bid
                .map(|bid| format!("\n{}", ui.say("trees.price", &[&number(bid.cost.ceil())])))
                .unwrap_or_default();
            ui.tooltip(
                rect,
                name,
                || content.describe(1.0).upgrade(&content[id]) + price.as_str(),
                ink,
            );
        }
    }
}

struct Node {
    /// None for the root.
    upgrade: Option<Id<Upgrade>>,
    depth: u32,
    row: f32,
}

/// Each leaf takes the next row, and each parent stands level with the middle of its children.
fn lay_out(
    content: &Content,
    shown: &[Id<Upgrade>],
    node: Option<Id<Upgrade>>,
    depth: u32,
    rows: &mut f32,
    nodes: &mut Vec<Node>,
) {
    let first = *rows;
    for &child in shown.iter().filter(|&&child| content[child].after == node) {
        lay_out(content, shown, Some(child), depth + 1, rows, nodes);
    }
    *rows = rows.max(first + 1.0);
    nodes.push(Node {
        upgrade: node,
        depth,
        row: (first + *rows - 1.0) / 2.0,
    });
}

fn curved_link(ui: &mut Ui, from: Vec2, to: Vec2, ink: Ink) {
    let point = |n: u8| {
        let share = f32::from(n) / 10.0;
        Vec2::new(
            math::lerp(from.x, to.x, share),
            math::lerp(from.y, to.y, share * share * (3.0 - 2.0 * share)),
        )
    };
    for n in 0..10 {
        ui.line(point(n), point(n + 1), 1.4, ink);
    }
}

fn summary(ui: &mut Ui, world: &World, tree: &Tree, mut room: Rect, ink: Ink) {
    let content = world.content();
    let all = tree.bought.len() as u16;
    let [time, stolen] = room.cut_bottom(22.0).columns(0.0);
    ui.text(
        time,
        &ui.say("trees.from_time", &[&number(tree.points_from_time.floor())]),
        Style::BODY,
    );
    ui.text(
        stolen,
        &ui.say("trees.stolen", &[&number(tree.points_stolen.floor())]),
        Style::BODY.ink(SKY).right(),
    );
    if !tree.spoils.is_empty() || !tree.plunder.is_empty() {
        ui.tooltip(
            stolen,
            &ui.word("trees.spoils"),
            || spoils(content, tree),
            SKY,
        );
    }
    let bar = room.cut_bottom(9.0);
    ui.bar(bar, 1.0, OrbColour::Blue.into());
    ui.bar(
        bar,
        tree.points_from_time / (tree.points_from_time + tree.points_stolen).max(1.0),
        ink,
    );
    ui.label(room.cut_bottom(26.0), "trees.points", Style::SMALL);

    let shapes = tree.shapes(content, all);
    threats::show(ui, tree, &mut room, ink);
    ui.label(room.cut_top(20.0), "trees.sends", Style::SMALL);
    let cells = room.row(30.0, 8.0).grid(shapes.len().max(9), 30.0, 2.0);
    for (&id, cell) in shapes.iter().zip(cells) {
        ui.tooltip(
            cell,
            &content[id].name,
            || {
                content
                    .describe(1.0)
                    .entry(&content[id].about, &content[id].kit)
            },
            ink,
        );
        ui.tinted(content[id].look, cell.inset(3.0), Vec2::new(0.0, -1.0), ink);
    }
    ui.label(room.cut_top(20.0), "trees.weak_to", Style::SMALL);
    for line in weaknesses(content, &tree.loadout(content, all), &shapes) {
        ui.paragraph(&mut room, &line, Style::BODY.size(12.5).ink(GREEN));
        room.cut_top(3.0);
    }
}
