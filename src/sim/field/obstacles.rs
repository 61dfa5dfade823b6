//! What stands on each tile, and moving among it.

use crate::base::{BodyId, Tile, Vec2};
use crate::content::{Content, Tag};
use crate::sim::field::crowd::Member;
use crate::sim::model::body::{Body, BodyKind, MAX_STRIDE, Side};
use crate::sim::model::filter::Traits;
use crate::sim::model::structure::Structure;
use crate::sim::model::terrain::{Ground, MAP_TILES, Stop, Terrain, first_stop};

/// Even the widest body keeps only this far from a wall, so big ones never jam a gap.
const WIDEST_MARGIN: f32 = 0.4;
/// The search for room looks within each of these numbers of rings in turn.
const ROOM_SEARCH: [i32; 4] = [1, 3, 9, 27];

/// What a tile can stop.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    /// Stopped by rock, chasms and every structure.
    Walker = 1,
    /// Walks over modules and through gates.
    Player = 2,
    KeeperShot = 4,
    HordeShot = 8,
    /// Crosses structures, but not rock or chasms.
    Charger = 16,
    Flyer = 0,
}

impl Mover {
    pub fn shot_of(side: Side) -> Mover {
        if side == Side::Keepers {
            Mover::KeeperShot
        } else {
            Mover::HordeShot
        }
    }

    #[inline]
    pub fn of(body: Body) -> Mover {
        match body.kind {
            _ if body.tags.has(Tag::Flying) => Mover::Flyer,
            BodyKind::Player => Mover::Player,
            BodyKind::Summon if body.side == Side::Keepers => Mover::Charger,
            BodyKind::Boss if body.boss().is_some_and(|fight| fight.charging) => Mover::Charger,
            _ => Mover::Walker,
        }
    }
}

#[derive(Default, Clone)]
pub struct Obstacles {
    /// For each tile, the movers that it stops.
    stops: Vec<u8>,
    occupants: Vec<BodyId>,
}

impl Obstacles {
    pub fn new(terrain: &Terrain) -> Obstacles {
        let stops = |tile| match terrain.at(tile) {
            Ground::Open | Ground::Mire | Ground::Perch | Ground::Bridge => 0,
            Ground::Rock | Ground::Mirror => u8::MAX,
            Ground::Chasm => Mover::Walker as u8 | Mover::Player as u8 | Mover::Charger as u8,
        };
        Obstacles {
            stops: Terrain::tiles().map(stops).collect(),
            occupants: vec![BodyId::NOBODY; MAP_TILES],
        }
    }

    pub fn claim(&mut self, content: &Content, structure: &Structure, id: BodyId) {
        let players = if structure.is_passable(content) {
            0
        } else {
            Mover::Player as u8
        };
        self.mark(
            structure,
            id,
            Mover::Walker as u8 | Mover::HordeShot as u8 | players,
        );
    }

    pub fn vacate(&mut self, structure: &Structure) {
        self.mark(structure, BodyId::NOBODY, 0);
    }

    fn mark(&mut self, structure: &Structure, id: BodyId, stops: u8) {
        for index in structure.tiles().map(Terrain::index) {
            self.stops[index] = stops;
            self.occupants[index] = id;
        }
    }

    #[inline]
    pub fn stops(&self, tile: Tile, mover: Mover) -> bool {
        self.stops[Terrain::index(tile)] & mover as u8 != 0
    }

    pub fn occupant(&self, tile: Tile) -> Option<BodyId> {
        Some(self.occupants[Terrain::index(tile)]).filter(|&id| id != BodyId::NOBODY)
    }

    /// Where a step ends, sliding along whatever is in the way. The axes move one at a time, so nothing slips
    /// between two corners.
    #[inline]
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32, mover: Mover) -> Vec2 {
        if self.stops(from.tile(), mover) {
            return self.nearest_room(from, mover);
        }
        let step = step.capped(MAX_STRIDE);
        let margin = radius.min(WIDEST_MARGIN);
        let mut to = from;
        if !self.stops(
            Vec2::new(to.x + step.x + margin.copysign(step.x), to.y).tile(),
            mover,
        ) {
            to.x += step.x;
        }
        if !self.stops(
            Vec2::new(to.x, to.y + step.y + margin.copysign(step.y)).tile(),
            mover,
        ) {
            to.y += step.y;
        }
        Terrain::clamp(to)
    }

    /// The point itself if a mover can stand there, or else the middle of the nearest tile where it can.
    pub fn nearest_room(&self, point: Vec2, mover: Mover) -> Vec2 {
        let point = Terrain::clamp(point);
        let within = |rings| {
            let room = point
                .tile()
                .around(rings)
                .filter(|&tile| Terrain::contains(tile) && !self.stops(tile, mover));
            room.map(Tile::centre)
                .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
        };
        if self.stops(point.tile(), mover) {
            ROOM_SEARCH.into_iter().find_map(within).unwrap_or(point)
        } else {
            point
        }
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2, mover: Mover) -> bool {
        self.first_stop(from, to, mover).is_none()
    }

    pub fn first_stop(&self, from: Vec2, to: Vec2, mover: Mover) -> Option<Stop> {
        first_stop(from, to, |tile| self.stops(tile, mover))
    }

    /// How far a mover gets along a straight line. Whatever is put somewhere without walking there goes by this.
    pub fn furthest(&self, from: Vec2, to: Vec2, mover: Mover) -> Vec2 {
        self.first_stop(from, to, mover).map_or(to, |stop| stop.at)
    }

    /// Whether there is cover between a shot or a ray and a body that it is wide enough to touch. What the body
    /// stands on or flies over is no cover.
    pub fn shelters(&self, body: &Member, from: Vec2, mover: Mover) -> bool {
        let is_cover = |tile: Tile| {
            self.stops(tile, mover)
                && tile != body.pos.tile()
                && self.occupant(tile) != Some(body.id)
        };
        !body.traits.any(Traits::FLYING) && first_stop(from, body.pos, is_cover).is_some()
    }
}
