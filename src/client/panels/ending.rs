//! The end of a run, as one picture: the base, the story, what ended it, and where to go from here.

mod dawn;
mod deeds;
mod rewards;
mod story;

pub use rewards::Earned;

use crate::base::{PlayerId, TICKS_PER_SECOND, Ticks};
use crate::client::art::{CYAN, DIM, EDGE, GOLD, GREEN, GROUND, PINK, Rect, SKY, WHITE};
use crate::client::interaction::Interaction;
use crate::client::keeper_figure::KeeperFigure;
use crate::client::navigation::Navigation;
use crate::client::scene::base_portrait;
use crate::client::ui::{Style, Ui, clock};
use crate::client::wording::cause_of;
use crate::sim::{Order, Outcome, World};
use crate::store::Progress;
use std::path::PathBuf;

const LAST_MOMENTS: Ticks = Ticks(15 * TICKS_PER_SECOND);
/// The report of a loss waits this long, so that the last blow can be seen.
const LAST_BLOW_SECONDS: f32 = 1.2;
const RESTART_KEY: &str = "R";
const REWARDS_WIDTH: f32 = 330.0;
const GAP: f32 = 14.0;

pub struct RunEnd {
    pub outcome: Outcome,
    pub can_go_on: bool,
    pub replay: Option<PathBuf>,
    /// The real time since it ended.
    pub age: f32,
}

pub fn ending(
    ui: &mut Ui,
    world: &World,
    end: &mut RunEnd,
    earned: &Earned,
    progress: &Progress,
    interaction: &mut Interaction,
) -> Option<Navigation> {
    if end.outcome == Outcome::Won && end.age < dawn::SECONDS {
        if dawn::show(ui, world, interaction.player, end.age) {
            end.age = dawn::SECONDS;
        }
        return None;
    }
    if end.age <= LAST_BLOW_SECONDS {
        return None;
    }
    ui.veil(ui.screen, 1.0);
    ui.full_size(|ui| {
        let player = interaction.player;
        let mut room = ui.screen.sized(1216.0, 676.0);
        heading(ui, world, player, end.outcome, room.row(88.0, 10.0));
        let buttons = room.cut_bottom(44.0);
        room.cut_bottom(GAP);
        let copy = rewards::show(ui, world, earned, progress, room.cut_right(REWARDS_WIDTH));
        room.cut_right(GAP);
        deeds::show(ui, world, end.outcome, room.cut_right(290.0));
        room.cut_right(GAP);
        story::show(ui, world, player, room.cut_bottom(story::height(world)));
        room.cut_bottom(GAP);
        base(ui, world, player, room);
        exits(ui, world, end, buttons, interaction).or(copy)
    })
}

fn heading(ui: &mut Ui, world: &World, player: PlayerId, outcome: Outcome, mut row: Rect) {
    let content = world.content();
    let has_won = outcome == Outcome::Won;
    let ink = if has_won { GOLD } else { PINK };
    let keeper = row.cut_left(96.0).at(0.42, 0.56) * ui.scale;
    ui.canvas.glow(keeper, 900.0 * ui.scale, ink.fade(0.17));
    KeeperFigure::of(content, world.player(player)).draw(ui.canvas, keeper, 38.0 * ui.scale);
    ui.logo(row.cut_right(200.0).sized(200.0, 44.0));
    let title = content.text.of("ending", outcome);
    ui.text(row.cut_top(46.0), &title, Style::TITLE.size(38.0).ink(ink));
    let cause = if has_won {
        ui.word("ending.won_how")
    } else {
        cause_of(ui, world, outcome)
    };
    ui.text(row.cut_top(22.0), &cause, Style::STRONG.size(17.0));
    let facts = ui.say(
        "ending.facts",
        &[
            &world.round(),
            &clock(world.now()),
            &world.tally().kills,
            &world.difficulty().name,
            &world.setup().seed,
        ],
    );
    ui.text(row, &facts, Style::BODY);
}

/// The base as it stood, over the boons that were won.
fn base(ui: &mut Ui, world: &World, player: PlayerId, mut frame: Rect) {
    let content = world.content();
    ui.fill(frame, 9.0, GROUND);
    ui.outline(frame, 9.0, 1.0, EDGE);
    let boons = &world.player(player).boons;
    if !boons.is_empty() {
        let mut row = frame.cut_bottom(44.0).inset(6.0);
        ui.label(row.cut_left(62.0), "ending.boons", Style::SMALL.centred());
        let step = (row.w / boons.len() as f32).min(38.0);
        for owned in boons {
            let boon = &content[owned.boon];
            let cell = row.cut_left(step);
            ui.icon(boon.look, cell.sized(step.max(16.0) - 6.0, 26.0), 1.0);
            let about = || content.describe(owned.scale(content)).boon(boon);
            ui.tooltip(cell, &boon.name, about, ui.canvas.ink_of(boon.look));
        }
    }
    base_portrait(ui.canvas, world, player, frame.scaled(ui.scale));
    if world.structures().next().is_none() && world.ghosts().is_empty() {
        ui.label(frame, "ending.no_base", Style::BODY.ink(WHITE).centred());
    }
}

fn exits(
    ui: &mut Ui,
    world: &World,
    end: &RunEnd,
    mut row: Rect,
    interaction: &mut Interaction,
) -> Option<Navigation> {
    let mut chosen = None;
    let label = if ui.uses_pad() {
        ui.word("ending.restart")
    } else {
        ui.say("ending.restart_key", &[&ui.key_name(RESTART_KEY)])
    };
    ui.prefer("ending.restart");
    if ui.main_button(
        "ending.restart",
        row.cut_right(REWARDS_WIDTH),
        &label,
        GREEN,
    ) || (ui.listening && ui.input.take(RESTART_KEY))
    {
        chosen = Some(Navigation::Restart);
    }
    row.cut_right(GAP);

    let mut exits = vec![
        ("ending.title", DIM, Navigation::Title),
        ("ending.anew", DIM, Navigation::NewRun),
        (
            "ending.again",
            DIM,
            Navigation::start_like(world, world.setup().seed),
        ),
    ];
    if let Some(path) = &end.replay {
        let watch = Navigation::Watch(path.clone(), world.now() - LAST_MOMENTS);
        exits.push(("ending.watch", SKY, watch));
    }
    if end.can_go_on {
        if ui.button("ending.go_on", row.cut_right(180.0), CYAN) {
            interaction.orders.push(Order::GoOn);
        }
        row.cut_right(8.0);
    }
    // Each is as wide as its words need.
    let needs = |ui: &Ui, key| ui.width_of(&ui.word(key), Style::STRONG) + 50.0;
    let total: f32 = exits.iter().map(|&(key, ..)| needs(ui, key)).sum();
    let stretch = (row.w - 8.0 * (exits.len() - 1) as f32) / total;
    for (key, ink, next) in exits {
        let cell = row.cut_left(needs(ui, key) * stretch);
        row.cut_left(8.0);
        if ui.button(key, cell, ink) {
            chosen = Some(next);
        }
    }
    chosen
}
