//! What enemies, bosses and summons have that other bodies do not.

use crate::base::{BodyId, Id, Ticks, Vec2};
use crate::content::{Boss, Content, Creature, Phase, Power, Shape, Stat, Tag, Task};
use crate::sim::model::card::Card;
use crate::sim::model::cast_ledger::CastLedger;
use crate::sim::model::is_default;
use crate::sim::model::loadout::{Fitting, Loadout, Provider};
use crate::sim::model::ordeal::Ordeal;
use crate::sim::model::source::Source;
use crate::sim::model::tree::TreeId;
use serde::{Deserialize, Serialize};

/// A tree as it stood after so many purchases. An enemy keeps what its tree had when it was sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    pub tree: TreeId,
    pub purchases: u16,
}

/// What an enemy has turned aside for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Body(BodyId),
    Loot(Vec2),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub shape: Id<Shape>,
    pub breed: Option<Breed>,
    pub level: u32,
    /// The blue orbs that it has stolen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub haul: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub size_class: u8,
    /// It neither walks nor attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub still: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub errand: Option<Errand>,
    /// A gathering enemy waits for its fellows until then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sets_off_at: Ticks,
    pub patience: Patience,
    /// It is stronger than its fellows, and carries a prize.
    #[serde(default, skip_serializing_if = "is_default")]
    pub elite: bool,
    /// It has left the fight to steal something. The director's `heist` says what.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thief: bool,
}

/// Notices when going round is getting it nowhere.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patience {
    pub least_cost: u32,
    pub progress_at: Ticks,
    /// Until then it breaks through whatever is in the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blunt_until: Ticks,
    /// How often it has run out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times_lost: u8,
}

impl Default for Patience {
    fn default() -> Patience {
        Patience {
            least_cost: u32::MAX,
            progress_at: Ticks(0),
            blunt_until: Ticks(0),
            times_lost: 0,
        }
    }
}

/// A boss's rest between moves, in moves a second.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rest {
    /// The last move's own pace.
    pub pace: f32,
    /// What statuses and the aura made of that when the end of the rest was last worked out.
    pub rate: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossFight {
    pub boss: Id<Boss>,
    pub phase: usize,
    pub next_move: usize,
    /// It stands still until then, winding up or charging.
    pub busy_until: Ticks,
    pub ready_at: Ticks,
    #[serde(default)]
    pub rest: Option<Rest>,
    #[serde(default)]
    pub patience: Patience,
    /// Its present move is a charge, which structures do not stop.
    #[serde(default)]
    pub charging: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm_by_cast: CastLedger,
    pub stolen: Vec<Card>,
    /// The round that it was drawn for, if it was drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn_for: Option<u32>,
    /// Only a boss with tasks has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ordeal: Option<Ordeal>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    pub creature: Id<Creature>,
    /// The cast that made it.
    pub master: Source,
    pub leaves_at: Option<Ticks>,
    /// Its maker was already dead when it came, so it stays for its time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_orphan: bool,
    /// What its tower's modules and power multiply its attack rate by.
    pub haste: f32,
}

impl Enemy {
    pub fn new(shape: Id<Shape>, breed: Option<Breed>, now: Ticks) -> Enemy {
        Enemy {
            shape,
            breed,
            level: 1,
            haul: 0,
            size_class: 0,
            still: false,
            elite: false,
            thief: false,
            errand: None,
            sets_off_at: Ticks(0),
            patience: Patience {
                progress_at: now,
                ..Patience::default()
            },
        }
    }
}

impl BossFight {
    pub fn current_phase<'a>(&self, content: &'a Content) -> &'a Phase {
        let phases = &content[self.boss].phases;
        &phases[self.phase.min(phases.len() - 1)]
    }

    pub fn current_task<'a>(&self, content: &'a Content) -> Option<&'a Task> {
        let under_way = self.ordeal.as_ref()?.task.as_ref()?;
        Some(&content[under_way.id])
    }

    pub fn moves<'a>(&self, content: &'a Content) -> &'a [Id<Power>] {
        match self.current_task(content) {
            Some(task) if !task.moves.is_empty() => &task.moves,
            _ => &self.current_phase(content).moves,
        }
    }

    /// How near to the orb it means to come.
    pub fn keeps_away(&self, content: &Content) -> f32 {
        let for_task = self.current_task(content).and_then(|task| task.keeps_away);
        for_task.unwrap_or(content[self.boss].keeps_away).0
    }

    pub fn fitting(&self, content: &'static Content) -> Fitting {
        let mut loadout = Loadout::default();
        if self.ordeal.as_ref().is_some_and(Ordeal::is_warded) {
            loadout.tags = loadout.tags.with(Tag::Warded);
        }
        loadout.attach(Provider::Nature, &content[self.boss].kit, 1.0);
        loadout.attach(Provider::Nature, &self.current_phase(content).kit, 1.0);
        Fitting::armed(loadout, |_| 1.0)
    }
}

impl Summon {
    pub fn fitting(&self, content: &'static Content) -> Fitting {
        let mut loadout = Loadout::default();
        loadout.attach(Provider::Nature, &content[self.creature].kit, 1.0);
        loadout.scale(Provider::Power, &[Stat::AttackRate], self.haste);
        Fitting::armed(loadout, |_| 1.0)
    }
}
