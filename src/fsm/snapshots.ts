import { type Core, currentOf, idOf, none, refuseInHook, rootOf, setCurrent } from './Core.js';
import { quote, refuse } from './errors.js';

/** Plain data from `FSMSystem.Save`. Keep it whole: its fields may change between versions. */
export interface MachineSnapshot {
  readonly kind: 'machine';
  /** @internal */
  readonly current: number;
  /** @internal */
  readonly running: boolean;
  /** @internal */
  readonly disabled: boolean;
  /** @internal */
  readonly previous: unknown;
  /** @internal */
  readonly clock: number;
  /** @internal */
  readonly deltaTime: number;
  /** @internal */
  readonly enteredAt: number;
  /** @internal */
  readonly waits: Readonly<Record<number, number>> | undefined;
  /** @internal */
  readonly data: unknown;
  /** @internal */
  readonly nodes: readonly { stateID: unknown; data: unknown; inner: readonly MachineSnapshot[] }[];
}

export function save(core: Core): MachineSnapshot {
  if (rootOf(core).changing) refuseInHook(core, 'save');
  if (core.coroutines.length) {
    refuse(`save ${quote(core.machine.name)}`, 'it is running a coroutine. Use SwitchAfter');
  }
  return {
    kind: 'machine',
    current: core.nodes.indexOf(currentOf(core)),
    running: core.running,
    disabled: core.disabled,
    previous: core.previous,
    clock: core.clock,
    deltaTime: core.deltaTime,
    enteredAt: core.enteredAt,
    waits: core.waits,
    data: core.machine.OnSave(),
    nodes: core.nodes.map((node) => ({
      stateID: idOf(node),
      data: node.state.OnSave(),
      inner: node.inner.length ? node.inner.map(save) : none,
    })),
  };
}

/** Refuses a snapshot that does not fit, at any depth, before anything has changed. */
export function checkSnapshot(core: Core, snapshot: MachineSnapshot): void {
  if (rootOf(core).changing) refuseInHook(core, 'restore');
  currentOf(core); // Refuses an empty machine.
  // Loops with counters, here and below: `forEach` would double the cost of a restore.
  let index = 0;
  for (const node of core.nodes) {
    const saved = snapshot?.nodes?.[index++];
    if (
      saved?.stateID !== idOf(node) ||
      saved.inner?.length !== node.inner.length ||
      snapshot.nodes.length !== core.nodes.length
    ) {
      refuse(`restore ${quote(core.machine.name)}`, 'it must be from Save on a machine with the same states');
    }
    node.state.CheckSaved?.(saved.data);
    let place = 0;
    for (const inner of node.inner) checkSnapshot(inner, saved.inner[place++]);
  }
}

export function restore(core: Core, snapshot: MachineSnapshot): void {
  core.running = snapshot.running;
  core.disabled = snapshot.disabled;
  core.previous = snapshot.previous;
  core.clock = snapshot.clock;
  core.deltaTime = snapshot.deltaTime;
  core.enteredAt = snapshot.enteredAt;
  core.waits = snapshot.waits;
  // These began after the snapshot. Like a leave hook, their `finally` would change the restored world.
  core.coroutines = none;
  setCurrent(core, core.nodes[snapshot.current]);
  core.machine.OnRestore(snapshot.data);
  let index = 0;
  for (const node of core.nodes) {
    const saved = snapshot.nodes[index++];
    node.state.OnRestore(saved.data);
    let place = 0;
    for (const inner of node.inner) restore(inner, saved.inner[place++]);
  }
}
