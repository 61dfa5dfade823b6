//! Orders. Each is planned on a shared reference, which can refuse but not change, and then committed, which can
//! change but not refuse. So a refusal costs nothing, and previews and bots ask the very question that `apply` does.

use crate::base::{BodyId, PlayerId, Tile, Vec2};
use crate::content::Orbs;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forecast;
use crate::sim::hero::arrival::refit_player;
use crate::sim::hero::boons::BoonPlan;
use crate::sim::hero::form::{check_ending_form, set_form};
use crate::sim::hero::gear::{GearChange, GearPlan};
use crate::sim::hero::movement::{plan_dash, plan_recall, start_dash};
use crate::sim::hero::orb::plan_orb_toggle;
use crate::sim::hero::throwing::{plan_flight, plan_pass};
use crate::sim::model::card::Card;
use crate::sim::model::command::{Command, Controls, GearPlace, Order, SeatOrder, Spot};
use crate::sim::model::event::Event;
use crate::sim::model::loot::Thing;
use crate::sim::model::orb::Flight;
use crate::sim::model::refusal::{Refusal, Verdict, require};
use crate::sim::model::setup::Outcome;
use crate::sim::towers::work::{Work, WorkPlan};
use crate::sim::world::World;
use crate::sim::world::borrows::Parts;
use crate::sim::world::placing::PlacementPlan;
use crate::sim::world::rebuilding::Rebuilding;
use crate::sim::world::sandbox::SandboxPlan;

/// An order that has passed every check. It holds good only until the world next changes.
enum Plan {
    Steer(Controls),
    Dash(Vec2),
    Throw(Flight),
    SetCarrier(Option<PlayerId>),
    Recall(BodyId),
    EndForm,
    Place(PlacementPlan),
    Rebuild(Rebuilding),
    ForgetGhost(Tile),
    Work(WorkPlan),
    Craft(Forecast),
    SalvageCard(usize, Orbs),
    DropCard(usize, Card),
    Gear(GearPlan),
    SalvageWorseGear(bool),
    Boon(BoonPlan),
    GoOn,
    Sandbox(SandboxPlan),
    Ping(Spot),
    Seat(SeatOrder),
}

impl World {
    /// Carries out a command between two ticks. A refused command changes nothing.
    pub fn apply(&mut self, command: &Command) -> Verdict {
        match self.plan(command.player, &command.order) {
            Ok(plan) => {
                self.state.tally.note_order(&command.order);
                self.commit(command.player, plan);
                Ok(())
            }
            Err(refusal) => {
                self.events.push(Event::Refused(command.player, refusal));
                Err(refusal)
            }
        }
    }

    /// What `apply` would say to an order.
    pub fn check(&self, player: PlayerId, order: &Order) -> Verdict {
        self.plan(player, order).map(drop)
    }

    fn plan(&self, id: PlayerId, order: &Order) -> Result<Plan, Refusal> {
        let view = self.view();
        let player = view.players.get(id).ok_or(Refusal::Dead)?;
        // The dead may still let go of their buttons, call for help, host, and play on after a win.
        require(
            view.body_of(id).is_alive()
                || matches!(
                    order,
                    Order::Steer(_) | Order::Ping(_) | Order::Seat(_) | Order::GoOn
                ),
            Refusal::Dead,
        )?;
        let work = |tile: Tile, work: Work| WorkPlan::new(view, id, tile, work).map(Plan::Work);
        let gear = |place: GearPlace, change: GearChange| {
            GearPlan::new(view, id, place, change).map(Plan::Gear)
        };
        match *order {
            Order::Steer(controls) => Ok(Plan::Steer(controls)),
            Order::Dash => plan_dash(view, id).map(Plan::Dash),
            Order::ToggleOrb => match plan_flight(view, id) {
                Some(flight) => Ok(Plan::Throw(flight)),
                None => plan_orb_toggle(view, id).map(Plan::SetCarrier),
            },
            Order::Recall(tile) => plan_recall(view, id, tile).map(Plan::Recall),
            Order::EndTransform => check_ending_form(player).map(|()| Plan::EndForm),

            Order::Play(slot, placement) => self.plan_playing(id, slot, placement).map(Plan::Place),
            Order::Buy(part, placement) => self.plan_buying(id, part, placement).map(Plan::Place),
            Order::Rebuild(tile) => self.plan_rebuilding(id, tile).map(Plan::Rebuild),
            Order::RebuildNearby => self.rebuilding_nearby(id).map(Plan::Rebuild),
            Order::Demolish(tile) if self.ghost_at(tile).is_some() => Ok(Plan::ForgetGhost(tile)),
            Order::Demolish(tile) => work(tile, Work::LightFuse),
            Order::Empower(tile) => work(tile, Work::Empower),
            Order::Mend(tile) => work(tile, Work::Mend),
            Order::LevelUp(tile) => work(tile, Work::LevelUp),
            Order::Widen(tile) => work(tile, Work::Widen),
            Order::AcceptMutation(tile) => work(tile, Work::AcceptMutation),
            Order::RefuseMutation(tile) => work(tile, Work::RefuseMutation),
            Order::Prioritise(tile, priority) => work(tile, Work::Prioritise(priority)),
            Order::AimTower(tile, spot) => work(tile, Work::Aim(spot)),
            Order::Load(tile, count) => work(tile, Work::Load(count)),

            Order::Craft(mix) => self.state.forge.plan_craft(view, id, mix).map(Plan::Craft),
            Order::SalvageCard(slot) => {
                let card = player.hand.as_held(self.content, slot)?;
                Ok(Plan::SalvageCard(slot, card.salvage(&self.rules().loot)))
            }
            Order::DropCard(slot) => Ok(Plan::DropCard(
                slot,
                player.hand.as_held(self.content, slot)?.clone(),
            )),

            Order::Wear(index) => gear(GearPlace::Bag(index), GearChange::Wear),
            Order::TakeOff(slot) => gear(GearPlace::Worn(slot), GearChange::TakeOff),
            Order::DropGear(place) => gear(place, GearChange::Drop),
            Order::SalvageGear(place) => gear(place, GearChange::Salvage),
            Order::Engrave(place, rune) => gear(place, GearChange::Engrave(rune)),
            Order::SalvageWorseGear(on) => Ok(Plan::SalvageWorseGear(on)),

            Order::Choose(index) => BoonPlan::choose(player, index).map(Plan::Boon),
            Order::Reroll => BoonPlan::reroll(player).map(Plan::Boon),
            Order::RankUp(boon) => BoonPlan::rank_up(player, boon).map(Plan::Boon),

            Order::PassOrb => plan_pass(view, id).map(Plan::Throw),
            Order::Ping(spot) => Ok(Plan::Ping(spot)),
            Order::Seat(ref order) => self
                .check_seating(order)
                .map(|()| Plan::Seat(order.clone())),

            Order::GoOn if self.state.outcome == Some(Outcome::Won) => Ok(Plan::GoOn),
            Order::GoOn => Err(Refusal::NothingThere),
            Order::Sandbox(ref order) => self.plan_in_sandbox(id, order).map(Plan::Sandbox),
        }
    }

    fn commit(&mut self, id: PlayerId, plan: Plan) {
        self.queue.reset_caps();
        match plan {
            Plan::Steer(controls) => {
                // It comes many times a second, and leaves nothing to settle.
                self.state.players[id].controls = controls;
                return;
            }
            Plan::Dash(direction) => start_dash(&mut self.combat(), id, direction),
            Plan::Throw(flight) => {
                self.state.orb.carrier = None;
                self.state.orb.flight = Some(flight);
                if flight.to.is_some() {
                    self.state.tally.throws += 1;
                    self.events.push(Event::OrbDropped(id));
                }
            }
            Plan::SetCarrier(carrier) => {
                self.state.orb.carrier = carrier;
                self.events.push(if carrier.is_some() {
                    Event::OrbTaken(id)
                } else {
                    Event::OrbDropped(id)
                });
            }
            Plan::Recall(tower) => {
                let arrives = self.state.now + self.rules().hero.recall.ticks();
                self.state.players[id].motion.recall = Some((tower, arrives));
            }
            Plan::EndForm => set_form(&mut self.combat(), id, None),
            Plan::Place(plan) => self.commit_placement(id, plan),
            Plan::Rebuild(plan) => self.commit_rebuilding(id, plan),
            Plan::ForgetGhost(tile) => self.state.ghosts.retain(|ghost| !ghost.covers(tile)),
            Plan::Work(plan) => {
                let Parts {
                    mut combat, forge, ..
                } = self.parts();
                plan.commit(&mut combat, forge, id);
            }
            Plan::Craft(forecast) => {
                let card = self.craft(id, forecast);
                self.economy().give_card(id, card);
            }
            Plan::SalvageCard(slot, refund) => {
                self.economy().remove_card(id, slot);
                self.economy().refund(id, refund);
            }
            Plan::DropCard(slot, card) => {
                self.economy().remove_card(id, slot);
                self.economy().drop_at_feet(id, Thing::Card(card));
            }
            Plan::Gear(plan) => {
                plan.commit(&mut self.economy(), id);
                refit_player(
                    self.content,
                    &self.state.players[id],
                    &mut self.state.bodies,
                );
            }
            Plan::SalvageWorseGear(on) => self.state.players[id].salvages_worse_gear = on,
            Plan::Boon(plan) => plan.commit(&mut self.combat(), id),
            Plan::Ping(spot) => self.events.push(Event::Pinged(id, spot.point())),
            Plan::Seat(order) => self.commit_seating(order),
            Plan::GoOn => self.state.outcome = None,
            Plan::Sandbox(plan) => self.commit_in_sandbox(id, plan),
        }
        self.settle();
    }

    pub(super) fn craft(&mut self, id: PlayerId, forecast: Forecast) -> Card {
        let first = !self.state.players[id].knows(self.content, forecast.part);
        let tally = &mut self.state.tally;
        tally.crafted = tally.crafted.saturating_add(1);
        tally.first_craft.get_or_insert(self.state.now);
        let Parts {
            mut combat, forge, ..
        } = self.parts();
        let mut card = forge.craft(&mut Economy::within(&mut combat), id, forecast);
        card.power = combat.hook_craft(id, card.part, card.power);
        combat.events.push(Event::Crafted {
            player: id,
            card: Box::new(card.clone()),
            closeness: forecast.closeness,
            first,
        });
        card
    }
}
