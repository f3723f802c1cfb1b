import { FSMState } from './FSMState.js';

/** @inline */
export type Callback<State, Result = void> = (state: State) => Result;

/** A state made by `StateMachine.Build`, as its callbacks see it. */
export class BuiltState<S = string, T = string, D = undefined> extends FSMState<S, T> {
  /** @internal */
  stay: Callback<this> | undefined = undefined;
  /** @internal */
  enter: Callback<this> | undefined = undefined;
  /** @internal */
  exit: Callback<this> | undefined = undefined;
  /** @internal */
  guard: Callback<this, boolean> | undefined = undefined;

  /** Reach `data` through the state: `Restore` replaces it with a `structuredClone`. */
  constructor(
    stateID: S,
    public data: D,
  ) {
    super(stateID);
  }

  override DoBeforeEntering(): void {
    this.enter?.(this);
  }

  override DoBeforeLeaving(): void {
    this.exit?.(this);
  }

  override CanExit(): boolean {
    return !this.guard || this.guard(this);
  }

  Reason(): void {}

  Act(): void {
    this.stay?.(this);
  }

  override OnSave(): unknown {
    return this.data && structuredClone(this.data);
  }

  override OnRestore(saved: unknown): void {
    this.data = (saved && structuredClone(saved)) as D;
  }
}
