//! The command line. Scripts rely on these names, so they are only ever added to.

mod appraise;
mod balance;
mod choices;
mod coop;
mod list;
mod modding;
mod output;
mod parallel;
mod scenario;
mod simulate;
mod strongest;
mod summary;
mod table;
mod verify;

use crate::base::Ticks;
use crate::client::{self, Opening};
use crate::content::Problems;
use crate::content::reference;
use crate::runner::bench::{Bench, Layout};
use crate::runner::terminal::warn;
use crate::runner::{Bot, Library};
use choices::{CHOICE_FLAGS, Choices};
use clap::{Args, Parser, Subcommand, value_parser};
use output::say;
use std::path::PathBuf;
use std::process::ExitCode;

/// A tower-defence roguelike in which your own towers are the most dangerous thing on the map.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Task>,
    #[command(flatten)]
    play: Play,
    /// The base game's folder
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A mod's folder; give it once for each mod
    #[arg(long = "mod", global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Open the game (the default)
    Play(Play),
    /// Let a bot play whole runs, without a window
    Simulate(simulate::Simulate),
    /// Host a co-op run that a bot plays, without a window
    Host(coop::HostTask),
    /// Let a bot join a co-op run, without a window
    Join(coop::JoinTask),
    /// Run a scenario file and report what happened
    Scenario {
        file: PathBuf,
        /// Also write a replay of it
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    /// Watch a replay
    Replay {
        file: PathBuf,
        /// Start this far in
        #[arg(long, value_name = "SECONDS", default_value_t = 0.0)]
        at: f32,
        #[command(flatten)]
        window: Window,
    },
    /// Play a replay through, and check that it comes out as recorded
    Verify {
        file: PathBuf,
        /// Also time seeking and saving across the whole replay
        #[arg(long)]
        time_seeks: bool,
        #[arg(long)]
        json: bool,
    },
    #[command(flatten)]
    Modding(modding::ModTask),
    /// List one kind of content
    List {
        kind: list::Kind,
        #[arg(long)]
        json: bool,
    },
    /// Print the reference of the data format, as Markdown
    Reference,
    /// Let bots play many runs, and print how each kind fared
    Balance(balance::Balance),
    /// Try every head and module against the same enemies, and print what each is worth
    Appraise {
        #[command(flatten)]
        strongest: strongest::Strongest,
        #[arg(long)]
        json: bool,
    },
    /// Time the simulation with a large horde
    Bench {
        #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=100_000))]
        enemies: u32,
        #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
        ticks: u32,
        #[arg(long, default_value = "spread")]
        layout: Layout,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
struct Play {
    /// Go straight into a run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    choices: Choices,
    /// Go straight into a scenario, which reloads when its files change
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "seed"], conflicts_with_all = CHOICE_FLAGS)]
    scenario: Option<PathBuf>,
    /// Go on with a save
    #[arg(long, value_name = "FILE", conflicts_with = "seed", conflicts_with_all = CHOICE_FLAGS)]
    resume: Option<PathBuf>,
    #[command(flatten)]
    window: Window,
}

#[derive(Args)]
struct Window {
    /// The window's size [default: 1600x900, fitted to the screen]
    #[arg(long, value_name = "1280x720", value_parser = window_size)]
    window: Option<(u16, u16)>,
    /// Play without sound
    #[arg(long)]
    no_audio: bool,
    /// Where to listen while hosting co-op [default: 0.0.0.0:7417]
    #[arg(long, value_name = "ADDR", value_parser = crate::runner::net::find_address)]
    listen: Option<std::net::SocketAddr>,
}

fn window_size(text: &str) -> Result<(u16, u16), &'static str> {
    let side = |digits: &str| {
        digits
            .parse()
            .ok()
            .filter(|side| (320..=8192).contains(side))
    };
    text.split_once(['x', 'X', '×'])
        .and_then(|(w, h)| side(w).zip(side(h)))
        .ok_or("give a width and a height from 320 to 8192, like 1280x720")
}

/// Why a command failed, ready to print.
struct Failure(String);

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure(format!("error: {message}"))
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Failure {
        Failure(problems.to_string())
    }
}

type Done = Result<(), Failure>;

pub fn run() -> ExitCode {
    let console = client::Console::join();
    let Arguments {
        command,
        play,
        data,
        mods,
    } = Arguments::parse();
    let task = command.unwrap_or(Task::Play(play));
    let has_window = matches!(task, Task::Play(_) | Task::Replay { .. });
    match perform(task, &Library::find(data, mods)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(message)) => {
            warn(&message);
            if has_window {
                console.alert_if_absent(&message);
            }
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task, library: &Library) -> Done {
    let open = |opening,
                Window {
                    window,
                    no_audio,
                    listen,
                }| {
        Ok(client::open(
            library.clone(),
            library.load()?,
            opening,
            window,
            !no_audio,
            listen,
        )?)
    };
    match task {
        Task::Play(Play {
            seed,
            choices,
            scenario,
            resume,
            window,
        }) => {
            let content = library.load()?;
            let mut setup = choices.setup(content, seed)?;
            // The menu offers only what is unlocked, and the command line locks nothing.
            let skips_menu = choices.journey.is_given();
            if skips_menu && seed.is_none() && !setup.is_daily(content) {
                setup.seed = client::fresh_seed();
            }
            let opening = if let Some(file) = scenario {
                Opening::Scenario(file)
            } else if let Some(file) = resume {
                Opening::Save(file)
            } else if seed.is_some() || choices.run_code.is_some() || skips_menu {
                Opening::Run(setup)
            } else {
                // The window's first choice is the table's first, whatever the command line's is.
                setup.run_mode = content.modes.ids().next();
                Opening::Title(setup)
            };
            open(opening, window)
        }
        Task::Replay { file, at, window } => {
            open(Opening::Replay(file, Ticks::from_seconds(at)), window)
        }
        Task::Host(host) => host.run(library),
        Task::Join(join) => join.run(library.load()?),
        Task::Simulate(simulate) => simulate.run(library),
        Task::Scenario { file, record, json } => {
            scenario::play(library.load()?, &file, record.as_deref(), json)
        }
        Task::Verify {
            file,
            time_seeks,
            json,
        } => verify::verify(&file, time_seeks, json),
        Task::Modding(task) => task.perform(library),
        Task::List { kind, json } => {
            list::list(library.load()?, kind, json);
            Ok(())
        }
        Task::Reference => {
            say(reference::markdown().trim_end());
            Ok(())
        }
        Task::Balance(balance) => balance.run(library.load()?),
        Task::Appraise { strongest, json } => strongest.run(library, json),
        Task::Bench {
            enemies,
            ticks,
            layout,
            json,
        } => {
            let timing =
                Bench::new(library.load()?, enemies as usize, layout)?.measure(ticks as usize);
            if json {
                say(serde_json::json!(timing));
            } else {
                say(format!(
                    "{:.0} enemies, {:.0} shots, {:.0} towers, {:.0} hits a tick: {:.3} ms, 99th percentile {:.3} ms",
                    timing.enemies,
                    timing.shots,
                    timing.towers,
                    timing.hits_per_tick,
                    timing.ms,
                    timing.p99_ms
                ));
            }
            Ok(())
        }
    }
}
