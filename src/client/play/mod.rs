//! One player's seat in a session: a frame asks for a pace, shows what happened, and sends their orders.

mod attempt;
mod controls;
mod dummies;
mod earnings;
mod ghosts;
mod messages;
mod overlay;
mod placing;
mod pointing;
mod preview;
mod printed;
mod reload;
mod team;
mod tutor;

use crate::base::{Id, PlayerId, Vec2};
use crate::client::art::{CYAN, Rect};
use crate::client::hud::{self, Inspector, Layout, Minimap};
use crate::client::input::{self, Bind};
use crate::client::interaction::{Interaction, Panel, is_shown_to, player_or_first};
use crate::client::navigation::{Navigation, SandboxSource};
use crate::client::notices::Notices;
use crate::client::panels::{self, Forge, GearPanel, RunEnd, SandboxPanel};
use crate::client::scene::{BossMoment, View};
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::content::{Content, Part, Trial};
use crate::runner::trial::scenario_of;
use crate::runner::{Occupant, OwnRun, Run, Session};
use crate::sim::{Controls, Event, Order, Outcome};
use crate::store::{Claim, PanelTime};
use attempt::Attempt;
use controls::Steering;
use dummies::DummyMeters;
use earnings::Earnings;
use messages::RefusalMessage;
use placing::Placing;
use pointing::Pointing;
use preview::Preview;
use reload::Watcher;
use tutor::Tutor;

/// The pace of time while the player is placing something or reading a panel.
const SLOW_PACE: f32 = 0.25;
/// The side of the square, in tiles, in which the cursor brings up a site's tooltip.
const SITE_TOOLTIP_TILES: f32 = 1.2;

pub struct Game {
    pub session: Session,
    pub view: View,
    interaction: Interaction,
    steering: Steering,
    pointing: Pointing,
    placing: Placing,
    inspector: Inspector,
    minimap: Minimap,
    refusal: RefusalMessage,
    dummies: DummyMeters,
    printed: printed::Printed,
    tutor: Tutor,
    forge: Forge,
    gear: GearPanel,
    sandbox: SandboxPanel,
    /// Only a sandbox has one.
    watcher: Option<Watcher>,
    end: Option<RunEnd>,
    /// It was over when it was joined, so the history has had its chance.
    was_over: bool,
    claims: Vec<Claim>,
    earnings: Earnings,
    /// It was begun with no choices, by someone who has never played.
    pub is_first_run: bool,
    teamwork: team::Teamwork,
    /// Where friends can reach a host.
    pub address: String,
    /// Only a trial has one.
    attempt: Option<Attempt>,
}

impl Game {
    /// Takes a seat in a session: `player`'s, or the first if the run has no such player.
    pub fn join(mut session: Session, player: PlayerId) -> Game {
        let player = player_or_first(session.world(), player);
        session.seat(player, Occupant::Window);
        let mut view = View::new(player);
        view.camera.centre = session.world().body_of(player).pos;
        Game {
            view,
            interaction: Interaction::new(player),
            steering: Steering::default(),
            pointing: Pointing::default(),
            placing: Placing::default(),
            inspector: Inspector::default(),
            minimap: Minimap::of(session.world().terrain()),
            refusal: RefusalMessage::default(),
            dummies: DummyMeters::default(),
            printed: printed::Printed::default(),
            tutor: Tutor::default(),
            forge: Forge::default(),
            gear: GearPanel::default(),
            sandbox: SandboxPanel::default(),
            watcher: None,
            end: None,
            was_over: session.world().outcome().is_some(),
            claims: Vec::new(),
            earnings: Earnings::new(session.world()),
            is_first_run: false,
            teamwork: team::Teamwork::default(),
            address: String::new(),
            attempt: None,
            session,
        }
    }

    pub fn start(OwnRun { run, claims }: OwnRun, player: PlayerId) -> Game {
        Game::join(Session::new(run), player).holding(claims)
    }

    pub fn holding(mut self, claims: Vec<Claim>) -> Game {
        self.claims = claims;
        self
    }

    /// A scenario, as a sandbox that reloads when its files change.
    pub fn sandbox(shell: &Shell, source: SandboxSource, player: PlayerId) -> Result<Game, String> {
        let scenario = source.scenario(shell.content)?;
        let (world, script) = scenario.stage(shell.content, true)?;
        let mut game = Game::join(Session::scripted(Run::unrecorded(world), script), player);
        game.watcher = Some(Watcher::new(shell, source, scenario));
        Ok(game)
    }

    pub fn attempt(
        content: &'static Content,
        trial: Id<Trial>,
        player: PlayerId,
    ) -> Result<Game, String> {
        let scenario = scenario_of(content, trial)?;
        let (world, script) = scenario.stage(content, false)?;
        let mut game = Game::join(Session::scripted(Run::unrecorded(world), script), player);
        game.attempt = Some(Attempt::new(trial, scenario.seconds.ticks()));
        Ok(game)
    }

    pub fn trial(&self) -> Option<Id<Trial>> {
        self.attempt.as_ref().map(|attempt| attempt.trial)
    }

    /// A run that is joined partway waits until the player is ready.
    pub fn paused(mut self) -> Game {
        self.interaction.panel = Some(Panel::Pause);
        self
    }

    pub fn player(&self) -> PlayerId {
        self.interaction.player
    }

    pub fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        self.reload(ui, shell);
        ui.canvas.use_content(self.session.world().content());
        if ui.input.lost_focus && ui.settings.pause_unfocused && !self.session.is_shared() {
            self.interaction.panel.get_or_insert(Panel::Pause);
        }
        if ui.input.pad.was_pulled {
            self.interaction.panel = Some(Panel::Pause);
            let detail = ui.word("trouble.pad_pulled_how");
            shell.notices.trouble(ui, "trouble.pad_pulled", detail);
        }
        self.session
            .request_pace(self.player(), self.wanted_pace(ui));
        let elapsed = self.session.advance(ui.dt);
        if self.session.is_shared() {
            self.follow_team(ui);
        }
        self.handle_events(ui, shell);
        self.note_progress(ui, shell);

        let world = self.session.world();
        let player = self.player();
        let lag = self.session.lag();
        self.view.follow_player(world, lag, ui.dt);
        let has_overlay = self.interaction.panel.is_some()
            || self.end.is_some()
            || self.attempt.as_ref().is_some_and(Attempt::is_over)
            || self.session.parting().is_some()
            || self.shows_offer();
        let is_on_field = ui.listening && !has_overlay;
        let layout = Layout::of(ui.screen);
        let camera = &self.view.camera;
        let cursor = if is_on_field {
            let body = world.body_of(player);
            let shown_at = body.pos - body.stride * lag + self.view.lead;
            self.pointing
                .cursor(ui, &self.interaction, camera, shown_at, layout.field)
        } else {
            camera.to_world(ui.input.pointer)
        };
        let preview = self.placing.look_ahead(world, &self.interaction, cursor);
        let subject = self.inspector.subject(world, &self.interaction);
        self.view.draw(ui, world, lag, elapsed, |painter| {
            if self.interaction.held.is_some() {
                preview::draw_build_range(painter);
                self.placing.draw_hints(painter);
            }
            if let Some(preview) = &preview {
                preview.draw(painter);
            } else if let Some(body) = subject {
                preview::draw_selection(painter, body);
            }
        });

        let camera = &self.view.camera;
        preview::show_labels(ui, world, camera, &self.interaction, preview.as_ref());
        if is_on_field {
            self.pointing.draw(ui, &self.view.camera);
        }

        // Under an overlay the HUD is drawn, but takes no input.
        let was_listening = ui.listening;
        ui.listening = is_on_field;
        self.show_hud(ui, &layout, preview.as_ref(), &mut shell.notices);
        if ui.listening {
            if self.session.is_shared() {
                self.show_team_prompt(ui, layout.field);
                self.read_team_keys(ui, cursor);
            }
            self.show_guidance(ui, shell, &layout);
            self.read_field_input(ui, cursor, preview.as_ref());
        }
        ui.listening = was_listening;

        self.show_headings(ui, &layout);
        if is_on_field {
            self.tutor.point(ui, &self.view.camera);
        }

        let next = self.show_overlay(ui, shell);
        self.refusal.show(ui);
        self.send_orders(ui, cursor);
        next
    }

    fn is_slowed(&self, ui: &Ui) -> bool {
        let is_absorbed = self.interaction.held.is_some()
            || self.interaction.pinned.is_some()
            || self.pointing.mode() != input::Mode::Field;
        ui.settings.slow_while_placing
            && is_absorbed
            && self.watcher.is_none()
            && !self.session.is_shared()
    }

    /// The horde would overrun someone who stands and reads, so until their first tower is up, time moves only as they do.
    fn waits_for_beginner(&self) -> bool {
        let player = self.session.world().player(self.player());
        let is_still = player.controls.walk == (0, 0) && player.motion.dash.is_none();
        self.is_first_run && self.tutor.is_at_the_start() && is_still
    }

    /// The game seconds to a real second that this player would like.
    fn wanted_pace(&self, ui: &Ui) -> f32 {
        if self.session.is_shared() {
            return 1.0;
        }
        let pace = match (self.interaction.panel, ui.settings.time_in_panels) {
            // A menu is open over the run.
            _ if !ui.listening || self.waits_for_beginner() => 0.0,
            _ if self.attempt.as_ref().is_some_and(Attempt::holds_time) => 0.0,
            (Some(Panel::Pause), _) | (Some(_), PanelTime::Stop) => 0.0,
            (Some(_), PanelTime::Slow) => SLOW_PACE,
            _ if self.is_slowed(ui) || self.tutor.slows_time() => SLOW_PACE,
            _ => 1.0,
        };
        pace * self.view.pace() * ui.settings.game_speed.clamp(50, 200) as f32 / 100.0
    }

    fn handle_events(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let player = self.player();
        let mut events = self.session.take_events();
        events.retain(|event| is_shown_to(event, player));
        let world = self.session.world();
        self.view.on_events(ui, world, &events);
        for event in &events {
            shell.notices.on_event(ui, world, event);
            self.dummies.on_event(world, event);
            self.printed.on_event(event);
            self.tutor.on_event(world, player, event);
            self.forge.on_event(event);
            if let Event::Refused(_, why) = event {
                self.refusal = RefusalMessage::new(why.explain(&world.content().text));
            }
        }
    }

    /// Keeps the profile up to date with what was earned and with the run's end.
    fn note_progress(&mut self, ui: &Ui, shell: &mut Shell) {
        let world = self.session.world();
        if let Some(attempt) = &mut self.attempt {
            return attempt.watch(ui, world, shell);
        }
        self.earnings.watch(ui, world, shell);
        if let Some(recorder) = &self.session.run().recorder
            && let Some(trouble) = recorder.trouble()
        {
            shell.notices.trouble(ui, "trouble.saving", trouble);
        }
        match (world.outcome(), &mut self.end) {
            (None, _) => {
                self.end = None;
                self.was_over = false;
            }
            (Some(_), Some(end)) => {
                end.age += ui.dt;
                end.can_go_on &= self.session.parting().is_none();
            }
            (Some(outcome), None) => {
                self.earnings.so_far.best_before = shell.profile.value.progress.best_like(world);
                if !self.was_over {
                    shell.note_in_history(ui, world, self.player(), outcome);
                }
                self.interaction.panel = None;
                let replay = self.session.flush().and_then(Result::ok);
                let can_go_on = outcome == Outcome::Won;
                // A team that may play on would lose whoever went off to watch.
                let must_stay = can_go_on && self.session.is_shared();
                self.end = Some(RunEnd {
                    outcome,
                    can_go_on,
                    replay: if must_stay { None } else { replay },
                    age: 0.0,
                });
            }
        }
    }

    fn show_hud(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        preview: Option<&Preview>,
        notices: &mut Notices,
    ) {
        let world = self.session.world();
        let player = self.player();
        let interaction = &mut self.interaction;
        let camera = &self.view.camera;
        self.dummies.show(ui, world, camera);
        self.printed.show(ui, layout.field);
        match &mut self.attempt {
            Some(attempt) => attempt.show_brief(ui, world, layout.field),
            None => hud::forecast(ui, world, layout.forecast),
        }
        let mut marks = hud::team_marks(world, &self.view);
        marks.extend(hud::waymarks(world));
        let passing = [notices.extent, self.inspector.extent];
        hud::edge_arrows(ui, world, &marks, camera, layout, passing);
        hud::banners(ui, world, &self.view, layout.under_bosses(world));
        hud::vitals(ui, world, player, layout.vitals, &mut interaction.orders);
        hud::deck(ui, world, layout.deck, interaction);
        self.minimap
            .show(ui, world, &marks, layout.minimap, world.body_of(player).pos);
        let sheet = preview.map(|preview| &preview.sheet);
        self.inspector
            .show(ui, world, layout, camera, sheet, interaction);
        if BossMoment::of(world).is_some() {
            notices.hush();
        }
        if self.inspector.is_on_the_left() {
            notices.make_way();
        }
    }

    /// The tutor's line, and the tooltips of the sites on the field.
    fn show_guidance(&mut self, ui: &mut Ui, shell: &mut Shell, layout: &Layout) {
        let world = self.session.world();
        self.tutor.show(
            ui,
            world,
            shell,
            &self.view,
            &self.interaction,
            layout.under_bosses(world),
        );
        let is_busy = self.interaction.held.is_some()
            || ui.holds(Bind::Attack)
            || ui.input.mode.has_focus()
            || (ui.uses_pad() && ui.input.mode == input::Mode::Field);
        if !is_busy && !ui.is_covered {
            let camera = &self.view.camera;
            let scale = ui.scale;
            let side = SITE_TOOLTIP_TILES * camera.tile / scale;
            ghosts::show_price(ui, world, self.player(), camera);
            panels::name_sites(ui, world, |pos| {
                Rect::around(camera.to_screen(pos) * (1.0 / scale), side, side)
            });
        }
    }

    /// The top bar, and a sandbox's caption. Their tooltips work under an overlay too.
    fn show_headings(&self, ui: &mut Ui, layout: &Layout) {
        let world = self.session.world();
        let has_panel = self.interaction.panel.is_some();
        let shows_slowed = !has_panel && self.is_slowed(ui);
        hud::top_bar(ui, world, self.player(), layout.top, shows_slowed);
        if !has_panel && self.waits_for_beginner() {
            let foot = Vec2::new(ui.screen.centre().x, layout.field.bottom() - 90.0);
            let words = ui.word("lesson.time_waits");
            ui.canvas
                .caption(&words, foot * ui.scale, 16.0 * ui.scale, CYAN);
        }
        if !has_panel && let Some(watcher) = &self.watcher {
            watcher.show_caption(ui, layout.under_bosses(world));
        }
    }

    /// Whatever input the interface did not take.
    fn read_field_input(&mut self, ui: &mut Ui, cursor: Vec2, preview: Option<&Preview>) {
        let world = self.session.world();
        let interaction = &mut self.interaction;
        self.view
            .camera
            .zoom_by(if ui.is_covered { 0.0 } else { ui.input.wheel });
        self.inspector.track_cursor(ui, world, cursor, interaction);
        let subject = self.inspector.subject(world, interaction);
        self.pointing
            .read_input(ui, interaction, subject.map(|body| body.id));
        ui.mode = self.pointing.mode();
        controls::read_escape(ui, interaction);
        self.placing
            .read_input(ui, world, cursor, preview, interaction);
        self.steering.read_attack_buttons(ui);
        controls::read_shortcuts(ui, world, &self.inspector, interaction);
    }

    fn send_orders(&mut self, ui: &Ui, cursor: Vec2) {
        let player = self.player();
        if self.end.is_none() {
            let world = self.session.world();
            let old = self.session.controls_of(player);
            let new = if ui.listening && self.interaction.panel.is_none() {
                self.steering.controls(ui, cursor)
            } else {
                Controls {
                    aim: old.aim,
                    ..Controls::default()
                }
            };
            if let Some(order) = self.steering.order(old, new, world.now())
                && (!self.session.is_shared()
                    || self.steering.is_worth_sending(old, &order, world.now()))
            {
                self.session.send(player, order);
            }
        }
        for order in self.interaction.orders.drain(..) {
            self.session.send(player, order);
        }
        self.session.apply_queue();
        for answer in self.session.take_answers(player) {
            if answer.verdict.is_ok() && uses_up_what_is_held(&answer.order) {
                self.interaction.held = None;
            }
        }
    }

    /// Brings the replay and the autosave up to now, before the run is left. It fails if the run would be lost.
    /// A replay that cannot be written has been told of already, and trying again would not mend it.
    pub fn suspend(&mut self) -> Result<(), String> {
        // A run that has ended was written out then, if it could be.
        if self.end.is_none() || self.last_save().is_err() {
            self.session.flush();
        }
        self.last_save()
    }

    fn last_save(&self) -> Result<(), String> {
        match &self.session.run().recorder {
            Some(recorder) => recorder.wait_for_save().map(drop),
            None => Ok(()),
        }
    }
}

/// Walls, modules and tools stay in hand, so that several can be placed in a row.
fn uses_up_what_is_held(order: &Order) -> bool {
    matches!(
        order,
        Order::Play(..) | Order::Buy(Part::Base(_) | Part::Head(_), _)
    )
}
