import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController, VirtualInput } from 'matter-character';
import { median, time } from '../support/index.js';
import { type Contender, directionOf, DT, holdsJump, type Point } from './course.js';
import { CROWD_FILTER } from './matterLevel.js';

const STEP_EVENT = { name: 'afterUpdate', delta: DT * 1000 };
const [LEFT, STILL, RIGHT] = [
  { x: -1, y: 0 },
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

export function createCharacter(engine: Matter.Engine, position: Point, collide = false) {
  const collisionFilter = collide ? undefined : CROWD_FILTER;
  const controller = new SuperCharacterController(engine, { position, collisionFilter });
  const input = new VirtualInput();
  return { controller, input, fsm: new CharacterStateMachine(controller, input) };
}

/** This package, through its public API. */
export class Ours implements Contender {
  readonly characters: ReturnType<typeof createCharacter>[];
  /** When true, the input is still given on every tick, but asks for nothing. */
  stands = false;
  private step = 0;

  constructor(
    readonly engine: Matter.Engine,
    starts: Point[],
    { collide = false } = {},
  ) {
    this.characters = starts.map((position) => createCharacter(engine, position, collide));
  }

  tick(): void {
    this.tickMachines();
    Matter.Engine.update(this.engine, DT * 1000);
  }

  /** All that the package does in a tick, with Matter's own step left out. */
  tickWithoutMatter(): void {
    this.tickMachines();
    const listeners = this.events.afterUpdate;
    for (let i = 0; i < listeners.length; i++) listeners[i](STEP_EVENT);
  }

  /** Median milliseconds of the two parts of a real tick. `before` is not timed. */
  shares(ticks: number, before?: () => void): { ours: number; matter: number } {
    const { afterUpdate } = this.events;
    let listening = 0;
    let start = 0;
    this.events.afterUpdate = [
      () => (start = performance.now()),
      ...afterUpdate,
      () => (listening = performance.now() - start),
    ];
    const samples = Array.from({ length: ticks }, () => {
      before?.();
      const machines = time(() => this.tickMachines());
      const update = time(() => Matter.Engine.update(this.engine, DT * 1000));
      return { ours: machines + listening, matter: update - listening };
    });
    this.events.afterUpdate = afterUpdate;
    return {
      ours: median(samples.map(({ ours }) => ours)),
      matter: median(samples.map(({ matter }) => matter)),
    };
  }

  positions(): Point[] {
    return this.characters.map(({ controller }) => controller.position);
  }

  private get events(): { afterUpdate: ((event: object) => void)[] } {
    return (this.engine as unknown as { events: Ours['events'] }).events;
  }

  private tickMachines(): void {
    const step = this.step++;
    for (let i = 0; i < this.characters.length; i++) {
      const { input, fsm } = this.characters[i];
      input.Set('inputV', this.stands ? STILL : directionOf(i, step) > 0 ? RIGHT : LEFT);
      input.Set('Jump', !this.stands && holdsJump(i, step));
      fsm.Update(DT);
    }
  }
}
