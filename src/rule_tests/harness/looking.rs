//! Copies the world into views. This is the one place where the tests know how it is laid out.

use super::view::finite;
use super::{
    AsEnemy, AsPlayer, AsStructure, AsSummon, Frame, Game, Seen, SeenCard, SeenHazard, SeenMount,
    SeenOrb, SeenPile, SeenShot, SeenWarning,
};
use crate::base::{BodyId, DT, Id, PlayerId, Ticks, Vec2};
use crate::content::Content;
use crate::sim::{Body, Event, Mount, Outcome, World};

impl Game {
    /// For what no view shows.
    pub fn world(&self) -> &World {
        &self.run.world
    }

    pub fn content(&self) -> &'static Content {
        self.world().content()
    }

    pub fn now(&self) -> Ticks {
        self.world().now()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world().outcome()
    }

    /// Everything that has happened since the start, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> u32 {
        self.events.iter().filter(|event| wanted(event)).count() as u32
    }

    /// How often a power has gone off.
    #[track_caller]
    pub fn casts(&self, name: &str) -> u32 {
        let wanted = self.content().powers.find("power", name).unwrap();
        self.count(|event| matches!(event, Event::Cast { power, .. } if *power == wanted))
    }

    /// How often a module's proc has fired.
    #[track_caller]
    pub fn procs(&self, name: &str) -> u32 {
        let wanted = self.content().modules.find("module", name).unwrap();
        let procs = &self.world().tally().procs;
        let found = procs.iter().find(|(module, _)| *module == wanted);
        found.map_or(0, |&(_, count)| count as u32)
    }

    pub fn kills(&self) -> u64 {
        self.world().tally().kills
    }

    /// By all enemies and bosses together.
    pub fn damage_taken_by_horde(&self) -> f32 {
        finite(self.world().tally().taken_by_horde)
    }

    /// The pieces are numbered in the order in which they were put, and can still be seen when they are dead.
    #[track_caller]
    pub fn tower(&self, index: usize) -> Seen<AsStructure> {
        self.placed_structure(self.staged.towers[index])
    }

    #[track_caller]
    pub fn module(&self, index: usize) -> Seen<AsStructure> {
        self.placed_structure(self.staged.modules[index])
    }

    #[track_caller]
    pub fn wall(&self, index: usize) -> Seen<AsStructure> {
        self.placed_structure(self.staged.walls[index])
    }

    #[track_caller]
    pub fn enemy(&self, index: usize) -> Seen<AsEnemy> {
        let id = self.staged.enemies[index];
        self.see_enemy(id)
            .unwrap_or_else(|| self.with_wounds(self.last_enemies[&id].clone()))
    }

    pub fn towers(&self) -> Vec<Seen<AsStructure>> {
        (0..self.staged.towers.len())
            .map(|index| self.tower(index))
            .collect()
    }

    pub fn modules(&self) -> Vec<Seen<AsStructure>> {
        (0..self.staged.modules.len())
            .map(|index| self.module(index))
            .collect()
    }

    pub fn walls(&self) -> Vec<Seen<AsStructure>> {
        (0..self.staged.walls.len())
            .map(|index| self.wall(index))
            .collect()
    }

    /// Those that were put, dead or alive. A frame's `horde` is those that are on the field.
    pub fn enemies(&self) -> Vec<Seen<AsEnemy>> {
        (0..self.staged.enemies.len())
            .map(|index| self.enemy(index))
            .collect()
    }

    /// For each enemy that was put, whether it has taken damage.
    pub fn hurt(&self) -> Vec<bool> {
        self.enemies()
            .iter()
            .map(|enemy| enemy.damage_taken > 0.0)
            .collect()
    }

    /// The first player.
    pub fn player(&self) -> Seen<AsPlayer> {
        self.see_player(PlayerId(0))
    }

    pub fn players(&self) -> Vec<Seen<AsPlayer>> {
        self.world()
            .players()
            .iter()
            .map(|player| self.see_player(player.id))
            .collect()
    }

    pub fn orb(&self) -> SeenOrb {
        let world = self.world();
        let orb = world.gold_orb();
        SeenOrb {
            at: self.place(orb.pos),
            health: finite(orb.health),
            max_health: finite(orb.max_health),
            damage_taken: finite(world.tally().taken_by_orb),
            carried: world.orb().carrier.is_some(),
            light: finite(world.orb().light),
            aura: finite(world.aura()),
            cracks: world.orb().cracks,
        }
    }

    pub fn frame(&self) -> Frame {
        let world = self.world();
        let mut ids = world.bodies().ids_where(|_| true);
        ids.sort();
        let shots = world.shots().iter().map(|shot| SeenShot {
            power: shot.power.as_str(),
            at: self.place(shot.pos),
            velocity: finite_vector(shot.velocity * (1.0 / DT)),
        });
        let hazards = world.hazards().iter().map(|hazard| SeenHazard {
            power: hazard.launch.power.as_str(),
            at: self.place(hazard.pos),
            aim: self.place(hazard.launch.aim),
            radius: finite(hazard.radius),
            joints: hazard
                .joints
                .iter()
                .map(|&joint| self.place(joint))
                .collect(),
        });
        let warnings = world.pending().iter().map(|pending| SeenWarning {
            power: pending.launch.power.as_str(),
            aim: self.place(pending.launch.aim),
        });
        let loot = world.piles().iter().map(|pile| SeenPile {
            colour: pile.colour,
            count: pile.count,
            light: finite(pile.light),
            at: self.place(pile.pos),
        });
        Frame {
            seconds: self.now().seconds(),
            players: self.players(),
            orb: self.orb(),
            horde: ids.iter().filter_map(|&id| self.see_enemy(id)).collect(),
            summons: ids.iter().filter_map(|&id| self.see_summon(id)).collect(),
            structures: ids
                .iter()
                .filter_map(|&id| self.see_structure(id))
                .collect(),
            shots: shots.collect(),
            hazards: hazards.collect(),
            warnings: warnings.collect(),
            loot: loot.collect(),
            pickups: world
                .pickups()
                .iter()
                .map(|pickup| pickup.thing.clone())
                .collect(),
            ghosts: world.ghosts().len(),
        }
    }

    fn placed_structure(&self, id: BodyId) -> Seen<AsStructure> {
        self.see_structure(id)
            .unwrap_or_else(|| self.with_wounds(self.last_structures[&id].clone()))
    }

    pub(super) fn remember_pieces(&mut self) {
        for id in self.world().bodies().ids_where(|_| true) {
            if let Some(seen) = self.see_structure(id) {
                self.last_structures.insert(id, seen);
            }
            if let Some(seen) = self.see_enemy(id) {
                self.last_enemies.insert(id, seen);
            }
        }
    }

    /// Keeps up with all of a tower, and with only the place and death of the rest, which are many.
    pub(super) fn follow_pieces(&mut self) {
        for &id in &self.staged.towers {
            if let Some(seen) = self.see_structure(id) {
                self.last_structures.insert(id, seen);
            }
        }
        for last in self.last_structures.values_mut() {
            follow(last, &self.run.world, self.origin);
        }
        for last in self.last_enemies.values_mut() {
            follow(last, &self.run.world, self.origin);
        }
    }

    fn see_structure(&self, id: BodyId) -> Option<Seen<AsStructure>> {
        let body = self.world().bodies().get(id)?;
        let structure = body.structure()?;
        let tower = structure.tower.clone().unwrap_or_default();
        let role = AsStructure {
            part: self.content().part(structure.card.part).id,
            power: finite(structure.power()),
            stability: finite(structure.stability()),
            level: tower.level,
            damage_dealt: finite(tower.damage_dealt),
            kills: tower.kills,
            mutations: tower.mutations.iter().copied().map(Id::as_str).collect(),
            offered_mutation: tower.offer.map(Id::as_str),
        };
        Some(self.see(body, role))
    }

    fn see_enemy(&self, id: BodyId) -> Option<Seen<AsEnemy>> {
        let body = self.world().bodies().get(id)?;
        let role = if let Some(fight) = body.boss() {
            AsEnemy {
                boss: Some(fight.boss.as_str()),
                stolen_cards: fight.stolen.len(),
                ..AsEnemy::default()
            }
        } else {
            let enemy = body.enemy()?;
            AsEnemy {
                shape: Some(enemy.shape.as_str()),
                level: enemy.level,
                haul: enemy.haul,
                size_class: enemy.size_class,
                elite: enemy.elite,
                ..AsEnemy::default()
            }
        };
        Some(self.see(body, role))
    }

    fn see_summon(&self, id: BodyId) -> Option<Seen<AsSummon>> {
        let body = self.world().bodies().get(id)?;
        let creature = body.summon()?.creature.as_str();
        Some(self.see(body, AsSummon { creature }))
    }

    fn see_player(&self, id: PlayerId) -> Seen<AsPlayer> {
        let world = self.world();
        let player = world.player(id);
        let cards = player.hand.cards().map(|(_, card)| SeenCard {
            part: self.content().part(card.part).id,
            power: finite(card.power),
            stability: finite(card.stability),
        });
        let role = AsPlayer {
            energy: finite(player.energy),
            dashes: finite(player.motion.dashes),
            gather_speed: finite(world.gather_speed(id)),
            orbs: player.orbs,
            cards: cards.collect(),
            clay: player.clay,
            favour: player.favour,
            wears: player.worn.values().copied().collect(),
            bag: player.bag.clone(),
            boons: player.boons.clone(),
            offer: player.offers.front().map(|offer| offer.choices.clone()),
            form: player.form.map(|form| form.creature.as_str()),
        };
        Seen {
            damage_taken: finite(player.damage_taken),
            ..self.see(world.body_of(id), role)
        }
    }

    fn see<Role>(&self, body: Body, role: Role) -> Seen<Role> {
        let statuses = body
            .statuses()
            .iter()
            .map(|each| (each.status.as_str(), each.stacks));
        self.with_wounds(Seen {
            id: body.id,
            alive: body.is_alive(),
            died_at: None,
            at: self.place(body.pos),
            health: finite(body.health),
            max_health: finite(body.max_health),
            hits_taken: 0,
            damage_taken: 0.0,
            speed: finite(body.speed),
            radius: finite(body.radius),
            side: body.side,
            statuses: statuses.collect(),
            mounts: body
                .mounts()
                .iter()
                .map(|mount| self.see_mount(body, mount))
                .collect(),
            role,
        })
    }

    fn see_mount(&self, body: Body, mount: &Mount) -> SeenMount {
        let numbers = mount.stats(self.content(), body);
        SeenMount {
            power: mount.power.as_str(),
            damage: finite(numbers.damage),
            rate: finite(numbers.rate),
            range: finite(numbers.range),
            turn_speed: finite(numbers.turn_speed),
            attacks: mount.state.attacks,
            angle: finite(mount.state.angle.to_degrees()),
            pivot: finite_vector(mount.state.pivot),
            target: mount.state.target,
        }
    }

    fn with_wounds<Role>(&self, seen: Seen<Role>) -> Seen<Role> {
        let wounds = self.wounds.get(&seen.id).copied().unwrap_or_default();
        Seen {
            hits_taken: wounds.hits,
            damage_taken: finite(wounds.damage),
            ..seen
        }
    }

    fn place(&self, on_map: Vec2) -> Vec2 {
        finite_vector(on_map - self.origin)
    }
}

fn follow<Role>(last: &mut Seen<Role>, world: &World, origin: Vec2) {
    if let Some(body) = world.bodies().get(last.id) {
        last.at = finite_vector(body.pos - origin);
    } else if last.died_at.is_none() {
        last.alive = false;
        last.health = 0.0;
        last.died_at = Some(world.now().seconds());
    }
}

fn finite_vector(vector: Vec2) -> Vec2 {
    Vec2::new(finite(vector.x), finite(vector.y))
}
