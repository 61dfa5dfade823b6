//! Players joining, leaving and returning, and the orb's light raising the fallen.

use crate::base::{DT, PlayerId, Vec2};
use crate::sim::field::obstacles::Mover;
use crate::sim::hero::orb::gold_orb_fitting;
use crate::sim::model::command::{Controls, SeatOrder};
use crate::sim::model::event::Event;
use crate::sim::model::refusal::{Refusal, Verdict, require};
use crate::sim::world::World;

pub const MOST_KEEPERS: usize = 4;

impl World {
    pub(super) fn check_seating(&self, order: &SeatOrder) -> Verdict {
        let players = &self.state.players;
        let is_away = |id: &PlayerId| players.get(*id).map(|player| player.is_away);
        match order {
            SeatOrder::Add(_) => require(players.all().len() < MOST_KEEPERS, Refusal::TeamFull),
            SeatOrder::Leave(id) => {
                let can_leave = is_away(id) == Some(false) && players.present().count() > 1;
                require(can_leave, Refusal::NoTeammate)
            }
            SeatOrder::Return(id) => require(is_away(id) == Some(true), Refusal::NoTeammate),
        }
    }

    pub(super) fn commit_seating(&mut self, order: SeatOrder) {
        match order {
            SeatOrder::Add(setup) => {
                let id = PlayerId(self.state.players.all().len() as u8);
                self.admit(&setup);
                let state = &mut self.state;
                state.setup.players.push(*setup);
                let fitting = gold_orb_fitting(self.content, &state.players);
                state
                    .bodies
                    .body_mut(state.orb.body)
                    .wear(self.content, fitting);
                self.bring_to_orb(id);
                self.events.push(Event::Joined(id));
            }
            SeatOrder::Leave(id) => {
                let state = &mut self.state;
                let player = &mut state.players[id];
                player.is_away = true;
                player.controls = Controls {
                    aim: player.controls.aim,
                    ..Controls::default()
                };
                state.bodies[player.body].health = 0.0;
                state.orb.carrier.take_if(|carrier| *carrier == id);
                self.events.push(Event::Left(id));
                // With nobody left to bring them the light, the fallen are brought to it.
                let team: Vec<_> = self.state.players.ids().collect();
                if !team.iter().any(|&each| self.body_of(each).is_alive()) {
                    for each in team {
                        self.bring_to_orb(each);
                    }
                }
            }
            SeatOrder::Return(id) => {
                // They come back fallen, so that leaving is no way out of danger.
                self.state.players[id].is_away = false;
                self.bring_to_orb(id);
                if self.rules().team.is_none() {
                    self.stand_up(id, 1.0);
                }
                self.events.push(Event::Joined(id));
            }
        }
    }

    fn bring_to_orb(&mut self, id: PlayerId) {
        let beside = self.gold_orb().pos + Vec2::from_angle(f32::from(id.0) * 2.0) * 1.5;
        let at = self.field.obstacles.nearest_room(beside, Mover::Player);
        let body = &mut self.state.bodies[self.state.players[id].body];
        body.pos = at;
        body.stride = Vec2::ZERO;
    }

    pub(super) fn raise_the_fallen(&mut self) {
        let Some(rules) = &self.rules().team else {
            return;
        };
        for id in self.state.players.ids() {
            let body = self.body_of(id);
            let is_lit =
                !self.state.orb.is_dark() && body.pos.is_within(self.aura(), self.gold_orb().pos);
            let is_rising = is_lit && !body.is_alive() && self.state.outcome.is_none();
            let player = &mut self.state.players[id];
            if !is_rising || player.is_away {
                player.raised = 0.0;
                continue;
            }
            player.raised += DT / rules.raising.0;
            if player.raised >= 1.0 {
                player.raised = 0.0;
                player.shielded_until = self.state.now + rules.raised_shelter.ticks();
                self.stand_up(id, rules.raised_health.0);
                self.events.push(Event::Raised(id));
            }
        }
    }

    fn stand_up(&mut self, id: PlayerId, health_share: f32) {
        let mut body = self.state.bodies.body_mut(self.state.players[id].body);
        body.statuses_mut().clear();
        body.refresh(self.content);
        body.health = (body.max_health * health_share).max(1.0);
    }

    /// For a refusal that was decided on another machine.
    pub fn tell_refusal(&mut self, player: PlayerId, refusal: Refusal) {
        self.events.push(Event::Refused(player, refusal));
    }
}
