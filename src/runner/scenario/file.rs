//! The scenario file. Places count from the middle of the map, and a structure's is its top-left tile.

use crate::base::{Id, Tile};
use crate::content::{
    Adjective, Base, Boon, Boss, Content, Count, Deck, Degrees, Difficulty, Fixture, Gear, Head,
    Keeper, Land, Manifest, Module, Mutation, OrbColour, Orbs, Pack, Part, Point, Positive,
    Problem, Problems, Rune, Seconds, Several, Shape, Share, Stat, Status, Upgrade, Whole,
    parse_file, read_text,
};
use crate::sim::{Ground, Order, Priority, SiteKind, is_default};
use serde::{Deserialize, Serialize};
use std::path::Path;

const MAX_SECONDS: f32 = 3_600.0;
const MAX_ENEMIES: u64 = 50_000;
const MAX_PLAYERS: usize = 8;

/// Declares a struct whose optional fields are left out of a saved file when they are empty.
macro_rules! entry {
    ($name:ident { $($required:ident: $kind:ty,)* } optional { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $required: $kind,)*
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $field: $type,)*
        }

        impl $name {
            #[allow(dead_code)] // Only the entries that the sandbox saves are ever made in code.
            pub fn new($($required: $kind),*) -> $name {
                $name { $($required,)* $($field: Default::default(),)* }
            }
        }
    };
}

entry!(Scenario { seconds: Seconds, } optional {
    name: String,
    about: String,
    seed: Option<u64>,
    player: Option<Point>,
    orb: Option<Point>,
    towers: Vec<TowerEntry>,
    modules: Vec<ModuleEntry>,
    walls: Vec<WallEntry>,
    enemies: Vec<EnemyEntry>,
    bosses: Vec<BossEntry>,
    players: Vec<PlayerEntry>,
    rocks: Vec<Block>,
    chasms: Vec<Block>,
    sites: Vec<(SiteKind, Point)>,
    loot: Vec<(OrbColour, Whole, Point)>,
    difficulty: Option<Id<Difficulty>>,
    deck: Option<Id<Deck>>,
    runes: Vec<Id<Rune>>,
    /// The land whose rules `ground` follows.
    land: Option<Id<Land>>,
    /// Any other ground than rocks and chasms.
    ground: Vec<(Ground, Block)>,
    /// Every recipe is in the book.
    full_book: bool,
    levels: bool,
    director: bool,
    /// The light that the orb starts with, and so that it is living: it burns down, and cracks.
    light: Option<Share>,
    commands: Vec<TimedCommand>,
    /// The times at which the report shows the whole field.
    frames: Vec<Seconds>,
});

entry!(TowerEntry { at: Tile, } optional {
    base: Option<Id<Base>>,
    head: Option<Id<Head>>,
    /// For the sockets after the first.
    heads: Vec<Id<Head>>,
    power: Option<Positive>,
    level: Option<Several>,
    likes: Vec<Id<Module>>,
    dislikes: Option<Stat>,
    stability: Option<Share>,
    /// The share of its health that it starts with.
    health: Option<Share>,
    mutations: Vec<Id<Mutation>>,
    priority: Priority,
    aim: Option<Point>,
    widened: bool,
    turned: bool,
});

entry!(ModuleEntry { at: Tile, } optional {
    id: Option<Id<Module>>,
    /// A head on the ground, instead of a module.
    head: Option<Id<Head>>,
    power: Option<Positive>,
    stability: Option<Share>,
    turned: bool,
});

entry!(WallEntry { at: Tile, } optional {
    /// Any fixture. The rules' `plain_wall`, if left out.
    id: Option<Id<Fixture>>,
    /// Fills the rectangle to this tile.
    to: Option<Tile>,
    power: Option<Positive>,
    stability: Option<Share>,
    health: Option<Share>,
});

entry!(EnemyEntry { at: Point, } optional {
    shape: Option<Id<Shape>>,
    count: Option<Whole>,
    health: Option<Positive>,
    /// The share of its health that it has lost already.
    wounded: Share,
    still: bool,
    level: Option<Several>,
    facing: Option<Degrees>,
    adjectives: Vec<Id<Adjective>>,
    upgrades: Vec<Id<Upgrade>>,
    statuses: Vec<(Id<Status>, Seconds)>,
});

entry!(BossEntry { id: Id<Boss>, at: Point, } optional {
    /// The share of its health that it starts with.
    health: Option<Share>,
});

entry!(PlayerEntry {} optional {
    at: Option<Point>,
    /// It counts only where the scenario gives a `light`.
    keeper: Option<Id<Keeper>>,
    health: Option<Share>,
    orbs: Option<Orbs>,
    /// Instead of the starting cards.
    cards: Option<Vec<Part>>,
    wears: Vec<Id<Gear>>,
    /// Engraved on everything in `wears`.
    rune: Option<Id<Rune>>,
    bag: Vec<Id<Gear>>,
    boons: Vec<Id<Boon>>,
    /// How many offers of boons are waiting.
    offers: Count,
    clay: Count,
    favour: Count,
    no_knife: bool,
});

entry!(TimedCommand { at: Seconds, } optional {
    player: u8,
    /// Any order but `Steer`, with its tiles counted from the middle.
    order: Option<Order>,
    /// These four are held down until the same player's next command without an `order`.
    walk: (i8, i8),
    aim: Option<Point>,
    attack: bool,
    special: bool,
});

/// Two opposite corners.
pub type Block = (Tile, Tile);

impl Scenario {
    pub fn parse(
        content: &Content,
        name: &str,
        text: &str,
        author: Option<&str>,
    ) -> Result<Scenario, Problems> {
        let scenario: Scenario = content.parse_with_ids(name, text, author)?;
        let fault = |field: &str, message: String| {
            Err(Problem::at(name, text, text.find(field).unwrap_or(0), message).into())
        };
        if scenario.seconds.0 > MAX_SECONDS {
            return fault(
                "seconds",
                format!("a scenario lasts at most {MAX_SECONDS} seconds"),
            );
        }
        let enemies: u64 = scenario
            .enemies
            .iter()
            .map(|entry| u64::from(entry.how_many()))
            .sum();
        if enemies > MAX_ENEMIES {
            return fault(
                "enemies",
                format!("a scenario has at most {MAX_ENEMIES} enemies, not {enemies}"),
            );
        }
        if scenario.players.len() > MAX_PLAYERS {
            return fault(
                "players",
                format!("a scenario has at most {MAX_PLAYERS} players"),
            );
        }
        Ok(scenario)
    }

    pub fn in_pack(content: &Content, pack: &Pack, name: &str) -> Result<Scenario, Problems> {
        Scenario::parse(
            content,
            &pack.path_of(name),
            &pack.text_of(name)?,
            Some(&pack.manifest.id),
        )
    }

    pub fn read(content: &Content, path: &Path) -> Result<Scenario, Problems> {
        // A file in a mod's folder may use that mod's bare ids, as it does under `check`.
        let packs = &content.sources.packs;
        let holder = packs
            .iter()
            .rfind(|pack| is_inside(path, Path::new(&pack.folder)));
        let holder = holder.or_else(|| {
            // The mod may be loaded from its zip instead.
            let id = manifest_over(path)?.id;
            packs.iter().find(|pack| pack.manifest.id == id)
        });
        let author = holder.map(|pack| pack.manifest.id.as_str());
        let name = path.display().to_string();
        Scenario::parse(content, &name, &read_text(path)?, author)
    }

    pub fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new()
            .depth_limit(2)
            .extensions(ron::extensions::Extensions::IMPLICIT_SOME);
        ron::ser::to_string_pretty(self, style).expect("a scenario has only plain fields") + "\n"
    }
}

impl EnemyEntry {
    pub(super) fn how_many(&self) -> u32 {
        self.count.map_or(1, |count| count.0)
    }
}

fn manifest_over(file: &Path) -> Option<Manifest> {
    let mut folders = file.ancestors().skip(1);
    let text = folders.find_map(|folder| read_text(&folder.join("mod.ron")).ok())?;
    parse_file("mod.ron", &text).ok()
}

fn is_inside(file: &Path, folder: &Path) -> bool {
    match (file.canonicalize(), folder.canonicalize()) {
        (Ok(file), Ok(folder)) => file.starts_with(folder),
        _ => false,
    }
}
