//! The empty field on which one tower is tried.

use crate::base::{BodyId, Id, PlayerId, Tile, Vec2};
use crate::content::{Content, Head, Part, Tag};
use crate::sim::{Card, MAP_MIDDLE, Mode, Placement, Refusal, Setup, Structure, World};

/// The player and the gold orb wait this far west, so that nothing is in the aura.
const PLAYER_DISTANCE: f32 = 54.0;

pub struct TrialGround {
    pub world: World,
    pub tower: BodyId,
}

impl TrialGround {
    /// A plain base in the middle of the map with a head of power 1, and Targeting II on a tile beside it.
    pub fn new(
        content: &'static Content,
        seed: u64,
        head: Id<Head>,
        targeting_at: Tile,
    ) -> Result<TrialGround, Refusal> {
        let setup = Setup {
            mode: Mode::BARE,
            ..Setup::new(content, seed)
        };
        let mut world = World::new(content, setup);
        let player = world.players()[0].body;
        world.stage().body(player).pos = MAP_MIDDLE.centre() - Vec2::new(PLAYER_DISTANCE, 0.0);

        let mut base = plain_base(content);
        if let Some(tower) = &mut base.tower {
            tower.heads[0] = Some(Card::plain(content, Part::Head(head)));
        }
        let tower = world.stage().structure(base)?;
        let targeting = content
            .modules
            .ids_where(|module| module.kit.tags.contains(&Tag::Targeting2));
        if let Some(&module) = targeting.first() {
            let module = plain_structure(content, Part::Module(module), targeting_at);
            world.stage().structure(module)?;
        }
        Ok(TrialGround { world, tower })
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
