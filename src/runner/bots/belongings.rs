//! What a bot does with boons and gear.

use super::View;
use crate::content::WeaponClass;
use crate::sim::{GearPlace, Order, OwnedBoon};

impl View<'_> {
    /// Towers deal most of the damage, so it takes what helps them, then what helps the orb, and otherwise the rarest.
    pub(super) fn choose_boon(&self) -> Option<Order> {
        let appeal = |choice: &OwnedBoon| {
            let boon = &self.content[choice.boon];
            let for_towers = if boon.towers.is_empty() { 0 } else { 4 };
            let for_orb = if boon.orb.is_empty() { 0 } else { 3 };
            for_towers + for_orb + choice.rarity
        };
        let choices = &self.player.offers.front()?.choices;
        let best = (0..choices.len()).max_by_key(|&index| appeal(&choices[index]))?;
        Some(Order::Choose(best))
    }

    /// Wears the better piece, and takes the rest apart.
    pub(super) fn dress(&self) -> Option<Order> {
        let gear = &self.content[self.player.bag.first()?.gear];
        let keeps_distance = gear
            .weapon
            .as_ref()
            .is_none_or(|weapon| weapon.class == WeaponClass::Ranged);
        let worn = self.player.worn.get(&gear.slot);
        let is_better = worn.is_none_or(|worn| self.content[worn.gear].tier < gear.tier);
        Some(if keeps_distance && is_better {
            Order::Wear(0)
        } else {
            Order::SalvageGear(GearPlace::Bag(0))
        })
    }

    /// Spends favour on the lowest of its boons for the towers.
    pub(super) fn rank_up_boon(&self) -> Option<Order> {
        if self.player.favour == 0 {
            return None;
        }
        let for_towers = self
            .player
            .boons
            .iter()
            .filter(|owned| !self.content[owned.boon].towers.is_empty());
        Some(Order::RankUp(
            for_towers.min_by_key(|owned| owned.rank)?.boon,
        ))
    }
}
