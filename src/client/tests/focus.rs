//! Every screen without a mouse.

use super::{FIRST, Player};
use crate::client::input::{Device, Direction, ENTER, ESCAPE, Focus, Stop};
use crate::client::navigation::Navigation;
use crate::sim::Outcome;
use std::collections::VecDeque;

impl Player {
    /// A frame that reads its input from the queue, as the window's does.
    pub(super) fn tick(&mut self) {
        self.input.next_frame(self.dt);
        self.frame();
    }

    pub(super) fn tap(&mut self, key: &str) {
        self.input.press(key);
        self.tick();
        self.input.release(key);
        self.tick();
        self.tick();
    }

    pub(super) fn focused(&self) -> &str {
        self.input.focus.on.as_ref().map_or("", |stop| &stop.name)
    }

    /// The shortest way from the focus to each stop that it can reach.
    pub(super) fn routes(&self) -> Vec<(Stop, Vec<Direction>)> {
        let screen = crate::client::art::Rect::new(0.0, 0.0, self.size.x, self.size.y);
        let start = self.input.focus.on.clone().expect("the focus is showing");
        let mut found: Vec<(Stop, Vec<Direction>)> = Vec::new();
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((stop, route)) = queue.pop_front() {
            if found.iter().any(|(seen, _)| seen.rect == stop.rect) {
                continue;
            }
            let ways = if is_a_slider(&stop.name) { 2 } else { 4 };
            for &direction in &Direction::ALL[..ways] {
                let mut focus = Focus::default();
                focus.on = Some(stop.clone());
                focus.step(&self.input.focus.last_stops, direction, screen);
                queue.push_back((focus.on.unwrap(), [&route[..], &[direction]].concat()));
            }
            found.push((stop, route));
        }
        found
    }

    #[track_caller]
    fn assert_all_in_reach(&mut self) {
        self.input.device = Device::Keys;
        self.tick();
        self.tick();
        let routes = self.routes();
        let mut missed: Vec<_> = self.buttons.iter().map(|(name, _)| name).collect();
        missed.retain(|&name| routes.iter().all(|(stop, _)| stop.name != *name));
        assert!(missed.is_empty(), "the focus cannot reach {missed:?}");
    }
}

/// Left and right move these, and not the focus.
fn is_a_slider(name: &str) -> bool {
    let sliders = "volume bloom shake flashes particles damage_numbers game_speed \
        toybox.power toybox.count toybox.round timeline";
    sliders.split(' ').any(|slider| name.ends_with(slider))
}

#[test]
fn every_button_of_every_screen_is_reached_by_the_arrows() {
    let mut player = Player::new();
    player.world().stage().full_book();
    player.tap("B");
    player.tap(ENTER);
    player.assert_all_in_reach();
    player.tap(ESCAPE);
    for key in ["F", "T", "G", "M", ESCAPE] {
        player.tap(key);
        player.assert_all_in_reach();
        player.tap(ESCAPE);
    }
    player.world().stage().offer(FIRST);
    player.assert_all_in_reach();
    player.tap(ENTER);
    player.world().stage().outcome(Some(Outcome::Won));
    player.wait(1.5);
    player.assert_all_in_reach();
    player.tap(ENTER);
    player.assert_all_in_reach();
    player.click("ending.watch");
    player.assert_all_in_reach();
    player.open_sandbox("");
    player.tap("B");
    player.assert_all_in_reach();
    for menu in [
        Navigation::NewRun,
        Navigation::Saves,
        Navigation::Replays,
        Navigation::Gallery,
        Navigation::Mods,
        Navigation::Codex,
        Navigation::History,
        Navigation::Settings,
    ] {
        player.go(menu);
        player.assert_all_in_reach();
    }
    for tab in ["settings.keys", "settings.pad"] {
        player.click(tab);
        player.assert_all_in_reach();
    }
}

#[test]
fn the_arrows_move_a_slider_and_enter_does_not() {
    let mut player = Player::new();
    player.go(Navigation::Settings);
    for key in ["Down", "Down", ENTER, "Left", "Left", "Right"] {
        player.tap(key);
    }
    assert_eq!(player.focused(), "settings.volume");
    assert_eq!(player.app.shell.settings.value.volume, 75);
}

#[test]
fn a_held_arrow_goes_down_a_list_and_scrolls_it() {
    let mut player = Player::new();
    player.go(Navigation::Codex);
    player.click("codex.modules");
    player.click("entry.0");

    player.tap("Down");
    player.dt = 0.1;
    player.input.press("Down");
    for _ in 0..18 {
        player.tick();
    }
    assert!(player.find("entry.0").is_none());
    assert!(player.focused().starts_with("entry."));
}

#[test]
fn the_focus_comes_back_to_where_it_was_and_the_mouse_takes_over() {
    let mut player = Player::new();
    for key in [ESCAPE, "Down", "Down", "Down", ENTER] {
        player.tap(key);
    }
    assert!(player.find("codex.rules").is_some());
    player.tap(ESCAPE);
    assert_eq!(player.focused(), "title.codex");
    player.click("pause.resume");
    assert_eq!(
        (player.input.device, player.find("pause.resume")),
        (Device::Mouse, None)
    );
}

#[test]
fn a_tower_is_built_with_keys_alone() {
    let mut player = Player::new();
    let start = player.world().body_of(FIRST).pos;
    for key in [ENTER, ENTER, "Left", ENTER] {
        player.tap(key);
    }
    assert_eq!(player.world().structures().count(), 1);
    assert_eq!(player.world().body_of(FIRST).pos, start, "the arrow walked");
}
