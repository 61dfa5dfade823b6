//! Where the builder wants to be, and where it wants the gold orb.

use super::danger::Danger;
use super::{Bot, View};
use crate::base::Vec2;
use crate::content::{OrbColour, Process};
use crate::sim::{Body, MAP_MIDDLE, Mover, Order, Site, SiteKind};

/// Loot further than this from home is left.
const ROAM: f32 = 22.0;
/// An altar's guardians grow with the round, and after this one they are too many.
const LAST_ALTAR_ROUND: u32 = 45;

impl View<'_> {
    /// The place most worth going to now.
    pub(super) fn errand(&self, danger: &Danger) -> Vec2 {
        let (world, me, home) = (self.world, self.body.pos, MAP_MIDDLE.centre());
        if world.orb().carrier.is_some() && self.body.health_share() > 0.5 {
            return self.orb_post();
        }
        if self.orb_needs_carrying() {
            return world.gold_orb().pos;
        }
        // It rests for longer once it has begun to heal, or it would never get far above the mark.
        let is_healing =
            self.body.unhurt_for(world.now()) >= self.content.rules.hero.rest_after.ticks();
        if self.body.health_share() < if is_healing { 0.75 } else { 0.5 } {
            return self.shelter(danger);
        }
        if (self.player.hand.cards().next().is_some() || self.can_replace_targeting())
            && danger.at(home) < 1.0
        {
            return home;
        }
        let piles = world
            .piles()
            .iter()
            .filter(|pile| pile.pos.is_within(ROAM, home));
        let piles = piles.map(|pile| {
            (
                pile.count as f32 * self.value_of(pile.colour) + 1.0,
                pile.pos,
            )
        });
        let has_room = self.player.bag.len() < self.content.rules.hero.bag.0 as usize;
        let pickups = world
            .pickups()
            .iter()
            .filter(|pickup| has_room && pickup.dropped_by.is_none());
        let pickups = pickups.map(|pickup| (10.0 + world.round() as f32, pickup.pos));
        let sites = world
            .sites()
            .iter()
            .map(|site| (self.worth_of_site(site), site.pos))
            .filter(|site| site.0 > 0.0);
        let attended = world.structures().filter(|(_, each)| {
            each.batch.is_some()
                && each
                    .machine(self.content)
                    .is_some_and(|m| matches!(m.process, Process::Attended))
        });
        let attended = attended.map(|(body, _)| (1e3, body.pos + Vec2::new(1.5, 0.0)));
        // Orbs in the pocket are a reason to go home and spend them.
        let savings = if me.is_within(2.0, home) {
            0.0
        } else {
            self.player.orbs.grey as f32 * 0.12
        };
        let appeal = |(worth, at): (f32, Vec2)| {
            let risk = 4.0 * danger.at(at).max(danger.at(me.lerp(at, 0.5)));
            (
                worth / (at.distance(me) + 3.0) / (1.0 + risk * risk * risk),
                at,
            )
        };
        let places = piles
            .chain(pickups)
            .chain(sites)
            .chain(attended)
            .chain([(savings, home), (0.2, self.shelter(danger))]);
        places
            .map(appeal)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(home, |(_, at)| at)
    }

    /// In grey orbs.
    fn value_of(&self, colour: OrbColour) -> f32 {
        match colour {
            OrbColour::Grey => 1.0,
            OrbColour::White | OrbColour::Blue
                if self.lacks_targeting() && !self.can_pay(colour, 6) =>
            {
                8.0
            }
            _ if self.player.orbs[colour] > 20 + self.world.round() => 0.3,
            _ => 3.0,
        }
    }

    fn worth_of_site(&self, site: &Site) -> f32 {
        let (round, away) = (self.world.round(), site.pos.distance(MAP_MIDDLE.centre()));
        let is_there = site
            .pos
            .is_within(site.radius(&self.content.rules), self.body.pos);
        let can_be_spared = self.world.crowds().bosses.is_empty() || is_there;
        match site.kind {
            SiteKind::Altar(_)
                if can_be_spared
                    && (4..=LAST_ALTAR_ROUND).contains(&round)
                    && away < 25.0 + round as f32 =>
            {
                60.0 * site.stock
            }
            SiteKind::Deposit(colour)
                if away < 35.0 && site.stock >= if is_there { 1.0 } else { 10.0 } =>
            {
                site.stock.clamp(8.0, 25.0) * 0.4 * self.value_of(colour)
            }
            _ => 0.0,
        }
    }

    fn shelter(&self, danger: &Danger) -> Vec2 {
        self.shelter_within(&[11.0, 20.0], danger)
    }

    /// The quietest place at home or on some rings round it.
    pub(super) fn shelter_within(&self, rings: &[f32], danger: &Danger) -> Vec2 {
        let home = MAP_MIDDLE.centre();
        let ways = (0..8u8).map(|n| Vec2::from_angle(f32::from(n) * std::f32::consts::FRAC_PI_4));
        let round_about = ways.flat_map(|way| rings.iter().map(move |&ring| home + way * ring));
        let me = self.body.pos;
        let unease = |at: Vec2| {
            danger.at(at)
                + 0.5 * danger.at(me.lerp(at, 0.5))
                + 0.01 * (at.distance(me) + at.distance(home))
        };
        round_about
            .chain([home])
            .map(|at| (unease(at), at))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(home, |best| best.1)
    }

    /// Home, unless a boss stands off beyond the towers' reach. Then it is the far side, which draws the boss in.
    fn orb_post(&self) -> Vec2 {
        let (content, home) = (self.content, MAP_MIDDLE.centre());
        let keeps_away = |boss: Body| {
            boss.boss()
                .map_or(0.0, |fight| content[fight.boss].keeps_away.0)
        };
        let is_out_of_reach = |boss: &Body| {
            let reaching = self
                .towers()
                .filter(|(tower, ..)| tower.reach >= keeps_away(*boss) - 1.0)
                .count();
            reaching * 2 < self.towers().count()
        };
        let mut bosses = self
            .world
            .crowds()
            .bosses
            .iter()
            .filter_map(|&id| self.world.bodies().living(id));
        bosses.find(is_out_of_reach).map_or(home, |boss| {
            let post = home + (home - boss.pos).unit() * (keeps_away(boss) * 0.45);
            self.world.obstacles().nearest_room(post, Mover::Player)
        })
    }

    fn orb_needs_carrying(&self) -> bool {
        let orb = self.world.gold_orb();
        let is_beset = self.enemies_within(4.0, orb.pos) > 0;
        let is_juggled = self.bot == Bot::Juggler && (is_beset || orb.health_share() < 0.9);
        let is_hurt = orb.health_share() < if is_beset { 0.3 } else { 0.7 };
        (!orb.pos.is_within(3.0, self.orb_post()) || is_hurt || is_juggled)
            && self.body.health_share() > 0.6
    }

    /// The orb lies among the towers, and is picked up only to heal it or to move it.
    pub(super) fn tend_orb(&self) -> Option<Order> {
        let (orb, me) = (self.world.gold_orb(), self.body.pos);
        let toggles = match self.world.orb().carrier {
            Some(_) => {
                let is_done = orb.health_share() > 0.95 && !self.orb_needs_carrying();
                (is_done && me.is_within(1.0, self.orb_post())) || self.body.health_share() < 0.5
            }
            None => {
                self.orb_needs_carrying() && me.is_within(self.content.rules.hero.arm.0, orb.pos)
            }
        };
        toggles.then_some(Order::ToggleOrb)
    }
}
