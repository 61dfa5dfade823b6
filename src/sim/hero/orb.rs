//! The gold orb, carried or dropped.

use crate::sim::prelude::*;

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoldOrb {
    pub body: BodyId,
    pub carrier: Option<PlayerId>,
}

impl World {
    pub fn gold_orb(&self) -> &Body {
        &self.bodies[self.orb.body]
    }

    pub(in crate::sim) fn add_gold_orb(&mut self) {
        let (rules, first) = (&self.rules().orb, PlayerId(0));
        let natural = Natural {
            health: rules.health.0,
            ..Natural::default()
        };
        self.orb = GoldOrb {
            body: self.add_body(Body::new(
                Role::Orb,
                self.body_of(first).pos,
                rules.radius.0,
                natural,
            )),
            carrier: Some(first),
        };
    }

    pub(in crate::sim) fn gold_orb_loadout(&self) -> Loadout {
        let (content, mut loadout) = (self.content(), Loadout::default());
        for owned in self.players.iter().flat_map(|player| &player.boons) {
            loadout.attach(
                Provider::Boon(owned.boon),
                &content[owned.boon].orb,
                owned.scale(content),
            );
        }
        loadout
    }

    pub fn carry_gold_orb(&mut self) {
        let carried = self
            .orb
            .carrier
            .map(|carrier| (self.body_of(carrier).pos, self.body_of(carrier).stride));
        let orb = &mut self.bodies[self.orb.body];
        (orb.pos, orb.stride) = carried.unwrap_or((orb.pos, Vec2::ZERO));
        if carried.is_some() {
            self.heal(self.orb.body, self.rules().orb.carried_regen.0 * DT);
        }
    }

    pub(in crate::sim) fn toggle_orb(&mut self, player: PlayerId) -> Verdict {
        match self.orb.carrier {
            Some(carrier) => {
                require(carrier == player, Refusal::OrbTaken)?;
                self.events.push(Event::OrbDropped);
            }
            None => {
                require(
                    self.gold_orb().is_alive()
                        && self
                            .body_of(player)
                            .pos
                            .is_within(self.rules().hero.arm.0, self.gold_orb().pos),
                    Refusal::TooFar,
                )?;
                self.events.push(Event::OrbTaken);
            }
        }
        self.orb.carrier = self.orb.carrier.xor(Some(player));
        Ok(())
    }
}
