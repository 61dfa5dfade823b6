//! The end screen's middle column: the best tower, who dealt the damage, and the last hits or the bosses killed.

use crate::client::art::{CYAN, OWN_FIRE, RED, Rect, WHITE};
use crate::client::scene::tower_portrait;
use crate::client::ui::{Style, Ui};
use crate::client::wording::{culprit, fatal_blows, tower_name};
use crate::content::describe::percent;
use crate::content::number;
use crate::sim::{Blow, Outcome, World, feeds};

const MOST_DEALERS: usize = 4;
const HIT_HEIGHT: f32 = 35.0;
const BOSS_HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, world: &World, outcome: Outcome, column: Rect) {
    let mut room = ui.panel(column, 14.0);
    best_tower(ui, world, &mut room);
    damage_table(ui, world, &mut room);
    if outcome == Outcome::Won {
        boss_list(ui, world, room);
    } else {
        last_hits(ui, world, outcome, room);
    }
}

/// Of those that stand, the one that has dealt the most.
fn best_tower(ui: &mut Ui, world: &World, room: &mut Rect) {
    let content = world.content();
    let best = world
        .structures()
        .filter_map(|(body, structure)| Some((body, structure, body.tower()?)))
        .filter(|(.., tower)| tower.damage_dealt > 0.0)
        .max_by(|(.., a), (.., b)| a.damage_dealt.total_cmp(&b.damage_dealt));
    let Some((body, structure, tower)) = best else {
        return;
    };
    ui.label(room.row(16.0, 2.0), "ending.best_tower", Style::SMALL);
    let mut card = room.row(78.0, 10.0);
    tower_portrait(ui.canvas, world, body, card.cut_left(78.0).scaled(ui.scale));
    card.cut_left(10.0);
    let dealt = number(tower.damage_dealt.round() as f32);
    let record = ui.say("ending.tower_record", &[&dealt, &tower.kills]);
    ui.text(card.cut_bottom(18.0), &record, Style::SMALL);
    let level = ui.say("side.level", &[&tower.level]);
    ui.text(card.cut_top(18.0), &level, Style::SMALL.ink(CYAN));
    let feeds = feeds(content, structure, &world.neighbours(structure));
    let name = tower_name(content, structure, &feeds);
    ui.paragraph(&mut card, &name, Style::STRONG);
}

fn damage_table(ui: &mut Ui, world: &World, room: &mut Rect) {
    let content = world.content();
    let tally = world.tally();
    let mut rows = vec![(ui.word("ending.you"), tally.dealt_by_players, WHITE)];
    for &(head, damage) in &tally.dealt_by_head {
        let head = &content[head];
        rows.push((head.name.clone(), damage, ui.canvas.ink_of(head.look)));
    }
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    ui.label(room.row(16.0, 2.0), "ending.damage", Style::SMALL);
    for (name, damage, ink) in rows.iter().take(MOST_DEALERS) {
        let amount = number(damage.round() as f32);
        ui.pair(room.cut_top(20.0), name, &amount, WHITE);
        let share = damage / rows[0].1.max(1.0);
        ui.bar(room.row(4.0, 5.0), share as f32, *ink);
    }
    let taken = tally.taken_from_own_side + tally.taken_from_enemies;
    let own = tally.taken_from_own_side / taken.max(1.0);
    ui.pair(
        room.row(20.0, 12.0),
        &ui.word("ending.own_side"),
        &percent((own as f32 * 100.0).round() / 100.0),
        OWN_FIRE,
    );
}

fn boss_list(ui: &mut Ui, world: &World, mut room: Rect) {
    ui.label(room.row(16.0, 2.0), "ending.bosses", Style::SMALL);
    let killed = &world.tally().bosses_killed;
    let older = killed.len().saturating_sub((room.h / BOSS_HEIGHT) as usize);
    for &boss in &killed[older..] {
        let boss = &world.content()[boss];
        let mut row = room.cut_top(BOSS_HEIGHT);
        ui.icon(boss.look, row.cut_left(30.0).cut_left(21.0), 1.0);
        ui.text(row, &boss.name, Style::BODY.ink(WHITE));
    }
}

/// Adds up the blows that follow one another from one kind of attacker. Each sum comes with its count.
fn runs_of_alike<'a>(blows: impl Iterator<Item = &'a Blow>) -> Vec<(Blow, u32)> {
    let mut runs: Vec<(Blow, u32)> = Vec::new();
    for blow in blows {
        match runs.last_mut() {
            Some((sum, count)) if sum.credit == blow.credit && sum.power == blow.power => {
                sum.amount += blow.amount;
                *count += 1;
            }
            _ => runs.push((blow.clone(), 1)),
        }
    }
    runs
}

fn last_hits(ui: &mut Ui, world: &World, outcome: Outcome, mut room: Rect) {
    let content = world.content();
    ui.label(room.row(16.0, 2.0), "ending.last_hits", Style::SMALL);
    let blows = runs_of_alike(fatal_blows(world, outcome));
    for (blow, count) in blows.into_iter().take((room.h / HIT_HEIGHT) as usize) {
        let mut row = room.cut_top(HIT_HEIGHT);
        let amount = format!("−{}", number(blow.amount.ceil()));
        let ink = if blow.own_side { OWN_FIRE } else { RED };
        let mut who = culprit(content, blow.credit);
        if count > 1 {
            who = ui.say("forecast.who", &[&who, &count]);
        }
        ui.pair(row.cut_top(18.0), &who, &amount, ink);
        let how = match blow.power {
            Some(power) => format!("{}, ", content[power].name),
            None => String::new(),
        };
        let seconds = number(((world.now() - blow.at).seconds() * 10.0).ceil() / 10.0);
        let ago = ui.say("ending.ago", &[&seconds, &how]);
        ui.text(row.cut_top(14.0), &ago, Style::SMALL);
    }
}
