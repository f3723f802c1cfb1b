import type { FSMState } from './FSMState.js';
import type { StateID, Transition } from './ids.js';

export type MachineSnapshot = unknown[];

export class FSMSystem<S = StateID, T = Transition> {
  previousStateID: S | undefined;
  deltaTime = 0;
  private readonly states: FSMState<S, T>[] = [];
  private listeners: ((from: S, to: S, trans: T | undefined) => void)[] = [];
  private current?: FSMState<S, T>;
  private clock = 0;
  private enteredAt = 0;

  get CurrentState(): FSMState<S, T> {
    if (!this.current) {
      this.current = this.states[0];
      this.enteredAt = this.ReadClock();
      this.current.DoBeforeEntering();
    }
    return this.current;
  }
  get CurrentStateID(): S {
    return (this.current ?? this.states[0]).stateID;
  }
  get timeInState(): number {
    return this.current ? this.ReadClock() - this.enteredAt : 0;
  }
  AddState(state: FSMState<S, T>): void {
    state.fsm = this;
    this.states.push(state);
  }
  DeleteState(id: S): void {
    this.states.splice(this.states.indexOf(this.GetState(id)), 1);
  }
  GetState(id: S): FSMState<S, T> {
    const state = this.states.find((each) => each.stateID === id);
    if (!state) throw new Error(`"${id}" is not in this machine.`);
    return state;
  }
  PerformTransition(trans: T): boolean {
    const id = this.CurrentState.GetOutputState(trans);
    if (id !== undefined) this.change(id, trans);
    return id !== undefined;
  }
  Switch(id: S): void {
    this.change(id, undefined);
  }
  Update(dt: number): void {
    this.clock += this.deltaTime = dt;
    this.CurrentState.Reason();
    this.CurrentState.Act();
  }
  OnTransition(listener: (from: S, to: S, trans: T | undefined) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((each) => each !== listener));
  }
  Save(): MachineSnapshot {
    const states = this.states.map((state) => state.OnSave());
    return [this.current?.stateID, this.previousStateID, this.clock, this.enteredAt, this.OnSave(), states];
  }
  Restore(snapshot: MachineSnapshot): void {
    const [id, previous, clock, enteredAt, own, states] = snapshot as [
      S,
      S,
      number,
      number,
      unknown,
      unknown[],
    ];
    this.current = id === undefined ? undefined : this.GetState(id);
    this.previousStateID = previous;
    this.clock = clock;
    this.enteredAt = enteredAt;
    this.OnRestore(own);
    this.states.forEach((state, index) => state.OnRestore(states[index]));
  }
  protected ReadClock(): number {
    return this.clock;
  }
  protected DoBetweenStates(): void {}
  protected OnSave(): unknown {
    return undefined;
  }
  protected OnRestore(_saved: unknown): void {}

  private change(id: S, trans: T | undefined): void {
    const to = this.GetState(id);
    const from = this.CurrentState;
    from.DoBeforeLeaving();
    this.DoBetweenStates();
    this.previousStateID = from.stateID;
    this.current = to;
    this.enteredAt = this.ReadClock();
    to.DoBeforeEntering();
    for (const listener of this.listeners) listener(from.stateID, id, trans);
  }
}
