//! Everything that the outside may ask of a world.

use crate::base::Vec2;
use crate::base::{BodyId, Id, PlayerId, Ticks, Tile};
use crate::content::{Boss, Content, Difficulty, Orbs, Part, Rules, Script};
use crate::content::{CrackRules, LightRules, OwnFireRules};
use crate::sim::economy::forge::Forecast;
use crate::sim::economy::gathering::pickup_reach;
use crate::sim::economy::purse::check_price;
use crate::sim::enemies::lineup::{Arrival, boss_lineup, is_last_boss};
use crate::sim::enemies::waves::{Wave, coming_waves};
use crate::sim::field::crowds::Crowds;
use crate::sim::field::obstacles::Obstacles;
use crate::sim::hero::movement::foresee_walk;
use crate::sim::model::attacks::{Hazard, Pending, Shot};
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, OwnedBody};
use crate::sim::model::command::Order;
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::loot::{Pickup, Pile};
use crate::sim::model::mount::Mount;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Player;
use crate::sim::model::refusal::{Refusal, Verdict};
use crate::sim::model::setup::{Outcome, Setup};
use crate::sim::model::site::Site;
use crate::sim::model::source::Source;
use crate::sim::model::structure::Structure;
use crate::sim::model::tally::Tally;
use crate::sim::model::terrain::Terrain;
use crate::sim::sites::deposits::gather_speed;
use crate::sim::towers::neighbours::{modules_feeding, towers_served};
use crate::sim::towers::outfit::preview_structure;
use crate::sim::world::World;
use std::sync::Arc;

impl World {
    pub fn content(&self) -> &'static Content {
        self.content
    }

    pub fn rules(&self) -> &'static Rules {
        &self.content.rules
    }

    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    pub fn difficulty(&self) -> &'static Difficulty {
        self.context().difficulty
    }

    pub fn now(&self) -> Ticks {
        self.state.now
    }

    pub fn round(&self) -> u32 {
        self.context().round()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// What has happened since they were last taken.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn clear_events(&mut self) {
        self.events.clear();
    }

    // The field.

    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.field.terrain
    }

    pub fn obstacles(&self) -> &Obstacles {
        &self.field.obstacles
    }

    pub fn crowds(&self) -> &Crowds {
        &self.field.crowds
    }

    pub fn bodies(&self) -> &Bodies {
        &self.state.bodies
    }

    pub fn sites(&self) -> &[Site] {
        &self.state.sites
    }

    pub fn piles(&self) -> &[Pile] {
        &self.state.loot.piles
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.state.loot.pickups
    }

    pub fn director(&self) -> &Director {
        &self.state.director
    }

    /// What the trees are about to send, soonest first.
    pub fn waves(&self) -> Vec<Wave> {
        coming_waves(&self.state.director)
    }

    pub fn bosses(&self) -> impl Iterator<Item = Body<'_>> + Clone {
        let ids = self.field.crowds.bosses.iter();
        ids.filter_map(|&id| self.state.bodies.living(id))
    }

    /// The first boss of a round that is still to come.
    pub fn next_boss(&self) -> Option<Arrival> {
        if !self.state.setup.has_director() {
            return None;
        }
        let mut lineup = boss_lineup(self.content, self.state.setup.seed).into_iter();
        lineup.find(|arrival| arrival.round > self.round())
    }

    /// Every boss of the run, in the order that they come.
    pub fn boss_arrivals(&self) -> Vec<Arrival> {
        boss_lineup(self.content, self.state.setup.seed)
    }

    /// Whether killing it wins this run.
    pub fn is_last_boss(&self, boss: Id<Boss>) -> bool {
        is_last_boss(self.context(), boss)
    }

    // Attacks.

    pub fn shots(&self) -> &[Shot] {
        &self.state.attacks.shots
    }

    pub fn hazards(&self) -> &[Hazard] {
        &self.state.attacks.hazards
    }

    pub fn pending(&self) -> &[Pending] {
        &self.state.attacks.pending
    }

    pub fn source_of(&self, body: Body, mount: Option<&Mount>) -> Source {
        self.view().source_of(body, mount)
    }

    pub fn stopped_scripts(&self) -> &[Id<Script>] {
        &self.state.scripts.stopped
    }

    // Players and the gold orb.

    pub fn players(&self) -> &[Player] {
        self.state.players.all()
    }

    pub fn player(&self, id: PlayerId) -> &Player {
        &self.state.players[id]
    }

    pub fn body_of(&self, id: PlayerId) -> Body<'_> {
        self.view().body_of(id)
    }

    pub fn orb(&self) -> &GoldOrb {
        &self.state.orb
    }

    pub fn gold_orb(&self) -> Body<'_> {
        self.view().gold_orb()
    }

    /// Attacks a second, and specials a second.
    #[cfg(test)]
    pub fn weapon_rates(&self, id: PlayerId) -> (f32, f32) {
        crate::sim::hero::weapon::weapon_rates(self.view(), id)
    }

    /// The radius of the orb's aura as it is now.
    pub fn aura(&self) -> f32 {
        self.view().aura()
    }

    /// The radius round the orb in which players are spared their own side's fire, while there is one.
    pub fn hearth(&self) -> Option<f32> {
        self.view().hearth()
    }

    /// See `movement::foresee_walk`.
    pub fn foresee_walk(&self, id: PlayerId, orders: &[(Ticks, &Order)], ticks: Ticks) -> Vec2 {
        foresee_walk(self.view(), id, orders, ticks)
    }

    pub fn is_at_hearth(&self, id: PlayerId) -> bool {
        self.view().is_at_hearth(id)
    }

    /// The middle of the towers, or the orb's place if none stands.
    pub fn home(&self) -> Vec2 {
        self.view().home()
    }

    /// The rules of the light, unless it is steady.
    pub fn light_rules(&self) -> Option<&'static LightRules> {
        self.context().light_rules()
    }

    /// The rules that announce a player's own fire, unless this is a set piece without them.
    pub fn own_fire_rules(&self) -> Option<&'static OwnFireRules> {
        self.context().own_fire_rules()
    }

    /// The rules of cracks, unless the orb simply breaks.
    pub fn crack_rules(&self) -> Option<&'static CrackRules> {
        self.context().crack_rules()
    }

    /// How far off a player draws orbs in from.
    pub fn pickup_reach(&self, id: PlayerId) -> f32 {
        pickup_reach(self.view(), id)
    }

    pub fn gather_speed(&self, id: PlayerId) -> f32 {
        gather_speed(self.view(), id)
    }

    pub fn check_price(&self, id: PlayerId, price: Orbs) -> Verdict {
        check_price(self.view(), id, price)
    }

    // The forge.

    /// The recipes of this run.
    pub fn book(&self) -> &[Part] {
        &self.state.forge.book
    }

    pub fn knows(&self, id: PlayerId, part: Part) -> bool {
        self.player(id).knows(self.content, part)
    }

    pub fn forecast(&self, id: PlayerId, mix: Orbs) -> Result<Forecast, Refusal> {
        self.state
            .forge
            .forecast(self.context(), self.player(id), mix)
    }

    pub fn suggested_mix(&self, id: PlayerId, part: Part, power: u32) -> Option<Orbs> {
        self.state
            .forge
            .suggested_mix(self.content, self.player(id), part, power)
    }

    // Structures.

    pub fn structures(&self) -> impl Iterator<Item = (Body<'_>, &Structure)> + Clone {
        self.view().structures()
    }

    pub fn structure_at(&self, tile: Tile) -> Option<(Body<'_>, &Structure)> {
        self.view().structure_at(tile)
    }

    pub fn ghosts(&self) -> &[Structure] {
        &self.state.ghosts
    }

    pub fn ghost_at(&self, tile: Tile) -> Option<&Structure> {
        self.ghosts().iter().find(|ghost| ghost.covers(tile))
    }

    /// The modules with a tile in a tower's reach.
    pub fn neighbours(&self, tower: &Structure) -> Vec<&Structure> {
        modules_feeding(self.view(), tower)
    }

    pub fn towers_served(&self, module: &Structure) -> Vec<BodyId> {
        towers_served(self.view(), module)
    }

    /// A body for a structure as it would be among these neighbours.
    pub fn preview(&self, structure: &Structure, neighbours: &[&Structure]) -> OwnedBody {
        preview_structure(self.view(), structure, neighbours)
    }
}
