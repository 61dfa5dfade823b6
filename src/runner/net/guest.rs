//! A guest: it sends its player's orders to the host, and repeats on its own world whatever the host has done.

use super::JoinCode;
use super::lead::Lead;
use super::wire::{
    BETWEEN_PACKETS, LARGEST_SAVE, MESSAGES, PATIENCE, PROTOCOL, Parting, SAVES, STAND_IN, Status,
    ToGuest, ToHost, ToStranger, channels, elapsed, version,
};
use crate::base::{PlayerId, Vec2};
use crate::content::Content;
use crate::runner::session::Answer;
use crate::runner::{Deed, Recorder, Run};
use crate::sim::{Command, Controls, Mode, Order, PlayerSetup, World};
use crate::store::{Chunks, FileKind, Home, Save, to_json};
use renet::RenetClient;
use renet_netcode::{
    ClientAuthentication, ConnectToken, NetcodeClientTransport, generate_random_bytes,
};
use std::collections::VecDeque;
use std::mem::discriminant;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::time::Duration;

/// The host's clock runs on from zero, so a token must outlast any game.
const TOKEN_SECONDS: u64 = 1 << 32;
/// The most bytes of messages that may wait to be played.
const MOST_WAITING: usize = 8 << 20;
/// No player gives this many orders between two ticks, so the rest can wait for the next frame.
const MOST_DEEDS_A_TICK: usize = 256;

/// Whether a guest keeps a replay.
pub enum Recording {
    None,
    In(Home),
}

pub struct Guest {
    pub seat: Option<PlayerId>,
    pub status: Status,
    pub parting: Option<Parting>,
    /// How many times its world has differed from the host's.
    pub resyncs: u32,
    client: RenetClient,
    transport: NetcodeClientTransport,
    recording: Recording,
    /// Why nothing more will come. It is told once the rest has been played.
    silence: Option<Parting>,
    has_connected: bool,
    /// The host's, once its first save has come.
    content: Option<&'static Content>,
    expects_save: bool,
    save: Vec<u8>,
    /// Each with its size in bytes.
    waiting: VecDeque<(ToGuest, usize)>,
    waiting_bytes: usize,
    waiting_ticks: u32,
    /// Its world is wrong, so nothing is worth repeating on it.
    is_astray: bool,
    unanswered: VecDeque<Order>,
    answers: Vec<Answer>,
    lead: Lead,
    now: f32,
    sent_at: f32,
}

impl Guest {
    pub fn call(host: SocketAddr, code: &JoinCode, recording: Recording) -> Result<Guest, String> {
        let trouble = |why: &dyn std::fmt::Display| format!("cannot call {host}: {why}");
        let own: IpAddr = match host.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0)).map_err(|why| trouble(&why))?;
        let id = u64::from_le_bytes(generate_random_bytes());
        let zero = Duration::ZERO;
        let mut connect_token = ConnectToken::generate(
            zero,
            PROTOCOL,
            TOKEN_SECONDS,
            id,
            PATIENCE,
            vec![STAND_IN],
            None,
            &code.key(),
        )
        .map_err(|why| trouble(&why))?;
        connect_token.server_addresses[0] = Some(host);
        let authentication = ClientAuthentication::Secure { connect_token };
        let mut guest = Guest {
            seat: None,
            status: Status::default(),
            parting: None,
            resyncs: 0,
            client: RenetClient::new(channels()),
            transport: NetcodeClientTransport::new(zero, authentication, socket)
                .map_err(|why| trouble(&why))?,
            recording,
            silence: None,
            has_connected: false,
            content: None,
            expects_save: false,
            save: Vec::new(),
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            waiting_ticks: 0,
            is_astray: false,
            unanswered: VecDeque::new(),
            answers: Vec::new(),
            lead: Lead::default(),
            now: 0.0,
            sent_at: 0.0,
        };
        guest.tell(&ToHost::Hello(version()));
        Ok(guest)
    }

    pub(super) fn tell(&mut self, message: &ToHost) {
        self.client.send_message(MESSAGES, to_json(message));
    }

    pub fn has_connected(&self) -> bool {
        self.has_connected
    }

    /// Call it until it gives the host's run, or `parting` says why it will not.
    pub fn await_run(&mut self, seconds: f32) -> Option<Run> {
        self.exchange(seconds);
        while !self.expects_save
            && let Some(bytes) = self.client.receive_message(MESSAGES)
        {
            match serde_json::from_slice(&bytes) {
                Ok(ToStranger::World) => self.expects_save = true,
                Ok(ToStranger::Farewell(why)) => self.part(why),
                Err(why) => self.part(Parting::BadData(why.to_string())),
            }
        }
        let run = self.expects_save.then(|| self.take_run()).flatten();
        if run.is_none() {
            self.part_if_silent();
        }
        run
    }

    /// Asks for a seat. `seat` says when it is given.
    pub fn join(&mut self, setup: PlayerSetup) {
        self.tell(&ToHost::Join(setup));
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.tell(&ToHost::Pause(is_paused));
    }

    pub fn order(&mut self, order: Order) {
        // A second click before the first is answered would name whatever has moved into that place since.
        let is_repeat = names_a_place(&order)
            && self
                .unanswered
                .iter()
                .any(|sent| discriminant(sent) == discriminant(&order));
        if self.seat.is_none() || self.parting.is_some() || is_repeat {
            return;
        }
        self.lead.note_sent(&order, self.now);
        if !matches!(order, Order::Steer(_)) {
            self.unanswered.push_back(order.clone());
        }
        self.tell(&ToHost::Order(order));
    }

    pub fn has_unanswered(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn take_answers(&mut self) -> Vec<Answer> {
        std::mem::take(&mut self.answers)
    }

    pub fn latest_controls(&self) -> Option<Controls> {
        self.lead.latest_controls()
    }

    /// From where the world has its hero to where they should be shown.
    pub fn lead(&self, world: &World) -> Vec2 {
        let is_moving = self.status.paused_by.is_none() && self.parting.is_none();
        let seat = self
            .seat
            .filter(|seat| is_moving && seat.index() < world.players().len());
        seat.map_or(Vec2::ZERO, |seat| self.lead.offset(world, seat, self.now))
    }

    /// The host's ticks that have come and are still to be played.
    pub fn ticks_behind(&self) -> u32 {
        self.waiting_ticks
    }

    fn exchange(&mut self, seconds: f32) {
        let elapsed = elapsed(seconds);
        self.now += elapsed.as_secs_f32();
        self.client.update(elapsed);
        // A socket's trouble passes, or else the host times out.
        _ = self.transport.update(elapsed, &mut self.client);
        self.has_connected |= self.client.is_connected();
        if self.client.is_disconnected() {
            let why = if self.has_connected {
                Parting::HostGone
            } else {
                Parting::NoAnswer
            };
            self.silence.get_or_insert(why);
        }
        self.send();
    }

    pub fn send(&mut self) {
        if self.now - self.sent_at >= BETWEEN_PACKETS {
            self.sent_at = self.now;
            _ = self.transport.send_packets(&mut self.client);
        }
    }

    pub fn receive(&mut self, seconds: f32) {
        self.exchange(seconds);
        let Some(content) = self.content else { return };
        while let Some(bytes) = self.client.receive_message(MESSAGES) {
            match content.with_known_ids(|| serde_json::from_slice(&bytes)) {
                Ok(message) => {
                    self.waiting_ticks += ticks_in(&message);
                    self.waiting_bytes += bytes.len();
                    self.waiting.push_back((message, bytes.len()));
                }
                Err(why) => return self.part(Parting::BadData(why.to_string())),
            }
            if self.waiting_bytes > MOST_WAITING {
                return self.part(Parting::TooSlow);
            }
        }
    }

    /// Does whatever comes before the next tick. Returns whether that tick has come.
    pub fn prepare_tick(&mut self, run: &mut Run) -> bool {
        for _ in 0..MOST_DEEDS_A_TICK {
            if self.parting.is_some() {
                return false;
            }
            if self.expects_save {
                let Some(mended) = self.take_run() else { break };
                run.flush();
                *run = mended;
            }
            match self.waiting.front_mut() {
                None => break,
                Some((ToGuest::Deeds(deeds), _)) if !self.is_astray && !deeds.is_empty() => {
                    if matches!(deeds[0], Deed::Ticks(1..)) {
                        return true;
                    }
                    if let Deed::Order(player, order) = deeds.remove(0) {
                        self.repeat(Command { player, order }, run);
                    }
                }
                Some(_) => self.take_message(run),
            }
        }
        if self.waiting.is_empty() || self.expects_save {
            self.part_if_silent();
        }
        false
    }

    /// Plays the next tick, if it has come. Returns whether it had.
    pub fn step(&mut self, run: &mut Run) -> bool {
        if !self.prepare_tick(run) {
            return false;
        }
        if let Some((ToGuest::Deeds(deeds), _)) = self.waiting.front_mut()
            && let Deed::Ticks(left) = &mut deeds[0]
        {
            *left -= 1;
            self.waiting_ticks -= 1;
        }
        run.step();
        true
    }

    fn repeat(&mut self, command: Command, run: &mut Run) {
        if Some(command.player) == self.seat {
            self.lead.note_returned(&command.order, self.now);
        }
        if run.command(command).is_err() {
            self.ask_for_world();
        }
    }

    fn take_message(&mut self, run: &mut Run) {
        let Some((message, size)) = self.waiting.pop_front() else {
            return;
        };
        self.waiting_bytes -= size;
        self.waiting_ticks -= ticks_in(&message);
        match message {
            ToGuest::World => self.expects_save = true,
            ToGuest::Digest(digest) if !self.is_astray && digest != run.world.digest().total() => {
                self.ask_for_world();
            }
            ToGuest::Deeds(_) | ToGuest::Digest(_) => {}
            ToGuest::Seat(seat) => self.seat = Some(seat),
            ToGuest::Status(status) => self.status = status,
            ToGuest::Farewell(why) => self.part(why),
            ToGuest::Answer(verdict) => {
                if let Some(player) = self.seat
                    && let Some(order) = self.unanswered.pop_front()
                {
                    if let Err(refusal) = verdict {
                        self.lead.note_refused(&order);
                        run.world.tell_refusal(player, refusal);
                    }
                    self.answers.push(Answer {
                        player,
                        order,
                        verdict,
                    });
                }
            }
        }
    }

    fn ask_for_world(&mut self) {
        self.is_astray = true;
        self.resyncs += 1;
        self.tell(&ToHost::Mend);
    }

    /// The run in the save that is on its way, once all of it has come. It is read like any save from a file.
    fn take_run(&mut self) -> Option<Run> {
        loop {
            let piece = self.client.receive_message(SAVES)?;
            if piece.is_empty() {
                break;
            }
            self.save.extend(piece);
            if self.save.len() > LARGEST_SAVE {
                self.part(Parting::BadData(format!(
                    "it is over {} MB",
                    LARGEST_SAVE >> 20
                )));
                return None;
            }
        }
        let bytes = std::mem::take(&mut self.save);
        let read =
            Chunks::parse(&bytes[..], FileKind::Save).and_then(|file| Save::from_chunks(&file));
        let world = read.map(|save| save.world).map_err(|why| why.to_string());
        let world = world.and_then(|world| self.check_sameness(world));
        let world = world.map_err(|why| self.part(Parting::BadData(why))).ok()?;
        self.content = Some(world.content());
        self.expects_save = false;
        self.is_astray = false;
        self.lead.forget();
        let recorder = match &self.recording {
            Recording::In(home) => Some(Recorder::as_guest(&world, home)),
            Recording::None => None,
        };
        Some(Run::new(world, recorder))
    }

    /// Whatever has been read or shown so far relies on these.
    fn check_sameness(&self, world: World) -> Result<World, String> {
        let has_its_content = self
            .content
            .is_none_or(|content| content.is_same_as(world.content()));
        let has_its_seat = self
            .seat
            .is_none_or(|seat| seat.index() < world.players().len());
        let is_the_run = has_its_content && has_its_seat && world.setup().mode == Mode::Run;
        is_the_run
            .then_some(world)
            .ok_or_else(|| "it is another run".into())
    }

    fn part_if_silent(&mut self) {
        if let Some(why) = self.silence.take() {
            self.part(why);
        }
    }

    fn part(&mut self, why: Parting) {
        self.parting.get_or_insert(why);
        self.transport.disconnect();
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.transport.disconnect();
    }
}

/// In the deck, the bag or an offer.
fn names_a_place(order: &Order) -> bool {
    matches!(
        order,
        Order::Play(..)
            | Order::SalvageCard(_)
            | Order::DropCard(_)
            | Order::Choose(_)
            | Order::Wear(_)
            | Order::DropGear(_)
            | Order::SalvageGear(_)
    )
}

fn ticks_in(message: &ToGuest) -> u32 {
    let ticks = |deed: &Deed| match deed {
        Deed::Ticks(ticks) => u32::from(*ticks),
        Deed::Order(..) => 0,
    };
    match message {
        ToGuest::Deeds(deeds) => deeds.iter().map(ticks).sum(),
        _ => 0,
    }
}
