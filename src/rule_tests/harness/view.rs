//! What a test sees of the world: plain values, copied at one moment. Content is named by its id's text.

use crate::base::{BodyId, Vec2};
use crate::content::{OrbColour, Orbs};
use crate::sim::{Item, OwnedBoon, Side, Thing};
use std::collections::BTreeMap;
use std::ops::Deref;

/// A body. The facts of its role read as its own: `game.tower(0).kills`.
#[derive(Debug, Clone, PartialEq)]
pub struct Seen<Role> {
    pub id: BodyId,
    pub alive: bool,
    /// In seconds. Known only for what the arena put there.
    pub died_at: Option<f32>,
    pub at: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub hits_taken: u32,
    pub damage_taken: f32,
    pub speed: f32,
    pub radius: f32,
    pub side: Side,
    /// The stacks of each.
    pub statuses: BTreeMap<&'static str, u32>,
    pub mounts: Vec<SeenMount>,
    pub role: Role,
}

impl<Role> Deref for Seen<Role> {
    type Target = Role;

    fn deref(&self) -> &Role {
        &self.role
    }
}

impl<Role> Seen<Role> {
    pub fn has(&self, status: &str) -> bool {
        self.statuses.contains_key(status)
    }

    /// Its first attack.
    #[track_caller]
    pub fn mount(&self) -> SeenMount {
        self.mounts[0]
    }

    /// How often it has attacked, with all of its mounts.
    pub fn attacks(&self) -> u32 {
        self.mounts.iter().map(|mount| mount.attacks).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SeenMount {
    pub power: &'static str,
    pub damage: f32,
    /// Attacks a second.
    pub rate: f32,
    pub range: f32,
    pub turn_speed: f32,
    pub attacks: u32,
    /// In degrees.
    pub angle: f32,
    /// How far the hand of a blade is from its socket.
    pub pivot: Vec2,
    pub target: Option<BodyId>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AsStructure {
    pub part: &'static str,
    pub power: f32,
    pub stability: f32,
    pub level: u32,
    pub damage_dealt: f32,
    pub kills: u32,
    pub mutations: Vec<&'static str>,
    pub offered_mutation: Option<&'static str>,
}

#[derive(Debug, Default, Clone, PartialEq)]
pub struct AsEnemy {
    /// A boss has none.
    pub shape: Option<&'static str>,
    pub level: u32,
    /// The blue orbs that it has stolen.
    pub haul: u32,
    pub size_class: u8,
    pub elite: bool,
    pub boss: Option<&'static str>,
    pub stolen_cards: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AsSummon {
    pub creature: &'static str,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AsPlayer {
    pub energy: f32,
    pub dashes: f32,
    pub gather_speed: f32,
    pub orbs: Orbs,
    pub cards: Vec<SeenCard>,
    pub clay: u32,
    pub favour: u32,
    pub wears: Vec<Item>,
    pub bag: Vec<Item>,
    pub boons: Vec<OwnedBoon>,
    /// The choices of the first offer that waits.
    pub offer: Option<Vec<OwnedBoon>>,
    /// The creature that they have turned into.
    pub form: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SeenCard {
    pub part: &'static str,
    pub power: f32,
    pub stability: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SeenOrb {
    pub at: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub damage_taken: f32,
    pub carried: bool,
    /// 0 is dark and 1 is full.
    pub light: f32,
    /// Its radius.
    pub aura: f32,
    pub cracks: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SeenShot {
    pub power: &'static str,
    pub at: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
}

/// A cloud, a mine, a shell, a blade or anything else that stays a while.
#[derive(Debug, Clone, PartialEq)]
pub struct SeenHazard {
    pub power: &'static str,
    pub at: Vec2,
    pub aim: Vec2,
    pub radius: f32,
    pub joints: Vec<Vec2>,
}

/// A cast that has been announced and is still to land.
#[derive(Debug, Clone, PartialEq)]
pub struct SeenWarning {
    pub power: &'static str,
    pub aim: Vec2,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SeenPile {
    pub colour: OrbColour,
    pub count: u32,
    /// The share of a full light that it would give.
    pub light: f32,
    pub at: Vec2,
}

/// Everything on the field at one moment. Bodies are listed oldest first.
#[derive(Clone)]
pub struct Frame {
    pub seconds: f32,
    pub players: Vec<Seen<AsPlayer>>,
    pub orb: SeenOrb,
    /// The enemies and bosses that are alive.
    pub horde: Vec<Seen<AsEnemy>>,
    pub summons: Vec<Seen<AsSummon>>,
    pub structures: Vec<Seen<AsStructure>>,
    pub shots: Vec<SeenShot>,
    pub hazards: Vec<SeenHazard>,
    pub warnings: Vec<SeenWarning>,
    pub loot: Vec<SeenPile>,
    pub pickups: Vec<Thing>,
    pub ghosts: usize,
}

impl Frame {
    /// How many orbs of a colour lie on the ground.
    pub fn lying(&self, colour: OrbColour) -> u32 {
        let piles = self.loot.iter().filter(|pile| pile.colour == colour);
        piles.map(|pile| pile.count).sum()
    }

    /// The first attack of the first tower.
    #[track_caller]
    pub fn tower_mount(&self) -> SeenMount {
        let mut mounts = self
            .structures
            .iter()
            .flat_map(|structure| &structure.mounts);
        *mounts.next().expect("a tower with a head")
    }
}

/// The shots of every frame, in order.
pub fn shots_in(film: &[Frame]) -> Vec<SeenShot> {
    film.iter().flat_map(|frame| frame.shots.clone()).collect()
}

/// The hazards of every frame, in order.
pub fn hazards_in(film: &[Frame]) -> Vec<SeenHazard> {
    film.iter()
        .flat_map(|frame| frame.hazards.clone())
        .collect()
}

/// How many hits each has taken.
pub fn hits<Role>(bodies: &[Seen<Role>]) -> Vec<u32> {
    bodies.iter().map(|body| body.hits_taken).collect()
}

/// Every number of a view passes through here, so every test checks that what it looks at is finite.
#[track_caller]
pub(super) fn finite(number: impl Into<f64>) -> f32 {
    let number = number.into() as f32;
    assert!(number.is_finite(), "the world holds the number {number}");
    number
}
