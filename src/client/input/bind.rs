//! What each key and each button is bound to.

use super::{ENTER, LEFT_BUTTON, RIGHT_BUTTON, pad};
use crate::content::snake_case;
use crate::store::Settings;

const NO_BUTTON: &str = "";

/// Everything that a key or a gamepad's button can be bound to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bind {
    Up,
    Down,
    Left,
    Right,
    Attack,
    Special,
    Dash,
    Use,
    Orb,
    Rotate,
    Demolish,
    Rebuild,
    Empower,
    Mend,
    Build,
    Forge,
    Trees,
    Gear,
    Map,
    NextMutation,
    Card1,
    Card2,
    Card3,
    Card4,
    Card5,
    Card6,
    Card7,
    Card8,
    PreviousCard,
    NextCard,
    /// Moves the focus onto the HUD's buttons.
    Toolbar,
    /// Brings up the tile cursor with nothing in hand.
    Cursor,
    /// While it is held, cards show all their figures.
    Detail,
    /// These two are for co-op.
    Ping,
    Offer,
}

impl Bind {
    pub const USUAL: [(Bind, &str); 35] = [
        (Bind::Up, "W"),
        (Bind::Down, "S"),
        (Bind::Left, "A"),
        (Bind::Right, "D"),
        (Bind::Attack, LEFT_BUTTON),
        (Bind::Special, RIGHT_BUTTON),
        (Bind::Dash, "Space"),
        (Bind::Use, "E"),
        (Bind::Orb, "Q"),
        (Bind::Rotate, "R"),
        (Bind::Demolish, "X"),
        (Bind::Rebuild, "C"),
        (Bind::Empower, "U"),
        (Bind::Mend, "H"),
        (Bind::Build, "B"),
        (Bind::Forge, "F"),
        (Bind::Trees, "T"),
        (Bind::Gear, "G"),
        (Bind::Map, "M"),
        (Bind::NextMutation, "Tab"),
        (Bind::Card1, "1"),
        (Bind::Card2, "2"),
        (Bind::Card3, "3"),
        (Bind::Card4, "4"),
        (Bind::Card5, "5"),
        (Bind::Card6, "6"),
        (Bind::Card7, "7"),
        (Bind::Card8, "8"),
        (Bind::PreviousCard, "Comma"),
        (Bind::NextCard, "Period"),
        (Bind::Toolbar, ENTER),
        (Bind::Cursor, "V"),
        (Bind::Detail, "Z"),
        (Bind::Ping, "P"),
        (Bind::Offer, "O"),
    ];
    /// What a gamepad's buttons can do. Whatever has none is reached through the toolbar.
    pub const USUAL_ON_PAD: [(Bind, &str); 22] = [
        (Bind::Attack, pad::SOUTH),
        (Bind::Special, pad::RIGHT_TRIGGER),
        (Bind::Dash, pad::LEFT_TRIGGER),
        (Bind::Orb, pad::WEST),
        (Bind::Toolbar, pad::NORTH),
        (Bind::Cursor, pad::UP),
        (Bind::PreviousCard, pad::LEFT_BUMPER),
        (Bind::NextCard, pad::RIGHT_BUMPER),
        (Bind::Rotate, pad::RIGHT_STICK),
        (Bind::Build, pad::DOWN),
        (Bind::Forge, pad::RIGHT),
        (Bind::Rebuild, pad::LEFT),
        (Bind::Map, pad::SELECT),
        (Bind::NextMutation, pad::LEFT_STICK),
        (Bind::Trees, NO_BUTTON),
        (Bind::Gear, NO_BUTTON),
        (Bind::Use, NO_BUTTON),
        (Bind::Empower, NO_BUTTON),
        (Bind::Mend, NO_BUTTON),
        (Bind::Demolish, NO_BUTTON),
        (Bind::Ping, NO_BUTTON),
        (Bind::Offer, NO_BUTTON),
    ];
    pub const CARDS: [Bind; 8] = [
        Bind::Card1,
        Bind::Card2,
        Bind::Card3,
        Bind::Card4,
        Bind::Card5,
        Bind::Card6,
        Bind::Card7,
        Bind::Card8,
    ];

    pub fn key(self, settings: &Settings) -> &str {
        settings
            .keys
            .get(&snake_case(self))
            .map_or(Bind::USUAL[self as usize].1, String::as_str)
    }

    /// The arrow that also walks this way, unless it has been given another job.
    pub fn arrow(self, settings: &Settings) -> Option<&'static str> {
        let arrows = [
            (Bind::Up, "Up"),
            (Bind::Down, "Down"),
            (Bind::Left, "Left"),
            (Bind::Right, "Right"),
        ];
        let (_, arrow) = arrows.into_iter().find(|&(bind, _)| bind == self)?;
        Bind::USUAL
            .iter()
            .all(|(bind, _)| bind.key(settings) != arrow)
            .then_some(arrow)
    }

    /// Binds a key, and gives the key that this had to whatever had the new one.
    pub fn rebind(self, settings: &mut Settings, key: &str) {
        let old = self.key(settings).to_owned();
        let rival = Bind::USUAL
            .into_iter()
            .find(|(other, _)| other.key(settings) == key);
        if let Some((rival, _)) = rival {
            settings.keys.insert(snake_case(rival), old);
        }
        settings.keys.insert(snake_case(self), key.into());
        settings.keys_by_place = true;
    }

    pub fn pad_button(self, settings: &Settings) -> Option<&str> {
        let (_, usual) = Bind::USUAL_ON_PAD
            .into_iter()
            .find(|&(bind, _)| bind == self)?;
        let chosen = settings.pad_buttons.get(&snake_case(self));
        Some(chosen.map_or(usual, String::as_str)).filter(|&button| button != NO_BUTTON)
    }

    /// Swaps as `rebind` does, but never leaves the toolbar without a button, since it stands in for all the rest.
    pub fn rebind_on_pad(self, settings: &mut Settings, button: &str) {
        let old = self.pad_button(settings).unwrap_or(NO_BUTTON).to_owned();
        let rival = Bind::USUAL_ON_PAD
            .into_iter()
            .find(|(other, _)| other.pad_button(settings) == Some(button));
        if let Some((rival, _)) = rival {
            if rival == Bind::Toolbar && old == NO_BUTTON {
                return;
            }
            settings.pad_buttons.insert(snake_case(rival), old);
        }
        settings.pad_buttons.insert(snake_case(self), button.into());
    }
}
