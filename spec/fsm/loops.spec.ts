import { FSMState, FSMSystem, WaitForSeconds, WaitUntil } from 'matter-character/fsm';
import { bareTick, loops, recorder } from './recorder.js';

describe.each(loops)('under %s', (_name, tick) => {
  it('enters the initial state once, before its first Reason', () => {
    const { machine, take } = recorder();
    const fsm = machine('a', 'b');
    expect([fsm.CurrentStateID, fsm.CurrentState]).toEqual(['a', fsm.GetState('a')]);
    expect(take()).toEqual([]);
    tick(fsm);
    tick(fsm);
    expect(take()).toEqual(['enter a', 'reason a', 'act a', 'reason a', 'act a']);
  });

  it('acts in the state that Reason chose', () => {
    const { machine, on, take } = recorder();
    const fsm = machine('a', 'b');
    on('reason a', () => fsm.PerformTransition('to b'));
    tick(fsm);
    expect(take()).toEqual(['enter a', 'reason a', 'leave a', 'enter b', 'act b']);
  });

  it('reasons in the state that the initial one passed on to', () => {
    const { machine, on, take } = recorder();
    const fsm = machine('a', 'b');
    on('enter a', () => fsm.PerformTransition('to b'));
    tick(fsm);
    expect(take()).toEqual(['enter a', 'leave a', 'enter b', 'reason b', 'act b']);
  });

  it('asks guards, resumes coroutines and ticks nested machines', () => {
    const { machine, state, note, take } = recorder();
    const fsm = machine(state('outer', [machine('inner')]), 'dead');
    let dead = false;
    fsm.anyState.SwitchWhen(() => dead, 'dead');
    fsm.StartCoroutine(function* () {
      yield WaitUntil(() => dead);
      note('resumed');
    });
    tick(fsm);
    expect(take().slice(2)).toEqual(['reason outer', 'reason inner', 'act outer', 'act inner']);
    dead = true;
    tick(fsm);
    expect(take()).toEqual(['resumed', 'leave inner', 'leave outer', 'enter dead', 'act dead']);
  });

  it('does nothing while disabled', () => {
    const { machine, take } = recorder();
    const fsm = machine('a');
    tick(fsm);
    fsm.Disable();
    take();
    tick(fsm);
    expect(take()).toEqual([]);
  });

  it('lets a hook call its own Act, and a spy see each call once', () => {
    const { machine, on, take } = recorder();
    const fsm = machine('a');
    on('enter a', (state) => state.Act());
    const spy = jest.spyOn(fsm.CurrentState, 'Reason');
    tick(fsm);
    expect(take()).toEqual(['enter a', 'act a', 'reason a', 'act a']);
    expect(spy).toHaveBeenCalledTimes(1);
  });

  it('takes Reason and Act written as fields, and leaves a subclass its own names', () => {
    class Counter extends FSMState<string, string> {
      core = 0;
      name = 0;
      Reason = () => void this.core++;
      Act = () => void this.name++;
    }
    const fsm = new FSMSystem<string, string>();
    const state = new Counter('a');
    fsm.AddState(state);
    tick(fsm);
    tick(fsm);
    expect([state.core, state.name]).toEqual([2, 2]);
  });
});

it('runs timers and waits under the bare loop, on a machine with its own clock', () => {
  let now = 0;
  class Clocked extends FSMSystem<string, string> {
    override ReadClock() {
      return now;
    }
  }
  const { state, on, note, changes } = recorder();
  const fsm = new Clocked();
  fsm.AddState(state('a'));
  fsm.AddState(state('b'));
  fsm.GetState('a').SwitchAfter(1, 'b');
  on('enter a', (a) =>
    a.StartCoroutine(function* () {
      yield WaitForSeconds(0.5);
      note(`resumed at ${now}`);
    }),
  );
  on('enter b', () => note(`at ${now}`));
  for (; now <= 1; now += 0.25) bareTick(fsm);
  expect(changes()).toEqual(['enter a', 'resumed at 0.5', 'leave a', 'enter b', 'at 1']);
  expect(fsm.deltaTime).toBe(0.25);
});

describe.each(loops)('under %s, a machine that is running with nothing but classes', (_name, tick) => {
  it.each([
    ['guard', (fsm) => fsm.CurrentState.SwitchWhen(() => true, 'b')],
    ['any-state guard', (fsm) => fsm.anyState.SwitchWhen(() => true, 'b')],
    [
      'coroutine',
      (fsm) =>
        fsm.StartCoroutine(function* () {
          yield;
          fsm.Switch('b');
        }),
    ],
  ])('heeds its first %s on the next tick', (_kind, add) => {
    const fsm = recorder().machine('a', 'b');
    tick(fsm);
    add(fsm);
    tick(fsm);
    expect(fsm.CurrentStateID).toBe('b');
  });

  it('does not act once Reason has disabled it, or restored it to a time when it was', () => {
    for (const stop of [(fsm) => fsm.Disable(), (fsm, snapshot) => fsm.Restore(snapshot)]) {
      const { machine, on, take } = recorder();
      const fsm = machine('a');
      fsm.Disable();
      const snapshot = fsm.Save();
      fsm.Enable();
      on('reason a', () => stop(fsm, snapshot));
      tick(fsm);
      expect(take()).not.toContain('act a');
    }
  });
});
