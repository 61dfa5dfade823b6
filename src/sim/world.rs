//! The whole state of a run, and the one function that advances it.

use super::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Everything that is chosen before a run begins.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Id<Difficulty>,
    pub deck: Id<Deck>,
    pub runes: Vec<Id<Rune>>,
    pub players: u8,
    pub mode: Mode,
    /// It was taken over from a replay, so it earns no unlocks.
    pub taken_over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Run,
    /// Flat ground, with only the systems that were asked for.
    Scenario {
        levels: bool,
        director: bool,
    },
    /// Flat ground where everything is free and nobody dies.
    Sandbox,
}

impl Setup {
    pub fn new(content: &Content, seed: u64) -> Setup {
        let RunRules {
            default_difficulty: difficulty,
            default_deck: deck,
            ..
        } = content.rules.run;
        Setup {
            seed,
            difficulty,
            deck,
            runes: Vec::new(),
            players: 1,
            mode: Mode::Run,
            taken_over: false,
        }
    }

    pub fn has_director(&self) -> bool {
        matches!(self.mode, Mode::Run | Mode::Scenario { director: true, .. })
    }

    pub fn earns_unlocks(&self) -> bool {
        self.mode == Mode::Run && !self.taken_over
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    PlayersDead,
    OrbDestroyed,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streams {
    pub director: Stream,
    pub combat: Stream,
    pub loot: Stream,
    /// Wants and mutations.
    pub parts: Stream,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub setup: Setup,
    pub now: Ticks,
    pub outcome: Option<Outcome>,
    pub(super) streams: Streams,
    pub bodies: Bodies,
    pub players: Vec<Player>,
    pub orb: GoldOrb,
    pub shots: Vec<Shot>,
    pub hazards: Vec<Hazard>,
    pub pending: Vec<Pending>,
    pub piles: Vec<Pile>,
    pub pickups: Vec<Pickup>,
    pub sites: Vec<Site>,
    pub ghosts: Vec<Structure>,
    /// The recipes of this run.
    pub book: Vec<Part>,
    pub director: Director,
    pub routes: Routes,
    pub tally: Tally,
    pub(super) script_memory: BTreeMap<String, f64>,
    pub stopped_scripts: Vec<Id<Script>>,

    // The rest follows from the fields above, and `restore` works it out again.
    #[serde(skip)]
    content: Option<&'static Content>,
    #[serde(skip)]
    pub terrain: Arc<Terrain>,
    #[serde(skip)]
    pub lots: Lots,
    #[serde(skip)]
    pub crowds: Crowds,
    #[serde(skip)]
    pub(super) work: Work,
    #[serde(skip)]
    pub(super) breeds: Breeds,
    /// What has happened since they were last taken.
    #[serde(skip)]
    pub events: Vec<Event>,
}

impl World {
    pub fn new(content: &'static Content, setup: Setup) -> World {
        let (terrain, sites) = match setup.mode {
            Mode::Run => generate_map(content, setup.seed),
            _ => (Terrain::flat(), Vec::new()),
        };
        let stream = |purpose| Stream::new(setup.seed, purpose);
        let mut world = World {
            now: Ticks(0),
            outcome: None,
            streams: Streams {
                director: stream("director"),
                combat: stream("combat"),
                loot: stream("loot"),
                parts: stream("parts"),
            },
            bodies: Bodies::default(),
            players: Vec::new(),
            orb: GoldOrb::default(),
            shots: Vec::new(),
            hazards: Vec::new(),
            pending: Vec::new(),
            piles: Vec::new(),
            pickups: Vec::new(),
            sites,
            ghosts: Vec::new(),
            book: draw_book(content, setup.seed),
            director: Director::default(),
            routes: Routes::default(),
            tally: Tally::default(),
            script_memory: BTreeMap::new(),
            stopped_scripts: Vec::new(),
            content: Some(content),
            lots: Lots::new(&terrain),
            terrain: Arc::new(terrain),
            crowds: Crowds::default(),
            work: Work::default(),
            breeds: Breeds::default(),
            events: Vec::new(),
            setup,
        };
        (0..world.setup.players.max(1)).for_each(|number| world.add_player(PlayerId(number)));
        world.add_gold_orb();
        world.settle();
        world
    }

    /// Makes a world that was just read whole again. A snapshot whose parts do not fit together is refused.
    pub fn restore(
        mut self,
        content: &'static Content,
        terrain: Arc<Terrain>,
    ) -> Result<World, &'static str> {
        (self.content, self.lots, self.terrain) = (Some(content), Lots::new(&terrain), terrain);
        self.check_references()?;
        for body in self.bodies.iter() {
            if let Some(structure) = body.structure() {
                self.lots.claim(content, structure, body.id);
            }
        }
        self.bodies.ids().into_iter().for_each(|id| self.refit(id));
        self.routes.restore(&self.terrain);
        self.crowds.rebuild(&self.bodies, &self.orb);
        Ok(self)
    }

    fn check_references(&self) -> Result<(), &'static str> {
        let is_player = |id: PlayerId| id.index() < self.players.len();
        let is_tree = |breed: Breed| breed.tree.index() < self.director.trees.len();
        let fits = |body: &Body| {
            Terrain::contains(body.pos.tile())
                && body.radius.abs() < 1e4
                && match &body.role {
                    Role::Player(id) => is_player(*id),
                    Role::Structure(structure) => is_player(structure.builder),
                    Role::Enemy(enemy) => enemy.breed.is_none_or(is_tree),
                    _ => true,
                }
        };
        let has_body =
            |player: &Player| self.bodies.get(player.body).is_some() && is_player(player.id);
        let whole = self.bodies.is_consistent()
            && self.bodies.iter().all(fits)
            && self.director.rifts.iter().all(|rift| is_tree(rift.breed))
            && !self.players.is_empty()
            && self.players.iter().all(has_body)
            && self.bodies.get(self.orb.body).is_some()
            && self.orb.carrier.is_none_or(is_player);
        if whole {
            Ok(())
        } else {
            Err("its parts do not fit together")
        }
    }

    pub fn content(&self) -> &'static Content {
        self.content.expect("a world is restored before it is used")
    }

    pub fn rules(&self) -> &'static Rules {
        &self.content().rules
    }

    pub fn difficulty(&self) -> &'static Difficulty {
        &self.content()[self.setup.difficulty]
    }

    /// Advances one tick. Everything that strikes comes before everything that moves, so that strikes can trust
    /// the crowd grids, which are rebuilt last. The heavy phases are never inlined, so that a profile names them.
    pub fn step(&mut self) {
        self.work.begin_tick();
        self.direct();
        self.tend_bodies();
        self.tend_structures();
        self.tend_sites();

        self.act_as_players();
        self.act_as_bosses();
        self.fire_mounts();
        self.release_pending();
        self.fly_shots();
        self.run_hazards();
        self.resolve();

        self.move_players();
        self.carry_gold_orb();
        self.update_routes();
        self.walk_creatures();
        self.move_loot();
        self.settle();

        self.tally.watch_horde(self.crowds.enemies);
        self.now = self.now + Ticks(1);
    }

    /// Finishes all queued work, so that between ticks and commands the saved fields are the whole truth.
    pub fn settle(&mut self) {
        self.resolve();
        self.crowds.rebuild(&self.bodies, &self.orb);
    }

    /// A digest of listed facts. It does not depend on how the structs are laid out.
    pub fn digest(&self) -> u64 {
        let mut hash = math::Fnv::default();
        hash.add(self.now.0.into());
        for body in self.bodies.iter() {
            [body.id.serial.into(), body.statuses.len() as u64]
                .into_iter()
                .for_each(|word| hash.add(word));
            [body.pos.x, body.pos.y, body.health]
                .into_iter()
                .for_each(|value| hash.add_float(value));
        }
        let places = self
            .shots
            .iter()
            .map(|shot| shot.pos)
            .chain(self.hazards.iter().map(|hazard| hazard.pos));
        let places = places.chain(self.piles.iter().map(|pile| pile.pos));
        places
            .flat_map(|pos| [pos.x, pos.y])
            .for_each(|value| hash.add_float(value));
        for player in &self.players {
            OrbColour::ALL
                .into_iter()
                .for_each(|colour| hash.add(player.orbs[colour].into()));
            player
                .hand
                .cards()
                .for_each(|(_, card)| hash.add_float(card.power));
            [player.clay, player.favour]
                .into_iter()
                .for_each(|count| hash.add(count.into()));
            player
                .worn
                .values()
                .chain(&player.bag)
                .for_each(|item| hash.add(item.gear.symbol().stable_hash().into()));
            player
                .boons
                .iter()
                .for_each(|owned| hash.add(owned.boon.symbol().stable_hash().into()));
        }
        let levels = self
            .structures()
            .filter_map(|(body, _)| body.tower())
            .map(|tower| tower.level as usize);
        let purchases = self.director.trees.iter().map(|tree| tree.bought.len());
        let lengths = [
            self.pending.len(),
            self.pickups.len(),
            self.director.rifts.len(),
        ];
        levels
            .chain(purchases)
            .chain(lengths)
            .for_each(|count| hash.add(count as u64));
        self.sites
            .iter()
            .map(|site| site.stock)
            .chain([self.director.pressure])
            .for_each(|value| hash.add_float(value));
        self.script_memory
            .values()
            .for_each(|&value| hash.add_float(value as f32));
        let Streams {
            director,
            combat,
            loot,
            parts,
        } = self.streams.clone();
        [director, combat, loot, parts]
            .iter_mut()
            .for_each(|stream| hash.add(stream.bits().into()));
        hash.0
    }
}
