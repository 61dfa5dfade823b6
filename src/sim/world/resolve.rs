//! Combat's one seam upward: each queued action and death is handed to the system that it belongs to.

use crate::base::{PlayerId, math};
use crate::content::Action;
use crate::sim::combat::queue::{Death, Job};
use crate::sim::economy::Economy;
use crate::sim::economy::prizes::drop_prize;
use crate::sim::enemies::boss::reward_boss_kill;
use crate::sim::enemies::lineup::is_last_boss;
use crate::sim::enemies::spawner::roll_other_shape;
use crate::sim::enemies::theft::steal_module;
use crate::sim::hero::arrival::refit_player;
use crate::sim::hero::boons::{acquire_boon, offer_boons};
use crate::sim::hero::form::set_form;
use crate::sim::hero::gear::spill_gear;
use crate::sim::hero::light::change_light;
use crate::sim::model::body::{Body, BodyKind, Role};
use crate::sim::model::event::{Event, Remains};
use crate::sim::model::player::Form;
use crate::sim::model::setup::{Mode, Outcome};
use crate::sim::model::source::Source;
use crate::sim::model::status::ActiveStatus;
use crate::sim::towers::upkeep::explode_structure;
use crate::sim::world::World;
use crate::sim::world::borrows::Parts;

impl World {
    /// Runs queued actions and buries the dead, until neither gives rise to more.
    #[inline(never)]
    pub(super) fn resolve(&mut self) {
        self.run_jobs();
        while let Some(death) = self.queue.next_death() {
            if self.crack_instead_of(&death) {
                self.run_jobs();
                continue;
            }
            // Its last triggers run while the body is still there to be asked about.
            self.combat().fire_death_triggers(&death);
            self.run_jobs();
            self.bury(&death);
            self.run_jobs();
        }
    }

    fn run_jobs(&mut self) {
        while let Some(job) = self.queue.next_job() {
            self.perform_all(job.actions, &job);
            if let Some(power) = job.cast {
                self.combat().cast_from_action(power, &job);
            }
        }
    }

    fn perform_all(&mut self, actions: &'static [Action], job: &Job) {
        for action in actions {
            self.perform(action, job);
        }
    }

    fn perform(&mut self, action: &'static Action, job: &Job) {
        let Job { source, target, .. } = job;
        let mut combat = self.combat();
        match *action {
            Action::Hurt(amount, element) => {
                let amount = combat.evaluate(amount, source, combat.bodies.get(target.body));
                combat.deal_direct_damage(target.body, amount, element, source);
            }
            Action::Heal(who, amount) => combat.heal_from_action(who, amount, job),
            Action::Energy(amount) => combat.give_energy(source.owner, amount.0 * source.strength),
            Action::Apply {
                status,
                seconds,
                to,
                stacks,
                magnitude,
            } => {
                let source = Source {
                    strength: math::saturate(source.strength * magnitude.0),
                    ..*source
                };
                combat.apply_status(
                    job.body(to),
                    ActiveStatus::new(status, seconds.ticks(), stacks.0, source),
                );
            }
            Action::Cleanse(who, status) => {
                combat.remove_statuses(job.body(who), |active| active.status == status)
            }
            Action::Cast(power) => combat.cast_from_action(power, job),
            Action::Push(tiles) => combat.push(target, tiles.0),
            Action::Summon {
                creature,
                count,
                seconds,
                limit,
            } => combat.summon(creature, count.0, seconds, limit, job),
            Action::Cull(share) => {
                if let Some(body) = combat
                    .bodies
                    .living(target.body)
                    .filter(|body| body.is_malleable())
                {
                    combat.take_health(target.body, body.health * share.0, source);
                }
            }
            Action::Reload(who) => combat.reload(job.body(who)),
            Action::Teleport => combat.teleport(source.owner, target.at),
            Action::Alarm(reach) => combat.raise_alarm(source, target, reach.0),
            Action::Script(script) => _ = combat.call_script(script, source, *target),
            Action::If {
                ref when,
                ref then,
                ref otherwise,
            } => {
                let holds = combat.all_hold(when, source, *target);
                self.perform_all(if holds { then } else { otherwise }, job);
            }

            Action::Mint(colour, count) => self.economy().mint(source, target.at, colour, count.0),

            Action::Light(share) => {
                change_light(
                    self.context(),
                    &mut self.state.orb,
                    &mut self.events,
                    share.0 * source.strength,
                );
            }
            Action::Transform {
                creature,
                seconds,
                by_choice,
            } => {
                if let Some(player) = combat.bodies.living(source.owner).and_then(Body::player) {
                    let until = combat.context.now + seconds.ticks();
                    set_form(
                        &mut combat,
                        player,
                        Some(Form {
                            creature,
                            until,
                            by_choice,
                        }),
                    );
                }
            }
            Action::EndForm => {
                if let Some(player) = combat.bodies.living(source.owner).and_then(Body::player)
                    && combat.players[player].form.is_some()
                {
                    set_form(&mut combat, player, None);
                }
            }
            Action::Offer { god, count } => {
                if let Some(player) = combat.view().player_behind(source) {
                    offer_boons(&mut combat, player, god, count.map(|count| count.0));
                }
            }
            Action::Grant(boon) => {
                if let Some(player) = combat.view().player_behind(source)
                    && !combat.players[player].owns(boon)
                {
                    acquire_boon(&mut combat, player, boon, 0);
                }
            }

            Action::Brood(shape, count) => {
                self.spawner()
                    .brood(shape, count.0, source.owner, target.at)
            }
            Action::Polymorph => {
                if let Some(enemy) = combat.bodies.living(target.body).and_then(Body::enemy) {
                    let shape = roll_other_shape(combat.context.content, enemy, combat.rolls);
                    self.spawner()
                        .change_enemy(target.body, |enemy| enemy.shape = shape);
                }
            }
            Action::Steal => {
                if let Some(at) = steal_module(&mut self.construction(), source.owner, target.body)
                {
                    self.events.push(Event::Stole(at));
                }
            }
        }
    }

    fn bury(&mut self, death: &Death) {
        let content = self.content;
        let loot_scale = self.combat().hook_loot(death);
        let bodies = &mut self.state.bodies;
        let dead = match bodies.get(death.body) {
            // Players and the gold orb stay in their slots, since the rest of the world names them.
            Some(body) if matches!(body.kind, BodyKind::Player | BodyKind::Orb) => {
                Some(body.to_owned_body())
            }
            _ => bodies.remove(death.body),
        };
        let Some(dead) = dead else { return };
        let body = dead.view();
        let remains = match body.role() {
            Role::Enemy(enemy) => {
                self.state.tally.kills += 1;
                if let Some(scale) = loot_scale {
                    self.economy()
                        .drop_enemy_loot(body, enemy, &death.killer, scale);
                }
                if enemy.elite {
                    let Parts {
                        mut combat, forge, ..
                    } = self.parts();
                    drop_prize(&mut Economy::within(&mut combat), forge, body.pos);
                }
                Remains::Enemy(enemy.breed.map(|breed| breed.tree))
            }
            Role::Boss(fight) => {
                self.state.tally.kills += 1;
                reward_boss_kill(&mut self.combat(), body.pos, fight);
                if self.state.setup.has_director() && is_last_boss(self.context(), fight.boss) {
                    self.end(Outcome::Won);
                }
                Remains::Other(content[fight.boss].look)
            }
            Role::Summon(summon) => Remains::Other(content[summon.creature].look),
            Role::Structure(structure) => {
                self.construction().clear_away(structure);
                explode_structure(&mut self.combat(), structure);
                Remains::Structure(structure.card.part)
            }
            Role::Player(player) => {
                self.bury_player(*player);
                Remains::Keeper
            }
            Role::Orb => {
                self.end(Outcome::OrbDestroyed);
                Remains::Keeper
            }
        };
        self.events.push(Event::Died {
            at: body.pos,
            radius: body.radius,
            remains,
        });
    }

    fn bury_player(&mut self, id: PlayerId) {
        spill_gear(&mut self.economy(), id);
        let can_rise = self.view().can_rise(id);
        let state = &mut self.state;
        if !can_rise {
            state.players[id].offers.clear();
        }
        state.orb.carrier.take_if(|carrier| *carrier == id);
        refit_player(self.content, &state.players[id], &mut state.bodies);
        if state
            .players
            .all()
            .iter()
            .all(|player| !state.bodies[player.body].is_alive())
        {
            self.end(Outcome::PlayersDead);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        if self.state.outcome.is_none() && self.state.setup.mode != Mode::Sandbox {
            self.state.outcome = Some(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }
}
