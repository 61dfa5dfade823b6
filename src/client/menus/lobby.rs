//! Where a team gathers: the run's set-up, who is in, a guest's choice of keeper, and how friends can join.

use super::option::Tile;
use crate::base::PlayerId;
use crate::client::art::{BLACK, CYAN, DIM, EDGE, GOLD, GREEN, RED, Rect, WHITE};
use crate::client::keeper_figure::KeeperFigure;
use crate::client::navigation::Navigation;
use crate::client::play::Game;
use crate::client::shell::Shell;
use crate::client::symbols::seat_ink;
use crate::client::ui::{Style, Ui};
use crate::client::wording::player_name;
use crate::content::Unlock;
use crate::runner::net::{Host, JoinCode};
use crate::runner::{OwnRun, Session};
use crate::sim::{MOST_KEEPERS, PlayerSetup, World};
use crate::store::Claim;
use std::net::SocketAddr;

pub struct Lobby {
    pub session: Session,
    claims: Vec<Claim>,
    /// Where friends can reach a host.
    address: String,
    /// What a guest means to play, until they ask for a seat.
    choice: Option<PlayerSetup>,
    first_rows: [usize; 2],
}

impl Lobby {
    /// The run is begun only once it is known that the port is free.
    pub fn host(
        shell: &Shell,
        run: impl FnOnce() -> Result<OwnRun, String>,
    ) -> Result<Lobby, String> {
        let host = Host::listen(shell.listen, JoinCode::random())?;
        let OwnRun { run, claims } = run()?;
        Ok(Lobby {
            address: address_for_friends(host.address).to_string(),
            session: Session::hosted(run, host),
            claims,
            choice: None,
            first_rows: [0; 2],
        })
    }

    pub fn visit(shell: &Shell, session: Session) -> Lobby {
        let content = session.world().content();
        let profile = &shell.profile.value;
        let choice = PlayerSetup {
            name: PlayerSetup::tidy_name(&shell.typed.name),
            runes: profile.runes_in(content),
            recipes: profile.progress.recipes(content),
            ..PlayerSetup::new(content)
        };
        Lobby {
            session,
            claims: Vec::new(),
            address: String::new(),
            choice: Some(choice),
            first_rows: [0; 2],
        }
    }

    pub fn into_game(self) -> Game {
        let seat = self.session.given_seat().unwrap_or_default();
        let mut game = Game::join(self.session, seat).holding(self.claims);
        game.address = self.address;
        game
    }

    pub fn frame(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Navigation> {
        self.session.advance(ui.dt);
        self.session.take_events();
        ui.canvas.use_content(self.session.world().content());
        ui.canvas.fill(ui.screen.scaled(ui.scale), BLACK);
        let Some(mut room) = ui.sheet("coop.lobby", 1180.0, 640.0) else {
            return Some(Navigation::Title);
        };
        run_in_a_line(ui, self.session.world(), room.row(24.0, 10.0));
        for (place, cell) in room
            .row(250.0, 16.0)
            .grid(MOST_KEEPERS, 250.0, 12.0)
            .take(MOST_KEEPERS)
            .enumerate()
        {
            seat(ui, self.session.world(), PlayerId(place as u8), cell);
        }
        if let Some(why) = self.session.parting() {
            let words = why.explain(&shell.content.text);
            ui.paragraph(
                &mut room,
                &words,
                Style::STRONG.size(18.0).ink(RED).centred(),
            );
            return None;
        }
        let button = room.cut_bottom(48.0).cut_right(320.0);
        let is_seated = self.session.host().is_some() || self.session.given_seat().is_some();
        if is_seated && self.session.status().is_some_and(|status| status.has_begun) {
            return Some(Navigation::Enter);
        }
        if self.session.host().is_some() {
            return self.invite(ui, room, button);
        }
        if self.choice.is_some() {
            self.choose(ui, shell, room, button);
        } else {
            let key = if is_seated {
                "coop.waiting"
            } else {
                "coop.seating"
            };
            ui.label(room, key, Style::STRONG.size(20.0).centred());
        }
        None
    }

    fn invite(&mut self, ui: &mut Ui, mut room: Rect, button: Rect) -> Option<Navigation> {
        let host = self.session.host()?;
        let code = host.code.to_string();
        let reach = ui.say("coop.reach", &[&host.address.port()]);
        ui.label(room.row(24.0, 4.0), "coop.tell", Style::BODY.size(15.0));
        let [address_cell, code_cell, copy] = room.row(64.0, 14.0).columns(14.0);
        for (key, value, mut cell) in [
            ("coop.address", &self.address, address_cell),
            ("coop.code", &code, code_cell),
        ] {
            ui.label(cell.cut_top(18.0), key, Style::SMALL);
            ui.text(cell, value, Style::TITLE.size(32.0).ink(GOLD));
        }
        let copies = ui.button("coop.copy", copy.sized(copy.w, 42.0), CYAN);
        let words = format!("{reach}\n{}", ui.word("coop.late"));
        ui.paragraph(&mut room, &words, Style::BODY);
        ui.prefer("coop.begin");
        if ui.main_button("coop.begin", button, &ui.word("coop.begin"), GREEN) {
            self.session.begin();
        }
        copies.then(|| Navigation::CopyCode(format!("{} {code}", self.address)))
    }

    fn choose(&mut self, ui: &mut Ui, shell: &Shell, mut room: Rect, button: Rect) {
        let content = self.session.world().content();
        let Some(choice) = &mut self.choice else {
            return;
        };
        let progress = &shell.profile.value.progress;
        let keepers: Vec<_> = content.keepers.iter().collect();
        ui.label(room.cut_top(20.0), "new_run.keeper", Style::SMALL);
        for (place, cell) in ui.scrolling(
            room.row(52.0, 4.0),
            keepers.len(),
            (6, 44.0),
            &mut self.first_rows[0],
        ) {
            let (id, keeper) = keepers[place];
            let tile = Tile {
                key: format!("keeper.{id}"),
                name: &keeper.name,
                look: Some(keeper.look),
                is_chosen: choice.keeper == Some(id),
                lock: progress.lock_on(content, Unlock::Keeper(id)),
            };
            if tile.show(ui, cell) {
                choice.keeper = Some(id);
            }
            ui.tooltip(cell, &keeper.name, || keeper.about.clone(), WHITE);
        }
        let decks: Vec<_> = content.decks.iter().collect();
        ui.label(room.cut_top(20.0), "new_run.deck", Style::SMALL);
        for (place, cell) in ui.scrolling(
            room.row(52.0, 4.0),
            decks.len(),
            (6, 44.0),
            &mut self.first_rows[1],
        ) {
            let (id, deck) = decks[place];
            let tile = Tile {
                key: format!("deck.{id}"),
                name: &deck.name,
                look: None,
                is_chosen: choice.deck == id,
                lock: None,
            };
            if tile.show(ui, cell) {
                choice.deck = id;
            }
            ui.tooltip(cell, &deck.name, || content.describe(1.0).deck(deck), WHITE);
        }
        ui.prefer("coop.take_seat");
        if ui.main_button("coop.take_seat", button, &ui.word("coop.take_seat"), GREEN)
            && let (Some(choice), Some(guest)) = (self.choice.take(), self.session.guest_mut())
        {
            guest.join(choice);
        }
    }
}

fn run_in_a_line(ui: &mut Ui, world: &World, row: Rect) {
    let content = world.content();
    let setup = world.setup();
    let mut names: Vec<_> = setup
        .run_mode
        .iter()
        .map(|&mode| content[mode].name.clone())
        .collect();
    names.extend(world.land().map(|land| land.name.clone()));
    names.push(world.difficulty().name.clone());
    names.extend(setup.oaths.iter().map(|&oath| content[oath].name.clone()));
    names.extend((world.round() > 1).then(|| ui.say("coop.round", &[&world.round()])));
    ui.text(row, &names.join("  ·  "), Style::BODY.size(16.0));
}

fn seat(ui: &mut Ui, world: &World, id: PlayerId, cell: Rect) {
    let Some(player) = world.players().get(id.index()) else {
        ui.frame(cell, 10.0, EDGE, false);
        return ui.label(cell, "coop.empty_seat", Style::BODY.ink(DIM).centred());
    };
    let content = world.content();
    let ink = if player.is_away { DIM } else { seat_ink(id) };
    ui.frame(cell, 10.0, ink, false);
    let mut inside = cell.inset(14.0);
    let role = inside.cut_top(16.0);
    if player.is_away || id == PlayerId(0) {
        ui.label(
            role,
            if player.is_away {
                "coop.away"
            } else {
                "coop.host"
            },
            Style::SMALL.centred(),
        );
    }
    let middle = inside.cut_top(140.0).at(0.5, 0.55) * ui.scale;
    ui.canvas.glow(middle, 120.0 * ui.scale, ink.fade(0.22));
    KeeperFigure::of(content, player).draw(ui.canvas, middle, 54.0 * ui.scale);
    ui.text(
        inside.cut_top(34.0),
        &player_name(world, id),
        Style::TITLE.ink(ink).centred(),
    );
    if let Some(keeper) = player.keeper {
        ui.text(inside, &content[keeper].name, Style::BODY.centred());
    }
}

/// A host that listens everywhere is reached by this machine's address on its network.
fn address_for_friends(listening: SocketAddr) -> SocketAddr {
    if !listening.ip().is_unspecified() {
        return listening;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let best = interfaces
        .iter()
        .min_by_key(|each| (each.is_loopback(), each.ip().is_ipv6()));
    best.map_or(listening, |interface| {
        SocketAddr::new(interface.ip(), listening.port())
    })
}
