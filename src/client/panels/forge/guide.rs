//! What the forge says of the mix in the bars: how close it is, whether that is warmer or colder, and what lies nearby.

use crate::base::PlayerId;
use crate::client::art::{DIM, ORANGE, Rect, SKY, TEXT, YELLOW};
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Orbs, Part, Ratio};
use crate::sim::World;

/// The words for closeness before a craft, each from the closeness at which it begins.
const GRADES: [(f32, &str); 4] = [
    (0.9, "forge.spot_on"),
    (0.7, "forge.close"),
    (0.4, "forge.rough"),
    (0.0, "forge.far"),
];
/// An unknown recipe is nearby if no more of the mix than this would have to change colour.
const NEARBY: f32 = 0.3;
/// A smaller change in the miss is only rounding.
const NOTICEABLE: f32 = 1e-4;
const FLARE_SECONDS: f32 = 0.4;

#[derive(Clone, Copy)]
enum Trend {
    Warmer,
    Colder,
}

#[derive(Default)]
pub struct Guide {
    /// The recipe that the player chose to look for. With none, it is whatever the mix makes.
    pub sought: Option<Part>,
    mix: Orbs,
    trend: Option<Trend>,
    trend_age: f32,
}

impl Guide {
    pub fn seek(&mut self, sought: Option<Part>, mix: Orbs) {
        *self = Guide {
            sought,
            mix,
            ..Guide::default()
        };
    }

    /// Notes whether the bars have moved toward the recipe or away from it.
    pub fn follow(&mut self, world: &World, viewer: PlayerId, mix: Orbs) {
        if mix == self.mix {
            return;
        }
        let earlier = std::mem::replace(&mut self.mix, mix);
        self.trend = None;
        self.trend_age = 0.0;
        let Ok(forecast) = world.forecast(viewer, mix) else {
            return;
        };
        let part = self.sought.unwrap_or(forecast.part);
        if earlier.total() > 0
            && let Some(before) = world.miss_of_mix(part, earlier)
            && let Some(now) = world.miss_of_mix(part, mix)
        {
            if now < before - NOTICEABLE {
                self.trend = Some(Trend::Warmer);
            } else if now > before + NOTICEABLE {
                self.trend = Some(Trend::Colder);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &World, viewer: PlayerId, mut room: Rect) {
        self.trend_age += ui.dt;
        let Ok(forecast) = world.forecast(viewer, self.mix) else {
            return;
        };
        let part = self.sought.unwrap_or(forecast.part);
        let closeness = if part == forecast.part {
            forecast.closeness
        } else {
            0.0
        };
        let grade = GRADES.iter().position(|&(least, _)| closeness >= least);
        let grade = grade.unwrap_or(GRADES.len() - 1);

        let mut gauge = room.cut_top(26.0);
        // One verdict at a time: on the last move if there was one, or else on the mix.
        let (key, ink) = match self.trend {
            Some(Trend::Warmer) if grade == 0 => ("forge.warmest", YELLOW),
            Some(Trend::Warmer) => ("forge.warmer", ORANGE),
            Some(Trend::Colder) => ("forge.colder", SKY),
            None => (GRADES[grade].1, YELLOW),
        };
        let verdict = gauge.cut_right(164.0).cut_right(156.0);
        let flare = (1.0 - self.trend_age / FLARE_SECONDS).max(0.0);
        ui.fill(verdict.inset(2.0), 11.0, ink.fade(0.15 + 0.35 * flare));
        ui.label(verdict, key, Style::STRONG.size(14.0).ink(ink).centred());
        let name = world.content().part(part).name;
        ui.text(gauge.cut_left(120.0), name, Style::BODY);
        let share = 1.0 - grade as f32 * 0.27;
        ui.bar(gauge.sized(gauge.w, 8.0), share, SKY.mix(YELLOW, share));

        let ratio = self.mix.ratio();
        let (key, neighbour, ink) = if part != forecast.part {
            ("forge.lead", Some(part), TEXT)
        } else {
            let neighbour = nearest_unknown(world, viewer, ratio, part);
            ("forge.nearby", neighbour, DIM.mix(YELLOW, 0.4))
        };
        if let Some(neighbour) = neighbour.map(|part| world.content().part(part))
            && let Some(recipe) = neighbour.recipe
        {
            let colour = most_lacking(ratio, recipe.mix.ratio());
            let colour = world.content().text.of("orb", colour);
            let words = ui.say(key, &[&neighbour.name, &colour]);
            ui.text(room, &words, Style::BODY.size(12.5).ink(ink));
        }
    }
}

fn nearest_unknown(world: &World, viewer: PlayerId, ratio: Ratio, made: Part) -> Option<Part> {
    let book = world.book().iter().copied();
    book.filter(|&part| part != made && !world.knows(viewer, part))
        .filter_map(|part| {
            let recipe = world.content().part(part).recipe?;
            Some((part, recipe.mix.ratio().distance(ratio)))
        })
        .filter(|&(_, distance)| distance <= NEARBY)
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(part, _)| part)
}

fn most_lacking(ratio: Ratio, wanted: Ratio) -> OrbColour {
    let lack = |colour: &OrbColour| wanted.0[*colour as usize] - ratio.0[*colour as usize];
    let colours = OrbColour::ALL.into_iter();
    colours
        .max_by(|a, b| lack(a).total_cmp(&lack(b)))
        .unwrap_or(OrbColour::Grey)
}
