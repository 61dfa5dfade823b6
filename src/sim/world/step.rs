//! One tick: every system, in order.

use crate::base::Ticks;
use crate::sim::economy::Economy;
use crate::sim::enemies::boss::act_as_bosses;
use crate::sim::enemies::rifts::run_director;
use crate::sim::enemies::theft::tempt_thieves;
use crate::sim::enemies::walk::walk_creatures;
use crate::sim::field::routes::update_routes;
use crate::sim::hero::movement::move_players;
use crate::sim::hero::orb::carry_gold_orb;
use crate::sim::hero::weapon::act_as_players;
use crate::sim::sites::altars::tend_altars;
use crate::sim::sites::deposits::tend_deposits;
use crate::sim::towers::upkeep::tend_structures;
use crate::sim::world::World;
use crate::sim::world::borrows::Parts;

impl World {
    /// Everything that strikes comes before everything that moves, so that strikes can trust the crowd grids,
    /// which are rebuilt last. The heavy systems are never inlined, so that a profile names them.
    pub fn step(&mut self) {
        self.queue.reset_caps();
        self.upkeep();
        self.strikes();
        self.resolve();
        self.movement();
        self.settle();
        self.state.tally.watch_horde(self.field.crowds.enemies);
        self.state.now = self.state.now + Ticks(1);
    }

    fn upkeep(&mut self) {
        run_director(&mut self.spawner());
        let Parts {
            mut combat,
            forge,
            sites,
            ..
        } = self.parts();
        combat.tend_bodies();
        tend_structures(&mut combat, forge);
        tend_altars(&mut combat, sites);
        tend_deposits(&mut Economy::within(&mut combat), sites);
    }

    fn strikes(&mut self) {
        let Parts {
            mut combat, routes, ..
        } = self.parts();
        act_as_players(&mut combat);
        act_as_bosses(&mut combat, routes);
        combat.fire_mounts();
        combat.release_pending();
        combat.fly_shots();
        combat.run_hazards();
    }

    fn movement(&mut self) {
        let Parts {
            mut combat, routes, ..
        } = self.parts();
        move_players(&mut combat);
        carry_gold_orb(&mut combat);
        update_routes(routes, combat.view());
        walk_creatures(&mut combat, routes);

        self.economy().collect_piles();
        let mut piles = std::mem::take(&mut self.state.loot.piles);
        tempt_thieves(&mut self.spawner(), &mut piles);
        self.state.loot.piles = piles;
        self.economy().take_pickups();
    }

    /// Finishes all queued work, so that between ticks and commands the state is the whole truth.
    pub(super) fn settle(&mut self) {
        self.resolve();
        self.field
            .crowds
            .rebuild(&self.state.bodies, &self.state.orb);
    }
}
