// The plain data behind FSMSystem and FSMState. It is kept apart from them so that a subclass's fields
// cannot clash with ours, and so that a tick sees the same shapes whatever classes a game defines.

import type { RunningCoroutine } from './coroutines.js';
import { quote, refuse } from './errors.js';
import type { FSMState } from './FSMState.js';

export type AnyState = FSMState<unknown, unknown>;
/** A change of state. It returns false if it declines. */
export type Job<A> = (core: Core, argument: A) => boolean | void;
export type Listener = (from: unknown, to: unknown, trans: unknown) => void;

/** A way out of a state. */
export interface Edge {
  /** The transition's id or, if it has a guard, its label. */
  readonly on: unknown;
  readonly to: unknown;
  readonly force: boolean | undefined;
  readonly guard?: (state: AnyState) => boolean;
  /** The state's next guarded edge. A tick follows these, as they are quicker to reach than an array. */
  next?: Edge;
}

/** A state's place in the graph. */
export interface Node {
  readonly state: AnyState;
  /** Edges with guards, timers among them. */
  guarded: readonly Edge[];
  /** The machines that run while this state is current. */
  inner: readonly Core[];
  /** Edges taken by `PerformTransition`. */
  named: readonly Edge[];
  core: Core | undefined;
  remember: boolean | undefined;
  /** Whether its `Reason` and `Act` have been wrapped for the bare loop. */
  wrapped: boolean;
}

/** What the functions in this folder need of an FSMSystem, its protected hooks included. */
export interface Machine {
  readonly name: string;
  Contains(target: object): boolean;
  ReadClock(): number;
  DoBetweenStates(): void;
  DoAfterAct?(): void;
  OnSave(): unknown;
  OnRestore(saved: unknown): void;
}

export interface Core {
  /** Undefined only while the machine is empty. While it is stopped, the state it stopped in. */
  current: Node | undefined;
  // Copies from `current`, which spare each tick three cache misses.
  state: AnyState | undefined;
  guard: Edge | undefined;
  inner: readonly Core[];
  /** Whether `current` has been entered and not yet left. */
  running: boolean;
  /** Whether a tick is only the state's `Reason` and `Act`. False is always safe: it takes the long way. */
  plain: boolean;
  /** The state this machine is nested in. */
  host: Node | undefined;
  /** Holds the transitions from any state. */
  any: Node | undefined;
  coroutines: readonly RunningCoroutine[];
  clock: number;
  deltaTime: number;
  enteredAt: number;
  /** The random waits rolled since `current` was entered, by their index in `guarded`. */
  waits: Readonly<Record<number, number>> | undefined;
  disabled: boolean;
  previous: unknown;
  /** The state about to be entered, while the old one is being left. */
  next: Node | undefined;
  /** The edge behind the latest change; undefined after a `Switch`. Listeners may read it. */
  cause: Edge | undefined;
  nodes: readonly Node[];
  listeners: readonly Listener[];
  readonly machine: Machine;

  // Only the outermost machine's are used, since a nest of machines changes as one.
  ticking: boolean;
  changing: boolean;
  queue: [Core, Job<never>, unknown][] | undefined;
  /** In a list, since `undefined` can be thrown too. */
  errors: [first: unknown] | undefined;
}

/** Lists are replaced, never changed: a hook can then edit one that is being walked, and all share this. */
export const none: readonly never[] = [];

/** Lets sums of steps such as 1 / 60 reach a deadline on the step that they should. */
export const timeTolerance = 1e-9;

export function createNode(state: AnyState): Node {
  return {
    state,
    guarded: none,
    inner: none,
    named: none,
    core: undefined,
    remember: false,
    wrapped: false,
  };
}

/** What a plain tick reads comes first, to share a cache line. */
export function createCore(machine: Machine): Core {
  return {
    state: undefined,
    host: undefined,
    plain: false,
    running: false,
    ticking: false,
    changing: false,
    clock: 0,
    deltaTime: 0,
    enteredAt: 0,
    machine,
    inner: none,
    coroutines: none,
    nodes: none,
    listeners: none,
    guard: undefined,
    any: undefined,
    current: undefined,
    waits: undefined,
    previous: undefined,
    next: undefined,
    cause: undefined,
    queue: undefined,
    errors: undefined,
    disabled: false,
  };
}

export function setCurrent(core: Core, node: Node): void {
  core.current = node;
  core.state = node.state;
  core.guard = node.guarded[0];
  core.inner = node.inner;
  core.plain =
    core.running &&
    !(core.guard || core.any || core.inner.length || core.coroutines.length || core.machine.DoAfterAct);
}

export function idOf(node: Node): unknown {
  return node.state.stateID;
}

export function rootOf(core: Core): Core {
  return core.host ? rootOf(core.host.core!) : core;
}

/** Whether the caller is inside a tick or a hook of this nest of machines. */
export function isBusy(core: Core): boolean {
  return rootOf(core).ticking || rootOf(core).changing;
}

export function isActive(node: Node): boolean {
  return node.core?.current === node && node.core.running;
}

export function currentOf(core: Core): Node {
  return core.current ?? refuse(`use ${quote(core.machine.name)}`, 'it is empty. Use AddState');
}

export function findNode(core: Core, id: unknown): Node | undefined {
  for (const node of core.nodes) if (idOf(node) === id) return node;
}

export function findEdge(node: Node | undefined, trans: unknown): Edge | undefined {
  for (const edge of node?.named ?? none) if (edge.on === trans) return edge;
}

export function refuseInHook(core: Core, doing: string): never {
  refuse(`${doing} ${quote(core.machine.name)}`, 'it is running a hook. Do it between ticks');
}

export function getNode(core: Core, doing: string, id: unknown): Node {
  return (
    findNode(core, id) ??
    refuse(
      doing,
      `${quote(id)} is not in this machine. Add it with AddState. States: ${core.nodes.map(idOf).join(', ')}`,
    )
  );
}
