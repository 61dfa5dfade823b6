//! What a run is like to look at and to be in, measured as it is played. These figures stand in for fun.

use crate::base::{BodyId, Id, PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::Boss;
use crate::sim::{BodyFilter, Crack, Event, World};
use serde::Serialize;

/// The screen is 48 by 24 tiles, round the player.
pub const HALF_SCREEN: Vec2 = Vec2::new(24.0, 12.0);
/// Nothing is sampled before the first minute is over. Minutes 2 to 5 are the early ones.
const SETTLING_IN: Ticks = Ticks(60 * TICKS_PER_SECOND);
const EARLY: Ticks = Ticks(300 * TICKS_PER_SECOND);
const NEAR: f32 = 8.0;
/// A sortie carries the orb this far beyond every structure, and is over when it is this near to one again.
const OUT: f32 = 6.0;
const BACK: f32 = 1.0;
/// A sortie is looked at once in this many ticks, since its furthest point may be brief.
const SORTIE_CHECK: u32 = 6;

pub fn is_on_screen(player: Vec2, at: Vec2) -> bool {
    (at.x - player.x).abs() <= HALF_SCREEN.x && (at.y - player.y).abs() <= HALF_SCREEN.y
}

/// A figure that nothing was sampled for is `None`. Scripts read these fields, so they are only ever added to.
#[derive(Debug, Clone, Serialize)]
pub struct Feel {
    /// Trips a minute in which the orb goes out, takes loot and comes home.
    pub sorties: Option<f64>,
    pub carried: Option<f64>,
    /// Of the whole run's orders, other than moving and fighting, the share that mend, boost, train or rebuild.
    pub upkeep: Option<f64>,
    pub screen_empty: Option<f64>,
    pub on_screen: Option<f64>,
    pub on_screen_early: Option<f64>,
    pub on_screen_late: Option<f64>,
    pub enemy_near: Option<f64>,
    /// As a share of its target.
    pub pressure: Option<f64>,
    /// The own side's share of the damage to players, in each third of the run.
    pub own_side: [Option<f64>; 3],
    pub cracks: Vec<CrackReport>,
    /// The share of the time with no light.
    pub dark: Option<f64>,
    /// In the order that they came.
    pub bosses: Vec<BossReport>,
    /// The thieves that took something, and how many of them were caught.
    pub thefts: u32,
    pub thefts_caught: u32,
}

#[derive(Debug, Clone, Serialize)]
pub struct BossReport {
    pub id: Id<Boss>,
    /// How long it was alive, and the share of that time for which it was on the screen.
    pub seconds: f32,
    pub on_screen: f32,
    /// False if it outlived the run.
    pub killed: bool,
}

struct BossWatch {
    body: BodyId,
    boss: Id<Boss>,
    alive: Ticks,
    on_screen: Ticks,
}

#[derive(Debug, Clone, Serialize)]
pub struct CrackReport {
    pub seconds: f32,
    pub by: &'static str,
}

struct Sample {
    at: Ticks,
    is_carried: bool,
    is_dark: bool,
    on_screen: u32,
    has_enemy_near: bool,
    pressure: f32,
    harm: Harm,
}

/// What players have taken since the run began.
#[derive(Clone, Copy)]
struct Harm {
    from_own_side: f64,
    in_all: f64,
}

impl Harm {
    fn of(world: &World) -> Harm {
        Harm {
            from_own_side: world.tally().taken_by_players_from_own_side,
            in_all: world
                .players()
                .iter()
                .map(|player| player.damage_taken)
                .sum(),
        }
    }
}

/// How far the orb's present trip has come.
#[derive(Default)]
struct Trip {
    has_gone_out: bool,
    has_taken_loot: bool,
}

/// It looks over the first player's shoulder.
pub struct FeelMeter {
    samples: Vec<Sample>,
    harm_before: Harm,
    trip: Trip,
    sorties: u32,
    bosses: Vec<BossWatch>,
    thefts: u32,
    thefts_caught: u32,
}

impl FeelMeter {
    pub fn new(world: &World) -> FeelMeter {
        FeelMeter {
            samples: Vec::new(),
            harm_before: Harm::of(world),
            trip: Trip::default(),
            sorties: 0,
            bosses: Vec::new(),
            thefts: 0,
            thefts_caught: 0,
        }
    }

    /// Call this after every tick, before its events are taken.
    pub fn watch(&mut self, world: &World) {
        self.watch_bosses(world);
        for event in world.events() {
            self.thefts += u32::from(matches!(event, Event::ThiefTook { .. }));
            self.thefts_caught += u32::from(matches!(event, Event::ThiefCaught { .. }));
        }
        if world.now() <= SETTLING_IN {
            self.harm_before = Harm::of(world);
            return;
        }
        self.follow_trip(world);
        if world.now().every(TICKS_PER_SECOND, 0) {
            self.samples.push(sample(world));
        }
    }

    fn watch_bosses(&mut self, world: &World) {
        let player = world.body_of(PlayerId(0)).pos;
        for body in world.bosses() {
            let on_screen = Ticks(is_on_screen(player, body.pos).into());
            if let Some(watch) = self.bosses.iter_mut().find(|watch| watch.body == body.id) {
                watch.alive = watch.alive + Ticks(1);
                watch.on_screen = watch.on_screen + on_screen;
            } else if let Some(fight) = body.boss() {
                self.bosses.push(BossWatch {
                    body: body.id,
                    boss: fight.boss,
                    alive: Ticks(1),
                    on_screen,
                });
            }
        }
    }

    fn follow_trip(&mut self, world: &World) {
        let Some(carrier) = world.orb().carrier else {
            return;
        };
        let is_loot =
            |event: &Event| matches!(event, Event::Collected { player, .. } if *player == carrier);
        self.trip.has_taken_loot = self.trip.has_taken_loot || world.events().iter().any(is_loot);
        if !world.now().every(SORTIE_CHECK, 0) {
            return;
        }
        let orb = world.gold_orb().pos;
        let Some(gap) = world
            .structures()
            .map(|(_, structure)| structure.gap_to(orb))
            .reduce(f32::min)
        else {
            return;
        };
        self.trip.has_gone_out |= gap >= OUT;
        if gap <= BACK {
            self.sorties += u32::from(self.trip.has_gone_out && self.trip.has_taken_loot);
            self.trip = Trip::default();
        }
    }

    pub fn finish(self, world: &World) -> Feel {
        let samples = &self.samples[..];
        let share = |holds: fn(&Sample) -> bool| {
            ratio(
                samples.iter().filter(|sample| holds(sample)).count() as f64,
                samples.len() as f64,
            )
        };
        let on_screen = |from: Ticks, to: Ticks| {
            let within = samples
                .iter()
                .filter(|sample| sample.at > from && sample.at <= to);
            median(within.map(|sample| sample.on_screen.into()))
        };
        let thirds = |count: u32| Ticks((u64::from(world.now().0) * u64::from(count) / 3) as u32);
        let harm_at = |at: Ticks| {
            samples
                .iter()
                .rfind(|sample| sample.at <= at)
                .map_or(self.harm_before, |sample| sample.harm)
        };
        let own_side = |before: Harm, after: Harm| {
            ratio(
                after.from_own_side - before.from_own_side,
                after.in_all - before.in_all,
            )
        };
        let target = f64::from(world.rules().director.target.0);
        let report = |crack: &Crack| CrackReport {
            seconds: crack.at.seconds(),
            by: if crack.own_side {
                "own_side"
            } else {
                "enemies"
            },
        };
        let boss_report = |watch: &BossWatch| BossReport {
            id: watch.boss,
            seconds: watch.alive.seconds(),
            on_screen: watch.on_screen.seconds() / watch.alive.seconds(),
            killed: world.bodies().living(watch.body).is_none(),
        };
        Feel {
            sorties: ratio(self.sorties.into(), samples.len() as f64 / 60.0),
            carried: share(|sample| sample.is_carried),
            upkeep: ratio(
                world.tally().upkeep_orders.into(),
                world.tally().orders.into(),
            ),
            screen_empty: share(|sample| sample.on_screen == 0),
            on_screen: on_screen(Ticks(0), Ticks::NEVER),
            on_screen_early: on_screen(Ticks(0), EARLY),
            on_screen_late: on_screen(thirds(2), Ticks::NEVER),
            enemy_near: share(|sample| sample.has_enemy_near),
            pressure: median(samples.iter().map(|sample| sample.pressure.into()))
                .and_then(|pressure| ratio(pressure, target)),
            own_side: [
                own_side(self.harm_before, harm_at(thirds(1))),
                own_side(harm_at(thirds(1)), harm_at(thirds(2))),
                own_side(harm_at(thirds(2)), Harm::of(world)),
            ],
            cracks: world.tally().cracks.iter().map(report).collect(),
            dark: share(|sample| sample.is_dark),
            bosses: self.bosses.iter().map(boss_report).collect(),
            thefts: self.thefts,
            thefts_caught: self.thefts_caught,
        }
    }
}

fn sample(world: &World) -> Sample {
    let player = world.body_of(PlayerId(0)).pos;
    let mut on_screen = 0;
    let mut has_enemy_near = false;
    world
        .crowds()
        .creatures
        .each_in_box(player, HALF_SCREEN, BodyFilter::HORDE, |enemy| {
            on_screen += u32::from(is_on_screen(player, enemy.pos));
            has_enemy_near |= enemy.pos.is_within(NEAR, player);
        });
    Sample {
        at: world.now(),
        is_carried: world.orb().carrier.is_some(),
        is_dark: world.orb().is_dark(),
        on_screen,
        has_enemy_near,
        pressure: world.director().pressure,
        harm: Harm::of(world),
    }
}

pub fn ratio(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    let lower = values[(values.len() - 1) / 2];
    Some((lower + upper) / 2.0)
}
