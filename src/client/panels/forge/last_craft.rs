//! The card that was made last. A new recipe, or a recipe's first perfect mix, is celebrated.

use crate::base::{Stream, Vec2};
use crate::client::art::{CYAN, GREEN, Ink, RIGHT, Rect, WHITE, YELLOW};
use crate::client::interaction::{Held, Interaction};
use crate::client::symbols::{Icon, Noise};
use crate::client::ui::{Style, Ui};
use crate::content::describe::percent;
use crate::content::number;
use crate::sim::{Card, Thing, World};

const FLASH_SECONDS: f32 = 0.35;
const SPARK_SECONDS: f32 = 1.5;
const SPARKS: u32 = 44;
/// In units a second, and a second again.
const SPARK_SPEED: f32 = 420.0;
const SPARK_FALL: f32 = 380.0;

#[derive(Clone, Copy)]
enum Feat {
    Discovery,
    PerfectMix,
}

pub struct Craft {
    card: Card,
    closeness: f32,
    feat: Option<Feat>,
    /// The seconds for which it has been shown.
    age: Option<f32>,
}

impl Feat {
    fn ink(self) -> Ink {
        match self {
            Feat::Discovery => CYAN,
            Feat::PerfectMix => YELLOW,
        }
    }

    fn noise(self) -> Noise {
        match self {
            Feat::Discovery => Noise::Discovery,
            Feat::PerfectMix => Noise::PerfectMix,
        }
    }
}

/// What stands in its place until something has been made.
pub fn show_how(ui: &mut Ui, rect: Rect) {
    let words = ui.word("forge.book_how");
    ui.paragraph(
        &mut rect.inset(14.0),
        &words,
        Style::SMALL.size(12.5).centred(),
    );
}

impl Craft {
    /// `best_before` is the closeness of the recipe's best mix until now.
    pub fn new(card: Card, closeness: f32, is_first: bool, best_before: Option<f32>) -> Craft {
        let feat = if is_first {
            Some(Feat::Discovery)
        } else if closeness >= 1.0 && best_before.is_none_or(|best| best < 1.0) {
            Some(Feat::PerfectMix)
        } else {
            None
        };
        Craft {
            card,
            closeness,
            feat,
            age: None,
        }
    }

    /// Returns whether the forge stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &World,
        rect: Rect,
        interaction: &mut Interaction,
    ) -> bool {
        if self.age.is_none()
            && let Some(feat) = self.feat
        {
            ui.sound(feat.noise());
        }
        let age = self.age.map_or(0.0, |age| age + ui.dt);
        self.age = Some(age);

        let content = world.content();
        let part = content.part(self.card.part);
        let ink = self.feat.map_or(ui.canvas.ink_of(part.look), Feat::ink);
        ui.frame(rect, 8.0, ink, self.feat.is_some());
        let flash = (1.0 - age / FLASH_SECONDS).max(0.0);
        let flashes = ui.settings.flashes.min(100) as f32 / 100.0;
        ui.fill(rect, 8.0, ink.fade(0.4 * flash * flashes));
        let mut inside = rect.inset(6.0);
        let icon = inside.cut_left(54.0).sized(32.0, 32.0);
        ui.icon(part.look, icon.inset(-10.0 * flash), 1.0);

        let hand = &world.player(interaction.player).hand;
        let slot = hand
            .cards()
            .rfind(|&(slot, held)| held.part == self.card.part && hand.can_reach(content, slot))
            .map(|(slot, _)| slot);
        let button = inside.cut_right(124.0).inset(6.0);
        let places = slot.is_some() && ui.button("forge.place", button, GREEN);
        let (title, letters) = match self.feat {
            Some(Feat::Discovery) => ("forge.found", ink),
            Some(Feat::PerfectMix) => ("forge.perfect", ink),
            None => ("forge.made", WHITE),
        };
        let title = ui.say(title, &[&part.name]);
        ui.text(inside.cut_top(20.0), &title, Style::STRONG.ink(letters));
        let details = self.details(ui, world);
        ui.paragraph(&mut inside, &details, Style::BODY.size(11.5));
        if places {
            interaction.held = slot.map(Held::Card);
        }
        !places
    }

    fn details(&self, ui: &Ui, world: &World) -> String {
        let content = world.content();
        let card = &self.card;
        let closeness = percent(self.closeness);
        let mut sentences = vec![ui.say("forge.exact", &[&closeness, &number(card.power)])];
        if let Some(id) = card.mutation {
            let gain = content.describe(1.0).mutation(&content[id]);
            sentences.push(ui.say("forge.mutated", &[&content[id].name, &gain]));
        }
        let has_fallen = world.pickups().iter().any(|pickup| {
            matches!(&pickup.thing, Thing::Card(lying) if lying.crafted_at == card.crafted_at)
        });
        if has_fallen {
            sentences.push(ui.word("forge.fell"));
        }
        sentences.join(" ")
    }

    /// A fountain over everything else, from the top of `rect`.
    pub fn throw_sparks(&self, ui: &mut Ui, rect: Rect) {
        let Some((feat, age)) = self.feat.zip(self.age) else {
            return;
        };
        if age >= SPARK_SECONDS {
            return;
        }
        let mut rolls = Stream::new(0, "forge sparks");
        for _ in 0..SPARKS * ui.settings.particles.min(100) / 100 {
            let from = rect.at(rolls.between(0.05, 0.8), 0.2);
            let throw = Vec2::new(rolls.between(-0.3, 0.3), -rolls.between(0.35, 1.0));
            let fall = Vec2::new(0.0, SPARK_FALL * age * age / 2.0);
            let at = from + throw * (SPARK_SPEED * age) + fall;
            let side = rolls.between(12.0, 30.0);
            let ink = feat.ink().mix(WHITE, rolls.unit());
            let ink = ink.fade(2.0 * (1.0 - age / SPARK_SECONDS));
            ui.tinted(Icon::Sparkle.id(), Rect::around(at, side, side), RIGHT, ink);
        }
    }
}
