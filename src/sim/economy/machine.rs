//! The machines that turn grey orbs into another colour, each at its own kind of risk.

use crate::sim::prelude::*;

/// A machine drains once in this many ticks.
const DRAIN_EVERY: u32 = 30;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    pub count: u32,
    pub worked: Ticks,
}

impl Machine {
    pub fn time_for(&self, count: u32) -> Ticks {
        match self.process {
            Process::Drain(_) => {
                Ticks::from_seconds(self.seconds.0 * math::log2(count as f32 + 1.0))
            }
            Process::Attended => self.seconds.ticks(),
        }
    }

    pub fn price_of(&self, count: u32) -> u32 {
        count.saturating_mul(self.grey_each.0)
    }
}

impl World {
    pub(in crate::sim) fn load_machine(
        &mut self,
        player: PlayerId,
        tile: Tile,
        count: u32,
    ) -> Verdict {
        let (body, structure) = self.within_reach(player, tile)?;
        let (id, machine) = (
            body.id,
            structure
                .machine(self.content())
                .ok_or(Refusal::NothingThere)?,
        );
        require(structure.batch.is_none(), Refusal::MachineBusy)?;
        require(count > 0, Refusal::EmptyMix)?;
        self.pay(player, Orbs::of(OrbColour::Grey, machine.price_of(count)))?;
        self.alter(id, |structure| {
            structure.batch = Some(Batch {
                count,
                worked: Ticks(0),
            })
        });
        self.events.push(Event::Improved {
            at: self.bodies[id].pos,
            with: machine.makes,
        });
        Ok(())
    }

    pub(in crate::sim) fn work_machine(&mut self, id: BodyId) {
        let (content, at) = (self.content(), self.bodies[id].pos);
        let Some((machine, mut batch)) = self.bodies[id]
            .structure()
            .and_then(|each| each.machine(content).zip(each.batch))
        else {
            return;
        };
        batch.worked = batch.worked + Ticks(1);
        match machine.process {
            Process::Attended if self.player_within(machine.radius.0, at).is_none() => {
                batch.worked = Ticks(0)
            }
            Process::Drain(each) if batch.worked.every(DRAIN_EVERY, 0) => {
                let mut victims = self.everything_within(machine.radius.0, at);
                victims.retain(|&victim| victim != id);
                let amount = each.0 * victims.len() as f32 * DRAIN_EVERY as f32 * DT;
                victims.into_iter().for_each(|victim| {
                    self.wound(
                        victim,
                        amount,
                        &Source::of_nature(Credit::Machine, Side::Keepers),
                    )
                });
            }
            _ => {}
        }
        let done = batch.worked >= machine.time_for(batch.count);
        self.bodies[id]
            .structure_mut()
            .into_iter()
            .for_each(|structure| structure.batch = Some(batch).filter(|_| !done));
        if done {
            self.drop_orbs(
                self.lots
                    .nearest_room(at + Vec2::new(0.0, 0.6), Mover::Player),
                machine.makes,
                batch.count,
                None,
            );
            self.events.push(Event::MachineDone(at));
        }
    }

    /// A machine destroyed while it works gives some of its grey back.
    pub(in crate::sim) fn spill_batch(&mut self, structure: &Structure) {
        if let Some((machine, batch)) = structure.machine(self.content()).zip(structure.batch) {
            let refund =
                (machine.price_of(batch.count) as f32 * self.rules().loot.spilled.0) as u32;
            self.drop_orbs(structure.centre(), OrbColour::Grey, refund, None);
            self.events.push(Event::MachineLost { refund });
        }
    }
}
