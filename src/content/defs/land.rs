//! Where a run is played: the lie of the ground, its rules and its look.

use super::{Colour, Kit, Look, Piece, Positive, RuleChanges, Tiles, Whole};
use crate::base::Id;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub name: String,
    /// The rule of its ground, in a sentence or two.
    pub about: String,
    pub look: Id<Look>,
    pub layout: Layout,
    #[serde(default)]
    pub mire: Option<Mire>,
    #[serde(default)]
    pub perch: Option<Perch>,
    pub palette: Palette,
    /// Small things strewn over open ground. They are only drawn.
    #[serde(default)]
    pub litter: Vec<Id<Look>>,
    /// Large figures on the ground, to find the way by. They are only drawn.
    #[serde(default)]
    pub landmarks: Vec<Id<Look>>,
    /// What is played here, in place of the usual piece.
    #[serde(default)]
    pub music: Option<Id<Piece>>,
    #[serde(default)]
    #[expect(dead_code, reason = "read from the text, in `rule_changes`")]
    pub changes: RuleChanges,
}

/// How the map is made from the seed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Layout {
    /// Open country, with as many rocks and chasms as `rules.map` says.
    Scattered,
    /// Basins about `spacing` apart. Walls of rock part them, and a pass leads to each neighbour.
    Canyons {
        spacing: Tiles,
        wall: Tiles,
        pass: Tiles,
    },
    /// Islands about `spacing` apart, in water that only shots cross. Nothing can be built on their bridges.
    Isles {
        spacing: Tiles,
        radius: Tiles,
        bridge: Tiles,
    },
    /// Broken rings of mirrors about `spacing` apart, one of them round the start. Shots and rays glance off.
    Geodes { spacing: Tiles, radius: Tiles },
}

/// Ground that slows whoever walks on it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mire {
    /// How many patches the map has, besides any that the layout makes.
    pub patches: Whole,
    /// Multiplies the speed of enemies that do not fly.
    pub enemy_speed: Positive,
    /// Multiplies the speed of players, except in a dash.
    pub keeper_speed: Positive,
    pub colour: Colour,
    /// Drawn on each tile.
    pub look: Id<Look>,
}

/// Ground that favours a tower.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Perch {
    /// How many patches the map has, besides any that the layout makes.
    pub patches: Whole,
    /// Given to a tower that stands on it with any of its tiles.
    pub kit: Kit,
    pub colour: Colour,
    /// Drawn on each tile.
    pub look: Id<Look>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub floor: Colour,
    pub rock: Colour,
    /// The outline of rock, and the colour of mirrors and bridges.
    pub rock_edge: Colour,
    pub chasm: Colour,
    pub chasm_edge: Colour,
}
