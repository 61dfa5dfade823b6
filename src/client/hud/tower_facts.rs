//! What the side bar says about a tower: every number, where it comes from, and what a card would make of it.

use super::facts::{Row, Sheet};
use crate::client::art::{DIM, GREEN, Ink, ORANGE, RED, TEXT, WHITE};
use crate::client::scene::warning_of;
use crate::client::symbols::Icon;
use crate::client::wording::card_words;
use crate::content::describe::percent;
use crate::content::{Content, Once, Stat, number};
use crate::sim::feeds;
use crate::sim::{Body, Feed, Mount, Numbers, Provider, Structure, World, applies, muzzles};

/// `body` is the tower among `neighbours`. With `before`, its numbers are shown as changes from that.
pub fn tower_sheet(
    world: &World,
    body: &Body,
    neighbours: &[&Structure],
    before: Option<&Body>,
) -> Sheet {
    let content = world.content();
    let text = &world.content().text;
    let rules = &world.rules().towers;
    let Some((structure, tower)) = body.structure().zip(body.tower()) else {
        return Sheet::of(world, body);
    };
    let base = content.part(structure.card.part).name;
    let heads = structure
        .heads()
        .map(|card| content.part(card.part).name)
        .collect::<Vec<_>>();
    let next_mutation = (tower.level / rules.mutation_every.0 + 1) * rules.mutation_every.0;
    let subtitle = text.fill(
        "side.tower",
        &[&base, &number(structure.power()), &next_mutation],
    );
    let title = match heads[..] {
        [] => base.into(),
        [only] => only.into(),
        [first, ..] => text.fill("side.several_heads", &[&first, &(heads.len() - 1)]),
    };
    let mut sheet = Sheet::begin(content, body, &title, subtitle);
    sheet.badge = text.fill("side.level", &[&tower.level]);
    let warning = warning_of(content, body)
        .map(|key| (key, ORANGE))
        .or(heads.is_empty().then_some(("warning.no_head", DIM)));
    sheet
        .rows
        .extend(warning.map(|(key, ink)| Row::Note(text.get(key).into(), ink)));

    for &id in &tower.mutations {
        sheet.rows.push(Row::Entry(
            content[id].look,
            content[id].name.clone(),
            text.get("side.mutation").into(),
            content.describe(1.0).mutation(&content[id]),
        ));
    }
    let feeds = feeds(content, structure, neighbours);
    if let Some(wants) = &structure.card.wants {
        sheet.rows.push(Row::Heading(
            text.get("side.wants").into(),
            text.fill("side.liked", &[&number(rules.liked.0)]),
        ));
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
    if body.mounts.len() > 1 {
        sheet.heading(content, "side.attacks");
        sheet.rows.extend(
            body.mounts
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
    sheet.rows.push(Row::Stat(
        text.get("side.dealt").into(),
        text.fill(
            "side.dealt_value",
            &[&number(tower.damage_dealt.round() as f32), &tower.kills],
        ),
        TEXT,
        progress,
    ));
    sheet
}

/// Adds a row for each further tower that a module would serve, given as it is and as it would be.
pub fn list_others_served<'a>(
    sheet: &mut Sheet,
    content: &Content,
    towers: impl Iterator<Item = (&'a Body, &'a Body)>,
) {
    let row = |(before, after): (&Body, &Body)| {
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
        Some(Row::Entry(part.look, part.name.into(), note, String::new()))
    };
    let rows: Vec<_> = towers.filter_map(row).collect();
    if !rows.is_empty() {
        // A preview cannot be scrolled, so these go above the nearest tower's details.
        let place = sheet
            .rows
            .iter()
            .position(|row| matches!(row, Row::Heading(..)))
            .unwrap_or(sheet.rows.len());
        let heading = Row::Heading(content.text.get("side.also_serves").into(), String::new());
        sheet
            .rows
            .splice(place..place, [heading].into_iter().chain(rows));
    }
}

fn attack_row(content: &Content, body: &Body, mount: &Mount) -> Row {
    let text = &content.text;
    let numbers = mount.numbers(content, body);
    let (look, name) = mount
        .head
        .map_or((Icon::Arrow.id(), &content[mount.power].name), |head| {
            (content[head].look, &content[head].name)
        });
    let range = text.fill("side.attack_range", &[&number(numbers.range)]);
    Row::Entry(
        look,
        name.clone(),
        text.fill(
            "side.attack_numbers",
            &[&number(numbers.damage), &number(numbers.rate)],
        ),
        format!("{range}\n{}", content.describe(1.0).power(mount.power)),
    )
}

fn figure_name(content: &Content, stat: Option<Stat>) -> String {
    stat.map_or(content.text.get("side.dps").into(), |stat| {
        content.text.of("stat", stat)
    })
}

/// A figure, with what it was before if that differs.
fn change(stat: Option<Stat>, old: f32, new: f32) -> (String, Ink) {
    let show = |value: f32| {
        if stat.is_some_and(Stat::is_share) {
            percent(value)
        } else {
            number(value)
        }
    };
    if show(new) == show(old) {
        (show(new), WHITE)
    } else {
        (
            format!("{}  ›  {}", show(old), show(new)),
            if new > old { GREEN } else { RED },
        )
    }
}

/// The figures of a tower's first attack, and its damage a second from all of them.
fn figures(content: &Content, body: &Body) -> Vec<(Option<Stat>, f32)> {
    let ways = muzzles(&content.rules.properties, body.tags).count() as f32;
    let critical = body.amount(Stat::CritChance, 0.0).min(1.0)
        * (body.amount(Stat::CritDamage, content.rules.combat.crit_damage.0) - 1.0);
    let each_second = |mount: &Mount| {
        mount.damage(content, body)
            * (1.0 + critical)
            * mount.rate(content, body)
            * ways
            * content[mount.power].pattern.count.0 as f32
    };
    let first = body
        .mounts
        .first()
        .map(|mount| mount.numbers(content, body));
    let of_first = |figure: fn(Numbers) -> f32| first.map_or(0.0, figure);
    let main = [
        (Stat::Damage, of_first(|n| n.damage)),
        (Stat::AttackRate, of_first(|n| n.rate)),
        (Stat::Range, of_first(|n| n.range)),
        (Stat::TurnSpeed, of_first(|n| n.turn_speed)),
    ];
    let lesser = [
        (Stat::Health, body.natural.health),
        (Stat::AttackSpeed, 1.0),
        (Stat::ProcChance, 1.0),
        (Stat::Area, 1.0),
        (Stat::Pierce, 0.0),
        (Stat::Regen, 0.0),
        (Stat::CritChance, 0.0),
        (Stat::Armour, 0.0),
    ];
    let all = main
        .into_iter()
        .chain(lesser.map(|(stat, natural)| (stat, body.stat(stat, natural))));
    all.map(|(stat, value)| (Some(stat), value))
        .chain([(None, body.mounts.iter().map(each_second).sum())])
        .collect()
}

fn stats(sheet: &mut Sheet, content: &Content, body: &Body, before: Option<&Body>) {
    let text = &content.text;
    sheet.rows.push(Row::Heading(
        text.get("side.stats").into(),
        text.get(if before.is_some() {
            "side.with_card"
        } else {
            "side.hover"
        })
        .into(),
    ));
    let top = sheet.rows.len();
    for (place, ((stat, new), (_, old))) in figures(content, body)
        .into_iter()
        .zip(figures(content, before.unwrap_or(body)))
        .enumerate()
    {
        let sources: Vec<_> = body
            .loadout
            .ledger
            .iter()
            .filter(|(_, modifier)| Some(modifier.stat()) == stat)
            .collect();
        let is_worth_showing = match stat {
            Some(Stat::Health) => new != old,
            Some(_) if place >= 4 => !sources.is_empty(),
            _ => !body.mounts.is_empty(),
        };
        if !is_worth_showing {
            continue;
        }
        let (value, ink) = change(stat, old, new);
        let mut lines: Vec<_> = stat
            .and_then(|stat| natural(content, body, stat))
            .map(|value| text.fill("side.natural", &[&number(value)]))
            .into_iter()
            .collect();
        lines.extend(sources.iter().map(|(provider, modifier)| {
            format!(
                "{}: {}",
                provider_name(content, *provider),
                content.describe(1.0).modifier(*modifier)
            )
        }));
        if stat == Some(Stat::AttackRate) && body.in_aura {
            lines.push(text.fill(
                "side.aura",
                &[&number(content.rules.orb.aura_attack_rate.0)],
            ));
        }
        if stat.is_none() {
            lines.push(text.get("side.dps_about").to_owned());
        }
        // The sum of it all leads, where it is never scrolled out of sight.
        let row = Row::Stat(figure_name(content, stat), value, ink, lines.join("\n"));
        sheet.rows.insert(
            if stat.is_none() {
                top
            } else {
                sheet.rows.len()
            },
            row,
        );
    }
}

fn natural(content: &Content, body: &Body, stat: Stat) -> Option<f32> {
    let head = &content[body.mounts.first()?.head?];
    let power = &content[head.power];
    let all = [
        (Stat::Damage, head.damage.0),
        (Stat::AttackRate, power.pace.per_second()),
        (Stat::Range, power.range.0),
        (Stat::TurnSpeed, head.turn_speed.0),
    ];
    all.into_iter()
        .find(|(each, _)| *each == stat)
        .map(|(_, value)| value)
}

fn provider_name(content: &Content, provider: Provider) -> String {
    match provider {
        Provider::Part(part) => content.part(part).name.into(),
        Provider::Mutation(id) => content[id].name.clone(),
        Provider::Boon(id) => content[id].name.clone(),
        other => content.text.of("provider", other),
    }
}

fn module_row(world: &World, body: &Body, feed: &Feed) -> Row {
    let content = world.content();
    let text = &world.content().text;
    let part = world.content().part(feed.module.part);
    let tags = feed
        .module
        .module()
        .map_or(&[][..], |id| &content[id].kit.tags);
    let is_idle = !body.mounts.is_empty()
        && tags.iter().any(|&tag| {
            body.mounts
                .iter()
                .all(|mount| !applies(tag, &content[mount.power]))
        });
    let is_shared = world
        .structure_at(feed.at.tile())
        .is_some_and(|(_, module)| world.towers_served(module).len() > 1);
    let notes = match () {
        _ if is_idle => vec!["feed.cannot_apply"],
        _ if feed.strength == 0.0 => vec![if feed.partial {
            "feed.out_of_reach"
        } else {
            "feed.twin"
        }],
        _ => [
            (feed.liked, "feed.liked"),
            (feed.partial, "feed.half"),
            (is_shared, "feed.shared"),
        ]
        .into_iter()
        .filter_map(|(holds, key)| holds.then_some(key))
        .collect(),
    };
    let armed = body.loadout.triggers.iter().find(|armed| {
        armed.provider == Provider::Part(feed.module.part) && armed.trigger.chance.0 < 1.0
    });
    let coefficient = body.mounts.first().map_or(1.0, |mount| {
        content[mount.power].coefficient(&content.rules)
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
    words.extend(chance.map(|_| {
        format!(
            "\n{}",
            text.fill("feed.coefficient", &[&number(coefficient)])
        )
    }));
    Row::Entry(
        part.look,
        name,
        notes
            .into_iter()
            .map(|key| text.get(key))
            .collect::<Vec<_>>()
            .join(" · "),
        words,
    )
}
