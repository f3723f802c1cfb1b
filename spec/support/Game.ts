import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController, VirtualInput } from 'matter-character';
import { shapes } from './Level.js';
import { shapeOf, penetration } from './oracle.js';
import { movers } from './shapes.js';
import { Trail } from './Trail.js';

const sticks = { right: { x: 1, y: 0 }, left: { x: -1, y: 0 }, up: { x: 0, y: 1 }, down: { x: 0, y: -1 } };
const buttons = { jump: 'Jump', run: 'Run' };
export const lengthsInTuning = [
  'walkSpeed',
  'runSpeed',
  'walkAcceleration',
  'airAcceleration',
  'gravity',
  'jumpHeight',
  'maxFallSpeed',
];
const shortName = (id) => String(id).replace(/^Character/, '');

/** The ways to tick a machine before each step. */
export const loops = {
  Update: (fsm, dt) => fsm.Update(dt),
  'Reason and Act'(fsm) {
    fsm.CurrentState.Reason();
    fsm.CurrentState.Act();
  },
};

/** One character in a level. All that goes in and comes out is in level units; `y` is the feet. */
export class Game {
  transitions = [];
  time = 0;
  #firstLegs;
  #frames = [];
  #beforeStep = [];

  constructor(
    level,
    { x = 0, y = 0, tuning, loop = loops.Update, input = new VirtualInput(), ...options } = {},
  ) {
    const { engine, scale, turn, shape } = level;
    Object.assign(this, { level, engine, input, loop, dt: 1 / level.rate });
    this.stepsByHand = options.autoStep === false;
    this.#firstLegs = options.view === 'top-down' ? 0 : (options.height ?? shape.height * scale) / scale / 2;
    const position = this.centreAt({ x, y });
    const size = scale === 1 ? {} : { width: 24 * scale, height: 48 * scale, maxCarrySpeed: 2500 * scale };
    const other = {
      height: shape.height * scale,
      cornerRadius: shape.radius * scale,
      stepHeight: 12 * scale,
      mass: scale ** 2,
    };
    if (shape !== shapes.capsule) Object.assign(size, other);
    this.controller = new SuperCharacterController(engine, { position, ...size, ...options });
    if (turn !== 0) {
      this.controller.up = Matter.Vector.rotate({ x: 0, y: -1 }, turn);
      this.controller.MoveToTarget(position);
    }
    this.fsm = new CharacterStateMachine(this.controller, input, tuning);
    for (const name of lengthsInTuning) this.fsm.tuning[name] *= scale;
    this.fsm.OnTransition((from, to) => this.transitions.push(`${shortName(from)} → ${shortName(to)}`));
    this.#frames.push(this.#frame());
  }

  get x() {
    return this.level.locate(this.controller.position).x;
  }

  get y() {
    return this.level.locate(this.controller.position).y - this.legs;
  }

  /** From its centre to its feet. */
  get legs() {
    if (!this.controller) return this.#firstLegs;
    return this.controller.view === 'side' ? this.controller.height / this.level.scale / 2 : 0;
  }

  get height() {
    return 2 * this.legs;
  }

  /** The radius of its corners. */
  get radius() {
    return this.level.shape.radius;
  }

  /** How far its flat sole reaches each way from the middle. */
  get flat() {
    return 12 - this.radius;
  }

  get velocity() {
    return this.level.measure(this.controller.velocity);
  }

  set velocity(velocity) {
    this.controller.velocity = this.level.vector(velocity);
  }

  get state() {
    return shortName(this.fsm.CurrentStateID);
  }

  /** How far it is inside any solid body, one-ways included, in world pixels. */
  get depth() {
    const solid = (body) => body !== this.controller.body && !body.isSensor;
    return penetration(shapeOf(this.controller), Matter.Composite.allBodies(this.engine.world).filter(solid));
  }

  /** Everything since the start. */
  get trail() {
    return new Trail([...this.#frames]);
  }

  /** The world position that puts its feet on a level point. */
  centreAt({ x, y }) {
    return this.level.point({ x, y: y + this.legs });
  }

  stick({ x = 0, y = 0 }) {
    this.input.Set('inputV', { x: x * this.level.side, y });
    return this;
  }

  /** Any of 'left', 'right', 'up', 'down', 'jump' and 'run'. */
  hold(...keys) {
    for (const key of keys) {
      if (key in sticks) this.stick(sticks[key]);
      else this.input.Set(buttons[key], true);
    }
    return this;
  }

  release(...keys) {
    for (const key of keys) {
      if (key in sticks) this.stick({});
      else this.input.Set(buttons[key], false);
    }
    return this;
  }

  /** A press that is over before the next step. */
  tap(key) {
    return this.hold(key).release(key);
  }

  /** Calls `act` before every step from now on. */
  always(act) {
    this.#beforeStep.push(act);
    return this;
  }

  /** Moves a static body by `path(seconds)`: its offset and anticlockwise turn from where it is now. */
  move(body, path, mover = movers.setPosition) {
    const start = { position: { ...body.position }, angle: body.angle, time: this.time };
    return this.always(() => {
      const { x = 0, y = 0, angle = 0 } = path(this.time + this.dt - start.time);
      const position = Matter.Vector.add(start.position, this.level.vector({ x, y }));
      mover(body, position, start.angle - angle * this.level.side);
    });
  }

  step(count = 1) {
    for (let i = 0; i < count; i++) {
      this.beginStep();
      Matter.Engine.update(this.engine, this.dt * 1000);
      this.endStep();
    }
    return this;
  }

  /** The two halves of a step, for a loop that updates the engine itself. */
  beginStep() {
    for (const act of this.#beforeStep) act(this);
    this.loop(this.fsm, this.dt);
  }

  endStep() {
    this.time += this.dt;
    if (!this.controller.destroyed) this.#frames.push(this.#frame());
  }

  for(seconds) {
    return this.step(Math.round(seconds / this.dt));
  }

  /** Steps until it is in the named state, or `goal(game)` holds. Throws if that never happens. */
  until(goal, seconds = 10) {
    const reached = typeof goal === 'string' ? () => this.state === goal : goal;
    for (const deadline = this.time + seconds; !reached(this); this.step()) {
      if (this.time < deadline) continue;
      throw new Error(`No ${goal} in ${seconds} s: it is in ${this.state} at (${this.x}, ${this.y}).`);
    }
    return this;
  }

  /** Plays on for some seconds, or until a goal, and returns what happened meanwhile. */
  watch(span) {
    const [now, start] = [this.#frame(), this.#frames.length];
    if (typeof span === 'number') this.for(span);
    else this.until(span);
    return new Trail([now, ...this.#frames.slice(start)]);
  }

  /** Collects what a controller event reports: `game.heard('OnContact')`. */
  heard(event) {
    const reports = [];
    this.controller[event]((report) => reports.push(report));
    return reports;
  }

  #frame() {
    const { x, y, state, depth, dt } = this;
    return { x, y, state, depth, dt, elevation: this.controller.elevation };
  }
}

/** A character played through its input. */
export const play = (level, options) => new Game(level, options);
/** A controller given commands directly: its machine is never ticked. */
export const drive = (level, options) => new Game(level, { ...options, loop() {} });

/** A second character, whose machine ticks whenever `game` steps. */
export function join(game, options) {
  const other = new Game(game.level, options);
  game.always(() => other.controller.destroyed || other.loop(other.fsm, game.dt));
  return other;
}
