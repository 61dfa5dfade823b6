//! Who is near whom: dense grids rebuilt each tick by counting sort, with positions kept in cell order.

use crate::base::{BodyId, Tile, Vec2, math};
use crate::sim::model::filter::{BodyFilter, Traits};
use std::ops::Range;

/// Bodies wider than this are listed apart, so that one boss does not widen every search.
const GIANT: f32 = 1.0;
/// Neighbours are read this many at a time, which the compiler turns into SIMD.
const LANES: usize = 4;
/// A quick test is this much wider than the exact one that follows it, so that rounding loses nobody.
pub const ROUNDING: f32 = 0.01;
/// A search for the nearest looks within each of these shares of its reach in turn.
const SEARCH_RINGS: [f32; 3] = [0.125, 0.35, 1.0];

/// What the grids keep of a body.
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
    /// Scratch: the cell of each of the unsorted.
    cells: Vec<u32>,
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

    /// Adds a member, who cannot be found until the next `sort`.
    #[inline]
    pub fn push(&mut self, member: Member) {
        self.unsorted.push(member);
    }

    #[inline]
    fn is_giant(member: &Member) -> bool {
        member.radius > GIANT * (1 << SHIFT) as f32
    }

    /// Shrinks the grid to the box that its members fill. Returns its number of cells.
    fn fit_to(&mut self, members: &[Member]) -> usize {
        let mut least = members.first().map_or(Vec2::ZERO, |member| member.pos);
        let mut most = least;
        let mut widest = 0.0;
        for member in members {
            let Vec2 { x, y } = member.pos;
            least = Vec2::new(math::at_most(least.x, x), math::at_most(least.y, y));
            most = Vec2::new(math::at_least(most.x, x), math::at_least(most.y, y));
            if !Self::is_giant(member) {
                widest = math::at_least(widest, member.radius);
            }
        }
        self.first = Self::cell_of(least);
        self.last = Self::cell_of(most);
        self.widest = widest;
        self.columns = (self.last.x - self.first.x + 1) as usize;
        self.index_of(self.last) + 1
    }

    /// Replaces the members with those pushed since the last sort.
    pub fn sort(&mut self) {
        let unsorted = std::mem::take(&mut self.unsorted);
        let mut places = std::mem::take(&mut self.cells);
        let cells = self.fit_to(&unsorted);
        // The giants have one more cell to themselves, after all the others.
        let place = |member: &Member| {
            if Self::is_giant(member) {
                cells as u32
            } else {
                self.index_of(Self::cell_of(member.pos)) as u32
            }
        };
        places.clear();
        places.extend(unsorted.iter().map(place));

        self.starts.clear();
        self.starts.resize(cells + 3, 0);
        for &cell in &places {
            self.starts[cell as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }

        self.members.resize(unsorted.len(), Member::default());
        for (member, &cell) in unsorted.iter().zip(&places) {
            let next = cell as usize + 1;
            let index = self.starts[next] as usize;
            self.starts[next] += 1;
            self.members[index] = *member;
        }
        self.xs.resize(unsorted.len() + LANES, 0.0);
        self.ys.resize(unsorted.len() + LANES, 0.0);
        for ((x, y), member) in self.xs.iter_mut().zip(&mut self.ys).zip(&self.members) {
            *x = member.pos.x;
            *y = member.pos.y;
        }
        self.giants = self.starts[cells] as usize..unsorted.len();
        self.cells = places;
        self.unsorted = unsorted;
        self.unsorted.clear();
    }

    /// The members whose centres may lie in a box: one run for each row of cells.
    #[inline]
    fn runs(&self, centre: Vec2, half: Vec2) -> impl Iterator<Item = Range<usize>> {
        let low = Self::cell_of(centre - half);
        let high = Self::cell_of(centre + half);
        let left = low.x.max(self.first.x);
        let right = high.x.min(self.last.x);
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
        filter: BodyFilter,
        mut visit: impl FnMut(&Member),
    ) {
        let mut visit_run = |run: Range<usize>| {
            for member in &self.members[run] {
                if filter.passes(member.traits) {
                    visit(member);
                }
            }
        };
        for run in self.runs(centre, half + Vec2::splat(self.widest)) {
            visit_run(run);
        }
        visit_run(self.giants.clone());
    }

    /// Visits every member that overlaps a circle.
    #[inline]
    pub fn each_within(
        &self,
        reach: f32,
        centre: Vec2,
        filter: BodyFilter,
        mut visit: impl FnMut(&Member),
    ) {
        self.each_in_box(centre, Vec2::splat(reach), filter, |member| {
            if member.pos.is_within(reach + member.radius, centre) {
                visit(member);
            }
        });
    }

    /// The first member that a circle meets as it takes a step. Thousands of shots ask this each tick.
    #[inline]
    pub fn first_along(
        &self,
        from: Vec2,
        step: Vec2,
        radius: f32,
        filter: BodyFilter,
        skips: impl Fn(BodyId) -> bool,
    ) -> Option<Member> {
        let inverse = 1.0 / (step.length_squared() + 1e-9);
        let middle = from + step * 0.5;
        let half = Vec2::new(step.x.abs(), step.y.abs()) * 0.5 + Vec2::splat(radius + self.widest);
        let bound = step.length() * 0.5 + radius + ROUNDING;
        let mut first = None;
        let mut least_share = f32::MAX;
        // Returns whether the search is over.
        let mut scan = |run: Range<usize>| {
            for member in &self.members[run] {
                if !member.pos.is_within(bound + member.radius, middle) {
                    continue;
                }
                let offset = member.pos - from;
                let share = (offset.dot(step) * inverse).clamp(0.0, 1.0);
                let is_sooner = offset.is_within(radius + member.radius, step * share)
                    & filter.passes(member.traits)
                    & (share < least_share);
                if is_sooner && !skips(member.id) {
                    first = Some(member);
                    least_share = share;
                    // In a throng it usually starts against somebody, and nobody can come sooner.
                    if share == 0.0 {
                        return true;
                    }
                }
            }
            false
        };
        if !self.runs(middle, half).any(&mut scan) {
            scan(self.giants.clone());
        }
        first.copied()
    }

    /// The member whose edge is nearest. It searches outward in growing boxes, since there is usually one close by.
    pub fn nearest(
        &self,
        reach: f32,
        centre: Vec2,
        filter: BodyFilter,
        fits: impl Fn(&Member) -> bool,
    ) -> Option<Member> {
        for share in SEARCH_RINGS {
            let is_too_small = share < 1.0 && reach * share <= 0.5;
            if is_too_small {
                continue;
            }
            let mut least_gap = f32::MAX;
            let mut nearest = None;
            self.each_within(reach * share, centre, filter, |member| {
                let gap = member.pos.distance(centre) - member.radius;
                if gap < least_gap && fits(member) {
                    least_gap = gap;
                    nearest = Some(*member);
                }
            });
            if nearest.is_some() {
                return nearest;
            }
        }
        None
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
        let xs = &xs[first..first + LANES];
        let ys = &ys[first..first + LANES];
        let weights = &WEIGHTS[LANES - LANES.min(run.end - first)..][..LANES];
        for lane in 0..LANES {
            let x = at.x - xs[lane];
            let y = at.y - ys[lane];
            let push =
                weights[lane] * math::at_least(spacing / (x * x + y * y + 1e-9).sqrt() - 1.0, 0.0);
            pushes[0][lane] += x * push;
            pushes[1][lane] += y * push;
        }
    }
}
