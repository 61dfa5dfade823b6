//! How keys, clicks and sticks on the field become orders.

use crate::base::{Ticks, Vec2};
use crate::client::hud::Inspector;
use crate::client::input::{Bind, Mode, pad};
use crate::client::interaction::{Held, Interaction, Panel};
use crate::client::ui::Ui;
use crate::sim::{Controls, Order, Spot, World};

const TOOL_KEYS: [(Bind, Held); 3] = [
    (Bind::Empower, Held::Empower),
    (Bind::Mend, Held::Mend),
    (Bind::Demolish, Held::Demolish),
];

/// A stick's direction is rounded to this many steps along each axis, so that a trembling thumb gives few orders.
const WALK_STEPS: f32 = 12.0;
/// Over a network, a cursor that only moves is sent no oftener than this.
const BETWEEN_AIMS: Ticks = Ticks(6);
/// The right stick attacks when it is pushed this far. Short of that it only points.
const FIRING_PUSH: f32 = 0.6;

/// The controls that are held down: walking, aiming and attacking.
#[derive(Default)]
pub struct Steering {
    /// These are set only if the button went down on the field, not on the interface.
    is_attacking: bool,
    is_using_special: bool,
    /// The tick at which an order last changed either of them.
    attacks_changed_at: Option<Ticks>,
    sent_at: Ticks,
}

impl Steering {
    pub fn read_attack_buttons(&mut self, ui: &mut Ui) {
        let mut is_down = |was_down: bool, bind: Bind| {
            (was_down && ui.holds(bind)) || (!ui.is_covered && ui.pressed(bind))
        };
        self.is_attacking = is_down(self.is_attacking, Bind::Attack);
        self.is_using_special = is_down(self.is_using_special, Bind::Special);
    }

    /// What the keys, the mouse and the sticks ask for.
    pub fn controls(&self, ui: &Ui, cursor: Vec2) -> Controls {
        let is_on_field = ui.input.mode == Mode::Field;
        let holds_arrow = |bind: Bind| {
            bind.arrow(&ui.settings)
                .is_some_and(|arrow| is_on_field && ui.input.held.contains(arrow))
        };
        let pushes = |bind| i8::from(ui.holds(bind) || holds_arrow(bind));
        let pad = &ui.input.pad;
        let walk = if pad.left_stick != Vec2::ZERO && ui.uses_pad() && ui.input.mode != Mode::Menu {
            let way = pad.left_stick.unit() * WALK_STEPS;
            (way.x.round() as i8, way.y.round() as i8)
        } else {
            (
                pushes(Bind::Right) - pushes(Bind::Left),
                pushes(Bind::Down) - pushes(Bind::Up),
            )
        };
        Controls {
            walk,
            aim: Spot::near(cursor),
            attack: self.is_attacking || (is_on_field && pad.right_stick.length() > FIRING_PUSH),
            special: self.is_using_special,
        }
    }

    /// The order that changes the `old` controls to the `new`, if they differ.
    pub fn order(&mut self, old: Controls, mut new: Controls, now: Ticks) -> Option<Order> {
        // A press shorter than a tick still counts: it stays until a tick has seen it.
        if self.attacks_changed_at == Some(now) {
            new.attack |= old.attack;
            new.special |= old.special;
        }
        if new.attack != old.attack || new.special != old.special {
            self.attacks_changed_at = Some(now);
        }
        (new != old).then_some(Order::Steer(new))
    }

    /// Whether an order is worth sending to other machines now.
    pub fn is_worth_sending(&mut self, old: Controls, order: &Order, now: Ticks) -> bool {
        let only_aims =
            matches!(*order, Order::Steer(new) if old == Controls { aim: old.aim, ..new });
        let is_worth_it = !only_aims || now - self.sent_at >= BETWEEN_AIMS;
        if is_worth_it {
            self.sent_at = now;
        }
        is_worth_it
    }
}

/// Escape puts one thing away at a time, and pauses when nothing is left. A gamepad has a button for each job.
pub fn read_escape(ui: &mut Ui, interaction: &mut Interaction) {
    if ui.input.take(pad::START) {
        interaction.panel = Some(Panel::Pause);
    }
    if !ui.escaped() && !ui.input.take(pad::EAST) {
        return;
    }
    if interaction.held.is_some() {
        interaction.held = None;
    } else if interaction.pinned.is_some() {
        interaction.pinned = None;
    } else if interaction.shows_build_bar {
        interaction.shows_build_bar = false;
    } else if !ui.uses_pad() {
        interaction.panel = Some(Panel::Pause);
        return;
    }
    interaction.panel = None;
}

/// The keys that do one thing at a press.
pub fn read_shortcuts(
    ui: &mut Ui,
    world: &World,
    inspector: &Inspector,
    interaction: &mut Interaction,
) {
    if ui.pressed(Bind::Dash) {
        interaction.orders.push(Order::Dash);
    }
    if ui.pressed(Bind::Orb) {
        interaction.orders.push(Order::ToggleOrb);
    }
    if ui.pressed(Bind::Rebuild) {
        interaction.orders.push(Order::RebuildNearby);
    }
    for (bind, tool) in TOOL_KEYS {
        if ui.pressed(bind) {
            interaction.hold(tool);
        }
    }
    if ui.pressed(Bind::NextCard) {
        hold_another_card(world, interaction, false);
    }
    if ui.pressed(Bind::PreviousCard) {
        hold_another_card(world, interaction, true);
    }
    if ui.pressed(Bind::NextMutation) {
        pin_next_mutating_tower(world, interaction);
    }
    if ui.pressed(Bind::Use) {
        match world.player(interaction.player).form {
            Some(form) if form.by_choice => interaction.orders.push(Order::EndTransform),
            _ => inspector.toggle_pin(interaction),
        }
    }
}

/// Goes round the cards that can be played.
fn hold_another_card(world: &World, interaction: &mut Interaction, backwards: bool) {
    let hand = &world.player(interaction.player).hand;
    let mut cards: Vec<_> = hand
        .cards()
        .filter(|&(slot, _)| hand.can_reach(world.content(), slot))
        .map(|(slot, _)| Held::Card(slot))
        .collect();
    if backwards {
        cards.reverse();
    }
    let held = cards
        .iter()
        .position(|&card| Some(card) == interaction.held);
    let next = held.and_then(|place| cards.get(place + 1));
    interaction.held = next.or(cards.first()).copied();
}

/// Goes round the towers that have a mutation on offer.
fn pin_next_mutating_tower(world: &World, interaction: &mut Interaction) {
    let towers = world
        .bodies()
        .ids_where(|body| body.tower().is_some_and(|tower| tower.offer.is_some()));
    let pinned = towers.iter().position(|&id| Some(id) == interaction.pinned);
    let next = pinned.and_then(|place| towers.get(place + 1));
    interaction.pinned = next.or(towers.first()).copied();
}
