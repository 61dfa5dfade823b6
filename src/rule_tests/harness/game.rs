//! A world being played by a test: orders, keys and time, and a record of what has happened.

use super::pieces::real;
use super::{AsEnemy, AsStructure, Frame, Place, Seen};
use crate::base::{BodyId, PlayerId, Ticks, Vec2};
use crate::runner::scenario::Staged;
use crate::runner::{Bot, Run};
use crate::sim::{Command, Controls, Event, MAP_MIDDLE, Order, Spot, Verdict, World};
use std::collections::BTreeMap;

pub struct Game {
    pub(super) run: Run,
    pub(super) staged: Staged,
    /// The point of the map that places count from.
    pub(super) origin: Vec2,
    pub(super) events: Vec<Event>,
    pub(super) wounds: BTreeMap<BodyId, Wounds>,
    // The dead leave the world, so these keep what was last seen of each piece.
    pub(super) last_structures: BTreeMap<BodyId, Seen<AsStructure>>,
    pub(super) last_enemies: BTreeMap<BodyId, Seen<AsEnemy>>,
}

#[derive(Default, Clone, Copy)]
pub(super) struct Wounds {
    pub hits: u32,
    pub damage: f64,
}

/// What a player holds down.
#[derive(Default, Clone, Copy)]
pub struct Keys {
    walk: (i8, i8),
    aim: Option<Vec2>,
    attack: bool,
    special: bool,
}

/// Nothing held, with the cursor at the middle of the map.
pub fn keys() -> Keys {
    Keys::default()
}

impl Keys {
    pub fn walk(self, x: i8, y: i8) -> Keys {
        Keys {
            walk: (x, y),
            ..self
        }
    }

    pub fn aim(self, at: impl Place) -> Keys {
        Keys {
            aim: Some(at.vec2()),
            ..self
        }
    }

    pub fn attack(self) -> Keys {
        Keys {
            attack: true,
            ..self
        }
    }

    pub fn special(self) -> Keys {
        Keys {
            special: true,
            ..self
        }
    }
}

impl Game {
    pub(super) fn new(world: World, staged: Staged, origin: Vec2) -> Game {
        let mut game = Game {
            run: Run::unrecorded(world),
            staged,
            origin: MAP_MIDDLE.corner() + origin,
            events: Vec::new(),
            wounds: BTreeMap::new(),
            last_structures: BTreeMap::new(),
            last_enemies: BTreeMap::new(),
        };
        game.remember_pieces();
        game.give_timed_commands();
        game
    }

    /// Gives an order as the first player.
    #[must_use = "say which verdict is expected, or use `must`"]
    pub fn order(&mut self, order: Order) -> Verdict {
        self.order_by(0, order)
    }

    pub fn order_by(&mut self, player: u8, order: Order) -> Verdict {
        let verdict = self.run.command(Command {
            player: PlayerId(player),
            order,
        });
        self.take_note();
        verdict
    }

    /// Gives these orders at once, one after another.
    pub fn orders<const N: usize>(&mut self, orders: [Order; N]) -> [Verdict; N] {
        orders.map(|order| self.order(order))
    }

    /// Gives an order that has to be accepted.
    #[track_caller]
    pub fn must(&mut self, order: Order) -> &mut Game {
        assert_eq!(self.order(order.clone()), Ok(()), "{order:?}");
        self
    }

    /// The first player holds these keys until the next call.
    pub fn steer(&mut self, keys: Keys) -> &mut Game {
        self.steer_by(0, keys)
    }

    pub fn steer_by(&mut self, player: u8, keys: Keys) -> &mut Game {
        let controls = Controls {
            walk: keys.walk,
            aim: keys
                .aim
                .map_or(Spot::near(MAP_MIDDLE.corner()), |at| self.spot(at)),
            attack: keys.attack,
            special: keys.special,
        };
        assert_eq!(self.order_by(player, Order::Steer(controls)), Ok(()));
        self
    }

    /// One press of the special, which takes a twentieth of a second. The cursor stays where it was aimed.
    pub fn press_special(&mut self, aim: impl Place) -> &mut Game {
        self.steer(keys().aim(aim).special())
            .wait(0.05)
            .steer(keys().aim(aim))
    }

    /// A place as an order names it.
    pub fn spot(&self, at: impl Place) -> Spot {
        Spot::near(self.origin + at.vec2())
    }

    /// Lets time pass until this many seconds after the start. It goes on whoever dies.
    #[track_caller]
    pub fn run_to(&mut self, seconds: impl Into<f64>) -> &mut Game {
        let end = Ticks::from_seconds(real(seconds));
        assert!(self.now() <= end, "that moment has passed");
        self.wait_ticks((end - self.now()).0)
    }

    pub fn wait(&mut self, seconds: impl Into<f64>) -> &mut Game {
        self.wait_ticks(Ticks::from_seconds(real(seconds)).0)
    }

    pub fn wait_ticks(&mut self, ticks: u32) -> &mut Game {
        for _ in 0..ticks {
            self.run.step();
            self.give_timed_commands();
        }
        self
    }

    /// A bot plays the first player for so many seconds.
    pub fn let_bot_play(&mut self, bot: Bot, seconds: impl Into<f64>) -> &mut Game {
        for _ in 0..Ticks::from_seconds(real(seconds)).0 {
            bot.act(&mut self.run);
            self.wait_ticks(1);
        }
        self
    }

    /// Runs to `end`, and takes a frame at `from` and then every `step` seconds.
    #[track_caller]
    pub fn film(&mut self, from: impl Into<f64>, step: f64, end: impl Into<f64>) -> Vec<Frame> {
        let from = from.into();
        let end = end.into();
        let times = (0..).map(|n| from + step * f64::from(n));
        let mut film = Vec::new();
        for time in times.take_while(|time| *time <= end) {
            film.push(self.run_to(time).frame());
        }
        self.run_to(end);
        film
    }

    /// For a short cut to a moment that would take too long to play to.
    pub fn stage(&mut self, change: impl FnOnce(&mut World)) -> &mut Game {
        change(&mut self.run.world);
        self.run.world.stage().settle();
        self.take_note();
        self
    }

    /// Moves a player at once, with the orb if they carry it.
    pub fn move_player(&mut self, player: u8, to: impl Place) -> &mut Game {
        let to = self.origin + to.vec2();
        self.stage(|world| {
            let body = world.player(PlayerId(player)).body;
            world.stage().body(body).pos = to;
            world.stage().gold_orb(None);
        })
    }

    /// Only a scenario that was read from a file has any.
    fn give_timed_commands(&mut self) {
        self.staged.cue(&mut self.run);
        self.take_note();
    }

    fn take_note(&mut self) {
        for event in self.run.world.take_events() {
            if let Event::Hit { target, amount, .. } = event {
                let wounds = self.wounds.entry(target).or_default();
                wounds.hits += 1;
                wounds.damage += f64::from(amount);
            }
            self.events.push(event);
        }
        self.follow_pieces();
    }
}
