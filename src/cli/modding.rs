//! The modder's commands: `check`, `list`, `scenario`, `new-mod` and `write-data`.

use super::{Done, Library, say};
use crate::content::{BASE_ID, Content, Pack, Part, Problem, Problems, number};
use crate::runner::scenario::{Scenario, report};
use crate::runner::{Recorder, Run};
use crate::store::write_atomically;
use serde_json::json;
use std::path::Path;

static TEMPLATE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/new_mod");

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

pub(super) fn list(content: &Content, kind: Kind, json: bool) {
    let words = content.describe(1.0);
    macro_rules! rows {
        ($table:ident, |$id:pat_param, $entry:pat_param| $description:expr) => {
            content
                .$table
                .iter()
                .map(|(id, entry)| {
                    (id.as_str(), &entry.name, {
                        let ($id, $entry) = (id, entry);
                        $description
                    })
                })
                .collect()
        };
    }
    let rows: Vec<(&str, &String, String)> = match kind {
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
        Kind::Difficulties => rows!(difficulties, |_, difficulty| difficulty.about.clone()),
    };
    for (id, name, description) in rows {
        say(if json {
            json!({ "id": id, "name": name, "description": description }).to_string()
        } else {
            format!("{id:24} {name}: {description}")
        });
    }
}

pub(super) fn check(library: &Library) -> Done {
    let content = library.load()?;
    let (mut problems, mut scenarios) = (Vec::new(), 0);
    for (pack, name) in content
        .sources
        .packs
        .iter()
        .flat_map(|pack| pack.scenarios().map(move |name| (pack, name)))
    {
        let unplayable =
            |why| Problems::from(Problem::general(format!("{}: {why}", pack.path_of(name))));
        let staged = Scenario::in_pack(content, pack, name)
            .and_then(|scenario| scenario.stage(content, false).map_err(unplayable));
        // A mod may remove what the base game's gallery shows. That spoils one exhibit, not the game.
        let is_spoiled_exhibit = pack.manifest.id == BASE_ID && content.sources.packs.len() > 1;
        match staged {
            Err(_) if is_spoiled_exhibit => {
                eprintln!(
                    "warning: with these mods, {} cannot be shown",
                    pack.path_of(name)
                )
            }
            _ => problems.extend(staged.err().into_iter().flat_map(|found| found.0)),
        }
        scenarios += 1;
    }
    content
        .sources
        .warnings
        .iter()
        .for_each(|warning| eprintln!("{warning}\n"));
    if !problems.is_empty() {
        return Err(Problems(problems).into());
    }
    let packs: Vec<_> = content
        .sources
        .packs
        .iter()
        .map(|pack| format!("{} {}", pack.manifest.id, pack.manifest.version))
        .collect();
    say(format!("ok: {}; scenarios: {scenarios}", packs.join(", ")));
    Ok(())
}

pub(super) fn scenario(
    content: &'static Content,
    path: &Path,
    record: Option<&Path>,
    json: bool,
) -> Done {
    let scenario = Scenario::read(content, path)?;
    let (world, staged) = scenario
        .stage(content, false)
        .map_err(|why| format!("{}: {why}", path.display()))?;
    let mut run = Run {
        recorder: record.map(|path| Recorder::to_file(&world, path)),
        world,
    };
    let facts = report(&scenario, &mut run, staged);
    run.flush().transpose()?;
    facts["script_errors"]
        .as_array()
        .into_iter()
        .flatten()
        .for_each(|error| {
            eprintln!(
                "warning: stopped the script {}",
                error.as_str().unwrap_or_default()
            )
        });
    if json {
        say(facts);
        return Ok(());
    }
    let figure = |value: &serde_json::Value| number(value.as_f64().unwrap_or(0.0) as f32);
    for (n, tower) in (1..).zip(facts["towers"].as_array().into_iter().flatten()) {
        let [damage, rate, attacks, dealt] =
            ["damage", "attack_rate", "attacks", "damage_dealt"].map(|key| figure(&tower[key]));
        let fate = if tower["alive"] == true {
            ""
        } else {
            "; destroyed"
        };
        say(format!(
            "tower {n}: {damage} damage, {rate} a second; attacked {attacks} times and dealt {dealt}{fate}"
        ));
    }
    let [alive, killed, taken] =
        ["alive", "killed", "damage_taken"].map(|key| figure(&facts["enemies"][key]));
    say(format!(
        "enemies: {alive} alive, {killed} killed, {taken} damage taken"
    ));
    say(format!(
        "damage taken: {} by the player, {} by the orb",
        figure(&facts["player"]["damage_taken"]),
        figure(&facts["orb"]["damage_taken"])
    ));
    facts["procs"]
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(module, count)| say(format!("{module} fired {count} times")));
    Ok(())
}

fn require_empty(folder: &Path) -> Done {
    let is_taken = folder.is_file()
        || folder
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_some());
    if is_taken {
        Err(format!("{} is in use: name a new or empty folder", folder.display()).into())
    } else {
        Ok(())
    }
}

pub(super) fn new_mod(folder: &Path) -> Done {
    require_empty(folder)?;
    let whole = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let id: String = name
        .to_lowercase()
        .chars()
        .map(|letter| {
            if letter.is_alphanumeric() {
                letter
            } else {
                '_'
            }
        })
        .collect();
    let id = if id.is_empty() || id == BASE_ID {
        "my_mod".into()
    } else {
        id
    };
    let quoted = ron::to_string(&name).map_err(|error| error.to_string())?;
    for file in TEMPLATE
        .files()
        .chain(TEMPLATE.dirs().flat_map(|inner| inner.files()))
    {
        let text = file
            .contents_utf8()
            .unwrap_or_default()
            .replace("MOD_ID", &id)
            .replace("\"MOD_NAME\"", &quoted);
        write_atomically(&folder.join(file.path()), text.as_bytes())?;
    }
    say(format!(
        "wrote the mod {id}; try it with:\n  orbward play --mod {folder:?} --scenario {:?}",
        folder.join("scenarios/try.ron")
    ));
    Ok(())
}

pub(super) fn write_data(folder: &Path) -> Done {
    require_empty(folder)?;
    Pack::write_built_in(folder)
        .map_err(|error| format!("cannot write {}: {error}", folder.display()))?;
    say(format!("wrote the base game to {}", folder.display()));
    Ok(())
}
