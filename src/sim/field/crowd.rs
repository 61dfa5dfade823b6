//! Who is near whom: dense grids rebuilt each tick by counting sort, with positions kept in cell order.

use crate::sim::prelude::*;
use std::ops::Range;

/// Bodies wider than this are listed apart, so that one boss does not widen every search.
const GIANT: f32 = 1.0;
/// Neighbours are read this many at a time, which the compiler turns into SIMD.
const LANES: usize = 4;

/// What a search can ask about a body without looking it up.
#[derive(Default, Clone, Copy, PartialEq)]
pub struct Traits(u8);

impl Traits {
    pub const NONE: Traits = Traits(0);
    pub const KEEPER: Traits = Traits(1);
    pub const HORDE: Traits = Traits(2);
    /// A keeper that its own towers can aim at and hit.
    pub const EXPOSED: Traits = Traits(4);
    pub const ORB: Traits = Traits(8);
    pub const FLYING: Traits = Traits(16);
    pub const STRUCTURE: Traits = Traits(32);

    pub fn of_side(side: Side) -> Traits {
        if side == Side::Keepers {
            Traits::KEEPER
        } else {
            Traits::HORDE
        }
    }

    fn of(body: &Body) -> Traits {
        let kind = match body.role {
            Role::Orb => Traits::ORB,
            Role::Structure(_) => Traits::STRUCTURE,
            _ => Traits::EXPOSED.when(body.side == Side::Keepers && !body.tags.has(Tag::Spared)),
        };
        Traits::of_side(body.side) | kind | Traits::FLYING.when(body.tags.has(Tag::Flying))
    }

    pub fn when(self, holds: bool) -> Traits {
        if holds { self } else { Traits::NONE }
    }

    pub fn any(self, of: Traits) -> bool {
        self.0 & of.0 != 0
    }
}

impl std::ops::BitOr for Traits {
    type Output = Traits;
    fn bitor(self, other: Traits) -> Traits {
        Traits(self.0 | other.0)
    }
}

/// Passes bodies that have one of the `wanted` traits and none of the `unwanted`.
#[derive(Clone, Copy)]
pub struct Sieve {
    pub wanted: Traits,
    pub unwanted: Traits,
}

impl Sieve {
    pub fn any(wanted: Traits) -> Sieve {
        Sieve {
            wanted,
            unwanted: Traits::NONE,
        }
    }

    pub fn without(self, unwanted: Traits) -> Sieve {
        Sieve {
            unwanted: self.unwanted | unwanted,
            ..self
        }
    }

    #[inline]
    fn passes(self, traits: Traits) -> bool {
        traits.any(self.wanted) & !traits.any(self.unwanted)
    }
}

#[derive(Default, Clone, Copy)]
pub struct Member {
    pub id: BodyId,
    pub pos: Vec2,
    pub radius: f32,
    pub traits: Traits,
}

/// A grid whose cells are 2 to the power `SHIFT` tiles wide, over just the box that its members fill.
#[derive(Default, Clone)]
pub struct Crowd<const SHIFT: u32> {
    unsorted: Vec<Member>,
    /// In cell order, then the giants.
    members: Vec<Member>,
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// `starts[cell]..starts[cell + 1]` are the members in a cell.
    starts: Vec<u32>,
    first: Tile,
    last: Tile,
    columns: usize,
    giants: Range<usize>,
    widest: f32,
}

impl<const SHIFT: u32> Crowd<SHIFT> {
    #[inline]
    fn cell_of(point: Vec2) -> Tile {
        Tile::new(point.x as i32 >> SHIFT, point.y as i32 >> SHIFT)
    }

    #[inline]
    fn index_of(&self, cell: Tile) -> usize {
        (cell.y - self.first.y) as usize * self.columns + (cell.x - self.first.x) as usize
    }

    fn sort(&mut self) {
        let is_giant = |member: &Member| member.radius > GIANT * (1 << SHIFT) as f32;
        let unsorted = std::mem::take(&mut self.unsorted);
        let start = unsorted
            .first()
            .map_or(Tile::new(0, 0), |member| Self::cell_of(member.pos));
        (self.first, self.last, self.widest) = (start, start, 0.0);
        for member in &unsorted {
            let cell = Self::cell_of(member.pos);
            self.first = Tile::new(self.first.x.min(cell.x), self.first.y.min(cell.y));
            self.last = Tile::new(self.last.x.max(cell.x), self.last.y.max(cell.y));
            self.widest = math::at_least(
                self.widest,
                if is_giant(member) { 0.0 } else { member.radius },
            );
        }
        self.columns = (self.last.x - self.first.x + 1) as usize;
        let cells = self.index_of(self.last) + 1;
        let place = |crowd: &Self, member: &Member| {
            if is_giant(member) {
                cells
            } else {
                crowd.index_of(Self::cell_of(member.pos))
            }
        };
        self.starts.clear();
        self.starts.resize(cells + 3, 0);
        for member in &unsorted {
            let cell = place(self, member);
            self.starts[cell + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.members.resize(unsorted.len(), Member::default());
        [&mut self.xs, &mut self.ys]
            .into_iter()
            .for_each(|axis| axis.resize(unsorted.len() + LANES, 0.0));
        for member in &unsorted {
            let next = place(self, member) + 1;
            let index = self.starts[next] as usize;
            self.starts[next] += 1;
            (self.members[index], self.xs[index], self.ys[index]) =
                (*member, member.pos.x, member.pos.y);
        }
        self.giants = self.starts[cells] as usize..unsorted.len();
        self.unsorted = unsorted;
        self.unsorted.clear();
    }

    /// The members whose centres may lie in a box: one run for each row of cells.
    #[inline]
    fn runs(&self, centre: Vec2, half: Vec2) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = (Self::cell_of(centre - half), Self::cell_of(centre + half));
        let (left, right) = (low.x.max(self.first.x), high.x.min(self.last.x));
        let bottom = if left <= right {
            high.y.min(self.last.y) + 1
        } else {
            i32::MIN
        };
        (low.y.max(self.first.y)..bottom).map(move |y| {
            let row = self.index_of(Tile::new(left, y));
            self.starts[row] as usize..self.starts[row + (right - left) as usize + 1] as usize
        })
    }

    /// Visits every member that may overlap a box.
    #[inline]
    pub fn each_in_box(
        &self,
        centre: Vec2,
        half: Vec2,
        sieve: Sieve,
        mut visit: impl FnMut(&Member),
    ) {
        let mut visit_run = |run: Range<usize>| {
            self.members[run]
                .iter()
                .filter(|m| sieve.passes(m.traits))
                .for_each(&mut visit)
        };
        self.runs(centre, half + Vec2::splat(self.widest))
            .for_each(&mut visit_run);
        visit_run(self.giants.clone());
    }

    /// Visits every member that overlaps a circle.
    #[inline]
    pub fn each_within(
        &self,
        reach: f32,
        centre: Vec2,
        sieve: Sieve,
        mut visit: impl FnMut(&Member),
    ) {
        self.each_in_box(centre, Vec2::splat(reach), sieve, |member| {
            if member.pos.is_within(reach + member.radius, centre) {
                visit(member);
            }
        });
    }

    /// The first member that a circle meets as it takes a step. Thousands of shots ask this each tick, and whether
    /// a member is hit cannot be predicted, so the choice is made by the least key and not by a branch.
    #[inline]
    pub fn first_along(
        &self,
        from: Vec2,
        step: Vec2,
        radius: f32,
        sieve: Sieve,
        skips: impl Fn(BodyId) -> bool,
    ) -> Option<Member> {
        let (inverse, mut least) = (1.0 / (step.length_squared() + 1e-9), u64::MAX);
        let half = Vec2::new(step.x.abs(), step.y.abs()) * 0.5 + Vec2::splat(radius + self.widest);
        let mut scan = |run: Range<usize>| {
            for (index, member) in run.clone().zip(&self.members[run]) {
                let offset = member.pos - from;
                let share = (offset.dot(step) * inverse).clamp(0.0, 1.0);
                let meets = offset.is_within(radius + member.radius, step * share)
                    & sieve.passes(member.traits)
                    & !skips(member.id);
                least = least.min(
                    u64::from(!meets) << 63 | u64::from(share.abs().to_bits()) << 32 | index as u64,
                );
            }
        };
        self.runs(from + step * 0.5, half).for_each(&mut scan);
        scan(self.giants.clone());
        (least >> 63 == 0).then(|| self.members[least as u32 as usize])
    }

    /// The member whose edge is nearest. It searches outward in growing boxes, since there is usually one close by.
    pub fn nearest(
        &self,
        reach: f32,
        centre: Vec2,
        sieve: Sieve,
        fits: impl Fn(&Member) -> bool,
    ) -> Option<Member> {
        [0.125, 0.35, 1.0]
            .into_iter()
            .filter(|&share| share == 1.0 || reach * share > 0.5)
            .find_map(|share| {
                let mut best = (f32::MAX, None);
                self.each_within(reach * share, centre, sieve, |member| {
                    let gap = member.pos.distance(centre) - member.radius;
                    if gap < best.0 && fits(member) {
                        best = (gap, Some(*member));
                    }
                });
                best.1
            })
    }

    #[inline]
    pub fn count_at(&self, point: Vec2) -> usize {
        self.runs(point, Vec2::ZERO)
            .next()
            .map_or(0, |run| run.len())
    }

    /// How far a body is overlapped by those within `spacing` of it, as a vector that points out of the crush.
    #[inline]
    pub fn crush(&self, at: Vec2, spacing: f32) -> Vec2 {
        let mut pushes = [[0.0; LANES]; 2];
        for run in self.runs(at, Vec2::splat(spacing)) {
            add_pushes(&self.xs, &self.ys, run, at, spacing, &mut pushes);
        }
        Vec2::new(pushes[0].iter().sum(), pushes[1].iter().sum())
    }
}

/// Free of branches and out of line, so that it compiles to SIMD. Lanes past the run's end are weighted zero.
#[inline(never)]
fn add_pushes(
    xs: &[f32],
    ys: &[f32],
    run: Range<usize>,
    at: Vec2,
    spacing: f32,
    pushes: &mut [[f32; LANES]; 2],
) {
    const WEIGHTS: [f32; 2 * LANES] = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0];
    for first in run.clone().step_by(LANES) {
        let (xs, ys) = (&xs[first..first + LANES], &ys[first..first + LANES]);
        let weights = &WEIGHTS[LANES - LANES.min(run.end - first)..][..LANES];
        for lane in 0..LANES {
            let (x, y) = (at.x - xs[lane], at.y - ys[lane]);
            let push =
                weights[lane] * math::at_least(spacing / (x * x + y * y + 1e-9).sqrt() - 1.0, 0.0);
            pushes[0][lane] += x * push;
            pushes[1][lane] += y * push;
        }
    }
}

/// The grids, and the short lists that are gathered on the same pass.
#[derive(Default, Clone)]
pub struct Crowds {
    /// Every creature, and the gold orb when it is dropped.
    pub creatures: Crowd<0>,
    /// Everything on the keepers' side, structures too. It is sparse, so its cells are wide.
    pub holdings: Crowd<2>,
    pub structures: Vec<BodyId>,
    pub bosses: Vec<BodyId>,
    /// Decoys and lures.
    pub beacons: Vec<BodyId>,
    /// Where cloaks fail: a centre and a radius.
    pub radars: Vec<(Vec2, f32)>,
    pub enemies: u32,
}

impl Crowds {
    pub(in crate::sim) fn rebuild(&mut self, bodies: &Bodies, orb: &GoldOrb) {
        [&mut self.structures, &mut self.bosses, &mut self.beacons]
            .into_iter()
            .for_each(Vec::clear);
        self.radars.clear();
        self.enemies = 0;
        for body in bodies.iter().filter(|body| body.is_alive()) {
            match body.role {
                Role::Orb if orb.carrier.is_some() => continue,
                Role::Enemy(_) => self.enemies += 1,
                Role::Boss(_) => self.bosses.push(body.id),
                Role::Structure(_) => self.structures.push(body.id),
                _ => {}
            }
            let member = Member {
                id: body.id,
                pos: body.pos,
                radius: body.radius,
                traits: Traits::of(body),
            };
            if body.structure().is_none() {
                self.creatures.unsorted.push(member);
            }
            if body.side == Side::Keepers {
                self.holdings.unsorted.push(member);
                self.radars.extend(
                    Some((body.pos, body.stat(Stat::Radar, 0.0))).filter(|radar| radar.1 > 0.0),
                );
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
