import fc from 'fast-check';
import { StateMachine } from 'matter-character/fsm';
import { recorder, run } from './recorder.js';

/** Parallel machines with memory, random waits, per-state data and a subclass's own state. */
function creature() {
  class Dice extends StateMachine {
    seed = 1;
    roll = () => (this.seed = (this.seed * 16807) % 2147483647) / 2147483647;
    override OnSave() {
      return this.seed;
    }
    override OnRestore(seed) {
      this.seed = seed;
    }
  }
  const fsm = new Dice();
  // prettier-ignore
  const limb = () => StateMachine.Create()
    .Build('up', { times: [] }).OnEnter((s) => s.data.times.push(s.fsm.time)).SwitchAfter(fsm.roll, 'down').Complete()
    .Build('down', 0).OnStay((s) => (s.data += s.fsm.deltaTime)).SwitchAfter(0.3, 'up').Complete();
  const limbs = [limb(), limb()];
  fsm.Build('alive').Nest(limbs, { remember: true }).Complete();
  fsm.Build('hurt').SwitchAfter(fsm.roll, 'alive').Complete();
  fsm.anyState.AddTransition('hit', 'hurt');
  const play = ({ dt, event }) => {
    [() => fsm.PerformTransition('hit'), () => limbs[0].Disable(), () => limbs[0].Enable()][event]?.();
    fsm.Update(dt);
    const view = (each) => [
      each.CurrentStateID,
      each.previousStateID,
      each.timeInState,
      each.CurrentState.data,
    ];
    return JSON.stringify([fsm.seed, [fsm, ...limbs].map(view)]);
  };
  return { fsm, play };
}

it.each([
  ['structuredClone', structuredClone],
  ['JSON', (snapshot) => JSON.parse(JSON.stringify(snapshot))],
])('gives the same run after a rollback through %s, here or in another machine', (_name, copy) => {
  const input = fc.record({ dt: fc.integer({ min: 0, max: 300 }).map((ms) => ms / 1000), event: fc.nat(15) });
  const inputs = fc.array(input, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(inputs, inputs, (before, after) => {
      const first = creature();
      before.forEach(first.play);
      const snapshot = first.fsm.Save();
      const straight = after.map(first.play);
      for (const [target, saved] of [
        [first, snapshot],
        [first, snapshot],
        [creature(), copy(snapshot)],
      ]) {
        target.fsm.Restore(saved);
        expect(after.map(target.play)).toEqual(straight);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

it('runs no hooks and tells no listeners, and hands each state what it saved', () => {
  const { machine, note, take } = recorder();
  const fsm = machine('a', 'b');
  Object.assign(fsm.GetState('b'), { OnSave: () => 'mine', OnRestore: note });
  fsm.OnTransition(() => note('told'));
  run(fsm, 2, 0.25);
  const snapshot = fsm.Save();
  fsm.Switch('b');
  take();
  fsm.Restore(snapshot);
  expect([take(), fsm.CurrentStateID, fsm.timeInState]).toEqual([['mine'], 'a', 0.5]);
});

it('refuses to save a running coroutine, and drops one that began after the snapshot', () => {
  const { machine, state, note, changes } = recorder();
  const inner = machine('inner');
  const fsm = machine(state('outer', [inner]));
  fsm.Enable();
  const snapshot = fsm.Save();
  inner.StartCoroutine(function* () {
    try {
      yield;
    } finally {
      note('ended');
    }
  });
  expect(() => fsm.Save()).toThrow('running a coroutine');
  changes();
  fsm.Restore(snapshot);
  run(fsm, 2);
  expect(changes()).toEqual([]);
});

it('refuses a snapshot of something else, at any depth, and changes nothing', () => {
  const { machine, state } = recorder();
  const nest = (...inner) => machine(state('a', inner), 'b');
  const fsm = nest(machine('x'));
  fsm.Switch('b');
  const before = fsm.Save();
  const others = [
    machine('a'),
    machine('b', 'a'),
    nest(),
    nest(machine('y')),
    nest(machine('x'), machine('x')),
  ];
  for (const wrong of [undefined, {}, [], { nodes: [1, 2] }, ...others.map((each) => each.Save())]) {
    expect(() => fsm.Restore(wrong)).toThrow('a machine with the same states');
    expect(fsm.Save()).toEqual(before);
  }
});

it.each(['Save', 'Restore'])('refuses %s in the middle of a change', (method) => {
  const { machine, on } = recorder();
  const fsm = machine('a');
  const snapshot = fsm.Save();
  on('enter a', () => fsm[method](snapshot));
  expect(() => fsm.Enable()).toThrow('it is running a hook');
});

it('refuses to restore an empty machine', () => {
  const { machine } = recorder();
  expect(() => machine().Restore(machine('a').Save())).toThrow('it is empty');
});
