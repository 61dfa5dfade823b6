//! Everything in the game, described from its data.

use crate::base::Id;
use crate::client::art::{CYAN, Rect, WHITE};
use crate::client::rulebook::Topic;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Boon, Look, Part};

#[derive(Clone, Copy, Default, PartialEq)]
enum Chapter {
    #[default]
    Rules,
    Towers,
    Modules,
    Mutations,
    Enemies,
    Boons,
    Gear,
    Runes,
    Statuses,
}

const CHAPTERS: [(Chapter, &str); 9] = [
    (Chapter::Rules, "codex.rules"),
    (Chapter::Towers, "codex.towers"),
    (Chapter::Modules, "codex.modules"),
    (Chapter::Mutations, "codex.mutations"),
    (Chapter::Enemies, "codex.enemies"),
    (Chapter::Boons, "codex.boons"),
    (Chapter::Gear, "codex.gear"),
    (Chapter::Runes, "codex.runes"),
    (Chapter::Statuses, "codex.statuses"),
];

#[derive(Default)]
pub struct Codex {
    chapter: Chapter,
    entry: usize,
    first_row: usize,
}

struct Entry {
    look: Id<Look>,
    name: String,
    kind: String,
    words: String,
}

impl Codex {
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, mut room: Rect) {
        let cells = room.row(32.0, 14.0).columns::<9>(6.0);
        for ((chapter, key), cell) in CHAPTERS.into_iter().zip(cells) {
            if ui.choice(key, cell, &ui.word(key), CYAN, self.chapter == chapter) {
                *self = Codex {
                    chapter,
                    ..Codex::default()
                };
            }
        }
        let entries = entries(ui, shell, self.chapter);
        let mut page = room.cut_right(440.0).inset(16.0);
        for (index, cell) in ui.scrolling(room, entries.len(), (3, 36.0), &mut self.first_row) {
            let Entry { look, name, .. } = &entries[index];
            let mut inside = cell.inset(8.0);
            ui.frame(
                cell,
                7.0,
                ui.canvas.ink_of(*look),
                self.entry == index || ui.hovers(cell),
            );
            ui.icon(*look, inside.cut_left(30.0).cut_left(20.0), 1.0);
            ui.text(inside, name, Style::BODY.ink(WHITE));
            if ui.clicked(format!("entry.{index}"), cell) {
                self.entry = index;
            }
        }
        let Some(Entry {
            look,
            name,
            kind,
            words,
        }) = entries.get(self.entry)
        else {
            return;
        };
        ui.icon(*look, page.row(90.0, 8.0).inset(10.0), 1.0);
        ui.text(page.cut_top(32.0), name, Style::TITLE.centred());
        ui.text(
            page.row(20.0, 12.0),
            kind,
            Style::SMALL.ink(ui.canvas.ink_of(*look)).centred(),
        );
        ui.paragraph(&mut page, words, Style::BODY.size(15.0));
    }
}

fn entries(ui: &Ui, shell: &Shell, chapter: Chapter) -> Vec<Entry> {
    let content = ui.content();
    let describe = content.describe(1.0);
    let mut entries = Vec::new();
    let mut add = |look: Id<Look>, name: &str, kind: &str, words: String| {
        entries.push(Entry {
            look,
            name: name.into(),
            kind: kind.into(),
            words,
        });
    };
    match chapter {
        Chapter::Rules => {
            for (topic, icon) in Topic::all_in(content) {
                let name = content.text.of("topic", topic);
                add(icon.id(), &name, "", topic.explain(content));
            }
        }
        Chapter::Towers | Chapter::Modules => {
            let wants_modules = chapter == Chapter::Modules;
            for part in content.parts() {
                if matches!(part, Part::Module(_)) == wants_modules {
                    let card = content.part(part);
                    let kind = content.kind_of(part);
                    add(card.look, card.name, &kind, describe.part(part));
                }
            }
        }
        Chapter::Mutations => {
            for (_, mutation) in content.mutations.iter() {
                let kind = if mutation.crafted {
                    "codex.crafted"
                } else {
                    "codex.levelled"
                };
                let words = describe.mutation(mutation);
                add(mutation.look, &mutation.name, &ui.word(kind), words);
            }
        }
        Chapter::Enemies => {
            for (_, shape) in content.shapes.iter() {
                let words = describe.entry(&shape.about, &shape.kit);
                add(shape.look, &shape.name, "", words);
            }
            let kind = ui.word("codex.adjective");
            for (_, adjective) in content.adjectives.iter() {
                let words = describe.entry(&adjective.about, &adjective.kit);
                add(Icon::Rift.id(), &adjective.name, &kind, words);
            }
            for (_, boss) in content.bosses.iter() {
                add(boss.look, &boss.name, "", describe.boss(boss));
            }
        }
        Chapter::Boons => {
            for (_, god) in content.gods.iter() {
                add(god.look, &god.name, &god.title, god.about.clone());
            }
            for (_, boon) in content.boons.iter() {
                let gods: Vec<_> = boon
                    .gods
                    .iter()
                    .map(|&id| content[id].name.as_str())
                    .collect();
                add(
                    boon.look,
                    &boon.name,
                    &gods.join(", "),
                    boon_words(ui, boon),
                );
            }
        }
        Chapter::Gear => {
            for (_, gear) in content.gear.iter() {
                let slot = content.text.of("slot", gear.slot);
                add(gear.look, &gear.name, &slot, describe.gear(gear));
            }
        }
        Chapter::Runes => {
            for (id, rune) in content.runes.iter() {
                let is_unlocked = shell.profile.value.has_rune(content, id);
                let state = if is_unlocked {
                    "codex.unlocked"
                } else {
                    "refusal.rune_locked"
                };
                let words = describe.entry(&rune.about, &rune.kit);
                add(rune.look, &rune.name, &ui.word(state), words);
            }
        }
        Chapter::Statuses => {
            for (_, status) in content.statuses.iter() {
                add(status.look, &status.name, "", describe.kit(&status.kit));
            }
        }
    }
    entries
}

/// What a boon does, and which others it needs.
fn boon_words(ui: &Ui, boon: &Boon) -> String {
    let content = ui.content();
    let mut words = content.describe(1.0).boon(boon);
    let needs: Vec<_> = boon
        .requires
        .iter()
        .map(|&id| content[id].name.as_str())
        .collect();
    if !needs.is_empty() {
        words += "\n\n";
        words += &ui.say("codex.requires", &[&needs.join(", ")]);
    }
    words
}
