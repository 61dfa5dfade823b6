//! One guest as the host sees it: what it may still send, and what waits to be sent to it.

use super::wire::{CHANNEL_MEMORY, MESSAGES, PIECE, Parting, SAVES, ToGuest};
use crate::base::PlayerId;
use crate::sim::World;
use crate::store::{Save, to_json};
use renet::{Bytes, ClientId, RenetServer};
use std::collections::VecDeque;
use std::thread::JoinHandle;

/// renet sends all that it is given, however slow the line, so it gets no more than this many unanswered bytes.
const MESSAGES_IN_FLIGHT: usize = 4 << 10;
const SAVE_IN_FLIGHT: usize = 24 << 10;
/// About a minute and a half of play.
const MOST_WAITING: usize = 4000;
/// More than a player can send. What comes faster waits, until its channel overflows and it is cut off.
const MESSAGES_A_SECOND: f32 = 90.0;

pub struct Peer {
    pub id: ClientId,
    pub seat: Option<PlayerId>,
    /// In the host's seconds, like the times below.
    pub came_at: f32,
    /// When it was last sent the world. Until then it is told nothing of the run.
    pub world_at: Option<f32>,
    pub wants_world: bool,
    pub paused_at: Option<f32>,
    pub dismissed_at: Option<f32>,
    allowance: f32,
    messages: VecDeque<Bytes>,
    packing: Option<JoinHandle<Vec<u8>>>,
    pieces: VecDeque<Vec<u8>>,
}

impl Peer {
    pub fn new(id: ClientId, now: f32) -> Peer {
        Peer {
            id,
            seat: None,
            came_at: now,
            world_at: None,
            wants_world: false,
            paused_at: None,
            dismissed_at: None,
            allowance: MESSAGES_A_SECOND,
            messages: VecDeque::new(),
            packing: None,
            pieces: VecDeque::new(),
        }
    }

    /// As many of its messages as its allowance covers.
    pub fn receive(&mut self, server: &mut RenetServer, seconds: f32) -> Vec<Bytes> {
        self.allowance = (self.allowance + seconds * MESSAGES_A_SECOND).min(MESSAGES_A_SECOND);
        let waiting = std::iter::from_fn(|| server.receive_message(self.id, MESSAGES));
        let taken: Vec<_> = waiting.take(self.allowance as usize).collect();
        self.allowance -= taken.len() as f32;
        taken
    }

    pub fn tell(&mut self, message: &ToGuest) {
        if self.dismissed_at.is_none() {
            self.messages.push_back(to_json(message).into());
        }
    }

    pub fn dismiss(&mut self, why: Parting, now: f32) {
        self.tell(&ToGuest::Farewell(why));
        self.dismissed_at.get_or_insert(now);
    }

    pub fn is_far_behind(&self) -> bool {
        self.messages.len() > MOST_WAITING
    }

    #[cfg(test)]
    pub fn is_packing(&self) -> bool {
        self.packing
            .as_ref()
            .is_some_and(|packing| !packing.is_finished())
    }

    pub fn is_being_sent_a_world(&self) -> bool {
        self.packing.is_some() || !self.pieces.is_empty()
    }

    /// The save is packed on another thread, so that no frame waits for it.
    pub fn send_world(&mut self, world: &World, now: f32) {
        let world = world.clone();
        self.packing = Some(std::thread::spawn(move || Save::bytes_of(&world)));
        self.world_at = Some(now);
        self.wants_world = false;
        self.tell(&ToGuest::World);
    }

    /// Hands renet as much as the line has room for.
    pub fn feed(&mut self, server: &mut RenetServer) {
        if let Some(packing) = self.packing.take_if(|packing| packing.is_finished()) {
            let save = packing.join().unwrap_or_default();
            self.pieces.extend(save.chunks(PIECE).map(Vec::from));
            self.pieces.push_back(Vec::new());
        }
        while self.in_flight(server, MESSAGES) < MESSAGES_IN_FLIGHT
            && let Some(message) = self.messages.pop_front()
        {
            server.send_message(self.id, MESSAGES, message);
        }
        while self.in_flight(server, SAVES) < SAVE_IN_FLIGHT
            && let Some(piece) = self.pieces.pop_front()
        {
            server.send_message(self.id, SAVES, piece);
        }
    }

    fn in_flight(&self, server: &RenetServer, channel: u8) -> usize {
        CHANNEL_MEMORY - server.channel_available_memory(self.id, channel)
    }
}
