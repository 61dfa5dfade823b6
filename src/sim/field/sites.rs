//! Places worth walking to: deposits, clay pits and altars.

use crate::sim::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SiteKind {
    Deposit(OrbColour),
    Clay,
    Altar(Id<God>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub kind: SiteKind,
    pub pos: Vec2,
    pub size: f32,
    /// What is left to gather. An altar that has given its boon has none.
    pub stock: f32,
    /// How far the next orb, the next clay or the altar's boon has come, from 0 to 1.
    pub progress: f32,
    /// An altar has called its guardians.
    pub awake: bool,
}

impl Site {
    pub fn new(kind: SiteKind, pos: Vec2, size: f32) -> Site {
        let size = if matches!(kind, SiteKind::Altar(_)) {
            1.0
        } else {
            size
        };
        Site {
            kind,
            pos,
            size,
            stock: size,
            progress: 0.0,
            awake: false,
        }
    }

    pub fn radius(&self, rules: &Rules) -> f32 {
        if matches!(self.kind, SiteKind::Altar(_)) {
            rules.boons.altar_radius.0
        } else {
            rules.map.gather_radius.0
        }
    }
}

impl World {
    pub(in crate::sim) fn tend_sites(&mut self) {
        let rules = self.rules();
        for index in 0..self.sites.len() {
            let site = &self.sites[index];
            let visitor = self
                .player_within(site.radius(rules), site.pos)
                .filter(|_| site.stock >= 1.0);
            match (site.kind, visitor) {
                (SiteKind::Altar(god), Some(player)) => self.hold_altar(index, god, player),
                (SiteKind::Altar(_), None) => {
                    // It ebbs as fast as it filled, and then it has guardians to call again.
                    let site = &mut self.sites[index];
                    site.progress = math::at_least(
                        site.progress - DT / rules.boons.altar_hold.0 * site.stock,
                        0.0,
                    );
                    site.awake &= site.progress > 0.0;
                }
                (_, Some(player)) => self.gather(index, player),
                (_, None) => {
                    let site = &mut self.sites[index];
                    site.stock = (site.stock + site.size * DT / rules.map.refill.0).min(site.size);
                }
            }
        }
    }

    pub fn gather_speed(&self, player: PlayerId) -> f32 {
        self.body_of(player)
            .amount(Stat::GatherSpeed, 1.0)
            .min(1.0 + self.rules().hero.gather_bonus_cap.0)
    }

    fn gather(&mut self, index: usize, player: PlayerId) {
        let (rules, speed) = (&self.rules().map, self.gather_speed(player));
        let site = &mut self.sites[index];
        site.progress += DT
            * speed
            * if site.kind == SiteKind::Clay {
                rules.clay_a_second.0
            } else {
                rules.orbs_a_second.0
            };
        let count = site.progress.min(site.stock) as u32;
        (site.progress, site.stock) = (site.progress.fract(), site.stock - count as f32);
        match (site.kind, site.pos) {
            _ if count == 0 => {}
            (SiteKind::Deposit(colour), from) => self.collect(player, colour, count, from),
            _ => {
                self.player_mut(player).clay = self.player(player).clay.saturating_add(count);
                self.events.push(Event::GatheredClay);
            }
        }
    }

    fn hold_altar(&mut self, index: usize, god: Id<God>, player: PlayerId) {
        let rules = &self.rules().boons;
        let site = &mut self.sites[index];
        site.progress += DT / rules.altar_hold.0;
        let (pos, held) = (site.pos, site.progress >= 1.0);
        if !std::mem::replace(&mut site.awake, true) {
            self.call_guardians(pos);
            self.events.push(Event::AltarWoke(god));
        }
        if !held {
            return;
        }
        self.sites[index].stock = 0.0;
        self.tally.altars_held += 1;
        self.player_mut(player).favour += rules.altar_favour.0;
        self.offer_boons(player, Some(god), None);
        if self
            .tally
            .altars_held
            .is_multiple_of(rules.runed_altar_every.0)
        {
            let runes: Vec<_> = self.content().runes.ids().collect();
            let rune = self.streams.loot.pick(&runes);
            self.drop_random_gear(pos, rune);
        }
    }
}
