//! What a bot makes of the forecast and the trees screen. `heedless` looks at neither, and differs in nothing else.

use super::{Bot, View};
use crate::base::{Ticks, Vec2};
use crate::content::Stat;
use crate::sim::{Body, Defences, Wave};

/// A tree that is all of the forecast counts this many times more than one that is not in it.
const IMMINENCE: f32 = 2.0;
/// It keeps out of the way of a wave that opens within this long, whose path it reckons to cross this far from the orb.
const SOON: Ticks = Ticks(240);
const CROSSING: f32 = 16.0;
/// It fills the light beforehand when a boss is due within this many rounds.
const BOSS_NEAR: u32 = 1;

/// Where enemies that are not yet on the field soon will be.
pub(super) struct Expected {
    pub at: Vec2,
    /// What they would deal in a second.
    pub damage: f32,
}

impl View<'_> {
    fn heeds_forecast(&self) -> bool {
        self.bot != Bot::Heedless
    }

    /// A multiplier on a tower's worth: the share of its damage that gets through to the living trees, of which
    /// those that are coming count more.
    pub(super) fn fitness(&self, tower: Body) -> f32 {
        if !self.heeds_forecast() {
            return 1.0;
        }
        let waves = self.world.waves();
        let coming: f32 = waves.iter().map(|wave| wave.count as f32).sum();
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (id, tree) in self.world.director().living_trees() {
            let wave = waves.iter().find(|wave| wave.breed.tree == id);
            let weight =
                1.0 + wave.map_or(0.0, |wave| IMMINENCE * wave.count as f32 / coming.max(1.0));
            sum += weight * Defences::of(self.content, tree).against_tower(self.content, tower);
            weights += weight;
        }
        if weights > 0.0 { sum / weights } else { 1.0 }
    }

    /// The paths of the waves that are about to open.
    pub(super) fn expected_crowds(&self) -> Vec<Expected> {
        if !self.heeds_forecast() {
            return Vec::new();
        }
        let orb = self.world.gold_orb().pos;
        let mut expected = Vec::new();
        for wave in self.world.waves() {
            if wave.opens_at > self.world.now() + SOON {
                continue;
            }
            let damage = self.damage_of(&wave) / wave.bearings.len() as f32;
            expected.extend(wave.bearings.iter().map(|&bearing| Expected {
                at: orb + Vec2::from_angle(bearing) * CROSSING,
                damage,
            }));
        }
        expected
    }

    /// Of the first group of a wave on each of its sides.
    fn damage_of(&self, wave: &Wave) -> f32 {
        let rules = &self.content.rules;
        let tree = self.world.director().tree(wave.breed.tree);
        let loadout = tree.loadout(self.content, wave.breed.purchases);
        let natural = rules.enemies.damage_a_second.0 * self.world.difficulty().enemy_damage.0;
        let bodies = wave
            .count
            .min(rules.director.least_group.0 * wave.bearings.len() as u32);
        loadout.term(Stat::Damage).applied_to(natural) * bodies as f32
    }

    pub(super) fn expects_a_boss(&self) -> bool {
        let next = self.world.next_boss();
        self.heeds_forecast()
            && next.is_some_and(|next| next.round <= self.world.round() + BOSS_NEAR)
    }
}
