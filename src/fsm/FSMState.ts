import {
  type AnyState,
  createNode,
  type Edge,
  findEdge,
  isActive,
  type Node,
  setCurrent,
  timeTolerance,
} from './Core.js';
import { type Coroutine, startCoroutine } from './coroutines.js';
import { checkFunction, checkSeconds, quote, refuse } from './errors.js';
import type { FSMSystem } from './FSMSystem.js';
import type { StateID, Transition } from './ids.js';

/** @inline */
export interface TransitionOptions {
  /** Leaves the state even while its `CanExit` is false. */
  force?: boolean;
}

/** @inline */
export interface GuardOptions extends TransitionOptions {
  /** Names the transition in diagrams and errors. A guard's default is its function's name. */
  label?: string;
}

/** One state of an {@link FSMSystem}. `S` is the type of state ids, and `T` of transition ids. */
export abstract class FSMState<S = StateID, T = Transition> {
  /** Pass it to `super()`, or assign it in the subclass's constructor. */
  stateID: S;
  /** Set by `AddState`. */
  fsm!: FSMSystem<S, T>;
  /** @internal */
  readonly fsmNode: Node = createNode(this as AnyState);

  constructor(stateID?: S) {
    this.stateID = stateID as S;
  }

  /** Makes `PerformTransition(trans)` lead from this state to `id`. */
  AddTransition(trans: T, id: S, options?: TransitionOptions): void {
    const node = this.fsmNode;
    const old = findEdge(node, trans);
    if (old) {
      refuse(
        `add ${quote(trans)} to ${quote(this.stateID)}`,
        `it already leads to ${quote(old.to)}. Use DeleteTransition`,
      );
    }
    node.named = node.named.concat(createEdge(this, trans, id, options));
  }

  /** Removes a transition added with `AddTransition`. */
  DeleteTransition(trans: T): void {
    const node = this.fsmNode;
    const edge =
      findEdge(node, trans) ?? refuse(`delete ${quote(trans)}`, `it is not in ${quote(this.stateID)}`);
    node.named = node.named.filter((each) => each !== edge);
  }

  /** Where `trans` leads from this state, if anywhere. */
  GetOutputState(trans: T): S | undefined {
    return findEdge(this.fsmNode, trans)?.to as S | undefined;
  }

  /** Goes to `id` on the first tick on which the guard holds. Guards are asked in the order added. */
  SwitchWhen(guard: (state: this) => boolean, id: S, options?: GuardOptions): void {
    const node = this.fsmNode;
    checkFunction('add a hook', guard);
    const edge = createEdge(
      this,
      options?.label ?? (guard.name || 'when'),
      id,
      options,
      guard as Edge['guard'],
    );
    for (const each of node.guarded) each.next ??= edge;
    node.guarded = node.guarded.concat(edge);
    if (isActive(node)) setCurrent(node.core!, node);
  }

  /** Goes to `id` after that long in this state. A function, for a random wait, is asked once in each visit. */
  SwitchAfter(seconds: number | (() => number), id: S, options?: GuardOptions): void {
    const node = this.fsmNode;
    const index = node.guarded.length;
    const fixed = typeof seconds !== 'function';
    if (fixed) checkSeconds('wait', 'seconds', seconds);
    const isDue = (): boolean => {
      const core = node.core!;
      if (!fixed && core.waits?.[index] === undefined) {
        core.waits = { ...core.waits, [index]: checkSeconds('wait', 'seconds', seconds()) };
      }
      return this.fsm.timeInState + timeTolerance >= (fixed ? seconds : core.waits![index]);
    };
    this.SwitchWhen(isDue, id, { label: fixed ? `after ${seconds} s` : 'after a wait', ...options });
  }

  /** Runs a generator up to its first `yield`, then on each tick, until it ends or this state is left. */
  StartCoroutine(routine: Coroutine | (() => Coroutine)): Coroutine {
    if (!isActive(this.fsmNode)) refuse('start a coroutine', `${quote(this.stateID)} is not running`);
    return startCoroutine(this.fsmNode.core!, routine, false);
  }

  /** Ends a coroutine and runs its `finally`. Does nothing if it has ended. */
  StopCoroutine(coroutine: Coroutine): void {
    this.fsm?.StopCoroutine(coroutine);
  }

  /** While this is false, only `Switch`, `Disable` and transitions with `force` can leave the state. */
  CanExit(): boolean {
    return true;
  }

  /** Runs when the state becomes current. */
  DoBeforeEntering(): void {}

  /** Runs when the state is left: once for each `DoBeforeEntering`. */
  DoBeforeLeaving(): void {}

  /** Decides whether to leave the state. */
  abstract Reason(): void;

  /** Does the state's work for one tick. */
  abstract Act(): void;

  /** Returns a plain copy of whatever this state must have back after a `Restore`. */
  OnSave(): unknown {
    return undefined;
  }

  /** Takes back what `OnSave` returned. Copy from it, since a snapshot may be restored again. */
  OnRestore(_saved: unknown): void {}

  /** @internal For a state that runs something else, such as a tree: whether `target` is inside it. */
  Contains?(target: object): boolean;

  /** @internal Throws if `OnRestore` could not take this. It is called before anything is restored. */
  CheckSaved?(saved: unknown): void;
}

function createEdge(
  from: { stateID: unknown },
  on: unknown,
  to: unknown,
  options?: TransitionOptions,
  guard?: Edge['guard'],
): Edge {
  if (on == null || to == null) {
    refuse(`add ${quote(on)} to ${quote(from.stateID)}`, 'it must have an id and a target');
  }
  return { on, to, force: options?.force, guard, next: undefined };
}
