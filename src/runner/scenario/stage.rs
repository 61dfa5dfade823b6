//! Sets a scenario's pieces out.

use super::file::{Block, EnemyEntry, PlayerEntry, Scenario};
use crate::base::{BodyId, PlayerId, Ticks, Tile, Vec2};
use crate::content::{Content, Point, Share};
use crate::sim::PlayerSetup;
use crate::sim::{
    Card, Command, EnemySpec, Ground, Hand, Item, MAP_MIDDLE, MAP_SIDE, Mode, Setup, Site, Spot,
    World,
};
use std::collections::VecDeque;

/// Where a player stands who is given no place: out of the way.
const USUAL_PLAYER: Vec2 = Vec2::new(0.0, 40.0);
/// Nothing starts dead, whatever share of its health it is given.
const LEAST_HEALTH_SHARE: f32 = 1e-4;

/// A scenario's bodies in the file's order, and the commands that are still to come.
#[derive(Default)]
pub struct Staged {
    pub towers: Vec<BodyId>,
    pub modules: Vec<BodyId>,
    pub walls: Vec<BodyId>,
    /// With the bosses last.
    pub enemies: Vec<BodyId>,
    pub(super) commands: VecDeque<(Ticks, Command)>,
}

pub(super) fn on_map((x, y): Point) -> Vec2 {
    MAP_MIDDLE.corner() + Vec2::new(x.0, y.0)
}

pub(super) fn tile_on_map(tile: Tile) -> Tile {
    tile.offset(MAP_MIDDLE.x, MAP_MIDDLE.y)
}

pub(super) fn tile_in_file(tile: Tile) -> Tile {
    tile.offset(-MAP_MIDDLE.x, -MAP_MIDDLE.y)
}

/// Corners beyond the map are drawn in to its rim, so that no rectangle is endless.
pub(super) fn tiles_of((from, to): Block) -> impl Iterator<Item = Tile> {
    let within_rim = |tile: Tile| Tile::new(tile.x.clamp(0, MAP_SIDE), tile.y.clamp(0, MAP_SIDE));
    let from = within_rim(tile_on_map(from));
    let to = within_rim(tile_on_map(to));
    let top_left = Tile::new(from.x.min(to.x), from.y.min(to.y));
    let width = (from.x - to.x).abs() + 1;
    let height = (from.y - to.y).abs() + 1;
    top_left.block(width, height)
}

pub(super) fn set_health_share(world: &mut World, id: BodyId, share: Option<Share>) {
    if let Some(share) = share {
        let body = world.stage().body(id);
        body.health = body.max_health * share.0.max(LEAST_HEALTH_SHARE);
    }
}

impl Scenario {
    pub fn stage(
        &self,
        content: &'static Content,
        as_sandbox: bool,
    ) -> Result<(World, Staged), String> {
        let mut world = World::new(content, self.setup(content, as_sandbox));
        let mut staged = Staged {
            commands: self.timed_commands(),
            ..Staged::default()
        };
        if self.full_book || as_sandbox {
            world.stage().full_book();
        }
        self.stage_ground(&mut world);
        self.stage_players(&mut world);
        self.stage_structures(&mut world, &mut staged)?;
        for entry in &self.enemies {
            staged.enemies.extend(entry.stage(&mut world));
        }
        for entry in &self.bosses {
            let id = world.stage().boss(entry.id, on_map(entry.at));
            set_health_share(&mut world, id, entry.health);
            staged.enemies.push(id);
        }
        for &(colour, count, at) in &self.loot {
            world.stage().orbs(on_map(at), colour, count.0);
        }
        world.stage().settle();
        world.clear_events();
        Ok((world, staged))
    }

    fn setup(&self, content: &Content, as_sandbox: bool) -> Setup {
        let usual = Setup::new(content, self.seed.unwrap_or(1));
        let mode = if as_sandbox {
            Mode::Sandbox
        } else {
            Mode::Scenario {
                levels: self.levels,
                director: self.director,
            }
        };
        let player = |place: usize| {
            let keeper = self.players.get(place).and_then(|entry| entry.keeper);
            PlayerSetup {
                deck: self.deck.unwrap_or(content.rules.run.default_deck),
                runes: self.runes.clone(),
                keeper: keeper.or(content.rules.run.default_keeper),
                recipes: Vec::new(),
                name: String::new(),
            }
        };
        Setup {
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            players: (0..self.players.len().max(1)).map(player).collect(),
            land: self.land.or(usual.land),
            mode,
            living_orb: self.light.map(|_| true),
            ..usual
        }
    }

    fn stage_ground(&self, world: &mut World) {
        for (blocks, ground) in [(&self.rocks, Ground::Rock), (&self.chasms, Ground::Chasm)] {
            let tiles = blocks.iter().copied().flat_map(tiles_of);
            world.stage().terrain(tiles.map(|tile| (tile, ground)));
        }
        for &(ground, block) in &self.ground {
            world
                .stage()
                .terrain(tiles_of(block).map(|tile| (tile, ground)));
        }
        let smallest_deposit = world.rules().map.deposit_size.at_start;
        for &(kind, at) in &self.sites {
            world
                .stage()
                .site(Site::new(kind, on_map(at), smallest_deposit.0));
        }
    }

    fn stage_players(&self, world: &mut World) {
        let usual_place = self
            .player
            .map_or(MAP_MIDDLE.corner() + USUAL_PLAYER, on_map);
        if self.players.is_empty() {
            PlayerEntry::new().stage(world, PlayerId(0), usual_place);
        }
        for (number, entry) in (0..).zip(&self.players) {
            entry.stage(world, PlayerId(number), usual_place);
        }
        if let Some(light) = self.light {
            world.stage().light(light.0);
        }
        world.stage().clear_pickups();
        world.stage().gold_orb(self.orb.map(on_map));
    }
}

impl PlayerEntry {
    fn stage(&self, world: &mut World, id: PlayerId, usual_place: Vec2) {
        let content = world.content();
        let now = world.now();
        let at = self.at.map_or(usual_place, on_map);

        let player = world.stage().player(id);
        player.controls.aim = Spot::near(at + Vec2::new(1.0, 0.0));
        player.orbs = self.orbs.unwrap_or(player.orbs);
        player.clay = self.clay.0;
        player.favour = self.favour.0;
        player.has_knife = !self.no_knife;
        player.bag = self
            .bag
            .iter()
            .map(|&gear| Item { gear, rune: None })
            .collect();
        if let Some(cards) = &self.cards {
            player.hand = Hand::new(content, player.hand.deck);
            for &part in cards {
                // A card that does not fit is left out.
                _ = player.hand.insert(content, Card::plain(content, part), now);
            }
        }

        let body = player.body;
        world.stage().body(body).pos = at;
        for &gear in &self.wears {
            world.stage().gear(
                id,
                Item {
                    gear,
                    rune: self.rune,
                },
            );
        }
        for &boon in &self.boons {
            world.stage().boon(id, boon, 0);
        }
        for _ in 0..self.offers.0 {
            world.stage().offer(id);
        }
        set_health_share(world, body, self.health);
    }
}

impl EnemyEntry {
    fn stage(&self, world: &mut World) -> Vec<BodyId> {
        let specimen = EnemySpec {
            health: self.health.map(|health| health.0),
            still: self.still,
            level: self.level.map_or(1, |level| level.0),
            adjectives: self.adjectives.clone(),
            upgrades: self.upgrades.clone(),
        };
        let shape = self.shape.unwrap_or(world.rules().trees.root);
        let ids = world
            .stage()
            .enemies(shape, on_map(self.at), self.how_many(), &specimen);
        for &id in &ids {
            set_health_share(world, id, Some(Share(1.0 - self.wounded.0)));
            if let Some(angle) = self.facing {
                world.stage().body(id).facing = Vec2::from_angle(angle.radians());
            }
            for &(status, seconds) in &self.statuses {
                world.stage().status(id, status, seconds.0);
            }
            world.stage().await_muster(id);
        }
        ids
    }
}
