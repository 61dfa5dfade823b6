//! A player turning into a creature, and back.

use crate::base::PlayerId;
use crate::content::Tag;
use crate::sim::combat::Combat;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::hero::arrival::refit_player;
use crate::sim::model::event::Event;
use crate::sim::model::player::{Form, Player};
use crate::sim::model::refusal::{Refusal, Verdict, require};

pub fn check_ending_form(player: &Player) -> Verdict {
    let form = player.form.ok_or(Refusal::NothingThere)?;
    require(form.by_choice, Refusal::MustRunOut)
}

pub fn set_form(combat: &mut Combat, player: PlayerId, form: Option<Form>) {
    combat.players[player].form = form;
    refit_player(combat.content(), &combat.players[player], combat.bodies);
    // A flight that ends over rock comes down on the nearest open ground.
    let body = combat.view().body_of(player);
    let id = body.id;
    let landing = combat
        .field
        .obstacles
        .nearest_room(body.pos, Mover::of(body));
    combat.bodies[id].pos = landing;
    combat.events.push(Event::Summoned(landing));
}

/// Whether the gold orb can get from where it is to a player. It never crosses rock or a chasm, and a flyer cannot
/// lift it over a wall, so it stays where walkers can reach it.
pub fn can_orb_reach(view: FieldView, player: PlayerId) -> bool {
    let body = view.body_of(player);
    let mover = if body.tags.has(Tag::Flying) {
        Mover::Player
    } else {
        Mover::Charger
    };
    view.field
        .obstacles
        .is_clear(view.gold_orb().pos, body.pos, mover)
}

/// The carrier, if they have just flown where the gold orb cannot follow.
pub fn carrier_out_of_reach(view: FieldView) -> Option<PlayerId> {
    let carrier = view.orb.carrier?;
    let is_flying = view.body_of(carrier).tags.has(Tag::Flying);
    (is_flying && !can_orb_reach(view, carrier)).then_some(carrier)
}
