//! Gear through its whole life, and engraving runes on it.

use crate::sim::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub gear: Id<Gear>,
    #[serde(default)]
    pub rune: Option<Id<Rune>>,
}

impl Item {
    pub fn name(&self, content: &Content) -> String {
        let plain = &content[self.gear].name;
        self.rune.map_or_else(
            || plain.clone(),
            |rune| {
                content
                    .text
                    .fill("gear.runed", &[plain, &content[rune].effect])
            },
        )
    }

    pub fn salvage(&self, content: &Content) -> Orbs {
        Orbs::from_fn(|colour| {
            content.rules.loot.gear_salvage[colour].saturating_mul(content[self.gear].tier.0 + 1)
        })
    }
}

impl Player {
    pub fn item(&self, place: GearPlace) -> Result<Item, Refusal> {
        match place {
            GearPlace::Bag(index) => self.bag.get(index),
            GearPlace::Worn(slot) => self.worn.get(&slot),
        }
        .copied()
        .ok_or(Refusal::NothingThere)
    }
}

impl World {
    /// Drops one of the pieces that this round has reached, the better ones more often.
    pub(in crate::sim) fn drop_random_gear(&mut self, at: Vec2, rune: Option<Id<Rune>>) {
        let (content, best) = (
            self.content(),
            self.round() / self.rules().loot.rounds_a_gear_tier.0 + 1,
        );
        let choices = content.gear.ids_where(|gear| gear.tier.0 <= best);
        if let Some(index) = self.streams.loot.weighted(
            choices
                .iter()
                .map(|&gear| content[gear].tier.0 as f32 + 1.0),
        ) {
            self.lay(
                at,
                Thing::Gear(Item {
                    gear: choices[index],
                    rune,
                }),
                None,
            );
        }
    }

    /// Into the bag, where it has no effect yet.
    pub(in crate::sim) fn stow(&mut self, id: PlayerId, item: Item) -> Verdict {
        let (content, player) = (self.content(), self.player(id));
        let is_worse = player
            .worn
            .get(&content[item.gear].slot)
            .is_some_and(|worn| content[worn.gear].tier > content[item.gear].tier);
        if player.salvages_worse_gear && is_worse && item.rune.is_none() {
            self.refund(id, item.salvage(content));
            return Ok(());
        }
        self.check_bag(id)?;
        self.player_mut(id).bag.push(item);
        self.events.push(Event::GearTaken(item));
        Ok(())
    }

    fn check_bag(&self, id: PlayerId) -> Verdict {
        require(
            self.player(id).bag.len() < self.rules().hero.bag.0 as usize,
            Refusal::BagFull,
        )
    }

    fn change_gear(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        change(self.player_mut(id));
        self.refit(self.player(id).body);
        self.events.push(Event::GearChanged);
    }

    fn remove_item(&mut self, id: PlayerId, place: GearPlace) -> Result<Item, Refusal> {
        let item = self.player(id).item(place)?;
        self.change_gear(id, |player| match place {
            GearPlace::Bag(index) => _ = player.bag.remove(index),
            GearPlace::Worn(slot) => _ = player.worn.remove(&slot),
        });
        Ok(item)
    }

    pub(in crate::sim) fn wear(&mut self, id: PlayerId, index: usize) -> Verdict {
        let item = self.remove_item(id, GearPlace::Bag(index))?;
        let slot = self.content()[item.gear].slot;
        self.change_gear(id, |player| {
            player
                .worn
                .insert(slot, item)
                .map_or((), |old| player.bag.insert(index, old))
        });
        Ok(())
    }

    pub(in crate::sim) fn take_off(&mut self, id: PlayerId, slot: GearSlot) -> Verdict {
        self.check_bag(id)?;
        self.remove_item(id, GearPlace::Worn(slot))
            .map(|item| self.player_mut(id).bag.push(item))
    }

    pub(in crate::sim) fn drop_gear(&mut self, id: PlayerId, place: GearPlace) -> Verdict {
        self.remove_item(id, place)
            .map(|item| self.drop_at_feet(id, Thing::Gear(item)))
    }

    pub(in crate::sim) fn salvage_gear(&mut self, id: PlayerId, place: GearPlace) -> Verdict {
        self.remove_item(id, place)
            .map(|item| self.refund(id, item.salvage(self.content())))
    }

    /// A dead player lets go of their gear and the gold orb.
    pub(in crate::sim) fn spill_belongings(&mut self, id: PlayerId) {
        let player = self.player_mut(id);
        let items: Vec<_> = std::mem::take(&mut player.worn)
            .into_values()
            .chain(player.bag.drain(..))
            .collect();
        player.offers.clear();
        items
            .into_iter()
            .for_each(|item| self.drop_at_feet(id, Thing::Gear(item)));
        self.orb.carrier.take_if(|carrier| *carrier == id);
        self.refit(self.player(id).body);
    }

    pub fn check_engraving(&self, id: PlayerId, place: GearPlace, rune: Id<Rune>) -> Verdict {
        let (player, pos, reach) = (
            self.player(id),
            self.body_of(id).pos,
            self.rules().boons.engrave_within.0,
        );
        require(player.item(place)?.rune.is_none(), Refusal::AlreadyRuned)?;
        require(self.setup.runes.contains(&rune), Refusal::RuneLocked)?;
        require(player.has_knife, Refusal::NoKnife)?;
        require(player.clay > 0, Refusal::NoClay)?;
        require(player.favour > 0, Refusal::NoFavour)?;
        require(
            self.structures()
                .any(|(_, each)| each.tower.is_some() && each.gap_to(pos) <= reach),
            Refusal::NoTowerNear,
        )
    }

    pub(in crate::sim) fn engrave(
        &mut self,
        id: PlayerId,
        place: GearPlace,
        rune: Id<Rune>,
    ) -> Verdict {
        self.check_engraving(id, place, rune)?;
        let item = Item {
            rune: Some(rune),
            ..self.player(id).item(place)?
        };
        self.change_gear(id, |player| {
            (player.clay, player.favour) = (player.clay - 1, player.favour - 1);
            match place {
                GearPlace::Bag(index) => player.bag[index] = item,
                GearPlace::Worn(slot) => _ = player.worn.insert(slot, item),
            }
        });
        self.events.push(Event::Engraved(item));
        Ok(())
    }
}
