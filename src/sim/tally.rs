//! The run's statistics, for the end-of-run report and `simulate`.

use super::prelude::*;

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub kills: u64,
    pub peak_enemies: u32,
    quiet: Ticks,
    pub longest_quiet: Ticks,
    pub crafted: u32,
    pub bosses_killed: Vec<Id<Boss>>,
    pub altars_held: u32,
    pub dealt_by_players: f64,
    pub dealt_by_towers: f64,
    pub dealt_by_head: Vec<(Id<Head>, f64)>,
    pub dealt_by_element: [f64; 5],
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
    pub last_gear_drop: Ticks,
    /// The last few blows on a player or the orb, oldest first, so that a death can be explained.
    pub last_blows: Vec<Blow>,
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

const BLOWS_KEPT: usize = 12;

impl Tally {
    pub(super) fn watch_horde(&mut self, alive: u32) {
        self.peak_enemies = self.peak_enemies.max(alive);
        self.quiet = if alive == 0 {
            self.quiet + Ticks(1)
        } else {
            Ticks(0)
        };
        self.longest_quiet = self.longest_quiet.max(self.quiet);
    }

    pub(super) fn note_dealt(&mut self, credit: Credit, amount: f64) {
        match credit {
            Credit::Player => self.dealt_by_players += amount,
            Credit::Head(head) => {
                self.dealt_by_towers += amount;
                *entry(&mut self.dealt_by_head, head) += amount;
            }
            Credit::Base(_) | Credit::Blast | Credit::Machine => self.dealt_by_towers += amount,
            _ => {}
        }
    }

    pub(super) fn note_proc(&mut self, module: Id<Module>) {
        *entry(&mut self.procs, module) += 1;
    }

    /// Blows of one kind in quick succession count as one, or a flamethrower would fill the list.
    pub(super) fn note_blow(&mut self, blow: Blow) {
        *if blow.own_side {
            &mut self.taken_from_own_side
        } else {
            &mut self.taken_from_enemies
        } += f64::from(blow.amount);
        let continues = |last: &Blow| {
            (last.victim, last.credit, last.power) == (blow.victim, blow.credit, blow.power)
                && (blow.at - last.at).seconds() < 1.0
        };
        let earlier = self
            .last_blows
            .iter()
            .rposition(continues)
            .map_or(0.0, |place| self.last_blows.remove(place).amount);
        self.last_blows.push(Blow {
            amount: earlier + blow.amount,
            ..blow
        });
        if self.last_blows.len() > BLOWS_KEPT {
            self.last_blows.remove(0);
        }
    }

    /// The element that has hurt the enemy most.
    pub fn main_element(&self) -> Element {
        let dealt = |element: &Element| self.dealt_by_element[*element as usize];
        Element::ALL
            .into_iter()
            .rev()
            .max_by(|a, b| dealt(a).total_cmp(&dealt(b)))
            .unwrap_or_default()
    }
}

/// These lists are short, and searching them compares pointers where a map would compare text.
fn entry<K: PartialEq, V: Default>(list: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = list
        .iter()
        .position(|(each, _)| *each == key)
        .unwrap_or_else(|| {
            list.push((key, V::default()));
            list.len() - 1
        });
    &mut list[place].1
}
