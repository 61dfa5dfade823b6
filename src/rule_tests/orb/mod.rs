//! The rules that make a run turn on the gold orb. Each is switched on in the frozen data, with numbers of its own.

mod altars;
mod appetite;
mod boons;
mod champion;
mod cracks;
mod effects;
mod home;
mod light;
mod loot;
mod opting_in;
mod own_fire;
mod prizes;

use crate::base::{PlayerId, Ticks};
use crate::rule_tests::harness::*;
use crate::runner::scenario::EnemyEntry;
use crate::sim::Pile;

pub use boons::BOONS_OF_THE_LIGHT;

const LIGHT: &str = "(
    burns_in: 20, grounded_burn: 0.5, dark_aura: 2, filled_by: 30, least_to_fill: 10, rekindle: 0.25,
    most_overcharge: 0.5, overcharged_aura: 4, overcharge_fades: 10,
    carrier_reach: 2, bare_reach: 0.4, gems_gather: 2, sweep_gap: 1.5, long_sweep: 0.35,
)";
const CRACKS: &str = "(fatal: 3, shelter: 2, daze: 5, breather: 20, appetite_left: 0.5)";
const OWN_FIRE: &str = "(warning: 0.5, margin: 1.2, no_homing_within: 2.5, heavy_hits: 0.25)";
const APPETITE: &str =
    "(growth: 0.25, least: 0.3, most_a_round: 0.5, structure_weight: 1, sides: (2, 2))";

/// The light, cracks and own fire are in the data, though nothing has asked for a living orb yet.
///
/// The aura is 6 tiles, a player draws loot in from 2.5, and each plain enemy drops one grey orb.
fn with_orb_rules() -> Arena {
    frozen()
        .define("rules", "light", LIGHT)
        .define("rules", "cracks", CRACKS)
        .define("rules", "own_fire", OWN_FIRE)
        .patch("rules.loot.red_chance", 0)
        .patch("rules.loot.white_within", 0)
        .patch("rules.loot.gear_chance", 0)
        .patch("rules.hero.rest_regen", 0)
}

fn living() -> Arena {
    with_orb_rules().light(1)
}

/// Rounds pass, but the director has nothing to spend.
fn penniless(arena: Arena) -> Arena {
    arena
        .with_director()
        .patch("rules.director.k", 0.001)
        .patch("rules.director.least_budget", 0.001)
}

/// An enemy that stands still, and dies in the first second by nobody's hand.
fn doomed(at: impl Place) -> EnemyEntry {
    enemy(at).still().health(0.01).status("burning", 5)
}

fn light_lying(game: &Game) -> f32 {
    let piles = game.world().piles().iter();
    piles.map(|pile: &Pile| pile.light).sum()
}

fn cracks(game: &Game) -> u32 {
    game.count(|event| matches!(event, Event::Cracked { .. }))
}

impl Game {
    fn skip_to(&mut self, seconds: f32) -> &mut Game {
        self.stage(|world| world.stage().skip_to(Ticks::from_seconds(seconds)))
    }

    /// Leaves a player all but dead, and burning.
    fn doom_player(&mut self, player: u8) -> &mut Game {
        self.stage(|world| {
            let body = world.player(PlayerId(player)).body;
            world.stage().body(body).health = 0.001;
            world.stage().status(body, id("burning"), 1.0);
        })
    }
}
