//! The director: it measures the pressure, sets each round's budget, and spends it on groups that come through rifts.

use crate::sim::prelude::*;

const MAX_GROUPS: usize = 200;

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Director {
    pub pressure: f32,
    /// The shares of their health that players and the orb have lost this round.
    pub health_lost: f32,
    pub points_from_time: f32,
    /// Retired ones too.
    pub trees: Vec<Tree>,
    pub rifts: Vec<Rift>,
    pub rounds: Vec<RoundRecord>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rift {
    pub breed: Breed,
    pub count: u32,
    pub opens_at: Ticks,
    /// Its direction from the orb, shared with the rest of its tree's attack.
    bearing: f32,
    /// Chosen when it is announced.
    pub pos: Option<Vec2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundRecord {
    pub round: u32,
    pub pressure: f32,
    pub budget: f32,
    pub spawned: u32,
    pub most_alive: u32,
}

impl DirectorRules {
    pub fn budget(&self, round: u32, pressure: f32) -> f32 {
        math::saturate(
            self.k.0 * (self.target.0 - pressure) * math::sin(round as f32 / self.wave.0).abs(),
        )
        .max(self.least_budget.0)
    }
}

impl World {
    /// Rounds count from 1. Without the director there is only the first.
    pub fn round(&self) -> u32 {
        if self.setup.has_director() {
            self.now.0 / self.rules().run.round.ticks().0 + 1
        } else {
            1
        }
    }

    pub(in crate::sim) fn direct(&mut self) {
        if !self.setup.has_director() {
            return;
        }
        if self.now.every(self.rules().run.round.ticks().0, 0) {
            self.begin_round(self.round());
        }
        if let Some(record) = self.director.rounds.last_mut() {
            record.most_alive = record.most_alive.max(self.crowds.enemies);
        }
        let warning = self.rules().enemies.rift_warning.ticks();
        for index in (0..self.director.rifts.len()).rev() {
            let Rift {
                breed,
                count,
                opens_at,
                bearing,
                pos,
            } = self.director.rifts[index];
            match pos {
                None if self.now + warning >= opens_at => {
                    let (least, most) = self.rules().enemies.rift_distance;
                    self.director.rifts[index].pos =
                        Some(self.open_ground(self.gold_orb().pos, bearing, (least.0, most.0)));
                    self.events.push(Event::RiftAnnounced);
                }
                Some(pos) if self.now >= opens_at => {
                    self.director.rifts.remove(index);
                    self.open_rift(pos, count, breed);
                }
                _ => {}
            }
        }
    }

    fn begin_round(&mut self, round: u32) {
        let (rules, r) = (&self.rules().director, round as f32);
        let crowding = self.difficulty().crowd_weight.0 * self.crowds.enemies as f32
            / (rules.yardstick.0.0 + r * r / rules.yardstick.1.0);
        let director = &mut self.director;
        director.pressure = math::lerp(
            director.pressure,
            crowding + std::mem::take(&mut director.health_lost),
            rules.responsiveness.0,
        );
        let (pressure, budget) = (director.pressure, rules.budget(round, director.pressure));
        director.rounds.push(RoundRecord {
            round,
            pressure,
            budget,
            spawned: 0,
            most_alive: 0,
        });
        self.grow_trees(round);
        self.spend(budget, round);
        for boss in self
            .content()
            .bosses
            .ids_where(|boss| boss.round.0 == round)
        {
            let (bearing, (least, most)) = (
                self.streams.director.angle(),
                self.rules().enemies.rift_distance,
            );
            let at = self.open_ground(self.gold_orb().pos, bearing, (least.0, most.0));
            self.add_boss(boss, at);
        }
    }

    /// Buys groups from whichever tree gives the most pressure for its price, which falls with each group bought.
    fn spend(&mut self, mut budget: f32, round: u32) {
        let (content, rules) = (self.content(), &self.rules().director);
        let mut suppliers = Vec::new();
        for (id, tree) in (0..)
            .map(TreeId)
            .zip(&self.director.trees)
            .filter(|(_, tree)| !tree.retired)
        {
            let is_newborn = id.0 > 0
                && round.saturating_sub(tree.born_round) < content.rules.trees.born_every.0;
            let luck = self
                .streams
                .director
                .between(rules.priority_luck.0.0, rules.priority_luck.1.0);
            let appeal = (tree.pressure(content) + 1.0)
                * luck
                * if is_newborn {
                    content.rules.trees.newborn_priority.0
                } else {
                    1.0
                };
            let price = rules.group_price.0 + tree.adjectives.len() as f32;
            suppliers.push(Supplier {
                id,
                appeal,
                price,
                discount: 1.0,
                bearing: self.streams.director.angle(),
            });
        }
        let mut groups = Vec::new();
        while groups.len() < MAX_GROUPS {
            // The least budget always buys one group, whatever the prices.
            let affordable = suppliers
                .iter_mut()
                .filter(|supplier| supplier.asks() <= budget || groups.is_empty());
            let Some(best) =
                affordable.max_by(|a, b| (a.appeal / a.asks()).total_cmp(&(b.appeal / b.asks())))
            else {
                break;
            };
            budget -= best.asks();
            self.director.trees[best.id.index()].budget_spent += best.asks();
            best.discount = (best.discount * rules.discount.0.0).max(rules.discount.1.0);
            groups.push((best.id, best.bearing));
        }
        let (start, length) = (
            self.now + content.rules.enemies.rift_warning.ticks(),
            content.rules.run.round.0,
        );
        for (n, &(tree, bearing)) in groups.iter().enumerate() {
            let (breed, opens_at) = (
                self.latest_breed(tree),
                start + Ticks::from_seconds(length * n as f32 / groups.len() as f32),
            );
            let count = self.group_size(breed);
            self.director.rifts.push(Rift {
                breed,
                count,
                opens_at,
                bearing,
                pos: None,
            });
        }
    }

    fn group_size(&mut self, breed: Breed) -> u32 {
        let (rules, loadout) = (
            &self.rules().director,
            self.director.trees[breed.tree.index()].loadout(self.content(), breed.purchases),
        );
        let age = self.round() as f32 / rules.group_growth.0;
        self.streams.director.whole(
            loadout
                .term(Stat::GroupSize)
                .applied_to(1.0 + age * age)
                .clamp(1.0, rules.max_group.0 as f32),
        )
    }

    /// A walkable place at some distance from a centre, near a bearing if there is one there.
    fn open_ground(&mut self, centre: Vec2, bearing: f32, (least, most): (f32, f32)) -> Vec2 {
        let rolls = &mut self.streams.director;
        let attempt = |n: u8| {
            centre
                + Vec2::from_angle(bearing + rolls.between(-1.0, 1.0) * (0.5 + 0.15 * f32::from(n)))
                    * rolls.between(least, most)
        };
        let found = (0..60).map(attempt).find(|place| {
            place
                .tile()
                .around(1)
                .all(|tile| !self.lots.stops(tile, Mover::Walker))
        });
        found.unwrap_or_else(|| {
            self.lots
                .nearest_room(centre + Vec2::from_angle(bearing) * least, Mover::Walker)
        })
    }

    pub(super) fn room_for_enemies(&self) -> u32 {
        // Those born in this very tick are not yet in the crowds, so the bodies are counted.
        let others = self.crowds.structures.len() + self.players.len() + 1;
        self.rules()
            .director
            .max_enemies
            .0
            .saturating_sub(self.bodies.count().saturating_sub(others) as u32)
    }

    fn open_rift(&mut self, at: Vec2, count: u32, breed: Breed) {
        let count = count.min(self.room_for_enemies());
        for id in self.spawn_group(at, count, Some(breed), None) {
            self.await_muster(id);
        }
        self.director
            .rounds
            .last_mut()
            .into_iter()
            .for_each(|record| record.spawned += count);
    }

    /// Gathering enemies all set off on the same beat, so that groups from several rifts come as one.
    pub fn await_muster(&mut self, id: BodyId) {
        let (rules, orb) = (&self.rules().enemies, self.gold_orb().pos);
        let (beat, body) = (rules.gathering.ticks().0.max(1), &mut self.bodies[id]);
        // An altar's guardians, and any others who come out close by, are not out of range and must not stand idle.
        let gathers = body.tags.has(Tag::Gathering)
            && !body.pos.is_within(rules.rift_distance.0.0 / 2.0, orb);
        if let Some(enemy) = body.enemy_mut().filter(|_| gathers) {
            enemy.sets_off_at = Ticks((self.now.0 / beat + 1).saturating_mul(beat));
        }
    }

    pub(in crate::sim) fn call_guardians(&mut self, altar: Vec2) {
        let (rules, newest) = (
            self.rules(),
            self.living_trees()
                .last()
                .map(|(id, _)| self.latest_breed(id)),
        );
        let Some(breed) = newest else { return };
        for n in 0..rules.boons.guardians.0 {
            let bearing = self.streams.director.angle();
            let (least, most) = rules.boons.guardian_distance;
            let pos = Some(self.open_ground(altar, bearing, (least.0, most.0)));
            let (count, opens_at) = (
                self.group_size(breed),
                self.now + Ticks::from_seconds(1.5 + n as f32),
            );
            self.director.rifts.push(Rift {
                breed,
                count,
                opens_at,
                bearing,
                pos,
            });
        }
    }
}

/// One tree's terms for this round.
struct Supplier {
    id: TreeId,
    appeal: f32,
    price: f32,
    discount: f32,
    bearing: f32,
}

impl Supplier {
    fn asks(&self) -> f32 {
        self.price * self.discount
    }
}
