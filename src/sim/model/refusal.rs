//! Why a command was not carried out. Each reason has a line of text under `refusal.`.

use crate::content::{OrbColour, Text};
use serde::{Deserialize, Serialize};

pub type Verdict = Result<(), Refusal>;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Dead,
    Held,
    NothingThere,
    TooFar,
    Blocked,
    Occupied,
    StandingThere,
    /// The colour that is short, and how many are needed.
    TooPoor(OrbColour, u32),
    NotSold,
    NoCard,
    CardBuried,
    NoDash,
    CarryingOrb,
    OrbTaken,
    NotATower,
    NeedsLevel(u32),
    NeedsTargeting,
    AtMost,
    NothingToMend,
    JustHurt,
    AlreadyLit,
    NoMutation,
    NoGhost,
    NoMatchingCard,
    MachineBusy,
    EmptyMix,
    /// The least amount of the nearest recipe.
    MixTooSmall(u32),
    BagFull,
    NoKnife,
    NoClay,
    NoFavour,
    NoTowerNear,
    AlreadyRuned,
    RuneLocked,
    NoOffer,
    NoSuchChoice,
    NoEnergy,
    NoHealth,
    WrongWeapon,
    NoSight,
    NoTarget,
    MustRunOut,
    NotSandbox,
    TooManySummons,
    NotWorn,
    NoTeammate,
    TeamFull,
}

impl Refusal {
    pub fn explain(self, text: &Text) -> String {
        match self {
            Refusal::TooPoor(colour, count) => {
                text.fill_of("refusal", self, &[&count, &text.of("orb", colour)])
            }
            Refusal::NeedsLevel(count) | Refusal::MixTooSmall(count) => {
                text.fill_of("refusal", self, &[&count])
            }
            _ => text.of("refusal", self),
        }
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}
