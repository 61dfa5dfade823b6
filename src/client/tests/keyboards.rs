//! Keyboards of other layouts, and screens of other densities.

use super::Player;
use crate::base::Vec2;
use crate::client::input::keyboard::Legends;
use crate::client::input::{Bind, Input};
use crate::client::ui::Scaling;
use crate::store::Settings;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

/// By scan code: the first digit, and the places of Q, W, A, the semicolon, Z and M.
fn azerty() -> Legends {
    let letters = [
        (2, '&'),
        (16, 'a'),
        (17, 'z'),
        (30, 'q'),
        (39, 'm'),
        (44, 'w'),
        (50, ','),
    ];
    Legends::read(|code| Some(letters.iter().find(|(each, _)| *each == code)?.1))
}

#[test]
fn prompts_show_what_is_printed_on_the_keys() {
    let mut player = Player::new();
    player.input.legends = azerty();
    player.frame();
    assert!(player.reads("ZQSD") && player.reads(", map") && !player.reads("&"));
    player.input.legends = Legends::read(|_| Some('ц'));
    player.frame();
    assert!(player.reads("WASD"));
}

#[test]
fn keys_that_were_stored_by_their_letters_stay_under_the_same_fingers() {
    let mut settings = Settings::default();
    for (bind, key) in [
        ("up", "Z"),
        ("left", "Q"),
        ("orb", "A"),
        ("dash", "LeftShift"),
    ] {
        settings.keys.insert(bind.into(), key.into());
    }
    for _ in 0..2 {
        azerty().rename_by_place(&mut settings);
        assert_eq!(
            [Bind::Up, Bind::Left, Bind::Orb, Bind::Dash].map(|bind| bind.key(&settings)),
            ["W", "A", "Q", "LeftShift"]
        );
    }
}

#[test]
fn the_first_press_after_a_return_counts_though_it_is_called_a_repeat() {
    let mut input = Input::default();
    let press = |input: &mut Input, is_repeat| {
        input.key_down_event(KeyCode::Space, KeyMods::default(), is_repeat);
        input.next_frame(0.0);
        input.take("Space")
    };
    assert!(press(&mut input, false) && !press(&mut input, true));
    input.window_minimized_event();
    input.window_restored_event();
    assert!(press(&mut input, true));
}

#[test]
fn text_is_as_many_points_high_on_a_dense_screen() {
    let window = Vec2::new(1600.0, 900.0);
    let plain = Scaling::of(window, Some(1.0)).pixels_a_unit(100);
    let retina = Scaling::of(window * 2.0, Some(2.0)).pixels_a_unit(100);
    assert_eq!(retina, plain * 2.0);
}
