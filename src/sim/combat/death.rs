//! What happens when a body's health runs out.

use crate::sim::prelude::*;

impl World {
    pub(super) fn announce_death(&mut self, id: BodyId, killer: &Source) {
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        let (scene, by_foe) = (Scene::on(body), body.side != killer.side);
        self.announce(id, Moment::Death, scene, None);
        for place in 0..self.bodies[id].statuses.len() {
            self.set_off_status(id, place, |on| on == Moment::Expire, None);
        }
        if by_foe {
            let total = if killer.total > 0.0 {
                killer.total
            } else {
                killer.base
            };
            self.set_off(
                killer.patron,
                Moment::Kill,
                &Source { total, ..*killer },
                scene,
                Odds::PLAIN,
            );
            if let Some(tower) = self.bodies.get_mut(killer.patron).and_then(Body::tower_mut) {
                tower.kills = tower.kills.saturating_add(1);
            }
        }
    }

    pub(super) fn bury(&mut self, id: BodyId, killer: &Source) {
        let content = self.content();
        // Players and the gold orb stay in their slots, dead, since the rest of the world names them.
        let stays = self
            .bodies
            .get(id)
            .filter(|body| matches!(body.role, Role::Player(_) | Role::Orb))
            .cloned();
        let Some(body) = stays.or_else(|| self.bodies.remove(id)) else {
            return;
        };
        let remains = match &body.role {
            Role::Enemy(enemy) => {
                self.tally.kills += 1;
                self.drop_enemy_loot(&body, enemy, killer);
                Remains::Enemy(enemy.breed.map(|breed| breed.tree))
            }
            Role::Boss(fight) => {
                self.tally.kills += 1;
                self.reward_boss_kill(&body, fight);
                Remains::Other(content[fight.boss].look)
            }
            Role::Summon(summon) => Remains::Other(content[summon.creature].look),
            Role::Structure(structure) => {
                self.ruin(structure);
                Remains::Structure(structure.card.part)
            }
            Role::Player(player) => {
                self.spill_belongings(*player);
                if self
                    .players
                    .iter()
                    .all(|player| !self.bodies[player.body].is_alive())
                {
                    self.end(Outcome::PlayersDead);
                }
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

    pub(in crate::sim) fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() && self.setup.mode != Mode::Sandbox {
            self.outcome = Some(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }
}
