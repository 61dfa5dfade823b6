//! The horde's shared ways to the orb: for each kind of walker, a fine field near it and a lagging one for the map.

use crate::sim::prelude::*;

/// Wider than most bases, so that the way round one is usually inside the window.
const NEAR_RINGS: u8 = 22;
/// The cells that a field may work through in a tick. Time never enters into it, so runs stay deterministic.
const NEAR_BUDGET: u32 = 260;
const FAR_BUDGET: u32 = 300;
/// A field that nobody has used for this long is no longer kept up.
const FORGOTTEN: Ticks = Ticks(900);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Way {
    /// Weighs breaking a structure against going round it.
    Plain,
    /// Also shuns narrow gaps.
    Wide,
    /// Also shuns the towers' fire.
    Wary,
    /// Goes through structures, whatever they are.
    Blunt,
}

const WAYS: [Way; 4] = [Way::Plain, Way::Wide, Way::Wary, Way::Blunt];

/// A field in use, and the next one being built.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Route {
    in_use: Option<Survey>,
    /// With the number of ticks spent on it.
    building: Option<(Survey, u32)>,
    #[serde(skip)]
    flow: Flow,
    #[serde(skip)]
    next_flow: Flow,
}

impl Route {
    fn advance(&mut self, budget: u32) {
        let Some((_, ticks)) = &mut self.building else {
            return;
        };
        *ticks += 1;
        if self.next_flow.advance(budget) {
            std::mem::swap(&mut self.flow, &mut self.next_flow);
            self.in_use = self.building.take().map(|(survey, _)| survey);
        }
    }

    /// The first field is built at once, since there is no older one to walk by meanwhile.
    fn renew(&mut self, terrain: &Terrain, survey: Survey) {
        if self.in_use.as_ref() != Some(&survey) {
            self.next_flow.begin(terrain, &survey);
            self.building = Some((survey, 0));
        }
        if self.in_use.is_none() {
            self.advance(u32::MAX);
        }
    }

    fn restore(&mut self, terrain: &Terrain, budget: u32) {
        if let Some(survey) = &self.in_use {
            self.flow.begin(terrain, survey);
            self.flow.advance(u32::MAX);
        }
        if let Some((survey, ticks)) = &self.building {
            self.next_flow.begin(terrain, survey);
            self.next_flow.advance(ticks.saturating_mul(budget));
        }
    }
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routes {
    near: [Route; 4],
    far: [Route; 4],
    last_used: [Option<Ticks>; 4],
}

impl Routes {
    pub(in crate::sim) fn restore(&mut self, terrain: &Terrain) {
        self.near
            .iter_mut()
            .for_each(|route| route.restore(terrain, NEAR_BUDGET));
        self.far
            .iter_mut()
            .for_each(|route| route.restore(terrain, FAR_BUDGET));
    }

    #[inline]
    pub(in crate::sim) fn note_use(&mut self, way: Way, now: Ticks) {
        self.last_used[way as usize] = Some(now);
    }

    /// The near field never leads out of its own window, so nobody dithers between the two.
    #[inline]
    fn flows(&self, way: Way) -> [&Flow; 3] {
        [
            &self.near[way as usize].flow,
            &self.far[way as usize].flow,
            &self.far[Way::Plain as usize].flow,
        ]
    }

    #[inline]
    pub fn next(&self, way: Way, tile: Tile) -> Option<Tile> {
        self.flows(way)
            .into_iter()
            .find(|flow| flow.covers(tile))?
            .next(tile)
    }

    pub fn cost(&self, way: Way, tile: Tile) -> Option<u32> {
        self.flows(way).into_iter().find_map(|flow| flow.cost(tile))
    }
}

impl World {
    #[inline(never)]
    pub(in crate::sim) fn update_routes(&mut self) {
        for way in WAYS {
            let index = way as usize;
            let wanted =
                self.routes.last_used[index].is_some_and(|used| self.now - used < FORGOTTEN);
            if !wanted && way != Way::Plain {
                if self.routes.last_used[index].take().is_some() {
                    (self.routes.near[index], self.routes.far[index]) = Default::default();
                }
                continue;
            }
            let due = |route: &Route, period| {
                route.in_use.is_none()
                    || (route.building.is_none() && self.now.every(period, index as u32))
            };
            let surveys = [
                (due(&self.routes.near[index], 5), NEAR_RINGS),
                (due(&self.routes.far[index], 60), u8::MAX),
            ]
            .map(|(due, rings)| due.then(|| self.survey(way, rings)));
            let routes = [
                (&mut self.routes.near[index], NEAR_BUDGET),
                (&mut self.routes.far[index], FAR_BUDGET),
            ];
            for ((route, budget), survey) in routes.into_iter().zip(surveys) {
                match survey {
                    Some(survey) => route.renew(&self.terrain, survey),
                    None => route.advance(budget),
                }
            }
        }
    }

    fn survey(&self, way: Way, rings: u8) -> Survey {
        let goal = self.gold_orb().pos.tile();
        let mut survey = Survey {
            goal,
            rings,
            squeeze: if way == Way::Wide {
                3 * TILE_COST as u16
            } else {
                0
            },
            ..Survey::default()
        };
        for (body, structure) in self.structures().filter(|_| way != Way::Blunt) {
            if structure.at.rings_to(goal) <= u32::from(rings) + 3 {
                let tiles_worth = (body.health / self.rules().enemies.health_a_tile.0).ceil();
                let toll = (tiles_worth * TILE_COST as f32).min(MAX_TOLL.into()) as u16;
                survey
                    .structures
                    .extend(structure.tiles().map(|tile| (tile, toll)));
            }
            if way == Way::Wary {
                let range = body
                    .mounts
                    .iter()
                    .map(|mount| mount.numbers(self.content(), body).range)
                    .fold(0.0, f32::max);
                survey.dangers.extend((range > 0.0).then_some((
                    body.pos.tile(),
                    range as u8,
                    2 * TILE_COST as u16,
                )));
            }
        }
        survey
    }
}
