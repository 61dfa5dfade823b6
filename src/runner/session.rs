//! A run in real time, with a seat for each player. It decides when time passes and in what order commands apply.

mod team;
#[cfg(test)]
mod tests;

use super::scenario::Staged;
use super::{Bot, Clock, Run};
use crate::base::PlayerId;
use crate::sim::{Command, Event, Order, Verdict, World};
use team::Link;

const MOST_TICKS_A_FRAME: f32 = 8.0;

/// Who gives a player's orders.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Occupant {
    /// Nobody: the player stands idle, or follows a scenario's script.
    Empty,
    Window,
    Bot(Bot),
}

/// How an order that was sent from a seat went.
#[derive(Debug, PartialEq)]
pub struct Answer {
    pub player: PlayerId,
    pub order: Order,
    pub verdict: Verdict,
}

struct Seat {
    player: PlayerId,
    occupant: Occupant,
    /// The game seconds to a real second that its occupant has asked for, if any.
    pace: Option<f32>,
    answers: Vec<Answer>,
}

impl Seat {
    fn new(player: PlayerId, occupant: Occupant) -> Seat {
        Seat {
            player,
            occupant,
            pace: None,
            answers: Vec::new(),
        }
    }
}

pub struct Session {
    run: Run,
    /// A scenario's commands that are still to come.
    script: Staged,
    /// One for each player, in the world's order.
    seats: Vec<Seat>,
    queue: Vec<Command>,
    clock: Clock,
    link: Link,
}

impl Session {
    /// Every seat starts empty.
    pub fn new(run: Run) -> Session {
        Session::scripted(run, Staged::default())
    }

    pub fn scripted(run: Run, script: Staged) -> Session {
        let mut session = Session {
            run,
            script,
            seats: Vec::new(),
            queue: Vec::new(),
            clock: Clock::new(MOST_TICKS_A_FRAME),
            link: Link::Alone,
        };
        session.add_seats();
        session
    }

    /// For the players who have none yet.
    fn add_seats(&mut self) {
        let newcomers = self.run.world.players().iter().skip(self.seats.len());
        self.seats
            .extend(newcomers.map(|player| Seat::new(player.id, Occupant::Empty)));
    }

    pub fn world(&self) -> &World {
        &self.run.world
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    #[cfg(test)]
    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    /// Gives a player's seat to a new occupant. Panics if the world has no such player.
    pub fn seat(&mut self, player: PlayerId, occupant: Occupant) {
        self.seats[player.index()] = Seat::new(player, occupant);
    }

    /// Asks for so many game seconds to a real second, until further notice. The slowest request holds, so 0 pauses everyone.
    pub fn request_pace(&mut self, player: PlayerId, pace: f32) {
        self.seats[player.index()].pace = Some(pace);
    }

    /// The first player whose choice of a boon holds time. An empty seat would never choose, and a bot does so within the tick.
    pub fn waiting_for(&self) -> Option<PlayerId> {
        if self.is_shared() {
            return None;
        }
        waiting_for(&self.seats, self.world())
    }

    /// Then time waits for nobody.
    pub fn is_shared(&self) -> bool {
        !matches!(self.link, Link::Alone)
    }

    fn pace(&self) -> f32 {
        if self.waiting_for().is_some() {
            return 0.0;
        }
        let requests = self.seats.iter().filter_map(|seat| seat.pace);
        requests.reduce(f32::min).unwrap_or(1.0)
    }

    /// Queues an order. Its verdict comes back through `take_answers`.
    pub fn send(&mut self, player: PlayerId, order: Order) {
        self.queue.push(Command { player, order });
    }

    /// Carries out the queued orders as they were sent. That needs no tick, so it works while time is held.
    pub fn apply_queue(&mut self) {
        for command in self.queue.drain(..) {
            if let Link::Guest(guest) = &mut self.link {
                guest.order(command.order);
                continue;
            }
            let verdict = self.run.command(command.clone());
            if let Some(seat) = self.seats.get_mut(command.player.index()) {
                seat.answers.push(Answer {
                    player: command.player,
                    order: command.order,
                    verdict,
                });
            }
        }
    }

    /// Applies the queue, and plays as many ticks as so many real seconds are worth. Returns the game seconds that passed.
    pub fn advance(&mut self, real_seconds: f32) -> f32 {
        self.apply_queue();
        if self.is_shared() {
            return self.advance_shared(real_seconds);
        }
        let seconds = real_seconds * self.pace();
        self.clock.advance(seconds, || {
            try_step(&mut self.run, &mut self.script, &self.seats, true)
        });
        seconds
    }

    /// Plays up to so many ticks at once, whatever the pace.
    pub fn fast_forward(&mut self, ticks: u32) {
        self.apply_queue();
        for _ in 0..ticks {
            if !try_step(&mut self.run, &mut self.script, &self.seats, true) {
                break;
            }
        }
    }

    /// How much of the last tick's movement is still to be shown.
    pub fn lag(&self) -> f32 {
        self.clock.lag()
    }

    /// What has happened in the world since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.run.world.take_events()
    }

    /// The verdicts on one player's orders since the last call.
    pub fn take_answers(&mut self, player: PlayerId) -> Vec<Answer> {
        std::mem::take(&mut self.seats[player.index()].answers)
    }

    /// Applies the queue, waits until everything is on disk, and returns where the replay is, if one is recorded.
    pub fn flush(&mut self) -> Option<Result<std::path::PathBuf, String>> {
        self.apply_queue();
        self.run.flush()
    }
}

fn waiting_for(seats: &[Seat], world: &World) -> Option<PlayerId> {
    if !world.rules().boons.stops_time {
        return None;
    }
    seats
        .iter()
        .filter(|seat| seat.occupant == Occupant::Window)
        .map(|seat| seat.player)
        .find(|&player| !world.player(player).offers.is_empty())
}

/// Plays one tick, unless the run is over or waits for someone. Returns whether it did.
fn try_step(run: &mut Run, script: &mut Staged, seats: &[Seat], may_wait: bool) -> bool {
    if run.world.outcome().is_some() || (may_wait && waiting_for(seats, &run.world).is_some()) {
        return false;
    }
    script.cue(run);
    for seat in seats {
        if let Occupant::Bot(bot) = seat.occupant {
            bot.act_for(seat.player, run);
        }
    }
    run.step();
    true
}
