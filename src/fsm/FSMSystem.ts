import {
  type AnyState,
  type Core,
  createCore,
  currentOf,
  getNode,
  idOf,
  isBusy,
  type Listener,
  type Machine,
} from './Core.js';
import { type Coroutine, findCoroutine, startCoroutine } from './coroutines.js';
import { checkFunction } from './errors.js';
import type { FSMState } from './FSMState.js';
import type { StateID, Transition } from './ids.js';
import { disable, enable } from './lifecycle.js';
import { NestedState } from './NestedState.js';
import { request } from './requests.js';
import { checkSnapshot, type MachineSnapshot, restore, save } from './snapshots.js';
import { addState, contains, deleteState } from './states.js';
import { interceptBareLoop, tick } from './tick.js';
import { performTransition, switchBy, switchTo } from './transitions.js';

/** A finite state machine. `S` is the type of its state ids, and `T` of its transition ids. */
export class FSMSystem<S = StateID, T = Transition> {
  /** @internal */
  readonly fsmCore: Core = createCore(this as unknown as Machine);

  /** The name appears in errors and in the inspector. */
  constructor(public name = 'machine') {}

  /** Calling its `Reason()` and `Act()` ticks the machine, as in Unity. Reading it enters nothing. */
  get CurrentState(): FSMState<S, T> {
    const node = currentOf(this.fsmCore);
    if (!node.wrapped) interceptBareLoop(node);
    return node.state as FSMState<S, T>;
  }

  /** Before the first tick, the initial state's id. While the machine is stopped, the last state's. */
  get CurrentStateID(): S {
    return idOf(currentOf(this.fsmCore)) as S;
  }

  /** Undefined until the first change of state since the machine started. */
  get previousStateID(): S | undefined {
    return this.fsmCore.previous as S | undefined;
  }

  /** The machine's clock, in seconds. It runs in every state, so it suits cooldowns. */
  get time(): number {
    return this.ReadClock();
  }

  /** Seconds since the current state was entered; 0 while the machine is stopped. */
  get timeInState(): number {
    return this.fsmCore.running ? this.ReadClock() - this.fsmCore.enteredAt : 0;
  }

  /** The `dt` of the tick in progress, or of the last one. */
  get deltaTime(): number {
    return this.fsmCore.deltaTime;
  }

  /** False between `Disable()` and `Enable()`. */
  get enabled(): boolean {
    return !this.fsmCore.disabled;
  }

  /** Transitions added here lead out of every state. */
  get anyState(): Pick<
    FSMState<S, T>,
    'AddTransition' | 'DeleteTransition' | 'GetOutputState' | 'SwitchWhen'
  > {
    this.fsmCore.plain = false;
    return (this.fsmCore.any ??= new NestedState('any state', []).fsmNode).state as FSMState<S, T>;
  }

  /** The first state added is the initial one. It is entered on the first tick, not here. */
  AddState(state: FSMState<S, T>): void {
    addState(this.fsmCore, state as AnyState);
    state.fsm = this;
  }

  /** Removes any state but the current one. */
  DeleteState(id: S): void {
    deleteState(this.fsmCore, id);
  }

  /** Throws if the machine has no such state. */
  GetState(id: S): FSMState<S, T> {
    return getNode(this.fsmCore, 'get a state', id).state as FSMState<S, T>;
  }

  /**
   * Follows a transition of the current state, else of `anyState`, else of the outer machine. Returns false
   * if there is none, or if the state cannot exit yet. Inside a hook it waits for the change in progress.
   */
  PerformTransition(trans: T): boolean {
    return performTransition(this.fsmCore, trans);
  }

  /** Goes straight to a state, even the current one, whatever `CanExit` says. */
  Switch(id: S): void {
    request(this.fsmCore, switchTo, id);
  }

  /** Switches to the next state in the order added, going round; or starts the machine in its first. */
  Switch2Next(): void {
    request(this.fsmCore, switchBy, 1);
  }

  /** Switches to the state before this one in the order added, going round. */
  Switch2Last(): void {
    request(this.fsmCore, switchBy, -1);
  }

  /** `Reason`, then `Act` of the state that is current by then. */
  Update(dt: number): void {
    tick(this.fsmCore, dt, true, true);
  }

  /** Half a tick: counts `dt`, resumes coroutines, asks the guards, then runs the state's `Reason`. */
  Reason(dt: number): void {
    tick(this.fsmCore, dt, true, false);
  }

  /** The other half: runs the state's `Act`. It sets `deltaTime`, but counts no time. */
  Act(dt: number): void {
    tick(this.fsmCore, dt, false, true);
  }

  /** Leaves the current state and ends all coroutines. Ticks and switches do nothing until `Enable()`. */
  Disable(): void {
    request(this.fsmCore, disable);
  }

  /** Starts afresh in the initial state. Does nothing if the machine is running. */
  Enable(): void {
    request(this.fsmCore, enable);
  }

  /** Listens after each change. `trans` is undefined for a guard, timer or switch. Returns an unsubscriber. */
  OnTransition(listener: (from: S, to: S, trans: T | undefined) => void): () => void {
    const core = this.fsmCore;
    // Binding gives each subscription an identity of its own.
    const entry = checkFunction('add a hook', listener as Listener).bind(undefined);
    core.listeners = core.listeners.concat(entry);
    return () => {
      core.listeners = core.listeners.filter((each) => each !== entry);
    };
  }

  /**
   * Runs a generator up to its first `yield`, then on each tick. Started inside a hook or a tick, it ends
   * with the current state. Started from outside, or with `keep`, it runs on until the machine stops.
   */
  StartCoroutine(routine: Coroutine | (() => Coroutine), options?: { keep?: boolean }): Coroutine {
    return startCoroutine(this.fsmCore, routine, options?.keep ?? !isBusy(this.fsmCore));
  }

  /** Ends a coroutine and runs its `finally`. Does nothing if it has ended. */
  StopCoroutine(coroutine: Coroutine): void {
    findCoroutine(this.fsmCore, coroutine)?.stop();
  }

  /** Saves this machine and those nested in it. Throws while a coroutine runs, as one cannot be copied. */
  Save(): MachineSnapshot {
    return save(this.fsmCore);
  }

  /** Goes back to a snapshot, without running enter or leave hooks or telling listeners. */
  Restore(snapshot: MachineSnapshot): void {
    checkSnapshot(this.fsmCore, snapshot);
    restore(this.fsmCore, snapshot);
  }

  /** @internal Whether `target` is this machine, or runs inside it at any depth. */
  Contains(target: object): boolean {
    return this === target || this.fsmCore.nodes.some((node) => contains(node, target));
  }

  /** @internal Runs at the end of each `Act`, under every loop, nested or not. */
  DoAfterAct?(): void;

  /** The time in seconds: the sum of the `dt`s, or the outer machine's clock. Override it to use another. */
  protected ReadClock(): number {
    return this.fsmCore.clock;
  }

  /** Runs after each state is left, before the next, if there is one, is entered. */
  protected DoBetweenStates(): void {}

  /** Returns a plain copy of whatever a subclass must have back after a `Restore`. */
  protected OnSave(): unknown {
    return undefined;
  }

  /** Takes back what `OnSave` returned. Copy from it, since a snapshot may be restored again. */
  protected OnRestore(_saved: unknown): void {}
}
