//! Players, enemies, summons, structures and the gold orb are all bodies, so there is one way to hurt them.

use super::prelude::*;
use std::sync::Arc;

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Side {
    /// The players, their structures and the gold orb.
    #[default]
    Keepers,
    Horde,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Keepers {
            Side::Horde
        } else {
            Side::Keepers
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Role {
    Player(PlayerId),
    Orb,
    Enemy(Enemy),
    Boss(Box<BossFight>),
    Summon(Box<Summon>),
    Structure(Box<Structure>),
}

/// A body's stats before any kit.
#[derive(Default, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Natural {
    pub health: f32,
    pub damage: f32,
    pub speed: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub id: BodyId,
    pub role: Role,
    pub pos: Vec2,
    /// How far it moved in the last tick.
    pub stride: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
    pub health: f32,
    pub max_health: f32,
    pub natural: Natural,
    /// How far it has still to be thrown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shove: Vec2,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurt_at: Option<Ticks>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_aura: bool,
    /// Its attacks need attention every tick: one has a target or is reloading.
    #[serde(default, skip_serializing_if = "is_default")]
    pub engaged: bool,
    /// A creature's attacks are all reloading until then, and need no attention at all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reloading_until: Ticks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<Affliction>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mounts: Vec<Mount>,
    /// Triggers that may not fire for or on this body before some time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resting: Vec<(TriggerKey, Ticks)>,

    // Folded from its kits and statuses whenever they change.
    #[serde(skip, default = "Loadout::empty")]
    pub loadout: Arc<Loadout>,
    #[serde(skip)]
    pub status_modifiers: Vec<Modifier>,
    #[serde(skip)]
    pub tags: Tags,
    #[serde(skip)]
    pub side: Side,
    /// In tiles a second.
    #[serde(skip)]
    pub speed: f32,
    #[serde(skip)]
    pub regen: f32,
    /// A bit for each stat that something changes. Most hits read only stats that nothing does.
    #[serde(skip)]
    modified: u64,
    /// Being hit can set something off.
    #[serde(skip)]
    pub reacts: bool,
    /// The range of its longest attack.
    #[serde(skip)]
    pub reach: f32,
}

/// Accessors for the data of one role.
macro_rules! role {
    ($variant:ident($held:ty): $get:ident $(, $get_mut:ident)?) => {
        pub fn $get(&self) -> Option<&$held> {
            if let Role::$variant(held) = &self.role { Some(held) } else { None }
        }
        $(pub fn $get_mut(&mut self) -> Option<&mut $held> {
            if let Role::$variant(held) = &mut self.role { Some(held) } else { None }
        })?
    };
}

impl Body {
    pub fn new(role: Role, pos: Vec2, radius: f32, natural: Natural) -> Body {
        Body {
            id: BodyId::NOBODY,
            role,
            pos: Terrain::clamp(pos),
            stride: Vec2::ZERO,
            facing: Vec2::new(1.0, 0.0),
            radius,
            health: 1.0,
            max_health: 1.0,
            natural,
            shove: Vec2::ZERO,
            hurt_at: None,
            in_aura: false,
            engaged: false,
            reloading_until: Ticks(0),
            modified: 0,
            reacts: false,
            reach: 0.0,
            statuses: Vec::new(),
            mounts: Vec::new(),
            resting: Vec::new(),
            loadout: Loadout::empty(),
            status_modifiers: Vec::new(),
            tags: Tags::default(),
            side: Side::Keepers,
            speed: 0.0,
            regen: 0.0,
        }
    }

    /// What its kits and statuses make of a stat whose natural value is given.
    #[inline]
    pub fn stat(&self, stat: Stat, natural: f32) -> f32 {
        if self.modified & stat.bit() == 0 {
            return natural;
        }
        let mut term = self.loadout.term(stat);
        self.status_modifiers
            .iter()
            .filter(|modifier| modifier.stat() == stat)
            .for_each(|&modifier| term.add(modifier));
        term.applied_to(natural)
    }

    /// A stat that is never negative.
    #[inline]
    pub fn amount(&self, stat: Stat, natural: f32) -> f32 {
        math::at_least(self.stat(stat, natural), 0.0)
    }

    /// Works out the stats that are read every tick. Health keeps its share when the greatest health changes.
    pub fn refresh(&mut self, content: &Content) {
        self.tags = self.loadout.tags;
        self.status_modifiers.clear();
        let is_reaction = |trigger: &Trigger| {
            matches!(
                trigger.on,
                Moment::Hurt | Moment::Block | Moment::JoinCombat
            )
        };
        self.reacts = self
            .loadout
            .triggers
            .iter()
            .any(|armed| is_reaction(armed.trigger));
        for affliction in &self.statuses {
            let kit = &content[affliction.status].kit;
            self.tags = self.tags.with_all(&kit.tags);
            self.reacts |= kit.triggers.iter().any(is_reaction);
            self.status_modifiers.extend(
                kit.stats
                    .iter()
                    .map(|modifier| modifier.scaled(affliction.strength())),
            );
        }
        self.reacts |= self.tags.has(Tag::Blocking);
        self.modified = self
            .status_modifiers
            .iter()
            .fold(self.loadout.modified, |bits, each| bits | each.stat().bit());
        self.reach = self
            .mounts
            .iter()
            .map(|mount| self.amount(Stat::Range, content[mount.power].range.0))
            .fold(0.0, f32::max);
        let own_side = match &self.role {
            Role::Enemy(_) | Role::Boss(_) => Side::Horde,
            Role::Summon(summon) => summon.master.side,
            _ => Side::Keepers,
        };
        self.side = if self.tags.has(Tag::Turncoat) && self.is_malleable() {
            own_side.other()
        } else {
            own_side
        };
        let top_speed = if own_side == Side::Horde {
            content.rules.enemies.max_speed.0
        } else {
            MAX_STRIDE / DT
        };
        self.speed = if self.tags.has(Tag::Stunned) {
            0.0
        } else {
            self.amount(Stat::Speed, self.natural.speed).min(top_speed)
        };
        self.regen = self.stat(Stat::Regen, 0.0);
        let max_health = math::at_least(self.stat(Stat::Health, self.natural.health), 0.01);
        if max_health != self.max_health {
            (self.health, self.max_health) = (self.health_share() * max_health, max_health);
        }
    }

    /// What the gold orb multiplies its rates of attack by.
    pub fn aura_rate(&self, content: &Content) -> f32 {
        if self.in_aura {
            content.rules.orb.aura_attack_rate.0
        } else {
            1.0
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.max_health
    }

    pub fn unhurt_for(&self, now: Ticks) -> Ticks {
        self.hurt_at.map_or(Ticks::NEVER, |hurt_at| now - hurt_at)
    }

    /// Whether it can be culled or made to change side or shape.
    pub fn is_malleable(&self) -> bool {
        matches!(self.role, Role::Enemy(_) | Role::Summon(_))
    }

    pub fn is_creature(&self) -> bool {
        !matches!(self.role, Role::Structure(_) | Role::Orb)
    }

    pub fn player(&self) -> Option<PlayerId> {
        if let Role::Player(id) = self.role {
            Some(id)
        } else {
            None
        }
    }

    role!(Enemy(Enemy): enemy, enemy_mut);
    role!(Boss(BossFight): boss, boss_mut);
    role!(Summon(Summon): summon, summon_mut);
    role!(Structure(Structure): structure, structure_mut);

    pub fn tower(&self) -> Option<&Tower> {
        self.structure()?.tower.as_ref()
    }

    pub fn tower_mut(&mut self) -> Option<&mut Tower> {
        self.structure_mut()?.tower.as_mut()
    }

    pub fn is_in(&self, category: Category) -> bool {
        match category {
            Category::Player => self.player().is_some(),
            Category::Enemy => self.enemy().is_some(),
            Category::Boss => self.boss().is_some(),
            Category::Summon => self.summon().is_some(),
            Category::Flyer => self.tags.has(Tag::Flying),
            Category::Tower => self.tower().is_some(),
            Category::Module => self.structure().is_some_and(Structure::is_module),
            Category::Structure => self.structure().is_some(),
            Category::Orb => matches!(self.role, Role::Orb),
            Category::SummonedBy(power) => self
                .summon()
                .is_some_and(|summon| summon.master.power == Some(power)),
        }
    }

    /// The distance from a point to its edge. Structures are rectangles and everything else is round.
    pub fn gap_to(&self, point: Vec2) -> f32 {
        self.structure().map_or_else(
            || point.distance(self.pos) - self.radius,
            |structure| structure.gap_to(point),
        )
    }
}

impl World {
    /// Puts a body in the world at full health.
    pub(super) fn add_body(&mut self, body: Body) -> BodyId {
        let id = self.bodies.insert(body);
        self.refit(id);
        id
    }

    /// Folds a body's kits afresh. Since nothing is ever subtracted, detaching a kit undoes it exactly.
    pub(super) fn refit(&mut self, id: BodyId) {
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        let content = self.content();
        let fitting = match &body.role {
            Role::Player(player) => Fitting::unarmed(self.players[player.index()].loadout(content)),
            Role::Orb => Fitting::unarmed(self.gold_orb_loadout()),
            Role::Enemy(enemy) => self.breeds.fitting(content, &self.director.trees, enemy),
            Role::Boss(fight) => Fitting::armed(fight.loadout(content), |_| 1.0),
            Role::Summon(summon) => Fitting::armed(summon.loadout(content), |_| 1.0),
            Role::Structure(structure) => self.outfit(structure, &self.neighbours(structure)),
        };
        self.bodies[id].wear(content, fitting);
    }

    /// The aura, regeneration, statuses and repeating triggers.
    #[inline(never)]
    pub(super) fn tend_bodies(&mut self) {
        let (orb, aura) = (self.gold_orb().pos, self.rules().orb.aura.0);
        for slot in self.bodies.slots() {
            let Some(body) = self.bodies.living_at_mut(slot) else {
                continue;
            };
            body.in_aura = body.pos.is_within(aura, orb);
            let (id, regen, afflicted, timed) = (
                body.id,
                body.regen,
                !body.statuses.is_empty(),
                body.loadout.is_timed(),
            );
            if regen > 0.0 {
                self.heal(id, regen * DT);
            } else if regen < 0.0 {
                self.wound(
                    id,
                    -regen * DT,
                    &Source::of_nature(Credit::Decay, Side::Keepers),
                );
            }
            if afflicted {
                self.tick_statuses(id);
            }
            if timed {
                self.tick_timers(id);
            }
        }
    }
}
