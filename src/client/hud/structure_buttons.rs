//! The buttons at the foot of the side bar, which give orders to a structure.

mod upkeep;

pub use upkeep::boost_terms;

use crate::base::{Id, PlayerId};
use crate::client::art::{CYAN, DIM, ORANGE, Rect, TEXT, VIOLET, YELLOW};
use crate::client::interaction::{Held, Interaction};
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Delivery, Mutation, OrbColour, Orbs, Tag, number};
use crate::sim::{Body, Order, Priority, Structure, World, targeting_tier};

const BUTTON_HEIGHT: f32 = 28.0;
const GAP: f32 = 5.0;
/// From this tier of targeting on, a tower can be told what to prefer.
const PRIORITY_TIER: u8 = 2;
/// The size of a machine's middle batch.
const SOME_ORBS: u32 = 10;

#[derive(Clone, Copy)]
enum ButtonRow {
    Mutation(Id<Mutation>),
    Machine,
    Targeting,
    /// Empower, mend and level up.
    Upkeep,
    /// Demolish, recall and widen.
    Management,
}

pub struct StructureButtons<'a> {
    world: &'a World,
    body: Body<'a>,
    structure: &'a Structure,
    /// From the top down, each with its height.
    rows: Vec<(ButtonRow, f32)>,
}

impl<'a> StructureButtons<'a> {
    /// None if the body is no structure.
    pub fn of(ui: &Ui, world: &'a World, body: Body<'a>, width: f32) -> Option<Self> {
        let content = world.content();
        let structure = body.structure()?;
        let mut rows = Vec::new();
        if let Some(id) = body.tower().and_then(|tower| tower.offer) {
            let words = content.describe(1.0).mutation(&content[id]);
            let words_height = ui.height_of(&words, width, Style::SMALL).min(110.0);
            rows.push((ButtonRow::Mutation(id), BUTTON_HEIGHT + 26.0 + words_height));
        }
        if structure.machine(content).is_some() {
            rows.push((ButtonRow::Machine, BUTTON_HEIGHT));
        }
        if body.tower().is_some() && (has_priority(content, body) || can_be_aimed(content, body)) {
            rows.push((ButtonRow::Targeting, BUTTON_HEIGHT));
        }
        rows.push((ButtonRow::Upkeep, upkeep::HEIGHT));
        rows.push((ButtonRow::Management, BUTTON_HEIGHT));
        Some(StructureButtons {
            world,
            body,
            structure,
            rows,
        })
    }

    pub fn height(&self) -> f32 {
        self.rows.iter().map(|(_, height)| height + GAP).sum()
    }

    /// Takes its place from the bottom of `room`.
    pub fn show(&self, ui: &mut Ui, room: &mut Rect, interaction: &mut Interaction) {
        for &(row, height) in self.rows.iter().rev() {
            let rect = room.cut_bottom(height);
            room.cut_bottom(GAP);
            match row {
                ButtonRow::Mutation(id) => self.mutation(ui, id, rect, interaction),
                ButtonRow::Machine => self.machine(ui, rect, interaction),
                ButtonRow::Targeting => self.targeting(ui, rect, interaction),
                ButtonRow::Upkeep => self.upkeep(ui, rect, interaction),
                ButtonRow::Management => self.management(ui, rect, interaction),
            }
        }
    }

    fn mutation(
        &self,
        ui: &mut Ui,
        id: Id<Mutation>,
        mut rect: Rect,
        interaction: &mut Interaction,
    ) {
        let content = self.world.content();
        let [accept, refuse] = rect.cut_bottom(BUTTON_HEIGHT).columns(GAP);
        let title = ui.say("side.offer", &[&content[id].name]);
        let owed = self.body.tower().map_or(0, |tower| tower.offers_owed);
        let mut head = rect.cut_top(22.0);
        if owed > 0 {
            let more = ui.say("side.offers_owed", &[&owed]);
            ui.text(head.cut_right(56.0), &more, Style::SMALL.right());
        }
        ui.text(head, &title, Style::STRONG.ink(VIOLET));
        let words = content.describe(1.0).mutation(&content[id]);
        ui.paragraph(&mut rect, &words, Style::SMALL.ink(TEXT));
        let at = self.structure.at;
        for (key, cell, ink, order) in [
            ("side.accept", accept, VIOLET, Order::AcceptMutation(at)),
            ("side.refuse", refuse, DIM, Order::RefuseMutation(at)),
        ] {
            if ui.button(key, cell, ink) {
                interaction.orders.push(order);
                // The next offer takes its place, so the side bar stays for that.
                interaction.pinned = (owed > 0).then_some(self.body.id);
            }
        }
    }

    fn machine(&self, ui: &mut Ui, rect: Rect, interaction: &mut Interaction) {
        let Some(machine) = self.structure.machine(self.world.content()) else {
            return;
        };
        let player = interaction.player;
        let affordable = self.world.player(player).orbs.grey / machine.grey_each.0;
        let [one, some, all] = rect.columns(GAP);
        for (key, cell, count) in [
            ("side.make_one", one, 1),
            ("side.make_some", some, SOME_ORBS),
            ("side.make_all", all, affordable.max(1)),
        ] {
            let price = machine.price_of(count);
            let seconds = number(machine.time_for(count).seconds());
            let terms = ui.say("side.batch", &[&count, &price, &seconds]);
            let title = ui.word("side.make_one");
            ui.tooltip(cell, &title, || terms, machine.makes.into());
            let cost = Orbs::of(OrbColour::Grey, price);
            let can_load =
                self.world.check_price(player, cost).is_ok() && self.structure.batch.is_none();
            if ui.priced(key, cell, machine.makes, count, can_load) {
                interaction
                    .orders
                    .push(Order::Load(self.structure.at, count));
            }
        }
    }

    fn targeting(&self, ui: &mut Ui, mut rect: Rect, interaction: &mut Interaction) {
        let content = self.world.content();
        let at = self.structure.at;
        if can_be_aimed(content, self.body)
            && ui.button("side.aim", rect.cut_right(85.0).cut_right(80.0), CYAN)
        {
            interaction.held = Some(Held::Aim(at));
        }
        if has_priority(content, self.body)
            && let Some(tower) = &self.structure.tower
        {
            let label = content.text.of("priority", tower.priority);
            if ui.choice("side.priority", rect, &label, YELLOW, false) {
                let next = Priority::ALL[(tower.priority as usize + 1) % Priority::ALL.len()];
                interaction.orders.push(Order::Prioritise(at, next));
            }
        }
    }

    fn management(&self, ui: &mut Ui, mut rect: Rect, interaction: &mut Interaction) {
        let rules = &self.world.rules().towers;
        let player = interaction.player;
        let at = self.structure.at;
        let widen = rect.cut_right(100.0);
        rect.cut_right(GAP);
        let [demolish, recall] = rect.columns(GAP);
        self.explain(ui, "side.demolish", demolish);
        if ui.button("side.demolish", demolish, ORANGE) {
            interaction.orders.push(Order::Demolish(at));
        }
        let Some(tower) = &self.structure.tower else {
            return;
        };
        self.explain(ui, "side.recall", recall);
        if ui.button("side.recall", recall, DIM) {
            interaction.orders.push(Order::Recall(at));
        }
        let can_widen = !tower.widened && tower.level >= rules.widen_level.0;
        let price = rules.widen_price.0;
        if can_widen && self.purchase(ui, player, "side.widen", widen, OrbColour::Grey, price) {
            interaction.orders.push(Order::Widen(at));
        }
    }

    /// A button with a price. Returns whether it was clicked.
    fn purchase(
        &self,
        ui: &mut Ui,
        player: PlayerId,
        key: &'static str,
        cell: Rect,
        colour: OrbColour,
        price: u32,
    ) -> bool {
        self.explain(ui, key, cell);
        let can_pay = self
            .world
            .check_price(player, Orbs::of(colour, price))
            .is_ok();
        ui.priced(key, cell, colour, price, price > 0 && can_pay)
    }

    fn explain(&self, ui: &mut Ui, key: &str, cell: Rect) {
        let content = self.world.content();
        let about = || {
            let recall_seconds = number(content.rules.hero.recall.0);
            content
                .text
                .fill(&format!("{key}_about"), &[&recall_seconds])
        };
        ui.tooltip(cell, &ui.word(key), about, CYAN);
    }
}

fn has_priority(content: &Content, body: Body) -> bool {
    targeting_tier(content, body, body.tags) >= PRIORITY_TIER
}

fn can_be_aimed(content: &Content, body: Body) -> bool {
    body.tags.has(Tag::Sector)
        || body
            .mounts()
            .iter()
            .any(|mount| matches!(content[mount.power].delivery, Delivery::Shell { .. }))
}
