//! What a player has and is doing. Their health, place and statuses are in their body.

use crate::base::{BodyId, Id, PlayerId, Ticks, Vec2};
use crate::content::{
    Boon, Content, Creature, Gear, GearSlot, Kit, Modifier, Number, Orbs, Part, Power, Rune, Stat,
    Weapon,
};
use crate::content::{Head, Keeper};
use crate::sim::model::boon::{Offer, OwnedBoon};
use crate::sim::model::card::Wants;
use crate::sim::model::command::{Controls, GearPlace};
use crate::sim::model::hand::Hand;
use crate::sim::model::loadout::{Fitting, Loadout, Provider};
use crate::sim::model::mount::Mount;
use crate::sim::model::refusal::Refusal;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::ops::{Index, IndexMut};

/// Every player of the run, in the order of their ids.
#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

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
    /// The moves that were last made. Each charge fills at that move's pace, whatever is held meanwhile.
    #[serde(default)]
    pub last_attack: Option<Id<Power>>,
    #[serde(default)]
    pub last_special: Option<Id<Power>>,
    pub form: Option<Form>,
    pub shielded_until: Ticks,
    /// What their own side has taken from them in the last second.
    pub crossfire: Vec<(Ticks, f32)>,
    pub damage_taken: f64,
    pub orbs: Orbs,
    pub hand: Hand,
    pub lore: Vec<KnownRecipe>,
    /// Those of the build bar's next base.
    pub next_wants: Wants,
    pub worn: BTreeMap<GearSlot, Item>,
    pub bag: Vec<Item>,
    pub salvages_worse_gear: bool,
    pub has_knife: bool,
    pub clay: u32,
    pub favour: u32,
    /// Those that they may engrave.
    pub runes: Vec<Id<Rune>>,
    pub boons: Vec<OwnedBoon>,
    /// The first is the one on show.
    pub offers: VecDeque<Offer>,
    pub offers_made: u32,
    /// The rounds that they have grown with, where players do.
    #[serde(default)]
    pub rounds_grown: Option<u32>,
    #[serde(default)]
    pub mark: Option<Marked>,
    #[serde(default)]
    pub keeper: Option<Id<Keeper>>,
    /// The head that they last put on a tower, if their keeper wears it.
    #[serde(default)]
    pub worn_head: Option<Id<Head>>,
    /// Nobody is playing them. They are off the field, and keep all that they had.
    #[serde(default)]
    pub is_away: bool,
    /// How far the orb's light has raised them since they fell, from 0 to 1.
    #[serde(default)]
    pub raised: f32,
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

/// What a player knows of one recipe.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownRecipe {
    pub part: Part,
    pub best_mix: Orbs,
    pub closeness: f32,
}

/// A piece of gear.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub gear: Id<Gear>,
    #[serde(default)]
    pub rune: Option<Id<Rune>>,
}

/// An enemy that towers prefer for a while.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marked {
    pub body: BodyId,
    pub until: Ticks,
}

impl Players {
    pub fn present(&self) -> impl Iterator<Item = &Player> + Clone {
        self.0.iter().filter(|player| !player.is_away)
    }
}

impl Item {
    pub fn name(&self, content: &Content) -> String {
        let plain = &content[self.gear].name;
        match self.rune {
            Some(rune) => content
                .text
                .fill("gear.runed", &[plain, &content[rune].effect]),
            None => plain.clone(),
        }
    }

    pub fn salvage(&self, content: &Content) -> Orbs {
        let tiers = content[self.gear].tier.0 + 1;
        Orbs::from_fn(|colour| content.rules.loot.gear_salvage[colour].saturating_mul(tiers))
    }
}

impl Player {
    pub fn fitting(&self, content: &'static Content) -> Fitting {
        let mut loadout = Loadout::default();
        loadout.attach(Provider::Nature, &content.rules.hero.kit, 1.0);
        if let (Some(rules), Some(rounds)) = (&content.rules.champion, self.rounds_grown) {
            loadout.attach(Provider::Nature, &rules.kit, 1.0);
            loadout.attach(Provider::Level, &rules.each_round, rounds as f32);
        }
        if let Some(keeper) = self.keeper {
            loadout.attach(Provider::Keeper(keeper), &content[keeper].kit, 1.0);
        }
        for item in self.worn.values() {
            loadout.attach(Provider::Gear(item.gear), &content[item.gear].kit, 1.0);
            if let Some(rune) = item.rune {
                loadout.attach(Provider::Rune(rune), &content[rune].kit, 1.0);
            }
        }
        for owned in &self.boons {
            loadout.attach(
                Provider::Boon(owned.boon),
                &content[owned.boon].kit,
                owned.scale(content),
            );
        }
        if let Some(form) = self.form {
            let creature = &content[form.creature];
            let more_speed = creature.speed.0 - natural_speed(&content.rules.hero.kit);
            loadout.attach(Provider::Nature, &creature.kit, 1.0);
            loadout.modify(
                Provider::Nature,
                Modifier::Add(Stat::Speed, Number(more_speed)),
            );
            loadout.scale(Provider::Nature, &[Stat::Damage], creature.damage.0);
        }
        let mut fitting = Fitting::unarmed(loadout);
        fitting.mounts.extend(self.worn_mount(content));
        fitting
    }

    fn worn_mount(&self, content: &Content) -> Option<Mount> {
        let head = self.worn_head?;
        Some(Mount {
            head: Some(head),
            damage_scale: content[self.keeper?].wears_head?.0,
            ..Mount::new(content[head].power)
        })
    }

    pub fn weapon<'a>(&self, content: &'a Content) -> &'a Weapon {
        let held = self.worn.get(&GearSlot::Weapon);
        held.and_then(|item| content[item.gear].weapon.as_ref())
            .unwrap_or(&content.rules.hero.bare_hands)
    }

    pub fn attack(&self, content: &Content) -> Id<Power> {
        let of_form = self
            .form
            .and_then(|form| content[form.creature].kit.powers.first().copied());
        of_form.unwrap_or(self.weapon(content).attack)
    }

    /// The attack whose cooldown is running.
    pub fn recovering_attack(&self, content: &Content) -> Id<Power> {
        match self.last_attack {
            Some(last) if self.attack_charge < 1.0 => last,
            _ => self.attack(content),
        }
    }

    /// The special whose cooldown is running.
    pub fn recovering_special(&self, content: &Content) -> Id<Power> {
        match self.last_special {
            Some(last) if self.special_charge < 1.0 => last,
            _ => self.weapon(content).special,
        }
    }

    pub fn item(&self, place: GearPlace) -> Result<Item, Refusal> {
        let item = match place {
            GearPlace::Bag(index) => self.bag.get(index),
            GearPlace::Worn(slot) => self.worn.get(&slot),
        };
        item.copied().ok_or(Refusal::NothingThere)
    }

    pub fn marked(&self, now: Ticks) -> Option<BodyId> {
        self.mark
            .filter(|mark| now < mark.until)
            .map(|mark| mark.body)
    }

    pub fn wears(&self, gear: Id<Gear>) -> bool {
        self.worn.values().any(|item| item.gear == gear)
    }

    pub fn owns(&self, boon: Id<Boon>) -> bool {
        self.boons.iter().any(|owned| owned.boon == boon)
    }

    /// The boon that taking this one would put out of its slot.
    pub fn displaced_by(&self, content: &Content, boon: Id<Boon>) -> Option<Id<Boon>> {
        let slot = content[boon].slot?;
        let mut owned = self.boons.iter().map(|owned| owned.boon);
        owned.find(|&other| other != boon && content[other].slot == Some(slot))
    }

    pub fn lore_of(&self, part: Part) -> Option<&KnownRecipe> {
        self.lore.iter().find(|known| known.part == part)
    }

    pub fn knows(&self, content: &Content, part: Part) -> bool {
        let is_core = content.part(part).recipe.is_some_and(|recipe| recipe.core);
        is_core || self.lore_of(part).is_some()
    }
}

fn natural_speed(hero: &Kit) -> f32 {
    for modifier in &hero.stats {
        if let Modifier::Add(Stat::Speed, speed) = modifier {
            return speed.0;
        }
    }
    0.0
}

impl Players {
    pub fn all(&self) -> &[Player] {
        &self.0
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len() as u8).map(PlayerId)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.0.get(id.index())
    }

    pub fn push(&mut self, player: Player) {
        self.0.push(player);
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.0[id.index()]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.0[id.index()]
    }
}
