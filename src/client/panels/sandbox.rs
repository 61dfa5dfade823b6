//! The sandbox's toybox: any card, enemy, boss, piece of gear or boon, for nothing.

use crate::base::Id;
use crate::client::art::{CYAN, GREEN, ORANGE, Rect, VIOLET, WHITE};
use crate::client::play::{Desk, Held};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Look, ModuleKind, Part};
use crate::sim::{Order, Wish};

const SHELVES: [&str; 6] = [
    "toybox.towers",
    "toybox.modules",
    "toybox.procs",
    "toybox.enemies",
    "toybox.gear",
    "toybox.boons",
];

#[derive(Default)]
pub struct Toybox {
    shelf: usize,
    first_row: usize,
    /// Each counts up from its least value.
    power: u8,
    count: u8,
    round: u16,
    pub wants_to_save: bool,
    pub wants_gallery: bool,
}

enum Toy {
    Hold(Held),
    Wish(Wish),
}

impl Toybox {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let Some(mut room) = ui.sheet("toybox.title", 1200.0, 640.0) else {
            return false;
        };
        for (index, (key, cell)) in SHELVES
            .into_iter()
            .zip(room.row(32.0, 12.0).columns::<6>(6.0))
            .enumerate()
        {
            if ui.choice(key, cell, &ui.word(key), CYAN, self.shelf == index) {
                (self.shelf, self.first_row) = (index, 0);
            }
        }
        let [power, count, round, clear, gallery, save] = room.cut_bottom(40.0).columns(18.0);
        self.power = dial(ui, "toybox.power", power, self.power.into(), 26) as u8;
        self.count = dial(ui, "toybox.count", count, self.count.into(), 99) as u8;
        self.round = dial(ui, "toybox.round", round, self.round, 129);
        desk.orders.extend(
            ui.button("toybox.clear", clear, ORANGE)
                .then_some(Order::Sandbox(Wish::ClearEnemies)),
        );
        (self.wants_gallery, self.wants_to_save) = (
            ui.button("toybox.gallery", gallery, VIOLET),
            ui.button("toybox.save", save, GREEN),
        );
        room.cut_bottom(12.0);
        let toys = self.toys(ui);
        for (index, cell) in ui.scrolling(room, toys.len(), (6, 38.0), &mut self.first_row) {
            let (id, look, name, words, toy) = &toys[index];
            let mut inside = cell.inset(8.0);
            ui.frame(cell, 7.0, ui.canvas.ink_of(*look), ui.hovers(cell));
            ui.icon(*look, inside.cut_left(30.0).cut_left(22.0), 1.0);
            ui.text(inside, name, Style::BODY.ink(WHITE));
            ui.tooltip(cell, name, || words.clone(), ui.canvas.ink_of(*look));
            match toy {
                _ if !ui.clicked(format!("toy.{id}"), cell) => {}
                Toy::Wish(wish) => desk.orders.push(Order::Sandbox(wish.clone())),
                Toy::Hold(held) => {
                    desk.held = Some(*held);
                    return false;
                }
            }
        }
        !self.wants_to_save
    }

    fn toys(&self, ui: &Ui) -> Vec<(&'static str, Id<Look>, String, String, Toy)> {
        let (content, words) = (ui.content(), ui.content().describe(1.0));
        let shelf_of = |part: Part| {
            if let Part::Module(id) = part {
                1 + usize::from(content[id].kind == ModuleKind::Proc)
            } else {
                0
            }
        };
        let card = |part| {
            (
                content.part(part).id,
                content.part(part).look,
                content.part(part).name.into(),
                words.part(part),
                Toy::Hold(Held::Free(part, self.power + 1)),
            )
        };
        match self.shelf {
            0..=2 => content
                .parts()
                .filter(|&part| shelf_of(part) == self.shelf)
                .map(card)
                .collect(),
            3 => {
                let dummy = (
                    "dummy",
                    Icon::Skull.id(),
                    ui.word("toybox.dummy"),
                    ui.word("toybox.dummy_about"),
                    Toy::Hold(Held::Dummy),
                );
                let send = |id| Toy::Hold(Held::Enemies(id, self.count + 1, self.round + 1));
                let shapes = content.shapes.iter().map(|(id, shape)| {
                    (
                        id.as_str(),
                        shape.look,
                        shape.name.clone(),
                        words.entry(&shape.about, &shape.kit),
                        send(id),
                    )
                });
                let bosses = content.bosses.iter().map(|(id, boss)| {
                    (
                        id.as_str(),
                        boss.look,
                        boss.name.clone(),
                        words.boss(boss),
                        Toy::Hold(Held::Boss(id)),
                    )
                });
                [dummy].into_iter().chain(shapes).chain(bosses).collect()
            }
            4 => content
                .gear
                .iter()
                .map(|(id, gear)| {
                    (
                        id.as_str(),
                        gear.look,
                        gear.name.clone(),
                        words.gear(gear),
                        Toy::Wish(Wish::Gear(id)),
                    )
                })
                .collect(),
            _ => content
                .boons
                .iter()
                .map(|(id, boon)| {
                    (
                        id.as_str(),
                        boon.look,
                        boon.name.clone(),
                        words.boon(boon),
                        Toy::Wish(Wish::Boon(id)),
                    )
                })
                .collect(),
        }
    }
}

/// A slider from 0 to `most`, which is shown counting from 1.
fn dial(ui: &mut Ui, key: &str, mut rect: Rect, value: u16, most: u16) -> u16 {
    ui.text(
        rect.cut_top(18.0),
        &ui.say(key, &[&(value + 1)]),
        Style::BODY,
    );
    ui.slider(key, rect, f32::from(value) / f32::from(most))
        .map_or(value, |share| (share * f32::from(most)).round() as u16)
}
