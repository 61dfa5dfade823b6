//! Random worlds, and random orders of every kind that have a fair chance of being accepted in them.

use super::CONTENT;
use crate::base::{PlayerId, Stream, Tile};
use crate::content::{GearSlot, Orbs, Part};
use crate::sim::model::card::Card;
use crate::sim::model::command::{
    Command, Controls, GearPlace, Order, Placement, SandboxOrder, Spot,
};
use crate::sim::model::player::Item;
use crate::sim::model::setup::{Mode, PlayerSetup, Setup};
use crate::sim::model::structure::{Priority, Structure};
use crate::sim::model::terrain::MAP_MIDDLE;
use crate::sim::world::World;
use crate::sim::world::staging::EnemySpec;

/// Everything happens within this many tiles of the middle, so that orders meet one another's structures.
const YARD: i32 = 4;

pub(super) struct RandomOrders(Stream);

impl RandomOrders {
    pub fn new(seed: u64) -> RandomOrders {
        RandomOrders(Stream::new(seed, "orders"))
    }

    fn one_of<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let items: Vec<_> = items.into_iter().collect();
        self.0.pick(&items).unwrap()
    }

    fn tile(&mut self) -> Tile {
        self.one_of(MAP_MIDDLE.around(YARD))
    }

    /// Two players of uneven means, with towers, ghosts, gear, offers and enemies about them.
    pub fn world(&mut self) -> World {
        let content = *CONTENT;
        let mut setup = Setup::new(content, self.0.bits().into());
        setup.mode = self.one_of([Mode::BARE, Mode::BARE, Mode::Sandbox]);
        setup.players = (0..2)
            .map(|_| PlayerSetup {
                deck: self.one_of(content.decks.ids()),
                runes: vec![self.one_of(content.runes.ids())],
                keeper: Some(self.one_of(content.keepers.ids())),
                recipes: Vec::new(),
                name: String::new(),
            })
            .collect();
        let mut world = World::new(content, setup);
        world.stage().full_book();
        for id in [PlayerId(0), PlayerId(1)] {
            let most = self.one_of([3, 40, 2_000]);
            let player = world.stage().player(id);
            player.orbs = Orbs::from_fn(|_| self.0.below(most) as u32);
            player.clay = self.one_of(0..3);
            player.favour = self.one_of(0..3);
            player.bag = vec![
                Item {
                    gear: self.one_of(content.gear.ids()),
                    rune: None
                };
                2
            ];
            world.stage().offer(id);
            for _ in 0..3 {
                let card = Card::plain(content, self.one_of(content.parts()));
                world.economy().give_card(id, card);
            }
        }
        for _ in 0..12 {
            self.add_structure(&mut world);
        }
        let at = MAP_MIDDLE.centre() + self.0.in_disc(20.0);
        world.stage().enemies(
            self.one_of(content.shapes.ids()),
            at,
            6,
            &EnemySpec::default(),
        );
        world.settle();
        world
    }

    fn add_structure(&mut self, world: &mut World) {
        let content = *CONTENT;
        let on_sale = self.one_of(content.rules.run.build_bar.iter().map(|ware| ware.part));
        let any = self.one_of(
            content
                .parts()
                .filter(|part| !matches!(part, Part::Scroll(_))),
        );
        let card = Card {
            power: self.one_of([1.0, 2.5, 7.0]),
            stability: self.one_of([0.5, 1.0]),
            ..Card::plain(content, self.one_of([on_sale, any]))
        };
        let placement = Placement {
            at: self.tile(),
            turned: self.0.chance(0.5),
        };
        let mut structure = Structure::new(content, card, placement, PlayerId(0));
        if let Some(tower) = &mut structure.tower {
            tower.heads[0] = Some(Card::plain(
                content,
                Part::Head(self.one_of(content.heads.ids())),
            ));
            tower.level = self.one_of([1, 25]);
            tower.offer = self
                .0
                .chance(0.5)
                .then(|| self.one_of(content.mutations.ids()));
        }
        if self.0.chance(0.3) {
            world.state.ghosts.push(structure);
        } else {
            // One that does not fit is simply left out.
            let _ = world.stage().structure(structure);
        }
    }

    pub fn command(&mut self, world: &World) -> Command {
        let content = *CONTENT;
        let taken = world
            .structures()
            .map(|(_, structure)| structure)
            .chain(world.ghosts());
        let anywhere = self.tile();
        let tile = self.one_of(taken.map(|structure| structure.at).chain([anywhere]));
        let placement = Placement {
            at: self.one_of([tile, anywhere]),
            turned: self.0.chance(0.5),
        };
        let spot = Spot::near(anywhere.centre());
        let index = self.one_of(0..4);
        let slot = self.one_of(GearSlot::ALL);
        let place = self.one_of([GearPlace::Bag(index), GearPlace::Worn(slot)]);
        let part = self.one_of(content.parts());
        let on_sale = self.one_of(content.rules.run.build_bar.iter().map(|ware| ware.part));
        let recipe = self.one_of(content.recipes().map(|(_, recipe)| recipe.mix));
        let scale = self.one_of(0..4);
        let orders = [
            Order::Steer(Controls {
                walk: (self.one_of(-1..2), self.one_of(-1..2)),
                aim: spot,
                attack: self.0.chance(0.5),
                special: self.0.chance(0.5),
            }),
            Order::Dash,
            Order::ToggleOrb,
            Order::Recall(tile),
            Order::EndTransform,
            Order::Play(index, placement),
            Order::Buy(on_sale, placement),
            Order::Buy(part, placement),
            Order::Demolish(tile),
            Order::Rebuild(tile),
            Order::RebuildNearby,
            Order::Empower(tile),
            Order::Mend(tile),
            Order::LevelUp(tile),
            Order::Widen(tile),
            Order::AcceptMutation(tile),
            Order::RefuseMutation(tile),
            Order::Prioritise(tile, self.one_of(Priority::ALL)),
            Order::AimTower(tile, Some(spot)),
            Order::Load(tile, scale),
            Order::Craft(Orbs::from_fn(|colour| recipe[colour] * scale)),
            Order::SalvageCard(index),
            Order::DropCard(index),
            Order::Wear(index),
            Order::TakeOff(slot),
            Order::DropGear(place),
            Order::SalvageGear(place),
            Order::SalvageWorseGear(self.0.chance(0.5)),
            Order::Engrave(place, self.one_of(content.runes.ids())),
            Order::Choose(index),
            Order::Reroll,
            Order::RankUp(self.one_of(content.boons.ids())),
            Order::GoOn,
            Order::Sandbox(SandboxOrder::Card {
                part,
                power: 2,
                placement,
            }),
            Order::Sandbox(SandboxOrder::Gear(self.one_of(content.gear.ids()))),
        ];
        let order = orders[self.0.below(orders.len())].clone();
        // Now and then it comes from a player who is not there.
        Command {
            player: PlayerId(self.one_of([0, 0, 0, 0, 1, 1, 1, 1, 2])),
            order,
        }
    }
}
