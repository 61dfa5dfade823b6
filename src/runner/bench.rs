//! Times the real `step` with a horde, a hail of shots and 200 firing towers held at constant numbers.

use crate::base::{BodyId, PlayerId, Stream, TICKS_PER_SECOND, Vec2};
use crate::content::{Content, Delivery, ModuleKind, ModuleSize, Part};
use crate::sim::{
    Card, EnemySpec, Event, Ground, Launch, MAP_MIDDLE, Mode, Mover, Placement, Setup, Structure,
    Terrain, World,
};
use serde::Serialize;
use std::time::Instant;

const TOWERS: usize = 200;
const SPREAD_RADIUS: f32 = 94.0;
/// Enemies on a tile, when packed.
const PACKED_DENSITY: f32 = 8.0;
/// Outside a jam each enemy is moved to a fresh place this often, so that the density holds.
const LIFETIME: u32 = 120;
const ENDLESS_HEALTH: f32 = 1e9;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Layout {
    /// Anywhere in a 188-tile square
    Spread,
    /// In a disc round the orb, 8 to a tile
    Packed,
    /// Packed, then left to press on the orb for a minute
    Jam,
}

#[derive(Serialize)]
pub struct Timing {
    pub enemies: f64,
    pub shots: f64,
    pub towers: f64,
    pub hits_per_tick: f64,
    pub ms: f64,
    pub p99_ms: f64,
}

pub struct Bench {
    pub world: World,
    layout: Layout,
    count: usize,
    rolls: Stream,
    enemies: Vec<BodyId>,
    towers: Vec<BodyId>,
}

impl Bench {
    pub fn new(content: &'static Content, count: usize, layout: Layout) -> Result<Bench, String> {
        let setup = Setup {
            mode: Mode::BARE,
            ..Setup::new(content, 1)
        };
        let mut bench = Bench {
            world: World::new(content, setup),
            layout,
            count,
            rolls: Stream::new(1, "bench"),
            enemies: Vec::new(),
            towers: Vec::new(),
        };
        let rocks: Vec<_> = Terrain::tiles()
            .filter(|tile| bench.rolls.chance(0.03) && tile.rings_to(MAP_MIDDLE) > 2)
            .collect();
        bench
            .world
            .stage()
            .terrain(rocks.into_iter().map(|tile| (tile, Ground::Rock)));
        bench
            .build_towers(content)
            .ok_or("the benchmark needs a base, a head that fires shots, and a proc module")?;
        let specimen = EnemySpec {
            health: Some(ENDLESS_HEALTH),
            ..EnemySpec::default()
        };
        for _ in 0..count {
            let at = bench.free_spot();
            bench.enemies.extend(bench.world.stage().enemies(
                content.rules.trees.root,
                at,
                1,
                &specimen,
            ));
        }
        bench.world.stage().settle();
        Ok(bench)
    }

    /// The smallest base and the first head that fires shots, each beside the next of the small proc modules in turn.
    fn build_towers(&mut self, content: &'static Content) -> Option<()> {
        let base = content
            .bases
            .ids()
            .min_by_key(|&base| content[base].plan.size)?;
        let head = content.heads.ids().find(|&head| {
            matches!(
                content[content[head].power].delivery,
                Delivery::Missile { .. }
            )
        })?;
        let procs = content.modules.ids_where(|module| {
            module.kind == ModuleKind::Proc && module.size == ModuleSize::Small
        });
        let plan = |part, at| {
            Structure::new(
                content,
                Card::plain(content, part),
                Placement { at, turned: false },
                PlayerId(0),
            )
        };
        for attempt in 0..TOWERS * 1_000 {
            // A small horde's disc has no room for them all, so they spill outward.
            let at = (self.free_spot() + self.rolls.in_disc(attempt as f32 / 2_000.0)).tile();
            let mut tower = plan(Part::Base(base), at);
            tower.tower.as_mut()?.heads[0] = Some(Card::plain(content, Part::Head(head)));
            let module = plan(
                Part::Module(*procs.get(self.towers.len().checked_rem(procs.len())?)?),
                at.offset(-1, 0),
            );
            if tower.tiles().chain(module.tiles()).all(|tile| {
                !self.world.obstacles().stops(tile, Mover::Walker) && tile.rings_to(MAP_MIDDLE) > 1
            }) {
                self.world.stage().structure(module).ok()?;
                self.towers.push(self.world.stage().structure(tower).ok()?);
            }
            if self.towers.len() == TOWERS {
                return Some(());
            }
        }
        None
    }

    fn free_spot(&mut self) -> Vec2 {
        let disc = (self.count as f32 / PACKED_DENSITY / std::f32::consts::PI)
            .sqrt()
            .clamp(1.0, SPREAD_RADIUS);
        let offset = match self.layout {
            Layout::Spread => {
                Vec2::new(self.rolls.between(-1.0, 1.0), self.rolls.between(-1.0, 1.0))
                    * SPREAD_RADIUS
            }
            _ => self.rolls.in_disc(disc),
        };
        self.world
            .obstacles()
            .nearest_room(MAP_MIDDLE.centre() + offset, Mover::Walker)
    }

    /// Puts back whatever the last tick used up.
    pub fn replenish(&mut self) {
        let content = self.world.content();
        for id in self.world.bodies().ids_where(|body| body.enemy().is_none()) {
            self.world.stage().body(id).health = ENDLESS_HEALTH;
        }
        for index in 0..self.enemies.len() {
            let is_due =
                self.layout != Layout::Jam && self.world.now().every(LIFETIME, index as u32);
            if is_due || self.world.bodies().get(self.enemies[index]).is_none() {
                let at = self.free_spot();
                let id = self.enemies[index];
                if self.world.bodies().get(id).is_some() {
                    let body = self.world.stage().body(id);
                    body.pos = at;
                    body.health = body.max_health;
                } else {
                    let specimen = EnemySpec {
                        health: Some(ENDLESS_HEALTH),
                        ..EnemySpec::default()
                    };
                    let shape = content.rules.trees.root;
                    self.enemies[index] = self.world.stage().enemies(shape, at, 1, &specimen)[0];
                }
            }
        }
        while self.world.shots().len() < self.count {
            let from = self.free_spot();
            let tower = self.towers[self.rolls.below(TOWERS)];
            let tower = self.world.bodies().body(tower);
            let power = tower.mounts()[0].power;
            let source = self.world.source_of(tower, None);
            self.world.stage().shot(&Launch::new(
                content,
                power,
                source,
                from,
                from + Vec2::from_angle(self.rolls.angle()),
            ));
        }
        self.world.stage().settle();
        self.world.clear_events();
    }

    pub fn measure(&mut self, ticks: usize) -> Timing {
        let warm_up = if self.layout == Layout::Jam {
            60 * TICKS_PER_SECOND
        } else {
            LIFETIME
        } as usize;
        let mut times = Vec::new();
        let mut sums = [0; 4];
        for tick in 0..warm_up + ticks {
            self.replenish();
            let enemies = self.world.crowds().enemies as usize;
            let shots = self.world.shots().len();
            let began = Instant::now();
            self.world.step();
            let elapsed = began.elapsed();
            if tick >= warm_up {
                times.push(elapsed.as_secs_f64() * 1e3);
                let hits = self
                    .world
                    .events()
                    .iter()
                    .filter(|event| matches!(event, Event::Hit { .. }))
                    .count();
                let towers = self
                    .towers
                    .iter()
                    .filter_map(|&id| self.world.bodies().living(id))
                    .count();
                sums.iter_mut()
                    .zip([enemies, shots, towers, hits])
                    .for_each(|(sum, count)| *sum += count);
            }
        }
        times.sort_by(f64::total_cmp);
        let [enemies, shots, towers, hits_per_tick] = sums.map(|sum| sum as f64 / ticks as f64);
        Timing {
            enemies,
            shots,
            towers,
            hits_per_tick,
            ms: times[(ticks - 1) / 2],
            p99_ms: times[(ticks - 1) * 99 / 100],
        }
    }
}
