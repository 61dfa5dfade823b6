//! The gallery of familiar towers: each scenario in `data/scenarios/familiar` shows the mechanic that it claims.

mod areas;
mod companions;
mod every_exhibit;
mod shots;
mod support;

use crate::rule_tests::harness::*;
use crate::runner::scenario::Scenario;
use std::collections::BTreeSet;

const FOLDER: &str = "scenarios/familiar/";

/// A scenario of the gallery. Changed a little, it is a control.
struct Exhibit(Arena);

/// An exhibit that has run to its end, with the frames that its file asks for.
struct Show {
    game: Game,
    film: Vec<Frame>,
}

fn exhibit(name: &str) -> Exhibit {
    let mut arena = today();
    let content = arena.content();
    let file = format!("{FOLDER}{name}.ron");
    arena.scenario = Scenario::in_pack(content, &content.sources.packs[0], &file)
        .unwrap_or_else(|problems| panic!("{problems}"));
    Exhibit(arena)
}

/// A scenario as players see it.
fn shown(name: &str) -> Show {
    exhibit(name).show()
}

/// A control: the same scenario without the modules and towers that use a part.
#[track_caller]
fn without(name: &str, part: &str) -> Show {
    let control = exhibit(name).changed(|scenario| {
        scenario
            .modules
            .retain(|module| module.id != Some(id(part)));
        scenario.towers.retain(|tower| tower.head != Some(id(part)));
    });
    control.show()
}

impl Exhibit {
    #[track_caller]
    fn changed(mut self, change: impl FnOnce(&mut Scenario)) -> Exhibit {
        let before = self.0.scenario.clone();
        change(&mut self.0.scenario);
        assert!(
            self.0.scenario != before,
            "the control is no different from {}",
            before.name
        );
        self
    }

    /// The first tower gets another head.
    #[track_caller]
    fn with_head(self, head: &str) -> Exhibit {
        self.changed(|scenario| scenario.towers[0].head = Some(id(head)))
    }

    fn show(&self) -> Show {
        let scenario = &self.0.scenario;
        let mut game = self.0.start();
        let mut film = Vec::new();
        for time in &scenario.frames {
            film.push(game.run_to(time.0).frame());
        }
        game.run_to(scenario.seconds.0);
        Show { game, film }
    }
}

impl Show {
    /// The first tower, at the end.
    fn tower(&self) -> Seen<AsStructure> {
        self.game.tower(0)
    }

    fn enemies_seen(&self) -> impl Iterator<Item = &Seen<AsEnemy>> {
        self.film.iter().flat_map(|frame| &frame.horde)
    }

    fn summons_seen(&self) -> impl Iterator<Item = &Seen<AsSummon>> {
        self.film.iter().flat_map(|frame| &frame.summons)
    }

    /// The hits that enemies took for each attack of the first tower.
    fn hits_an_attack(&self) -> f32 {
        let hits: u32 = hits(&self.game.enemies()).iter().sum();
        hits as f32 / self.tower().attacks() as f32
    }

    /// How far each enemy moved from one frame to the next while it had a status, shortest first.
    fn strides_while(&self, status: &str) -> Vec<f32> {
        // Later waves wait, stunned, beyond this line.
        let bears = |enemy: &&Seen<AsEnemy>| enemy.has(status) && enemy.at.x < 8.0;
        let mut strides = Vec::new();
        for pair in self.film.windows(2) {
            for before in pair[0].horde.iter().filter(bears) {
                let mut bearers = pair[1].horde.iter().filter(bears);
                if let Some(after) = bearers.find(|enemy| enemy.id == before.id) {
                    strides.push(distance(before.at, after.at));
                }
            }
        }
        strides.sort_by(f32::total_cmp);
        strides
    }
}

fn all_hit(enemies: &[Seen<AsEnemy>]) -> bool {
    !enemies.is_empty() && enemies.iter().all(|enemy| enemy.hits_taken > 0)
}

/// How many of the eight points of the compass these vectors cover.
fn ways(vectors: impl Iterator<Item = Vec2>) -> usize {
    let way = |vector| ((degrees(vector) / 45.0).round() as i32).rem_euclid(8);
    vectors.map(way).collect::<BTreeSet<_>>().len()
}
