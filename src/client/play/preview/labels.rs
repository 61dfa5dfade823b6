//! The words by the cursor: what a card or a boost would change and cost, and which towers would gain.

use super::Preview;
use crate::base::Vec2;
use crate::client::art::{CYAN, DIM, GREEN, Ink, ORANGE, PANEL, RED, Rect, TEXT, WHITE, YELLOW};
use crate::client::hud::boost_terms;
use crate::client::interaction::{Held, Interaction};
use crate::client::scene::Camera;
use crate::client::ui::{Style, Ui};
use crate::client::wording::{before_and_after, list_orbs, signed_percent};
use crate::content::describe::percent;
use crate::content::{ModuleKind, OrbColour, Orbs, number};
use crate::sim::{Card, CardUse, Fusion, Structure, World};

const LINE_HEIGHT: f32 = 17.0;
const PADDING: f32 = 7.0;
/// Any further links are left to the side bar.
const MOST_LINKS_NAMED: usize = 3;

type Line = (String, Ink);

pub fn show_labels(
    ui: &mut Ui,
    world: &World,
    camera: &Camera,
    interaction: &Interaction,
    preview: Option<&Preview>,
) {
    if let Some(preview) = preview {
        preview.show_gains(ui, camera);
        let lines = preview.lines(ui, world);
        let ground = on_screen(ui, camera, preview.ground(world));
        callout(ui, ground, &lines, preview.tint());
    } else if interaction.held == Some(Held::Empower) {
        let tile = camera.to_world(ui.input.pointer).tile();
        if let Some((_, structure)) = world.structure_at(tile) {
            let price = structure.empower_price(&world.rules().structures);
            let price = Orbs::of(OrbColour::Red, price);
            let can_pay = world.check_price(interaction.player, price).is_ok();
            let terms = boost_terms(world, structure).into_iter();
            let mut lines: Vec<_> = terms.map(|line| (line, TEXT)).collect();
            lines.push((cost(ui, price), if can_pay { WHITE } else { RED }));
            let ground = on_screen(ui, camera, ground_of(structure));
            callout(ui, ground, &lines, RED);
        }
    }
}

impl Preview {
    /// In tiles.
    fn ground(&self, world: &World) -> Rect {
        let standing = world.structure_at(self.placement.at);
        match (&self.card_use, standing) {
            (CardUse::Build(built), _) => ground_of(built),
            (CardUse::Fuse(_) | CardUse::FitHead(..), Some((_, standing))) => ground_of(standing),
            _ => Rect::around(self.placement.at.centre(), 1.0, 1.0),
        }
    }

    /// A badge on each tower that would change.
    fn show_gains(&self, ui: &mut Ui, camera: &Camera) {
        for tower in &self.towers {
            let Some(gain) = tower.gain else {
                continue;
            };
            let words = ui.say("placing.strength", &[&signed_percent(gain)]);
            let ink = match (gain * 100.0).round() {
                1.0.. => GREEN,
                ..0.0 => RED,
                _ => DIM,
            };
            let middle = camera.to_screen(tower.after.core.pos) * (1.0 / ui.scale);
            let badge = Rect::around(middle, ui.width_of(&words, Style::BODY) + 12.0, 19.0);
            if ui.screen.contains(badge.at(0.0, 0.0)) && ui.screen.contains(badge.at(1.0, 1.0)) {
                ui.float();
                ui.frame(badge, 9.0, ink, true);
                ui.text(badge, &words, Style::BODY.ink(WHITE).centred());
            }
        }
        ui.float();
    }

    /// A loss is never shown without its cause.
    fn why_weaker(&self, ui: &Ui, world: &World) -> Option<String> {
        let loses = |gain: f32| (gain * 100.0).round() < 0.0;
        let mut towers = self.towers.iter();
        let loser = towers.find(|tower| tower.gain.is_some_and(loses))?;
        let body = loser.after.view();
        let wants = body.structure()?.card.wants.as_ref();
        let dislikes = wants.and_then(|wants| wants.dislikes);
        Some(match (&self.card_use, dislikes) {
            (CardUse::Build(_), Some(stat)) => {
                let share = percent(world.rules().towers.dislike_a_module.0);
                let stat = world.content().text.of("stat", stat);
                ui.say("placing.weaker_dislike", &[&share, &stat])
            }
            (CardUse::FitHead(..), _) => ui.word("placing.weaker_head"),
            _ => ui.word("placing.weaker"),
        })
    }

    fn lines(&self, ui: &Ui, world: &World) -> Vec<Line> {
        let content = world.content();
        let mut lines = Vec::new();
        match &self.card_use {
            CardUse::Fuse(fusion) => lines = fusion_lines(ui, world, fusion),
            CardUse::FitHead(id, socket) => {
                let tower = world.bodies().get(*id).and_then(|body| body.tower());
                if let Some(Some(old)) = tower.and_then(|tower| tower.heads.get(*socket)) {
                    let name = content.part(old.part).name;
                    let words = ui.say("placing.replaces", &[&name, &number(old.power)]);
                    lines.push((words, ORANGE));
                }
            }

            CardUse::Build(built) if built.tower.is_some() => {
                let modules = world.neighbours(built).len();
                if modules > 0 {
                    lines.push((ui.say("placing.reaches", &[&modules]), TEXT));
                }
                if world.foundation_price() > 0 {
                    let words = ui.say("placing.foundation", &[&world.foundation_price()]);
                    lines.push((words, ORANGE));
                }
            }
            CardUse::Build(_) if self.card.head().is_some() && self.verdict.is_ok() => {
                lines.push((ui.word("placing.attack_module"), WHITE));
            }
            CardUse::Build(_) | CardUse::Read(_) => {}
        }
        lines.extend(self.why_weaker(ui, world).map(|why| (why, ORANGE)));
        for link in self.links.iter().take(MOST_LINKS_NAMED) {
            let cause = &content[link.cause].name;
            let effect = &content[link.effect].name;
            lines.push((ui.say("placing.link", &[cause, effect]), YELLOW));
        }
        match self.verdict {
            Err(why) => lines.push((why.explain(&content.text), RED.mix(WHITE, 0.5))),
            // With nothing else to say, the price is the one on the build bar.
            Ok(()) if self.price.total() > 0 && !lines.is_empty() => {
                lines.push((cost(ui, self.price), WHITE));
            }
            Ok(()) => {}
        }
        lines
    }
}

fn fusion_lines(ui: &Ui, world: &World, fusion: &Fusion) -> Vec<Line> {
    let content = world.content();
    let after = &fusion.card;
    let is_the_part = |card: &&Card| card.part == after.part && card.power == fusion.power_before;
    let standing = world.bodies().body(fusion.body).structure();
    let Some(before) = standing.and_then(|structure| structure.cards().find(is_the_part)) else {
        return Vec::new();
    };
    let power = before_and_after(&number(before.power), &number(after.power));
    let [stable_before, stable_after] =
        [before, after].map(|card| (card.stability * 100.0).round() / 100.0);
    let stability = before_and_after(&percent(stable_before), &percent(stable_after));
    let stability_ink = if stable_after < stable_before {
        ORANGE
    } else {
        TEXT
    };
    let name = content.part(after.part).name;
    let mut lines = vec![
        (ui.say("placing.fuse", &[&name]), CYAN),
        (ui.say("change.power", &[&power]), GREEN),
        (ui.say("change.stability", &[&stability]), stability_ink),
    ];
    if let Some(id) = after.mutation
        && before.mutation.is_none()
    {
        lines.push((ui.say("placing.inherits", &[&content[id].name]), GREEN));
    }
    if let Some(id) = after.module()
        && matches!(content[id].kind, ModuleKind::Exotic(_))
    {
        lines.push((ui.word("placing.exotic"), ORANGE));
    }
    lines
}

fn cost(ui: &Ui, price: Orbs) -> String {
    ui.say("price.costs", &[&list_orbs(&ui.content().text, price)])
}

/// In tiles.
fn ground_of(structure: &Structure) -> Rect {
    let size = structure.half_size() * 2.0;
    Rect::around(structure.centre(), size.x, size.y)
}

fn on_screen(ui: &Ui, camera: &Camera, tiles: Rect) -> Rect {
    let corners = [tiles.at(0.0, 0.0), tiles.at(1.0, 1.0)];
    let [from, to] = corners.map(|corner| camera.to_screen(corner));
    Rect::between(from, to).scaled(1.0 / ui.scale)
}

/// A plate of lines under `ground`, kept on the screen.
fn callout(ui: &mut Ui, ground: Rect, lines: &[Line], ink: Ink) {
    if lines.is_empty() {
        return;
    }
    let style = Style::BODY.size(12.5).centred();
    let widths = lines.iter().map(|(words, _)| ui.width_of(words, style));
    let width = widths.fold(0.0, f32::max) + 3.0 * PADDING;
    let height = lines.len() as f32 * LINE_HEIGHT + PADDING;
    // It stands off a little, to leave the nearest hints and towers in sight.
    let top = ground.at(0.5, 1.0) + Vec2::new(0.0, 44.0);
    let plate = Rect::new(
        (top.x - width / 2.0).min(ui.screen.w - width).max(0.0),
        top.y.min(ui.screen.h - height).max(0.0),
        width,
        height,
    );
    if plate.y > ground.bottom() {
        let stem_end = Vec2::new(top.x, plate.y);
        ui.line(ground.at(0.5, 1.0), stem_end, 1.0, ink.fade(0.6));
    }
    ui.float();
    ui.fill(plate, 7.0, PANEL.fade(0.94));
    ui.outline(plate, 7.0, 1.0, ink.fade(0.7));
    let mut room = plate.inset(PADDING / 2.0);
    for (words, ink) in lines {
        ui.text(room.cut_top(LINE_HEIGHT), words, style.ink(*ink));
    }
    ui.float();
}
