//! Where a structure may go, and which structures a player can work on.

use crate::base::{PlayerId, Tile, Vec2};
use crate::content::{Content, Part, Stat};
use crate::sim::field::Field;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::card::Card;
use crate::sim::model::refusal::{Refusal, Verdict, require};
use crate::sim::model::site::Site;
use crate::sim::model::structure::{Structure, Tower};

/// Whether a player may put a structure down where it says.
pub fn check_site(
    view: FieldView,
    sites: &[Site],
    player: PlayerId,
    structure: &Structure,
) -> Verdict {
    check_ground(view.field, sites, structure)?;
    check_distance(view, player, structure)?;
    let is_under = |body: Body| body.is_alive() && structure.covers(body.pos.tile());
    let buries_player = !structure.is_passable(view.context.content)
        && view.players.ids().any(|each| is_under(view.body_of(each)));
    let buries_orb = view.orb.carrier.is_none() && is_under(view.gold_orb());
    require(!buries_player && !buries_orb, Refusal::StandingThere)
}

pub fn check_ground(field: &Field, sites: &[Site], structure: &Structure) -> Verdict {
    let is_bare = |tile: Tile| {
        field.terrain.bears_structures(tile) && sites.iter().all(|site| site.pos.tile() != tile)
    };
    require(structure.tiles().all(is_bare), Refusal::Blocked)?;
    require(
        structure
            .tiles()
            .all(|tile| field.obstacles.occupant(tile).is_none()),
        Refusal::Occupied,
    )
}

pub fn check_distance(view: FieldView, player: PlayerId, structure: &Structure) -> Verdict {
    let body = view.body_of(player);
    let is_near = structure.gap_to(body.pos) <= body.stat(Stat::BuildRange, 0.0);
    require(is_near || view.context.is_sandbox(), Refusal::TooFar)
}

/// The structure on a tile, if the player stands near enough to work on it.
pub fn structure_in_reach(
    view: FieldView<'_>,
    player: PlayerId,
    tile: Tile,
) -> Result<(Body<'_>, &Structure), Refusal> {
    let (body, structure) = view.structure_at(tile).ok_or(Refusal::NothingThere)?;
    check_distance(view, player, structure)?;
    Ok((body, structure))
}

/// The tower on a tile, however far off.
pub fn tower_at(view: FieldView<'_>, tile: Tile) -> Result<(Body<'_>, &Tower), Refusal> {
    let (body, _) = view.structure_at(tile).ok_or(Refusal::NotATower)?;
    Ok((body, body.tower().ok_or(Refusal::NotATower)?))
}

/// The grey orbs that laying one more base costs, beyond its card.
pub fn foundation_price(view: FieldView, ghosts: &[Structure]) -> u32 {
    let Some(foundations) = &view.context.rules().towers.foundations else {
        return 0;
    };
    let standing = view.structures().map(|(_, structure)| structure);
    let bases = standing
        .chain(ghosts)
        .filter(|structure| structure.tower.is_some());
    foundations.price_after(bases.count() as u32)
}

/// The socket that a head put on a tile goes into: the nearest empty one, or else the nearest that it would fuse
/// with, or else the nearest.
pub fn socket_for_head(
    content: &Content,
    structure: &Structure,
    tower: &Tower,
    part: Part,
    tile: Tile,
) -> usize {
    const TAKEN: f32 = 100.0;
    let rank = |(socket, head): (Vec2, &Option<Card>)| {
        let distance = (structure.centre() + socket).distance(tile.centre());
        match head {
            None => distance,
            Some(head) if head.part == part && content.rules.towers.fuses => distance + TAKEN,
            Some(_) => distance + 2.0 * TAKEN,
        }
    };
    let ranks = structure
        .sockets(content)
        .zip(&tower.heads)
        .map(rank)
        .enumerate();
    ranks
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map_or(0, |(socket, _)| socket)
}
