//! A thief from start to finish: it sneaks in, takes its quarry and runs, until it is caught or reaches its rift.

use crate::base::{BodyId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::{OrbColour, ThiefRules};
use crate::sim::enemies::evolution::buy_with_swag;
use crate::sim::enemies::rifts::open_ground;
use crate::sim::enemies::thieves::{
    Whereabouts, choose_quarry, find_quarry, is_time_for_a_thief, send_thief,
};
use crate::sim::model::creature::Errand;
use crate::sim::model::event::Event;
use crate::sim::model::heist::{Heist, HeistStage, Quarry, Stolen};
use crate::sim::model::loot::Thing;
use crate::sim::model::source::Credit;
use crate::sim::towers::siting::check_ground;
use crate::sim::world::World;

/// A thief is at its quarry or its rift within this distance.
const ARRIVED: f32 = 0.7;
/// It cannot be caught in the middle of its spring.
const SPRING: Ticks = Ticks(24);

impl World {
    pub(super) fn tend_heist(&mut self) {
        let Some(rules) = self.context().thief_rules() else {
            return;
        };
        match self.state.director.heist.take() {
            Some(heist) => self.state.director.heist = self.carry_on_heist(rules, heist),
            None if self.state.now.every(TICKS_PER_SECOND, 0) => self.plan_heist(rules),
            None => {}
        }
    }

    fn plan_heist(&mut self, rules: &ThiefRules) {
        if is_time_for_a_thief(self.view(), rules, &self.state.director, &self.state.sites)
            && let Some(quarry) = self.roll_quarry(rules)
        {
            send_thief(&mut self.spawner(), rules, quarry);
        }
    }

    fn roll_quarry(&mut self, rules: &ThiefRules) -> Option<Quarry> {
        let mut rolls = self.state.director.rolls.clone();
        let quarry = choose_quarry(self.view(), rules, &self.state.loot, &mut rolls);
        self.state.director.rolls = rolls;
        quarry
    }

    /// Returns the heist unless it is over.
    fn carry_on_heist(&mut self, rules: &ThiefRules, heist: Heist) -> Option<Heist> {
        let thief = self.state.bodies.living(heist.thief).map(|body| body.pos);
        let (stolen, since, rift) = match &heist.stage {
            &HeistStage::Sneaking(quarry) => {
                let stage = self.sneak(rules, &heist, thief?, quarry)?;
                return Some(Heist { stage, ..heist });
            }
            HeistStage::Fleeing {
                stolen,
                since,
                rift,
            } => (stolen, *since, *rift),
        };
        // A flare has burnt it away.
        let Some(at) = thief else {
            self.give_back(stolen, self.gold_orb().pos);
            return None;
        };

        let catcher = self.view().player_within(rules.caught_within.0, at);
        if let Some(catcher) = catcher.filter(|_| self.state.now >= since + SPRING) {
            self.combat().slay(heist.thief, Credit::Player);
            self.give_back(stolen, self.body_of(catcher).pos);
            return None;
        }
        if !at.is_within(ARRIVED, rift) {
            return Some(heist);
        }
        let swag = stolen.swag();
        self.state.bodies.remove(heist.thief);
        let bought = buy_with_swag(self.content, &mut self.state.director, heist.tree, swag);
        self.events.push(Event::ThiefEscaped {
            at,
            swag,
            tree: heist.tree,
            bought,
        });
        None
    }

    fn sneak(
        &mut self,
        rules: &ThiefRules,
        heist: &Heist,
        at: Vec2,
        quarry: Quarry,
    ) -> Option<HeistStage> {
        let Some(whereabouts) = find_quarry(self.view(), rules, &self.state.loot, quarry) else {
            // It goes for something else, or rejoins the fight.
            let other = self.roll_quarry(rules);
            self.spawner().change_enemy(heist.thief, |enemy| {
                enemy.thief = other.is_some();
                enemy.errand = other.map(|other| Errand::Loot(other.pos));
            });
            return other.map(HeistStage::Sneaking);
        };
        if !at.is_within(ARRIVED, quarry.pos) {
            return Some(HeistStage::Sneaking(quarry));
        }

        let stolen = self.take_quarry(whereabouts)?;
        let rift = open_ground(
            &self.field.obstacles,
            &mut self.state.director.rolls,
            at,
            (heist.came_from - at).angle(),
            rules.getaway,
        );
        self.spawner()
            .change_enemy(heist.thief, |enemy| enemy.errand = Some(Errand::Loot(rift)));
        self.state.bodies[heist.thief].shove = (rift - at).capped(rules.bolt.0);
        let swag = stolen.swag();
        self.events.push(Event::ThiefTook { at, swag });
        Some(HeistStage::Fleeing {
            stolen,
            since: self.state.now,
            rift,
        })
    }

    fn take_quarry(&mut self, whereabouts: Whereabouts) -> Option<Stolen> {
        let loot = &mut self.state.loot;
        match whereabouts {
            Whereabouts::Pickup(place) => Some(Stolen::Prize(loot.pickups.remove(place).thing)),
            Whereabouts::Pile(place) => Some(Stolen::Blue(loot.piles.remove(place).count)),
            Whereabouts::Structure(id) => self.take_module(id),
        }
    }

    fn take_module(&mut self, id: BodyId) -> Option<Stolen> {
        let mut module = self.state.bodies.body(id).structure()?.clone();
        module.explodes_at = None;
        self.state.bodies.remove(id);
        self.construction().clear_away(&module);
        Some(Stolen::Module(Box::new(module)))
    }

    /// A module goes back where it stood, if that is still free. Anything else falls at `at`.
    fn give_back(&mut self, stolen: &Stolen, at: Vec2) {
        let swag = stolen.swag();
        self.events.push(Event::ThiefCaught { at, swag });
        match stolen.clone() {
            Stolen::Module(module) => match check_ground(&self.field, &self.state.sites, &module) {
                Ok(()) => _ = self.construction().erect(*module),
                Err(_) => self.economy().drop_thing(at, Thing::Card(module.card)),
            },
            Stolen::Prize(thing) => self.economy().drop_thing(at, thing),
            Stolen::Blue(count) => self.economy().drop_orbs(at, OrbColour::Blue, count),
        }
    }
}
