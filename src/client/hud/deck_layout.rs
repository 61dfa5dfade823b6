//! Where each card of a deck goes, so that the deck looks like the structure that it is.

use crate::client::art::Rect;
use crate::content::{Content, DeckStructure};
use crate::sim::{Card, Hand};
use std::cmp::Ordering;

const MOST_CARDS_A_ROW: usize = 10;

pub struct DeckLayout {
    /// The place of each slot.
    pub cells: Vec<Rect>,
    /// The pairs of slots that are joined by a line, the parent first.
    pub links: Vec<(usize, usize)>,
}

/// A card of a deck that is drawn in levels.
struct Node {
    column: usize,
    depth: u32,
    parent: Option<usize>,
}

impl DeckLayout {
    pub fn of(content: &Content, hand: &Hand, room: Rect) -> DeckLayout {
        let count = hand.slots.len();
        match content[hand.deck].structure {
            DeckStructure::Array { .. } | DeckStructure::HashMap { .. } => grid(count, room),
            DeckStructure::Queue { .. } => queue(count, room),
            DeckStructure::Stack { .. } => stack(count, room),
            DeckStructure::Tree { .. } => levels(&tree_nodes(content, hand), room),
            DeckStructure::Heap { .. } => levels(&heap_nodes(hand), room),
        }
    }
}

fn grid(count: usize, room: Rect) -> DeckLayout {
    let rows = count.div_ceil(MOST_CARDS_A_ROW).max(1);
    let height = (room.h - 4.0 * (rows - 1) as f32) / rows as f32;
    let cells = room.grid(count.div_ceil(rows), height, 4.0);
    DeckLayout {
        cells: cells.take(count).collect(),
        links: Vec::new(),
    }
}

fn queue(count: usize, room: Rect) -> DeckLayout {
    let step = (room.w / count.max(1) as f32).min(92.0);
    let cell = |slot: usize| Rect::new(room.x + step * slot as f32, room.y, step * 0.88, room.h);
    DeckLayout {
        cells: (0..count).map(cell).collect(),
        links: (1..count).map(|slot| (slot - 1, slot)).collect(),
    }
}

/// The buried cards are edges peeping out from under the top one.
fn stack(count: usize, room: Rect) -> DeckLayout {
    let edge = ((room.w - 100.0) / count.max(1) as f32).min(30.0);
    let cell = |slot: usize| {
        if slot + 1 == count {
            return Rect { w: 96.0, ..room };
        }
        let x = room.x + 98.0 + edge * (count - 2 - slot) as f32;
        Rect::new(x, room.y + 5.0, edge - 2.0, room.h - 10.0)
    };
    DeckLayout {
        cells: (0..count).map(cell).collect(),
        links: Vec::new(),
    }
}

fn levels(nodes: &[Node], room: Rect) -> DeckLayout {
    let columns = nodes.len().max(1) as f32;
    let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0) as f32;
    let width = (room.w / columns - 4.0).min(110.0);
    let height = (room.h / (deepest + 1.0) - 3.0).max(24.0);
    let mut cells = Vec::new();
    let mut links = Vec::new();
    for (slot, node) in nodes.iter().enumerate() {
        let across = (node.column as f32 + 0.5) / columns;
        let x = room.x + room.w * across - width / 2.0;
        let y = room.y + (room.h - height) * node.depth as f32 / deepest.max(1.0);
        cells.push(Rect::new(x, y, width, height));
        if let Some(parent) = node.parent {
            links.push((parent, slot));
        }
    }
    DeckLayout { cells, links }
}

fn tree_nodes(content: &Content, hand: &Hand) -> Vec<Node> {
    let name = |card: &Card| content.part(card.part).name;
    let columns = ranks(hand, |a, b| name(a).cmp(name(b)));
    let mut nodes = Vec::new();
    for (branch, column) in hand.branches(content).iter().zip(columns) {
        nodes.push(Node {
            column,
            depth: branch.depth,
            parent: branch.parent,
        });
    }
    nodes
}

fn heap_nodes(hand: &Hand) -> Vec<Node> {
    let ranks = ranks(hand, |a, b| b.power.total_cmp(&a.power));
    let depth = |rank: usize| (rank + 1).ilog2();
    // From 0 to 1 along its level.
    let across = |rank: usize| {
        let level_width = 1 << depth(rank);
        ((rank + 1 - level_width) as f32 + 0.5) / level_width as f32
    };
    let mut nodes = Vec::new();
    for &rank in &ranks {
        // Each card has a column of its own, as in a search tree, since the levels are too close to stack.
        let to_its_left = (0..ranks.len()).filter(|&other| across(other) < across(rank));
        let parent_rank = rank.checked_sub(1).map(|before| before / 2);
        nodes.push(Node {
            column: to_its_left.count(),
            depth: depth(rank),
            parent: ranks.iter().position(|&other| Some(other) == parent_rank),
        });
    }
    nodes
}

/// For each slot, the place of its card in an order.
fn ranks(hand: &Hand, order: impl Fn(&Card, &Card) -> Ordering) -> Vec<usize> {
    let mut sorted: Vec<_> = hand.cards().collect();
    sorted.sort_by(|(_, a), (_, b)| order(a, b));
    let mut ranks = vec![0; hand.slots.len()];
    for (rank, (slot, _)) in sorted.into_iter().enumerate() {
        ranks[slot] = rank;
    }
    ranks
}
