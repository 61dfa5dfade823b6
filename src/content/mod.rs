//! Everything that the game is made of, read from layers of RON: definitions, checks and descriptions.

mod assets;
mod defs;
pub mod describe;
mod load;
pub mod reference;
mod script;
mod table;
mod text;

pub use assets::{Picture, SAMPLE_RATE};
pub use defs::TeamRules;
pub use defs::{
    Action, Actions, Adjective, Adjust, AltarRules, Amount, Appearance, AppetiteRules, AssetFile,
    Base, Boon, BoonRules, Boss, Category, ChampionRules, Colour, CombatRules, Condition,
    Coordinate, Cost, Count, CountRange, CrackRules, Creature, Cue, Damage, Deck, DeckStructure,
    Degrees, Delivery, Difficulty, DirectorRules, DistanceRange, Element, EnemyRules, Factor,
    Fixture, ForgeRules, Gait, Gear, GearSlot, God, Head, HeroRules, Hook, Kit, LevelDamage,
    LevelPrice, LightRules, Limit, Lineage, Look, LootRules, Machine, MapRules, Modifier, Module,
    ModuleKind, ModuleSize, Moment, Move, MusicLayer, Mutation, Need, Number, Once, OrbColour,
    OrbRules, Orbs, Origin, OwnFireRules, Pace, Part, Pattern, Period, Phase, Point, Pose,
    Positive, Power, PrizeRules, Process, PropertyRules, Ratio, Recipe, RunRules, Rune, Script,
    Scroll, Seconds, Several, Shape, Share, Sound, Speed, Stat, Status, Stroke, StructureRules,
    Tag, Tiles, Tone, TowerRules, TreeRules, Trigger, Upgrade, UpgradeKind, Ware, Wave, WeakSpots,
    Weapon, WeaponClass, Who, Whole, Whom,
};
pub use defs::{Argument, CustomElement, CustomStat, CustomTag, Piece};
pub use defs::{BossRules, Cause, CounterRules, ForecastRules, Goal, Task, ThiefRules};
pub use defs::{
    Feat, FigureLimb, Keeper, Land, Layout, Measure, Oath, RunMode, ScoreRules, Trial, Unlock,
};
pub use load::{BASE_ID, Manifest, Pack, Problem, Problems, Sources, parse_file, read_text};
pub use script::{Call, Scripts};
pub use table::Table;
pub use text::{Text, number, snake_case};

use crate::base::Id;
use load::Loader;
use std::any::TypeId;
use std::sync::Arc;

/// Declares each kind of definition once, for the struct, the loader and the reference.
///
/// Old saves carry old content, which must go on loading. There, a new table is empty, and a new section of the rules
/// is `None` if it is declared as `light: Option<LightRules>`.
macro_rules! content {
    (tables { $($table:ident: $entry:ty,)* } rules { $($section:ident: $rules:ty,)* }) => {
        /// A checked set of definitions: every id in it names something.
        pub struct Definitions {
            $(pub $table: Table<$entry>,)*
            pub text: Text,
            pub compiled: Scripts,
            /// The files that it came from, which travel with every save and replay.
            pub sources: Sources,
        }

        pub struct Rules {
            $(pub $section: $rules,)*
        }

        impl Rules {
            fn read(loader: &mut Loader) -> Option<Rules> {
                $(let $section = loader.rules(stringify!($section));)*
                Some(Rules { $($section: $section?,)* })
            }

            fn is_readable(loader: &mut Loader, section: &str) -> bool {
                $(if section == stringify!($section) {
                    return loader.rules::<$rules>(section).is_some();
                })*
                false
            }
        }

        const TABLES: &[&str] = &[$(stringify!($table),)*];
        const RULE_SECTIONS: &[&str] = &[$(stringify!($section),)*];

        /// The table that ids of a type belong to.
        fn table_of(entry: TypeId) -> Option<&'static str> {
            $(if entry == TypeId::of::<$entry>() {
                return Some(stringify!($table));
            })*
            None
        }

        impl Content {
            /// Parses every entry, even after a fault, so that all problems are reported at once.
            fn assemble(loader: &mut Loader, sources: Sources) -> Option<Content> {
                $(let $table = loader.table(stringify!($table));)*
                let text = loader.text();
                let rules = Rules::read(loader)?;
                let definitions = Definitions { $($table,)* text, compiled: Scripts::default(), sources };
                Some(Content { definitions: Arc::new(definitions), rules })
            }

            fn schemas(generator: &mut schemars::SchemaGenerator) -> Vec<(&'static str, schemars::Schema)> {
                vec![
                    $((stringify!($table), generator.subschema_for::<$entry>()),)*
                    $((concat!("rules.", stringify!($section)), generator.subschema_for::<$rules>()),)*
                ]
            }
        }

        $(impl std::ops::Index<Id<$entry>> for Content {
            type Output = $entry;
            fn index(&self, id: Id<$entry>) -> &$entry {
                &self.$table[id]
            }
        })*
    };
}

content! {
    tables {
        bases: Base,
        heads: Head,
        modules: Module,
        fixtures: Fixture,
        scrolls: Scroll,
        mutations: Mutation,
        decks: Deck,
        powers: Power,
        statuses: Status,
        creatures: Creature,
        scripts: Script,
        elements: CustomElement,
        stats: CustomStat,
        tags: CustomTag,
        shapes: Shape,
        lineages: Lineage,
        adjectives: Adjective,
        upgrades: Upgrade,
        bosses: Boss,
        tasks: Task,
        gear: Gear,
        runes: Rune,
        gods: God,
        boons: Boon,
        difficulties: Difficulty,
        modes: RunMode,
        keepers: Keeper,
        lands: Land,
        oaths: Oath,
        feats: Feat,
        trials: Trial,
        looks: Look,
        sounds: Sound,
        music: MusicLayer,
        pieces: Piece,
    }
    rules {
        run: RunRules,
        map: MapRules,
        hero: HeroRules,
        orb: OrbRules,
        towers: TowerRules,
        properties: PropertyRules,
        structures: StructureRules,
        combat: CombatRules,
        loot: LootRules,
        forge: ForgeRules,
        enemies: EnemyRules,
        trees: TreeRules,
        director: DirectorRules,
        boons: BoonRules,
        light: Option<LightRules>,
        cracks: Option<CrackRules>,
        prizes: Option<PrizeRules>,
        altars: Option<AltarRules>,
        appetite: Option<AppetiteRules>,
        own_fire: Option<OwnFireRules>,
        champion: Option<ChampionRules>,
        bosses: Option<BossRules>,
        thieves: Option<ThiefRules>,
        counters: Option<CounterRules>,
        forecast: Option<ForecastRules>,
        score: Option<ScoreRules>,
        team: Option<TeamRules>,
    }
}

/// The definitions, and the rules that they are played by. A run's mode, land and oaths change only the rules.
pub struct Content {
    definitions: Arc<Definitions>,
    pub rules: Rules,
}

impl std::ops::Deref for Content {
    type Target = Definitions;

    fn deref(&self) -> &Definitions {
        &self.definitions
    }
}

impl std::ops::DerefMut for Content {
    fn deref_mut(&mut self) -> &mut Definitions {
        Arc::get_mut(&mut self.definitions).expect("content changes only while it is being loaded")
    }
}

/// What every kind of part has in common.
pub struct PartCard<'a> {
    pub id: &'static str,
    pub name: &'a str,
    pub about: &'a str,
    pub look: Id<Look>,
    pub recipe: Option<&'a Recipe>,
}

impl Content {
    /// Whether both come from the same files, whatever runs have made of their rules.
    pub fn is_same_as(&self, other: &Content) -> bool {
        Arc::ptr_eq(&self.definitions, &other.definitions)
    }

    pub fn part(&self, part: Part) -> PartCard<'_> {
        macro_rules! card {
            ($id:ident, $recipe:expr) => {{
                let entry = &self[$id];
                PartCard {
                    id: $id.as_str(),
                    name: &entry.name,
                    about: &entry.about,
                    look: entry.look,
                    recipe: $recipe,
                }
            }};
        }
        match part {
            Part::Base(id) => card!(id, self[id].recipe.as_ref()),
            Part::Head(id) => card!(id, self[id].recipe.as_ref()),
            Part::Module(id) => card!(id, self[id].recipe.as_ref()),
            Part::Fixture(id) => card!(id, None),
            Part::Scroll(id) => card!(id, self[id].recipe.as_ref()),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        (self.bases.ids().map(Part::Base))
            .chain(self.heads.ids().map(Part::Head))
            .chain(self.modules.ids().map(Part::Module))
            .chain(self.fixtures.ids().map(Part::Fixture))
            .chain(self.scrolls.ids().map(Part::Scroll))
    }

    pub fn recipes(&self) -> impl Iterator<Item = (Part, &Recipe)> {
        self.parts()
            .filter_map(|part| Some((part, self.part(part).recipe?)))
    }

    /// The game's own, then those of mods.
    pub fn every_element(&self) -> impl Iterator<Item = Element> {
        let custom = self.elements.ids().map(Element::Custom);
        Element::ALL.into_iter().chain(custom)
    }

    /// The layers that play when a piece is chosen, or none is. One with no layers gives way to the theme.
    ///
    /// So do the base game's pieces if a mod has changed the theme, which was once the only music that it could change.
    pub fn music_of(&self, piece: Option<Id<Piece>>) -> Vec<&MusicLayer> {
        let layers_of = |piece| -> Vec<_> {
            let layers = self.music.iter().map(|(_, layer)| layer);
            layers.filter(|layer| layer.piece == piece).collect()
        };
        let is_the_games = piece.is_some_and(|id| !id.as_str().contains(':'));
        let own = layers_of(piece);
        if own.is_empty() || (is_the_games && self.sources.is_theme_modded) {
            layers_of(None)
        } else {
            own
        }
    }

    /// A boss's tasks, in the order that they come.
    pub fn tasks_of(&self, boss: Id<Boss>) -> Vec<Id<Task>> {
        let mut tasks = self.tasks.ids_where(|task| task.boss == boss);
        tasks.sort_by(|&a, &b| self[b].at.0.total_cmp(&self[a].at.0));
        tasks
    }

    /// The price in grey orbs, if the build bar sells it.
    pub fn price(&self, part: Part) -> Option<u32> {
        self.rules
            .run
            .build_bar
            .iter()
            .find(|ware| ware.part == part)
            .map(|ware| ware.price.0)
    }

    /// What a script means by a name: an entry of its own mod's, or else the one with exactly that id.
    pub fn id_for_script<T>(
        &self,
        table: &Table<T>,
        script: Id<Script>,
        name: &str,
    ) -> Result<Id<T>, String> {
        let own = script
            .as_str()
            .split_once(':')
            .map(|(owner, _)| format!("{owner}:{name}"));
        let with_id = |wanted: &str| table.ids().find(|id| id.as_str() == wanted);
        own.and_then(|own| with_id(&own))
            .or_else(|| with_id(name))
            .ok_or_else(|| format!("there is no {name:?}"))
    }

    /// Runs `parse` so that any id in what it reads must name something here.
    pub fn with_known_ids<R>(&self, parse: impl FnOnce() -> R) -> R {
        self.sources.known.enforce(BASE_ID, parse)
    }
}
