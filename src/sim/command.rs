//! Everything that a player can do, as small values that are the same live, from a bot and from a replay.

use super::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    pub player: PlayerId,
    pub order: Order,
}

/// A point of the map in sixteenths of a tile, so that input has no floats in it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Spot(pub i16, pub i16);

impl Spot {
    const FINENESS: f32 = 16.0;

    pub fn near(point: Vec2) -> Spot {
        Spot(
            (point.x * Spot::FINENESS).round() as i16,
            (point.y * Spot::FINENESS).round() as i16,
        )
    }

    pub fn point(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) * (1.0 / Spot::FINENESS)
    }
}

/// What a player is holding down. It stays in force until the next `Steer`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Controls {
    /// Only its direction counts.
    #[serde(skip_serializing_if = "is_default")]
    pub walk: (i8, i8),
    pub aim: Spot,
    #[serde(skip_serializing_if = "is_default")]
    pub attack: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub special: bool,
}

/// Where a structure goes: its top-left tile, and whether it lies on its side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub at: Tile,
    #[serde(default)]
    pub turned: bool,
}

/// A piece of a player's gear.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum GearPlace {
    Bag(usize),
    Worn(GearSlot),
}

/// Structures are named by any tile that they stand on, and cards by their slot in the deck.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Steer(Controls),
    Dash,
    /// Drops the gold orb, or takes it.
    ToggleOrb,
    Recall(Tile),
    EndTransform,

    Play(usize, Placement),
    Buy(Part, Placement),
    Demolish(Tile),
    Rebuild(Tile),
    RebuildNearby,
    Empower(Tile),
    Mend(Tile),
    LevelUp(Tile),
    Widen(Tile),
    AcceptMutation(Tile),
    RefuseMutation(Tile),
    Prioritise(Tile, Priority),
    /// Sets the spot that a tower shells, or the middle of its arc.
    AimTower(Tile, Option<Spot>),
    /// Starts a machine on this many orbs.
    Load(Tile, u32),

    Craft(Orbs),
    SalvageCard(usize),
    DropCard(usize),

    Wear(usize),
    TakeOff(GearSlot),
    DropGear(GearPlace),
    SalvageGear(GearPlace),
    SalvageWorseGear(bool),
    Engrave(GearPlace, Id<Rune>),

    Choose(usize),
    Reroll,
    RankUp(Id<Boon>),
    /// Plays on after winning.
    GoOn,
    Sandbox(Wish),
}

impl World {
    /// Carries out a command between two ticks. A refused command changes nothing.
    pub fn apply(&mut self, command: &Command) -> Verdict {
        let player = self
            .players
            .get_mut(command.player.index())
            .ok_or(Refusal::Dead)?;
        if let Order::Steer(controls) = command.order {
            player.controls = controls;
            return Ok(());
        }
        self.work.begin_tick();
        let verdict = self.obey(command.player, &command.order);
        match verdict {
            Ok(()) => self.settle(),
            Err(refusal) => self.events.push(Event::Refused(command.player, refusal)),
        }
        verdict
    }

    fn obey(&mut self, player: PlayerId, order: &Order) -> Verdict {
        require(self.body_of(player).is_alive(), Refusal::Dead)?;
        match *order {
            Order::Steer(_) => Ok(()),
            Order::Dash => self.dash(player),
            Order::ToggleOrb => self.toggle_orb(player),
            Order::Recall(tile) => self.begin_recall(player, tile),
            Order::EndTransform => self.end_transform(player),
            Order::Play(slot, placement) => self.play(player, slot, placement),
            Order::Buy(part, placement) => self.buy(player, part, placement),
            Order::Demolish(tile) => self.demolish(player, tile),
            Order::Rebuild(tile) => self.rebuild(player, tile),
            Order::RebuildNearby => self.rebuild_nearby(player),
            Order::Empower(tile) => self.empower(player, tile),
            Order::Mend(tile) => self.mend(player, tile),
            Order::LevelUp(tile) => self.buy_level(player, tile),
            Order::Widen(tile) => self.widen(player, tile),
            Order::AcceptMutation(tile) => self.answer_mutation(tile, true),
            Order::RefuseMutation(tile) => self.answer_mutation(tile, false),
            Order::Prioritise(tile, priority) => self.prioritise(tile, priority),
            Order::AimTower(tile, spot) => self.aim_tower(tile, spot),
            Order::Load(tile, count) => self.load_machine(player, tile, count),
            Order::Craft(mix) => self.craft(player, mix),
            Order::SalvageCard(slot) => self.salvage_card(player, slot),
            Order::DropCard(slot) => self.drop_card(player, slot),
            Order::Wear(index) => self.wear(player, index),
            Order::TakeOff(slot) => self.take_off(player, slot),
            Order::DropGear(place) => self.drop_gear(player, place),
            Order::SalvageGear(place) => self.salvage_gear(player, place),
            Order::SalvageWorseGear(on) => {
                self.player_mut(player).salvages_worse_gear = on;
                Ok(())
            }
            Order::Engrave(place, rune) => self.engrave(player, place, rune),
            Order::Choose(index) => self.choose_boon(player, index),
            Order::Reroll => self.reroll(player),
            Order::RankUp(boon) => self.buy_rank(player, boon),
            Order::GoOn => self
                .outcome
                .take_if(|outcome| *outcome == Outcome::Won)
                .map(drop)
                .ok_or(Refusal::NothingThere),
            Order::Sandbox(ref wish) => self.grant_wish(player, wish),
        }
    }
}
