//! The shape of everything in `data/`. The doc comments here become `docs/reference.md`.

mod action;
mod enemy;
mod feat;
mod hero;
mod horde_rules;
mod journey;
mod kit;
mod land;
mod look;
mod open;
mod orb_rules;
mod orbs;
mod pairs;
mod part;
mod power;
mod quantity;
mod rules;
mod sound;
mod task;
mod team;

pub use action::{
    Action, Actions, Amount, Argument, Category, Condition, Element, Hook, Limit, Move, Script, Who,
};
pub use enemy::{
    Adjective, Boss, Cause, Creature, Gait, Lineage, Phase, Shape, Upgrade, UpgradeKind, WeakSpots,
};
pub use feat::{Feat, Measure, ScoreRules, Trial, Unlock};
pub use hero::{Boon, Difficulty, Gear, GearSlot, God, Rune, Weapon, WeaponClass};
pub use horde_rules::{BossRules, CounterRules, ForecastRules, ThiefRules};
pub use journey::{Keeper, Oath, RuleChanges, RunMode, Throw};
pub use kit::{Kit, Modifier, Moment, Once, Stat, Status, Tag, Trigger};
pub use land::{Land, Layout};
pub use look::{Appearance, AssetFile, Colour, FigureLimb, Look, Point, Stroke};
pub use open::{CustomElement, CustomStat, CustomTag};
pub use orb_rules::{
    AltarRules, AppetiteRules, ChampionRules, CrackRules, LightRules, OwnFireRules, PrizeRules,
};
pub use orbs::{OrbColour, Orbs, Ratio, Recipe};
pub use pairs::{CountRange, DistanceRange, LevelDamage, LevelPrice, Ware};
pub use part::{
    Base, Deck, DeckStructure, Fixture, Head, Machine, Module, ModuleKind, ModuleSize, Mutation,
    Part, Process, Scroll,
};
pub use power::{Adjust, Cost, Damage, Delivery, Need, Origin, Pace, Pattern, Pose, Power, Whom};
pub use quantity::{
    Coordinate, Count, Degrees, Factor, Number, Period, Positive, Seconds, Several, Share, Speed,
    Tiles, Whole,
};
pub use rules::{
    BoonRules, CombatRules, DirectorRules, EnemyRules, ForgeRules, HeroRules, LootRules, MapRules,
    OrbRules, PropertyRules, RunRules, StructureRules, TowerRules, TreeRules,
};
pub use sound::{Cue, MusicLayer, Piece, Sound, Tone, Wave};
pub use task::{Goal, Task};
pub use team::TeamRules;
