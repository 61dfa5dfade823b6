//! How much of an attack gets through to a tree's members, as the trees screen shows it. No rule reads this.

use crate::base::Id;
use crate::content::{Action, Content, Delivery, Element, Head, Moment, Power, Stat, Tag};
use crate::sim::model::body::Body;
use crate::sim::model::loadout::{Loadout, Provider};
use crate::sim::model::tree::Tree;

/// What a tower that cannot aim at the cloaked is reckoned to do to them, with what it fires at others.
const UNAIMED: f32 = 0.5;
/// What a shot that can be sidestepped is reckoned to do to those that weave.
const SIDESTEPPED: f32 = 0.8;
/// Each proc is reckoned to add this much to a tower's own damage.
const A_PROC: f32 = 0.4;

/// The part of a tree's loadout that turns damage aside.
pub struct Defences(Loadout);

impl Defences {
    pub fn of(content: &Content, tree: &Tree) -> Defences {
        let adjectives = tree.adjectives.iter().map(|&id| &content[id].kit);
        let upgrades = tree.bought.iter().map(|&id| &content[id].kit);
        let mut loadout = Loadout::default();
        for kit in adjectives.chain(upgrades) {
            loadout.tags = loadout.tags.with_all(&kit.tags);
            for &modifier in kit.stats.iter().filter(|each| is_defence(each.stat())) {
                loadout.modify(Provider::Nature, modifier);
            }
        }
        Defences(loadout)
    }

    pub fn is_cloaked(&self) -> bool {
        self.0.tags.has(Tag::Cloaked)
    }

    /// The share of a tower's damage that gets through. It is 1 for a tower that does none.
    pub fn against_tower(&self, content: &Content, tower: Body) -> f32 {
        let mut dealt = 0.0;
        let mut through = 0.0;
        for mount in tower.mounts() {
            let hit = mount.damage(content, tower);
            if let Some(share) = self.against_attack(content, mount.power, hit) {
                let a_second = hit * content[mount.power].pace.per_second();
                dealt += a_second;
                through += a_second * share;
            }
        }
        if dealt <= 0.0 {
            return 1.0;
        }
        let triggers = tower.loadout().triggers.iter();
        let procs = A_PROC
            * triggers
                .filter(|each| each.trigger.on == Moment::Hit)
                .count() as f32;
        let by_procs = (1.0 + procs * self.unresisted(content, Stat::ResistProcs)) / (1.0 + procs);
        let is_blind = self.is_cloaked() && !tower.tags.has(Tag::Detector);
        through / dealt * by_procs * if is_blind { UNAIMED } else { 1.0 }
    }

    /// The same for a plain head at power 1, unless it does no damage.
    pub fn against_head(&self, content: &Content, head: Id<Head>) -> Option<f32> {
        self.against_attack(content, content[head].power, content[head].damage.0)
    }

    /// With whatever it casts where it hits or ends, and its summons' attacks, each counted by its damage.
    fn against_attack(&self, content: &Content, id: Id<Power>, hit: f32) -> Option<f32> {
        let attack = &content[id];
        let actions = attack.on_hit.iter().chain(&attack.on_end);
        let sequels = actions.filter_map(|action| match *action {
            Action::Cast(power) => Some(&content[power]),
            _ => None,
        });
        let summons = attack.on_cast.iter().filter_map(|action| match *action {
            Action::Summon { creature, .. } => Some(&content[creature].kit.powers),
            _ => None,
        });
        let by_summons = summons.flatten().map(|&power| &content[power]);
        let mut dealt = 0.0;
        let mut through = 0.0;
        for power in std::iter::once(attack).chain(sequels).chain(by_summons) {
            if let Some(damage) = &power.damage {
                let factor = damage.amount.factor();
                dealt += factor;
                through += factor * self.against_hit(content, power, hit * factor);
            }
        }
        (dealt > 0.0).then(|| through / dealt)
    }

    fn against_hit(&self, content: &Content, power: &Power, hit: f32) -> f32 {
        let rules = &content.rules.combat;
        let tags = self.0.tags;
        let Some(damage) = &power.damage else {
            return 0.0;
        };
        if power.look.floor && tags.has(Tag::Flying) {
            return 0.0;
        }
        let mut share = self.unresisted(content, damage.element.resistance());
        if !damage.ignore_armour && hit > 0.0 {
            share *= (1.0 - self.stat(Stat::Armour) / hit).max(rules.armour_floor.0);
        }
        let least = rules.least_through.map_or(0.0, |least| least.0);
        let is_area = matches!(
            power.delivery,
            Delivery::Burst { .. }
                | Delivery::Shell { .. }
                | Delivery::Field { .. }
                | Delivery::Mine { .. }
        );
        if is_area {
            return (share * self.unresisted(content, Stat::ResistAreas)).max(least);
        }
        share = share.max(least);
        if matches!(power.delivery, Delivery::Missile { .. }) && tags.has(Tag::Weaving) {
            share *= SIDESTEPPED;
        }
        if !damage.ignore_dodge {
            share *= 1.0 - self.stat(Stat::Dodge).min(rules.max_dodge.0);
        }
        share
    }

    fn stat(&self, stat: Stat) -> f32 {
        self.0.term(stat).applied_to(0.0)
    }

    fn unresisted(&self, content: &Content, stat: Stat) -> f32 {
        1.0 - self.stat(stat).min(content.rules.combat.max_resistance.0)
    }
}

fn is_defence(stat: Stat) -> bool {
    let resists = |element: &Element| element.resistance() == stat;
    Element::ALL.iter().any(resists)
        || matches!(
            stat,
            Stat::Armour | Stat::Dodge | Stat::ResistAreas | Stat::ResistProcs | Stat::Resist(_)
        )
}
