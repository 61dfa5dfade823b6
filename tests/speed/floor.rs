//! The least that a horde's tick could cost: its bare work, on plain arrays. It is the yardstick for `orbward bench`.
//!
//! `cargo run --release --example floor -- 10000` prints a line of JSON for each layout. Each tick, every enemy follows a
//! flow field and jostles, the grid is rebuilt, as many shots fly and hit, and 200 towers find their nearest target.

// These bans are for the simulation.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    clippy::disallowed_macros
)]

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::VecDeque;
use std::hint::black_box;
use std::ops::Range;
use std::time::Instant;

/// Lengths are in tiles, and speeds in tiles a tick.
const SIDE: usize = 192;
const MIDDLE: f32 = SIDE as f32 / 2.0;
const ROCKS: f64 = 0.03;
const BODY_WIDTH: f32 = 0.5;
const WALK: f32 = 2.0 / 60.0;
const MOST_PUSH: f32 = 0.1;
const SHOT_SPEED: f32 = 0.5;
const SHOT_REACH: f32 = 0.35;
const TOWERS: usize = 200;
const TOWER_RANGE: f32 = 8.0;
const PACKED_A_TILE: f32 = 8.0;
/// In ticks. Enemies and shots are then put somewhere new, so that the density holds.
const ENEMY_LIFE: i32 = 120;
const SHOT_LIFE: i32 = 30;
const TICKS: usize = 300;
/// Neighbours are weighed this many at a time, which the compiler turns into vector instructions.
const BATCH: usize = 4;

type Point = (f32, f32);

fn tile_of((x, y): Point) -> usize {
    y as u32 as usize * SIDE + x as u32 as usize
}

#[derive(Clone)]
struct Enemies {
    /// These two have a batch of padding at their end.
    xs: Vec<f32>,
    ys: Vec<f32>,
    lives: Vec<i32>,
}

struct Shot {
    at: Point,
    velocity: Point,
    life: i32,
}

struct Floor {
    is_rock: Vec<bool>,
    flow: Vec<Point>,
    /// Free places, taken in turn.
    places: VecDeque<Point>,
    /// In the order of their tiles.
    enemies: Enemies,
    moved: Enemies,
    /// Where each tile's enemies begin.
    firsts: Vec<u32>,
    shots: Vec<Shot>,
    towers: Vec<Point>,
    hits: usize,
}

impl Floor {
    fn new(count: usize, is_packed: bool) -> Floor {
        let mut rolls = Pcg32::seed_from_u64(1);
        let ring = |tile: usize| {
            (tile % SIDE)
                .abs_diff(SIDE / 2)
                .max((tile / SIDE).abs_diff(SIDE / 2))
        };
        let is_rock: Vec<_> = (0..SIDE * SIDE)
            .map(|tile| ring(tile) >= SIDE / 2 - 1 || (ring(tile) > 2 && rolls.random_bool(ROCKS)))
            .collect();
        let disc = (count as f32 / PACKED_A_TILE / std::f32::consts::PI).sqrt();
        let extent = if is_packed {
            disc.clamp(1.0, MIDDLE - 2.0)
        } else {
            MIDDLE - 2.0
        };
        let mut places = VecDeque::new();
        while places.len() < 4 * count + (1 << 16) {
            let [x, y]: [f32; 2] = [(); 2].map(|()| rolls.random_range(-extent..extent));
            let place = (MIDDLE + x, MIDDLE + y);
            if (!is_packed || x.hypot(y) < extent) && !is_rock[tile_of(place)] {
                places.push_back(place);
            }
        }
        let (xs, ys) = places.iter().take(count + BATCH).copied().unzip();
        let lives = (0..count)
            .map(|_| rolls.random_range(1..=ENEMY_LIFE))
            .collect();
        let enemies = Enemies { xs, ys, lives };
        let shot = |&at: &Point| {
            let (sine, cosine) = rolls.random_range(0.0..std::f32::consts::TAU).sin_cos();
            Shot {
                at,
                velocity: (cosine * SHOT_SPEED, sine * SHOT_SPEED),
                life: rolls.random_range(0..SHOT_LIFE),
            }
        };
        let mut floor = Floor {
            flow: flow_to_middle(&is_rock),
            is_rock,
            moved: enemies.clone(),
            enemies,
            firsts: vec![0; SIDE * SIDE + 2],
            shots: places.iter().skip(count).take(count).map(shot).collect(),
            towers: places.iter().rev().take(TOWERS).copied().collect(),
            places,
            hits: 0,
        };
        floor.sort_by_tile();
        floor
    }

    fn next_place(&mut self) -> Point {
        self.places.rotate_left(1);
        self.places[0]
    }

    /// The enemies on the tiles that a box touches: one range for each row.
    fn rows_round(
        &self,
        (x, y): Point,
        (half_width, half_height): Point,
    ) -> impl Iterator<Item = Range<usize>> {
        let cell = |along: f32| (along as u32 as usize).min(SIDE - 1);
        let (left, right) = (cell(x - half_width), cell(x + half_width) + 1);
        (cell(y - half_height)..cell(y + half_height) + 1).map(move |row| {
            self.firsts[row * SIDE + left] as usize..self.firsts[row * SIDE + right] as usize
        })
    }

    fn walk(&mut self) {
        for index in 0..self.enemies.lives.len() {
            let at = (self.enemies.xs[index], self.enemies.ys[index]);
            let mut pushes = [[0.0; BATCH]; 2];
            for row in self.rows_round(at, (BODY_WIDTH, BODY_WIDTH)) {
                add_pushes(&self.enemies, row, at, &mut pushes);
            }
            let [push_x, push_y] =
                pushes.map(|parts| (parts.iter().sum::<f32>() / 4.0).clamp(-MOST_PUSH, MOST_PUSH));
            let flow = self.flow[tile_of(at)];
            let mut to = (at.0 + flow.0 + push_x, at.1 + flow.1 + push_y);
            if self.is_rock[tile_of((to.0, at.1))] {
                to.0 = at.0;
            }
            if self.is_rock[tile_of(to)] {
                to.1 = at.1;
            }
            let mut life = self.enemies.lives[index] - 1;
            if life == 0 {
                (to, life) = (self.next_place(), ENEMY_LIFE);
            }
            (self.moved.xs[index], self.moved.ys[index]) = to;
            self.moved.lives[index] = life;
        }
    }

    /// A counting sort.
    fn sort_by_tile(&mut self) {
        let Floor {
            moved,
            enemies,
            firsts,
            ..
        } = self;
        let tile = |index: usize| tile_of((moved.xs[index], moved.ys[index]));
        firsts.fill(0);
        for index in 0..moved.lives.len() {
            firsts[tile(index) + 2] += 1;
        }
        let mut so_far = 0;
        for first in firsts.iter_mut() {
            so_far += *first;
            *first = so_far;
        }
        for index in 0..moved.lives.len() {
            let next = &mut firsts[tile(index) + 1];
            let place = *next as usize;
            *next += 1;
            enemies.xs[place] = moved.xs[index];
            enemies.ys[place] = moved.ys[index];
            enemies.lives[place] = moved.lives[index];
        }
    }

    /// The first enemy along a shot's step.
    fn struck_by(&self, Shot { at, velocity, .. }: &Shot) -> Option<usize> {
        let midway = (at.0 + velocity.0 / 2.0, at.1 + velocity.1 / 2.0);
        let half = (
            velocity.0.abs() / 2.0 + SHOT_REACH,
            velocity.1.abs() / 2.0 + SHOT_REACH,
        );
        // A miss, the time of passing and the enemy are packed into one number, so that the search needs no branch.
        let mut best = u64::MAX;
        for row in self.rows_round(midway, half) {
            let places = self.enemies.xs[row.clone()]
                .iter()
                .zip(&self.enemies.ys[row.clone()]);
            for (index, (x, y)) in row.zip(places) {
                let line = (x - at.0, y - at.1);
                let time = ((line.0 * velocity.0 + line.1 * velocity.1)
                    / (SHOT_SPEED * SHOT_SPEED))
                    .clamp(0.0, 1.0);
                let gap = (line.0 - velocity.0 * time, line.1 - velocity.1 * time);
                let misses = gap.0 * gap.0 + gap.1 * gap.1 >= SHOT_REACH * SHOT_REACH;
                best = best.min(
                    u64::from(misses) << 63 | u64::from(time.abs().to_bits()) << 32 | index as u64,
                );
            }
        }
        (best >> 63 == 0).then_some(best as u32 as usize)
    }

    fn shoot(&mut self) {
        for index in 0..self.shots.len() {
            let has_hit = black_box(self.struck_by(&self.shots[index])).is_some();
            self.hits += usize::from(has_hit);
            let Shot { at, velocity, life } = self.shots[index];
            let (at, life) = if has_hit || life == 0 {
                (self.next_place(), SHOT_LIFE)
            } else {
                ((at.0 + velocity.0, at.1 + velocity.1), life - 1)
            };
            self.shots[index] = Shot { at, velocity, life };
        }
    }

    /// Each searches a box that doubles until it holds an enemy.
    fn aim(&self) {
        for &(x, y) in &self.towers {
            let nearest_within = |reach: f32| {
                let candidates = self.rows_round((x, y), (reach, reach)).flatten();
                let squared = |index: usize| {
                    (self.enemies.xs[index] - x).powi(2) + (self.enemies.ys[index] - y).powi(2)
                };
                let in_reach = candidates
                    .map(|index| (squared(index), index))
                    .filter(|each| each.0 < reach * reach);
                in_reach.min_by(|a, b| a.0.total_cmp(&b.0))
            };
            black_box(
                [8.0, 4.0, 2.0, 1.0]
                    .into_iter()
                    .find_map(|part| nearest_within(TOWER_RANGE / part)),
            );
        }
    }

    /// Returns its milliseconds.
    fn tick(&mut self) -> f64 {
        let began = Instant::now();
        self.walk();
        self.sort_by_tile();
        self.shoot();
        self.aim();
        began.elapsed().as_secs_f64() * 1e3
    }
}

#[inline(never)]
fn add_pushes(enemies: &Enemies, row: Range<usize>, at: Point, pushes: &mut [[f32; BATCH]; 2]) {
    const ONES_THEN_ZEROS: [f32; 2 * BATCH] = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0];
    for first in row.clone().step_by(BATCH) {
        let (xs, ys) = (
            &enemies.xs[first..first + BATCH],
            &enemies.ys[first..first + BATCH],
        );
        let is_in_row = &ONES_THEN_ZEROS[BATCH - BATCH.min(row.end - first)..];
        for lane in 0..BATCH {
            let line = (at.0 - xs[lane], at.1 - ys[lane]);
            let overlap = BODY_WIDTH / (line.0 * line.0 + line.1 * line.1 + 1e-9).sqrt() - 1.0;
            let strength = is_in_row[lane] * if overlap > 0.0 { overlap } else { 0.0 };
            pushes[0][lane] += line.0 * strength;
            pushes[1][lane] += line.1 * strength;
        }
    }
}

/// For each tile, a step on the way to the middle. It is made once, and is not timed.
fn flow_to_middle(is_rock: &[bool]) -> Vec<Point> {
    let mut flow = vec![None; SIDE * SIDE];
    let middle = tile_of((MIDDLE, MIDDLE));
    flow[middle] = Some((0.0, 0.0));
    let mut frontier = VecDeque::from([middle]);
    while let Some(tile) = frontier.pop_front() {
        let beside = |x: isize, y: isize| tile.wrapping_add_signed(y * SIDE as isize + x);
        for (x, y) in [
            (1, 0),
            (-1, 0),
            (0, 1),
            (0, -1),
            (1, 1),
            (1, -1),
            (-1, 1),
            (-1, -1),
        ] {
            let is_open = [beside(x, y), beside(x, 0), beside(0, y)]
                .iter()
                .all(|&each| !is_rock[each]);
            if is_open && flow[beside(x, y)].is_none() {
                let speed = WALK / (x as f32).hypot(y as f32);
                flow[beside(x, y)] = Some((-x as f32 * speed, -y as f32 * speed));
                frontier.push_back(beside(x, y));
            }
        }
    }
    flow.into_iter().map(Option::unwrap_or_default).collect()
}

fn main() -> Result<(), String> {
    let given = std::env::args().nth(1).unwrap_or("10000".into());
    let count = given
        .parse()
        .ok()
        .filter(|count| (1..=100_000).contains(count));
    let count = count.ok_or("give a number of enemies from 1 to 100000")?;
    for (layout, is_packed) in [("spread", false), ("packed", true)] {
        let mut floor = Floor::new(count, is_packed);
        for _ in 0..ENEMY_LIFE {
            floor.tick();
        }
        floor.hits = 0;
        let mut times: Vec<_> = (0..TICKS).map(|_| floor.tick()).collect();
        times.sort_by(f64::total_cmp);
        let facts = serde_json::json!({
            "layout": layout, "enemies": count, "hits_per_tick": floor.hits / TICKS,
            "ms": times[TICKS / 2], "p99_ms": times[TICKS * 99 / 100],
        });
        println!("{facts}");
    }
    Ok(())
}
