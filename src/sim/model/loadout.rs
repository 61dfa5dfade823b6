//! A loadout is the kits on one body, folded together once so that reading a stat is cheap.

use crate::base::{Id, Vec2, math};
use crate::content::{
    Adjective, Boon, Factor, Gear, Kit, Modifier, Module, Moment, Mutation, Part, Power, Rune,
    Stat, Tag, Trigger, Upgrade,
};
use crate::sim::model::mount::Mount;
use crate::sim::model::trigger_key::{Chain, TriggerKey};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// A bit for each `Tag` by its place, and stored so. A new tag goes last.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tags(u64);

impl Tags {
    /// The tags that hold an id share this place, which only says that there are some.
    const OPEN: usize = 63;

    /// For a tag that holds an id, ask `Body::has_tag`.
    #[inline]
    pub fn has(self, tag: Tag) -> bool {
        tag.place().is_some_and(|place| self.0 & (1 << place) != 0)
    }

    #[inline]
    pub(super) fn has_open(self) -> bool {
        self.0 & (1 << Tags::OPEN) != 0
    }

    pub fn with(self, tag: Tag) -> Tags {
        Tags(self.0 | (1 << tag.place().unwrap_or(Tags::OPEN)))
    }

    pub fn with_all(self, tags: &[Tag]) -> Tags {
        tags.iter().fold(self, |all, &tag| all.with(tag))
    }
}

/// Every modifier of one stat.
#[derive(Clone, Copy)]
pub struct Term {
    added: f32,
    percent: f32,
    times: f32,
}

impl Term {
    const UNCHANGED: Term = Term {
        added: 0.0,
        percent: 0.0,
        times: 1.0,
    };

    pub fn add(&mut self, modifier: Modifier) {
        match modifier {
            Modifier::Add(_, value) => self.added += value.0,
            Modifier::Percent(_, value) => self.percent += value.0,
            Modifier::Times(_, value) => self.times = math::saturate(self.times * value.0),
        }
    }

    #[inline]
    pub fn applied_to(self, natural: f32) -> f32 {
        let by_percent = math::at_least(1.0 + self.percent * 0.01, 0.0);
        math::saturate((natural + self.added) * by_percent * self.times)
    }
}

/// What attached a kit or a modifier, so that the side bar can say where every number comes from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Provider {
    Nature,
    Part(Part),
    Mutation(Id<Mutation>),
    Boon(Id<Boon>),
    Gear(Id<Gear>),
    Rune(Id<Rune>),
    Upgrade(Id<Upgrade>),
    Adjective(Id<Adjective>),
    Power,
    Level,
    Dislike,
    Keeper(Id<crate::content::Keeper>),
    /// The ground that it stands on.
    Land,
}

#[derive(Clone, Copy)]
pub struct AttachedTrigger {
    pub trigger: &'static Trigger,
    pub provider: Provider,
    pub key: TriggerKey,
    pub chance: f32,
    pub strength: f32,
}

/// Two of a tower's proc modules that touch, so that the hits of one set off the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ProcLink {
    pub cause: Id<Module>,
    pub effect: Id<Module>,
    /// The modules' middles.
    pub from: Vec2,
    pub to: Vec2,
}

#[derive(Clone)]
pub struct Loadout {
    terms: [Term; Stat::ALL.len()],
    pub tags: Tags,
    /// The tags that hold an id.
    pub(super) open_tags: Vec<Tag>,
    pub triggers: Vec<AttachedTrigger>,
    pub links: Vec<ProcLink>,
    pub powers: Vec<Id<Power>>,
    pub ledger: Vec<(Provider, Modifier)>,
    /// A bit for each stat in the ledger.
    pub modified_stats: u64,
    timed: bool,
}

impl AttachedTrigger {
    pub fn module(&self) -> Option<Id<Module>> {
        match self.provider {
            Provider::Part(Part::Module(module)) => Some(module),
            _ => None,
        }
    }
}

impl Default for Loadout {
    fn default() -> Loadout {
        Loadout {
            terms: [Term::UNCHANGED; Stat::ALL.len()],
            tags: Tags::default(),
            open_tags: Vec::new(),
            triggers: Vec::new(),
            links: Vec::new(),
            powers: Vec::new(),
            ledger: Vec::new(),
            modified_stats: 0,
            timed: false,
        }
    }
}

impl Loadout {
    pub fn empty() -> Arc<Loadout> {
        static EMPTY: LazyLock<Arc<Loadout>> = LazyLock::new(Arc::default);
        EMPTY.clone()
    }

    pub fn attach(&mut self, provider: Provider, kit: &'static Kit, strength: f32) {
        for modifier in &kit.stats {
            self.modify(provider, modifier.scaled(strength));
        }
        self.tags = self.tags.with_all(&kit.tags);
        self.open_tags
            .extend(kit.tags.iter().filter(|tag| tag.place().is_none()));
        self.powers.extend(&kit.powers);
        // One provider may attach several kits, whose triggers must not share keys.
        let earlier = self
            .triggers
            .iter()
            .filter(|attached| attached.provider == provider)
            .count();
        for (place, trigger) in (earlier..).zip(&kit.triggers) {
            let (chance, strength) = trigger.stacked(strength);
            let key = TriggerKey::new(provider, place);
            self.triggers.push(AttachedTrigger {
                trigger,
                provider,
                key,
                chance,
                strength,
            });
            self.timed |= matches!(trigger.on, Moment::Every(_));
        }
    }

    pub fn modify(&mut self, provider: Provider, modifier: Modifier) {
        if let Some(place) = modifier.stat().place() {
            self.terms[place].add(modifier);
        }
        self.modified_stats |= modifier.stat().bit();
        self.ledger.push((provider, modifier));
    }

    /// Multiplies each of `stats`, unless there is nothing to multiply by.
    pub fn scale(&mut self, provider: Provider, stats: &[Stat], factor: f32) {
        if factor == 1.0 {
            return;
        }
        for &stat in stats {
            self.modify(provider, Modifier::Times(stat, Factor(factor)));
        }
    }

    #[inline]
    pub fn term(&self, stat: Stat) -> Term {
        match stat.place() {
            Some(place) => self.terms[place],
            None => self.term_from_ledger(stat),
        }
    }

    fn term_from_ledger(&self, stat: Stat) -> Term {
        let mut term = Term::UNCHANGED;
        for &(_, modifier) in &self.ledger {
            if modifier.stat() == stat {
                term.add(modifier);
            }
        }
        term
    }

    /// The last of its modules to have a part in a chain.
    pub fn module_behind(&self, chain: Chain) -> Option<Id<Module>> {
        chain.latest_first().find_map(|key| {
            let attached = self.triggers.iter().find(|attached| attached.key == key)?;
            attached.module()
        })
    }

    pub fn link(&self, cause: Id<Module>, effect: Id<Module>) -> Option<ProcLink> {
        let mut links = self.links.iter().copied();
        links.find(|link| link.cause == cause && link.effect == effect)
    }

    /// Whether it has a trigger that repeats by the clock.
    pub fn is_timed(&self) -> bool {
        self.timed
    }
}

/// A loadout with the attacks that go with it.
#[derive(Clone)]
pub struct Fitting {
    pub loadout: Arc<Loadout>,
    pub mounts: Vec<Mount>,
}

impl Fitting {
    pub fn unarmed(loadout: Loadout) -> Fitting {
        Fitting {
            loadout: Arc::new(loadout),
            mounts: Vec::new(),
        }
    }

    /// One mount for each power in the loadout, dealing `share` of the body's damage.
    pub fn armed(loadout: Loadout, share: impl Fn(Id<Power>) -> f32) -> Fitting {
        let mount = |&power: &Id<Power>| Mount {
            damage_scale: share(power),
            ..Mount::new(power)
        };
        let mounts = loadout.powers.iter().map(mount).collect();
        Fitting {
            loadout: Arc::new(loadout),
            mounts,
        }
    }
}
