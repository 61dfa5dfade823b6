//! Lends each system the parts of the world that it may touch.

use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::enemies::spawner::Spawner;
use crate::sim::enemies::walk::Walkers;
use crate::sim::field::routes::Routes;
use crate::sim::field::view::FieldView;
use crate::sim::model::context::Context;
use crate::sim::model::site::Site;
use crate::sim::towers::construction::Construction;
use crate::sim::towers::outfit::Outfitter;
use crate::sim::world::World;

/// Combat, and beside it the parts that combat does not touch.
pub(super) struct Parts<'w> {
    pub combat: Combat<'w>,
    pub forge: &'w mut Forge,
    pub sites: &'w mut Vec<Site>,
    pub routes: &'w mut Routes,
}

impl World {
    #[inline]
    pub(super) fn context(&self) -> Context {
        let setup = &self.state.setup;
        Context {
            content: self.content,
            difficulty: &self.content[setup.difficulty],
            land: setup.land.map(|land| &self.content[land]),
            mode: setup.mode,
            has_living_orb: setup.has_living_orb(),
            seed: setup.seed,
            now: self.state.now,
        }
    }

    #[inline]
    pub(super) fn view(&self) -> FieldView<'_> {
        FieldView {
            context: self.context(),
            field: &self.field,
            bodies: &self.state.bodies,
            players: &self.state.players,
            orb: &self.state.orb,
        }
    }

    #[inline]
    pub(super) fn parts(&mut self) -> Parts<'_> {
        let context = self.context();
        let state = &mut self.state;
        let combat = Combat {
            context,
            field: &self.field,
            orb: &state.orb,
            bodies: &mut state.bodies,
            attacks: &mut state.attacks,
            players: &mut state.players,
            loot: &mut state.loot,
            director: &mut state.director,
            scripts: &mut state.scripts,
            rolls: &mut state.combat_rolls,
            queue: &mut self.queue,
            tally: &mut state.tally,
            events: &mut self.events,
        };
        Parts {
            combat,
            forge: &mut state.forge,
            sites: &mut state.sites,
            routes: &mut state.routes,
        }
    }

    #[inline]
    pub(super) fn combat(&mut self) -> Combat<'_> {
        self.parts().combat
    }

    pub(super) fn economy(&mut self) -> Economy<'_> {
        Economy {
            context: self.context(),
            field: &self.field,
            bodies: &self.state.bodies,
            orb: &self.state.orb,
            players: &mut self.state.players,
            loot: &mut self.state.loot,
            events: &mut self.events,
        }
    }

    pub(super) fn outfitter(&mut self) -> Outfitter<'_> {
        Outfitter {
            context: self.context(),
            field: &self.field,
            players: &self.state.players,
            orb: &self.state.orb,
            bodies: &mut self.state.bodies,
        }
    }

    pub(super) fn construction(&mut self) -> Construction<'_> {
        Construction {
            context: self.context(),
            players: &self.state.players,
            orb: &self.state.orb,
            field: &mut self.field,
            bodies: &mut self.state.bodies,
            ghosts: &mut self.state.ghosts,
        }
    }

    pub(super) fn walkers(&mut self) -> Walkers<'_> {
        Walkers {
            context: self.context(),
            field: &self.field,
            players: &self.state.players,
            orb: &self.state.orb,
            shots: &self.state.attacks.shots,
            bodies: &mut self.state.bodies,
            routes: &mut self.state.routes,
        }
    }

    pub(super) fn spawner(&mut self) -> Spawner<'_> {
        Spawner {
            context: self.context(),
            field: &self.field,
            players: &self.state.players,
            orb: &self.state.orb,
            bodies: &mut self.state.bodies,
            director: &mut self.state.director,
            breeds: &mut self.breeds,
            events: &mut self.events,
        }
    }
}
