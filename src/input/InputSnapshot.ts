import { checkVector, refuse } from '../geometry/checks.js';
import type { Vector } from '../geometry/Vector.js';

/** What `Save()` returns on a VirtualInput or an InputController. */
export interface InputSnapshot {
  kind: 'input';
  /** @internal */
  actions: string[];
  /** @internal */
  stick: Vector;
  /** @internal */
  held: boolean[];
  /** @internal */
  presses: number[];
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function checkInputSnapshot(snapshot: InputSnapshot, actions: readonly string[]): void {
  const doing = 'restore an input';
  const isWhole =
    snapshot?.kind === 'input' &&
    [snapshot.actions, snapshot.held, snapshot.presses].every(
      (list) => Array.isArray(list) && list.length === snapshot.actions.length,
    ) &&
    snapshot.held.every((held) => typeof held === 'boolean') &&
    snapshot.presses.every(isCount);
  if (!isWhole) refuse(doing, 'snapshot', "what an input's Save() returned", snapshot);
  checkVector(doing, "the snapshot's stick", snapshot.stick);
  if (snapshot.actions.length !== actions.length || actions.some((name, i) => name !== snapshot.actions[i])) {
    throw new TypeError(
      `Cannot ${doing}: the snapshot has the actions ${snapshot.actions.join(', ')}, ` +
        `but this input has ${actions.join(', ')}. Give both the same "actions" option.`,
    );
  }
}
