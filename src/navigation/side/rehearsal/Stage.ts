import type Matter from 'matter-js';
import { CharacterStateMachine } from '../../../character/CharacterStateMachine.js';
import type { CharacterTuning } from '../../../character/tuning.js';
import { SuperCharacterController } from '../../../controller/SuperCharacterController.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { InputSource } from '../../../input/InputSource.js';
import { VirtualInput } from '../../../input/VirtualInput.js';
import type { MoveID } from '../../../moves/shared/Move.js';
import { addBodies } from '../../../world/matter/engine.js';
import { pose } from '../../../world/matter/heldBodies.js';
import { scratchEngine, unnoticed } from '../../../world/matter/scratch.js';
import { bodyLike, type Outline } from '../../../world/outlines.js';
import { worldOf } from '../../../world/World.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { compareShapes } from '../../shapes/grow.js';
import { centreOf, type Platforms, type SidePlayer } from '../gaits.js';
import { replaceGripTests, type GripTest } from '../grips.js';

/** In microseconds: a step, and what the first adds to that. The code may be cold, and then warms up slowly. */
const STEPPING = 10;
const WARMING_UP = 20_000;

/** Making a body takes longer than a rehearsal does, and a static one can serve any number of engines. */
const bodies = new WeakMap<Outline, Matter.Body>();
const originals = new WeakMap<Matter.Body, Outline>();

/** A body on a stage that can be moved. */
export interface Prop {
  moveTo(position: Vector): void;
  has(body: Matter.Body): boolean;
}

/** The real character with the game's moves, in an engine of its own. Nothing here touches the game's. */
export class Stage implements SidePlayer {
  readonly controller: SuperCharacterController;
  readonly machine: CharacterStateMachine<MoveID>;
  readonly input: VirtualInput<string>;
  /** The actions that the machine has asked about. */
  readonly asked = new Set<string>();
  /** The game's `canGrip` options, which know the game's bodies and not the copies here. */
  readonly gripTests: GripTest[];
  /** The sensors that it has set off, even within a step. */
  readonly triggered = new Set<Outline>();
  platforms?: Platforms;
  private readonly engine: Matter.Engine;
  private readonly added: Matter.Body[] = [];
  private steps = 0;
  private readonly rewind: () => void;

  /** `actions` are those that will be pressed, beside Jump and Run. */
  constructor(
    private readonly settings: BakeSettings,
    position: Vector,
    actions: readonly string[] = [],
  ) {
    const { width, height, cornerRadius, slopeLimit, stepHeight } = settings;
    const options = { position, width, height, cornerRadius, slopeLimit, stepHeight, autoStep: false };
    this.engine = scratchEngine(settings.engine);
    this.input = new VirtualInput({ actions });
    this.controller = unnoticed(this.engine, () => new SuperCharacterController(this.engine, options));
    this.machine = new CharacterStateMachine<MoveID>(this.controller, this.lenientInput(), settings.tuning);
    unnoticed(this.engine, () => settings.moves?.(this.machine));
    this.gripTests = replaceGripTests(this.machine, (body) => originals.get(body)!);
    this.controller.OnTrigger(({ body }) => this.triggered.add(originals.get(body)!));

    const { controller, machine, input } = this;
    const [body, states, buttons, tuning] = [
      controller.Save(),
      machine.Save(),
      input.Save(),
      { ...this.tuning },
    ];
    this.rewind = () => {
      controller.Restore(body);
      machine.Restore(states);
      input.Restore(buttons);
      Object.assign(this.tuning, tuning);
    };
  }

  get tuning(): CharacterTuning {
    return this.machine.unguardedTuning;
  }

  get centre(): Vector {
    return centreOf(this.controller, this.settings.height);
  }

  get state(): unknown {
    return this.machine.CurrentStateID;
  }

  /** Whether it has yet to come down to the speed that its stick asks for. */
  get isBraking(): boolean {
    const { controller, input, tuning } = this;
    return Math.abs(controller.velocity.x / tuning.walkSpeed - input.GetKey('inputV').x) > 0.1;
  }

  /** Adds copies of some outlines, in an order that depends on their shapes alone. */
  add(outlines: Outline[]): void {
    const sorted = outlines.sort((a, b) => compareShapes(a, b) || a.hash - b.hash);
    const copies = sorted.map((outline) => this.bodyOf(outline));
    this.added.push(...copies);
    addBodies(this.engine, copies);
  }

  /** Adds some outlines that lie about the origin, at a position. Their bodies move, so no other stage shares them. */
  addProp(outlines: readonly Outline[], position: Vector): Prop {
    const { engine } = this;
    const copies = outlines.map((outline) => this.newBodyOf(outline));
    const offsets = copies.map((body) => ({ ...body.position }));
    const moveTo = ({ x, y }: Vector): void =>
      copies.forEach((body, i) => pose(engine, body, { x: x + offsets[i].x, y: y + offsets[i].y }, 0));
    moveTo(position);
    this.added.push(...copies);
    addBodies(engine, copies);
    return { moveTo, has: (body) => copies.includes(body) };
  }

  /** Makes it as new, with nothing on it. That costs a fraction of making another, and leaves little garbage. */
  reset(position: Vector, tuning?: CharacterTuning): void {
    const { bodies } = worldOf(this.engine);
    bodies.read();
    // They are forgotten too, or the order in which earlier rehearsals met them would decide ties.
    for (const body of this.added.splice(0).reverse()) bodies.remove(bodies.colliderOf(body)!);
    unnoticed(this.engine, this.rewind);
    Object.assign(this.tuning, tuning);
    this.controller.MoveToTarget(position);
    this.triggered.clear();
  }

  /** Returns about how many microseconds it took. */
  step(dt: number): number {
    unnoticed(this.engine, () => {
      this.machine.Update(dt);
      this.controller.Step(dt);
    });
    return STEPPING + WARMING_UP / ++this.steps;
  }

  private bodyOf(outline: Outline): Matter.Body {
    let body = bodies.get(outline);
    if (!body) bodies.set(outline, (body = this.newBodyOf(outline)));
    return body;
  }

  private newBodyOf(outline: Outline): Matter.Body {
    const body = unnoticed(this.engine, () => bodyLike(this.engine, outline));
    originals.set(body, outline);
    return body;
  }

  /** As an agent does, it lists no actions, and says of any that it lacks that it is not held. */
  private lenientInput(): InputSource<string> {
    const { input, asked } = this;
    const has = (name: string): boolean => asked.add(name) && input.actions.includes(name);
    return {
      GetKey: ((name: string) =>
        (name === 'inputV' || has(name)) && input.GetKey(name)) as InputSource['GetKey'],
      ConsumePress: (name) => has(name) && input.ConsumePress(name),
      ClearPresses: () => input.ClearPresses(),
    };
  }
}
