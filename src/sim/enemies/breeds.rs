//! One fitting for each kind of enemy, shared by the whole horde of that kind.

use crate::base::{Id, math};
use crate::content::{Content, Shape, Stat, Tag};
use crate::sim::model::creature::{Breed, Enemy};
use crate::sim::model::director::Director;
use crate::sim::model::loadout::{Fitting, Loadout, Provider};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EnemyKind {
    breed: Option<Breed>,
    level: u32,
    shape: Id<Shape>,
    elite: bool,
    thief: bool,
}

/// Only a cache, so it is never saved.
#[derive(Default, Clone)]
pub struct Breeds(BTreeMap<EnemyKind, Fitting>);

impl Breeds {
    pub fn fitting(
        &mut self,
        content: &'static Content,
        director: &Director,
        enemy: &Enemy,
    ) -> Fitting {
        let kind = EnemyKind {
            breed: enemy.breed,
            level: enemy.level,
            shape: enemy.shape,
            elite: enemy.elite,
            thief: enemy.thief,
        };
        self.0
            .entry(kind)
            .or_insert_with(|| fitting_of_kind(content, director, kind))
            .clone()
    }

    pub(super) fn forget(&mut self) {
        self.0.clear();
    }
}

fn fitting_of_kind(content: &'static Content, director: &Director, kind: EnemyKind) -> Fitting {
    let rules = &content.rules.enemies;
    let own_kit = &content[kind.shape].kit;
    let mut loadout = match kind.breed {
        Some(breed) => director.tree(breed.tree).loadout(content, breed.purchases),
        None => Loadout::default(),
    };
    loadout.attach(Provider::Nature, own_kit, 1.0);
    if kind.elite
        && let Some(prizes) = &content.rules.prizes
    {
        loadout.attach(Provider::Nature, &prizes.elite, 1.0);
    }
    let growth = math::pow(rules.level_growth.0, kind.level as f32 - 1.0);
    loadout.scale(Provider::Level, &[Stat::Health, Stat::Damage], growth);
    if kind.thief
        && let Some(thieves) = &content.rules.thieves
    {
        loadout.attach(Provider::Nature, &thieves.kit, 1.0);
        loadout.tags = loadout.tags.with(Tag::Warded);
        return Fitting::unarmed(loadout);
    }
    // An enemy's damage is by the second, so a tower's quick attack is no deadlier in its hands than a slow one.
    Fitting::armed(loadout, |power| {
        let share = if own_kit.powers.contains(&power) {
            1.0
        } else {
            rules.bought_attack.0
        };
        share / content[power].pace.per_second()
    })
}
