import type { Node } from './Core.js';
import { refuse } from './errors.js';
import { FSMState } from './FSMState.js';
import type { FSMSystem } from './FSMSystem.js';
import type { StateID, Transition } from './ids.js';

/**
 * One machine, or several to run in parallel, whatever their ids.
 * @inline
 */
export type Nested = FSMSystem<unknown, unknown> | readonly FSMSystem<unknown, unknown>[];

/** @inline */
export interface NestOptions {
  /** Re-enters the state each machine was in when this one was left, rather than its initial state. */
  remember?: boolean;
}

/** A state that runs other machines while it is current. A subclass's hooks need not call `super`. */
export class NestedState<S = StateID, T = Transition> extends FSMState<S, T> {
  constructor(stateID: S, machines: Nested, options?: NestOptions) {
    super(stateID);
    nest(this.fsmNode, machines, options);
  }

  Reason(): void {}

  Act(): void {}
}

/** @internal */
export function nest(node: Node, machines: Nested, options?: NestOptions): void {
  if (node.core) refuse('nest', 'it is already in a machine');
  const cores = [machines].flat().map((each) => each?.fsmCore ?? refuse('nest', 'it must be a machine'));
  node.inner = node.inner.concat(cores);
  node.remember ||= options?.remember;
}
