//! The settings, and rebinding keys.

use crate::client::art::{CYAN, DIM, ORANGE, Rect, WHITE};
use crate::client::input::{Bind, ESCAPE};
use crate::client::shell::Shell;
use crate::client::ui::{Scaling, Style, Ui};
use crate::content::snake_case;
use crate::store::{Palette, PanelTime, Settings};

#[derive(Default)]
pub struct Page {
    shows_keys: bool,
    /// The next press is bound to this.
    rebinding: Option<Bind>,
}

impl Page {
    /// Comes before anything else sees the press, so that even a click can be bound.
    pub fn catch_key(&mut self, ui: &mut Ui, settings: &mut Settings) {
        if let Some((bind, key)) = self
            .rebinding
            .and_then(|bind| Some((bind, ui.input.pressed.take()?)))
        {
            self.rebinding = None;
            if key != ESCAPE {
                bind.rebind(settings, &key);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) {
        let [general, keys, _, reset] = room.row(32.0, 18.0).columns(8.0);
        for (key, cell, shows_keys) in [
            ("settings.general", general, false),
            ("settings.keys", keys, true),
        ] {
            if ui.choice(
                key,
                cell,
                &ui.word(key),
                CYAN,
                self.shows_keys == shows_keys,
            ) {
                self.shows_keys = shows_keys;
            }
        }
        if self.shows_keys {
            if ui.button("settings.reset_keys", reset, ORANGE) {
                shell.settings.value.keys.clear();
            }
            return self.keys(ui, room);
        }
        if ui.button("settings.teach_again", reset, ORANGE) {
            shell.profile.value.lessons.clear();
            shell.store_profile(ui);
        }
        let [left, right] = room.columns(50.0);
        sliders(ui, &mut shell.settings.value, left);
        switches(ui, &mut shell.settings.value, right);
    }

    fn keys(&mut self, ui: &mut Ui, room: Rect) {
        for ((bind, _), mut cell) in Bind::USUAL.into_iter().zip(room.grid(3, 36.0, 12.0)) {
            let is_waiting = self.rebinding == Some(bind);
            let label = if is_waiting {
                ui.word("settings.press")
            } else {
                ui.key_of(bind)
            };
            if ui.choice(
                format!("bind.{}", snake_case(bind)),
                cell.cut_right(170.0).cut_left(140.0),
                &label,
                DIM,
                is_waiting,
            ) {
                self.rebinding = Some(bind);
            }
            ui.text(cell, &ui.content().text.of("bind", bind), Style::BODY);
        }
    }
}

fn sliders(ui: &mut Ui, settings: &mut Settings, mut room: Rect) {
    let Settings {
        volume,
        effects_volume,
        music_volume,
        bloom,
        shake,
        flashes,
        particles,
        damage_numbers,
        game_speed,
        ..
    } = settings;
    let all = [
        ("settings.volume", volume, 0),
        ("settings.effects_volume", effects_volume, 0),
        ("settings.music_volume", music_volume, 0),
        ("settings.bloom", bloom, 0),
        ("settings.shake", shake, 0),
        ("settings.flashes", flashes, 0),
        ("settings.particles", particles, 0),
        ("settings.damage_numbers", damage_numbers, 0),
        ("settings.game_speed", game_speed, 50),
    ];
    for (key, value, least) in all {
        let mut row = room.row(36.0, 16.0);
        let span = (100 - least) as f32;
        ui.label(row.cut_left(180.0), key, Style::BODY);
        ui.text(
            row.cut_right(60.0),
            &if *value == 0 {
                ui.word("settings.off")
            } else {
                format!("{value}%")
            },
            Style::BODY.ink(WHITE).right(),
        );
        if let Some(share) = ui.slider(key, row, value.saturating_sub(least) as f32 / span) {
            *value = least + (share * span / 5.0).round() as u32 * 5;
        }
    }
}

fn switches(ui: &mut Ui, settings: &mut Settings, mut room: Rect) {
    /// A row of buttons, one for each value that a setting can have.
    fn pick<T: Copy + PartialEq>(
        ui: &mut Ui,
        mut row: Rect,
        key: &str,
        value: &mut T,
        options: &[T],
        label: impl Fn(T) -> String,
    ) {
        ui.label(row.cut_left(190.0), key, Style::BODY);
        for (n, (&option, cell)) in options
            .iter()
            .zip(row.grid(options.len(), row.h, 5.0))
            .enumerate()
        {
            if ui.choice(
                format!("{key}.{n}"),
                cell.sized(cell.w, 30.0),
                &label(option),
                CYAN,
                *value == option,
            ) {
                *value = option;
            }
        }
    }
    let text = &ui.content().text;
    let mut row = || room.row(36.0, 16.0);
    let on_off = |on: bool| {
        text.get(if on { "settings.on" } else { "settings.off" })
            .to_owned()
    };
    pick(
        ui,
        row(),
        "settings.fullscreen",
        &mut settings.fullscreen,
        &[false, true],
        on_off,
    );
    // A setting that is too large for this window is kept for a larger one.
    let scaling = Scaling::of(ui.canvas.size);
    let mut scale = scaling.nearest_that_fits(settings.interface_scale);
    pick(
        ui,
        row(),
        "settings.interface_scale",
        &mut scale,
        &scaling.choices(),
        |scale| format!("{scale}%"),
    );
    if scale != scaling.nearest_that_fits(settings.interface_scale) {
        settings.interface_scale = scale;
    }
    pick(
        ui,
        row(),
        "settings.frame_cap",
        &mut settings.frame_cap,
        &[30, 60, 120, 144, 240],
        |cap| cap.to_string(),
    );
    pick(
        ui,
        row(),
        "settings.palette",
        &mut settings.palette,
        &[Palette::Usual, Palette::RedGreen, Palette::BlueYellow],
        |each| text.of("palette", each),
    );
    pick(
        ui,
        row(),
        "settings.time_in_panels",
        &mut settings.time_in_panels,
        &[PanelTime::Stop, PanelTime::Slow, PanelTime::Run],
        |each| text.of("time", each),
    );
    pick(
        ui,
        row(),
        "settings.slow_while_placing",
        &mut settings.slow_while_placing,
        &[false, true],
        on_off,
    );
    pick(
        ui,
        row(),
        "settings.pause_unfocused",
        &mut settings.pause_unfocused,
        &[false, true],
        on_off,
    );
}
