import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { type Core, timeTolerance } from '../fsm/Core.js';
import type { FSMSystem } from '../fsm/FSMSystem.js';
import { describeTransition, describeTreeChange } from './changes.js';
import { Chart } from './Chart.js';
import { History, type Moment } from './History.js';
import { isController, type Subject } from './options.js';

type Character = Pick<CharacterStateMachine, 'controller' | 'input'>;

/** @internal Writes the history of some machines and trees. It changes nothing in them. */
export class Watcher {
  readonly history = new History();
  readonly controller: SuperCharacterController | undefined;
  chart: Chart;
  /** While it is set, transitions are not written down. */
  isFrozen = false;
  private isStopped = false;
  private subscriptions: (() => void)[] = [];
  /** Each machine's clock when it was last looked at. */
  private readonly clocks = new Map<Core, number>();

  constructor(
    readonly subjects: readonly Subject[],
    controller: SuperCharacterController | undefined,
  ) {
    this.chart = new Chart(subjects);
    this.controller = controller ?? this.characters[0]?.controller;
    this.sample(subjects[0].time);
    this.subscribe();
  }

  /** The characters' machines in the chart, at any depth. */
  get characters(): Character[] {
    const machines = this.chart.machines.map(({ machine }) => machine as Partial<Character>);
    return machines.filter((machine): machine is Character => isController(machine.controller));
  }

  /** Catches up with states that have been added or deleted. */
  refresh(): void {
    if (!this.chart.isStale()) return;
    this.chart = new Chart(this.subjects);
    this.subscribe();
  }

  /** Adds a moment for the present. */
  sample(time: number): void {
    this.refresh();
    const { history, chart } = this;
    const last: Moment | undefined = history.current;
    for (const tree of chart.trees) {
      const change = last && describeTreeChange(tree, last.statuses);
      if (change) history.addChange(change);
    }
    history.addMoment({ time, statuses: chart.readStatuses(), motion: this.readMotion(last?.motion) });
    this.readClocks();
  }

  /** For a game whose steps cannot be seen: adds a moment if anything has happened since the last. */
  poll(): void {
    const { history } = this;
    const { time } = this.subjects[0];
    const last = history.current;
    const statuses = [...this.chart.readStatuses()];
    const hasChanged =
      time !== last.time ||
      (history.entries.at(-1)?.step ?? 0) > last.step ||
      statuses.length !== last.statuses.size ||
      statuses.some(([box, status]) => last.statuses.get(box) !== status);
    if (time < last.time) history.forgetAfter(time);
    if (hasChanged) this.sample(time);
  }

  readClocks(): void {
    this.clocks.clear();
    for (const core of this.chart.machines) this.clocks.set(core, core.machine.ReadClock());
  }

  /** For good, even if a step is under way. */
  stop(): void {
    this.isStopped = true;
    this.subscribe();
  }

  private subscribe(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    if (this.isStopped) return;
    this.subscriptions = this.chart.machines.map((core) =>
      (core.machine as unknown as FSMSystem).OnTransition(() => this.isFrozen || this.writeTransition(core)),
    );
  }

  private writeTransition(core: Core): void {
    const { history, clocks } = this;
    const change = describeTransition(core);
    // A game that rolls back by itself runs these steps again, and they should be listed once.
    if (change.time < (clocks.get(core) ?? 0) - timeTolerance) {
      history.entries = history.entries.filter(({ diagram, time }) => diagram !== core || time < change.time);
      clocks.set(core, change.time);
    }
    history.addChange(change);
  }

  /** In side view, height is the way made along `up`, which holds round a planet too. */
  private readMotion(last: Moment['motion']): Moment['motion'] {
    if (!this.controller) return undefined;
    const { position, velocity, up, view, elevation } = this.controller;
    const rise = last ? (position.x - last.position.x) * up.x + (position.y - last.position.y) * up.y : 0;
    const height = view === 'side' ? (last?.height ?? 0) + rise : elevation;
    return { position, speed: Math.hypot(velocity.x, velocity.y), height };
  }
}
