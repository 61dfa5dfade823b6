//! Bots: they see what a player sees and give a player's commands.
//!
//! A bot remembers nothing between ticks, so one that resumes a save plays on exactly as if it had never stopped.

mod building;
mod footwork;
mod shopping;

use super::Run;
use crate::sim::prelude::*;

/// A bot changes its controls ten times a second, and builds or crafts three times.
const REFLEX: u32 = 6;
const DELIBERATION: u32 = 20;

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Bot {
    /// Does nothing
    Idle,
    /// Runs and shoots, and never builds
    Kite,
    /// Walls itself in with its first towers and stays
    Turtle,
    /// Builds, loots, crafts and takes boons
    Builder,
}

/// One player's view of the world.
#[derive(Clone, Copy)]
struct View<'a> {
    world: &'a World,
    content: &'static Content,
    player: &'a Player,
    body: &'a Body,
}

impl Bot {
    /// Gives this tick's commands.
    pub fn act(self, run: &mut Run) {
        const ME: PlayerId = PlayerId(0);
        let mut give = |decide: &dyn Fn(View) -> Option<Order>| {
            let world = &run.world;
            let order =
                decide(View { world, content: world.content(), player: world.player(ME), body: world.body_of(ME) });
            order.is_some_and(|order| run.command(Command { player: ME, order }).is_ok())
        };
        while give(&|view| view.choose_boon()) {}
        let on = |period, view: View| view.world.now.every(period, 0);
        give(&|view| match self {
            Bot::Turtle if on(DELIBERATION, view) => view.play_a_card().or_else(|| view.wall_in()),
            Bot::Builder if on(DELIBERATION, view) => view.manage(),
            _ => None,
        });
        if self != Bot::Idle {
            give(&|view| {
                on(REFLEX, view)
                    .then(|| view.steer(self))
                    .filter(|controls| *controls != view.player.controls)
                    .map(Order::Steer)
            });
            give(&|view| (on(REFLEX, view) && self != Bot::Turtle && view.wants_to_dash()).then_some(Order::Dash));
        }
    }

    /// Plays until the run ends or `last_round` is over.
    pub fn play(self, run: &mut Run, last_round: u32) {
        while run.world.outcome.is_none() && run.world.round() <= last_round {
            self.act(run);
            run.step();
            run.world.events.clear();
        }
    }
}

impl View<'_> {
    /// Towers deal most of the damage, so it takes what helps them, and otherwise the rarest.
    fn choose_boon(&self) -> Option<Order> {
        let appeal = |choice: &OwnedBoon| {
            let size = |kit: &Kit| (kit.stats.len() + kit.triggers.len() + kit.tags.len()).min(1);
            4 * size(&self.content[choice.boon].towers) + 3 * size(&self.content[choice.boon].orb) + choice.rarity
        };
        self.player
            .offers
            .front()?
            .choices
            .iter()
            .enumerate()
            .max_by_key(|(_, choice)| appeal(choice))
            .map(|(index, _)| Order::Choose(index))
    }

    fn manage(&self) -> Option<Order> {
        let steps: [fn(&Self) -> Option<Order>; 8] = [
            Self::tend_orb,
            Self::answer_mutation,
            Self::dress,
            Self::play_a_card,
            Self::restore,
            Self::craft,
            Self::convert,
            Self::invest,
        ];
        steps.into_iter().find_map(|step| step(self))
    }

    fn can_pay(&self, colour: OrbColour, count: u32) -> bool {
        self.player.orbs[colour] >= count
    }

    fn towers(&self) -> impl Iterator<Item = (&Body, &Structure, &Tower)> + Clone {
        self.world.structures().filter_map(|(body, structure)| Some((body, structure, structure.tower.as_ref()?)))
    }

    fn can_reach(&self, structure: &Structure) -> bool {
        structure.gap_to(self.body.pos) <= self.body.stat(Stat::BuildRange, 0.0)
    }

    fn enemies_within(&self, reach: f32, of: Vec2) -> usize {
        let mut count = 0;
        self.world.crowds.creatures.each_within(reach, of, Sieve::any(Traits::HORDE), |_| count += 1);
        count
    }
}
