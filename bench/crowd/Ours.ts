import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController, VirtualInput } from 'matter-character';
import { median, time } from '../support/index.js';
import { type Contender, directionOf, DT, holdsJump, type Point } from './course.js';
import { CROWD_FILTER } from './matterLevel.js';

const STEP_EVENT = { name: 'afterUpdate', delta: DT * 1000 };
const [LEFT, RIGHT] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

export function createCharacter(engine: Matter.Engine, position: Point) {
  const controller = new SuperCharacterController(engine, { position, collisionFilter: CROWD_FILTER });
  const input = new VirtualInput();
  return { controller, input, fsm: new CharacterStateMachine(controller, input) };
}

/** This package, through its public API. */
export class Ours implements Contender {
  readonly characters: ReturnType<typeof createCharacter>[];
  private step = 0;

  constructor(
    readonly engine: Matter.Engine,
    starts: Point[],
  ) {
    this.characters = starts.map((position) => createCharacter(engine, position));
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

  /** Median milliseconds of a tick's two parts, which run by turns as they do in play. */
  shares(ticks: number): { ours: number; matter: number } {
    const samples = Array.from({ length: ticks }, () => ({
      ours: time(() => this.tickWithoutMatter()),
      matter: time(() => this.tickMatterAlone()),
    }));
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

  private tickMatterAlone(): void {
    const { afterUpdate } = this.events;
    this.events.afterUpdate = [];
    Matter.Engine.update(this.engine, DT * 1000);
    this.events.afterUpdate = afterUpdate;
  }

  private tickMachines(): void {
    const step = this.step++;
    for (let i = 0; i < this.characters.length; i++) {
      const { input, fsm } = this.characters[i];
      input.Set('inputV', directionOf(i, step) > 0 ? RIGHT : LEFT);
      input.Set('Jump', holdsJump(i, step));
      fsm.Update(DT);
    }
  }
}
