//! The grids of creatures and of holdings, and the short lists that are gathered on the same pass.

use crate::base::{BodyId, Vec2};
use crate::content::{Stat, Tag};
use crate::sim::field::crowd::{Crowd, Member};
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{BodyKind, Side};
use crate::sim::model::filter::Traits;
use crate::sim::model::orb::GoldOrb;

#[derive(Default, Clone)]
pub struct Crowds {
    /// Every creature, and the gold orb when it is dropped.
    pub creatures: Crowd<0>,
    /// Everything on the keepers' side, structures too. It is sparse, so its cells are wide.
    pub holdings: Crowd<2>,
    pub structures: Vec<BodyId>,
    pub bosses: Vec<BodyId>,
    pub summons: Vec<BodyId>,
    /// Decoys and lures.
    pub beacons: Vec<BodyId>,
    /// Where cloaks fail: a centre and a radius.
    pub radars: Vec<(Vec2, f32)>,
    /// Bosses count too.
    pub enemies: u32,
}

impl Crowds {
    #[inline(never)]
    pub fn rebuild(&mut self, bodies: &Bodies, orb: &GoldOrb) {
        self.structures.clear();
        self.bosses.clear();
        self.summons.clear();
        self.beacons.clear();
        self.radars.clear();
        self.enemies = 0;
        for body in bodies.iter().filter(|body| body.is_alive()) {
            match body.kind {
                BodyKind::Orb if orb.carrier.is_some() => continue,
                BodyKind::Enemy => self.enemies += 1,
                BodyKind::Boss => self.bosses.push(body.id),
                BodyKind::Structure => self.structures.push(body.id),
                BodyKind::Summon => self.summons.push(body.id),
                BodyKind::Orb | BodyKind::Player => {}
            }
            let member = Member {
                id: body.id,
                pos: body.pos,
                radius: body.radius,
                traits: Traits::of(&body),
            };
            if body.kind != BodyKind::Structure {
                self.creatures.push(member);
            }
            if body.side == Side::Keepers {
                self.holdings.push(member);
                let radar = body.stat(Stat::Radar, 0.0);
                if radar > 0.0 {
                    self.radars.push((body.pos, radar));
                }
            }
            if body.tags.has(Tag::Decoy) || body.tags.has(Tag::Lure) {
                self.beacons.push(body.id);
            }
        }
        self.enemies += self.bosses.len() as u32;
        self.creatures.sort();
        self.holdings.sort();
    }

    pub fn is_on_radar(&self, point: Vec2) -> bool {
        self.radars
            .iter()
            .any(|&(centre, reach)| point.is_within(reach, centre))
    }
}
