//! Turns a scenario's timed commands into real ones, and gives each when it is due.

use super::file::{Scenario, TimedCommand};
use super::stage::{Staged, on_map, tile_on_map};
use crate::base::{PlayerId, Ticks, Tile};
use crate::runner::Run;
use crate::sim::{Command, Controls, MAP_MIDDLE, Order, Spot, Verdict};
use std::collections::VecDeque;

impl Scenario {
    /// In order of time. Those of one moment keep the file's order.
    pub(super) fn timed_commands(&self) -> VecDeque<(Ticks, Command)> {
        let mut commands: Vec<_> = self
            .commands
            .iter()
            .map(|timed| (timed.at.ticks(), timed.command()))
            .collect();
        commands.sort_by_key(|(tick, _)| *tick);
        commands.into()
    }
}

impl TimedCommand {
    fn command(&self) -> Command {
        let aim = self.aim.map(|point| Spot::near(on_map(point)));
        let controls = Controls {
            walk: self.walk,
            aim: aim.unwrap_or(Spot::near(MAP_MIDDLE.corner())),
            attack: self.attack,
            special: self.special,
        };
        let mut order = self.order.clone().unwrap_or(Order::Steer(controls));
        if let Some(tile) = tile_named_by(&mut order) {
            *tile = tile_on_map(*tile);
        }
        if let Order::AimTower(_, spot) = &mut order {
            *spot = aim;
        }
        Command {
            player: PlayerId(self.player),
            order,
        }
    }
}

fn tile_named_by(order: &mut Order) -> Option<&mut Tile> {
    match order {
        Order::Play(_, placement) | Order::Buy(_, placement) => Some(&mut placement.at),
        Order::Recall(tile)
        | Order::Demolish(tile)
        | Order::Rebuild(tile)
        | Order::Empower(tile)
        | Order::Mend(tile)
        | Order::LevelUp(tile)
        | Order::Widen(tile)
        | Order::AcceptMutation(tile)
        | Order::RefuseMutation(tile)
        | Order::Prioritise(tile, _)
        | Order::AimTower(tile, _)
        | Order::Load(tile, _) => Some(tile),
        _ => None,
    }
}

impl Staged {
    /// Gives the commands that are due. Returns how each went.
    pub fn cue(&mut self, run: &mut Run) -> Vec<Verdict> {
        let now = run.world.now();
        let mut verdicts = Vec::new();
        while let Some((_, command)) = self.commands.pop_front_if(|(tick, _)| *tick <= now) {
            verdicts.push(run.command(command));
        }
        verdicts
    }
}
