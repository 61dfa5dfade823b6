//! A player turning into a creature, and back.

use crate::base::PlayerId;
use crate::sim::combat::Combat;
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
    combat
        .events
        .push(Event::Summoned(combat.view().body_of(player).pos));
}
