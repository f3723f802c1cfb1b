import { recorder } from './recorder.js';

it('Switch starts a machine straight in its target', () => {
  const { machine, take } = recorder();
  machine('a', 'b').Switch('b');
  expect(take()).toEqual(['enter b']);
});

it('Switch re-enters the current state', () => {
  const { machine, changes } = recorder();
  const fsm = machine('a');
  fsm.Update(1);
  fsm.Switch('a');
  expect(changes()).toEqual(['enter a', 'leave a', 'enter a']);
  expect(fsm.timeInState).toBe(0);
});

it.each([
  ['Switch2Next', 'abca'],
  ['Switch2Last', 'cbac'],
])('%s goes round in the order added', (method, order) => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b', 'c');
  for (let step = 0; step < 4; step++) fsm[method]();
  expect(take().filter((entry) => entry.startsWith('enter'))).toEqual([...order].map((id) => `enter ${id}`));
});

it('Disable leaves the state once and stops; Enable starts afresh', () => {
  const { machine, take } = recorder();
  const fsm = machine('a', 'b');
  fsm.Switch('b');
  fsm.Disable();
  fsm.Disable();
  fsm.Update(1);
  fsm.Switch('a');
  expect(fsm.PerformTransition('to a')).toBe(false);
  expect([fsm.enabled, fsm.CurrentStateID]).toEqual([false, 'b']);
  expect(take()).toEqual(['enter b', 'leave b']);

  fsm.Enable();
  fsm.Enable();
  expect(take()).toEqual(['enter a']);
  expect([fsm.enabled, fsm.previousStateID, fsm.timeInState]).toEqual([true, undefined, 0]);
});

it('Disable leaves nothing on a machine that never started, and skips Act when called from Reason', () => {
  const { machine, on, take } = recorder();
  const fsm = machine('a');
  fsm.Disable();
  expect(take()).toEqual([]);
  on('reason a', () => fsm.Disable());
  fsm.Enable();
  fsm.Update(1);
  expect(take()).toEqual(['enter a', 'reason a', 'leave a']);
});
