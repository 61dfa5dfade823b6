//! A structure is a card that stands on the map. A base's also carries a tower.

use crate::sim::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Structure {
    pub card: Card,
    /// Its top-left tile.
    pub at: Tile,
    pub size: (u8, u8),
    pub turned: bool,
    pub builder: PlayerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explodes_at: Option<Ticks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tower: Option<Tower>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batch: Option<Batch>,
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tower {
    /// One for each socket.
    pub heads: Vec<Option<Card>>,
    pub level: u32,
    /// Damage dealt toward the next level.
    pub progress: f32,
    pub damage_dealt: f64,
    pub kills: u32,
    pub widened: bool,
    pub mutations: Vec<Id<Mutation>>,
    pub offer: Option<Id<Mutation>>,
    pub mutations_rolled: u32,
    pub priority: Priority,
    /// Where it shells, or the middle of its arc.
    pub spot: Option<Vec2>,
}

/// The width and height of a part on the ground. A scroll has none.
pub fn footprint(content: &Content, part: Part, turned: bool) -> (u8, u8) {
    let (width, height) = match part {
        Part::Base(base) => (
            content[base].plan.size.0 as u8,
            content[base].plan.size.1 as u8,
        ),
        Part::Head(_) => (2, 2),
        Part::Module(module) => match content[module].size {
            ModuleSize::Small => (1, 1),
            ModuleSize::Long => (1, 2),
            ModuleSize::Large => (2, 2),
        },
        Part::Fixture(fixture) if content[fixture].machine.is_some() => (2, 2),
        Part::Fixture(_) | Part::Scroll(_) => (1, 1),
    };
    if turned {
        (height, width)
    } else {
        (width, height)
    }
}

impl Structure {
    pub fn new(
        content: &Content,
        card: Card,
        placement: Placement,
        builder: PlayerId,
    ) -> Structure {
        let tower = |base: Id<Base>| Tower {
            heads: vec![None; content[base].sockets.len()],
            level: 1,
            ..Tower::default()
        };
        let Placement { at, turned } = placement;
        let (size, tower) = (
            footprint(content, card.part, turned),
            card.base().map(tower),
        );
        Structure {
            card,
            at,
            size,
            turned,
            builder,
            explodes_at: None,
            tower,
            batch: None,
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        self.at.block(self.size.0.into(), self.size.1.into())
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.tiles().any(|own| own == tile)
    }

    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.size.0.into(), self.size.1.into()) * 0.5
    }

    pub fn centre(&self) -> Vec2 {
        self.at.corner() + self.half_size()
    }

    pub fn gap_to(&self, point: Vec2) -> f32 {
        let (offset, half) = (point - self.centre(), self.half_size());
        Vec2::new(
            math::at_least(offset.x.abs() - half.x, 0.0),
            math::at_least(offset.y.abs() - half.y, 0.0),
        )
        .length()
    }

    /// A head on the ground is an attack module.
    pub fn is_module(&self) -> bool {
        matches!(self.card.part, Part::Module(_) | Part::Head(_))
    }

    pub fn is_passable(&self, content: &Content) -> bool {
        self.is_module()
            || matches!(self.card.part, Part::Fixture(fixture) if content[fixture].passable)
    }

    pub fn machine<'a>(&self, content: &'a Content) -> Option<&'a Machine> {
        if let Part::Fixture(fixture) = self.card.part {
            content[fixture].machine.as_ref()
        } else {
            None
        }
    }

    pub fn heads(&self) -> impl Iterator<Item = &Card> + Clone {
        self.tower
            .iter()
            .flat_map(|tower| tower.heads.iter().flatten())
    }

    /// Its own card, then its heads'.
    pub fn cards(&self) -> impl Iterator<Item = &Card> + Clone {
        std::iter::once(&self.card).chain(self.heads())
    }

    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        std::iter::once(&mut self.card).chain(
            self.tower
                .iter_mut()
                .flat_map(|tower| tower.heads.iter_mut().flatten()),
        )
    }

    pub fn power(&self) -> f32 {
        self.mean(|card| card.power)
    }

    pub fn stability(&self) -> f32 {
        self.mean(|card| card.stability)
    }

    fn mean(&self, of: impl Fn(&Card) -> f32) -> f32 {
        self.cards().map(of).sum::<f32>() / self.cards().count() as f32
    }

    /// Where each socket is, from its centre.
    pub fn sockets<'a>(&self, content: &'a Content) -> impl Iterator<Item = Vec2> + use<'a> {
        let (sockets, turned) = (
            self.card
                .base()
                .map_or(&[][..], |base| &content[base].sockets),
            self.turned,
        );
        sockets.iter().map(move |(x, y)| {
            if turned {
                Vec2::new(y.0, x.0)
            } else {
                Vec2::new(x.0, y.0)
            }
        })
    }

    /// The tiles whose modules feed it.
    pub fn reach(&self, content: &Content) -> Vec<Tile> {
        let offsets = self
            .card
            .base()
            .map_or(&[][..], |base| &content[base].plan.reach);
        let place = |offset: &Tile| {
            if self.turned {
                self.at.offset(offset.y, offset.x)
            } else {
                self.at.offset(offset.x, offset.y)
            }
        };
        let mut reach: Vec<_> = offsets.iter().map(place).collect();
        if self.tower.as_ref().is_some_and(|tower| tower.widened) {
            reach = reach
                .iter()
                .flat_map(|tile| tile.around(1))
                .filter(|&tile| !self.covers(tile))
                .collect();
            reach.sort();
            reach.dedup();
        }
        reach
    }

    pub(super) fn into_body(self, content: &Content) -> Body {
        let health = match self.card.part {
            Part::Base(base) => content[base].health.0,
            Part::Fixture(fixture) => content[fixture].health.0,
            _ => content.rules.towers.module_health.0,
        };
        let (pos, radius) = (self.centre(), self.half_size().x.max(self.half_size().y));
        Body::new(
            Role::Structure(Box::new(self)),
            pos,
            radius,
            Natural {
                health,
                ..Natural::default()
            },
        )
    }
}

impl World {
    pub fn structures(&self) -> impl Iterator<Item = (&Body, &Structure)> + Clone {
        self.crowds
            .structures
            .iter()
            .filter_map(|&id| self.bodies.living(id))
            .filter_map(|body| Some((body, body.structure()?)))
    }

    pub fn structure_at(&self, tile: Tile) -> Option<(&Body, &Structure)> {
        let body = self.bodies.get(self.lots.occupant(tile)?)?;
        Some((body, body.structure()?))
    }

    /// The structure on a tile, if the player stands near enough to work on it.
    pub(in crate::sim) fn within_reach(
        &self,
        player: PlayerId,
        tile: Tile,
    ) -> Result<(&Body, &Structure), Refusal> {
        let (body, structure) = self.structure_at(tile).ok_or(Refusal::NothingThere)?;
        self.check_distance(player, structure)
            .map(|()| (body, structure))
    }

    pub(super) fn check_distance(&self, player: PlayerId, structure: &Structure) -> Verdict {
        let body = self.body_of(player);
        require(
            self.setup.mode == Mode::Sandbox
                || structure.gap_to(body.pos) <= body.stat(Stat::BuildRange, 0.0),
            Refusal::TooFar,
        )
    }

    /// Changes a structure, then refits it and every tower that it feeds.
    pub(in crate::sim) fn alter(&mut self, id: BodyId, change: impl FnOnce(&mut Structure)) {
        let Some(structure) = self.bodies.get_mut(id).and_then(Body::structure_mut) else {
            return;
        };
        change(structure);
        let served = self.bodies[id]
            .structure()
            .map(|structure| self.towers_served(structure))
            .unwrap_or_default();
        served.into_iter().chain([id]).for_each(|id| self.refit(id));
    }

    pub(super) fn alter_tower(&mut self, id: BodyId, change: impl FnOnce(&mut Tower)) {
        self.alter(id, |structure| {
            structure.tower.iter_mut().next().map_or((), change)
        });
    }
}
