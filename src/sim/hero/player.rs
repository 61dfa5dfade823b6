//! What a player has and is doing. Their health, place and statuses are in their body.

use crate::sim::prelude::*;
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: PlayerId,
    pub body: BodyId,
    pub controls: Controls,
    pub motion: Motion,
    pub energy: f32,
    /// Each reaches 1 when it is ready.
    pub attack_charge: f32,
    pub special_charge: f32,
    pub form: Option<Form>,
    pub shielded_until: Ticks,
    /// What their own side has taken from them in the last second.
    pub crossfire: Vec<(Ticks, f32)>,
    pub damage_taken: f64,

    pub orbs: Orbs,
    pub hand: Hand,
    pub lore: Vec<Lore>,
    /// Those of the build bar's next base.
    pub next_wants: Wants,

    pub worn: BTreeMap<GearSlot, Item>,
    pub bag: Vec<Item>,
    pub salvages_worse_gear: bool,
    pub has_knife: bool,
    pub clay: u32,
    pub favour: u32,

    pub boons: Vec<OwnedBoon>,
    /// The first is the one on show.
    pub offers: VecDeque<Offer>,
    pub offers_made: u32,
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    /// Whole dashes in hand, and the part of the next.
    pub dashes: f32,
    /// Its direction, and when it ends.
    pub dash: Option<(Vec2, Ticks)>,
    /// The tower, and when the player arrives.
    pub recall: Option<(BodyId, Ticks)>,
    pub last_heading: Vec2,
}

/// The creature that a player has turned into.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub creature: Id<Creature>,
    pub until: Ticks,
    pub by_choice: bool,
}

impl Player {
    pub fn loadout(&self, content: &'static Content) -> Loadout {
        let mut loadout = Loadout::default();
        loadout.attach(Provider::Nature, &content.rules.hero.kit, 1.0);
        for item in self.worn.values() {
            loadout.attach(Provider::Gear(item.gear), &content[item.gear].kit, 1.0);
            item.rune
                .into_iter()
                .for_each(|rune| loadout.attach(Provider::Rune(rune), &content[rune].kit, 1.0));
        }
        for owned in &self.boons {
            loadout.attach(
                Provider::Boon(owned.boon),
                &content[owned.boon].kit,
                owned.scale(content),
            );
        }
        if let Some(creature) = self.form.map(|form| &content[form.creature]) {
            let own_speed = content.rules.hero.kit.stats.iter().find_map(|m| {
                if let Modifier::Add(Stat::Speed, speed) = m {
                    Some(speed.0)
                } else {
                    None
                }
            });
            loadout.attach(Provider::Nature, &creature.kit, 1.0);
            loadout.modify(
                Provider::Nature,
                Modifier::Add(
                    Stat::Speed,
                    Number(creature.speed.0 - own_speed.unwrap_or(0.0)),
                ),
            );
            loadout.scale(Provider::Nature, &[Stat::Damage], creature.damage.0);
        }
        loadout
    }

    pub fn weapon<'a>(&self, content: &'a Content) -> &'a Weapon {
        self.worn
            .get(&GearSlot::Weapon)
            .and_then(|item| content[item.gear].weapon.as_ref())
            .unwrap_or(&content.rules.hero.bare_hands)
    }

    pub fn attack(&self, content: &Content) -> Id<Power> {
        self.form
            .and_then(|form| content[form.creature].kit.powers.first().copied())
            .unwrap_or(self.weapon(content).attack)
    }

    pub fn owns(&self, boon: Id<Boon>) -> bool {
        self.boons.iter().any(|owned| owned.boon == boon)
    }

    pub fn lore_of(&self, part: Part) -> Option<&Lore> {
        self.lore.iter().find(|lore| lore.part == part)
    }
}

impl World {
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    pub fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id.index()]
    }

    pub fn body_of(&self, id: PlayerId) -> &Body {
        &self.bodies[self.player(id).body]
    }

    pub fn player_within(&self, reach: f32, of: Vec2) -> Option<PlayerId> {
        self.players
            .iter()
            .map(|player| player.id)
            .find(|&id| self.body_of(id).is_alive() && self.body_of(id).pos.is_within(reach, of))
    }

    pub(in crate::sim) fn add_player(&mut self, id: PlayerId) {
        let (content, rules, next_wants) = (self.content(), self.rules(), self.roll_wants());
        self.players.push(Player {
            id,
            body: BodyId::NOBODY,
            controls: Controls::default(),
            motion: Motion {
                last_heading: Vec2::new(1.0, 0.0),
                ..Motion::default()
            },
            energy: 0.0,
            attack_charge: 1.0,
            special_charge: 1.0,
            form: None,
            shielded_until: Ticks(0),
            crossfire: Vec::new(),
            damage_taken: 0.0,
            orbs: rules.run.starting_orbs,
            hand: Hand::new(content, self.setup.deck),
            lore: Vec::new(),
            next_wants,
            worn: rules
                .run
                .starting_gear
                .iter()
                .map(|&gear| (content[gear].slot, Item { gear, rune: None }))
                .collect(),
            bag: Vec::new(),
            salvages_worse_gear: false,
            has_knife: true,
            clay: 0,
            favour: 0,
            boons: Vec::new(),
            offers: VecDeque::new(),
            offers_made: 0,
        });
        let pos = MAP_MIDDLE.offset(id.0.into(), 0).centre();
        let body = self.add_body(Body::new(
            Role::Player(id),
            pos,
            rules.hero.radius.0,
            Natural::default(),
        ));
        let (energy, dashes) = (
            self.bodies[body].amount(Stat::Energy, 0.0),
            self.bodies[body].amount(Stat::DashCharges, 0.0),
        );
        let player = self.player_mut(id);
        (
            player.body,
            player.energy,
            player.motion.dashes,
            player.controls.aim,
        ) = (body, energy, dashes, Spot::near(pos + Vec2::new(1.0, 0.0)));

        let mut parts = rules.run.starting_cards.clone();
        // A stack gives its cards back in reverse, and the first tower needs its base first.
        if let DeckStructure::Stack { .. } = content[self.setup.deck].structure {
            parts.reverse();
        }
        for part in parts {
            let wants = matches!(part, Part::Base(_)).then(|| self.roll_wants());
            self.give_card(
                id,
                Card {
                    wants,
                    ..Card::plain(content, part)
                },
            );
        }
    }

    pub(in crate::sim) fn transform(
        &mut self,
        body: BodyId,
        creature: Id<Creature>,
        seconds: Seconds,
        by_choice: bool,
    ) {
        if let Some(player) = self.bodies.living(body).and_then(Body::player) {
            self.set_form(
                player,
                Some(Form {
                    creature,
                    until: self.now + seconds.ticks(),
                    by_choice,
                }),
            );
        }
    }

    pub(in crate::sim) fn end_transform(&mut self, player: PlayerId) -> Verdict {
        require(
            self.player(player)
                .form
                .ok_or(Refusal::NothingThere)?
                .by_choice,
            Refusal::MustRunOut,
        )?;
        self.set_form(player, None);
        Ok(())
    }

    pub(super) fn set_form(&mut self, player: PlayerId, form: Option<Form>) {
        self.player_mut(player).form = form;
        self.refit(self.player(player).body);
        self.events.push(Event::Summoned(self.body_of(player).pos));
    }
}
