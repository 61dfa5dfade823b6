//! The game with a gamepad, from the title to the end of a run.

use super::{FIRST, Player};
use crate::base::Vec2;
use crate::client::app::Stage;
use crate::client::input::pad::{self, Brand};
use crate::client::input::{Bind, Direction};
use crate::client::navigation::Navigation;
use crate::sim::{Controls, Outcome};
use crate::store::Settings;
use macroquad::miniquad::EventHandler;

const D_PAD: [&str; 4] = [pad::UP, pad::DOWN, pad::LEFT, pad::RIGHT];

impl Player {
    /// Long enough for a menu that has just opened to take a choice.
    fn linger(&mut self) {
        let usual = std::mem::replace(&mut self.dt, 0.2);
        for _ in 0..3 {
            self.tick();
        }
        self.dt = usual;
    }

    /// Steers to a button with the D-pad, and chooses it.
    #[track_caller]
    fn choose(&mut self, name: &str) {
        self.linger();
        let routes = self.routes();
        let Some((_, route)) = routes.iter().find(|(stop, _)| stop.name == name) else {
            panic!("no way to {name} among {:?}", self.buttons)
        };
        for &direction in route {
            self.tap(D_PAD[direction as usize]);
        }
        assert_eq!(self.focused(), name);
        self.tap(pad::SOUTH);
    }

    fn push_sticks(&mut self, left: Vec2, right: Vec2) -> Controls {
        self.input.pad.set_sticks(left, right);
        self.tick();
        self.tick();
        self.world().player(FIRST).controls
    }
}

#[test]
fn a_gamepad_plays_from_the_title_to_the_end_of_a_run() {
    let mut player = Player::new();
    player.size = Vec2::new(1280.0, 800.0);
    player.go(Navigation::Title);
    player.tap(pad::EAST);
    player.choose("title.new_run");
    player.choose("new_run.today");
    player.choose("new_run.start");
    assert!(player.reads("left stick"));

    // A base, and then a gun on it: the cursor starts in the same place both times.
    player.tap(pad::RIGHT_BUMPER);
    player.tap(pad::SOUTH);
    player.tap(pad::NORTH);
    player.choose("card.2");
    player.tap(pad::SOUTH);
    let heads = |player: &mut Player| {
        let structures = player.world().structures();
        Vec::from_iter(structures.map(|(_, structure)| structure.heads().count()))
    };
    assert_eq!(heads(&mut player), [1]);

    // A row of walls, by holding the button while the cursor steps.
    player.world().stage().player(FIRST).orbs = crate::content::Orbs::from_fn(|_| 500);
    player.tap(pad::DOWN);
    player.choose("buy.wall");
    for _ in 0..5 {
        player.tap(pad::DOWN);
    }
    player.input.press(pad::SOUTH);
    player.tap(pad::LEFT);
    player.tap(pad::LEFT);
    player.input.release(pad::SOUTH);
    player.tap(pad::EAST);
    player.tap(pad::EAST);
    assert_eq!(heads(&mut player), [1, 0, 0, 0]);

    player.tap(pad::WEST);
    assert_eq!(player.world().orb().carrier, None);
    let cards = player.world().player(FIRST).hand.cards().count();
    player.tap(pad::RIGHT);
    player.choose("recipe.damage");
    player.choose("forge.craft");
    player.tap(pad::EAST);
    assert_eq!(player.world().player(FIRST).hand.cards().count(), cards + 1);

    player.world().stage().offer(FIRST);
    player.tick();
    player.tap(pad::SOUTH);
    assert!(
        player.world().player(FIRST).boons.is_empty(),
        "an attack chose a boon"
    );
    player.choose("boon.1");
    assert_eq!(player.world().player(FIRST).boons.len(), 1);

    player.world().stage().outcome(Some(Outcome::PlayersDead));
    player.wait(1.5);
    player.choose("ending.title");
    assert!(matches!(player.app.stage, Stage::Title(_)));
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn the_left_stick_walks_and_the_right_one_aims_and_fires() {
    for seat in [FIRST, crate::base::PlayerId(1)] {
        let mut player = Player::in_seat(seat);
        player.open_sandbox("players: [(at: (0, 0)), (at: (4, 4))]");
        player.push_sticks(Vec2::new(0.1, 0.1), Vec2::new(-1.0, 0.0));
        let resting = player.world().player(seat).controls;
        let at = player.world().body_of(seat).pos;
        assert_eq!((resting.walk, resting.attack), ((0, 0), true));
        assert_eq!(
            resting.aim,
            crate::sim::Spot::near(at - Vec2::new(5.0, 0.0))
        );

        player.push_sticks(Vec2::new(0.9, -0.3), Vec2::ZERO);
        let walking = player.world().player(seat).controls;
        assert_eq!((walking.walk, walking.attack), ((11, -4), false));
    }
}

#[test]
fn the_tile_cursor_picks_out_a_tower_to_work_on() {
    let mut player = Player::new();
    player.open_sandbox(r#"player: (0.5, 5.5), towers: [(at: (2, 1), head: "gun")]"#);
    for button in [pad::UP, pad::RIGHT, pad::RIGHT, pad::SOUTH] {
        player.tap(button);
    }
    player.linger();
    assert!(
        player.focused().starts_with("side."),
        "{}",
        player.focused()
    );
    player.tap(pad::EAST);
    player.tap(pad::EAST);
    player.tap(pad::EAST);
    assert!(player.find("pause.resume").is_none(), "going back paused");
    player.tap(pad::START);
    assert_eq!(player.focused(), "pause.resume");
    player.push_sticks(Direction::Down.vector(), Vec2::ZERO);
    assert_eq!(player.focused(), "title.settings");
}

#[test]
fn prompts_name_the_device_in_use() {
    let mut player = Player::new();
    player.tick();
    assert!(player.reads("F forge") && player.reads("WASD"));
    player.tap(pad::EAST);
    assert!(player.reads("→ forge") && player.reads("LB RB") && !player.reads("WASD"));
    player.input.pad.brand = Brand::Playstation;
    player.tick();
    assert!(player.reads("L1 R1"));
    player.input.mouse_motion_event(300.0, 300.0);
    player.tick();
    assert!(player.reads("F forge") && !player.reads("L1 R1"));
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn every_lesson_and_panel_fits_with_a_gamepads_wording() {
    let mut player = Player::new();
    player.size = Vec2::new(1280.0, 800.0);
    player.input.pad.brand = Brand::Playstation;
    player.tap(pad::EAST);
    for lesson in "walk base head set_down snatch sweep home module".split(' ') {
        let known = &mut player.app.shell.profile.value.lessons;
        known.insert(format!("lesson.{lesson}"));
        player.tick();
    }
    for door in ["door.forge", "door.trees", "door.gear", "door.map"] {
        player.tap(pad::NORTH);
        player.choose(door);
        assert!(player.find("close").is_some(), "{door}");
        player.tap(pad::EAST);
    }
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn the_right_stick_points_and_drags_in_a_menu() {
    let mut player = Player::new();
    player.tap(pad::START);
    player.choose("title.settings");
    player.tap(pad::DOWN);
    player.linger();
    player
        .input
        .pad
        .set_sticks(Vec2::ZERO, Vec2::new(-1.0, 0.0));
    player.tick();
    player.input.press(pad::SOUTH);
    for _ in 0..15 {
        player.tick();
    }
    assert!(player.app.shell.settings.value.volume <= 5);
}

#[test]
fn a_pad_that_is_pulled_out_pauses_only_if_it_was_in_use() {
    let mut player = Player::new();
    player.input.pad_pulled();
    player.tick();
    assert!(player.find("pause.resume").is_none());
    player.input.press(pad::SOUTH);
    player.tick();
    player.input.pad_pulled();
    player.tick();
    assert!(player.find("pause.resume").is_some() && player.input.held.is_empty());
}

#[test]
fn a_button_is_rebound_with_the_pad_itself() {
    let mut player = Player::new();
    player.tap(pad::START);
    for button in ["title.settings", "settings.pad", "bind.orb"] {
        player.choose(button);
    }
    player.tap(pad::DOWN);
    let settings = &player.app.shell.settings.value;
    assert_eq!(
        [Bind::Orb, Bind::Build].map(|bind| bind.pad_button(settings)),
        [Some(pad::DOWN), Some(pad::WEST)]
    );
    for button in [pad::EAST, pad::START, pad::DOWN] {
        player.tap(button);
    }
    assert_eq!(player.world().orb().carrier, None);
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn the_toolbar_is_never_left_without_a_button() {
    let mut settings = Settings::default();
    Bind::Gear.rebind_on_pad(&mut settings, pad::NORTH);
    assert_eq!(Bind::Toolbar.pad_button(&settings), Some(pad::NORTH));
}
