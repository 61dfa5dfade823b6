//! A guest's world is a round trip behind its player's hands. Its hero is shown where the orders under way will take it.

use crate::base::{PlayerId, Ticks, Vec2, math};
use crate::sim::{Controls, Order, World};
use std::collections::VecDeque;

/// In seconds. On a worse line than this, guessing further would only be wrong further.
const LONGEST_LEAD: f32 = 0.6;
/// How much each new round trip counts in their running mean.
const EASING: f32 = 0.15;

#[derive(Default)]
pub struct Lead {
    /// The moves that have been sent and have not come back, each with its time.
    under_way: VecDeque<(f32, Order)>,
    round_trip: Option<f32>,
}

impl Lead {
    pub fn note_sent(&mut self, order: &Order, now: f32) {
        if matches!(order, Order::Steer(_) | Order::Dash) {
            self.under_way.push_back((now, order.clone()));
        }
    }

    /// Whatever was sent before it and has not come back was refused.
    pub fn note_returned(&mut self, order: &Order, now: f32) {
        if let Some(place) = self.under_way.iter().position(|(_, sent)| sent == order) {
            let trip = (now - self.under_way[place].0).min(LONGEST_LEAD);
            self.round_trip = Some(
                self.round_trip
                    .map_or(trip, |mean| math::lerp(mean, trip, EASING)),
            );
            self.under_way.drain(..=place);
        }
    }

    pub fn note_refused(&mut self, order: &Order) {
        if let Some(place) = self.under_way.iter().position(|(_, sent)| sent == order) {
            self.under_way.remove(place);
        }
    }

    pub fn forget(&mut self) {
        self.under_way.clear();
    }

    pub fn latest_controls(&self) -> Option<Controls> {
        self.under_way
            .iter()
            .rev()
            .find_map(|(_, order)| match order {
                Order::Steer(controls) => Some(*controls),
                _ => None,
            })
    }

    /// From where the world has the hero to where they should be shown.
    pub fn offset(&self, world: &World, player: PlayerId, now: f32) -> Vec2 {
        let round_trip = self.round_trip.unwrap_or(0.0);
        let due = |sent_at: f32| Ticks::from_seconds((sent_at + round_trip - now).max(0.0));
        let orders: Vec<_> = self
            .under_way
            .iter()
            .map(|(at, order)| (due(*at), order))
            .collect();
        world.foresee_walk(player, &orders, Ticks::from_seconds(round_trip))
            - world.body_of(player).pos
    }
}
