//! A power of the test's own, as the special of the only weapon.

use super::target;
use crate::rule_tests::harness::*;

/// Where the power is aimed, unless a test says otherwise.
pub const AHEAD: (i32, i32) = (5, 0);
pub const BURST: &str = "delivery: Burst(), damage: ()";
pub const SHOT: &str = "delivery: Missile(speed: 10, radius: 0.1), damage: ()";

/// A player at (0, 0), with no luck and who regains nothing, whose special is `test:power` with these fields.
pub fn wielding(power: &str) -> Arena {
    frozen()
        .power("power", power)
        .weapon("Melee", "")
        .patch("rules.hero.rest_regen", 0)
        .patch(
            "rules.hero.kit",
            "(stats: [Add(Health, 100), Add(Speed, 6), Add(Damage, 10), Add(Energy, 100),
                Add(Melee, 2), Add(Ranged, 3), Add(Magic, 5)])",
        )
        .orb_at((0, 60))
        .put(player().at((0, 0)).wears(&["test:weapon"]))
}

/// The same, with a target straight ahead.
pub fn duel(power: &str) -> Arena {
    wielding(power).put(target(AHEAD))
}

pub trait Wielding {
    /// Defines another power.
    fn power(self, name: &str, fields: &str) -> Arena;
    /// Gives the weapon this class, and a kit with these fields.
    fn weapon(self, class: &str, kit: &str) -> Arena;
    /// Presses the special once, and lets time pass until `seconds`.
    fn cast_at(&self, aim: impl Place, seconds: impl Into<f64>) -> Game;

    /// A second after a cast straight ahead.
    fn cast(&self) -> Game {
        self.cast_at(AHEAD, 1)
    }
}

impl Wielding for Arena {
    fn power(self, name: &str, fields: &str) -> Arena {
        self.define("powers", name, format!(r#"(name: "{name}", {fields})"#))
    }

    fn weapon(self, class: &str, kit: &str) -> Arena {
        let weapon = format!(
            r#"(name: "Weapon", about: "", look: "sling", slot: Weapon, tier: 0, kit: ({kit}),
                weapon: (class: {class}, attack: "sling_stone", special: "test:power"))"#
        );
        self.define("gear", "weapon", weapon)
    }

    fn cast_at(&self, aim: impl Place, seconds: impl Into<f64>) -> Game {
        let mut game = self.start();
        game.press_special(aim).run_to(seconds);
        game
    }
}

/// The damage that each enemy has taken, to two decimals.
pub fn harms(game: &Game) -> Vec<f32> {
    game.enemies()
        .iter()
        .map(|enemy| (enemy.damage_taken * 100.0).round() / 100.0)
        .collect()
}
