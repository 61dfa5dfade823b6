//! The builder's ground plan. The seed gives it a taste in heads and in the shape of its base, and each new tower goes
//! where that shape, its wants and the modules that already stand agree.

use super::errands::home;
use super::{Bot, View};
use crate::base::{Stream, Tile, Vec2};
use crate::content::{Action, Gait, Machine, Part, Power, Process};
use crate::sim::{Card, MAP_MIDDLE, Placement, Structure};

/// No tower stands further from the orb than this many rings of tiles.
const YARD_RINGS: i32 = 8;
/// A head must reach this far, or the horde shoots from outside its range.
const LEAST_RANGE: f32 = 4.5;
/// What a module in a new tower's reach is worth, against standing one tile off the base's shape.
const A_MODULE: f32 = 0.3;
const A_LIKED_MODULE: f32 = 1.2;
/// A machine stands this far from the orb, and one that drains keeps this far clear of what it would drain.
const MACHINE_DISTANCES: [f32; 3] = [7.0, 8.0, 9.0];
const DRAIN_MARGIN: f32 = 0.5;

/// What makes one run's base unlike the next.
pub(super) struct Taste {
    pub main_head: Option<Part>,
    /// For every third tower.
    pub side_head: Option<Part>,
    pub most_towers: usize,
    /// Its towers stand on an ellipse round the orb: this long, this wide, and lying this way.
    length: f32,
    width: f32,
    lie: Vec2,
    /// What it gives for each free tile that a new tower would share with another.
    sharing: f32,
}

pub(super) fn upright(at: Tile) -> Placement {
    Placement { at, turned: false }
}

impl Taste {
    /// A weak head that only stands in for one to its taste.
    pub fn is_makeshift(&self, card: &Card) -> bool {
        card.head().is_some()
            && card.power < 2.0
            && ![self.main_head, self.side_head].contains(&Some(card.part))
    }

    /// How many tiles a place is off the ellipse, roughly.
    fn misfit(&self, at: Vec2) -> f32 {
        let offset = at - home();
        let along = offset.dot(self.lie) / self.length;
        let across = offset.dot(self.lie.perpendicular()) / self.width;
        (Vec2::new(along, across).length() - 1.0).abs() * self.width
    }
}

impl View<'_> {
    pub(super) fn taste(&self) -> Taste {
        let mut rolls = Stream::new(self.world.setup().seed, "taste");
        let mut heads = self.world.book().to_vec();
        heads.retain(|&part| self.can_hold_a_base(part));
        let main_head = rolls.pick(&heads);
        let side_head = rolls.pick(&heads);
        let towers = 6 + rolls.below(3);
        let spread = if self.bot == Bot::Sprawler { 1.4 } else { 1.0 };
        Taste {
            main_head,
            side_head,
            most_towers: (towers as f32 * spread * spread) as usize,
            length: rolls.between(3.5, 6.5) * spread,
            width: rolls.between(2.0, 4.0) * spread,
            lie: Vec2::from_angle(rolls.angle()),
            sharing: rolls.between(0.05, 0.3),
        }
    }

    /// A head that fights by itself, near and far.
    pub(super) fn can_hold_a_base(&self, part: Part) -> bool {
        let Part::Head(head) = part else {
            return false;
        };
        let power = &self.content[self.content[head].power];
        (power.damage.is_some() || self.keeps_guards(power))
            && power.range.0 >= LEAST_RANGE
            && power.casting.dead_zone.0 == 0.0
    }

    fn keeps_guards(&self, power: &Power) -> bool {
        power.on_cast.iter().any(|action| {
            let Action::Summon { creature, .. } = action else {
                return false;
            };
            let creature = &self.content[*creature];
            !creature.kit.powers.is_empty() && !matches!(creature.gait, Gait::Cursor | Gait::Follow)
        })
    }

    /// The best place for one more base.
    pub(super) fn lot_for(&self, card: &Card) -> Option<Placement> {
        let taste = self.taste();
        let taken: Vec<_> = self.structures().chain(self.world.ghosts()).collect();
        let shared: Vec<_> = self
            .towers()
            .flat_map(|(_, tower, _)| tower.reach(self.content))
            .filter(|&tile| self.world.obstacles().occupant(tile).is_none())
            .collect();
        let mut lots = Vec::new();
        for at in MAP_MIDDLE.around(YARD_RINGS) {
            let base = Structure::new(self.content, card.clone(), upright(at), self.player.id);
            if base.gap_to(home()) < 1.0 || taken.iter().any(|other| self.is_in_way(&base, other)) {
                continue;
            }
            let reach = base.reach(self.content);
            let sharing = shared.iter().filter(|tile| reach.contains(tile)).count();
            let merit = self.merit_of_modules(&base) + taste.sharing * sharing as f32
                - taste.misfit(base.centre());
            lots.push((merit, upright(at)));
        }
        lots.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut placements = lots.into_iter().map(|(_, placement)| placement);
        placements.find(|&placement| self.fits(card, placement))
    }

    /// Towers keep a lane between them for the modules that they share, and keep out of a machine's drain.
    fn is_in_way(&self, base: &Structure, other: &Structure) -> bool {
        let room = match other.machine(self.content) {
            Some(machine) => machine.radius.0,
            None if other.tower.is_some() => 1.0,
            None => 0.01,
        };
        base.tiles().any(|tile| other.gap_to(tile.centre()) < room)
    }

    fn merit_of_modules(&self, base: &Structure) -> f32 {
        let merit = |module: &Structure| {
            if likes(base, &module.card) {
                A_LIKED_MODULE
            } else {
                A_MODULE
            }
        };
        self.world.neighbours(base).into_iter().map(merit).sum()
    }

    /// Across the base's length, where its towers will not come. One that drains stands clear of everything.
    pub(super) fn machine_lots(&self, machine: &Machine) -> impl Iterator<Item = Tile> + use<> {
        let (side, clearance) = match machine.process {
            Process::Attended => (-1.0, 2.0),
            Process::Drain(_) => (1.0, machine.radius.0 + DRAIN_MARGIN),
        };
        let bearing = (self.taste().lie.perpendicular() * side).angle();
        let mut lots = Vec::new();
        for distance in MACHINE_DISTANCES {
            for turn in [0.0, 0.4, -0.4, 0.8, -0.8] {
                let middle = home() + Vec2::from_angle(bearing + turn) * distance;
                if self
                    .structures()
                    .all(|each| each.gap_to(middle) >= clearance)
                {
                    lots.push((middle - Vec2::splat(0.5)).tile());
                }
            }
        }
        lots.into_iter()
    }
}

pub(super) fn likes(tower: &Structure, card: &Card) -> bool {
    let wants = tower.card.wants.as_ref();
    wants
        .zip(card.module())
        .is_some_and(|(wants, module)| wants.likes.contains(&module))
}
