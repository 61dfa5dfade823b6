//! Boost, Mend and Train: each button says what it would change, and under that what it costs.

use super::{GAP, StructureButtons};
use crate::base::PlayerId;
use crate::client::art::{CYAN, DIM, EDGE, RED, Rect, TEXT, WHITE};
use crate::client::interaction::Interaction;
use crate::client::ui::{Style, Ui};
use crate::client::wording::before_and_after;
use crate::content::describe::percent;
use crate::content::{OrbColour, Orbs, number};
use crate::sim::{Order, Structure, Tower, World};

pub const HEIGHT: f32 = 54.0;

struct Step {
    key: &'static str,
    /// The figure that it changes, before and after.
    change: String,
    colour: OrbColour,
    /// With nothing to buy, the key of the line that says why.
    price: Result<u32, &'static str>,
    about: String,
}

/// What a boost would do to a structure's power and stability.
pub fn boost_terms(world: &World, structure: &Structure) -> [String; 2] {
    let rules = &world.rules().structures;
    let text = &world.content().text;
    let power = before_and_after(
        &number(structure.power()),
        &number(structure.boosted_power(rules)),
    );
    let left = structure
        .cards()
        .map(|card| (card.stability - rules.empower_stability.0).max(0.0));
    let left = left.sum::<f32>() / structure.cards().count() as f32;
    let [before, after] =
        [structure.stability(), left].map(|share| percent((share * 100.0).round() / 100.0));
    [
        text.fill("change.power", &[&power]),
        text.fill("change.stability", &[&before_and_after(&before, &after)]),
    ]
}

impl StructureButtons<'_> {
    pub(super) fn upkeep(&self, ui: &mut Ui, mut rect: Rect, interaction: &mut Interaction) {
        let at = self.structure.at;
        let player = interaction.player;
        let mend = rect.cut_right(72.0);
        rect.cut_right(GAP);
        let mut steps = vec![(self.mending(ui), mend, Order::Mend(at))];
        if let Some(tower) = &self.structure.tower {
            let [boost, train] = rect.columns(GAP);
            steps.push((self.training(ui, tower), train, Order::LevelUp(at)));
            rect = boost;
        }
        steps.push((self.boosting(ui), rect, Order::Empower(at)));
        for (step, cell, order) in steps.into_iter().rev() {
            if self.step_button(ui, player, cell, step) {
                interaction.orders.push(order);
            }
        }
    }

    fn boosting(&self, ui: &Ui) -> Step {
        let rules = &self.world.rules().structures;
        let powers = [self.structure.power(), self.structure.boosted_power(rules)];
        let [before, after] = powers.map(|power| number((power * 10.0).round() / 10.0));
        let terms = boost_terms(self.world, self.structure).join("\n");
        Step {
            key: "side.empower",
            change: ui.say("card.power", &[&format!("{before}›{after}")]),
            colour: OrbColour::Red,
            price: Ok(self.structure.empower_price(rules)),
            about: format!("{}\n{terms}", ui.word("side.boost_about")),
        }
    }

    fn mending(&self, ui: &Ui) -> Step {
        let rules = &self.world.rules().structures;
        let price = match self.body.mend_price(rules, self.world.now()) {
            0 if self.body.health_share() < 1.0 => Err("price.not_yet"),
            0 => Err("price.no_need"),
            price => Ok(price),
        };
        Step {
            key: "side.mend",
            change: ui.word("side.mend_change"),
            colour: OrbColour::Green,
            price,
            about: ui.word("side.mend_about"),
        }
    }

    fn training(&self, ui: &Ui, tower: &Tower) -> Step {
        let rules = &self.world.rules().towers;
        let level = tower.trained_level(rules).min(rules.max_level.0);
        let change = before_and_after(&tower.level.to_string(), &level.to_string());
        let mut about = ui.say(
            "side.train_about",
            &[&percent(rules.level_bonus.0), &change],
        );
        let is_a_step = level > tower.level;
        if is_a_step && level.is_multiple_of(rules.mutation_every.0) {
            about += &format!("\n{}", ui.word("side.train_mutates"));
        }
        Step {
            key: "side.level_up",
            change: ui.say("side.train_change", &[&change.replace(' ', "")]),
            colour: OrbColour::Grey,
            price: if is_a_step {
                Ok(tower.level_price(rules))
            } else {
                Err("price.at_most")
            },
            about,
        }
    }

    /// It is dim when it cannot be paid, but still answers, so that it can say why. Returns whether it was clicked.
    fn step_button(&self, ui: &mut Ui, player: PlayerId, cell: Rect, step: Step) -> bool {
        let can_buy = step.price.is_ok_and(|price| {
            let price = Orbs::of(step.colour, price);
            self.world.check_price(player, price).is_ok()
        });
        let name = ui.word(step.key);
        ui.tooltip(cell, &name, || step.about, CYAN);
        let rim = if can_buy { step.colour.into() } else { EDGE };
        ui.frame(cell, 7.0, rim, ui.hovers(cell));

        let mut inside = cell.inset(3.0);

        let ink = if can_buy { WHITE } else { DIM };
        let style = Style::BODY.size(13.0).ink(ink).centred();
        ui.text(inside.cut_top(18.0), &name, style);
        let small = Style::SMALL.size(11.0).centred();
        ui.text(inside.cut_top(14.0), &step.change, small);
        match step.price {
            Ok(price) => {
                let words = ui.say("price.for", &[&number(price as f32)]);
                let style = Style::SMALL.ink(if can_buy { TEXT } else { RED });
                let width = (ui.width_of(&words, style) + 14.0).min(inside.w);
                let mut line = inside.sized(width, inside.h);
                ui.orb(step.colour, line.cut_right(10.0).centre(), 4.5);
                ui.text(line, &words, style);
            }
            Err(why_not) => ui.label(inside, why_not, Style::SMALL.centred()),
        }
        ui.clicked(step.key, cell)
    }
}
