//! The click or drag that places or uses what is held.

mod hint_marks;
mod hints;

use super::preview::{Preview, held_card};
use crate::base::{Tile, Vec2};
use crate::client::input::{Bind, LEFT_BUTTON, RIGHT_BUTTON};
use crate::client::interaction::{Held, Interaction};
use crate::client::scene::Painter;
use crate::client::ui::Ui;
use crate::content::Part;
use crate::sim::{Card, Order, Placement, SandboxOrder, Spot, World, footprint};
use hints::Hints;

/// A quick drag skips tiles between frames, so its path is walked in steps.
const DRAG_STEPS_A_TILE: f32 = 2.0;
const MOST_DRAG_STEPS: f32 = 64.0;

#[derive(Default)]
pub struct Placing {
    is_turned: bool,
    hints: Hints,
    /// A press on a wall may be the start of a drag, so it fuses only if it is let go on the same tile.
    fusion_on_release: Option<(Tile, Order)>,
    /// While the button is down, the tiles that the drag has passed, the latest last.
    dragged: Option<Vec<Tile>>,
}

impl Placing {
    /// Brings the hints up to date, and works out what the held card would do at the cursor.
    pub fn look_ahead(
        &mut self,
        world: &World,
        interaction: &Interaction,
        cursor: Vec2,
    ) -> Option<Preview> {
        let player = interaction.player;
        let card = interaction
            .held
            .and_then(|held| held_card(world, player, held));
        match &card {
            Some(card) => self
                .hints
                .update(world, player, card, self.is_turned, cursor),
            None => self.hints = Hints::default(),
        }
        let preview = Preview::of(world, interaction, card?, cursor, self.is_turned);
        let is_dragging = self.dragged.is_some() && self.fusion_on_release.is_none();
        if is_dragging && preview.is_fusion() && is_wall(world, &preview.card) {
            return None;
        }
        Some(preview)
    }

    pub fn draw_hints(&self, painter: &mut Painter) {
        hint_marks::draw(painter, &self.hints);
    }

    /// A click places or uses what is held. Walls and tools go on working while the button stays down.
    pub fn read_input(
        &mut self,
        ui: &mut Ui,
        world: &World,
        cursor: Vec2,
        preview: Option<&Preview>,
        interaction: &mut Interaction,
    ) {
        if let Some(Held::Card(slot)) = interaction.held {
            let hand = &world.player(interaction.player).hand;
            if hand.as_played(world.content(), slot, world.now()).is_err() {
                interaction.held = None;
            }
        }
        self.fusion_on_release
            .take_if(|(tile, _)| *tile != cursor.tile() || interaction.held.is_none());
        if !ui.input.held.contains(LEFT_BUTTON) {
            self.dragged = None;
            if let Some((_, order)) = self.fusion_on_release.take() {
                interaction.orders.push(order);
            }
        }
        if !ui.is_covered
            && let Some(held) = interaction.held
        {
            if ui.input.take(RIGHT_BUTTON) {
                if let Held::Aim(tower) = held {
                    interaction.orders.push(Order::AimTower(tower, None));
                }
                interaction.held = None;
            } else if ui.input.take(LEFT_BUTTON) {
                let placement = preview.map(|preview| preview.placement);
                let order = order_for(held, cursor, placement);
                if preview.is_some_and(|each| each.is_fusion() && is_wall(world, &each.card)) {
                    self.fusion_on_release = order.map(|order| (cursor.tile(), order));
                } else {
                    interaction.orders.extend(order);
                }
                self.dragged = Some(vec![stop_at(world, held, cursor.tile())]);
                if matches!(held, Held::Aim(_) | Held::Boss(_) | Held::Dummy) {
                    interaction.held = None;
                }
            } else {
                self.drag(world, held, cursor, interaction);
            }
        }
        if ui.pressed(Bind::Rotate) {
            self.is_turned = !self.is_turned;
        }
    }

    fn drag(&mut self, world: &World, held: Held, cursor: Vec2, interaction: &mut Interaction) {
        let Some(passed) = &mut self.dragged else {
            return;
        };
        let wall = held_card(world, interaction.player, held).filter(|card| is_wall(world, card));
        let is_tool = matches!(held, Held::Empower | Held::Mend | Held::Demolish);
        let from = passed.last().map_or(cursor, |tile| tile.centre());
        let steps = (from.distance(cursor) * DRAG_STEPS_A_TILE)
            .ceil()
            .clamp(1.0, MOST_DRAG_STEPS) as u8;
        for step in 1..=steps {
            let tile = from.lerp(cursor, f32::from(step) / f32::from(steps)).tile();
            let stop = stop_at(world, held, tile);
            let placement = Placement {
                at: tile,
                turned: false,
            };
            let is_built_on = world.obstacles().occupant(tile).is_some();
            let has_work = match &wall {
                Some(card) => {
                    let verdict = world.check_placement(interaction.player, card, placement);
                    !is_built_on && verdict.is_ok()
                }
                None => is_tool && is_built_on,
            };
            if has_work && !passed.contains(&stop) {
                interaction
                    .orders
                    .extend(order_for(held, tile.centre(), Some(placement)));
            }
            let latest = passed.last().copied();
            for each in [stop, tile] {
                if latest != Some(each) {
                    passed.push(each);
                }
            }
        }
    }
}

fn is_wall(world: &World, card: &Card) -> bool {
    matches!(card.part, Part::Fixture(_)) && footprint(world.content(), card.part, false) == (1, 1)
}

/// What a drag counts as one stop: a whole structure for a tool, or else a tile.
fn stop_at(world: &World, held: Held, tile: Tile) -> Tile {
    if matches!(held, Held::Ware(_) | Held::Free { .. }) {
        return tile;
    }
    world
        .structure_at(tile)
        .map_or(tile, |(_, structure)| structure.at)
}

fn order_for(held: Held, cursor: Vec2, placement: Option<Placement>) -> Option<Order> {
    let tile = cursor.tile();
    let at = Spot::near(cursor);
    Some(match held {
        Held::Card(slot) => Order::Play(slot, placement?),
        Held::Ware(part) => Order::Buy(part, placement?),
        Held::Empower => Order::Empower(tile),
        Held::Mend => Order::Mend(tile),
        Held::Demolish => Order::Demolish(tile),
        Held::Aim(tower) => Order::AimTower(tower, Some(at)),
        Held::Free { part, power } => Order::Sandbox(SandboxOrder::Card {
            part,
            power,
            placement: placement?,
        }),
        Held::Enemies {
            shape,
            count,
            round,
        } => Order::Sandbox(SandboxOrder::Enemies {
            shape,
            count,
            round,
            at,
        }),
        Held::Dummy => Order::Sandbox(SandboxOrder::Dummy(at)),
        Held::Boss(boss) => Order::Sandbox(SandboxOrder::Boss(boss, at)),
    })
}
