//! Which widget the keys or the gamepad are on, and which lies next in each direction.

use crate::base::Vec2;
use crate::client::art::Rect;

/// A gap across the way that the focus is going counts this many times as much as one along it.
const ACROSS_WEIGHT: f32 = 4.0;
/// Of two stops that are as near, the one more in line wins.
const OUT_OF_LINE_WEIGHT: f32 = 0.05;
/// Every sheet has these, and the focus starts on neither.
const FURNITURE: [&str; 2] = ["close", "scroll"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];

    pub fn key(self) -> &'static str {
        ["Up", "Down", "Left", "Right"][self as usize]
    }

    pub fn of(key: &str) -> Option<Direction> {
        Direction::ALL.into_iter().find(|each| each.key() == key)
    }

    pub fn vector(self) -> Vec2 {
        match self {
            Direction::Up => Vec2::new(0.0, -1.0),
            Direction::Down => Vec2::new(0.0, 1.0),
            Direction::Left => Vec2::new(-1.0, 0.0),
            Direction::Right => Vec2::new(1.0, 0.0),
        }
    }
}

/// Somewhere that the focus can rest: a button, or something with a tooltip.
#[derive(Clone)]
pub struct Stop {
    pub name: String,
    pub rect: Rect,
}

#[derive(Default)]
pub struct Focus {
    pub on: Option<Stop>,
    /// The right stick has the pointer, until a direction is pressed.
    pub is_pointing_freely: bool,
    pub stick_has_rested: bool,
    /// A list has moved under it, so it keeps its place and not its widget.
    pub has_scrolled: bool,
    pub last_stops: Vec<Stop>,
    /// Where it was on each of the screens that led here.
    trail: Vec<String>,
}

impl Focus {
    /// Finds its place among this frame's stops. On a new screen it starts at the first whose name begins with `preferred`.
    pub fn settle(&mut self, stops: &[Stop], preferred: Option<&str>) {
        let has_scrolled = std::mem::take(&mut self.has_scrolled);
        let own = |stop: &&Stop| !FURNITURE.contains(&stop.name.as_str());
        let was_there = |stop: &&Stop| self.last_stops.iter().any(|last| last.name == stop.name);
        let familiar = stops.iter().filter(own).filter(was_there);
        let is_same_screen = familiar.count() * 2 > stops.iter().filter(own).count();
        self.last_stops = stops.to_vec();

        if let Some(old) = self.on.take() {
            let namesakes = stops.iter().filter(|stop| stop.name == old.name);
            let same = nearest(namesakes, old.rect.centre());
            self.on = match same {
                Some(_) if !has_scrolled => same,
                _ if has_scrolled || is_same_screen => nearest(stops.iter(), old.rect.centre()),
                _ => self.return_along_trail(stops, old),
            };
        }
        if self.on.is_none() {
            let is_preferred =
                |stop: &&Stop| preferred.is_some_and(|name| stop.name.starts_with(name));
            let first = stops.iter().find(is_preferred);
            self.on = first.or(stops.iter().find(own)).or(stops.first()).cloned();
        }
    }

    /// Where it was on this screen before, if it has come back. Otherwise it remembers the stop that it is leaving.
    fn return_along_trail(&mut self, stops: &[Stop], leaving: Stop) -> Option<Stop> {
        let named = |name: &String| stops.iter().find(|stop| stop.name == *name);
        if let Some(place) = self.trail.iter().rposition(|name| named(name).is_some()) {
            let stop = named(&self.trail[place]).cloned();
            self.trail.truncate(place);
            return stop;
        }
        if !FURNITURE.contains(&leaving.name.as_str()) {
            self.trail.push(leaving.name);
        }
        None
    }

    pub fn go_to_nearest(&mut self, stops: &[Stop], to: Vec2) {
        self.on = nearest(stops.iter(), to);
    }

    /// Past the top or the bottom of the screen it comes round again.
    pub fn step(&mut self, stops: &[Stop], direction: Direction, screen: Rect) {
        let Some(Stop { rect, .. }) = self.on else {
            return;
        };
        let off_the_far_side = Rect {
            y: rect.y - direction.vector().y * screen.h,
            ..rect
        };
        let next =
            neighbour(stops, rect, direction).or(neighbour(stops, off_the_far_side, direction));
        if next.is_some() {
            self.on = next;
        }
    }

    /// To the stop that was drawn after this one.
    pub fn step_in_order(&mut self, stops: &[Stop]) {
        let is_here = |stop: &Stop| self.on.as_ref().is_some_and(|on| on.rect == stop.rect);
        let next = stops
            .iter()
            .rposition(is_here)
            .and_then(|place| stops.get(place + 1));
        self.on = next.or(stops.first()).cloned();
    }
}

fn nearest<'a>(stops: impl Iterator<Item = &'a Stop>, to: Vec2) -> Option<Stop> {
    let distance = |stop: &Stop| stop.rect.centre().distance(to);
    stops
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .cloned()
}

fn neighbour(stops: &[Stop], from: Rect, direction: Direction) -> Option<Stop> {
    let along = direction.vector();
    let across = along.perpendicular();
    let half_size = |rect: Rect, axis: Vec2| (rect.w * axis.x.abs() + rect.h * axis.y.abs()) / 2.0;
    let cost = |to: Rect| {
        let offset = to.centre() - from.centre();
        let gap = |axis: Vec2| offset.dot(axis).abs() - half_size(from, axis) - half_size(to, axis);
        // What lies beside it is not ahead of it, unless the two overlap.
        let is_ahead = offset.dot(along) > 0.5 && (gap(along) > -1.0 || gap(across) < -1.0);
        is_ahead.then(|| {
            gap(along)
                + gap(across).max(0.0) * ACROSS_WEIGHT
                + offset.dot(across).abs() * OUT_OF_LINE_WEIGHT
        })
    };
    let costed = stops
        .iter()
        .filter_map(|stop| Some((cost(stop.rect)?, stop)));
    let (_, best) = costed.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(best.clone())
}
