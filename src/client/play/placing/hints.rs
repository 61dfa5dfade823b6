//! What the held card would gain at each place where it could go.
//!
//! Weighing one place refits every tower that it serves, so a few are weighed in each frame, the nearest to the cursor
//! first, and they are kept until the card or the base changes.

use crate::base::{PlayerId, Tile, Vec2};
use crate::client::play::preview::{is_liked, new_links};
use crate::content::Part;
use crate::runner::tower_changes;
use crate::sim::{Card, CardUse, Placement, Refusal, Structure, World, footprint};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

const PLACES_A_FRAME: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum HintKind {
    Build,
    FitHead,
    Fuse,
}

#[derive(Clone, Copy)]
pub enum Gain {
    /// The shares that it adds to each tower's worth, summed.
    Worth(f32),
    /// A base would reach so many modules.
    Modules(usize),
    /// It gives a bare base its first head.
    FirstHead,
    /// It changes no tower that fights.
    Unknown,
}

pub struct Hint {
    pub kind: HintKind,
    /// What it would build, or what stands there to take it.
    pub structure: Structure,
    pub gain: Gain,
    pub is_liked: bool,
    pub makes_link: bool,
}

#[derive(Default)]
pub struct Hints {
    /// The part in hand, and whether it is turned.
    subject: Option<(Part, bool)>,
    fingerprint: u64,
    /// By the placement's tile.
    weighed: BTreeMap<Tile, Hint>,
    /// The next is last.
    waiting: Vec<Tile>,
}

impl Gain {
    /// For comparing the places for one card.
    pub fn score(self) -> f32 {
        match self {
            Gain::Worth(share) => share,
            Gain::Modules(count) => count as f32,
            Gain::FirstHead | Gain::Unknown => 0.0,
        }
    }
}

impl Hints {
    pub fn all(&self) -> impl Iterator<Item = &Hint> + Clone {
        self.weighed.values()
    }

    pub fn update(
        &mut self,
        world: &World,
        player: PlayerId,
        card: &Card,
        turned: bool,
        cursor: Vec2,
    ) {
        let subject = Some((card.part, turned));
        let fingerprint = fingerprint(world, card);
        if subject != self.subject || fingerprint != self.fingerprint {
            if subject != self.subject {
                self.weighed.clear();
            }
            self.subject = subject;
            self.fingerprint = fingerprint;
            // The old figures stay until they are replaced, or every level gained would make the field blink.
            let places = places_for(world, card, turned);
            self.weighed.retain(|tile, _| places.contains(tile));
            self.waiting = places.into_iter().collect();
            let distance = |tile: &Tile| tile.centre().distance(cursor);
            self.waiting
                .sort_by(|a, b| distance(b).total_cmp(&distance(a)));
        }
        let first = self.waiting.len().saturating_sub(PLACES_A_FRAME);
        for at in self.waiting.split_off(first) {
            match weigh(world, player, card, Placement { at, turned }) {
                Some(hint) => self.weighed.insert(at, hint),
                None => self.weighed.remove(&at),
            };
        }
    }
}

/// Changes whenever the card or the base changes in a way that moves a gain.
fn fingerprint(world: &World, card: &Card) -> u64 {
    let mut hasher = DefaultHasher::new();
    // A deck's bonus may fade from tick to tick, which is not worth weighing everything again.
    ((card.power * 10.0) as u32).hash(&mut hasher);
    card.mutation.map(|id| id.as_str()).hash(&mut hasher);
    for liked in card.wants.iter().flat_map(|wants| &wants.likes) {
        liked.as_str().hash(&mut hasher);
    }
    for (body, structure) in world.structures() {
        body.id.serial.hash(&mut hasher);
        structure.power().to_bits().hash(&mut hasher);
        for head in structure.heads() {
            world.content().part(head.part).id.hash(&mut hasher);
        }
        if let Some(tower) = &structure.tower {
            (tower.level, tower.mutations.len(), tower.widened).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The placements worth weighing: on its like, on a tower for a head, and on free ground by what it would work with.
fn places_for(world: &World, card: &Card, turned: bool) -> BTreeSet<Tile> {
    let content = world.content();
    let (width, height) = footprint(content, card.part, turned);
    let origin = Tile::new(0, 0);
    let own_tiles = origin.block(width.into(), height.into());
    let placement = Placement { at: origin, turned };
    let own_reach = Structure::new(content, card.clone(), placement, PlayerId(0)).reach(content);

    let mut places = BTreeSet::new();
    let mut on_the_ground = BTreeSet::new();
    for (_, standing) in world.structures() {
        let is_like = world.rules().towers.fuses && standing.card.part == card.part;
        if is_like || (card.head().is_some() && standing.tower.is_some()) {
            places.insert(standing.at);
        }
        if matches!(card.part, Part::Module(_) | Part::Head(_)) {
            for tile in standing.reach(content) {
                on_the_ground.extend(own_tiles.clone().map(|own| tile.offset(-own.x, -own.y)));
            }
        } else if standing.is_module() {
            for tile in standing.tiles() {
                on_the_ground.extend(own_reach.iter().map(|own| tile.offset(-own.x, -own.y)));
            }
        }
    }
    let is_free = |at: &Tile| {
        let mut tiles = at.block(width.into(), height.into());
        tiles.all(|tile| world.obstacles().occupant(tile).is_none())
    };
    places.extend(on_the_ground.into_iter().filter(is_free));
    places
}

fn weigh(world: &World, player: PlayerId, card: &Card, placement: Placement) -> Option<Hint> {
    // Where the player stands changes from moment to moment, so it is left to the drawing.
    let verdict = world.check_placement(player, card, placement);
    if !matches!(
        verdict,
        Ok(()) | Err(Refusal::TooFar | Refusal::StandingThere)
    ) {
        return None;
    }
    let card_use = world.card_use(player, card, placement);
    let (kind, structure) = match &card_use {
        CardUse::Build(built) => (HintKind::Build, &**built),
        CardUse::Fuse(fusion) => (HintKind::Fuse, &fusion.after),
        CardUse::FitHead(id, _) => (HintKind::FitHead, world.bodies().get(*id)?.structure()?),
        CardUse::Read(_) => return None,
    };
    let changes = tower_changes(world, card, &card_use);
    let shares = changes.iter().filter_map(|change| change.gain(world));
    let gain = match shares.reduce(|sum, share| sum + share) {
        Some(sum) => Gain::Worth(sum),
        None if kind == HintKind::FitHead => Gain::FirstHead,
        None if kind == HintKind::Build && structure.tower.is_some() => {
            Gain::Modules(world.neighbours(structure).len())
        }
        None => Gain::Unknown,
    };
    Some(Hint {
        kind,
        structure: structure.clone(),
        gain,
        is_liked: changes.iter().any(|change| is_liked(card, change)),
        makes_link: changes
            .iter()
            .any(|change| !new_links(world.content(), change).is_empty()),
    })
}

#[cfg(test)]
mod tests {
    use super::{Hints, PLACES_A_FRAME};
    use crate::base::{Id, PlayerId, Tile, Vec2};
    use crate::content::Part;
    use crate::runner::Library;
    use crate::runner::scenario::Scenario;
    use crate::sim::{Card, Command, MAP_MIDDLE, Order, Placement, World};

    const PLAYER: PlayerId = PlayerId(0);

    /// Two guns whose rings share the column x = 0. The second likes Damage.
    fn two_guns() -> (World, Card) {
        let content = Library::default().load().unwrap();
        let field = r#"(seconds: 1, player: (0.5, 4.5),
            towers: [(at: (-2, 0), head: "gun"), (at: (1, 0), head: "gun", likes: ["damage"])])"#;
        let scenario = Scenario::parse(content, "field", field, None).unwrap();
        let card = Card::plain(content, Part::Module(Id::new("damage")));
        (scenario.stage(content, false).unwrap().0, card)
    }

    fn tile(x: i32, y: i32) -> Tile {
        MAP_MIDDLE.offset(x, y)
    }

    fn frames(hints: &mut Hints, world: &World, card: &Card, count: usize) {
        for _ in 0..count {
            hints.update(world, PLAYER, card, false, Vec2::ZERO);
        }
    }

    #[test]
    fn a_shared_tile_gains_for_both_towers_and_a_want_is_marked() {
        let (world, card) = two_guns();
        let mut hints = Hints::default();
        frames(&mut hints, &world, &card, 2);
        assert_eq!(hints.all().count(), 20);
        let [plain, shared, liked] = [-3, 0, 3].map(|x| &hints.weighed[&tile(x, 0)]);
        assert!(plain.gain.score() > 0.0);
        assert!(liked.gain.score() > 1.9 * plain.gain.score());
        assert!((shared.gain.score() - plain.gain.score() - liked.gain.score()).abs() < 1e-4);
        assert!(!plain.is_liked && shared.is_liked && liked.is_liked);
    }

    #[test]
    fn few_places_are_weighed_in_a_frame_and_none_again_until_the_base_changes() {
        let (mut world, card) = two_guns();
        let mut hints = Hints::default();
        frames(&mut hints, &world, &card, 1);
        assert_eq!(hints.all().count(), PLACES_A_FRAME);
        frames(&mut hints, &world, &card, 1);

        hints.weighed.clear();
        world.step();
        frames(&mut hints, &world, &card, 2);
        assert_eq!(hints.all().count(), 0);

        let placement = Placement {
            at: tile(0, 0),
            turned: false,
        };
        let command = Command {
            player: PLAYER,
            order: Order::Buy(card.part, placement),
        };
        world.apply(&command).unwrap();
        frames(&mut hints, &world, &card, 2);
        assert_eq!(hints.all().count(), 20);
        assert!(hints.weighed[&tile(0, 0)].kind == super::HintKind::Fuse);
    }
}
