//! `list`: every entry of one kind, with its description.

use super::say;
use crate::base::Id;
use crate::content::describe::{Carded, Describer, marks};
use crate::content::{Content, Part};
use crate::runner::terminal::on_one_line;
use serde_json::{Map, json};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Bases,
    Heads,
    Modules,
    Shapes,
    Adjectives,
    Powers,
    Gear,
    Gods,
    Boons,
    Runes,
    Bosses,
    Decks,
    Mutations,
    Fixtures,
    Scrolls,
    Statuses,
    Upgrades,
    Creatures,
    Difficulties,
    Modes,
    Keepers,
    Lands,
    Oaths,
    Trials,
    Feats,
}

fn print_row<T>(id: Id<T>, name: &str, description: &str, json: bool) {
    let id = id.as_str();
    if json {
        say(json!({ "id": id, "name": name, "description": description }));
    } else {
        say(on_one_line(&format!("{id:24} {name}: {description}")));
    }
}

fn print_card<'a>(id: &str, name: &str, words: Describer<'a>, card: Carded<'a>, json: bool) {
    let description = marks::plain(&words.card(card)).replace('\n', " ");
    if json {
        let figures = words.figures(card).0.into_iter();
        let figures: Map<_, _> = figures.map(|(name, value)| (name, value.into())).collect();
        let detail = words.detail(card);
        say(
            json!({ "id": id, "name": name, "description": description, "detail": detail, "figures": figures }),
        );
    } else {
        say(on_one_line(&format!("{id:24} {name}: {description}")));
    }
}

pub(super) fn list(content: &Content, kind: Kind, json: bool) {
    let words = content.describe(1.0);
    // A macro, since each table holds another type, and all that they share is a `name`.
    macro_rules! rows {
        ($table:ident, |$id:pat_param, $entry:pat_param| $description:expr) => {
            for (id, entry) in content.$table.iter() {
                let $id = id;
                let $entry = entry;
                print_row(id, &entry.name, &$description, json);
            }
        };
    }
    macro_rules! cards {
        ($table:ident, |$id:pat_param, $entry:pat_param| $card:expr) => {
            for (id, entry) in content.$table.iter() {
                let ($id, $entry) = (id, entry);
                print_card(id.as_str(), &entry.name, words, $card, json);
            }
        };
    }
    match kind {
        Kind::Bases => cards!(bases, |id, _| Carded::Part(Part::Base(id))),
        Kind::Heads => cards!(heads, |id, _| Carded::Part(Part::Head(id))),
        Kind::Modules => cards!(modules, |id, _| Carded::Part(Part::Module(id))),
        Kind::Fixtures => cards!(fixtures, |id, _| Carded::Part(Part::Fixture(id))),
        Kind::Scrolls => cards!(scrolls, |id, _| Carded::Part(Part::Scroll(id))),
        Kind::Shapes => rows!(shapes, |_, shape| words.entry(&shape.about, &shape.kit)),
        Kind::Adjectives => rows!(adjectives, |_, adjective| words
            .entry(&adjective.about, &adjective.kit)),
        Kind::Powers => rows!(powers, |id, _| words.power_card(id)),
        Kind::Gear => cards!(gear, |_, gear| Carded::Gear(gear)),
        Kind::Gods => rows!(gods, |_, god| format!("{}. {}", god.title, god.about)),
        Kind::Boons => cards!(boons, |_, boon| Carded::Boon(boon)),
        Kind::Runes => cards!(runes, |_, rune| Carded::Rune(rune)),
        Kind::Bosses => rows!(bosses, |_, boss| words.boss(boss)),
        Kind::Decks => rows!(decks, |_, deck| words.deck(deck)),
        Kind::Mutations => cards!(mutations, |_, mutation| Carded::Mutation(mutation)),
        Kind::Statuses => rows!(statuses, |_, status| words.kit(&status.kit)),
        Kind::Upgrades => rows!(upgrades, |_, upgrade| words.upgrade(upgrade)),
        Kind::Creatures => rows!(creatures, |_, creature| words.kit(&creature.kit)),
        Kind::Modes => rows!(modes, |_, mode| mode.about),
        Kind::Keepers => rows!(keepers, |_, keeper| keeper.about),
        Kind::Lands => rows!(lands, |_, land| land.about),
        Kind::Oaths => rows!(oaths, |_, oath| oath.about),
        Kind::Trials => rows!(trials, |_, trial| trial.about),
        Kind::Feats => rows!(feats, |_, feat| feat.task()),
        Kind::Difficulties => rows!(difficulties, |_, difficulty| difficulty.about),
    }
}
