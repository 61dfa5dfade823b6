//! A tower's stats as rows of a sheet: each figure, where it comes from, and how a card would change it.

use super::facts::{Row, Sheet};
use crate::client::art::{GREEN, Ink, RED, WHITE};
use crate::content::describe::percent;
use crate::content::{Content, Stat, number};
use crate::sim::{AttackStats, Body, Mount, Provider, muzzles};

/// The first few figures are always shown, and the rest only if something modifies them.
const MAIN_FIGURES: usize = 4;

pub(super) fn figure_name(content: &Content, stat: Option<Stat>) -> String {
    stat.map_or(content.text.get("side.dps").into(), |stat| {
        content.stat_name(stat)
    })
}

/// A figure, with what it was before if that differs.
pub(super) fn change(stat: Option<Stat>, old: f32, new: f32) -> (String, Ink) {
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
pub(super) fn figures(content: &Content, body: Body) -> Vec<(Option<Stat>, f32)> {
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
        .mounts()
        .first()
        .map(|mount| mount.stats(content, body));
    let of_first = |figure: fn(AttackStats) -> f32| first.map_or(0.0, figure);
    let main: [_; MAIN_FIGURES] = [
        (Stat::Damage, of_first(|n| n.damage)),
        (Stat::AttackRate, of_first(|n| n.rate)),
        (Stat::Range, of_first(|n| n.range)),
        (Stat::TurnSpeed, of_first(|n| n.turn_speed)),
    ];
    let lesser = [
        (Stat::Health, body.natural().health),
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
    // The sum of no floats is −0, which would be shown so.
    let total = body.mounts().iter().map(each_second).sum::<f32>().abs();
    all.map(|(stat, value)| (Some(stat), value))
        .chain([(None, total)])
        .collect()
}

pub(super) fn stats(sheet: &mut Sheet, content: &Content, body: Body, before: Option<Body>) {
    let text = &content.text;
    let gauges = sheet.rows.iter();
    let top = gauges
        .take_while(|row| matches!(row, Row::Gauge { .. }))
        .count();
    sheet.rows.push(Row::Heading {
        title: text.get("side.stats").into(),
        note: text
            .get(if before.is_some() {
                "side.with_card"
            } else {
                "side.hover"
            })
            .into(),
    });
    for (place, ((stat, new), (_, old))) in figures(content, body)
        .into_iter()
        .zip(figures(content, before.unwrap_or(body)))
        .enumerate()
    {
        let sources: Vec<_> = body
            .loadout()
            .ledger
            .iter()
            .filter(|(_, modifier)| Some(modifier.stat()) == stat)
            .collect();
        let is_worth_showing = match stat {
            Some(Stat::Health) => new != old,
            Some(_) if place >= MAIN_FIGURES => !sources.is_empty(),
            _ => !body.mounts().is_empty(),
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
        let row = Row::Stat {
            name: figure_name(content, stat),
            value,
            ink,
            tooltip: lines.join("\n"),
        };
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

fn natural(content: &Content, body: Body, stat: Stat) -> Option<f32> {
    let head = &content[body.mounts().first()?.head?];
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
        Provider::Keeper(id) => content[id].name.clone(),
        other => content.text.of("provider", other),
    }
}
