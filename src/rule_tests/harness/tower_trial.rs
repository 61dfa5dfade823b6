//! Short ways to try one tower: `today().aimed("gun").with("pierce").dummies([(3, 0), (4, 0)]).run(2)`.
//!
//! The tower's top-left tile is (0, 0), but **points count from its centre**. Its heads start facing +x.

use super::{Arena, Place, TileAt, enemy, module, tower};
use crate::base::Vec2;

/// Every head's damage in a trial.
pub const DAMAGE: f32 = 10.0;

/// The tiles that touch the tower, with those in its line of fire last.
const RING: [TileAt; 12] = [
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
pub const HEADS: [(&str, f32, f32); 17] = [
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

const RULES: [(&str, f32); 16] = [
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

/// The id of a head's attack.
pub fn power_of(head: &str) -> String {
    if ["gun", "flamethrower"].contains(&head) {
        head.into()
    } else {
        format!("head_{head}")
    }
}

impl Arena {
    /// Pins the towers' numbers, and puts no tower yet. It must come before any piece.
    pub fn tower_trial(mut self) -> Arena {
        self.origin = Vec2::new(1.0, 1.0);
        for (rule, value) in RULES {
            self = self.patch(&format!("rules.{rule}"), value);
        }
        for (head, rate, range) in HEADS {
            let power = power_of(head);
            let pace = if head == "mint" {
                "Steady"
            } else {
                "PerSecond"
            };
            self = self
                .patch(&format!("heads.{head}.damage"), DAMAGE)
                .patch(&format!("powers.{power}.pace"), format!("{pace}({rate})"))
                .patch(&format!("powers.{power}.range"), range);
        }
        self
    }

    /// A tower that sweeps round and fires all the time.
    pub fn unaimed(self, head: &str) -> Arena {
        self.tower_trial().put(tower((0, 0)).head(head))
    }

    /// A tower that aims at enemies.
    pub fn aimed(self, head: &str) -> Arena {
        self.unaimed(head).with("targeting_2")
    }

    /// A module, shrunk to one tile, in the tower's ring.
    pub fn with(self, name: &str) -> Arena {
        let modules = &self.scenario.modules;
        let is_free = |&at: &TileAt| modules.iter().all(|module| module.at != at.into());
        let at = RING.into_iter().find(is_free).expect("room in the ring");
        self.small(name).put(module(name, at))
    }

    pub fn small(self, module: &str) -> Arena {
        self.patch(&format!("modules.{module}.size"), "Small")
    }

    pub fn certain(self, proc: &str) -> Arena {
        self.patch(&format!("modules.{proc}.kit.triggers.0.chance"), 1)
    }

    /// A proc that every hit sets off.
    pub fn always(self, proc: &str) -> Arena {
        self.with(proc).certain(proc)
    }

    /// A proc that only the first hit sets off.
    pub fn once(self, proc: &str) -> Arena {
        self.always(proc)
            .patch(&format!("modules.{proc}.kit.triggers.0.cooldown"), 1000)
    }

    /// An enemy that walks straight toward +y, where the player waits with the orb.
    pub fn walker(self, at: impl Place) -> Arena {
        self.put(enemy(at).health(10_000))
            .player_at((at.vec2().x, 60))
    }

    /// The player stands here, and the orb lies far away.
    pub fn bystander(self, at: impl Place) -> Arena {
        self.player_at(at).orb_at((-1, 59))
    }
}
