//! The director's round: it measures the pressure, sets a budget, and spends it on groups from the trees.

use crate::base::{BodyId, Ticks, math};
use crate::content::Stat;
use crate::sim::enemies::appetite::{roll_sides, take_structure_pressure, whet_appetite};
use crate::sim::enemies::lineup::boss_lineup;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::context::Context;
use crate::sim::model::creature::Breed;
use crate::sim::model::director::{Director, Rift, RoundRecord};
use crate::sim::model::tree::TreeId;
use std::f32::consts::TAU;

const MAX_GROUPS: usize = 200;

/// One tree's terms for this round.
struct Supplier {
    tree: TreeId,
    appeal: f32,
    price: f32,
    discount: f32,
    bearing: f32,
}

impl Supplier {
    fn asks(&self) -> f32 {
        self.price * self.discount
    }

    fn value(&self) -> f32 {
        self.appeal / self.asks()
    }
}

/// Moves the pressure toward what the last round was like, and returns the new round's budget.
pub(super) fn set_budget(view: FieldView, director: &mut Director, scale: f32) -> f32 {
    let context = view.context;
    let enemies = view.field.crowds.enemies;
    let rules = &context.rules().director;
    let round = context.round();
    let crowding = context.difficulty.crowd_weight.0 * enemies as f32
        / (rules.crowd_yardstick(round) * team_scale(view));
    let measured = crowding
        + std::mem::take(&mut director.health_lost)
        + take_structure_pressure(view, director);
    director.pressure = math::lerp(director.pressure, measured, rules.responsiveness.0);
    whet_appetite(context, director);
    let budget = rules.budget(round, director.pressure, director.appetite) * escort_share(view);
    let budget = math::saturate(budget * scale * team_scale(view) * own_escort(view));
    director.rounds.push(RoundRecord {
        round,
        pressure: director.pressure,
        budget,
        spawned: 0,
        most_alive: 0,
    });
    budget
}

fn team_scale(view: FieldView) -> f32 {
    let others = view.players.present().count().saturating_sub(1) as f32;
    let rules = view.context.rules().team.as_ref();
    1.0 + rules.map_or(0.0, |rules| rules.horde_a_player.0 * others)
}

/// A boss with tasks has the stage more to itself.
fn escort_share(view: FieldView) -> f32 {
    let has_tasks = |&id: &BodyId| view.bodies.living(id).and_then(Body::ordeal).is_some();
    match view.context.task_rules() {
        Some(rules) if view.field.crowds.bosses.iter().any(has_tasks) => rules.escort.0,
        _ => 1.0,
    }
}

/// What the bosses that are alive, or about to land, ask for themselves.
fn own_escort(view: FieldView) -> f32 {
    let Context { content, seed, .. } = view.context;
    let mut share = 1.0;
    for arrival in boss_lineup(content, seed) {
        if arrival.round == view.context.round() {
            share *= content[arrival.boss].escort.0;
        }
    }
    for &id in &view.field.crowds.bosses {
        if let Some(fight) = view.bodies.living(id).and_then(Body::boss) {
            share *= content[fight.boss].escort.0;
        }
    }
    share
}

fn suppliers(context: Context, director: &mut Director) -> Vec<Supplier> {
    let content = context.content;
    let rules = &content.rules;
    let luck = rules.director.priority_luck;
    let mut suppliers = Vec::new();
    for (id, tree) in (0..).map(TreeId).zip(&director.trees) {
        if tree.retired {
            continue;
        }
        let age = context.round().saturating_sub(tree.born_round);
        let is_newborn = id.0 > 0 && age < rules.trees.born_every.0;
        let novelty = if is_newborn {
            rules.trees.newborn_priority.0
        } else {
            1.0
        };
        let luck = director.rolls.between(luck.least.0, luck.most.0);
        let bearing = if tree.probes(content) {
            director.fronts.weak_side()
        } else {
            director.rolls.angle()
        };
        suppliers.push(Supplier {
            tree: id,
            appeal: (tree.pressure(content) + 1.0) * luck * novelty,
            price: rules.director.group_price.0 + tree.adjectives.len() as f32,
            discount: 1.0,
            bearing,
        });
    }
    suppliers
}

/// Buys groups from whichever tree gives the most pressure for its price, which falls with each group bought.
pub(super) fn spend_budget(context: Context, director: &mut Director, mut budget: f32) {
    let rules = context.rules();
    let discount = rules.director.discount;
    let mut suppliers = suppliers(context, director);
    let mut groups = Vec::new();
    while groups.len() < MAX_GROUPS {
        // The least budget always buys one group, whatever the prices.
        let affordable = suppliers
            .iter_mut()
            .filter(|supplier| supplier.asks() <= budget || groups.is_empty());
        let Some(best) = affordable.max_by(|a, b| a.value().total_cmp(&b.value())) else {
            break;
        };
        budget -= best.asks();
        director.tree_mut(best.tree).budget_spent += best.asks();
        best.discount = (best.discount * discount.each.0).max(discount.floor.0);
        groups.push((best.tree, best.bearing));
    }

    // They come evenly through the round, and from each side in turn, but for those that probe one side.
    let sides = roll_sides(context, director);
    let start = context.now + rules.enemies.rift_warning.ticks() + forecast_lead(context);
    for (n, &(tree, bearing)) in groups.iter().enumerate() {
        let breed = director.latest_breed(tree);
        let opens_at =
            start + Ticks::from_seconds(rules.run.round.0 * n as f32 / groups.len() as f32);
        let count = roll_group_size(context, director, breed);
        let side = if director.tree(tree).probes(context.content) {
            0
        } else {
            n % sides
        };
        let bearing = bearing + TAU * side as f32 / sides as f32;
        if opens_at >= director.calm_until {
            director.rifts.push(Rift {
                breed,
                count,
                opens_at,
                bearing,
                pos: None,
            });
        }
    }
}

fn forecast_lead(context: Context) -> Ticks {
    context.forecast_rules().map_or(Ticks(0), |rules| {
        let grown = (context.round() - 1) as f32 / rules.grows_over.0 as f32;
        Ticks::from_seconds(rules.lead.0 * grown.min(1.0))
    })
}

pub(super) fn roll_group_size(context: Context, director: &mut Director, breed: Breed) -> u32 {
    let rules = &context.rules().director;
    let loadout = director
        .tree(breed.tree)
        .loadout(context.content, breed.purchases);
    let age = context.round() as f32 / rules.group_growth.0;
    let size = loadout
        .term(Stat::GroupSize)
        .applied_to(rules.least_group.0 as f32 + age * age);
    director
        .rolls
        .whole(size.clamp(1.0, rules.max_group.0 as f32))
}
