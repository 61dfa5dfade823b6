//! Boons: offering them, choosing them, and ranking them up.

use crate::base::{Id, PlayerId, Stream, TICKS_PER_SECOND};
use crate::content::{Boon, Call, God, Hook, Moment};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::hero::arrival::refit_player;
use crate::sim::hero::orb::gold_orb_fitting;
use crate::sim::model::boon::{Offer, OwnedBoon, gods_in_play};
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::player::Player;
use crate::sim::model::refusal::{Refusal, require};
use crate::sim::towers::outfit::Outfitter;

const MAX_WAITING_OFFERS: usize = 16;
/// A player gets this many offers, and one more for each second of the run. Choosing takes no time, so without a limit
/// a boon that brings an offer would hold time for ever.
const OFFERS_IN_HAND: u32 = 64;
const MAX_CHOICES: i64 = 8;

/// A player's answer to an offer, or a use of their favour.
pub enum BoonPlan {
    Choose(OwnedBoon),
    Reroll,
    RankUp(Id<Boon>),
}

impl BoonPlan {
    pub fn choose(player: &Player, index: usize) -> Result<BoonPlan, Refusal> {
        let offer = player.offers.front().ok_or(Refusal::NoOffer)?;
        let choice = offer.choices.get(index).ok_or(Refusal::NoSuchChoice)?;
        Ok(BoonPlan::Choose(*choice))
    }

    pub fn reroll(player: &Player) -> Result<BoonPlan, Refusal> {
        require(!player.offers.is_empty(), Refusal::NoOffer)?;
        require(player.favour > 0, Refusal::NoFavour)?;
        Ok(BoonPlan::Reroll)
    }

    pub fn rank_up(player: &Player, boon: Id<Boon>) -> Result<BoonPlan, Refusal> {
        require(player.owns(boon), Refusal::NoSuchChoice)?;
        require(player.favour > 0, Refusal::NoFavour)?;
        Ok(BoonPlan::RankUp(boon))
    }

    pub fn commit(self, combat: &mut Combat, id: PlayerId) {
        let player = &mut combat.players[id];
        match self {
            BoonPlan::Choose(choice) => {
                player.offers.pop_front();
                acquire_boon(combat, id, choice.boon, choice.rarity);
                show_offer(combat, id);
            }
            BoonPlan::Reroll => {
                player.favour -= 1;
                player.offers[0].rerolls += 1;
                show_offer(combat, id);
            }
            BoonPlan::RankUp(boon) => {
                player.favour -= 1;
                // A waiting offer of a rank goes on showing the rank that it would give.
                for choice in player
                    .offers
                    .iter_mut()
                    .flat_map(|offer| &mut offer.choices)
                {
                    if choice.boon == boon {
                        choice.rank += 1;
                    }
                }
                acquire_boon(combat, id, boon, 0);
            }
        }
    }
}

/// Of one god's boons or of any, and of the usual number of choices unless it says.
pub fn offer_boons(combat: &mut Combat, id: PlayerId, god: Option<Id<God>>, count: Option<u32>) {
    let content = combat.content();
    let as_asked = |call: &mut Call| {
        call.god = god.map_or("", Id::as_str).into();
        call.count = count.unwrap_or(content.rules.boons.choices.0).into();
    };
    let Some(call) = combat.hook_player(Hook::Offer, id, "", as_asked) else {
        return;
    };
    let is_in_play = combat.view().body_of(id).is_alive() || combat.view().can_rise(id);
    let player = &mut combat.players[id];
    let is_over_limit = player.offers.len() >= MAX_WAITING_OFFERS
        || player.offers_made >= OFFERS_IN_HAND + combat.context.now.0 / TICKS_PER_SECOND;
    if is_over_limit || !is_in_play {
        return;
    }
    player.offers.push_back(Offer {
        number: player.offers_made,
        rerolls: 0,
        god: content.gods.ids().find(|god| god.as_str() == call.god),
        count: call.count.clamp(1, MAX_CHOICES) as u32,
        choices: Vec::new(),
    });
    player.offers_made += 1;
    if player.offers.len() == 1 {
        show_offer(combat, id);
    }
}

/// Draws the choices of the first waiting offer. They are drawn only now, since an earlier choice changes them.
fn show_offer(combat: &mut Combat, id: PlayerId) {
    let player = &mut combat.players[id];
    while let Some(offer) = player.offers.front() {
        let choices = draw_choices(combat.context, player, offer);
        if !choices.is_empty() {
            player.offers[0].choices = choices;
            combat.events.push(Event::Offered(id));
            fire_own_triggers(combat, id, Moment::Offered);
            return;
        }
        // With nothing to give, the gods give favour.
        player.offers.pop_front();
        player.favour += 1;
    }
}

pub fn fire_own_triggers(combat: &mut Combat, id: PlayerId, moment: Moment) {
    let target = ActionTarget::on(combat.view().body_of(id));
    combat.fire_triggers(target.body, moment, target, None);
}

fn draw_choices(context: Context, player: &Player, offer: &Offer) -> Vec<OwnedBoon> {
    let content = context.content;
    let gods = gods_in_play(content);
    let stream =
        u64::from(player.id.0) << 48 | u64::from(offer.rerolls) << 32 | u64::from(offer.number);
    let mut rolls = Stream::nth(context.seed, "offers", stream);

    let mut eligible = content.boons.ids_where(|boon| {
        boon.gods.iter().all(|god| gods.contains(god))
            && offer.god.is_none_or(|god| boon.gods.contains(&god))
            && boon.requires.iter().all(|&needed| player.owns(needed))
    });
    eligible.retain(|&boon| !player.owns(boon));
    let mut choices: Vec<_> = if eligible.is_empty() {
        player
            .boons
            .iter()
            .map(|owned| OwnedBoon {
                rank: owned.rank + 1,
                ..*owned
            })
            .collect()
    } else {
        eligible
            .into_iter()
            .map(|boon| OwnedBoon {
                boon,
                rarity: 0,
                rank: 1,
            })
            .collect()
    };
    rolls.shuffle(&mut choices);
    let count = offer.count as usize;
    let is_for_base = |choice: &OwnedBoon| {
        !content[choice.boon].towers.is_empty() || !content[choice.boon].orb.is_empty()
    };
    if content.rules.boons.always_for_the_base
        && let Some(first) = choices.iter().position(is_for_base)
        && first >= count
    {
        choices.swap(first, rolls.below(count));
    }
    choices.truncate(count);

    let weights = content
        .rules
        .boons
        .rarities
        .iter()
        .map(|rarity| rarity.weight.0);
    for choice in choices.iter_mut().filter(|choice| choice.rank == 1) {
        choice.rarity = rolls.weighted(weights.clone()).unwrap_or(0);
    }
    choices
}

/// Gives a boon, or another rank of it if it is owned.
pub fn acquire_boon(combat: &mut Combat, id: PlayerId, boon: Id<Boon>, rarity: usize) {
    let content = combat.content();
    if let Some(owned) = combat.players[id]
        .boons
        .iter_mut()
        .find(|owned| owned.boon == boon)
    {
        owned.rank += 1;
        combat.events.push(Event::Acquired(id, boon));
        refit_blessed(combat, id);
        return;
    }
    let as_asked = |call: &mut Call| call.rarity = rarity as i64;
    let Some(call) = combat.hook_player(Hook::Acquire, id, boon.as_str(), as_asked) else {
        return;
    };
    let rarity = (call.rarity.max(0) as usize).min(content.rules.boons.rarities.len() - 1);
    let player = &mut combat.players[id];
    let displaced = player.displaced_by(content, boon);
    player.boons.retain(|owned| Some(owned.boon) != displaced);
    player.boons.push(OwnedBoon {
        boon,
        rarity,
        rank: 1,
    });
    refit_blessed(combat, id);
    combat.tally.first_boon.get_or_insert(combat.context.now);
    combat.events.push(Event::Acquired(id, boon));
    fire_own_triggers(combat, id, Moment::Acquired);
}

/// Refits everything that a player's boon can touch.
fn refit_blessed(combat: &mut Combat, id: PlayerId) {
    let content = combat.content();
    refit_player(content, &combat.players[id], combat.bodies);
    combat
        .bodies
        .body_mut(combat.orb.body)
        .wear(content, gold_orb_fitting(content, combat.players));
    for tower in combat.bodies.ids_where(|body| body.tower().is_some()) {
        Outfitter::within(combat).refit(tower);
    }
}
