//! A land's colours, for the scene and the map.

use crate::client::art::{GROUND, Ink};
use crate::sim::{Ground, World};

pub struct LandInks {
    pub floor: Ink,
    pub rock: Ink,
    pub rock_edge: Ink,
    pub chasm: Ink,
    pub chasm_edge: Ink,
    mire: Ink,
    perch: Ink,
}

impl LandInks {
    /// For content from before there were lands.
    const PLAIN: LandInks = LandInks {
        floor: GROUND,
        rock: Ink::hex(0x262c40),
        rock_edge: Ink::hex(0x566090),
        chasm: Ink::hex(0x05060a),
        chasm_edge: Ink::hex(0x3a3280),
        mire: GROUND,
        perch: GROUND,
    };

    pub fn of(world: &World) -> LandInks {
        let Some(land) = world.land() else {
            return LandInks::PLAIN;
        };
        let palette = land.palette;
        LandInks {
            floor: palette.floor.into(),
            rock: palette.rock.into(),
            rock_edge: palette.rock_edge.into(),
            chasm: palette.chasm.into(),
            chasm_edge: palette.chasm_edge.into(),
            mire: land
                .mire
                .as_ref()
                .map_or(palette.floor, |mire| mire.colour)
                .into(),
            perch: land
                .perch
                .as_ref()
                .map_or(palette.floor, |perch| perch.colour)
                .into(),
        }
    }

    pub fn fill_of(&self, ground: Ground) -> Ink {
        match ground {
            Ground::Open => self.floor,
            Ground::Rock => self.rock,
            Ground::Chasm => self.chasm,
            Ground::Mirror => self.rock.mix(self.rock_edge, 0.3),
            Ground::Mire => self.floor.mix(self.mire, 0.45),
            Ground::Perch => self.floor.mix(self.perch, 0.45),
            Ground::Bridge => self.floor.mix(self.rock_edge, 0.22),
        }
    }
}
