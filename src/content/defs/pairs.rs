//! Rules that are written as a pair, such as `(28, 36)`, and have named fields in the code.

use crate::content::{Factor, Part, Positive, Several, Share, Tiles, Whole};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;

/// Declares a struct of two fields that is read, patched and listed in the reference as a tuple.
macro_rules! pair {
    ($name:ident { $first:ident: $a:ty, $second:ident: $b:ty }) => {
        #[derive(Debug, Clone, Copy)]
        pub struct $name {
            pub $first: $a,
            pub $second: $b,
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let ($first, $second) = Deserialize::deserialize(deserializer)?;
                Ok($name { $first, $second })
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <($a, $b)>::json_schema(generator)
            }
        }
    };
}

pair! { DistanceRange { least: Tiles, most: Tiles } }
pair! { FactorRange { least: Factor, most: Factor } }
pair! { CountRange { least: Several, most: Several } }
pair! { DepositSize { at_start: Factor, at_edge: Factor } }
pair! { LevelDamage { first: Positive, growth: Positive } }
pair! { LevelPrice { first: Whole, step: Whole } }
pair! { Mending { stability: Share, health: Share } }
pair! { TreeIncome { base: Positive, per_round: Factor } }
pair! { Yardstick { base: Positive, divisor: Positive } }
pair! { GroupDiscount { each: Share, floor: Share } }
pair! { Ware { part: Part, price: Whole } }
