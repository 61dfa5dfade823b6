//! The rules that only a run of several players has.

use super::{Factor, Period, Seconds, Share, Throw};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TeamRules {
    /// Each player after the first adds this share to the horde that the director aims for.
    pub horde_a_player: Factor,
    /// How long a fallen keeper must lie in the orb's light to stand again.
    pub raising: Period,
    pub raised_health: Share,
    /// Nothing hurts them for this long.
    pub raised_shelter: Seconds,
    /// How the orb is passed to another player.
    pub pass: Throw,
}
