//! Keeping your own side's fire fair: what would strike a player at once is announced first, and homing lets them be.

use crate::base::Ticks;
use crate::content::{Delivery, Moment, Power, Whom};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::view::FieldView;
use crate::sim::model::attacks::{Launch, Pending, Shot};
use crate::sim::model::body::{Body, Side};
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
        let Some(rules) = &self.rules().own_fire else {
            return Ticks(0);
        };
        let power = &self.content()[launch.power];
        let source = &launch.source;
        let is_harmful = matches!(power.whom, Whom::Foes | Whom::Everyone)
            && (power.damage.is_some() || !power.on_hit.is_empty());
        if source.side != Side::Keepers
            || !source.crossfire
            || !is_harmful
            || shows_itself(power, launch)
        {
            return Ticks(0);
        }
        let is_near = Zone::of(power, launch)
            .is_some_and(|zone| self.view().has_player_near(zone, rules.margin.0));
        if is_near {
            rules.warning.ticks()
        } else {
            Ticks(0)
        }
    }

    /// Whether a shot is so near to a player on its own side that it may not turn.
    #[inline]
    pub(super) fn must_fly_straight(&self, shot: &Shot) -> bool {
        let Some(rules) = &self.rules().own_fire else {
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
        if self.rules().own_fire.is_some() && launch.source.side == Side::Keepers {
            launch.source.crossfire = false;
        }
        launch
    }

    /// Sets off the triggers of each player who stands just outside an announced attack that is about to go off.
    pub fn notice_near_misses(&mut self) {
        let Some(rules) = &self.rules().own_fire else {
            return;
        };
        let content = self.content();
        for id in self.players.ids() {
            let body = self.view().body_of(id);
            let just_misses = |pending: &Pending| {
                let source = &pending.launch.source;
                let is_hostile = source.side == Side::Horde || source.crossfire;
                let gap = || {
                    Zone::of(&content[pending.launch.power], &pending.launch)
                        .map(|zone| zone.gap_to(body.pos) - body.radius)
                };
                pending.due == self.context.now
                    && pending.winding_up
                    && is_hostile
                    && gap().is_some_and(|gap| gap > 0.0 && gap <= rules.margin.0)
            };
            if body.is_alive() && self.attacks.pending.iter().any(just_misses) {
                let target = ActionTarget::on(body);
                self.fire_triggers(target.body, Moment::NearMiss, target, None);
            }
        }
    }
}

/// What is thrown is seen in the air, and a head's shots, clouds and saber follow the lane that the head shows.
fn shows_itself(power: &Power, launch: &Launch) -> bool {
    match power.delivery {
        Delivery::Shell { .. } | Delivery::Mine { .. } => true,
        Delivery::Missile { .. } | Delivery::Saber { .. } | Delivery::Field { .. } => {
            launch.mount.is_some()
        }
        _ => false,
    }
}
