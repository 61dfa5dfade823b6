//! The run's statistics, for the end-of-run report and `simulate`. The rules write here, and never read.

use crate::base::Vec2;
use crate::base::{BodyId, Id, PlayerId, TICKS_PER_SECOND, Ticks};
use crate::content::{Boss, Head, Module, Power};
use crate::sim::model::command::Order;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::source::Credit;
use crate::sim::model::terrain::MAP_MIDDLE;
use serde::{Deserialize, Serialize};

const BLOWS_KEPT: usize = 12;
/// A crack is blamed on what was done in this long before it.
const BLAME: Ticks = Ticks(5 * TICKS_PER_SECOND);
/// Blows of one kind that come closer together than this count as one, or a flamethrower would fill the list.
const ONE_BLOW: Ticks = Ticks(TICKS_PER_SECOND);

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub kills: u64,
    pub peak_enemies: u32,
    quiet: Ticks,
    pub longest_quiet: Ticks,
    pub crafted: u32,
    /// Orders other than moving and fighting, and those of them that mend, boost, train or rebuild.
    #[serde(default)]
    pub orders: u32,
    #[serde(default)]
    pub upkeep_orders: u32,
    pub bosses_killed: Vec<Id<Boss>>,
    pub altars_held: u32,
    pub dealt_by_players: f64,
    pub dealt_by_towers: f64,
    pub dealt_by_head: Vec<(Id<Head>, f64)>,
    /// By players and the gold orb.
    pub taken_from_enemies: f64,
    pub taken_from_own_side: f64,
    pub taken_by_orb: f64,
    /// By enemies and bosses, from whatever cause.
    pub taken_by_horde: f64,
    pub procs: Vec<(Id<Module>, u64)>,
    pub first_tower: Option<Ticks>,
    pub first_craft: Option<Ticks>,
    pub first_boon: Option<Ticks>,
    /// The last few blows on a player or the orb, oldest first, so that a death can be explained.
    pub last_blows: Vec<Blow>,
    /// All such blows of the last few seconds.
    #[serde(default)]
    recent_blows: Vec<Blow>,
    #[serde(default)]
    pub cracks: Vec<Crack>,
    /// Of `taken_from_own_side`, what players took.
    #[serde(default)]
    pub taken_by_players_from_own_side: f64,
    #[serde(default)]
    pub prizes_taken: u32,
    #[serde(default)]
    pub throws: u32,
    #[serde(default)]
    pub orb: OrbTally,
}

/// What the gold orb has been through.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrbTally {
    pub carried: Ticks,
    pub dark: Ticks,
    pub overcharged: Ticks,
    /// In tiles from the start.
    pub farthest: f32,
}

impl OrbTally {
    pub fn watch(&mut self, orb: &GoldOrb, at: Vec2) {
        let count = |total: &mut Ticks, is_so: bool| *total = *total + Ticks(is_so.into());
        count(&mut self.carried, orb.carrier.is_some());
        count(&mut self.dark, orb.is_dark());
        count(&mut self.overcharged, orb.is_overcharged());
        self.farthest = self.farthest.max(at.distance(MAP_MIDDLE.centre()));
    }
}

/// When the orb cracked, and why.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crack {
    pub at: Ticks,
    /// The player who would have died, or else the gold orb.
    pub victim: Option<PlayerId>,
    /// Their own side did the most harm in the seconds before.
    pub own_side: bool,
    /// On that side, who did the most, and with what.
    pub credit: Credit,
    pub power: Option<Id<Power>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    pub at: Ticks,
    /// The gold orb, if none.
    pub victim: Option<PlayerId>,
    pub credit: Credit,
    /// Who struck it, or whose summon did.
    pub by: Option<BodyId>,
    pub power: Option<Id<Power>>,
    pub own_side: bool,
    pub amount: f32,
}

impl Blow {
    fn continues(&self, earlier: &Blow) -> bool {
        self.victim == earlier.victim
            && self.credit == earlier.credit
            && self.power == earlier.power
            && self.at - earlier.at < ONE_BLOW
    }
}

impl Tally {
    pub fn watch_horde(&mut self, alive: u32) {
        self.peak_enemies = self.peak_enemies.max(alive);
        self.quiet = if alive == 0 {
            self.quiet + Ticks(1)
        } else {
            Ticks(0)
        };
        self.longest_quiet = self.longest_quiet.max(self.quiet);
    }

    pub fn note_dealt(&mut self, credit: Credit, amount: f64) {
        match credit {
            Credit::Player => self.dealt_by_players += amount,
            Credit::Head(head) => {
                self.dealt_by_towers += amount;
                *entry(&mut self.dealt_by_head, head) += amount;
            }
            Credit::Base(_) | Credit::Blast | Credit::Machine => self.dealt_by_towers += amount,
            Credit::Shape(_) | Credit::Boss(_) | Credit::Decay | Credit::Dark => {}
        }
    }

    pub fn note_order(&mut self, order: &Order) {
        let is_footwork = matches!(
            order,
            Order::Steer(_)
                | Order::Dash
                | Order::ToggleOrb
                | Order::Recall(_)
                | Order::EndTransform
        );
        let is_upkeep = matches!(
            order,
            Order::Mend(_)
                | Order::Empower(_)
                | Order::LevelUp(_)
                | Order::Rebuild(_)
                | Order::RebuildNearby
        );
        self.orders = self.orders.saturating_add((!is_footwork).into());
        self.upkeep_orders = self.upkeep_orders.saturating_add(is_upkeep.into());
    }

    pub fn note_proc(&mut self, module: Id<Module>) {
        *entry(&mut self.procs, module) += 1;
    }

    fn note_recent(&mut self, blow: &Blow) {
        self.recent_blows
            .retain(|earlier| blow.at - earlier.at <= BLAME);
        match self
            .recent_blows
            .iter_mut()
            .rfind(|earlier| blow.continues(earlier))
        {
            Some(earlier) => earlier.amount += blow.amount,
            None => self.recent_blows.push(blow.clone()),
        }
    }

    /// Works out what caused a crack, and keeps it.
    pub fn note_crack(&mut self, at: Ticks, victim: Option<PlayerId>) -> Crack {
        let blows = self
            .recent_blows
            .iter()
            .filter(|blow| blow.victim == victim && at - blow.at <= BLAME);
        let harm = |counts: &dyn Fn(&Blow) -> bool| {
            blows
                .clone()
                .filter(|blow| counts(blow))
                .map(|blow| blow.amount)
                .sum::<f32>()
        };
        let own_side = harm(&|blow| blow.own_side) > harm(&|blow| !blow.own_side);
        let harm_by = |blow: &Blow| harm(&|other| other.credit == blow.credit);
        let worst = blows
            .clone()
            .filter(|blow| blow.own_side == own_side)
            .max_by(|a, b| harm_by(a).total_cmp(&harm_by(b)));
        let crack = Crack {
            at,
            victim,
            own_side,
            credit: worst.map_or(Credit::Decay, |blow| blow.credit),
            power: worst.and_then(|blow| blow.power),
        };
        self.cracks.push(crack);
        crack
    }

    pub fn note_blow(&mut self, mut blow: Blow) {
        self.note_recent(&blow);
        if blow.own_side && blow.victim.is_some() {
            self.taken_by_players_from_own_side += f64::from(blow.amount);
        }
        if blow.own_side {
            self.taken_from_own_side += f64::from(blow.amount);
        } else {
            self.taken_from_enemies += f64::from(blow.amount);
        }
        if let Some(place) = self
            .last_blows
            .iter()
            .rposition(|earlier| blow.continues(earlier))
        {
            blow.amount += self.last_blows.remove(place).amount;
        }
        self.last_blows.push(blow);
        if self.last_blows.len() > BLOWS_KEPT {
            self.last_blows.remove(0);
        }
    }
}

/// These lists are short, and searching them compares pointers where a map would compare text.
fn entry<K: PartialEq, V: Default>(list: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = match list.iter().position(|(each, _)| *each == key) {
        Some(place) => place,
        None => {
            list.push((key, V::default()));
            list.len() - 1
        }
    };
    &mut list[place].1
}
