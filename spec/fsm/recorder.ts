import { FSMState, FSMSystem, NestedState } from 'matter-character/fsm';

type Hook = 'enter' | 'leave' | 'reason' | 'act';

/** Makes machines whose states note each hook, so that a spec can assert their order. */
export function recorder() {
  const log: string[] = [];
  const scripts = new Map<string, (state: FSMState<string, string>) => void>();

  function note(hook: Hook, state: FSMState<string, string>) {
    log.push(`${hook} ${state.stateID}`);
    scripts.get(`${hook} ${state.stateID}`)?.(state);
  }

  class Recorded extends NestedState<string, string> {
    override DoBeforeEntering() {
      note('enter', this);
    }
    override DoBeforeLeaving() {
      note('leave', this);
    }
    override Reason() {
      note('reason', this);
    }
    override Act() {
      note('act', this);
    }
  }

  const state = (id: string, inner = [], options?) => new Recorded(id, inner, options);

  return {
    state,
    /** Each state has a transition `to x` for each state x of its machine. */
    machine(...states: (string | FSMState<string, string>)[]) {
      const fsm = new FSMSystem<string, string>();
      const all = states.map((each) => (typeof each === 'string' ? state(each) : each));
      for (const each of all) {
        for (const { stateID } of all) each.AddTransition(`to ${stateID}`, stateID);
        fsm.AddState(each);
      }
      return fsm;
    },
    /** Runs the script in that hook, as in `on('enter a', …)`. */
    on: (hook: string, script: (state: FSMState<string, string>) => void) => void scripts.set(hook, script),
    note: (entry: string) => void log.push(entry),
    /** What has happened since the last call. */
    take: () => log.splice(0),
    /** The same, without `reason` and `act`. */
    changes: () => log.splice(0).filter((entry) => !/^(reason|act) /.test(entry)),
  };
}

export function run(fsm, ticks: number, dt = 0.1) {
  for (let tick = 0; tick < ticks; tick++) fsm.Update(dt);
}

export function bareTick(fsm) {
  fsm.CurrentState.Reason();
  fsm.CurrentState.Act();
}

export const loops: [string, (fsm) => void][] = [
  ['Update', (fsm) => fsm.Update(0.1)],
  ['the bare loop', bareTick],
];

export function fail(): never {
  throw new Error('boom');
}
