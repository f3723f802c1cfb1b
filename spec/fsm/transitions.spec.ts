import { FSMSystem } from 'matter-character/fsm';
import { recorder } from './recorder.js';

it('enters the initial state before a first transition, then leaves, enters and tells listeners', () => {
  const { machine, note, take } = recorder();
  const fsm = machine('a', 'b');
  fsm.OnTransition((from, to, trans) => note(`${from} → ${to} by ${trans}`));
  expect(fsm.PerformTransition('to b')).toBe(true);
  expect(take()).toEqual(['enter a', 'leave a', 'enter b', 'a → b by to b']);
  expect(fsm.previousStateID).toBe('a');
});

it('returns false, and changes nothing, for a transition that the state lacks', () => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b');
  fsm.Update(0);
  take();
  expect(fsm.GetState('a').GetOutputState('to b')).toBe('b');
  fsm.GetState('a').DeleteTransition('to b');
  expect(fsm.GetState('a').GetOutputState('to b')).toBeUndefined();
  expect(fsm.PerformTransition('to b')).toBe(false);
  expect(take()).toEqual([]);
});

it('applies each call in one Reason to the state current at that moment', () => {
  const { machine, on, note, changes } = recorder();
  const fsm = machine('a', 'b', 'c');
  fsm.GetState('a').AddTransition('next', 'b');
  fsm.GetState('b').AddTransition('next', 'c');
  on('reason a', () => note([1, 2, 3].map(() => fsm.PerformTransition('next')).join()));
  fsm.Update(0);
  expect(changes()).toEqual(['enter a', 'leave a', 'enter b', 'leave b', 'enter c', 'true,true,false']);
});

it('takes 0 as an id, as numeric enums have', () => {
  const { state } = recorder();
  const fsm = new FSMSystem();
  for (const id of [1, 0]) fsm.AddState(state(id));
  fsm.GetState(1).AddTransition(0, 0);
  expect([fsm.PerformTransition(0), fsm.CurrentStateID]).toEqual([true, 0]);
});

it('stops telling a listener at once when it is unsubscribed, and only that subscription', () => {
  const fsm = recorder().machine('a', 'b');
  const listener = jest.fn();
  fsm.OnTransition(() => unsubscribe());
  const unsubscribe = fsm.OnTransition(listener);
  fsm.OnTransition(listener);
  fsm.Switch('b');
  expect(listener.mock.calls).toEqual([['a', 'b', undefined]]);
});

it('runs DoBetweenStates after each leave, and before any enter', () => {
  const { state, note, take } = recorder();
  class Clearing extends FSMSystem<string, string> {
    override DoBetweenStates() {
      note('between');
    }
  }
  const fsm = new Clearing();
  fsm.AddState(state('a'));
  fsm.Enable();
  fsm.Switch('a');
  fsm.Disable();
  expect(take()).toEqual(['enter a', 'leave a', 'between', 'enter a', 'leave a', 'between']);
});

it('does not start a machine for a transition that it lacks, or that leads nowhere', () => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b');
  fsm.GetState('a').AddTransition('fall', 'pit');
  expect(fsm.PerformTransition('unknown')).toBe(false);
  expect(() => fsm.PerformTransition('fall')).toThrow('"pit" is not in this machine');
  expect(take()).toEqual([]);
  expect(fsm.PerformTransition('to b')).toBe(true);
  expect(take()).toEqual(['enter a', 'leave a', 'enter b']);
});
