//! What the director keeps: the pressure, the trees, and the rifts that it has planned.

use crate::base::{Stream, Ticks, Vec2};
use crate::content::Element;
use crate::sim::model::creature::Breed;
use crate::sim::model::heist::Heist;
use crate::sim::model::is_default;
use crate::sim::model::losses::{Fronts, Losses};
use crate::sim::model::tree::{Tree, TreeId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Director {
    pub rolls: Stream,
    pub pressure: f32,
    /// The shares of their health that players and the orb have lost this round.
    pub health_lost: f32,
    /// What the keepers have dealt to the horde, which the trees buy counters against.
    pub damage_by_element: [f64; Element::ALL.len()],
    pub points_from_time: f32,
    /// Retired ones too.
    pub trees: Vec<Tree>,
    pub rifts: Vec<Rift>,
    pub rounds: Vec<RoundRecord>,
    /// Multiplies `k`.
    #[serde(default = "usual_appetite")]
    pub appetite: f32,
    /// What enemies have taken from structures this round: each one's share of its health, times what it cost.
    #[serde(default)]
    pub structures_lost: f32,
    /// No rift opens before then.
    #[serde(default)]
    pub calm_until: Ticks,
    /// When the next elite and the next altars may come, once the first have.
    #[serde(default)]
    pub elite_due: Option<Ticks>,
    #[serde(default)]
    pub altars_due: Option<Ticks>,
    pub altars_held: u32,
    /// When the next thief may come, once the first has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thief_due: Option<Ticks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heist: Option<Heist>,
    /// Those of every tree together, which a new tree is born knowing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub losses: Losses,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fronts: Fronts,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rift {
    pub breed: Breed,
    pub count: u32,
    pub opens_at: Ticks,
    /// Its direction from the orb, shared with the rest of its tree's attack.
    pub bearing: f32,
    /// Chosen when it is announced.
    pub pos: Option<Vec2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundRecord {
    pub round: u32,
    pub pressure: f32,
    pub budget: f32,
    pub spawned: u32,
    pub most_alive: u32,
}

fn usual_appetite() -> f32 {
    1.0
}

impl Director {
    pub fn new(seed: u64) -> Director {
        Director {
            rolls: Stream::new(seed, "director"),
            pressure: 0.0,
            health_lost: 0.0,
            damage_by_element: Default::default(),
            points_from_time: 0.0,
            trees: Vec::new(),
            rifts: Vec::new(),
            rounds: Vec::new(),
            appetite: usual_appetite(),
            structures_lost: 0.0,
            calm_until: Ticks(0),
            elite_due: None,
            altars_due: None,
            altars_held: 0,
            thief_due: None,
            heist: None,
            losses: Losses::default(),
            fronts: Fronts::default(),
        }
    }

    pub fn tree(&self, id: TreeId) -> &Tree {
        &self.trees[id.index()]
    }

    pub fn tree_mut(&mut self, id: TreeId) -> &mut Tree {
        &mut self.trees[id.index()]
    }

    pub fn living_trees(&self) -> impl Iterator<Item = (TreeId, &Tree)> + Clone {
        (0..)
            .map(TreeId)
            .zip(&self.trees)
            .filter(|(_, tree)| !tree.retired)
    }

    pub fn latest_breed(&self, tree: TreeId) -> Breed {
        Breed {
            tree,
            purchases: self.tree(tree).bought.len() as u16,
        }
    }

    /// The element that has hurt the horde most. Of equals, the first.
    pub fn main_element(&self) -> Element {
        let last_to_first = Element::ALL.into_iter().zip(self.damage_by_element).rev();
        last_to_first
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(element, _)| element)
            .unwrap_or_default()
    }
}
