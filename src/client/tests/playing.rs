//! What happens when a player does things.

use super::*;
use crate::base::{Id, Ticks, Vec2};
use crate::client::input::ESCAPE;
use crate::client::symbols::Noise;
use crate::client::window::guarded;
use crate::sim::{Blow, Credit, MAP_MIDDLE, Outcome, Setup};
use crate::store::{Replay, newest_first};

const TWO_TOWERS: &str = r#"player: (0.5, 5.5), orb: (-10, -3),
    towers: [(at: (-2, 0), head: "gun"), (at: (1, 0), head: "laser")]"#;

fn place(x: f32, y: f32) -> Vec2 {
    MAP_MIDDLE.corner() + Vec2::new(x, y)
}

#[test]
fn every_save_can_be_reached_and_a_damaged_one_blocks_none() {
    let mut player = Player::new();
    player.go(Navigation::Start(Setup::new(player.app.shell.content, 2)));
    player.go(Navigation::Title);
    std::fs::write(
        player.app.shell.home.saves().join("damaged.save"),
        "nonsense",
    )
    .unwrap();
    player.go(Navigation::Title);
    assert!(player.reads("cannot be read"));
    player.click("title.continue");
    assert_eq!(player.world().setup().seed, 2);
    player.go(Navigation::Title);
    player.click("title.saves");
    assert!(
        player.find("resume.1").is_none(),
        "the damaged one is offered"
    );
    player.click("resume.2");
    assert_eq!(player.world().setup().seed, 1);
}

#[test]
fn a_win_that_is_played_on_to_a_death_is_one_row_and_still_a_win() {
    let mut player = Player::new();
    let bosses = player.app.shell.content.bosses.ids();
    player.world().stage().tally().bosses_killed.extend(bosses);
    player.end(Outcome::Won);
    assert!(player.find("ending.again").is_some());
    player.click("ending.go_on");
    player.go(Navigation::Title);
    for button in ["title.continue", "pause.resume"] {
        player.click(button);
    }
    player.world().stage().tally().kills = 7;
    player.end(Outcome::PlayersDead);
    player.click("ending.again");
    player.end(Outcome::PlayersDead);
    let rows: Vec<_> = player
        .app
        .shell
        .profile
        .value
        .history
        .iter()
        .map(|run| (run.outcome, run.kills))
        .collect();
    assert_eq!(rows, [(Outcome::Won, 7), (Outcome::PlayersDead, 0)]);
}

#[test]
fn a_sandbox_leaves_no_replay() {
    let mut player = Player::new();
    player.open_sandbox(TWO_TOWERS);
    player.go(Navigation::Title);
    assert_eq!(
        newest_first(&player.app.shell.home.replays()).len(),
        1,
        "only the first run's"
    );
}

#[test]
fn a_sandbox_is_set_out_again_only_when_its_files_say_something_new() {
    let mut player = Player::new();
    player.open_sandbox(r#"name: "First""#);
    player.write_scenario(r#"name: "First" /* touched */"#);
    player.wait(1.0);
    assert!(player.world().now().seconds() > 0.9 && !player.reads("Reloaded"));
    player.write_scenario(r#"name: "Second""#);
    player.wait(0.5);
    assert!(player.reads("Reloaded") && player.reads("Second") && !player.reads("First"));
}

#[test]
fn a_shared_module_previews_every_tower_that_it_would_serve() {
    let mut player = Player::new();
    player.open_sandbox(TWO_TOWERS);
    for button in ["door.build", "toybox.modules", "toy.damage"] {
        player.click(button);
    }
    player.point_at(place(0.3, 0.5));
    assert!(
        player.reads("ALSO SERVES") && player.reads("Gun") && player.reads("Laser"),
        "{:?}",
        player.texts
    );
}

#[test]
fn a_tower_lists_all_of_its_attacks() {
    let mut player = Player::new();
    player.open_sandbox(
        r#"player: (0, 5), towers: [(at: (0, 0), head: "gun")], modules: [(head: "laser", at: (-2, 0))]"#,
    );
    player.point_at(place(0.5, 0.5));
    player.wait(0.4);
    assert_eq!(
        player
            .texts
            .iter()
            .filter(|text| text.contains(" × "))
            .count(),
        2,
        "{:?}",
        player.texts
    );
}

#[test]
fn the_side_bar_outlasts_a_crossing_and_can_be_pinned_with_the_mouse() {
    let mut player = Player::new();
    player.open_sandbox(TWO_TOWERS);
    player.point_at(place(-1.5, 0.5));
    player.point_at(place(1.5, 0.5));
    player.wait(0.1);
    assert!(player.reads("Gun") && !player.reads("Laser"));
    player.wait(0.4);
    assert!(player.reads("Laser"));
    player.click("side.pin");
    player.point_at(place(-1.5, 0.5));
    player.wait(2.0);
    assert!(player.reads("Laser"));
}

#[test]
fn a_hostile_windup_is_heard_once() {
    let mut player = Player::new();
    player.open_sandbox("player: (0, 0)");
    player
        .world()
        .stage()
        .boss(Id::new("unicorn"), place(6.0, 0.0));
    let winds_up = |_: &u32| {
        player.frame();
        player
            .world()
            .pending()
            .iter()
            .any(|pending| pending.winding_up)
    };
    (0..600).find(winds_up).expect("the boss attacks");
    assert!(player.sounds.contains(&Noise::Windup.id()));
    player.frame();
    assert!(!player.sounds.contains(&Noise::Windup.id()));
}

#[test]
fn a_panel_eases_in() {
    let mut player = Player::new();
    player.press(ESCAPE);
    let opacity = |player: &Player| player.canvas.quads.last().unwrap().ink.0[3];
    assert!(opacity(&player) < 0.6);
    player.wait(0.3);
    assert_eq!(opacity(&player), 1.0);
}

#[test]
fn a_panic_leaves_the_replay_safe_and_says_where() {
    let mut player = Player::new();
    player.wait(2.5);
    let message = guarded(&mut player.app, |_| panic!("on purpose")).unwrap_err();
    let replay = newest_first(&player.app.shell.home.replays()).remove(0);
    assert!(message.contains(&replay.display().to_string()), "{message}");
    assert!(Replay::read(&replay).unwrap().end.tick.seconds() >= 2.0);
    assert_eq!(player.app.shell.home.take_crash_note(), Some(message));
    assert_eq!(player.app.shell.home.take_crash_note(), None);
}

#[test]
fn leaving_the_last_moments_returns_to_the_report_and_the_history_keeps_the_cause() {
    let mut player = Player::new();
    let credit = Credit::Head(Id::new("gun"));
    let blow = Blow {
        at: Ticks(0),
        victim: Some(FIRST),
        credit,
        by: None,
        power: None,
        own_side: true,
        amount: 4.0,
    };
    player.world().stage().tally().last_blows.push(blow);
    player.end(Outcome::PlayersDead);
    for button in ["ending.watch", "viewer.leave"] {
        player.click(button);
    }
    assert!(player.find("ending.again").is_some());
    let causes: Vec<_> = player
        .app
        .shell
        .profile
        .value
        .history
        .iter()
        .map(|run| run.cause.as_str())
        .collect();
    assert_eq!(causes, ["The last blow came from your own Gun."]);
}

#[test]
fn slowed_time_is_announced_and_one_panel_leads_to_another() {
    let mut player = Player::new();
    player.frame();
    player.click("card.0");
    assert!(player.reads("TIME IS SLOWED"));
    for key in ["T", "M"] {
        player.press(key);
    }
    assert!(player.reads("MAP") && !player.reads("ENEMY TREES"));
}

#[test]
fn a_preview_does_not_count_a_passing_status_as_a_loss() {
    let mut player = Player::new();
    player.open_sandbox(
        r#"players: [(at: (0, 5), boons: ["hearth"])], orb: (0, 3), towers: [(at: (1, 0), head: "gun")]"#,
    );
    player.wait(2.0);
    assert!(
        player
            .world()
            .structures()
            .all(|(tower, _)| !tower.statuses().is_empty())
    );
    for button in ["door.build", "toybox.modules", "toy.regen"] {
        player.click(button);
    }
    player.point_at(place(0.5, 0.5));
    assert_eq!(
        player
            .texts
            .iter()
            .filter(|text| text.contains('›'))
            .count(),
        1,
        "{:?}",
        player.texts
    );
}
