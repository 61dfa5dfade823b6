//! Putting cards on the map: from the deck, from the build bar, and back onto a ghost.

use crate::sim::prelude::*;

/// What a card would do at a placement.
pub enum Deed {
    Build(Box<Structure>),
    /// A head goes into this socket of this tower.
    Crown(BodyId, usize),
    Read(Id<Scroll>),
}

impl World {
    /// A head on a base goes into a socket: an empty one if there is one, or else the one nearest to the tile.
    pub fn deed(&self, player: PlayerId, card: &Card, placement: Placement) -> Deed {
        match (
            card.part,
            self.structure_at(placement.at)
                .and_then(|(body, structure)| Some((body, structure, structure.tower.as_ref()?))),
        ) {
            (Part::Scroll(scroll), _) => Deed::Read(scroll),
            (Part::Head(_), Some((body, structure, tower))) => {
                let rank = |(socket, head): (Vec2, &Option<Card>)| {
                    (body.pos + socket).distance(placement.at.centre())
                        + if head.is_some() { 100.0 } else { 0.0 }
                };
                let ranks = structure
                    .sockets(self.content())
                    .zip(&tower.heads)
                    .map(rank)
                    .enumerate();
                Deed::Crown(
                    body.id,
                    ranks
                        .min_by(|a, b| a.1.total_cmp(&b.1))
                        .map_or(0, |(socket, _)| socket),
                )
            }
            _ => Deed::Build(Box::new(Structure::new(
                self.content(),
                card.clone(),
                placement,
                player,
            ))),
        }
    }

    pub fn check_placement(&self, player: PlayerId, card: &Card, placement: Placement) -> Verdict {
        match self.deed(player, card, placement) {
            Deed::Build(structure) => self.check_site(player, &structure),
            Deed::Crown(..) => self.within_reach(player, placement.at).map(drop),
            Deed::Read(scroll) => {
                self.check_cast(player, self.content()[scroll].power, placement.at.centre())
            }
        }
    }

    fn check_site(&self, player: PlayerId, structure: &Structure) -> Verdict {
        self.check_ground(structure)?;
        self.check_distance(player, structure)?;
        let is_under = |body: &Body| body.is_alive() && structure.covers(body.pos.tile());
        let buries_player = !structure.is_passable(self.content())
            && self
                .players
                .iter()
                .any(|each| is_under(self.body_of(each.id)));
        require(
            !(buries_player || (self.orb.carrier.is_none() && is_under(self.gold_orb()))),
            Refusal::StandingThere,
        )
    }

    pub(in crate::sim) fn check_ground(&self, structure: &Structure) -> Verdict {
        let has_site = |tile: Tile| self.sites.iter().any(|site| site.pos.tile() == tile);
        require(
            structure
                .tiles()
                .all(|tile| self.terrain.is_open(tile) && !has_site(tile)),
            Refusal::Blocked,
        )?;
        require(
            structure
                .tiles()
                .all(|tile| self.lots.occupant(tile).is_none()),
            Refusal::Occupied,
        )
    }

    pub(in crate::sim) fn play(
        &mut self,
        player: PlayerId,
        slot: usize,
        placement: Placement,
    ) -> Verdict {
        let card = self
            .player(player)
            .hand
            .as_played(self.content(), slot, self.now)?;
        self.use_card(player, card, placement)?;
        self.take_card(player, slot).map(drop)
    }

    /// The card that the build bar would give now. A base's wants are known before it is bought.
    pub fn next_card(&self, player: PlayerId, part: Part) -> Card {
        let wants = matches!(part, Part::Base(_)).then(|| self.player(player).next_wants.clone());
        Card {
            wants,
            ..Card::plain(self.content(), part)
        }
    }

    pub(in crate::sim) fn note_purchase(&mut self, player: PlayerId, part: Part) {
        if let Part::Base(_) = part {
            self.player_mut(player).next_wants = self.roll_wants();
        }
    }

    pub(in crate::sim) fn buy(
        &mut self,
        player: PlayerId,
        part: Part,
        placement: Placement,
    ) -> Verdict {
        let price = Orbs::of(
            OrbColour::Grey,
            self.content().price(part).ok_or(Refusal::NotSold)?,
        );
        let card = self.next_card(player, part);
        self.check_placement(player, &card, placement)?;
        self.pay(player, price)?;
        self.note_purchase(player, part);
        self.use_card(player, card, placement)
    }

    pub(in crate::sim) fn use_card(
        &mut self,
        player: PlayerId,
        card: Card,
        placement: Placement,
    ) -> Verdict {
        self.check_placement(player, &card, placement)?;
        let (part, power) = (card.part, card.power);
        let at = match self.deed(player, &card, placement) {
            Deed::Read(scroll) => {
                return self.cast_as_player(
                    player,
                    self.content()[scroll].power,
                    placement.at.centre(),
                    None,
                    power,
                );
            }
            Deed::Build(structure) => self.erect(*structure),
            Deed::Crown(tower, socket) => {
                self.alter_tower(tower, |tower| {
                    tower
                        .heads
                        .get_mut(socket)
                        .map_or((), |head| *head = Some(card))
                });
                self.tally.first_tower.get_or_insert(self.now);
                tower
            }
        };
        self.events.push(Event::Built {
            at: self.bodies[at].pos,
            part,
        });
        Ok(())
    }

    pub(in crate::sim) fn erect(&mut self, structure: Structure) -> BodyId {
        let content = self.content();
        self.ghosts
            .retain(|ghost| !ghost.tiles().any(|tile| structure.covers(tile)));
        let id = self.add_body(structure.clone().into_body(content));
        self.lots.claim(content, &structure, id);
        self.alter(id, |_| ());
        id
    }

    pub fn ghost_at(&self, tile: Tile) -> Option<&Structure> {
        self.ghosts.iter().find(|ghost| ghost.covers(tile))
    }

    /// Builds a ghost's base, then as many of its heads as can be had.
    pub(in crate::sim) fn rebuild(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?.clone();
        self.check_site(player, &ghost)?;
        let placement = Placement {
            at: ghost.at,
            turned: ghost.turned,
        };
        self.procure(player, &ghost.card, placement)?;
        ghost
            .heads()
            .for_each(|head| _ = self.procure(player, head, placement));
        Ok(())
    }

    /// Places a part like `lost`: from the deck, or else from the build bar, or else from the same orbs again.
    fn procure(&mut self, player: PlayerId, lost: &Card, placement: Placement) -> Verdict {
        let (content, hand) = (self.content(), &self.player(player).hand);
        let matching = hand
            .cards()
            .find(|&(slot, card)| card.part == lost.part && hand.can_reach(content, slot))
            .map(|(slot, _)| slot);
        match (matching, content.price(lost.part)) {
            (Some(slot), _) => self.play(player, slot, placement),
            (None, Some(_)) => self.buy(player, lost.part, placement),
            (None, None) => {
                let mix = self
                    .suggested_mix(player, lost.part, lost.power as u32)
                    .ok_or(Refusal::NoMatchingCard)?;
                let card = self.forge_card(player, mix)?;
                self.use_card(player, card, placement)
            }
        }
    }

    pub(in crate::sim) fn rebuild_nearby(&mut self, player: PlayerId) -> Verdict {
        let near: Vec<_> = self
            .ghosts
            .iter()
            .filter(|ghost| self.check_distance(player, ghost).is_ok())
            .map(|ghost| ghost.at)
            .collect();
        near.into_iter()
            .map(|tile| self.rebuild(player, tile))
            .reduce(Result::or)
            .unwrap_or(Err(Refusal::NoGhost))
    }
}
