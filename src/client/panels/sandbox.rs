//! The sandbox's catalogue: any card, enemy, boss, piece of gear or boon, for nothing.

use crate::base::Id;
use crate::client::art::{CYAN, GREEN, ORANGE, Rect, VIOLET, WHITE};
use crate::client::interaction::{Held, Interaction};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Look, ModuleKind, Part};
use crate::sim::{Order, SandboxOrder};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Towers,
    Modules,
    Procs,
    Enemies,
    Gear,
    Boons,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Towers, "toybox.towers"),
    (Tab::Modules, "toybox.modules"),
    (Tab::Procs, "toybox.procs"),
    (Tab::Enemies, "toybox.enemies"),
    (Tab::Gear, "toybox.gear"),
    (Tab::Boons, "toybox.boons"),
];
const MOST_POWER: u16 = 27;
const MOST_ENEMIES: u16 = 100;
const LATEST_ROUND: u16 = 130;

#[derive(Default)]
pub struct SandboxPanel {
    tab: Tab,
    first_row: usize,
    /// Each counts up from its least value.
    power: u8,
    count: u8,
    round: u16,
    pub wants_to_save: bool,
    pub wants_gallery: bool,
}

/// What a click on an entry does.
enum Pick {
    Hold(Held),
    Order(SandboxOrder),
}

struct Entry {
    id: &'static str,
    look: Id<Look>,
    name: String,
    about: String,
    pick: Pick,
}

impl SandboxPanel {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, interaction: &mut Interaction) -> bool {
        let Some(mut room) = ui.sheet("toybox.title", 1200.0, 640.0) else {
            return false;
        };
        let cells = room.row(32.0, 12.0).columns::<6>(6.0);
        for ((tab, key), cell) in TABS.into_iter().zip(cells) {
            if ui.choice(key, cell, &ui.word(key), CYAN, self.tab == tab) {
                self.tab = tab;
                self.first_row = 0;
            }
        }
        let [power, count, round, clear, gallery, save] = room.cut_bottom(40.0).columns(18.0);
        self.power =
            counting_slider(ui, "toybox.power", power, self.power.into(), MOST_POWER - 1) as u8;
        self.count = counting_slider(
            ui,
            "toybox.count",
            count,
            self.count.into(),
            MOST_ENEMIES - 1,
        ) as u8;
        self.round = counting_slider(ui, "toybox.round", round, self.round, LATEST_ROUND - 1);
        if ui.button("toybox.clear", clear, ORANGE) {
            interaction
                .orders
                .push(Order::Sandbox(SandboxOrder::ClearEnemies));
        }
        self.wants_gallery = ui.button("toybox.gallery", gallery, VIOLET);
        self.wants_to_save = ui.button("toybox.save", save, GREEN);
        room.cut_bottom(12.0);
        let entries = self.entries(ui);
        for (index, cell) in ui.scrolling(room, entries.len(), (6, 38.0), &mut self.first_row) {
            let entry = &entries[index];
            let ink = ui.canvas.ink_of(entry.look);
            let mut inside = cell.inset(8.0);
            ui.frame(cell, 7.0, ink, ui.hovers(cell));
            ui.icon(entry.look, inside.cut_left(30.0).cut_left(22.0), 1.0);
            ui.text(inside, &entry.name, Style::BODY.ink(WHITE));
            ui.tooltip(cell, &entry.name, || entry.about.clone(), ink);
            if ui.clicked(format!("toy.{}", entry.id), cell) {
                match &entry.pick {
                    Pick::Order(wish) => interaction.orders.push(Order::Sandbox(wish.clone())),
                    Pick::Hold(held) => {
                        interaction.held = Some(*held);
                        return false;
                    }
                }
            }
        }
        !self.wants_to_save
    }

    fn entries(&self, ui: &Ui) -> Vec<Entry> {
        let content = ui.content();
        let words = content.describe(1.0);
        match self.tab {
            Tab::Towers | Tab::Modules | Tab::Procs => self.cards(content),
            Tab::Enemies => self.enemies(ui),
            Tab::Gear => content
                .gear
                .iter()
                .map(|(id, gear)| Entry {
                    id: id.as_str(),
                    look: gear.look,
                    name: gear.name.clone(),
                    about: words.gear(gear),
                    pick: Pick::Order(SandboxOrder::Gear(id)),
                })
                .collect(),
            Tab::Boons => content
                .boons
                .iter()
                .map(|(id, boon)| Entry {
                    id: id.as_str(),
                    look: boon.look,
                    name: boon.name.clone(),
                    about: words.boon(boon),
                    pick: Pick::Order(SandboxOrder::Boon(id)),
                })
                .collect(),
        }
    }

    fn cards(&self, content: &'static Content) -> Vec<Entry> {
        let tab_of = |part: Part| match part {
            Part::Module(id) if content[id].kind == ModuleKind::Proc => Tab::Procs,
            Part::Module(_) => Tab::Modules,
            _ => Tab::Towers,
        };
        let mut entries = Vec::new();
        for part in content.parts().filter(|&part| tab_of(part) == self.tab) {
            let card = content.part(part);
            entries.push(Entry {
                id: card.id,
                look: card.look,
                name: card.name.into(),
                about: content.describe(1.0).part(part),
                pick: Pick::Hold(Held::Free {
                    part,
                    power: self.power + 1,
                }),
            });
        }
        entries
    }

    fn enemies(&self, ui: &Ui) -> Vec<Entry> {
        let content = ui.content();
        let words = content.describe(1.0);
        let mut entries = vec![Entry {
            id: "dummy",
            look: Icon::Skull.id(),
            name: ui.word("toybox.dummy"),
            about: ui.word("toybox.dummy_about"),
            pick: Pick::Hold(Held::Dummy),
        }];
        for (id, shape) in content.shapes.iter() {
            entries.push(Entry {
                id: id.as_str(),
                look: shape.look,
                name: shape.name.clone(),
                about: words.entry(&shape.about, &shape.kit),
                pick: Pick::Hold(Held::Enemies {
                    shape: id,
                    count: self.count + 1,
                    round: self.round + 1,
                }),
            });
        }
        for (id, boss) in content.bosses.iter() {
            entries.push(Entry {
                id: id.as_str(),
                look: boss.look,
                name: boss.name.clone(),
                about: words.boss(boss),
                pick: Pick::Hold(Held::Boss(id)),
            });
        }
        entries
    }
}

/// A slider from 0 to `most`, which is shown counting from 1.
fn counting_slider(ui: &mut Ui, key: &str, mut rect: Rect, value: u16, most: u16) -> u16 {
    ui.text(
        rect.cut_top(18.0),
        &ui.say(key, &[&(value + 1)]),
        Style::BODY,
    );
    ui.slider_in_steps(key, rect, f32::from(value) / f32::from(most), most.into())
        .map_or(value, |share| (share * f32::from(most)).round() as u16)
}
