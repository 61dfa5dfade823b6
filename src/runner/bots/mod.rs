//! Bots: they give a player's commands, within a person's limits.
//!
//! A bot knows what the screen, the map and the panels show. It notices an attack 0.3 s after it appears, gives one
//! order a second besides moving, and neither aims nor dodges in the second that it builds. Its only memory is where
//! its cursor points, which the world keeps, so one that resumes a save plays on exactly as if it had never stopped.

mod belongings;
mod building;
mod danger;
mod errands;
mod footwork;
mod forecast;
mod jobs;
mod judgement;
mod keepers;
mod machines;
mod plan;
mod rearming;
mod shopping;
mod sorties;
mod upkeep;

use super::Run;
use crate::base::{PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::{Content, OrbColour, Stat};
use crate::runner::feel::FeelMeter;
use crate::runner::{Feel, is_on_screen};
use crate::sim::{
    Body, BodyFilter, Command, Controls, Order, Player, Spot, Structure, Tower, World,
};

/// A bot changes its controls once in this many ticks.
const REFLEX: u32 = 10;
/// It does not notice what is younger than this.
const REACTION: Ticks = Ticks(18);

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Bot {
    /// Does nothing
    Idle,
    /// Runs and shoots, and never builds
    Kite,
    /// Walls itself in with its first towers and stays
    Turtle,
    /// Builds, crafts, and takes the orb out for loot, prizes and altars
    Builder,
    /// A builder that snatches up the orb whenever it is in danger
    Juggler,
    /// A builder whose one cluster is twice as large
    Sprawler,
    /// A builder that fills every lane with one proc
    Zealot,
    /// Keeps to its first towers, and kills by blowing up walls
    Bomber,
    /// A builder that never takes the orb up again
    Homebody,
    /// A builder that never puts the orb down
    Clinger,
    /// A builder that never carries the orb more than 3 tiles from a structure
    Porch,
    /// A builder that ignores the forecast and the trees
    Heedless,
}

/// One player's view of the world.
#[derive(Clone, Copy)]
struct View<'a> {
    bot: Bot,
    world: &'a World,
    content: &'static Content,
    player: &'a Player,
    body: Body<'a>,
}

impl Bot {
    /// Gives this tick's commands for the first player.
    #[cfg(test)]
    pub fn act(self, run: &mut Run) {
        self.act_for(PlayerId(0), run);
    }

    /// Whether it has anything to decide at this tick, besides a boon.
    pub fn is_due(self, now: Ticks) -> bool {
        now.every(REFLEX, 0)
    }

    pub fn act_for(self, player: PlayerId, run: &mut Run) {
        let now = run.world.now();
        // Time stands still for an offer, so choosing takes none.
        while self.give(player, run, |view| view.choose_boon()) {}
        if self == Bot::Idle || !self.is_due(now) || !run.world.body_of(player).is_alive() {
            return;
        }

        if now.every(TICKS_PER_SECOND, 0) {
            let has_moved_orb = self.give(player, run, |view| view.tend_orb());
            if !has_moved_orb && self.give(player, run, |view| view.build()) {
                self.give(player, run, |view| {
                    Some(Order::Steer(view.stand_to_build()))
                });
                return;
            }
        } else if self.view(player, &run.world).is_building() {
            return;
        }
        self.give(player, run, |view| {
            let controls = view.steer();
            (controls != view.player.controls).then_some(Order::Steer(controls))
        });
        self.throw_orb(player, run);
        self.give(player, run, |view| {
            view.wants_to_dash().then_some(Order::Dash)
        });
    }

    /// The orb flies to the cursor, so the cursor goes there first and comes back after.
    fn throw_orb(self, player: PlayerId, run: &mut Run) {
        let Some(at) = self.view(player, &run.world).throw_target() else {
            return;
        };
        let controls = run.world.player(player).controls;
        let aimed = Controls {
            aim: Spot::near(at),
            ..controls
        };
        for order in [
            Order::Steer(aimed),
            Order::ToggleOrb,
            Order::Steer(controls),
        ] {
            self.give(player, run, |_| Some(order.clone()));
        }
    }

    fn view(self, player: PlayerId, world: &World) -> View<'_> {
        View {
            bot: self,
            world,
            content: world.content(),
            player: world.player(player),
            body: world.body_of(player),
        }
    }

    /// Returns whether there was an order, and it was accepted.
    fn give(self, player: PlayerId, run: &mut Run, decide: impl Fn(View) -> Option<Order>) -> bool {
        match decide(self.view(player, &run.world)) {
            Some(order) => run.command(Command { player, order }).is_ok(),
            None => false,
        }
    }

    /// Plays until the run ends or `last_round` is over, and says what that was like.
    pub fn play(self, run: &mut Run, last_round: u32) -> Feel {
        self.play_until(run, |run| run.world.round() > last_round)
    }

    pub fn play_until(self, run: &mut Run, should_stop: impl Fn(&Run) -> bool) -> Feel {
        let mut meter = FeelMeter::new(&run.world);
        while run.world.outcome().is_none() && !should_stop(run) {
            for player in (0..run.world.players().len() as u8).map(PlayerId) {
                self.act_for(player, run);
            }
            run.step();
            meter.watch(&run.world);
            run.world.clear_events();
        }
        meter.finish(&run.world)
    }
}

impl<'a> View<'a> {
    /// The first of its jobs that there is to do.
    fn build(&self) -> Option<Order> {
        let jobs: &[fn(&Self) -> Option<Order>] = match self.bot {
            Bot::Idle | Bot::Kite => &[],
            Bot::Turtle => &[
                Self::play_a_card,
                Self::new_careful_targeting,
                Self::mend,
                Self::wall_in,
            ],
            Bot::Bomber => &[Self::play_a_card, Self::bomb],
            _ if !self.has_time_to_build() => &[],
            _ => &[
                Self::answer_mutation,
                Self::dress,
                Self::rank_up_boon,
                Self::play_a_card,
                Self::rebuild,
                Self::rearm,
                Self::convert,
                Self::grow,
                Self::shop,
                Self::mend,
                Self::boost,
            ],
        };
        jobs.iter().find_map(|job| job(self))
    }

    /// It stands still, with its cursor at its feet.
    fn stand_to_build(&self) -> Controls {
        Controls {
            aim: Spot::near(self.body.pos),
            ..Controls::default()
        }
    }

    fn is_building(&self) -> bool {
        self.player.controls == self.stand_to_build()
    }

    fn can_pay(&self, colour: OrbColour, count: u32) -> bool {
        self.player.orbs[colour] >= count
    }

    fn structures(&self) -> impl Iterator<Item = &'a Structure> + Clone + use<'a> {
        self.world.structures().map(|(_, structure)| structure)
    }

    fn towers(
        &self,
    ) -> impl Iterator<Item = (Body<'a>, &'a Structure, &'a Tower)> + Clone + use<'a> {
        self.world
            .structures()
            .filter_map(|(body, structure)| Some((body, structure, structure.tower.as_ref()?)))
    }

    fn can_reach(&self, structure: &Structure) -> bool {
        structure.gap_to(self.body.pos) <= self.body.stat(Stat::BuildRange, 0.0)
    }

    fn carries_orb(&self) -> bool {
        self.world.orb().carrier == Some(self.player.id)
    }

    fn can_see(&self, at: Vec2) -> bool {
        is_on_screen(self.body.pos, at)
    }

    fn enemies_within(&self, reach: f32, of: Vec2) -> usize {
        let mut count = 0;
        self.world
            .crowds()
            .creatures
            .each_within(reach, of, BodyFilter::HORDE, |_| count += 1);
        count
    }
}
