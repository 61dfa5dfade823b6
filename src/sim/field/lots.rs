//! What stands on each tile, and moving among it.

use crate::sim::prelude::*;

/// No body moves further than this in one go, so none can skip a tile.
pub const MAX_STRIDE: f32 = 0.5;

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

    pub fn of(body: &Body) -> Mover {
        match body.role {
            // A player never flies: the orb must stay where walkers can reach it.
            Role::Player(_) => Mover::Player,
            _ if body.tags.has(Tag::Flying) => Mover::Flyer,
            Role::Summon(_) if body.side == Side::Keepers => Mover::Charger,
            Role::Boss(ref fight) if fight.charging => Mover::Charger,
            _ => Mover::Walker,
        }
    }
}

#[derive(Default, Clone)]
pub struct Lots {
    /// For each tile, the movers that it stops.
    stops: Vec<u8>,
    occupants: Vec<BodyId>,
}

impl Lots {
    pub(in crate::sim) fn new(terrain: &Terrain) -> Lots {
        let stops = |tile| match terrain.at(tile) {
            Ground::Open => 0,
            Ground::Rock => u8::MAX,
            Ground::Chasm => Mover::Walker as u8 | Mover::Player as u8 | Mover::Charger as u8,
        };
        Lots {
            stops: Terrain::tiles().map(stops).collect(),
            occupants: vec![BodyId::NOBODY; MAP_TILES],
        }
    }

    pub(in crate::sim) fn claim(&mut self, content: &Content, structure: &Structure, id: BodyId) {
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

    pub(in crate::sim) fn vacate(&mut self, structure: &Structure) {
        self.mark(structure, BodyId::NOBODY, 0);
    }

    fn mark(&mut self, structure: &Structure, id: BodyId, stops: u8) {
        for index in structure.tiles().map(Terrain::index) {
            (self.stops[index], self.occupants[index]) = (stops, id);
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
    /// between two corners. Even the widest body keeps to less than a tile, so big ones never jam a gap.
    #[inline]
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32, mover: Mover) -> Vec2 {
        if self.stops(from.tile(), mover) {
            return self.nearest_room(from, mover);
        }
        let (step, margin) = (step.capped(MAX_STRIDE), radius.min(0.4));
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
            [1, 3, 9, 27].into_iter().find_map(within).unwrap_or(point)
        } else {
            point
        }
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2, mover: Mover) -> bool {
        first_stop(from, to, |tile| self.stops(tile, mover)).is_none()
    }
}
