//! The lists that mods add to: elements, stats and tags.

use schemars::JsonSchema;
use serde::Deserialize;

/// Damage names it as `Custom("id")`, and the stat `Resist("id")` guards against it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CustomElement {
    /// As it stands before "damage".
    pub name: String,
}

/// Kits change it as `Custom("id")`. It means whatever the amounts, conditions and scripts that read it make of it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CustomStat {
    pub name: String,
}

/// Kits give it as `Custom("id")`, and the condition `Tagged` asks for it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CustomTag {
    pub name: String,
}

/// Declares an enum whose plain variants, before the `;`, have places in arrays and bit sets. Those after it hold ids.
macro_rules! open_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$plain_doc:meta])* $plain:ident),*;
            $($(#[$open_doc:meta])* $open:ident($($held:ty),*),)*
        }
    ) => {
        $(#[$attribute])*
        pub enum $name {
            $($(#[$plain_doc])* $plain,)*
            $($(#[$open_doc])* $open($($held),*),)*
        }

        impl $name {
            /// The variants that hold no id.
            #[allow(dead_code)] // Not every such enum is ever listed.
            pub const ALL: [$name; [$($name::$plain),*].len()] = [$($name::$plain),*];

            /// Where it is in `ALL`.
            #[inline]
            pub fn place(self) -> Option<usize> {
                enum Place {
                    $($plain,)*
                }
                match self {
                    $($name::$plain => Some(Place::$plain as usize),)*
                    _ => None,
                }
            }
        }
    };
}

pub(super) use open_enum;
