import { type Core, idOf, innerOf, none, rootOf } from './Core.js';
import { quote, refuse } from './errors.js';

/** Plain data from `FSMSystem.Save`. Keep it whole: its fields may change between versions. */
export interface MachineSnapshot {
  readonly ids: readonly unknown[];
  readonly current: number;
  readonly previous: unknown;
  readonly running: boolean;
  readonly disabled: boolean;
  readonly clock: number;
  readonly deltaTime: number;
  readonly enteredAt: number;
  readonly rolled: readonly number[] | undefined;
  readonly machine: unknown;
  readonly nodes: readonly unknown[];
  readonly inner: readonly MachineSnapshot[];
}

export function save(core: Core): MachineSnapshot {
  checkSettled(core, 'save');
  if (core.coroutines.length) {
    refuse(
      `save ${quote(core.machine.name)}`,
      'a running coroutine cannot be copied. Use SwitchAfter, or save when it ends',
    );
  }
  return {
    ids: core.nodes.map(idOf),
    current: core.nodes.indexOf(core.current!),
    previous: core.previous,
    running: core.running,
    disabled: core.disabled,
    clock: core.clock,
    deltaTime: core.deltaTime,
    enteredAt: core.enteredAt,
    rolled: core.rolled?.slice(),
    machine: core.machine.OnSave(),
    nodes: core.nodes.map((node) => node.state.OnSave()),
    inner: innerOf(core).map(save),
  };
}

/** Refuses a snapshot that does not fit, at any depth, before anything has changed. */
export function checkSnapshot(core: Core, snapshot: MachineSnapshot): void {
  checkSettled(core, 'restore');
  const inner = innerOf(core);
  const fits =
    snapshot?.ids?.length === core.nodes.length &&
    snapshot.nodes?.length === core.nodes.length &&
    snapshot.inner?.length === inner.length &&
    core.nodes.every((node, index) => idOf(node) === snapshot.ids[index]);
  if (!fits) {
    refuse(
      `restore ${quote(core.machine.name)}`,
      'the snapshot must be from Save on a machine with the same states',
    );
  }
  core.nodes.forEach((node, index) => node.state.CheckSaved?.(snapshot.nodes[index]));
  inner.forEach((each, index) => checkSnapshot(each, snapshot.inner[index]));
}

export function restore(core: Core, snapshot: MachineSnapshot): void {
  core.current = core.nodes[snapshot.current];
  core.previous = snapshot.previous;
  core.running = snapshot.running;
  core.disabled = snapshot.disabled;
  core.clock = snapshot.clock;
  core.deltaTime = snapshot.deltaTime;
  core.enteredAt = snapshot.enteredAt;
  core.rolled = snapshot.rolled?.slice();
  // These began after the snapshot. Like a leave hook, their `finally` would change the restored world.
  core.coroutines = none;
  core.machine.OnRestore(snapshot.machine);
  core.nodes.forEach((node, index) => node.state.OnRestore(snapshot.nodes[index]));
  innerOf(core).forEach((each, index) => restore(each, snapshot.inner[index]));
}

function checkSettled(core: Core, doing: string): void {
  if (rootOf(core).changing) refuse(doing, 'the machine is changing state. Do it from the game loop');
}
