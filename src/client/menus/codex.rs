//! Everything in the game, described from its data.

use crate::base::Id;
use crate::client::art::{CYAN, Rect, WHITE};
use crate::client::rulebook::Topic;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Boon, Look, Part, Rune};

const CHAPTERS: [&str; 9] = [
    "codex.rules",
    "codex.towers",
    "codex.modules",
    "codex.mutations",
    "codex.enemies",
    "codex.boons",
    "codex.gear",
    "codex.runes",
    "codex.statuses",
];

#[derive(Default)]
pub struct Codex {
    chapter: usize,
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
        for (index, (key, cell)) in CHAPTERS
            .into_iter()
            .zip(room.row(32.0, 14.0).columns::<9>(6.0))
            .enumerate()
        {
            if ui.choice(key, cell, &ui.word(key), CYAN, self.chapter == index) {
                *self = Codex {
                    chapter: index,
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

fn entries(ui: &Ui, shell: &Shell, chapter: usize) -> Vec<Entry> {
    let content = ui.content();
    let words = ui.content().describe(1.0);
    let entry = |look, name: &str, kind: String, words: String| Entry {
        look,
        name: name.into(),
        kind,
        words,
    };
    let part = |part| {
        entry(
            content.part(part).look,
            content.part(part).name,
            content.kind_of(part),
            words.part(part),
        )
    };
    let names = |names: Vec<&str>| names.join(", ");
    match chapter {
        0 => Topic::ALL
            .into_iter()
            .map(|(topic, icon)| {
                entry(
                    icon.id(),
                    &content.text.of("topic", topic),
                    String::new(),
                    topic.explain(content),
                )
            })
            .collect(),
        1 | 2 => content
            .parts()
            .filter(|part| matches!(part, Part::Module(_)) == (chapter == 2))
            .map(part)
            .collect(),
        3 => content
            .mutations
            .iter()
            .map(|(_, each)| {
                entry(
                    each.look,
                    &each.name,
                    ui.word(if each.crafted {
                        "codex.crafted"
                    } else {
                        "codex.levelled"
                    }),
                    words.mutation(each),
                )
            })
            .collect(),
        4 => {
            let shapes = content.shapes.iter().map(|(_, shape)| {
                entry(
                    shape.look,
                    &shape.name,
                    String::new(),
                    words.entry(&shape.about, &shape.kit),
                )
            });
            let adjectives = content.adjectives.iter().map(|(_, each)| {
                entry(
                    Icon::Rift.id(),
                    &each.name,
                    ui.word("codex.adjective"),
                    words.entry(&each.about, &each.kit),
                )
            });
            shapes
                .chain(adjectives)
                .chain(
                    content.bosses.iter().map(|(_, boss)| {
                        entry(boss.look, &boss.name, String::new(), words.boss(boss))
                    }),
                )
                .collect()
        }
        5 => {
            let boon = |(_, boon): (_, &Boon)| {
                let needs = names(
                    boon.requires
                        .iter()
                        .map(|&id| content[id].name.as_str())
                        .collect(),
                );
                let needs = if needs.is_empty() {
                    needs
                } else {
                    format!("\n\n{}", ui.say("codex.requires", &[&needs]))
                };
                entry(
                    boon.look,
                    &boon.name,
                    names(
                        boon.gods
                            .iter()
                            .map(|&god| content[god].name.as_str())
                            .collect(),
                    ),
                    words.boon(boon) + needs.as_str(),
                )
            };
            content
                .gods
                .iter()
                .map(|(_, god)| entry(god.look, &god.name, god.title.clone(), god.about.clone()))
                .chain(content.boons.iter().map(boon))
                .collect()
        }
        6 => content
            .gear
            .iter()
            .map(|(_, gear)| {
                entry(
                    gear.look,
                    &gear.name,
                    content.text.of("slot", gear.slot),
                    words.gear(gear),
                )
            })
            .collect(),
        7 => {
            let state = |id: Id<Rune>| {
                ui.word(if shell.profile.value.runes.contains(id.as_str()) {
                    "codex.unlocked"
                } else {
                    "refusal.rune_locked"
                })
            };
            content
                .runes
                .iter()
                .map(|(id, rune)| {
                    entry(
                        rune.look,
                        &rune.name,
                        state(id),
                        words.entry(&rune.about, &rune.kit),
                    )
                })
                .collect()
        }
        _ => content
            .statuses
            .iter()
            .map(|(_, status)| {
                entry(
                    status.look,
                    &status.name,
                    String::new(),
                    words.kit(&status.kit),
                )
            })
            .collect(),
    }
}
