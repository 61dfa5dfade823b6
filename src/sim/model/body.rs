//! Players, enemies, summons, structures and the gold orb are all bodies, so there is one way to hurt them.
//!
//! A body is kept in two halves. Every tick reads the [`Core`] of the whole horde, so that is small and packed, and
//! the [`Details`] lie apart. [`Body`] and [`BodyMut`] show the two halves as one.

use crate::base::{BodyId, PlayerId, Stream, Ticks, Vec2};
use crate::content::{Category, Content, Modifier, Tag, WeakSpots};
use crate::sim::model::ageing::Ageing;
use crate::sim::model::creature::{BossFight, Enemy, Summon};
use crate::sim::model::loadout::{Loadout, Tags};
use crate::sim::model::mount::Mount;
use crate::sim::model::ordeal::Ordeal;
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::structure::{Structure, Tower};
use crate::sim::model::terrain::Terrain;
use crate::sim::model::trigger_key::TriggerKey;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// No body moves further than this in one go, so none can skip a tile.
pub const MAX_STRIDE: f32 = 0.5;
/// A dummy's health: high enough to last, low enough that an `f32` still feels a small hit.
pub const DUMMY_HEALTH: f32 = 100_000.0;

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Side {
    /// The players, their structures and the gold orb.
    #[default]
    Keepers,
    Horde,
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::Keepers => Side::Horde,
            Side::Horde => Side::Keepers,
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

/// A role without its data, which can be asked for without touching the details.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BodyKind {
    Player,
    Orb,
    Enemy,
    Boss,
    Summon,
    Structure,
}

impl Role {
    fn kind(&self) -> BodyKind {
        match self {
            Role::Player(_) => BodyKind::Player,
            Role::Orb => BodyKind::Orb,
            Role::Enemy(_) => BodyKind::Enemy,
            Role::Boss(_) => BodyKind::Boss,
            Role::Summon(_) => BodyKind::Summon,
            Role::Structure(_) => BodyKind::Structure,
        }
    }
}

/// A body's stats before any kit.
#[derive(Default, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Natural {
    pub health: f32,
    pub damage: f32,
    pub speed: f32,
}

/// What the passes over the whole horde read. A field that must survive a save is also named in `stored_body.rs`.
#[derive(Clone, Copy)]
pub struct Core {
    pub id: BodyId,
    pub pos: Vec2,
    /// How far it moved in the last tick.
    pub stride: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// How far it has still to be thrown.
    pub shove: Vec2,
    pub radius: f32,
    pub health: f32,
    pub max_health: f32,
    pub hurt_at: Option<Ticks>,
    pub in_aura: bool,
    /// Its attacks need attention every tick: one has a target or is reloading.
    pub engaged: bool,
    /// A creature's attacks are all reloading until then, and need no attention at all.
    pub reloading_until: Ticks,
    pub ageing: Ageing,

    // The rest is folded from its role, kits and statuses whenever they change.
    pub kind: BodyKind,
    pub side: Side,
    pub tags: Tags,
    /// In tiles a second.
    pub speed: f32,
    /// The range of its longest attack.
    pub reach: f32,
    /// Being hit can set something off.
    pub reacts: bool,
    /// It bears a status that stores the hits that it takes.
    pub stores_hits: bool,
    /// It bears a status that absorbs damage.
    pub has_shield: bool,
    pub has_statuses: bool,
    /// It regenerates or has a repeating trigger of its own, so no tick is quiet for it.
    pub is_restless: bool,
    pub(super) has_weak_spots: bool,
    /// A bit for each stat that something changes. Most hits read only stats that nothing does.
    pub(super) modified_stats: u64,
}

/// The rest of a body.
#[derive(Clone)]
pub struct Details {
    pub role: Role,
    pub natural: Natural,
    /// Their times may lag: see `ageing.rs`.
    pub(super) statuses: Vec<ActiveStatus>,
    pub mounts: Vec<Mount>,
    /// Triggers that may not fire for or on this body before some time.
    pub resting: Vec<(TriggerKey, Ticks)>,

    // The rest is folded from its kits and statuses whenever they change.
    pub loadout: Arc<Loadout>,
    pub status_modifiers: Vec<Modifier>,
    pub regen: f32,
}

/// A body that is not in the world: a new one, a removed one, or a preview.
#[derive(Clone)]
pub struct OwnedBody {
    pub core: Core,
    pub details: Details,
}

/// A body to read. The fields of its [`Core`] read as its own.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) core: &'a Core,
    pub(super) details: &'a Details,
}

/// A body to change.
pub struct BodyMut<'a> {
    pub core: &'a mut Core,
    pub details: &'a mut Details,
}

impl OwnedBody {
    /// It has no stats until it wears a fitting.
    pub fn new(role: Role, pos: Vec2, radius: f32, natural: Natural) -> OwnedBody {
        let core = Core {
            id: BodyId::NOBODY,
            pos: Terrain::clamp(pos),
            stride: Vec2::ZERO,
            facing: Vec2::new(1.0, 0.0),
            shove: Vec2::ZERO,
            radius,
            health: 1.0,
            max_health: 1.0,
            hurt_at: None,
            in_aura: false,
            engaged: false,
            reloading_until: Ticks(0),
            ageing: Ageing::default(),
            kind: role.kind(),
            side: Side::Keepers,
            tags: Tags::default(),
            speed: 0.0,
            reach: 0.0,
            reacts: false,
            stores_hits: false,
            has_shield: false,
            has_statuses: false,
            is_restless: false,
            has_weak_spots: false,
            modified_stats: 0,
        };
        let details = Details {
            role,
            natural,
            statuses: Vec::new(),
            mounts: Vec::new(),
            resting: Vec::new(),
            loadout: Loadout::empty(),
            status_modifiers: Vec::new(),
            regen: 0.0,
        };
        OwnedBody { core, details }
    }

    pub fn view(&self) -> Body<'_> {
        Body {
            core: &self.core,
            details: &self.details,
        }
    }

    pub fn edit(&mut self) -> BodyMut<'_> {
        BodyMut {
            core: &mut self.core,
            details: &mut self.details,
        }
    }
}

impl Core {
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.max_health
    }

    /// Whether it can be culled or made to change side or shape.
    pub fn is_malleable(&self) -> bool {
        matches!(self.kind, BodyKind::Enemy | BodyKind::Summon)
    }

    pub fn is_creature(&self) -> bool {
        !matches!(self.kind, BodyKind::Structure | BodyKind::Orb)
    }

    pub fn is_pushable(&self) -> bool {
        self.is_creature() && self.kind != BodyKind::Boss && !self.tags.has(Tag::Steadfast)
    }

    /// The part of its shove that it travels this tick.
    #[inline]
    pub fn take_shove(&mut self) -> Vec2 {
        const SHARE_A_TICK: f32 = 0.2;
        const LONGEST_STEP: f32 = 0.4;
        let is_nearly_over = self.shove.length_squared() < 0.01;
        let step = if is_nearly_over {
            self.shove
        } else {
            (self.shove * SHARE_A_TICK).capped(LONGEST_STEP)
        };
        self.shove = self.shove - step;
        step
    }

    /// Ends a step at `to`, and remembers how long it was.
    #[inline]
    pub fn step_to(&mut self, to: Vec2) {
        self.stride = (to - self.pos).capped(MAX_STRIDE);
        self.pos = to;
    }

    /// Where it really goes when it means to go along `heading`, confused or reversed as it may be.
    #[inline]
    pub fn actual_heading(&self, heading: Vec2, now: Ticks) -> Vec2 {
        const TICKS_A_WHIM: u32 = 30;
        if self.tags.has(Tag::Confused) {
            let whim = now.0 / TICKS_A_WHIM;
            Vec2::from_angle(Stream::nth(self.id.serial.into(), "wandering", whim.into()).angle())
        } else if self.tags.has(Tag::Reversed) {
            heading * -1.0
        } else {
            heading
        }
    }
}

impl<'a> Body<'a> {
    pub fn role(self) -> &'a Role {
        &self.details.role
    }

    pub fn natural(self) -> Natural {
        self.details.natural
    }

    /// For their `age` and `left`, ask `timed_statuses`.
    pub fn statuses(self) -> &'a [ActiveStatus] {
        &self.details.statuses
    }

    pub fn mounts(self) -> &'a [Mount] {
        &self.details.mounts
    }

    pub fn loadout(self) -> &'a Loadout {
        &self.details.loadout
    }

    pub fn status_modifiers(self) -> &'a [Modifier] {
        &self.details.status_modifiers
    }

    /// Health a second.
    pub fn regen(self) -> f32 {
        self.details.regen
    }

    pub fn player(self) -> Option<PlayerId> {
        match self.role() {
            Role::Player(id) => Some(*id),
            _ => None,
        }
    }

    pub fn enemy(self) -> Option<&'a Enemy> {
        match self.role() {
            Role::Enemy(enemy) => Some(enemy),
            _ => None,
        }
    }

    pub fn boss(self) -> Option<&'a BossFight> {
        match self.role() {
            Role::Boss(fight) => Some(fight),
            _ => None,
        }
    }

    /// Only a boss with tasks has one.
    pub fn ordeal(self) -> Option<&'a Ordeal> {
        self.boss()?.ordeal.as_ref()
    }

    pub fn summon(self) -> Option<&'a Summon> {
        match self.role() {
            Role::Summon(summon) => Some(summon),
            _ => None,
        }
    }

    pub fn structure(self) -> Option<&'a Structure> {
        match self.role() {
            Role::Structure(structure) => Some(structure),
            _ => None,
        }
    }

    pub fn tower(self) -> Option<&'a Tower> {
        self.structure()?.tower.as_ref()
    }

    pub fn is_in(self, category: Category) -> bool {
        match category {
            Category::Player => self.kind == BodyKind::Player,
            Category::Enemy => self.kind == BodyKind::Enemy,
            Category::Boss => self.kind == BodyKind::Boss,
            Category::Summon => self.kind == BodyKind::Summon,
            Category::Structure => self.kind == BodyKind::Structure,
            Category::Orb => self.kind == BodyKind::Orb,
            Category::Flyer => self.tags.has(Tag::Flying),
            Category::Tower => self.tower().is_some(),
            Category::Module => self.structure().is_some_and(Structure::is_module),
            Category::SummonedBy(power) => self
                .summon()
                .is_some_and(|summon| summon.master.power == Some(power)),
        }
    }

    pub fn is_dummy(self) -> bool {
        self.enemy().is_some_and(|enemy| enemy.still) && self.max_health > DUMMY_HEALTH * 0.99
    }

    pub fn unhurt_for(self, now: Ticks) -> Ticks {
        self.hurt_at.map_or(Ticks::NEVER, |hurt_at| now - hurt_at)
    }

    /// Whether a trigger may not yet fire for or on it.
    pub fn is_resting(self, key: TriggerKey, now: Ticks) -> bool {
        self.details
            .resting
            .iter()
            .any(|&(each, until)| each == key && now < until)
    }

    /// The distance from a point to its edge. Structures are rectangles and everything else is round.
    #[inline]
    pub fn gap_to(self, point: Vec2) -> f32 {
        if self.kind == BodyKind::Structure
            && let Some(structure) = self.structure()
        {
            return structure.gap_to(point);
        }
        point.distance(self.pos) - self.radius
    }

    /// Its shape's weak spots, and the direction of each from its centre.
    #[inline]
    pub fn weak_spots(
        self,
        content: &Content,
    ) -> Option<(&WeakSpots, impl Iterator<Item = Vec2> + use<'_>)> {
        if !self.has_weak_spots {
            return None;
        }
        let spots = content[self.enemy()?.shape].weak_spots.as_ref()?;
        let facing = self.facing;
        let directions = spots
            .at
            .iter()
            .map(move |angle| Vec2::from_angle(angle.radians()).turned_along(facing));
        Some((spots, directions))
    }

    pub fn to_owned_body(self) -> OwnedBody {
        OwnedBody {
            core: *self.core,
            details: self.details.clone(),
        }
    }
}

impl BodyMut<'_> {
    pub fn view(&self) -> Body<'_> {
        Body {
            core: self.core,
            details: self.details,
        }
    }
}

impl Details {
    pub fn enemy_mut(&mut self) -> Option<&mut Enemy> {
        match &mut self.role {
            Role::Enemy(enemy) => Some(enemy),
            _ => None,
        }
    }

    pub fn boss_mut(&mut self) -> Option<&mut BossFight> {
        match &mut self.role {
            Role::Boss(fight) => Some(fight),
            _ => None,
        }
    }

    pub fn summon_mut(&mut self) -> Option<&mut Summon> {
        match &mut self.role {
            Role::Summon(summon) => Some(summon),
            _ => None,
        }
    }

    pub fn structure_mut(&mut self) -> Option<&mut Structure> {
        match &mut self.role {
            Role::Structure(structure) => Some(structure),
            _ => None,
        }
    }

    pub fn tower_mut(&mut self) -> Option<&mut Tower> {
        self.structure_mut()?.tower.as_mut()
    }

    /// Keeps a trigger from firing for or on this body until some time.
    pub fn rest(&mut self, key: TriggerKey, now: Ticks, until: Ticks) {
        self.resting
            .retain(|&(each, until)| each != key && now < until);
        self.resting.push((key, until));
    }
}

impl Deref for Body<'_> {
    type Target = Core;

    fn deref(&self) -> &Core {
        self.core
    }
}

impl Deref for BodyMut<'_> {
    type Target = Core;

    fn deref(&self) -> &Core {
        self.core
    }
}

impl DerefMut for BodyMut<'_> {
    fn deref_mut(&mut self) -> &mut Core {
        self.core
    }
}
