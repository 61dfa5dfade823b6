//! The settings, and rebinding keys and a gamepad's buttons.

use crate::client::art::{CYAN, DIM, ORANGE, Rect, WHITE};
use crate::client::input::{Bind, ESCAPE, pad};
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Scaling, Style, Ui};
use crate::content::snake_case;
use crate::store::{Palette, PanelTime, Settings};

/// Never translated, so that anyone can find the way back to it.
const BASE_LANGUAGE: &str = "English";
/// Percentages move by this much.
const SLIDER_STEP: u32 = 5;

#[derive(Default, Clone, Copy, PartialEq)]
enum Tab {
    #[default]
    General,
    Keys,
    Pad,
}

#[derive(Default)]
pub struct Page {
    tab: Tab,
    /// The next press is bound to this.
    rebinding: Option<Bind>,
    has_looked_for_languages: bool,
}

impl Page {
    /// Comes before anything else sees the press, so that even a click can be bound.
    pub fn catch_key(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let Some(bind) = self.rebinding else {
            return;
        };
        let Some(meaning) = ui.input.pressed.take() else {
            return;
        };
        self.rebinding = None;
        let key = ui.input.really_pressed.take().unwrap_or(meaning);
        match (key.as_str(), self.tab) {
            (ESCAPE | pad::EAST | pad::START, _) => {}
            (_, Tab::Keys) if !pad::is_button(&key) => bind.rebind(settings, &key),
            (_, Tab::Pad) if pad::is_button(&key) => bind.rebind_on_pad(settings, &key),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) {
        let [general, keys, pad, reset] = room.row(32.0, 18.0).columns(8.0);
        for (key, cell, tab) in [
            ("settings.general", general, Tab::General),
            ("settings.keys", keys, Tab::Keys),
            ("settings.pad", pad, Tab::Pad),
        ] {
            if ui.choice(key, cell, &ui.word(key), CYAN, self.tab == tab) {
                self.tab = tab;
            }
        }
        if self.tab == Tab::Keys {
            if ui.button("settings.reset_keys", reset, ORANGE) {
                shell.settings.value.keys.clear();
            }
            return self.bindings(ui, room, &Bind::USUAL);
        }
        if self.tab == Tab::Pad {
            if ui.button("settings.reset_keys", reset, ORANGE) {
                shell.settings.value.pad_buttons.clear();
            }
            let fixed = [pad::SOUTH, pad::EAST, pad::START].map(|button| ui.key_name(button));
            let about = ui.say("settings.pad_about", &[&fixed[0], &fixed[1], &fixed[2]]);
            ui.paragraph(&mut room.cut_bottom(60.0), &about, Style::BODY);
            return self.bindings(ui, room, &Bind::USUAL_ON_PAD);
        }
        if ui.button("settings.teach_again", reset, ORANGE) {
            shell.profile.value.lessons.clear();
            shell.store_profile(ui);
        }
        let [left, mut right] = room.columns(50.0);
        self.language(ui, shell, right.row(36.0, 16.0));
        sliders(ui, &mut shell.settings.value, left);
        switches(ui, &mut shell.settings.value, right);
    }

    /// One button, which steps through English and the languages among the mods.
    fn language(&mut self, ui: &mut Ui, shell: &mut Shell, mut row: Rect) {
        if !std::mem::replace(&mut self.has_looked_for_languages, true) {
            shell.find_mods();
        }
        ui.label(row.cut_left(190.0), "settings.language", Style::BODY);
        let languages = shell.languages();
        let switched_on = &shell.settings.value.mods;
        let current = languages
            .iter()
            .position(|(id, _)| switched_on.contains(id));
        let name = current.map_or(BASE_LANGUAGE, |place| &languages[place].1);
        let button = row.sized(row.w, 30.0);
        if !ui.choice("settings.language", button, name, CYAN, true) {
            return;
        }
        if languages.is_empty() {
            let title = ui.word("settings.no_languages");
            let detail = ui.say("mods.where", &[&shell.home.mods().display()]);
            return shell.notices.post(Icon::Warning.id(), CYAN, title, detail);
        }
        // One that does not load is told of and passed over, so that it cannot hide those after it.
        for (id, _) in &languages[current.map_or(0, |place| place + 1)..] {
            match shell.choose_language(Some(id)) {
                Ok(()) => return,
                Err(why) => shell.notices.trouble(ui, "trouble.mods", why),
            }
        }
        if let Err(why) = shell.choose_language(None) {
            shell.notices.trouble(ui, "trouble.mods", why);
        }
    }

    fn bindings(&mut self, ui: &mut Ui, room: Rect, binds: &[(Bind, &str)]) {
        for (&(bind, _), mut cell) in binds.iter().zip(room.grid(3, 34.0, 10.0)) {
            let is_waiting = self.rebinding == Some(bind);
            let label = match (self.tab, bind.pad_button(&ui.settings)) {
                (Tab::Pad, _) if is_waiting => ui.word("settings.press_button"),
                (Tab::Pad, Some(button)) => ui.key_name(button),
                (Tab::Pad, None) => ui.word("settings.no_button"),
                _ if is_waiting => ui.word("settings.press"),
                _ => ui.key_name(bind.key(&ui.settings)),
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
        let steps = (100 - least) / SLIDER_STEP;
        let share = value.saturating_sub(least) as f32 / span;
        if let Some(share) = ui.slider_in_steps(key, row, share, steps) {
            *value = least + (share * steps as f32).round() as u32 * SLIDER_STEP;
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
    let scaling = Scaling::of(ui.canvas.size, ui.input.density);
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
