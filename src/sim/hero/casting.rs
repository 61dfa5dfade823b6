//! A player's attack, special and scrolls: what they need, what they cost, and where they go.

use crate::base::{BodyId, Id, PlayerId, Vec2, math};
use crate::content::{Cost, Moment, Move, Need, Orbs, Power, Stat, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::combat::summon::summons_in_vain;
use crate::sim::economy::Economy;
use crate::sim::economy::purse::check_price;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::hero::movement::fire_move_triggers;
use crate::sim::model::attacks::Launch;
use crate::sim::model::filter::BodyFilter;
use crate::sim::model::refusal::{Refusal, Verdict, require};
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::tally::Blow;

/// A foe this near to the place aimed at is the target.
const POINTING: f32 = 1.5;
const LONGEST_RANGE: f32 = 64.0;

#[derive(Clone, Copy)]
pub struct PlayerCast {
    pub player: PlayerId,
    pub power: Id<Power>,
    /// Where the player points.
    pub at: Vec2,
    /// A scroll has none.
    pub slot: Option<Move>,
    pub strength: f32,
}

impl PlayerCast {
    pub fn check(&self, view: FieldView) -> Verdict {
        self.replaced(view).check_as_it_is(view)
    }

    /// Makes a cast that `check` has passed.
    pub fn commit(self, combat: &mut Combat) {
        self.replaced(combat.view()).commit_as_it_is(combat);
    }

    /// With whatever power the player's kits and statuses put in its place.
    fn replaced(self, view: FieldView) -> PlayerCast {
        let body = view.body_of(self.player);
        PlayerCast {
            power: body.power_in_place_of(view.context.content, self.power),
            ..self
        }
    }

    fn check_as_it_is(&self, view: FieldView) -> Verdict {
        let content = view.context.content;
        let casting = &content[self.power].casting;
        let player = &view.players[self.player];
        let body = view.body_of(self.player);
        let obstacles = &view.field.obstacles;
        require(!body.tags.has(Tag::Stunned), Refusal::Held)?;
        let (place, target) = self.destination(view);
        for need in &casting.needs {
            match *need {
                Need::Weapon(class) => {
                    require(player.weapon(content).class == class, Refusal::WrongWeapon)?
                }
                Need::LineOfSight => require(
                    obstacles.is_clear(body.pos, place, Mover::KeeperShot),
                    Refusal::NoSight,
                )?,
                Need::EmptyTile => require(
                    !obstacles.stops(place.tile(), Mover::Walker),
                    Refusal::Occupied,
                )?,
                Need::Wears(gear) => require(player.wears(gear), Refusal::NotWorn)?,
                Need::Target => require(target.is_some(), Refusal::NoTarget)?,
            }
        }
        let summons_nothing =
            summons_in_vain(view, &content[self.power], &view.source_of(body, None));
        require(!summons_nothing, Refusal::TooManySummons)?;
        for cost in &casting.costs {
            match *cost {
                Cost::Energy(amount) => require(player.energy >= amount.0, Refusal::NoEnergy)?,
                Cost::Health(amount) => require(body.health > amount.0, Refusal::NoHealth)?,
                Cost::Lifeblood(_) => {}
                Cost::Orbs(colour, count) => {
                    check_price(view, self.player, Orbs::of(colour, count.0))?
                }
                Cost::Clay(count) => require(
                    player.clay >= count.0 || view.context.is_sandbox(),
                    Refusal::NoClay,
                )?,
            }
        }
        Ok(())
    }

    fn commit_as_it_is(self, combat: &mut Combat) {
        let content = combat.content();
        let casting = &content[self.power].casting;
        // Paying comes first, so that there is room for the health and energy that the cast steals.
        for &cost in &casting.costs {
            pay_cost(combat, self.player, cost);
        }
        let target = self.launch(combat);
        if casting.with_weapon {
            let power = combat.players[self.player].attack(content);
            PlayerCast {
                power,
                slot: Some(Move::Attack),
                strength: 1.0,
                ..self
            }
            .replaced(combat.view())
            .launch(combat);
        }
        if let Some(slot) = self.slot {
            let player = &mut combat.players[self.player];
            let moment = if slot == Move::Attack {
                player.last_attack = Some(self.power);
                Moment::Attack
            } else {
                player.last_special = Some(self.power);
                Moment::Special
            };
            fire_move_triggers(combat, self.player, moment, slot, target);
        }
    }

    /// The place that it goes to, and the foe there.
    fn destination(&self, view: FieldView) -> (Vec2, Option<BodyId>) {
        let power = &view.context.content[self.power];
        let casting = &power.casting;
        let body = view.body_of(self.player);
        let creatures = &view.field.crowds.creatures;
        let range = body.amount(Stat::Range, power.range.0);
        let mut line = if casting.keep_facing {
            view.players[self.player].motion.last_heading * range
        } else {
            (self.at - body.pos).capped(range)
        };
        if line.length() < casting.dead_zone.0 {
            line = line.unit() * casting.dead_zone.0;
        }
        if casting.aim_assist.0 != 0.0 {
            let least_alignment = math::cos(casting.aim_assist.radians());
            let is_in_cone =
                |foe: &Member| (foe.pos - body.pos).unit().dot(line.unit()) >= least_alignment;
            if let Some(foe) = creatures.nearest(range, body.pos, BodyFilter::HORDE, is_in_cone) {
                return (foe.pos, Some(foe.id));
            }
        }
        let place = body.pos + line;
        let foe = creatures.nearest(POINTING, place, BodyFilter::HORDE, |_| true);
        (place, foe.map(|foe| foe.id))
    }

    fn launch(&self, combat: &mut Combat) -> ActionTarget {
        let content = combat.content();
        let view = combat.view();
        let body = view.body_of(self.player);
        let range = body.amount(Stat::Range, content[self.power].range.0);
        let (mut place, foe) = self.destination(view);
        if body.tags.has(Tag::Confused) {
            place = body.pos + body.actual_heading(Vec2::ZERO, view.context.now) * range;
        }
        let source = Source {
            slot: self.slot,
            strength: self.strength,
            ..view.source_of(body, None)
        };
        let mut launch =
            Launch::new(content, self.power, source, body.pos, place).by(content, body);
        launch.target = foe.unwrap_or_default();
        launch.range = range.min(LONGEST_RANGE);
        combat.cast(launch);
        ActionTarget {
            body: launch.target,
            at: place,
            centre: launch.from,
            heading: launch.heading(),
        }
    }
}

fn pay_cost(combat: &mut Combat, id: PlayerId, cost: Cost) {
    match cost {
        Cost::Energy(amount) => combat.give_energy(combat.players[id].body, -amount.0),
        Cost::Health(amount) | Cost::Lifeblood(amount) => pay_in_health(combat, id, amount.0),
        Cost::Orbs(colour, count) => Economy::within(combat).pay(id, Orbs::of(colour, count.0)),
        Cost::Clay(count) => {
            let player = &mut combat.players[id];
            player.clay = player.clay.saturating_sub(count.0);
        }
    }
}

fn pay_in_health(combat: &mut Combat, id: PlayerId, amount: f32) {
    let body = combat.players[id].body;
    let health = combat.bodies[body].health;
    if health > amount {
        combat.bodies[body].health -= amount;
    } else if !combat.context.is_sandbox() {
        combat.tally.note_blow(Blow {
            at: combat.context.now,
            victim: Some(id),
            credit: Credit::Player,
            by: None,
            power: None,
            own_side: true,
            amount: health,
        });
        combat.slay(body, Credit::Player);
    }
}
