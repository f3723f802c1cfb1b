import fc from 'fast-check';
import { dice, randomBrain, roller } from './randomBrains.js';

class Planned extends Error {}

/** Drives a random brain with random calls, some from inside hooks, and returns every rule broken. */
function run(shape, calls, totals) {
  const roll = roller(calls);
  const open = new Set();
  const faults = [];
  let mischief = 0;

  const brain = randomBrain(shape, (kind, path) => {
    totals[kind]++;
    const parent = path.replace(/[^/]+\/$/, '');
    if (open.has(path) === (kind === 'start')) faults.push(`${kind} of ${path} out of turn`);
    if (kind === 'start' && parent && !open.has(parent) && !brain.mayBeRechecked(path)) {
      faults.push(`${path} started outside its parent`);
    }
    if (kind === 'start') open.add(path);
    if (kind === 'end') {
      open.delete(path);
      for (const each of open) if (each.startsWith(path)) faults.push(`${path} ended before ${each}`);
    }

    if (mischief === 0 || roll(8) > 0) return;
    mischief--;
    totals.fromHooks++;
    if (roll(4) === 0) throw new Planned();
    brain.meddle(roll);
  });

  for (let step = 0; step < 60; step++) {
    mischief = roll(3);
    try {
      if (roll(5) > 0) brain.root.Update(roll(4) / 20);
      else brain.meddle(roll);
    } catch (error) {
      if (!(error instanceof Planned)) throw error;
    }
  }
  mischief = 0;
  brain.stop();
  return [...faults, ...[...open].map((path) => `${path} never ended`)];
}

it('every start has exactly one end, from the inside out, in random nests of machines and trees', () => {
  const totals = { start: 0, update: 0, end: 0, fromHooks: 0 };
  fc.assert(
    fc.property(dice(97), dice(211), (shape, calls) => {
      expect(run(shape, calls, totals)).toEqual([]);
    }),
    { seed: 4, numRuns: Number(process.env.RUNS ?? 500), endOnFailure: true },
  );
  expect(totals.end).toBe(totals.start);
  expect(totals.fromHooks).toBeGreaterThan(2000);
});
