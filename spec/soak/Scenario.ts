import Matter from 'matter-js';
import { CharacterStateMachine, setSurface, SuperCharacterController, VirtualInput } from 'matter-character';
import { lengthsInTuning } from '../support/Game.js';
import { Level } from '../support/Level.js';
import { shapeOf, penetration } from '../support/oracle.js';
import { movers } from '../support/shapes.js';
import { buildArena, HALF_WIDTH, HEIGHT } from './arena.js';
import { Dice } from './Dice.js';

/** Steps of random play in each scenario. */
export const SCRIPT_STEPS = 400;

function randomTraits(dice) {
  const width = dice.chance(0.3) ? 24 : dice.magnitude(4, 400);
  const height = width === 24 ? 48 : Math.min(400, width * dice.pick([1, 1.2, 2, 3]));
  const view = dice.chance(0.25) ? 'top-down' : 'side';
  const fit = Math.sqrt((width * height) / (24 * 48));
  return {
    width,
    height,
    view,
    // A small character plays either a level of its own size, or a normal one at normal speeds.
    scale: dice.chance(0.5) ? fit : Math.max(1, fit),
    pace: dice.pick([1, 1, 1, 0.4, 2.5]),
    rate: dice.pick([20, 30, 60, 60, 60, 144, 240, 'uneven']),
    up: view === 'side' ? dice.pick(['plain', 'plain', 'plain', 'turned', 'turning']) : 'plain',
    far: dice.chance(0.1),
    moving: dice.chance(0.5),
    crates: dice.chance(0.15) ? 3 : 0,
    characters: dice.chance(0.15) ? 2 : 1,
    mover: dice.pick(Object.keys(movers)),
  };
}

/** Tunings that change how it moves, beyond its pace. */
function randomFeel(dice) {
  return {
    fallGravityScale: dice.magnitude(0.5, 4),
    apexGravityScale: dice.magnitude(0.1, 2),
    platformInheritance: dice.pick([0, 1, dice.between(0, 1)]),
    strafe: dice.chance(0.5),
  };
}

/** Each gives the character's options, from the size of a capsule. */
const shapes = {
  capsule: ({ width, height }) => ({ width, height }),
  box: ({ width, height }) => ({ width, height, cornerRadius: 0 }),
  'rounded box': ({ width, height }) => ({ width, height, cornerRadius: width / 6 }),
  wide: ({ width, height }) => ({ width: Math.max(height, 1.5 * width), height: width }),
  'wide box': ({ width, height }) => ({ ...shapes.wide({ width, height }), cornerRadius: 0 }),
};

/** About twice a second, a size from half to one and a half times the first. */
function randomSizes(dice, { width, height }, dts) {
  const share = () => dice.pick([1, 1, 0.5, dice.between(0.5, 1.5)]);
  return dts.map((dt) => dice.chance(2 * dt) && { width: width * share(), height: height * share() });
}

/** For each step, the time of the latest frame that a display has drawn, which is where a tween has got to. */
function drawnTimes(dice, times, fps) {
  const jitter = dice.pick([0, 0, 0.2]);
  let [count, drawn, next] = [0, 0, 0];
  return times.map((time) => {
    while (next <= time) [drawn, next] = [next, (++count + dice.between(-jitter, jitter)) / fps];
    return drawn;
  });
}

/** About once a second it attaches itself to one of `count` bodies, and twice as often it lets go. */
function randomGrips(dice, count, dts) {
  return dts.map((dt) => (dice.chance(dt) ? dice.whole(0, count - 1) : dice.chance(2 * dt) && 'let go'));
}

/** What a player does at each step: nothing at most of them, so that held input must be remembered. */
function randomScript(dice, level, dts) {
  const moves = [
    [
      4,
      () => ({
        stick: {
          x: dice.pick([-1, -1, 0, 1, 1, dice.between(-1, 1)]),
          y: dice.pick([0, 0, -1, dice.between(-1, 1)]),
        },
      }),
    ],
    [5, () => ({ jump: dice.chance(0.5) })],
    [1, () => ({ run: dice.chance(0.5) })],
    [
      0.2,
      () => ({
        launch: Matter.Vector.rotate(
          { x: dice.magnitude(100, 5000) * level.scale, y: 0 },
          dice.between(0, 7),
        ),
      }),
    ],
  ];
  return dts.map((dt) =>
    Object.assign({}, ...moves.map(([perSecond, move]) => dice.chance(perSecond * dt) && move())),
  );
}

/** A random level, with its characters and all that they will do, made from one seed. */
export class Scenario {
  /** `fixed` overrides the traits that the seed would give. */
  constructor(seed, fixed = {}) {
    const dice = (this.dice = new Dice(seed));
    // Dice of their own, so that a seed gives the same level and input for every shape.
    this.shapeDice = new Dice(seed ^ 0x5a5a5a5a);
    const shape = {
      shape: this.shapeDice.pick(['capsule', ...Object.keys(shapes)]),
      resizes: this.shapeDice.chance(0.3),
    };
    const carryDice = new Dice(seed ^ 0x3c3c3c3c);
    const carriers = {
      // The rate at which platforms are tweened. At 0 they move on every step.
      fps: carryDice.pick([0, 0, 0, 0, 30, 75, 144, carryDice.magnitude(24, 240)]),
      attaches: carryDice.chance(0.25),
    };
    const traits = (this.traits = {
      ...randomTraits(dice),
      ...shape,
      ...carriers,
      autoStep: true,
      pushable: false,
      ...fixed,
    });
    this.size = shapes[traits.shape](traits);
    // It has dice of its own, so that a seed gives the same level and input with any feel.
    const feelDice = new Dice(~seed);
    this.feel = (traits.tuned ?? feelDice.chance(0.3)) ? randomFeel(feelDice) : {};
    const turn = traits.up === 'plain' ? 0 : dice.pick([Math.PI, dice.between(0, 7)]);
    const level = (this.level = new Level({
      scale: traits.scale,
      turn,
      origin: { x: traits.far * 1e6, y: traits.far * -1e6 },
    }));
    if (traits.view === 'top-down') level.engine.gravity.scale = 0;
    this.turnRate = traits.up === 'turning' ? dice.between(-2, 2) : 0;
    this.pieces = buildArena(level, dice, traits);
    for (const { body, surface } of this.pieces)
      if (Object.keys(surface).length > 0) setSurface(body, surface);
    this.dts = Array.from(
      { length: SCRIPT_STEPS },
      () => 1 / (traits.rate === 'uneven' ? dice.magnitude(20, 240) : traits.rate),
    );
    this.times = [0];
    for (const dt of this.dts) this.times.push(this.times.at(-1) + dt);
    this.platformTimes = traits.fps ? drawnTimes(carryDice, this.times, traits.fps) : this.times;
    this.placePlatforms(0);
    this.crates = Array.from(
      { length: traits.crates },
      () => level.crate({ ...this.freePlace(), size: dice.between(15, 50) }).last,
    );
    this.players = Array.from({ length: traits.characters }, () => this.#addPlayer());
    for (const player of this.players) {
      player.handholds = [
        ...this.pieces.filter(({ path }, i) => path || i === 0).map(({ body }) => body),
        ...this.crates,
        ...this.players.filter((other) => other !== player).map(({ controller }) => controller.body),
      ];
      player.grips = traits.attaches ? randomGrips(carryDice, player.handholds.length, this.dts) : [];
    }
  }

  /** Puts the platforms where they are once `steps` steps of the script have been played. */
  placePlatforms(steps) {
    // Matter adds a difference to the old pose, which can round. On a binary grid it cannot.
    const snap = (value) => (this.traits.exactPoses ? Math.round(value * 2 ** 20) / 2 ** 20 : value);
    for (const { body, path } of this.pieces) {
      if (!path) continue;
      const { position, angle } = path(this.platformTimes[steps]);
      movers[this.traits.mover](body, { x: snap(position.x), y: snap(position.y) }, snap(angle));
    }
  }

  /** Plays step `index` of the script. `resize` makes each change of size. */
  play(index, resize = (controller, size) => controller.Resize(size)) {
    // Half the changes of size come before the platforms have been moved, and half after.
    const changeSizes = () =>
      this.players.forEach(
        ({ controller, sizes }) => sizes[index] && resize(controller, sizes[index], index % 2 === 1),
      );
    if (index % 2 === 0) changeSizes();
    this.placePlatforms(index + 1);
    if (index % 2 === 1) changeSizes();
    for (const player of this.players) {
      const { controller, fsm, input, script, handholds, grips } = player;
      const { stick, jump, run, launch } = script[index];
      if (this.turnRate !== 0) controller.up = this.#upAt(this.times[index]);
      if (stick) input.Set('inputV', stick);
      if (jump !== undefined) input.Set('Jump', jump);
      if (run !== undefined) input.Set('Run', run);
      if (launch) fsm.Launch(launch);
      const grip = grips[index] ?? false;
      if (grip === false) continue;
      player.isAttached = grip !== 'let go';
      if (player.isAttached) controller.AttachTo(handholds[grip]);
      else controller.Detach();
    }
    this.tick(index);
  }

  /** One step with no script. Returns its length. */
  tick(index) {
    const dt = this.dts[index % SCRIPT_STEPS];
    for (const { fsm } of this.players) fsm.Update(dt);
    if (this.traits.autoStep) Matter.Engine.update(this.level.engine, dt * 1000);
    else for (const { controller } of this.players) controller.Step((dt * 1000) / 1000);
    return dt;
  }

  /** Leaves the first character alone in a world where nothing else moves. */
  calm() {
    for (const { controller } of this.players.splice(1)) controller.Destroy();
    this.players[0].controller.Detach();
    for (const crate of this.crates) this.level.remove(crate);
    this.stopConveyors();
  }

  stopConveyors() {
    for (const { body, surface } of this.pieces)
      if (surface.conveyorSpeed) setSurface(body, { conveyorSpeed: 0 });
  }

  #upAt(time) {
    return Matter.Vector.rotate({ x: 0, y: -1 }, this.level.turn + this.turnRate * time);
  }

  /** A level point with room for a character at any angle, and for a ball of `ballRadius`. */
  freePlace(ballRadius = 0) {
    const { foot, across, radius } = shapeOf({
      ...this.size,
      height: this.traits.view === 'side' ? this.size.height : Math.max(this.size.width, this.size.height),
      position: { x: 0, y: 0 },
      up: { x: 0, y: 1 },
    });
    const reach = Math.max(Math.hypot(across?.x ?? 0, foot.y) + radius, ballRadius * this.level.scale);
    for (let tries = 0; ; tries++) {
      const place = { x: this.dice.between(-HALF_WIDTH, HALF_WIDTH), y: this.dice.between(0, HEIGHT) };
      const centre = this.level.point(place);
      const room = { foot: centre, head: centre, radius: reach + 0.5 };
      if (penetration(room, this.level.engine.world.bodies) === 0) return place;
      if (tries > 10000) throw new Error('The random level has no room for a character.');
    }
  }

  #addPlayer() {
    const { view, scale, pace, resizes, autoStep, pushable } = this.traits;
    const position = this.level.point(this.freePlace());
    // Left out, it is what the controller works out, which the trials of forces could not know.
    const mass = ['flung', 'energy'].includes(this.traits.trial)
      ? this.size.width * this.size.height * 0.001
      : undefined;
    const controller = new SuperCharacterController(this.level.engine, {
      position,
      ...this.size,
      view,
      autoStep,
      pushable,
      mass,
      maxCarrySpeed: 2500 * scale,
    });
    if (this.traits.up !== 'plain') controller.up = this.#upAt(0);
    const input = new VirtualInput();
    const fsm = new CharacterStateMachine(controller, input, this.feel);
    for (const name of lengthsInTuning) fsm.tuning[name] *= scale * pace;
    const sizes = resizes ? randomSizes(this.shapeDice, this.size, this.dts) : [];
    return { controller, mass, fsm, input, sizes, script: randomScript(this.dice, this.level, this.dts) };
  }
}
