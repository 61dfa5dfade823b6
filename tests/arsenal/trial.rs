//! One tower and whatever it is tried on. Points count from the tower's centre, and its heads start facing +x.

pub use crate::common::*;
pub use serde_json::Value;
use std::collections::BTreeMap;

pub type Point = (f64, f64);

/// Every head's damage in a trial.
pub const DAMAGE: f64 = 10.0;

const RING: [(i32, i32); 12] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (-1, 2),
    (0, -1),
    (1, -1),
    (0, 2),
    (1, 2),
    (2, -1),
    (2, 2),
    (2, 0),
    (2, 1),
];

/// Each head, its attacks a second and its range. These and `RULES` are patched in, so that tuning breaks no test.
pub const HEADS: [(&str, f64, f64); 17] = [
    ("gun", 2.0, 8.0),
    ("rocket", 1.0, 10.0),
    ("flamethrower", 10.0, 4.0),
    ("laser", 1.0, 10.0),
    ("beam", 10.0, 8.0),
    ("pulse", 1.0, 3.5),
    ("tesla", 1.0, 5.0),
    ("gas", 1.0, 5.0),
    ("spikes", 1.0, 5.0),
    ("mortar", 1.0, 16.0),
    ("dagger", 1.0, 4.5),
    ("sword", 1.0, 4.5),
    ("saber", 4.0, 4.0),
    ("tentacle", 1.0, 6.0),
    ("hangar", 1.0, 9.0),
    ("workshop", 1.0, 5.0),
    ("mint", 1.0, 1.0),
];

const RULES: [(&str, f64); 16] = [
    ("orb.aura", 6.0),
    ("enemies.speed", 3.0),
    ("towers.diminishing", 0.85),
    ("towers.dislike_a_module", 0.03),
    ("towers.attack_module", 0.25),
    ("towers.level_bonus", 0.02),
    ("towers.mint_decline", 0.7),
    ("properties.homing_reach", 5.0),
    ("properties.homing_drift", 2.5),
    ("properties.burst_size", 5.0),
    ("properties.burst_gap", 0.2),
    ("properties.spin_up_time", 4.0),
    ("properties.spin_up_bonus", 1.0),
    ("properties.funnel_angle", 8.0),
    ("properties.sector_arc", 90.0),
    ("properties.artillery_dead_zone", 5.0),
];

#[derive(Clone, Default)]
pub struct Trial {
    tower: Option<String>,
    more_towers: Vec<String>,
    ring: usize,
    modules: Vec<String>,
    enemies: Vec<String>,
    fields: Vec<String>,
    patch: BTreeMap<String, String>,
}

pub fn power_of(head: &str) -> String {
    if ["gun", "flamethrower"].contains(&head) {
        head.into()
    } else {
        format!("head_{head}")
    }
}

/// A point as a scenario file has it.
pub fn spot((x, y): Point) -> String {
    format!("({}, {})", x + 1.0, y + 1.0)
}

impl Trial {
    pub fn empty() -> Trial {
        let trial = RULES.iter().fold(Trial::default(), |trial, (rule, to)| {
            trial.patch(&format!("rules.{rule}"), to)
        });
        HEADS.iter().fold(trial, |trial, (head, rate, range)| {
            let power = power_of(head);
            let pace = if *head == "mint" {
                "Steady"
            } else {
                "PerSecond"
            };
            trial
                .patch(&format!("heads.{head}.damage"), DAMAGE)
                .patch(&format!("powers.{power}.pace"), format!("{pace}({rate})"))
                .patch(&format!("powers.{power}.range"), range)
        })
    }

    pub fn unaimed(head: &str) -> Trial {
        Trial {
            tower: Some(format!(r#"at: (0, 0), head: "{head}""#)),
            ..Trial::empty()
        }
    }

    pub fn aimed(head: &str) -> Trial {
        Trial::unaimed(head).with("targeting_2")
    }

    /// More fields for the tower.
    pub fn tower(mut self, fields: &str) -> Trial {
        self.tower = self.tower.map(|tower| format!("{tower}, {fields}"));
        self
    }

    pub fn another_tower(mut self, fields: &str) -> Trial {
        self.more_towers.push(format!("({fields})"));
        self
    }

    /// A module, shrunk to one tile, in the tower's ring.
    pub fn with(mut self, id: &str) -> Trial {
        self.ring += 1;
        let at = RING[self.ring - 1];
        self.small(id).module(&format!(r#"at: {at:?}, id: "{id}""#))
    }

    pub fn small(self, id: &str) -> Trial {
        self.patch(&format!("modules.{id}.size"), "Small")
    }

    pub fn certain(self, id: &str) -> Trial {
        self.patch(&format!("modules.{id}.kit.triggers.0.chance"), 1)
    }

    /// A proc that every hit sets off.
    pub fn always(self, id: &str) -> Trial {
        self.with(id).certain(id)
    }

    /// A proc that only the first hit sets off.
    pub fn once(self, id: &str) -> Trial {
        self.always(id)
            .patch(&format!("modules.{id}.kit.triggers.0.cooldown"), 1000)
    }

    pub fn module(mut self, fields: &str) -> Trial {
        self.modules.push(format!("({fields})"));
        self
    }

    pub fn enemy(mut self, at: Point, fields: &str) -> Trial {
        self.enemies.push(format!("(at: {}, {fields})", spot(at)));
        self
    }

    /// Enemies that stand still and outlast the trial.
    pub fn dummies(self, points: &[Point]) -> Trial {
        points.iter().fold(self, |trial, &at| {
            trial.enemy(at, "still: true, health: 10000")
        })
    }

    /// An enemy that walks straight toward +y, where the player waits with the orb.
    pub fn walker(self, at: Point) -> Trial {
        self.enemy(at, "health: 10000").player((at.0, 60.0))
    }

    /// The player stands here, and the orb lies far away.
    pub fn bystander(self, at: Point) -> Trial {
        self.player(at).field("orb: (0, 60)")
    }

    /// The player stands here with the orb.
    pub fn player(self, at: Point) -> Trial {
        self.field(&format!("player: {}", spot(at)))
    }

    pub fn field(mut self, field: &str) -> Trial {
        self.fields.push(field.into());
        self
    }

    pub fn patch(mut self, path: &str, value: impl ToString) -> Trial {
        self.patch.insert(path.into(), value.to_string());
        self
    }

    pub fn run(&self, seconds: f64) -> Value {
        let patch: Vec<_> = self
            .patch
            .iter()
            .map(|(path, value)| format!("{path:?}: {value}"))
            .collect();
        let towers: Vec<_> = self
            .tower
            .iter()
            .map(|each| format!("({each})"))
            .chain(self.more_towers.clone())
            .collect();
        let (towers, modules, enemies) = (
            towers.join(", "),
            self.modules.join(", "),
            self.enemies.join(", "),
        );
        modded_scenario(
            &format!("patch: {{{}}}", patch.join(", ")),
            &format!(
                "seconds: {seconds}, towers: [{towers}], modules: [{modules}], enemies: [{enemies}], {}",
                self.fields.join(", ")
            ),
        )
    }

    /// Runs with a frame every `step` seconds from `from` on.
    pub fn film(&self, from: f64, step: f64, seconds: f64) -> Value {
        let times = (0..)
            .map(|n| from + step * f64::from(n))
            .take_while(|at| *at <= seconds);
        self.clone()
            .field(&format!("frames: {:?}", times.collect::<Vec<_>>()))
            .run(seconds)
    }
}

pub fn tower(report: &Value, figure: &str) -> f64 {
    number(&report["towers"][0][figure])
}

pub fn mount(report: &Value) -> &Value {
    &report["towers"][0]["mounts"][0]
}

/// The first mount of the first tower in a frame.
pub fn mount_in(frame: &Value) -> &Value {
    list(&frame["structures"])
        .iter()
        .find_map(|each| list(&each["mounts"]).first())
        .expect("a tower with a head")
}

pub fn enemy(report: &Value, index: usize) -> &Value {
    &report["enemies"]["each"][index]
}

pub fn harm(report: &Value, index: usize) -> f64 {
    number(&enemy(report, index)["damage_taken"])
}

pub fn hits(report: &Value, index: usize) -> f64 {
    number(&enemy(report, index)["hits_taken"])
}

/// For each enemy, whether it was hurt.
pub fn hurt(report: &Value) -> Vec<bool> {
    list(&report["enemies"]["each"])
        .iter()
        .map(|each| number(&each["damage_taken"]) > 0.0)
        .collect()
}

pub fn player_harm(report: &Value) -> f64 {
    number(&report["player"]["damage_taken"])
}

/// A point of a report, counted from the tower's centre.
pub fn place(value: &Value) -> Point {
    let (x, y) = point(value);
    (x - 1.0, y - 1.0)
}

pub fn at(thing: &Value) -> Point {
    place(&thing["at"])
}

pub fn length(point: Point) -> f64 {
    distance(point, (0.0, 0.0))
}

pub fn degrees((x, y): Point) -> f64 {
    y.atan2(x).to_degrees()
}

pub fn frames(report: &Value) -> &[Value] {
    list(&report["frames"])
}

/// The shots or hazards of every frame, in order.
pub fn seen<'a>(report: &'a Value, what: &str) -> Vec<&'a Value> {
    frames(report)
        .iter()
        .flat_map(|frame| list(&frame[what]))
        .collect()
}

pub fn joints(hazard: &Value) -> Vec<Point> {
    list(&hazard["joints"]).iter().map(place).collect()
}

pub fn grey_on_the_ground(report: &Value) -> f64 {
    list(&report["end"]["loot"])
        .iter()
        .filter(|pile| pile["colour"] == "grey")
        .map(|pile| number(&pile["count"]))
        .sum()
}

#[track_caller]
pub fn assert_at(found: Point, expected: Point, within: f64) {
    assert!(
        distance(found, expected) <= within,
        "found {found:?}, expected {expected:?}"
    );
}

#[track_caller]
pub fn assert_more(more: f64, less: f64) {
    assert!(more > less, "{more} is not more than {less}");
}
