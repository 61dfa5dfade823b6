//! Writes what stands on a field as a scenario.

use super::file::{
    BossEntry, EnemyEntry, ModuleEntry, PlayerEntry, Scenario, TowerEntry, WallEntry,
};
use crate::base::{PlayerId, Vec2};
use crate::content::{Coordinate, Part, Point, Positive, Seconds, Several, Share};
use crate::sim::{Card, Ground, MAP_MIDDLE, Role, Structure, Terrain, World};

const SECONDS: Seconds = Seconds(20.0);

pub fn capture(world: &World) -> Scenario {
    let point = |pos: Vec2| {
        let [x, y] = [pos.x - MAP_MIDDLE.x as f32, pos.y - MAP_MIDDLE.y as f32]
            .map(|value| (value * 100.0).round() / 100.0);
        (
            Coordinate(x.clamp(-120.0, 120.0)),
            Coordinate(y.clamp(-120.0, 120.0)),
        )
    };
    let (player, mut scenario) = (world.player(PlayerId(0)), Scenario::new(SECONDS));
    scenario.orb = world
        .orb
        .carrier
        .is_none()
        .then(|| point(world.gold_orb().pos));
    scenario.players.push(PlayerEntry {
        at: Some(point(world.body_of(player.id).pos)),
        wears: player.worn.values().map(|item| item.gear).collect(),
        rune: player.worn.values().find_map(|item| item.rune),
        boons: player.boons.iter().map(|owned| owned.boon).collect(),
        ..PlayerEntry::new()
    });
    let flat = Terrain::flat();
    let tiles_of = |ground| {
        let tiles = Terrain::tiles()
            .filter(|&tile| world.terrain.at(tile) == ground && flat.at(tile) != ground);
        tiles
            .map(|tile| tile.offset(-MAP_MIDDLE.x, -MAP_MIDDLE.y))
            .map(|tile| (tile, tile))
            .collect()
    };
    (scenario.rocks, scenario.chasms) = (tiles_of(Ground::Rock), tiles_of(Ground::Chasm));
    scenario.sites = world
        .sites
        .iter()
        .map(|site| (site.kind, point(site.pos)))
        .collect();
    let mut bodies: Vec<_> = world.bodies.iter().collect();
    bodies.sort_by_key(|body| body.id);
    for body in bodies {
        match &body.role {
            Role::Structure(structure) => add_structure(&mut scenario, structure, point),
            Role::Enemy(enemy) => {
                let health = Some(Positive(body.max_health.clamp(0.001, 1e9)));
                let breed = enemy
                    .breed
                    .map(|breed| (&world.director.trees[breed.tree.index()], breed.purchases));
                scenario.enemies.push(EnemyEntry {
                    shape: Some(enemy.shape),
                    health,
                    still: enemy.still,
                    level: Some(Several(enemy.level)).filter(|level| level.0 > 1),
                    adjectives: breed
                        .map(|(tree, _)| tree.adjectives.clone())
                        .unwrap_or_default(),
                    upgrades: breed
                        .map(|(tree, count)| tree.first_purchases(count).to_vec())
                        .unwrap_or_default(),
                    ..EnemyEntry::new(point(body.pos))
                });
            }
            Role::Boss(fight) => scenario
                .bosses
                .push(BossEntry::new(fight.boss, point(body.pos))),
            _ => {}
        }
    }
    scenario
}

fn add_structure(scenario: &mut Scenario, structure: &Structure, point: impl Fn(Vec2) -> Point) {
    let (at, turned, card) = (
        structure.at.offset(-MAP_MIDDLE.x, -MAP_MIDDLE.y),
        structure.turned,
        &structure.card,
    );
    let (power, stability) = (
        Some(Positive(structure.power())),
        Some(Share(structure.stability())).filter(|share| share.0 < 1.0),
    );
    match (card.part, &structure.tower) {
        (_, Some(tower)) => {
            let (mut heads, wants) = (
                structure.heads().filter_map(Card::head),
                card.wants.clone().unwrap_or_default(),
            );
            scenario.towers.push(TowerEntry {
                base: card.base(),
                head: heads.next(),
                heads: heads.collect(),
                level: Some(Several(tower.level)),
                likes: wants.likes,
                dislikes: wants.dislikes,
                mutations: structure
                    .cards()
                    .filter_map(|card| card.mutation)
                    .chain(tower.mutations.clone())
                    .collect(),
                priority: tower.priority,
                aim: tower.spot.map(point),
                widened: tower.widened,
                power,
                stability,
                turned,
                ..TowerEntry::new(at)
            });
        }
        (Part::Fixture(id), _) => scenario.walls.push(WallEntry {
            id: Some(id),
            power,
            stability,
            ..WallEntry::new(at)
        }),
        _ => scenario.modules.push(ModuleEntry {
            id: card.module(),
            head: card.head(),
            power,
            stability,
            turned,
            at,
        }),
    }
}

impl Scenario {
    pub fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new()
            .depth_limit(2)
            .extensions(ron::extensions::Extensions::IMPLICIT_SOME);
        ron::ser::to_string_pretty(self, style).expect("a scenario has only plain fields") + "\n"
    }
}
