//! The keeper in their gear, over their stats and what an item from the bag would make of them.

use crate::base::{PlayerId, Vec2};
use crate::client::art::{GREEN, GROUND, RED, Rect, WHITE};
use crate::client::keeper_figure::KeeperFigure;
use crate::client::ui::{Style, Ui};
use crate::client::wording::before_and_after;
use crate::content::describe::percent;
use crate::content::{GearSlot, Stat, number};
use crate::sim::{Item, Player, World};

const STATS: [Stat; 10] = [
    Stat::Health,
    Stat::Speed,
    Stat::Melee,
    Stat::Ranged,
    Stat::Magic,
    Stat::Armour,
    Stat::Dodge,
    Stat::CritChance,
    Stat::Energy,
    Stat::GatherSpeed,
];

pub fn show(ui: &mut Ui, world: &World, viewer: PlayerId, tried_on: Option<Item>, mut room: Rect) {
    let content = world.content();
    let player = world.player(viewer);
    let mut dressed = player.clone();
    if let Some(item) = tried_on {
        dressed.worn.insert(content[item.gear].slot, item);
    }
    portrait(ui, &dressed, room.row(290.0, 12.0));
    let head = room.cut_top(22.0);
    ui.label(head, "gear.stats", Style::SMALL);
    if tried_on.is_some() {
        ui.label(head, "gear.with_it", Style::SMALL.ink(GREEN).right());
    }
    let [before, after] = [player, &dressed].map(|each| each.fitting(content).loadout);
    for stat in STATS {
        let now = if stat == Stat::GatherSpeed {
            world.gather_speed(viewer)
        } else {
            world.body_of(viewer).stat(stat, 0.0)
        };
        let change = after.term(stat).applied_to(0.0) - before.term(stat).applied_to(0.0);
        let show = if stat.is_share() { percent } else { number };
        let ink = match change {
            0.0 => WHITE,
            ..0.0 => RED,
            _ => GREEN,
        };
        let figures = before_and_after(&show(now), &show(now + change));
        let name = content.text.of("stat", stat);
        ui.pair(room.cut_top(22.0), &name, &figures, ink);
    }
}

fn portrait(ui: &mut Ui, player: &Player, frame: Rect) {
    let content = ui.content();
    ui.fill(frame, 9.0, GROUND);
    let mut figure = KeeperFigure::of(content, player);
    figure.gaze = ((ui.pointer - frame.centre()) * 0.004).capped(1.0);
    let at = frame.at(0.46, 0.56) * ui.scale;
    let unit = frame.h * 0.33 * ui.scale;
    let ink = figure.ink(ui.canvas);
    ui.canvas.glow(at, unit * 1.4, ink.fade(0.3));
    figure.draw(ui.canvas, at, unit);
    if let Some(item) = player.worn.get(&GearSlot::Weapon) {
        let look = content[item.gear].look;
        let hand = at + Vec2::new(0.95, 0.05) * unit;
        let raised = Vec2::new(0.35, -1.0).unit();
        let ink = ui.canvas.ink_of(look);
        ui.canvas
            .solid_sprite(look, hand, Vec2::splat(unit * 0.45), raised, ink);
    }
}
