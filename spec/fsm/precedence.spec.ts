import { recorder, run } from './recorder.js';

const always = () => true;

it('asks any-state guards, then the state’s guards and timers in order, then Reason, then inner machines', () => {
  const { machine, state, note, take } = recorder();
  const fsm = machine(state('a', [machine('inner')]), 'b');
  const ask = (name: string) => () => Boolean(note(name));
  fsm.GetState('a').SwitchWhen(ask('first'), 'b');
  fsm.GetState('a').SwitchAfter(() => (note('timer'), 9), 'b');
  fsm.GetState('a').SwitchWhen(ask('last'), 'b');
  fsm.anyState.SwitchWhen(ask('any'), 'b');
  fsm.Reason(0);
  expect(take().slice(2)).toEqual(['any', 'first', 'timer', 'last', 'reason a', 'reason inner']);
});

it('takes one guarded transition a tick, and skips Reason for it', () => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b');
  fsm.GetState('a').SwitchWhen(always, 'b');
  fsm.GetState('b').SwitchWhen(always, 'a');
  fsm.Update(0);
  expect(take()).toEqual(['enter a', 'leave a', 'enter b', 'act b']);
});

it('neither restarts the target of an any-state guard that holds, nor gives way to a lower one', () => {
  const { machine, changes } = recorder();
  const fsm = machine('a', 'hurt', 'dead');
  fsm.anyState.SwitchWhen(always, 'dead');
  fsm.anyState.SwitchWhen(always, 'hurt');
  run(fsm, 3);
  expect(changes()).toEqual(['enter a', 'leave a', 'enter dead']);
});

it('lets a state’s own transition override the any-state one', () => {
  const fsm = recorder().machine('block', 'idle', 'hurt');
  fsm.anyState.AddTransition('hit', 'hurt');
  fsm.GetState('block').AddTransition('hit', 'idle');
  fsm.PerformTransition('hit');
  expect(fsm.CurrentStateID).toBe('idle');
  fsm.PerformTransition('hit');
  expect(fsm.CurrentStateID).toBe('hurt');
});

it('heeds a guard added to the state that is already current', () => {
  const fsm = recorder().machine('a', 'b');
  fsm.Update(0);
  fsm.CurrentState.SwitchWhen(always, 'b');
  fsm.Update(0);
  expect(fsm.CurrentStateID).toBe('b');
});

it('ignores the answer of a guard that has changed the state itself', () => {
  const fsm = recorder().machine('a', 'b', 'c');
  fsm.GetState('a').SwitchWhen(() => (fsm.Switch('c'), true), 'b');
  fsm.Update(0);
  expect(fsm.CurrentStateID).toBe('c');
});

describe('a state that cannot exit', () => {
  function locked() {
    const { machine, state } = recorder();
    const inner = machine('swing', 'idle');
    const outer = machine(state('alive', [inner]), 'hurt');
    inner.GetState('swing').CanExit = () => inner.timeInState >= 1;
    return { inner, outer };
  }

  it('holds off transitions, guards and the outer machine until it says so', () => {
    const { inner, outer } = locked();
    outer.anyState.SwitchWhen(always, 'hurt');
    inner.GetState('swing').SwitchAfter(0, 'idle');
    run(outer, 3, 0.25);
    expect([inner.PerformTransition('to idle'), outer.PerformTransition('to hurt')]).toEqual([false, false]);
    expect([outer.CurrentStateID, inner.CurrentStateID]).toEqual(['alive', 'swing']);
    run(outer, 2, 0.25);
    expect(outer.CurrentStateID).toBe('hurt');
  });

  it.each([
    ['Switch', (fsm) => fsm.Switch('hurt')],
    ['a forced guard', (fsm) => fsm.anyState.SwitchWhen(always, 'hurt', { force: true })],
    ['a forced timer', (fsm) => fsm.GetState('alive').SwitchAfter(0, 'hurt', { force: true })],
    [
      'a forced transition',
      (fsm) => {
        fsm.anyState.AddTransition('hit', 'hurt', { force: true });
        fsm.PerformTransition('hit');
      },
    ],
  ])('gives way to %s', (_name, interrupt) => {
    const { outer } = locked();
    outer.Update(0);
    interrupt(outer);
    outer.Update(0);
    expect(outer.CurrentStateID).toBe('hurt');
  });
});
