//! Whose screen this is, what they hold and have open, and the orders that they have given in this frame.

use crate::base::{BodyId, Id, PlayerId, Tile};
use crate::client::input::Bind;
use crate::client::symbols::Noise;
use crate::client::ui::Ui;
use crate::content::{Boss, Part, Shape};
use crate::sim::{Event, Order, World};

/// What the next click on the field will place or use.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    /// By its slot in the deck.
    Card(usize),
    /// From the build bar.
    Ware(Part),
    Empower,
    Mend,
    Demolish,
    /// The next click aims this tower.
    Aim(Tile),
    // The rest are the sandbox's.
    Free {
        part: Part,
        power: u8,
    },
    Enemies {
        shape: Id<Shape>,
        count: u8,
        round: u16,
    },
    Dummy,
    Boss(Id<Boss>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Forge,
    Trees,
    Gear,
    Map,
    Sandbox,
    Pause,
}

impl Panel {
    pub fn key(self) -> Option<Bind> {
        match self {
            Panel::Forge => Some(Bind::Forge),
            Panel::Trees => Some(Bind::Trees),
            Panel::Gear => Some(Bind::Gear),
            Panel::Map => Some(Bind::Map),
            Panel::Sandbox => Some(Bind::Build),
            Panel::Pause => None,
        }
    }
}

/// The state that the field, the HUD and the panels share.
pub struct Interaction {
    pub player: PlayerId,
    /// They are sent to the session at the end of the frame.
    pub orders: Vec<Order>,
    pub held: Option<Held>,
    pub panel: Option<Panel>,
    pub shows_build_bar: bool,
    /// The body that the side bar stays on, wherever the cursor goes.
    pub pinned: Option<BodyId>,
    pub is_on_side_bar: bool,
    pub side_scroll: usize,
    pub tree_tab: usize,
}

impl Interaction {
    pub fn new(player: PlayerId) -> Interaction {
        Interaction {
            player,
            orders: Vec::new(),
            held: None,
            panel: None,
            shows_build_bar: false,
            pinned: None,
            is_on_side_bar: false,
            side_scroll: 0,
            tree_tab: 0,
        }
    }

    /// Picks something up, or puts it down if it is held already.
    pub fn hold(&mut self, held: Held) {
        self.held = if self.held == Some(held) {
            None
        } else {
            Some(held)
        };
    }

    /// Opens a panel, or with none, opens or shuts the build bar.
    pub fn open(&mut self, ui: &mut Ui, panel: Option<Panel>) {
        self.panel = panel;
        self.held = None;
        if panel.is_none() {
            self.shows_build_bar = !self.shows_build_bar;
        }
        ui.sound(Noise::Panel);
    }
}

/// The first player stands in for one that this world lacks.
pub fn player_or_first(world: &World, player: PlayerId) -> PlayerId {
    if player.index() < world.players().len() {
        player
    } else {
        PlayerId(0)
    }
}

/// Whether a player's screen shows an event. What is private to another player is left out.
pub fn is_shown_to(event: &Event, viewer: PlayerId) -> bool {
    match *event {
        // These can be seen and heard on the field by anyone.
        Event::Dashed(_)
        | Event::Collected { .. }
        | Event::OrbDropped(_)
        | Event::OrbTaken(_)
        | Event::Built { .. }
        | Event::Fused { .. }
        | Event::Improved { .. }
        | Event::FuseLit(_) => true,
        _ => event.player().is_none_or(|player| player == viewer),
    }
}
