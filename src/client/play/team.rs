//! What co-op adds to a player's screen: the pause for all, offers that wait, pings, passes, and word that the host has gone.

use super::Game;
use crate::base::{PlayerId, Vec2};
use crate::client::art::{GOLD, GREEN, PINK, Rect, VIOLET};
use crate::client::input::Bind;
use crate::client::interaction::Panel;
use crate::client::navigation::Navigation;
use crate::client::ui::{Style, Ui};
use crate::client::wording::player_name;
use crate::sim::{Order, Spot};

/// With the cursor within this many tiles of a teammate, the orb's key passes the orb.
const ON_A_TEAMMATE: f32 = 2.0;
/// In seconds.
const LONGEST_ROUND_TRIP: f32 = 0.7;
/// The team's keys are shown for this many seconds.
const KEYS_SHOWN_FOR: f32 = 20.0;
/// A guest's hero closes on where it should be shown by this many factors of e a second.
const LEAD_EASING: f32 = 30.0;

#[derive(Default)]
pub struct Teamwork {
    is_pausing: bool,
    /// The seconds for which the run has gone on under their pause menu.
    unpaused_in_menu: f32,
    has_opened_offer: bool,
    seconds: f32,
}

impl Game {
    /// A team's run can be played on by its host alone.
    pub fn alone(mut self) -> Game {
        if self.player() == PlayerId(0) {
            self.session.send_teammates_away();
        }
        self
    }

    /// Opening the pause menu pauses everyone, and closing it lets them go on.
    pub(super) fn follow_team(&mut self, ui: &Ui) {
        let player = self.player();
        let wants_pause = self.interaction.panel == Some(Panel::Pause);
        if wants_pause != self.teamwork.is_pausing {
            self.teamwork.is_pausing = wants_pause;
            self.session.pause_all(player, wants_pause);
        }
        // The menu must not hide a fight: someone else has gone on, or the host has not granted the pause.
        let is_running = self
            .session
            .status()
            .is_some_and(|status| status.paused_by.is_none());
        let waited = &mut self.teamwork.unpaused_in_menu;
        *waited = if wants_pause && is_running {
            *waited + ui.dt
        } else {
            0.0
        };
        if *waited > LONGEST_ROUND_TRIP {
            self.interaction.panel = None;
        }
        self.teamwork.seconds += ui.dt;
        self.teamwork.has_opened_offer &= !self.session.world().player(player).offers.is_empty();
        let share = 1.0 - (-ui.dt * LEAD_EASING).exp();
        self.view.lead = self.view.lead.lerp(self.session.lead(), share);
    }

    /// Where time does not stop for it, an offer waits until it is opened.
    pub(super) fn shows_offer(&self) -> bool {
        let has_offer = !self.session.world().player(self.player()).offers.is_empty();
        has_offer && (!self.session.is_shared() || self.teamwork.has_opened_offer)
    }

    pub(super) fn put_offer_off(&mut self) {
        self.teamwork.has_opened_offer = false;
    }

    pub(super) fn read_team_keys(&mut self, ui: &mut Ui, cursor: Vec2) {
        let world = self.session.world();
        let me = self.player();
        if ui.pressed(Bind::Ping) {
            self.interaction
                .orders
                .push(Order::Ping(Spot::near(cursor)));
        }
        let others = world.players().iter().filter(|player| player.id != me);
        let is_on_teammate = others
            .map(|player| world.body_of(player.id))
            .any(|body| body.is_alive() && body.pos.is_within(ON_A_TEAMMATE, cursor));
        if is_on_teammate && world.check(me, &Order::PassOrb).is_ok() && ui.pressed(Bind::Orb) {
            self.interaction.orders.push(Order::PassOrb);
        }
    }

    /// One line over the deck, for the most pressing thing.
    pub(super) fn show_team_prompt(&mut self, ui: &mut Ui, field: Rect) {
        let world = self.session.world();
        let me = self.player();
        let row = Rect::around(
            Vec2::new(ui.screen.centre().x, field.bottom() - 110.0),
            600.0,
            34.0,
        );
        let paused_by = self.session.status().and_then(|status| status.paused_by);
        let (words, ink) = if let Some(by) = paused_by {
            let mut room = ui.panel(ui.screen.sized(420.0, 130.0), 20.0);
            let words = ui.say("coop.paused", &[&player_name(world, by)]);
            ui.text(
                room.row(36.0, 10.0),
                &words,
                Style::STRONG.size(18.0).centred(),
            );
            if ui.button("coop.unpause", room, GREEN) {
                self.session.pause_all(me, false);
            }
            return;
        } else if !world.body_of(me).is_alive() {
            (ui.say("coop.you_fell", &[&ui.key_of(Bind::Ping)]), PINK)
        } else if !world.player(me).offers.is_empty() {
            let label = ui.say("coop.offer", &[&ui.key_of(Bind::Offer)]);
            let is_clicked = ui.main_button("coop.offer", row.sized(340.0, row.h), &label, VIOLET);
            self.teamwork.has_opened_offer |=
                is_clicked || (ui.listening && ui.pressed(Bind::Offer));
            return;
        } else if self.teamwork.seconds < KEYS_SHOWN_FOR {
            (
                ui.say(
                    "coop.keys",
                    &[&ui.key_of(Bind::Orb), &ui.key_of(Bind::Ping)],
                ),
                GOLD,
            )
        } else {
            return;
        };
        ui.canvas
            .caption(&words, row.centre() * ui.scale, 16.0 * ui.scale, ink);
    }

    /// None while they are still in the run. Otherwise, where they want to go, if they have said.
    pub(super) fn show_parting(&self, ui: &mut Ui) -> Option<Option<Navigation>> {
        let why = self.session.parting()?.explain(&ui.content().text);
        let words = format!("{why}\n{}", ui.word("coop.replay_kept"));
        let answer = ui.ask(&ui.word("coop.parted"), &words, &[("coop.leave", GREEN)]);
        Some(answer.map(|_| Navigation::Title))
    }

    /// For the pause menu, so that a friend can be asked in later.
    pub(super) fn show_invitation(&self, ui: &mut Ui) {
        if let Some(host) = self.session.host() {
            let words = ui.say("coop.invite", &[&self.address, &host.code]);
            let foot = Vec2::new(ui.screen.centre().x, ui.screen.bottom() - 40.0);
            ui.canvas
                .caption(&words, foot * ui.scale, 17.0 * ui.scale, GOLD);
        }
    }
}
