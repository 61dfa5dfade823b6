//! A host and its guests, each behind a relay, all turned frame by frame.

use super::relay::Relay;
use crate::base::{DT, Id, PlayerId};
use crate::content::Content;
use crate::runner::net::{Guest, Host, JoinCode, Parting, Recording};
use crate::runner::{Bot, Library, Occupant, Recorder, Run, Session};
use crate::sim::{PlayerSetup, Setup, World};

pub const CODE: &str = "K7QX-2M4P-9FHD";

pub fn content() -> &'static Content {
    Library::default().load().unwrap()
}

pub struct Visitor {
    pub relay: Relay,
    /// The first until the run has come, and then the second.
    calling: Option<Guest>,
    session: Option<Session>,
    setup: PlayerSetup,
}

impl Visitor {
    pub fn session(&mut self) -> &mut Session {
        self.session.as_mut().unwrap()
    }

    pub fn parting(&self) -> Option<Parting> {
        let guest = self
            .calling
            .as_ref()
            .or(self.session.as_ref().and_then(Session::guest));
        guest?.parting.clone()
    }

    fn seat(&self) -> Option<PlayerId> {
        self.session.as_ref()?.given_seat()
    }

    fn frame(&mut self) {
        if let Some(session) = &mut self.session {
            session.advance(DT);
            session.take_events();
        } else if let Some(run) = self.calling.as_mut().unwrap().await_run(DT) {
            let mut guest = self.calling.take().unwrap();
            guest.join(self.setup.clone());
            self.session = Some(Session::as_guest(run, guest));
        }
    }
}

pub struct Party {
    pub host: Session,
    pub guests: Vec<Visitor>,
    /// In seconds.
    pub now: f32,
    pub is_host_silent: bool,
    _folder: Option<tempfile::TempDir>,
}

fn short_run() -> World {
    let content = content();
    let setup = Setup {
        run_mode: Some(Id::new("short")),
        ..Setup::new(content, 3)
    };
    World::new(content, setup)
}

impl Party {
    pub fn new() -> Party {
        Party::with(|_| ())
    }

    pub fn with(prepare: impl FnOnce(&mut World)) -> Party {
        let mut world = short_run();
        prepare(&mut world);
        Party::hosting(Run::unrecorded(world), None)
    }

    pub fn recorded() -> Party {
        let folder = tempfile::tempdir().unwrap();
        let world = short_run();
        let recorder = Recorder::to_file(&world, &folder.path().join("team.replay"));
        Party::hosting(Run::new(world, Some(recorder)), Some(folder))
    }

    fn hosting(run: Run, _folder: Option<tempfile::TempDir>) -> Party {
        let host = Host::listen("127.0.0.1:0".parse().unwrap(), CODE.parse().unwrap()).unwrap();
        Party {
            host: Session::hosted(run, host),
            guests: Vec::new(),
            now: 0.0,
            is_host_silent: false,
            _folder,
        }
    }

    fn frame(&mut self) {
        self.now += DT;
        if !self.is_host_silent {
            self.host.advance(DT);
            self.host.take_events();
        }
        // Packing a save takes real time, which would pass for minutes on this clock.
        while self.host.host().is_some_and(Host::is_packing) {
            std::thread::yield_now();
        }
        for guest in &mut self.guests {
            guest.relay.carry(self.now);
            guest.frame();
            guest.relay.carry(self.now);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / DT).round() as u32 {
            self.frame();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, seconds: f32, is_done: impl Fn(&Party) -> bool) {
        let began = self.now;
        while !is_done(self) {
            assert!(
                self.now - began < seconds,
                "it did not happen in {seconds} s"
            );
            self.frame();
        }
    }

    pub fn setup(&self, name: &str) -> PlayerSetup {
        PlayerSetup {
            name: name.into(),
            ..PlayerSetup::new(content())
        }
    }

    fn call(&mut self, code: &JoinCode, setup: PlayerSetup) -> usize {
        let relay = Relay::to(self.host.host().unwrap().address, self.now.to_bits().into());
        let calling = Some(Guest::call(relay.address(), code, Recording::None).unwrap());
        self.guests.push(Visitor {
            relay,
            calling,
            session: None,
            setup,
        });
        self.guests.len() - 1
    }

    #[track_caller]
    pub fn admit(&mut self, name: &str, bot: Option<Bot>) -> PlayerId {
        self.admit_as(self.setup(name), bot)
    }

    #[track_caller]
    pub fn admit_as(&mut self, setup: PlayerSetup, bot: Option<Bot>) -> PlayerId {
        let place = self.call(&CODE.parse().unwrap(), setup);
        self.wait_until(10.0, |party| party.guests[place].seat().is_some());
        let seat = self.guests[place].seat().unwrap();
        self.guests[place]
            .session()
            .seat(seat, bot.map_or(Occupant::Window, Occupant::Bot));
        seat
    }

    #[track_caller]
    pub fn refusal(&mut self, code: &JoinCode, meddle: impl FnOnce(&mut Guest)) -> Parting {
        let place = self.call(code, self.setup("Di"));
        meddle(self.guests[place].calling.as_mut().unwrap());
        self.wait_until(10.0, |party| party.guests[place].parting().is_some());
        self.guests.remove(place).parting().unwrap()
    }

    /// Its relay goes with it, so the host hears no goodbye.
    pub fn crash(&mut self, place: usize) {
        self.guests.remove(place);
    }

    #[track_caller]
    pub fn finish_alike(&mut self) {
        self.host.finish();
        self.wait_until(10.0, |party| {
            party.guests.iter().all(|guest| guest.parting().is_some())
        });
        for guest in &mut self.guests {
            assert_eq!(guest.parting(), Some(Parting::Finished));
            assert_eq!(guest.session().world().digest(), self.host.world().digest());
        }
    }
}
