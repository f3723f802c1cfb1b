// Both ends have the same states, so the bytes hold none of their ids.
import { show } from '../core/errors.js';
import { hashOfText } from '../core/hash.js';
import type { AnyMachine } from '../fsm/FSMSystem.js';
import type { MachineSnapshot } from '../fsm/snapshots.js';
import { asNumber, refuseDamaged, type Reader } from './Reader.js';
import type { Writer } from './Writer.js';

/** In the order of `writeMachine`. */
const USUAL: readonly unknown[] = [0, true, false, undefined, 0, 1 / 60, 0, undefined];

/** Stands for a machine's states, and those of the machines nested in it. */
export function hashOfStates({ $states }: AnyMachine, seed: number): number {
  let hash = seed;
  for (const { stateID, $machines } of $states) {
    hash = hashOfText(`${show(stateID)} ${$machines.length} of ${$states.length};`, hash);
    for (const inner of $machines) hash = hashOfStates(inner, hash);
  }
  return hash;
}

export function writeMachine(writer: Writer, fsm: AnyMachine, snapshot: MachineSnapshot): void {
  const { current, running, disabled, previous, clock, deltaTime, enteredAt, waits, trigger, states } =
    snapshot;
  writer.owner = `the machine ${show(fsm.name)}`;
  const index = states.findIndex(({ stateID }) => stateID === previous);
  // The previous state may have been deleted since.
  const before = index >= 0 ? index : previous === undefined ? undefined : [previous];
  writer.changes([current, running, disabled, before, clock, deltaTime, enteredAt, waits], (i) => USUAL[i]);
  writer.value(trigger);
  writer.value(snapshot.data);
  states.forEach(({ stateID, data, inner }, i) => {
    writer.owner = `the state ${show(stateID)}`;
    writer.value(data);
    inner.forEach((each, j) => writeMachine(writer, fsm.$states[i].$machines[j], each));
  });
}

export function readMachine(reader: Reader, { $states }: AnyMachine): MachineSnapshot {
  const [current, running, disabled, before, clock, deltaTime, enteredAt, waits] = reader.changes(
    USUAL.length,
    (i) => USUAL[i],
  );
  const stateAt = (index: unknown): AnyMachine['$states'][number] =>
    $states[asNumber(index)] ?? refuseDamaged();
  return {
    kind: 'machine',
    current: current === -1 ? current : $states.indexOf(stateAt(current)),
    running: running === true,
    disabled: disabled === true,
    previous: Array.isArray(before) ? before[0] : before === undefined ? undefined : stateAt(before).stateID,
    clock: asNumber(clock),
    deltaTime: asNumber(deltaTime),
    enteredAt: asNumber(enteredAt),
    waits: waits as MachineSnapshot['waits'],
    trigger: reader.value(),
    data: reader.value(),
    states: $states.map(({ stateID, $machines }) => ({
      stateID,
      data: reader.value(),
      inner: $machines.map((inner) => readMachine(reader, inner)),
    })),
  };
}
