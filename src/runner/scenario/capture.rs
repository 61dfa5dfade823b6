//! Writes what stands on a field as a scenario.

use super::file::{
    Block, BossEntry, EnemyEntry, ModuleEntry, PlayerEntry, Scenario, TowerEntry, WallEntry,
};
use super::stage::tile_in_file;
use crate::base::{PlayerId, Vec2};
use crate::content::{Coordinate, Part, Point, Positive, Seconds, Several, Share};
use crate::sim::{Body, Card, Enemy, Ground, MAP_MIDDLE, Role, Structure, Terrain, Tower, World};

const SECONDS: Seconds = Seconds(20.0);
// What a scenario file accepts.
const FURTHEST: f32 = 120.0;
const LEAST_HEALTH: f32 = 0.001;
const MOST_HEALTH: f32 = 1e9;

pub fn capture(world: &World) -> Scenario {
    let mut scenario = Scenario::new(SECONDS);
    if world.orb().carrier.is_none() {
        scenario.orb = Some(point_in_file(world.gold_orb().pos));
    }
    scenario.players.push(player_entry(world, PlayerId(0)));
    scenario.rocks = blocks_of(world, Ground::Rock);
    scenario.chasms = blocks_of(world, Ground::Chasm);
    for site in world.sites() {
        scenario.sites.push((site.kind, point_in_file(site.pos)));
    }
    let mut bodies: Vec<_> = world.bodies().iter().collect();
    bodies.sort_by_key(|body| body.id);
    for body in bodies {
        match body.role() {
            Role::Structure(structure) => add_structure(&mut scenario, structure),
            Role::Enemy(enemy) => scenario.enemies.push(enemy_entry(world, body, enemy)),
            Role::Boss(fight) => {
                let entry = BossEntry::new(fight.boss, point_in_file(body.pos));
                scenario.bosses.push(entry);
            }
            _ => {}
        }
    }
    scenario
}

/// Counted from the middle of the map, to a hundredth of a tile.
fn point_in_file(pos: Vec2) -> Point {
    let coordinate = |exact: f32| {
        let rounded = (exact * 100.0).round() / 100.0;
        Coordinate(rounded.clamp(-FURTHEST, FURTHEST))
    };
    let from_middle = pos - MAP_MIDDLE.corner();
    (coordinate(from_middle.x), coordinate(from_middle.y))
}

/// A block for each tile of this ground, but for the rim that every map has.
fn blocks_of(world: &World, ground: Ground) -> Vec<Block> {
    let flat = Terrain::flat();
    Terrain::tiles()
        .filter(|&tile| world.terrain().at(tile) == ground && flat.at(tile) != ground)
        .map(tile_in_file)
        .map(|tile| (tile, tile))
        .collect()
}

fn player_entry(world: &World, id: PlayerId) -> PlayerEntry {
    let player = world.player(id);
    PlayerEntry {
        at: Some(point_in_file(world.body_of(id).pos)),
        wears: player.worn.values().map(|item| item.gear).collect(),
        rune: player.worn.values().find_map(|item| item.rune),
        boons: player.boons.iter().map(|owned| owned.boon).collect(),
        ..PlayerEntry::new()
    }
}

fn enemy_entry(world: &World, body: Body, enemy: &Enemy) -> EnemyEntry {
    let mut entry = EnemyEntry {
        shape: Some(enemy.shape),
        health: Some(Positive(body.max_health.clamp(LEAST_HEALTH, MOST_HEALTH))),
        still: enemy.still,
        level: (enemy.level > 1).then_some(Several(enemy.level)),
        ..EnemyEntry::new(point_in_file(body.pos))
    };
    if let Some(breed) = enemy.breed {
        let tree = &world.director().trees[breed.tree.index()];
        entry.adjectives = tree.adjectives.clone();
        entry.upgrades = tree.first_purchases(breed.purchases).to_vec();
    }
    entry
}

fn add_structure(scenario: &mut Scenario, structure: &Structure) {
    let at = tile_in_file(structure.at);
    let power = Some(Positive(structure.power()));
    let stability = (structure.stability() < 1.0).then_some(Share(structure.stability()));
    if let Some(tower) = &structure.tower {
        scenario.towers.push(TowerEntry {
            power,
            stability,
            ..tower_entry(structure, tower)
        });
    } else if let Part::Fixture(id) = structure.card.part {
        scenario.walls.push(WallEntry {
            id: Some(id),
            power,
            stability,
            ..WallEntry::new(at)
        });
    } else {
        scenario.modules.push(ModuleEntry {
            at,
            id: structure.card.module(),
            head: structure.card.head(),
            power,
            stability,
            turned: structure.turned,
        });
    }
}

fn tower_entry(structure: &Structure, tower: &Tower) -> TowerEntry {
    let mut heads = structure.heads().filter_map(Card::head);
    let wants = structure.card.wants.clone().unwrap_or_default();
    let crafted_mutations = structure.cards().filter_map(|card| card.mutation);
    TowerEntry {
        base: structure.card.base(),
        head: heads.next(),
        heads: heads.collect(),
        level: Some(Several(tower.level)),
        likes: wants.likes,
        dislikes: wants.dislikes,
        mutations: crafted_mutations.chain(tower.mutations.clone()).collect(),
        priority: tower.priority,
        aim: tower.spot.map(point_in_file),
        widened: tower.widened,
        turned: structure.turned,
        ..TowerEntry::new(tile_in_file(structure.at))
    }
}
