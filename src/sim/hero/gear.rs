//! Wearing gear, parting with it, and engraving runes on it.

use crate::base::{Id, PlayerId};
use crate::content::Rune;
use crate::sim::economy::Economy;
use crate::sim::field::view::FieldView;
use crate::sim::model::command::GearPlace;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Thing;
use crate::sim::model::player::{Item, Player};
use crate::sim::model::refusal::{Refusal, Verdict, require};

/// A change to one item that a player has.
pub struct GearPlan {
    place: GearPlace,
    item: Item,
    change: GearChange,
}

#[derive(Clone, Copy)]
pub enum GearChange {
    Wear,
    TakeOff,
    Drop,
    Salvage,
    Engrave(Id<Rune>),
}

impl GearPlan {
    pub fn new(
        view: FieldView,
        id: PlayerId,
        place: GearPlace,
        change: GearChange,
    ) -> Result<GearPlan, Refusal> {
        let player = &view.players[id];
        if let GearChange::TakeOff = change {
            player.check_bag(view.context.content)?;
        }
        let item = player.item(place)?;
        if let GearChange::Engrave(rune) = change {
            check_engraving(view, id, item, rune)?;
        }
        Ok(GearPlan {
            place,
            item,
            change,
        })
    }

    /// The caller refits the player afterwards.
    pub fn commit(self, economy: &mut Economy, id: PlayerId) {
        let GearPlan {
            place,
            item,
            change,
        } = self;
        let content = economy.context.content;
        let player = &mut economy.players[id];
        match place {
            GearPlace::Bag(index) => _ = player.bag.remove(index),
            GearPlace::Worn(slot) => _ = player.worn.remove(&slot),
        }
        match change {
            GearChange::Wear => {
                if let Some(old) = player.worn.insert(content[item.gear].slot, item) {
                    put_at(player, place, old);
                }
            }
            GearChange::TakeOff => player.bag.push(item),
            GearChange::Drop => economy.drop_at_feet(id, Thing::Gear(item)),
            GearChange::Salvage => economy.refund(id, item.salvage(content)),
            GearChange::Engrave(rune) => {
                let runed = Item {
                    rune: Some(rune),
                    ..item
                };
                player.clay -= 1;
                player.favour -= 1;
                put_at(player, place, runed);
                economy.events.push(Event::Engraved(id, runed));
            }
        }
        economy.events.push(Event::GearChanged(id));
    }
}

fn put_at(player: &mut Player, place: GearPlace, item: Item) {
    match place {
        GearPlace::Bag(index) => player.bag.insert(index, item),
        GearPlace::Worn(slot) => _ = player.worn.insert(slot, item),
    }
}

fn check_engraving(view: FieldView, id: PlayerId, item: Item, rune: Id<Rune>) -> Verdict {
    let player = &view.players[id];
    require(item.rune.is_none(), Refusal::AlreadyRuned)?;
    require(player.runes.contains(&rune), Refusal::RuneLocked)?;
    require(player.has_knife, Refusal::NoKnife)?;
    require(player.clay > 0, Refusal::NoClay)?;
    require(player.favour > 0, Refusal::NoFavour)?;
    let pos = view.body_of(id).pos;
    let reach = view.context.rules().boons.engrave_within.0;
    let is_near_tower = view
        .structures()
        .any(|(_, each)| each.tower.is_some() && each.gap_to(pos) <= reach);
    require(is_near_tower, Refusal::NoTowerNear)
}

/// A dead player lets go of their gear. The caller refits them afterwards.
pub fn spill_gear(economy: &mut Economy, id: PlayerId) {
    let player = &mut economy.players[id];
    let worn = std::mem::take(&mut player.worn).into_values();
    let bag = std::mem::take(&mut player.bag);
    for item in worn.chain(bag) {
        economy.drop_at_feet(id, Thing::Gear(item));
    }
}
