//! How a deck works, shown by dealing a few cards into a real one and playing them out again.

use super::deck_layout::DeckLayout;
use crate::base::{Id, Ticks, Vec2};
use crate::client::art::{DIM, EDGE, GREEN, PANEL, Rect, SKY, WHITE};
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Deck, number};
use crate::sim::{Card, Hand};

/// Of the cards that are dealt, in order. The strongest is neither first nor last, so no two decks play alike.
const POWERS: [f32; 4] = [2.0, 4.0, 1.0, 3.0];
const STEP_SECONDS: f32 = 1.1;
/// The share of a step in which its card moves.
const MOVING: f32 = 0.45;
const LIFT: f32 = 14.0;

pub fn deck_demo(ui: &mut Ui, deck: Id<Deck>, mut room: Rect) {
    let content = ui.content();
    let hands = hands_of_demo(content, deck);
    if hands.len() < 2 {
        return;
    }
    let time = ui.canvas.seconds / STEP_SECONDS;
    let step = time as usize % (hands.len() - 1);
    let share = (time.fract() / MOVING).min(1.0);
    let moved = share * share * (3.0 - 2.0 * share);
    let before = &hands[step];
    let after = &hands[step + 1];
    let (key, ink) = if after.cards().count() < before.cards().count() {
        ("deck.demo_out", GREEN)
    } else {
        ("deck.demo_in", SKY)
    };
    let caption = room.cut_bottom(16.0);
    ui.label(caption, key, Style::SMALL.ink(ink));
    room.cut_top(LIFT);
    room.cut_bottom(3.0);

    let from = DeckLayout::of(content, before, room);
    let to = DeckLayout::of(content, after, room);
    for &(parent, child) in &to.links {
        let ends = [parent, child].map(|slot| to.cells[slot].centre());
        ui.line(ends[0], ends[1], 1.5, DIM.fade(moved));
    }
    for (&cell, _) in to
        .cells
        .iter()
        .zip(&after.slots)
        .filter(|(_, card)| card.is_none())
    {
        ui.canvas
            .dashed_box(cell.inset(1.0).scaled(ui.scale), ui.scale * 0.8, EDGE);
    }
    let slot_in = |hand: &Hand, card: &Card| {
        let mut cards = hand.cards();
        Some(cards.find(|(_, each)| each.part == card.part)?.0)
    };
    for (slot, card) in before.cards() {
        if slot_in(after, card).is_none() {
            let cell = from.cells[slot];
            draw(
                ui,
                card,
                between(cell, lifted(cell), moved),
                true,
                1.0 - moved,
            );
        }
    }
    for (slot, card) in after.cards() {
        let cell = to.cells[slot];
        let (start, opacity) = match slot_in(before, card) {
            Some(old) => (from.cells[old], 1.0),
            None => (lifted(cell), moved),
        };
        let is_reachable = after.can_reach(content, slot);
        draw(ui, card, between(start, cell, moved), is_reachable, opacity);
    }
}

/// From empty to full and back, a card at a time.
fn hands_of_demo(content: &Content, deck: Id<Deck>) -> Vec<Hand> {
    let mut hand = Hand::new(content, deck);
    let mut hands = vec![hand.clone()];
    for (ware, power) in content.rules.run.build_bar.iter().zip(POWERS) {
        let card = Card {
            power,
            ..Card::plain(content, ware.part)
        };
        hand.insert(content, card, Ticks(0));
        hands.push(hand.clone());
    }
    let next = |hand: &Hand| {
        let mut slots = hand.cards().map(|(slot, _)| slot);
        slots.rfind(|&slot| hand.can_reach(content, slot))
    };
    while let Some(slot) = next(&hand) {
        hand.remove(content, slot);
        hands.push(hand.clone());
    }
    hands
}

fn lifted(cell: Rect) -> Rect {
    Rect {
        y: cell.y - LIFT,
        ..cell
    }
}

fn between(from: Rect, to: Rect, share: f32) -> Rect {
    let corner = |across, down| from.at(across, down).lerp(to.at(across, down), share);
    Rect::between(corner(0.0, 0.0), corner(1.0, 1.0))
}

/// Those that can be played are lit.
fn draw(ui: &mut Ui, card: &Card, cell: Rect, is_reachable: bool, opacity: f32) {
    let rim = if is_reachable { GREEN } else { EDGE };
    let pixels = cell.scaled(ui.scale);
    let rounding = 5.0 * ui.scale;
    let canvas = &mut *ui.canvas;
    canvas.rounded(pixels, rounding, None, PANEL.mix(rim, 0.1).fade(opacity));
    canvas.rounded(pixels, rounding, Some(1.5 * ui.scale), rim.fade(opacity));
    let opacity = opacity * if is_reachable { 1.0 } else { 0.45 };
    let look = canvas.content.part(card.part).look;
    let radius = pixels.w.min(pixels.h) * 0.3;
    canvas.icon(look, pixels.centre(), radius, opacity);
    let corner = pixels.at(1.0, 0.0) + Vec2::new(-7.0, 8.0) * ui.scale;
    let ink = WHITE.fade(opacity);
    canvas.caption(&number(card.power), corner, 10.0 * ui.scale, ink);
}

#[cfg(test)]
mod tests {
    use super::hands_of_demo;
    use crate::base::Id;
    use crate::runner::Library;

    #[test]
    fn each_deck_plays_its_cards_out_in_its_own_order() {
        let content = Library::default().load().unwrap();
        for (deck, left_after_one) in [
            ("stack", [2.0, 4.0, 1.0]),
            ("queue", [4.0, 1.0, 3.0]),
            ("heap", [2.0, 1.0, 3.0]),
        ] {
            let hands = hands_of_demo(content, Id::new(deck));
            let powers: Vec<_> = hands[5].cards().map(|(_, card)| card.power).collect();
            assert_eq!(powers, left_after_one, "{deck}");
            assert_eq!(hands.last().unwrap().cards().count(), 0);
        }
    }
}
