//! The numbers that an attack is made with, and keeps whatever then becomes of its maker.

use crate::content::{CombatRules, Move, Stat};
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackerStats {
    pub accuracy: f32,
    pub crit_chance: f32,
    pub crit_damage: f32,
    /// Multiplies the damage of a player's attack, special or dash.
    pub by_move: f32,
    /// Multiplies the radius of what the attack goes on to cast.
    pub area: f32,
    pub melee: f32,
    pub ranged: f32,
    pub magic: f32,
}

impl AttackerStats {
    /// With no owner, they are those of a body that wears nothing.
    pub fn of(owner: Option<Body>, source: &Source, rules: &CombatRules) -> AttackerStats {
        let stat =
            |stat: Stat, natural: f32| owner.map_or(natural, |owner| owner.stat(stat, natural));
        let weapon = |class: Stat| match owner {
            Some(owner) if owner.kind == BodyKind::Player => {
                // Multipliers of `Damage` count, but not the damage that the player has without the weapon.
                owner.amount(Stat::Damage, owner.amount(class, 0.0))
                    - owner.amount(Stat::Damage, 0.0)
            }
            _ => source.base,
        };
        AttackerStats {
            accuracy: stat(Stat::Accuracy, 1.0),
            crit_chance: stat(Stat::CritChance, 0.0),
            crit_damage: stat(Stat::CritDamage, rules.crit_damage.0),
            by_move: source
                .slot
                .map_or(1.0, |slot| stat(damage_stat_of(slot), 1.0)),
            area: owner.map_or(1.0, |owner| owner.amount(Stat::Area, 1.0)),
            melee: weapon(Stat::Melee),
            ranged: weapon(Stat::Ranged),
            magic: weapon(Stat::Magic),
        }
    }
}

fn damage_stat_of(slot: Move) -> Stat {
    match slot {
        Move::Attack => Stat::AttackDamage,
        Move::Special => Stat::SpecialDamage,
        Move::Dash => Stat::DashDamage,
    }
}
