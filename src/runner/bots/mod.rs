//! Bots: they see what a player sees and give a player's commands.
//!
//! A bot remembers nothing between ticks, so one that resumes a save plays on exactly as if it had never stopped.

mod building;
mod danger;
mod errands;
mod footwork;
mod judgement;
mod plan;
mod shopping;

use super::Run;
use crate::base::{PlayerId, Vec2};
use crate::content::{Content, Kit, OrbColour, Part, Stat, WeaponClass};
use crate::sim::{
    Body, BodyFilter, Command, GearPlace, Order, OwnedBoon, Player, Structure, Tower, World,
};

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
    /// A builder that snatches up the orb whenever it is in danger
    Juggler,
    /// A builder whose one cluster is twice as large
    Sprawler,
    /// A builder that fills every lane with one proc
    Zealot,
    /// Keeps to its first towers, and kills by blowing up walls
    Bomber,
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
    pub fn act(self, run: &mut Run) {
        self.act_for(PlayerId(0), run);
    }

    pub fn act_for(self, player: PlayerId, run: &mut Run) {
        let mut give = |decide: &dyn Fn(View) -> Option<Order>| {
            let world = &run.world;
            let order = decide(View {
                bot: self,
                world,
                content: world.content(),
                player: world.player(player),
                body: world.body_of(player),
            });
            order.is_some_and(|order| run.command(Command { player, order }).is_ok())
        };
        while give(&|view| view.choose_boon()) {}
        let on = |period, view: View| view.world.now().every(period, 0);
        give(&|view| match self {
            _ if !on(DELIBERATION, view) => None,
            Bot::Idle | Bot::Kite => None,
            Bot::Turtle => view.dig_in(),
            Bot::Bomber => view
                .tend_orb()
                .or_else(|| view.play_a_card())
                .or_else(|| view.bomb()),
            Bot::Builder | Bot::Juggler | Bot::Sprawler | Bot::Zealot => view.manage(),
        });
        if self != Bot::Idle {
            give(&|view| {
                on(REFLEX, view)
                    .then(|| view.steer())
                    .filter(|controls| *controls != view.player.controls)
                    .map(Order::Steer)
            });
            give(&|view| {
                (on(REFLEX, view) && self != Bot::Turtle && view.wants_to_dash())
                    .then_some(Order::Dash)
            });
        }
    }

    /// Plays until the run ends or `last_round` is over.
    pub fn play(self, run: &mut Run, last_round: u32) {
        while run.world.outcome().is_none() && run.world.round() <= last_round {
            self.act(run);
            run.step();
            run.world.clear_events();
        }
    }
}

impl View<'_> {
    /// Towers deal most of the damage, so it takes what helps them, and otherwise the rarest.
    fn choose_boon(&self) -> Option<Order> {
        let appeal = |choice: &OwnedBoon| {
            let size = |kit: &Kit| (kit.stats.len() + kit.triggers.len() + kit.tags.len()).min(1);
            4 * size(&self.content[choice.boon].towers)
                + 3 * size(&self.content[choice.boon].orb)
                + choice.rarity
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

    /// Wears the better piece, takes the rest apart, and spends favour on its strongest tower boon.
    fn dress(&self) -> Option<Order> {
        if let Some(item) = self.player.bag.first() {
            let (gear, worn) = (
                &self.content[item.gear],
                self.player.worn.get(&self.content[item.gear].slot),
            );
            let keeps_distance = gear
                .weapon
                .as_ref()
                .is_none_or(|weapon| weapon.class == WeaponClass::Ranged);
            let is_better =
                keeps_distance && worn.is_none_or(|worn| self.content[worn.gear].tier < gear.tier);
            return Some(if is_better {
                Order::Wear(0)
            } else {
                Order::SalvageGear(GearPlace::Bag(0))
            });
        }
        let helps_towers = |owned: &&OwnedBoon| {
            !self.content[owned.boon].towers.stats.is_empty()
                || !self.content[owned.boon].towers.triggers.is_empty()
        };
        let boon = self
            .player
            .boons
            .iter()
            .filter(helps_towers)
            .min_by_key(|owned| owned.rank)
            .filter(|_| self.player.favour > 0)?;
        Some(Order::RankUp(boon.boon))
    }

    /// Lights the wall that it has just put down, or puts one where the nearest crowd will be when the fuse ends.
    fn bomb(&self) -> Option<Order> {
        let is_unlit = |each: &&Structure| {
            matches!(each.card.part, Part::Fixture(_)) && each.explodes_at.is_none()
        };
        if let Some(wall) = self
            .world
            .structures()
            .map(|(_, each)| each)
            .filter(is_unlit)
            .find(|w| self.can_reach(w))
        {
            return Some(Order::Demolish(wall.at));
        }
        let (rules, orb) = (&self.content.rules.structures, self.world.gold_orb().pos);
        let foe = self
            .world
            .crowds()
            .creatures
            .nearest(14.0, orb, BodyFilter::HORDE, |_| true)?;
        let place = foe.pos
            + (orb - foe.pos).capped(self.world.bodies().living(foe.id)?.speed * rules.fuse.0);
        let lit = self
            .world
            .structures()
            .filter(|(_, each)| each.explodes_at.is_some())
            .count();
        self.buy_wall(
            place
                .tile()
                .around(1)
                .filter(|_| self.enemies_within(3.0, foe.pos) > 2 * lit + 1),
        )
    }

    /// The turtle spends what it starts with on towers that do not aim at it, and on walls.
    fn dig_in(&self) -> Option<Order> {
        let steps = [
            Self::tend_orb,
            Self::play_a_card,
            Self::new_careful_targeting,
            Self::mend,
            Self::wall_in,
        ];
        steps.into_iter().find_map(|step| step(self))
    }

    fn manage(&self) -> Option<Order> {
        let steps: [fn(&Self) -> Option<Order>; 9] = [
            Self::tend_orb,
            Self::answer_mutation,
            Self::dress,
            Self::play_a_card,
            Self::mend,
            Self::convert,
            Self::harden,
            Self::shop,
            Self::strengthen_base,
        ];
        steps.into_iter().find_map(|step| step(self))
    }

    fn can_pay(&self, colour: OrbColour, count: u32) -> bool {
        self.player.orbs[colour] >= count
    }

    fn towers(&self) -> impl Iterator<Item = (Body<'_>, &Structure, &Tower)> + Clone {
        self.world
            .structures()
            .filter_map(|(body, structure)| Some((body, structure, structure.tower.as_ref()?)))
    }

    fn can_reach(&self, structure: &Structure) -> bool {
        structure.gap_to(self.body.pos) <= self.body.stat(Stat::BuildRange, 0.0)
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
