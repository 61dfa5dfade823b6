//! What a report has to note as it happens, because the world does not keep it.

use super::Staged;
use crate::base::BodyId;
use crate::content::snake_case;
use crate::sim::OwnedBody;
use crate::sim::{Event, World};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Ledger {
    /// What was last seen of each of the scenario's bodies, since the dead leave the world.
    pub last_seen: BTreeMap<BodyId, OwnedBody>,
    pub wounds: BTreeMap<BodyId, Wounds>,
    /// In seconds.
    pub died_at: BTreeMap<BodyId, f32>,
    /// By power.
    pub casts: BTreeMap<&'static str, u32>,
    /// By kind.
    pub events: BTreeMap<String, u32>,
    pub script_errors: Vec<String>,
}

#[derive(Default, Clone, Copy)]
pub struct Wounds {
    pub hits: u32,
    pub damage: f64,
}

impl Ledger {
    pub fn new(world: &World, staged: &Staged) -> Ledger {
        let mut ledger = Ledger::default();
        for ids in [
            &staged.towers,
            &staged.modules,
            &staged.walls,
            &staged.enemies,
        ] {
            for &id in ids {
                ledger
                    .last_seen
                    .insert(id, world.bodies().body(id).to_owned_body());
            }
        }
        ledger
    }

    /// Takes the world's events, and notes who has moved or died.
    pub fn catch_up(&mut self, world: &mut World) {
        for event in world.take_events() {
            self.note(event);
        }
        for (&id, last) in &mut self.last_seen {
            match world.bodies().get(id) {
                // Only towers are copied whole, since the rest may be very many.
                Some(body) if body.tower().is_some() => *last = body.to_owned_body(),
                Some(body) => last.core.pos = body.pos,
                None => {
                    last.core.health = 0.0;
                    self.died_at.entry(id).or_insert(world.now().seconds());
                }
            }
        }
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Cast { power, .. } => *self.casts.entry(power.as_str()).or_default() += 1,
            Event::Hit {
                target,
                amount,
                critical,
                ..
            } => {
                let wounds = self.wounds.entry(target).or_default();
                wounds.hits += 1;
                wounds.damage += f64::from(amount);
                if critical {
                    self.count("critical".into());
                }
            }
            Event::Missed { why, .. } => self.count(snake_case(why)),
            Event::ScriptStopped { script, why } => {
                self.script_errors.push(format!("{script}: {why}"))
            }
            Event::Streak { .. } | Event::Burst { .. } | Event::ShotEnded { .. } => {}
            other => self.count(snake_case(other)),
        }
    }

    fn count(&mut self, kind: String) {
        *self.events.entry(kind).or_default() += 1;
    }
}
