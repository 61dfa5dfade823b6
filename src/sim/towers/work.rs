//! What a player can have done to a structure that stands: each job is planned with its price, then carried out.

use crate::base::{BodyId, PlayerId, Ticks, Tile, math};
use crate::content::{OrbColour, Orbs, Share, StructureRules};
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::economy::purse::check_price;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::command::Spot;
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::mount::targeting_tier;
use crate::sim::model::player::Player;
use crate::sim::model::refusal::{Refusal, require};
use crate::sim::model::structure::{Batch, Priority, Structure};
use crate::sim::towers::growth::{answer_offer, train};
use crate::sim::towers::outfit::Outfitter;
use crate::sim::towers::siting::{structure_in_reach, tower_at};

/// Health nearer to full than this needs no mending.
const WHOLE: f32 = 0.999;

/// A job on one structure, which the player can reach and pay for.
pub struct WorkPlan {
    structure: BodyId,
    price: Orbs,
    work: Work,
}

#[derive(Clone, Copy)]
pub enum Work {
    LightFuse,
    Empower,
    Mend,
    LevelUp,
    Widen,
    AcceptMutation,
    RefuseMutation,
    Prioritise(Priority),
    Aim(Option<Spot>),
    Load(u32),
}

impl Body<'_> {
    fn may_be_repaired(self, rules: &StructureRules, now: Ticks) -> bool {
        self.unhurt_for(now) >= rules.mend_after.ticks()
    }

    /// The green orbs that would restore all of its stability and, if it may be repaired now, its health.
    pub fn mend_price(self, rules: &StructureRules, now: Ticks) -> u32 {
        let Some(structure) = self.structure() else {
            return 0;
        };
        // A rounding error must not cost an orb.
        let needed = |missing: f32, each: Share| (missing / each.0.max(0.001) - 1e-3).ceil() as u32;
        let for_health = if self.may_be_repaired(rules, now) {
            needed(1.0 - self.health_share(), rules.mend.health)
        } else {
            0
        };
        needed(1.0 - structure.stability(), rules.mend.stability).max(for_health)
    }
}

impl WorkPlan {
    pub fn new(
        view: FieldView,
        player: PlayerId,
        tile: Tile,
        work: Work,
    ) -> Result<WorkPlan, Refusal> {
        // Answers and settings can be given from anywhere.
        let is_remote = matches!(
            work,
            Work::AcceptMutation | Work::RefuseMutation | Work::Prioritise(_) | Work::Aim(_)
        );
        let body = if is_remote {
            tower_at(view, tile)?.0
        } else {
            structure_in_reach(view, player, tile)?.0
        };
        let price = price_of_work(view.context, &view.players[player], body, work)?;
        check_price(view, player, price)?;
        Ok(WorkPlan {
            structure: body.id,
            price,
            work,
        })
    }

    pub fn commit(self, combat: &mut Combat, forge: &mut Forge, player: PlayerId) {
        let WorkPlan {
            structure: id,
            price,
            work,
        } = self;
        let context = combat.context;
        let rules = &context.rules().structures;
        let at = combat.bodies[id].pos;
        let improved = |with: OrbColour| Event::Improved { player, at, with };
        Economy::within(combat).pay(player, price);
        match work {
            Work::LightFuse => {
                let explodes_at = Some(context.now + rules.fuse.ticks());
                Outfitter::within(combat)
                    .alter(id, |structure| structure.explodes_at = explodes_at);
                combat.events.push(Event::FuseLit(player));
            }
            Work::Empower => {
                Outfitter::within(combat).alter(id, |structure| empower(structure, rules, price));
                combat.events.push(improved(OrbColour::Red));
            }
            Work::Mend => {
                mend(combat, id, price.green);
                combat.events.push(improved(OrbColour::Green));
            }
            Work::LevelUp => train(combat, forge, id),
            Work::Widen => {
                Outfitter::within(combat).alter_tower(id, |tower| tower.widened = true);
                combat.events.push(improved(OrbColour::Grey));
            }
            Work::AcceptMutation => answer_offer(combat, forge, id, true),
            Work::RefuseMutation => answer_offer(combat, forge, id, false),
            Work::Prioritise(priority) => {
                Outfitter::within(combat).alter_tower(id, |tower| tower.priority = priority)
            }
            Work::Aim(spot) => Outfitter::within(combat)
                .alter_tower(id, |tower| tower.spot = spot.map(Spot::point)),
            Work::Load(count) => {
                let batch = Some(Batch {
                    count,
                    worked: Ticks(0),
                });
                Outfitter::within(combat).alter(id, |structure| structure.batch = batch);
                if let Some(machine) = combat
                    .bodies
                    .body(id)
                    .structure()
                    .and_then(|structure| structure.machine(context.content))
                {
                    combat.events.push(improved(machine.makes));
                }
            }
        }
    }
}

/// What a job costs, or why it cannot be done to this structure.
fn price_of_work(
    context: Context,
    player: &Player,
    body: Body,
    work: Work,
) -> Result<Orbs, Refusal> {
    let content = context.content;
    let rules = &content.rules;
    let structure = body.structure().ok_or(Refusal::NothingThere)?;
    let tower = body.tower().ok_or(Refusal::NotATower);
    let free = Orbs::default();
    match work {
        Work::LightFuse => {
            require(structure.explodes_at.is_none(), Refusal::AlreadyLit)?;
            Ok(free)
        }
        Work::Empower => Ok(Orbs::of(
            OrbColour::Red,
            structure.empower_price(&rules.structures),
        )),
        Work::Mend => {
            let needed = body.mend_price(&rules.structures, context.now);
            let why_not = if body.health_share() < WHOLE {
                Refusal::JustHurt
            } else {
                Refusal::NothingToMend
            };
            require(needed > 0, why_not)?;
            // It takes as many as it needs, or as the player has.
            Ok(Orbs::of(
                OrbColour::Green,
                needed.min(player.orbs.green.max(1)),
            ))
        }
        Work::LevelUp => {
            require(tower?.level < rules.towers.max_level.0, Refusal::AtMost)?;
            Ok(Orbs::of(OrbColour::Grey, tower?.level_price(&rules.towers)))
        }
        Work::Widen => {
            let level = rules.towers.widen_level.0;
            require(!tower?.widened, Refusal::AtMost)?;
            require(tower?.level >= level, Refusal::NeedsLevel(level))?;
            Ok(Orbs::of(OrbColour::Grey, rules.towers.widen_price.0))
        }
        Work::AcceptMutation | Work::RefuseMutation => {
            require(tower?.offer.is_some(), Refusal::NoMutation)?;
            Ok(free)
        }
        Work::Prioritise(_) => {
            require(
                targeting_tier(content, body, body.tags) >= 2,
                Refusal::NeedsTargeting,
            )?;
            Ok(free)
        }
        Work::Aim(_) => Ok(free),
        Work::Load(count) => {
            let machine = structure.machine(content).ok_or(Refusal::NothingThere)?;
            require(structure.batch.is_none(), Refusal::MachineBusy)?;
            require(count > 0, Refusal::EmptyMix)?;
            Ok(Orbs::of(OrbColour::Grey, machine.price_of(count)))
        }
    }
}

fn empower(structure: &mut Structure, rules: &StructureRules, price: Orbs) {
    structure.card.paid = structure.card.paid.plus(price);
    for card in structure.cards_mut() {
        card.power += card.boost(rules);
        card.stability = math::at_least(card.stability - rules.empower_stability.0, 0.0);
    }
}

fn mend(combat: &mut Combat, id: BodyId, green: u32) {
    let rules = &combat.rules().structures;
    let body = combat.bodies.body(id);
    if body.may_be_repaired(rules, combat.context.now) {
        combat.heal(id, body.max_health * rules.mend.health.0 * green as f32);
    }
    Outfitter::within(combat).alter(id, |structure| {
        // A tower's stability is the mean of its cards', so it evens out as it mends.
        let stability = (structure.stability() + rules.mend.stability.0 * green as f32).min(1.0);
        for card in structure.cards_mut() {
            card.stability = stability;
        }
    });
}
