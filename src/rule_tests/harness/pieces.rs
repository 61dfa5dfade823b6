//! What a test puts on the field. These are a scenario's own entries, with a short way to fill in each field.

use super::Arena;
use crate::base::{Id, Tile, Vec2};
use crate::content::{
    Coordinate, Count, Degrees, Orbs, Part, Point, Positive, Seconds, Several, Share, Stat, Whole,
};
use crate::runner::scenario::{
    BossEntry, EnemyEntry, ModuleEntry, PlayerEntry, TowerEntry, WallEntry,
};
use crate::sim::{MAP_MIDDLE, Placement, Priority};

/// A tile, counted from the middle of the map. A structure is placed by its top-left one.
pub type TileAt = (i32, i32);

/// A point, written as `(4, 0)` or `(4, 0.5)`, or taken from a view.
pub trait Place: Copy {
    fn vec2(self) -> Vec2;
}

impl<X: Into<f64> + Copy, Y: Into<f64> + Copy> Place for (X, Y) {
    fn vec2(self) -> Vec2 {
        Vec2::new(real(self.0), real(self.1))
    }
}

impl Place for Vec2 {
    fn vec2(self) -> Vec2 {
        self
    }
}

pub(super) fn real(number: impl Into<f64>) -> f32 {
    number.into() as f32
}

fn point(at: impl Place) -> Point {
    let at = at.vec2();
    (Coordinate(at.x), Coordinate(at.y))
}

fn vec2_of((x, y): Point) -> Vec2 {
    Vec2::new(x.0, y.0)
}

pub fn id<T>(name: &str) -> Id<T> {
    Id::new(name)
}

fn ids<T>(names: &[&str]) -> Vec<Id<T>> {
    names.iter().copied().map(id).collect()
}

/// The tile of the map that an order names.
pub fn tile(x: i32, y: i32) -> Tile {
    MAP_MIDDLE.offset(x, y)
}

/// Where an order builds.
pub fn placement(x: i32, y: i32) -> Placement {
    Placement {
        at: tile(x, y),
        turned: false,
    }
}

/// A plain base, with no head yet.
pub fn tower(at: TileAt) -> TowerEntry {
    TowerEntry::new(at.into())
}

pub fn module(name: &str, at: TileAt) -> ModuleEntry {
    ModuleEntry {
        id: Some(id(name)),
        ..ModuleEntry::new(at.into())
    }
}

/// A head that lies on the ground, as a module does.
pub fn ground_head(name: &str, at: TileAt) -> ModuleEntry {
    ModuleEntry {
        head: Some(id(name)),
        ..ModuleEntry::new(at.into())
    }
}

pub fn wall(at: TileAt) -> WallEntry {
    WallEntry::new(at.into())
}

/// A gate or a machine. A game lists it among its walls.
pub fn fixture(name: &str, at: TileAt) -> WallEntry {
    WallEntry {
        id: Some(id(name)),
        ..wall(at)
    }
}

/// A plain enemy, which walks to the orb and bites.
pub fn enemy(at: impl Place) -> EnemyEntry {
    EnemyEntry::new(point(at))
}

/// An enemy that neither walks nor attacks, with 10,000 health.
pub fn dummy(at: impl Place) -> EnemyEntry {
    enemy(at).still().health(10_000)
}

/// A game lists the bosses after its other enemies.
pub fn boss(name: &str, at: impl Place) -> BossEntry {
    BossEntry::new(id(name), point(at))
}

/// Put several for a game of several players. The first carries the orb.
pub fn player() -> PlayerEntry {
    PlayerEntry::new()
}

impl TowerEntry {
    pub fn base(mut self, name: &str) -> Self {
        self.base = Some(id(name));
        self
    }

    pub fn head(mut self, name: &str) -> Self {
        self.head = Some(id(name));
        self
    }

    /// For the sockets after the first.
    pub fn more_heads(mut self, names: &[&str]) -> Self {
        self.heads = ids(names);
        self
    }

    pub fn power(mut self, power: impl Into<f64>) -> Self {
        self.power = Some(Positive(real(power)));
        self
    }

    pub fn stability(mut self, share: impl Into<f64>) -> Self {
        self.stability = Some(Share(real(share)));
        self
    }

    /// The share of its health that it starts with.
    pub fn health(mut self, share: impl Into<f64>) -> Self {
        self.health = Some(Share(real(share)));
        self
    }

    pub fn level(mut self, level: u32) -> Self {
        self.level = Some(Several(level));
        self
    }

    pub fn likes(mut self, names: &[&str]) -> Self {
        self.likes = ids(names);
        self
    }

    pub fn dislikes(mut self, stat: Stat) -> Self {
        self.dislikes = Some(stat);
        self
    }

    pub fn mutations(mut self, names: &[&str]) -> Self {
        self.mutations = ids(names);
        self
    }

    pub fn priority(mut self, priority: Priority) -> Self {
        self.priority = priority;
        self
    }

    /// The spot that it shells, or the middle of its arc, counted from the middle of the map.
    pub fn aim(mut self, at: impl Place) -> Self {
        self.aim = Some(point(at));
        self
    }

    pub fn widened(mut self) -> Self {
        self.widened = true;
        self
    }

    pub fn turned(mut self) -> Self {
        self.turned = true;
        self
    }
}

impl ModuleEntry {
    pub fn power(mut self, power: impl Into<f64>) -> Self {
        self.power = Some(Positive(real(power)));
        self
    }

    pub fn stability(mut self, share: impl Into<f64>) -> Self {
        self.stability = Some(Share(real(share)));
        self
    }

    pub fn turned(mut self) -> Self {
        self.turned = true;
        self
    }
}

impl WallEntry {
    /// Fills the rectangle to this tile.
    pub fn to(mut self, corner: TileAt) -> Self {
        self.to = Some(corner.into());
        self
    }

    pub fn power(mut self, power: impl Into<f64>) -> Self {
        self.power = Some(Positive(real(power)));
        self
    }

    pub fn stability(mut self, share: impl Into<f64>) -> Self {
        self.stability = Some(Share(real(share)));
        self
    }

    /// The share of its health that it starts with.
    pub fn health(mut self, share: impl Into<f64>) -> Self {
        self.health = Some(Share(real(share)));
        self
    }
}

impl EnemyEntry {
    pub fn shape(mut self, name: &str) -> Self {
        self.shape = Some(id(name));
        self
    }

    pub fn count(mut self, count: u32) -> Self {
        self.count = Some(Whole(count));
        self
    }

    pub fn health(mut self, health: impl Into<f64>) -> Self {
        self.health = Some(Positive(real(health)));
        self
    }

    /// The share of its health that it has lost already.
    pub fn wounded(mut self, share: impl Into<f64>) -> Self {
        self.wounded = Share(real(share));
        self
    }

    /// It neither walks nor attacks.
    pub fn still(mut self) -> Self {
        self.still = true;
        self
    }

    pub fn level(mut self, level: u32) -> Self {
        self.level = Some(Several(level));
        self
    }

    pub fn facing(mut self, degrees: impl Into<f64>) -> Self {
        self.facing = Some(Degrees(real(degrees)));
        self
    }

    pub fn adjectives(mut self, names: &[&str]) -> Self {
        self.adjectives = ids(names);
        self
    }

    pub fn upgrades(mut self, names: &[&str]) -> Self {
        self.upgrades = ids(names);
        self
    }

    pub fn status(mut self, name: &str, seconds: impl Into<f64>) -> Self {
        self.statuses.push((id(name), Seconds(real(seconds))));
        self
    }
}

impl BossEntry {
    /// The share of its health that it starts with.
    pub fn health(mut self, share: impl Into<f64>) -> Self {
        self.health = Some(Share(real(share)));
        self
    }
}

impl PlayerEntry {
    pub fn at(mut self, at: impl Place) -> Self {
        self.at = Some(point(at));
        self
    }

    /// The share of its health that it starts with.
    pub fn health(mut self, share: impl Into<f64>) -> Self {
        self.health = Some(Share(real(share)));
        self
    }

    /// Instead of the starting orbs.
    pub fn orbs(mut self, orbs: Orbs) -> Self {
        self.orbs = Some(orbs);
        self
    }

    pub fn no_orbs(mut self) -> Self {
        self.orbs = Some(Orbs::default());
        self
    }

    /// Instead of the starting cards.
    pub fn cards(mut self, cards: &[Part]) -> Self {
        self.cards = Some(cards.to_vec());
        self
    }

    pub fn wears(mut self, names: &[&str]) -> Self {
        self.wears = ids(names);
        self
    }

    /// Engraved on everything that `wears` names.
    pub fn rune(mut self, name: &str) -> Self {
        self.rune = Some(id(name));
        self
    }

    pub fn bag(mut self, names: &[&str]) -> Self {
        self.bag = ids(names);
        self
    }

    pub fn boons(mut self, names: &[&str]) -> Self {
        self.boons = ids(names);
        self
    }

    /// How many offers of boons are waiting.
    pub fn offers(mut self, count: u32) -> Self {
        self.offers = Count(count);
        self
    }

    pub fn clay(mut self, count: u32) -> Self {
        self.clay = Count(count);
        self
    }

    pub fn favour(mut self, count: u32) -> Self {
        self.favour = Count(count);
        self
    }

    pub fn keeper(mut self, name: &str) -> Self {
        self.keeper = Some(id(name));
        self
    }

    pub fn no_knife(mut self) -> Self {
        self.no_knife = true;
        self
    }
}

/// Anything that `Arena::put` takes.
pub trait Piece {
    fn join(self, arena: &mut Arena);
}

impl Piece for TowerEntry {
    fn join(self, arena: &mut Arena) {
        arena.scenario.towers.push(self);
    }
}

impl Piece for ModuleEntry {
    fn join(self, arena: &mut Arena) {
        arena.scenario.modules.push(self);
    }
}

impl Piece for WallEntry {
    fn join(self, arena: &mut Arena) {
        arena.scenario.walls.push(self);
    }
}

impl Piece for EnemyEntry {
    fn join(mut self, arena: &mut Arena) {
        self.at = arena.point(vec2_of(self.at));
        arena.scenario.enemies.push(self);
    }
}

impl Piece for BossEntry {
    fn join(mut self, arena: &mut Arena) {
        self.at = arena.point(vec2_of(self.at));
        arena.scenario.bosses.push(self);
    }
}

impl Piece for PlayerEntry {
    fn join(mut self, arena: &mut Arena) {
        self.at = self.at.map(|at| arena.point(vec2_of(at)));
        arena.scenario.players.push(self);
    }
}
