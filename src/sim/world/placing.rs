//! Using a card at a place: building it, fitting it to a base, or reading it.

use crate::base::{BodyId, Id, PlayerId};
use crate::content::{Cost, OrbColour, Orbs, Part, Scroll};

use crate::sim::economy::purse::check_price;
use crate::sim::hero::casting::PlayerCast;
use crate::sim::model::card::Card;
use crate::sim::model::command::Placement;
use crate::sim::model::event::Event;
use crate::sim::model::refusal::{Refusal, Verdict};
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::{check_site, socket_for_head, structure_in_reach};
use crate::sim::world::World;

/// What a card would do at a placement.
pub enum CardUse {
    Build(Box<Structure>),
    /// A head goes into this socket of this tower.
    FitHead(BodyId, usize),
    Read(Id<Scroll>),
}

/// Where a card comes from, and so what using it costs.
pub(super) enum CardSource {
    Deck(usize),
    BuildBar(Orbs),
}

pub(super) struct PlacementPlan {
    source: CardSource,
    card: Card,
    placement: Placement,
    card_use: CardUse,
}

impl World {
    pub fn card_use(&self, player: PlayerId, card: &Card, placement: Placement) -> CardUse {
        if let Part::Scroll(scroll) = card.part {
            return CardUse::Read(scroll);
        }
        if let Part::Head(_) = card.part
            && let Some((body, structure)) = self.structure_at(placement.at)
            && let Some(tower) = &structure.tower
        {
            return CardUse::FitHead(
                body.id,
                socket_for_head(self.content, structure, tower, placement.at),
            );
        }
        CardUse::Build(Box::new(Structure::new(
            self.content,
            card.clone(),
            placement,
            player,
        )))
    }

    /// Whether a card could be used there, wherever it came from.
    pub fn check_placement(&self, player: PlayerId, card: &Card, placement: Placement) -> Verdict {
        let view = self.view();
        match self.card_use(player, card, placement) {
            CardUse::Build(structure) => check_site(view, &self.state.sites, player, &structure),
            CardUse::FitHead(..) => structure_in_reach(view, player, placement.at).map(drop),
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
        let mut price = match source {
            CardSource::Deck(_) => Orbs::default(),
            CardSource::BuildBar(price) => price,
        };
        // A scroll's own cost comes out of the same purse as its price.
        if let CardUse::Read(scroll) = card_use {
            for cost in &self.content[self.content[scroll].power].casting.costs {
                if let Cost::Orbs(colour, count) = *cost {
                    price = price.plus(Orbs::of(colour, count.0));
                }
            }
        }
        check_price(self.view(), player, price)?;
        Ok(PlacementPlan {
            source,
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
            card,
            placement,
            card_use,
        } = plan;
        match source {
            CardSource::Deck(slot) => {
                let hand = &mut self.state.players[player].hand;
                hand.pay_for_bonus(self.content, slot, self.state.now);
            }
            CardSource::BuildBar(price) => {
                self.economy().pay(player, price);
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
        let built = match card_use {
            CardUse::Read(scroll) => {
                self.reading_of(player, scroll, &card, placement)
                    .commit(&mut self.combat());
                return;
            }
            CardUse::Build(structure) => {
                self.construction().erect(Structure { card, ..*structure })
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
    }
}
