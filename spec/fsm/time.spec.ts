import { fail, recorder, run } from './recorder.js';

it('counts timeInState from each entry, and time from the start', () => {
  const fsm = recorder().machine('a', 'b');
  expect(fsm.timeInState).toBe(0);
  run(fsm, 3, 0.25);
  expect([fsm.timeInState, fsm.deltaTime]).toEqual([0.75, 0.25]);
  fsm.Switch('b');
  fsm.Update(0.5);
  expect([fsm.timeInState, fsm.time]).toEqual([0.5, 1.25]);
});

it('counts time once when Reason and Act are ticked apart, and gives each its own dt', () => {
  const { machine, on, note, take } = recorder();
  const fsm = machine('a');
  on('reason a', () => note(`${fsm.deltaTime}`));
  on('act a', () => note(`${fsm.deltaTime}`));
  fsm.Reason(0.5);
  fsm.Act(0.25);
  fsm.Act(0.25);
  expect(take()).toEqual(['enter a', 'reason a', '0.5', 'act a', '0.25', 'act a', '0.25']);
  expect(fsm.timeInState).toBe(0.5);
});

it('enters the initial state before an Act that comes first', () => {
  const { machine, take } = recorder();
  machine('a').Act(0.1);
  expect(take()).toEqual(['enter a', 'act a']);
});

it.each([30, 60, 144, 240])('fires a timer on the right step at %i steps a second', (rate) => {
  const fsm = recorder().machine('a', 'b');
  fsm.GetState('a').SwitchAfter(2, 'b');
  run(fsm, 2 * rate - 1, 1 / rate);
  expect(fsm.CurrentStateID).toBe('a');
  fsm.Update(1 / rate);
  expect(fsm.CurrentStateID).toBe('b');
});

it('rolls a random wait once for each visit', () => {
  const fsm = recorder().machine('a', 'b');
  const roll = jest.fn(fail).mockReturnValueOnce(0.5).mockReturnValueOnce(0.2);
  fsm.GetState('a').SwitchAfter(roll, 'b');
  for (const ticks of [5, 2]) {
    run(fsm, ticks - 1);
    expect(fsm.CurrentStateID).toBe('a');
    run(fsm, 1);
    expect(fsm.CurrentStateID).toBe('b');
    fsm.Switch('a');
  }
  expect(roll).toHaveBeenCalledTimes(2);
});

it('counts a cooldown down in every state, even while its machine is nested and out', () => {
  const { machine, state } = recorder();
  const inner = machine('wait', 'attack');
  const fsm = machine(state('alive', [inner]), 'hurt');
  const readyAt = inner.time + 1;
  inner.GetState('wait').SwitchWhen(() => inner.time >= readyAt, 'attack');
  fsm.Switch('hurt');
  run(fsm, 2, 0.25);
  fsm.Switch('alive');
  fsm.Update(0.25);
  expect([inner.CurrentStateID, inner.timeInState]).toEqual(['wait', 0.25]);
  fsm.Update(0.25);
  expect(inner.CurrentStateID).toBe('attack');
});
