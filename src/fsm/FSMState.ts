import type { FSMSystem } from './FSMSystem.js';
import type { StateID, Transition } from './ids.js';

export abstract class FSMState<S = StateID, T = Transition> {
  stateID: S;
  fsm!: FSMSystem<S, T>;
  private readonly targets = new Map<T, S>();

  constructor(stateID?: S) {
    this.stateID = stateID as S;
  }

  AddTransition(trans: T, id: S): void {
    if (this.targets.has(trans)) throw new Error(`"${this.stateID}" already has "${trans}".`);
    this.targets.set(trans, id);
  }

  DeleteTransition(trans: T): void {
    this.targets.delete(trans);
  }

  GetOutputState(trans: T): S | undefined {
    return this.targets.get(trans);
  }

  DoBeforeEntering(): void {}
  DoBeforeLeaving(): void {}
  abstract Reason(): void;
  abstract Act(): void;
  OnSave(): unknown {
    return undefined;
  }
  OnRestore(_saved: unknown): void {}
}
