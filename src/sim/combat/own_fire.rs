//! Keeping your own side's fire fair: what would strike a player at once is announced first, and homing lets them be.

use crate::base::Ticks;
use crate::base::Vec2;
use crate::content::{Delivery, Moment, Power, Tag, Whom};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::view::FieldView;
use crate::sim::model::attacks::{Launch, Pending, Shot};
use crate::sim::model::body::{Body, Side};
use crate::sim::model::filter::Traits;
use crate::sim::model::source::Source;
use crate::sim::model::zone::Zone;

impl<'w> FieldView<'w> {
    fn living_players(self) -> impl Iterator<Item = Body<'w>> {
        self.players
            .ids()
            .map(move |id| self.body_of(id))
            .filter(|body| body.is_alive())
    }

    /// Whether some player's edge is within `margin` of a zone.
    pub(super) fn has_player_near(self, zone: Zone, margin: f32) -> bool {
        self.living_players()
            .any(|body| zone.gap_to(body.pos) <= body.radius + margin)
    }
}

impl Combat<'_> {
    /// The least windup that a cast needs, so that the players near it can see it coming.
    pub(super) fn warning_for_players(&self, launch: &Launch) -> Ticks {
        let power = &self.content()[launch.power];
        match Zone::of(power, launch) {
            Some(zone) if !shows_itself(power, launch) => self.warning_over(zone, launch),
            _ => Ticks(0),
        }
    }

    /// How long the players near a zone must be shown a cast before it strikes there.
    pub(super) fn warning_over(&self, zone: Zone, launch: &Launch) -> Ticks {
        let Some(rules) = self.context.own_fire_rules() else {
            return Ticks(0);
        };
        let power = &self.content()[launch.power];
        let is_harmful = matches!(power.whom, Whom::Foes | Whom::Everyone)
            && (power.damage.is_some() || !power.on_hit.is_empty());
        if launch.source.side == Side::Keepers
            && launch.source.crossfire
            && is_harmful
            && self.view().has_player_near(zone, rules.margin.0)
        {
            rules.warning.ticks()
        } else {
            Ticks(0)
        }
    }

    /// Where an area that firing properties have moved comes down: never on a player, whom no ring has warned there.
    pub(super) fn moved_fairly(&self, launch: &Launch, to: Vec2, radius: f32) -> Vec2 {
        let moved = Zone::Ring { centre: to, radius };
        match self.warning_over(moved, launch) {
            Ticks(0) => to,
            _ => launch.from,
        }
    }

    /// Whether a shot is so near to a player on its own side that it may not turn.
    #[inline]
    pub(super) fn must_fly_straight(&self, shot: &Shot) -> bool {
        let Some(rules) = self.context.own_fire_rules() else {
            return false;
        };
        let round_it = Zone::Ring {
            centre: shot.pos,
            radius: rules.no_homing_within.0,
        };
        shot.source.side == Side::Keepers
            && shot.source.crossfire
            && self.view().has_player_near(round_it, 0.0)
    }

    /// The same cast for the parts of it that no warning shows, such as a bolt's jumps. They pass players by.
    pub(super) fn unannounced(&self, launch: &Launch) -> Launch {
        let mut launch = *launch;
        if self.context.own_fire_rules().is_some() && launch.source.side == Side::Keepers {
            launch.source.crossfire = false;
        }
        launch
    }

    /// Sets off the triggers of each player whom a shot is just passing by, or an announced attack is about to.
    pub fn notice_near_misses(&mut self) {
        let Some(rules) = self.context.own_fire_rules() else {
            return;
        };
        for id in self.players.ids() {
            let body = self.view().body_of(id);
            let mut triggers = body.loadout().triggers.iter();
            let cares = triggers.any(|attached| attached.trigger.on == Moment::NearMiss)
                || !body.statuses().is_empty();
            if body.is_alive() && cares && self.is_just_missed(body, rules.margin.0) {
                let target = ActionTarget::on(body);
                self.fire_triggers(target.body, Moment::NearMiss, target, None);
            }
        }
    }

    fn is_just_missed(&self, body: Body, margin: f32) -> bool {
        let content = self.content();
        let could_hit = |source: &Source, power: &Power| {
            source.filter(power, false).passes(Traits::of(&body))
                && source.may_hit(power, body)
                && power.whom != Whom::Allies
        };
        let is_narrow = |gap: f32| gap > 0.0 && gap <= margin;
        let goes_off_beside = |pending: &Pending| {
            let power = &content[pending.launch.power];
            pending.due == self.context.now
                && pending.winding_up
                && could_hit(&pending.launch.source, power)
                && Zone::of(power, &pending.launch)
                    .is_some_and(|zone| is_narrow(zone.gap_to(body.pos) - body.radius))
        };
        let flies_past = |shot: &Shot| {
            let line = body.pos - shot.pos;
            let is_abreast =
                (0.0..shot.velocity.length_squared()).contains(&line.dot(shot.velocity));
            let aside = || line.dot(shot.velocity.unit().perpendicular()).abs();
            is_abreast
                && is_narrow(aside() - body.radius - shot.radius)
                && could_hit(&shot.source, &content[shot.power])
        };
        self.attacks.pending.iter().any(goes_off_beside)
            || self.attacks.shots.iter().any(flies_past)
    }
}

/// What is thrown is seen in the air, and a head's shots, clouds and saber follow the lane that the head shows.
fn shows_itself(power: &Power, launch: &Launch) -> bool {
    match power.delivery {
        Delivery::Shell { .. } | Delivery::Mine { .. } => true,
        Delivery::Missile { .. } | Delivery::Saber { .. } | Delivery::Field { .. } => {
            // A wild head does not fire the way that it points.
            let is_wild = launch.tags.has(Tag::Random) || launch.tags.has(Tag::Confused);
            launch.mount.is_some() && (!is_wild || matches!(power.delivery, Delivery::Saber { .. }))
        }
        _ => false,
    }
}
