//! What a card says: the sentence from its data with its figures filled in, or else a generated description.

use super::figures::Figures;
use super::marks::{self, Marked};
use super::{Describer, percent};
use crate::content::{Boon, Gear, Mutation, Part, Rune, Tag, number};

/// Whatever has a sentence of its own.
#[derive(Clone, Copy)]
pub enum Carded<'a> {
    Part(Part),
    Gear(&'a Gear),
    Boon(&'a Boon),
    Rune(&'a Rune),
    Mutation(&'a Mutation),
}

impl<'a> Describer<'a> {
    pub fn part(self, part: Part) -> Marked {
        self.card(Carded::Part(part))
    }

    pub fn gear(self, gear: &'a Gear) -> Marked {
        self.card(Carded::Gear(gear))
    }

    pub fn boon(self, boon: &'a Boon) -> Marked {
        self.card(Carded::Boon(boon))
    }

    pub fn rune(self, rune: &'a Rune) -> Marked {
        self.card(Carded::Rune(rune))
    }

    pub fn mutation(self, mutation: &'a Mutation) -> Marked {
        self.card(Carded::Mutation(mutation))
    }

    pub fn card(self, card: Carded<'a>) -> Marked {
        let detail = self.detail(card);
        let says = self.sentence_of(card);
        match marks::filled(says, &self.figures(card)) {
            Ok(sentence) if !says.is_empty() => {
                marks::with_detail(&[sentence, self.rows(card)].concat(), &detail)
            }
            _ => detail,
        }
    }

    /// As it is written in the data.
    pub fn sentence_of(self, card: Carded<'a>) -> &'a str {
        let content = self.content;
        match card {
            Carded::Part(Part::Base(id)) => &content[id].says,
            Carded::Part(Part::Head(id)) => &content[id].says,
            Carded::Part(Part::Module(id)) => &content[id].says,
            Carded::Part(Part::Fixture(id)) => &content[id].says,
            Carded::Part(Part::Scroll(id)) => &content[id].says,
            Carded::Gear(gear) => &gear.says,
            Carded::Boon(boon) => &boon.says,
            Carded::Rune(rune) => &rune.says,
            Carded::Mutation(mutation) => &mutation.says,
        }
    }

    /// Everything that it does, generated from its data.
    pub fn detail(self, card: Carded) -> String {
        match card {
            Carded::Part(part) => self.part_in_full(part),
            Carded::Gear(gear) => self.gear_in_full(gear),
            Carded::Boon(boon) => self.boon_in_full(boon),
            Carded::Rune(rune) => self.entry(&rune.about, &rune.kit),
            Carded::Mutation(mutation) => self.mutation_in_full(mutation),
        }
    }

    /// Every head is compared by the same three figures, so they stand under its sentence.
    fn rows(self, card: Carded) -> Marked {
        let Carded::Part(Part::Head(id)) = card else {
            return Marked::new();
        };
        let head = &self.content[id];
        let power = &self.content[head.power];
        let rows = [
            ("card.damage", head.damage.0),
            ("card.rate", power.pace.per_second()),
            ("card.range", power.range.0),
        ];
        let shown = rows.into_iter().filter(|&(_, value)| value > 0.0);
        shown
            .map(|(key, value)| format!("\n{}", self.say(key, &[&marks::figure(&number(value))])))
            .collect()
    }

    pub fn figures(self, card: Carded) -> Figures {
        let mut figures = Figures::default();
        let kits = match card {
            Carded::Part(part) => return self.part_figures(part),
            Carded::Gear(gear) => {
                for weapon in gear.weapon.iter() {
                    self.paid_power_figures(weapon.attack, &mut figures);
                    self.paid_power_figures(weapon.special, &mut figures);
                }
                vec![&gear.kit]
            }
            Carded::Boon(boon) => vec![&boon.kit, &boon.towers, &boon.orb],
            Carded::Rune(rune) => vec![&rune.kit],
            Carded::Mutation(mutation) => vec![&mutation.gain, &mutation.cost],
        };
        for kit in kits {
            self.kit_figures(kit, &mut figures);
        }
        figures
    }

    fn part_figures(self, part: Part) -> Figures {
        let content = self.content;
        let mut figures = Figures::default();
        match part {
            Part::Base(id) => {
                let base = &content[id];
                figures.add("heads", base.sockets.len().to_string());
                figures.add("reach", base.plan.reach.len().to_string());
                figures.add_number("health", base.health.0);
                self.kit_figures(&base.kit, &mut figures);
            }
            Part::Head(id) => {
                self.paid_power_figures(content[id].power, &mut figures);
                self.kit_figures(&content[id].kit, &mut figures);
            }
            Part::Module(id) => {
                let kit = &content[id].kit;
                self.kit_figures(kit, &mut figures);
                self.tag_figures(&kit.tags, &mut figures);
            }
            Part::Fixture(id) => {
                figures.add_number("health", content[id].health.0);
                if let Some(machine) = &content[id].machine {
                    figures.add("grey", machine.grey_each.0.to_string());
                    figures.add_number("seconds", machine.seconds.0);
                    figures.add_number("radius", machine.radius.0);
                }
            }
            Part::Scroll(id) => {
                self.power_figures(content[id].power, &mut figures);
                if let Some(share) = content.rules.combat.boss_share_a_cast {
                    figures.add("boss_limit", percent(share.0));
                }
            }
        }
        figures
    }

    /// These tags take their numbers from the rules.
    fn tag_figures(self, tags: &[Tag], figures: &mut Figures) {
        let rules = &self.content.rules;
        let properties = &rules.properties;
        for tag in tags {
            match tag {
                Tag::RapidFire => figures.add("burst", properties.burst_size.0.to_string()),
                Tag::Sector => figures.add_number("arc", properties.sector_arc.0),
                Tag::Artillery => figures.add_number("dead_zone", properties.artillery_dead_zone.0),
                Tag::Targeting3 => {
                    figures.add("level", rules.towers.targeting_3_level.0.to_string())
                }
                Tag::SpinUp => {
                    figures.add("spin_up", percent(properties.spin_up_bonus.0));
                    figures.add_number("seconds", properties.spin_up_time.0);
                }
                _ => {}
            }
        }
    }
}
