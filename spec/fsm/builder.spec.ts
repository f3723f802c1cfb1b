import { StateMachine } from 'matter-character/fsm';
import { recorder, run } from './recorder.js';

it('runs callbacks in order, with the state and its data', () => {
  const log = [];
  let near = false;
  // prettier-ignore
  const enemy = StateMachine.Create<'patrol' | 'chase'>('enemy')
    .Build('patrol', { steps: 0 })
      .OnEnter((s) => log.push(`enter ${s.stateID}`))
      .OnEnter(() => log.push('and again'))
      .OnStay((s) => s.data.steps++)
      .OnExit((s) => log.push(`exit after ${s.data.steps}`))
      .SwitchWhen(() => near, 'chase')
      .Complete()
    .Build('chase').SwitchWhen((s) => s.fsm.timeInState > 3, 'patrol').Complete();
  run(enemy, 2, 1);
  near = true;
  run(enemy, 4, 1);
  expect([enemy.CurrentStateID, log]).toEqual(['chase', ['enter patrol', 'and again', 'exit after 2']]);
  enemy.Update(1);
  expect(enemy.CurrentStateID).toBe('patrol');
});

it('mixes built states with class states, transitions, timers, locks and nested machines', () => {
  const { state, machine, changes } = recorder();
  // prettier-ignore
  const fsm = StateMachine.Create()
    .Build('a').AddTransition('go', 'b').CanExit((s) => s.fsm.timeInState >= 1).Complete()
    .Build('b').Nest(machine('inner')).SwitchAfter(1, 'c').Complete();
  fsm.AddState(state('c'));
  expect(fsm.PerformTransition('go')).toBe(false);
  fsm.Update(1);
  expect(fsm.PerformTransition('go')).toBe(true);
  fsm.Update(1);
  expect(changes()).toEqual(['enter inner', 'leave inner', 'enter c']);
});
