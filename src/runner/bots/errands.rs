//! What there is for a bot to walk to, and what each thing is worth.

use super::danger::Danger;
use super::{Bot, View};
use crate::base::Vec2;
use crate::content::OrbColour;
use crate::sim::{MAP_MIDDLE, Site, SiteKind, Thing};

/// It leaves loot that lies further than this from home, and deposits further than this.
const ROAM: f32 = 20.0;
const DEPOSITS_WITHIN: f32 = 24.0;
/// Without the orb it keeps this near to home.
const YARD: f32 = 11.0;
/// Piles this near to one another are one errand.
const HEAP: f32 = 3.0;
/// It rests until it has this share of its health again, once it has fallen under the second.
const RESTED: f32 = 0.65;
const HURT: f32 = 0.4;
const UNWARNED: f32 = 0.75;

/// Somewhere to go. Its worth is in full lights of loot, or about half a minute's income.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub at: Vec2,
    pub worth: f32,
}

pub(super) fn home() -> Vec2 {
    MAP_MIDDLE.centre()
}

impl View<'_> {
    /// The errand with the most worth for its distance and its risk, with that appeal as its worth.
    pub(super) fn best_errand(
        &self,
        errands: impl Iterator<Item = Errand>,
        danger: &Danger,
    ) -> Option<Errand> {
        let me = self.body.pos;
        let appeal = |errand: Errand| {
            let risk = (4.5 - 3.5 * self.body.health_share())
                * danger
                    .horde_at(errand.at)
                    .max(danger.horde_at(me.lerp(errand.at, 0.5)));
            // What lies straight ahead is a little better, or it would dither between two.
            let is_its_goal = errand.at.is_within(HEAP, self.player.controls.aim.point());
            let resolve = if is_its_goal { 1.3 } else { 1.0 };
            Errand {
                worth: resolve * errand.worth
                    / (errand.at.distance(me) + 3.0)
                    / (1.0 + risk * risk),
                ..errand
            }
        };
        errands
            .map(appeal)
            .max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    /// Where it goes when it does not have the orb.
    pub(super) fn goal_without_orb(&self, danger: &Danger) -> Vec2 {
        if self.wants_orb() {
            return self.world.gold_orb().pos;
        }
        let is_healing =
            self.body.unhurt_for(self.world.now()) >= self.content.rules.hero.rest_after.ticks();
        let is_hurt = self.body.health_share() < if is_healing { RESTED } else { HURT };
        // Where towers give no warning, it cannot dodge them, and so leaves the yard sooner and goes further.
        if self.content.rules.own_fire.is_none() && self.body.health_share() < UNWARNED {
            return self.shelter_within(&[12.0, 18.0], danger);
        }
        let has_hearth = self.world.hearth().is_some();
        if (is_hurt && !has_hearth) || danger.horde_at(home()) > 0.5 {
            return self.shelter_within(&[3.0, 6.0, 12.0, 18.0], danger);
        }
        let orb = self.world.gold_orb().pos;
        let fireside = if has_hearth && orb.is_within(4.0, home()) {
            orb
        } else {
            home()
        };
        if is_hurt || self.player.hand.cards().next().is_some() || self.lacks_targeting() {
            return fireside;
        }
        if let Some(at) = self.machine_to_attend() {
            return at;
        }
        let mut errands = self.loot_errands();
        // Orbs in the pocket are a reason to go home and spend them.
        let savings = 0.15 * self.player.orbs.grey as f32 / self.usual_income();
        if !self.body.pos.is_within(2.0, fireside) || self.can_pay(OrbColour::Grey, 2 * self.step())
        {
            errands.push(Errand {
                at: fireside,
                worth: savings,
            });
        }
        self.best_errand(errands.into_iter(), danger)
            .map_or(fireside, |errand| errand.at)
    }

    /// The orbs that it expects in half a minute.
    fn usual_income(&self) -> f32 {
        let round = self.world.round() as f32;
        40.0 + 4.0 * round + 0.2 * round * round
    }

    /// The loot on the screen, gear that lies about, and deposits of what it lacks.
    pub(super) fn loot_errands(&self) -> Vec<Errand> {
        // Light that is picked up without the orb is wasted, so that is left for the next sortie.
        let roams =
            self.carries_orb() || self.bot == Bot::Homebody || self.world.light_rules().is_none();
        let range = if roams { ROAM } else { YARD };
        let mut errands: Vec<Errand> = Vec::new();
        for pile in self.world.piles() {
            if !self.can_see(pile.pos)
                || !pile.pos.is_within(range, home())
                || (!roams && pile.light > 0.0)
            {
                continue;
            }
            let worth = pile.count as f32 * self.value_of(pile.colour) / self.usual_income();
            let worth = if self.carries_orb() {
                0.3 * worth + pile.light
            } else {
                worth
            };
            match errands
                .iter_mut()
                .find(|errand| self.carries_orb() && errand.at.is_within(HEAP, pile.pos))
            {
                Some(heap) => heap.worth += worth,
                None => errands.push(Errand {
                    at: pile.pos,
                    worth,
                }),
            }
        }
        for pickup in self.world.pickups() {
            if pickup.dropped_by.is_none()
                && pickup.pos.is_within(range, home())
                && self.has_room_for(&pickup.thing)
            {
                errands.push(Errand {
                    at: pickup.pos,
                    worth: 0.2,
                });
            }
        }
        if roams {
            errands.extend(
                self.world
                    .sites()
                    .iter()
                    .filter_map(|site| self.deposit_errand(site)),
            );
        }
        if self.carries_orb() && self.bot == Bot::Porch {
            self.keep_to_porch(&mut errands);
        }
        errands
    }

    /// It goes to the edge of its porch for what it can draw in from there.
    fn keep_to_porch(&self, errands: &mut Vec<Errand>) {
        let reach = self.world.pickup_reach(self.player.id) - 0.5;
        for errand in errands.iter_mut() {
            errand.at += (home() - errand.at).capped(reach);
        }
        errands.retain(|errand| self.may_carry_orb_to(errand.at));
    }

    pub(super) fn has_room_for(&self, thing: &Thing) -> bool {
        match thing {
            Thing::Card(card) => self.player.hand.has_room(self.content, card.part),
            Thing::Gear(item) => self.player.check_stow(self.content, *item).is_ok(),
        }
    }

    fn deposit_errand(&self, site: &Site) -> Option<Errand> {
        let SiteKind::Deposit(colour) = site.kind else {
            return None;
        };
        let is_there = site
            .pos
            .is_within(site.radius(&self.content.rules), self.body.pos);
        let least_stock = if is_there { 1.0 } else { 10.0 };
        let worth =
            site.stock.clamp(8.0, 20.0) * 0.15 * self.value_of(colour) / self.usual_income();
        (site.stock >= least_stock && site.pos.is_within(DEPOSITS_WITHIN, home())).then_some(
            Errand {
                at: site.pos,
                worth,
            },
        )
    }

    /// In grey orbs.
    fn value_of(&self, colour: OrbColour) -> f32 {
        match colour {
            OrbColour::Grey => 1.0,
            OrbColour::Orange | OrbColour::Green if !self.can_pay(colour, 10) => 10.0,
            OrbColour::White | OrbColour::Blue if !self.can_pay(colour, 6) => 10.0,
            _ if self.player.orbs[colour] > 20 + self.world.round() => 0.3,
            _ => 3.0,
        }
    }

    /// The quietest place on some rings round home. Where enemies are, the towers' fire soon is.
    pub(super) fn shelter_within(&self, rings: &[f32], danger: &Danger) -> Vec2 {
        let me = self.body.pos;
        let mut places = Vec::new();
        for way in compass() {
            places.extend(rings.iter().map(|&ring| home() + way * ring));
        }
        let unease = |at: Vec2| {
            let on_the_way = danger.horde_at(me.lerp(at, 0.5));
            let beyond = home() + (at - home()).unit() * 14.0;
            let coming = if self.can_see(beyond) {
                self.enemies_within(7.0, beyond).min(30)
            } else {
                5
            };
            danger.horde_at(at)
                + 0.01 * coming as f32
                + 0.5 * on_the_way
                + 0.1 * danger.warnings_at(at)
                + 0.005 * (at.distance(me) + at.distance(home()))
        };
        places
            .into_iter()
            .min_by(|&a, &b| unease(a).total_cmp(&unease(b)))
            .unwrap_or(me)
    }
}

/// The eight ways that the keys can go.
pub(super) fn compass() -> impl Iterator<Item = Vec2> {
    (0..8u8).map(|n| Vec2::from_angle(f32::from(n) * std::f32::consts::FRAC_PI_4))
}
