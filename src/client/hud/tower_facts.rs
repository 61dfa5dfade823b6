//! What the side bar says about a tower: its mutations, wants, attacks and modules.

use super::facts::{Row, Sheet};
use super::tower_stats::{change, figure_name, figures, stats};
use crate::client::art::{CYAN, DIM, GREEN, OWN_FIRE, RED, TEXT};
use crate::client::scene::{warning_of, working_links};
use crate::client::symbols::Icon;
use crate::client::wording::{card_words, tower_name};
use crate::content::describe::percent;
use crate::content::{Content, ModuleKind, Once, Stat, number};
use crate::sim::proc_coefficient;
use crate::sim::{Body, Feed, Mount, Provider, Structure, World, feeds, property_applies};

/// `body` is the tower among `neighbours`. With `before`, its numbers are shown as changes from that.
pub fn tower_sheet(
    world: &World,
    body: Body,
    neighbours: &[&Structure],
    before: Option<Body>,
) -> Sheet {
    let content = world.content();
    let text = &world.content().text;
    let rules = &world.rules().towers;
    let Some((structure, tower)) = body.structure().zip(body.tower()) else {
        return Sheet::of(world, body);
    };
    let base = content.part(structure.card.part).name;
    let feeds = feeds(content, structure, neighbours);
    let subtitle = text.fill("side.base_and_power", &[&base, &number(structure.power())]);
    let title = tower_name(content, structure, &feeds);
    let mut sheet = Sheet::begin(content, body, &title, subtitle);
    sheet.badge = text.fill("side.level", &[&tower.level]);
    let every = rules.mutation_every.0;
    let next_mutation = (tower.level / every + 1) * every;
    if next_mutation <= rules.max_level.0 && before.is_none() {
        let toward_next = (tower.progress / tower.next_level_damage(rules)).min(1.0);
        sheet.rows.push(Row::Gauge {
            name: text.get("side.mutates").into(),
            share: ((tower.level % every) as f32 + toward_next) / every as f32,
            value: text.fill("side.at_level", &[&next_mutation]),
            ink: CYAN,
            tooltip: text.fill("side.mutates_about", &[&every]),
        });
    }
    let is_bare = structure.heads().next().is_none();
    let warning = warning_of(world, body)
        .map(|key| (key, OWN_FIRE))
        .or(is_bare.then_some(("warning.no_head", DIM)));
    sheet
        .rows
        .extend(warning.map(|(key, ink)| Row::Note(text.get(key).into(), ink)));

    for &id in &tower.mutations {
        sheet.rows.push(Row::Entry {
            look: content[id].look,
            name: content[id].name.clone(),
            note: text.get("side.mutation").into(),
            tooltip: content.describe(1.0).mutation(&content[id]),
        });
    }
    chains(&mut sheet, content, body, before, &feeds);
    if let Some(wants) = &structure.card.wants {
        sheet.rows.push(Row::Heading {
            title: text.get("side.wants").into(),
            note: text.fill("side.liked", &[&number(rules.liked.0)]),
        });
        sheet.rows.push(Row::Chips(
            wants
                .likes
                .iter()
                .map(|&id| (content[id].name.clone(), GREEN))
                .collect(),
        ));
        let dislike = |stat| {
            text.fill(
                "side.dislikes",
                &[&text.of("stat", stat), &percent(rules.dislike_a_module.0)],
            )
        };
        sheet.rows.extend(
            wants
                .dislikes
                .map(|stat| Row::Chips(vec![(dislike(stat), RED)])),
        );
    }
    stats(&mut sheet, content, body, before);
    if body.mounts().len() > 1 {
        sheet.heading(content, "side.attacks");
        sheet.rows.extend(
            body.mounts()
                .iter()
                .map(|mount| attack_row(content, body, mount)),
        );
    }
    if !feeds.is_empty() {
        sheet.heading(content, "side.modules");
    }
    sheet
        .rows
        .extend(feeds.iter().map(|feed| module_row(world, body, feed)));
    let progress = text.fill(
        "side.progress",
        &[
            &number(tower.progress.floor()),
            &number(tower.next_level_damage(rules)),
        ],
    );
    sheet.rows.push(Row::Stat {
        name: text.get("side.dealt").into(),
        value: text.fill(
            "side.dealt_value",
            &[&number(tower.damage_dealt.round() as f32), &tower.kills],
        ),
        ink: TEXT,
        tooltip: progress,
    });
    sheet
}

/// A row for each two procs that are linked, or a hint if it has several procs and none are.
fn chains(sheet: &mut Sheet, content: &Content, body: Body, before: Option<Body>, feeds: &[Feed]) {
    let text = &content.text;
    let Some(chance) = content.rules.towers.linked_chance else {
        return;
    };
    let links = working_links(&body.loadout().links);
    let modules = feeds.iter().filter_map(|feed| feed.module.module());
    let mut procs: Vec<_> = modules
        .filter(|&id| content[id].kind == ModuleKind::Proc)
        .collect();
    procs.dedup();
    if procs.len() < 2 {
        return;
    }
    let note = if links.is_empty() {
        "side.no_chains"
    } else {
        "side.chains_note"
    };
    sheet.rows.push(Row::Heading {
        title: text.get("side.chains").into(),
        note: text.get(note).into(),
    });
    for link in links {
        let goes_both_ways = body.loadout().link(link.effect, link.cause).is_some();
        let cause = &content[link.cause];
        let effect = &content[link.effect];
        if goes_both_ways && effect.name < cause.name {
            continue;
        }
        let (name, about) = if goes_both_ways {
            ("chain.both_ways", "chain.both_ways_about")
        } else {
            ("chain.one_way", "chain.one_way_about")
        };
        let is_new =
            before.is_some_and(|old| old.loadout().link(link.cause, link.effect).is_none());
        sheet.rows.push(Row::Entry {
            look: Icon::Link.id(),
            name: text.fill(name, &[&cause.name, &effect.name]),
            note: if is_new { text.get("chain.new") } else { "" }.into(),
            tooltip: text.fill(about, &[&cause.name, &effect.name, &number(chance.0)]),
        });
    }
}

/// Adds a row for each further tower that a module would serve, given as it is and as it would be.
pub fn list_others_served<'a>(
    sheet: &mut Sheet,
    content: &Content,
    towers: impl Iterator<Item = (Body<'a>, Body<'a>)>,
) {
    let row = |(before, after): (Body, Body)| {
        let structure = after.structure()?;
        let part = content.part(structure.cards().last()?.part);
        let changed = figures(content, before)
            .into_iter()
            .zip(figures(content, after))
            .find(|(old, new)| old != new);
        let note = changed.map_or(
            content.text.get("side.served").into(),
            |((stat, old), (_, new))| {
                content.text.fill(
                    "side.change",
                    &[&figure_name(content, stat), &change(stat, old, new).0],
                )
            },
        );
        Some(Row::Entry {
            look: part.look,
            name: part.name.into(),
            note,
            tooltip: String::new(),
        })
    };
    let rows: Vec<_> = towers.filter_map(row).collect();
    if !rows.is_empty() {
        // A preview cannot be scrolled, so these go above the nearest tower's details.
        let place = sheet
            .rows
            .iter()
            .position(|row| matches!(row, Row::Heading { .. }))
            .unwrap_or(sheet.rows.len());
        let heading = Row::Heading {
            title: content.text.get("side.also_serves").into(),
            note: String::new(),
        };
        sheet
            .rows
            .splice(place..place, [heading].into_iter().chain(rows));
    }
}

fn attack_row(content: &Content, body: Body, mount: &Mount) -> Row {
    let text = &content.text;
    let numbers = mount.stats(content, body);
    let (look, name) = mount
        .head
        .map_or((Icon::Arrow.id(), &content[mount.power].name), |head| {
            (content[head].look, &content[head].name)
        });
    let range = text.fill("side.attack_range", &[&number(numbers.range)]);
    Row::Entry {
        look,
        name: name.clone(),
        note: text.fill(
            "side.attack_numbers",
            &[&number(numbers.damage), &number(numbers.rate)],
        ),
        tooltip: format!("{range}\n{}", content.describe(1.0).power(mount.power)),
    }
}

fn module_row(world: &World, body: Body, feed: &Feed) -> Row {
    let content = world.content();
    let text = &world.content().text;
    let part = world.content().part(feed.module.part);
    let tags = feed
        .module
        .module()
        .map_or(&[][..], |id| &content[id].kit.tags);
    let is_idle = !body.mounts().is_empty()
        && tags.iter().any(|&tag| {
            body.mounts()
                .iter()
                .all(|mount| !property_applies(tag, &content[mount.power]))
        });
    let is_shared = world
        .structure_at(feed.at.tile())
        .is_some_and(|(_, module)| world.towers_served(module).len() > 1);
    let mut notes = Vec::new();
    if is_idle {
        notes.push("feed.cannot_apply");
    } else if feed.strength == 0.0 {
        notes.push(if feed.partial {
            "feed.out_of_reach"
        } else {
            "feed.twin"
        });
    } else {
        if feed.liked {
            notes.push("feed.liked");
        }
        if feed.partial {
            notes.push("feed.half");
        }
        if is_shared {
            notes.push("feed.shared");
        }
    }
    let armed = body.loadout().triggers.iter().find(|armed| {
        armed.provider == Provider::Part(feed.module.part) && armed.trigger.chance.0 < 1.0
    });
    let coefficient = body.mounts().first().map_or(1.0, |mount| {
        proc_coefficient(&content[mount.power], &content.rules)
    });
    let chance = armed.map(|armed| {
        armed.chance
            * body.stat(Stat::ProcChance, 1.0)
            * if armed.trigger.once == Some(Once::PerBody) {
                1.0
            } else {
                coefficient
            }
    });
    let name = chance.map_or(part.name.into(), |chance| {
        text.fill(
            "feed.chance",
            &[
                &part.name,
                &percent((chance.min(1.0) * 1000.0).round() / 1000.0),
            ],
        )
    });
    let mut words = format!(
        "{}\n{}",
        card_words(content, &feed.module),
        text.fill("feed.counts", &[&number(feed.strength)])
    );
    if chance.is_some() {
        words.push('\n');
        words += &text.fill("feed.coefficient", &[&number(coefficient)]);
    }
    Row::Entry {
        look: part.look,
        name,
        note: notes
            .into_iter()
            .map(|key| text.get(key))
            .collect::<Vec<_>>()
            .join(" · "),
        tooltip: words,
    }
}
