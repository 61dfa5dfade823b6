//! Boons: offering them, choosing them, and ranking them up.

use crate::sim::prelude::*;

const MAX_WAITING_OFFERS: usize = 16;
const MAX_CHOICES: i64 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedBoon {
    pub boon: Id<Boon>,
    /// A place in the rules' list of rarities.
    pub rarity: usize,
    /// From 1.
    pub rank: u32,
}

impl OwnedBoon {
    pub fn scale(&self, content: &Content) -> f32 {
        let rules = &content.rules.boons;
        let usual = rules.rarities.get(self.rarity).map(|rarity| rarity.scale);
        let scale = content[self.boon]
            .scales
            .get(self.rarity)
            .copied()
            .or(usual)
            .map_or(1.0, |scale| scale.0);
        math::saturate(scale * (1.0 + rules.rank_bonus.0 * self.rank.saturating_sub(1) as f32))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// Which of its player's offers it is, which names its random stream.
    number: u32,
    rerolls: u32,
    pub god: Option<Id<God>>,
    count: u32,
    /// Each as it would be owned. One with a rank above 1 is a boon that the player has already.
    pub choices: Vec<OwnedBoon>,
}

pub fn gods_in_play(content: &Content) -> Vec<Id<God>> {
    let listed = &content.rules.boons.gods;
    if listed.is_empty() {
        content.gods.ids().collect()
    } else {
        listed.clone()
    }
}

impl Player {
    /// The boon that taking this one would put out of its slot.
    pub fn displaced_by(&self, content: &Content, boon: Id<Boon>) -> Option<Id<Boon>> {
        let slot = content[boon].slot?;
        self.boons
            .iter()
            .map(|owned| owned.boon)
            .find(|&owned| owned != boon && content[owned].slot == Some(slot))
    }
}

impl World {
    /// Whether an offer is holding time still.
    pub fn is_waiting(&self) -> bool {
        self.rules().boons.stops_time && self.players.iter().any(|player| !player.offers.is_empty())
    }

    pub fn offer_boons(&mut self, id: PlayerId, god: Option<Id<God>>, count: Option<u32>) {
        let content = self.content();
        let count = count.unwrap_or(content.rules.boons.choices.0);
        let asked = |call: &mut Call| {
            (call.god, call.count) = (god.map_or("", Id::as_str).into(), count.into())
        };
        let Some(call) = self.hook_player(Hook::Offer, id, "", asked) else {
            return;
        };
        if self.player(id).offers.len() >= MAX_WAITING_OFFERS || !self.body_of(id).is_alive() {
            return;
        }
        let (god, count) = (
            content.gods.ids().find(|god| god.as_str() == call.god),
            call.count.clamp(1, MAX_CHOICES) as u32,
        );
        let player = self.player_mut(id);
        player.offers.push_back(Offer {
            number: player.offers_made,
            rerolls: 0,
            god,
            count,
            choices: Vec::new(),
        });
        player.offers_made += 1;
        if player.offers.len() == 1 {
            self.show_offer(id);
        }
    }

    /// Draws the choices of the first waiting offer. They are drawn only now, since an earlier choice changes them.
    fn show_offer(&mut self, id: PlayerId) {
        while let Some(offer) = self.player(id).offers.front() {
            let choices = self.draw_choices(self.player(id), offer);
            let player = self.player_mut(id);
            if choices.is_empty() {
                player.offers.pop_front();
                player.favour += 1;
                continue;
            }
            player.offers[0].choices = choices;
            self.events.push(Event::Offered);
            return self.announce(
                self.player(id).body,
                Moment::Offered,
                Scene::on(self.body_of(id)),
                None,
            );
        }
    }

    fn draw_choices(&self, player: &Player, offer: &Offer) -> Vec<OwnedBoon> {
        let (content, gods) = (self.content(), gods_in_play(self.content()));
        let stream =
            u64::from(player.id.0) << 48 | u64::from(offer.rerolls) << 32 | u64::from(offer.number);
        let mut rolls = Stream::nth(self.setup.seed, "offers", stream);
        let mut eligible = content.boons.ids_where(|boon| {
            boon.gods.iter().all(|god| gods.contains(god))
                && offer.god.is_none_or(|god| boon.gods.contains(&god))
                && boon.requires.iter().all(|&needed| player.owns(needed))
        });
        eligible.retain(|&boon| !player.owns(boon));
        let mut choices: Vec<_> = eligible
            .into_iter()
            .map(|boon| OwnedBoon {
                boon,
                rarity: 0,
                rank: 1,
            })
            .collect();
        if choices.is_empty() {
            choices.extend(player.boons.iter().map(|owned| OwnedBoon {
                rank: owned.rank + 1,
                ..*owned
            }));
        }
        rolls.shuffle(&mut choices);
        choices.truncate(offer.count as usize);
        for choice in choices.iter_mut().filter(|choice| choice.rank == 1) {
            choice.rarity = rolls
                .weighted(
                    content
                        .rules
                        .boons
                        .rarities
                        .iter()
                        .map(|rarity| rarity.weight.0),
                )
                .unwrap_or(0);
        }
        choices
    }

    pub(in crate::sim) fn choose_boon(&mut self, id: PlayerId, index: usize) -> Verdict {
        let choice = *self
            .player(id)
            .offers
            .front()
            .ok_or(Refusal::NoOffer)?
            .choices
            .get(index)
            .ok_or(Refusal::NoSuchChoice)?;
        self.player_mut(id).offers.pop_front();
        self.acquire(id, choice.boon, choice.rarity);
        self.show_offer(id);
        Ok(())
    }

    pub(in crate::sim) fn reroll(&mut self, id: PlayerId) -> Verdict {
        let player = self.player_mut(id);
        let offer = player.offers.front_mut().ok_or(Refusal::NoOffer)?;
        player.favour = player.favour.checked_sub(1).ok_or(Refusal::NoFavour)?;
        offer.rerolls += 1;
        self.show_offer(id);
        Ok(())
    }

    pub(in crate::sim) fn buy_rank(&mut self, id: PlayerId, boon: Id<Boon>) -> Verdict {
        let player = self.player_mut(id);
        require(player.owns(boon), Refusal::NoSuchChoice)?;
        player.favour = player.favour.checked_sub(1).ok_or(Refusal::NoFavour)?;
        // A waiting offer of a rank goes on showing the rank that it would give.
        let on_show = player
            .offers
            .iter_mut()
            .flat_map(|offer| &mut offer.choices);
        on_show
            .filter(|choice| choice.boon == boon)
            .for_each(|choice| choice.rank += 1);
        self.acquire(id, boon, 0);
        Ok(())
    }

    /// Gives a boon, or another rank of it if it is owned.
    pub fn acquire(&mut self, id: PlayerId, boon: Id<Boon>, rarity: usize) {
        let content = self.content();
        if let Some(owned) = self
            .player_mut(id)
            .boons
            .iter_mut()
            .find(|owned| owned.boon == boon)
        {
            owned.rank += 1;
            self.events.push(Event::Acquired(boon));
            return self.refit_blessed();
        }
        let Some(call) = self.hook_player(Hook::Acquire, id, boon.as_str(), |call| {
            call.rarity = rarity as i64
        }) else {
            return;
        };
        let rarity = (call.rarity.max(0) as usize).min(content.rules.boons.rarities.len() - 1);
        let (displaced, player) = (
            self.player(id).displaced_by(content, boon),
            self.player_mut(id),
        );
        player.boons.retain(|owned| Some(owned.boon) != displaced);
        player.boons.push(OwnedBoon {
            boon,
            rarity,
            rank: 1,
        });
        self.refit_blessed();
        self.tally.first_boon.get_or_insert(self.now);
        self.events.push(Event::Acquired(boon));
        self.announce(
            self.player(id).body,
            Moment::Acquired,
            Scene::on(self.body_of(id)),
            None,
        );
    }

    /// Refits everything that a boon can touch.
    fn refit_blessed(&mut self) {
        let blessed = |body: &Body| {
            body.tower().is_some() || matches!(body.role, Role::Player(_) | Role::Orb)
        };
        self.bodies
            .ids_where(blessed)
            .into_iter()
            .for_each(|id| self.refit(id));
    }
}
