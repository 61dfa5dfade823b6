//! The host: it lets guests in, carries out their orders among its own, and tells them all that it does. It never waits.

use super::JoinCode;
use super::peer::Peer;
use super::wire::{
    BETWEEN_PACKETS, LARGEST_FROM_GUEST, PATIENCE, PROTOCOL, Parting, STAND_IN, Status, ToGuest,
    ToHost, channels, elapsed, version,
};
use crate::base::{PlayerId, TICKS_PER_SECOND, Ticks};
use crate::runner::Run;
use crate::sim::{Command, MOST_KEEPERS, Order, PlayerSetup, SeatOrder, Verdict};
use renet::{RenetServer, ServerEvent};
use renet_netcode::{NetcodeServerTransport, ServerAuthentication, ServerConfig};
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

const HOST: PlayerId = PlayerId(0);
/// More than there are seats, so that one too many can be told so.
const MOST_CONNECTIONS: usize = 8;
/// The rest are in seconds.
const BETWEEN_WORLDS: f32 = 3.0;
const BETWEEN_PAUSES: f32 = 5.0;
/// A guest that is dismissed hangs up by itself. This is for one that does not.
const LONGEST_FAREWELL: f32 = 10.0;
/// A seat that has been silent for this long goes to whoever asks for it by name: their game has crashed.
const SILENCE: Duration = Duration::from_millis(1500);

pub struct Host {
    pub address: SocketAddr,
    pub code: JoinCode,
    /// How many times a guest's world has differed.
    pub resyncs: u32,
    /// The run goes no further than this.
    pub last_tick: Ticks,
    status: Status,
    is_finished: bool,
    server: RenetServer,
    transport: NetcodeServerTransport,
    peers: Vec<Peer>,
    now: f32,
    sent_at: f32,
    digested_at: Ticks,
}

impl Host {
    pub fn listen(address: SocketAddr, code: JoinCode) -> Result<Host, String> {
        let trouble = |why: std::io::Error| format!("cannot listen on {address}: {why}");
        let socket = UdpSocket::bind(address).map_err(trouble)?;
        let address = socket.local_addr().map_err(trouble)?;
        let config = ServerConfig {
            // Both ends count from zero, so that a wrong clock cannot spoil a token.
            current_time: Duration::ZERO,
            max_clients: MOST_CONNECTIONS,
            protocol_id: PROTOCOL,
            public_addresses: vec![STAND_IN],
            authentication: ServerAuthentication::Secure {
                private_key: code.key(),
            },
        };
        Ok(Host {
            address,
            code,
            resyncs: 0,
            last_tick: Ticks(u32::MAX),
            status: Status::default(),
            is_finished: false,
            server: RenetServer::new(channels()),
            transport: NetcodeServerTransport::new(config, socket).map_err(trouble)?,
            peers: Vec::new(),
            now: 0.0,
            sent_at: 0.0,
            digested_at: Ticks(0),
        })
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn begin(&mut self) {
        self.status.has_begun = true;
        self.tell_all(&ToGuest::Status(self.status));
    }

    /// Anyone may end anyone's pause.
    pub fn pause(&mut self, by: Option<PlayerId>) {
        self.status.paused_by = by;
        self.tell_all(&ToGuest::Status(self.status));
    }

    #[cfg(test)]
    pub fn is_packing(&self) -> bool {
        self.peers.iter().any(Peer::is_packing)
    }

    pub fn has_guests(&self) -> bool {
        !self.peers.is_empty()
    }

    /// Tells the guests that the run goes no further. They hang up once they have played to its end.
    pub fn finish(&mut self, run: &mut Run) {
        self.publish(run);
        self.is_finished = true;
        self.last_tick = run.world.now();
        for peer in &mut self.peers {
            peer.dismiss(Parting::Finished, self.now);
        }
    }

    pub fn receive(&mut self, run: &mut Run, seconds: f32) {
        let elapsed = elapsed(seconds);
        self.now += elapsed.as_secs_f32();
        self.server.update(elapsed);
        // A socket's trouble passes, or else the guests time out.
        _ = self.transport.update(elapsed, &mut self.server);
        while let Some(event) = self.server.get_event() {
            match event {
                ServerEvent::ClientConnected { client_id } => {
                    self.peers.push(Peer::new(client_id, self.now))
                }
                ServerEvent::ClientDisconnected { client_id, .. } => {
                    if let Some(place) = self.peers.iter().position(|peer| peer.id == client_id) {
                        self.unseat(place, run);
                        self.peers.remove(place);
                    }
                }
            }
        }
        self.empty_abandoned_seats(run);
        for place in 0..self.peers.len() {
            for bytes in self.peers[place].receive(&mut self.server, seconds) {
                if self.peers[place].dismissed_at.is_none()
                    && let Err(why) = self.hear(place, &bytes, run)
                {
                    self.peers[place].dismiss(why, self.now);
                    self.unseat(place, run);
                }
            }
            self.look_after(place, run);
        }
    }

    fn hear(&mut self, place: usize, bytes: &[u8], run: &mut Run) -> Result<(), Parting> {
        if bytes.len() > LARGEST_FROM_GUEST {
            return Err(Parting::Unruly);
        }
        let read = run
            .world
            .content()
            .with_known_ids(|| serde_json::from_slice(bytes));
        let peer = &mut self.peers[place];
        let is_greeted = peer.world_at.is_some();
        match (read.map_err(|_| Parting::Unruly)?, peer.seat) {
            (ToHost::Hello(theirs), _) if theirs != version() => return Err(Parting::OtherVersion),
            (ToHost::Hello(_), _) if self.is_finished => return Err(Parting::HostGone),
            (ToHost::Hello(_), _) if !is_greeted => peer.wants_world = true,
            (ToHost::Mend, _) if is_greeted => {
                self.resyncs += u32::from(!peer.wants_world);
                peer.wants_world = true;
            }
            (ToHost::Join(setup), None) if is_greeted => {
                let seat = self.seat_for(setup, run).ok_or(Parting::Full)?;
                self.publish(run);
                self.peers[place].seat = Some(seat);
                self.peers[place].tell(&ToGuest::Seat(seat));
            }
            (ToHost::Order(Order::Seat(_)), _) => return Err(Parting::Unruly),
            (ToHost::Order(order), Some(player)) => {
                let wants_answer = !matches!(order, Order::Steer(_));
                let verdict = run.command(Command { player, order });
                if wants_answer {
                    self.publish(run);
                    self.peers[place].tell(&ToGuest::Answer(verdict));
                }
            }
            (ToHost::Pause(false), Some(_)) => self.pause(None),
            (ToHost::Pause(true), Some(player)) => {
                if peer
                    .paused_at
                    .is_none_or(|at| self.now - at > BETWEEN_PAUSES)
                {
                    peer.paused_at = Some(self.now);
                    self.pause(Some(player));
                }
            }
            _ => return Err(Parting::Unruly),
        }
        Ok(())
    }

    /// Their own old seat, or else a new one, or else anyone's that is empty.
    fn seat_for(&mut self, mut setup: PlayerSetup, run: &mut Run) -> Option<PlayerId> {
        setup.name = PlayerSetup::tidy_name(&setup.name);
        for place in 0..self.peers.len() {
            let peer = &self.peers[place];
            let is_namesake = peer
                .seat
                .is_some_and(|seat| run.world.setup().players[seat.index()].name == setup.name);
            let silence = self.transport.time_since_last_received_packet(peer.id);
            if is_namesake && silence.is_some_and(|silence| silence > SILENCE) {
                self.server.disconnect(peer.id);
                self.unseat(place, run);
            }
        }
        let world = &run.world;
        let empty = || {
            world
                .players()
                .iter()
                .filter(|player| player.is_away)
                .map(|player| player.id)
        };
        let own = empty().find(|seat| world.setup().players[seat.index()].name == setup.name);
        let seats = world.players().len();
        let anyones = if seats < MOST_KEEPERS {
            None
        } else {
            empty().next()
        };
        let (seat, order) = match own.or(anyones) {
            Some(seat) => (seat, SeatOrder::Return(seat)),
            None => (PlayerId(seats as u8), SeatOrder::Add(Box::new(setup))),
        };
        change_seats(run, order).ok().map(|()| seat)
    }

    fn unseat(&mut self, place: usize, run: &mut Run) {
        let Some(seat) = self.peers[place].seat.take() else {
            return;
        };
        self.empty_abandoned_seats(run);
        if self.status.paused_by == Some(seat) {
            self.pause(None);
        }
    }

    /// Once the run is over everyone must be left with the same world, so this waits in case it is played on.
    fn empty_abandoned_seats(&self, run: &mut Run) {
        if self.is_finished || run.world.outcome().is_some() {
            return;
        }
        for seat in (1..run.world.players().len() as u8).map(PlayerId) {
            let is_taken = self.peers.iter().any(|peer| peer.seat == Some(seat));
            if !is_taken && !run.world.player(seat).is_away {
                _ = change_seats(run, SeatOrder::Leave(seat));
            }
        }
    }

    fn look_after(&mut self, place: usize, run: &mut Run) {
        let now = self.now;
        let peer = &mut self.peers[place];
        let is_mute = peer.world_at.is_none() && now - peer.came_at > PATIENCE as f32;
        if is_mute
            || peer
                .dismissed_at
                .is_some_and(|at| now - at > LONGEST_FAREWELL)
        {
            return self.server.disconnect(peer.id);
        }
        if peer.is_far_behind() {
            peer.dismiss(Parting::TooSlow, now);
            return self.unseat(place, run);
        }
        let is_due = peer.world_at.is_none_or(|at| now - at > BETWEEN_WORLDS);
        if peer.wants_world
            && is_due
            && !peer.is_being_sent_a_world()
            && peer.dismissed_at.is_none()
        {
            self.publish(run);
            self.peers[place].send_world(&run.world, now);
            self.peers[place].tell(&ToGuest::Status(self.status));
        }
    }

    pub fn send(&mut self, run: &mut Run) {
        if self.now - self.sent_at < BETWEEN_PACKETS {
            return;
        }
        self.sent_at = self.now;
        self.publish(run);
        for peer in &mut self.peers {
            peer.feed(&mut self.server);
        }
        self.transport.send_packets(&mut self.server);
    }

    /// Tells the guests what has been done to the world since they were last told.
    fn publish(&mut self, run: &mut Run) {
        let deeds = run.journal.replace(Vec::new()).unwrap_or_default();
        if !deeds.is_empty() {
            self.tell_all(&ToGuest::Deeds(deeds));
        }
        if self.has_guests() && run.world.now() - self.digested_at >= Ticks(TICKS_PER_SECOND) {
            self.digested_at = run.world.now();
            self.tell_all(&ToGuest::Digest(run.world.digest().total()));
        }
    }

    fn tell_all(&mut self, message: &ToGuest) {
        for peer in self.peers.iter_mut().filter(|peer| peer.world_at.is_some()) {
            peer.tell(message);
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.transport.disconnect_all(&mut self.server);
    }
}

fn change_seats(run: &mut Run, order: SeatOrder) -> Verdict {
    run.command(Command {
        player: HOST,
        order: Order::Seat(order),
    })
}
