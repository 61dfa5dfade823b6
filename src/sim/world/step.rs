//! One tick: every system, in order.

use crate::base::Ticks;
use crate::content::Moment;
use crate::sim::economy::Economy;
use crate::sim::economy::gems::tend_loot;
use crate::sim::enemies::boss::act_as_bosses;
use crate::sim::enemies::rifts::run_director;
use crate::sim::enemies::theft::tempt_thieves;
use crate::sim::enemies::walk::walk_creatures;
use crate::sim::field::routes::update_routes;
use crate::sim::hero::boons::fire_own_triggers;
use crate::sim::hero::form::carrier_out_of_reach;
use crate::sim::hero::light::{burn_light, feed_light, fill_light, wear_forsaken_orb};
use crate::sim::hero::movement::move_players;
use crate::sim::hero::orb::carry_gold_orb;
use crate::sim::hero::throwing::{FlightEnd, fly_gold_orb};
use crate::sim::hero::weapon::act_as_players;
use crate::sim::model::event::Event;
use crate::sim::sites::altars::tend_altars;
use crate::sim::sites::deposits::tend_deposits;
use crate::sim::sites::rising::raise_and_sink_altars;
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
        let orb = &self.state.orb;
        self.state
            .tally
            .orb
            .watch(orb, self.state.bodies[orb.body].pos);
        self.state.now = self.state.now + Ticks(1);
    }

    fn upkeep(&mut self) {
        let context = self.context();
        let budget_scale = self.combat().hook_round();
        run_director(&mut self.spawner(), budget_scale);
        burn_light(
            context,
            &self.state.bodies,
            &mut self.state.orb,
            &mut self.events,
        );
        tend_loot(context, &mut self.state.loot);
        self.raise_the_fallen();
        let Parts {
            mut combat,
            forge,
            sites,
            ..
        } = self.parts();
        combat.tend_bodies();
        wear_forsaken_orb(&mut combat);
        tend_structures(&mut combat, forge);
        raise_and_sink_altars(&mut combat, sites);
        let is_altar_held = tend_altars(&mut combat, sites);
        tend_deposits(&mut Economy::within(&mut combat), sites);
        if is_altar_held {
            fill_light(context, &mut self.state.orb, &mut self.events);
        }
    }

    fn strikes(&mut self) {
        let Parts {
            mut combat, routes, ..
        } = self.parts();
        act_as_players(&mut combat);
        act_as_bosses(&mut combat, routes);
        combat.fire_mounts();
        combat.notice_near_misses();
        combat.release_pending();
        combat.fly_shots();
        combat.run_hazards();
    }

    fn movement(&mut self) {
        move_players(&mut self.combat());
        if let Some(carrier) = carrier_out_of_reach(self.view()) {
            self.state.orb.carrier = None;
            self.events.push(Event::OrbDropped(carrier));
        }
        carry_gold_orb(&mut self.combat());
        if let Some(end) = fly_gold_orb(&mut self.combat()) {
            self.state.orb.flight = None;
            if let FlightEnd::Caught(catcher) = end {
                self.state.orb.carrier = Some(catcher);
            }
        }
        let Parts {
            mut combat, routes, ..
        } = self.parts();
        update_routes(routes, combat.view());
        combat.tend_summons();
        walk_creatures(&mut self.walkers());

        self.gather_loot();
        self.tend_heist();
    }

    fn gather_loot(&mut self) {
        let light = self.economy().collect_piles();
        let is_long_sweep =
            feed_light(self.context(), &mut self.state.orb, &mut self.events, light);
        if is_long_sweep && let Some(carrier) = self.state.orb.carrier {
            fire_own_triggers(&mut self.combat(), carrier, Moment::Sweep);
        }
        let mut piles = std::mem::take(&mut self.state.loot.piles);
        tempt_thieves(&mut self.spawner(), &mut piles);
        self.state.loot.piles = piles;
        self.state.tally.prizes_taken += self.economy().take_pickups();
    }

    /// Finishes all queued work, so that between ticks and commands the state is the whole truth.
    pub(super) fn settle(&mut self) {
        self.resolve();
        self.field
            .crowds
            .rebuild(&self.state.bodies, &self.state.orb);
    }
}
