//! The enemy and the orb economy.

mod adjectives;
mod bargains;
mod counters;
mod decks;
mod director;
mod lineup;
mod machines;
mod orbs;
mod routes;
mod shapes;
mod structures;
mod tasks;
mod thieves;

use crate::rule_tests::harness::*;

/// The balance numbers that these tests work with.
const PINNED: [(&str, f64); 13] = [
    ("rules.orb.health", 100_000.0),
    ("rules.enemies.health", 6.0),
    ("rules.enemies.speed", 3.0),
    ("rules.enemies.max_speed", 9.0),
    ("rules.enemies.damage_a_second", 1.5),
    ("rules.enemies.health_a_tile", 6.0),
    ("rules.structures.fuse", 2.0),
    ("rules.structures.blast_to_own_side", 14.0),
    ("rules.structures.blast_to_enemies", 2.0),
    ("rules.structures.blue_a_power", 2.0),
    ("rules.loot.salvage", 0.5),
    ("fixtures.wall.health", 100.0),
    ("heads.gun.damage", 4.0),
];

fn pinned(mut arena: Arena) -> Arena {
    for (path, value) in PINNED {
        arena = arena.patch(path, value);
    }
    arena.patch("rules.enemies.rift_distance", "(28, 36)")
}

/// Adds a gun with its centre at (1, 1) that aims at enemies.
fn with_gun(arena: Arena) -> Arena {
    arena
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_2", (-1, 0)))
}

/// A game that has been watched from its start, four times a second.
struct Chase {
    game: Game,
    film: Vec<Frame>,
}

struct Sighting {
    seconds: f32,
    at: Vec2,
}

impl Chase {
    fn of(arena: Arena, seconds: u32) -> Chase {
        Chase::steered(arena, seconds, |_, _| {})
    }

    /// `play` may act before each frame, and is told how many quarters of a second have passed.
    fn steered(arena: Arena, seconds: u32, play: impl Fn(&mut Game, u32)) -> Chase {
        let mut game = arena.start();
        let mut film = Vec::new();
        for quarter in 0..=seconds * 4 {
            game.run_to(f64::from(quarter) / 4.0);
            play(&mut game, quarter);
            film.push(game.frame());
        }
        Chase { game, film }
    }

    /// When and where one of the arena's enemies was in each frame that it lived to see.
    fn track(&self, enemy: usize) -> Vec<Sighting> {
        let id = self.game.enemy(enemy).id;
        let sighting = |frame: &Frame| {
            let body = frame.horde.iter().find(|body| body.id == id)?;
            Some(Sighting {
                seconds: frame.seconds,
                at: body.at,
            })
        };
        self.film.iter().filter_map(sighting).collect()
    }

    /// When an enemy first came within `reach` of the orb. It fails if the enemy never did.
    #[track_caller]
    fn arrival(&self, enemy: usize, reach: f32) -> f32 {
        let orb = self.game.orb().at;
        let track = self.track(enemy);
        match track.iter().find(|seen| distance(seen.at, orb) <= reach) {
            Some(seen) => seen.seconds,
            None => panic!(
                "enemy {enemy} never arrived, and ended at {:?}",
                self.game.enemy(enemy).at
            ),
        }
    }
}
