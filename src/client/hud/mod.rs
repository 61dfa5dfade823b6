//! What is always on the screen during a run.

mod banners;
mod boss_bars;
mod boss_card;
mod build_bar;
mod deck;
mod deck_demo;
mod deck_layout;
mod edge_arrows;
mod facts;
mod forecast;
mod inspector;
mod minimap;
mod orb_gauge;
mod side_bar;
mod structure_buttons;
mod top_bar;
mod tower_facts;
mod tower_stats;
mod vitals;
mod waymarks;

use crate::client::art::Rect;
use crate::sim::World;

pub use banners::banners;

pub use deck::deck;
pub use deck_demo::deck_demo;
pub use edge_arrows::edge_arrows;
pub use facts::Sheet;
pub use forecast::forecast;
pub use inspector::Inspector;
pub use minimap::Minimap;
pub use structure_buttons::boost_terms;
pub use top_bar::top_bar;
pub use vitals::vitals;
#[cfg(test)]
pub use waymarks::Place;
pub use waymarks::{team_marks, waymarks};

pub use tower_facts::{list_others_served, tower_sheet};

const MARGIN: f32 = 14.0;
/// In the smallest window, it ends short of the side bar's column.
const DECK_WIDTH: f32 = 668.0;

/// Where each part of it goes.
pub struct Layout {
    pub top: Rect,
    pub vitals: Rect,
    /// It stands in a corner of the field, over the vitals.
    pub forecast: Rect,
    pub deck: Rect,
    pub minimap: Rect,
    pub side: Rect,
    /// What the others leave free.
    pub field: Rect,
}

impl Layout {
    pub fn of(mut screen: Rect) -> Layout {
        let middle = screen.centre().x;
        let top = screen.cut_top(46.0);
        let mut room = screen.inset(MARGIN);
        let minimap = Rect::new(room.right() - 176.0, room.bottom() - 176.0, 176.0, 176.0);
        let side = Rect::new(room.right() - 280.0, room.y, 280.0, room.h - 176.0 - 10.0);
        let bottom = room.cut_bottom(108.0);
        let vitals = Rect { w: 290.0, ..bottom };
        let deck = Rect {
            x: (middle - DECK_WIDTH / 2.0).max(vitals.right() + 8.0),
            w: DECK_WIDTH,
            ..bottom
        };
        room.cut_right(290.0);
        Layout {
            top,
            vitals,
            forecast: Rect {
                y: vitals.y - forecast::HEIGHT,
                h: forecast::HEIGHT,
                ..vitals
            },
            deck,
            minimap,
            side,
            field: room,
        }
    }

    /// The field without the bosses' health bars.
    pub fn under_bosses(&self, world: &World) -> Rect {
        let mut field = self.field;
        field.cut_top(boss_bars::height_of_boss_bars(world));
        field
    }
}
