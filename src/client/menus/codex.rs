//! Everything in the game, described from its data, by chapter or by search.

use crate::base::Id;
use crate::client::art::{CYAN, DIM, Rect, WHITE};
use crate::client::boss_figure::BossFigure;
use crate::client::rulebook::Topic;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::client::wording::{chain_role, list_orbs, weaknesses};
use crate::content::describe::marks;
use crate::content::{Boon, Kit, Look, Part, Shape, Stat, number};
use crate::sim::{Loadout, Provider};

const LONGEST_SEARCH: usize = 30;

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
    Journey,
}

const CHAPTERS: [(Chapter, &str); 10] = [
    (Chapter::Rules, "codex.rules"),
    (Chapter::Towers, "codex.towers"),
    (Chapter::Modules, "codex.modules"),
    (Chapter::Mutations, "codex.mutations"),
    (Chapter::Enemies, "codex.enemies"),
    (Chapter::Boons, "codex.boons"),
    (Chapter::Gear, "codex.gear"),
    (Chapter::Runes, "codex.runes"),
    (Chapter::Statuses, "codex.statuses"),
    (Chapter::Journey, "codex.journey"),
];

#[derive(Default)]
pub struct Codex {
    chapter: Chapter,
    /// With any, every chapter is searched.
    search: String,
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
        let cells = room.row(32.0, 14.0).columns::<10>(6.0);
        for ((chapter, key), cell) in CHAPTERS.into_iter().zip(cells) {
            let is_open = self.chapter == chapter && self.search.is_empty();
            if ui.choice(key, cell, &ui.word(key), CYAN, is_open) {
                *self = Codex {
                    chapter,
                    ..Codex::default()
                };
            }
        }
        let mut page = room.cut_right(440.0).inset(16.0);
        if !ui.uses_pad() {
            self.search_field(ui, room.row(34.0, 10.0));
        }
        let entries = self.found(ui, shell);
        if entries.is_empty() {
            ui.label(room, "codex.nothing_found", Style::BODY.centred());
        }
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
        let has_figure = ui
            .content()
            .looks
            .get(*look)
            .is_some_and(|look| look.figure.is_some());
        if has_figure {
            let middle = page.row(150.0, 8.0).centre() * ui.scale;
            BossFigure::new(*look, middle, 56.0 * ui.scale).draw(ui.canvas, ui.canvas.seconds);
        } else {
            ui.icon(*look, page.row(90.0, 8.0).inset(10.0), 1.0);
        }
        ui.text(page.cut_top(32.0), name, Style::TITLE.centred());
        ui.text(
            page.row(20.0, 12.0),
            kind,
            Style::SMALL.ink(ui.canvas.ink_of(*look)).centred(),
        );
        ui.paragraph(&mut page, words, Style::BODY.size(15.0));
    }

    fn search_field(&mut self, ui: &mut Ui, field: Rect) {
        let before = self.search.len();
        let room = LONGEST_SEARCH - self.search.chars().count();
        let letters = ui.input.typed.chars().filter(|letter| !letter.is_control());
        self.search.extend(letters.take(room));
        self.search = self.search.trim_start().into();
        if ui.input.take("Backspace") {
            self.search.pop();
        }
        if self.search.len() != before {
            (self.entry, self.first_row) = (0, 0);
        }
        let is_empty = self.search.is_empty();
        ui.frame(field, 7.0, if is_empty { DIM } else { CYAN }, false);
        let inside = field.sized(field.w - 24.0, field.h);
        if is_empty {
            ui.label(inside, "codex.search", Style::BODY.ink(DIM));
        } else {
            ui.text(inside, &self.search, Style::STRONG);
        }
    }

    /// Those with the search in their names come before those that only mention it.
    fn found(&self, ui: &Ui, shell: &Shell) -> Vec<Entry> {
        if self.search.is_empty() {
            return entries(ui, shell, self.chapter);
        }
        let wanted = self.search.trim().to_lowercase();
        let mentions = |text: &str| text.to_lowercase().contains(&wanted);
        let all = CHAPTERS
            .into_iter()
            .flat_map(|(chapter, _)| entries(ui, shell, chapter));
        let mut found: Vec<_> = all
            .filter(|entry| mentions(&entry.name) || mentions(&marks::plain(&entry.words)))
            .collect();
        found.sort_by_key(|entry| !mentions(&entry.name));
        found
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
                    add(card.look, card.name, &kind, part_words(ui, part));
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
            for (id, shape) in content.shapes.iter() {
                let words = enemy_words(ui, &shape.about, &shape.kit, &[id]);
                add(shape.look, &shape.name, "", words);
            }
            let kind = ui.word("codex.adjective");
            for (_, adjective) in content.adjectives.iter() {
                let words = enemy_words(ui, &adjective.about, &adjective.kit, &[]);
                add(
                    adjective.look.unwrap_or(Icon::Rift.id()),
                    &adjective.name,
                    &kind,
                    words,
                );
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
                let words = describe.rune(rune);
                add(rune.look, &rune.name, &ui.word(state), words);
            }
        }
        Chapter::Journey => {
            for (_, keeper) in content.keepers.iter() {
                add(
                    keeper.look,
                    &keeper.name,
                    &ui.word("new_run.keeper"),
                    keeper.about.clone(),
                );
            }
            for (_, land) in content.lands.iter() {
                add(
                    land.look,
                    &land.name,
                    &ui.word("new_run.land"),
                    land.about.clone(),
                );
            }
            for (_, oath) in content.oaths.iter() {
                add(
                    oath.look,
                    &oath.name,
                    &ui.word("new_run.oath"),
                    oath.about.clone(),
                );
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

/// What a part does, and what the build bar asks for it.
fn part_words(ui: &Ui, part: Part) -> String {
    let content = ui.content();
    let mut lines = vec![content.describe(1.0).part(part)];
    lines.extend(chain_role(content, part).map(String::from));
    let recipe = content.part(part).recipe.filter(|recipe| recipe.core);
    if let Some(recipe) = recipe {
        let mix = list_orbs(&content.text, recipe.mix);
        lines.push(ui.say("codex.recipe", &[&mix]));
    }
    lines.join("\n\n")
}

/// What an enemy is, its figures in the first round, and what counters it.
fn enemy_words(ui: &Ui, about: &str, kit: &'static Kit, shapes: &[Id<Shape>]) -> String {
    let content = ui.content();
    let mut loadout = Loadout::default();
    loadout.attach(Provider::Nature, kit, 1.0);
    let mut lines = vec![content.describe(1.0).entry(about, kit)];
    if !shapes.is_empty() {
        let rules = &content.rules.enemies;
        let figure = |stat, natural| number(loadout.term(stat).applied_to(natural));
        let health = figure(Stat::Health, rules.health.0);
        let speed = figure(Stat::Speed, rules.speed.0);
        lines.push(ui.say("codex.enemy_figures", &[&health, &speed]));
    }
    let counters = weaknesses(content, &loadout, shapes).join("\n");
    lines.push(format!("{}\n{counters}", ui.word("trees.weak_to")));
    lines.join("\n\n")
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
