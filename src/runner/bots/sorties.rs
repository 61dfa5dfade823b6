//! When a bot takes the orb up, where it goes with it, and when it comes home.

use super::danger::Danger;
use super::errands::{Errand, home};
use super::{Bot, View};
use crate::base::{Ticks, Vec2};
use crate::sim::{Mover, Order};

/// It sets out when the light has sunk to this and it has this share of its health.
const SETS_OUT_AT: f32 = 0.66;
const FIT: f32 = 0.6;
/// With a boss about to come, it sets out at this light instead.
const TOPS_UP_AT: f32 = 0.9;
/// With less light than this it sets out however it feels.
const DESPERATE_AT: f32 = 0.2;
/// It turns for home with less than this share of its health, or with this much light.
const WOUNDED: f32 = 0.4;
const GLUTTED: f32 = 1.4;
/// With a full light, it goes on only for an errand with this much appeal.
const WORTH_STAYING: f32 = 0.012;
/// It picks up an orb that has less than this share of its health.
const ORB_IN_PERIL: f32 = 0.5;
/// Where altars stand for good instead of rising, it goes to those this near to home.
const STANDING_ALTARS_WITHIN: f32 = 30.0;
/// Those will wait, so it first gives its base this many rounds.
const STANDING_ALTARS_AFTER: u32 = 15;
/// The porch bot keeps this near to a structure.
pub(super) const PORCH: f32 = 3.0;

impl View<'_> {
    /// Drops the orb or takes it.
    pub(super) fn tend_orb(&self) -> Option<Order> {
        let toggles = if let Some(job) = self.job() {
            self.would_move_orb_for(&job)
                && self.world.check(self.player.id, &Order::ToggleOrb).is_ok()
        } else if self.carries_orb() {
            let is_home = self.body.pos.is_within(1.5, self.orb_post());
            let is_whole = self.world.gold_orb().health_share() > 0.9;
            let is_done = self.is_heading_home() || !self.makes_sorties();
            is_home && is_whole && is_done && !matches!(self.bot, Bot::Clinger | Bot::Kite)
        } else {
            self.wants_orb() && self.world.check(self.player.id, &Order::ToggleOrb).is_ok()
        };
        toggles.then_some(Order::ToggleOrb)
    }

    fn makes_sorties(&self) -> bool {
        !matches!(
            self.bot,
            Bot::Idle | Bot::Kite | Bot::Turtle | Bot::Homebody
        ) && self.towers().next().is_some()
    }

    pub(super) fn wants_orb(&self) -> bool {
        let orb = self.world.gold_orb();
        if !self.makes_sorties() || self.world.orb().carrier.is_some() {
            return false;
        }
        let is_juggled = self.bot == Bot::Juggler && self.enemies_within(4.0, orb.pos) > 0;
        let is_astray = !orb.pos.is_within(4.0, self.orb_post());
        let is_in_peril = orb.health_share() < ORB_IN_PERIL;
        is_in_peril
            || self.has_reason_to_set_out()
            || (self.body.health_share() > FIT && (is_juggled || is_astray))
    }

    fn has_reason_to_set_out(&self) -> bool {
        let light = self.world.orb().light;
        let is_called = self.calls().next().is_some();
        let enough = if self.expects_a_boss() {
            TOPS_UP_AT
        } else {
            SETS_OUT_AT
        };
        light < DESPERATE_AT
            || (self.body.health_share() > FIT
                && (light < enough * self.need_of_light() || is_called))
    }

    /// Its cursor is on the place for the orb.
    pub(super) fn is_heading_home(&self) -> bool {
        self.player
            .controls
            .aim
            .point()
            .is_within(1.5, self.orb_post())
    }

    /// It builds among its towers, between sorties, and not under a blow.
    pub(super) fn has_time_to_build(&self) -> bool {
        let is_on_sortie = self.carries_orb() && self.makes_sorties() && !self.is_heading_home();
        let is_clinging_at_home = self.bot == Bot::Clinger && !self.has_reason_to_set_out();
        let is_free = if self.carries_orb() {
            !is_on_sortie && (is_clinging_at_home || !self.makes_sorties())
        } else {
            !self.wants_orb()
        };
        if !is_free || !self.body.pos.is_within(6.0, home()) || self.job().is_some() {
            return false;
        }
        let danger = self.look_round();
        danger.warnings_at(self.body.pos) < 1.0 && danger.horde_at(self.body.pos) < 0.15
    }

    /// Where it goes with the orb in its hands.
    pub(super) fn goal_with_orb(&self, danger: &Danger) -> Vec2 {
        let post = self.orb_post();
        let light = self.world.orb().light;
        let is_wounded = self.body.health_share() < WOUNDED && light > DESPERATE_AT;
        let stays_home = self.is_heading_home() && !self.has_reason_to_set_out();
        if !self.makes_sorties() || is_wounded || stays_home {
            return post;
        }
        let calls = self.calls();
        if let Some(call) = self.best_errand(calls, danger) {
            return call.at;
        }
        // A steady light needs no loot.
        if self.world.light_rules().is_none() {
            return post;
        }
        match self.best_errand(self.loot_errands().into_iter(), danger) {
            Some(errand)
                if light < self.need_of_light()
                    || (light < GLUTTED && errand.worth > WORTH_STAYING) =>
            {
                errand.at
            }
            // With no loot in sight and a sinking light, it walks round its towers to find some.
            None if light < SETS_OUT_AT * self.need_of_light() => self.on_round_of_towers(),
            _ => post,
        }
    }

    fn on_round_of_towers(&self) -> Vec2 {
        let bearing = (self.body.pos - home()).angle() + 0.6;
        let radius = if self.bot == Bot::Porch { 7.0 } else { 12.0 };
        home() + Vec2::from_angle(bearing) * radius
    }

    /// Altars and prizes that it can get to in time. The screen's edge shows them.
    fn calls(&self) -> impl Iterator<Item = Errand> {
        let now = self.world.now();
        let has_time = move |at: Vec2, ends: Option<Ticks>| {
            let walk =
                Ticks::from_seconds(1.5 * at.distance(self.body.pos) / self.body.speed.max(1.0));
            ends.is_some_and(|ends| now + walk < ends)
        };
        let altars = self.world.sites().iter().filter(move |site| {
            let stands_nearby = site.sinks_at.is_none()
                && self.world.round() > STANDING_ALTARS_AFTER
                && site.stock >= 1.0
                && self.player.hand.cards().next().is_none()
                && site.pos.is_within(STANDING_ALTARS_WITHIN, home());
            site.is_altar() && (site.awake || stands_nearby || has_time(site.pos, site.sinks_at))
        });
        let altars = altars.map(|site| Errand {
            at: site.pos,
            worth: 1.0 + 10.0 * site.progress,
        });
        let prizes = self.world.pickups().iter().filter(move |pickup| {
            has_time(pickup.pos, pickup.fades_at) && self.has_room_for(&pickup.thing)
        });
        let prizes = prizes.map(|pickup| Errand {
            at: pickup.pos,
            worth: 1.0,
        });
        let team = self.world.players().iter().filter(|player| !player.is_away);
        let fallen = team
            .map(|player| self.world.body_of(player.id))
            .filter(|body| !body.is_alive());
        let fallen = fallen.map(|body| Errand {
            at: body.pos,
            worth: 3.0,
        });
        altars
            .chain(prizes)
            .chain(fallen)
            .filter(|errand| self.may_carry_orb_to(errand.at))
    }

    pub(super) fn may_carry_orb_to(&self, at: Vec2) -> bool {
        self.bot != Bot::Porch
            || self
                .structures()
                .any(|structure| structure.gap_to(at) <= PORCH)
    }

    /// Home, unless a boss stands off beyond the towers' reach. Then it is the far side, which draws the boss in.
    pub(super) fn orb_post(&self) -> Vec2 {
        for &id in &self.world.crowds().bosses {
            let Some(boss) = self.world.bodies().living(id) else {
                continue;
            };
            let keeps_away = boss
                .boss()
                .map_or(0.0, |fight| fight.keeps_away(self.content));
            let reaching = self
                .towers()
                .filter(|(tower, ..)| tower.reach >= keeps_away - 1.0)
                .count();
            if reaching * 2 < self.towers().count() {
                let post = home() + (home() - boss.pos).unit() * (keeps_away * 0.45);
                return self.world.obstacles().nearest_room(post, Mover::Player);
            }
        }
        home()
    }
}
