//! `host` and `join`: a bot plays co-op without a window.

use super::output::recorded;
use super::{Bot, Choices, Done, Library, say};
use crate::base::{PlayerId, Ticks};
use crate::content::Content;
use crate::runner::net::{Guest, Host, JoinCode, Parting, Recording, find_address};
use crate::runner::terminal::{on_one_line, warn};
use crate::runner::{Interruption, Occupant, Session};
use crate::sim::{MOST_KEEPERS, PlayerSetup, World};
use crate::store::Save;
use clap::value_parser;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const BETWEEN_FRAMES: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub struct Keeper {
    /// Twelve or more letters and digits, the same for host and guests
    #[arg(long, value_name = "CODE")]
    code: JoinCode,
    #[arg(long, value_name = "ID", default_value = "builder")]
    bot: Bot,
    /// What the others see; a guest gets its old seat back by it
    #[arg(long, default_value = "")]
    name: String,
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct HostTask {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", value_parser = find_address)]
    listen: SocketAddr,
    /// Begin once so many players are in, counting the host; more may join later
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=MOST_KEEPERS as i64))]
    players: u8,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    choices: Choices,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with = "seed", conflicts_with_all = super::CHOICE_FLAGS)]
    resume: Option<PathBuf>,
    /// Stop when this round is over
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    rounds: u32,
    /// Play this many times faster than real time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=20))]
    speed: u8,
    /// Write the run's replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    keeper: Keeper,
}

#[derive(clap::Args)]
pub struct JoinTask {
    /// The host's address and port
    #[arg(value_name = "ADDR", value_parser = find_address)]
    address: SocketAddr,
    /// Who to play; see `list keepers`
    #[arg(long = "keeper", value_name = "ID")]
    chosen: Option<String>,
    #[command(flatten)]
    keeper: Keeper,
}

/// Paces a loop, and measures its turns.
struct Frames(Instant);

impl Frames {
    /// Returns the seconds since the last.
    fn next(&mut self) -> f32 {
        std::thread::sleep(BETWEEN_FRAMES.saturating_sub(self.0.elapsed()));
        std::mem::replace(&mut self.0, Instant::now())
            .elapsed()
            .as_secs_f32()
    }
}

impl HostTask {
    fn world(&self, library: &Library) -> Result<World, super::Failure> {
        if let Some(path) = &self.resume {
            return Ok(Save::read(path).map_err(|error| error.about(path))?.world);
        }
        let content = library.load()?;
        let mut setup = self.choices.setup(content, self.seed)?;
        setup.players[0].name = PlayerSetup::tidy_name(&self.keeper.name);
        Ok(World::new(content, setup))
    }

    pub(super) fn run(&self, library: &Library) -> Done {
        let world = self.world(library)?;
        let last_tick = Ticks(
            self.rounds
                .saturating_mul(world.rules().run.round.ticks().0),
        );
        let mut host = Host::listen(self.listen, self.keeper.code.clone())?;
        host.last_tick = last_tick;
        warn(format!("listening on {}", host.address));
        let interruption = Interruption::catch()?;
        let mut session = Session::hosted(recorded(world, self.record.as_deref())?, host);
        session.seat(PlayerId(0), Occupant::Bot(self.keeper.bot));
        session.request_pace(PlayerId(0), self.speed.into());

        let mut frames = Frames(Instant::now());
        while session.world().outcome().is_none()
            && session.world().now() < last_tick
            && !interruption.has_happened()
        {
            let present = session
                .world()
                .players()
                .iter()
                .filter(|player| !player.is_away)
                .count();
            if present >= self.players.into()
                && session.status().is_some_and(|status| !status.has_begun)
            {
                session.begin();
            }
            play_frame(&mut session, PlayerId(0), frames.next());
        }
        let replay = session.flush().transpose();
        if interruption.has_happened() {
            return Err(String::from("interrupted; the run is written up to here").into());
        }
        session.finish();
        while session.host().is_some_and(Host::has_guests) && !interruption.has_happened() {
            session.advance(frames.next());
        }
        replay?;
        report(
            &session,
            session.host().map_or(0, |host| host.resyncs),
            self.keeper.json,
        );
        Ok(())
    }
}

impl JoinTask {
    pub(super) fn run(&self, own: &Content) -> Done {
        let refusal = |why: &Parting| on_one_line(&why.explain(&own.text));
        let mut guest = Guest::call(self.address, &self.keeper.code, Recording::None)?;
        let mut frames = Frames(Instant::now());
        let run = loop {
            if let Some(run) = guest.await_run(frames.next()) {
                break run;
            }
            if let Some(why) = &guest.parting {
                return Err(refusal(why).into());
            }
        };
        let content = run.world.content();
        let mut setup = PlayerSetup::new(content);
        setup.name = PlayerSetup::tidy_name(&self.keeper.name);
        if let Some(typed) = &self.chosen {
            setup.keeper = Some(content.keepers.find("keeper", typed)?);
        }
        guest.join(setup);

        let mut session = Session::as_guest(run, guest);
        let mut seat = None;
        let interruption = Interruption::catch()?;
        while session.parting().is_none() {
            if interruption.has_happened() {
                return Err(String::from("interrupted").into());
            }
            play_frame(&mut session, seat.unwrap_or_default(), frames.next());
            if let (None, Some(given)) = (seat, session.given_seat()) {
                warn(format!(
                    "joined as player {} at tick {}",
                    given.0 + 1,
                    session.world().now().0
                ));
                session.seat(given, Occupant::Bot(self.keeper.bot));
                seat = Some(given);
            }
        }
        if let Some(why) = session.parting().filter(|&why| *why != Parting::Finished) {
            return Err(refusal(why).into());
        }
        report(
            &session,
            session.guest().map_or(0, |guest| guest.resyncs),
            self.keeper.json,
        );
        Ok(())
    }
}

/// Nobody is there to see the events or read the answers.
fn play_frame(session: &mut Session, seat: PlayerId, seconds: f32) {
    session.advance(seconds);
    session.take_events();
    session.take_answers(seat);
}

fn report(session: &Session, resyncs: u32, json: bool) {
    let world = session.world();
    let mut facts = super::summary::summary(world);
    facts["players"] = world.players().len().into();
    facts["resyncs"] = resyncs.into();
    if json {
        say(facts);
    } else {
        let hash = facts["hash"].as_str().unwrap_or_default();
        say(format!(
            "hash {hash}; ticks {}; players {}; resyncs {resyncs}",
            facts["ticks"], facts["players"]
        ));
    }
}
