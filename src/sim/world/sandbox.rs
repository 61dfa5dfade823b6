//! The orders that only the sandbox takes.

use crate::base::{Id, PlayerId, Vec2};
use crate::content::{Boon, Boss, Orbs, Shape};
use crate::sim::model::body::DUMMY_HEALTH;
use crate::sim::model::card::Card;
use crate::sim::model::command::SandboxOrder;
use crate::sim::model::player::Item;
use crate::sim::model::refusal::{Refusal, require};
use crate::sim::world::World;
use crate::sim::world::placing::{CardSource, PlacementPlan};
use crate::sim::world::staging::EnemySpec;

pub(super) enum SandboxPlan {
    Place(Box<PlacementPlan>),
    Enemies {
        shape: Id<Shape>,
        at: Vec2,
        count: u32,
        spec: EnemySpec,
    },
    Boss(Id<Boss>, Vec2),
    Gear(Item),
    Boon(Id<Boon>),
    ClearEnemies,
}

impl World {
    pub(super) fn plan_in_sandbox(
        &self,
        player: PlayerId,
        order: &SandboxOrder,
    ) -> Result<SandboxPlan, Refusal> {
        require(self.context().is_sandbox(), Refusal::NotSandbox)?;
        Ok(match *order {
            SandboxOrder::Card {
                part,
                power,
                placement,
            } => {
                let card = Card {
                    power: power.max(1).into(),
                    ..self.next_card(player, part)
                };
                let for_nothing = CardSource::BuildBar(Orbs::default());
                SandboxPlan::Place(Box::new(self.plan_placement(
                    player,
                    for_nothing,
                    card,
                    placement,
                )?))
            }
            SandboxOrder::Enemies {
                shape,
                count,
                round,
                at,
            } => {
                let health = Some(self.context().natural_enemy(round.into()).health);
                SandboxPlan::Enemies {
                    shape,
                    at: at.point(),
                    count: count.into(),
                    spec: EnemySpec {
                        health,
                        ..EnemySpec::default()
                    },
                }
            }
            SandboxOrder::Dummy(at) => {
                let spec = EnemySpec {
                    health: Some(DUMMY_HEALTH),
                    still: true,
                    ..EnemySpec::default()
                };
                SandboxPlan::Enemies {
                    shape: self.rules().trees.root,
                    at: at.point(),
                    count: 1,
                    spec,
                }
            }
            SandboxOrder::Boss(boss, at) => SandboxPlan::Boss(boss, at.point()),
            SandboxOrder::Gear(gear) => {
                let item = Item { gear, rune: None };
                self.player(player).check_stow(self.content, item)?;
                SandboxPlan::Gear(item)
            }
            SandboxOrder::Boon(boon) => SandboxPlan::Boon(boon),
            SandboxOrder::ClearEnemies => SandboxPlan::ClearEnemies,
        })
    }

    pub(super) fn commit_in_sandbox(&mut self, player: PlayerId, plan: SandboxPlan) {
        match plan {
            SandboxPlan::Place(plan) => self.commit_placement(player, *plan),
            SandboxPlan::Enemies {
                shape,
                at,
                count,
                spec,
            } => _ = self.stage().enemies(shape, at, count, &spec),
            SandboxPlan::Boss(boss, at) => _ = self.stage().boss(boss, at),
            SandboxPlan::Gear(item) => self.economy().stow(player, item),
            SandboxPlan::Boon(boon) => self.stage().boon(player, boon, 0),
            SandboxPlan::ClearEnemies => self.stage().dismiss(|_| true),
        }
    }
}
