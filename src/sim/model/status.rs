//! A status on a body: a kit on a timer, which still belongs to whoever applied it.

use crate::base::{Id, Ticks, math};
use crate::content::{Action, Amount, Status};
use crate::sim::model::is_default;
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};

/// How many weaker applications of one status a body remembers.
const MAX_WEAKER: usize = 8;

/// Its time left and its source are those of its strongest application.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActiveStatus {
    pub status: Id<Status>,
    pub left: Ticks,
    pub age: Ticks,
    pub stacks: u32,
    pub source: Source,
    /// Toward its next `Moved` trigger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub travelled: f32,
    /// The applications that will outlast the strongest. Each is weaker than the one before, and ends later.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weaker: Vec<Application>,
    /// The damage that it can still absorb.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Application {
    source: Source,
    /// The age of the status at which this application ends.
    ends_at: Ticks,
}

impl ActiveStatus {
    pub fn new(status: Id<Status>, left: Ticks, stacks: u32, source: Source) -> ActiveStatus {
        ActiveStatus {
            status,
            left,
            age: Ticks(0),
            stacks,
            source,
            travelled: 0.0,
            weaker: Vec::new(),
            shield: 0.0,
        }
    }

    /// Returns the damage that gets past it. A shield that is used up runs out at the next tick.
    pub fn absorb(&mut self, amount: f32) -> f32 {
        if self.shield <= 0.0 {
            return amount;
        }
        let taken = amount.min(self.shield);
        self.shield -= taken;
        if self.shield <= 0.0 {
            self.left = Ticks(0);
            self.weaker.clear();
        }
        amount - taken
    }

    pub fn strength(&self) -> f32 {
        math::saturate(self.stacks as f32 * self.source.strength)
    }

    /// Applies it again. The strongest application holds for its own time, and then the next.
    pub fn renew(&mut self, new: &ActiveStatus, status: &Status) {
        self.stacks = (self.stacks + new.stacks).min(status.max_stacks.0);
        self.shield = self.shield.max(new.shield);
        let time = if status.fixed_time {
            self.left
        } else {
            new.left
        };
        let old_potency = potency(status, &self.source);
        let new_potency = potency(status, &new.source);
        if new_potency < old_potency {
            self.keep_for_later(new.source, time, status);
            return;
        }
        let old_source = self.source;
        let old_time = self.left;
        self.take_source(new.source, status);
        self.left = time;
        if new_potency == old_potency {
            self.left = time.max(old_time);
        }
        let ends_at = self.age + self.left;
        self.weaker.retain(|weaker| weaker.ends_at > ends_at);
        self.keep_for_later(old_source, old_time, status);
    }

    /// The strongest application has run out, so the next takes over.
    pub fn give_way(&mut self, status: &Status) {
        if !self.weaker.is_empty() {
            let next = self.weaker.remove(0);
            self.take_source(next.source, status);
            self.left = next.ends_at - self.age;
        }
    }

    fn take_source(&mut self, source: Source, status: &Status) {
        let stored = self.source.total;
        self.source = source;
        if status.stores_hits {
            self.source.total = stored;
        }
    }

    /// Remembers a weaker application, if there will be a time when it is the strongest left.
    fn keep_for_later(&mut self, source: Source, time: Ticks, status: &Status) {
        let ends_at = self.age + time;
        let own = potency(status, &source);
        let potency_of = |other: &Application| potency(status, &other.source);
        let is_outdone = |other: &Application| potency_of(other) >= own && other.ends_at >= ends_at;
        if time <= self.left || self.weaker.iter().any(is_outdone) {
            return;
        }
        self.weaker
            .retain(|other| potency_of(other) > own || other.ends_at > ends_at);
        let place = self.weaker.partition_point(|other| other.ends_at < ends_at);
        self.weaker.insert(place, Application { source, ends_at });
        if self.weaker.len() > MAX_WEAKER {
            // The last is kept, so that the status still lasts as long as it should.
            self.weaker.remove(MAX_WEAKER - 1);
        }
    }
}

/// What makes one application of a status stronger than another: its magnitude, times whatever its harm is reckoned in.
fn potency(status: &Status, source: &Source) -> f32 {
    if !status.kit.stats.is_empty() {
        return source.strength;
    }
    if status.kit.triggers.is_empty() {
        // A tag is the same at any magnitude.
        return 1.0;
    }
    let mut actions = status.kit.triggers.iter().flat_map(|trigger| &trigger.then);
    let amount = actions.find_map(|action| match *action {
        Action::Hurt(amount, _) | Action::Heal(_, amount) => Some(amount),
        _ => None,
    });
    let unit = match amount {
        Some(Amount::Flat(_) | Amount::MaxHealth(_) | Amount::Stat(..)) => 1.0,
        Some(Amount::Total(_) | Amount::TotalPerSpeed(_)) if !status.stores_hits => source.total,
        _ => source.base,
    };
    unit * source.strength
}
