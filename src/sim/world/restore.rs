//! Making a world whole again from its stored state.

use crate::base::{BodyId, PlayerId};
use crate::content::Content;
use crate::sim::hero::orb::gold_orb_fitting;
use crate::sim::model::body::{Body, Role};
use crate::sim::model::creature::Breed;
use crate::sim::model::heist::{Heist, HeistStage, Stolen};
use crate::sim::model::player::Player;
use crate::sim::model::terrain::Terrain;
use crate::sim::towers::outfit::fitting_in_place;
use crate::sim::world::{State, World};
use std::sync::Arc;

/// No body is anywhere near this wide.
const IMPOSSIBLE_RADIUS: f32 = 1e4;

impl World {
    /// A state whose parts do not fit together is refused.
    pub fn restore(
        state: State,
        content: &'static Content,
        terrain: Arc<Terrain>,
    ) -> Result<World, &'static str> {
        if !state.is_consistent() {
            return Err("its parts do not fit together");
        }
        let content = state.setup.ruling(content);
        let mut world = World::around(state, content, terrain);
        for body in world.state.bodies.iter() {
            if let Some(structure) = body.structure() {
                world.field.obstacles.claim(content, structure, body.id);
            }
        }
        for id in world.state.bodies.ids_where(|_| true) {
            world.refit(id);
        }
        world.state.routes.restore(&world.field.terrain);
        world
            .field
            .crowds
            .rebuild(&world.state.bodies, &world.state.orb);
        Ok(world)
    }

    pub(super) fn refit(&mut self, id: BodyId) {
        let content = self.content;
        let fitting = match self.state.bodies.body(id).role() {
            Role::Player(player) => self.state.players[*player].fitting(content),
            Role::Orb => gold_orb_fitting(content, &self.state.players),
            Role::Enemy(enemy) => self.breeds.fitting(content, &self.state.director, enemy),
            Role::Boss(fight) => fight.fitting(content),
            Role::Summon(summon) => summon.fitting(content),
            Role::Structure(structure) => fitting_in_place(self.view(), structure),
        };
        self.state.bodies.body_mut(id).wear(content, fitting);
    }
}

impl State {
    /// Whether every id that the rules follow without asking names something.
    fn is_consistent(&self) -> bool {
        let is_player = |id: PlayerId| self.players.get(id).is_some();
        let is_tree = |breed: Breed| breed.tree.index() < self.director.trees.len();
        let fits = |body: Body| {
            let has_what_it_names = match body.role() {
                Role::Player(id) => is_player(*id),
                Role::Structure(structure) => is_player(structure.builder),
                Role::Enemy(enemy) => enemy.breed.is_none_or(is_tree),
                Role::Boss(fight) => {
                    let task = fight.ordeal.iter().flat_map(|ordeal| &ordeal.task);
                    let mut rings = task.flat_map(|task| &task.rings);
                    rings.all(|ring| ring.bearer.is_none_or(is_player))
                }
                Role::Orb | Role::Summon(_) => true,
            };
            has_what_it_names
                && Terrain::contains(body.pos.tile())
                && body.radius.abs() < IMPOSSIBLE_RADIUS
        };
        let has_body =
            |player: &Player| self.bodies.get(player.body).is_some() && is_player(player.id);
        let is_sound = |heist: &Heist| {
            let has_builder = match &heist.stage {
                HeistStage::Fleeing {
                    stolen: Stolen::Module(module),
                    ..
                } => is_player(module.builder),
                _ => true,
            };
            has_builder && heist.tree.index() < self.director.trees.len()
        };
        self.bodies.is_consistent()
            && self.director.heist.as_ref().is_none_or(is_sound)
            && self.bodies.iter().all(fits)
            && self.director.rifts.iter().all(|rift| is_tree(rift.breed))
            && !self.players.all().is_empty()
            && self.players.all().iter().all(has_body)
            && self.setup.players.len() == self.players.all().len()
            && self.bodies.get(self.orb.body).is_some()
            && self.orb.carrier.is_none_or(is_player)
    }
}
