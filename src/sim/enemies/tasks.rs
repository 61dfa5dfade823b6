//! A boss's tasks: the ward that goes up, the rings that are laid, and what counts as doing the job in each.

use crate::base::{BodyId, DT, Id, Ticks, Vec2};
use crate::content::{BossRules, Delivery, DistanceRange, Goal, Task, Tiles};
use crate::sim::combat::Combat;
use crate::sim::enemies::boss::{call_off_moves, change_ordeal};
use crate::sim::enemies::interludes::begin_to_die;
use crate::sim::enemies::rifts::open_ground;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::event::Event;
use crate::sim::model::ordeal::{TaskRing, TaskUnderWay};
use std::f32::consts::TAU;

/// Health this near to a floor, as a share, has reached it.
const TOLERANCE: f32 = 1e-4;
/// A new ring takes this long to open, which gives a boss that recoils the time to get clear.
const OPENING: Ticks = Ticks(45);
/// A tower further than this from the middle of the others is an outpost, and rings are not laid beyond it.
const WIDEST_BASE: f32 = 9.0;
/// Each ring is laid this many radians round the base from the orb, at the least and the most.
const LEAST_TURN: f32 = 1.0;
const MOST_TURN: f32 = 2.0;
/// How long a snared charge leaves the boss standing.
const SNARED: Ticks = Ticks(60);

pub(super) fn tend_tasks(combat: &mut Combat, rules: &BossRules, id: BodyId) {
    let body = combat.bodies.body(id);
    let Some(ordeal) = body.ordeal() else {
        return;
    };
    if let Some(under_way) = ordeal.task.clone() {
        return carry_on(combat, rules, id, under_way);
    }
    if body.health_share() <= ordeal.floor(combat.content()) + TOLERANCE {
        match ordeal.next_task {
            Some(task) => begin_task(combat, id, task),
            None => begin_to_die(combat, rules, id),
        }
    } else if ordeal.is_bleeding {
        drain(combat, id, rules.bleeds.0 * DT);
    }
}

fn begin_task(combat: &mut Combat, id: BodyId, due: Id<Task>) {
    let content = combat.content();
    let share = combat.bodies[id].health_share();
    let all = content.tasks_of(content[due].boss);
    let mut left = all.into_iter().skip_while(|&task| task != due).skip(1);
    let mut task = due;
    let mut next_task = left.next();
    // A boss that a scenario sets out wounded begins with the last task that it has passed.
    while let Some(later) = next_task.filter(|&later| content[later].at.0 > share + TOLERANCE) {
        task = later;
        next_task = left.next();
    }
    let under_way = TaskUnderWay {
        id: task,
        began: combat.context.now,
        rings_done: 0,
        rings: lay_rings(combat, id, &content[task], 0),
    };
    combat.events.push(Event::TaskBegan(task));
    change_ordeal(combat, id, |ordeal| {
        ordeal.task = Some(under_way);
        ordeal.next_task = next_task;
    });
}

fn carry_on(combat: &mut Combat, rules: &BossRules, id: BodyId, mut under_way: TaskUnderWay) {
    let now = combat.context.now;
    let task = &combat.content()[under_way.id];
    for ring in &mut under_way.rings {
        tend_ring(combat, id, task, ring);
    }
    let done_before = under_way.rings_done;
    for ring in under_way.rings.extract_if(.., |ring| ring.progress >= 1.0) {
        under_way.rings_done += 1;
        combat.events.push(Event::TaskRingDone {
            task: under_way.id,
            at: ring.pos,
        });
    }

    if under_way.rings_done >= task.times.0 {
        break_ward(combat, rules, id, true);
        return drain(combat, id, task.toll.0);
    }
    if now - under_way.began >= rules.ward_lasts.ticks() {
        return break_ward(combat, rules, id, false);
    }
    if under_way.rings_done > done_before {
        recoil(combat, id, task);
    }
    if under_way.rings.is_empty() {
        under_way.rings = lay_rings(combat, id, task, under_way.rings_done);
    }
    if let Some(fight) = combat.bodies.details_mut(id).boss_mut()
        && let Some(ordeal) = &mut fight.ordeal
    {
        ordeal.task = Some(under_way);
    }
}

fn tend_ring(combat: &mut Combat, id: BodyId, task: &Task, ring: &mut TaskRing) {
    let view = combat.view();
    let boss = view.bodies.body(id);
    ring.bearer = ring
        .bearer
        .filter(|&bearer| view.body_of(bearer).is_alive());
    ring.pos = match ring.bearer {
        Some(bearer) => view.body_of(bearer).pos,
        None => place_by_boss(view, boss, task).unwrap_or(ring.pos),
    };
    if view.context.now < ring.opens_at {
        return;
    }
    if is_goal_met(combat, boss, task, ring) {
        ring.progress += DT / task.seconds.0.max(DT);
    } else if task.goal == Goal::Fetch && ring.bearer.is_none() {
        ring.bearer = view.player_within(task.radius.0, ring.pos);
        if ring.bearer.is_some() {
            combat.events.push(Event::TaskFetched(ring.pos));
        }
    }
}

fn is_goal_met(combat: &Combat, boss: Body, task: &Task, ring: &TaskRing) -> bool {
    let view = combat.view();
    let radius = task.radius.0;
    let has_orb = view.gold_orb().pos.is_within(radius, ring.pos);
    let has_boss = boss.pos.is_within(radius + boss.radius, ring.pos);
    let is_carried = view.orb.carrier.is_some();
    match task.goal {
        Goal::Lure => has_boss && is_in_mid_charge(combat, boss.id),
        Goal::Chase | Goal::Hold | Goal::Flank => view.player_within(radius, ring.pos).is_some(),
        Goal::Fetch => has_boss && ring.bearer.is_some(),
        Goal::Sweep => has_orb && is_carried,
        Goal::Shine => has_orb && is_carried && !view.orb.is_dark(),
        Goal::Bait => has_orb && !is_carried && has_boss,
    }
}

fn is_in_mid_charge(combat: &Combat, id: BodyId) -> bool {
    combat.attacks.hazards.iter().any(|hazard| {
        let delivery = &combat.content()[hazard.launch.power].delivery;
        hazard.launch.source.owner == id && matches!(delivery, Delivery::Rush { .. })
    })
}

/// Where the ring is, for a goal whose ring goes with the boss.
fn place_by_boss(view: FieldView, boss: Body, task: &Task) -> Option<Vec2> {
    if task.goal == Goal::Flank {
        let behind = (boss.pos - view.gold_orb().pos).unit();
        // The gap keeps the carrier out of it, however close they press.
        return Some(boss.pos + behind * (boss.radius + task.radius.0));
    }
    task.goal.is_pursuit().then_some(boss.pos)
}

/// The next of a task's rings, spread evenly round the base, or round the boss if they are to be swept up.
fn lay_rings(combat: &mut Combat, id: BodyId, task: &Task, done: u32) -> Vec<TaskRing> {
    let view = combat.view();
    let boss = view.bodies.body(id);
    let opens_at = view.context.now + OPENING;
    let ring_at = |pos: Vec2| TaskRing {
        pos,
        opens_at,
        progress: 0.0,
        bearer: None,
    };
    if let Some(pos) = place_by_boss(view, boss, task) {
        return vec![ring_at(pos)];
    }

    let (centre, rim) = if task.goal == Goal::Sweep {
        (boss.pos, 0.0)
    } else {
        (view.home(), radius_of_base(view))
    };
    let distance = DistanceRange {
        least: Tiles(rim + task.distance.least.0),
        most: Tiles(rim + task.distance.most.0),
    };
    let bearing_of_orb = (view.gold_orb().pos - centre).angle();
    let rolls = &mut combat.director.rolls;
    let way = if rolls.chance(0.5) { 1.0 } else { -1.0 };
    let first = bearing_of_orb + way * rolls.between(LEAST_TURN, MOST_TURN);
    let count = task.at_once.0.min(task.times.0.saturating_sub(done));
    let obstacles = &combat.field.obstacles;
    (0..count)
        .map(|n| first + TAU * n as f32 / count as f32)
        .map(|bearing| ring_at(open_ground(obstacles, rolls, centre, bearing, distance)))
        .collect()
}

fn radius_of_base(view: FieldView) -> f32 {
    let home = view.home();
    view.structures()
        .filter(|(_, structure)| structure.tower.is_some())
        .map(|(body, _)| body.pos.distance(home))
        .fold(0.0, f32::max)
        .min(WIDEST_BASE)
}

fn recoil(combat: &mut Combat, id: BodyId, task: &Task) {
    let now = combat.context.now;
    if task.goal == Goal::Lure {
        call_off_moves(combat, id, now + SNARED);
    }
    let view = combat.view();
    let pos = view.bodies[id].pos;
    if task.recoil.0 > 0.0
        && let Some(player) = nearest_player(view, pos)
    {
        // Half toward home, or each recoil would take the fight further from the towers.
        let away = Vec2::from_angle((pos - player).angle());
        let sideways = away.perpendicular();
        let homeward = sideways * sideways.dot(view.home() - pos).signum();
        call_off_moves(combat, id, now);
        combat.bodies[id].shove = (away + homeward).unit() * task.recoil.0;
    }
}

/// Where the nearest living player stands.
pub(super) fn nearest_player(view: FieldView, to: Vec2) -> Option<Vec2> {
    let bodies = view.players.ids().map(|player| view.body_of(player));
    bodies
        .filter(|body| body.is_alive())
        .map(|body| body.pos)
        .min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

fn break_ward(combat: &mut Combat, rules: &BossRules, id: BodyId, is_done: bool) {
    call_off_moves(combat, id, combat.context.now + rules.stagger.ticks());
    change_ordeal(combat, id, |ordeal| {
        ordeal.task = None;
        ordeal.is_bleeding = is_done;
    });
    let body = combat.bodies.body(id);
    if let Some(fight) = body.boss() {
        combat.events.push(Event::WardBroke {
            boss: fight.boss,
            at: body.pos,
        });
    }
}

/// Takes a share of a boss's greatest health, as far as its floor. It is no hit, and nobody's doing.
fn drain(combat: &mut Combat, id: BodyId, share: f32) {
    let Some(ordeal) = combat.bodies.body(id).ordeal() else {
        return;
    };
    let floor = ordeal.floor(combat.content());
    let body = &mut combat.bodies[id];
    let least = body.health.min(body.max_health * floor);
    body.health = (body.health - body.max_health * share).max(least);
}
