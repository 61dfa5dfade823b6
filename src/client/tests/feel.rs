//! What makes the orb's rules felt: the light, the cracks, own fire, loot, and the marks at the screen's edge.

use super::*;
use crate::base::Ticks;
use crate::client::art::OWN_FIRE;
use crate::client::hud::{Place, waymarks};
use crate::client::scene::{gem_radius, threats_to, warning_of};
use crate::content::OrbColour;
use crate::runner::scenario::Scenario;
use crate::sim::{MAP_MIDDLE, Site, SiteKind};

/// A gun with an enemy to fire at along y = 1, which never dies.
const GUN: &str = r#"
    towers: [(at: (0, 0), head: "gun")],
    modules: [(at: (0, 2), id: "targeting_2")],
    enemies: [(at: (8, 1), health: 1000000, still: true)],"#;
/// A player with one bite left in them.
const DOOMED: &str = r#"
    light: 1, players: [(at: (0, 0), health: 0.001)],
    enemies: [(at: (0.8, 0), shape: "circle", health: 1000000)],"#;

impl Player {
    fn staged(&self, fields: &str) -> World {
        let content = self.app.shell.content;
        let scenario = Scenario::read(content, &self.write_scenario(fields)).unwrap();
        scenario.stage(content, false).unwrap().0
    }

    /// Plays a scenario as a run, in which a player can be hurt.
    fn in_scenario(fields: &str) -> Player {
        let mut player = Player::new();
        let world = player.staged(fields);
        player.go(Navigation::TakeOver(Box::new(world)));
        player.click("pause.resume");
        player
    }

    /// Returns whether it came true within so many seconds.
    fn plays_until(&mut self, seconds: f32, is_true: impl Fn(&Player) -> bool) -> bool {
        (0..Ticks::from_seconds(seconds).0).any(|_| {
            self.frame();
            is_true(self)
        })
    }

    fn hears(&self, noise: Noise) -> bool {
        self.sounds.contains(&noise.id())
    }

    fn is_in_own_fire(&self) -> bool {
        let world = self.app.world();
        let threats = threats_to(world, FIRST);
        threats
            .iter()
            .any(|threat| threat.endangers(world.body_of(FIRST)))
    }

    fn assert_time_stops_for_a_breath(&mut self) {
        assert!(self.plays_until(5.0, |player| player.hears(Noise::Crack)));
        let cracked_at = self.app.world().now();
        self.wait(1.0);
        assert_eq!(self.app.world().now(), cracked_at);
        assert!(self.reads("THE ORB CRACKS"));
        assert!(self.reads("You were struck down by an enemy Circle."));
        assert!(self.reads("2 more cracks end the run."));
        self.wait(1.5);
        assert!(self.app.world().now() > cracked_at + Ticks(30));
    }
}

#[test]
fn a_crack_stops_time_for_a_breath_and_names_its_cause_in_a_run_and_in_its_replay() {
    let mut player = Player::in_scenario(DOOMED);
    player.assert_time_stops_for_a_breath();
    player.wait(4.0);
    assert!(!player.reads("THE ORB CRACKS"));

    let path = player.run().flush().unwrap().unwrap();
    player.go(Navigation::Watch(path, Ticks(0)));
    player.assert_time_stops_for_a_breath();
    assert!(player.faults.is_empty(), "{:?}", player.faults);
}

#[test]
fn the_report_tells_of_each_crack() {
    let mut player = Player::in_scenario(DOOMED);
    player.wait(8.0);
    player.end(crate::sim::Outcome::Won);
    assert!(player.reads("Crack 1") && player.reads("struck down by an enemy Circle"));
    assert!(!player.reads("Crack 2"));
    assert!(player.faults.is_empty(), "{:?}", player.faults);
}

#[test]
fn the_top_bar_shows_the_light_only_where_it_burns() {
    assert!(Player::in_scenario("light: 0.9").reads("LIGHT"));
    assert!(Player::in_scenario("light: 0.1").reads("FEED IT LOOT"));
    assert!(!Player::in_scenario("").reads("LIGHT"));
}

#[test]
fn the_dark_is_announced_and_towers_are_called_blind() {
    let mut player = Player::in_scenario(&format!("{GUN} light: 0.005"));
    let warning = |player: &Player| {
        let world = player.app.world();
        let mut towers = world
            .structures()
            .filter(|(body, _)| body.tower().is_some());
        warning_of(world, towers.next().unwrap().0)
    };
    assert_eq!(warning(&player), Some("warning.shots_hurt"));
    assert!(player.plays_until(3.0, |player| player.hears(Noise::LightOut)));
    assert!(player.reads("your towers are blind"));
    assert_eq!(warning(&player), Some("warning.blind"));
    assert!(player.faults.is_empty(), "{:?}", player.faults);
}

#[test]
fn the_music_thins_as_the_light_sinks() {
    let mut player = Player::new();
    let content = player.app.shell.content;
    let loudness = [1.0, 0.5, 0.3, 0.1, 0.0].map(|light| {
        player.world().stage().light(light);
        let mood = player.app.mood();
        let layers = content.music_of(mood.piece).into_iter();
        layers.map(|layer| mood.share_of(layer)).sum::<f32>()
    });
    assert!(
        loudness[0] > loudness[1] && loudness[1] > loudness[2],
        "{loudness:?}"
    );
    // Only the heartbeat is left.
    assert_eq!(loudness[4], 1.0);
}

#[test]
fn loot_that_streams_into_the_carrier_plays_a_rising_run_of_notes() {
    let mut player = Player::in_scenario("light: 0.5, player: (0, 0)");
    let mut sweep = || {
        let at = player.world().body_of(FIRST).pos + Vec2::new(1.0, 0.0);
        for colour in [
            OrbColour::Grey,
            OrbColour::Red,
            OrbColour::Green,
            OrbColour::Blue,
        ] {
            player.world().stage().orbs(at, colour, 1);
        }
        player.wait(3.0);
        std::mem::take(&mut player.notes)
    };
    assert_eq!(sweep(), [0, 3, 5, 7]);
    assert_eq!(sweep(), [0, 3, 5, 7], "a new sweep starts from the bottom");
}

#[test]
fn a_gem_grows_with_its_count_up_to_a_limit() {
    assert!(gem_radius(1) < gem_radius(4) && gem_radius(4) < gem_radius(60));
    assert_eq!(gem_radius(10_000), gem_radius(u32::MAX));
}

#[test]
fn a_firing_head_shows_its_lane_only_to_a_player_near_it() {
    // Stripes are at full strength only over the player. They are drawn past the bloom, unlike shots of that colour.
    let is_striped = |player: &Player| {
        let crisp = &player.canvas.quads[player.canvas.world_quads..];
        crisp.iter().any(|quad| quad.ink == OWN_FIRE)
    };
    let mut inside = Player::in_scenario(&format!("{GUN} player: (5, 3), orb: (-30, 0)"));
    assert!(!inside.plays_until(2.0, |player| player.hears(Noise::OwnFire)));
    inside.input.held.insert("W".into());
    assert!(inside.plays_until(3.0, |player| player.hears(Noise::OwnFire)));
    assert!(inside.is_in_own_fire() && is_striped(&inside));

    for (place, lanes) in [("(5, -1)", 1), ("(5, -9)", 0)] {
        let mut beside = Player::in_scenario(&format!("{GUN} player: {place}, orb: (-30, 0)"));
        beside.wait(2.0);
        assert_eq!(threats_to(beside.world(), FIRST).len(), lanes);
        assert!(!beside.is_in_own_fire() && !is_striped(&beside));
    }
}

#[test]
fn own_fire_that_strikes_at_once_is_striped_and_heard_before_it_lands() {
    let pulse = r#"towers: [(at: (0, 0), head: "pulse")], player: (3, 1), orb: (-30, 0), light: 1"#;
    let mut player = Player::in_scenario(pulse);
    assert!(player.plays_until(5.0, |player| player.hears(Noise::OwnFire)));
    assert!(player.is_in_own_fire());
    assert_eq!(player.world().body_of(FIRST).health_share(), 1.0);
    assert!(player.plays_until(1.0, |player| player.hears(Noise::HurtOwnSide)));
}

#[test]
fn home_and_a_risen_altar_are_marked_with_the_time_that_is_left() {
    let mut world = Player::new().staged(GUN);
    let (god, _) = world.content().gods.iter().next().unwrap();
    let place = MAP_MIDDLE.centre() + Vec2::new(30.0, 0.0);
    let standing = Site::new(SiteKind::Altar(god), place, 1.0);
    let risen = Site {
        sinks_at: Some(Ticks::from_seconds(12.0)),
        ..standing.clone()
    };
    world.stage().site(standing);
    world.stage().site(risen);
    let marks: Vec<_> = waymarks(&world)
        .iter()
        .map(|mark| (mark.place, mark.countdown.map(|left| left.seconds.round())))
        .collect();
    assert_eq!(marks, [(Place::Home, None), (Place::Altar, Some(12.0))]);
}

#[test]
fn the_next_rift_is_marked_before_it_is_announced() {
    let mut player = Player::new();
    let is_foretold = |player: &Player| {
        let marks = waymarks(player.app.world());
        marks
            .iter()
            .any(|mark| mark.place == Place::Rift && mark.countdown.is_some())
    };
    assert!(player.plays_until(30.0, is_foretold));
}
