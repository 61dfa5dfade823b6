//! A world that has not begun yet: its data, and what stands where.

use super::data::{Data, FROZEN, TODAY};
use super::{Game, Piece, Place, TileAt, dummy};
use crate::base::{Id, Vec2};
use crate::content::{Content, Coordinate, OrbColour, Point, Seconds, Share, Whole};
use crate::runner::scenario::{PlayerEntry, Scenario, TowerEntry};
use crate::sim::SiteKind;
use std::fmt::Display;

/// An empty field with the first release's data, for a test of a rule.
pub fn frozen() -> Arena {
    Arena::new(Data::new(&FROZEN))
}

/// An empty field with the data in `data/`, for a test of content.
pub fn today() -> Arena {
    Arena::new(Data::new(&TODAY))
}

#[derive(Clone)]
pub struct Arena {
    data: Data,
    /// For whatever has no method here.
    pub scenario: Scenario,
    /// What points count from, itself counted from the middle of the map. Tiles always count from the middle.
    pub(super) origin: Vec2,
}

impl Arena {
    fn new(data: Data) -> Arena {
        Arena {
            data,
            scenario: Scenario::new(Seconds(0.0)),
            origin: Vec2::ZERO,
        }
    }

    /// Sets a value of the data, such as `patch("powers.gun.pace", "Cooldown(5)")`. The last patch of a path wins.
    pub fn patch(self, path: &str, ron: impl Display) -> Arena {
        self.define("patch", path, ron)
    }

    /// Adds to the end of a list in the data.
    pub fn append(self, path: &str, ron: impl Display) -> Arena {
        self.define("append", path, ron)
    }

    /// Adds an entry to a table such as `powers`. Its id is `test:` and then the name.
    pub fn define(mut self, table: &str, name: &str, ron: impl Display) -> Arena {
        self.data.set(table, name, ron.to_string());
        self
    }

    #[track_caller]
    pub fn content(&self) -> &'static Content {
        self.data.load()
    }

    pub fn put(mut self, piece: impl Piece) -> Arena {
        piece.join(&mut self);
        self
    }

    pub fn put_all(self, pieces: impl IntoIterator<Item = impl Piece>) -> Arena {
        pieces.into_iter().fold(self, Arena::put)
    }

    pub fn dummies(self, places: impl IntoIterator<Item = impl Place>) -> Arena {
        self.put_all(places.into_iter().map(dummy))
    }

    /// Changes the tower that was put first.
    pub fn first_tower(mut self, change: impl FnOnce(TowerEntry) -> TowerEntry) -> Arena {
        self.scenario.towers[0] = change(self.scenario.towers[0].clone());
        self
    }

    /// Changes the player who was put first.
    pub fn first_player(mut self, change: impl FnOnce(PlayerEntry) -> PlayerEntry) -> Arena {
        self.scenario.players[0] = change(self.scenario.players[0].clone());
        self
    }

    /// Where the players stand who have no place of their own.
    pub fn player_at(mut self, at: impl Place) -> Arena {
        self.scenario.player = Some(self.point(at));
        self
    }

    /// The gold orb lies here, instead of being carried.
    pub fn orb_at(mut self, at: impl Place) -> Arena {
        self.scenario.orb = Some(self.point(at));
        self
    }

    /// Fills the rectangle between two opposite corners.
    pub fn rock(mut self, from: TileAt, to: TileAt) -> Arena {
        self.scenario.rocks.push((from.into(), to.into()));
        self
    }

    pub fn chasm(mut self, from: TileAt, to: TileAt) -> Arena {
        self.scenario.chasms.push((from.into(), to.into()));
        self
    }

    pub fn land(mut self, name: &str) -> Arena {
        self.scenario.land = Some(super::id(name));
        self
    }

    pub fn ground(mut self, ground: crate::sim::Ground, from: TileAt, to: TileAt) -> Arena {
        let tile = |(x, y): TileAt| crate::base::Tile::new(x, y);
        self.scenario.ground.push((ground, (tile(from), tile(to))));
        self
    }

    pub fn site(mut self, kind: SiteKind, at: impl Place) -> Arena {
        let at = self.point(at);
        self.scenario.sites.push((kind, at));
        self
    }

    pub fn loot(mut self, colour: OrbColour, count: u32, at: impl Place) -> Arena {
        let at = self.point(at);
        self.scenario.loot.push((colour, Whole(count), at));
        self
    }

    /// It is 1 otherwise.
    pub fn seed(mut self, seed: u64) -> Arena {
        self.scenario.seed = Some(seed);
        self
    }

    pub fn difficulty(mut self, id: &str) -> Arena {
        self.scenario.difficulty = Some(Id::new(id));
        self
    }

    pub fn deck(mut self, id: &str) -> Arena {
        self.scenario.deck = Some(Id::new(id));
        self
    }

    pub fn unlock_rune(mut self, id: &str) -> Arena {
        self.scenario.runes.push(Id::new(id));
        self
    }

    /// Towers gain levels by dealing damage.
    pub fn with_levels(mut self) -> Arena {
        self.scenario.levels = true;
        self
    }

    /// The orb is living, and starts with this share of a full light.
    pub fn light(mut self, share: impl Into<f64>) -> Arena {
        self.scenario.light = Some(Share(share.into() as f32));
        self
    }

    /// Rounds pass, and the horde comes.
    pub fn with_director(mut self) -> Arena {
        self.scenario.director = true;
        self
    }

    #[track_caller]
    pub fn start(&self) -> Game {
        let content = self.content();
        // Reading it as a file names a misspelt id, and suggests the right one.
        if let Err(problems) = Scenario::parse(content, "the arena", &self.scenario.to_ron(), None)
        {
            panic!("{problems}");
        }
        match self.scenario.stage(content, false) {
            Ok((world, staged)) => Game::new(world, staged, self.origin),
            Err(why) => panic!("{why}"),
        }
    }

    /// Starts, and lets this many seconds pass.
    #[track_caller]
    pub fn run(&self, seconds: impl Into<f64>) -> Game {
        let mut game = self.start();
        game.run_to(seconds);
        game
    }

    /// A place as a scenario has it.
    pub(super) fn point(&self, at: impl Place) -> Point {
        let at = at.vec2() + self.origin;
        (Coordinate(at.x), Coordinate(at.y))
    }
}
