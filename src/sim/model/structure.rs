//! A structure is a card that stands on the map. A base's also carries a tower.

use crate::base::{Id, PlayerId, Ticks, Tile, Vec2, math};
use crate::content::{
    Content, LevelDamage, LevelPrice, Machine, ModuleSize, Mutation, Part, StructureRules,
    TowerRules,
};
use crate::sim::model::body::{Natural, OwnedBody, Role};
use crate::sim::model::card::Card;
use crate::sim::model::command::Placement;
use crate::sim::model::is_default;
use serde::{Deserialize, Serialize};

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
    /// Further offers that wait behind this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers_owed: u32,
    pub priority: Priority,
    /// Where it shells, or the middle of its arc.
    pub spot: Option<Vec2>,
}

/// What a machine is working on.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    pub count: u32,
    pub worked: Ticks,
}

/// Whom a tower with Targeting II prefers.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Priority {
    #[default]
    Nearest,
    NearestOrb,
    Strongest,
    Weakest,
    Flyers,
}

impl Priority {
    pub const ALL: [Priority; 5] = [
        Self::Nearest,
        Self::NearestOrb,
        Self::Strongest,
        Self::Weakest,
        Self::Flyers,
    ];
}

/// The width and height of a part on the ground. A scroll has none.
pub fn footprint(content: &Content, part: Part, turned: bool) -> (u8, u8) {
    let (width, height) = match part {
        Part::Base(base) => {
            let (width, height) = content[base].plan.size;
            (width as u8, height as u8)
        }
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
        let tower = card.base().map(|base| Tower {
            heads: vec![None; content[base].sockets.len()],
            level: 1,
            ..Tower::default()
        });
        Structure {
            size: footprint(content, card.part, placement.turned),
            card,
            at: placement.at,
            turned: placement.turned,
            builder,
            explodes_at: None,
            tower,
            batch: None,
        }
    }

    pub fn placement(&self) -> Placement {
        Placement {
            at: self.at,
            turned: self.turned,
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let (width, height) = self.size;
        self.at.block(width.into(), height.into())
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.tiles().any(|own| own == tile)
    }

    pub fn half_size(&self) -> Vec2 {
        let (width, height) = self.size;
        Vec2::new(width.into(), height.into()) * 0.5
    }

    pub fn centre(&self) -> Vec2 {
        self.at.corner() + self.half_size()
    }

    pub fn gap_to(&self, point: Vec2) -> f32 {
        let offset = point - self.centre();
        let half = self.half_size();
        let across = math::at_least(offset.x.abs() - half.x, 0.0);
        let down = math::at_least(offset.y.abs() - half.y, 0.0);
        Vec2::new(across, down).length()
    }

    /// Whether the two share an edge. A corner is not enough.
    pub fn touches(&self, other: &Structure) -> bool {
        let apart = other.centre() - self.centre();
        let reach = self.half_size() + other.half_size();
        let across = apart.x.abs() - reach.x;
        let down = apart.y.abs() - reach.y;
        // These are all multiples of a half, and so exact.
        (across == 0.0 && down < 0.0) || (down == 0.0 && across < 0.0)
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
        match self.card.part {
            Part::Fixture(fixture) => content[fixture].machine.as_ref(),
            _ => None,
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

    pub fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let heads = self
            .tower
            .iter_mut()
            .flat_map(|tower| tower.heads.iter_mut().flatten());
        std::iter::once(&mut self.card).chain(heads)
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
        let sockets = self
            .card
            .base()
            .map_or(&[][..], |base| &content[base].sockets);
        let turned = self.turned;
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

    pub fn blast_radius(&self, rules: &StructureRules) -> f32 {
        self.half_size().x.min(self.half_size().y) + rules.blast_radius.0
    }

    pub fn empower_price(&self, rules: &StructureRules) -> u32 {
        let points = match rules.empower_step {
            Some(_) => self.cards().map(|card| card.boost(rules)).sum(),
            None => self.power(),
        };
        (points * rules.empower_price.0).ceil() as u32
    }

    /// Its power after one more boost.
    pub fn boosted_power(&self, rules: &StructureRules) -> f32 {
        self.mean(|card| card.power + card.boost(rules))
    }

    /// All the orbs that went into it.
    pub fn paid(&self) -> u32 {
        self.cards()
            .map(|card| card.paid.total())
            .fold(0, u32::saturating_add)
    }

    /// By its power, but never more than a share of the orbs that were paid for it.
    pub fn blue_worth(&self, rules: &StructureRules) -> u32 {
        let by_power = (self.power() * rules.blue_a_power.0) as u32;
        by_power.min(self.paid() / rules.paid_a_blue.0)
    }

    pub fn into_body(self, content: &Content) -> OwnedBody {
        let health = match self.card.part {
            Part::Base(base) => content[base].health.0,
            Part::Fixture(fixture) => content[fixture].health.0,
            _ => content.rules.towers.module_health.0,
        };
        let pos = self.centre();
        let radius = self.half_size().x.max(self.half_size().y);
        OwnedBody::new(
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

impl Tower {
    /// The damage that earns its next level.
    pub fn next_level_damage(&self, rules: &TowerRules) -> f32 {
        let LevelDamage { first, growth } = rules.level_damage;
        math::saturate(first.0 * math::pow(growth.0, self.level as f32 - 1.0))
    }

    /// The level that training would bring it to.
    pub fn trained_level(&self, rules: &TowerRules) -> u32 {
        let next = self.level.saturating_add(1);
        if rules.trains_to_mutation {
            next.next_multiple_of(rules.mutation_every.0)
                .min(rules.max_level.0)
        } else {
            next
        }
    }

    /// The grey orbs for training, which pay for each level on the way.
    pub fn level_price(&self, rules: &TowerRules) -> u32 {
        let LevelPrice { first, step } = rules.level_price;
        let price_from = |level: u32| {
            step.0
                .saturating_mul(level.saturating_sub(1))
                .saturating_add(first.0)
        };
        (self.level..self.trained_level(rules))
            .map(price_from)
            .fold(0, u32::saturating_add)
    }
}
