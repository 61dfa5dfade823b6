//! A flare burning enemies away. They are not killed: they drop nothing and set nothing off.

use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::event::Event;

/// It spares bosses.
pub fn banish_enemies(
    bodies: &mut Bodies,
    events: &mut Vec<Event>,
    is_reached: impl Fn(Body) -> bool,
) {
    for id in
        bodies.ids_where(|body| body.kind == BodyKind::Enemy && body.is_alive() && is_reached(body))
    {
        let body = bodies.body(id);
        let tree = body
            .enemy()
            .and_then(|enemy| enemy.breed)
            .map(|breed| breed.tree);
        events.push(Event::Banished {
            at: body.pos,
            radius: body.radius,
            tree,
        });
        bodies.remove(id);
    }
}
