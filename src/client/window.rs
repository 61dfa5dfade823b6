//! Opens the window and runs the frame loop, and turns a missing display or a panic into a plain message.

use crate::base::{PlayerId, Vec2};
use crate::client::app::{App, Opening, Stage};
use crate::client::art::{CYAN, Canvas, GOLD, PANEL};
use crate::client::audio::{Audio, is_mixer_panic};
use crate::client::gpu::{Gpu, QUADS_A_CALL};
use crate::client::input::Input;
use crate::client::navigation::Navigation;
use crate::client::probe;
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::content::Content;
use crate::runner::Library;
use crate::store::Home;
use macroquad::input as events;
use macroquad::miniquad::{self, conf};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// After a longer stall, such as a dragged window, the game carries on as if only this much had passed.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// What the last panic said.
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn open(
    library: Library,
    content: &'static Content,
    opening: Opening,
    size: (u16, u16),
    has_audio: bool,
) -> Result<(), String> {
    panic::set_hook(Box::new(|info| {
        if is_mixer_panic(info.location().map_or("", |place| place.file())) {
            eprintln!("note: no sound device could be opened, so the game is silent");
        } else if let Ok(mut last) = PANIC.lock() {
            *last = info.to_string();
        }
    }));
    let app = App::new(
        Shell::new(library, content, Home::find()),
        opening,
        PlayerId(0),
    )?;
    let settings = conf::Conf {
        window_title: "Orbward".into(),
        window_width: size.0.into(),
        window_height: size.1.into(),
        high_dpi: true,
        fullscreen: app.shell.settings.value.fullscreen,
        icon: Some(conf::Icon {
            small: icon(),
            medium: icon(),
            big: icon(),
        }),
        ..Default::default()
    };
    let draw_call_vertex_capacity = QUADS_A_CALL * 4 + 8;
    let draw_call_index_capacity = QUADS_A_CALL * 6 + 8;
    let settings = macroquad::conf::Conf {
        miniquad_conf: settings,
        draw_call_vertex_capacity,
        draw_call_index_capacity,
        ..Default::default()
    };
    let result = Rc::new(RefCell::new(Ok(())));
    let report = result.clone();
    let window = move || {
        macroquad::Window::from_config(settings, async move {
            *report.borrow_mut() = frames(app, has_audio).await
        })
    };
    panic::catch_unwind(AssertUnwindSafe(window)).map_err(|_| {
        format!(
            "cannot open a window: Orbward needs a display with OpenGL. The other commands work without one.\n({})",
            last_panic()
        )
    })?;
    result.replace(Ok(()))
}

fn last_panic() -> String {
    PANIC
        .lock()
        .map(|last| last.replace('\n', " "))
        .unwrap_or_default()
}

async fn frames(mut app: App, has_audio: bool) -> Result<(), String> {
    events::prevent_quit();
    let mut gpu = Gpu::new()?;
    let mut audio = Audio::new(has_audio);
    let mut canvas = Canvas::new(app.shell.content);
    let mut input = Input::default();
    let subscriber = events::utils::register_input_subscriber();
    let began = Instant::now();
    let mut last = Instant::now();
    let mut is_fullscreen = app.shell.settings.value.fullscreen;
    let probe = std::env::var_os("ORBWARD_PROBE");
    for number in 0u64.. {
        let dt = last.elapsed().as_secs_f32().min(LONGEST_FRAME_SECONDS);
        last = Instant::now();
        let frame = |app: &mut App| {
            events::utils::repeat_all_miniquad_input(&mut input, subscriber);
            input.next_frame();
            canvas.begin(
                miniquad::window::screen_size().into(),
                began.elapsed().as_secs_f32(),
            );
            let mut ui = Ui::new(&mut canvas, &mut input, &app.shell.settings.value, dt);
            app.frame(&mut ui);
            if events::is_quit_requested() {
                app.navigate(&mut ui, Navigation::Quit);
            }
            if let Some(path) = &probe {
                probe::write(path.as_ref(), app, &ui, number, last.elapsed());
            }
            let sounds = ui.sounds;
            let note = ui.note;
            let settings = &app.shell.settings.value;
            audio.play(canvas.content, sounds, note, app.mood(), settings, dt);
            gpu.show(&mut canvas, settings);
        };
        guarded(&mut app, frame)?;
        let settings = &app.shell.settings.value;
        if let Some(text) = app.clipboard.take() {
            miniquad::window::clipboard_set(&text);
        }
        if is_fullscreen != settings.fullscreen {
            is_fullscreen = settings.fullscreen;
            miniquad::window::set_fullscreen(is_fullscreen);
        }
        if app.is_over {
            break;
        }
        // Not every display has vsync.
        let frame_time = Duration::from_secs_f32(1.0 / settings.frame_cap.clamp(20, 1_000) as f32);
        std::thread::sleep(frame_time.saturating_sub(last.elapsed()));
        macroquad::window::next_frame().await;
    }
    Ok(())
}

/// Turns a panic into a message, once the replay is on disk.
pub(super) fn guarded(app: &mut App, work: impl FnOnce(&mut App)) -> Result<(), String> {
    panic::catch_unwind(AssertUnwindSafe(|| work(app))).map_err(|_| crash_message(app))
}

fn crash_message(app: &App) -> String {
    let recorder = if let Stage::Playing(game) = &app.stage {
        game.session.run().recorder.as_ref()
    } else {
        None
    };
    let replay = recorder
        .and_then(|recorder| recorder.wait().ok())
        .map(|path| format!("The replay so far is safe in {}\n", path.display()));
    let words = format!(
        "{}Orbward has hit a bug and must stop: {}",
        replay.unwrap_or_default(),
        last_panic()
    );
    app.shell.home.leave_crash_note(&words);
    words
}

/// The gold orb in a cyan ring, as RGBA bytes.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    std::array::from_fn(|byte| {
        let place = |n: usize| (n as f32 + 0.5) / side as f32 * 2.0 - 1.0;
        let distance = Vec2::new(place(byte / 4 % side), place(byte / 4 / side)).length();
        let within = |radius: f32| (radius - distance) * side as f32 / 2.0;
        let [red, green, blue, _] = CYAN.mix(PANEL, within(0.84)).mix(GOLD, within(0.48)).0;
        ([red, green, blue, within(1.0).clamp(0.0, 1.0)][byte % 4] * 255.0) as u8
    })
}
