//! The rules that make the enemy worth fearing. Each section may be left out, and its rule is then off.

use crate::content::{
    DistanceRange, Factor, Kit, Period, Positive, Seconds, Several, Share, Tiles,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Which bosses a seed draws, and how those with `tasks` fight.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// For each of these the seed draws a boss that has no `round`, none twice. The latest goes to a `finale`.
    pub rounds: Vec<Several>,
    /// A drawn boss's health is multiplied by (its round ÷ its `par`) to this power.
    pub health_growth: Factor,
    /// Its damage, likewise.
    pub damage_growth: Factor,
    /// How far from the orb it arrives, or lands from a leap.
    pub lands: DistanceRange,
    /// How long each of these takes. Meanwhile it neither strikes nor can be struck.
    pub entrance: Seconds,
    pub leap: Seconds,
    pub death: Seconds,
    /// It leaps once it has been stuck, or further than `leash` from the orb and every player, for `patience`.
    pub leash: Tiles,
    pub patience: Period,
    /// It stands for this long when a task is done.
    pub stagger: Seconds,
    /// Then, until its next task, it loses this share of its health a second, so that no fight drags on.
    pub bleeds: Share,
    /// Multiplies the director's budget while it lives.
    pub escort: Factor,
    /// A ward fails by itself after this long, and the boss then neither pays a toll nor bleeds.
    pub ward_lasts: Seconds,
}

/// Now and then an enemy breaks from the crowd, takes a module, a prize or blue orbs, and runs for a rift.
///
/// It is `Warded`, so only a player who runs into it can catch it. If it gets away, its tree buys an upgrade for nothing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThiefRules {
    pub first: Seconds,
    /// The least time from one to the next. None comes during a boss or an altar.
    pub every: Period,
    /// Nor does one come when a boss is due within this long.
    pub before_a_boss: Seconds,
    /// What a thief has beyond its fellows. It goes in straight lines, so it should fly.
    pub kit: Kit,
    /// How far from its quarry it breaks from the crowd.
    pub comes_from: DistanceRange,
    /// A smaller pile of blue orbs does not tempt it.
    pub least_blue: Several,
    /// It springs this far as it takes its quarry.
    pub bolt: Tiles,
    /// How far from there its rift opens.
    pub getaway: DistanceRange,
    /// A player this near to it catches it.
    pub caught_within: Tiles,
}

/// A tree counts what kills its members, and prefers the upgrades that answer it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CounterRules {
    /// The share of the count that is kept from one round to the next.
    pub memory: Share,
    /// A cause is answered once it has this share of the deaths. Until then a `Counter` to it is not on offer.
    pub leaning: Share,
    /// An answer's pressure is multiplied by 1 + this × its cause's share ÷ the rank that it would be.
    pub eagerness: Factor,
    /// A hit is small under this share of its victim's greatest health, and heavy over this multiple of it.
    pub small_hit: Share,
    pub heavy_hit: Positive,
    /// A killer is near within this distance, and afar beyond this one.
    pub near: Tiles,
    pub afar: Tiles,
}

/// The director plans ahead, so that players can see who is coming.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ForecastRules {
    /// A round's rifts open this much later than they are planned.
    pub lead: Seconds,
    /// It grows to that over this many rounds, so that a run does not begin with a wait.
    pub grows_over: Several,
}
