import { WaitForSeconds, WaitUntil } from 'matter-character/fsm';
import { fail, recorder, run } from './recorder.js';

function started() {
  const record = recorder();
  const fsm = record.machine('a', 'b');
  fsm.Enable();
  record.take();
  function* waiting() {
    try {
      yield WaitForSeconds(1);
      record.note('resumed');
    } finally {
      record.note('finally');
    }
  }
  return { ...record, fsm, a: fsm.GetState('a'), waiting };
}

it('runs to its first yield at once, then waits a tick, a time or a condition', () => {
  const { fsm, a } = started();
  const times = [];
  const half = new WaitForSeconds(0.5);
  a.StartCoroutine(function* () {
    for (const wait of [undefined, null, half, half, new WaitUntil(() => fsm.time >= 3)]) {
      times.push(fsm.time);
      yield wait;
    }
    times.push(fsm.time);
  });
  expect(times).toEqual([0]);
  run(fsm, 20, 0.25);
  expect(times).toEqual([0, 0.25, 0.5, 1, 1.5, 3]);
});

it.each([
  ['its state is left', (fsm) => fsm.Switch('b'), ['leave a', 'finally', 'enter b']],
  ['its state is re-entered', (fsm) => fsm.Switch('a'), ['leave a', 'finally', 'enter a']],
  ['its machine is disabled', (fsm) => (fsm.Disable(), fsm.Enable()), ['leave a', 'finally', 'enter a']],
  ['it is stopped', (fsm, handle) => [1, 2].forEach(() => fsm.StopCoroutine(handle)), ['finally']],
])('never resumes, and runs its finally, when %s', (_name, end, expected) => {
  const { fsm, a, waiting, changes } = started();
  end(fsm, a.StartCoroutine(waiting()));
  run(fsm, 20);
  expect(changes()).toEqual(expected);
});

it.each([
  ['ends with the state if a hook started it', (fsm, on, start) => on('act a', start), ['finally']],
  ['outlives the state if the game started it', (_fsm, _on, start) => start(), ['resumed', 'finally']],
  [
    'outlives the state with keep',
    (fsm, on, start) => on('act a', () => start(true)),
    ['resumed', 'finally'],
  ],
])('started on the machine, %s', (_name, arrange, expected) => {
  const { fsm, on, waiting, changes } = started();
  arrange(fsm, on, (keep) => fsm.StartCoroutine(waiting, keep === true ? { keep } : undefined));
  fsm.Update(0);
  fsm.Switch('b');
  run(fsm, 10);
  expect(changes().filter((entry) => !entry.includes(' '))).toEqual(expected);
});

it('ends a nested machine’s own when the parent is left', () => {
  const { fsm: inner, machine, state, waiting, changes } = started();
  const outer = machine(state('alive', [inner]), 'dead');
  outer.Enable();
  inner.StartCoroutine(waiting);
  changes();
  outer.Switch('dead');
  expect(changes()).toEqual(['leave a', 'finally', 'leave alive', 'enter dead']);
});

it('can leave its own state, and then ends at its next yield', () => {
  const { fsm, a, note, waiting, changes } = started();
  a.StartCoroutine(function* () {
    yield;
    fsm.Switch('b');
    note('after the switch');
    yield* waiting();
  });
  a.StartCoroutine(function* () {
    yield;
    note('sibling');
  });
  run(fsm, 20);
  expect(changes()).toEqual(['leave a', 'enter b', 'after the switch', 'finally']);
});

it('ends alone when it throws, and the error reaches the caller', () => {
  const { fsm, a, waiting, changes } = started();
  a.StartCoroutine(function* () {
    yield WaitUntil(fail);
  });
  a.StartCoroutine(waiting);
  expect(() => fsm.Update(0)).toThrow('boom');
  fsm.Update(1);
  expect(changes()).toEqual(['resumed', 'finally']);
});

it('refuses what is not a fresh generator, a state that is not current, and a yield it does not know', () => {
  const { fsm, a, waiting } = started();
  const running = a.StartCoroutine(waiting);
  for (const bad of [undefined, () => {}, async function* () {}, running]) {
    expect(() => a.StartCoroutine(bad)).toThrow('must be a new generator');
  }
  expect(() => fsm.GetState('b').StartCoroutine(waiting)).toThrow('"b" is not running');
  expect(() =>
    a.StartCoroutine(function* () {
      yield 2;
    }),
  ).toThrow('WaitForSeconds or WaitUntil');
  fsm.Disable();
  expect(() => fsm.StartCoroutine(waiting)).toThrow('is not running');
});

it.each([[[1]], ['text'], [async function* () {}]])('refuses %p, which is no generator', (routine) => {
  expect(() => recorder().machine('a').StartCoroutine(routine)).toThrow('it must be a new generator');
});
