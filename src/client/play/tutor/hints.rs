//! Hints: each is shown once, when it first matters.

use crate::client::interaction::Interaction;
use crate::client::play::tutor::lessons::Deeds;
use crate::content::snake_case;
use crate::sim::{Site, SiteKind, World};

const HINT_SECONDS: f32 = 12.0;
/// A hint of danger covers a lesson, so it is brief.
const DANGER_SECONDS: f32 = 8.0;
/// A site this many tiles from the player brings up its hint.
const SITE_HINT_TILES: f32 = 8.0;
const LOW_LIGHT: f32 = 0.3;
const BUILD_HINT_GREY_ORBS: u32 = 20;
const SPECIAL_HINT_ROUND: u32 = 4;
const INSPECT_HINT_ROUND: u32 = 6;
const AIM_HINT_ROUND: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hint {
    Crack,
    Dark,
    OwnFire,
    Prize,
    RisenAltar,
    LowLight,
    Build,
    Ruin,
    Altar,
    Deposit,
    Clay,
    Trees,
    Special,
    Inspect,
    Aim,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Urgency {
    /// It waits until the lessons are over.
    Advice,
    /// What it tells of will soon be gone, so it waits only for the first sortie.
    Chance,
    Danger,
}

impl Hint {
    /// Of those that matter at once, the first is shown.
    pub const ALL: [Hint; 15] = [
        Hint::Crack,
        Hint::Dark,
        Hint::OwnFire,
        Hint::Prize,
        Hint::RisenAltar,
        Hint::LowLight,
        Hint::Build,
        Hint::Ruin,
        Hint::Altar,
        Hint::Deposit,
        Hint::Clay,
        Hint::Trees,
        Hint::Special,
        Hint::Inspect,
        Hint::Aim,
    ];

    /// The key of its line, and its name in the profile.
    pub fn name(self) -> String {
        format!("hint.{}", snake_case(self))
    }

    pub fn urgency(self) -> Urgency {
        match self {
            Hint::Crack | Hint::Dark | Hint::OwnFire => Urgency::Danger,
            Hint::Prize | Hint::RisenAltar | Hint::LowLight => Urgency::Chance,
            _ => Urgency::Advice,
        }
    }

    pub fn seconds(self) -> f32 {
        match self.urgency() {
            Urgency::Danger => DANGER_SECONDS,
            Urgency::Chance | Urgency::Advice => HINT_SECONDS,
        }
    }

    pub fn matters(self, world: &World, interaction: &Interaction, deeds: &Deeds) -> bool {
        let viewer = interaction.player;
        let orb = world.orb();
        let is_near = |wanted: fn(&Site) -> bool| {
            let me = world.body_of(viewer).pos;
            let mut sites = world.sites().iter();
            sites.any(|site| wanted(site) && site.pos.is_within(SITE_HINT_TILES, me))
        };
        match self {
            Hint::Crack => orb.cracks > 0 && world.outcome().is_none(),
            Hint::Dark => orb.is_dark() && world.tally().first_tower.is_some(),
            Hint::OwnFire => {
                world.own_fire_rules().is_some() && deeds.has_met_own_fire(world, viewer)
            }
            Hint::Prize => world
                .pickups()
                .iter()
                .any(|pickup| pickup.fades_at.is_some()),
            Hint::RisenAltar => world.sites().iter().any(|site| site.sinks_at.is_some()),
            Hint::LowLight => orb.light < LOW_LIGHT && !orb.is_dark(),
            Hint::Build => {
                !interaction.shows_build_bar
                    && world.player(viewer).orbs.grey >= BUILD_HINT_GREY_ORBS
            }
            Hint::Ruin => !world.ghosts().is_empty(),
            Hint::Altar => is_near(|site| site.is_altar() && site.sinks_at.is_none()),
            Hint::Deposit => is_near(|site| matches!(site.kind, SiteKind::Deposit(_))),
            Hint::Clay => is_near(|site| site.kind == SiteKind::Clay),
            Hint::Trees => world.director().trees.len() > 1,
            Hint::Special => world.round() >= SPECIAL_HINT_ROUND,
            Hint::Inspect => world.round() >= INSPECT_HINT_ROUND,
            Hint::Aim => world.rules().champion.is_some() && world.round() >= AIM_HINT_ROUND,
        }
    }

    /// Whether the player has already done what it says, so that it can go early.
    pub fn is_heeded(self, world: &World, interaction: &Interaction) -> bool {
        match self {
            Hint::Build => interaction.shows_build_bar,
            Hint::Dark => !world.orb().is_dark(),
            _ => false,
        }
    }
}
