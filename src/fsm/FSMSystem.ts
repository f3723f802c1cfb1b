// A machine's states, how it goes from one to another, and its tick. Each extra is a file of its own:
// ChangeQueue, guards, triggers, listeners, nesting, coroutines, snapshots, unityLoop and misuse.

import { Emitter } from '../core/Emitter.js';
import { none } from '../core/none.js';
import { ChangeQueue } from './ChangeQueue.js';
import * as coroutines from './coroutines.js';
import type { Coroutine } from './coroutines.js';
import type { AnyState, Edge, FSMState } from './FSMState.js';
import * as guards from './guards.js';
import type { StateID, Transition } from './ids.js';
import * as listeners from './listeners.js';
import * as misuse from './misuse.js';
import { NestedState } from './NestedState.js';
import * as nesting from './nesting.js';
import * as snapshots from './snapshots.js';
import type { MachineSnapshot } from './snapshots.js';
import * as triggers from './triggers.js';
import * as unityLoop from './unityLoop.js';

/** @internal */
export type AnyMachine = FSMSystem<unknown, unknown>;

/** A finite state machine. `S` is the type of its state ids, and `T` of its transition ids. */
export class FSMSystem<S = StateID, T = Transition> {
  // Members that are not public start with $, so that a subclass can use any ordinary name.
  /** @internal In the order added. */
  $states: readonly AnyState[] = none;
  /** @internal Undefined only while the machine is empty. While it is stopped, the state it stopped in. */
  $current: AnyState | undefined = undefined;
  /** @internal The state about to be entered, while the current one is being left. */
  $next: AnyState | undefined = undefined;
  /** @internal */
  $previousID: unknown = undefined;
  /** @internal Made when it is first used. */
  $anyState: AnyState | undefined = undefined;
  /** @internal Whether the current state has been entered, and not yet left. */
  $isRunning = false;
  /** @internal */
  $isDisabled = false;
  /** @internal */
  $clock = 0;
  /** @internal */
  $deltaTime = 0;
  /** @internal */
  $enteredAt = 0;

  /** @internal */
  readonly $queue: ChangeQueue = new ChangeQueue(this);
  /** @internal */
  readonly $listeners = new Emitter<[listeners.StateChange]>();
  /** @internal */
  $rolledWaits: guards.RolledWaits | undefined = undefined;
  /** @internal */
  $waitingTrigger: unknown = undefined;
  /** @internal */
  $nest: nesting.Nest | undefined = undefined;
  /** @internal */
  $coroutines: readonly coroutines.RunningCoroutine[] = none;

  /** The name appears in errors and in the inspector. */
  constructor(public name = 'machine') {}

  /** Calling its `Reason()` and `Act()` ticks the machine, as in Unity. Reading it changes nothing. */
  get CurrentState(): FSMState<S, T> {
    return (this.$current ?? misuse.refuseEmpty(this)) as FSMState<S, T>;
  }

  /** Before the first tick, the initial state's id. While the machine is stopped, the last state's. */
  get CurrentStateID(): S {
    return this.CurrentState.stateID;
  }

  /** Undefined until the first change of state since the machine started. */
  get previousStateID(): S | undefined {
    return this.$previousID as S | undefined;
  }

  /** The machine's clock, in seconds. It runs in every state, so it suits cooldowns. */
  get time(): number {
    return this.ReadClock();
  }

  /** Seconds since the current state was entered; 0 while the machine is stopped. */
  get timeInState(): number {
    return this.$isRunning ? this.ReadClock() - this.$enteredAt : 0;
  }

  /** The `dt` of the tick in progress, or of the last one. */
  get deltaTime(): number {
    return this.$deltaTime;
  }

  /** False between `Disable()` and `Enable()`. */
  get enabled(): boolean {
    return !this.$isDisabled;
  }

  /** Transitions added here lead out of every state. */
  get anyState(): Pick<
    FSMState<S, T>,
    'AddTransition' | 'DeleteTransition' | 'GetOutputState' | 'SwitchWhen'
  > {
    return (this.$anyState ??= new NestedState('any state', [])) as FSMState<S, T>;
  }

  // States

  /** The first state added is the initial one. It is entered on the first tick, not here. */
  AddState(state: FSMState<S, T>): void {
    misuse.checkNewState(this, state);
    nesting.adoptMachines(this, state);
    unityLoop.interceptCalls(state);
    state.fsm = this;
    this.$states = this.$states.concat(state);
    this.$current ??= state;
  }

  /** Removes any state but the current one. */
  DeleteState(id: S): void {
    const state = this.$findState(id) ?? misuse.refuseMissing(this, 'delete a state', id);
    misuse.checkDeletable(this, state);
    nesting.releaseMachines(state);
    this.$states = this.$states.filter((other) => other !== state);
  }

  /** Whether a state with this id has been added. */
  HasState(id: S): boolean {
    return this.$findState(id) !== undefined;
  }

  /** Throws if the machine has no such state. */
  GetState(id: S): FSMState<S, T> {
    return (this.$findState(id) ?? misuse.refuseMissing(this, 'get a state', id)) as FSMState<S, T>;
  }

  /** @internal */
  $findState(id: unknown): AnyState | undefined {
    for (const state of this.$states) if (state.stateID === id) return state;
    return undefined;
  }

  // Transitions

  /**
   * Follows a transition of the current state, else of `anyState`, else of the outer machine. Returns false
   * if there is none, or if the state cannot exit yet. Inside a hook it waits for the change in progress.
   */
  PerformTransition(trans: T): boolean {
    const queue = this.$queue;
    if (queue.isChanging) {
      // Behind other requests, nobody can tell yet which state this one will meet.
      if (!queue.hasWaiting && !this.$mayPerform(trans)) return false;
    } else if (!this.$isRunning) {
      // A machine that has not started stays quiet unless the transition leads somewhere.
      const edge = this.$findTransition(trans);
      if (edge && this.$targetOf(edge)) this.$requestStart();
    }
    return queue.run(() => this.$perform(trans));
  }

  /**
   * Sends an event to `anyState`, else the current state, else inward to every machine nested in it.
   * If the state cannot exit yet, the event waits until it can, or is left. True if it is taken or waiting.
   */
  Trigger(trans: T): boolean {
    return triggers.trigger(this, trans);
  }

  /** Goes straight to a state, even the current one, whatever `CanExit` says. */
  Switch(id: S): void {
    this.$queue.run(() => this.$switchTo(id));
  }

  /** Switches to the next state in the order added, going round; or starts the machine in its first. */
  Switch2Next(): void {
    this.$queue.run(() => this.$switchBy(this.$isRunning ? 1 : 0));
  }

  /** Switches to the state before this one in the order added, going round. */
  Switch2Last(): void {
    this.$queue.run(() => this.$switchBy(-1));
  }

  /** @internal */
  $perform(trans: unknown): boolean {
    if (!this.$isRunning) return false;
    const edge = this.$findTransition(trans);
    return edge ? this.$take(edge) : (nesting.parentOf(this)?.$perform(trans) ?? false);
  }

  /** @internal Whether `$perform` could find the transition, once the change in progress has ended. */
  $mayPerform(trans: unknown): boolean {
    if (!this.$isRunning) return this.enabled;
    return this.$findTransition(trans) ? true : (nesting.parentOf(this)?.$mayPerform(trans) ?? false);
  }

  /** @internal While a state is being left, a request will meet the next one. */
  $findTransition(trans: unknown): Edge | undefined {
    return (this.$next ?? this.CurrentState).$findTransition(trans) ?? this.$anyState?.$findTransition(trans);
  }

  /** @internal */
  $targetOf(edge: Edge): AnyState {
    return this.$findState(edge.to) ?? misuse.refuseTarget(this, edge);
  }

  /** @internal Follows an edge, if the current state and those nested in it can exit. */
  $take(edge: Edge): boolean {
    if (!edge.force && !nesting.canExit(this)) return false;
    this.$changeState(this.$targetOf(edge), edge);
    return true;
  }

  /** @internal */
  $switchTo(id: unknown): void {
    const state = this.$findState(id) ?? misuse.refuseMissing(this, 'switch', id);
    if (this.$isRunning || this.$canStart()) this.$changeState(state);
  }

  /** @internal */
  $switchBy(places: number): void {
    const index = this.$states.indexOf(this.CurrentState) + places;
    this.$switchTo(this.$states.at(index % this.$states.length)!.stateID);
  }

  // A change of state. It runs in the queue, and to its end even if a hook throws.

  /** @internal */
  $changeState(state: AnyState, edge?: Edge): void {
    const from = this.$current!;
    // A machine that is started by a switch to its initial state has come from nowhere.
    const moves = this.$isRunning || state !== from;
    this.$next = state;
    if (this.$isRunning) this.$leave();
    this.$next = undefined;
    if (moves) this.$previousID = from.stateID;
    this.$enter(state);
    if (moves) listeners.tell(this, edge);
  }

  /** @internal */
  $leave(): void {
    const state = this.$current!;
    nesting.stopMachines(state);
    this.$queue.attempt(() => state.DoBeforeLeaving());
    this.$isRunning = false;
    this.$waitingTrigger = this.$rolledWaits = undefined;
    coroutines.stopCoroutines(this, 'of the state');
    this.$queue.attempt(() => this.DoBetweenStates());
  }

  /** @internal */
  $enter(state: AnyState): void {
    this.$current = state;
    this.$isRunning = true;
    this.$enteredAt = this.ReadClock();
    this.$queue.attempt(() => state.DoBeforeEntering());
    nesting.startMachines(state);
  }

  // Ticks

  /** `Reason`, then `Act` of the state that is current by then. */
  Update(dt: number): void {
    this.$tick(dt, 'both');
  }

  /** Half a tick: counts `dt`, resumes coroutines, asks the guards, then runs the state's `Reason`. */
  Reason(dt: number): void {
    this.$tick(dt, 'Reason');
  }

  /** The other half: runs the state's `Act`. It sets `deltaTime`, but counts no time. */
  Act(dt: number): void {
    this.$tick(dt, 'Act');
  }

  /** @internal */
  $tick(dt: number, phase: unityLoop.Phase | 'both'): void {
    misuse.checkTick(this, dt);
    if (this.$isSuspended) return;
    this.$deltaTime = dt;
    if (!this.$isRunning) this.$requestStart();
    this.$queue.beginTick();
    try {
      if (phase !== 'Act') {
        this.$clock += dt;
        this.$reason();
      }
      if (phase !== 'Reason') this.$act();
    } finally {
      this.$queue.endTick();
    }
  }

  /** @internal */
  $reason(): void {
    if (this.$isLive) coroutines.resumeCoroutines(this);
    if (!this.$isLive || triggers.takeWaiting(this) || guards.takeFirstThatHolds(this)) return;
    const state = this.$current!;
    unityLoop.callReason(state);
    nesting.tickMachines(state, 'Reason');
  }

  /** @internal */
  $act(): void {
    if (!this.$isLive) return;
    const state = this.$current!;
    unityLoop.callAct(state);
    nesting.tickMachines(state, 'Act');
  }

  /** @internal Whether a tick should go on. Any hook may have stopped the machine. */
  get $isLive(): boolean {
    return this.$isRunning && !this.$isSuspended;
  }

  /** @internal A character's machine is suspended while its controller is destroyed. */
  get $isSuspended(): boolean {
    return false;
  }

  // Starting and stopping

  /** Leaves the current state and ends all coroutines. Ticks and switches do nothing until `Enable()`. */
  Disable(): void {
    this.$queue.run(() => {
      this.$isDisabled = true;
      this.$stop();
    });
  }

  /** Starts afresh in the initial state. Does nothing if the machine is running. */
  Enable(): void {
    this.$queue.run(() => {
      if (this.$isRunning) return;
      this.$isDisabled = false;
      nesting.forgetStates(this);
      this.$start();
    });
  }

  /** @internal */
  $canStart(): boolean {
    return !this.$isRunning && !this.$isDisabled && !this.$isSuspended && nesting.mayRun(this);
  }

  /** @internal */
  $requestStart(): void {
    if (this.$canStart()) this.$queue.run(() => this.$start());
  }

  /** @internal */
  $start(): void {
    if (!this.$canStart()) return;
    this.$previousID = undefined;
    this.$enter(nesting.firstStateOf(this) ?? misuse.refuseEmpty(this));
  }

  /** @internal */
  $stop(): void {
    if (this.$isRunning) this.$leave();
    coroutines.stopCoroutines(this, 'all');
  }

  // Listeners, coroutines and snapshots

  /** Listens after each change. `trans` is undefined for a guard, timer or switch. Returns an unsubscriber. */
  OnTransition(listener: (from: S, to: S, trans: T | undefined) => void): () => void;
  /** With `nested`, also hears the machines inside this one. The fourth argument is the one that changed. */
  OnTransition(
    listener: (from: unknown, to: unknown, trans: unknown, machine: FSMSystem<unknown, unknown>) => void,
    options: { nested?: boolean },
  ): () => void;
  OnTransition(listener: (...args: never[]) => void, options?: { nested?: boolean }): () => void {
    return listeners.listen(this, listener as listeners.Listener, options);
  }

  /**
   * Runs a generator up to its first `yield`, then on each tick. Started inside a hook or a tick, it ends
   * with the current state. Started from outside, or with `keep`, it runs on until the machine stops.
   */
  StartCoroutine(routine: Coroutine | (() => Coroutine), options?: { keep?: boolean }): Coroutine {
    return coroutines.startCoroutine(this, routine, options?.keep ?? !this.$queue.isBusy);
  }

  /** Ends a coroutine and runs its `finally`. Does nothing if it has ended. */
  StopCoroutine(coroutine: Coroutine): void {
    coroutines.findCoroutine(this, coroutine)?.stop();
  }

  /** Saves this machine and those nested in it. Throws while a coroutine runs, as one cannot be copied. */
  Save(): MachineSnapshot {
    return snapshots.save(this);
  }

  /** Goes back to a snapshot, without running enter or leave hooks or telling listeners. */
  Restore(snapshot: MachineSnapshot): void {
    snapshots.checkSnapshot(this, snapshot);
    snapshots.restore(this, snapshot);
  }

  // For subclasses

  /** The time in seconds: the sum of the `dt`s, or the outer machine's clock. Override it to use another. */
  protected ReadClock(): number {
    return this.$clock;
  }

  /** @internal */
  get $hasOwnClock(): boolean {
    return this.ReadClock !== FSMSystem.prototype.ReadClock;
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
