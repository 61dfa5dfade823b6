//! The horde's shared ways to the orb: for each kind of walker, a fine field near it and a lagging one for the map.

use crate::base::{Ticks, Tile};
use crate::sim::field::flow::{Flow, MAX_TOLL, Survey, TILE_COST};
use crate::sim::field::view::FieldView;
use crate::sim::model::terrain::Terrain;
use serde::{Deserialize, Serialize};

/// Wider than most bases, so that the way round one is usually inside the window.
const NEAR_RINGS: u8 = 22;
/// The cells that a field may work through in a tick. Time never enters into it, so runs stay deterministic.
const NEAR_BUDGET: u32 = 260;
const FAR_BUDGET: u32 = 300;
/// Ticks between two looks at whether a field needs building again.
const NEAR_PERIOD: u32 = 5;
const FAR_PERIOD: u32 = 60;
/// The map's field is built again once the orb is more than this many tiles from its goal.
const FAR_SLACK: u32 = 10;
/// What a wide body pays for a narrow tile, and a wary one for each tower that covers a tile.
const SQUEEZE_TOLL: u16 = 3 * TILE_COST as u16;
const DANGER_TOLL: u16 = 2 * TILE_COST as u16;
/// A structure whose corner is this far outside a window may still reach into it.
const SURVEY_MARGIN: u32 = 3;
/// A field that nobody has used for this long is no longer kept up.
const FORGOTTEN: Ticks = Ticks(900);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RouteKind {
    /// Weighs breaking a structure against going round it.
    Plain,
    /// Also shuns narrow gaps.
    Wide,
    /// Also shuns the towers' fire.
    Wary,
    /// Goes through structures, whatever they are.
    Blunt,
}

const ROUTE_KINDS: [RouteKind; 4] = [
    RouteKind::Plain,
    RouteKind::Wide,
    RouteKind::Wary,
    RouteKind::Blunt,
];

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
        if !self.in_use.as_ref().is_some_and(|old| serves(old, &survey)) {
            self.next_flow.begin(terrain, &survey);
            self.building = Some((survey, 0));
        }
        if self.in_use.is_none() {
            self.advance(u32::MAX);
        }
    }

    fn is_due(&self, has_turn: bool) -> bool {
        self.in_use.is_none() || (self.building.is_none() && has_turn)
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

/// The map's field need only lead into the near one, so a small move or a scratch on a wall does not outdate it.
fn serves(old: &Survey, new: &Survey) -> bool {
    if new.rings == NEAR_RINGS {
        return old == new;
    }
    let tiles = |survey: &Survey| Vec::from_iter(survey.structures.iter().map(|&(tile, _)| tile));
    old.goal.rings_to(new.goal) <= FAR_SLACK && tiles(old) == tiles(new)
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routes {
    near: [Route; 4],
    far: [Route; 4],
    last_used: [Option<Ticks>; 4],
}

impl Routes {
    pub fn restore(&mut self, terrain: &Terrain) {
        for route in &mut self.near {
            route.restore(terrain, NEAR_BUDGET);
        }
        for route in &mut self.far {
            route.restore(terrain, FAR_BUDGET);
        }
    }

    #[inline]
    pub fn note_use(&mut self, kind: RouteKind, now: Ticks) {
        self.last_used[kind as usize] = Some(now);
    }

    /// The near field never leads out of its own window, so nobody dithers between the two.
    #[inline]
    fn flows(&self, kind: RouteKind) -> [&Flow; 3] {
        [
            &self.near[kind as usize].flow,
            &self.far[kind as usize].flow,
            &self.far[RouteKind::Plain as usize].flow,
        ]
    }

    #[inline]
    pub fn next(&self, kind: RouteKind, tile: Tile) -> Option<Tile> {
        self.flows(kind)
            .into_iter()
            .find(|flow| flow.covers(tile))?
            .next(tile)
    }

    pub fn cost(&self, kind: RouteKind, tile: Tile) -> Option<u32> {
        self.flows(kind)
            .into_iter()
            .find_map(|flow| flow.cost(tile))
    }
}

#[inline(never)]
pub fn update_routes(routes: &mut Routes, view: FieldView) {
    let now = view.context.now;
    for kind in ROUTE_KINDS {
        let index = kind as usize;
        let is_wanted = routes.last_used[index].is_some_and(|used| now - used < FORGOTTEN);
        if !is_wanted && kind != RouteKind::Plain {
            if routes.last_used[index].take().is_some() {
                routes.near[index] = Route::default();
                routes.far[index] = Route::default();
            }
            continue;
        }
        let work_on = |route: &mut Route, period: u32, rings: u8, budget: u32| {
            if route.is_due(now.every(period, index as u32)) {
                route.renew(&view.field.terrain, survey(view, kind, rings));
            } else {
                route.advance(budget);
            }
        };
        work_on(
            &mut routes.near[index],
            NEAR_PERIOD,
            NEAR_RINGS,
            NEAR_BUDGET,
        );
        work_on(&mut routes.far[index], FAR_PERIOD, u8::MAX, FAR_BUDGET);
    }
}

fn survey(view: FieldView, kind: RouteKind, rings: u8) -> Survey {
    let content = view.context.content;
    let goal = view.gold_orb().pos.tile();
    let squeeze = if kind == RouteKind::Wide {
        SQUEEZE_TOLL
    } else {
        0
    };
    let mut survey = Survey {
        goal,
        rings,
        squeeze,
        ..Survey::default()
    };
    if kind == RouteKind::Blunt {
        return survey;
    }
    for (body, structure) in view.structures() {
        if structure.at.rings_to(goal) <= u32::from(rings) + SURVEY_MARGIN {
            let tiles_worth = (body.health / content.rules.enemies.health_a_tile.0).ceil();
            let toll = (tiles_worth * TILE_COST as f32).min(MAX_TOLL.into()) as u16;
            survey
                .structures
                .extend(structure.tiles().map(|tile| (tile, toll)));
        }
        if kind == RouteKind::Wary {
            let ranges = body
                .mounts()
                .iter()
                .map(|mount| mount.stats(content, body).range);
            let range = ranges.fold(0.0, f32::max);
            if range > 0.0 {
                survey
                    .dangers
                    .push((body.pos.tile(), range as u8, DANGER_TOLL));
            }
        }
    }
    survey
}
