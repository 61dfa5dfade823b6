//! The end of a run: what ended it, how it went, and where to go from here.

use crate::base::{Id, PlayerId, TICKS_PER_SECOND, Ticks};
use crate::client::art::{CYAN, DIM, GREEN, OWN_FIRE, PINK, RED, Rect, SKY, VIOLET, WELL, WHITE};
use crate::client::interaction::Interaction;
use crate::client::navigation::Navigation;
use crate::client::ui::{Style, Ui, clock};
use crate::client::wording::{cause_of, crack_cause, culprit, fatal_blows};
use crate::content::describe::percent;
use crate::content::{Rune, number};
use crate::sim::{Mode, Order, Outcome, Setup, World};
use std::path::PathBuf;

const LAST_MOMENTS: Ticks = Ticks(15 * TICKS_PER_SECOND);
/// As many as fit in a column.
const MOST_BOSSES: usize = 8;
const MOST_ROWS: usize = 7;
const MOST_CRACKS: usize = 3;

pub struct RunEnd {
    pub outcome: Outcome,
    pub replay: Option<PathBuf>,
    /// The time since it ended, which lets the last blow be seen before the report covers it.
    pub age: f32,
}

pub fn ending(
    ui: &mut Ui,
    world: &World,
    ending: &RunEnd,
    unlocked: &[Id<Rune>],
    interaction: &mut Interaction,
) -> Option<Navigation> {
    let content = world.content();
    let tally = world.tally();
    let has_won = ending.outcome == Outcome::Won;
    ui.veil(ui.screen, 0.65);
    let mut room = ui.panel(ui.screen.sized(1080.0, 664.0), 28.0);
    ui.text(
        room.cut_top(46.0),
        &content.text.of("ending", ending.outcome),
        Style::TITLE
            .size(36.0)
            .ink(if has_won { GREEN } else { PINK })
            .centred(),
    );
    ui.text(
        room.cut_top(26.0),
        &cause_of(ui, world, ending.outcome),
        Style::STRONG.size(18.0).centred(),
    );
    let facts = ui.say(
        "ending.facts",
        &[
            &world.round(),
            &clock(world.now()),
            &tally.kills,
            &world.difficulty().name,
            &world.setup().seed,
        ],
    );
    ui.text(room.cut_top(26.0), &facts, Style::BODY.centred());
    let runes: Vec<_> = unlocked
        .iter()
        .map(|&rune| content[rune].name.as_str())
        .collect();
    let unlocks = if world.setup().taken_over {
        ui.word("ending.taken_over")
    } else if runes.is_empty() {
        String::new()
    } else {
        ui.say("ending.unlocked", &[&runes.join(", ")])
    };
    ui.text(
        room.row(22.0, 12.0),
        &unlocks,
        Style::BODY.ink(VIOLET).centred(),
    );

    let count = 3 + usize::from(has_won) + usize::from(ending.replay.is_some());
    let mut cells = room.cut_bottom(44.0).grid(count, 44.0, 12.0);
    room.cut_bottom(20.0);
    if world.crack_rules().is_some() {
        crack_list(ui, world, interaction.player, room.row(52.0, 12.0));
    }
    let [left, middle, right] = room.columns(30.0);
    if has_won {
        boss_list(ui, world, left);
    } else {
        last_hits(ui, world, ending.outcome, left);
    }
    pressure_graph(ui, world, middle);
    damage_table(ui, world, right);

    let mut button = |key, ink| cells.next().is_some_and(|cell| ui.button(key, cell, ink));
    if has_won && button("ending.go_on", GREEN) {
        interaction.orders.push(Order::GoOn);
    }
    let mut exits = Vec::new();
    if let Some(path) = &ending.replay {
        let watch = Navigation::Watch(path.clone(), world.now() - LAST_MOMENTS);
        exits.push(("ending.watch", SKY, watch));
    }
    let same = Setup {
        mode: Mode::Run,
        taken_over: false,
        ..world.setup().clone()
    };
    let again_ink = if has_won { CYAN } else { GREEN };
    exits.push(("ending.again", again_ink, Navigation::Start(same)));
    exits.push(("ending.anew", CYAN, Navigation::NewRun));
    exits.push(("ending.title", DIM, Navigation::Title));
    let mut chosen = None;
    for (key, ink, next) in exits {
        if button(key, ink) {
            chosen = Some(next);
        }
    }
    chosen
}

/// The last few cracks side by side, each with its time and its cause.
fn crack_list(ui: &mut Ui, world: &World, viewer: PlayerId, room: Rect) {
    let cracks = &world.tally().cracks;
    if cracks.is_empty() {
        ui.label(room, "ending.no_cracks", Style::BODY.centred());
    }
    let cells = room.columns::<MOST_CRACKS>(30.0);
    let latest = cracks
        .iter()
        .zip(1..)
        .skip(cracks.len().saturating_sub(MOST_CRACKS));
    for ((crack, number), mut cell) in latest.zip(cells) {
        ui.fill(cell, 6.0, WELL.fade(0.5));
        let centre = cell.cut_left(48.0).centre() * ui.scale;
        ui.canvas.living_orb(centre, 12.0 * ui.scale, 0.6, number);
        cell.cut_top(4.0);
        cell.cut_right(6.0);
        let when = ui.say("ending.crack", &[&number, &clock(crack.at)]);
        ui.text(cell.cut_top(17.0), &when, Style::SMALL);
        let ink = if crack.own_side { OWN_FIRE } else { WHITE };
        ui.paragraph(
            &mut cell,
            &crack_cause(ui, crack, viewer),
            Style::SMALL.size(12.0).ink(ink),
        );
    }
}

fn boss_list(ui: &mut Ui, world: &World, mut room: Rect) {
    ui.label(room.row(20.0, 6.0), "ending.bosses", Style::SMALL);
    for &boss in world.tally().bosses_killed.iter().take(MOST_BOSSES) {
        let name = &world.content()[boss].name;
        ui.text(room.cut_top(28.0), name, Style::BODY.ink(WHITE));
    }
}

fn last_hits(ui: &mut Ui, world: &World, outcome: Outcome, mut room: Rect) {
    let content = world.content();
    ui.label(room.row(20.0, 6.0), "ending.last_hits", Style::SMALL);
    for blow in fatal_blows(world, outcome).take(MOST_ROWS) {
        let amount = format!("−{}", number(blow.amount.ceil()));
        let ink = if blow.own_side { OWN_FIRE } else { RED };
        ui.pair(
            room.cut_top(20.0),
            &culprit(content, blow.credit),
            &amount,
            ink,
        );
        let how = match blow.power {
            Some(power) => format!("{}, ", content[power].name),
            None => String::new(),
        };
        let seconds = number((world.now() - blow.at).seconds());
        let ago = ui.say("ending.ago", &[&seconds, &how]);
        ui.text(room.row(16.0, 6.0), &ago, Style::SMALL);
    }
}

fn pressure_graph(ui: &mut Ui, world: &World, mut room: Rect) {
    let rounds = &world.director().rounds;
    let target = world.rules().director.target.0;
    ui.label(room.row(20.0, 6.0), "ending.pressure", Style::SMALL);
    ui.fill(room, 6.0, WELL.fade(0.5));
    let plot = room.inset(10.0);
    let top = rounds
        .iter()
        .map(|record| record.pressure)
        .fold(target.max(0.1) * 1.2, f32::max);
    let point = |n: usize, pressure: f32| {
        plot.at(
            n as f32 / (rounds.len().max(2) - 1) as f32,
            1.0 - pressure / top,
        )
    };
    ui.dashes(
        plot.at(0.0, 1.0 - target / top),
        plot.at(1.0, 1.0 - target / top),
        DIM,
    );
    ui.label(
        Rect {
            y: plot.at(0.0, 1.0 - target / top).y + 2.0,
            h: 16.0,
            ..plot
        },
        "ending.target",
        Style::SMALL,
    );
    for (n, pair) in rounds.windows(2).enumerate() {
        ui.line(
            point(n, pair[0].pressure),
            point(n + 1, pair[1].pressure),
            2.0,
            PINK,
        );
    }
}

fn damage_table(ui: &mut Ui, world: &World, mut room: Rect) {
    let content = world.content();
    let tally = world.tally();
    let mut rows: Vec<_> = tally
        .dealt_by_head
        .iter()
        .map(|&(head, damage)| {
            (
                content[head].name.clone(),
                damage,
                ui.canvas.ink_of(content[head].look),
            )
        })
        .collect();
    rows.push((ui.word("ending.you"), tally.dealt_by_players, WHITE));
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    ui.label(room.row(20.0, 6.0), "ending.damage", Style::SMALL);
    let own =
        tally.taken_from_own_side / (tally.taken_from_own_side + tally.taken_from_enemies).max(1.0);
    ui.pair(
        room.cut_bottom(20.0),
        &ui.word("ending.own_side"),
        &percent((own as f32 * 100.0).round() / 100.0),
        OWN_FIRE,
    );
    for (name, damage, ink) in rows.iter().take(MOST_ROWS) {
        ui.pair(
            room.cut_top(22.0),
            name,
            &number(damage.round() as f32),
            WHITE,
        );
        ui.bar(
            room.row(5.0, 9.0),
            (damage / rows[0].1.max(1.0)) as f32,
            *ink,
        );
    }
}
