//! The facts that every system may read and none may change.

use crate::base::{Ticks, math};
use crate::content::{
    AltarRules, AppetiteRules, ChampionRules, CrackRules, LightRules, OwnFireRules, PrizeRules,
};
use crate::content::{BossRules, ForecastRules, ThiefRules};
use crate::content::{Content, Difficulty, Land, Positive, Rules};
use crate::sim::model::body::Natural;
use crate::sim::model::setup::Mode;

#[derive(Clone, Copy)]
pub struct Context {
    pub content: &'static Content,
    pub difficulty: &'static Difficulty,
    pub land: Option<&'static Land>,
    pub mode: Mode,
    pub has_living_orb: bool,
    pub seed: u64,
    pub now: Ticks,
}

impl Context {
    pub fn rules(self) -> &'static Rules {
        &self.content.rules
    }

    pub fn is_sandbox(self) -> bool {
        self.mode == Mode::Sandbox
    }

    /// Rounds count from 1. Without the director there is only the first.
    pub fn round(self) -> u32 {
        if self.mode.has_director() {
            self.now.0 / self.rules().run.round.ticks().0 + 1
        } else {
            1
        }
    }

    /// The stats of an enemy of some round, before its shape and its tree.
    pub fn natural_enemy(self, round: u32) -> Natural {
        let rules = &self.rules().enemies;
        let grown = |start: f32, growth: Positive| {
            math::saturate(start * math::pow(growth.0, round as f32))
        };
        Natural {
            health: grown(
                rules.health.0 * self.difficulty.enemy_health.0,
                rules.health_growth,
            ),
            damage: grown(
                rules.damage_a_second.0 * self.difficulty.enemy_damage.0,
                rules.damage_growth,
            ),
            speed: rules.speed.0,
        }
    }
}

/// The sections of the rules that hold only while the orb is living. Each is `None` where its rule is off.
impl Context {
    fn while_living<T>(self, section: &'static Option<T>) -> Option<&'static T> {
        if self.has_living_orb {
            section.as_ref()
        } else {
            None
        }
    }

    fn while_directed<T>(self, section: &'static Option<T>) -> Option<&'static T> {
        if self.mode.has_director() {
            self.while_living(section)
        } else {
            None
        }
    }

    pub fn light_rules(self) -> Option<&'static LightRules> {
        self.while_living(&self.rules().light)
    }

    pub fn own_fire_rules(self) -> Option<&'static OwnFireRules> {
        self.while_living(&self.rules().own_fire)
    }

    pub fn crack_rules(self) -> Option<&'static CrackRules> {
        self.while_living(&self.rules().cracks)
    }

    pub fn champion_rules(self) -> Option<&'static ChampionRules> {
        self.while_living(&self.rules().champion)
    }

    pub fn prize_rules(self) -> Option<&'static PrizeRules> {
        self.while_directed(&self.rules().prizes)
    }

    pub fn altar_rules(self) -> Option<&'static AltarRules> {
        self.while_directed(&self.rules().altars)
    }

    pub fn appetite_rules(self) -> Option<&'static AppetiteRules> {
        self.while_directed(&self.rules().appetite)
    }

    pub fn thief_rules(self) -> Option<&'static ThiefRules> {
        self.while_directed(&self.rules().thieves)
    }

    pub fn forecast_rules(self) -> Option<&'static ForecastRules> {
        self.while_directed(&self.rules().forecast)
    }

    /// The sandbox has them too, so that a boss can be tried there as it really is.
    pub fn task_rules(self) -> Option<&'static BossRules> {
        if self.is_sandbox() {
            self.rules().bosses.as_ref()
        } else {
            self.while_living(&self.rules().bosses)
        }
    }
}
