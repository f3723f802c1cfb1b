import Matter from 'matter-js';
import { CharacterStateMachine, setSurface, SuperCharacterController } from 'matter-character';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { loops } from '../support/Game.js';
import { distance } from '../support/shapes.js';

/** A static rectangle, by its edges. `options` are Matter's, and `surface`. */
export function block(left, top, right, bottom, { surface, ...options } = {}) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const body = Matter.Bodies.rectangle(x, y, right - left, bottom - top, { isStatic: true, ...options });
  if (surface) setSurface(body, surface);
  return body;
}

export const oneWay = (left, top, right) => block(left, top, right, top + 8, { surface: { oneWay: true } });

/** Four walls round a rectangle. */
export const room = (left, top, right, bottom, thickness = 20) => [
  block(left - thickness, top - thickness, right + thickness, top),
  block(left - thickness, bottom, right + thickness, bottom + thickness),
  block(left - thickness, top, left, bottom),
  block(right, top, right + thickness, bottom),
];

export const lengthOf = (line) => line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);

/** A level, its mesh and the agents in it, in world pixels. */
export class Scene {
  engine = Matter.Engine.create();
  walkers = [];
  time = 0;
  /** Called before each step. */
  script = () => {};

  /** `rate` is steps a second, or a function that gives one for each step. */
  constructor(bodies, { rate = 60, loop = loops.Update, tuning, ignore, run, rides, moves, ...shape } = {}) {
    Object.assign(this, { rate, loop, tuning, moves, shape });
    if (shape.view === 'top-down') this.engine.gravity.scale = 0;
    this.add(bodies);
    this.mesh = NavMesh.Bake(this.engine, { ...shape, tuning, ignore, run, rides, moves });
  }

  add(bodies) {
    Matter.Composite.add(this.engine.world, bodies);
  }

  remove(body) {
    Matter.Composite.remove(this.engine.world, body);
  }

  /** A character at a point, driven by an agent that is sent to `destination`, if there is one. */
  spawn(position, destination) {
    const controller = new SuperCharacterController(this.engine, { position, ...this.shape });
    const agent = new NavMeshAgent(this.mesh, controller);
    const fsm = new CharacterStateMachine(controller, agent, this.tuning);
    this.moves?.(fsm);
    const walker = {
      controller,
      agent,
      fsm,
      height: controller.height,
      jumps: 0,
      away: (point) => distance(controller.position, point),
    };
    fsm.OnTransition((from, to) => (walker.jumps += to === 'CharacterJump' ? 1 : 0));
    this.walkers.push(walker);
    if (destination) agent.SetDestination(destination);
    return walker;
  }

  step() {
    const dt = 1 / (typeof this.rate === 'function' ? this.rate() : this.rate);
    this.script(this);
    for (const { fsm } of this.walkers) this.loop(fsm, dt);
    Matter.Engine.update(this.engine, dt * 1000);
    this.time += dt;
  }

  for(seconds) {
    this.until(() => false, seconds);
  }

  /** Whether `goal` came to hold in time. */
  until(goal, seconds) {
    for (const deadline = this.time + seconds - 1e-9; !goal(); this.step())
      if (this.time >= deadline) return false;
    return true;
  }

  /** Plays until every agent has come to rest at the end of its path; false if they do not in time. */
  finish(seconds = 20) {
    const hasFinished = ({ agent, controller, fsm }) => {
      const speed = Math.hypot(controller.velocity.x, controller.velocity.y);
      // A swimmer is never quite still.
      const isAtRest =
        fsm.CurrentStateID === 'Swim'
          ? speed < controller.width
          : controller.AcquiringGround() && speed < 1e-6;
      return agent.remainingDistance <= agent.stoppingDistance && isAtRest;
    };
    this.step();
    return this.until(() => this.walkers.every(hasFinished), seconds);
  }
}

export const topDown = (bodies, options) => new Scene(bodies, { view: 'top-down', ...options });
export const sideView = (bodies, options) => new Scene(bodies, options);
