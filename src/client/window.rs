//! Opens the window and runs the frame loop, and turns a missing display or a panic into a plain message.

use crate::base::{PlayerId, Vec2};
use crate::client::app::{App, Opening, Stage};
use crate::client::art::{CYAN, Canvas, GOLD, PANEL};
use crate::client::audio::{Audio, is_mixer_panic};
use crate::client::gpu::{Gpu, QUADS_A_CALL};
use crate::client::input::{Device, Input};
use crate::client::machine::{Clipboard, Desktop, Gamepads, Pacing};
use crate::client::menus::Mods;
use crate::client::navigation::Navigation;
use crate::client::probe;
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::content::Content;
use crate::runner::{Interruption, Library};
use crate::store::Home;
use macroquad::input as events;
use macroquad::miniquad::{self, conf};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Mutex;
use std::time::Instant;

/// After a longer stall, such as a dragged window, the game carries on as if only this much had passed.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// In points.
const USUAL_SIZE: Vec2 = Vec2::new(1600.0, 900.0);
/// The most of the screen's height that a window of the usual size takes, which leaves room for its frame and a panel.
const MOST_OF_HEIGHT: f32 = 0.9;

/// What the last panic said.
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn open(
    library: Library,
    content: &'static Content,
    opening: Opening,
    size: Option<(u16, u16)>,
    has_audio: bool,
    listen: Option<std::net::SocketAddr>,
) -> Result<(), String> {
    panic::set_hook(Box::new(|info| {
        if !is_mixer_panic(info.location().map_or("", |place| place.file()))
            && let Ok(mut last) = PANIC.lock()
        {
            *last = info.to_string();
        }
    }));
    let interruption = Interruption::catch()?;
    let mut shell = Shell::new(library, content, Home::find());
    shell.listen = listen.unwrap_or(shell.listen);
    let app = App::new(shell, opening, PlayerId(0))?;
    let desktop = Desktop::connect();
    let given_size = size.map(|(width, height)| Vec2::new(width.into(), height.into()));
    let first_size = given_size.unwrap_or(usual_size(&desktop, 1.0));
    let settings = conf::Conf {
        window_title: desktop.first_title(),
        window_width: first_size.x as i32,
        window_height: first_size.y as i32,
        platform: conf::Platform {
            linux_wm_class: "orbward",
            ..Default::default()
        },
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
            let shape = Shape::new(&desktop, given_size, app.shell.settings.value.fullscreen);
            let audio = Audio::new(has_audio);
            *report.borrow_mut() = frames(app, desktop, shape, audio, interruption).await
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

/// In pixels, on a screen with so many to a point.
fn usual_size(desktop: &Desktop, density: f32) -> Vec2 {
    let most = desktop.screen_size().map_or(density, |screen| {
        (screen.x / USUAL_SIZE.x).min(screen.y * MOST_OF_HEIGHT / USUAL_SIZE.y)
    });
    USUAL_SIZE * density.min(most)
}

/// Whether the window fills the screen, and its size when it does not.
struct Shape {
    is_fullscreen: bool,
    size: Vec2,
}

impl Shape {
    /// The screen's density is known only once the window is open.
    fn new(desktop: &Desktop, given_size: Option<Vec2>, is_fullscreen: bool) -> Shape {
        let density = miniquad::window::dpi_scale();
        let size = given_size.unwrap_or(usual_size(desktop, density));
        if given_size.is_none() && density != 1.0 && !is_fullscreen {
            desktop.resize(size);
        }
        Shape {
            is_fullscreen,
            size,
        }
    }

    fn set_fullscreen(&mut self, desktop: &Desktop, is_fullscreen: bool) {
        if is_fullscreen == self.is_fullscreen {
            return;
        }
        self.is_fullscreen = is_fullscreen;
        miniquad::window::set_fullscreen(is_fullscreen);
        if is_fullscreen {
            self.size = miniquad::window::screen_size().into();
        } else {
            desktop.resize(self.size);
        }
    }
}

async fn frames(
    mut app: App,
    mut desktop: Desktop,
    mut shape: Shape,
    mut audio: Audio,
    interruption: Interruption,
) -> Result<(), String> {
    events::prevent_quit();
    let mut gpu = Gpu::new()?;
    let mut gamepads = Gamepads::open();
    let mut clipboard = Clipboard::default();
    let mut pacing = Pacing::default();
    let mut shows_mouse = true;
    let mut canvas = Canvas::new(app.shell.content);
    let mut input = Input::default();
    let subscriber = events::utils::register_input_subscriber();
    let began = Instant::now();
    let mut last = Instant::now();

    let probe = std::env::var_os("ORBWARD_PROBE");
    for number in 0u64.. {
        let dt = last.elapsed().as_secs_f32().min(LONGEST_FRAME_SECONDS);
        last = Instant::now();
        let frame = |app: &mut App| {
            desktop.poll(&mut input);
            events::utils::repeat_all_miniquad_input(&mut input, subscriber);
            gamepads.poll(&mut input);
            input.density = Some(miniquad::window::dpi_scale());
            input.next_frame(dt);
            if input.has_keys_by_place {
                input.legends.rename_by_place(&mut app.shell.settings.value);
            }
            canvas.begin(
                miniquad::window::screen_size().into(),
                began.elapsed().as_secs_f32(),
            );
            let mut ui = Ui::new(&mut canvas, &mut input, &app.shell.settings.value, dt);
            for path in events::get_dropped_files()
                .into_iter()
                .filter_map(|file| file.path)
            {
                Mods::take_dropped(&ui, &mut app.shell, &path);
            }
            app.frame(&mut ui);
            if events::is_quit_requested() {
                app.navigate(&mut ui, Navigation::Quit);
            }
            if let Some(text) = app.clipboard.take() {
                let result = clipboard.copy(&text);
                app.note_copy(&ui, text, result);
            }
            if std::mem::take(&mut app.wants_paste) {
                app.paste(&ui, clipboard.paste());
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
        if app.is_over {
            break;
        }
        if interruption.has_happened() {
            return app.save_everything();
        }
        let settings = &app.shell.settings.value;
        shape.set_fullscreen(&desktop, settings.fullscreen);
        if shows_mouse == (input.device == Device::Pad) {
            shows_mouse = !shows_mouse;
            miniquad::window::show_mouse(shows_mouse);
        }
        std::thread::sleep(pacing.wait(began.elapsed(), settings.frame_cap));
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
