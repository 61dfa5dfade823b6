//! Where loot comes from: dead enemies, mints, and players who let go of something.

use crate::base::{Id, PlayerId, Vec2, math};
use crate::content::Gear;
use crate::content::{OrbColour, Orbs, Rune, Stat};
use crate::sim::economy::Economy;
use crate::sim::economy::gems::light_of_drop;
use crate::sim::field::dropping::{drop_pickup, drop_pile};
use crate::sim::field::obstacles::Mover;
use crate::sim::model::body::Body;
use crate::sim::model::creature::Enemy;
use crate::sim::model::loot::{Pickup, Pile, Thing};
use crate::sim::model::player::Item;
use crate::sim::model::setup::Mode;
use crate::sim::model::source::{Credit, Source};

/// What a structure makes comes out here, beside its middle.
const OUTLET: Vec2 = Vec2::new(0.0, 0.6);

impl Economy<'_> {
    pub fn drop_orbs(&mut self, at: Vec2, colour: OrbColour, count: u32) {
        drop_pile(
            self.loot,
            &self.field.obstacles,
            Pile::new(at, colour, count, self.context.now),
        );
    }

    /// Drops them where a player can stand beside a structure.
    pub fn drop_orbs_beside(&mut self, at: Vec2, colour: OrbColour, count: u32) {
        let beside = self
            .field
            .obstacles
            .nearest_room(at + OUTLET, Mover::Player);
        self.drop_orbs(beside, colour, count);
    }

    pub fn drop_thing(&mut self, pos: Vec2, thing: Thing) {
        drop_pickup(
            self.loot,
            &self.field.obstacles,
            Pickup {
                pos,
                thing,
                dropped_by: None,
                fades_at: None,
            },
        );
    }

    pub fn drop_at_feet(&mut self, player: PlayerId, thing: Thing) {
        let pos = self.view().body_of(player).pos;
        drop_pickup(
            self.loot,
            &self.field.obstacles,
            Pickup {
                pos,
                thing,
                dropped_by: Some(player),
                fades_at: None,
            },
        );
    }

    /// `scale` multiplies the orbs.
    pub fn drop_enemy_loot(&mut self, body: Body, enemy: &Enemy, killer: &Source, scale: f32) {
        let rules = &self.context.rules().loot;
        let is_fast = body.loadout().term(Stat::Speed).applied_to(1.0) >= rules.fast.0;
        let a_level = 1 + self.context.round() / rules.rounds_a_grey.0;
        let worth = enemy
            .level
            .saturating_mul(a_level)
            .saturating_add(is_fast.into());
        let riches = math::saturate(body.amount(Stat::Loot, 1.0) * scale);

        let rolls = &mut self.loot.rolls;
        let grey = rolls.whole(worth as f32 * riches);
        let red = rolls.whole(rules.red_chance.0 * riches);
        let blue = rolls.whole(rules.blue_chance.0 * f32::from(enemy.size_class) * riches);
        let is_lucky = rolls.chance(rules.gear_chance.0);
        let is_near_player = self
            .view()
            .player_within(rules.white_within.0, body.pos)
            .is_some();
        let white = if is_near_player { grey } else { 0 };
        let orange = if killer.credit == Credit::Blast {
            grey
        } else {
            0
        };
        let orbs = Orbs {
            grey,
            red,
            green: 0,
            blue,
            white,
            orange,
        };
        let light_each = light_of_drop(self.context, self.loot, orbs.total());
        for colour in OrbColour::ALL {
            let pile = Pile::new(body.pos, colour, orbs[colour], self.context.now);
            drop_pile(
                self.loot,
                &self.field.obstacles,
                Pile {
                    light: light_each * pile.count as f32,
                    ..pile
                },
            );
        }
        self.drop_orbs(
            body.pos,
            OrbColour::Blue,
            (enemy.haul as f32 * rules.spilled.0) as u32,
        );

        let is_gear_due = self.context.now - self.loot.last_gear_drop >= rules.gear_gap.ticks();
        if is_lucky && is_gear_due && self.context.mode == Mode::Run {
            self.loot.last_gear_drop = self.context.now;
            self.drop_random_gear(body.pos, None);
        }
    }

    pub fn drop_random_gear(&mut self, at: Vec2, rune: Option<Id<Rune>>) {
        if let Some(gear) = self.roll_gear() {
            self.drop_thing(at, Thing::Gear(Item { gear, rune }));
        }
    }

    /// One of the pieces that this round has reached, the better ones more often.
    pub(super) fn roll_gear(&mut self) -> Option<Id<Gear>> {
        let content = self.context.content;
        let best_tier = self.context.round() / content.rules.loot.rounds_a_gear_tier.0 + 1;
        let choices = content.gear.ids_where(|gear| gear.tier.0 <= best_tier);
        let weights = choices
            .iter()
            .map(|&gear| content[gear].tier.0 as f32 + 1.0);
        self.loot
            .rolls
            .weighted(weights)
            .map(|index| choices[index])
    }

    /// Each structure that mints, counted in order of age, yields a share of the one before.
    pub fn mint(&mut self, source: &Source, at: Vec2, colour: OrbColour, count: u32) {
        let mints_on = |body: Body| {
            body.mounts()
                .iter()
                .filter(|mount| Some(mount.power) == source.power)
                .count()
        };
        let mut older = 0;
        for (body, _) in self.view().structures() {
            if body.id < source.owner {
                older += mints_on(body);
            }
        }
        let own = self.bodies.get(source.owner).map_or(0, mints_on).max(1);
        let decline = self.context.rules().towers.mint_decline.0;
        let shares = (older..older + own).map(|rank| math::pow(decline, rank as f32));
        let mean_share = shares.sum::<f32>() / own as f32;
        let count = self.loot.rolls.whole(count as f32 * mean_share);
        self.drop_orbs_beside(at, colour, count);
    }
}
