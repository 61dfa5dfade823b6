//! The figures of a run that feats, medals and the score are made of.

use crate::base::Ticks;
use crate::content::Measure;
use crate::content::Part;
use crate::sim::model::body::Body;
use crate::sim::model::card::Card;
use crate::sim::model::player::Player;
use crate::sim::model::setup::Outcome;
use crate::sim::model::structure::Structure;
use crate::sim::towers::neighbours::modules_feeding;
use crate::sim::world::World;

impl World {
    pub fn land(&self) -> Option<&'static crate::content::Land> {
        self.context().land
    }

    pub fn measure(&self, measure: Measure) -> f32 {
        let state = &self.state;
        let tally = &state.tally;
        let seconds = Ticks::seconds;
        let of_players = |count: fn(&Player) -> usize| {
            state.players.all().iter().map(count).sum::<usize>() as f32
        };
        let structures = || state.bodies.iter().filter_map(Body::structure);
        let towers = || structures().filter(|structure| structure.tower.is_some());
        match measure {
            Measure::Round => self.round() as f32,
            Measure::Seconds => seconds(state.now),
            Measure::Wins => f32::from(state.outcome == Some(Outcome::Won)),
            Measure::Rank => state.setup.rank(self.content) as f32,
            Measure::Kills => tally.kills as f32,
            Measure::Bosses => tally.bosses_killed.len() as f32,
            Measure::Altars => tally.altars_held as f32,
            Measure::Prizes => tally.prizes_taken as f32,
            Measure::Boons => of_players(|player| player.boons.len()),
            Measure::Crafted => tally.crafted as f32,
            Measure::Cracks => state.orb.cracks as f32,
            Measure::Horde => tally.peak_enemies as f32,
            Measure::Towers => towers().count() as f32,
            Measure::Fixtures => {
                let is_fixture = |it: &&Structure| matches!(it.card.part, Part::Fixture(_));
                structures().filter(is_fixture).count() as f32
            }
            Measure::KindsOfHead => {
                let heads: Vec<_> = towers()
                    .flat_map(Structure::cards)
                    .filter_map(Card::head)
                    .collect();
                self.content
                    .heads
                    .ids()
                    .filter(|head| heads.contains(head))
                    .count() as f32
            }
            Measure::TowerLevel => {
                let levels = towers().filter_map(|it| Some(it.tower.as_ref()?.level));
                levels.max().unwrap_or(0) as f32
            }
            Measure::ModulesOnATower => {
                let counts = towers().map(|tower| modules_feeding(self.view(), tower).len());
                counts.max().unwrap_or(0) as f32
            }
            Measure::Procs => tally.procs.iter().map(|&(_, count)| count).sum::<u64>() as f32,
            Measure::CardsHeld => of_players(|player| player.hand.cards().count()),
            Measure::OwnFire => tally.taken_by_players_from_own_side as f32,
            Measure::OrbHarm => tally.taken_by_orb as f32,
            Measure::ByHand => {
                let dealt = tally.dealt_by_players + tally.dealt_by_towers;
                (100.0 * tally.dealt_by_players / dealt.max(1.0)) as f32
            }
            Measure::Farthest => tally.orb.farthest,
            Measure::SecondsCarried => seconds(tally.orb.carried),
            Measure::SecondsDark => seconds(tally.orb.dark),
            Measure::SecondsOvercharged => seconds(tally.orb.overcharged),
        }
    }

    /// Content from before there were scores gives 0.
    pub fn score(&self) -> u32 {
        let Some(rules) = &self.content.rules.score else {
            return 0;
        };
        let lines = rules.points.iter();
        let points: f32 = lines
            .map(|line| line.each.0 * self.measure(line.measure))
            .sum();
        (points * (1.0 + rules.a_rank.0 * self.measure(Measure::Rank))) as u32
    }
}
