// An oracle for side view: the real character, played at random. It knows nothing of the mesh.
import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController, VirtualInput } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import { penetration, shapeOf } from '../support/oracle.js';
import { isHazard } from './randomLevels.js';

/** In seconds: the longest play from one place, and the longest wait for the character to come to rest. */
const LONGEST_PLAY = 2.5;
const LONGEST_WAIT = 3;

/**
 * The places at which a character came to stand, one for each square of its own width. The first is its start.
 * Each of the others has the place that it was reached `from`, and the `trail` by which it came.
 */
export function explore(level, seed, { plays = 400, run = false, moves, actions = [] } = {}) {
  const explorer = new Explorer(level, new Dice(~seed), { run, moves, actions });
  explorer.findStart();
  for (let i = 0; i < plays; i++) explorer.play();
  return [...explorer.places.values()];
}

class Explorer {
  places = new Map();
  trail = [];

  constructor(level, dice, { run, moves, actions }) {
    const { tuning, rate = 60, loop: _, ...shape } = level.options;
    Object.assign(this, { level, dice, run, actions, rate, hasMoves: moves !== undefined });
    const engine = Matter.Engine.create();
    Matter.Composite.add(engine.world, level.bodies);
    this.solids = level.bodies.filter((body) => !body.isSensor);
    this.hazards = level.bodies.filter(isHazard);
    this.bottom = Math.max(...level.bodies.map(({ bounds }) => bounds.max.y));
    this.input = new VirtualInput({ actions });
    const position = level.anywhere();
    this.controller = new SuperCharacterController(engine, { position, autoStep: false, ...shape });
    this.fsm = new CharacterStateMachine(this.controller, this.input, tuning);
    moves?.(this.fsm);
    this.height = this.controller.height;
  }

  /** Drops the character at random until it lands somewhere. */
  findStart() {
    while (this.places.size === 0) {
      this.begin(this.level.anywhere());
      if (!this.touches(this.solids) && this.comesToRest()) this.note(undefined);
    }
  }

  /** Plays on from one of the places that have been tried least, so that the search spreads. */
  play() {
    const { dice, controller } = this;
    const places = [...this.places.values()];
    const from = [1, 2, 3].map(() => dice.pick(places)).sort((a, b) => a.tries - b.tries)[0];
    from.tries++;
    this.begin(from);
    const way = dice.pick([-1, 1]);
    const end = controller.time + dice.between(0.2, LONGEST_PLAY);
    for (let nextChange = 0; controller.time < end;) {
      if (controller.time >= nextChange) {
        this.changeInput(way);
        nextChange = controller.time + dice.between(0.03, 0.4);
      }
      if (!this.step()) return;
      if (controller.AcquiringGround() && !this.places.has(this.square) && dice.chance(0.2)) break;
    }
    if (this.comesToRest()) this.note(from);
  }

  changeInput(way) {
    const { dice, input } = this;
    const y = dice.pick(this.hasMoves ? [0, 0, 0, 1, -1] : [0, 0, 0, 0, 0, 0, 0, -1]);
    input.Set('inputV', { x: dice.pick([way, way, way, way, -way, 0]), y });
    input.Set('Jump', dice.chance(0.6));
    input.Set('Run', this.run && dice.chance(0.7));
    for (const action of this.actions) input.Set(action, dice.chance(0.2));
  }

  begin({ x, y }) {
    this.letGo();
    this.fsm.Reset({ x, y: y + (this.height - this.controller.height) / 2 });
    this.trail = [];
  }

  letGo() {
    this.input.Set('inputV', { x: 0, y: 0 });
    for (const action of this.input.actions) this.input.Set(action, false);
  }

  comesToRest() {
    const { controller, fsm } = this;
    this.letGo();
    const end = controller.time + LONGEST_WAIT;
    for (let still = 0; still < 3;) {
      const { x, y } = controller.position;
      if (controller.time > end || !this.step()) return false;
      const isStill = controller.position.x === x && Math.abs(controller.position.y - y) < 1e-6;
      still = isStill && fsm.CurrentStateID === 'CharacterIdle' ? still + 1 : 0;
    }
    return true;
  }

  /** Returns false once the character is lost: out of the level, or at a hazard. */
  step() {
    const { controller, rate } = this;
    const dt = 1 / (typeof rate === 'function' ? rate() : rate);
    this.fsm.Update(dt);
    controller.Step(dt);
    this.trail.push({ ...controller.position, state: this.fsm.CurrentStateID });
    return controller.position.y < this.bottom && !this.touches(this.hazards);
  }

  touches(bodies) {
    return bodies.length > 0 && penetration(shapeOf(this.controller), bodies) > 0;
  }

  get square() {
    const { position, width } = this.controller;
    return `${Math.floor(position.x / width)} ${Math.floor(position.y / width)}`;
  }

  note(from) {
    const { x, y } = this.controller.position;
    if (!this.places.has(this.square))
      this.places.set(this.square, { x, y, from, trail: this.trail, tries: 0 });
  }
}
