//! Colours, and the palettes for colour-blind players.

use crate::content::{Colour, OrbColour};
use crate::store::Palette;

/// Red, green, blue and alpha from 0 to 1, premultiplied.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ink(pub [f32; 4]);

pub const GROUND: Ink = Ink::hex(0x1a1f2a);
pub const PANEL: Ink = Ink::hex(0x13141d);
pub const WELL: Ink = Ink::hex(0x222538);
pub const EDGE: Ink = Ink::hex(0x363b57);
pub const DIM: Ink = Ink::hex(0x7982ab);
pub const TEXT: Ink = Ink::hex(0xa9b1d6);
pub const WHITE: Ink = Ink::hex(0xffffff);
pub const BLACK: Ink = Ink::hex(0x07080c);
pub const PINK: Ink = Ink::hex(0xff1178);
pub const RED: Ink = Ink::hex(0xfe3030);
pub const YELLOW: Ink = Ink::hex(0xfff205);
pub const CYAN: Ink = Ink::hex(0x01fff4);
pub const GREEN: Ink = Ink::hex(0x7cff01);
pub const ORANGE: Ink = Ink::hex(0xf2a400);
pub const SKY: Ink = Ink::hex(0x5bcefa);
pub const VIOLET: Ink = Ink::hex(0xc77dff);
/// Only ever for the orb.
pub const GOLD: Ink = Ink::hex(0xffd24a);
/// The attacks of ordinary enemies, whatever their tree.
pub const HOSTILE: Ink = Ink::hex(0xff2448);
/// Harm from your own side. On the field it always comes in stripes.
pub const OWN_FIRE: Ink = Ink::hex(0xff8a00);

impl Ink {
    pub const fn hex(rgb: u32) -> Ink {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Ink([
            red as f32 / 255.0,
            green as f32 / 255.0,
            blue as f32 / 255.0,
            1.0,
        ])
    }

    pub fn fade(self, opacity: f32) -> Ink {
        Ink(self.0.map(|channel| channel * opacity.clamp(0.0, 1.0)))
    }

    /// The same colour as light, which adds to what is under it.
    pub fn light(self) -> Ink {
        Ink([self.0[0], self.0[1], self.0[2], 0.0])
    }

    pub fn mix(self, other: Ink, share: f32) -> Ink {
        Ink(std::array::from_fn(|n| {
            self.0[n] + (other.0[n] - self.0[n]) * share.clamp(0.0, 1.0)
        }))
    }

    /// Moves the difference that the eye cannot see into a channel that it can.
    pub fn to_bytes(self, palette: Palette) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        let seen = match palette {
            Palette::Usual => self.0,
            Palette::RedGreen => [
                red,
                green,
                (blue + 0.8 * (green - red).max(0.0) - 0.5 * (red - green).max(0.0)).max(0.0),
                alpha,
            ],
            Palette::BlueYellow => [
                red + 0.6 * (blue - green).max(0.0),
                green - 0.25 * (green - blue).max(0.0),
                blue,
                alpha,
            ],
        };
        seen.map(|channel| (channel * 255.0) as u8)
    }
}

impl From<Colour> for Ink {
    fn from(Colour([red, green, blue]): Colour) -> Ink {
        Ink::hex(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl From<OrbColour> for Ink {
    fn from(colour: OrbColour) -> Ink {
        Ink::hex([0x7f879f, 0xfe2020, 0x7cff01, 0x3d7bff, 0xffffff, 0xff7a1a][colour as usize])
    }
}
