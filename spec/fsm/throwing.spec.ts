import { fail, recorder } from './recorder.js';

it.each(['leave inner', 'leave a', 'enter b', 'listener'])('a change ends though "%s" throws', (hook) => {
  const { machine, state, on, note, take } = recorder();
  const fsm = machine(state('a', [machine('inner')]), 'b');
  fsm.Enable();
  take();
  on(hook, fail);
  if (hook === 'listener') fsm.OnTransition(fail);
  fsm.OnTransition(() => note('told'));
  expect(() => fsm.PerformTransition('to b')).toThrow('boom');
  fsm.Update(0);
  expect(take()).toEqual(['leave inner', 'leave a', 'enter b', 'told', 'reason b', 'act b']);
});

it.each(['enter a', 'reason a', 'act a'])('works on after "%s" throws in a tick', (hook) => {
  const { machine, on, take } = recorder();
  const fsm = machine('a');
  on(hook, jest.fn().mockImplementationOnce(fail));
  expect(() => fsm.Update(0)).toThrow('boom');
  take();
  fsm.Update(0);
  expect(take()).toEqual(['reason a', 'act a']);
});

it.each([
  ['a guard', (state) => state.SwitchWhen(fail, 'b')],
  ['CanExit', (state) => Object.assign(state, { CanExit: fail }).SwitchAfter(0, 'b')],
])('stays where it is when %s throws', (_name, spoil) => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b');
  spoil(fsm.GetState('a'));
  expect(() => fsm.Update(0)).toThrow('boom');
  expect(take()).toEqual(['enter a']);
});

it('throws the first of several errors, after the requests already made have run', () => {
  const { machine, on } = recorder();
  const fsm = machine('a', 'b');
  on('enter a', () => {
    fsm.Switch('b');
    throw new Error('first');
  });
  on('enter b', fail);
  expect(() => fsm.Enable()).toThrow('first');
  expect(fsm.CurrentStateID).toBe('b');
});
