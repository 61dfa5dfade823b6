//! The constants of the rules, in sections that a mod can patch field by field.
//!
//! Old saves carry old rules, so a new field says what it is there: `#[serde(default)]` if zero or `None` turns it off,
//! or `#[serde(default = "old_value")]`. Its live value goes in `data/rules.ron`.

use super::pairs::{
    DepositSize, DistanceRange, FactorRange, GroupDiscount, LevelDamage, LevelPrice, Mending,
    TreeIncome, Ware, Yardstick,
};
use crate::base::{Id, math};
use crate::content::{
    Base, Colour, Count, Deck, Degrees, Difficulty, Factor, Fixture, Gear, God, Kit, Orbs, Part,
    Period, Positive, Seconds, Several, Shape, Share, Speed, Stat, Tiles, Weapon, Whole,
};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunRules {
    pub round: Period,
    pub default_difficulty: Id<Difficulty>,
    pub default_deck: Id<Deck>,
    /// What a command plays unless it is told otherwise. The window starts with the first of the `modes`.
    #[serde(default)]
    pub default_mode: Option<Id<super::RunMode>>,
    #[serde(default)]
    pub default_keeper: Option<Id<super::Keeper>>,
    #[serde(default)]
    pub default_land: Option<Id<super::Land>>,
    pub starting_cards: Vec<Part>,
    pub starting_orbs: Orbs,
    pub starting_gear: Vec<Id<Gear>>,
    /// What the build bar sells, for grey orbs.
    pub build_bar: Vec<Ware>,
    /// What a scenario's tower stands on, and what its wall is, unless it says.
    pub plain_base: Id<Base>,
    pub plain_wall: Id<Fixture>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapRules {
    pub rocks: Whole,
    pub chasms: Count,
    /// Nothing but ground lies this near to the start.
    pub clearing: Tiles,
    pub deposits: Count,
    pub clay_pits: Count,
    pub altars: Count,
    /// One altar, one clay pit and a deposit of each colour lie this near to the start.
    pub nearby: Tiles,
    /// The orbs in a deposit at the start and at the map's edge.
    pub deposit_size: DepositSize,
    pub clay_pit_size: Factor,
    /// The time for an empty deposit or pit to fill.
    pub refill: Period,
    pub gather_radius: Tiles,
    pub orbs_a_second: Factor,
    /// Each round adds this share to what a deposit yields, and to the pace at which it does.
    #[serde(default)]
    pub richer_a_round: Factor,
    pub clay_a_second: Factor,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    pub radius: Tiles,
    /// The player's natural stats.
    pub kit: Kit,
    /// Used with no weapon.
    pub bare_hands: Weapon,
    pub dash_distance: Tiles,
    pub dash_time: Period,
    /// Health returns at `rest_regen` a second after this long unhurt.
    pub rest_after: Seconds,
    pub rest_regen: Factor,
    pub recall: Seconds,
    pub gather_bonus_cap: Factor,
    /// How near things must be to be taken or used.
    pub arm: Tiles,
    pub bag: Several,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OrbRules {
    pub health: Positive,
    pub radius: Tiles,
    pub aura: Tiles,
    pub aura_attack_rate: Factor,
    pub carrying_slows: Share,
    /// Health a second while carried.
    pub carried_regen: Factor,
    /// Your own side never wears it below this share.
    pub own_side_floor: Share,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TowerRules {
    /// Without targeting, a head turns at this share of its turn speed.
    pub unaimed_turn: Share,
    pub max_range: Tiles,
    pub targeting_3_level: Count,
    /// The k-th stat module of a kind counts this to the power k − 1.
    pub diminishing: Share,
    /// A proc module's strength is its power to this exponent.
    #[serde(default = "Share::all")]
    pub proc_growth: Share,
    /// The k-th proc module of a kind counts this to the power k − 1.
    #[serde(default = "Share::all")]
    pub proc_diminishing: Share,
    pub liked: Factor,
    pub dislike_a_module: Share,
    pub dislikes: Vec<Stat>,
    /// What a larger module gives with one tile in reach.
    pub partial_reach: Share,
    pub attack_module: Factor,
    /// A head on the ground goes by its own power alone, and gains nothing from its tower's.
    #[serde(default)]
    pub attack_modules_go_alone: bool,
    pub module_health: Positive,
    pub level_bonus: Factor,
    /// The damage that earns level 2, and how much more each further level takes.
    pub level_damage: LevelDamage,
    /// The grey orbs that buy level 2, and how many more each further level takes.
    pub level_price: LevelPrice,
    pub max_level: Several,
    pub widen_level: Count,
    pub widen_price: Whole,
    pub mutation_every: Several,
    pub refusable_mutations: Count,
    /// What each further mint yields, against the last.
    pub mint_decline: Share,
    /// A card played on the same part fuses with it. From the build bar it then costs its price times that part's power.
    #[serde(default)]
    pub fuses: bool,
    /// What further bases cost to lay, beyond their cards.
    #[serde(default)]
    pub foundations: Option<Foundations>,
    /// One proc module sets off another only if they share an edge, and then at this many times the chance.
    /// If left out, each sets off every other.
    #[serde(default)]
    pub linked_chance: Option<Factor>,
    /// Training buys every level up to the next mutation at once.
    #[serde(default)]
    pub trains_to_mutation: bool,
    /// A mutation on offer waits for its answer. Otherwise the next one takes it.
    #[serde(default)]
    pub offers_wait: bool,
}

/// Bases that stand count, and so do their ghosts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Foundations {
    /// So many bases cost nothing more.
    pub free: Count,
    /// The grey orbs for the next.
    pub first: Whole,
    /// What each after that costs, against the last.
    pub growth: Positive,
}

impl Foundations {
    pub fn price_after(&self, bases: u32) -> u32 {
        match bases.checked_sub(self.free.0) {
            Some(further) => {
                (self.first.0 as f32 * math::pow(self.growth.0, further as f32)) as u32
            }
            None => 0,
        }
    }
}

impl TowerRules {
    /// What a proc module of some power multiplies its amounts by.
    pub fn proc_strength(&self, power: f32) -> f32 {
        math::pow(power, self.proc_growth.0)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropertyRules {
    /// Degrees a second.
    pub homing_turn: Degrees,
    pub homing_reach: Tiles,
    /// How fast areas and pivots move toward a foe.
    pub homing_drift: Speed,
    pub ray_bounces: Count,
    pub polar_turn: Degrees,
    pub burst_size: Several,
    /// The time between attacks within a burst, as a share of the usual.
    pub burst_gap: Share,
    pub spin_up_time: Period,
    pub spin_up_bonus: Factor,
    pub funnel_angle: Degrees,
    pub sector_arc: Degrees,
    pub artillery_dead_zone: Tiles,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StructureRules {
    /// Red orbs for each point of present power.
    pub empower_price: Factor,
    pub empower_stability: Share,
    /// A boost adds this share of each card's power, and at least 1. `empower_price` is then for each point added.
    #[serde(default)]
    pub empower_step: Option<Share>,
    /// A ghost comes back for grey alone: this share of all the orbs that were paid for it, whatever recipes you know.
    #[serde(default)]
    pub rebuilds_for_grey: Option<Share>,
    /// What one green orb restores: stability, and a share of health.
    pub mend: Mending,
    pub mend_after: Seconds,
    pub sparks_below: Share,
    /// The share of its health that a sparking structure loses a second.
    pub spark_loss: Share,
    pub fuse: Seconds,
    /// The blast's radius beyond the structure's edge.
    pub blast_radius: Tiles,
    /// A multiple of the round's enemy health.
    pub blast_to_enemies: Factor,
    /// Damage to players, structures and the orb.
    pub blast_to_own_side: Factor,
    pub blue_a_power: Factor,
    /// A ruin drops at most one blue orb for each so many orbs that were paid for it.
    #[serde(default = "two")]
    pub paid_a_blue: Several,
    /// Being hurt by an exploding structure knocks no green orbs loose.
    #[serde(default)]
    pub barren_blasts: bool,
}

fn two() -> Several {
    Several(2)
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    /// Attacks with more hits a second than this have a proc coefficient under 1.
    pub proc_pace: Positive,
    /// Multiplies the proc coefficient for each body after the first that one shot, ray or burst hits.
    #[serde(default = "Share::all")]
    pub later_hits: Share,
    /// A proc that another proc sets off keeps this share of its strength for each proc before it. It is reckoned from
    /// the hit that began the chain, and `ProcChance` does not help it. If left out, each proc builds on the last.
    #[serde(default)]
    pub chain_share: Option<Share>,
    /// The most of a boss's health that one hit takes, or one cast with its pieces and all that they set off.
    #[serde(default)]
    pub boss_share_a_cast: Option<Share>,
    pub crit_damage: Factor,
    /// Armour leaves at least this share of a hit.
    pub armour_floor: Share,
    pub max_dodge: Share,
    pub max_resistance: Share,
    /// Armour and every resistance together leave at least this share of a hit, so that no heap of them is an immunity.
    #[serde(default)]
    pub least_through: Option<Share>,
    pub control_immunity: Seconds,
    /// A hit after this long unhurt joins combat.
    pub quiet: Seconds,
    /// How far off enemies notice a lure, a decoy, a tower to wreck or a shared module.
    pub notice: Tiles,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LootRules {
    pub fades: Seconds,
    /// Enemies drop one more grey for each so many rounds.
    pub rounds_a_grey: Several,
    /// An enemy this many times faster than usual drops one more.
    pub fast: Factor,
    pub red_chance: Share,
    /// The chance of a blue orb, for each size class above the first.
    pub blue_chance: Share,
    pub white_within: Tiles,
    /// The share of your greatest health that your own side takes for each green orb.
    pub green_for: Positive,
    pub gear_chance: Share,
    /// The least time between two drops of gear by ordinary enemies.
    pub gear_gap: Seconds,
    pub rounds_a_gear_tier: Several,
    /// What gear gives when taken apart, for each tier counting from 0.
    pub gear_salvage: Orbs,
    /// The share of a card's price that taking it apart gives back. Never more than half.
    pub salvage: Share,
    /// The share of its haul that a thief drops, and of its grey that a machine destroyed at work does.
    pub spilled: Share,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ForgeRules {
    /// The share of the other recipes that a run's book holds.
    pub book_share: Share,
    pub seed_nudge: Share,
    pub amount_nudge: Share,
    /// Closeness falls to nothing at this distance from the ideal.
    pub tolerance: Positive,
    pub least_stability: Share,
    /// The chance of a crafting mutation at perfect closeness. It goes with the square of closeness.
    pub mutation_chance: Share,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyRules {
    pub health: Positive,
    pub health_growth: Positive,
    pub damage_a_second: Factor,
    pub damage_growth: Positive,
    /// The share of that damage that each attack bought by its tree adds.
    pub bought_attack: Factor,
    /// The damage a second, in multiples of its own, that a boss does to a structure that it walks into.
    pub trample: Factor,
    pub speed: Speed,
    pub max_speed: Speed,
    /// What each level multiplies health and damage by.
    pub level_growth: Positive,
    /// An enemy is one size class bigger for each of these multiples of the round's health that it reaches.
    pub size_classes: Vec<Positive>,
    pub size_step: Share,
    pub rift_distance: DistanceRange,
    pub rift_warning: Seconds,
    /// A detour of one tile is worth this much of a structure's health.
    pub health_a_tile: Positive,
    /// An enemy that has come no nearer for this long stops going round structures.
    pub patience: Period,
    /// How long a gathering group waits at its rift.
    pub gathering: Seconds,
    /// How far off an enemy goes for blue orbs.
    pub greed: Tiles,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TreeRules {
    /// The shape at the root of every tree.
    pub root: Id<Shape>,
    pub born_every: Several,
    pub most: Several,
    /// Points a round: so many, and so many more for each round.
    pub income: TreeIncome,
    pub cost_growth: Positive,
    pub pressure_growth: Positive,
    /// Multiplies the pressure of upgrades that no adjective favours.
    pub unfavoured: Positive,
    pub points_a_blue: Factor,
    /// Stolen points stop at this share of the points from time.
    pub stolen_cap: Factor,
    pub newborn_priority: Factor,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DirectorRules {
    /// A round's budget is k × (target − pressure) × |sin(round ÷ wave)|, or `least_budget` if that is more.
    pub k: Factor,
    /// The pressure that the director aims for.
    pub target: Factor,
    pub wave: Positive,
    pub least_budget: Positive,
    /// How far the pressure moves each round.
    pub responsiveness: Share,
    /// The yardstick is the first + round² ÷ the second.
    pub yardstick: Yardstick,
    /// A group's price, before one point for each adjective.
    pub group_price: Positive,
    /// Each further group costs this share of the last, down to the second share.
    pub discount: GroupDiscount,
    pub priority_luck: FactorRange,
    /// The size of a group in the first round. 1 if left out.
    #[serde(default)]
    pub least_group: Several,
    /// A group is `least_group` + (round ÷ this)² enemies.
    pub group_growth: Positive,
    pub max_group: Several,
    /// Rifts hold back while this many enemies live.
    pub max_enemies: Whole,
}

impl DirectorRules {
    pub fn budget(&self, round: u32, pressure: f32, appetite: f32) -> f32 {
        let wave = math::sin(round as f32 / self.wave.0).abs();
        math::saturate(self.k.0 * appetite * (self.target.0 - pressure) * wave)
            .max(self.least_budget.0)
    }

    /// The number of living enemies that makes a pressure of 1.
    pub fn crowd_yardstick(&self, round: u32) -> f32 {
        let round = round as f32;
        self.yardstick.base.0 + round * round / self.yardstick.divisor.0
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoonRules {
    /// The gods in play. Every god, if the list is empty.
    pub gods: Vec<Id<God>>,
    pub choices: Several,
    pub stops_time: bool,
    pub rarities: Vec<Rarity>,
    /// Each rank adds this share to a boon's scale.
    pub rank_bonus: Factor,
    pub altar_radius: Tiles,
    pub altar_hold: Period,
    /// Groups of guardians that an altar calls.
    pub guardians: Count,
    /// How far from the altar their rifts open.
    pub guardian_distance: DistanceRange,
    pub altar_favour: Count,
    pub runed_altar_every: Several,
    pub boss_favour: Count,
    /// Engraving needs one of your towers this near.
    pub engrave_within: Tiles,
    /// Every offer has a boon for the towers or the orb, while its gods have one left to give.
    #[serde(default)]
    pub always_for_the_base: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    pub name: String,
    pub weight: Factor,
    pub scale: Factor,
    pub colour: Colour,
}
