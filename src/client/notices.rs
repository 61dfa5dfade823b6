//! Short messages about what just happened, in the corner.

use crate::base::Id;
use crate::client::art::{EDGE, Ink, PANEL, RED, RIGHT, Rect, TEXT, WHITE};
use crate::client::input::Bind;
use crate::client::scene::BossMoment;
use crate::client::symbols::{Icon, tree_ink};
use crate::client::ui::{Style, Ui, roman};
use crate::content::Look;
use crate::sim::{Event, TreeId, World};

const SHOWN: usize = 4;
const SECONDS: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// From the field. Unseen, it still grows old, so that it never comes back stale.
    News,
    /// What came of the player's own order, which may have been given in a panel.
    Answer,
    /// It holds true however late it is read, so it waits until it can be.
    Lasting,
}

struct Notice {
    kind: Kind,
    look: Id<Look>,
    ink: Ink,
    title: String,
    detail: String,
    age: f32,
    /// Whether it first showed over a panel. One from before is hidden until the panel closes.
    over_panel: Option<bool>,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    is_hushed: bool,
    has_no_room: bool,
    /// What they covered in the last frame.
    pub extent: Option<Rect>,
}

impl Notices {
    pub fn post(&mut self, look: Id<Look>, ink: Ink, title: String, detail: String) {
        self.add(Kind::Lasting, look, ink, title, detail);
    }

    /// For this frame, something else has the player's attention.
    pub fn hush(&mut self) {
        self.is_hushed = true;
    }

    /// Something else stands in their place in this frame. Those that must be read wait for it to go.
    pub fn make_way(&mut self) {
        self.has_no_room = true;
    }

    fn add(&mut self, kind: Kind, look: Id<Look>, ink: Ink, title: String, detail: String) {
        self.shown
            .retain(|notice| notice.title != title || notice.detail != detail);
        self.shown.push(Notice {
            kind,
            look,
            ink,
            title,
            detail,
            age: 0.0,
            over_panel: None,
        });
        if self.shown.len() > SHOWN {
            let passing = |notice: &Notice| notice.kind != Kind::Lasting;
            let oldest = self.shown.iter().position(passing).unwrap_or(0);
            self.shown.remove(oldest);
        }
    }

    pub fn trouble(&mut self, ui: &Ui, key: &str, detail: String) {
        self.post(Icon::Warning.id(), RED, ui.word(key), detail);
    }

    pub fn on_event(&mut self, ui: &Ui, world: &World, event: &Event) {
        let content = world.content();
        let text = &world.content().text;
        let lineage = |tree: TreeId| &content[world.director().trees[tree.index()].lineage];
        let about_card = |key, part| {
            (
                content.part(part).look,
                ui.say(key, &[&content.part(part).name]),
                String::new(),
            )
        };
        let about_player = |key, player| {
            let name = crate::client::wording::player_name(world, player);
            (Icon::Keeper.id(), ui.say(key, &[&name]), String::new())
        };
        let (look, title, detail) = match *event {
            Event::Joined(player) => about_player("coop.joined", player),
            Event::Left(player) => about_player("coop.left", player),
            Event::Raised(player) => about_player("coop.raised", player),
            Event::TreeBorn(tree) => {
                let adjectives: Vec<_> = world.director().trees[tree.index()]
                    .adjectives
                    .iter()
                    .map(|&id| content[id].name.as_str())
                    .collect();
                (
                    lineage(tree).look,
                    ui.say("notice.tree_born", &[&lineage(tree).name]),
                    ui.say(
                        "notice.tree_is",
                        &[&adjectives.join(", "), &ui.key_of(Bind::Trees)],
                    ),
                )
            }
            Event::TreeRetired(tree) => (
                lineage(tree).look,
                ui.say("notice.tree_retired", &[&lineage(tree).name]),
                String::new(),
            ),
            Event::TreeBought {
                tree,
                upgrade,
                rank,
                stolen,
            } if stolen.is_some() || content[upgrade].ranks.0 == 1 => {
                let name = if content[upgrade].ranks.0 > 1 {
                    format!("{} {}", content[upgrade].name, roman(rank))
                } else {
                    content[upgrade].name.clone()
                };
                let lineage = lineage(tree);
                let title = ui.say("notice.tree_bought", &[&lineage.name, &name]);
                let detail = if let Some((count, part)) = stolen {
                    let ruin = content.mid_sentence(content.part(part).name);
                    ui.say("notice.paid_with", &[&count, &ruin])
                } else {
                    ui.say("notice.tree_how", &[&lineage.name, &ui.key_of(Bind::Trees)])
                };
                let ink = tree_ink(world, Some(tree));
                // Several trees often buy in one round, and a stack of their news would hide the field.
                self.shown.retain(|notice| notice.kind != Kind::News);
                self.add(Kind::News, lineage.look, ink, title, detail);
                return;
            }
            Event::ThiefCame(_) => (
                Icon::Thief.id(),
                ui.word("notice.thief"),
                ui.word("notice.thief_how"),
            ),
            Event::ThiefTook { swag, .. } => (
                Icon::Thief.id(),
                ui.say("notice.thief_took", &[&swag.name(content)]),
                ui.word("notice.thief_took_how"),
            ),
            Event::ThiefCaught { swag, .. } => (
                Icon::Tick.id(),
                ui.say("notice.thief_caught", &[&swag.name(content)]),
                String::new(),
            ),
            Event::ThiefEscaped {
                swag, tree, bought, ..
            } => {
                let purchase = bought.map(|upgrade| {
                    ui.say(
                        "notice.thief_bought",
                        &[
                            &swag.name(content),
                            &lineage(tree).name,
                            &content[upgrade].name,
                        ],
                    )
                });
                (
                    lineage(tree).look,
                    ui.word("notice.thief_escaped"),
                    purchase.unwrap_or_default(),
                )
            }
            // One that makes an entrance has a banner instead.
            Event::BossCame(_) if BossMoment::of(world).is_some() => return,
            Event::BossCame(boss) => (
                content[boss].look,
                ui.say("notice.boss_came", &[&content[boss].name]),
                content[boss].about.clone(),
            ),
            Event::BossEnraged(boss) => (
                content[boss].look,
                ui.say("notice.boss_enraged", &[&content[boss].name]),
                String::new(),
            ),
            Event::BossKilled(boss) => (
                content[boss].look,
                ui.say("notice.boss_killed", &[&content[boss].name]),
                String::new(),
            ),
            Event::AltarWoke(god) => {
                let has_risen = world.sites().iter().any(|site| site.sinks_at.is_some());
                let how = if has_risen {
                    "notice.altar_keep"
                } else {
                    "notice.altar_how"
                };
                (
                    content[god].look,
                    ui.say("notice.altar", &[&content[god].name]),
                    ui.say(how, &[&content.rules.boons.altar_hold.0]),
                )
            }
            Event::AltarRose { god, .. } => {
                let lasts = content
                    .rules
                    .altars
                    .as_ref()
                    .map_or(0.0, |rules| rules.lasts.0);
                (
                    content[god].look,
                    ui.say("notice.altar_rose", &[&content[god].name]),
                    ui.say("notice.altar_rose_how", &[&lasts]),
                )
            }
            Event::EliteCame(_) => (
                Icon::Prize.id(),
                ui.word("notice.elite"),
                ui.word("notice.elite_how"),
            ),
            Event::Acquired(_, boon) => (
                content[boon].look,
                content[boon].name.clone(),
                content[boon].about.clone(),
            ),
            Event::Mutated { mutation, .. } => (
                content[mutation].look,
                ui.say("notice.mutated", &[&content[mutation].name]),
                content[mutation].about.clone(),
            ),
            Event::MachineLost { refund, .. } => (
                Icon::Warning.id(),
                ui.word("notice.machine_lost"),
                ui.say("notice.machine_refund", &[&refund]),
            ),
            Event::CardFell(_, part) => about_card("notice.card_fell", part),
            Event::CardTaken(_, part) => about_card("notice.card_taken", part),
            Event::GearTaken(_, item) => (
                content[item.gear].look,
                item.name(content),
                ui.say("notice.gear_how", &[&ui.key_of(Bind::Gear)]),
            ),
            Event::Engraved(_, item) => {
                (content[item.gear].look, item.name(content), String::new())
            }
            Event::ScriptStopped { script, ref why } => (
                Icon::Warning.id(),
                text.fill("notice.script", &[&script]),
                why.clone(),
            ),
            _ => return,
        };
        let kind = match event {
            Event::ScriptStopped { .. } => Kind::Lasting,
            // What the last tick brought would be written across the ending.
            _ if world.outcome().is_some() => return,
            _ if event.player().is_some() => Kind::Answer,
            _ => Kind::News,
        };
        self.add(kind, look, content[look].colour.into(), title, detail);
    }

    pub fn draw(&mut self, ui: &mut Ui, mut room: Rect) {
        self.shown.retain(|notice| notice.age < SECONDS);
        if ui.is_veiled() {
            ui.float();
        }
        let is_hushed = std::mem::take(&mut self.is_hushed);
        let has_no_room = std::mem::take(&mut self.has_no_room);
        let top = room.at(0.0, 0.0);
        self.extent = None;
        for Notice {
            kind,
            look,
            ink,
            title,
            detail,
            age,
            over_panel,
        } in &mut self.shown
        {
            let began_over_panel = *over_panel.get_or_insert(ui.is_veiled());
            let is_hidden = if ui.is_veiled() {
                !began_over_panel || *kind == Kind::News
            } else {
                has_no_room || (is_hushed && *kind != Kind::Lasting)
            };
            if !is_hidden || *kind != Kind::Lasting {
                *age += ui.dt;
            }
            if is_hidden {
                continue;
            }
            let age = *age;
            let opacity = (age * 6.0).min((SECONDS - age) * 2.0).min(1.0);
            let mut rect = room.row(
                36.0 + ui.height_of(detail, 250.0, Style::SMALL).min(64.0),
                6.0,
            );
            rect.x -= 12.0 * (1.0 - opacity);
            rect.w = 306.0;
            self.extent = Some(Rect::between(top, rect.at(1.0, 1.0)));
            ui.fill(rect, 8.0, PANEL.fade(0.92 * opacity));
            ui.cover(rect);
            ui.outline(rect, 8.0, 1.0, EDGE.fade(opacity));
            let mut inside = rect.inset(8.0);
            ui.tinted(
                *look,
                inside.cut_left(36.0).sized(20.0, 20.0),
                RIGHT,
                ink.fade(opacity),
            );
            ui.text(
                inside.cut_top(20.0),
                title,
                Style::BODY.ink(WHITE.fade(opacity)),
            );
            ui.paragraph(&mut inside, detail, Style::SMALL.ink(TEXT.fade(opacity)));
        }
    }
}
