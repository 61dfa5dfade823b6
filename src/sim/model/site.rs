//! Places worth walking to: deposits, clay pits and altars.

use crate::base::Ticks;
use crate::base::{Id, Vec2};
use crate::content::{God, OrbColour, Rules};
use crate::sim::model::is_default;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SiteKind {
    Deposit(OrbColour),
    Clay,
    Altar(Id<God>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub kind: SiteKind,
    pub pos: Vec2,
    pub size: f32,
    /// What is left to gather. An altar that has given its boon has none.
    pub stock: f32,
    /// How far the next orb, the next clay or the altar's boon has come, from 0 to 1.
    pub progress: f32,
    /// An altar has called its guardians.
    pub awake: bool,
    /// For an altar that has risen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sinks_at: Option<Ticks>,
}

impl Site {
    pub fn new(kind: SiteKind, pos: Vec2, size: f32) -> Site {
        let size = if matches!(kind, SiteKind::Altar(_)) {
            1.0
        } else {
            size
        };
        Site {
            kind,
            pos,
            size,
            stock: size,
            progress: 0.0,
            awake: false,
            sinks_at: None,
        }
    }

    pub fn is_altar(&self) -> bool {
        matches!(self.kind, SiteKind::Altar(_))
    }

    pub fn radius(&self, rules: &Rules) -> f32 {
        if self.is_altar() {
            rules.boons.altar_radius.0
        } else {
            rules.map.gather_radius.0
        }
    }
}
