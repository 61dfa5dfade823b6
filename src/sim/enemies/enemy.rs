//! One enemy: what it is born with, and how it grows on what it steals.

use crate::sim::prelude::*;
use std::collections::BTreeMap;

/// A tree as it stood after so many purchases. An enemy keeps what its tree had when it was sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    pub tree: TreeId,
    pub purchases: u16,
}

/// What an enemy has turned aside for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Body(BodyId),
    Loot(Vec2),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub shape: Id<Shape>,
    pub breed: Option<Breed>,
    pub level: u32,
    /// The blue orbs that it has stolen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub haul: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub size_class: u8,
    /// It neither walks nor attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub still: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub errand: Option<Errand>,
    /// A gathering enemy waits for its fellows until then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sets_off_at: Ticks,
    pub patience: Patience,
}

/// Notices when going round is getting it nowhere.
#[derive(Default, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patience {
    pub least_cost: u32,
    pub progress_at: Ticks,
    /// Until then it breaks through whatever is in the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blunt_until: Ticks,
}

/// One fitting for each kind of enemy, shared by the whole horde of that kind.
#[derive(Default, Clone)]
pub struct Breeds(BTreeMap<(Option<Breed>, u32, Id<Shape>), Fitting>);

impl Breeds {
    pub(in crate::sim) fn fitting(
        &mut self,
        content: &'static Content,
        trees: &[Tree],
        enemy: &Enemy,
    ) -> Fitting {
        let make = || {
            let mut loadout = enemy
                .breed
                .map(|breed| trees[breed.tree.index()].loadout(content, breed.purchases))
                .unwrap_or_default();
            loadout.attach(Provider::Nature, &content[enemy.shape].kit, 1.0);
            let growth = math::pow(
                content.rules.enemies.level_growth.0,
                enemy.level as f32 - 1.0,
            );
            loadout.scale(Provider::Level, &[Stat::Health, Stat::Damage], growth);
            // An enemy's damage is by the second, so a tower's quick attack is no deadlier in its hands than a slow one.
            Fitting::armed(loadout, |power| {
                let is_natural = content[enemy.shape].kit.powers.contains(&power);
                (if is_natural {
                    1.0
                } else {
                    content.rules.enemies.bought_attack.0
                }) / content[power].pace.per_second()
            })
        };
        self.0
            .entry((enemy.breed, enemy.level, enemy.shape))
            .or_insert_with(make)
            .clone()
    }

    pub(super) fn forget(&mut self) {
        self.0.clear();
    }
}

/// Going from level L to L + 1 takes 2^(L−1) blue orbs, so level L takes 2^(L−1) − 1 in all.
pub fn level_for_haul(haul: u32) -> u32 {
    (u64::from(haul) + 1).ilog2() + 1
}

impl World {
    pub fn natural_enemy(&self, round: u32) -> Natural {
        let (rules, difficulty) = (&self.rules().enemies, self.difficulty());
        let grown = |start: f32, growth: Positive| {
            math::saturate(start * math::pow(growth.0, round as f32))
        };
        Natural {
            health: grown(
                rules.health.0 * difficulty.enemy_health.0,
                rules.health_growth,
            ),
            damage: grown(
                rules.damage_a_second.0 * difficulty.enemy_damage.0,
                rules.damage_growth,
            ),
            speed: rules.speed.0,
        }
    }

    /// The first stands at `at` and the rest spiral out from it. Without a shape, each is one of its tree's.
    pub(in crate::sim) fn spawn_group(
        &mut self,
        at: Vec2,
        count: u32,
        breed: Option<Breed>,
        shape: Option<Id<Shape>>,
    ) -> Vec<BodyId> {
        let (content, natural) = (self.content(), self.natural_enemy(self.round()));
        let shapes = breed
            .map(|breed| self.director.trees[breed.tree.index()].shapes(content, breed.purchases))
            .unwrap_or_default();
        let spawn = |n: u32| {
            let drawn = || {
                self.streams
                    .director
                    .weighted(shapes.iter().map(|&shape| content[shape].weight.0))
                    .map(|index| shapes[index])
            };
            let shape = shape.or_else(drawn).unwrap_or(content.rules.trees.root);
            let pos = self.lots.nearest_room(
                at + Vec2::from_angle(n as f32 * math::GOLDEN_ANGLE) * (0.4 * (n as f32).sqrt()),
                Mover::Walker,
            );
            let patience = Patience {
                least_cost: u32::MAX,
                progress_at: self.now,
                blunt_until: Ticks(0),
            };
            let enemy = Enemy {
                shape,
                breed,
                level: 1,
                haul: 0,
                size_class: 0,
                still: false,
                errand: None,
                sets_off_at: Ticks(0),
                patience,
            };
            let id = self.add_body(Body::new(Role::Enemy(enemy), pos, 0.0, natural));
            self.bodies[id].facing = (self.gold_orb().pos - pos + Vec2::new(1e-3, 0.0)).unit();
            // It loads its attacks on the way.
            self.bodies[id].engaged = true;
            self.resize(id);
            id
        };
        (0..count).map(spawn).collect()
    }

    /// Strength gives it a size class, and the class its width.
    pub(in crate::sim) fn resize(&mut self, id: BodyId) {
        let (content, body) = (self.content(), &mut self.bodies[id]);
        let (rules, strength) = (
            &content.rules.enemies,
            body.loadout.term(Stat::Health).applied_to(1.0),
        );
        let class = rules
            .size_classes
            .iter()
            .take(8)
            .filter(|least| strength >= least.0)
            .count() as u8;
        let Some(enemy) = body.enemy_mut() else {
            return;
        };
        enemy.size_class = class;
        body.radius = content[enemy.shape].radius.0 * (1.0 + rules.size_step.0 * f32::from(class));
    }

    fn change_enemy(&mut self, id: BodyId, change: impl FnOnce(&mut Enemy)) {
        if let Some(enemy) = self.bodies.living_mut(id).and_then(Body::enemy_mut) {
            change(enemy);
            self.refit(id);
            self.resize(id);
        }
    }

    pub(in crate::sim) fn brood(&mut self, shape: Id<Shape>, count: u32, parent: BodyId, at: Vec2) {
        let parent = self.bodies.get(parent);
        let (at, breed) = (
            parent.map_or(at, |parent| parent.pos),
            parent.and_then(|parent| parent.enemy()?.breed),
        );
        self.spawn_group(at, count.min(self.room_for_enemies()), breed, Some(shape));
    }

    pub(in crate::sim) fn polymorph(&mut self, id: BodyId) {
        let Some(old) = self
            .bodies
            .living(id)
            .and_then(Body::enemy)
            .map(|enemy| enemy.shape)
        else {
            return;
        };
        let others: Vec<_> = self
            .content()
            .shapes
            .ids()
            .filter(|&shape| shape != old)
            .collect();
        let new = self.streams.combat.pick(&others).unwrap_or(old);
        self.change_enemy(id, |enemy| enemy.shape = new);
    }

    pub(in crate::sim) fn feed_thief(&mut self, id: BodyId, count: u32, ruin: Part) {
        self.change_enemy(id, |enemy| {
            (enemy.haul, enemy.errand) = (enemy.haul.saturating_add(count), None);
            enemy.level = enemy.level.max(level_for_haul(enemy.haul));
        });
        if let Some(breed) = self.bodies[id].enemy().and_then(|enemy| enemy.breed) {
            let rules = &self.rules().trees;
            self.director.trees[breed.tree.index()].receive_stolen(rules, count, ruin);
        }
        self.events.push(Event::Stole(self.bodies[id].pos));
    }
}
