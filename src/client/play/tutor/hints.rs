//! Hints: each is shown once, when it first matters, and goes when it no longer does.

use super::pointer::nearest;
use crate::base::Vec2;
use crate::client::interaction::{Held, Interaction};
use crate::content::{OrbColour, Part, Tag, snake_case};
use crate::sim::{Body, Site, SiteKind, Structure, World};

const HINT_SECONDS: f32 = 12.0;
/// A hint of danger covers a lesson, so it is brief.
const DANGER_SECONDS: f32 = 8.0;
/// A site this many tiles from the player brings up its hint, and anything else at the second.
const SITE_HINT_TILES: f32 = 8.0;
const SIGHT_TILES: f32 = 13.0;
const LOW_LIGHT: f32 = 0.3;
const LOW_STABILITY: f32 = 0.7;
const BUILD_HINT_GREY_ORBS: u32 = 20;
/// A crack is news for so many seconds, and a tree for so many rounds.
const FRESH_CRACK: f32 = 12.0;
const FRESH_TREE: u32 = 3;
const LIVES_HINT_ROUND: u32 = 3;
const SPECIAL_HINT_ROUND: u32 = 4;
const INSPECT_HINT_ROUND: u32 = 6;
const PRESSURE_HINT_ROUND: u32 = 9;
const AIM_HINT_ROUND: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hint {
    Crack,
    Dark,
    OwnFire,
    Thief,
    Cloak,
    Prize,
    RisenAltar,
    LowLight,
    Ruin,
    BlueLoot,
    FedEnemy,
    Foundation,
    Machine,
    Build,
    Gathering,
    Stability,
    Altar,
    Deposit,
    Clay,
    Trees,
    Runes,
    Lives,
    Special,
    Inspect,
    Pressure,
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

/// What decides whether a hint matters.
pub struct Situation<'a> {
    pub world: &'a World,
    pub interaction: &'a Interaction,
    pub is_in_own_fire: bool,
}

impl Situation<'_> {
    pub fn me(&self) -> Vec2 {
        self.world.body_of(self.interaction.player).pos
    }

    fn in_sight(&self, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        nearest(self.me(), places).filter(|pos| pos.is_within(SIGHT_TILES, self.me()))
    }

    fn enemy(&self, is_wanted: impl Fn(&Body) -> bool) -> Option<Vec2> {
        let enemies = self.world.bodies().iter().filter(is_wanted);
        self.in_sight(enemies.map(|body| body.pos))
    }

    fn structure(&self, is_wanted: impl Fn(&Structure) -> bool) -> Option<Vec2> {
        let structures = self.world.structures().filter(|(_, each)| is_wanted(each));
        self.in_sight(structures.map(|(body, _)| body.pos))
    }

    fn site(&self, is_wanted: fn(&&Site) -> bool) -> Option<Vec2> {
        let sites = self.world.sites().iter().filter(is_wanted);
        let site = nearest(self.me(), sites.map(|site| site.pos));
        site.filter(|pos| pos.is_within(SITE_HINT_TILES, self.me()))
    }

    fn holds_a_base(&self) -> bool {
        let hand = &self.world.player(self.interaction.player).hand;
        match self.interaction.held {
            Some(Held::Card(slot)) => {
                let card = hand.as_held(self.world.content(), slot);
                card.is_ok_and(|card| card.base().is_some())
            }
            Some(Held::Ware(part)) => matches!(part, Part::Base(_)),
            _ => false,
        }
    }
}

impl Hint {
    /// Of those that matter at once, the first is shown.
    pub const ALL: [Hint; 26] = [
        Hint::Crack,
        Hint::Dark,
        Hint::OwnFire,
        Hint::Thief,
        Hint::Cloak,
        Hint::Prize,
        Hint::RisenAltar,
        Hint::LowLight,
        Hint::Ruin,
        Hint::BlueLoot,
        Hint::FedEnemy,
        Hint::Foundation,
        Hint::Machine,
        Hint::Build,
        Hint::Gathering,
        Hint::Stability,
        Hint::Altar,
        Hint::Deposit,
        Hint::Clay,
        Hint::Trees,
        Hint::Runes,
        Hint::Lives,
        Hint::Special,
        Hint::Inspect,
        Hint::Pressure,
        Hint::Aim,
    ];

    /// The key of its line, and its name in the profile.
    pub fn name(self) -> String {
        format!("hint.{}", snake_case(self))
    }

    pub fn urgency(self) -> Urgency {
        match self {
            Hint::Crack | Hint::Dark | Hint::OwnFire | Hint::Thief | Hint::Cloak => Urgency::Danger,
            Hint::Prize
            | Hint::RisenAltar
            | Hint::LowLight
            | Hint::Ruin
            | Hint::BlueLoot
            | Hint::FedEnemy
            | Hint::Foundation => Urgency::Chance,
            _ => Urgency::Advice,
        }
    }

    pub fn seconds(self) -> f32 {
        match self.urgency() {
            Urgency::Danger => DANGER_SECONDS,
            Urgency::Chance | Urgency::Advice => HINT_SECONDS,
        }
    }

    /// Whether it stops being worth reading when its cause is gone.
    pub fn can_pass(self) -> bool {
        !matches!(
            self,
            Hint::OwnFire | Hint::BlueLoot | Hint::FedEnemy | Hint::Foundation
        )
    }

    pub fn matters(self, situation: &Situation) -> bool {
        let world = situation.world;
        let player = world.player(situation.interaction.player);
        let orb = world.orb();
        match self {
            Hint::Crack => {
                let last = world.tally().cracks.last();
                last.is_some_and(|crack| (world.now() - crack.at).seconds() < FRESH_CRACK)
                    && world.outcome().is_none()
            }
            Hint::Dark => orb.is_dark() && world.tally().first_tower.is_some(),
            Hint::OwnFire => world.own_fire_rules().is_some() && situation.is_in_own_fire,
            Hint::LowLight => orb.light < LOW_LIGHT && !orb.is_dark(),
            Hint::Foundation => situation.holds_a_base() && world.foundation_price() > 0,
            Hint::Build => {
                !situation.interaction.shows_build_bar && player.orbs.grey >= BUILD_HINT_GREY_ORBS
            }
            Hint::Trees => {
                let mut later = world.director().trees.iter().skip(1);
                later.any(|tree| world.round() < tree.born_round + FRESH_TREE)
            }
            Hint::Runes => !player.runes.is_empty(),
            Hint::Lives => world.crack_rules().is_some() && world.round() >= LIVES_HINT_ROUND,
            Hint::Special => world.round() >= SPECIAL_HINT_ROUND,
            Hint::Inspect => world.round() >= INSPECT_HINT_ROUND,
            Hint::Pressure => world.round() >= PRESSURE_HINT_ROUND,
            Hint::Aim => world.rules().champion.is_some() && world.round() >= AIM_HINT_ROUND,
            _ => self.place(situation).is_some(),
        }
    }

    /// Where the thing that it tells of is, if that is on the field.
    pub fn place(self, situation: &Situation) -> Option<Vec2> {
        let world = situation.world;
        let me = situation.me();
        match self {
            Hint::Cloak => {
                situation.enemy(|body| body.enemy().is_some() && body.tags.has(Tag::Cloaked))
            }
            Hint::Thief => {
                let is_thief = |body: &Body| body.enemy().is_some_and(|enemy| enemy.thief);
                world.bodies().iter().find(is_thief).map(|body| body.pos)
            }
            Hint::Prize => {
                let prizes = world
                    .pickups()
                    .iter()
                    .filter(|each| each.fades_at.is_some());
                nearest(me, prizes.map(|prize| prize.pos))
            }
            Hint::RisenAltar => {
                let risen = world.sites().iter().filter(|site| site.sinks_at.is_some());
                nearest(me, risen.map(|site| site.pos))
            }
            Hint::Ruin => {
                let spilt = world.piles().iter().filter(|pile| pile.ruin.is_some());
                nearest(me, spilt.map(|pile| pile.pos))
            }
            Hint::BlueLoot => {
                let piles = world.piles().iter();
                let blue = piles.filter(|pile| pile.colour == OrbColour::Blue);
                situation.in_sight(blue.map(|pile| pile.pos))
            }
            Hint::FedEnemy => situation.enemy(|body| body.enemy().is_some_and(|it| it.level > 1)),
            Hint::Gathering => situation.enemy(|body| body.tags.has(Tag::Gathering)),
            Hint::Machine => situation.structure(|each| each.machine(world.content()).is_some()),
            Hint::Stability => situation.structure(|each| each.stability() < LOW_STABILITY),
            Hint::Altar => situation.site(|site| site.is_altar() && site.sinks_at.is_none()),
            Hint::Deposit => situation.site(|site| matches!(site.kind, SiteKind::Deposit(_))),
            Hint::Clay => situation.site(|site| site.kind == SiteKind::Clay),
            _ => None,
        }
    }

    /// Whether the player has already done what it says, so that it can go at once.
    pub fn is_heeded(self, situation: &Situation) -> bool {
        match self {
            Hint::Build => situation.interaction.shows_build_bar,
            Hint::Dark | Hint::LowLight | Hint::Prize | Hint::Thief => !self.matters(situation),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Hint;
    use crate::runner::Library;

    #[test]
    fn every_hint_has_its_line() {
        let content = Library::default().load().unwrap();
        for name in Hint::ALL.map(Hint::name) {
            assert_ne!(content.text.get(&name), name);
        }
    }
}
