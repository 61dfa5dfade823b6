//! A session that is shared with other machines.

use super::{Occupant, Session, try_step};
use crate::base::{PlayerId, Vec2};
use crate::runner::net::{Guest, Host, Parting, Status};
use crate::runner::{Bot, Deed, Run};
use crate::sim::{Command, Controls, Order, SeatOrder};

/// A guest keeps about this many of the host's ticks in hand, so that an uneven line shows an even game.
const TICKS_IN_HAND: f32 = 3.0;
/// Each tick more or less than that changes its pace by this share.
const HASTE_A_TICK: f32 = 0.03;
/// With more than this in hand it plays them at once, but no more than the second in a frame.
const FAR_BEHIND: u32 = 20;
const MOST_CATCHING_UP: u32 = 40;

pub enum Link {
    Alone,
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Session {
    /// The first player is the host's. The others are away until their guests come.
    pub fn hosted(run: Run, host: Host) -> Session {
        let mut session = Session::new(run);
        session.send_teammates_away();
        session.run.journal = Some(Vec::new());
        session.link = Link::Host(Box::new(host));
        session
    }

    pub fn as_guest(run: Run, guest: Guest) -> Session {
        let mut session = Session::new(run);
        session.link = Link::Guest(Box::new(guest));
        session
    }

    pub fn send_teammates_away(&mut self) {
        let present = self
            .world()
            .players()
            .iter()
            .skip(1)
            .filter(|player| !player.is_away);
        for seat in present.map(|player| player.id).collect::<Vec<_>>() {
            let order = Order::Seat(SeatOrder::Leave(seat));
            _ = self.run.command(Command {
                player: PlayerId(0),
                order,
            });
        }
    }

    pub fn host(&self) -> Option<&Host> {
        match &self.link {
            Link::Host(host) => Some(host),
            _ => None,
        }
    }

    pub fn guest(&self) -> Option<&Guest> {
        match &self.link {
            Link::Guest(guest) => Some(guest),
            _ => None,
        }
    }

    pub fn guest_mut(&mut self) -> Option<&mut Guest> {
        match &mut self.link {
            Link::Guest(guest) => Some(guest),
            _ => None,
        }
    }

    /// A guest's seat, once its world has that player.
    pub fn given_seat(&self) -> Option<PlayerId> {
        self.guest()?
            .seat
            .filter(|seat| seat.index() < self.seats.len())
    }

    /// None unless it is shared.
    pub fn status(&self) -> Option<Status> {
        let hosts = self.host().map(Host::status);
        hosts.or(self.guest().map(|guest| guest.status))
    }

    pub fn parting(&self) -> Option<&Parting> {
        self.guest()?.parting.as_ref()
    }

    /// Only a host begins a run.
    pub fn begin(&mut self) {
        if let Link::Host(host) = &mut self.link {
            host.begin();
        }
    }

    /// Only a host finishes one.
    pub fn finish(&mut self) {
        if let Link::Host(host) = &mut self.link {
            host.finish(&mut self.run);
        }
    }

    pub fn pause_all(&mut self, by: PlayerId, is_paused: bool) {
        match &mut self.link {
            Link::Host(host) => host.pause(is_paused.then_some(by)),
            Link::Guest(guest) => guest.pause(is_paused),
            Link::Alone => {}
        }
    }

    /// What a player holds down, counting the orders that are still under way.
    pub fn controls_of(&self, player: PlayerId) -> Controls {
        let under_way = self.guest().and_then(Guest::latest_controls);
        under_way.unwrap_or(self.world().player(player).controls)
    }

    /// From where the world has a guest's hero to where they should be shown.
    pub fn lead(&self) -> Vec2 {
        self.guest()
            .map_or(Vec2::ZERO, |guest| guest.lead(self.world()))
    }

    /// Returns the game seconds that passed.
    pub(super) fn advance_shared(&mut self, real_seconds: f32) -> f32 {
        let began = self.world().now();
        let pace = self.pace();
        match &mut self.link {
            Link::Host(host) => {
                host.receive(&mut self.run, real_seconds);
                let status = host.status();
                if status.has_begun && status.paused_by.is_none() {
                    self.clock.advance(real_seconds * pace, || {
                        self.run.world.now() < host.last_tick
                            && try_step(&mut self.run, &mut self.script, &self.seats, false)
                    });
                }
                host.send(&mut self.run);
            }
            Link::Guest(guest) => {
                guest.receive(real_seconds);
                let occupant = guest.seat.and_then(|seat| self.seats.get(seat.index()));
                let occupant = occupant.map(|seat| (seat.player, seat.occupant));
                let step = |guest: &mut Guest, run: &mut Run| {
                    let has_stepped = guest.step(run);
                    if let (true, Some((player, Occupant::Bot(bot)))) = (has_stepped, occupant) {
                        act_from_afar(bot, player, guest, run);
                    }
                    has_stepped
                };
                for _ in 0..guest
                    .ticks_behind()
                    .saturating_sub(FAR_BEHIND)
                    .min(MOST_CATCHING_UP)
                {
                    step(guest, &mut self.run);
                }
                let haste = 1.0 + (guest.ticks_behind() as f32 - TICKS_IN_HAND) * HASTE_A_TICK;
                self.clock
                    .advance(real_seconds * haste, || step(guest, &mut self.run));
                guest.prepare_tick(&mut self.run);
                guest.send();
                for answer in guest.take_answers() {
                    if let Some(seat) = self.seats.get_mut(answer.player.index()) {
                        seat.answers.push(answer);
                    }
                }
            }
            Link::Alone => {}
        }
        self.add_seats();
        (self.world().now() - began).seconds()
    }
}

/// A guest's bot tries its orders on a copy of the world, and sends those that work.
fn act_from_afar(bot: Bot, player: PlayerId, guest: &mut Guest, run: &Run) {
    let is_up_to_date =
        guest.ticks_behind() <= FAR_BEHIND + MOST_CATCHING_UP && !guest.has_unanswered();
    if !is_up_to_date || !bot.is_due(run.world.now()) {
        return;
    }
    let mut copy = Run::unrecorded(run.world.clone());
    copy.journal = Some(Vec::new());
    bot.act_for(player, &mut copy);
    for deed in copy.journal.into_iter().flatten() {
        if let Deed::Order(_, order) = deed {
            guest.order(order);
        }
    }
}
