//! Using a card at a place: building it, fitting it to a base, fusing it with its like, or reading it.

use crate::base::{BodyId, Id, PlayerId};
use crate::content::{Cost, OrbColour, Orbs, Part, Scroll};
use crate::sim::economy::fusing::fused;
use crate::sim::economy::purse::check_price;
use crate::sim::hero::arrival::wear_head;
use crate::sim::hero::casting::PlayerCast;
use crate::sim::model::card::Card;
use crate::sim::model::command::Placement;
use crate::sim::model::event::Event;
use crate::sim::model::refusal::{Refusal, Verdict, require};
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::{
    check_site, foundation_price, socket_for_head, structure_in_reach,
};
use crate::sim::world::World;

/// What a card would do at a placement.
pub enum CardUse {
    Build(Box<Structure>),
    /// A head goes into this socket of this tower.
    FitHead(BodyId, usize),
    Fuse(Box<Fusion>),
    Read(Id<Scroll>),
}

/// A card joining the same part where it stands.
pub struct Fusion {
    pub body: BodyId,
    /// The structure as it would be.
    pub after: Structure,
    /// The power of the part that it joins.
    pub power_before: f32,
    /// What the two make.
    pub card: Card,
}

/// Where a card comes from, and so what using it costs.
pub(super) enum CardSource {
    Deck(usize),
    /// With its price there.
    BuildBar(Orbs),
}

pub(super) struct PlacementPlan {
    source: CardSource,
    price: Orbs,
    card: Card,
    placement: Placement,
    card_use: CardUse,
}

impl World {
    pub fn card_use(&self, player: PlayerId, card: &Card, placement: Placement) -> CardUse {
        if let Part::Scroll(scroll) = card.part {
            return CardUse::Read(scroll);
        }
        if let Some((body, structure)) = self.structure_at(placement.at) {
            let socket = match (&structure.tower, card.part) {
                (Some(tower), Part::Head(_)) => Some(socket_for_head(
                    self.content,
                    structure,
                    tower,
                    card.part,
                    placement.at,
                )),
                _ => None,
            };
            if let Some(fusion) = self.fusion(body.id, structure, socket, card) {
                return CardUse::Fuse(Box::new(fusion));
            }
            if let Some(socket) = socket {
                return CardUse::FitHead(body.id, socket);
            }
        }
        CardUse::Build(Box::new(Structure::new(
            self.content,
            card.clone(),
            placement,
            player,
        )))
    }

    /// With the head in a socket, or else with the structure's own card, if that is the same part.
    fn fusion(
        &self,
        body: BodyId,
        structure: &Structure,
        socket: Option<usize>,
        added: &Card,
    ) -> Option<Fusion> {
        if !self.rules().towers.fuses || structure.cards().all(|card| card.part != added.part) {
            return None;
        }
        let mut after = structure.clone();
        let standing = match socket {
            Some(socket) => after.tower.as_mut()?.heads.get_mut(socket)?.as_mut()?,
            None => &mut after.card,
        };
        let power_before = standing.power;
        let card = fused(self.context(), standing, added);
        *standing = card.clone();
        Some(Fusion {
            body,
            after,
            power_before,
            card,
        })
    }

    /// The grey orbs that laying one more base costs, beyond its card.
    pub fn foundation_price(&self) -> u32 {
        foundation_price(self.view(), &self.state.ghosts)
    }

    /// The grey orbs that a use of a card costs. `bar_price` is 0 for a card from the deck.
    pub fn price_of_use(&self, card_use: &CardUse, bar_price: u32) -> u32 {
        match card_use {
            CardUse::Build(structure) if structure.tower.is_some() => {
                bar_price.saturating_add(self.foundation_price())
            }
            // Or clicking on the build bar a hundred times would beat the forge.
            CardUse::Fuse(fusion) => (bar_price as f32 * fusion.power_before).ceil() as u32,
            CardUse::Build(_) | CardUse::FitHead(..) | CardUse::Read(_) => bar_price,
        }
    }

    /// Whether a card could be used there, wherever it came from.
    pub fn check_placement(&self, player: PlayerId, card: &Card, placement: Placement) -> Verdict {
        let view = self.view();
        match self.card_use(player, card, placement) {
            CardUse::Build(structure) => check_site(view, &self.state.sites, player, &structure),
            CardUse::FitHead(..) => structure_in_reach(view, player, placement.at).map(drop),
            CardUse::Fuse(fusion) => {
                structure_in_reach(view, player, placement.at)?;
                require(fusion.after.explodes_at.is_none(), Refusal::AlreadyLit)
            }
            CardUse::Read(scroll) => self.reading_of(player, scroll, card, placement).check(view),
        }
    }

    /// The card that the build bar would give now. A base's wants are known before it is bought.
    pub fn next_card(&self, player: PlayerId, part: Part) -> Card {
        let wants = matches!(part, Part::Base(_)).then(|| self.player(player).next_wants.clone());
        Card {
            wants,
            ..Card::plain(self.content, part)
        }
    }

    fn reading_of(
        &self,
        player: PlayerId,
        scroll: Id<Scroll>,
        card: &Card,
        placement: Placement,
    ) -> PlayerCast {
        PlayerCast {
            player,
            power: self.content[scroll].power,
            at: placement.at.centre(),
            slot: None,
            strength: card.power,
        }
    }

    pub(super) fn plan_placement(
        &self,
        player: PlayerId,
        source: CardSource,
        card: Card,
        placement: Placement,
    ) -> Result<PlacementPlan, Refusal> {
        self.check_placement(player, &card, placement)?;
        let card_use = self.card_use(player, &card, placement);
        let bar_price = match source {
            CardSource::Deck(_) => 0,
            CardSource::BuildBar(price) => price.grey,
        };
        let price = Orbs::of(OrbColour::Grey, self.price_of_use(&card_use, bar_price));
        // A scroll's own cost comes out of the same purse as its price.
        let mut needed = price;
        if let CardUse::Read(scroll) = card_use {
            for cost in &self.content[self.content[scroll].power].casting.costs {
                if let Cost::Orbs(colour, count) = *cost {
                    needed = needed.plus(Orbs::of(colour, count.0));
                }
            }
        }
        check_price(self.view(), player, needed)?;
        Ok(PlacementPlan {
            source,
            price,
            card,
            placement,
            card_use,
        })
    }

    pub(super) fn plan_playing(
        &self,
        player: PlayerId,
        slot: usize,
        placement: Placement,
    ) -> Result<PlacementPlan, Refusal> {
        let card = self
            .player(player)
            .hand
            .as_played(self.content, slot, self.state.now)?;
        self.plan_placement(player, CardSource::Deck(slot), card, placement)
    }

    pub(super) fn plan_buying(
        &self,
        player: PlayerId,
        part: Part,
        placement: Placement,
    ) -> Result<PlacementPlan, Refusal> {
        let price = self.content.price(part).ok_or(Refusal::NotSold)?;
        let source = CardSource::BuildBar(Orbs::of(OrbColour::Grey, price));
        self.plan_placement(player, source, self.next_card(player, part), placement)
    }

    pub(super) fn commit_placement(&mut self, player: PlayerId, plan: PlacementPlan) {
        let PlacementPlan {
            source,
            price,
            card,
            placement,
            card_use,
        } = plan;
        self.economy().pay(player, price);
        match source {
            CardSource::Deck(slot) => {
                let hand = &mut self.state.players[player].hand;
                hand.pay_for_bonus(self.content, slot, self.state.now);
            }
            CardSource::BuildBar(_) => {
                if let Some(wants) = self.state.forge.wants_for(self.content, card.part) {
                    self.state.players[player].next_wants = wants;
                }
            }
        }
        self.use_card(player, card, card_use, placement);
        // This comes last, so that cards that spill from the deck land clear of what was built.
        if let CardSource::Deck(slot) = source {
            self.economy().remove_card(player, slot);
        }
    }

    fn use_card(&mut self, player: PlayerId, card: Card, card_use: CardUse, placement: Placement) {
        let part = card.part;
        if let Part::Head(head) = part {
            let state = &mut self.state;
            wear_head(
                self.content,
                &mut state.players[player],
                &mut state.bodies,
                head,
            );
        }
        let power = card.power;
        let built = match card_use {
            CardUse::Read(scroll) => {
                self.reading_of(player, scroll, &card, placement)
                    .commit(&mut self.combat());
                return;
            }
            CardUse::Build(structure) => {
                self.construction().erect(Structure { card, ..*structure })
            }
            CardUse::Fuse(fusion) => {
                let Fusion {
                    body, after, card, ..
                } = *fusion;
                self.outfitter().alter(body, |structure| *structure = after);
                self.events.push(Event::Fused {
                    player,
                    at: self.state.bodies[body].pos,
                    part,
                    power: card.power,
                });
                self.combat().hook_build(player, part, body, card.power);
                return;
            }
            CardUse::FitHead(id, socket) => {
                self.outfitter().alter_tower(id, |tower| {
                    if let Some(head) = tower.heads.get_mut(socket) {
                        *head = Some(card);
                    }
                });
                self.state.tally.first_tower.get_or_insert(self.state.now);
                id
            }
        };
        self.events.push(Event::Built {
            player,
            at: self.state.bodies[built].pos,
            part,
        });
        self.combat().hook_build(player, part, built, power);
    }
}
