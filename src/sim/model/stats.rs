//! A body's stats: reading one, and folding its kits and statuses into those that every tick reads.

use crate::base::{DT, Id, math};
use crate::content::{Content, Moment, Power, Stat, Tag, Trigger};
use crate::sim::model::body::{Body, BodyMut, MAX_STRIDE, Role, Side};
use crate::sim::model::loadout::{Fitting, Tags};
use crate::sim::model::mount::Mount;

const LEAST_MAX_HEALTH: f32 = 0.01;
const NATURALLY_ONE: [Stat; 13] = [
    Stat::AttackRate,
    Stat::AttackSpeed,
    Stat::ProcChance,
    Stat::Area,
    Stat::Accuracy,
    Stat::DamageTaken,
    Stat::AttackDamage,
    Stat::SpecialDamage,
    Stat::DashDamage,
    Stat::GatherSpeed,
    Stat::Loot,
    Stat::GroupSize,
    Stat::LightBurn,
];

impl Body<'_> {
    /// What its kits and statuses make of a stat whose natural value is given.
    #[inline]
    pub fn stat(self, stat: Stat, natural: f32) -> f32 {
        if self.modified_stats & stat.bit() == 0 {
            return natural;
        }
        let mut term = self.loadout().term(stat);
        for &modifier in self.status_modifiers() {
            if modifier.stat() == stat {
                term.add(modifier);
            }
        }
        term.applied_to(natural)
    }

    /// A stat that is never negative.
    #[inline]
    pub fn amount(self, stat: Stat, natural: f32) -> f32 {
        math::at_least(self.stat(stat, natural), 0.0)
    }

    /// Any stat, for data and scripts that ask by name. One that belongs to an attack is that of its first.
    pub fn current(self, content: &Content, stat: Stat) -> f32 {
        let attack = self.mounts().first();
        let head = attack.and_then(|mount| mount.head);
        let natural = match (stat, attack) {
            (Stat::Health, _) => return self.max_health,
            (Stat::Speed, _) => return self.speed,
            (Stat::Range, Some(_)) => return self.reach,
            (Stat::Damage, Some(mount)) => return mount.damage(content, self),
            (Stat::AttackRate, Some(mount)) => return mount.rate(content, self),
            (Stat::Damage, None) => self.natural().damage,
            (Stat::TurnSpeed, _) => head.map_or(0.0, |head| content[head].turn_speed.0),
            (Stat::Aura, _) => content.rules.orb.aura.0,
            (Stat::CritDamage, _) => content.rules.combat.crit_damage.0,
            (Stat::Strength(_), _) => 1.0,
            _ if NATURALLY_ONE.contains(&stat) => 1.0,
            _ => 0.0,
        };
        self.stat(stat, natural)
    }

    #[inline]
    pub fn has_tag(self, content: &Content, tag: Tag) -> bool {
        self.tags.has(tag) || self.find_open_tag(content, |own| own == tag).is_some()
    }

    /// What it really uses when it would use a power.
    #[inline]
    pub fn power_in_place_of(self, content: &Content, power: Id<Power>) -> Id<Power> {
        let replaces_it = |tag| matches!(tag, Tag::Replaces(old, _) if old == power);
        match self.find_open_tag(content, replaces_it) {
            Some(Tag::Replaces(_, new)) => new,
            _ => power,
        }
    }

    /// Among the tags that hold an id. A status's come before those of its other kits.
    #[inline]
    fn find_open_tag(self, content: &Content, wanted: impl Fn(Tag) -> bool) -> Option<Tag> {
        if !self.tags.has_open() {
            return None;
        }
        let statuses = self.statuses().iter();
        let of_statuses = statuses.flat_map(|active| &content[active.status].kit.tags);
        let mut tags = of_statuses.chain(&self.loadout().open_tags).copied();
        tags.find(|&tag| wanted(tag))
    }

    /// Its speed as if it bore no status.
    pub fn usual_speed(self) -> f32 {
        self.loadout()
            .term(Stat::Speed)
            .applied_to(self.natural().speed)
    }

    /// What the gold orb multiplies its rates of attack by.
    pub fn aura_rate(self, content: &Content) -> f32 {
        if self.in_aura {
            content.rules.orb.aura_attack_rate.0
        } else {
            1.0
        }
    }

    /// The firing properties with which it uses a power.
    pub fn firing_tags(self, power: &Power) -> Tags {
        let tags = self.tags.with_all(&power.steering);
        if self.in_aura {
            tags.with(Tag::Homing)
        } else {
            tags
        }
    }

    /// The side that it is on when nothing has turned it.
    fn own_side(self) -> Side {
        match self.role() {
            Role::Enemy(_) | Role::Boss(_) => Side::Horde,
            Role::Summon(summon) => summon.master.side,
            Role::Player(_) | Role::Orb | Role::Structure(_) => Side::Keepers,
        }
    }
}

impl BodyMut<'_> {
    /// Takes on a fitting. An attack that it already had keeps its aim and its reload.
    ///
    /// Nothing is ever subtracted from a loadout, so a fitting without some kit undoes that kit exactly.
    pub fn wear(&mut self, content: &Content, fitting: Fitting) {
        let mut old_mounts = std::mem::replace(&mut self.details.mounts, fitting.mounts);
        for mount in &mut self.details.mounts {
            let is_same = |old: &Mount| old.power == mount.power && old.socket == mount.socket;
            if let Some(place) = old_mounts.iter().position(is_same) {
                mount.state = old_mounts.remove(place).state;
            }
        }
        self.details.loadout = fitting.loadout;
        self.refresh(content);
    }

    /// Works out the stats that are read every tick. Health keeps its share when the greatest health changes.
    pub fn refresh(&mut self, content: &Content) {
        self.fold_statuses(content);

        let body = self.view();
        let range_of = |mount: &Mount| body.amount(Stat::Range, content[mount.power].range.0);
        let reach = body.mounts().iter().map(range_of).fold(0.0, f32::max);
        let own_side = body.own_side();
        let is_turned = body.tags.has(Tag::Turncoat) && body.is_malleable();
        let top_speed = match own_side {
            Side::Horde => content.rules.enemies.max_speed.0,
            Side::Keepers => MAX_STRIDE / DT,
        };
        let speed = body
            .amount(Stat::Speed, body.natural().speed)
            .min(top_speed);
        let regen = body.stat(Stat::Regen, 0.0);
        let max_health = math::at_least(
            body.stat(Stat::Health, body.natural().health),
            LEAST_MAX_HEALTH,
        );
        let has_statuses = !body.statuses().is_empty();
        let is_restless = regen != 0.0 || body.loadout().is_timed();
        let shape = body.enemy().map(|enemy| &content[enemy.shape]);
        let has_weak_spots = shape.is_some_and(|shape| shape.weak_spots.is_some());
        let mut statuses = body.statuses().iter();
        let stores_hits = statuses.any(|active| content[active.status].stores_hits);
        let mut statuses = body.statuses().iter();
        let has_shield = statuses.any(|active| content[active.status].absorbs.is_some());

        self.stores_hits = stores_hits;
        self.has_shield = has_shield;
        self.reach = reach;
        self.side = if is_turned {
            own_side.other()
        } else {
            own_side
        };
        self.speed = if self.tags.has(Tag::Stunned) {
            0.0
        } else {
            speed
        };
        self.details.regen = regen;
        self.has_statuses = has_statuses;
        self.is_restless = is_restless;
        self.has_weak_spots = has_weak_spots;
        self.ageing.wake();
        if max_health != self.max_health {
            self.health = self.health_share() * max_health;
            self.max_health = max_health;
        }
    }

    fn fold_statuses(&mut self, content: &Content) {
        let BodyMut { core, details } = self;
        let is_reaction = |trigger: &Trigger| {
            matches!(
                trigger.on,
                Moment::Hurt | Moment::Block | Moment::JoinCombat
            )
        };
        core.tags = details.loadout.tags;
        core.modified_stats = details.loadout.modified_stats;
        core.reacts = details
            .loadout
            .triggers
            .iter()
            .any(|attached| is_reaction(attached.trigger));
        details.status_modifiers.clear();
        for active in &details.statuses {
            let kit = &content[active.status].kit;
            core.tags = core.tags.with_all(&kit.tags);
            core.reacts |= kit.triggers.iter().any(is_reaction);
            for modifier in &kit.stats {
                core.modified_stats |= modifier.stat().bit();
                details
                    .status_modifiers
                    .push(modifier.scaled(active.strength()));
            }
        }
        core.reacts |= core.tags.has(Tag::Blocking);
    }
}
