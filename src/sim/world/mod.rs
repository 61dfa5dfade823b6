//! The whole of a run, and the only place where the systems meet: the tick, actions, deaths and orders.

mod borrows;
mod cracks;
pub mod digest;
mod heists;
mod hints;
mod measures;
pub mod orders;
pub mod placing;
mod reading;
pub(super) mod rebuilding;
mod resolve;
mod restore;
mod sandbox;
pub mod staging;
mod step;
pub mod team;
#[cfg(test)]
mod tests;

use crate::base::BodyId;
use crate::base::{PlayerId, Stream, Ticks};
use crate::content::Content;
use crate::sim::combat::queue::WorkQueue;
use crate::sim::combat::scripts::ScriptState;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::enemies::breeds::Breeds;
use crate::sim::field::Field;
use crate::sim::field::map::generate_map;
use crate::sim::field::routes::Routes;
use crate::sim::hero::arrival::{add_player, deal_starting_cards};
use crate::sim::hero::orb::add_gold_orb;
use crate::sim::model::attacks::Attacks;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::command::Controls;
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Loot;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::setup::{Mode, Outcome, PlayerSetup, Setup};
use crate::sim::model::site::Site;
use crate::sim::model::structure::Structure;
use crate::sim::model::tally::Tally;
use crate::sim::model::terrain::Terrain;
use crate::sim::world::borrows::Parts;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Everything that is saved and hashed. A run is this, its content and its terrain, and nothing more.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    setup: Setup,
    now: Ticks,
    outcome: Option<Outcome>,
    bodies: Bodies,
    players: Players,
    orb: GoldOrb,
    attacks: Attacks,
    combat_rolls: Stream,
    loot: Loot,
    forge: Forge,
    sites: Vec<Site>,
    ghosts: Vec<Structure>,
    director: Director,
    routes: Routes,
    scripts: ScriptState,
    tally: Tally,
}

impl State {
    pub fn now(&self) -> Ticks {
        self.now
    }
}

/// It changes by `apply` and `step`, and is set up by `stage`.
#[derive(Clone)]
pub struct World {
    content: &'static Content,
    state: State,

    // Derived from the state.
    field: Field,
    breeds: Breeds,

    // Scratch, which no later tick depends on.
    queue: WorkQueue,
    events: Vec<Event>,
}

impl World {
    pub fn new(content: &'static Content, setup: Setup) -> World {
        let content = setup.ruling(content);
        let seed = setup.seed;
        let (terrain, sites) = match setup.mode {
            Mode::Run => generate_map(content, setup.land, seed),
            Mode::Scenario { .. } | Mode::Sandbox => (Terrain::flat(), Vec::new()),
        };
        let joining = setup.players.clone();
        let state = State {
            setup,
            now: Ticks(0),
            outcome: None,
            bodies: Bodies::default(),
            players: Players::default(),
            orb: GoldOrb::new(BodyId::NOBODY, None),
            attacks: Attacks::default(),
            combat_rolls: Stream::new(seed, "combat"),
            loot: Loot::new(seed),
            forge: Forge::new(content, seed),
            sites,
            ghosts: Vec::new(),
            director: Director::new(seed),
            routes: Routes::default(),
            scripts: ScriptState::default(),
            tally: Tally::default(),
        };
        let mut world = World::around(state, content, Arc::new(terrain));
        if world.context().altar_rules().is_some() {
            world.state.sites.retain(|site| !site.is_altar());
        }
        for player in &joining {
            world.admit(player);
        }
        let state = &mut world.state;
        state.orb = add_gold_orb(content, &state.players, &mut state.bodies, PlayerId(0));
        world.settle();
        world
    }

    /// A world in which nothing has been derived yet.
    fn around(state: State, content: &'static Content, terrain: Arc<Terrain>) -> World {
        World {
            content,
            state,
            field: Field::new(terrain),
            breeds: Breeds::default(),
            queue: WorkQueue::default(),
            events: Vec::new(),
        }
    }

    fn admit(&mut self, setup: &PlayerSetup) {
        let state = &mut self.state;
        let setup = &PlayerSetup {
            keeper: setup.keeper.filter(|_| state.setup.has_living_orb()),
            ..setup.clone()
        };
        for &part in &setup.recipes {
            if !state.forge.book.contains(&part) {
                state.forge.book.push(part);
            }
        }
        let next_wants = state.forge.roll_wants(self.content);
        let player = add_player(
            self.content,
            setup,
            &mut state.players,
            &mut state.bodies,
            next_wants,
        );
        let Parts {
            mut combat, forge, ..
        } = self.parts();
        deal_starting_cards(&mut Economy::within(&mut combat), forge, player);
    }

    /// Copying is many times quicker than hashing or serialising, which another thread can then do.
    pub fn copy_state(&self) -> Arc<State> {
        Arc::new(self.state.clone())
    }

    /// A new run from this moment, with nobody holding a button. It earns no unlocks.
    pub fn taken_over(&self) -> World {
        let mut world = self.clone();
        world.state.setup.taken_over = true;
        for id in world.state.players.ids() {
            let controls = &mut world.state.players[id].controls;
            *controls = Controls {
                aim: controls.aim,
                ..Controls::default()
            };
        }
        world
    }
}

impl Serialize for World {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}
