// Trials among loose bodies, ropes and held things.
import Matter from 'matter-js';
import { HALF_WIDTH, HEIGHT } from './arena.js';
import { Fault, Referee } from './Referee.js';
import { SCRIPT_STEPS } from './Scenario.js';

const { Body, Collision, Composite, Constraint } = Matter;
const { sub, mult, dot, magnitude, normalise } = Matter.Vector;

/** Matter's gravity, in level units. */
const GRAVITY = 1000;
/** The fastest that a trial throws a body. */
const THROW = 500;

/** The traits that each trial needs. Matter's own bodies gain energy in steps that are long or uneven. */
export const FLUNG = { trial: 'flung', pushable: true, crates: 0, attaches: false };
export const ENERGY = { ...FLUNG, trial: 'energy', sturdy: true, rate: 60, moving: false, up: 'plain' };

const velocityOf = (body) => mult(Body.getVelocity(body), 60);

/** Adds a ball and a crate, of a twentieth of the character's mass to 200 times it. Returns a sword. */
function furnish(scenario) {
  const { level, dice, crates, players } = scenario;
  const [radius, size] = [dice.between(6, 40), dice.between(15, 50)];
  crates.push(level.circle({ ...scenario.freePlace(radius), radius, isStatic: false }).last);
  const { x, y } = scenario.freePlace(size);
  crates.push(level.crate({ x, y: y - size / 2, size }).last);
  for (const body of crates) Body.setMass(body, players[0].mass * dice.magnitude(0.05, 200));
  return level.box({ from: 0, to: 30, top: 4, isSensor: true }).last;
}

/** A rope as long as the distance is now, so that it stores no energy: to a point, or to a loose body. */
function ropeFor({ level, dice, crates, traits }, controller) {
  // In uneven steps, a rod to a loose body flings it, with or without a character.
  const end =
    dice.chance(0.7) || traits.rate === 'uneven'
      ? { pointA: level.point({ x: dice.between(-HALF_WIDTH, HALF_WIDTH), y: dice.between(0, HEIGHT) }) }
      : { bodyA: dice.pick(crates) };
  return Constraint.create({ ...end, bodyB: controller.body, stiffness: dice.pick([1, 1, 0.01]) });
}

/** What each player does with the world, now and then. */
function meddle(scenario, player, sword, dt) {
  const { level, dice, crates, players } = scenario;
  const { controller } = player;
  const isFree = (body) => players.every(({ held }) => held !== body);
  if (dice.chance(dt)) {
    if (player.rope) Composite.remove(level.engine.world, player.rope);
    player.rope = player.rope ? undefined : ropeFor(scenario, controller);
    // A rod to what is carried about by hand would drag the other end at any speed.
    if (player.rope?.bodyA && !isFree(player.rope.bodyA)) player.rope = undefined;
    if (player.rope) Composite.add(level.engine.world, player.rope);
  }
  if (dice.chance(dt)) {
    const body = dice.pick([...crates, sword]);
    if (player.held) controller.Release(player.held);
    player.held = !player.held && isFree(body) && players.every(({ rope }) => rope?.bodyA !== body) && body;
    const offset = { x: dice.between(0, 40) * level.scale, y: dice.between(-10, 40) * level.scale };
    if (player.held) controller.Hold(body, offset);
  }
  if (dice.chance(dt)) {
    const body = dice.pick(crates);
    const aim = normalise(sub(controller.position, body.position));
    if (isFree(body)) Body.setVelocity(body, mult(aim, (dice.between(0, THROW) * level.scale) / 60));
  }
}

function isInArena({ level }, { position }) {
  const { x, y } = level.locate(position);
  return Math.abs(x) < HALF_WIDTH && y > 0 && y < HEIGHT;
}

/** How deep a body is in the level's solid, still walls. */
function depthInLevel({ pieces }, body) {
  const walls = pieces.filter(({ path, surface }) => !path && !surface.oneWay && !surface.height);
  const parts = walls.flatMap(({ body: { parts } }) => parts.slice(parts.length > 1 ? 1 : 0));
  return Math.max(0, ...parts.map((part) => Collision.collides(body, part)?.depth ?? 0));
}

/** Random play with ropes, held bodies and thrown ones: never inside the level without a crush, NaN or flung. */
export function nothingIsFlung(scenario, onStep = () => {}) {
  const { players, crates, level, traits } = scenario;
  const sword = furnish(scenario);
  const referees = players.map(({ controller }) => new Referee(scenario, controller));
  const { runSpeed, maxFallSpeed } = players[0].fsm.tuning;
  const fall = Math.sqrt(2 * GRAVITY * HEIGHT) * level.scale;
  // A light body leaves a heavy one at up to twice its speed, and each may have been thrown and have fallen.
  const limit = 2 * (Math.hypot(runSpeed, maxFallSpeed) + THROW * level.scale + fall);
  for (const { script } of players) for (const step of script) delete step.launch;

  for (let index = 0; index < SCRIPT_STEPS; index++) {
    for (const player of players) meddle(scenario, player, sword, scenario.dts[index]);
    const depths = players.map(({ held }) => held && depthInLevel(scenario, held));
    scenario.play(index, (controller, ...change) =>
      referees.find((each) => each.controller === controller).resize(...change),
    );
    onStep('play');
    for (const referee of referees) referee.afterStep();
    for (const body of [...crates, sword, ...players.map(({ controller }) => controller.body)]) {
      const speed = magnitude(velocityOf(body));
      if (!Number.isFinite(speed + body.position.x + body.angle))
        throw new Fault('a body is not finite', body.label);
      if (speed > limit && isInArena(scenario, body))
        throw new Fault('a body is flung', `${body.label} at ${speed} px/s`);
    }
    players.forEach(({ held }, i) => {
      // One that is picked up from inside a wall, or turned into one, has to get out first.
      if (!held || held === sword || depths[i] > 0.5 || traits.up === 'turning' || traits.view !== 'side')
        return;
      const depth = depthInLevel(scenario, held);
      if (depth > 0.5) throw new Fault('a held body is in the level', `${depth} px`);
    });
  }
}

/** With no input and nothing that drives, the energy of all that moves never rises above what it began with. */
export function noEnergyFromNowhere(scenario, onStep = () => {}) {
  const { players, crates, level, dice } = scenario;
  furnish(scenario);
  scenario.stopConveyors();
  const up = mult(level.vector({ x: 0, y: 1 }), scenario.traits.view === 'side' ? GRAVITY : 0);
  for (const { controller, fsm } of players) {
    Object.assign(fsm.tuning, { gravity: GRAVITY * level.scale, fallGravityScale: 1 });
    if (dice.chance(0.6)) Composite.add(level.engine.world, ropeFor(scenario, controller));
  }
  for (const body of crates) {
    const aim = normalise(sub(players[0].controller.position, body.position));
    Body.setVelocity(body, mult(aim, (dice.between(0, THROW) * level.scale) / 60));
  }

  const energyOf = (mass, position, velocity) =>
    mass * (dot(velocity, velocity) / 2 + dot(sub(position, level.origin), up));
  const energy = () =>
    crates.reduce((sum, body) => sum + energyOf(body.mass, body.position, velocityOf(body)), 0) +
    players.reduce(
      (sum, { controller, mass }) => sum + energyOf(mass, controller.position, controller.velocity),
      0,
    );
  const start = energy();
  for (let index = 0; index < SCRIPT_STEPS; index++) {
    scenario.tick(index);
    onStep('free');
    if (!(energy() <= 1.02 * start))
      throw new Fault('energy from nowhere', `${energy() / start} times the start`);
  }
}
