//! Putting things on the field for nothing: what scenarios, tests, the sandbox and the benchmark are set up with.
//!
//! This is the only way round the rules, and no replay records it.

use crate::base::{BodyId, Id, PlayerId, Ticks, Tile, Vec2};
use crate::content::{Adjective, Boon, Boss, OrbColour, Shape, Status, Upgrade};
use crate::sim::combat::shot::add_shot;
use crate::sim::enemies::evolution::plant_tree;
use crate::sim::enemies::rifts::await_muster;
use crate::sim::field::obstacles::Obstacles;
use crate::sim::hero::arrival::refit_player;
use crate::sim::hero::boons::{acquire_boon, offer_boons};
use crate::sim::hero::orb::carry_gold_orb;
use crate::sim::model::attacks::Launch;
use crate::sim::model::body::{Body, BodyKind, Core};
use crate::sim::model::player::{Item, Player};
use crate::sim::model::refusal::Refusal;
use crate::sim::model::site::Site;
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::structure::Structure;
use crate::sim::model::terrain::Ground;
use crate::sim::towers::siting::check_ground;
use crate::sim::world::World;
use std::sync::Arc;

/// An enemy made to order.
#[derive(Clone, Default)]
pub struct EnemySpec {
    pub health: Option<f32>,
    pub still: bool,
    pub level: u32,
    pub adjectives: Vec<Id<Adjective>>,
    pub upgrades: Vec<Id<Upgrade>>,
}

/// A world being set up. Call `settle` before it is played or read.
pub struct Staging<'w> {
    world: &'w mut World,
}

impl World {
    pub fn stage(&mut self) -> Staging<'_> {
        Staging { world: self }
    }
}

impl<'w> Staging<'w> {
    /// Finishes whatever the staging has set off, and makes searches find what it has placed.
    pub fn settle(self) {
        self.world.settle();
    }

    /// Must come before any structure is placed.
    pub fn terrain(self, tiles: impl Iterator<Item = (Tile, Ground)>) {
        let field = &mut self.world.field;
        let terrain = Arc::make_mut(&mut field.terrain);
        for (tile, ground) in tiles {
            terrain.set(tile, ground);
        }
        field.obstacles = Obstacles::new(terrain);
    }

    pub fn site(self, site: Site) {
        self.world.state.sites.push(site);
    }

    /// Puts every recipe in the book.
    pub fn full_book(self) {
        self.world.state.forge.book = self.world.content.recipes().map(|(part, _)| part).collect();
    }

    /// Builds without asking who pays or how far away they stand.
    pub fn structure(self, structure: Structure) -> Result<BodyId, Refusal> {
        check_ground(&self.world.field, &self.world.state.sites, &structure)?;
        Ok(self.world.construction().erect(structure))
    }

    /// The first stands exactly at `at`, and any others close round it.
    pub fn enemies(self, shape: Id<Shape>, at: Vec2, count: u32, spec: &EnemySpec) -> Vec<BodyId> {
        let content = self.world.content;
        let mut spawner = self.world.spawner();
        let needs_tree = !spec.adjectives.is_empty() || !spec.upgrades.is_empty();
        let breed = needs_tree
            .then(|| plant_tree(content, spawner.director, &spec.adjectives, &spec.upgrades));
        let ids = spawner.spawn_group(at, count, breed, Some(shape));
        for &id in &ids {
            spawner.change_enemy(id, |enemy| {
                enemy.still = spec.still;
                enemy.level = spec.level.max(1);
            });
            // The health asked for is the health that it ends up with, whatever its shape multiplies.
            if let Some(health) = spec.health {
                let body = spawner.bodies.body_mut(id);
                let multiplier = body.max_health / body.details.natural.health;
                body.details.natural.health = health / multiplier;
                spawner.refit(id);
            }
        }
        ids
    }

    /// Makes a gathering enemy wait as if it had come through a rift.
    pub fn await_muster(self, id: BodyId) {
        await_muster(&mut self.world.spawner(), id);
    }

    pub fn boss(self, boss: Id<Boss>, at: Vec2) -> BodyId {
        self.world.spawner().add_boss(boss, at, None)
    }

    /// Takes enemies and bosses off the field, with no death and no loot.
    pub fn dismiss(self, unwanted: impl Fn(Body) -> bool) {
        let bodies = &mut self.world.state.bodies;
        for id in bodies.ids_where(|body| {
            matches!(body.kind, BodyKind::Enemy | BodyKind::Boss) && unwanted(body)
        }) {
            bodies.remove(id);
        }
    }

    /// Takes away the damage that a tower has dealt toward its next level.
    pub fn forget_progress(self, id: BodyId) {
        if let Some(body) = self.world.state.bodies.get_mut(id)
            && let Some(tower) = body.details.tower_mut()
        {
            tower.progress = 0.0;
        }
    }

    /// For its place, its facing and its health.
    pub fn body(self, id: BodyId) -> &'w mut Core {
        &mut self.world.state.bodies[id]
    }

    pub fn status(self, id: BodyId, status: Id<Status>, seconds: f32) {
        let side = self.world.state.bodies[id].side.other();
        let source = Source {
            base: 1.0,
            ..Source::of_nature(Credit::Decay, side)
        };
        self.world.combat().apply_status(
            id,
            ActiveStatus::new(status, Ticks::from_seconds(seconds), 1, source),
        );
    }

    pub fn shot(self, launch: &Launch) {
        add_shot(&mut self.world.state.attacks, self.world.content, launch);
    }

    /// For what they hold. What changes their stats has a method of its own.
    pub fn player(self, id: PlayerId) -> &'w mut Player {
        &mut self.world.state.players[id]
    }

    /// Has a player wear an item.
    pub fn gear(self, id: PlayerId, item: Item) {
        let content = self.world.content;
        let state = &mut self.world.state;
        state.players[id].worn.insert(content[item.gear].slot, item);
        refit_player(content, &state.players[id], &mut state.bodies);
    }

    pub fn boon(self, id: PlayerId, boon: Id<Boon>, rarity: usize) {
        acquire_boon(&mut self.world.combat(), id, boon, rarity);
    }

    pub fn offer(self, id: PlayerId) {
        offer_boons(&mut self.world.combat(), id, None, None);
    }

    /// Sets the gold orb down somewhere, or else brings it to its carrier.
    pub fn gold_orb(self, at: Option<Vec2>) {
        carry_gold_orb(&mut self.world.combat());
        if let Some(at) = at {
            let state = &mut self.world.state;
            state.orb.carrier = None;
            state.bodies[state.orb.body].pos = at;
        }
    }

    /// From 0, dark, to 1, full.
    pub fn light(self, light: f32) {
        self.world.state.orb.light = light;
    }

    pub fn orbs(self, at: Vec2, colour: OrbColour, count: u32) {
        self.world.economy().drop_orbs(at, colour, count);
    }

    pub fn clear_piles(self) {
        self.world.state.loot.piles.clear();
    }

    pub fn clear_pickups(self) {
        self.world.state.loot.pickups.clear();
    }
}

/// Short cuts to moments that would take a test too long to play to.
#[cfg(test)]
impl<'w> Staging<'w> {
    pub fn outcome(self, outcome: Option<crate::sim::model::setup::Outcome>) {
        self.world.state.outcome = outcome;
    }

    /// The rifts that were planned are forgotten.
    pub fn skip_to(self, now: Ticks) {
        self.world.state.now = now;
        self.world.state.director.rifts.clear();
    }

    pub fn tally(self) -> &'w mut crate::sim::model::tally::Tally {
        &mut self.world.state.tally
    }

    pub fn events(self) -> &'w mut Vec<crate::sim::model::event::Event> {
        &mut self.world.events
    }
}
