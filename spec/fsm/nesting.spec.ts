import { recorder, run } from './recorder.js';

function body(options?) {
  const record = recorder();
  const { machine, state } = record;
  const aim = machine('steady', 'shaky');
  const legs = machine('stand', 'run');
  const weapon = machine(state('drawn', [aim]), 'stowed');
  const fsm = machine(state('alive', [legs, weapon], options), 'dead');
  return { ...record, fsm, legs, weapon, aim };
}

it('enters from the outside in, and leaves from the inside out, once each', () => {
  const { fsm, take } = body();
  expect(take()).toEqual([]);
  fsm.Enable();
  expect(take()).toEqual(['enter alive', 'enter stand', 'enter drawn', 'enter steady']);
  fsm.Switch('dead');
  expect(take()).toEqual(['leave steady', 'leave drawn', 'leave stand', 'leave alive', 'enter dead']);
});

it('lets every parallel machine reason before any acts, on the same time', () => {
  const { fsm, aim, take } = body();
  fsm.Update(0.25);
  const order = ['alive', 'stand', 'drawn', 'steady'];
  expect(take().slice(4)).toEqual(['reason', 'act'].flatMap((hook) => order.map((id) => `${hook} ${id}`)));
  expect([aim.deltaTime, aim.timeInState]).toEqual([0.25, 0.25]);
});

it.each([
  [false, 'stand'],
  [true, 'run'],
])('with remember %s, comes back to %s', (remember, expected) => {
  const { fsm, legs, aim } = body({ remember });
  fsm.Enable();
  legs.Switch('run');
  aim.Switch('shaky');
  fsm.Switch('dead');
  fsm.Switch('alive');
  expect([legs.CurrentStateID, aim.CurrentStateID]).toEqual([expected, 'steady']);
});

it('forgets when the outer machine is reused', () => {
  const { fsm, legs } = body({ remember: true });
  fsm.Enable();
  legs.Switch('run');
  fsm.Disable();
  fsm.Enable();
  expect(legs.CurrentStateID).toBe('stand');
});

it('passes a transition outward to the first machine that has it', () => {
  const { fsm, weapon, aim } = body();
  fsm.Enable();
  expect([aim.PerformTransition('to run'), aim.PerformTransition('to stowed')]).toEqual([false, true]);
  expect([weapon.CurrentStateID, fsm.CurrentStateID]).toEqual(['stowed', 'alive']);
  expect([weapon.PerformTransition('to dead'), fsm.CurrentStateID]).toEqual([true, 'dead']);
});

it('ticks no sibling once an inner Reason has left the parent', () => {
  const { fsm, legs, on, take } = body();
  on('reason stand', () => legs.PerformTransition('to dead'));
  fsm.Update(0);
  expect(take().filter((entry) => /^(reason|act)/.test(entry))).toEqual([
    'reason alive',
    'reason stand',
    'act dead',
  ]);
});

it('finishes entering before it leaves, when an inner hook asks the outer machine to change', () => {
  const { fsm, legs, on, take } = body();
  on('enter stand', () => legs.PerformTransition('to dead'));
  fsm.Enable();
  const order = ['alive', 'stand', 'drawn', 'steady'];
  expect(take()).toEqual([
    ...order.map((id) => `enter ${id}`),
    ...order.reverse().map((id) => `leave ${id}`),
    'enter dead',
  ]);
});

it('keeps an inner machine quiet while its parent is not current', () => {
  const { fsm, legs, take } = body();
  fsm.Switch('dead');
  take();
  legs.Switch('run');
  legs.Enable();
  expect(legs.PerformTransition('to run')).toBe(false);
  expect(take()).toEqual([]);
});

it('leaves a disabled inner machine out until it is enabled', () => {
  const { fsm, weapon, take } = body();
  weapon.Disable();
  run(fsm, 1);
  expect(take().filter((entry) => entry.endsWith('drawn'))).toEqual([]);
  weapon.Enable();
  expect(take()).toEqual(['enter drawn', 'enter steady']);
});

it('stops a running machine when it is nested, and frees it when its state is deleted', () => {
  const { machine, state, changes } = recorder();
  const inner = machine('inner');
  inner.Update(0);
  const fsm = machine('a', state('b', [inner]));
  expect(changes()).toEqual(['enter inner', 'leave inner']);
  expect(() => inner.Update(0)).toThrow('it is nested');
  fsm.DeleteState('b');
  inner.Update(0);
  expect(changes()).toEqual(['enter inner']);
});

it('refuses a machine nested in itself, at any depth, or in two places', () => {
  const { fsm, aim, legs, machine, state, take } = body();
  fsm.Enable();
  take();
  const spare = machine('spare');
  expect(() => fsm.AddState(state('loop', [fsm]))).toThrow('nested in itself');
  expect(() => aim.AddState(state('loop', [fsm]))).toThrow('nested in itself');
  expect(() => fsm.AddState(state('again', [spare, legs]))).toThrow('already in a machine');
  expect(() => fsm.AddState(state('twice', [spare, spare]))).toThrow('already in a machine');
  spare.Act(0);
  expect(take()).toEqual(['enter spare', 'act spare']);
});
