import { ReplayPlayer, ReplayRecorder, type Vector } from 'matter-character';
import type { RulesSnapshot, Simulation } from '../level/Simulation.js';
import type { Action, PlayerInput } from '../player/actions.js';
import { checksWholeScene, EDITION, editionOf, playerStateOf, stateOf } from './replays.js';
import { atScale, readSettings, type Settings } from './settings.js';

/** What changes a scene other than the controls. */
interface SceneEvent {
  settings?: Settings;
  order?: Vector;
}

export type Tape = ReplayRecorder<Action> | ReplayPlayer<Action>;

/** One go at a scene, live or replayed. All that reaches the simulation passes through its tape. */
export class Run {
  readonly simulation: Simulation;
  /** The scene's own values of all that the player can set in it. */
  readonly defaults: Settings;
  private settings: Settings = {};

  constructor(
    createSimulation: (input: PlayerInput, edition: number) => Simulation,
    readonly tape: Tape,
  ) {
    this.simulation = createSimulation(tape, this.edition);
    this.defaults = this.values;
  }

  get replay(): ReplayPlayer<Action> | undefined {
    return this.tape instanceof ReplayPlayer ? this.tape : undefined;
  }

  get edition(): number {
    return this.replay ? editionOf(this.replay.setup) : EDITION;
  }

  /** The values in force. */
  get values(): Settings {
    return Object.assign({}, ...this.simulation.tunables);
  }

  /** Whether `ReadState` covers all of the scene. An older file has checksums of the player alone. */
  get checksAll(): boolean {
    return !this.replay || checksWholeScene(this.replay.setup);
  }

  /** A replay takes no notice. */
  Configure(settings: Settings): void {
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.send({ settings });
  }

  /** Sends the player's character to a point. A replay takes no notice. */
  Order(order: Vector): void {
    this.send({ order });
  }

  /** Leaves the step open on the tape, for `EndStep` or the inspector to end. */
  Tick(dt: number): void {
    for (const event of this.replay?.events ?? []) this.apply((event ?? {}) as SceneEvent);
    this.simulation.Step(dt);
  }

  EndStep(dt: number): void {
    const { tape } = this;
    if (tape instanceof ReplayRecorder) tape.EndStep(dt, this.ReadState());
    else tape.EndStep(tape.hasChecksums ? this.ReadState() : undefined);
  }

  ReadState(): unknown {
    return this.checksAll ? stateOf(this.simulation) : playerStateOf(this.simulation);
  }

  /** The inspector calls these two, and rewinds the world beside them. */
  Save(): [Settings, RulesSnapshot] {
    return [this.settings, this.simulation.SaveRules()];
  }

  Restore([settings, rules]: [Settings, RulesSnapshot]): void {
    if (settings !== this.settings) this.adopt(settings);
    this.simulation.RestoreRules(rules);
  }

  /** It acts at once, and on playback just before the next step, which comes to the same. */
  private send(event: SceneEvent): void {
    if (this.tape instanceof ReplayPlayer) return;
    this.tape.AddEvent(event);
    this.apply(event);
  }

  private apply({ settings, order }: SceneEvent): void {
    if (settings) this.adopt(readSettings(settings));
    if (order && Number.isFinite(order.x) && Number.isFinite(order.y)) this.simulation.SendTo?.(order);
  }

  private adopt(settings: Settings): void {
    this.settings = settings;
    const values: Record<string, unknown> = { ...this.defaults, ...atScale(settings, this.simulation.scale) };
    for (const tunable of this.simulation.tunables) {
      for (const name of Object.keys(tunable)) Reflect.set(tunable, name, values[name]);
    }
  }
}
