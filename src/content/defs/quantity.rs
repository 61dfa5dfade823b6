//! Numbers with a unit and a range. An impossible value is refused where it is read, with its position.

use crate::base::Ticks;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;

macro_rules! quantity {
    ($name:ident($inner:ty), $low:expr, $high:expr, $what:literal) => {
        #[doc = $what]
        #[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        /// Zero, or the nearest value to it that is allowed.
        impl Default for $name {
            fn default() -> Self {
                $name((0 as $inner).clamp($low, $high))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = <$inner>::deserialize(deserializer)?;
                if ($low..=$high).contains(&value) {
                    Ok($name(value))
                } else {
                    Err(D::Error::custom(format!("{value} is impossible here: give {} from {} to {}", $what, $low, $high)))
                }
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "number", "description": $what, "minimum": $low, "maximum": $high })
            }
        }
    };
}

quantity!(Number(f32), -1e9, 1e9, "a number");
quantity!(Factor(f32), 0.0, 1e9, "an amount or multiplier");
quantity!(Positive(f32), 0.001, 1e9, "a positive number");
quantity!(Share(f32), 0.0, 1.0, "a chance or share");
quantity!(Seconds(f32), 0.0, 86400.0, "a time in seconds");
quantity!(Period(f32), 0.01, 86400.0, "a repeating time in seconds");
quantity!(Tiles(f32), 0.0, 64.0, "a length in tiles");
quantity!(Speed(f32), 0.0, 120.0, "a speed in tiles a second");
quantity!(Degrees(f32), -3600.0, 3600.0, "an angle in degrees");
quantity!(Count(u32), 0, 256, "a count");
quantity!(Several(u32), 1, 256, "a count");
quantity!(Whole(u32), 0, 1_000_000, "a whole number");
quantity!(Coordinate(f32), -120.0, 120.0, "a coordinate");

impl Seconds {
    pub fn ticks(self) -> Ticks {
        Ticks::from_seconds(self.0)
    }
}

impl Period {
    pub fn ticks(self) -> Ticks {
        Ticks::from_seconds(self.0).max(Ticks(1))
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

impl Factor {
    pub fn one() -> Factor {
        Factor(1.0)
    }
}

impl Positive {
    pub fn one() -> Positive {
        Positive(1.0)
    }
}

impl Share {
    pub fn all() -> Share {
        Share(1.0)
    }
}
