//! Bringing enemies and bosses on to the field, and changing those that are there.

use crate::base::{BodyId, Id, Stream, Ticks, Vec2, math};
use crate::content::{Boss, Content, Shape, Stat};
use crate::sim::enemies::breeds::Breeds;
use crate::sim::field::Field;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, BodyMut, Natural, OwnedBody, Role};
use crate::sim::model::cast_ledger::CastLedger;
use crate::sim::model::context::Context;
use crate::sim::model::creature::{BossFight, Breed, Enemy, Patience};
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::ordeal::{Interlude, InterludeKind, Ordeal};
use crate::sim::model::player::Players;

/// The `n`-th of a group stands √n times this far from the first.
const GROUP_SPACING: f32 = 0.4;
const MAX_SIZE_CLASSES: usize = 8;
/// However far a mod raises `max_enemies`, since broods would reach any number in a few ticks.
const MOST_ENEMIES: u32 = 10_000;

/// What the horde may touch as it grows. It can hurt nobody.
pub struct Spawner<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub players: &'w Players,
    pub orb: &'w GoldOrb,
    pub bodies: &'w mut Bodies,
    pub director: &'w mut Director,
    pub breeds: &'w mut Breeds,
    pub events: &'w mut Vec<Event>,
}

impl Spawner<'_> {
    pub(super) fn orb_pos(&self) -> Vec2 {
        self.bodies[self.orb.body].pos
    }

    pub(super) fn room_for_enemies(&self) -> u32 {
        // Those born in this very tick are not yet in the crowds, so the bodies are counted.
        let crowds = &self.field.crowds;
        let structures_players_and_orb = crowds.structures.len() + self.players.all().len() + 1;
        // Summons have a limit of their own.
        let creatures = self
            .bodies
            .count()
            .saturating_sub(structures_players_and_orb + crowds.summons.len());
        self.context
            .rules()
            .director
            .max_enemies
            .0
            .min(MOST_ENEMIES)
            .saturating_sub(creatures as u32)
    }

    /// The first stands at `at` and the rest spiral out from it, as far as any wall. Without a shape, each is one of
    /// its tree's.
    pub fn spawn_group(
        &mut self,
        at: Vec2,
        count: u32,
        breed: Option<Breed>,
        shape: Option<Id<Shape>>,
    ) -> Vec<BodyId> {
        let content = self.context.content;
        let natural = self.context.natural_enemy(self.context.round());
        let shapes = match breed {
            Some(breed) => self
                .director
                .tree(breed.tree)
                .shapes(content, breed.purchases),
            None => Vec::new(),
        };
        let obstacles = &self.field.obstacles;
        let centre = obstacles.nearest_room(at, Mover::Walker);
        let mut ids = Vec::new();
        for n in 0..count {
            let shape = shape.unwrap_or_else(|| {
                let drawn = self
                    .director
                    .rolls
                    .weighted(shapes.iter().map(|&shape| content[shape].weight.0));
                drawn.map_or(content.rules.trees.root, |index| shapes[index])
            });
            let offset = Vec2::from_angle(n as f32 * math::GOLDEN_ANGLE)
                * (GROUP_SPACING * (n as f32).sqrt());
            let pos = obstacles.furthest(centre, centre + offset, Mover::Walker);
            ids.push(self.spawn(Enemy::new(shape, breed, self.context.now), pos, natural));
        }
        ids
    }

    fn spawn(&mut self, enemy: Enemy, pos: Vec2, natural: Natural) -> BodyId {
        let content = self.context.content;
        let fitting = self.breeds.fitting(content, self.director, &enemy);
        let mut body = OwnedBody::new(Role::Enemy(enemy), pos, 0.0, natural);
        // One that is born right on the orb still faces some way.
        body.core.facing = (self.orb_pos() - pos + Vec2::new(1e-3, 0.0)).unit();
        // It loads its attacks on the way.
        body.core.engaged = true;
        let id = self.bodies.add(content, body, fitting);
        resize(content, self.bodies.body_mut(id));
        id
    }

    /// Folds an enemy's kits afresh.
    pub fn refit(&mut self, id: BodyId) {
        let content = self.context.content;
        let Some(enemy) = self.bodies.get(id).and_then(Body::enemy) else {
            return;
        };
        let fitting = self.breeds.fitting(content, self.director, enemy);
        self.bodies.body_mut(id).wear(content, fitting);
    }

    pub fn change_enemy(&mut self, id: BodyId, change: impl FnOnce(&mut Enemy)) {
        if let Some(enemy) = self
            .bodies
            .living_mut(id)
            .and_then(|body| body.details.enemy_mut())
        {
            change(enemy);
            self.refit(id);
            resize(self.context.content, self.bodies.body_mut(id));
        }
    }

    /// The young are of their parent's breed, and are born where it is, or else at `at`.
    pub fn brood(&mut self, shape: Id<Shape>, count: u32, parent: BodyId, at: Vec2) {
        let parent = self.bodies.get(parent);
        let at = parent.map_or(at, |parent| parent.pos);
        let breed = parent.and_then(|parent| parent.enemy()?.breed);
        self.spawn_group(at, count.min(self.room_for_enemies()), breed, Some(shape));
    }

    /// `drawn_for` is the round that the seed has drawn it for, if any.
    pub fn add_boss(&mut self, id: Id<Boss>, at: Vec2, drawn_for: Option<u32>) -> BodyId {
        let Context { content, now, .. } = self.context;
        let boss = &content[id];
        let natural = natural_boss(self.context, boss, drawn_for);
        let ordeal = begin_ordeal(self.context, id);
        let entrance = ordeal.as_ref().and_then(|ordeal| ordeal.interlude);
        let ready_at = entrance.map_or(now, |entrance| entrance.ends);
        let fight = BossFight {
            boss: id,
            phase: 0,
            next_move: 0,
            busy_until: ready_at,
            ready_at,
            rest: None,
            patience: Patience::default(),
            charging: false,
            harm_by_cast: CastLedger::default(),
            stolen: Vec::new(),
            drawn_for,
            ordeal,
        };
        let fitting = fight.fitting(content);
        let pos = self.field.obstacles.nearest_room(at, Mover::Walker);
        self.events.push(Event::BossCame(id));
        self.bodies.add(
            content,
            OwnedBody::new(Role::Boss(Box::new(fight)), pos, boss.radius.0, natural),
            fitting,
        )
    }
}

fn natural_boss(context: Context, boss: &Boss, drawn_for: Option<u32>) -> Natural {
    let round = drawn_for.unwrap_or(boss.usual_round());
    let mut health = context.natural_enemy(round).health * boss.health.0;
    let mut damage = boss.damage.0 * context.difficulty.enemy_damage.0;
    if let (Some(round), Some(par), Some(rules)) = (drawn_for, boss.par, &context.rules().bosses) {
        let lateness = round as f32 / par.0 as f32;
        health *= math::pow(lateness, rules.health_growth.0);
        damage *= math::pow(lateness, rules.damage_growth.0);
    }
    Natural {
        health: math::saturate(health),
        damage: math::saturate(damage),
        speed: boss.speed.0,
    }
}

/// For a boss that has tasks, where tasks hold.
fn begin_ordeal(context: Context, boss: Id<Boss>) -> Option<Ordeal> {
    let rules = context.task_rules()?;
    let first = *context.content.tasks_of(boss).first()?;
    Some(Ordeal {
        task: None,
        next_task: Some(first),
        interlude: Some(Interlude {
            kind: InterludeKind::Entrance,
            began: context.now,
            ends: context.now + rules.entrance.ticks(),
        }),
        is_bleeding: false,
        astray_for: Ticks(0),
    })
}

/// Some shape other than the one that an enemy has, or else the same.
pub fn roll_other_shape(content: &Content, enemy: &Enemy, rolls: &mut Stream) -> Id<Shape> {
    let others: Vec<_> = content
        .shapes
        .ids()
        .filter(|&shape| shape != enemy.shape)
        .collect();
    rolls.pick(&others).unwrap_or(enemy.shape)
}

/// Strength gives an enemy a size class, and the class its width.
fn resize(content: &Content, body: BodyMut) {
    let rules = &content.rules.enemies;
    let strength = body.details.loadout.term(Stat::Health).applied_to(1.0);
    let classes = rules.size_classes.iter().take(MAX_SIZE_CLASSES);
    let class = classes.filter(|least| strength >= least.0).count() as u8;
    if let Some(enemy) = body.details.enemy_mut() {
        enemy.size_class = class;
        body.core.radius =
            content[enemy.shape].radius.0 * (1.0 + rules.size_step.0 * f32::from(class));
    }
}
