//! What a run earns for the profile while it is played: runes and feats.

use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::client::art::{GOLD, VIOLET};
use crate::client::input::Bind;
use crate::client::panels::Earned;
use crate::client::rewards::rewards_of;
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::sim::World;
use crate::store::FeatWatch;

/// Some measures look at every structure, so they are not read each frame.
const BETWEEN_LOOKS: Ticks = Ticks(TICKS_PER_SECOND);

pub struct Earnings {
    pub so_far: Earned,
    feats: FeatWatch,
    last_look: Ticks,
}

impl Earnings {
    pub fn new(world: &World) -> Earnings {
        Earnings {
            so_far: Earned::default(),
            feats: FeatWatch::of(world),
            last_look: world.now(),
        }
    }

    pub fn watch(&mut self, ui: &Ui, world: &World, shell: &mut Shell) {
        let content = world.content();
        for id in shell.profile.value.unlock_from(world) {
            let rune = &content[id];
            let title = ui.say("notice.rune", &[&rune.name]);
            let detail = ui.say("notice.rune_how", &[&ui.key_of(Bind::Gear)]);
            shell.notices.post(rune.look, VIOLET, title, detail);
            shell.store_profile(ui);
            self.so_far.runes.push(id);
        }
        let waited = world.now() - self.last_look;
        if waited < BETWEEN_LOOKS && (world.outcome().is_none() || waited == Ticks(0)) {
            return;
        }
        self.last_look = world.now();
        for id in shell.profile.value.progress.watch(world, &mut self.feats) {
            let title = ui.say("notice.feat", &[&content[id].name]);
            let detail = rewards_of(ui, content, id);
            shell.notices.post(content[id].look, GOLD, title, detail);
            shell.store_profile(ui);
            self.so_far.feats.push(id);
        }
    }
}
