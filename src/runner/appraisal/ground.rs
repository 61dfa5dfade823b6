//! The empty field on which one tower is tried.

use crate::base::{BodyId, Id, PlayerId, Tile, Vec2};
use crate::content::{Content, Head, Part, Tag};
use crate::sim::{Body, Card, MAP_MIDDLE, Mode, Placement, Refusal, Setup, Structure, World};

/// The player and the gold orb wait this far west, so that nothing is in the aura.
const PLAYER_DISTANCE: f32 = 54.0;

pub struct TrialGround {
    pub world: World,
    pub tower: BodyId,
}

impl TrialGround {
    pub fn empty(content: &'static Content, seed: u64) -> TrialGround {
        let setup = Setup {
            mode: Mode::BARE,
            ..Setup::new(content, seed)
        };
        let mut world = World::new(content, setup);
        let player = world.players()[0].body;
        world.stage().body(player).pos = MAP_MIDDLE.centre() - Vec2::new(PLAYER_DISTANCE, 0.0);
        TrialGround {
            world,
            tower: BodyId::NOBODY,
        }
    }

    /// A plain base in the middle of the map with a head of power 1, and Targeting II on a tile beside it.
    pub fn new(
        content: &'static Content,
        seed: u64,
        head: Id<Head>,
        targeting_at: Tile,
    ) -> Result<TrialGround, Refusal> {
        let mut ground = TrialGround::empty(content, seed);
        ground.tower = ground.add_tower(head, 1.0, MAP_MIDDLE)?;
        ground.add_targeting(targeting_at)?;
        Ok(ground)
    }

    pub fn add_tower(&mut self, head: Id<Head>, power: f32, at: Tile) -> Result<BodyId, Refusal> {
        let content = self.world.content();
        let mut base = Structure {
            at,
            ..plain_base(content)
        };
        if let Some(tower) = &mut base.tower {
            tower.heads[0] = Some(Card::plain(content, Part::Head(head)));
        }
        for card in base.cards_mut() {
            card.power = power;
        }
        self.world.stage().structure(base)
    }

    pub fn add_targeting(&mut self, at: Tile) -> Result<(), Refusal> {
        let content = self.world.content();
        let targeting = content
            .modules
            .ids_where(|module| module.kit.tags.contains(&Tag::Targeting2));
        if let Some(&module) = targeting.first() {
            let module = plain_structure(content, Part::Module(module), at);
            self.world.stage().structure(module)?;
        }
        Ok(())
    }

    pub fn keep_orb_whole(&mut self) {
        let id = self.world.orb().body;
        let orb = self.world.stage().body(id);
        orb.health = orb.max_health;
    }

    /// Takes enemies off the field, and counts them.
    pub fn dismiss(&mut self, unwanted: impl Fn(Body) -> bool) -> u32 {
        let before = self.world.bodies().count();
        self.world.stage().dismiss(unwanted);
        (before - self.world.bodies().count()) as u32
    }

    /// Takes the loot off the field, and counts it.
    pub fn sweep_up(&mut self) -> u32 {
        let count = self.world.piles().iter().map(|pile| pile.count).sum();
        self.world.stage().clear_piles();
        count
    }

    /// Passes a tick, which every structure starts at half health, so that none falls and healing shows.
    pub fn step(&mut self) {
        for id in self.world.crowds().structures.clone() {
            let body = self.world.stage().body(id);
            body.health = body.max_health / 2.0;
        }
        self.world.step();
        self.world.clear_events();
    }
}

pub fn plain_base(content: &Content) -> Structure {
    plain_structure(
        content,
        Part::Base(content.rules.run.plain_base),
        MAP_MIDDLE,
    )
}

pub fn plain_structure(content: &Content, part: Part, at: Tile) -> Structure {
    let placement = Placement { at, turned: false };
    Structure::new(content, Card::plain(content, part), placement, PlayerId(0))
}
