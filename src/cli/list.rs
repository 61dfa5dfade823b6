//! `list`: every entry of one kind, with its generated description.

use super::say;
use crate::base::Id;
use crate::content::{Content, Part};
use crate::runner::terminal::on_one_line;
use serde_json::json;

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
}

fn print_row<T>(id: Id<T>, name: &str, description: &str, json: bool) {
    let id = id.as_str();
    if json {
        say(json!({ "id": id, "name": name, "description": description }));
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
    match kind {
        Kind::Bases => rows!(bases, |id, _| words.part(Part::Base(id))),
        Kind::Heads => rows!(heads, |id, _| words.part(Part::Head(id))),
        Kind::Modules => rows!(modules, |id, _| words.part(Part::Module(id))),
        Kind::Fixtures => rows!(fixtures, |id, _| words.part(Part::Fixture(id))),
        Kind::Scrolls => rows!(scrolls, |id, _| words.part(Part::Scroll(id))),
        Kind::Shapes => rows!(shapes, |_, shape| words.entry(&shape.about, &shape.kit)),
        Kind::Adjectives => rows!(adjectives, |_, adjective| words
            .entry(&adjective.about, &adjective.kit)),
        Kind::Powers => rows!(powers, |id, _| words.power_card(id)),
        Kind::Gear => rows!(gear, |_, gear| words.gear(gear)),
        Kind::Gods => rows!(gods, |_, god| format!("{}. {}", god.title, god.about)),
        Kind::Boons => rows!(boons, |_, boon| words.boon(boon)),
        Kind::Runes => rows!(runes, |_, rune| words.entry(&rune.about, &rune.kit)),
        Kind::Bosses => rows!(bosses, |_, boss| words.boss(boss)),
        Kind::Decks => rows!(decks, |_, deck| words.deck(deck)),
        Kind::Mutations => rows!(mutations, |_, mutation| words.mutation(mutation)),
        Kind::Statuses => rows!(statuses, |_, status| words.kit(&status.kit)),
        Kind::Upgrades => rows!(upgrades, |_, upgrade| words.upgrade(upgrade)),
        Kind::Creatures => rows!(creatures, |_, creature| words.kit(&creature.kit)),
        Kind::Difficulties => rows!(difficulties, |_, difficulty| difficulty.about),
    }
}
